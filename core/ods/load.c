// Loads definitions: built-in ops as they are first seen, and all of the user's at once.
#include "ods/program.h"

// Roughly in bytes allocated. MLIR's largest dialects need under a tenth of this.
enum { BASE_BUDGET = 16 << 20, BUDGET_PER_BYTE = 200, USER_TEXT_LIMIT = 4 << 20 };

static Ods *start(Document *doc) {
  Ods *ods = doc->registry->ods;
  if (ods) return ods;
  ods = doc->registry->ods = NEW(&doc->arena, Ods);
  ods->doc = doc;
  ods->arena = &doc->arena;
  ods->budget = BASE_BUDGET;
  ods->prelude = registry_file(doc, str_of("prelude.td"));
  read_builtin(ods, ods->prelude);
  return ods;
}

// Built-in work may start amid the user's, and is neither charged to it nor blamed on it.
typedef struct {
  Str subject;
  int64_t budget;
  uint32_t depth;
} Interrupted;

static Interrupted interrupt(Ods *ods) {
  Interrupted outer = {ods->subject, ods->budget, ods->depth};
  ods->subject = unset_item.text;
  ods->budget = BASE_BUDGET;
  ods->depth = 0;
  return outer;
}

static void resume(Ods *ods, Interrupted outer) {
  ods->subject = outer.subject;
  ods->budget = outer.budget;
  ods->depth = outer.depth;
}

void ods_load_builtin(Document *doc, Str text) {
  Ods *ods = start(doc);
  Interrupted outer = interrupt(ods);
  read_builtin(ods, text);
  resume(ods, outer);
}

static Str dialect_name_of(Ods *ods, const Item *op) {
  return get_string(ods, get(ods, op, "opDialect"), "name");
}

static Name *op_name_of(Ods *ods, const Item *op) {
  return intern(ods->doc, message(ods->arena, "%S.%S", dialect_name_of(ods, op),
                                  get_string(ods, op, "opName")));
}

void ods_define(Document *doc, OpInfo *info) {
  Ods *ods = doc->registry->ods;
  Str name = info->name->str;
  uint32_t dot = str_find(name, 0, ".");
  if (!ods || dot == NOT_FOUND) return;
  Interrupted outer = interrupt(ods);
  uint32_t waiting = ods->uncompiled.count;
  Declaration *def =
      names_intern(ods->arena, &ods->mnemonics, str_slice(name, dot + 1, name.length))->binding;
  for (; def; def = def->same_mnemonic) {
    ods->subject = def->name;
    const Item *record = declared_value(ods, def);
    if (unknown_part(record).length)
      ods_error(ods, def->name, "the class '%S' is not defined", unknown_part(record));
    if (item_is(record, "Op") && op_name_of(ods, record) == info->name) break;
  }
  if (def) build_op(ods, def, info);
  compile_programs(ods, waiting);
  resume(ods, outer);
}

// C++ knows `Toy_AddOp` as `AddOp`.
static void name_op_class(Ods *ods, Str def_name, Name *op) {
  uint32_t underscore = str_find(def_name, 0, "_");
  Str short_name = str_slice(def_name, underscore + 1, def_name.length);
  names_intern(ods->arena, &ods->op_classes, short_name)->binding = op;
  names_intern(ods->arena, &ods->op_classes, def_name)->binding = op;
}

static bool looks_like_op(Ods *ods, const Item *record) {
  return str_ends_with(record->text, "Op") || get(ods, record, "arguments")->kind == ITEM_LIST ||
         get(ods, record, "results")->kind == ITEM_LIST;
}

// The name of the op that a def of the user's defines, or NULL. Sets `*is_lost` if it may define
// one that cannot be named.
static Name *name_user_op(Ods *ods, Declaration *def, bool *is_lost) {
  ods->subject = def->name;
  const Item *record = declared_value(ods, def);
  bool is_op = item_is(record, "Op");
  Str unknown = unknown_part(is_op ? get(ods, record, "opDialect") : record);
  if (is_op && !unknown.length) unknown = unknown_part(get(ods, record, "opName"));
  if (is_op && dialect_name_of(ods, record).length && get_string(ods, record, "opName").length) {
    Name *name = op_name_of(ods, record);
    name_op_class(ods, def->name, name);
    return name;
  }
  if (unknown.length && (is_op || looks_like_op(ods, record)))
    ods_warn(ods, def->name, "'%S' is not defined here, so the op '%S' goes unchecked", unknown,
             def->name);
  else if (is_op)
    ods_error(ods, def->name, "an op needs a mnemonic, and a dialect with a name");
  else
    return NULL;
  *is_lost = true;
  return NULL;
}

static void define_user_op(Ods *ods, Declaration *def, Name *name, bool *is_lost) {
  Dialect *dialect = registry_dialect_of(ods->doc, name->str);
  if (!dialect_is_registered(dialect)) dialect->origin = DIALECT_USER;
  OpInfo *info = registry_op(ods->doc, name);
  if (info->def && is_users(ods, info->def->text))
    ods_error(ods, def->name, "the op '%N' is already defined", name);
  else if (str_starts_with(name->str, "builtin."))
    ods_error(ods, def->name, "the builtin dialect cannot be changed");
  else if (!build_op(ods, def, info))
    *is_lost = true;
}

void ods_load_user(Document *doc, Str text) {
  if (!text.length) return;
  Ods *ods = start(doc);
  if (text.length > USER_TEXT_LIMIT) {
    ods->subject = ods->user = (Str){text.text, 0};
    ods_report(ods, SEVERITY_ERROR, CODE_LIMIT_EXCEEDED, ods->user,
               "the definitions are over the limit of 4 MiB");
    return;
  }
  ods->user = (Str){terminated(ods, text), text.length};
  ods->subject = str_slice(ods->user, 0, 0);
  ods->budget = BASE_BUDGET + (int64_t)text.length * BUDGET_PER_BYTE;
  uint32_t errors = ods->error_count + ods->warning_count;
  read_statements(ods,
                  str_slice(ods->user, str_starts_with(text, "\xEF\xBB\xBF") ? 3 : 0, text.length));
  bool is_lost = ods->error_count + ods->warning_count != errors;

  // Every op is named before any is built, and built before any body is compiled, so that each
  // may refer to those after it.
  uint32_t count = ods->user_defs.count;
  Name **names = NEW_ARRAY(ods->arena, Name *, count);
  for (uint32_t i = 0; i < count; i++)
    names[i] = name_user_op(ods, ods->user_defs.items[i], &is_lost);
  for (uint32_t i = 0; i < count; i++)
    if (names[i]) define_user_op(ods, ods->user_defs.items[i], names[i], &is_lost);
  compile_programs(ods, 0);

  // An op that is missing may be one whose definition could not be read.
  for (uint32_t i = 0; i < count && is_lost; i++) {
    Dialect *dialect = names[i] ? registry_op(doc, names[i])->dialect : NULL;
    if (dialect && dialect->origin == DIALECT_USER) dialect->allows_unknown_ops = true;
  }
}

// Loads the user's definitions, all at once, so that each mistake in them is reported.
#include "ods/library.h"
#include "ods/program.h"

enum { BUDGET_PER_BYTE = 200 };

// C++ knows `Toy_AddOp` as `AddOp`.
static void name_op_class(Ods *ods, Str def_name, Str op) {
  uint32_t underscore = str_find(def_name, 0, "_");
  Str short_name = str_slice(def_name, underscore + 1, def_name.length);
  names_intern(ods->arena, &ods->op_classes, short_name)->binding = ods_name(ods, op);
  names_intern(ods->arena, &ods->op_classes, def_name)->binding = ods_name(ods, op);
}

static bool looks_like_op(Ods *ods, const Item *record) {
  return str_ends_with(record->text, "Op") || get(ods, record, "arguments")->kind == ITEM_LIST ||
         get(ods, record, "results")->kind == ITEM_LIST;
}

// Whether a def that names nothing may have been meant as an op.
static bool report_nameless_op(Ods *ods, const Declaration *def, const Item *record) {
  bool is_op = item_is(record, "Op");
  Str unknown = unknown_part(is_op ? get(ods, record, "opDialect") : record);
  if (is_op && !unknown.length) unknown = unknown_part(get(ods, record, "opName"));
  if (unknown.length && (is_op || looks_like_op(ods, record))) {
    ods_warn(ods, def->name, "'%S' is not defined here, so the op '%S' goes unchecked", unknown,
             def->name);
    return true;
  }
  if (is_op) ods_error(ods, def->name, "an op needs a mnemonic, and a dialect with a name");
  return is_op;
}

typedef struct {
  Str name;
  Entry *entry;
} NamedOp;

typedef struct {
  VEC(NamedOp) ops;
  bool has_lost_op; // The text may define an op that could not be read.
} Loader;

static void name_def(Ods *ods, Loader *loader, Declaration *def) {
  ods->subject = def->name;
  const Item *record = declared_value(ods, def);
  EntryKind kind;
  Str name;
  if (!name_record(ods, record, &kind, &name)) {
    loader->has_lost_op |= report_nameless_op(ods, def, record);
  } else if (kind != ENTRY_OP) {
    add_entry(ods, kind, name, def);
    take_parsers(ods, add_dialect(ods, dialect_part(name)), get(ods, record, "dialect"), kind);
  } else if (names_binding(&ods->entries[kind], name)) {
    ods_error(ods, def->name, "the op '%S' is already defined", name);
  } else if (str_starts_with(name, "builtin.")) {
    ods_error(ods, def->name, "the builtin dialect cannot be changed");
  } else {
    name_op_class(ods, def->name, name);
    add_dialect(ods, dialect_part(name))->origin = DIALECT_USER;
    VEC_PUSH(ods->arena, loader->ops, (NamedOp){name, add_entry(ods, kind, name, def)});
  }
}

void load_user_definitions(Ods *ods, Str text) {
  ods->user = (Str){terminated(ods, text), text.length};
  read_prelude(ods);
  ods->subject = str_slice(ods->user, 0, 0);
  ods->budget = BASE_BUDGET + (int64_t)text.length * BUDGET_PER_BYTE;
  read_statements(ods,
                  str_slice(ods->user, str_starts_with(text, "\xEF\xBB\xBF") ? 3 : 0, text.length));
  Loader loader = {.has_lost_op = ods->error_count + ods->warning_count > 0};

  // Every op is named before any is built, and built before any body is compiled, so that each
  // may refer to those after it.
  for (uint32_t i = 0; i < ods->user_defs.count; i++) {
    name_def(ods, &loader, ods->user_defs.items[i]);
  }
  for (uint32_t i = 0; i < loader.ops.count; i++) {
    NamedOp op = loader.ops.items[i];
    op.entry->is_built = true;
    op.entry->op = build_op(ods, op.entry->declaration, op.name);
    loader.has_lost_op |= !op.entry->op;
  }
  compile_programs(ods, 0);

  // An op that is missing may be one whose definition could not be read.
  for (uint32_t i = 0; i < loader.ops.count && loader.has_lost_op; i++) {
    add_dialect(ods, dialect_part(loader.ops.items[i].name))->allows_unknown_ops = true;
  }
}

// Finds and compiles built-in definitions, one by one as they are asked for.
#include "ods/library.h"

#include <stdlib.h>

#include "ods/context.h"
#include "ods/facts.h"
#include "ods/program.h"
#include "ods/values.h"

DialectEntry *add_dialect(Ods *ods, Str name) {
  Name *key = names_intern(ods->arena, &ods->dialects, name);
  if (!key->binding) key->binding = NEW(ods->arena, DialectEntry);
  return key->binding;
}

Entry *add_entry(Ods *ods, EntryKind kind, Str name, Declaration *declaration) {
  Entry *entry = NEW(ods->arena, Entry);
  entry->declaration = declaration;
  return names_intern(ods->arena, &ods->entries[kind], name)->binding = entry;
}

static void index_facts(Ods *ods, const char *file, DialectOrigin origin) {
  Str rest = catalog_file(ods->catalog, str_of(file));
  for (Str name, body; next_section(&rest, &name, &body);) {
    DialectEntry *dialect = add_dialect(ods, name);
    dialect->origin = origin;
    dialect->allows_unknown_ops = str_starts_with(body, " open");
    dialect->facts = str_slice(body, str_find(body, 0, "\n"), body.length);
  }
}

void library_start_builtin(Ods *ods) {
  read_prelude(ods);
  index_facts(ods, "profiles.facts", DIALECT_PROFILED);
  index_facts(ods, "unrecorded.facts", DIALECT_MLIR);
  for (const DataFile *file = ods->catalog->files; file->name; file++) {
    Str path = str_of(file->name);
    uint32_t slash = str_find(path, 0, "/");
    if (slash == NOT_FOUND) continue;
    Str folder = str_slice(path, 0, slash);
    if (str_equal(folder, dialect_part(str_slice(path, slash + 1, path.length)))) {
      add_dialect(ods, folder)->origin = DIALECT_MLIR;
    }
  }
}

static void begin_work(Ods *ods, Arena *caller) {
  ods_begin(ods, caller);
  ods->budget = BASE_BUDGET;
}

void take_parsers(Ods *ods, DialectEntry *dialect, const Item *record, EntryKind kind) {
  if (!get_flag(ods, record, "isImported")) return;
  bool is_type = kind == ENTRY_TYPE;
  bool is_generated = get_flag(
      ods, record, is_type ? "useDefaultTypePrinterParser" : "useDefaultAttributePrinterParser");
  // What else a user's dialect parses in C++ is not known.
  DialectParser other = ods->builtin ? PARSER_UNKNOWN : PARSER_NONE;
  *(is_type ? &dialect->type_parser : &dialect->attribute_parser) =
      is_generated ? PARSER_GENERATED : other;
}

static void load_dialect(Ods *ods, Str name) {
  DialectEntry *dialect = names_binding(&ods->dialects, name);
  if (!dialect || dialect->is_loaded || dialect->origin != DIALECT_MLIR) return;
  dialect->is_loaded = true;
  read_builtin(ods, name, catalog_file(ods->catalog, message(ods->arena, "%S/%S.td", name, name)));
  read_builtin(ods, name, catalog_file(ods->catalog, message(ods->arena, "%S/extra.td", name)));
  for (Declaration *def = names_binding(&ods->mnemonics, name); def; def = def->same_mnemonic) {
    if (!str_equal(def->dialect, name)) continue;
    ods->subject = def->name;
    take_parsers(ods, dialect, declared_value(ods, def), ENTRY_TYPE);
    take_parsers(ods, dialect, declared_value(ods, def), ENTRY_ATTRIBUTE);
  }
}

const DialectEntry *library_dialect(Ods *ods, Arena *caller, Str name) {
  (void)caller;
  return names_binding(&ods->dialects, name);
}

bool name_record(Ods *ods, const Item *record, EntryKind *kind, Str *name) {
  if (item_is(record, "Op")) {
    Str dialect = get_string(ods, get(ods, record, "opDialect"), "name");
    Str mnemonic = get_string(ods, record, "opName");
    *kind = ENTRY_OP;
    *name = record->record->full_name;
    if (!name->length)
      *name = record->record->full_name = message(ods->arena, "%S.%S", dialect, mnemonic);
    return dialect.length && mnemonic.length;
  }
  *kind = item_is(record, "TypeDef") ? ENTRY_TYPE : ENTRY_ATTRIBUTE;
  if (*kind != ENTRY_TYPE && !item_is(record, "AttrDef")) return false;
  *name = get_string(ods, record, "dialectName");
  return name->length > 0;
}

static Declaration *find_builtin(Ods *ods, EntryKind kind, Str name, Str mnemonic) {
  for (Declaration *def = names_binding(&ods->mnemonics, mnemonic); def; def = def->same_mnemonic) {
    if (!str_equal(def->dialect, dialect_part(name))) continue;
    ods->subject = def->name;
    const Item *record = declared_value(ods, def);
    if (unknown_part(record).length) {
      ods_error(ods, def->name, "the class '%S' is not defined", unknown_part(record));
    }
    EntryKind own_kind;
    Str own_name;
    if (name_record(ods, record, &own_kind, &own_name) && own_kind == kind &&
        str_equal(own_name, name)) {
      return def;
    }
  }
  return NULL;
}

static Str mnemonic_part(Str name) {
  uint32_t from = dialect_part(name).length + 1;
  return str_slice(name, from < name.length ? from : name.length, name.length);
}

// A name that nothing defines leaves no trace, so that the context does not grow with its inputs.
static Entry *find_entry(Ods *ods, EntryKind kind, Str name) {
  Entry *entry = names_binding(&ods->entries[kind], name);
  if (entry || ods->builtin) return entry;
  load_dialect(ods, dialect_part(name));
  Declaration *def = find_builtin(ods, kind, name, mnemonic_part(name));
  return def ? add_entry(ods, kind, name, def) : NULL;
}

static void build_entry(Ods *ods, EntryKind kind, Str name, Entry *entry) {
  entry->is_built = true;
  ods->subject = entry->declaration->name;
  if (kind == ENTRY_OP) {
    entry->op = build_op(ods, entry->declaration, name);
  } else {
    entry->value = compile_value_def(ods, declared_value(ods, entry->declaration));
  }
  compile_programs(ods, 0);
}

const Entry *library_entry(Ods *ods, Arena *caller, EntryKind kind, Str name) {
  Entry *entry = names_binding(&ods->entries[kind], name);
  if (entry && entry->is_built) return entry;
  begin_work(ods, caller);
  entry = find_entry(ods, kind, name);
  if (entry) build_entry(ods, kind, name, entry);
  ods_end(ods);
  return entry;
}

const Item *find_extension(Ods *ods, Str op) {
  Declaration *def = ods->builtin ? NULL : names_binding(&ods->mnemonics, mnemonic_part(op));
  for (; def; def = def->same_mnemonic) {
    if (!str_equal(def->dialect, dialect_part(op))) continue;
    const Item *record = declared_value(ods, def);
    if (item_is(record, "Extends")) return record;
  }
  return &unset_item;
}

Str library_near_op(Ods *ods, Arena *caller, Str name) {
  Str best = {0};
  begin_work(ods, caller);
  load_dialect(ods, dialect_part(name));
  for (uint32_t i = 0; ods->mnemonics.slots && i <= ods->mnemonics.mask; i++) {
    const Name *mnemonic = ods->mnemonics.slots[i].name;
    if (!mnemonic || str_distance(mnemonic_part(name), mnemonic->str, 1) != 1) continue;
    Str near = message(caller, "%S.%N", dialect_part(name), mnemonic);
    // The table's order depends on what else has been loaded, and the answer must not.
    if (best.length && str_compare(best, near) < 0) continue;
    if (find_builtin(ods, ENTRY_OP, near, mnemonic->str)) best = near;
  }
  ods_end(ods);
  return best;
}

static int compare_texts(const void *a, const void *b) {
  return str_compare(*(const Str *)a, *(const Str *)b);
}

Str library_dialect_list(Ods *ods, Arena *out) {
  Str *names = NEW_ARRAY(out, Str, ods->dialects.count);
  uint32_t count = 0;
  for (uint32_t i = 0; i <= ods->dialects.mask; i++) {
    const Name *name = ods->dialects.slots[i].name;
    if (name && ((DialectEntry *)name->binding)->origin == DIALECT_MLIR) names[count++] = name->str;
  }
  qsort(names, count, sizeof *names, compare_texts);
  Text list = {.arena = out};
  for (uint32_t i = 0; i < count; i++) message_add(&list, i ? ", %S" : "%S", names[i]);
  return text_str(&list);
}

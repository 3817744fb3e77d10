#include "ods/registry.h"

#include "ods/definition.h"
#include "ods/facts.h"

void registry_start(Document *doc, const Catalog *catalog) {
  doc->registry = NEW(&doc->arena, Registry);
  doc->registry->catalog = catalog;
}

Str registry_file(const Document *doc, Str name) {
  for (const DataFile *file = doc->registry->catalog->files; file->name; file++) {
    if (str_is(name, file->name)) return file->text;
  }
  return (Str){0};
}

const Hook *registry_hook(const Document *doc, Str name) {
  if (name.length == 0) return NULL;
  for (const Hook *const *table = doc->registry->catalog->hook_tables; *table; table++) {
    for (const Hook *hook = *table; hook->name; hook++) {
      if (hook->name[0] == name.text[0] && str_is(name, hook->name)) return hook;
    }
  }
  return NULL;
}

static Str facts_file(const Document *doc, DialectOrigin origin) {
  return registry_file(doc, str_of(origin == DIALECT_MLIR ? "mlir22.facts" : "profiles.facts"));
}

static Dialect *add_dialect(Document *doc, Name *key) {
  Dialect *dialect = key->binding = NEW(&doc->arena, Dialect);
  dialect->name = intern(doc, key->str);
  return dialect;
}

static Name *dialect_key(Document *doc, Str name) {
  return names_intern(&doc->arena, &doc->registry->dialects, name);
}

static void index_facts(Document *doc, DialectOrigin origin) {
  Str rest = facts_file(doc, origin);
  for (Str name, body; next_section(&rest, &name, &body);) {
    Dialect *dialect = add_dialect(doc, dialect_key(doc, name));
    dialect->origin = origin;
    dialect->allows_unknown_ops = str_starts_with(body, " open");
    dialect->facts = str_slice(body, str_find(body, 0, "\n"), body.length);
  }
}

Dialect *registry_dialect(Document *doc, Str name) {
  if (doc->registry->dialects.count == 0) {
    index_facts(doc, DIALECT_MLIR);
    // Otherwise the verdict must be that of mlir-opt, which knows nothing of these dialects.
    if (doc->options.unknown_ops == SYMSCOPE_UNKNOWN_OPS_READ || doc->is_legacy) {
      index_facts(doc, DIALECT_PROFILED);
    }
  }
  Name *key = dialect_key(doc, name);
  Dialect *dialect = key->binding ? key->binding : add_dialect(doc, key);
  if (!dialect->is_started && dialect->origin == DIALECT_MLIR) {
    dialect->hook = registry_hook(doc, name);
  }
  dialect->is_started = true;
  return dialect;
}

Dialect *registry_dialect_of(Document *doc, Str name) {
  uint32_t dot = str_find(name, 0, ".");
  return registry_dialect(doc, dot == NOT_FOUND ? name : str_slice(name, 0, dot));
}

Str registry_dialect_list(Document *doc) {
  Text list = {.arena = &doc->arena};
  Str rest = facts_file(doc, DIALECT_MLIR);
  for (Str name, body; next_section(&rest, &name, &body);) {
    message_add(&list, list.count ? ", %S" : "%S", name);
  }
  return text_str(&list);
}

static COLD OpInfo *add_op(Document *doc, Name *name) {
  OpInfo *info = name->op = NEW(&doc->arena, OpInfo);
  Dialect *dialect = registry_dialect_of(doc, name->str);
  info->name = name;
  info->dialect = dialect;
  if (!dialect->ops_loaded && dialect->origin == DIALECT_MLIR) {
    dialect->ops_loaded = true;
    Str text = registry_file(doc, message(&doc->arena, "%N.td", dialect->name));
    if (text.length) ods_load_builtin(doc, text);
  }
  if (dialect_is_registered(dialect)) ods_define(doc, info);
  if (!info->def) read_facts(doc, info);
  return info;
}

OpInfo *registry_op(Document *doc, Name *name) { return name->op ? name->op : add_op(doc, name); }

// Ops of other versions often differ from today's by two letters, so a typo may have only one.
const Name *registry_near_op(Document *doc, const OpInfo *info) {
  Str mnemonic = mnemonic_of(info);
  if (info->dialect->origin != DIALECT_MLIR || mnemonic.length < 2) return NULL;
  for (FactReader reader = {.rest = info->dialect->facts}; next_fact(&reader);) {
    if (str_distance(mnemonic, reader.op, 1) == 1) {
      return intern(doc, message(&doc->arena, "%N.%S", info->dialect->name, reader.op));
    }
  }
  return NULL;
}

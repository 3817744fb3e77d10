#include "ods/registry.h"

#include "ods/facts.h"
#include "ods/library.h"

static void add_report(Document *doc, const Report *report) {
  Diagnostic *diagnostic = diagnostic_own(doc, report->severity, report->code,
                                          site_at(report->range), "%S", report->message);
  diagnostic->in_definitions = report->is_in_user_text;
}

void registry_start(Document *doc) {
  Registry *registry = doc->registry = NEW(&doc->arena, Registry);
  symscope_options *options = &doc->options;
  registry->builtin = context_builtin(options->context, &doc->arena);
  if (!options->definitions || options->definitions_length == 0) return;
  if (options->definitions_length > DEFINITIONS_LIMIT) {
    options->definitions_length = 0;
    add_report(doc, &(Report){SEVERITY_ERROR, CODE_LIMIT_EXCEEDED, .is_in_user_text = true,
                              .message = str_of("the definitions are over the limit of 4 MiB")});
    return;
  }
  Str text = {options->definitions, (uint32_t)options->definitions_length};
  const Ods *user = registry->user = context_borrow(options->context, &doc->arena, text);
  options->definitions = user->user.text;
  for (uint32_t i = 0; i < user->reports.count; i++) add_report(doc, &user->reports.items[i]);
}

void registry_finish(Document *doc) {
  if (doc->registry) context_give_back(doc->registry->user);
}

const Hook *registry_hook(Document *doc, Str name) {
  return library_hook(doc->registry->builtin, &doc->arena, name);
}

static void describe_dialect(Document *doc, Dialect *dialect) {
  const Registry *registry = doc->registry;
  Str name = dialect->name->str;
  const DialectEntry *entry = library_dialect(registry->builtin, &doc->arena, name);
  // Otherwise the verdict must be that of mlir-opt, which knows nothing of these dialects.
  bool uses_profiles = doc->options.unknown_ops == SYMSCOPE_UNKNOWN_OPS_READ || doc->is_legacy;
  if (entry && (entry->origin == DIALECT_MLIR || uses_profiles)) {
    dialect->origin = entry->origin;
    dialect->allows_unknown_ops = entry->allows_unknown_ops;
    dialect->facts = entry->facts;
  }
  if (dialect->origin == DIALECT_MLIR) {
    dialect->hook = registry_hook(doc, name);
    return;
  }
  entry = registry->user ? library_dialect(registry->user, &doc->arena, name) : NULL;
  if (!entry || entry->origin != DIALECT_USER) return;
  dialect->origin = entry->origin;
  dialect->allows_unknown_ops |= entry->allows_unknown_ops;
}

Dialect *registry_dialect(Document *doc, Str name) {
  Name *key = names_intern(&doc->arena, &doc->registry->dialects, name);
  if (key->binding) return key->binding;
  Dialect *dialect = key->binding = NEW(&doc->arena, Dialect);
  dialect->name = intern(doc, name);
  describe_dialect(doc, dialect);
  return dialect;
}

Dialect *registry_dialect_of(Document *doc, Str name) {
  return registry_dialect(doc, dialect_part(name));
}

Str registry_dialect_list(Document *doc) {
  return library_dialect_list(doc->registry->builtin, &doc->arena);
}

// A mistake in a built-in definition is reported to the document that first meets it.
static const Entry *builtin_entry(Document *doc, EntryKind kind, Str name) {
  Ods *ods = doc->registry->builtin;
  const Entry *entry = library_entry(ods, &doc->arena, kind, name);
  for (uint32_t i = 0; i < ods->reports.count; i++) add_report(doc, &ods->reports.items[i]);
  ods->reports.count = 0;
  return entry;
}

static const Entry *user_entry(Document *doc, EntryKind kind, Str name) {
  Ods *ods = doc->registry->user;
  return ods ? library_entry(ods, &doc->arena, kind, name) : NULL;
}

static void take_definition(Document *doc, OpInfo *info, const OpDef *def) {
  info->traits |= def->traits | (info_is_registered(info) ? 0 : def->guessed_traits);
  info->knowledge = KNOWLEDGE_DEFINED;
  info->def = def;
  if (def->default_dialect) info->default_dialect = intern_kept(doc, def->default_dialect);
}

static COLD OpInfo *add_op(Document *doc, Name *name) {
  OpInfo *info = name->op = NEW(&doc->arena, OpInfo);
  info->name = name;
  info->dialect = registry_dialect_of(doc, name->str);
  const Entry *builtin = builtin_entry(doc, ENTRY_OP, name->str);
  if (builtin && builtin->op) {
    take_definition(doc, info, builtin->op);
  } else {
    read_facts(doc, info);
  }
  const Entry *own = user_entry(doc, ENTRY_OP, name->str);
  if (own && own->op) {
    // What MLIR says of the op in C++ still holds, but not the traits of its old definition.
    if (info->def) info->traits &= OWN_TRAITS;
    take_definition(doc, info, own->op);
  } else if (own && info->def) {
    // The user meant to replace the built-in definition, so that one must not judge the op.
    info->knowledge = KNOWLEDGE_KNOWN;
    info->def = NULL;
  }
  return info;
}

OpInfo *registry_op(Document *doc, Name *name) { return name->op ? name->op : add_op(doc, name); }

const struct ValueDef *registry_value(Document *doc, const Name *name, bool is_type) {
  EntryKind kind = is_type ? ENTRY_TYPE : ENTRY_ATTRIBUTE;
  // Hooks rely on the parameters of the built-in ones, so those cannot be replaced.
  const Entry *entry = builtin_entry(doc, kind, name->str);
  if (!entry) entry = user_entry(doc, kind, name->str);
  return entry ? entry->value : NULL;
}

DialectParser registry_parser(Document *doc, const Dialect *dialect, bool is_type) {
  Ods *ods = dialect->origin == DIALECT_MLIR ? doc->registry->builtin : doc->registry->user;
  const DialectEntry *entry = library_dialect(ods, &doc->arena, dialect->name->str);
  return is_type ? entry->type_parser : entry->attribute_parser;
}

// Ops of other versions often differ from today's by two letters, so a typo may have only one.
const Name *registry_near_op(Document *doc, const OpInfo *info) {
  Str mnemonic = mnemonic_of(info);
  if (info->dialect->origin != DIALECT_MLIR || mnemonic.length < 2) return NULL;
  Str near = library_near_op(doc->registry->builtin, &doc->arena, info->name->str);
  if (near.length) return intern(doc, near);
  for (FactReader reader = {.rest = info->dialect->facts}; next_fact(&reader);) {
    if (str_distance(mnemonic, reader.op, 1) == 1) {
      return intern(doc, message(&doc->arena, "%N.%S", info->dialect->name, reader.op));
    }
  }
  return NULL;
}

static Pair *derived_slot(const Registry *registry, const void *key) {
  uint32_t at = hash_mix(0, (uintptr_t)key);
  Pair *slots = registry->derived;
  while (slots[at &= registry->derived_mask].key && slots[at].key != key) at++;
  return &slots[at];
}

static COLD void grow_derived(Document *doc) {
  enum { FIRST_CAPACITY = 32 };
  Registry *registry = doc->registry;
  const Pair *old = registry->derived;
  uint32_t capacity = old ? registry->derived_mask + 1 : 0;
  registry->derived_mask = (old ? capacity * 2 : FIRST_CAPACITY) - 1;
  registry->derived = NEW_ARRAY(&doc->arena, Pair, registry->derived_mask + 1);
  for (uint32_t i = 0; i < capacity; i++) {
    if (old[i].key) *derived_slot(registry, old[i].key) = old[i];
  }
}

const void **registry_derived(Document *doc, const void *key) {
  Registry *registry = doc->registry;
  if (UNLIKELY(registry->derived_count * 2 >= registry->derived_mask)) grow_derived(doc);
  Pair *slot = derived_slot(registry, key);
  registry->derived_count += !slot->key;
  slot->key = key;
  return &slot->value;
}

const Type *registry_type(Document *doc, const char *text) {
  const Type *type = text ? *registry_derived(doc, text) : NULL;
  if (LIKELY(type) || !text) return type;
  type = doc->registry->read_type(doc, text);
  return *registry_derived(doc, text) = type ? type : type_unknown(doc);
}

const Attr *registry_attribute(Document *doc, const char *text) {
  const Attr *attr = text ? *registry_derived(doc, text) : NULL;
  if (LIKELY(attr) || !text) return attr;
  attr = doc->registry->read_attribute(doc, text);
  return *registry_derived(doc, text) = attr;
}

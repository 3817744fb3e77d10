// The dlti dialect's attributes: entries, each a key and a value, and four kinds of lists of them.
#include "ods/values.h"
#include "parse/value_syntax.h"

// Entries. A key is a type or a string.

static const Attr *parse_key(Parser *p) {
  return at_token(p, TOKEN_STRING) ? parse_string_parameter(p) : parse_type_parameter(p);
}

static bool parse_entry(Parser *p, ValueDraft *draft) {
  if (!expect(p, '<')) return false;
  if (!at_type(p) && !at_token(p, TOKEN_STRING)) {
    return value_error_at(p, here(p), "expected a type or a quoted string");
  }
  return (draft->parameters[0] = parse_key(p)) && expect(p, ',') &&
         (draft->parameters[1] = parse_attribute(p, NULL)) && expect(p, '>');
}

static void print_entry(Printer *printer, const Attr *const *parameters, const Type *type) {
  (void)type;
  put_format(printer, "<%A, %A>", parameters[0], parameters[1]);
}

// Lists

// `key = value`, or an entry in full.
static const Attr *parse_item(Parser *p, bool takes_types) {
  uint32_t at = here(p);
  if (!at_token(p, TOKEN_STRING) && !(takes_types && at_type(p))) {
    const Attr *entry = parse_attribute(p, NULL);
    if (!entry || attr_implements(entry, str_of("DataLayoutEntryInterface"))) return entry;
    custom_error(p, at, "invalid kind of attribute specified");
    return NULL;
  }
  const Attr *key = parse_key(p);
  if (!key) value_follow_up(p, here(p), "error while parsing type DLTI key");
  const Attr *value = key && expect(p, '=') ? parse_attribute(p, NULL) : NULL;
  return value ? make_attribute(p->doc, "dlti.dl_entry", PARAMETERS(key, value)) : NULL;
}

static bool is_about_targets(const ValueDraft *draft) {
  return str_starts_with(draft->def->name, "dlti.target");
}

static bool parse_list(Parser *p, ValueDraft *draft) {
  uint32_t first = p->attributes.count;
  draft->at = draft->name_at;
  if (!expect(p, '<')) return false;
  for (bool more = !at_token(p, '>'); more; more = accept(p, ',')) {
    const Attr *entry = parse_item(p, !is_about_targets(draft));
    if (!entry) return false;
    VEC_PUSH(p->arena, p->attributes, entry);
  }
  draft->parameters[0] = pop_array(p, first);
  return expect(p, '>') && (draft->parameters[0]->count || !is_about_targets(draft) ||
                            value_error(p, draft, "no DLTI entries provided"));
}

static void print_list(Printer *printer, const Attr *const *parameters, const Type *type) {
  (void)type;
  put(printer, "<");
  for (uint32_t i = 0; i < parameters[0]->count && put_comma(printer, i); i++) {
    const Attr *entry = parameters[0]->items[i];
    if (attr_is_dialect(entry, "dlti.dl_entry")) {
      put_format(printer, "%A = %A", entry->items[0], entry->items[1]);
    } else {
      put_attribute(printer, entry);
    }
  }
  put(printer, ">");
}

// Whether `key` is not yet in `seen`, to which it is added.
static bool is_new(Parser *p, NameTable *seen, const Attr *key) {
  uint32_t count = seen->count;
  names_intern(p->arena, seen, (Str){(const char *)&key->id, sizeof key->id});
  return seen->count > count;
}

static bool check_key(Parser *p, const ValueDraft *draft, NameTable *seen, const Attr *entry) {
  const Attr *key = entry->items[0];
  if (key->kind == ATTR_STRING && !key->text->str.length) {
    return value_error(p, draft, "empty string as DLTI key is not allowed");
  }
  if (key->kind == ATTR_TYPE && is_about_targets(draft)) {
    return value_error(p, draft, "type as DLTI key is not allowed");
  }
  return is_new(p, seen, key) || value_error(p, draft, "repeated DLTI key: %A", key);
}

static bool check_device(Parser *p, const ValueDraft *draft, NameTable *seen, const Attr *entry) {
  const Attr *id = entry->items[0];
  if (id->kind != ATTR_STRING) return value_error(p, draft, "non-string key of DLTI system spec");
  if (!attr_implements(entry->items[1], str_of("TargetDeviceSpecInterface"))) {
    return value_error(p, draft, "value associated with key %A is not a DLTI device spec", id);
  }
  return is_new(p, seen, id) ||
         value_error(p, draft, "repeated device ID in dlti.target_system_spec: %A", id);
}

static bool verify_list(Parser *p, ValueDraft *draft) {
  bool is_system = str_is(draft->def->name, "dlti.target_system_spec");
  const Attr *entries = draft->parameters[0];
  NameTable seen = {0};
  bool ok = true;
  for (uint32_t i = 0; ok && i < entries->count; i++) {
    ok = !attr_is_dialect(entries->items[i], "dlti.dl_entry") ||
         (is_system ? check_device : check_key)(p, draft, &seen, entries->items[i]);
  }
  if (seen.slots) arena_release_large(p->arena, seen.slots);
  return ok;
}

#define LIST .parse_value = parse_list, .print_value = print_list, .verify_value = verify_list

const Hook dlti_value_hooks[] = {
    {"#dlti.dl_entry", .parse_value = parse_entry, .print_value = print_entry},
    {"#dlti.dl_spec", LIST},
    {"#dlti.map", LIST},
    {"#dlti.target_device_spec", LIST},
    {"#dlti.target_system_spec", LIST},
    {0},
};

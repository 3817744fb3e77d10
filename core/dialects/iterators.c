#include "dialects/iterators.h"

#include "ods/registry.h"
#include "ods/values.h"
#include "parse/op_state.h"
#include "print/op_printer.h"

bool parse_leading_dictionary(Parser *p) {
  if (at_token(p, '{')) return parse_attribute_dictionary(p);
  uint32_t from = here(p);
  const Attr *dictionary = parse_attribute_of_kind(p, NULL, ATTR_DICTIONARY, NULL);
  if (!dictionary) return false;
  for (uint32_t i = 0; i < dictionary->count; i++)
    add_written_attribute(p, dictionary->names[i], dictionary->items[i], from);
  return true;
}

static const Attr *as_enums(Parser *p, const Attr *strings, const char *kind, uint32_t at) {
  const Attr **items = NEW_ARRAY(p->arena, const Attr *, strings->count);
  for (uint32_t i = 0; i < strings->count; i++) {
    const Attr *item = strings->items[i];
    // MLIR crashes on one that is no string.
    if (item->kind != ATTR_STRING) {
      custom_error(p, at, "expected a string as iterator_type, but got %A", item);
      return NULL;
    }
    items[i] = make_enum_attribute(p->doc, kind, item->text->str);
    if (items[i]) continue;
    custom_error(p, at, "unexpected iterator_type (%N)", item->text);
    return NULL;
  }
  return attr_array(p->doc, items, strings->count);
}

bool convert_iterator_types(Parser *p, const char *kind, uint32_t missing_at, uint32_t unknown_at) {
  OpAttr *attribute = find_added_attribute(p, intern_text(p->doc, "iterator_types"));
  if (!attribute || attribute->value->kind != ATTR_ARRAY)
    return custom_error(p, missing_at, "expected \"iterator_types\" array attribute");
  const Attr *strings = attribute->value, *enums = *registry_derived(p->doc, strings);
  if (!enums || (enums->count && !attr_is_dialect(enums->items[0], kind))) {
    enums = as_enums(p, strings, kind, unknown_at);
    if (!enums) return false;
    *registry_derived(p->doc, strings) = enums;
  }
  attribute->value = enums;
  return true;
}

void put_leading_dictionary(Printer *p, const Op *op, const char *const *names) {
  put(p, " {");
  for (uint32_t count = 0; *names; names++) {
    const Attr *value = op_attribute_or_default(printer_document(p), op, *names);
    if (!value || !put_comma(p, count++)) continue;
    if (strcmp(*names, "iterator_types") != 0) {
      put_format(p, "%s = %A", *names, value);
      continue;
    }
    put(p, "iterator_types = [");
    for (uint32_t i = 0; i < value->count && put_comma(p, i); i++)
      put_quoted(p, attr_case(value->items[i]));
    put(p, "]");
  }
  put(p, "}");
}

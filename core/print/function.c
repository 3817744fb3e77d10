// The syntax that function-like ops share.
#include "print/op_printer.h"

// One of the dictionaries of arg_attrs or res_attrs, or NULL.
static const Attr *dictionary_at(const Attr *dictionaries, uint32_t index) {
  bool is_there = attr_is(dictionaries, ATTR_ARRAY) && index < dictionaries->count &&
                  dictionaries->items[index]->kind == ATTR_DICTIONARY;
  return is_there ? dictionaries->items[index] : NULL;
}

static void put_annotated_types(Printer *p, TypeList types, const Attr *dictionaries) {
  for (uint32_t i = 0; i < types.count && put_comma(p, i); i++) {
    put_type(p, types.items[i]);
    put_optional_dictionary(p, dictionary_at(dictionaries, i));
  }
}

static void put_results(Printer *p, const Op *op, TypeList results) {
  const Attr *dictionaries = op_attribute(op, "res_attrs");
  const Attr *first = dictionary_at(dictionaries, 0);
  bool is_bare =
      results.count == 1 && results.items[0]->kind != TYPE_FUNCTION && !(first && first->count);
  put(p, is_bare ? " -> " : " -> (");
  put_annotated_types(p, results, dictionaries);
  if (!is_bare) put(p, ")");
}

void put_signature(Printer *p, const Op *op, TypeList inputs, bool is_variadic, TypeList results) {
  const Attr *dictionaries = op_attribute(op, "arg_attrs");
  const Block *entry = op_entry_block(op, 0);
  put(p, "(");
  if (entry && entry->arguments.count >= inputs.count) {
    for (uint32_t i = 0; i < inputs.count && put_comma(p, i); i++) {
      put_argument(p, entry->arguments.items[i], dictionary_at(dictionaries, i));
    }
  } else {
    put_annotated_types(p, inputs, dictionaries);
  }
  put(p, !is_variadic ? ")" : inputs.count ? ", ...)" : "...)");
  if (results.count) put_results(p, op, results);
}

void put_call_signature(Printer *p, const Op *op, TypeList inputs, TypeList results) {
  put(p, "(");
  put_annotated_types(p, inputs, op_attribute(op, "arg_attrs"));
  put(p, ")");
  put_results(p, op, results);
}

static bool is_beyond_signature(const void *elided, const OpAttr *attribute) {
  Str name = attribute->name->str;
  return str_word_index("sym_name function_type arg_attrs res_attrs", name) == NOT_FOUND &&
         str_word_index(elided, name) == NOT_FOUND;
}

void put_function_attributes(Printer *p, const Op *op, const char *elided) {
  put_attributes_where(p, op, " attributes {", "}", is_beyond_signature, elided);
}

void put_function_body(Printer *p, const Op *op) {
  if (!op_entry_block(op, 0)) return;
  put(p, " ");
  put_region(p, op->rare->regions[0], REGION_TERMINATOR);
}

void print_function(Printer *p, const Op *op) {
  const Type *type = op->rare->function_type;
  if (!op->rare->symbol || !type || type->kind != TYPE_FUNCTION) {
    refuse_printing(p, op, "it lacks the name or the type of a function");
    return;
  }
  put_visibility(p, op);
  put_format(p, " %@", op->rare->symbol->name);
  put_signature(p, op, type->members, false, type->results);
  put_function_attributes(p, op, "sym_visibility");
  put_function_body(p, op);
}

// The pieces that custom forms are made of.
#include "ir/affine_print.h"
#include "print/state.h"

Document *printer_document(const Printer *p) { return ((const OpPrinter *)p)->doc; }

// Values and types

void put_operands(Printer *p, ValueList values) {
  for (uint32_t i = 0; i < values.count && put_comma(p, i); i++) put_operand(p, values.items[i]);
}

void put_types_of(Printer *p, ValueList values) {
  for (uint32_t i = 0; i < values.count && put_comma(p, i); i++) put_type(p, values.items[i]->type);
}

void put_typed_operands(Printer *p, ValueList values) {
  if (values.count) put_format(p, "%V : %Y", values, values);
}

void put_assignments(Printer *p, ValueList arguments, ValueList values) {
  for (uint32_t i = 0; i < arguments.count && i < values.count && put_comma(p, i); i++) {
    put_format(p, "%v = %v", arguments.items[i], values.items[i]);
  }
}

TypeList types_of(Printer *p, ValueList values) {
  const Type **types = NEW_ARRAY(&printer_document(p)->arena, const Type *, values.count);
  for (uint32_t i = 0; i < values.count; i++) types[i] = values.items[i]->type;
  return (TypeList){types, values.count};
}

void put_arrow_types(Printer *p, TypeList types) {
  bool is_bare = types.count == 1 && types.items[0]->kind != TYPE_FUNCTION;
  put(p, is_bare ? " -> " : " -> (");
  put_type_list(p, types);
  if (!is_bare) put(p, ")");
}

void put_optional_arrow_types(Printer *p, TypeList types) {
  if (types.count) put_arrow_types(p, types);
}

void put_values_type(Printer *p, ValueList inputs, ValueList results) {
  bool is_bare = results.count == 1 && results.items[0]->type->kind != TYPE_FUNCTION;
  put_format(p, is_bare ? "(%Y) -> %Y" : "(%Y) -> (%Y)", inputs, results);
}

void put_op_type(Printer *p, const Op *op) { put_values_type(p, op->operands, op->results); }

// Affine expressions

typedef struct {
  Printer *p;
  ValueList dimensions, symbols;
} AffineInputs;

static void put_affine_input(void *context, uint32_t index) {
  const AffineInputs *inputs = context;
  uint32_t symbol = index - inputs->dimensions.count;
  if (index < inputs->dimensions.count) {
    put_operand(inputs->p, inputs->dimensions.items[index]);
  } else if (symbol < inputs->symbols.count) {
    put_operand(inputs->p, inputs->symbols.items[symbol]);
  }
}

void put_affine_results(Printer *p, const Attr *map, ValueList operands) {
  AffineInputs inputs = {p, operands};
  print_affine_results(p->out, map,
                       &(AffineOperands){put_affine_input, &inputs, map->dimension_count});
}

void put_affine_expr(Printer *p, const AffineExpr *expr, ValueList dimensions, ValueList symbols) {
  AffineInputs inputs = {p, dimensions, symbols};
  print_affine_expr(p->out, expr, &(AffineOperands){put_affine_input, &inputs, dimensions.count});
}

// Attributes

static void put_entry(Printer *p, const Name *name, const Attr *value) {
  put_keyword_or_string(p, name->str);
  if (value->kind != ATTR_UNIT) put_format(p, " = %A", value);
}

void put_attributes_where(Printer *p, const Op *op, const char *open, const char *close,
                          AttributeFilter *keeps, const void *context) {
  bool is_open = false;
  AttributeList attributes = stored_attributes(p, op);
  for (uint32_t i = 0; i < attributes.count && !printer_is_full(p); i++) {
    const OpAttr *attribute = &attributes.items[i];
    if (!keeps(context, attribute)) continue;
    put(p, is_open ? ", " : open);
    put_entry(p, attribute->name, attribute->value);
    is_open = true;
  }
  if (is_open) put(p, close);
}

static bool is_unlisted(const void *elided, const OpAttr *attribute) {
  return str_word_index(elided, attribute->name->str) == NOT_FOUND;
}

static bool is_unlisted_discardable(const void *elided, const OpAttr *attribute) {
  return !attribute->is_inherent && is_unlisted(elided, attribute);
}

void put_attribute_dictionary(Printer *p, const Op *op, const char *elided) {
  put_attributes_where(p, op, " {", "}", is_unlisted, elided);
}

void put_attributes_clause(Printer *p, const Op *op, const char *elided) {
  put_attributes_where(p, op, " attributes {", "}", is_unlisted, elided);
}

void put_discardable_attributes(Printer *p, const Op *op, const char *elided) {
  put_attributes_where(p, op, " {", "}", is_unlisted_discardable, elided);
}

void put_optional_dictionary(Printer *p, const Attr *dictionary) {
  if (!dictionary || dictionary->count == 0) return;
  put(p, " {");
  for (uint32_t i = 0; i < dictionary->count && put_comma(p, i); i++) {
    put_entry(p, dictionary->names[i], dictionary->items[i]);
  }
  put(p, "}");
}

void put_symbol_name(Printer *p, const Op *op, const char *attribute) {
  put_format(p, "%@", op_attribute(op, attribute)->text);
}

void put_visibility(Printer *p, const Op *op) {
  const Attr *visibility = op_attribute(op, "sym_visibility");
  if (attr_is(visibility, ATTR_STRING)) put_format(p, " %N", visibility->text);
}

// Arguments and successors

void put_argument(Printer *p, const Value *argument, const Attr *attributes) {
  put_format(p, "%v: %t", argument, argument->type);
  // MLIR does not look for aliases in these.
  if (!op_printer(p)->is_finding_aliases) put_optional_dictionary(p, attributes);
}

void put_arguments(Printer *p, ValueList arguments) {
  for (uint32_t i = 0; i < arguments.count && put_comma(p, i); i++) {
    put_argument(p, arguments.items[i], NULL);
  }
}

void put_successor_with(Printer *p, const Block *block, ValueList operands) {
  put_successor(p, block);
  if (operands.count) put_format(p, "(%V : %Y)", operands, operands);
}

void put_yielding_region(Printer *p, const Op *op, uint32_t region) {
  put(p, " ");
  put_region(p, op->rare->regions[region], op->results.count ? REGION_TERMINATOR : 0);
}

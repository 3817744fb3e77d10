// Makes and compares vector types.
#include "dialects/vector/vector.h"
#include "verify/shapes.h"

Dimensions new_dimensions(Document *doc, uint32_t room) {
  return (Dimensions){NEW_ARRAY(&doc->arena, int64_t, room), NEW_ARRAY(&doc->arena, bool, room), 0};
}

void add_dimension(Dimensions *dimensions, int64_t size, bool scalable) {
  dimensions->sizes[dimensions->rank] = size;
  dimensions->scalable[dimensions->rank++] = scalable;
}

void copy_dimension(Dimensions *dimensions, const Type *vector, uint32_t index) {
  add_dimension(dimensions, vector->shape[index], is_scalable(vector, index));
}

const Type *vector_of(Document *doc, const Dimensions *dimensions, const Type *element) {
  Type vector = {TYPE_VECTOR, .rank = dimensions->rank, .element = element};
  if (vector.rank) vector.shape = dimensions->sizes;
  for (uint32_t i = 0; i < vector.rank; i++)
    if (dimensions->scalable[i]) vector.scalable = dimensions->scalable;
  return type_intern(doc, &vector);
}

const Type *mask_like(Document *doc, const Type *vector) {
  return type_with_element(doc, vector, type_integer(doc, 1));
}

bool can_combine(Document *doc, const Op *op, const Type *element) {
  const Attr *kind = op_attribute_or_default(doc, op, "kind");
  if (type_is_text(element)) return true;
  if (element->kind == TYPE_INTEGER || element->kind == TYPE_INDEX)
    return !attr_is_case(kind, "minnumf maxnumf minimumf maximumf");
  return (element->kind == TYPE_FLOAT || type_implements(element, str_of("FloatType"))) &&
         !attr_is_case(kind, "minui minsi maxui maxsi and or xor");
}

// 0 if it is not known here. A data layout may give an index any width.
static uint32_t bits_of(const Op *op, const Type *type) {
  if (type->kind == TYPE_INTEGER || type->kind == TYPE_FLOAT) return type->width;
  if (type->kind == TYPE_COMPLEX && type->element->width >= 8 &&
      is_machine_width(type->element->width))
    return 2 * type->element->width;
  if (type->kind != TYPE_INDEX) return 0;
  for (; op->block; op = op->block->region->op)
    if (op_attribute(op->block->region->op, "dlti.dl_spec")) return 0;
  return 64;
}

Verdict compare_bits(const Op *op, const Type *first, int64_t a, const Type *second, int64_t b,
                     bool or_multiple) {
  if (first != second) {
    a = wrapping_multiply(a, bits_of(op, first));
    b = wrapping_multiply(b, bits_of(op, second));
  }
  if (a <= 0 || b <= 0) return MAYBE;
  return (or_multiple ? a % b == 0 : a == b) ? YES : NO;
}

bool has_known_types(const Op *op) {
  for (uint32_t i = 0; i < op->operands.count; i++)
    if (type_is_text(op->operands.items[i]->type)) return false;
  for (uint32_t i = 0; i < op->results.count; i++)
    if (type_is_text(op->results.items[i]->type)) return false;
  return true;
}

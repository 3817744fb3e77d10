// What tosa's verifiers ask of an operand: its elements, its constant value and its zero point.
#include "dialects/tosa/tosa.h"
#include "ir/dense.h"
#include "verify/constants.h"

int64_t tosa_element_count(const Type *type) {
  int64_t count = 1;
  for (uint32_t i = 0; i < type->rank; i++) count = times(count, type->shape[i]);
  return count;
}

const Type *tosa_tensor(Document *doc, const Type *element, const Shape *shape) {
  Type tensor = {.kind = TYPE_TENSOR, .element = element, .unranked = !shape};
  if (shape) {
    tensor.shape = shape->sizes;
    tensor.rank = shape->rank;
  }
  return type_intern(doc, &tensor);
}

const Type *tosa_element(Document *doc, const Type *tensor) {
  const Type *element = type_element_or_self(tensor);
  return type_is_text(element) ? type_unknown(doc) : element;
}

const Type *tosa_storage(Document *doc, const Type *tensor) {
  const Type *element = tosa_element(doc, tensor);
  const Type *storage = quant_storage(element);
  if (!storage) return element;
  if (type_parameter_integer(element, "isSigned")) return storage;
  return type_intern(
      doc, &(Type){.kind = TYPE_INTEGER, .width = storage->width, .signedness = UNSIGNED});
}

int64_t tosa_shape_rank(const Type *shape) {
  return type_wraps(shape, "tosa.shape") ? type_parameter_integer(shape, "rank") : -1;
}

bool tosa_index_list(Document *doc, const Attr *values, Shape *numbers) {
  DenseNumbers dense = dense_numbers(&doc->arena, values);
  if (!dense.scalar || dense.scalar->kind != TYPE_INDEX || dense.count > SHAPE_RANK_LIMIT)
    return false;
  int64_t *sizes = NEW_ARRAY(&doc->arena, int64_t, (uint32_t)dense.count);
  for (uint32_t i = 0; i < dense.count; i++) sizes[i] = dense_integer(&dense, i);
  *numbers = (Shape){sizes, (uint32_t)dense.count};
  return true;
}

bool tosa_constant_shape(Document *doc, const Value *value, Shape *numbers) {
  return op_is(value->op, "tosa.const_shape") &&
         tosa_index_list(doc, constant_attribute(value), numbers);
}

bool tosa_constant_scalar(Document *doc, const Value *value, bool is_signed, int64_t *number) {
  DenseNumbers dense = dense_numbers(&doc->arena, constant_attribute(value));
  bool is_known = dense.scalar && dense.count;
  if (is_known && dense.scalar->kind == TYPE_FLOAT) {
    *number = dense_real(&dense, 0) == 0 ? 0 : -1;
  } else if (is_known) {
    uint32_t width = dense.scalar->width;
    uint64_t bits = (uint64_t)dense_integer(&dense, 0);
    if (width && width < 64) {
      uint64_t sign = is_signed ? (uint64_t)1 << (width - 1) : 0;
      bits = ((bits & (((uint64_t)1 << width) - 1)) ^ sign) - sign;
    }
    *number = (int64_t)bits;
  }
  release_numbers(&doc->arena, &dense);
  return is_known;
}

// Other elements, such as those quantized per axis, may differ.
static bool is_compared(const Type *element) {
  return element->kind == TYPE_INTEGER || element->kind == TYPE_FLOAT ||
         quant_granularity(element) == PER_TENSOR;
}

bool verify_same_elements_named(Verifier *v, const Type *a, const Type *b, const char *names) {
  a = type_element_or_self(a);
  b = type_element_or_self(b);
  return types_match(a, b) || !is_compared(a) || !is_compared(b) ||
         op_error(v, "expect %s to have same element type, got %T and %T", names, a, b);
}

bool verify_same_elements(Verifier *v, const Op *op, uint32_t operand) {
  return verify_same_elements_named(v, op_operand_type(op, operand), op_result_type(op, 0),
                                    "input and output");
}

bool verify_zero_point_type(Verifier *v, const Op *op, const Type *tensor, uint32_t zero_point,
                            const char *name) {
  const Type *stored = tosa_storage(v->doc, tensor);
  const Type *point = tosa_storage(v->doc, op_operand_type(op, zero_point));
  return types_match(stored, point) ||
         op_error(v, "expect both %s and its zero point are the same element type, got %T and %T",
                  name, stored, point);
}

bool verify_zero_point(Verifier *v, const Op *op, uint32_t zero_point, const char *name) {
  const Value *point = op_operand(op, zero_point);
  int64_t number;
  return is_integer_of(type_element_or_self(point->type), 8) ||
         !tosa_constant_scalar(v->doc, point, true, &number) || number == 0 ||
         op_error(v, "%s zero point must be zero for non-int8 integer types", name);
}

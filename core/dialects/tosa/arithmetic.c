// Constants, elementwise ops, matmul and rescale of the tosa dialect.
#include <math.h>

#include "dialects/tosa/tosa.h"
#include "ods/inferred.h"

static bool verify_const(Verifier *v, Op *op) {
  const Type *values = attr_value_type(v->doc, op_attribute(op, "values"));
  if (!values || type_is_text(values)) return true;
  if (values->kind != TYPE_TENSOR) return op_error(v, "expected tensors for attr/result type");
  const Type *output = op_result_type(op, 0);
  return types_match(values->element, tosa_element(v->doc, output)) ||
         types_match(values->element, tosa_storage(v->doc, output)) ||
         op_error(v, "expected same attr/result element types");
}

// Elementwise ops

static const Type *clamped_element(Document *doc, const Type *tensor) {
  const Type *element = tosa_element(doc, tensor);
  return quant_granularity(element) == PER_TENSOR ? tosa_storage(doc, tensor) : element;
}

static bool is_below(const Attr *a, const Attr *b) {
  if (a->kind == ATTR_FLOAT) return a->real < b->real;
  if (a->type->signedness != UNSIGNED && a->type->width != 1) return a->integer < b->integer;
  return (uint64_t)a->integer < (uint64_t)b->integer;
}

static bool verify_clamp(Verifier *v, Op *op) {
  const Type *element = clamped_element(v->doc, op_operand_type(op, 0));
  if (!types_match(element, clamped_element(v->doc, op_result_type(op, 0))))
    return op_error(v, "input/output element types are incompatible.");
  const Attr *min = op_attribute(op, "min_val"), *max = op_attribute(op, "max_val");
  if (attr_is_text(min) || attr_is_text(max)) return true;
  if (min->type != max->type || !types_match(min->type, element))
    return op_error(v,
                    "min/max attributes types are incompatible with input/output element types.");
  if (min->kind == ATTR_FLOAT && (isnan(min->real) || isnan(max->real))) {
    return op_error(v, "min/max attributes should not be 'NaN', got min_val=%A, max_val=%A", min,
                    max);
  }
  // Such a number does not fit in 64 bits.
  if (min->text || max->text) return skip_unmodelled(v);
  return !is_below(max, min) ||
         op_error(v, "expected min_val <= max_val, got min_val=%A, max_val=%A", min, max);
}

static bool verify_product_elements(Verifier *v, Op *op) {
  const Type *a = tosa_element(v->doc, op_operand_type(op, 0));
  const Type *b = tosa_element(v->doc, op_operand_type(op, 1));
  const Type *result = tosa_element(v->doc, op_result_type(op, 0));
  if (type_is_text(a) || type_is_text(result)) return true;
  if (result->kind == TYPE_INTEGER) {
    if (a->kind != TYPE_INTEGER || !types_match(a, b))
      return op_error(v, "requires the same element type for all operands");
    return a->width <= result->width ||
           op_error(v, "invalid data type size for operands or result");
  }
  if (!types_match(a, result) || !types_match(b, result))
    return op_error(v, "requires the same element type for all operands and results");
  int64_t shift;
  return !tosa_constant_scalar(v->doc, op_operand(op, 2), true, &shift) || shift == 0 ||
         op_error(v, "require shift to be 0 for float type");
}

static bool verify_mul(Verifier *v, Op *op) {
  if (!verify_product_elements(v, op)) return false;
  const Type *a = op_operand_type(op, 0), *b = op_operand_type(op, 1);
  if (ranks_differ(a, b)) {
    return op_error(v, "a and b operands don't have matching ranks, got %u and %u", a->rank,
                    b->rank);
  }
  for (uint32_t i = 0; i < a->rank; i++) {
    int64_t left = a->shape[i], right = size_at(b, i);
    if (left == 1 || right == 1 || sizes_are_compatible(left, right)) continue;
    return op_error(v, "a and b operands don't have broadcast-compatible shapes, got %T and %T", a,
                    b);
  }
  const Type *output = op_result_type(op, 0), *ranked = has_rank(a) ? a : b;
  return !ranks_differ(ranked, output) ||
         op_error(v, "result type has different rank than %c, got %u vs %u",
                  ranked == a ? 'a' : 'b', output->rank, ranked->rank);
}

static bool verify_negate(Verifier *v, Op *op) {
  if (!verify_same_elements(v, op, 0)) return false;
  const Type *input = op_operand_type(op, 0), *output = op_result_type(op, 0);
  if (shapes_differ(input, output))
    return op_error(v, "requires the same shape for input1 and output");
  return verify_zero_point_type(v, op, input, 1, "input1") &&
         verify_zero_point_type(v, op, output, 2, "output") &&
         verify_zero_point(v, op, 1, "input1") && verify_zero_point(v, op, 2, "output");
}

static bool verify_select(Verifier *v, Op *op) {
  return verify_same_elements(v, op, 1) && verify_same_elements(v, op, 2);
}

static bool verify_table(Verifier *v, Op *op) {
  const Type *input = op_operand_type(op, 0), *output = op_result_type(op, 0);
  if (ranks_differ(input, output))
    return op_error(v, "expected input tensor rank to equal result tensor rank");
  for (uint32_t i = 0; i < input->rank; i++) {
    int64_t size = size_at(output, i);
    if (!is_static(size) || size == input->shape[i]) continue;
    return op_error(v, "dim(result, %u) = %d doesn't match dim(input, %u) = %d", i, size, i,
                    input->shape[i]);
  }
  return true;
}

// Unlike broadcast_shapes, a dynamic size goes only with itself and with 1.
static bool infer_equal(Inferred *inferred, const Op *op) {
  Document *doc = inferred->doc;
  const Type *a = op_operand_type(op, 0), *b = op_operand_type(op, 1);
  bool fits = has_rank(a) && has_rank(b) && a->rank == b->rank;
  int64_t *sizes = NEW_ARRAY(&doc->arena, int64_t, a->rank);
  for (uint32_t i = 0; fits && i < a->rank; i++) {
    sizes[i] = a->shape[i] == 1 ? b->shape[i] : a->shape[i];
    fits = b->shape[i] == 1 || b->shape[i] == sizes[i];
  }
  return infer_type(inferred,
                    tosa_tensor(doc, type_integer(doc, 1), fits ? &(Shape){sizes, a->rank} : NULL));
}

static bool has_compatible_shape(Document *doc, const Type *inferred, const Type *written) {
  (void)doc;
  return !shapes_differ(inferred, written);
}

// Matmul

static bool verify_matmul_quantization(Verifier *v, const Type *a, const Type *b) {
  bool is_quantized = quant_granularity(a) == PER_TENSOR;
  if (is_quantized != (quant_granularity(b) == PER_TENSOR)) {
    return op_error(v, "expect operands to be both quantized or both not quantized, got %T and %T",
                    a, b);
  }
  return !is_quantized || quant_storage(a)->width == quant_storage(b)->width ||
         op_error(v, "expect quantized operands to have same widths, got %u and %u",
                  quant_storage(a)->width, quant_storage(b)->width);
}

static bool verify_matmul(Verifier *v, Op *op) {
  const Type *a = tosa_element(v->doc, op_operand_type(op, 0));
  const Type *b = tosa_element(v->doc, op_operand_type(op, 1));
  if (!types_match(a, b) && !verify_matmul_quantization(v, a, b)) return false;
  for (uint32_t i = 0; i < 2; i++) {
    const Type *stored = tosa_storage(v->doc, i ? b : a);
    const Type *point = tosa_storage(v->doc, op_operand_type(op, i + 2));
    if (types_match(stored, point)) continue;
    return op_error(v, "expect input %c and %c_zp have the same element type, got %T and %T",
                    "ab"[i], "ab"[i], stored, point);
  }
  return verify_zero_point(v, op, 2, "a") && verify_zero_point(v, op, 3, "b");
}

// Rescale

enum { MULTIPLIER = 1, SHIFT, INPUT_ZERO_POINT, OUTPUT_ZERO_POINT };

static bool verify_integer(Verifier *v, const Type *stored, const char *name) {
  return stored->kind == TYPE_INTEGER || type_is_text(stored) ||
         op_error(v, "expect %s to have integer element type, got %T", name, stored);
}

static bool verify_point_width(Verifier *v, const Type *stored, const Type *zero_point,
                               const char *name) {
  const Type *point = tosa_storage(v->doc, zero_point);
  return is_integer_of(point, stored->width) || type_is_text(point) || type_is_text(stored) ||
         op_error(
             v, "expected %s and %s_zp to both be integer of the same bitwidth, but got %T vs. %T",
             name, name, stored, point);
}

static bool verify_point_value(Verifier *v, const Value *point, bool is_unsigned,
                               const char *name) {
  const Type *element = type_element_or_self(point->type);
  int64_t number;
  if (is_integer_of(element, 8) || !tosa_constant_scalar(v->doc, point, !is_unsigned, &number) ||
      number == 0)
    return true;
  if (!is_unsigned || !is_integer_of(element, 16))
    return op_error(v, "expect %s_zp of 0, got %d", name, number);
  return number == 32768 || op_error(v, "expect %s_zp of 0 or 32768 for unsigned int16 %s, got %d",
                                     name, name, number);
}

static bool verify_channels(Verifier *v, const Type *type, int64_t channels, const char *name) {
  int64_t size = size_at(type, 0);
  return !is_static(size) || size == channels ||
         op_error(v, "expect shape of { %d } for %s input, got { %d }", channels, name, size);
}

static bool verify_rescale(Verifier *v, Op *op) {
  const Type *input = op_operand_type(op, 0), *multiplier = op_operand_type(op, MULTIPLIER);
  const Type *from = tosa_storage(v->doc, input), *to = tosa_storage(v->doc, op_result_type(op, 0));
  const Value *input_point = op_operand(op, INPUT_ZERO_POINT);
  const Value *output_point = op_operand(op, OUTPUT_ZERO_POINT);
  if (!verify_integer(v, from, "input") || !verify_integer(v, to, "output") ||
      !verify_point_width(v, from, input_point->type, "input") ||
      !verify_point_width(v, to, output_point->type, "output") ||
      !verify_point_value(v, input_point, op_integer(op, "input_unsigned"), "input") ||
      !verify_point_value(v, output_point, op_integer(op, "output_unsigned"), "output"))
    return false;
  uint32_t width = op_integer(op, "scale32") ? 32 : 16;
  const Type *factor = tosa_element(v->doc, multiplier);
  if (!is_integer_of(factor, width) && !type_is_text(factor)) {
    return op_error(v, "expect i%u element type for multiplier for scale32=%s, got %T", width,
                    width == 32 ? "true" : "false", factor);
  }
  if (!has_rank(input)) return true;
  int64_t channels = 1;
  if (op_integer(op, "per_channel")) {
    if (!input->rank) {
      return op_error(
          v, "requires input to be at least rank 1 when per_channel is true, but got rank 0");
    }
    channels = input->shape[input->rank - 1];
  }
  return verify_channels(v, multiplier, channels, "multiplier") &&
         verify_channels(v, op_operand_type(op, SHIFT), channels, "shift");
}

const Hook tosa_arithmetic_hooks[] = {
    {"tosa.const", .verify = verify_const, .is_local = true},
    {"tosa.clamp", .verify = verify_clamp, .is_local = true},
    {"tosa.mul", .verify = verify_mul, .is_local = true},
    {"tosa.negate", .verify = verify_negate, .is_local = true},
    {"tosa.select", .verify = verify_select},
    {"tosa.table", .verify = verify_table},
    {"tosa.equal", .infer_types = infer_equal, .is_compatible_result = has_compatible_shape},
    {"tosa.matmul", .verify = verify_matmul, .is_local = true},
    {"tosa.rescale", .verify = verify_rescale, .is_local = true},
    {0},
};

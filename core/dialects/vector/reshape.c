// The ops that give a vector another shape, and the two that are left: print and vscale.
#include "dialects/vector/vector.h"
#include "ods/inferred.h"

static bool can_stretch(const Type *from, uint32_t source, const Type *to, uint32_t target) {
  if (from->shape[source] == 1 && !is_scalable(from, source)) return true;
  return from->shape[source] == to->shape[target] &&
         is_scalable(from, source) == is_scalable(to, target);
}

static COLD Str size_text(Verifier *v, const Type *vector, uint32_t index) {
  return message(&v->doc->arena, is_scalable(vector, index) ? "[%d]" : "%d", vector->shape[index]);
}

static bool verify_broadcast(Verifier *v, Op *op) {
  const Type *from = op_operand_type(op, 0), *to = op_result_type(op, 0);
  if (type_is_text(to)) return skip_unmodelled(v);
  if (!is_vector(from))
    return types_match(from, to->element) || op_error(v, "source type is not a vector");
  if (from->rank > to->rank) return op_error(v, "source rank higher than destination rank");
  for (uint32_t i = 0, target = to->rank - from->rank; i < from->rank; i++, target++) {
    if (!can_stretch(from, i, to, target))
      return op_error(v, "dimension mismatch (%S vs. %S)", size_text(v, from, i),
                      size_text(v, to, target));
  }
  return true;
}

static bool verify_shuffle(Verifier *v, Op *op) {
  const Type *left = op_type(op, "v1"), *right = op_type(op, "v2"), *result = op_result_type(op, 0);
  const Attr *mask = op_attribute(op, "mask");
  if (!has_known_types(op)) return skip_unmodelled(v);
  if (left->rank != right->rank || result->rank != (left->rank ? left->rank : 1))
    return op_error(v, "rank mismatch");
  for (uint32_t i = 1; i < left->rank; i++) {
    if (left->shape[i] != result->shape[i] || right->shape[i] != result->shape[i])
      return op_error(v, "dimension mismatch");
  }
  if (!mask->count) return op_error(v, "invalid mask length");
  if (mask->count != result->shape[0]) return op_error(v, "mask length mismatch");
  int64_t choices = left->rank ? wrapping_add(left->shape[0], right->shape[0]) : 2;
  for (uint32_t i = 0; i < mask->count; i++) {
    // -1 is poison.
    if (mask->integers[i] < -1 || mask->integers[i] >= choices)
      return op_error(v, "mask index #%u out of range", i + 1);
  }
  return true;
}

static bool infer_shuffle(Inferred *inferred, const Op *op) {
  const Type *left = op_type(op, "v1");
  if (!is_vector(left)) return infer_type(inferred, type_unknown(inferred->doc));
  Dimensions dimensions = new_dimensions(inferred->doc, left->rank + 1);
  add_dimension(&dimensions, op_attribute(op, "mask")->count, false);
  for (uint32_t i = 1; i < left->rank; i++) copy_dimension(&dimensions, left, i);
  return infer_type(inferred, vector_of(inferred->doc, &dimensions, left->element));
}

static uint32_t count_scalable(const Type *vector) {
  uint32_t count = 0;
  for (uint32_t i = 0; i < vector->rank; i++) count += is_scalable(vector, i);
  return count;
}

static bool verify_shape_cast(Verifier *v, Op *op) {
  const Type *from = op_operand_type(op, 0), *to = op_result_type(op, 0);
  if (!has_known_types(op)) return skip_unmodelled(v);
  if (!types_match(from->element, to->element))
    return op_error(v, "has different source and result element types");
  if (type_element_count(from) != type_element_count(to)) {
    return op_error(v, "has different number of elements at source (%d) and result (%d)",
                    type_element_count(from), type_element_count(to));
  }
  return count_scalable(from) == count_scalable(to) ||
         op_error(v, "has different number of scalable dims at source (%u) and result (%u)",
                  count_scalable(from), count_scalable(to));
}

static bool verify_bitcast(Verifier *v, Op *op) {
  const Type *from = op_operand_type(op, 0), *to = op_result_type(op, 0);
  if (!has_known_types(op)) return skip_unmodelled(v);
  if (from->rank > to->rank + 1)
    return would_crash(v, str_of("the two ranks are equal"), str_of("a constraint"));
  for (uint32_t i = 0; i + 1 < from->rank; i++)
    if (from->shape[i] != to->shape[i]) return op_error(v, "dimension size mismatch at: %u", i);
  Verdict fits =
      compare_bits(op, from->element, minor_size(from), to->element, minor_size(to), false);
  if (fits) return fits == YES || skip_unmodelled(v);
  return op_error(v, "source/result bitwidth of the %s must be equal",
                  from->rank ? "minor 1-D vectors" : "0-D vector element types");
}

static bool verify_transpose(Verifier *v, Op *op) {
  const Type *from = op_operand_type(op, 0), *to = op_result_type(op, 0);
  const Attr *order = op_attribute(op, "permutation");
  if (!has_known_types(op)) return skip_unmodelled(v);
  if (from->rank != to->rank) return op_error(v, "vector result rank mismatch: %u", to->rank);
  if (order->count != to->rank)
    return op_error(v, "transposition length mismatch: %u", order->count);
  bool *is_taken = NEW_ARRAY(&v->doc->arena, bool, to->rank);
  for (uint32_t i = 0; i < to->rank; i++) {
    int64_t source = order->integers[i];
    if (source < 0 || source >= to->rank)
      return op_error(v, "transposition index out of range: %d", source);
    if (is_taken[source]) return op_error(v, "duplicate position index: %d", source);
    is_taken[source] = true;
    if (to->shape[i] != from->shape[source])
      return op_error(v, "dimension size mismatch at: %d", source);
  }
  return true;
}

// vector.interleave and vector.deinterleave

static const Type *with_minor_size(Document *doc, const Type *vector, int64_t size) {
  if (!is_vector(vector)) return type_is_text(vector) ? type_unknown(doc) : NULL;
  Dimensions dimensions = new_dimensions(doc, vector->rank + 1);
  for (uint32_t i = 0; i + 1 < vector->rank; i++) copy_dimension(&dimensions, vector, i);
  add_dimension(&dimensions, size, vector->rank && is_scalable(vector, vector->rank - 1));
  return vector_of(doc, &dimensions, vector->element);
}

static const Type *derive_doubled(Document *doc, const Type *vector) {
  return with_minor_size(doc, vector, wrapping_multiply(minor_size(vector), 2));
}

static const Type *derive_halved(Document *doc, const Type *vector) {
  return with_minor_size(doc, vector, minor_size(vector) / 2);
}

static bool has_even_minor_size(Document *doc, const Op *op) {
  (void)doc;
  const Type *source = op_operand_type(op, 0);
  return !is_vector(source) || minor_size(source) % 2 == 0;
}

static bool prints_string_alone(Document *doc, const Op *op) {
  return !op_attribute(op, "stringLiteral") ||
         (!op->operands.count &&
          attr_is_case(op_attribute_or_default(doc, op, "punctuation"), "newline"));
}

const Hook vector_reshape_hooks[] = {
    {"vector.broadcast", .verify = verify_broadcast},
    {"vector.shuffle", .verify = verify_shuffle, .infer_types = infer_shuffle},
    {"vector.shape_cast", .verify = verify_shape_cast},
    {"vector.bitcast", .verify = verify_bitcast},
    {"vector.transpose", .verify = verify_transpose},
    {"type of 'result' is double the width of the inputs", .derive_type = derive_doubled},
    {"the trailing dimension of the results is half the width of source trailing dimension",
     .derive_type = derive_halved},
    {"the trailing dimension of the source vector has an even number of elements",
     .holds = has_even_minor_size, .reads_only_types = true},
    {"`source` or `punctuation` are not set when printing strings", .holds = prints_string_alone},
    {"vector.vscale", .result_name = "vscale"},
    {0},
};

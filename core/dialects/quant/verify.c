// The casts of the quant dialect.
#include "dialects/quant/quant.h"
#include "verify/shapes.h"
#include "verify/verifier.h"

static bool has_one_shape(Document *doc, const Op *op) {
  (void)doc;
  const Type *from = op_operand_type(op, 0), *to = op_result_type(op, 0);
  if (type_is_text(from) || type_is_text(to)) return true;
  return type_is_shaped(from) == type_is_shaped(to) && from->unranked == to->unranked &&
         (!type_is_shaped(from) || dimensions_are_equal(from, to));
}

static bool verify_per_axis(Verifier *v, Op *op, const Type *quantized, const Type *tensor) {
  if (!type_is_shaped(tensor))
    return bare_error(v, op, "scalar types may not use per-axis quantization");
  if (tensor->unranked) return true;
  int64_t axis = type_parameter(quantized, "quantizedDimensions")->integers[0];
  if (axis < 0 || axis >= tensor->rank)
    return bare_error(v, op, "quantized dimension must be less than tensor rank");
  return sizes_are_compatible(tensor->shape[axis], type_parameter(quantized, "scales")->count) ||
         bare_error(v, op, "quantized dimension size does not match number of scales");
}

// `blocks` gets how many there are along each dimension.
static bool count_blocks(Verifier *v, Op *op, const Type *quantized, const Type *tensor,
                         int64_t *blocks) {
  const Attr *axes = type_parameter(quantized, "quantizedDimensions");
  const Attr *sizes = type_parameter(quantized, "blockSizes");
  for (uint32_t i = 0; i < tensor->rank; i++) blocks[i] = 1;
  for (uint32_t i = 0; axes && i < axes->count; i++) {
    int64_t axis = axes->integers[i], block = sizes->integers[i];
    if (axis < 0 || axis >= tensor->rank) {
      return bare_error(v, op, "quantized dimension %d must be less than tensor rank %u", axis,
                        tensor->rank);
    }
    int64_t size = tensor->shape[axis];
    if (size != DYNAMIC_SIZE && size % block) {
      return bare_error(v, op,
                        "tensor dimension size %d at axis %d must be divisible by the "
                        "corresponding block size %d",
                        size, axis, block);
    }
    blocks[axis] = size == DYNAMIC_SIZE ? size : size / block;
  }
  return true;
}

static bool verify_per_block(Verifier *v, Op *op, const Type *quantized, const Type *tensor) {
  if (!type_is_shaped(tensor))
    return bare_error(v, op, "scalar types may not use sub-channel quantization");
  if (tensor->unranked)
    return bare_error(v, op, "tensor containing the sub-channel quantized type must be ranked");
  int64_t *blocks = NEW_ARRAY(&v->doc->arena, int64_t, tensor->rank);
  if (!count_blocks(v, op, quantized, tensor, blocks)) return false;
  for (uint32_t i = 0; i < tensor->rank; i++) {
    if (tensor->shape[i]) continue;
    return bare_error(v, op,
                      "tensor dimension size of zero is not allowed with sub-channel quantization");
  }
  const Attr *scales = type_parameter(quantized, "scaleShape");
  if (scales->count != tensor->rank) {
    return bare_error(v, op, "Rank of scales %u must match the rank of the tensor %u",
                      scales->count, tensor->rank);
  }
  for (uint32_t i = 0; i < tensor->rank; i++) {
    if (sizes_are_compatible(blocks[i], scales->integers[i])) continue;
    // MLIR's message has the expected size in both places.
    return bare_error(v, op,
                      "dimension size %d of scales tensor at axis %u should match (tensor "
                      "dimension at axis / block sizes at axis) = %d",
                      blocks[i], i, blocks[i]);
  }
  return true;
}

static bool is_number(const Type *type) {
  return type->kind == TYPE_INTEGER || type->kind == TYPE_FLOAT ||
         type_implements(type, str_of("FloatType")) == YES;
}

static bool verify_cast(Verifier *v, Op *op) {
  const Type *input = op_operand_type(op, 0);
  const Type *from = type_element_or_self(input), *to = type_element_or_self(op_result_type(op, 0));
  if (type_is_text(from) || type_is_text(to)) return true;
  const Type *quantized = is_number(from) ? to : from, *number = is_number(from) ? from : to;
  bool is_stored = number->kind == TYPE_INTEGER;
  if (type_parameter_type(quantized, is_stored ? "storageType" : "expressedType") != number) {
    return bare_error(v, op, "%s type in quantized type expected to match %s type",
                      is_stored ? "storage" : "expressed", is_stored ? "integer" : "float");
  }
  Granularity granularity = quant_granularity(quantized);
  if (granularity == PER_AXIS) return verify_per_axis(v, op, quantized, input);
  return granularity != PER_BLOCK || verify_per_block(v, op, quantized, input);
}

const Hook quant_hooks[] = {
    {"input and result are both scalars or both tensors with matching shape",
     .holds = has_one_shape},
    {"quant_Op", .verify = verify_cast},
    {0},
};

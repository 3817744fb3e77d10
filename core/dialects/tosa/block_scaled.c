// The tosa ops on tensors that have one scale for each block of their last dimension.
#include "dialects/tosa/tosa.h"
#include "ir/print.h"

// The one case of `block_size`.
static const int64_t block_size = 32;

static int64_t last_size(const Type *type) { return size_at(type, type->rank - 1); }

static bool verify_cast_data(Verifier *v, Op *op) {
  const Type *input = op_operand_type(op, 0), *output = op_result_type(op, 0);
  if (shapes_differ(input, output)) {
    return op_error(v, "require compatible shapes for input_data (%T) and output_data (%T)", input,
                    output);
  }
  // A dynamic size is a multiple too.
  return last_size(input) % block_size == 0 ||
         op_error(v, "expect last dimension of input_data (%d) to be divisible by block_size (%d)",
                  last_size(input), block_size);
}

static bool verify_scales(Verifier *v, const Type *data, const Type *scales, const char *side) {
  if (!has_rank(data) || !has_rank(scales)) return true;
  bool fits = data->rank == scales->rank;
  for (uint32_t i = 0; fits && i + 1 < data->rank; i++)
    fits = sizes_are_compatible(data->shape[i], scales->shape[i]);
  if (!fits) {
    return op_error(v,
                    "require compatible shapes for %s_data (%T) and %s_scale (%T) except for the "
                    "last dimension",
                    side, data, side, scales);
  }
  int64_t blocks = last_size(data) / block_size;
  return !is_static(last_size(data)) || sizes_are_compatible(blocks, last_size(scales)) ||
         op_error(v,
                  "expect last dimension of %s_scale (%d) to be equal to last dimension of %s_data "
                  "/ block_size (%d)",
                  side, last_size(scales), side, blocks);
}

static bool verify_cast_from(Verifier *v, Op *op) {
  return verify_cast_data(v, op) &&
         verify_scales(v, op_operand_type(op, 0), op_operand_type(op, 1), "input");
}

static bool verify_cast_to(Verifier *v, Op *op) {
  return verify_cast_data(v, op) &&
         verify_scales(v, op_result_type(op, 0), op_result_type(op, 1), "output");
}

// Holds a size to what is known so far, or else learns it.
static bool verify_size(Verifier *v, int64_t *known, int64_t size, const char *name) {
  if (!is_static(*known)) *known = size;
  return sizes_are_compatible(*known, size) ||
         op_error(v, "expected %s to match size %d, got %d", name, *known, size);
}

static bool verify_product_shape(Verifier *v, const Type *output, const int64_t *sizes) {
  bool fits = true;
  for (uint32_t i = 0; i < 3; i++) fits &= sizes_are_compatible(sizes[i], size_at(output, i));
  if (fits) return true;
  Text written = {.arena = &v->doc->arena}, wanted = written;
  print_integers(&written, output->shape, 3);
  print_integers(&wanted, sizes, 3);
  return op_error(v, "expected output shape %S to be compatible with expected output shape %S",
                  text_str(&written), text_str(&wanted));
}

static bool verify_matmul(Verifier *v, Op *op) {
  const Type *a = op_operand_type(op, 0), *a_scale = op_operand_type(op, 1);
  const Type *b = op_operand_type(op, 2), *b_scale = op_operand_type(op, 3);
  int64_t batch = size_at(a, 0), height = size_at(a, 1), channels = size_at(a, 2);
  int64_t b_batch = size_at(b, 0), width = size_at(b, 1), blocks = size_at(a_scale, 2);
  if (!verify_same_elements_named(v, a, b, "A_data and B_data") ||
      !verify_size(v, &batch, size_at(a_scale, 0), "batch of a_scale") ||
      !verify_size(v, &height, size_at(a_scale, 1), "height of a_scale") ||
      !verify_size(v, &channels, size_at(b, 2), "channels of b_data") ||
      !verify_size(v, &b_batch, size_at(b_scale, 0), "batch of b_scale") ||
      !verify_size(v, &width, size_at(b_scale, 1), "width of b_scale") ||
      !verify_size(v, &blocks, size_at(b_scale, 2), "C/block_size of b_scale"))
    return false;
  if (b_batch != 1 && !sizes_are_compatible(batch, b_batch)) {
    return op_error(
        v, "expect B matrix batch size to be broadcast compatible with A, got D=%d vs N=%d",
        b_batch, batch);
  }
  if (channels % block_size) {
    return op_error(v, "expect C to be a multiple of block size, got C=%d, block_size=%d", channels,
                    block_size);
  }
  if (is_static(channels) && !sizes_are_compatible(blocks, channels / block_size)) {
    return op_error(v, "expect scale operands dimension 2 to equal C/block_size (%d/%d), got %d",
                    channels, block_size, blocks);
  }
  return verify_product_shape(v, op_result_type(op, 0),
                              (int64_t[]){is_static(batch) ? batch : b_batch, height, width});
}

const Hook tosa_block_scaled_hooks[] = {
    {"tosa.cast_from_block_scaled", .verify = verify_cast_from},
    {"tosa.cast_to_block_scaled", .verify = verify_cast_to},
    {"tosa.matmul_t_block_scaled", .verify = verify_matmul},
    {0},
};

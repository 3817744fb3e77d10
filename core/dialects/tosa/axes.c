// The tosa ops that work along an axis: reductions, argmax, reverse and the Fourier transforms.
#include "dialects/tosa/tosa.h"
#include "ods/inferred.h"

static bool verify_rank_above(Verifier *v, const Type *type, const char *name, int64_t axis,
                              const char *verb) {
  return !has_rank(type) || axis < type->rank ||
         op_error(v, "expect %s tensor rank (%u) to be larger than %s axis (%d)", name, type->rank,
                  verb, axis);
}

static bool verify_axis(Verifier *v, const Op *op, int64_t axis, const char *verb) {
  const Type *input = op_operand_type(op, 0), *output = op_result_type(op, 0);
  if (!verify_rank_above(v, input, "input", axis, verb)) return false;
  if (ranks_differ(input, output))
    return op_error(v, "expect output tensor rank to be equal to input tensor rank");
  return verify_rank_above(v, output, "output", axis, verb);
}

static bool verify_reduction(Verifier *v, Op *op) {
  int64_t axis = op_integer(op, "axis");
  if (axis < 0) return op_error(v, "reduce axis must not be negative");
  if (!verify_axis(v, op, axis, "reduce")) return false;
  int64_t size = size_at(op_result_type(op, 0), (uint32_t)axis);
  return sizes_are_compatible(size, 1) ||
         op_error(v, "expect reduced dimension size to be 1, got %d", size);
}

static bool infer_reduction(Inferred *inferred, const Op *op) {
  Document *doc = inferred->doc;
  const Type *input = op_operand_type(op, 0), *element = tosa_element(doc, input);
  int64_t axis = op_integer(op, "axis");
  if (!has_rank(input) || axis < 0 || axis >= input->rank)
    return infer_type(inferred, tosa_tensor(doc, element, NULL));
  int64_t *sizes = NEW_ARRAY(&doc->arena, int64_t, input->rank);
  for (uint32_t i = 0; i < input->rank; i++) sizes[i] = i == axis ? 1 : input->shape[i];
  return infer_type(inferred, tosa_tensor(doc, element, &(Shape){sizes, input->rank}));
}

static bool verify_reverse(Verifier *v, Op *op) {
  if (!verify_same_elements(v, op, 0)) return false;
  int64_t axis = op_integer(op, "axis");
  if (axis < 0) return op_error(v, "expected non-negative reverse axis");
  return verify_axis(v, op, axis, "reverse");
}

static bool verify_argmax(Verifier *v, Op *op) {
  const Type *input = op_operand_type(op, 0), *output = op_result_type(op, 0);
  const Type *element = tosa_element(v->doc, output);
  if (element->kind != TYPE_INTEGER && element->kind != TYPE_UNKNOWN)
    return op_error(v, "result tensor is not of integer type");
  if (!has_rank(input)) return true;
  int64_t axis = op_integer(op, "axis");
  if (axis < 0 || axis >= input->rank)
    return op_error(v, "specified axis is outside the rank of the tensor");
  if (!has_rank(output)) return true;
  uint32_t rank = input->rank - 1;
  int64_t *sizes = NEW_ARRAY(&v->doc->arena, int64_t, rank);
  bool fits = output->rank == rank;
  for (uint32_t i = 0; i < rank; i++) {
    sizes[i] = input->shape[i + (i >= axis)];
    fits = fits && sizes_are_compatible(sizes[i], output->shape[i]);
  }
  return fits || op_error(v, "expected output shape '%S', got '%S'", numbers_text(v, sizes, rank),
                          numbers_text(v, output->shape, output->rank));
}

// Fourier transforms

enum { BATCH, HEIGHT, WIDTH };

static bool verify_power_of_two(Verifier *v, int64_t size, uint32_t dimension) {
  return !is_static(size) || (size & (size - 1)) == 0 ||
         op_error(v, "expected %s to be a power of two, got %d",
                  dimension == HEIGHT ? "height" : "width", size);
}

static bool verify_fft(Verifier *v, Op *op) {
  const Type *real = op_operand_type(op, 0), *imaginary = op_operand_type(op, 1);
  if (!has_rank(real) || !has_rank(imaginary)) return true;
  // MLIR looks at a size only if both parts have it.
  for (uint32_t i = HEIGHT; i <= WIDTH; i++)
    if (is_static(real->shape[i]) && !verify_power_of_two(v, imaginary->shape[i], i)) return false;
  return true;
}

static bool verify_real_fft(Verifier *v, Op *op) {
  const Type *input = op_operand_type(op, 0), *output = op_result_type(op, 0);
  if (shapes_differ(output, op_result_type(op, 1)))
    return op_error(v, "expected output shapes to match, got %T, %T", output,
                    op_result_type(op, 1));
  int64_t height = size_at(input, HEIGHT), width = size_at(input, WIDTH);
  if (!verify_power_of_two(v, height, HEIGHT) || !verify_power_of_two(v, width, WIDTH))
    return false;
  if (!sizes_are_compatible(size_at(input, BATCH), size_at(output, BATCH)) ||
      !sizes_are_compatible(height, size_at(output, HEIGHT))) {
    return op_error(
        v, "expected batch and height dimensions of input/output to match, got input=%T output=%T",
        input, output);
  }
  return !is_static(width) || sizes_are_compatible(size_at(output, WIDTH), width / 2 + 1) ||
         op_error(v, "expected output width to be equal to input_width / 2 + 1, got %d",
                  output->shape[WIDTH]);
}

const Hook tosa_axis_hooks[] = {
    {"tosa.reduce_all|tosa.reduce_any|tosa.reduce_max|tosa.reduce_min|tosa.reduce_product|"
     "tosa.reduce_sum",
     .verify = verify_reduction, .infer_types = infer_reduction},
    {"tosa.reverse", .verify = verify_reverse},
    {"tosa.argmax", .verify = verify_argmax},
    {"tosa.fft2d", .verify = verify_fft},
    {"tosa.rfft2d", .verify = verify_real_fft},
    {0},
};

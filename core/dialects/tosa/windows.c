// The tosa ops that slide a window over an image: convolutions, pools and resize.
#include "dialects/tosa/tosa.h"

enum { INPUT, WEIGHT, BIAS, INPUT_ZERO_POINT, WEIGHT_ZERO_POINT };

// An image has the last two of these axes, and a volume all three.
typedef struct {
  const char *name, *letter, *before, *after;
} Axis;
static const Axis axes[] = {
    {"depth", "d", "front", "back"},
    {"height", "y", "top", "bottom"},
    {"width", "x", "left", "right"},
};
static const Axis *const image_axes = axes + 1;

static const int64_t *numbers_of(const Op *op, const char *attribute) {
  return op_attribute(op, attribute)->integers;
}

static bool all_at_least(const int64_t *values, uint32_t count, int64_t least) {
  for (uint32_t i = 0; i < count; i++)
    if (values[i] < least) return false;
  return true;
}

static bool verify_least(Verifier *v, const Attr *array, const char *name, int64_t least) {
  return all_at_least(array->integers, array->count, least) ||
         op_error(v, "expect all %s values to be >= %d, got %S", name, least,
                  numbers_text(v, array->integers, array->count));
}

static bool verify_output_size(Verifier *v, const Axis *axis, int64_t steps, int64_t written) {
  return sizes_are_compatible(written, plus(steps, 1)) ||
         op_error(v, "calculated output %s did not match expected: calculated=%d, expected=%d",
                  axis->name, plus(steps, 1), written);
}

static bool refuse_accumulator(Verifier *v, const char *input, const char *wanted) {
  return op_error(v, "accumulator type for %s tensor is not %s", input, wanted);
}

static bool verify_float_accumulator(Verifier *v, const Type *input, const Type *accumulator) {
  if (is_float_named(accumulator, "f32") || type_is_text(accumulator)) return true;
  if (is_float_named(input, "f16"))
    return is_float_named(accumulator, "f16") || refuse_accumulator(v, "f16", "f16/f32");
  if (is_float_named(input, "bf16")) return refuse_accumulator(v, "bf16", "f32");
  return !is_float_named(input, "f32") || refuse_accumulator(v, "f32", "f32");
}

// Convolutions

static bool is_byte_float(const Type *type) {
  return is_float_named(type, "f8E5M2") || is_float_named(type, "f8E4M3FN");
}

static bool verify_convolution_elements(Verifier *v, Op *op) {
  const Type *input = tosa_storage(v->doc, op_operand_type(op, INPUT));
  const Type *weight = tosa_storage(v->doc, op_operand_type(op, WEIGHT));
  const Type *bias = tosa_storage(v->doc, op_operand_type(op, BIAS));
  const Type *result = tosa_storage(v->doc, op_result_type(op, 0));
  if (bias->kind == TYPE_FLOAT && result->kind == TYPE_FLOAT && bias != result) {
    return op_error(v, "expect both bias and result to have same element type, got %T and %T", bias,
                    result);
  }
  if (!types_match(input, weight)) {
    if (is_byte_float(input) || is_byte_float(weight)) {
      return op_error(v, "expect both input and weight to have same element type, got %T and %T",
                      input, weight);
    }
    if ((input->kind == TYPE_FLOAT) != (weight->kind == TYPE_FLOAT)) {
      return op_error(v, "expect both input and weight to be float or not together, got %T and %T",
                      input, weight);
    }
  }
  return verify_zero_point_type(v, op, input, INPUT_ZERO_POINT, "input") &&
         verify_zero_point_type(v, op, weight, WEIGHT_ZERO_POINT, "weight") &&
         verify_zero_point(v, op, INPUT_ZERO_POINT, "input") &&
         verify_zero_point(v, op, WEIGHT_ZERO_POINT, "weight");
}

static bool verify_convolution_accumulator(Verifier *v, Op *op) {
  const Type *input = tosa_storage(v->doc, op_operand_type(op, INPUT));
  const Type *accumulator = op_attribute(op, "acc_type")->type;
  if (type_is_text(accumulator)) return true;
  if (is_integer_of(input, 8))
    return is_integer_of(accumulator, 32) || refuse_accumulator(v, "i8", "i32");
  if (is_integer_of(input, 16))
    return is_integer_of(accumulator, 48) || refuse_accumulator(v, "i16", "i48");
  if (is_float_named(input, "f8E5M2") || is_float_named(input, "f8E4M3"))
    return is_float_named(accumulator, "f16") || refuse_accumulator(v, "f8", "f16");
  return verify_float_accumulator(v, input, accumulator);
}

static bool verify_bias(Verifier *v, Op *op) {
  const Type *output = op_result_type(op, 0);
  int64_t bias = size_at(op_operand_type(op, BIAS), 0);
  int64_t channels = size_at(output, output->rank - 1);
  return bias == 1 || sizes_are_compatible(bias, channels) ||
         op_error(v, "bias channels expected to be equal to output channels (%d) or 1, got %d",
                  channels, bias);
}

static bool verify_convolution(Verifier *v, Op *op) {
  const Attr *pad = op_attribute(op, "pad"), *strides = op_attribute(op, "stride");
  const Attr *dilations = op_attribute(op, "dilation");
  if (!verify_convolution_elements(v, op) || !verify_convolution_accumulator(v, op) ||
      !verify_least(v, pad, "padding", 0) || !verify_least(v, strides, "stride", 1) ||
      !verify_least(v, dilations, "dilation", 1))
    return false;
  const Type *output = op_result_type(op, 0);
  if (!has_rank(output)) return true;
  uint32_t first_kernel_size = op_is(op, "tosa.depthwise_conv2d") ? 0 : 1;
  for (uint32_t i = 0; i < strides->count; i++) {
    const Axis *axis = &axes[COUNT_OF(axes) - strides->count + i];
    int64_t size = size_at(op_operand_type(op, INPUT), i + 1);
    int64_t kernel = size_at(op_operand_type(op, WEIGHT), first_kernel_size + i);
    if (!is_static(size) || !is_static(kernel)) continue;
    const int64_t *sides = pad->integers + (size_t)2 * i;
    int64_t stride = strides->integers[i], dilation = dilations->integers[i];
    int64_t span = minus(plus(size - 1, plus(sides[0], sides[1])), times(kernel - 1, dilation));
    if (span % stride) {
      return op_error(v,
                      "expected input_%s - 1 + pad_%s + pad_%s - (kernel_%s - 1) * dilation_%s to "
                      "be wholly divisible by stride_%s, got (%d - 1 + %d + %d - (%d - 1) * %d) / "
                      "%d",
                      axis->name, axis->before, axis->after, axis->name, axis->letter, axis->letter,
                      size, sides[0], sides[1], kernel, dilation, stride);
    }
    if (!verify_output_size(v, axis, span / stride, output->shape[i + 1])) return false;
  }
  return verify_bias(v, op);
}

static bool verify_transposed_convolution(Verifier *v, Op *op) {
  if (!verify_convolution_elements(v, op) || !verify_convolution_accumulator(v, op)) return false;
  const int64_t *strides = numbers_of(op, "stride"), *pad = numbers_of(op, "out_pad");
  if (!all_at_least(strides, 2, 1))
    return op_error(v, "expect all stride values to be >= 1, got [%S]",
                    numbers_text(v, strides, 2));
  const Type *weight = op_operand_type(op, WEIGHT);
  for (uint32_t i = 0; i < 4; i++) {
    int64_t kernel = size_at(weight, i / 2 + 1);
    if (!is_static(kernel) || pad[i] > -kernel) continue;
    const char *side = i % 2 ? image_axes[i / 2].after : image_axes[i / 2].before;
    return op_error(v, "expected out_pad_%s > -K%c, but got: out_pad_%s=%d and K%c=%d", side,
                    "HW"[i / 2], side, pad[i], "HW"[i / 2], kernel);
  }
  for (uint32_t i = 0; i < 2; i++) {
    int64_t size = size_at(op_operand_type(op, INPUT), i + 1), kernel = size_at(weight, i + 1);
    int64_t written = size_at(op_result_type(op, 0), i + 1);
    // MLIR computes with a dynamic kernel size as with any other.
    if (!is_static(size) || !has_rank(weight) || !is_static(written)) continue;
    const int64_t *sides = pad + (size_t)2 * i;
    if (written == plus(plus(times(size - 1, strides[i]), kernel), plus(sides[0], sides[1])))
      continue;
    const Axis *axis = &image_axes[i];
    return op_error(v,
                    "dimension mismatch: expected O%c == (I%c - 1) * stride_%s + out_pad_%s + "
                    "out_pad_%s + K%c, but got %d != (%d - 1) * %d + %d + %d + %d",
                    "HW"[i], "HW"[i], axis -> letter, axis -> before, axis -> after, "HW"[i],
                    written, size, strides[i], sides[0], sides[1], kernel);
  }
  return verify_bias(v, op);
}

// Pools

static bool verify_pool(Verifier *v, Op *op) {
  if (!verify_least(v, op_attribute(op, "kernel"), "kernel", 1) ||
      !verify_least(v, op_attribute(op, "stride"), "stride", 1) ||
      !verify_least(v, op_attribute(op, "pad"), "padding", 0))
    return false;
  const int64_t *kernel = numbers_of(op, "kernel"), *strides = numbers_of(op, "stride");
  const int64_t *pad = numbers_of(op, "pad");
  for (uint32_t i = 2; i-- > 0;) {
    const Axis *axis = &image_axes[i];
    const int64_t *sides = pad + (size_t)2 * i;
    if (sides[0] < kernel[i] && sides[1] < kernel[i]) continue;
    return op_error(v,
                    "expected %s/%s padding to be less than the %s of the kernel, got pad_%s=%d, "
                    "pad_%s=%d, kernel_%s=%d",
                    axis->before, axis->after, axis->name, axis->before, sides[0], axis->after,
                    sides[1], axis->letter, kernel[i]);
  }
  const Type *output = op_result_type(op, 0);
  for (uint32_t i = 0; i < 2 && has_rank(output); i++) {
    const Axis *axis = &image_axes[i];
    const int64_t *sides = pad + (size_t)2 * i;
    int64_t size = size_at(op_operand_type(op, INPUT), i + 1);
    if (!is_static(size)) continue;
    int64_t span = plus(size - kernel[i], plus(sides[0], sides[1]));
    if (span % strides[i]) {
      return op_error(v,
                      "expected input_%s + pad_%s + pad_%s - kernel_%s to be wholly divisible by "
                      "stride_%s, got (%d + %d + %d - %d) / %d",
                      axis->name, axis->before, axis->after, axis->letter, axis->letter, size,
                      sides[0], sides[1], kernel[i], strides[i]);
    }
    if (!verify_output_size(v, axis, span / strides[i], output->shape[i + 1])) return false;
  }
  return true;
}

static bool verify_max_pool(Verifier *v, Op *op) {
  return verify_same_elements(v, op, INPUT) && verify_pool(v, op);
}

static bool verify_average_pool(Verifier *v, Op *op) {
  if (!verify_pool(v, op)) return false;
  const Type *input = tosa_storage(v->doc, op_operand_type(op, INPUT));
  const Type *accumulator = op_attribute(op, "acc_type")->type;
  if (input->kind == TYPE_INTEGER && !is_integer_of(accumulator, 32) && !type_is_text(accumulator))
    return refuse_accumulator(v, "integer", "i32");
  return verify_float_accumulator(v, input, accumulator) &&
         verify_zero_point_type(v, op, input, 1, "input") &&
         verify_zero_point_type(v, op, op_result_type(op, 0), 2, "output") &&
         verify_zero_point(v, op, 1, "input") && verify_zero_point(v, op, 2, "output");
}

// Resize

static bool verify_resize(Verifier *v, Op *op) {
  Shape scale, offset, border;
  if (!tosa_constant_shape(v->doc, op_operand(op, 1), &scale) || scale.rank != 4 ||
      !tosa_constant_shape(v->doc, op_operand(op, 2), &offset) || offset.rank != 2 ||
      !tosa_constant_shape(v->doc, op_operand(op, 3), &border) || border.rank != 2)
    return true;
  if (!all_at_least(scale.sizes, 4, 1))
    return op_error(v, "expect all scale values to be > 0, got %S",
                    numbers_text(v, scale.sizes, 4));
  const Type *output = op_result_type(op, 0);
  for (uint32_t i = 0; i < 2 && has_rank(output); i++) {
    const Axis *axis = &image_axes[i];
    int64_t size = size_at(op_operand_type(op, INPUT), i + 1);
    // A size of 1 may be broadcast.
    if (!is_static(size) || size == 1) continue;
    const int64_t *ratio = scale.sizes + (size_t)2 * i;
    int64_t span = plus(minus(times(size - 1, ratio[0]), offset.sizes[i]), border.sizes[i]);
    if (span % ratio[1]) {
      return op_error(v,
                      "expected (input_%s - 1) * scale_%s_n - offset_%s + border_%s to be wholly "
                      "divisible by scale_%s_d, got ((%d - 1) * %d - %d + %d) / %d",
                      axis->name, axis->letter, axis->letter, axis->letter, axis->letter, size,
                      ratio[0], offset.sizes[i], border.sizes[i], ratio[1]);
    }
    if (!verify_output_size(v, axis, span / ratio[1], output->shape[i + 1])) return false;
  }
  return true;
}

const Hook tosa_window_hooks[] = {
    {"tosa.conv2d|tosa.conv3d|tosa.depthwise_conv2d", .verify = verify_convolution,
     .is_local = true},
    {"tosa.transpose_conv2d", .verify = verify_transposed_convolution},
    {"tosa.max_pool2d", .verify = verify_max_pool, .is_local = true},
    {"tosa.avg_pool2d", .verify = verify_average_pool, .is_local = true},
    {"tosa.resize", .verify = verify_resize},
    {0},
};

// The tosa ops that move elements without changing them.
#include "dialects/tosa/tosa.h"
#include "ods/inferred.h"
#include "verify/shapes.h"

// Concat

static bool verify_concat_shapes(Verifier *v, const Op *op, uint32_t axis) {
  const Type *first = op_operand_type(op, 0), *output = op_result_type(op, 0);
  int64_t sum = first->shape[axis];
  for (uint32_t i = 1; i < op->operands.count; i++) {
    const Type *input = op_operand_type(op, i);
    if (input->rank != first->rank) {
      return op_error(v,
                      "expect all operands to have the same rank, but got %u vs %u on operands 0 "
                      "and %u",
                      first->rank, input->rank, i);
    }
    for (uint32_t at = 0; at < input->rank; at++) {
      if (at == axis || sizes_are_compatible(input->shape[at], first->shape[at])) continue;
      return op_error(v,
                      "expect all operand shapes to have the same sizes on non-axis dimensions, "
                      "but got %d vs %d at index %u on operands 0 and %u",
                      input->shape[at], first->shape[at], at, i);
    }
    int64_t size = input->shape[axis];
    sum = is_static(sum) && is_static(size) ? plus(sum, size) : DYNAMIC_SIZE;
  }
  if (ranks_differ(output, first)) {
    return op_error(v, "expect output rank to match inputs rank, got %u vs %u", output->rank,
                    first->rank);
  }
  return sum < 0 || sizes_are_compatible(sum, size_at(output, axis)) ||
         op_error(v,
                  "requires sum of axis dimensions of input1 equal to output axis dimension, got "
                  "%d and %d",
                  sum, output->shape[axis]);
}

static bool verify_concat(Verifier *v, Op *op) {
  ValueList inputs = op_values(op, "input1");
  if (!inputs.count) return op_error(v, "expect at least one input");
  const Type *first_ranked = NULL;
  bool are_all_ranked = true;
  for (uint32_t i = 0; i < inputs.count; i++) {
    if (!verify_same_elements(v, op, i)) return false;
    const Type *input = inputs.items[i]->type;
    are_all_ranked &= has_rank(input);
    if (!first_ranked && has_rank(input)) first_ranked = input;
  }
  if (!first_ranked) return true;
  int64_t axis = op_integer(op, "axis");
  if (axis < 0 || axis >= first_ranked->rank) {
    return op_error(
        v, "expect axis to be within range 0 < axis < rank(input1[firstRankedTensorIdx]), got %d",
        axis);
  }
  return !are_all_ranked || verify_concat_shapes(v, op, (uint32_t)axis);
}

static bool infer_concat(Inferred *inferred, const Op *op) {
  Document *doc = inferred->doc;
  if (!op->operands.count) return false;
  int64_t axis = op_integer(op, "axis"), *sizes = NULL;
  uint32_t rank = 0;
  bool are_all_ranked = true;
  for (uint32_t i = 0; i < op->operands.count; i++) {
    const Type *input = op_operand_type(op, i);
    are_all_ranked &= has_rank(input);
    if (!has_rank(input)) continue;
    if (!sizes) {
      rank = input->rank;
      sizes = NEW_ARRAY(&doc->arena, int64_t, rank);
      for (uint32_t at = 0; at < rank; at++) sizes[at] = at == axis ? 0 : DYNAMIC_SIZE;
    }
    for (uint32_t at = 0; at < input->rank; at++) {
      int64_t size = input->shape[at];
      if (at >= rank && (at == axis || !is_static(size))) continue;
      if (at == axis) {
        sizes[at] = is_static(size) && sizes[at] >= 0 ? plus(sizes[at], size) : DYNAMIC_SIZE;
      } else if (at >= rank || !sizes_are_compatible(sizes[at], size)) {
        return infer_error(
            inferred, "Cannot concat tensors with different sizes on the non-axis dimension %u",
            at);
      } else if (is_static(size)) {
        sizes[at] = size;
      }
    }
  }
  if (!are_all_ranked && axis >= 0 && axis < rank) sizes[axis] = DYNAMIC_SIZE;
  const Type *element = tosa_element(doc, op_operand_type(op, 0));
  return infer_type(inferred, tosa_tensor(doc, element, sizes ? &(Shape){sizes, rank} : NULL));
}

static bool has_same_elements(Document *doc, const Type *inferred, const Type *written) {
  return types_match(tosa_element(doc, inferred), tosa_element(doc, written));
}

static bool is_compatible_tensor(Document *doc, const Type *inferred, const Type *written) {
  return has_same_elements(doc, inferred, written) && !shapes_differ(inferred, written);
}

// Reshape

static bool refuse_reshape(Verifier *v, int64_t from, int64_t to) {
  return op_error(v, "cannot reshape %d elements into %d", from, to);
}

static bool verify_reshaped_count(Verifier *v, const Type *input, const Type *output, Shape shape) {
  int64_t count = tosa_element_count(input), wanted = 1;
  if (type_has_static_shape(output) && tosa_element_count(output) != count)
    return refuse_reshape(v, count, tosa_element_count(output));
  bool is_whole = true;
  for (uint32_t i = 0; i < shape.rank; i++) {
    if (shape.sizes[i] > 0) wanted = times(wanted, shape.sizes[i]);
    is_whole &= shape.sizes[i] > 0;
  }
  return (is_whole ? wanted == count : wanted <= count) || refuse_reshape(v, count, wanted);
}

static bool verify_reshape(Verifier *v, Op *op) {
  if (!verify_same_elements(v, op, 0)) return false;
  Shape shape;
  if (!tosa_constant_shape(v->doc, op_operand(op, 1), &shape)) return true;
  uint32_t left_open = 0;
  for (uint32_t i = 0; i < shape.rank; i++) left_open += shape.sizes[i] == -1;
  if (left_open > 1) return op_error(v, "expected at most one target dimension to be -1");
  const Type *input = op_operand_type(op, 0), *output = op_result_type(op, 0);
  if (!has_rank(output)) return true;
  if (shape.rank != output->rank) return op_error(v, "new shape does not match result rank");
  for (uint32_t i = 0; i < shape.rank; i++) {
    int64_t size = shape.sizes[i];
    if (size != -1 && !sizes_are_compatible(size, output->shape[i]))
      return op_error(v, "new shape is inconsistent with result shape");
    if (is_static(size) && size < -1)
      return op_error(v, "new shape has invalid tensor dimension size %d", size);
  }
  return !has_rank(input) || !type_has_static_shape(input) ||
         verify_reshaped_count(v, input, output, shape);
}

static bool infer_reshape(Inferred *inferred, const Op *op) {
  Document *doc = inferred->doc;
  const Type *input = op_operand_type(op, 0), *element = tosa_element(doc, input);
  Shape shape;
  bool is_constant = tosa_constant_shape(doc, op_operand(op, 1), &shape);
  if (!is_constant) {
    int64_t rank = tosa_shape_rank(op_operand_type(op, 1));
    if (rank < 0 || rank > SHAPE_RANK_LIMIT)
      return infer_type(inferred, tosa_tensor(doc, element, NULL));
    shape.rank = (uint32_t)rank;
  }
  int64_t *sizes = NEW_ARRAY(&doc->arena, int64_t, shape.rank), given = 1;
  for (uint32_t i = 0; i < shape.rank; i++) {
    sizes[i] = is_constant && shape.sizes[i] >= 0 ? shape.sizes[i] : DYNAMIC_SIZE;
    if (is_static(sizes[i])) given = times(given, sizes[i]);
  }
  bool is_counted = is_constant && given > 0 && has_rank(input) && type_has_static_shape(input);
  for (uint32_t i = 0; i < shape.rank && is_counted; i++)
    if (!is_static(sizes[i])) sizes[i] = tosa_element_count(input) / given;
  return infer_type(inferred, tosa_tensor(doc, element, &(Shape){sizes, shape.rank}));
}

// Pad, slice, tile and transpose

static bool verify_pad(Verifier *v, Op *op) {
  if (!verify_same_elements(v, op, 0) || !verify_same_elements(v, op, 2)) return false;
  const Type *input = op_operand_type(op, 0), *output = op_result_type(op, 0);
  if (!has_rank(input) || !has_rank(output)) return true;
  if (input->rank != output->rank) {
    return op_error(
        v, "expect same input and output tensor rank, but got inputRank: %u, outputRank: %u",
        input->rank, output->rank);
  }
  Shape padding;
  if (!tosa_constant_shape(v->doc, op_operand(op, 1), &padding)) return true;
  if (padding.rank != input->rank * 2) {
    return op_error(v, "padding tensor must have %u * 2 = %u elements, but got %u", input->rank,
                    input->rank * 2, padding.rank);
  }
  for (uint32_t i = 0; i < input->rank; i++) {
    const int64_t *sides = padding.sizes + (size_t)2 * i;
    if (sides[0] < -1 || sides[1] < -1) {
      return op_error(v,
                      "invalid padding values at dimension %u: values must be non-negative or -1 "
                      "for dynamic padding, got [%d, %d]",
                      i, sides[0], sides[1]);
    }
    int64_t size = input->shape[i], sum = plus(size, plus(sides[0], sides[1]));
    if (!is_static(size) || !is_static(output->shape[i]) || sum == output->shape[i]) continue;
    return op_error(
        v, "mismatch in output shape at dimension %u: expected %d + %d + %d = %d, but got %d", i,
        size, sides[0], sides[1], sum, output->shape[i]);
  }
  return true;
}

static bool length_differs(const Type *shape, const Type *tensor) {
  int64_t length = tosa_shape_rank(shape);
  return has_rank(tensor) && length >= 0 && length != tensor->rank;
}

static bool verify_slice(Verifier *v, Op *op) {
  if (!verify_same_elements(v, op, 0)) return false;
  const Type *input = op_operand_type(op, 0), *output = op_result_type(op, 0);
  if (ranks_differ(input, output)) {
    return op_error(v, "expect input1 and output to have the same ranks, got %u and %u",
                    input->rank, output->rank);
  }
  for (uint32_t i = 1; i <= 2; i++) {
    if (!length_differs(op_operand_type(op, i), input)) continue;
    return op_error(v, "length of %s is not equal to rank of input shape",
                    i == 1 ? "start" : "size");
  }
  return true;
}

static bool verify_tile(Verifier *v, Op *op) {
  if (!verify_same_elements(v, op, 0)) return false;
  const Type *input = op_operand_type(op, 0), *output = op_result_type(op, 0);
  const Type *shape = op_operand_type(op, 1);
  if (length_differs(shape, input)) {
    return op_error(v, "expect 'multiples' to have rank %u but got %d.", input->rank,
                    tosa_shape_rank(shape));
  }
  if (ranks_differ(input, output)) return op_error(v, "expect same input and output tensor rank.");
  if (length_differs(shape, output)) {
    return op_error(v, "expect 'multiples' array to have length %u but got %d.", output->rank,
                    tosa_shape_rank(shape));
  }
  Shape multiples;
  if (!tosa_constant_shape(v->doc, op_operand(op, 1), &multiples)) return true;
  for (uint32_t i = 0; i < multiples.rank; i++) {
    if (multiples.sizes[i] <= 0 && multiples.sizes[i] != -1)
      return op_error(v, "expect element of 'multiples' to be positive integer or -1.");
  }
  return true;
}

static bool verify_permutation_length(Verifier *v, const Attr *order, const Type *type,
                                      const char *name) {
  return !has_rank(type) || type->rank == order->count ||
         op_error(v, "expected perms attribute to have size %u (%s rank) but got size %u",
                  type->rank, name, order->count);
}

static bool verify_transpose(Verifier *v, Op *op) {
  const Type *input = op_operand_type(op, 0), *output = op_result_type(op, 0);
  const Attr *order = op_attribute(op, "perms");
  if (!verify_same_elements(v, op, 0) || !verify_permutation_length(v, order, input, "input"))
    return false;
  if (ranks_differ(input, output))
    return op_error(v, "expected input tensor rank to equal result tensor rank");
  if (!verify_permutation_length(v, order, output, "output")) return false;
  if (!are_distinct_positions(&v->doc->arena, order, order->count))
    return op_error(v, "expected valid permutation indices");
  if (!has_rank(input) || !has_rank(output)) return true;
  if (type_has_static_shape(input) && type_has_static_shape(output) &&
      tosa_element_count(input) != tosa_element_count(output)) {
    return op_error(v, "expected input1 and output to have same numbers of elements, got %d and %d",
                    tosa_element_count(input), tosa_element_count(output));
  }
  for (uint32_t i = 0; i < output->rank; i++) {
    int64_t from = order->integers[i];
    if (sizes_are_compatible(input->shape[from], output->shape[i])) continue;
    return op_error(v, "expected output tensor dim %u to match input dim %d with value of %d", i,
                    from, input->shape[from]);
  }
  return true;
}

// Gather and scatter

// Holds a dimension to the size that is known so far, or else learns the size from it.
static bool verify_size(Verifier *v, int64_t *known, const Type *type, uint32_t dimension,
                        const char *name) {
  int64_t size = size_at(type, dimension);
  if (!is_static(*known)) *known = size;
  return sizes_are_compatible(*known, size) ||
         op_error(v, "requires %s dimension %u to have size %d, got %d", name, dimension, *known,
                  size);
}

static bool verify_sizes(Verifier *v, const Type *type, const char *name, int64_t *batch,
                         int64_t *rows, int64_t *channels) {
  return verify_size(v, batch, type, 0, name) && verify_size(v, rows, type, 1, name) &&
         verify_size(v, channels, type, 2, name);
}

static bool verify_gather(Verifier *v, Op *op) {
  const Type *values = op_operand_type(op, 0), *indices = op_operand_type(op, 1);
  int64_t batch = size_at(values, 0), picked = size_at(indices, 1), channels = size_at(values, 2);
  return verify_same_elements(v, op, 0) && verify_size(v, &batch, indices, 0, "indices") &&
         verify_sizes(v, op_result_type(op, 0), "output", &batch, &picked, &channels);
}

static bool verify_scatter(Verifier *v, Op *op) {
  const Type *values = op_operand_type(op, 0), *indices = op_operand_type(op, 1);
  int64_t batch = size_at(values, 0), rows = size_at(values, 1), channels = size_at(values, 2);
  int64_t picked = size_at(indices, 1);
  if (!verify_same_elements(v, op, 0) || !verify_same_elements(v, op, 2) ||
      !verify_size(v, &batch, indices, 0, "indices") ||
      !verify_sizes(v, op_operand_type(op, 2), "input", &batch, &picked, &channels) ||
      !verify_sizes(v, op_result_type(op, 0), "values_out", &batch, &rows, &channels))
    return false;
  return !is_static(rows) || rows >= picked ||
         op_error(v, "requires dimensions K >= W, got K=%d and W=%d", rows, picked);
}

const Hook tosa_layout_hooks[] = {
    {"Tosa_InferTensorTypeOp", .is_compatible_result = is_compatible_tensor},
    {"tosa.concat", .verify = verify_concat, .infer_types = infer_concat, .is_local = true},
    {"tosa.reshape", .verify = verify_reshape, .infer_types = infer_reshape,
     .is_compatible_result = has_same_elements, .is_local = true},
    {"tosa.pad", .verify = verify_pad, .is_local = true},
    {"tosa.slice", .verify = verify_slice, .is_local = true},
    {"tosa.tile", .verify = verify_tile},
    {"tosa.transpose", .verify = verify_transpose, .is_local = true},
    {"tosa.gather", .verify = verify_gather},
    {"tosa.scatter", .verify = verify_scatter},
    {0},
};

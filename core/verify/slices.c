#include "verify/slices.h"

#include "ir/affine_expr.h"

uint32_t count_dynamic(Shape shape) {
  uint32_t count = 0;
  for (uint32_t i = 0; i < shape.rank; i++) count += shape.sizes[i] == DYNAMIC_SIZE;
  return count;
}

int64_t multiply_all(Shape shape) {
  int64_t product = 1;
  for (uint32_t i = 0; i < shape.rank; i++) product = wrapping_multiply(product, shape.sizes[i]);
  return product;
}

int64_t add_sizes(int64_t a, int64_t b) {
  return a == DYNAMIC_SIZE || b == DYNAMIC_SIZE ? DYNAMIC_SIZE : wrapping_add(a, b);
}

int64_t multiply_sizes(int64_t a, int64_t b) {
  return a && b && (a == DYNAMIC_SIZE || b == DYNAMIC_SIZE) ? DYNAMIC_SIZE
                                                            : wrapping_multiply(a, b);
}

const Type *type_with_shape(Document *doc, const Type *type, Shape shape, const Attr *layout) {
  return type_intern(doc, &(Type){.kind = type->kind,
                                  .rank = shape.rank,
                                  .shape = shape.sizes,
                                  .element = type->element,
                                  .layout = layout,
                                  .memory_space = type->memory_space});
}

bool verify_dynamic_sizes(Verifier *v, const Type *type, ValueList sizes) {
  uint32_t wanted = count_dynamic(shape_of_type(type));
  return sizes.count == wanted ||
         op_error(v, "incorrect number of dynamic sizes, has %u, expected %u", sizes.count, wanted);
}

bool verify_index_list(Verifier *v, const char *noun, uint32_t length, Shape numbers,
                       ValueList operands) {
  if (numbers.rank != length)
    return bare_error(v, v->op, "expected %u %s values, got %u", length, noun, numbers.rank);
  uint32_t wanted = count_dynamic(numbers);
  return operands.count == wanted ||
         bare_error(v, v->op, "expected %u dynamic %s values", wanted, noun);
}

Window op_window(const Op *op) {
  return (Window){shape_of_array(op_attribute(op, "static_offsets")),
                  shape_of_array(op_attribute(op, "static_sizes")),
                  shape_of_array(op_attribute(op, "static_strides"))};
}

bool verify_in_bounds(Verifier *v, const Type *whole, const Window *window) {
  for (uint32_t i = 0; i < whole->rank; i++) {
    int64_t end = whole->shape[i], offset = window->offsets.sizes[i];
    int64_t size = window->sizes.sizes[i], stride = window->strides.sizes[i];
    if (end == DYNAMIC_SIZE || offset == DYNAMIC_SIZE) continue;
    if (offset >= end)
      return bare_error(v, v->op, "offset %u is out-of-bounds: %d >= %d", i, offset, end);
    if (size == DYNAMIC_SIZE || stride == DYNAMIC_SIZE) continue;
    int64_t last = wrapping_add(offset, wrapping_multiply(size - 1, stride));
    if (last >= end)
      return bare_error(v, v->op, "slice along dimension %u runs out-of-bounds: %d >= %d", i, last,
                        end);
  }
  return true;
}

bool is_rank_reduction(Shape full, Shape reduced) {
  uint32_t kept = 0;
  for (uint32_t i = 0; i < full.rank; i++) {
    if (kept < reduced.rank && full.sizes[i] == reduced.sizes[kept]) {
      kept++;
    } else if (full.sizes[i] != 1) {
      return false;
    }
  }
  return kept == reduced.rank;
}

// OffsetSizeAndStrideOpInterface

static bool verify_operand_count(Verifier *v, const char *field, Shape numbers) {
  uint32_t given = op_values(v->op, field).count, wanted = count_dynamic(numbers);
  return given == wanted ||
         bare_error(v, v->op,
                    "expected the number of '%s' to match the number of dynamic entries in "
                    "'static_%s' (%u vs %u)",
                    field, field, given, wanted);
}

static bool verify_same_length(Verifier *v, const char *a_name, uint32_t a, const char *b_name,
                               uint32_t b) {
  return a == b || bare_error(v, v->op,
                              "expected mixed %s rank to match mixed %s rank (%u vs %u) so the "
                              "rank of the result type is well-formed.",
                              a_name, b_name, a, b);
}

static bool verify_length(Verifier *v, const char *noun, uint32_t length, Shape numbers) {
  return verify_index_list(v, noun, length, numbers, (ValueList){NULL, count_dynamic(numbers)});
}

static bool verify_not_negative(Verifier *v, const char *field, Shape numbers) {
  for (uint32_t i = 0; i < numbers.rank; i++) {
    int64_t number = numbers.sizes[i];
    if (number < 0 && number != DYNAMIC_SIZE)
      return bare_error(v, v->op, "expected %s to be non-negative, but got %d", field, number);
  }
  return true;
}

// The lists have the rank of the op's `dest`, or else of its `source`. With the argument "result",
// they have that of the result, and there is one offset.
static bool verify_window(Verifier *v, Op *op) {
  Window window = op_window(op);
  bool is_flat = v->step->arguments.length;
  const Type *whole = is_flat ? op_result_type(op, 0) : op_type(op, "dest");
  if (!whole) whole = op_type(op, "source");
  if (type_is_text(whole)) return skip_unmodelled(v);
  uint32_t offset_count = is_flat ? 1 : whole->rank;
  return verify_operand_count(v, "sizes", window.sizes) &&
         verify_operand_count(v, "strides", window.strides) &&
         verify_operand_count(v, "offsets", window.offsets) &&
         ((window.offsets.rank == 1 && offset_count == 1) ||
          verify_same_length(v, "offsets", window.offsets.rank, "sizes", window.sizes.rank)) &&
         verify_same_length(v, "sizes", window.sizes.rank, "strides", window.strides.rank) &&
         verify_length(v, "offset", offset_count, window.offsets) &&
         verify_length(v, "size", whole->rank, window.sizes) &&
         verify_not_negative(v, "offsets", window.offsets) &&
         verify_not_negative(v, "sizes", window.sizes);
}

const Hook slice_hooks[] = {
    {"OffsetSizeAndStrideOpInterface", .verify = verify_window, .is_local = true},
    {0},
};

// The tensor ops that take a part of a tensor, or put one into a larger one.
#include "verify/slices.h"
#include "print/print.h"

static bool verify_slice(Verifier *v, const Type *whole, const Type *part) {
  Window window = op_window(v->op);
  if (part->rank > window.sizes.rank)
    return bare_error(v, v->op, "expected rank to be smaller or equal to the other rank. ");
  if (!is_rank_reduction(window.sizes, shape_of_type(part)))
    return bare_error(v, v->op,
                      "expected type to be %T or a rank-reduced version. (size mismatch) ",
                      type_with_shape(v->doc, whole, window.sizes, whole->layout));
  if (!types_match(whole->element, part->element))
    return bare_error(v, v->op, "expected element type to be %T", whole->element);
  return verify_in_bounds(v, whole, &window);
}

static bool verify_extract_slice(Verifier *v, Op *op) {
  return verify_slice(v, op_operand_type(op, 0), op_result_type(op, 0));
}

static bool verify_insert_slice(Verifier *v, Op *op) {
  return verify_slice(v, op_operand_type(op, 1), op_operand_type(op, 0));
}

static bool verify_parallel_insert_slice(Verifier *v, Op *op) {
  const Op *parent = op_parent(op);
  if (parent && parent_is_certain(op) && !op_traits_are_unknown(parent) &&
      !(parent->flags & OP_DOWNSTREAM) && !op_is(parent, "scf.forall.in_parallel") &&
      !op_has_trait_named(parent, "InParallelOpInterface"))
    return bare_error(v, op, "expected InParallelOpInterface parent, got:%S",
                      quote_op(v->doc, parent));
  return verify_insert_slice(v, op);
}

// Gather and scatter

static bool verify_dimensions(Verifier *v, const char *verb, Shape dimensions, const char *field) {
  const Type *whole = op_type(v->op, field), *indices = op_type(v->op, "indices");
  if (!dimensions.rank) return op_error(v, "%s_dims must be non-empty", verb);
  if (dimensions.rank > whole->rank) return op_error(v, "%s_dims overflow %s rank", verb, field);
  if (!indices->rank || indices->shape[indices->rank - 1] != dimensions.rank)
    return op_error(v, "%s_dims length must match the size of last dimension of indices", verb);
  for (uint32_t i = 0; i < dimensions.rank; i++) {
    if (dimensions.sizes[i] < 0) return op_error(v, "%s_dims value must be non-negative", verb);
    if (dimensions.sizes[i] >= whole->rank)
      return op_error(v, "%s_dims value must be smaller than %s rank", verb, field);
  }
  for (uint32_t i = 1; i < dimensions.rank; i++) {
    if (dimensions.sizes[i - 1] >= dimensions.sizes[i])
      return op_error(v, "%s_dims values must be strictly increasing", verb);
  }
  return true;
}

// One piece of `whole` for each index, in which the indexed dimensions are 1 or are left out.
static const Type *gathered_type(Verifier *v, const Type *whole, Shape dimensions,
                                 bool keeps_ones) {
  const Type *indices = op_type(v->op, "indices");
  int64_t few[FEW_SIZES], *sizes = room_for_sizes(v->doc, few, indices->rank + whole->rank);
  uint32_t rank = 0;
  for (; rank < indices->rank - 1; rank++) sizes[rank] = indices->shape[rank];
  for (uint32_t i = 0, next = 0; i < whole->rank; i++) {
    bool is_indexed = next < dimensions.rank && dimensions.sizes[next] == i;
    next += is_indexed;
    if (keeps_ones || !is_indexed) sizes[rank++] = is_indexed ? 1 : whole->shape[i];
  }
  return type_with_shape(v->doc, whole, (Shape){sizes, rank}, whole->layout);
}

static bool verify_pieces(Verifier *v, const Type *whole, Shape dimensions, const char *field) {
  const Type *pieces = op_type(v->op, field), *full = gathered_type(v, whole, dimensions, true);
  if (types_match(pieces, full)) return true;
  const Type *reduced = gathered_type(v, whole, dimensions, false);
  return types_match(pieces, reduced) ||
         op_error(v, "%s type mismatch: expected %T or its rank-reduced variant %T (got: %T)",
                  field, full, reduced, pieces);
}

static bool verify_gather(Verifier *v, Op *op) {
  Shape dimensions = shape_of_array(op_attribute(op, "gather_dims"));
  return verify_dimensions(v, "gather", dimensions, "source") &&
         verify_pieces(v, op_type(op, "source"), dimensions, "result");
}

static bool verify_scatter(Verifier *v, Op *op) {
  Shape dimensions = shape_of_array(op_attribute(op, "scatter_dims"));
  if (!verify_dimensions(v, "scatter", dimensions, "dest")) return false;
  if (!op_attribute(op, "unique")) return op_error(v, "requires 'unique' attribute to be set");
  return verify_pieces(v, op_type(op, "dest"), dimensions, "source");
}

// Concatenation and padding

static bool verify_joined_sizes(Verifier *v, const Type *result, int64_t joined) {
  int64_t few[FEW_SIZES], *sizes = room_for_sizes(v->doc, few, result->rank);
  bool fits = true;
  for (uint32_t i = 0; i < result->rank; i++) {
    sizes[i] = i == joined ? 0 : DYNAMIC_SIZE;
    for (uint32_t k = 0; k < v->op->operands.count; k++) {
      int64_t size = op_operand_type(v->op, k)->shape[i];
      if (i == joined) {
        sizes[i] = add_sizes(sizes[i], size);
      } else if (!sizes_are_compatible(sizes[i], size)) {
        return op_error(v, "static concatenation size mismatch along non-concatenated dimension %u",
                        i);
      } else if (size != DYNAMIC_SIZE) {
        sizes[i] = size;
      }
    }
    fits &= sizes_are_compatible(sizes[i], result->shape[i]);
  }
  // With such a one, mlir-opt goes on to write outside an array.
  if (joined < 0) return op_error(v, "concatenation dim must not be negative");
  return fits || op_error(v, "result type %Tdoes not match inferred shape %T static sizes", result,
                          type_with_shape(v->doc, result, (Shape){sizes, result->rank}, NULL));
}

static bool verify_concat(Verifier *v, Op *op) {
  ValueList inputs = op_values(op, "inputs");
  if (!inputs.count) return op_error(v, "requires at least one input");
  const Type *result = op_result_type(op, 0);
  for (uint32_t i = 0; i < inputs.count; i++) {
    if (inputs.items[i]->type->rank != result->rank)
      return op_error(v, "rank of concatenated inputs must match result rank");
  }
  for (uint32_t i = 0; i < inputs.count; i++) {
    if (!types_match(inputs.items[i]->type->element, result->element))
      return op_error(v, "inputs and result element type must match");
  }
  int64_t joined = op_integer(op, "dim");
  if (joined >= result->rank)
    return op_error(v, "concatenation dim must be less than the tensor rank");
  return verify_joined_sizes(v, result, joined);
}

static bool verify_pad(Verifier *v, Op *op) {
  const Type *source = op_operand_type(op, 0), *result = op_result_type(op, 0);
  const Attr *low = op_attribute(op, "static_low"), *high = op_attribute(op, "static_high");
  uint32_t rank = source->rank;
  if (low->count != rank || high->count != rank)
    return bare_error(v, op,
                      "failed to infer expectedType from sourceType %T, specified resultType is %T",
                      source, result);
  int64_t few[FEW_SIZES], *sizes = room_for_sizes(v->doc, few, rank);
  bool fits = result->rank == rank;
  for (uint32_t i = 0; i < rank; i++) {
    sizes[i] = add_sizes(source->shape[i], add_sizes(low->integers[i], high->integers[i]));
    fits = fits && (sizes[i] == DYNAMIC_SIZE || sizes[i] == result->shape[i]);
  }
  return fits || bare_error(v, op, "specified type %T does not match the inferred type %T", result,
                            type_with_shape(v->doc, source, (Shape){sizes, rank}, NULL));
}

const Hook tensor_slice_hooks[] = {
    {"tensor.extract_slice", .verify = verify_extract_slice, .result_name = "extracted_slice",
     .is_local = true},
    {"tensor.insert_slice", .verify = verify_insert_slice, .result_name = "inserted_slice",
     .is_local = true},
    {"tensor.parallel_insert_slice", .verify = verify_parallel_insert_slice},
    {"tensor.gather", .verify = verify_gather, .result_name = "gather"},
    {"tensor.scatter", .verify = verify_scatter, .result_name = "scatter"},
    {"tensor.concat", .verify = verify_concat, .result_name = "concat", .is_local = true},
    {"tensor.pad", .verify = verify_pad, .result_name = "padded"},
    {0},
};

// The memref ops that give another view of the same memory, apart from reshapes.
#include "dialects/memref/memref.h"
#include "ods/inferred.h"
#include "print/op_printer.h"

static bool can_cast_space(Document *doc, const Type *from, const Type *to) {
  (void)doc;
  return from->unranked == to->unranked && types_match(from->element, to->element) &&
         attrs_match(from->layout, to->layout) && dimensions_are_equal(from, to);
}

static bool verify_same_space(Verifier *v, const char *source_noun, const char *result_noun) {
  const Type *source = op_operand_type(v->op, 0), *result = op_result_type(v->op, 0);
  return attrs_match(source->memory_space, result->memory_space) ||
         bare_error(v, v->op,
                    "different memory spaces specified for %s type %T and %s memref type %T",
                    source_noun, source, result_noun, result);
}

static bool verify_view(Verifier *v, Op *op) {
  const Type *base = op_operand_type(op, 0), *view = op_result_type(op, 0);
  if (!layout_may_be_identity(base))
    return bare_error(v, op, "unsupported map for base memref type %T", base);
  if (!layout_may_be_identity(view))
    return bare_error(v, op, "unsupported map for result memref type %T", view);
  return verify_same_space(v, "base memref", "view") &&
         verify_dynamic_sizes(v, view, op_values(op, "sizes"));
}

// A static number in the result's type must be the one that the op gives. NOT_FOUND is no
// dimension.
static bool verify_stated(Verifier *v, const char *noun, int64_t in_type, int64_t given,
                          uint32_t dimension) {
  if (in_type == DYNAMIC_SIZE || in_type == given) return true;
  return bare_error(v, v->op,
                    dimension == NOT_FOUND
                        ? "expected result type with %s = %S instead of %d"
                        : "expected result type with %s = %S instead of %d in dim = %u",
                    noun, message(&v->doc->arena, given == DYNAMIC_SIZE ? "dynamic" : "%d", given),
                    in_type, dimension);
}

static bool verify_reinterpret_cast(Verifier *v, Op *op) {
  const Type *source = op_operand_type(op, 0), *result = op_result_type(op, 0);
  if (!verify_same_space(v, "source", "result")) return false;
  if (!types_match(source->element, result->element))
    return bare_error(v, op,
                      "different element types specified for source type %T and result memref "
                      "type %T",
                      source, result);
  Window window = op_window(op);
  for (uint32_t i = 0; i < result->rank; i++)
    if (!verify_stated(v, "size", result->shape[i], window.sizes.sizes[i], i)) return false;
  const int64_t *strides = memref_strides(v->doc, result);
  if (!verify_stated(v, "offset", strides[result->rank], window.offsets.sizes[0], NOT_FOUND))
    return false;
  for (uint32_t i = 0; i < result->rank; i++)
    if (!verify_stated(v, "stride", strides[i], window.strides.sizes[i], i)) return false;
  return true;
}

// Subviews

static uint32_t occurrences(int64_t stride, const int64_t *strides, uint32_t count) {
  uint32_t found = 0;
  for (uint32_t i = 0; i < count; i++) found += strides[i] == stride;
  return found;
}

// Whether `written` is `full` without the strides of some dimensions of size 1. Where only some of
// those go, MLIR drops the first ones whose stride `written` has too few of.
static bool keeps_strides(Shape sizes, const int64_t *full, const int64_t *written, uint32_t rank) {
  bool drops_all = occurrences(1, sizes.sizes, sizes.rank) == sizes.rank - rank;
  uint32_t kept = 0;
  for (uint32_t i = 0; i < sizes.rank; i++) {
    if (sizes.sizes[i] == 1 && sizes.rank > rank &&
        (drops_all || occurrences(full[i], full + i, sizes.rank - i) >
                          occurrences(full[i], written + kept, rank - kept)))
      continue;
    if (kept == rank || written[kept++] != full[i]) return false;
  }
  return kept == rank && full[sizes.rank] == written[rank];
}

static bool refuse_subview(Verifier *v, Shape sizes, const int64_t *strides, const char *part) {
  return bare_error(v, v->op,
                    "expected result type to be %T or a rank-reduced version. (mismatch of result "
                    "%s), but got %T",
                    strided_memref(v->doc, op_operand_type(v->op, 0), sizes, strides), part,
                    op_result_type(v->op, 0));
}

static bool verify_subview(Verifier *v, Op *op) {
  const Type *base = op_operand_type(op, 0), *view = op_result_type(op, 0);
  Window window = op_window(op);
  if (!verify_same_space(v, "base memref", "subview")) return false;
  const int64_t *outer = memref_strides(v->doc, base);
  if (!outer) return bare_error(v, op, "base type %T is not strided", base);
  // Telling which dimensions are dropped is quadratic.
  enum { RANK_LIMIT = 1024 };
  uint32_t rank = base->rank;
  if (has_foreign_layout(op) || rank > RANK_LIMIT) return skip_unmodelled(v);

  int64_t few[FEW_SIZES], *strides = room_for_sizes(v->doc, few, rank + 1);
  strides[rank] = outer[rank];
  for (uint32_t i = 0; i < rank; i++) {
    strides[i] = multiply_sizes(outer[i], window.strides.sizes[i]);
    strides[rank] = add_sizes(strides[rank], multiply_sizes(outer[i], window.offsets.sizes[i]));
  }
  if (view->rank > rank)
    return bare_error(
        v, op, "expected result rank to be smaller or equal to the source rank, but got %T", view);
  if (!is_rank_reduction(window.sizes, shape_of_type(view)))
    return refuse_subview(v, window.sizes, strides, "sizes");
  if (!types_match(base->element, view->element))
    return bare_error(v, op, "expected result element type to be %T, but got %T", base->element,
                      view);
  const int64_t *written = memref_strides(v->doc, view);
  if (!written || !keeps_strides(window.sizes, strides, written, view->rank))
    return refuse_subview(v, window.sizes, strides, "layout");
  return verify_in_bounds(v, base, &window);
}

// Metadata

static bool infer_metadata(Inferred *inferred, const Op *op) {
  const Type *source = op_operand_type(op, 0);
  infer_type(inferred, type_with_shape(inferred->doc, source, (Shape){0}, NULL));
  for (uint32_t i = 0; i <= 2 * source->rank; i++) infer_type(inferred, type_index(inferred->doc));
  return true;
}

static void name_metadata(Namer *namer, const Op *op) {
  static const char *const fields[] = {"base_buffer", "offset", "sizes", "strides"};
  for (uint32_t i = 0; i < COUNT_OF(fields); i++) {
    const Value *first = op_value(op, fields[i]);
    if (first) name_value(namer, first, fields[i]);
  }
}

const Hook memref_view_hooks[] = {
    {"memref.cast", .result_name = "cast"},
    {"memref.memory_space_cast", .can_cast = can_cast_space, .result_name = "memspacecast"},
    {"memref.view", .verify = verify_view, .result_name = "view"},
    {"memref.reinterpret_cast", .verify = verify_reinterpret_cast,
     .result_name = "reinterpret_cast", .is_local = true},
    {"memref.subview", .verify = verify_subview, .result_name = "subview", .is_local = true},
    {"memref.extract_strided_metadata", .infer_types = infer_metadata,
     .name_results = name_metadata},
    {"memref.extract_aligned_pointer_as_index", .result_name = "intptr"},
    {0},
};

// Traits that relate the types of an op's operands and results.
#include "verify/shapes.h"
#include "verify/verifier.h"

bool dimensions_are_equal(const Type *a, const Type *b) {
  return a->rank == b->rank && (!a->rank || !memcmp(a->shape, b->shape, a->rank * sizeof(int64_t)));
}

bool are_distinct_positions(Arena *arena, const Attr *array, uint32_t rank) {
  bool few[16] = {0}, *is_seen = rank > sizeof few ? NEW_ARRAY(arena, bool, rank) : few;
  for (uint32_t i = 0; i < array->count; i++) {
    int64_t position = array->integers[i];
    if (position < 0 || position >= rank || is_seen[position]) return false;
    is_seen[position] = true;
  }
  return true;
}

bool shapes_are_compatible(const Type *a, const Type *b) {
  if (type_is_shaped(a) != type_is_shaped(b)) return false;
  if (a->unranked || b->unranked) return true;
  if (a->rank != b->rank) return false;
  for (uint32_t i = 0; i < a->rank; i++)
    if (!sizes_are_compatible(a->shape[i], b->shape[i])) return false;
  return true;
}

// An op's types are numbered operands first, then results.
static uint32_t type_count(const Op *op) { return op->operands.count + op->results.count; }

static const Type *type_at(const Op *op, uint32_t index) {
  uint32_t operands = op->operands.count;
  return index < operands ? op_operand_type(op, index) : op_result_type(op, index - operands);
}

// The usual case, in which every trait here holds.
static inline bool has_one_type(const Op *op) {
  if (!op->operands.count || !op->results.count) return false;
  const Type *type = op_result_type(op, 0);
  for (uint32_t i = 0; i < op->operands.count; i++)
    if (op_operand_type(op, i) != type) return false;
  for (uint32_t i = 1; i < op->results.count; i++)
    if (op_result_type(op, i) != type) return false;
  return true;
}

static bool needs_operand(Verifier *v, const Op *op) {
  return op->operands.count || op_error(v, "expected 1 or more operands, but found 0");
}

static bool needs_operand_and_result(Verifier *v, const Op *op) {
  return needs_operand(v, op) && (op->results.count || op_error(v, "expected 1 or more results"));
}

static bool elements_match(const Type *a, const Type *b) {
  return types_match(type_element_or_self(a), type_element_or_self(b));
}

// Whether the first `count` types have one element type.
static bool have_one_element_type(const Op *op, uint32_t count) {
  for (uint32_t i = 1; i < count; i++)
    if (!elements_match(type_at(op, 0), type_at(op, i))) return false;
  return true;
}

// Whether one shape fits the first `count` types, leaving out those that `counts` refuses.
static bool have_one_shape(Document *doc, const Op *op, uint32_t count,
                           bool (*counts)(const Type *)) {
  const Type *first = NULL;
  Type known = {.kind = TYPE_TENSOR, .unranked = true}; // All that the types so far tell.
  int64_t *sizes = NULL;
  for (uint32_t i = 0; i < count; i++) {
    const Type *type = type_at(op, i);
    if (counts && !counts(type)) continue;
    if (!first) first = type;
    if (type_is_shaped(type) != type_is_shaped(first) || !type->scalable != !first->scalable)
      return false;
    if (!type_is_shaped(type) || type->unranked) continue;
    if (!shapes_are_compatible(&known, type)) return false;
    if (known.unranked) known = *type;
    for (uint32_t d = 0; d < type->rank; d++) {
      if (type->shape[d] == known.shape[d] || type->shape[d] == DYNAMIC_SIZE) continue;
      if (!sizes)
        known.shape = sizes = arena_copy(&doc->arena, known.shape, type->rank * sizeof *sizes);
      sizes[d] = type->shape[d];
    }
  }
  return true;
}

static bool verify_same_type(Verifier *v, Op *op) {
  if (LIKELY(has_one_type(op))) return true;
  if (!needs_operand_and_result(v, op)) return false;
  const Type *result = op_result_type(op, 0);
  const Attr *encoding = result->kind == TYPE_TENSOR ? result->layout : NULL;
  for (uint32_t i = 0, count = type_count(op); i < count; i++) {
    const Type *type = type_at(op, (i + op->operands.count) % count); // Results come first.
    if (!elements_match(type, result) || !shapes_are_compatible(type, result))
      return op_error(v, "requires the same type for all operands and results");
    if (encoding && !attrs_match(encoding, type->layout))
      return op_error(v, "requires the same encoding for all operands and results");
  }
  return true;
}

static bool verify_same_type_operands(Verifier *v, Op *op) {
  for (uint32_t i = 1; i < op->operands.count; i++)
    if (!types_match(op_operand_type(op, 0), op_operand_type(op, i)))
      return op_error(v, "requires all operands to have the same type");
  return true;
}

static bool verify_same_operands_shape(Verifier *v, Op *op) {
  return needs_operand(v, op) && (have_one_shape(v->doc, op, op->operands.count, NULL) ||
                                  op_error(v, "requires the same shape for all operands"));
}

static bool verify_same_shape(Verifier *v, Op *op) {
  return needs_operand_and_result(v, op) &&
         (have_one_shape(v->doc, op, type_count(op), NULL) ||
          op_error(v, "requires the same shape for all operands and results"));
}

static bool verify_same_operands_element(Verifier *v, Op *op) {
  return needs_operand(v, op) && (have_one_element_type(op, op->operands.count) ||
                                  op_error(v, "requires the same element type for all operands"));
}

static bool verify_same_element(Verifier *v, Op *op) {
  return needs_operand_and_result(v, op) &&
         (have_one_element_type(op, type_count(op)) ||
          op_error(v, "requires the same element type for all operands and results"));
}

static bool is_mappable(const Type *type) {
  return type->kind == TYPE_VECTOR || type->kind == TYPE_TENSOR;
}

static bool verify_elementwise(Verifier *v, Op *op) {
  if (LIKELY(has_one_type(op))) return true;
  const Type *first = NULL;
  uint32_t operands = 0, results = 0;
  bool have_one_class = true;
  for (uint32_t i = 0; i < type_count(op); i++) {
    const Type *type = type_at(op, i);
    if (!is_mappable(type)) continue;
    *(i < op->operands.count ? &operands : &results) += 1;
    if (!first) first = type;
    if (type->kind != first->kind || type->unranked != first->unranked) have_one_class = false;
  }
  if (!first) return true;
  if (!operands)
    return op_error(v, "if a result is non-scalar, then at least one operand must be non-scalar");
  if (!results)
    return op_error(
        v, "if an operand is non-scalar, then there must be at least one non-scalar result");
  if (results != op->results.count)
    return op_error(v, "if an operand is non-scalar, then all results must be non-scalar");
  return (have_one_class && have_one_shape(v->doc, op, type_count(op), is_mappable)) ||
         op_error(v, "all non-scalar operands/results must have the same shape and base type");
}

static bool verify_same_rank(Verifier *v, Op *op) {
  if (!needs_operand(v, op)) return false;
  const Type *first = NULL;
  for (uint32_t i = 0; i < type_count(op); i++) {
    const Type *type = type_at(op, i);
    if (!type_is_shaped(type) || type->unranked) continue;
    bool is_operand = i < op->operands.count;
    if (!first && !is_operand) return true;
    if (!first) first = type;
    if (type->rank == first->rank) continue;
    return op_error(v, is_operand ? "operands don't have matching ranks"
                                  : "result type has different rank than operands");
  }
  return true;
}

static bool verify_float_results(Verifier *v, Op *op) {
  for (uint32_t i = 0; i < op->results.count; i++) {
    const Type *type = op_result_type(op, i);
    while (is_mappable(type)) type = type->element;
    if (type_is_text(type)) return skip_unmodelled(v);
    if (type->kind != TYPE_FLOAT && type_implements(type, str_of("FloatType")) == NO)
      return op_error(v, "requires a floating point type");
  }
  return true;
}

const Hook type_trait_hooks[] = {
    {"SameOperandsAndResultType", .verify = verify_same_type, .reads_only_types = true},
    {"SameTypeOperands", .verify = verify_same_type_operands, .reads_only_types = true},
    {"SameOperandsShape", .verify = verify_same_operands_shape, .reads_only_types = true},
    {"SameOperandsAndResultShape", .verify = verify_same_shape, .reads_only_types = true},
    {"SameOperandsElementType", .verify = verify_same_operands_element, .reads_only_types = true},
    {"SameOperandsAndResultElementType", .verify = verify_same_element, .reads_only_types = true},
    {"Elementwise", .verify = verify_elementwise, .reads_only_types = true, .guards_nothing = true},
    {"SameOperandsAndResultRank", .verify = verify_same_rank, .reads_only_types = true},
    {"ResultsAreFloatLike", .verify = verify_float_results, .reads_only_types = true},
    {0},
};

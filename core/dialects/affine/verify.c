// The verifiers of the affine ops that compute indices, of affine.for and of affine.if.
#include "dialects/affine/affine.h"
#include "verify/slices.h"

static bool verify_input_count(Verifier *v, const Op *op, const Attr *map) {
  return op->operands.count == affine_input_count(map) ||
         op_error(v, "operand count and %s dimension and symbol count must match",
                  map->kind == ATTR_AFFINE_MAP ? "affine map" : "condition integer set");
}

static bool verify_apply(Verifier *v, Op *op) {
  const Attr *map = op_attribute(op, "map");
  if (!verify_input_count(v, op, map)) return false;
  if (map->count != 1) return op_error(v, "mapping must produce one value");
  return verify_no_affine_dimensions(v, values_after(op->operands, map->dimension_count));
}

static bool verify_extremum(Verifier *v, Op *op) {
  const Attr *map = op_attribute(op, "map");
  return verify_input_count(v, op, map) &&
         (map->count || op_error(v, "affine map expect at least one result"));
}

static bool fits_basis(const Op *op, uint32_t index_count) {
  return index_count - op_attribute(op, "static_basis")->count <= 1;
}

static bool verify_dynamic_basis(Verifier *v, const Op *op) {
  return count_dynamic(shape_of_array(op_attribute(op, "static_basis"))) ==
             op_values(op, "dynamic_basis").count ||
         op_error(v, "mismatch between dynamic and static basis (kDynamic marker but no "
                     "corresponding dynamic basis entry) -- this can only happen due to an "
                     "incorrect fold/rewrite");
}

static bool verify_delinearize(Verifier *v, Op *op) {
  if (!fits_basis(op, op->results.count))
    return op_error(v, "should return an index for each basis element and up to one extra index");
  if (!verify_dynamic_basis(v, op)) return false;
  const Attr *basis = op_attribute(op, "static_basis");
  for (uint32_t i = 0; i < basis->count; i++)
    if (basis->integers[i] <= 0 && basis->integers[i] != DYNAMIC_SIZE)
      return op_error(v, "no basis element may be statically non-positive");
  return true;
}

static bool verify_linearize(Verifier *v, Op *op) {
  if (!fits_basis(op, op_values(op, "multi_index").count))
    return op_error(v, "should be passed a basis element for each index except possibly the first");
  return verify_dynamic_basis(v, op);
}

static bool verify_bound(Verifier *v, const Attr *map, ValueList operands) {
  return !affine_input_count(map) || verify_affine_inputs(v, operands, map->dimension_count);
}

static bool verify_for_body(Verifier *v, Op *op) {
  const Block *body = op_entry_block(op, 0);
  if (!block_is_certain(body)) return true;
  if (!body->arguments.count || body->arguments.items[0]->type->kind != TYPE_INDEX)
    return op_error(v, "expected body to have a single index argument for the induction variable");
  const Attr *lower = op_attribute(op, "lowerBoundMap"), *upper = op_attribute(op, "upperBoundMap");
  if (!verify_bound(v, lower, op_values(op, "lowerBoundOperands")) ||
      !verify_bound(v, upper, op_values(op, "upperBoundOperands")))
    return false;
  if (!lower->count || !upper->count)
    return op_error(v, "expected %s bound map to have at least one result",
                    lower->count ? "upper" : "lower");
  if (!op->results.count) return true;
  if (op->operands.count - affine_input_count(lower) - affine_input_count(upper) !=
      op->results.count)
    return op_error(v, "mismatch between the number of loop-carried values and results");
  return body->arguments.count - 1 == op->results.count ||
         op_error(v, "mismatch between the number of basic block args and results");
}

// With constant bounds, it is known whether the body is entered, and whether it is repeated.
static bool for_takes_edge(const Op *op, bool from_parent, bool to_parent) {
  const Attr *lower = op_attribute(op, "lowerBoundMap"), *upper = op_attribute(op, "upperBoundMap");
  int64_t step = op_attribute(op, "step")->integer;
  if (!map_is_single_constant(lower) || !map_is_single_constant(upper) || step <= 0) return true;
  int64_t span =
      wrapping_add(upper->exprs[0]->value, wrapping_multiply(lower->exprs[0]->value, -1));
  if (from_parent) return to_parent == (span <= 0);
  return to_parent || span <= 0 || span > step;
}

static bool verify_if(Verifier *v, Op *op) {
  const Attr *set = op_attribute(op, "condition");
  return verify_input_count(v, op, set) &&
         verify_affine_inputs(v, op->operands, set->dimension_count);
}

static bool if_takes_edge(const Op *op, bool from_parent, bool to_parent) {
  return !from_parent || !to_parent || !op->rare->regions[1]->first;
}

static bool verify_yield(Verifier *v, Op *op) {
  const Op *parent = op_parent(op);
  if (!parent || !parent_is_certain(op)) return true;
  if (!op_is(parent, "affine.for") && !op_is(parent, "affine.if") &&
      !op_is(parent, "affine.parallel"))
    return op_error(v, "only terminates affine.if/for/parallel regions");
  if (!op_is_sound(parent)) return true;
  if (parent->results.count != op->operands.count)
    return op_error(v, "parent of yield must have same number of results as the yield operands");
  return first_type_difference(parent->results, op->operands) == NOT_FOUND ||
         op_error(v, "types mismatch between yield op and its parent");
}

const Hook affine_verify_hooks[] = {
    {"affine.apply", .verify = verify_apply},
    {"affine.min|affine.max", .verify = verify_extremum},
    {"affine.delinearize_index", .verify = verify_delinearize},
    {"affine.linearize_index", .verify = verify_linearize},
    {"affine.for", .verify_regions = verify_for_body, .takes_edge = for_takes_edge},
    {"affine.if", .verify = verify_if, .takes_edge = if_takes_edge},
    {"affine.yield", .verify = verify_yield},
    {0},
};

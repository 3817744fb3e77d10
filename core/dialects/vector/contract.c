// The ops that combine elements: products, reductions and scans.
#include "dialects/iterators.h"
#include "dialects/vector/vector.h"
#include "ods/inferred.h"
#include "ods/values.h"
#include "print/op_printer.h"
#include "verify/indexing.h"

// vector.contract

static bool parse_contract(Parser *p) {
  uint32_t at = here(p);
  Operand operands[3];
  Slice masks = {0}, types;
  if (!parse_leading_dictionary(p)) return false;
  for (uint32_t i = 0; i < 3; i++)
    if ((i && !expect(p, ',')) || !parse_operand(p, &operands[i])) return false;
  if (accept(p, ',') && !parse_operands(p, 0, &masks)) return false;
  if (!parse_attribute_dictionary(p) || !expect(p, ':')) return false;
  uint32_t types_at = here(p);
  const Type *result = parse_types(p, &types) && expect_keyword(p, "into") ? parse_type(p) : NULL;
  if (!result) return false;
  // MLIR reads past the list.
  if (types.count < 2) return custom_error(p, types_at, "expected the types of both vectors");
  for (uint32_t i = 0; i < 3; i++)
    resolve_operand(p, operands[i], i < 2 ? p->types.items[types.first + i] : result);
  add_result(p, result);
  if (!convert_iterator_types(p, "vector.iterator_type", at, at)) return false;
  if (masks.count && masks.count != 2)
    return custom_error(p, op_name_at(p), "expected zero or exactly 2 vector mask operands");
  for (uint32_t i = 0; i < masks.count; i++)
    resolve_operand(p, p->operands.items[masks.first + i],
                    mask_like(p->doc, p->types.items[types.first + i]));
  return true;
}

static void print_contract(Printer *p, const Op *op) {
  static const char *const names[] = {"indexing_maps", "iterator_types", "kind", NULL};
  put_leading_dictionary(p, op, names);
  put_format(p, " %V", op->operands);
  put_discardable_attributes(p, op, "");
  put_format(p, " : %Y into %Y", (ValueList){op->operands.items, 2}, op->results);
}

static bool verify_contraction_map(Verifier *v, const Op *op, uint32_t index, const Attr *map,
                                   uint32_t loops) {
  const Type *type = op_operand_type(op, index);
  uint32_t rank = is_vector(type) ? type->rank : 0;
  if (map->symbol_count) return op_error(v, "expected indexing map %u to have no symbols", index);
  if (map->dimension_count != loops)
    return op_error(v, "expected indexing map %u to have %u number of inputs", index, loops);
  if (map->count != rank)
    return op_error(v, "expected indexing map %u to have %u number of outputs", index, rank);
  return map_is_projected_permutation(map, false) ||
         op_error(v, "expected indexing map %u to be a projected permutation of its inputs", index);
}

// Which dimension of the left and of the right operand a loop indexes, or NOT_FOUND.
typedef struct {
  uint32_t at[2];
} Loop;

// NULL unless both maps are projected permutations of `count` loops that fit their operands.
static const Loop *find_loops(Document *doc, const Op *op, const Attr *maps, uint32_t count) {
  Loop *loops = memset(NEW_ARRAY(&doc->arena, Loop, count), 0xff, count * sizeof(Loop));
  for (uint32_t side = 0; side < 2; side++) {
    const Attr *map = side < maps->count ? maps->items[side] : NULL;
    if (!attr_is(map, ATTR_AFFINE_MAP) || !map_is_projected_permutation(map, false) ||
        map->dimension_count != count || map->count != op_operand_type(op, side)->rank)
      return NULL;
    for (uint32_t i = 0; i < map->count; i++) loops[map->exprs[i]->value].at[side] = i;
  }
  return loops;
}

static bool is_shared(const Loop *loop) {
  return loop->at[0] != NOT_FOUND && loop->at[1] != NOT_FOUND;
}
static bool is_unused(const Loop *loop) {
  return loop->at[0] == NOT_FOUND && loop->at[1] == NOT_FOUND;
}

// Counts the loops of that kind that both operands have; NOT_FOUND if they differ in one's size.
static uint32_t count_pairs(const Op *op, const Loop *loops, const char *kind) {
  const Attr *iterators = op_attribute(op, "iterator_types");
  const Type *left = op_operand_type(op, 0), *right = op_operand_type(op, 1);
  uint32_t count = 0;
  for (uint32_t i = 0; i < iterators->count; i++) {
    if (!is_shared(&loops[i]) || !attr_is_case(iterators->items[i], kind)) continue;
    if (left->shape[loops[i].at[0]] != right->shape[loops[i].at[1]]) return NOT_FOUND;
    count++;
  }
  return count;
}

static bool verify_accumulator(Verifier *v, const Op *op, const Loop *loops, const Attr *map,
                               bool is_scalar) {
  const Type *accumulator = op_operand_type(op, 2), *result = op_result_type(op, 0);
  if (is_vector(accumulator) == is_scalar || is_vector(result) == is_scalar)
    return op_error(v, "invalid accumulator/result vector shape");
  if (is_scalar) return true;
  for (uint32_t i = 0; i < map->dimension_count; i++) {
    if (is_unused(&loops[i]))
      return op_error(v, "expected all dimensions to be either a LHS or a RHS dimension");
  }
  Dimensions dimensions = new_dimensions(v->doc, map->count);
  for (uint32_t i = 0; i < map->count; i++) {
    const Loop *loop = &loops[map->exprs[i]->value];
    uint32_t side = loop->at[0] == NOT_FOUND;
    add_dimension(&dimensions, op_operand_type(op, side)->shape[loop->at[side]],
                  i < result->rank && is_scalable(result, i));
  }
  const Type *wanted = vector_of(v->doc, &dimensions, result->element);
  return (types_match(result, wanted) && types_match(accumulator, wanted)) ||
         op_error(v, "invalid accumulator/result vector shape, expected: %T", wanted);
}

static bool verify_contract(Verifier *v, Op *op) {
  const Type *left = op_type(op, "lhs"), *right = op_type(op, "rhs");
  const Attr *maps = op_attribute(op, "indexing_maps");
  uint32_t count = op_attribute(op, "iterator_types")->count;
  if (!has_known_types(op)) return skip_unmodelled(v);
  if (left->element->kind == TYPE_INTEGER && left->element->signedness != SIGNLESS)
    return op_error(v, "only supports signless integer types");
  if (maps->count != 3) return op_error(v, "expected an indexing map for each vector operand");
  if (!assume_affine_maps(v, maps)) return false;
  for (uint32_t i = 0; i < 3; i++)
    if (!verify_contraction_map(v, op, i, maps->items[i], count)) return false;

  const Loop *loops = find_loops(v->doc, op, maps, count);
  uint32_t contracted = count_pairs(op, loops, "reduction");
  if (!contracted) return op_error(v, "expected at least one contracting dimension pair");
  if (contracted == NOT_FOUND) return op_error(v, "invalid contracting dimension map");
  if (count_pairs(op, loops, "parallel") == NOT_FOUND)
    return op_error(v, "invalid batch dimension map");
  if (!verify_accumulator(v, op, loops, maps->items[2],
                          left->rank == contracted && right->rank == contracted))
    return false;
  if (!can_combine(v->doc, op, type_element_or_self(op_result_type(op, 0))))
    return op_error(v, "unsupported contraction type");
  return verify_indexing_maps(v, op, maps, true);
}

const Type *contraction_mask(Document *doc, const Op *op) {
  uint32_t count = op_attribute(op, "iterator_types")->count;
  const Loop *loops = find_loops(doc, op, op_attribute(op, "indexing_maps"), count);
  Dimensions dimensions = new_dimensions(doc, count);
  for (uint32_t i = 0; loops && i < count; i++) {
    if (is_unused(&loops[i])) return NULL;
    uint32_t side = loops[i].at[1] != NOT_FOUND;
    copy_dimension(&dimensions, op_operand_type(op, side), loops[i].at[side]);
  }
  return loops ? vector_of(doc, &dimensions, type_integer(doc, 1)) : NULL;
}

// vector.outerproduct

static bool parse_outer_product(Parser *p) {
  Slice operands;
  const Type *left, *right;
  if (!parse_operands(p, 0, &operands) || !parse_attribute_dictionary(p) || !expect(p, ':'))
    return false;
  left = parse_type(p);
  right = left && expect(p, ',') ? parse_type(p) : NULL;
  if (!right) return false;
  if (operands.count < 2) return custom_error(p, op_name_at(p), "expected at least 2 operands");
  if (!is_vector(left))
    return custom_error(p, op_name_at(p), "expected vector type for operand #1");
  // MLIR reads a size that is not there.
  if (!left->rank || (is_vector(right) && !right->rank))
    return custom_error(p, op_name_at(p), "expected 1-d vector for operand #%u",
                        left->rank ? 2 : 1);

  Dimensions dimensions = new_dimensions(p->doc, 2);
  copy_dimension(&dimensions, left, 0);
  if (is_vector(right)) copy_dimension(&dimensions, right, 0);
  const Type *types[] = {left, right, vector_of(p->doc, &dimensions, left->element)};
  for (uint32_t i = 0; i < 3 && i < operands.count; i++)
    resolve_operand(p, p->operands.items[operands.first + i], types[i]);
  add_result(p, types[2]);
  return true;
}

static void print_outer_product(Printer *p, const Op *op) {
  put_format(p, " %V", op->operands);
  if (op->operands.count > 2) put_attribute_dictionary(p, op, "");
  put_format(p, " : %Y", (ValueList){op->operands.items, 2});
}

static const char *outer_product_problem(const Type *left, const Type *right, const Type *result) {
  if (left->rank != 1) return "expected 1-d vector for operand #1";
  if (is_vector(right) && right->rank != 1) return "expected 1-d vector for operand #2";
  if (result->rank != 1U + is_vector(right))
    return is_vector(right) ? "expected 2-d vector result" : "expected 1-d vector result";
  if (left->shape[0] != result->shape[0]) return "expected #1 operand dim to match result dim #1";
  if (!is_vector(right)) return NULL;
  if (right->shape[0] != result->shape[1]) return "expected #2 operand dim to match result dim #2";
  return left->scalable && !right->scalable
             ? "expected either both or only #2 operand dim to be scalable"
             : NULL;
}

static bool verify_outer_product(Verifier *v, Op *op) {
  const Type *result = op_result_type(op, 0), *accumulator = op_type(op, "acc");
  if (!has_known_types(op)) return skip_unmodelled(v);
  const char *problem = outer_product_problem(op_type(op, "lhs"), op_type(op, "rhs"), result);
  if (problem) return op_error(v, "%s", problem);
  if (accumulator && !types_match(accumulator, result))
    return op_error(v, "expected operand #3 of same type as result type");
  return can_combine(v->doc, op, result->element) || op_error(v, "unsupported outerproduct type");
}

// Reductions and scans

static bool verify_reduction(Verifier *v, Op *op) {
  uint32_t rank = op_type(op, "vector")->rank;
  const Type *result = op_result_type(op, 0);
  if (rank > 1) return op_error(v, "unsupported reduction rank: %u", rank);
  return can_combine(v->doc, op, result) ||
         op_error(v, "unsupported reduction type '%T' for kind '%S'", result,
                  attr_case(op_attribute(op, "kind")));
}

static bool verify_multi_reduction(Verifier *v, Op *op) {
  const Type *source = op_type(op, "source"), *result = op_result_type(op, 0);
  const Attr *reduced = op_attribute(op, "reduction_dims");
  if (!has_known_types(op)) return skip_unmodelled(v);
  bool *is_reduced = NEW_ARRAY(&v->doc->arena, bool, source->rank);
  for (uint32_t i = 0; i < reduced->count; i++)
    if ((uint64_t)reduced->integers[i] < source->rank) is_reduced[reduced->integers[i]] = true;
  Dimensions kept = new_dimensions(v->doc, source->rank);
  for (uint32_t i = 0; i < source->rank; i++)
    if (!is_reduced[i]) copy_dimension(&kept, source, i);
  return types_match(result,
                     kept.rank ? vector_of(v->doc, &kept, source->element) : source->element) ||
         op_error(v, "destination type %T is incompatible with source type %T", result, source);
}

static bool infer_like_accumulator(Inferred *inferred, const Op *op) {
  return infer_type(inferred, op_type(op, "acc"));
}

static bool verify_scan(Verifier *v, Op *op) {
  const Type *source = op_type(op, "source"), *initial = op_type(op, "initial_value");
  int64_t scanned = op_attribute(op, "reduction_dim")->integer;
  if (!has_known_types(op)) return skip_unmodelled(v);
  if (scanned >= source->rank)
    return op_error(v, "reduction dimension %d has to be less than %u", scanned, source->rank);
  if (initial->rank != source->rank - 1)
    return op_error(v, "initial value rank %u has to be equal to %u", initial->rank,
                    source->rank - 1);
  bool fits = scanned >= 0;
  for (uint32_t i = 0; fits && i < initial->rank; i++)
    fits = initial->shape[i] == source->shape[i + (i >= scanned)];
  if (!fits) return op_error(v, "incompatible input/initial value shapes");
  const Type *element = op_type(op, "dest")->element;
  return can_combine(v->doc, op, element) ||
         op_error(v, "unsupported reduction type %T for kind '%S'", element,
                  attr_case(op_attribute(op, "kind")));
}

const Hook vector_contract_hooks[] = {
    {"vector.contract", .parse = parse_contract, .print = print_contract,
     .verify = verify_contract},
    {"vector.outerproduct", .parse = parse_outer_product, .print = print_outer_product,
     .verify = verify_outer_product},
    {"vector.reduction", .verify = verify_reduction},
    {"vector.multi_reduction", .verify = verify_multi_reduction,
     .infer_types = infer_like_accumulator},
    {"vector.scan", .verify = verify_scan},
    {0},
};

// What each structured op checks beyond its interfaces.
#include "dialects/linalg/linalg.h"
#include "verify/shapes.h"

// The body's arguments. False if they cannot be relied on.
static bool read_arguments(const Op *op, ValueList *arguments) {
  const Block *body = op_entry_block(op, 0);
  if (block_is_certain(body)) *arguments = body->arguments;
  return block_is_certain(body);
}

// An operand that is to be a ranked tensor or a memref may be of a type that is only text.
static bool has_known_shapes(const Op *op) {
  for (uint32_t i = 0; i < op->operands.count; i++)
    if (!type_is_shaped(op_operand_type(op, i))) return false;
  return true;
}

static bool verify_map(Verifier *v, Op *op) {
  ValueList inputs = inputs_of(op), arguments;
  if (!read_arguments(op, &arguments) || !has_known_shapes(op)) return true;
  if (inputs.count + 1 != arguments.count) {
    return op_error(v,
                    "expects number of operands to match the arity of mapper, but got: %u and %u",
                    inputs.count + 1, arguments.count);
  }
  for (uint32_t i = 0; i < inputs.count; i++) {
    const Type *element = inputs.items[i]->type->element, *argument = arguments.items[i]->type;
    if (!types_match(element, argument))
      return op_error(v, "expected element type of input %T to match bbArg type %T", element,
                      argument);
  }
  const Type *output = op_type(op, "init");
  for (uint32_t i = 0; i < inputs.count; i++) {
    const Type *input = inputs.items[i]->type;
    if (dimensions_are_equal(input, output)) continue;
    return op_error(v, "expected shape of input (%S) to match shape of output (%S)",
                    numbers_text(v, input->shape, input->rank),
                    numbers_text(v, output->shape, output->rank));
  }
  return true;
}

static bool has_no_run(const Attr *array) {
  for (uint32_t i = 1; array->kind == ATTR_DENSE_ARRAY && i < array->count; i++)
    if (array->integers[i - 1] == array->integers[i]) return false;
  return true;
}

static bool is_sorted(const Attr *array) {
  for (uint32_t i = 1; array->kind == ATTR_DENSE_ARRAY && i < array->count; i++)
    if (array->integers[i - 1] > array->integers[i]) return false;
  return true;
}

static bool verify_alike(Verifier *v, const Op *op, uint32_t first, uint32_t count,
                         const char *noun) {
  for (uint32_t i = 1; i < count; i++) {
    if (dimensions_are_equal(op_operand_type(op, first + i), op_operand_type(op, first))) continue;
    return op_error(v,
                    "expects all %ss to have the same shapes. Shape at %s-index %u is not equal to "
                    "the shape at %s-index 0.",
                    noun, noun, i, noun);
  }
  return true;
}

static bool verify_reduced_shape(Verifier *v, const Attr *dimensions, const Type *input,
                                 const Type *init) {
  for (uint32_t i = 0; i < dimensions->count; i++) {
    if (dimensions->integers[i] < 0 || dimensions->integers[i] >= input->rank)
      return op_error(v, "dimensions for reduction should be in the range [0, %d].",
                      (int64_t)input->rank - 1);
  }
  int64_t *kept = NEW_ARRAY(&v->doc->arena, int64_t, input->rank);
  uint32_t count = 0;
  for (uint32_t i = 0, next = 0; i < input->rank; i++) {
    if (next < dimensions->count && dimensions->integers[next] == i)
      next++;
    else
      kept[count++] = input->shape[i];
  }
  if (count != init->rank)
    return op_error(v, "number of dimensions after reduction %u doesn't match the init rank %u",
                    count, init->rank);
  return !count || !memcmp(kept, init->shape, count * sizeof *kept) ||
         op_error(v, "init dimensions [%S] doesn't match input dimensions after reduction [%S]",
                  numbers_text(v, init->shape, count), numbers_text(v, kept, count));
}

// Nothing checks that the operands can be halved, so an odd one counts among the inputs.
static bool verify_reduce(Verifier *v, Op *op) {
  const Attr *dimensions = op_attribute(op, "dimensions");
  uint32_t count = op->operands.count, half = inits_of(op).count;
  if (!count) return would_crash(v, str_of("it has an input"), str_of(""));
  if (!has_known_shapes(op)) return true;
  if (!verify_alike(v, op, 0, count - half, "input") ||
      !verify_alike(v, op, half, half, "output") ||
      !verify_reduced_shape(v, dimensions, op_operand_type(op, 0), op_operand_type(op, half)))
    return false;
  ValueList arguments;
  if (!read_arguments(op, &arguments)) return true;
  if (arguments.count != count)
    return op_error(v, "mismatching number of operands and block arguments");
  for (uint32_t i = 0; i < 2 * half; i++) {
    const Type *element = op_operand_type(op, i)->element;
    const Type *argument = arguments.items[i < half ? i : i + count % 2]->type;
    if (types_match(element, argument)) continue;
    return op_error(v, "%s element type %T does not match corresponding block argument type %T",
                    i < half ? "input" : "output", element, argument);
  }
  return true;
}

static bool verify_transpose(Verifier *v, Op *op) {
  const Attr *permutation = op_attribute(op, "permutation");
  if (!are_distinct_positions(&v->doc->arena, permutation, permutation->count))
    return op_error(v, "permutation is not valid");
  const Type *input = op_type(op, "input"), *init = op_type(op, "init");
  if (!has_known_shapes(op)) return true;
  if (input->rank != init->rank)
    return op_error(v, "input rank %u does not match init rank %u", input->rank, init->rank);
  if (input->rank != permutation->count)
    return op_error(v, "size of permutation %u does not match the argument rank %u",
                    permutation->count, input->rank);
  for (uint32_t i = 0; i < input->rank; i++) {
    int64_t size = input->shape[permutation->integers[i]];
    if (size == init->shape[i]) continue;
    return op_error(v, "dim(result, %u) = %d doesn't match dim(input, permutation[%u]) = %d", i,
                    init->shape[i], i, size);
  }
  return true;
}

static bool verify_broadcast(Verifier *v, Op *op) {
  const Attr *added = op_attribute(op, "dimensions");
  const Type *input = op_type(op, "input"), *init = op_type(op, "init");
  if (!has_known_shapes(op)) return true;
  if (input->rank + added->count != init->rank) {
    return op_error(v,
                    "input rank plus added dimensions does not match init rank. input rank: %u, "
                    "dimensions size: %u, init rank: %u",
                    input->rank, added->count, init->rank);
  }
  bool *is_added = NEW_ARRAY(&v->doc->arena, bool, init->rank);
  for (uint32_t i = 0; i < added->count; i++) {
    int64_t dimension = added->integers[i];
    if (dimension < 0 || dimension >= init->rank)
      return op_error(v, "dimension %u is out of range. expected range: [0, %u], got: %d", i,
                      init->rank - 1, dimension);
    is_added[dimension] = true;
  }
  for (uint32_t i = 0, from = 0; i < init->rank; i++) {
    if (is_added[i]) continue;
    if (from == input->rank)
      return would_crash(v, str_of("no dimension is added twice"), str_of(""));
    if (input->shape[from] != init->shape[i]) {
      return op_error(v, "input dim %u should match init dim %u. input: %d, init: %d", from, i,
                      input->shape[from], init->shape[i]);
    }
    from++;
  }
  return true;
}

// Matrix products with maps of their own

static bool uses_only_results_of(const Attr *map, const Attr *usual) {
  for (uint32_t i = 0; i < map->count; i++) {
    if (map_result_position(usual, affine_dimension_position(map->exprs[i])) == NOT_FOUND)
      return false;
  }
  return true;
}

static bool result_uses(const Attr *map, uint32_t result, uint32_t loop) {
  return affine_uses_dimension(map->exprs[result], loop);
}

static bool verify_matmul(Verifier *v, Op *op) {
  const Attr *maps = indexing_maps(v->doc, op),
             *usual = default_maps(v->doc, structure_of(v->doc, op));
  for (uint32_t i = 0; maps != usual && i < 2; i++) {
    if (i == maps->count || !maps->items[i]->count)
      return would_crash(v, str_of("each input has an indexing map with a result"), str_of(""));
    const Attr *map = maps->items[i];
    if (!uses_only_results_of(map, usual->items[i]))
      return op_error(v, "Unexpected dim expression in map result.");
    if (map->count == 1 && !result_uses(map, 0, map->dimension_count - 1))
      return op_error(v, "Invalid broadcast requested, should be (d2).");
  }
  return true;
}

enum { LOOP_BATCH, LOOP_M, LOOP_N, LOOP_K };

// What is left of an input that is broadcast keeps its order, and the loop that is summed over.
static bool is_batch_broadcast(const Attr *map, bool is_left) {
  if (map->count < 2) return map->count && result_uses(map, 0, LOOP_K);
  if (!result_uses(map, 1, LOOP_K))
    return !is_left && result_uses(map, 0, LOOP_K) && result_uses(map, 1, LOOP_N);
  return result_uses(map, 0, LOOP_BATCH) || (is_left && result_uses(map, 0, LOOP_M));
}

static bool verify_batch_matmul(Verifier *v, Op *op) {
  const Attr *maps = indexing_maps(v->doc, op),
             *usual = default_maps(v->doc, structure_of(v->doc, op));
  if (maps == usual) return true;
  if (maps->count != 3) return op_error(v, "Indexing_map attribute must have 3 affine maps.");
  for (uint32_t i = 0; i < 2; i++) {
    const Attr *map = maps->items[i];
    if (!uses_only_results_of(map, usual->items[i]))
      return op_error(v,
                      "Unexpected result dim expression (outside the set of default result dims).");
    if (map->count > 3) return op_error(v, "no. of result dim expressions exceeds 3.");
    if (map->count < 3 && !is_batch_broadcast(map, i == 0))
      return op_error(v, "Invalid broadcast requested.");
    if (map->count == 3 && !result_uses(map, 0, LOOP_BATCH))
      return op_error(v, "Invalid batch dimension expression.");
  }
  const Attr *output = maps->items[2], *wanted = usual->items[2];
  if (output->count != wanted->count)
    return op_error(v, "expects %u dims, but got (%u).", wanted->count, output->count);
  for (uint32_t i = 0; i < output->count; i++) {
    if (!result_uses(output, i, affine_dimension_position(wanted->exprs[i])))
      return op_error(v, "Invalid output map result dimension.");
  }
  return true;
}

// linalg.contract

static const char *contract_map_problem(const Attr *map, const Type *type, uint32_t loops) {
  if (!map_is_projected_permutation(map, false))
    return "provided affine_map is not a projected permutation";
  if (map->count != type->rank && !type_is_text(type)) {
    return type_is_shaped(type)
               ? "ranks of shaped operand and results of corresponding affine_map differ"
               : "affine_map specifies shaped access while operand has non-shaped type";
  }
  return map->dimension_count == loops ? NULL : "iteration spaces of provided affine_maps differ";
}

static bool verify_contract(Verifier *v, Op *op) {
  enum { IN_LEFT = 1, IN_RIGHT = 2 };
  const Attr *maps = op_attribute(op, "indexing_maps");
  if (!maps->count || !op->operands.count)
    return would_crash(v, str_of("it has an operand and an indexing map"), str_of(""));
  uint32_t loops = maps->items[0]->dimension_count;
  uint8_t *users = NEW_ARRAY(&v->doc->arena, uint8_t, loops); // A bit for each operand.
  for (uint32_t i = 0; i < 3 && i < maps->count && i < op->operands.count; i++) {
    const Attr *map = maps->items[i];
    const char *problem = contract_map_problem(map, op_operand_type(op, i), loops);
    if (problem) return bare_error(v, op, "%s", problem);
    for (uint32_t k = 0; k < map->count; k++) users[map->exprs[k]->value] |= (uint8_t)(1U << i);
  }
  bool contracts = false;
  for (uint32_t i = 0; i < loops; i++) {
    contracts |= users[i] == (IN_LEFT | IN_RIGHT);
    if (users[i] > IN_RIGHT) continue;
    return bare_error(v, op, "iteration space dim at index %u %s", i,
                      users[i] ? "is neither a contracting dim nor of parallel iteration type"
                               : "not used to access any operand");
  }
  return contracts || bare_error(v, op, "'indexing_maps' do not specify a contracting dimension");
}

const Hook linalg_verify_hooks[] = {
    {"linalg.map", .verify = verify_map},
    {"is_sorted", .accepts_attribute = is_sorted},
    {"has_no_run", .accepts_attribute = has_no_run},
    {"linalg.reduce", .verify = verify_reduce},
    {"linalg.transpose", .verify = verify_transpose},
    {"linalg.broadcast", .verify = verify_broadcast},
    {"linalg.matmul", .verify = verify_matmul},
    {"linalg.batch_matmul|linalg.batch_reduce_matmul", .verify = verify_batch_matmul},
    {"linalg.contract", .verify = verify_contract},
    {0},
};

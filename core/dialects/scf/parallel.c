// scf's parallel loops, and the terminators that combine their results.
#include "dialects/index_list.h"
#include "print/op_printer.h"
#include "verify/constants.h"
#include "verify/control_flow.h"
#include "verify/slices.h"

enum { LOWER, UPPER, STEP, BOUND_COUNT };

// What stands before that list of bounds.
static bool expect_lead(Parser *p, uint32_t bound) {
  return bound == LOWER ? expect(p, '=') : expect_keyword(p, bound == UPPER ? "to" : "step");
}

static const char *const leads[] = {" = ", " to ", " step "};

// scf.forall

static const struct {
  const char *numbers, *operands, *noun;
} forall_bounds[] = {{"staticLowerBound", "dynamicLowerBound", "lower bound"},
                     {"staticUpperBound", "dynamicUpperBound", "upper bound"},
                     {"staticStep", "dynamicStep", "step"}};

static int64_t usual_value(uint32_t bound) { return bound == STEP; }

static const Attr *repeated(Parser *p, int64_t value, uint32_t count) {
  int64_t *values = NEW_ARRAY(p->arena, int64_t, count);
  for (uint32_t i = 0; i < count; i++) values[i] = value;
  return attr_integer_array(p->doc, 64, values, count);
}

// `in (4, %n)`, or `= (...) to (...) step (...)`. Sets how many operands each list has.
static bool parse_forall_bounds(Parser *p, uint32_t rank, int64_t *counts) {
  bool is_short = accept_keyword(p, "in");
  for (uint32_t i = 0; i < BOUND_COUNT; i++) {
    IndexList list = {0};
    if (is_short && i != UPPER) {
      list.integers = repeated(p, usual_value(i), rank);
    } else if ((!is_short && !expect_lead(p, i)) || !parse_index_list(p, '(', false, &list)) {
      return false;
    }
    resolve_operands_as(p, list.operands, type_index(p->doc));
    add_attribute(p, forall_bounds[i].numbers, list.integers);
    counts[i] = list.operands.count;
  }
  return true;
}

// The implied scf.forall.in_parallel has a region with an empty block.
static void ensure_in_parallel(Parser *p, Region *body) {
  ensure_terminator(p, body, "scf.forall.in_parallel");
  Op *last = body->last->last;
  if (!(last->flags & OP_IMPLICIT)) return;
  OpRare *rare = op_own_rare(p->doc, last);
  rare->regions = NEW(p->arena, Region *);
  rare->regions[rare->region_count++] = NEW(p->arena, Region);
  last->rare->regions[0]->op = last;
  block_append(p->doc, last->rare->regions[0]);
}

static bool parse_forall(Parser *p) {
  Slice variables, shared, outputs = {0}, results = {0};
  int64_t counts[BOUND_COUNT + 1];
  if (!parse_induction_variables(p, &variables) || !parse_forall_bounds(p, variables.count, counts))
    return false;
  uint32_t at = here(p);
  if (accept_keyword(p, "shared_outs") &&
      (!parse_assignments(p, &shared, &outputs) || !parse_optional_results(p, &results) ||
       !resolve_operands(p, outputs, parser_types(p, results), at)))
    return false;
  type_arguments(p, variables.first + variables.count, parser_types(p, results));
  counts[BOUND_COUNT] = outputs.count;
  add_operand_segments(p, counts, COUNT_OF(counts));
  Region *body = parse_region(p, (Slice){variables.first, variables.count + outputs.count}, false);
  if (body) ensure_in_parallel(p, body);
  return body && parse_attribute_dictionary(p);
}

// A constant operand counts as its number.
static bool is_usual(const Op *op, uint32_t bound) {
  const Attr *numbers = op_attribute(op, forall_bounds[bound].numbers);
  ValueList operands = op_values(op, forall_bounds[bound].operands);
  for (uint32_t i = 0, next = 0; i < numbers->count; i++) {
    int64_t value = numbers->integers[i];
    if (value == DYNAMIC_SIZE && !constant_integer(operands.items[next++], &value)) return false;
    if (value != usual_value(bound)) return false;
  }
  return true;
}

static void print_forall(Printer *p, const Op *op) {
  ValueList arguments = op_entry_block(op, 0)->arguments, outputs = op_values(op, "outputs");
  uint32_t rank = arguments.count - outputs.count;
  put_format(p, " (%V)", (ValueList){arguments.items, rank});
  bool is_short = is_usual(op, LOWER) && is_usual(op, STEP);
  for (uint32_t i = 0; i < BOUND_COUNT; i++) {
    if (is_short && i != UPPER) continue;
    put(p, is_short ? " in " : leads[i]);
    put_index_list(p, '(', false, op_values(op, forall_bounds[i].operands),
                   op_attribute(op, forall_bounds[i].numbers), NULL);
  }
  if (outputs.count) {
    put(p, " shared_outs(");
    put_assignments(p, values_after(arguments, rank), outputs);
    put_format(p, ") -> (%Y)", op->results);
  }
  put(p, " ");
  put_region(p, op->rare->regions[0], outputs.count ? REGION_TERMINATOR : 0);
  put_attribute_dictionary(p, op,
                           "operandSegmentSizes staticLowerBound staticUpperBound staticStep");
}

static bool verify_mapping(Verifier *v, const Attr *mapping, uint32_t rank) {
  if (!mapping || !mapping->count) return true;
  uint32_t loops = 0, masks = 0;
  for (uint32_t i = 0; i < mapping->count; i++) {
    Verdict maps = attr_implements(mapping->items[i], str_of("DeviceMappingAttrInterface"));
    if (maps == MAYBE) return skip_unmodelled(v);
    loops += maps == YES;
    masks += maps == NO;
  }
  if (loops != rank) return op_error(v, "mapping attribute size must match op rank");
  return masks <= 1 || op_error(v, "\"mapping\" supports at most one device masking attribute");
}

static bool verify_forall_arguments(Verifier *v, ValueList arguments, ValueList outputs,
                                    uint32_t rank) {
  if (arguments.count != rank + outputs.count)
    return op_error(v, "region expects %u arguments", rank);
  for (uint32_t i = 0; i < rank; i++)
    if (arguments.items[i]->type->kind != TYPE_INDEX)
      return op_error(v, "expects %u-th block argument to be an index", i);
  uint32_t at = first_type_difference(values_after(arguments, rank), outputs);
  return at == NOT_FOUND ||
         op_error(v, "type mismatch between %u-th output and corresponding block argument", at);
}

static bool verify_forall(Verifier *v, Op *op) {
  uint32_t rank = op_attribute(op, forall_bounds[LOWER].numbers)->count;
  ValueList outputs = op_values(op, "outputs");
  if (op->results.count != outputs.count)
    return op_error(v, "produces %u results, but has only %u outputs", op->results.count,
                    outputs.count);
  const Block *body = op_entry_block(op, 0);
  if ((block_is_certain(body) && !verify_forall_arguments(v, body->arguments, outputs, rank)) ||
      !verify_mapping(v, op_attribute(op, "mapping"), rank))
    return false;
  for (uint32_t i = 0; i < BOUND_COUNT; i++)
    if (!verify_index_list(v, forall_bounds[i].noun, rank,
                           shape_of_array(op_attribute(op, forall_bounds[i].numbers)),
                           op_values(op, forall_bounds[i].operands)))
      return false;
  return true;
}

// scf.forall.in_parallel

static bool parse_in_parallel(Parser *p) {
  Region *region = parse_region(p, (Slice){0}, false);
  if (region) ensure_terminator(p, region, NULL);
  return region && parse_attribute_dictionary(p);
}

static void print_in_parallel(Printer *p, const Op *op) {
  put(p, " ");
  put_region(p, op->rare->regions[0], 0);
  put_attribute_dictionary(p, op, "");
}

static bool is_shared_output(const Value *value, const Op *loop) {
  return !value->op && value->block == loop->rare->regions[0]->first &&
         value->index >= op_attribute(loop, forall_bounds[LOWER].numbers)->count;
}

static bool verify_in_parallel(Verifier *v, Op *op) {
  Op *loop = op_parent(op);
  const Block *body = op_entry_block(op, 0);
  if (!parent_is_certain(op) || !block_is_certain(body)) return true;
  if (!op_is(loop, "scf.forall") || !op_is_sound(loop)) return true;
  EACH_OP (inner, body) {
    bool is_unknown = !inner->info->def && (inner->flags & (OP_LOOSE | OP_DOWNSTREAM));
    if (is_unknown || inner->info->dialect->origin == DIALECT_USER) {
      skip_unmodelled(v);
      continue;
    }
    if (!op_has_trait_named(inner, "ParallelCombiningOpInterface"))
      return op_error(v, "expected only ParallelCombiningOpInterface ops");
    const Value *destination = op_is_sound(inner) ? op_value(inner, "dest") : NULL;
    if (destination && destination->block && !is_shared_output(destination, loop))
      return op_error_on(v, inner, "may only insert into an output block argument");
  }
  return true;
}

// scf.parallel

static const char *const parallel_bounds[] = {"lowerBound", "upperBound", "step"};

static bool parse_parallel(Parser *p) {
  Slice variables, inits = {0}, results;
  if (!parse_induction_variables(p, &variables)) return false;
  for (uint32_t i = 0; i < BOUND_COUNT; i++) {
    Slice bounds;
    if (!expect_lead(p, i) || !parse_counted_operands(p, variables.count, &bounds)) return false;
    resolve_operands_as(p, bounds, type_index(p->doc));
  }
  if ((accept_keyword(p, "init") && !parse_operands(p, '(', &inits)) ||
      !parse_optional_results(p, &results))
    return false;
  Region *body = parse_region(p, variables, false);
  if (!body) return false;
  ensure_terminator(p, body, "scf.reduce");
  add_operand_segments(
      p, (int64_t[]){variables.count, variables.count, variables.count, inits.count}, 4);
  return parse_attribute_dictionary(p) &&
         resolve_operands(p, inits, parser_types(p, results), op_name_at(p));
}

static void print_parallel(Printer *p, const Op *op) {
  put_format(p, " (%V)", op_entry_block(op, 0)->arguments);
  for (uint32_t i = 0; i < BOUND_COUNT; i++)
    put_format(p, "%s(%V)", leads[i], op_values(op, parallel_bounds[i]));
  ValueList inits = op_values(op, "initVals");
  if (inits.count) put_format(p, " init (%V)", inits);
  put_optional_arrow_types(p, types_of(p, op->results));
  put(p, " ");
  put_region(p, op->rare->regions[0], REGION_TERMINATOR);
  put_attribute_dictionary(p, op, "operandSegmentSizes");
}

static bool verify_reductions(Verifier *v, Op *op, const Op *reduce) {
  uint32_t inits = op_values(op, "initVals").count;
  if (op->results.count != reduce->rare->region_count || op->results.count != inits) {
    bool blames_inits = op->results.count == reduce->rare->region_count;
    return op_error(v, "expects number of results: %u to be the same as number of %s: %u",
                    op->results.count, blames_inits ? "initial values" : "reductions",
                    blames_inits ? inits : reduce->rare->region_count);
  }
  uint32_t at = first_type_difference(reduce->operands, op->results);
  return at == NOT_FOUND ||
         op_error_on(v, reduce,
                     "expects type of %u-th reduction operand: %T to be the same as the %u-th "
                     "result type: %T",
                     at, op_operand_type(reduce, at), at, op_result_type(op, at));
}

static bool verify_parallel(Verifier *v, Op *op) {
  ValueList steps = op_values(op, "step");
  if (!steps.count)
    return op_error(v, "needs at least one tuple element for lowerBound, upperBound and step");
  for (uint32_t i = 0; i < steps.count; i++) {
    int64_t step;
    if (constant_integer(steps.items[i], &step) && step <= 0)
      return op_error(v, "constant step operand must be positive");
  }
  const Block *body = op_entry_block(op, 0);
  if (!block_is_certain(body)) return true;
  if (body->arguments.count != steps.count)
    return op_error(
        v, "expects the same number of induction variables: %u as bound and step values: %u",
        body->arguments.count, steps.count);
  for (uint32_t i = 0; i < steps.count; i++)
    if (body->arguments.items[i]->type->kind != TYPE_INDEX)
      return op_error(v, "expects arguments for the induction variable to be of index type");
  const Op *last = last_op_of(body);
  if (!last) return true;
  if (op_is(last, "scf.reduce")) return verify_reductions(v, op, last);
  op_error(v, "expects body to terminate with 'scf.reduce'");
  return add_note(v, last, "terminator here");
}

static bool verify_reduce_regions(Verifier *v, Op *op) {
  if (op->rare->region_count != op->operands.count)
    return op_error(v,
                    "expects number of reduction regions: %u to be the same as number of reduction "
                    "operands: %u",
                    op->rare->region_count, op->operands.count);
  for (uint32_t i = 0; i < op->rare->region_count; i++) {
    const Block *block = op_entry_block(op, i);
    if (!block_is_certain(block)) continue;
    const Type *type = op_operand_type(op, i);
    ValueList arguments = block->arguments;
    if (arguments.count != 2 || !types_match(arguments.items[0]->type, type) ||
        !types_match(arguments.items[1]->type, type))
      return op_error(v, "expected two block arguments with type %T in the %u-th reduction region",
                      type, i);
    const Op *last = last_op_of(block);
    if (last && !op_is(last, "scf.reduce.return"))
      return op_error(v, "reduction bodies must be terminated with an 'scf.reduce.return' op");
  }
  return true;
}

static bool verify_reduce_return(Verifier *v, Op *op) {
  // Without arguments MLIR reads past their end. The parent's verifier has a clean error for that.
  if (!op_parent(op) || !parent_is_certain(op) || !op->block->arguments.count) return true;
  const Type *type = op->block->arguments.items[0]->type;
  return types_match(type, op_operand_type(op, 0)) ||
         op_error(v, "must have type %T (the type of the reduction inputs)", type);
}

const Hook scf_parallel_hooks[] = {
    {"scf.forall", .parse = parse_forall, .print = print_forall, .verify = verify_forall},
    {"scf.forall.in_parallel", .parse = parse_in_parallel, .print = print_in_parallel,
     .verify = verify_in_parallel},
    {"scf.parallel", .parse = parse_parallel, .print = print_parallel, .verify = verify_parallel},
    {"scf.reduce", .verify_regions = verify_reduce_regions},
    {"scf.reduce.return", .verify = verify_reduce_return},
    {0},
};

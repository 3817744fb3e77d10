// The verifiers of scf's sequential ops.
#include <stdlib.h>

#include "ods/inferred.h"
#include "verify/control_flow.h"

enum { FOR_BOUNDS = 3 };

static bool verify_for(Verifier *v, Op *op) {
  return op_values(op, "initArgs").count == op->results.count ||
         op_error(v, "mismatch in number of loop-carried values and defined values");
}

static bool verify_for_body(Verifier *v, Op *op) {
  const Block *body = op_entry_block(op, 0);
  if (!block_is_certain(body)) return true;
  if (!body->arguments.count)
    return would_crash(v, str_of("the body has an induction variable"),
                       str_of("the step 'LoopLikeOpInterface'"));
  if (!types_match(body->arguments.items[0]->type, op_operand_type(op, 0)))
    return op_error(v, "expected induction variable to be same type as bounds and step");
  ValueList carried = values_after(body->arguments, 1);
  if (carried.count != op->results.count)
    return op_error(v, "mismatch in number of basic block args and defined values");
  uint32_t operand = first_type_difference(values_after(op->operands, FOR_BOUNDS), op->results);
  uint32_t argument = first_type_difference(carried, op->results);
  if (operand == NOT_FOUND && argument == NOT_FOUND) return true;
  return op_error(v, "types mismatch between %uth iter %s and defined value",
                  operand <= argument ? operand : argument,
                  operand <= argument ? "operand" : "region arg");
}

static bool verify_if(Verifier *v, Op *op) {
  if (!op->results.count) return true;
  return op_region(op, 1)->first || op_error(v, "must have an else block if defining values");
}

// The last op of a region, which the verifier takes to exist; NULL if it cannot be relied on.
static const Op *region_end(const Op *op, uint32_t region) {
  const Block *block = op_entry_block(op, region);
  return block && !block->is_damaged ? block->last : NULL;
}

static bool infer_if(Inferred *inferred, const Op *op) {
  const Block *block = op_entry_block(op, 0);
  const Op *yield = last_op_of(block);
  if (yield && !op_is(yield, "scf.yield")) return false;
  ValueList values = yield ? yield->operands : op->results;
  for (uint32_t i = 0; i < values.count; i++) infer_type(inferred, values.items[i]->type);
  return true;
}

static bool verify_while_end(Verifier *v, Op *op, uint32_t region, const char *field,
                             const char *terminator) {
  const Op *last = region_end(op, region);
  if (!last || op_is(last, terminator)) return true;
  op_error(v, "expects the '%s' region to terminate with '%s'", field, terminator);
  return add_note(v, last, "terminator here");
}

static bool verify_while(Verifier *v, Op *op) {
  return verify_while_end(v, op, 0, "before", "scf.condition") &&
         verify_while_end(v, op, 1, "after", "scf.yield");
}

static bool verify_execute_region(Verifier *v, Op *op) {
  const Block *entry = op_entry_block(op, 0);
  if (!entry) return op_error(v, "region needs to have at least one block");
  return !entry->arguments.count || op_error(v, "region cannot have any arguments");
}

typedef struct {
  int64_t value;
  uint32_t position;
} Case;

static int compare_cases(const void *left, const void *right) {
  const Case *a = left, *b = right;
  if (a->value != b->value) return a->value < b->value ? -1 : 1;
  return a->position < b->position ? -1 : 1;
}

// The position of the first value that an earlier one equals, or NOT_FOUND.
static uint32_t first_repeat(Arena *arena, const int64_t *values, uint32_t count) {
  Case *cases = NEW_ARRAY(arena, Case, count);
  for (uint32_t i = 0; i < count; i++) cases[i] = (Case){values[i], i};
  qsort(cases, count, sizeof *cases, compare_cases);
  uint32_t first = NOT_FOUND;
  for (uint32_t i = 1; i < count; i++)
    if (cases[i].value == cases[i - 1].value && cases[i].position < first)
      first = cases[i].position;
  return first;
}

static Str case_name(Verifier *v, uint32_t region) {
  return message(&v->doc->arena, region ? "case region #%u" : "default region", region - 1);
}

static bool verify_case(Verifier *v, Op *op, uint32_t region) {
  const Op *yield = region_end(op, region);
  if (!yield) return true;
  if (!op_is(yield, "scf.yield"))
    return op_error(v, "expected region to end with scf.yield, but got %O", yield);
  if (!op_is_sound(yield)) return true;
  if (yield->operands.count != op->results.count) {
    op_error(v, "expected each region to return %u values, but %S returns %u", op->results.count,
             case_name(v, region), yield->operands.count);
    return add_note(v, yield, "see yield operation here");
  }
  uint32_t at = first_type_difference(op->results, yield->operands);
  if (at == NOT_FOUND) return true;
  op_error(v, "expected result #%u of each region to be %T", at, op_result_type(op, at));
  return add_note(v, yield, "%S returns %T here", case_name(v, region), op_operand_type(yield, at));
}

static bool verify_index_switch(Verifier *v, Op *op) {
  const Attr *cases = op_attribute(op, "cases");
  op_region(op, 0);
  if (cases->count != op->region_count - 1)
    return op_error(v, "has %u case regions but %u case values", op->region_count - 1,
                    cases->count);
  uint32_t repeat = first_repeat(&v->doc->arena, cases->integers, cases->count);
  if (repeat != NOT_FOUND)
    return op_error(v, "has duplicate case value: %d", cases->integers[repeat]);
  for (uint32_t region = 0; region < op->region_count; region++)
    if (!verify_case(v, op, region)) return false;
  return true;
}

const Hook scf_verify_hooks[] = {
    {"scf.for", .verify = verify_for, .verify_regions = verify_for_body},
    {"scf.if", .verify = verify_if, .infer_types = infer_if},
    {"scf.while", .verify = verify_while},
    {"scf.execute_region", .verify = verify_execute_region},
    {"scf.index_switch", .verify = verify_index_switch},
    {0},
};

// The verifiers of scf's sequential ops.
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
  return block_is_certain(block) ? block->last : NULL;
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

const Hook scf_verify_hooks[] = {
    {"scf.for", .verify = verify_for, .verify_regions = verify_for_body},
    {"scf.if", .verify = verify_if, .infer_types = infer_if},
    {"scf.while", .verify = verify_while},
    {"scf.execute_region", .verify = verify_execute_region},
    {0},
};

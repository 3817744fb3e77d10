// The syntax and the verifiers of scf's ops with regions.
#include <stdlib.h>

#include "parse/directive.h"
#include "verify/control_flow.h"

// Syntax

static bool parse_optional_results(Parser *p, Slice *types) {
  *types = (Slice){0};
  if (accept(p, TOKEN_ARROW) && !parse_result_types(p, types)) return false;
  add_results(p, parser_types(p, *types));
  return true;
}

static bool parse_yielding_region(Parser *p, Slice arguments) {
  Region *region = parse_region(p, arguments, false);
  if (region) ensure_terminator(p, region, "scf.yield");
  return region != NULL;
}

static bool parse_for(Parser *p) {
  Argument induction = {0};
  Operand bounds[3];
  accept_unit_keyword(p, "unsigned", "unsignedCmp");
  if (!parse_operand(p, &induction.operand) || !expect(p, '=') || !parse_operand(p, &bounds[0]) ||
      !expect_keyword(p, "to") || !parse_operand(p, &bounds[1]) || !expect_keyword(p, "step") ||
      !parse_operand(p, &bounds[2]))
    return false;

  uint32_t first = p->arguments.count;
  VEC_PUSH(p->arena, p->arguments, induction);
  Slice inits = {p->operands.count, 0}, results = {0};
  if (accept_keyword(p, "iter_args")) {
    Slice carried;
    if (!parse_assignments(p, &carried, &inits) || !expect(p, TOKEN_ARROW) ||
        !parse_result_types(p, &results))
      return false;
  }
  if (inits.count != results.count)
    return custom_error(p, op_name_at(p),
                        "mismatch in number of loop-carried values and defined values");
  add_results(p, parser_types(p, results));

  const Type *type = accept(p, ':') ? parse_type(p) : type_index(p->doc);
  if (!type) return false;
  p->arguments.items[first].type = type;
  type_arguments(p, first + 1, parser_types(p, results));
  if (!parse_yielding_region(p, (Slice){first, inits.count + 1})) return false;
  for (uint32_t i = 0; i < COUNT_OF(bounds); i++)
    if (!resolve_operand(p, bounds[i], type)) return false;
  return resolve_operands(p, inits, parser_types(p, results), op_name_at(p)) &&
         parse_attribute_dictionary(p);
}

static bool parse_if(Parser *p) {
  Operand condition;
  Slice results;
  if (!parse_operand(p, &condition) || !resolve_operand(p, condition, type_integer(p->doc, 1)) ||
      !parse_optional_results(p, &results) || !parse_yielding_region(p, (Slice){0}))
    return false;
  if (!accept_keyword(p, "else"))
    add_empty_region(p);
  else if (!parse_yielding_region(p, (Slice){0}))
    return false;
  return parse_attribute_dictionary(p);
}

static bool parse_while(Parser *p) {
  uint32_t first = p->arguments.count;
  Slice carried, inits;
  if (!parse_optional_assignments(p, &carried, &inits)) return false;
  uint32_t at = here(p);
  const Type *type = expect(p, ':') ? parse_type(p) : NULL;
  if (!type) return false;
  if (type->kind != TYPE_FUNCTION)
    return custom_error(
        p, at, "invalid kind of type specified: expected builtin.function, but found %T", type);
  add_results(p, type->results);
  if (type->members.count != inits.count)
    return custom_error(p, at, "expected as many input types as operands (expected %u got %u)",
                        inits.count, type->members.count);
  type_arguments(p, first, type->members);
  return resolve_operands(p, inits, type->members, at) &&
         parse_region(p, (Slice){first, inits.count}, false) && expect_keyword(p, "do") &&
         parse_region(p, (Slice){0}, false) && parse_attributes_clause(p);
}

static bool parse_execute_region(Parser *p) {
  Slice results;
  if (!parse_optional_results(p, &results)) return false;
  accept_unit_keyword(p, "no_inline", "no_inline");
  return parse_region(p, (Slice){0}, false) && parse_attribute_dictionary(p);
}

// `case 1 {...} case 2 {...}`
static bool parse_switch_cases(Parser *p, Directive *directive) {
  uint32_t first = p->integers.count;
  while (accept_keyword(p, "case")) {
    int64_t value;
    if (!parse_integer(p, &value) || !parse_region(p, (Slice){0}, false)) return false;
    VEC_PUSH(p->arena, p->integers, value);
  }
  Attr cases = {.kind = ATTR_DENSE_ARRAY, .type = type_integer(p->doc, 64)};
  cases.count = p->integers.count - first;
  if (cases.count) cases.integers = p->integers.items + first;
  give_attribute(p, directive, 0, attr_intern(p->doc, &cases), 0);
  return true;
}

// Verifiers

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

const Hook scf_hooks[] = {
    {"scf.for", .parse = parse_for, .verify = verify_for, .verify_regions = verify_for_body},
    {"scf.if", .parse = parse_if, .verify = verify_if},
    {"scf.while", .parse = parse_while, .verify = verify_while},
    {"scf.execute_region", .parse = parse_execute_region, .verify = verify_execute_region},
    {"scf.SwitchCases", .parse_directive = parse_switch_cases},
    {"scf.index_switch", .verify = verify_index_switch},
    {0},
};

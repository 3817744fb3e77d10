// scf.index_switch and emitc.switch: a default region, and a region for each number in `cases`.
#include <stdlib.h>

#include "parse/directive.h"
#include "print/directive.h"
#include "verify/control_flow.h"

// `case 1 {...} case 2 {...}`
static bool parse_switch_cases(Parser *p, Directive *directive) {
  uint32_t first = p->integers.count;
  while (accept_keyword(p, "case")) {
    int64_t value;
    if (!parse_integer(p, &value) || !parse_region(p, (Slice){0}, false)) return false;
    VEC_PUSH(p->arena, p->integers, value);
  }
  uint32_t count = p->integers.count - first;
  give_attribute(p, directive, 0,
                 attr_integer_array(p->doc, 64, count ? p->integers.items + first : NULL, count),
                 0);
  return true;
}

static void print_switch_cases(Printer *p, const PrintedDirective *directive) {
  const Attr *cases = held_attribute(p, directive, 0);
  RegionList regions = held_regions(directive, 1);
  for (uint32_t i = 0; i < regions.count; i++) {
    put_newline(p);
    put_format(p, "case %d ", cases->integers[i]);
    put_region(p, regions.items[i], REGION_TERMINATOR);
  }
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
  const Block *block = op_entry_block(op, region);
  const Op *yield = block_is_certain(block) ? block->last : NULL;
  const char *wanted = op_is(op, "emitc.switch") ? "emitc.yield" : "scf.yield";
  if (!yield) return true;
  if (!op_is(yield, wanted))
    return op_error(v, "expected region to end with %s, but got %O", wanted, yield);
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

static bool verify_switch(Verifier *v, Op *op) {
  const Attr *cases = op_attribute(op, "cases");
  op_region(op, 0);
  if (cases->count != op->rare->region_count - 1)
    return op_error(v, "has %u case regions but %u case values", op->rare->region_count - 1,
                    cases->count);
  uint32_t repeat = first_repeat(&v->doc->arena, cases->integers, cases->count);
  if (repeat != NOT_FOUND)
    return op_error(v, "has duplicate case value: %d", cases->integers[repeat]);
  for (uint32_t region = 0; region < op->rare->region_count; region++)
    if (!verify_case(v, op, region)) return false;
  return true;
}

const Hook switch_hooks[] = {
    {"scf.SwitchCases|emitc.SwitchCases", .parse_directive = parse_switch_cases,
     .print_directive = print_switch_cases},
    {"scf.index_switch|emitc.switch", .verify = verify_switch},
    {0},
};

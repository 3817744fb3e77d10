// llvm.switch and llvm.indirectbr.
#include "dialects/llvm/llvm.h"
#include "ir/dense.h"

// `^block` or `^block(%a, %b : t, u)`, for the directive's arguments from `argument` on. Leaves the
// number of operands on `p->integers`.
static bool parse_destination(Parser *p, Directive *directive, uint32_t argument,
                              bool takes_numbers) {
  Slice operands = {0};
  Slice types = {0};
  if (!parse_successor(p)) return false;
  if (accept(p, '(') &&
      !((takes_numbers ? parse_operands : parse_unnumbered_operands)(p, 0, &operands) &&
        expect(p, ':') && parse_types(p, &types) && expect(p, ')'))) {
    return false;
  }
  give_operands(p, directive, argument, operands);
  give_types(p, directive, argument + 1, types);
  VEC_PUSH(p->arena, p->integers, operands.count);
  return true;
}

// The successors are the argument `argument`, and their operands the next. Each has a line.
static void put_destinations(Printer *p, const PrintedDirective *directive, uint32_t argument,
                             const DenseNumbers *values) {
  SuccessorList successors = held_successors(directive, argument);
  ValueList operands = {0};
  for (uint32_t i = 0; i < successors.count && !printer_is_full(p); i++) {
    if (i) put(p, ",");
    put_newline(p);
    if (values)
      put_format(p, "  %d: ",
                 values->scalar->width == 1 ? -dense_integer(values, i) : dense_integer(values, i));
    operands = held_group(directive, argument + 1, i, operands);
    put_successor_with(p, successors.items[i], operands);
  }
  if (successors.count) put_newline(p);
}

// llvm.switch

enum { CASE_TYPE, CASE_VALUES, CASE_SUCCESSORS, CASE_OPERANDS };

// `[1: ^a, 2: ^b(...)]`
static bool parse_cases(Parser *p, Directive *directive) {
  VEC(int64_t) values = {0};
  uint32_t first = p->integers.count;
  if (!expect(p, '[')) return false;
  for (bool more = !at_token(p, ']'); more; more = accept(p, ',')) {
    int64_t value;
    if (!parse_sized_integer(p, 64, false, &value) || !expect(p, ':') ||
        !parse_destination(p, directive, CASE_OPERANDS, false)) {
      return false;
    }
    VEC_PUSH(p->arena, values, value);
  }
  give_group_sizes(p, directive, CASE_OPERANDS, (Slice){first, values.count});
  const Type *type = given_type(p, directive, CASE_TYPE);
  if (values.count && type->kind == TYPE_INTEGER) {
    give_attribute(p, directive, CASE_VALUES,
                   attr_dense_integers(p->doc, TYPE_VECTOR, type, values.items, values.count), 0);
  }
  return expect(p, ']');
}

static void print_cases(Printer *p, const PrintedDirective *directive) {
  Arena *arena = &printer_document(p)->arena;
  const Attr *written = held_attribute(p, directive, CASE_VALUES);
  DenseNumbers values = dense_numbers(arena, written);
  put(p, "[");
  if (values.scalar && values.count) {
    put_destinations(p, directive, CASE_SUCCESSORS, &values);
  } else {
    put_newline(p);
  }
  put(p, "]");
  release_numbers(arena, &values);
}

static bool verify_switch(Verifier *v, Op *op) {
  const Attr *values = op_attribute(op, "case_values");
  op_successor(op, 0);
  if ((values ? element_count(values->type) : 0) != op->rare->successor_count - 1)
    return op_error(v, "expects number of case values to match number of case destinations");
  return !values || types_match(op_type(op, "value"), values->type->element) ||
         bare_error(v, op, "expects case value type to match condition value type");
}

// llvm.indirectbr

enum { TARGET_SUCCESSORS = 1, TARGET_OPERANDS };

// `[^a, ^b(...)]`
static bool parse_targets(Parser *p, Directive *directive) {
  uint32_t first = p->integers.count;
  if (!expect_in(p, '[', "successor blocks")) return false;
  for (bool more = !at_token(p, ']'); more; more = accept(p, ','))
    if (!parse_destination(p, directive, TARGET_OPERANDS, true)) return false;
  give_group_sizes(p, directive, TARGET_OPERANDS, (Slice){first, p->integers.count - first});
  return expect_in(p, ']', "successor blocks");
}

static void print_targets(Printer *p, const PrintedDirective *directive) {
  put(p, "[");
  put_destinations(p, directive, TARGET_SUCCESSORS, NULL);
  put(p, "]");
}

const Hook llvm_branch_hooks[] = {
    {"llvm.switch", .verify = verify_switch},
    {"llvm.SwitchOpCases", .parse_directive = parse_cases, .print_directive = print_cases},
    {"llvm.IndirectBrOpSucessors", .parse_directive = parse_targets,
     .print_directive = print_targets},
    {0},
};

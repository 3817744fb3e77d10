// The cases of cf.switch.
#include "ir/dense.h"
#include "parse/directive.h"
#include "print/directive.h"

// The arguments of custom<SwitchOpCases>. The types of operands come right after them.
enum {
  FLAG_TYPE,
  DEFAULT_DESTINATION,
  DEFAULT_OPERANDS,
  CASE_VALUES = DEFAULT_OPERANDS + 2,
  CASE_DESTINATIONS,
  CASE_OPERANDS,
};

// `^block` or `^block(%a, %b : t, u)`
static bool parse_destination(Parser *p, Directive *directive, uint32_t argument) {
  Slice operands, types;
  if (!parse_successor(p)) return false;
  if (!accept(p, '(')) return true;
  if (!parse_operands(p, 0, &operands)) return false;
  for (uint32_t i = 0; argument == DEFAULT_OPERANDS && i < operands.count; i++) {
    Operand operand = p->operands.items[operands.first + i];
    uint32_t after = operand.at + operand.name->str.length;
    if (p->text[after] == '#')
      return syntax_error(p, after, "result number not allowed in argument list");
  }
  if (!expect(p, ':') || !parse_types(p, &types)) return false;
  give_operands(p, directive, argument, operands);
  give_types(p, directive, argument + 1, types);
  return expect(p, ')');
}

// `default: ^a, 1: ^b, 2: ^c(...)`
static bool parse_cases(Parser *p, Directive *directive) {
  if (!expect_keyword(p, "default") || !expect(p, ':') ||
      !parse_destination(p, directive, DEFAULT_OPERANDS))
    return false;
  VEC(int64_t) values = {0};
  Slice sizes = {p->integers.count, 0};
  for (; accept(p, ','); sizes.count++) {
    int64_t value;
    uint32_t before = given_operand_count(directive, CASE_OPERANDS);
    if (!parse_integer(p, &value) || !expect(p, ':') ||
        !parse_destination(p, directive, CASE_OPERANDS))
      return false;
    VEC_PUSH(p->arena, values, value);
    VEC_PUSH(p->arena, p->integers, given_operand_count(directive, CASE_OPERANDS) - before);
  }
  give_group_sizes(p, directive, CASE_OPERANDS, sizes);
  const Type *flag = given_type(p, directive, FLAG_TYPE);
  if (values.count)
    give_attribute(p, directive, CASE_VALUES,
                   attr_dense_integers(p->doc, TYPE_VECTOR, flag, values.items, values.count), 0);
  return true;
}

// Its bits as an unsigned number, or the largest one of 64 bits if it needs more.
static uint64_t case_value(const DenseNumbers *values, uint32_t index) {
  const uint8_t *bytes = dense_bytes(values, index);
  for (uint32_t i = sizeof(uint64_t); i < values->size; i++)
    if (bytes[i]) return UINT64_MAX;
  uint32_t width = values->scalar->width;
  uint64_t bits = (uint64_t)dense_integer(values, index);
  return width < 64 ? bits & (((uint64_t)1 << width) - 1) : bits;
}

static void print_cases(Printer *p, const PrintedDirective *directive) {
  put(p, "  default: ");
  put_successor_with(p, held_successors(directive, DEFAULT_DESTINATION).items[0],
                     held_values(directive, DEFAULT_OPERANDS));
  const Attr *attr = held_attribute(p, directive, CASE_VALUES);
  if (!attr) return;
  DenseNumbers values = dense_numbers(&printer_document(p)->arena, attr);
  SuccessorList destinations = held_successors(directive, CASE_DESTINATIONS);
  if (!values.scalar || values.count != destinations.count) {
    refuse_printing(p, directive->op, "its case values are not a dense list");
    return;
  }
  ValueList operands = {0};
  for (uint32_t i = 0; i < destinations.count; i++) {
    put(p, ",");
    put_newline(p);
    put(p, "  ");
    text_add_unsigned(p->out, case_value(&values, i));
    put(p, ": ");
    operands = held_group(directive, CASE_OPERANDS, i, operands);
    put_successor_with(p, destinations.items[i], operands);
  }
  put_newline(p);
}

const Hook cf_syntax[] = {
    {"cf.SwitchOpCases", .parse_directive = parse_cases, .print_directive = print_cases},
    {0},
};

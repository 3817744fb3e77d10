// arith.select, and the names of results.
#include "parse/op_syntax.h"
#include "print/op_printer.h"
#include "verify/constants.h"

// `%condition, %a, %b : type`, with the condition's type first unless that is i1.
static bool parse_select(Parser *p) {
  uint32_t at = here(p);
  Slice operands;
  if (at_token(p, '(') || at_token(p, '[')) return syntax_error(p, at, "unexpected delimiter");
  if (!at_token(p, TOKEN_VALUE)) return wrong_token(p, "expected operand");
  if (!parse_operands(p, 0, &operands)) return false;
  if (operands.count != 3) return custom_error(p, at, "expected 3 operands");
  if (!parse_attribute_dictionary(p) || !expect(p, ':')) return false;
  const Type *condition = type_integer(p->doc, 1), *type = parse_type(p);
  if (type && accept(p, ',')) {
    condition = type;
    type = parse_type(p);
  }
  if (!type) return false;
  add_result(p, type);
  return resolve_operands(p, operands, (TypeList){(const Type *[]){condition, type, type}, 3}, at);
}

static void print_select(Printer *p, const Op *op) {
  put_format(p, " %V", op->operands);
  put_attribute_dictionary(p, op, "");
  put(p, " : ");
  if (type_is_shaped(op_operand_type(op, 0))) put_format(p, "%t, ", op_operand_type(op, 0));
  put_type(p, op_result_type(op, 0));
}

// `%true`, `%c4` for an index, `%c4_i32`, and `%cst` for all else.
static void name_constant(Namer *namer, const Op *op) {
  const Attr *value = op_attribute(op, "value");
  const Value *result = op_result(op, 0);
  if (value->kind != ATTR_INTEGER) {
    name_value(namer, result, "cst");
  } else if (type_is_signless(result->type, 1)) {
    name_value(namer, result, "%A", value);
  } else if (value->text) {
    name_value(namer, result, "c%N_%t", value->text, result->type);
  } else {
    name_value(namer, result, result->type->kind == TYPE_INTEGER ? "c%d_%t" : "c%d", value->integer,
               result->type);
  }
}

// `%c4_vscale`, for a constant times vector.vscale.
static void name_product(Namer *namer, const Op *op) {
  int64_t factor;
  for (uint32_t i = 0; i < 2; i++) {
    if (op_is(op_operand(op, 1 - i)->op, "vector.vscale") &&
        constant_integer(op_operand(op, i), &factor))
      name_value(namer, op_result(op, 0), "c%d_vscale", factor);
  }
}

const Hook arith_syntax[] = {
    {"arith.constant", .name_results = name_constant},
    {"arith.muli", .name_results = name_product},
    {"arith.select", .parse = parse_select, .print = print_select},
    {0},
};

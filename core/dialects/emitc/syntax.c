// The emitc ops whose syntax is not declared, but for functions and globals.
#include "dialects/emitc/emitc.h"
#include "print/op_printer.h"

static bool parse_for(Parser *p) {
  Argument induction = {0};
  Operand bounds[3];
  if (!parse_operand(p, &induction.operand) || !expect(p, '=') || !parse_operand(p, &bounds[0]) ||
      !expect_keyword(p, "to") || !parse_operand(p, &bounds[1]) || !expect_keyword(p, "step") ||
      !parse_operand(p, &bounds[2]))
    return false;
  induction.type = accept(p, ':') ? parse_type(p) : type_index(p->doc);
  if (!induction.type) return false;
  for (uint32_t i = 0; i < COUNT_OF(bounds); i++)
    if (!resolve_operand(p, bounds[i], induction.type)) return false;
  VEC_PUSH(p->arena, p->arguments, induction);
  return parse_yielding_region(p, (Slice){p->arguments.count - 1, 1}, "emitc.yield") &&
         parse_attribute_dictionary(p);
}

static void print_for(Printer *p, const Op *op) {
  const Value *induction = op_entry_block(op, 0)->arguments.items[0];
  put_format(p, " %v = %v to %v step %v ", induction, op_operand(op, 0), op_operand(op, 1),
             op_operand(op, 2));
  if (induction->type->kind != TYPE_INDEX) put_format(p, " : %t ", induction->type);
  put_region(p, op->rare->regions[0], 0);
  put_attribute_dictionary(p, op, "");
}

static bool parse_if(Parser *p) {
  Operand condition;
  if (!parse_operand(p, &condition) || !resolve_operand(p, condition, type_integer(p->doc, 1)) ||
      !parse_yielding_region(p, (Slice){0}, "emitc.yield"))
    return false;
  if (!accept_keyword(p, "else")) {
    add_empty_region(p);
  } else if (!parse_yielding_region(p, (Slice){0}, "emitc.yield")) {
    return false;
  }
  return parse_attribute_dictionary(p);
}

static void print_if(Printer *p, const Op *op) {
  put_format(p, " %v ", op_operand(op, 0));
  put_region(p, op->rare->regions[0], 0);
  if (op_entry_block(op, 1)) {
    put(p, " else ");
    put_region(p, op->rare->regions[1], 0);
  }
  put_attribute_dictionary(p, op, "");
}

static bool parse_do(Parser *p) {
  Region *body = parse_region(p, (Slice){0}, false);
  if (!body) return false;
  ensure_terminator(p, body, NULL);
  return expect_keyword(p, "while") && parse_region(p, (Slice){0}, false) &&
         parse_attributes_clause(p);
}

static void print_do(Printer *p, const Op *op) {
  put(p, " ");
  put_region(p, op->rare->regions[0], REGION_TERMINATOR);
  put(p, " while ");
  put_region(p, op->rare->regions[1], REGION_ARGUMENTS | REGION_TERMINATOR);
  put_attributes_clause(p, op, "");
}

// `%a, %b noinline : (i32, i32) -> i32 {...}`. Inside, those names are the region's arguments.
static bool parse_expression(Parser *p) {
  Slice operands;
  if (!parse_operands(p, 0, &operands)) return false;
  accept_unit_keyword(p, "noinline", "do_not_inline");
  const Type *type = expect(p, ':') ? parse_type(p) : NULL;
  if (!type) return false;
  if (type->kind != TYPE_FUNCTION) return custom_error(p, here(p), "expected function type");
  if (!resolve_operands(p, operands, type->members, here(p))) return false;
  if (type->results.count != 1) return custom_error(p, here(p), "expected single return type");
  add_results(p, type->results);
  Slice arguments = {p->arguments.count, operands.count};
  for (uint32_t i = 0; i < operands.count; i++) {
    Argument argument = {p->operands.items[operands.first + i], type->members.items[i]};
    VEC_PUSH(p->arena, p->arguments, argument);
  }
  return parse_region(p, arguments, true) != NULL;
}

// MLIR leaves out all its attributes, `noinline` too.
static void print_expression(Printer *p, const Op *op) {
  put_format(p, " %V : ", op->operands);
  put_op_type(p, op);
  put(p, " ");
  shadow_arguments(p, op_entry_block(op, 0)->arguments, op->operands);
  put_region(p, op->rare->regions[0], REGION_TERMINATOR);
}

// `"a.h"`, or `<"a.h">`
static bool parse_include(Parser *p) {
  bool is_standard = accept(p, '<');
  if (!at_token(p, TOKEN_STRING))
    return custom_error(p, op_name_at(p), "expected string attribute");
  if (!parse_attribute_of_kind(p, "include", ATTR_STRING, NULL)) return false;
  if (!is_standard) return true;
  add_attribute(p, "is_standard_include", attr_unit(p->doc));
  return accept(p, '>') ||
         custom_error(p, op_name_at(p), "expected trailing '>' for standard include");
}

static void print_include(Printer *p, const Op *op) {
  put_format(p, op_attribute(op, "is_standard_include") ? " <\"%N\">" : " \"%N\"",
             op_attribute(op, "include")->text);
}

const Hook emitc_syntax_hooks[] = {
    {"emitc.for", .parse = parse_for, .print = print_for},
    {"emitc.if", .parse = parse_if, .print = print_if},
    {"emitc.do", .parse = parse_do, .print = print_do},
    {"emitc.expression", .parse = parse_expression, .print = print_expression},
    {"emitc.include", .parse = parse_include, .print = print_include},
    {0},
};

// The syntax of scf's sequential ops.
#include "parse/op_syntax.h"
#include "print/op_printer.h"
#include "verify/control_flow.h"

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
  if (!parse_yielding_region(p, (Slice){first, inits.count + 1}, "scf.yield")) return false;
  for (uint32_t i = 0; i < COUNT_OF(bounds); i++)
    if (!resolve_operand(p, bounds[i], type)) return false;
  return resolve_operands(p, inits, parser_types(p, results), op_name_at(p)) &&
         parse_attribute_dictionary(p);
}

static void print_for(Printer *p, const Op *op) {
  ValueList arguments = op_entry_block(op, 0)->arguments, inits = op_values(op, "initArgs");
  if (op_attribute(op, "unsignedCmp")) put(p, " unsigned");
  put_format(p, " %v = %v to %v step %v", arguments.items[0], op_operand(op, 0), op_operand(op, 1),
             op_operand(op, 2));
  if (inits.count) {
    put(p, " iter_args(");
    put_assignments(p, values_after(arguments, 1), inits);
    put_format(p, ") -> (%Y)", inits);
  }
  if (op_operand_type(op, 0)->kind != TYPE_INDEX) put_format(p, "  : %t", op_operand_type(op, 0));
  put_yielding_region(p, op, 0);
  put_attribute_dictionary(p, op, "unsignedCmp");
}

static bool parse_if(Parser *p) {
  Operand condition;
  Slice results;
  if (!parse_operand(p, &condition) || !resolve_operand(p, condition, type_integer(p->doc, 1)) ||
      !parse_optional_results(p, &results) || !parse_yielding_region(p, (Slice){0}, "scf.yield"))
    return false;
  if (!accept_keyword(p, "else"))
    add_empty_region(p);
  else if (!parse_yielding_region(p, (Slice){0}, "scf.yield"))
    return false;
  return parse_attribute_dictionary(p);
}

static void print_if(Printer *p, const Op *op) {
  put_format(p, " %v", op_operand(op, 0));
  if (op->results.count) put_format(p, " -> (%Y)", op->results);
  put_yielding_region(p, op, 0);
  if (op->rare->regions[1]->first) {
    put(p, " else");
    put_yielding_region(p, op, 1);
  }
  put_attribute_dictionary(p, op, "");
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

static void print_while(Printer *p, const Op *op) {
  if (op->operands.count) {
    put(p, " (");
    put_assignments(p, op_entry_block(op, 0)->arguments, op->operands);
    put(p, ")");
  }
  put(p, " : ");
  put_op_type(p, op);
  put(p, " ");
  put_region(p, op->rare->regions[0], REGION_TERMINATOR);
  put(p, " do ");
  put_region(p, op->rare->regions[1], REGION_ARGUMENTS | REGION_TERMINATOR);
  put_attributes_clause(p, op, "");
}

static bool parse_execute_region(Parser *p) {
  Slice results;
  if (!parse_optional_results(p, &results)) return false;
  accept_unit_keyword(p, "no_inline", "no_inline");
  return parse_region(p, (Slice){0}, false) && parse_attribute_dictionary(p);
}

static void print_execute_region(Printer *p, const Op *op) {
  put_optional_arrow_types(p, types_of(p, op->results));
  put(p, op_attribute(op, "no_inline") ? " no_inline " : " ");
  put_region(p, op->rare->regions[0], REGION_TERMINATOR);
  put_attribute_dictionary(p, op, "no_inline");
}

const Hook scf_syntax_hooks[] = {
    {"scf.for", .parse = parse_for, .print = print_for},
    {"scf.if", .parse = parse_if, .print = print_if},
    {"scf.while", .parse = parse_while, .print = print_while},
    {"scf.execute_region", .parse = parse_execute_region, .print = print_execute_region},
    {0},
};

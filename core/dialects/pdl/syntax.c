// The syntax of the pdl and pdl_interp ops that their formats leave to C++.
#include "ods/values.h"
#include "parse/directive.h"
#include "parse/value_syntax.h"
#include "print/directive.h"
#include "verify/verifier.h"

static const Type *range_of(Document *doc, const Type *element) {
  return make_type(doc, "pdl.range", PARAMETERS(attr_type(doc, element)));
}

static const Type *element_or_self(const Type *type) {
  return type_wraps(type, "pdl.range") ? type->element : type;
}

// NULL for what no range can hold.
static const Type *derive_range(Document *doc, const Type *element) {
  bool is_handle = !type_is_vague(element) &&
                   type_may_be(element, "pdl.attribute pdl.operation pdl.type pdl.value");
  return is_handle ? range_of(doc, element) : NULL;
}

// The value, or values, whose type or types these are.
static const Type *derive_value(Document *doc, const Type *type) {
  const Type *value = make_type(doc, "pdl.value", NULL, 0);
  return type_is_dialect(type, "pdl.range") ? range_of(doc, value) : value;
}

static bool parse_given_type(Parser *p, Directive *directive, int lead) {
  const Type *type = expect(p, lead) ? parse_type(p) : NULL;
  if (type) give_type(p, directive, 1, type);
  return type;
}

// Ranges. The type is written only if there is no item to take it from.

static bool parse_range_type(Parser *p, Directive *directive) {
  const Type *first = given_type(p, directive, 0);
  if (!first) return parse_given_type(p, directive, ':');
  const Type *range = derive_range(p->doc, element_or_self(first));
  give_type(p, directive, 1, range ? range : first);
  return true;
}

static void print_range_type(Printer *p, const PrintedDirective *directive) {
  if (!held_value(directive, 0)) put_format(p, ": %t", held_type(directive, 1));
}

static bool verify_range(Verifier *v, Op *op) {
  const Type *wanted = element_or_self(op_result_type(op, 0));
  for (uint32_t i = 0; i < op->operands.count; i++) {
    const Type *element = element_or_self(op_operand_type(op, i));
    if (!types_match(element, wanted))
      return op_error(v, "expected operand to have element type %T, but got %T", wanted, element);
  }
  return true;
}

// Results

// Without an index, it is all of them.
static bool parse_results_type(Parser *p, Directive *directive) {
  if (given_attribute(p, directive, 0)) return parse_given_type(p, directive, TOKEN_ARROW);
  give_type(p, directive, 1, range_of(p->doc, make_type(p->doc, "pdl.value", NULL, 0)));
  return true;
}

static void print_results_type(Printer *p, const PrintedDirective *directive) {
  if (held_attribute(p, directive, 0)) put_format(p, " -> %t", held_type(directive, 1));
}

// `-> <inferred>`, `-> (%a : type)` or nothing
static bool parse_created_results(Parser *p, Directive *directive) {
  if (!accept(p, TOKEN_ARROW)) return true;
  if (accept(p, '<')) {
    give_attribute(p, directive, 2, attr_unit(p->doc), 0);
    return expect_keyword(p, "inferred") && expect(p, '>');
  }
  Slice operands, types;
  if (!expect(p, '(') || !parse_operands(p, 0, &operands) || !expect(p, ':') ||
      !parse_types(p, &types))
    return false;
  give_operands(p, directive, 0, operands);
  give_types(p, directive, 1, types);
  return expect(p, ')');
}

static void print_created_results(Printer *p, const PrintedDirective *directive) {
  ValueList types = held_values(directive, 0);
  if (held_attribute(p, directive, 2)) {
    put(p, " -> <inferred>");
  } else if (types.count) {
    put_format(p, " -> (%V : %Y)", types, types);
  }
}

// Loops

// `%item : type in %range {...} -> ^next`
static bool parse_foreach(Parser *p) {
  Slice item = {p->arguments.count, 1};
  Operand range;
  if (!parse_argument(p, ARGUMENT_TYPE)) return false;
  if (!accept_keyword(p, "in"))
    return custom_error(p, here(p), "expected 'in' after loop variable");
  if (!parse_operand(p, &range)) return false;
  const Type *element = VEC_LAST(p->arguments).type, *type = derive_range(p->doc, element);
  if (!type) return custom_error(p, op_name_at(p), "no pdl range has elements of type %T", element);
  return resolve_operand(p, range, type) && parse_region(p, item, false) &&
         parse_attribute_dictionary(p) && expect(p, TOKEN_ARROW) && parse_successor(p);
}

static void print_foreach(Printer *p, const Op *op) {
  const Value *item = op_entry_block(op, 0)->arguments.items[0];
  put_format(p, " %v : %t in %v ", item, item->type, op_operand(op, 0));
  put_region(p, op->rare->regions[0], REGION_TERMINATOR);
  put_attribute_dictionary(p, op, "");
  put(p, " -> ");
  put_successor(p, op_successor(op, 0));
}

static bool verify_foreach(Verifier *v, Op *op) {
  const Block *body = op_entry_block(op, 0);
  if (body && !block_is_certain(body)) return true;
  if (!body || body->arguments.count != 1) return op_error(v, "requires exactly one argument");
  return types_match(element_or_self(op_operand_type(op, 0)), body->arguments.items[0]->type) ||
         op_error(v, "operand must be a range of loop variable type");
}

const Hook pdl_syntax_hooks[] = {
    {"pdl.RangeType|pdl_interp.RangeType", .parse_directive = parse_range_type,
     .print_directive = print_range_type},
    {"pdl.range|pdl_interp.create_range", .verify = verify_range},
    {"pdl.ResultsValueType", .parse_directive = parse_results_type,
     .print_directive = print_results_type},
    {"pdl_interp.CreateOperationOpResults", .parse_directive = parse_created_results,
     .print_directive = print_created_results},
    {"pdl_interp.foreach", .parse = parse_foreach, .print = print_foreach,
     .verify = verify_foreach},
    {"pdl_interp.func", .parse = parse_function, .print = print_function},
    {"RangeType.get", .derive_type = derive_range},
    {"getGetValueTypeOpValueType", .derive_type = derive_value},
    {0},
};

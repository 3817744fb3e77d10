// The syntax of acc's variables, loop bounds and plain clauses.
#include "ods/values.h"
#include "parse/directive.h"
#include "parse/value_syntax.h"
#include "print/directive.h"

// Variables

static bool is_pointer_like(const Type *type) {
  return type->kind == TYPE_MEMREF || type_is_dialect(type, "llvm.ptr");
}

// What a variable's `varType` is unless it is written.
static const Type *usual_variable_type(Document *doc, const Type *type) {
  if (type->kind == TYPE_MEMREF) return type->element;
  return type_is_text(type) ? type_unknown(doc) : type;
}

// `varPtr(%x`, which the next directive closes.
static bool parse_variable(Parser *p, Directive *directive) {
  return (accept_keyword(p, "varPtr") || expect_keyword(p, "var")) && expect(p, '(') &&
         parse_operand_for(p, directive, 0);
}

static void print_variable(Printer *p, const PrintedDirective *directive) {
  const Value *value = held_value(directive, 0);
  put_format(p, is_pointer_like(value->type) ? "varPtr(%v" : "var(%v", value);
}

// `memref<f32>) varType(f32)`
static bool parse_variable_type(Parser *p, Directive *directive) {
  if (!parse_type_for(p, directive, 0) || !expect(p, ')')) return false;
  const Type *type = usual_variable_type(p->doc, given_type(p, directive, 0));
  if (accept_keyword(p, "varType") && !(expect(p, '(') && (type = parse_type(p)) && expect(p, ')')))
    return false;
  give_attribute(p, directive, 1, attr_type(p->doc, type), 0);
  return true;
}

static void print_variable_type(Printer *p, const PrintedDirective *directive) {
  const Type *type = held_type(directive, 0), *inner = held_attribute(p, directive, 1)->type;
  put_format(p, "%t)", type);
  if (inner != usual_variable_type(printer_document(p), type)) put_format(p, " varType(%t)", inner);
}

// `accPtr(%x : memref<f32>)`
static bool parse_device_variable(Parser *p, Directive *directive) {
  return (accept_keyword(p, "accPtr") || expect_keyword(p, "accVar")) && expect(p, '(') &&
         parse_typed_operand_for(p, directive, 0) && expect(p, ')');
}

static void print_device_variable(Printer *p, const PrintedDirective *directive) {
  const Value *value = held_value(directive, 0);
  put_format(p, "acc%s(%v : %t)", is_pointer_like(value->type) ? "Ptr" : "Var", value, value->type);
}

static bool parse_recipe(Parser *p, Directive *directive) {
  (void)directive;
  return parse_attribute_of_kind(p, "recipe", ATTR_REFERENCE, NULL) != NULL;
}

static void print_recipe(Printer *p, const PrintedDirective *directive) {
  put_attribute(p, held_attribute(p, directive, 0));
}

// Clauses that may be a keyword alone

// `: i32, i64)`
static bool parse_closing_types(Parser *p, Directive *directive, uint32_t argument) {
  Slice types;
  if (!expect(p, ':') || !parse_types(p, &types)) return false;
  give_types(p, directive, argument, types);
  return expect(p, ')');
}

// Nothing, or `(%a, %b : i32, i64)`
static bool parse_optional_operands(Parser *p, Directive *directive) {
  if (!accept(p, '(')) {
    give_attribute(p, directive, 2, attr_unit(p->doc), 0);
    return true;
  }
  if (directive->arguments[0].field->arity != ARITY_VARIADIC)
    return parse_typed_operand_for(p, directive, 0) && expect(p, ')');
  do {
    if (!parse_operand_for(p, directive, 0)) return false;
  } while (accept(p, ','));
  return parse_closing_types(p, directive, 1);
}

static void print_optional_operands(Printer *p, const PrintedDirective *directive) {
  ValueList values = held_values(directive, 0);
  if (!held_attribute(p, directive, 2)) put_format(p, "(%V : %Y)", values, values);
}

// acc.loop

static bool parse_combined(Parser *p, Directive *directive) {
  static const char *const cases[] = {"kernels_loop", "parallel_loop", "serial_loop"};
  uint32_t which = accept_one_of(p, "kernels parallel serial");
  if (which == NOT_FOUND) return custom_error(p, here(p), "expected compute construct name");
  give_attribute(p, directive, 0,
                 make_enum_attribute(p->doc, "acc.combined_constructs", str_of(cases[which])), 0);
  return true;
}

static void print_combined(Printer *p, const PrintedDirective *directive) {
  Str name = attr_case(held_attribute(p, directive, 0));
  if (name.length) put_str(p, str_slice(name, 0, str_find(name, 0, "_")));
}

// `(%a, %b : index, index)`
static bool parse_bounds(Parser *p, Directive *directive, uint32_t argument, uint32_t count) {
  Slice operands;
  if (!expect(p, '(')) return false;
  uint32_t at = here(p);
  if (count && !at_token(p, TOKEN_VALUE))
    return syntax_error(
        p, at, at_token(p, '(') || at_token(p, '[') ? "unexpected delimiter" : "expected operand");
  if (!parse_operands(p, 0, &operands)) return false;
  if (operands.count != count) return custom_error(p, at, "expected %u operands", count);
  give_operands(p, directive, argument, operands);
  return parse_closing_types(p, directive, argument + 1);
}

// `control(%i : index) = (...) to (...) step (...) {...}`
static bool parse_control(Parser *p, Directive *directive) {
  Slice variables = {0};
  if (accept_keyword(p, "control") &&
      !(expect(p, '(') && parse_arguments(p, 0, ARGUMENT_TYPE, &variables) && expect(p, ')') &&
        expect(p, '=') && parse_bounds(p, directive, 1, variables.count) &&
        expect_keyword(p, "to") && parse_bounds(p, directive, 3, variables.count) &&
        expect_keyword(p, "step") && parse_bounds(p, directive, 5, variables.count)))
    return false;
  return parse_region(p, variables, false) != NULL;
}

static void print_control(Printer *p, const PrintedDirective *directive) {
  static const char *const leads[] = {") = (", " to (", "  step ("};
  const Block *entry = op_entry_block(directive->op, 0);
  ValueList variables = entry ? entry->arguments : (ValueList){0};
  for (uint32_t i = 0; i < variables.count; i++)
    put_format(p, "%s%v : %t", i ? ", " : "control(", variables.items[i], variables.items[i]->type);
  for (uint32_t i = 0; variables.count && i < COUNT_OF(leads); i++) {
    ValueList values = held_values(directive, 1 + 2 * i);
    put_format(p, "%s%V : %Y)", leads[i], values, values);
  }
  if (variables.count) put(p, " ");
  put_region(p, directive->op->rare->regions[0], REGION_TERMINATOR);
}

const Hook acc_syntax_hooks[] = {
    DIRECTIVE_HOOK("acc.Var", parse_variable, print_variable),
    DIRECTIVE_HOOK("acc.VarPtrType", parse_variable_type, print_variable_type),
    DIRECTIVE_HOOK("acc.AccVar", parse_device_variable, print_device_variable),
    DIRECTIVE_HOOK("acc.RecipeSym", parse_recipe, print_recipe),
    DIRECTIVE_HOOK("acc.OperandWithKeywordOnly|acc.OperandsWithKeywordOnly",
                   parse_optional_operands, print_optional_operands),
    DIRECTIVE_HOOK("acc.CombinedConstructsLoop", parse_combined, print_combined),
    DIRECTIVE_HOOK("acc.LoopControl", parse_control, print_control),
    {0},
};

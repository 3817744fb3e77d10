// The emitc dialect: its functions, globals and fields.
#include "dialects/elements.h"
#include "dialects/emitc/emitc.h"
#include "parse/directive.h"
#include "print/directive.h"

// Functions

static bool verify_func(Verifier *v, Op *op) {
  const Type *type = op_attribute(op, "function_type")->type;
  for (uint32_t i = 0; i < type->members.count; i++) {
    if (emitc_is_lvalue(type->members.items[i]))
      return op_error(v, "cannot have lvalue type as argument");
  }
  if (type->results.count > 1) {
    return op_error(v, "requires zero or exactly one result, but has %u", type->results.count);
  }
  return !type->results.count || !emitc_is_array(type->results.items[0]) ||
         op_error(v, "cannot return array type");
}

static bool verify_return(Verifier *v, Op *op) {
  const Op *function = op_parent(op);
  const Type *type = function_signature(function);
  if (!type || !function->rare->symbol) return true;
  const Name *name = function->rare->symbol->name;
  if (op->operands.count != type->results.count) {
    return op_error(v, "has %u operands, but enclosing function (@%N) returns %u",
                    op->operands.count, name, type->results.count);
  }
  return op->operands.count != 1 || types_match(op_operand_type(op, 0), type->results.items[0]) ||
         bare_error(v, op,
                    "type of the return operand (%T) doesn't match function result type (%T) in "
                    "function @%N",
                    op_operand_type(op, 0), type->results.items[0], name);
}

static const Op *find_function(Verifier *v, const Attr *name) {
  const Op *function = verify_lookup(v, name, SCOPE_NEAREST, "emitc.func");
  if (!function) op_error(v, "'%N' does not reference a valid function", name->names[0]);
  return function;
}

static bool verify_call(Verifier *v, Op *op) {
  const Op *callee = find_function(v, op_attribute(op, "callee"));
  return callee && verify_call_signature(v, op, callee);
}

static bool verify_declaration(Verifier *v, Op *op) {
  return find_function(v, op_attribute(op, "sym_name")) != NULL;
}

// Globals and fields

static const char wrong_initializer[] =
    "initial value should be a integer, float, elements or opaque attribute";

static bool is_number(const Attr *value) {
  return value->kind == ATTR_INTEGER || value->kind == ATTR_FLOAT;
}

static bool is_initializer(const Attr *value) {
  return is_number(value) || attr_is_builtin_elements(value) ||
         attr_is_dialect(value, "emitc.opaque");
}

// An array is initialized as a tensor.
static const Type *initializer_type(Document *doc, const Type *type) {
  if (!type_wraps(type, "emitc.array")) return type;
  return type_intern(doc, &(Type){.kind = TYPE_TENSOR,
                                  .element = type->element,
                                  .rank = type->rank,
                                  .shape = type->shape});
}

// `type`, or `type = value`
static bool parse_initialized_type(Parser *p, Directive *directive) {
  uint32_t from = here(p);
  const Type *type = parse_type(p);
  if (!type) return false;
  give_attribute(p, directive, 0, attr_type(p->doc, type), from);
  if (!accept(p, '=')) return true;
  from = here(p);
  const Attr *value = parse_attribute(p, initializer_type(p->doc, type));
  if (!value) return false;
  give_attribute(p, directive, 1, value, from);
  return is_initializer(value) || custom_error(p, op_name_at(p), wrong_initializer);
}

static void print_initialized_type(Printer *p, const PrintedDirective *directive) {
  put_attribute(p, held_attribute(p, directive, 0));
  const Attr *value = held_attribute(p, directive, 1);
  if (!value) return;
  put(p, " = ");
  put_attribute_without_type(p, value);
}

static bool verify_variable_type(Verifier *v, Op *op) {
  return emitc_is_supported(op_attribute(op, "type")->type) ||
         op_error(v, "expected valid emitc type");
}

static bool verify_initializer(Verifier *v, const Attr *value, const Type *type) {
  if (!is_initializer(value)) return op_error(v, "%s, but got %A", wrong_initializer, value);
  if (value->kind == ATTR_DIALECT || type_is_vague(type)) return true;
  if (attr_is_builtin_elements(value) && !emitc_is_array(type))
    return op_error(v, "expected array type, but got %T", type);
  return types_match(value->type, is_number(value) ? type : initializer_type(v->doc, type)) ||
         op_error(v, "initial value expected to be of type %T, but was of type %T", type,
                  value->type);
}

static bool verify_global(Verifier *v, Op *op) {
  if (!verify_variable_type(v, op)) return false;
  const Attr *value = op_attribute(op, "initial_value");
  if (value && !verify_initializer(v, value, op_attribute(op, "type")->type)) return false;
  return !op_attribute(op, "static_specifier") || !op_attribute(op, "extern_specifier") ||
         op_error(v, "cannot have both static and extern specifiers");
}

static bool verify_get_global(Verifier *v, Op *op) {
  const Attr *reference = op_attribute(op, "name");
  const Name *name = reference->names[0];
  const Op *global = verify_lookup(v, reference, SCOPE_NEAREST, "emitc.global");
  if (!global) return op_error(v, "'%N' does not reference a valid emitc.global", name);
  const Type *type = op_type_attribute(global, "type");
  const Type *result = op_result_type(op, 0);
  if (!type || type_is_vague(type) || type_is_vague(result)) return true;
  if (emitc_is_array(type)) {
    return types_match(result, type) ||
           op_error(v, "on array type expects result type %T to match type %T of the global @%N",
                    result, type, name);
  }
  if (!type_wraps(result, "emitc.lvalue")) {
    return op_error(
        v, "on non-array type expects result type to be an lvalue type for the global @%N", name);
  }
  return types_match(result->element, type) ||
         op_error(
             v, "on non-array type expects result inner type %T to match type %T of the global @%N",
             result->element, type, name);
}

static bool verify_field(Verifier *v, Op *op) {
  if (!verify_variable_type(v, op)) return false;
  if (!op_is(op_parent(op), "emitc.class")) {
    return op_error(v, "field must be nested within an emitc.class operation");
  }
  return (op->rare->symbol && op->rare->symbol->name->str.length) ||
         op_error(v, "field must have a non-empty symbol name");
}

static bool verify_get_field(Verifier *v, Op *op) {
  return op_ancestor_named(op, "emitc.class") ||
         op_error(v, " must be nested within an emitc.class operation");
}

static bool verify_get_field_uses(Verifier *v, Op *op) {
  const Attr *name = op_attribute(op, "field_name");
  const Op *field = verify_lookup(v, name, SCOPE_NEAREST, "emitc.field");
  if (!field) return op_error(v, "field '%A' not found in the class", name);
  const Type *type = op_type_attribute(field, "type");
  return !type || types_match(op_result_type(op, 0), type) ||
         op_error(v, "result type %T does not match field '%A' type %T", op_result_type(op, 0),
                  name, type);
}

const Hook emitc_symbol_hooks[] = {
    {"emitc.func", .parse = parse_function, .print = print_function, .verify = verify_func},
    {"emitc.return", .verify = verify_return},
    {"emitc.call", .verify_symbol_uses = verify_call},
    {"emitc.declare_func", .verify_symbol_uses = verify_declaration},
    {"emitc.EmitCGlobalOpTypeAndInitialValue|emitc.EmitCFieldOpTypeAndInitialValue",
     .parse_directive = parse_initialized_type, .print_directive = print_initialized_type},
    {"emitc.global", .verify = verify_global},
    {"emitc.get_global", .verify_symbol_uses = verify_get_global},
    {"emitc.field", .verify = verify_field},
    {"emitc.get_field", .verify = verify_get_field, .verify_symbol_uses = verify_get_field_uses},
    {0},
};

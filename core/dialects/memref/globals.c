// memref.global, and the op that refers to one.
#include "dialects/elements.h"
#include "parse/directive.h"
#include "print/directive.h"
#include "verify/shapes.h"
#include "verify/verifier.h"

static const char not_static[] = "type should be static shaped memref, but got %T";

// `memref<...> = value`
static bool parse_type_and_value(Parser *p, Directive *directive) {
  uint32_t at = here(p);
  const Type *type = parse_type(p);
  if (!type) return false;
  if (type->kind != TYPE_MEMREF || !type_has_static_shape(type))
    return custom_error(p, op_name_at(p), not_static, type);
  give_attribute(p, directive, 0, attr_type(p->doc, type), at);
  if (!accept(p, '=')) return true;
  at = here(p);
  const Attr *value = attr_unit(p->doc);
  if (!accept_keyword(p, "uninitialized")) {
    Type tensor = {
        .kind = TYPE_TENSOR, .rank = type->rank, .shape = type->shape, .element = type->element};
    if (!(value = parse_attribute(p, type_intern(p->doc, &tensor)))) return false;
    if (!may_be_elements(value))
      return custom_error(p, op_name_at(p), "initial value should be a unit or elements attribute");
  }
  give_attribute(p, directive, 1, value, at);
  return true;
}

static void print_type_and_value(Printer *p, const PrintedDirective *directive) {
  put_attribute(p, held_attribute(p, directive, 0));
  const Attr *value = held_attribute(p, directive, 1);
  if (value) put(p, value->kind == ATTR_UNIT ? " = uninitialized" : " = ");
  if (value && value->kind != ATTR_UNIT) put_attribute_without_type(p, value);
}

static bool verify_global(Verifier *v, Op *op) {
  const Type *type = op_attribute(op, "type")->type;
  if (!type_has_static_shape(type)) return op_error(v, not_static, type);
  const Attr *value = op_attribute(op, "initial_value");
  if (!value || value->kind == ATTR_UNIT) return true;
  if (!may_be_elements(value))
    return op_error(v, "initial value should be a unit or elements attribute, but got %A", value);
  if (!attr_is_builtin_elements(value)) return true;
  // mlir-opt crashes on this one.
  if (value->type->kind != TYPE_TENSOR)
    return op_error(v, "initial value expected to be a tensor, but was of type %T", value->type);
  if (!types_match(type->element, value->type->element))
    return op_error(v, "initial value element expected to be of type %T, but was of type %T",
                    type->element, value->type->element);
  return dimensions_are_equal(type, value->type) ||
         op_error(v, "initial value shape expected to be %S but was %S",
                  numbers_text(v, type->shape, type->rank),
                  numbers_text(v, value->type->shape, value->type->rank));
}

static bool verify_get_global(Verifier *v, Op *op) {
  const Attr *name = op_attribute(op, "name");
  const Op *global = verify_lookup(v, name, SCOPE_NEAREST, "memref.global");
  if (!global) return op_error(v, "'%N' does not reference a valid global memref", name->names[0]);
  const Type *type = op_is_sound(global) ? attr_held_type(op_attribute(global, "type")) : NULL;
  return !type || types_match(type, op_result_type(op, 0)) ||
         op_error(v, "result type %T does not match type %T of the global memref @%N",
                  op_result_type(op, 0), type, name->names[0]);
}

const Hook memref_global_hooks[] = {
    {"memref.GlobalMemrefOpTypeAndInitialValue", .parse_directive = parse_type_and_value,
     .print_directive = print_type_and_value},
    {"memref.global", .verify = verify_global},
    {"memref.get_global", .verify_symbol_uses = verify_get_global},
    {0},
};

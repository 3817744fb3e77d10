// The emitc ops that stand for C's operators, constants and plain text.
#include "dialects/emitc/emitc.h"
#include "print/print.h"

// Whether a type is not known well enough for a rule on it to fail.
static bool has_text_type(const Op *op) {
  for (uint32_t i = 0; i < op->operands.count; i++)
    if (type_is_text(op_operand_type(op, i))) return true;
  return op->results.count && type_is_text(op_result_type(op, 0));
}

// Pointers and lvalues

static bool is_offset(const Type *type) {
  return type->kind == TYPE_INTEGER || type_is_dialect(type, "emitc.opaque");
}

static bool verify_add(Verifier *v, Op *op) {
  const Type *left = op_operand_type(op, 0), *right = op_operand_type(op, 1);
  if (has_text_type(op) || (!emitc_is_pointer(left) && !emitc_is_pointer(right))) return true;
  if (emitc_is_pointer(left) && emitc_is_pointer(right))
    return op_error(v, "requires that at most one operand is a pointer");
  return is_offset(left) || is_offset(right) ||
         op_error(v, "requires that one operand is an integer or of opaque type if the other is a "
                     "pointer");
}

static bool verify_sub(Verifier *v, Op *op) {
  const Type *left = op_operand_type(op, 0), *right = op_operand_type(op, 1);
  if (has_text_type(op)) return true;
  if (!emitc_is_pointer(left))
    return !emitc_is_pointer(right) || op_error(v, "rhs can only be a pointer if lhs is a pointer");
  if (!emitc_is_pointer(right)) {
    return is_offset(right) ||
           op_error(
               v, "requires that rhs is an integer, pointer or of opaque type if lhs is a pointer");
  }
  const Type *result = op_result_type(op, 0);
  return is_offset(result) || type_is_dialect(result, "emitc.ptrdiff_t") ||
         op_error(v, "requires that the result is an integer, ptrdiff_t or of opaque type if lhs "
                     "and rhs are pointers");
}

// The pointer to what an lvalue holds, or the lvalue of what a pointer points to.
static const Type *other_reference(Document *doc, const Type *from) {
  if (type_is_text(from)) return type_unknown(doc);
  if (!emitc_is_lvalue(from) && !emitc_is_pointer(from)) return NULL;
  return make_type(doc, emitc_is_lvalue(from) ? "emitc.ptr" : "emitc.lvalue",
                   PARAMETERS(attr_type(doc, from->element)));
}

static bool verify_referent(Verifier *v, Op *op) {
  return has_text_type(op) ||
         types_match(op_operand_type(op, 0)->element, op_result_type(op, 0)->element) ||
         op_error(v, emitc_is_lvalue(op_operand_type(op, 0))
                         ? "requires result to be a pointer to the type referenced by operand"
                         : "requires result to be an lvalue of the type pointed to by operand");
}

static bool verify_apply(Verifier *v, Op *op) {
  const Attr *written = op_attribute(op, "applicableOperator");
  if (written->kind != ATTR_STRING) return true;
  if (!written->text->str.length) return op_error(v, "applicable operator must not be empty");
  bool takes_address = name_is(written->text, "&");
  if (!takes_address && !name_is(written->text, "*"))
    return op_error(v, "applicable operator is illegal");
  const Type *operand = op_operand_type(op, 0);
  if (has_text_type(op)) return true;
  if (!takes_address) {
    return emitc_is_pointer(operand) ||
           op_error(v, "operand type must be a pointer when applying `*`");
  }
  if (!emitc_is_lvalue(operand))
    return op_error(v, "operand type must be an lvalue when applying `&`");
  return emitc_is_pointer(op_result_type(op, 0)) ||
         op_error(v, "result type must be a pointer when applying `&`");
}

static bool verify_assign(Verifier *v, Op *op) {
  const Value *variable = op_operand(op, 0), *value = op_operand(op, 1);
  if (!variable->op && variable->block) return op_error(v, "cannot assign to block argument");
  return has_text_type(op) || types_match(value->type, variable->type->element) ||
         op_error(v,
                  "requires value's type (%T) to match variable's type (%T)\n  variable: %S\n  "
                  "value: %S\n",
                  value->type, variable->type->element, quote_value(v->doc, variable),
                  quote_value(v->doc, value));
}

static bool verify_subscript(Verifier *v, Op *op) {
  const Type *base = op_operand_type(op, 0), *result = op_result_type(op, 0);
  ValueList indices = op_values(op, "indices");
  bool is_array = emitc_is_array(base);
  if (has_text_type(op) || (!is_array && !emitc_is_pointer(base))) return true;
  if (is_array && indices.count != base->rank) {
    return op_error(v,
                    "on array operand requires number of indices (%u) to match the rank of the "
                    "array type (%u)",
                    indices.count, base->rank);
  }
  if (!is_array && indices.count != 1)
    return op_error(v, "on pointer operand requires one index operand, but got %u", indices.count);
  for (uint32_t i = 0; i < indices.count; i++) {
    const Type *index = indices.items[i]->type;
    if (emitc_is_integer_like(index)) continue;
    if (!is_array) {
      return op_error(v, "on pointer operand requires index operand to be integer-like, but got %T",
                      index);
    }
    return op_error(v, "on array operand requires index operand %u to be integer-like, but got %T",
                    i, index);
  }
  return types_match(base->element, result->element) ||
         op_error(v, "on %s operand requires %s type (%T) and result type (%T) to match",
                  is_array ? "array" : "pointer", is_array ? "element" : "pointee", base->element,
                  result->element);
}

static bool can_cast(Document *doc, const Type *from, const Type *to) {
  (void)doc;
  // An array decays to a pointer.
  if (type_wraps(from, "emitc.array") && type_wraps(to, "emitc.ptr"))
    return from->rank == 1 && from->shape[0] > 0 && types_match(from->element, to->element);
  return emitc_is_scalar_or_pointer(from) && emitc_is_scalar_or_pointer(to);
}

// Constants and variables

static bool verify_initial_value(Verifier *v, Op *op) {
  const Attr *value = op_attribute(op, "value");
  if (value->kind == ATTR_STRING)
    return op_error(v, "string attributes are not supported, use #emitc.opaque instead");
  const Type *given = attr_value_type(v->doc, value), *wanted = op_result_type(op, 0);
  if (!given || attr_is_dialect(value, "emitc.opaque") || has_text_type(op)) return true;
  if (emitc_is_lvalue(wanted)) wanted = wanted->element;
  return types_match(given, wanted) ||
         (given->kind == TYPE_INDEX && emitc_is_pointer_wide(wanted)) ||
         op_error(v,
                  "requires attribute to either be an #emitc.opaque attribute or it's type (%T) to "
                  "match the op's result type (%T)",
                  given, wanted);
}

static bool is_empty_string(const Attr *value) {
  return attr_is(value, ATTR_STRING) && !value->text->str.length;
}

static bool verify_constant(Verifier *v, Op *op) {
  if (!verify_initial_value(v, op)) return false;
  const Attr *value = op_attribute(op, "value");
  return !attr_is_dialect(value, "emitc.opaque") ||
         !is_empty_string(attr_parameter(value, "value")) || op_error(v, "value must not be empty");
}

// Text

static bool verify_literal(Verifier *v, Op *op) {
  return !is_empty_string(op_attribute(op, "value")) || op_error(v, "value must not be empty");
}

static bool verify_opaque_call(Verifier *v, Op *op) {
  if (is_empty_string(op_attribute(op, "callee"))) return op_error(v, "callee must not be empty");
  const Attr *arguments = op_attribute(op, "args");
  for (uint32_t i = 0; attr_is(arguments, ATTR_ARRAY) && i < arguments->count; i++) {
    const Attr *item = arguments->items[i];
    if (item->kind == ATTR_ARRAY) return op_error(v, "array argument has no type");
    // An index stands for an operand.
    if (item->kind == ATTR_INTEGER && item->type->kind == TYPE_INDEX &&
        (item->integer < 0 || item->integer >= op->operands.count))
      return op_error(v, "index argument is out of range");
  }
  arguments = op_attribute(op, "template_args");
  for (uint32_t i = 0; attr_is(arguments, ATTR_ARRAY) && i < arguments->count; i++) {
    const Attr *item = arguments->items[i];
    if (item->kind != ATTR_TYPE && item->kind != ATTR_INTEGER && item->kind != ATTR_FLOAT &&
        !attr_is_dialect(item, "emitc.opaque"))
      return op_error(v, "template argument has invalid type");
  }
  for (uint32_t i = 0; i < op->results.count; i++)
    if (emitc_is_array(op_result_type(op, i))) return op_error(v, "cannot return array type");
  return true;
}

// With operands, `{}` stands for the next one and `{{` for a brace.
static bool verify_verbatim(Verifier *v, Op *op) {
  const Attr *value = op_attribute(op, "value");
  if (!op->operands.count || value->kind != ATTR_STRING) return true;
  Str text = value->text->str;
  uint32_t placeholders = 0;
  for (uint32_t at = 0; at < text.length; at++) {
    if (text.text[at] != '{') continue;
    if (++at == text.length)
      return op_error(v, "expected '}' after unescaped '{' at end of string");
    if (text.text[at] == '{') continue;
    if (text.text[at] != '}') return op_error(v, "expected '}' after unescaped '{'");
    placeholders++;
  }
  return placeholders == op->operands.count ||
         op_error(v, "requires operands for each placeholder in the format string");
}

const Hook emitc_operator_hooks[] = {
    {"emitc.add", .verify = verify_add},
    {"emitc.sub", .verify = verify_sub},
    {"input and result reference the same type", .derive_type = other_reference},
    {"emitc.address_of|emitc.dereference", .verify = verify_referent},
    {"emitc.apply", .verify = verify_apply},
    {"emitc.assign", .verify = verify_assign},
    {"emitc.subscript", .verify = verify_subscript},
    {"emitc.cast", .can_cast = can_cast},
    {"emitc.constant", .verify = verify_constant},
    {"emitc.variable", .verify = verify_initial_value},
    {"emitc.literal", .verify = verify_literal},
    {"emitc.call_opaque", .verify = verify_opaque_call},
    {"emitc.verbatim", .verify = verify_verbatim},
    {0},
};

// The emitc dialect: its types, functions, globals and fields.
#include "dialects/elements.h"
#include "dialects/targets.h"

// Types. An array has a shape and an element, an lvalue or a pointer has an element, and an opaque
// type has its string as its body.

static bool is_array(const Type *type) { return type_is_dialect(type, "emitc.array"); }
static bool is_lvalue(const Type *type) { return type_is_dialect(type, "emitc.lvalue"); }

static bool is_scalar(const Type *type) {
  if (type->kind == TYPE_FLOAT)
    return str_word_index("f32 f64 f16 bf16", type->name->str) != NOT_FOUND;
  if (type->kind == TYPE_INTEGER) return is_machine_width(type->width);
  return type->kind == TYPE_INDEX ||
         type_may_be(type, "emitc.opaque emitc.size_t emitc.ssize_t emitc.ptrdiff_t");
}

static bool is_supported_within(const Type *type, uint32_t *parts_seen) {
  if (++*parts_seen > TYPE_PART_LIMIT || is_scalar(type)) return true;
  if (type_wraps(type, "emitc.ptr")) return is_supported_within(type->element, parts_seen);
  TypeList parts = type->members;
  if (type_wraps(type, "emitc.array") ||
      (type->kind == TYPE_TENSOR && type_has_static_shape(type))) {
    parts = (TypeList){&type->element, 1};
  } else if (type->kind != TYPE_TUPLE) {
    return false;
  }
  for (uint32_t i = 0; i < parts.count && *parts_seen <= TYPE_PART_LIMIT; i++) {
    if (is_array(parts.items[i]) || !is_supported_within(parts.items[i], parts_seen)) return false;
  }
  return true;
}

static bool is_supported(const Type *type) {
  uint32_t parts_seen = 0;
  return is_supported_within(type, &parts_seen);
}

// What is wrong with a type that has been read, as a format that may take its element; or NULL.
static const char *find_type_problem(const Type *type) {
  const Type *element = type->element;
  if (!element) {
    if (!type->body->str.length) return "expected non empty string in !emitc.opaque type";
    if (!str_ends_with(type->body->str, "*")) return NULL;
    return "pointer not allowed as outer type with !emitc.opaque, use !emitc.ptr instead";
  }
  if (is_array(type)) return type->rank ? NULL : "shape must not be empty";
  if (!is_lvalue(type)) return is_lvalue(element) ? "pointers to lvalues are not allowed" : NULL;
  if (!is_supported(element)) return "!emitc.lvalue must wrap supported emitc type, but got %T";
  return is_array(element) ? "!emitc.lvalue cannot wrap !emitc.array type" : NULL;
}

static bool parse_parameters(Parser *p, Type *type, Slice *sizes) {
  if (name_is(type->name, "emitc.opaque")) {
    if (!at_token(p, TOKEN_STRING)) {
      syntax_error(p, here(p), "expected string");
      return false;
    }
    type->body = token_name(p);
    type->parameters = "Q";
    advance(p);
    return true;
  }
  if (is_array(type) && !parse_static_dimensions(p, sizes)) return false;
  uint32_t at = here(p);
  const Type *element = type->element = parse_type(p);
  return element &&
         (!is_array(type) || is_scalar(element) || type_is_dialect(element, "emitc.ptr") ||
          parse_error(p, CODE_INVALID_TYPE, at, "invalid array element type '%T'", element));
}

static bool parse_emitc_type(Parser *p, Name *name, const Type **result) {
  Type type = {.kind = TYPE_DIALECT, .name = name, .parameters = "SE"};
  Str keyword = type_keyword(name);
  uint32_t at = type_keyword_at(p, name);
  if (!keyword.length) return true;
  if (str_word_index("array lvalue ptr opaque", keyword) == NOT_FOUND) {
    type.parameters = NULL;
    *result = type_intern(p->doc, &type);
    return is_scalar(&type) ||
           parse_error(p, CODE_INVALID_TYPE, at, "unknown  type `%S` in dialect `emitc`", keyword);
  }
  if (!is_array(&type)) at = here(p);
  Slice sizes = {p->integers.count, 0};
  if (!expect(p, '<') || !parse_parameters(p, &type, &sizes) || !expect(p, '>')) return false;
  type.rank = sizes.count;
  type.shape = sizes.count ? p->integers.items + sizes.first : NULL;
  p->integers.count = sizes.first;
  const char *problem = find_type_problem(&type);
  if (problem) return parse_error(p, CODE_INVALID_TYPE, at, problem, type.element);
  *result = type_intern(p->doc, &type);
  return true;
}

static bool is_place(const Type *type) { return type_may_be(type, "emitc.array emitc.lvalue"); }

// Functions

static bool verify_func(Verifier *v, Op *op) {
  if (!assume(v, "$function_type")) return false;
  const Type *type = op->function_type;
  for (uint32_t i = 0; i < type->members.count; i++) {
    if (is_lvalue(type->members.items[i]))
      return op_error(v, "cannot have lvalue type as argument");
  }
  if (type->results.count > 1) {
    return op_error(v, "requires zero or exactly one result, but has %u", type->results.count);
  }
  return !type->results.count || !is_array(type->results.items[0]) ||
         op_error(v, "cannot return array type");
}

static bool verify_return(Verifier *v, Op *op) {
  if (!assume(v, "HasParent")) return false;
  const Op *function = op_parent(op);
  const Type *type = function_signature(function);
  if (!type || !function->symbol) return true;
  const Name *name = function->symbol->name;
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

// Any dialect's attribute may have a type.
static bool is_opaque_or_typed(const Attr *value) {
  return is_initializer(value) || value->kind == ATTR_STRING || value->kind == ATTR_DIALECT;
}

// An array is initialized as a tensor.
static const Type *initializer_type(Document *doc, const Type *type) {
  if (!type_wraps(type, "emitc.array")) return type;
  return type_intern(doc, &(Type){.kind = TYPE_TENSOR,
                                  .element = type->element,
                                  .rank = type->rank,
                                  .shape = type->shape});
}

// `@name : type = value {...}`
static bool parse_variable(Parser *p) {
  const Type *type = parse_symbol_name(p, "sym_name") && expect(p, ':') ? parse_type(p) : NULL;
  if (!type) return false;
  add_attribute(p, "type", attr_type(p->doc, type));
  if (accept(p, '=')) {
    const Attr *value =
        parse_attribute_of_kind(p, "initial_value", ATTR_ANY, initializer_type(p->doc, type));
    if (!value) return false;
    if (!is_initializer(value)) return custom_error(p, op_name_at(p), wrong_initializer);
  }
  return parse_attr_dict(p);
}

static bool parse_global(Parser *p) {
  accept_unit_keyword(p, "extern", "extern_specifier");
  accept_unit_keyword(p, "static", "static_specifier");
  accept_unit_keyword(p, "const", "const_specifier");
  return parse_variable(p);
}

static bool verify_variable_type(Verifier *v, Op *op) {
  return assume(v, "$type") &&
         (is_supported(op_attribute(op, "type")->type) || op_error(v, "expected valid emitc type"));
}

static bool verify_initializer(Verifier *v, const Attr *value, const Type *type) {
  if (!is_initializer(value)) return op_error(v, "%s, but got %A", wrong_initializer, value);
  if (value->kind == ATTR_DIALECT || type_is_vague(type)) return true;
  if (attr_is_builtin_elements(value) && !is_array(type))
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
  if (is_array(type)) {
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
  return (op->symbol && op->symbol->name->str.length) ||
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

const Hook emitc_hooks[] = {
    {"emitc", .parse_type = parse_emitc_type},
    {"emitc_type", .accepts_type = is_supported},
    {"emitc_place", .accepts_type = is_place},
    {"emitc_value", .accepts_attribute = is_opaque_or_typed},
    {"emitc.func", .parse = parse_function, .verify = verify_func},
    {"emitc.return", .verify = verify_return},
    {"emitc.call", .verify_symbol_uses = verify_call},
    {"emitc.declare_func", .verify_symbol_uses = verify_declaration},
    {"emitc.global", .parse = parse_global, .verify = verify_global},
    {"emitc.get_global", .verify_symbol_uses = verify_get_global},
    {"emitc.field", .parse = parse_variable, .verify = verify_field},
    {"emitc.get_field", .verify = verify_get_field, .verify_symbol_uses = verify_get_field_uses},
    {0},
};

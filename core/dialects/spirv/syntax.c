// The hand-written syntax of the spirv dialect's ops.
#include "dialects/spirv/spirv.h"

// Each enum is stored as an attribute, `kind`, that is named as the field that holds it.
static bool add_enum(Parser *p, const char *kind, Str keyword) {
  const Attr *value = make_enum_attribute(p->doc, kind, keyword);
  if (value) add_attribute(p, kind + strlen("spirv."), value);
  return value;
}

static bool parse_keyword_enum(Parser *p, const char *kind) {
  uint32_t at = here(p);
  const Name *keyword = parse_any_keyword(p);
  return keyword && (add_enum(p, kind, keyword->str) ||
                     custom_error(p, at, "invalid %s attribute specification: %N",
                                  kind + strlen("spirv."), keyword));
}

static bool parse_string_enum(Parser *p, const char *kind) {
  const char *name = kind + strlen("spirv.");
  uint32_t at = here(p);
  const Attr *value = parse_attribute(p, type_intern(p->doc, &(Type){.kind = TYPE_NONE}));
  if (!value) return false;
  if (value->kind != ATTR_STRING) {
    return custom_error(p, at, "expected %s attribute specified as string", name);
  }
  return add_enum(p, kind, value->text->str) ||
         custom_error(p, at, "invalid %s attribute specification: %A", name, value);
}

bool spirv_parse_module(Parser *p) {
  if (at_token(p, TOKEN_SYMBOL)) parse_symbol_name(p, "sym_name");
  if (!parse_keyword_enum(p, "spirv.addressing_model") ||
      !parse_keyword_enum(p, "spirv.memory_model")) {
    return false;
  }
  if (accept_keyword(p, "requires")) {
    uint32_t at = here(p);
    const Attr *triple = parse_attribute_of_kind(p, "vce_triple", ATTR_DIALECT, NULL);
    if (!triple) return false;
    if (!attr_is_dialect(triple, "spirv.vce")) return refuse_attribute_kind(p, at);
  }
  Region *body = parse_attributes_clause(p) ? parse_region(p, (Slice){0}, false) : NULL;
  if (body) ensure_terminator(p, body, NULL);
  return body != NULL;
}

bool spirv_parse_entry_point(Parser *p) {
  if (!parse_string_enum(p, "spirv.execution_model") ||
      !parse_attribute_of_kind(p, "fn", ATTR_FLAT_REFERENCE, NULL)) {
    return false;
  }
  uint32_t first = p->attributes.count;
  while (accept(p, ',')) {
    const Attr *variable = parse_attribute_of_kind(p, NULL, ATTR_FLAT_REFERENCE, NULL);
    if (!variable) return false;
    VEC_PUSH(p->arena, p->attributes, variable);
  }
  uint32_t count = p->attributes.count - first;
  add_attribute(p, "interface",
                attr_array(p->doc, count ? p->attributes.items + first : NULL, count));
  return true;
}

bool spirv_parse_func(Parser *p) {
  Signature signature;
  uint32_t at;
  return parse_named_signature(p, &signature, &at) &&
         parse_string_enum(p, "spirv.function_control") && parse_attributes_clause(p) &&
         parse_optional_body(p, signature.arguments);
}

static bool parse_decoration(Parser *p) {
  if (!accept_keyword(p, "bind"))
    return parse_attribute_clause(p, "built_in", "built_in", ATTR_STRING);
  const Type *i32 = type_integer(p->doc, 32);
  return expect(p, '(') && parse_attribute_of_kind(p, "descriptor_set", ATTR_ANY, i32) &&
         expect(p, ',') && parse_attribute_of_kind(p, "binding", ATTR_ANY, i32) && expect(p, ')');
}

bool spirv_parse_global_variable(Parser *p) {
  if (!parse_symbol_name(p, "sym_name") ||
      !parse_attribute_clause(p, "initializer", "initializer", ATTR_FLAT_REFERENCE) ||
      !parse_decoration(p) || !parse_attribute_dictionary(p)) {
    return false;
  }
  uint32_t at = here(p);
  const Type *type = expect(p, ':') ? parse_type(p) : NULL;
  if (!type) return false;
  add_attribute(p, "type", attr_type(p->doc, type));
  return type_may_be(type, "spirv.ptr") || custom_error(p, at, "expected spirv.ptr type");
}

bool spirv_parse_spec_constant(Parser *p) {
  if (!parse_symbol_name(p, "sym_name") ||
      !parse_attribute_clause(p, "spec_id", "spec_id", ATTR_INTEGER) || !expect(p, '='))
    return false;
  uint32_t from = here(p);
  const Attr *value = parse_attribute(p, NULL);
  // MLIR drops a value that has no type, and then misses it.
  if (attr_value_type(p->doc, value))
    add_written_attribute(p, intern_text(p->doc, "default_value"), value, from);
  return value != NULL;
}

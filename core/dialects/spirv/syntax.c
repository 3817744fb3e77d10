// The spirv dialect's types, and the hand-written syntax of its ops.
#include "dialects/spirv/spirv.h"

// Types

bool spirv_is_scalar(const Type *type) {
  if (type->kind == TYPE_INTEGER) return is_machine_width(type->width);
  return type->kind == TYPE_FLOAT &&
         str_word_index("f32 f64 f16 bf16", type->name->str) != NOT_FOUND;
}

static const Type *parse_element(Parser *p) {
  uint32_t at = here(p);
  const Type *type = parse_type(p);
  if (!type) return NULL;
  const char *problem = "cannot use %T to compose SPIR-V types";
  switch (type->kind) {
  case TYPE_DIALECT:
    if (str_starts_with(type->name->str, "spirv")) return type;
    break;
  case TYPE_FLOAT: return type;
  case TYPE_INTEGER:
    if (spirv_is_scalar(type)) return type;
    problem = "only 1/8/16/32/64-bit integer type allowed but found %T";
    break;
  case TYPE_VECTOR:
    if (type->rank != 1) {
      problem = "only 1-D vector allowed but found %T";
      break;
    }
    if (type->shape[0] <= 4) return type;
    parse_error(p, CODE_INVALID_TYPE, at,
                "vector length has to be less than or equal to 4 but found %d", type->shape[0]);
    return NULL;
  default: break;
  }
  parse_error(p, CODE_INVALID_TYPE, at, problem, type);
  return NULL;
}

static bool parse_pointer(Parser *p, Type *type) {
  if (!(type->element = parse_element(p))) return false;
  uint32_t at = here(p);
  if (!expect(p, ',')) return false;
  if (!at_token(p, TOKEN_IDENTIFIER)) return syntax_error(p, here(p), "expected valid keyword");
  type->body = token_name(p);
  type->parameters = "E, B";
  return accept_one_of(p, "Function StorageBuffer UniformConstant Input Uniform Output Workgroup "
                          "CrossWorkgroup Private Generic PushConstant AtomicCounter Image "
                          "CallableDataKHR IncomingCallableDataKHR RayPayloadKHR HitAttributeKHR "
                          "IncomingRayPayloadKHR ShaderRecordBufferKHR PhysicalStorageBuffer "
                          "TaskPayloadWorkgroupEXT CodeSectionINTEL DeviceOnlyINTEL "
                          "HostOnlyINTEL") != NOT_FOUND ||
         parse_error(p, CODE_INVALID_TYPE, at, "unknown storage class: %N", type->body);
}

static bool parse_array(Parser *p, Type *type, int64_t *size) {
  uint32_t at = here(p);
  Slice sizes;
  if (!parse_static_dimensions(p, &sizes)) return false;
  if (sizes.count != 1)
    return syntax_error(p, at, "expected single integer for array element count");
  *size = VEC_POP(p->integers);
  if (!*size) return parse_error(p, CODE_INVALID_TYPE, at, "expected array length greater than 0");
  type->rank = 1;
  type->shape = size;
  type->parameters = "N x E";
  if (!(type->element = parse_element(p))) return false;
  if (!accept(p, ',')) return true;
  if (!accept_keyword(p, "stride")) return syntax_error(p, here(p), "expected 'stride'");
  if (!expect(p, '=')) return false;
  int64_t stride;
  at = here(p);
  if (!parse_type_integer(p, &stride)) return false;
  type->width = (uint32_t)stride;
  type->parameters = "N x E, stride=W";
  return stride || parse_error(p, CODE_INVALID_TYPE, at, "ArrayStride must be greater than zero");
}

bool spirv_parse_type(Parser *p, Name *name, const Type **result) {
  enum { POINTER, ARRAY };
  Str keyword = type_keyword(name);
  uint32_t index = str_word_index(
      "ptr array rtarray struct matrix coopmatrix image sampled_image arm.tensor", keyword);
  if (index == NOT_FOUND && keyword.length) {
    return parse_error(p, CODE_INVALID_TYPE, type_keyword_at(p, name), "unknown SPIR-V type: %S",
                       keyword);
  }
  if (index > ARRAY) return true;
  Type type = {.kind = TYPE_DIALECT, .name = name};
  int64_t size;
  if (!expect(p, '<') ||
      !(index == POINTER ? parse_pointer(p, &type) : parse_array(p, &type, &size)) ||
      !expect(p, '>')) {
    return false;
  }
  *result = type_intern(p->doc, &type);
  return true;
}

// Ops

// Each enum is stored as an attribute named as the field that holds it.
static void add_enum(Parser *p, const char *name, Str value) {
  Str kind = message(p->arena, "spirv.%s%c", name, 0);
  add_keyword_attribute(p, name, kind.text, value);
}

static bool parse_keyword_enum(Parser *p, const char *name, const char *cases) {
  Str value = token_text(p);
  if (!at_token(p, TOKEN_IDENTIFIER)) return custom_error(p, here(p), "expected valid keyword");
  if (accept_one_of(p, cases) == NOT_FOUND) {
    return custom_error(p, here(p), "invalid %s attribute specification: %S", name, value);
  }
  add_enum(p, name, value);
  return true;
}

static bool parse_string_enum(Parser *p, const char *name, bool (*is_valid)(Str value)) {
  uint32_t at = here(p);
  const Attr *value = parse_attribute(p, type_intern(p->doc, &(Type){.kind = TYPE_NONE}));
  if (!value) return false;
  if (value->kind != ATTR_STRING) {
    return custom_error(p, at, "expected %s attribute specified as string", name);
  }
  if (!is_valid(value->text->str)) {
    return custom_error(p, at, "invalid %s attribute specification: %A", name, value);
  }
  add_enum(p, name, value->text->str);
  return true;
}

static bool is_execution_model(Str value) {
  return str_word_index("Vertex TessellationControl TessellationEvaluation Geometry Fragment "
                        "GLCompute Kernel RayGenerationKHR IntersectionKHR AnyHitKHR ClosestHitKHR "
                        "MissKHR CallableKHR TaskEXT MeshEXT",
                        value) != NOT_FOUND;
}

// "None", or flags such as "Inline | Pure".
static bool is_function_control(Str value) {
  if (str_is(value, "None")) return true;
  for (uint32_t from = 0, bar; from <= value.length; from = bar + 1) {
    bar = str_find(value, from, "|");
    if (bar == NOT_FOUND) bar = value.length;
    Str rest = str_slice(value, from, bar);
    Str flag = str_next_word(&rest);
    if (str_word_index("Inline DontInline Pure Const OptNoneINTEL", flag) == NOT_FOUND ||
        str_next_word(&rest).length) {
      return false;
    }
  }
  return true;
}

bool spirv_parse_module(Parser *p) {
  if (at_token(p, TOKEN_SYMBOL)) parse_symbol_name(p, "sym_name");
  if (!parse_keyword_enum(p, "addressing_model",
                          "Logical Physical32 Physical64 PhysicalStorageBuffer64") ||
      !parse_keyword_enum(p, "memory_model", "Simple GLSL450 OpenCL Vulkan")) {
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
  if (!parse_string_enum(p, "execution_model", is_execution_model) ||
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
         parse_string_enum(p, "function_control", is_function_control) &&
         parse_attributes_clause(p) && parse_optional_body(p, signature.arguments);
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

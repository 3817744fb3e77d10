// The emitc dialect's types.
#include "dialects/emitc/emitc.h"
#include "ir/print_value.h"

static bool is_float(const Type *type) {
  return type->kind == TYPE_FLOAT ? str_word_index("f32 f64 f16 bf16", type->name->str) != NOT_FOUND
                                  : type_is_vague(type);
}

bool emitc_is_integer_like(const Type *type) {
  if (type->kind == TYPE_INTEGER) return is_machine_width(type->width);
  return type->kind == TYPE_INDEX || emitc_is_pointer_wide(type) ||
         type_may_be(type, "emitc.opaque");
}

static bool is_scalar(const Type *type) { return emitc_is_integer_like(type) || is_float(type); }

bool emitc_is_scalar_or_pointer(const Type *type) {
  return is_scalar(type) || emitc_is_pointer(type);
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
    if (emitc_is_array(parts.items[i]) || !is_supported_within(parts.items[i], parts_seen))
      return false;
  }
  return true;
}

bool emitc_is_supported(const Type *type) {
  uint32_t parts_seen = 0;
  return is_supported_within(type, &parts_seen);
}

static bool parse_array(Parser *p, ValueDraft *draft) {
  draft->at = draft->name_at;
  if (!expect(p, '<') || !(draft->parameters[0] = parse_shape_parameter(p, false))) return false;
  uint32_t at = here(p);
  if (!(draft->parameters[1] = parse_type_parameter(p))) return false;
  const Type *element = draft->parameters[1]->type;
  if (!emitc_is_scalar_or_pointer(element)) {
    return value_error_at(p, at, "invalid array element type '%T'", element);
  }
  return expect(p, '>');
}

static bool verify_array(Parser *p, ValueDraft *draft) {
  return draft->parameters[0]->count || value_error(p, draft, "shape must not be empty");
}

static bool verify_lvalue(Parser *p, ValueDraft *draft) {
  const Type *value = draft->parameters[0]->type;
  if (!emitc_is_supported(value)) {
    return value_error(p, draft, "!emitc.lvalue must wrap supported emitc type, but got %T", value);
  }
  return !emitc_is_array(value) ||
         value_error(p, draft, "!emitc.lvalue cannot wrap !emitc.array type");
}

static bool verify_opaque(Parser *p, ValueDraft *draft) {
  Str text = draft->parameters[0]->text->str;
  if (!text.length) return value_error(p, draft, "expected non empty string in !emitc.opaque type");
  return !str_ends_with(text, "*") ||
         value_error(
             p, draft,
             "pointer not allowed as outer type with !emitc.opaque, use !emitc.ptr instead");
}

static bool verify_pointer(Parser *p, ValueDraft *draft) {
  return !emitc_is_lvalue(draft->parameters[0]->type) ||
         value_error(p, draft, "pointers to lvalues are not allowed");
}

const Hook emitc_value_hooks[] = {
    {"emitc.isSupportedEmitCType", .accepts_type = emitc_is_supported},
    {"emitc.isSupportedFloatType", .accepts_type = is_float},
    {"emitc.isIntegerIndexOrOpaqueType", .accepts_type = emitc_is_integer_like},
    {"!emitc.array", .parse_value = parse_array, .print_value = print_shape_and_element,
     .verify_value = verify_array},
    {"!emitc.lvalue", .verify_value = verify_lvalue},
    {"!emitc.opaque", .verify_value = verify_opaque},
    {"!emitc.ptr", .verify_value = verify_pointer},
    {0},
};

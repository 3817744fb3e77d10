// Reads one parameter of a dialect's type or attribute, as MLIR's FieldParser does.
#include "ir/interner.h"
#include "ods/constraint.h"
#include "parse/affine.h"
#include "parse/value_parts.h"
#include "parse/value_syntax.h"

// Numbers

bool at_integer(const Parser *p) {
  return at_token(p, TOKEN_INTEGER) || at_token(p, '-') || at_keyword(p, "true") ||
         at_keyword(p, "false");
}

bool parse_sized_integer(Parser *p, uint32_t width, bool is_unsigned, int64_t *value) {
  uint32_t at = here(p);
  bool is_negative = at_token(p, '-');
  bool is_word = at_token(p, TOKEN_IDENTIFIER);
  if (!parse_integer(p, value)) return false;
  // To MLIR, `true` has all its bits set.
  if (is_word && *value) *value = is_unsigned ? (int64_t)(UINT64_MAX >> (64 - width)) : -1;
  if (is_word) return true;
  uint64_t magnitude = is_negative ? 0 - (uint64_t)*value : (uint64_t)*value;
  uint32_t bits = bit_length(magnitude - (is_negative && magnitude && !is_unsigned));
  bool fits = bits + !is_unsigned <= width;
  if (is_negative && magnitude && is_unsigned) {
    // It wraps around, if MLIR's reading of it, four bits to a digit, is no wider than the type.
    fits = (p->previous_end - at - 1) * 4 <= width;
    if (width < 64) *value &= (INT64_C(1) << width) - 1;
  }
  return fits || custom_error(p, at, "integer value too large");
}

// One of no fixed width keeps its spelling if it needs over 64 bits.
static const Attr *parse_any_integer(Parser *p) {
  int64_t value;
  if (at_token(p, TOKEN_INTEGER) && magnitude_of(token_text(p)).bits >= 64) {
    Attr wide = {.kind = ATTR_INTEGER, .holds = HOLDS_INEXACT, .type = type_integer(p->doc, 64)};
    wide.text = token_name(p);
    advance(p);
    return attr_intern(p->doc, &wide);
  }
  return parse_integer(p, &value) ? integer_parameter(p->doc, value) : NULL;
}

static bool parse_real(Parser *p, const Type *type, Attr *number) {
  bool is_negative = accept(p, '-');
  if (!read_float(p, (Literal){p->token, is_negative}, type, number)) return false;
  advance(p);
  return true;
}

const Attr *parse_real_parameter(Parser *p) {
  Attr number;
  return parse_real(p, p->doc->interner->f64, &number) ? attr_intern(p->doc, &number) : NULL;
}

static const Attr *pop_dense_array(Parser *p, uint32_t first, const Type *element) {
  Attr array = {.kind = ATTR_DENSE_ARRAY, .type = element, .count = p->integers.count - first};
  if (array.count) array.integers = p->integers.items + first;
  p->integers.count = first;
  return attr_intern(p->doc, &array);
}

const Attr *pop_integers(Parser *p, uint32_t first) {
  return pop_dense_array(p, first, type_integer(p->doc, 64));
}

const Attr *parse_shape_parameter(Parser *p, bool allow_dynamic) {
  uint32_t first = p->integers.count;
  if (!parse_dimensions(p, allow_dynamic)) return NULL;
  return pop_integers(p, first);
}

static bool push_array_item(Parser *p, const Type *element) {
  Attr number = {0};
  bool ok = element->kind == TYPE_FLOAT
                ? parse_real(p, element, &number)
                : parse_sized_integer(p, element->width, element->width == 1, &number.integer);
  VEC_PUSH(p->arena, p->integers, number.integer);
  return ok;
}

const Attr *parse_bracketed_array(Parser *p, const Type *element) {
  uint32_t first = p->integers.count;
  if (!expect(p, '[')) return NULL;
  bool ok = true;
  if (!at_token(p, ']')) {
    do ok = push_array_item(p, element);
    while (ok && accept(p, ','));
  }
  // MLIR asks for the bracket even after an error.
  if (!ok) return accept(p, ']') ? NULL : follow_up_error(p, wrong_token_place(p), "expected ']'");
  return expect(p, ']') ? pop_dense_array(p, first, element) : NULL;
}

// Words

Name *parse_any_keyword(Parser *p) {
  if (!at_token(p, TOKEN_IDENTIFIER)) {
    custom_error(p, here(p), "expected valid keyword");
    return NULL;
  }
  Name *keyword = token_name(p);
  advance(p);
  return keyword;
}

const Attr *parse_string_parameter(Parser *p) {
  if (!at_token(p, TOKEN_STRING)) {
    custom_error(p, here(p), "expected string");
    return NULL;
  }
  const Attr *string = attr_string(p->doc, token_name(p));
  advance(p);
  return string;
}

// Enums

static bool at_keyword_or_string(const Parser *p) {
  return at_token(p, TOKEN_IDENTIFIER) || at_token(p, TOKEN_STRING);
}

COLD static bool refuse_case(Parser *p, const Parameter *parameter, uint32_t at, Str written) {
  const Enum *enumeration = parameter->enumeration;
  Text cases = {.arena = p->arena};
  for (uint32_t i = 0; i < enumeration->count; i++) {
    Str keyword = enumeration->cases[i].keyword;
    if (i) text_add(&cases, ", ");
    // MLIR lists such a case twice.
    if (!parameter->names_cases && !name_is_bare(keyword)) message_add(&cases, "\"%S\"", keyword);
    text_add_str(&cases, keyword);
  }
  if (parameter->names_cases) {
    return value_error_at(p, at, "expected %S to be one of: %S", enumeration->cpp_name,
                          text_str(&cases));
  }
  return value_error_at(p, at, "expected one of [%S] for %S, got: %S", text_str(&cases),
                        enumeration->summary, written);
}

bool parse_enum(Parser *p, const Parameter *parameter, int64_t *value) {
  const Enum *enumeration = parameter->enumeration;
  // Without its own parser, an older bit enum has several flags only inside one string.
  bool takes_flags =
      enumeration->separator && (parameter->names_cases || !enumeration->is_attribute);
  uint32_t first = here(p);
  *value = 0;
  do {
    uint32_t at = parameter->names_cases ? first : here(p);
    if (!at_keyword_or_string(p)) {
      return parameter->names_cases
                 ? custom_error(p, here(p), "expected valid keyword or string")
                 : custom_error(p, at, "expected keyword for %S", enumeration->summary);
    }
    Str written = at_token(p, TOKEN_STRING) ? token_name(p)->str : token_text(p);
    advance(p);
    int64_t flags;
    if (!enum_value_of(enumeration, written, &flags)) return refuse_case(p, parameter, at, written);
    *value |= flags;
  } while (takes_flags && accept(p, enumeration->separator));
  return true;
}

// Types and attributes

const Attr *parse_type_parameter(Parser *p) {
  const Type *type = parse_type(p);
  return type ? attr_type(p->doc, type) : NULL;
}

static const Attr *parse_declared_type(Parser *p, const Parameter *parameter) {
  uint32_t at = here(p);
  Constraint *storage = parameter->storage;
  const Type *type = parameter->value_name.length
                         ? parse_stripped_type(p, intern(p->doc, parameter->value_name))
                         : parse_type(p);
  if (!type) return NULL;
  if (!storage || constraint_accepts_type(p->doc, storage, type)) return attr_type(p->doc, type);
  wrong_kind_of_type(p, at, storage->summary, type);
  return NULL;
}

static const Attr *parse_declared_value(Parser *p, const Parameter *parameter) {
  if (parameter->value_name.length)
    return parse_stripped_attribute(p, intern(p->doc, parameter->value_name), NULL);
  if (parameter->kind == PARAMETER_ARRAY && !at_token(p, TOKEN_HASH))
    return parse_bracketed_array(p, type_integer(p->doc, parameter->width));
  uint32_t at = here(p);
  const Attr *attr = parse_attribute(p, NULL);
  if (!attr || !parameter->storage ||
      constraint_accepts_attribute(p->doc, parameter->storage, attr)) {
    return attr;
  }
  custom_error(p, at, "invalid kind of attribute specified");
  return NULL;
}

// Parameters

static bool is_number(const Parameter *parameter) {
  return parameter->kind == PARAMETER_ENUM ||
         (parameter->kind == PARAMETER_INTEGER && parameter->width);
}

static bool parse_declared_number(Parser *p, const Parameter *parameter, int64_t *value) {
  return parameter->kind == PARAMETER_ENUM
             ? parse_enum(p, parameter, value)
             : parse_sized_integer(p, parameter->width, parameter->is_unsigned, value);
}

static const Attr *parse_item(Parser *p, const Parameter *parameter) {
  int64_t number;
  if (is_number(parameter))
    return parse_declared_number(p, parameter, &number) ? integer_parameter(p->doc, number) : NULL;
  switch (parameter->kind) {
  case PARAMETER_INTEGER: return parse_any_integer(p);
  case PARAMETER_STRING: return parse_string_parameter(p);
  case PARAMETER_TYPE: return parse_declared_type(p, parameter);
  case PARAMETER_AFFINE_MAP: return parse_bare_affine(p, ATTR_AFFINE_MAP);
  default: return parse_declared_value(p, parameter);
  }
}

const Attr *pop_array(Parser *p, uint32_t first) {
  uint32_t count = p->attributes.count - first;
  p->attributes.count = first;
  return attr_array(p->doc, count ? p->attributes.items + first : NULL, count);
}

static const Attr *parse_list(Parser *p, const Parameter *parameter) {
  uint32_t first = is_number(parameter) ? p->integers.count : p->attributes.count;
  do {
    int64_t number;
    if (is_number(parameter)) {
      if (!parse_declared_number(p, parameter, &number)) return NULL;
      VEC_PUSH(p->arena, p->integers, number);
    } else {
      const Attr *item = parse_item(p, parameter);
      if (!item) return NULL;
      VEC_PUSH(p->arena, p->attributes, item);
    }
  } while (accept(p, ','));
  return is_number(parameter) ? pop_integers(p, first) : pop_array(p, first);
}

static bool is_next(const Parser *p, const Parameter *parameter) {
  if (parameter->kind == PARAMETER_INTEGER) return at_integer(p);
  return parameter->kind == PARAMETER_ENUM ? at_keyword_or_string(p) : at_attribute(p);
}

bool parse_parameter(Parser *p, const Parameter *parameter, const Attr **value) {
  if (parameter->parse) {
    ValueDraft own = {.at = here(p), .name_at = here(p)};
    return parameter->parse(p, &own) && (*value = own.parameters[0]);
  }
  if (parameter->is_nullable && !is_next(p, parameter)) return true;
  *value = parameter->is_list ? parse_list(p, parameter) : parse_item(p, parameter);
  return *value != NULL;
}

// An attribute in a declared format, which may be written more briefly than elsewhere.
#include "ods/registry.h"
#include "parse/declared.h"
#include "parse/value_parts.h"

static const EnumCase *find_case(const Enum *enumeration, Str keyword) {
  for (uint32_t i = 0; i < enumeration->count; i++)
    if (str_is(keyword, enumeration->cases[i].keyword)) return &enumeration->cases[i];
  return NULL;
}

static const EnumCase *case_at_token(const Parser *p, const Enum *enumeration) {
  return at_token(p, TOKEN_IDENTIFIER) ? find_case(enumeration, token_text(p)) : NULL;
}

COLD static Str list_cases(Parser *p, const Enum *enumeration) {
  Text text = {.arena = p->arena};
  for (uint32_t i = 0; i < enumeration->count; i++)
    message_add(&text, i ? ", %s" : "%s", enumeration->cases[i].keyword);
  return text_str(&text);
}

// "a", or "a|b" for a bit enum.
static bool value_of_string(const Enum *enumeration, Str text, int64_t *value) {
  for (uint32_t from = 0, to = 0; to <= text.length; to++) {
    if (to < text.length && (!enumeration->separator || text.text[to] != enumeration->separator))
      continue;
    Str part = str_slice(text, from, to);
    const EnumCase *found =
        find_case(enumeration, enumeration->separator ? str_next_word(&part) : part);
    if (!found) return false;
    *value |= found->value;
    from = to + 1;
  }
  return true;
}

static const Attr *parse_integer_enum(Parser *p, const Field *field) {
  const Enum *enumeration = field->constraint->enumeration;
  const EnumCase *found = case_at_token(p, enumeration);
  int64_t value = found ? found->value : 0;
  if (!found && !at_token(p, TOKEN_STRING)) {
    custom_error(p, here(p),
                 "expected string or keyword containing one of the following enum values for "
                 "attribute '%N' [%S]",
                 field->name, list_cases(p, enumeration));
    return NULL;
  }
  if (!found && !value_of_string(enumeration, token_name(p)->str, &value)) {
    custom_error(p, here(p), "invalid %N attribute specification: \"%N\"", field->name,
                 token_name(p));
    return NULL;
  }
  advance(p);
  return attr_integer(p->doc, registry_type(p->doc, field->constraint->type), value);
}

// Only an op's own syntax names the op in its errors.
COLD static Str error_prefix(Parser *p, bool is_stripped) {
  return is_stripped ? message(p->arena, "custom op '%O' ", current_op(p)) : str_of("");
}

static bool parse_enum_case(Parser *p, const Enum *enumeration, bool is_stripped, Text *body) {
  int64_t value = 0;
  uint32_t at = here(p);
  if (!at_token(p, TOKEN_IDENTIFIER) && !at_token(p, TOKEN_STRING))
    return syntax_error(p, at, "%Sexpected valid keyword or string", error_prefix(p, is_stripped));
  Str keyword = token_name(p)->str;
  advance(p);
  text_add_str(body, keyword);
  return value_of_string(enumeration, keyword, &value) ||
         syntax_error(p, at, "%Sexpected %S to be one of: %S", error_prefix(p, is_stripped),
                      enumeration->cpp_name, list_cases(p, enumeration));
}

const Attr *parse_dialect_enum(Parser *p, const Constraint *constraint, bool is_stripped) {
  const Enum *enumeration = constraint->enumeration;
  bool is_bracketed = constraint->syntax == SYNTAX_BRACKETED_ENUM;
  if (is_bracketed && !expect(p, '<')) return NULL;
  Text body = {.arena = p->arena};
  text_add_char(&body, '<');
  for (;;) {
    if (!parse_enum_case(p, enumeration, is_stripped, &body)) {
      Str text = message(p->arena, "%Sfailed to parse %S parameter 'value' which is to be a `%S`%c",
                         error_prefix(p, is_stripped), constraint->name, enumeration->cpp_name, 0);
      return follow_up_error(p, here(p), text.text);
    }
    if (!enumeration->separator || !accept(p, enumeration->separator)) break;
    text_add_char(&body, enumeration->separator);
  }
  if (is_bracketed && !expect(p, '>')) return NULL;
  text_add_char(&body, '>');
  return attr_dialect(p->doc, constraint->dialect_text, text_str(&body));
}

static const Attr *parse_bracketed_array(Parser *p, const Type *element) {
  uint32_t first = p->integers.count;
  if (!expect(p, '[')) return NULL;
  if (!at_token(p, ']')) {
    do {
      int64_t value = accept_one_of(p, "false true");
      if (value == NOT_FOUND && !parse_integer(p, &value)) return NULL;
      VEC_PUSH(p->arena, p->integers, value);
    } while (accept(p, ','));
  }
  if (!expect(p, ']')) return NULL;
  Attr array = {.kind = ATTR_DENSE_ARRAY, .type = element, .count = p->integers.count - first};
  if (array.count) array.integers = p->integers.items + first;
  p->integers.count = first;
  return attr_intern(p->doc, &array);
}

static const Attr *parse_in_full(Parser *p, const Constraint *constraint) {
  uint32_t at = here(p);
  const Type *type =
      constraint->syntax == SYNTAX_DENSE_ARRAY ? NULL : registry_type(p->doc, constraint->type);
  const Attr *attr = parse_attribute(p, type);
  if (!attr || constraint_can_store(p->doc, constraint, attr)) return attr;
  custom_error(p, at, "invalid kind of attribute specified");
  return NULL;
}

static bool is_next(const Parser *p, const Constraint *constraint) {
  switch (constraint->syntax) {
  case SYNTAX_SYMBOL_NAME: return at_token(p, TOKEN_SYMBOL);
  case SYNTAX_DENSE_ARRAY: return at_token(p, '[');
  case SYNTAX_INTEGER_ENUM:
    return at_token(p, TOKEN_STRING) || case_at_token(p, constraint->enumeration);
  case SYNTAX_BARE_ENUM:
    return at_token(p, TOKEN_HASH) || case_at_token(p, constraint->enumeration);
  case SYNTAX_BRACKETED_ENUM:
  case SYNTAX_STRIPPED: return at_token(p, TOKEN_HASH) || at_token(p, '<');
  default: break;
  }
  if (constraint_is_stored_as(constraint, "StringAttr")) return at_token(p, TOKEN_STRING);
  if (constraint_is_stored_as(constraint, "ArrayAttr")) return at_token(p, '[');
  if (constraint_is_stored_as(constraint, "SymbolRefAttr")) return at_token(p, TOKEN_SYMBOL);
  return at_attribute(p);
}

static const Attr *parse_value(Parser *p, const Element *element) {
  const Constraint *constraint = element->field->constraint;
  if (constraint->syntax == SYNTAX_INTEGER_ENUM) return parse_integer_enum(p, element->field);
  if (constraint->syntax == SYNTAX_PLAIN || element->is_qualified || at_token(p, TOKEN_HASH))
    return parse_in_full(p, constraint);
  if (constraint->syntax == SYNTAX_DENSE_ARRAY)
    return parse_bracketed_array(p, registry_type(p->doc, constraint->type));
  if (constraint->syntax != SYNTAX_STRIPPED) return parse_dialect_enum(p, constraint, true);
  if (!at_token(p, '<') && !expect(p, '<')) return NULL;
  return parse_dialect_attribute_body(p, intern_kept(p->doc, constraint->dialect_name));
}

Outcome parse_declared_attribute(Parser *p, const Element *element) {
  const Field *field = element->field;
  if ((element->is_guard || element->arity) && !is_next(p, field->constraint))
    return OUTCOME_ABSENT;
  if (field->constraint->syntax == SYNTAX_SYMBOL_NAME)
    return outcome_of(parse_symbol_name(p, element->text));
  uint32_t from = here(p);
  const Attr *attr = parse_value(p, element);
  if (attr) add_written_attribute(p, intern_kept(p->doc, field->name), attr, from);
  return outcome_of(attr);
}

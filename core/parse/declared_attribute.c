// An attribute in a declared format, which may be written more briefly than elsewhere.
#include "ods/registry.h"
#include "parse/declared.h"
#include "parse/value_parts.h"
#include "parse/value_syntax.h"

static const EnumCase *case_at_token(const Parser *p, const Enum *enumeration) {
  return at_token(p, TOKEN_IDENTIFIER) ? enum_case_named(enumeration, token_text(p)) : NULL;
}

COLD static Str list_cases(Parser *p, const Enum *enumeration) {
  Text text = {.arena = p->arena};
  for (uint32_t i = 0; i < enumeration->count; i++)
    message_add(&text, i ? ", %S" : "%S", enumeration->cases[i].keyword);
  return text_str(&text);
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
  if (!found && !enum_value_of(enumeration, token_name(p)->str, &value)) {
    custom_error(p, here(p), "invalid %N attribute specification: \"%N\"", field->name,
                 token_name(p));
    return NULL;
  }
  advance(p);
  return attr_integer(p->doc, registry_type(p->doc, field->constraint->type), value);
}

static const Attr *parse_enum_property(Parser *p, const Constraint *constraint) {
  int64_t value = 0;
  if (!parse_enum(p, &(Parameter){.enumeration = constraint->enumeration}, &value)) return NULL;
  return attr_integer(p->doc, registry_type(p->doc, constraint->type), value);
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

static bool at_stripped_attribute(Parser *p, const Constraint *constraint) {
  if (at_token(p, TOKEN_HASH)) return true;
  const ValueDef *def = registry_value(p->doc, constraint->dialect_name, false);
  const Piece *first = def && def->is_readable ? def->format : NULL;
  if (first && first->kind == PIECE_PARAMETER && def_enum(def))
    return case_at_token(p, def_enum(def));
  return at_token(p,
                  first && first->kind == PIECE_LITERAL && !first->text[1] ? first->text[0] : '<');
}

static bool is_next(Parser *p, const Constraint *constraint) {
  switch (constraint->syntax) {
  case SYNTAX_SYMBOL_NAME: return at_token(p, TOKEN_SYMBOL);
  case SYNTAX_DENSE_ARRAY: return at_token(p, '[');
  case SYNTAX_INTEGER_ENUM:
    return at_token(p, TOKEN_STRING) || case_at_token(p, constraint->enumeration);
  case SYNTAX_STRIPPED: return at_stripped_attribute(p, constraint);
  default: break;
  }
  if (constraint_is_stored_as(constraint, "StringAttr")) return at_token(p, TOKEN_STRING);
  if (constraint_is_stored_as(constraint, "ArrayAttr")) return at_token(p, '[');
  if (constraint_is_stored_as(constraint, "SymbolRefAttr")) return at_token(p, TOKEN_SYMBOL);
  return at_attribute(p);
}

static const Attr *parse_value(Parser *p, const Element *element) {
  const Constraint *constraint = element->field->constraint;
  if (constraint->syntax == SYNTAX_INTEGER_ENUM) {
    return constraint->is_property ? parse_enum_property(p, constraint)
                                   : parse_integer_enum(p, element->field);
  }
  if (constraint->syntax == SYNTAX_PLAIN || element->is_qualified || at_token(p, TOKEN_HASH))
    return parse_in_full(p, constraint);
  if (constraint->syntax == SYNTAX_DENSE_ARRAY)
    return parse_bracketed_array(p, registry_type(p->doc, constraint->type));
  return parse_stripped_attribute(p, intern_kept(p->doc, constraint->dialect_name),
                                  registry_type(p->doc, constraint->type));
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

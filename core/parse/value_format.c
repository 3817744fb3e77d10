// Reads a dialect's type or attribute by its definition, as the parser that mlir-tblgen generates
// would, and verifies it.
#include "ods/constraint.h"
#include "ods/registry.h"
#include "parse/declared.h"
#include "parse/value_parts.h"
#include "parse/value_syntax.h"

const Attr *draft_parameter(const ValueDraft *draft, const char *name) {
  uint32_t index = def_parameter_index(draft->def, str_of(name));
  return index == NOT_FOUND ? NULL : draft->parameters[index];
}

bool draft_is_inside_namesake(const ValueDraft *draft) {
  for (const ValueDraft *outer = draft->outer; outer; outer = outer->outer) {
    if (outer->def == draft->def && outer->parameters[0] == draft->parameters[0]) return true;
  }
  return false;
}

const ValueDef *find_inner_type(Parser *p, const char *prefix, const Name *keyword) {
  Text *name = &p->values->scratch;
  name->count = 0;
  message_add(name, "%s%N", prefix, keyword);
  return registry_value(p->doc, intern(p->doc, text_str(name)), true);
}

// Errors

static bool report(Parser *p, uint32_t at, const char *format, va_list arguments) {
  Text text = {.arena = p->arena};
  message_add_list(&text, format, arguments);
  custom_error(p, at, "%S", text_str(&text));
  Diagnostic *error = last_parse_error(p);
  const ValueDraft *draft = p->values->draft;
  if (error->code == CODE_SYNTAX_ERROR && draft)
    error->code = draft->def->is_type ? CODE_INVALID_TYPE : CODE_INVALID_ATTRIBUTE;
  return false;
}

COLD bool value_error(Parser *p, const ValueDraft *draft, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  report(p, draft->at, format, arguments);
  va_end(arguments);
  return false;
}

COLD bool value_error_at(Parser *p, uint32_t at, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  report(p, at, format, arguments);
  va_end(arguments);
  return false;
}

COLD bool value_follow_up(Parser *p, uint32_t at, const char *format, ...) {
  Text text = {.arena = p->arena};
  add_custom_prefix(p, &text);
  va_list arguments;
  va_start(arguments, format);
  message_add_list(&text, format, arguments);
  va_end(arguments);
  text_add_char(&text, 0);
  return follow_up_error(p, at, text.items);
}

COLD bool wrong_kind_of_type(Parser *p, uint32_t at, Str expected, const Type *found) {
  if (!expected.length) return custom_error(p, at, "invalid kind of type specified");
  return custom_error(p, at, "invalid kind of type specified: expected %S, but found %T", expected,
                      found);
}

// Pieces

bool parse_declared_parameter(Parser *p, const ValueDef *def, const Parameter *parameter,
                              const Attr **value) {
  return parse_parameter(p, parameter, value) ||
         value_follow_up(p, here(p), "failed to parse %S parameter '%S' which is to be a `%S`",
                         def->record_name, parameter->name, parameter->cpp_type);
}

static bool read_parameter(Parser *p, ValueDraft *draft, uint32_t index) {
  const ValueDef *def = draft->def;
  return parse_declared_parameter(p, def, &def->parameters[index], &draft->parameters[index]);
}

static bool is_required(const ValueDraft *draft, const Piece *piece, uint32_t position) {
  return !draft->def->parameters[piece->indexes[position]].is_optional;
}

static uint32_t required_count(const ValueDraft *draft, const Piece *piece, uint32_t from) {
  uint32_t count = 0;
  for (uint32_t i = from; i < piece->count; i++) count += is_required(draft, piece, i);
  return count;
}

static bool read_list(Parser *p, ValueDraft *draft, const Piece *piece) {
  for (uint32_t i = 0; i < piece->count; i++) {
    // No comma follows a parameter that was left out.
    if (i && draft->parameters[piece->indexes[i - 1]] && !accept(p, ','))
      return !required_count(draft, piece, i) || expect(p, ',');
    if (!read_parameter(p, draft, piece->indexes[i])) return false;
  }
  return true;
}

// `name = value`. `seen` has a bit for each of the piece's parameters.
static bool read_entry(Parser *p, ValueDraft *draft, const Piece *piece, uint32_t *seen) {
  Str key = token_text(p);
  if (!accept(p, TOKEN_IDENTIFIER)) {
    custom_error(p, here(p), "expected valid keyword");
    return value_follow_up(p, here(p), "expected a parameter name in struct");
  }
  if (!expect(p, '=')) return false;
  for (uint32_t i = 0; i < piece->count; i++) {
    if (*seen >> i & 1 || !str_equal(draft->def->parameters[piece->indexes[i]].name, key)) continue;
    *seen |= 1U << i;
    return read_parameter(p, draft, piece->indexes[i]);
  }
  return value_error_at(p, here(p), "duplicate or unknown struct parameter name: %S", key);
}

static bool read_struct(Parser *p, ValueDraft *draft, const Piece *piece) {
  uint32_t required = required_count(draft, piece, 0);
  uint32_t seen = 0;
  if (required == piece->count) {
    for (uint32_t i = 0; i < required; i++) {
      if ((i && !expect(p, ',')) || !read_entry(p, draft, piece, &seen)) return false;
    }
    return true;
  }
  if (!required && !at_token(p, TOKEN_IDENTIFIER)) return true;
  do {
    if (!read_entry(p, draft, piece, &seen)) return false;
  } while (accept(p, ','));
  for (uint32_t i = 0; i < piece->count; i++) {
    if (seen >> i & 1 || !is_required(draft, piece, i)) continue;
    return value_error_at(p, here(p), "struct is missing required parameter: %S",
                          draft->def->parameters[piece->indexes[i]].name);
  }
  return true;
}

static bool read_custom(Parser *p, ValueDraft *draft, const Piece *piece) {
  ValueDraft own = {.def = draft->def, .type = draft->type, draft->name_at, here(p)};
  for (uint32_t i = 0; i < piece->count; i++)
    own.parameters[i] = draft->parameters[piece->indexes[i]];
  if (!piece->parse(p, &own)) return false;
  for (uint32_t i = 0; i < piece->count; i++)
    draft->parameters[piece->indexes[i]] = own.parameters[i];
  return true;
}

static Outcome read_piece(Parser *p, ValueDraft *draft, const Piece *piece) {
  if (piece->kind == PIECE_LITERAL) return parse_literal(p, piece->text, piece->is_guard);
  bool ok = piece->kind == PIECE_STRUCT   ? read_struct(p, draft, piece)
            : piece->kind == PIECE_CUSTOM ? read_custom(p, draft, piece)
                                          : read_list(p, draft, piece);
  if (!ok || !piece->is_guard) return outcome_of(ok);
  return piece_is_present(piece, draft->parameters) ? OUTCOME_PRESENT : OUTCOME_ABSENT;
}

static bool read_format(Parser *p, ValueDraft *draft) {
  const Piece *format = draft->def->format;
  for (uint32_t next = 0; format[next].kind != PIECE_END;) {
    const Piece *piece = &format[next++];
    if (piece->kind == PIECE_BLANK || piece->kind == PIECE_GROUP) continue;
    Outcome outcome = piece->kind == PIECE_JUMP ? OUTCOME_ABSENT : read_piece(p, draft, piece);
    if (outcome == OUTCOME_FAILED) return false;
    if (outcome == OUTCOME_ABSENT) next = piece->target;
  }
  return true;
}

// Values

static bool meets(Parser *p, Constraint *constraint, const Parameter *parameter,
                  const Attr *value) {
  return parameter->kind == PARAMETER_TYPE
             ? constraint_accepts_type(p->doc, constraint, value->type)
             : constraint_accepts_attribute(p->doc, constraint, value);
}

static bool verify_parameters(Parser *p, const ValueDraft *draft) {
  for (uint32_t i = 0; i < draft->def->parameter_count; i++) {
    const Parameter *parameter = &draft->def->parameters[i];
    const Attr *value = draft->parameters[i];
    if (!parameter->check || !value || meets(p, parameter->check, parameter, value)) continue;
    return value_error(p, draft, "failed to verify '%S': %S", parameter->name,
                       parameter->check->summary);
  }
  return true;
}

static bool read_draft(Parser *p, ValueDraft *draft) {
  const ValueDef *def = draft->def;
  draft->outer = p->values->draft;
  p->values->draft = draft;
  bool ok = (def->parse ? def->parse(p, draft) : !def->format || read_format(p, draft)) &&
            verify_parameters(p, draft) && (!def->verify || def->verify(p, draft));
  p->values->draft = draft->outer;
  return ok;
}

const Type *parse_type_body(Parser *p, const ValueDef *def, uint32_t name_at) {
  ValueDraft draft = {.def = def, .name_at = name_at, .at = here(p)};
  return read_draft(p, &draft) ? type_of_def(p->doc, def, draft.parameters) : NULL;
}

static bool take_self_type(Parser *p, ValueDraft *draft) {
  const Parameter *self = draft->def->self_type;
  const Type *type = draft->type = draft->given_type;
  if (self->kind == PARAMETER_TYPE && !self->storage && !self->value_name.length) return true;
  if (!type) return custom_error(p, here(p), "expected a trailing type");
  bool is_right = self->storage ? constraint_accepts_type(p->doc, self->storage, type)
                                : !self->value_name.length || type->kind == TYPE_UNKNOWN ||
                                      (type->name && str_equal(type->name->str, self->value_name));
  return is_right || custom_error(p, here(p), "invalid kind of type specified");
}

const Attr *parse_attribute_body(Parser *p, const ValueDef *def, const Type *type,
                                 uint32_t name_at) {
  ValueDraft draft = {.def = def, .given_type = type, .name_at = name_at, .at = here(p)};
  if ((def->self_type && !take_self_type(p, &draft)) || !read_draft(p, &draft)) return NULL;
  bool is_typed = draft.type && draft.type->kind != TYPE_NONE;
  return attr_of_def(p->doc, def, draft.parameters, is_typed ? draft.type : NULL);
}

// Stripped forms

const Type *parse_inner_type(Parser *p, const ValueDef *def, uint32_t name_at) {
  if (!parser_enter(p)) return NULL;
  Tracking outer = parser_hide(p, UNTRACKED_IN_TYPE);
  const Type *type = parse_type_body(p, def, name_at);
  p->tracking = outer;
  parser_leave(p);
  return type;
}

static uint32_t stripped_name_at(const Parser *p) {
  return p->body_name_at ? p->body_name_at : p->op ? op_name_at(p) : here(p);
}

static bool reads_stripped(const Parser *p, const ValueDef *def) {
  return def && def->is_readable && def_can_be_stripped(def) && !p->doc->is_legacy;
}

// Without its syntax, a stripped value can be told only by its brackets.
static bool at_stripped_text(const Parser *p, const ValueDef *def) {
  return at_token(p, '<') &&
         (!def || def->is_open || def_can_be_stripped(def) || !def->is_readable);
}

const Type *parse_stripped_type(Parser *p, Name *name) {
  const ValueDef *def = registry_value(p->doc, name, true);
  uint32_t at = here(p);
  if (!at_token(p, TOKEN_BANG) && reads_stripped(p, def))
    return parse_inner_type(p, def, stripped_name_at(p));
  if (at_stripped_text(p, def)) return parse_type_text(p, name);
  const Type *type = parse_type(p);
  if (!type || (type->kind == TYPE_DIALECT && (type->name == name || p->doc->is_legacy)))
    return type;
  wrong_kind_of_type(p, at, name->str, type);
  return NULL;
}

const Attr *parse_stripped_attribute(Parser *p, Name *name, const Type *type) {
  const ValueDef *def = registry_value(p->doc, name, false);
  uint32_t at = here(p);
  if (!at_token(p, TOKEN_HASH) && def && def->is_readable && def_can_be_stripped(def)) {
    if (!parser_enter(p)) return NULL;
    const Attr *attr = parse_attribute_body(p, def, type, stripped_name_at(p));
    parser_leave(p);
    return attr;
  }
  if (at_stripped_text(p, def)) return parse_attribute_text(p, name);
  const Attr *attr = parse_attribute(p, type);
  if (!attr || (attr->kind == ATTR_DIALECT && attr->name == name)) return attr;
  custom_error(p, at, "invalid kind of attribute specified");
  return NULL;
}

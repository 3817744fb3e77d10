#include "parse/op_state.h"
#include "parse/scopes.h"

static COLD bool parse_result_number(Parser *p, Operand *operand) {
  Str digits = token_text(p);
  uint64_t number = 0;
  for (uint32_t i = 1; i < digits.length && number <= UINT32_MAX; i++) {
    number = is_digit(digits.text[i]) ? number * 10 + hex_digit_value(digits.text[i]) : UINT64_MAX;
  }
  if (number > UINT32_MAX) return syntax_error(p, here(p), "invalid SSA value result number");
  operand->number = (uint32_t)number;
  advance(p);
  return true;
}

static inline bool parse_value_name(Parser *p, Operand *operand) {
  if (UNLIKELY(!at_token(p, TOKEN_VALUE))) return wrong_token(p, "expected SSA operand");
  *operand = (Operand){intern_source(p->doc, p->token.range), 0, here(p)};
  advance(p);
  return true;
}

bool parse_operand(Parser *p, Operand *operand) {
  return parse_value_name(p, operand) &&
         (LIKELY(!at_token(p, TOKEN_HASH)) || parse_result_number(p, operand));
}

bool parse_unnumbered_operand(Parser *p, Operand *operand) {
  return parse_value_name(p, operand) &&
         (!at_token(p, TOKEN_HASH) ||
          syntax_error(p, here(p), "result number not allowed in argument list"));
}

static int closer_of(int open) { return open == '(' ? ')' : ']'; }

static INLINE bool parse_operand_list(Parser *p, int open, bool takes_numbers, Slice *operands) {
  *operands = (Slice){p->operands.count, 0};
  if (open) {
    if (!expect_in(p, open, " in operand list")) return false;
    if (accept(p, closer_of(open))) return true;
  } else if (!at_token(p, TOKEN_VALUE)) {
    return true;
  }
  do {
    Operand operand;
    if (!(takes_numbers ? parse_operand : parse_unnumbered_operand)(p, &operand)) return false;
    VEC_PUSH(p->arena, p->operands, operand);
    operands->count++;
  } while (accept(p, ','));
  return !open || expect_in(p, closer_of(open), " in operand list");
}

bool parse_operands(Parser *p, int open, Slice *operands) {
  return parse_operand_list(p, open, true, operands);
}

bool parse_unnumbered_operands(Parser *p, int open, Slice *operands) {
  return parse_operand_list(p, open, false, operands);
}

bool parse_counted_operands(Parser *p, uint32_t count, Slice *operands) {
  uint32_t at = here(p);
  return parse_operands(p, '(', operands) &&
         (operands->count == count || custom_error(p, at, "expected %u operands", count));
}

// A wrong type is reported, but the op's syntax can still be read to its end.
bool resolve_operand(Parser *p, Operand operand, const Type *type) {
  OpParser *ops = p->ops;
  Value *value = use_value(p, operand.name, operand.number, operand.at, type);
  ops->written_operands.count = ops->operands.count;
  VEC_PUSH(p->arena, ops->written_operands, operand);
  VEC_PUSH(p->arena, ops->operands, value);
  return true;
}

bool resolve_operands_as(Parser *p, Slice operands, const Type *type) {
  for (uint32_t i = 0; i < operands.count; i++) {
    resolve_operand(p, p->operands.items[operands.first + i], type);
  }
  return true;
}

bool resolve_operands(Parser *p, Slice operands, TypeList types, uint32_t at) {
  if (operands.count != types.count) {
    return custom_error(p, at,
                        "number of operands and types do not match: got %u operands and %u types",
                        operands.count, types.count);
  }
  for (uint32_t i = 0; i < operands.count; i++) {
    resolve_operand(p, p->operands.items[operands.first + i], types.items[i]);
  }
  return true;
}

bool parse_optional_results(Parser *p, Slice *types) {
  *types = (Slice){0};
  if (accept(p, TOKEN_ARROW) && !parse_result_types(p, types)) return false;
  add_results(p, parser_types(p, *types));
  return true;
}

void add_dictionary(Parser *p, uint32_t open_at, Slice entries) {
  note_dictionary(p, DICTIONARY_PRESENT, open_at + 1);
  for (uint32_t i = 0; i < entries.count; i++) {
    push_attribute(p, p->entries.items[entries.first + i]);
  }
  p->entries.count = entries.first;
}

static bool parse_own_entries(Parser *p) {
  Slice entries;
  uint32_t open_at = here(p);
  if (!parse_entries(p, &entries)) return false;
  add_dictionary(p, open_at, entries);
  return true;
}

bool parse_attribute_dictionary(Parser *p) {
  if (at_token(p, '{')) return parse_own_entries(p);
  note_dictionary(p, DICTIONARY_ABSENT, p->previous_end);
  return true;
}

bool parse_attributes_clause(Parser *p) {
  if (accept_keyword(p, "attributes")) return parse_own_entries(p);
  note_dictionary(p, DICTIONARY_NEEDS_KEYWORD, p->previous_end);
  return true;
}

bool check_inherent_attributes(Parser *p, uint32_t at) {
  if (p->op->dictionary != DICTIONARY_PRESENT) return true;
  p->op->is_format_like = true;
  Str problem = find_bad_inherent_attribute(p);
  return problem.length == 0 || custom_error(p, at, "%S", problem);
}

void accept_unit_keyword(Parser *p, const char *keyword, const char *attribute) {
  if (accept_keyword(p, keyword)) add_attribute(p, attribute, attr_unit(p->doc));
}

const Type *parse_type_attribute(Parser *p, const char *attribute) {
  uint32_t at = here(p);
  const Type *type = parse_type(p);
  if (type) add_written_attribute(p, intern_text(p->doc, attribute), attr_type(p->doc, type), at);
  return type;
}

// Adds the current token as a string attribute.
static void take_string(Parser *p, Name *attribute) {
  const Attr *value = attr_string(p->doc, token_name(p));
  uint32_t from = here(p);
  advance(p);
  add_written_attribute(p, attribute, value, from);
}

bool parse_symbol_name(Parser *p, const char *attribute) {
  if (!at_token(p, TOKEN_SYMBOL)) {
    return custom_error(p, here(p), "expected valid '@'-identifier for symbol name");
  }
  take_string(p, intern_text(p->doc, attribute));
  return true;
}

bool accept_visibility_keyword(Parser *p) {
  if (!at_token(p, TOKEN_IDENTIFIER)) return false;
  if (visibility_named(token_name(p)) == NOT_FOUND) return false;
  take_string(p, p->ops->sym_visibility);
  return true;
}

bool parse_argument(Parser *p, unsigned parts) {
  Argument argument = {0};
  if (!parse_unnumbered_operand(p, &argument.operand)) return false;
  if ((parts & ARGUMENT_TYPE) && !(expect(p, ':') && (argument.type = parse_type(p)))) return false;
  return finish_argument(p, argument, parts);
}

bool finish_argument(Parser *p, Argument argument, unsigned parts) {
  if ((parts & ARGUMENT_ATTRIBUTES) && at_token(p, '{')) {
    Slice entries;
    if (!parse_entries(p, &entries)) return false;
    if (entries.count) argument.attributes = dictionary_of(p, entries);
    p->entries.count = entries.first;
  }
  if (!skip_trailing_location(p)) return false;
  VEC_PUSH(p->arena, p->arguments, argument);
  return true;
}

bool skip_trailing_location(Parser *p) {
  return !at_keyword(p, "loc") || parse_trailing_location(p, NEW(p->arena, const Attr *));
}

bool parse_arguments(Parser *p, int open, unsigned parts, Slice *arguments) {
  *arguments = (Slice){p->arguments.count, 0};
  if (open) {
    if (!expect_in(p, open, " in argument list")) return false;
    if (accept(p, closer_of(open))) return true;
  } else if (!at_token(p, TOKEN_VALUE)) {
    return true;
  }
  do {
    if (!parse_argument(p, parts)) return false;
    arguments->count++;
  } while (accept(p, ','));
  return !open || expect_in(p, closer_of(open), " in argument list");
}

bool parse_optional_assignments(Parser *p, Slice *arguments, Slice *operands) {
  *arguments = (Slice){p->arguments.count, 0};
  *operands = (Slice){p->operands.count, 0};
  if (!accept(p, '(') || accept(p, ')')) return true;
  do {
    Operand operand;
    if (!parse_argument(p, 0) || !expect(p, '=') || !parse_operand(p, &operand)) return false;
    VEC_PUSH(p->arena, p->operands, operand);
    arguments->count = ++operands->count;
  } while (accept(p, ','));
  return accept(p, ')') || wrong_token(p, "expected ',' or ')'");
}

bool parse_assignments(Parser *p, Slice *arguments, Slice *operands) {
  if (!at_token(p, '(')) return custom_error(p, here(p), "expected '('");
  return parse_optional_assignments(p, arguments, operands);
}

bool parse_induction_variables(Parser *p, Slice *arguments) {
  if (!parse_arguments(p, '(', 0, arguments)) return false;
  for (uint32_t i = 0; i < arguments->count; i++)
    p->arguments.items[arguments->first + i].type = type_index(p->doc);
  return true;
}

void type_arguments(Parser *p, uint32_t first, TypeList types) {
  for (uint32_t i = 0; i < types.count; i++) p->arguments.items[first + i].type = types.items[i];
}

void add_successor(Parser *p, uint32_t from, uint32_t to) {
  OpParser *ops = p->ops;
  Block *block = use_block(p, intern_between(p->doc, from, to), from);
  ops->written_successors.count = ops->successors.count;
  VEC_PUSH(p->arena, ops->written_successors, from);
  VEC_PUSH(p->arena, ops->successors, block);
}

bool parse_successor(Parser *p) {
  if (!at_token(p, TOKEN_BLOCK)) return wrong_token(p, "expected block name");
  add_successor(p, here(p), p->token.range.to);
  advance(p);
  return true;
}

bool refuse_attribute_kind(Parser *p, uint32_t at) {
  return custom_error(p, at, "invalid kind of attribute specified");
}

const Attr *parse_attribute_of_kind(Parser *p, const char *name, unsigned kind, const Type *type) {
  uint32_t from = here(p);
  const Attr *value = parse_attribute(p, type);
  if (!value) return NULL;
  if (kind == ATTR_FLAT_REFERENCE ? !attr_is_flat_reference(value)
                                  : kind != ATTR_ANY && value->kind != kind) {
    refuse_attribute_kind(p, from);
    return NULL;
  }
  if (name) add_written_attribute(p, intern_text(p->doc, name), value, from);
  return value;
}

bool parse_attribute_clause(Parser *p, const char *keyword, const char *name, unsigned kind) {
  return !accept_keyword(p, keyword) ||
         (expect(p, '(') && parse_attribute_of_kind(p, name, kind, NULL) && expect(p, ')'));
}

bool parse_yielding_region(Parser *p, Slice arguments, const char *terminator) {
  Region *region = parse_region(p, arguments, false);
  if (region) ensure_terminator(p, region, terminator);
  return region != NULL;
}

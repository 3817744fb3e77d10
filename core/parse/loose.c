// Goes through an op's tokens up to its end, and notes the regions, blocks and values that it
// passes.
#include "parse/loose.h"

#include "ods/registry.h"
#include "parse/scopes.h"
#include "parse/skimmer.h"

// Brackets

// A word `loc` may also be the op's own, as in `loc([%a])`.
static bool opens_location(const Parser *p, Token open) {
  Token first = token_after(p, open);
  return first.kind == TOKEN_STRING || first.kind == TOKEN_HASH ||
         token_is(p, first, "unknown fused callsite");
}

// What a `<` or `(` means for the references inside it depends on the word before it.
static void enter_context(Skimmer *s, char kind) {
  Parser *p = s->p;
  Token word = s->previous;
  if (kind == '(' && token_is(p, word, "loc") && opens_location(p, p->token))
    parser_hide(p, UNTRACKED_IN_LOCATION);
  if (token_is(p, word, "sym")) s->own_rules = true;
  if (kind != '<') return;
  if (word.kind == TOKEN_BANG || token_is(p, word, "tensor memref")) {
    parser_hide(p, UNTRACKED_IN_TYPE);
  }
  if (word.kind != TOKEN_HASH && word.kind != TOKEN_BANG) return;
  Str name = source_text(p->doc, (Range){word.range.from + 1, word.range.to});
  if (!dialect_is_registered(registry_dialect_of(p->doc, name))) {
    parser_hide(p, UNTRACKED_IN_FOREIGN);
    s->own_rules |=
        str_contains(name, "inner") || token_is(p, token_after(p, p->token), "innerSym");
  }
}

static void open_bracket(Skimmer *s, char kind) {
  VEC_PUSH(s->p->arena, s->brackets, (Bracket){kind, (uint8_t)s->p->tracking, s->own_rules});
  s->braces += kind == '{';
  s->angles += kind == '<';
  enter_context(s, kind);
}

static char pop_bracket(Skimmer *s) {
  Bracket bracket = VEC_POP(s->brackets);
  s->p->tracking = bracket.tracking;
  s->own_rules = bracket.own_rules;
  s->braces -= bracket.kind == '{';
  s->angles -= bracket.kind == '<';
  return bracket.kind;
}

// A `<` that is never closed was a comparison. `[0, 4)` is a range, so `)` and `]` close either.
static void close_bracket(Skimmer *s, int closer) {
  if (closer == '}') {
    while (s->braces && pop_bracket(s) != '{') continue;
  } else if (closer == '>') {
    if (innermost(s) == '<') pop_bracket(s);
  } else {
    while (innermost(s) == '<') pop_bracket(s);
    if (innermost(s) == '(' || innermost(s) == '[') pop_bracket(s);
  }
}

static bool is_comparison(const Skimmer *s) {
  int next = token_after(s->p, s->p->token).kind;
  bool is_number = next == TOKEN_INTEGER || next == TOKEN_FLOAT || next == '-';
  return next == '=' || next == TOKEN_VALUE || (s->previous.kind == TOKEN_VALUE && is_number);
}

// Regions

static bool may_hold_region(const Skimmer *s) {
  if (!s->op || s->angles || s->braces || token_is(s->p, s->previous, "attributes")) return false;
  const OpDef *def = s->op->info->def;
  return def ? def->fields[FIELD_REGION].count > 0 : !op_has(s->op, TRAIT_ZERO_REGIONS);
}

// Any `%` name so far may be one of the region's arguments.
static void skim_region(Skimmer *s) {
  Parser *p = s->p;
  for (; s->next_value < p->operands.count; s->next_value++) {
    define_guess(p, p->operands.items[s->next_value].name, p->operands.items[s->next_value].at);
  }
  // The mistake may have taken an argument's name with it.
  if (s->is_damaged) lose_definition(p);
  const Op *outer_table = p->ops->guessed_table;
  p->ops->guessed_table = looks_like_table(s) ? s->op : NULL;
  parse_loose_region(p);
  p->ops->guessed_table = outer_table;
  s->previous = (Token){.kind = '}', .range = {p->previous_end - 1, p->previous_end}};
}

// Only a location that ends the op is the op's.
static bool skim_location(Skimmer *s) {
  Parser *p = s->p;
  if (!s->op || s->is_damaged || s->brackets.count || !at_keyword(p, "loc")) return false;
  Token keyword = p->token;
  Token open = token_after(p, keyword);
  if (open.kind != '(' || !opens_location(p, open)) return false;
  Skimmer after = *s;
  after.previous = closing_token(p, open);
  uint32_t previous_end = p->previous_end;
  resume_at(p, after.previous.range.to);
  bool is_last = is_at_end(&after);
  p->token = keyword;
  p->previous_end = previous_end;
  if (!is_last) return false;
  s->is_damaged = !parse_trailing_location(p, &s->op->location);
  s->previous = (Token){.kind = ')', .range = {p->previous_end - 1, p->previous_end}};
  return true;
}

// Whether the token is rarely IR, and often part of what pasted.h looks for.
static bool looks_pasted(const Skimmer *s) {
  const Parser *p = s->p;
  const char *end = p->text + p->token.range.to;
  Token previous = s->previous;
  switch (p->token.kind) {
  case TOKEN_ERROR: return s->angles == 0;
  case TOKEN_ELLIPSIS: return previous.kind != ',' && previous.kind != '(';
  case TOKEN_INTEGER: return previous.kind == ':' && end[0] == ':' && is_digit(end[1]); // `a:3:5`
  case ':':
    return previous.kind == TOKEN_IDENTIFIER && previous.range.from > 0 &&
           p->text[previous.range.from - 1] == '\n'; // `error:`
  default: return false;
  }
}

static void skim_token(Skimmer *s) {
  Parser *p = s->p;
  int kind = p->token.kind;
  bool is_word = kind == TOKEN_IDENTIFIER || kind == TOKEN_STRING || kind == TOKEN_SYMBOL;
  s->is_past_head |=
      s->brackets.count ? kind == TOKEN_VALUE : !is_word && kind != '(' && kind != '<';
  note_suspect(p, here(p));
  if (looks_pasted(s)) p->ops->looks_pasted = true;
  switch (kind) {
  case TOKEN_SYMBOL: skim_reference(s); return;
  case TOKEN_IDENTIFIER:
    if (skim_location(s)) return;
    skim_word(s);
    break;
  case TOKEN_STRING: skim_word(s); break;
  case TOKEN_VALUE: {
    Operand value = {intern_source(p->doc, p->token.range), 0, here(p)};
    VEC_PUSH(p->arena, p->operands, value);
    break;
  }
  case TOKEN_BLOCK:
    if (!s->op || s->angles || s->is_damaged) break;
    s->previous = p->token;
    parse_successor(p);
    return;
  case TOKEN_HASH:
  case TOKEN_BANG: {
    const Alias *alias = find_alias(p, intern_source(p->doc, p->token.range));
    if (alias) record_alias_use(p, alias);
    break;
  }
  case '{':
    if (may_hold_region(s) && opens_region(p, p->token)) {
      skim_region(s);
      return;
    }
    open_bracket(s, '{');
    break;
  case '<':
  case '(':
  case '[':
    if (kind != '<' || !is_comparison(s)) open_bracket(s, (char)kind);
    break;
  case '}':
  case '>':
  case ')':
  case ']': close_bracket(s, kind); break;
  default: break;
  }
  step(s);
}

static void skim(Skimmer *s) {
  Parser *p = s->p;
  Tracking tracking = p->tracking;
  uint32_t definitions = definition_count(p);
  s->first_value = s->next_value = p->operands.count;
  while (!is_at_end(s)) skim_token(s);
  undo_definitions(p, definitions);
  p->operands.count = s->first_value;
  p->tracking = tracking;
}

static void report_unbalanced(Skimmer *s) {
  Parser *p = s->p;
  while (innermost(s) == '<') s->brackets.count--;
  if (!innermost(s)) return;
  syntax_error(p, op_name_at(p), "'%O' has a '%c' that is never closed", s->op, innermost(s));
  last_parse_error(p)->is_own = true;
}

void skim_op(Parser *p, NameContext outer) {
  enum { FEW = 16 };
  Bracket first_brackets[FEW];
  Op *op = current_op(p);
  Skimmer s = {.p = p,
               .op = op,
               .outer = outer,
               .is_damaged = !(op->flags & OP_LOOSE),
               .indent = indentation(p, op->range.from),
               .previous = {.kind = TOKEN_END, .range = op->name_range},
               .brackets = {first_brackets, 0, FEW}};
  if (s.is_damaged) op->flags |= OP_DAMAGED;
  if (p->op->read_up_to == op->name_range.to) {
    forget_uses(p);
    p->ops->attributes.count = p->op->base.attributes;
  } else {
    s.has_seen_symbol = true;
  }
  p->op->arranged_attributes = 0;
  p->depth = 0;
  p->tracking = TRACKED;
  resume_at(p, p->op->read_up_to);
  skim(&s);
  settle_name(&s);
  if (!s.is_damaged) report_unbalanced(&s);
}

void skip_to_next_op(Parser *p, uint32_t from) {
  Skimmer s = {.p = p, .outer = p->ops->names, .is_damaged = true, .indent = indentation(p, from)};
  p->depth = 0;
  resume_at(p, from);
  if (at_token(p, TOKEN_METADATA_BEGIN)) {
    while (!at_token(p, TOKEN_END) && !accept(p, TOKEN_METADATA_END)) advance(p);
    return;
  }
  if (!at_token(p, TOKEN_END)) skim_token(&s);
  skim(&s);
}

void skip_label(Parser *p, uint32_t from) {
  p->depth = 0;
  resume_at(p, from);
  while (!at_token(p, TOKEN_END) && !at_token(p, '}') &&
         !starts_line(p, p->previous_end, p->token)) {
    if (at_token(p, TOKEN_VALUE)) define_guess(p, intern_source(p->doc, p->token.range), here(p));
    advance(p);
  }
}

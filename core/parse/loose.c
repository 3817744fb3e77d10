// Finds an op's end by bracket balance and by what starts the next line, and notes what it passes.
#include "parse/loose.h"

#include "ods/registry.h"
#include "parse/lookahead.h"
#include "parse/scopes.h"

// An open bracket, with what to go back to when it closes.
typedef struct {
  char kind;
  uint8_t tracking; // Tracking
  bool own_rules;
} Bracket;

typedef struct {
  Parser *p;
  Op *op; // NULL for text that is no op.
  NameContext outer;
  bool is_damaged; // Its brackets may not balance.
  uint32_t indent;
  Token previous;
  VEC(Bracket) brackets;
  uint32_t braces, angles; // Among the open brackets.
  bool own_rules;
  bool has_seen_symbol;
  Token name;       // The `@name` that may be the op's own; its kind is 0 if there is none.
  Token visibility; // What stands just before that.
  uint32_t first_value, next_value; // `%` names on `p->operands`; those before `next` are defined.
} Skimmer;

static void step(Skimmer *s) {
  s->previous = s->p->token;
  advance(s->p);
}

static bool previous_wants_more(const Skimmer *s) {
  int kind = s->previous.kind;
  return kind == ',' || kind == '=' || kind == ':' || kind == TOKEN_ARROW;
}

static bool ends_at_line(const Skimmer *s) {
  Parser *p = s->p;
  uint32_t column = indentation(p, here(p));
  bool is_outdented = column <= s->indent || s->indent == NOT_FOUND;
  if (s->is_damaged) {
    if (at_token(p, '}')) return s->indent != NOT_FOUND && column < s->indent;
    return (s->braces == 0 || is_outdented) &&
           starts_statement(p, s->outer, p->token, is_outdented);
  }
  if (s->brackets.count == 0 && !previous_wants_more(s)) {
    return starts_statement(p, s->outer, p->token, is_outdented);
  }
  return s->braces == 0 && s->previous.kind != ',' && starts_op_with_results(p, s->outer, p->token);
}

static bool is_at_end(const Skimmer *s) {
  Parser *p = s->p;
  if (at_token(p, TOKEN_END) || p->is_abandoned) return true;
  if (at_token(p, '}') && s->braces == 0) return true;
  if (starts_line(p, p->previous_end, p->token)) return ends_at_line(s);
  if (s->brackets.count > 0 || previous_wants_more(s)) return false;
  if (at_token(p, TOKEN_VALUE)) return starts_op_with_results(p, s->outer, p->token);
  if (at_token(p, TOKEN_IDENTIFIER)) return names_terminator(p, s->outer, p->token);
  // In `hw.instance "a"(...)` the string is part of the op.
  return s->op && s->previous.range.to != s->op->name_range.to && !at_token(p, TOKEN_BANG) &&
         !at_token(p, TOKEN_HASH) && s->previous.kind != TOKEN_IDENTIFIER &&
         starts_statement(p, s->outer, p->token, false);
}

// Brackets

static bool contains(Str text, const char *part) { return str_find(text, 0, part) != NOT_FOUND; }

// What a `<` or `(` means for the references inside it depends on the word before it.
static void enter_context(Skimmer *s, char kind) {
  Parser *p = s->p;
  Token word = s->previous;
  if (kind == '(' && token_is(p, word, "loc")) parser_hide(p, UNTRACKED_IN_LOCATION);
  if (token_is(p, word, "sym")) s->own_rules = true;
  if (kind != '<') return;
  if (word.kind == TOKEN_BANG || token_is(p, word, "tensor memref")) {
    parser_hide(p, UNTRACKED_IN_TYPE);
  }
  if (word.kind != TOKEN_HASH && word.kind != TOKEN_BANG) return;
  Str name = source_text(p->doc, (Range){word.range.from + 1, word.range.to});
  if (!dialect_is_registered(registry_dialect_of(p->doc, name))) {
    parser_hide(p, UNTRACKED_IN_FOREIGN);
    s->own_rules |= contains(name, "inner") || token_is(p, token_after(p, p->token), "innerSym");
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

static char innermost(const Skimmer *s) {
  return s->brackets.count ? VEC_LAST(s->brackets).kind : 0;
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

static bool is_comparison(const Parser *p) {
  const char *at = p->text + here(p);
  return at[1] == '=' || (at[1] == ' ' && here(p) > 0 && at[-1] == ' ');
}

// Names and references

static void record_name_as_use(Skimmer *s) {
  Parser *p = s->p;
  Name *name = decode_name(p->doc, s->name.range);
  record_reference(p, attr_reference(p->doc, &name, 1), s->name.range, false);
}

static bool is_visibility(const Parser *p, Token token) {
  if (token.kind != TOKEN_IDENTIFIER && token.kind != TOKEN_STRING) return false;
  return visibility_named(decode_name(p->doc, token.range)) != NOT_FOUND;
}

static bool is_named(const Op *op) { return op_has(op, TRAIT_SYMBOL) || op_has(op, TRAIT_NAMED); }

// A named op's name is its first `@name`. In an unknown op it must directly follow the op's name.
static bool may_be_own_name(const Skimmer *s) {
  if (!s->op || s->has_seen_symbol || s->brackets.count || (s->op->flags & OP_GENERIC))
    return false;
  if (info_is_registered(s->op->info)) return is_named(s->op);
  return s->previous.range.to == s->op->name_range.to || s->visibility.kind;
}

static void skim_reference(Skimmer *s) {
  Parser *p = s->p;
  uint32_t from = here(p);
  uint32_t first = p->names.count;
  bool may_be_name = may_be_own_name(s);
  bool own_rules = s->own_rules || token_is(p, s->previous, "sym");
  for (;;) {
    Name *name = token_name(p);
    VEC_PUSH(p->arena, p->names, name);
    step(s);
    if (!at_token(p, ':')) break;
    Token second_colon = token_after(p, p->token);
    if (second_colon.kind != ':' || token_after(p, second_colon).kind != TOKEN_SYMBOL) break;
    resume_at(p, second_colon.range.to);
  }
  uint32_t count = p->names.count - first;
  if (may_be_name && count == 1) {
    s->name = s->previous;
  } else {
    const Attr *reference = attr_reference(p->doc, p->names.items + first, count);
    record_reference(p, reference, (Range){from, p->previous_end}, own_rules);
  }
  s->has_seen_symbol |= s->brackets.count == 0;
  p->names.count = first;
}

static void add_string(Parser *p, Name *attribute, Token value, uint32_t key_from) {
  const Attr *string = attr_string(p->doc, decode_name(p->doc, value.range));
  push_attribute(p, (OpAttr){attribute, string, value.range, key_from, false});
}

// `sym_name = "..."` or `sym_visibility = "..."`, in the op's own dictionary or properties.
static void skim_entry(Skimmer *s) {
  Parser *p = s->p;
  if (innermost(s) != '{' || s->brackets.count > 1 + s->angles || s->angles > 1) return;
  if (!token_is(p, p->token, "sym_name sym_visibility") || p->tracking != TRACKED) return;
  Token equals = token_after(p, p->token);
  Token value = token_after(p, equals);
  if (equals.kind != '=' || value.kind != TOKEN_STRING) return;
  if (s->brackets.count == 1) note_dictionary(p, DICTIONARY_PRESENT, here(p));
  add_string(p, token_name(p), value, here(p));
}

// Syntax alone cannot tell `hw.module @A {` from `sv.ifdef @A {`, so this is only a guess.
static bool looks_like_definition(const Skimmer *s) {
  Parser *p = s->p;
  const Op *op = s->op;
  const Op *parent = op_parent(op);
  if (op->range.from != op->name_range.from) return false;
  if (parent && info_is_verified(parent->info) && !op_has(parent, TRAIT_SYMBOL_TABLE)) return false;
  if (parent && op_has(parent, TRAIT_SYMBOL) && !op_has(parent, TRAIT_SYMBOL_TABLE)) return false;
  if (s->visibility.kind || p->ops->regions.count > p->op->base.regions) return true;
  Str rest = str_of("func global module decl extern import variable");
  for (Str word; (word = str_next_word(&rest)).length;) {
    Str name = op->info->name->str;
    if (name.length >= word.length &&
        str_equal(str_slice(name, name.length - word.length, name.length), word)) {
      return true;
    }
  }
  return parent && op_has(parent, TRAIT_SYMBOL_TABLE) && !(parent->flags & OP_IMPLICIT);
}

static void settle_name(Skimmer *s) {
  Parser *p = s->p;
  if (!s->name.kind) return;
  bool is_known = info_is_registered(s->op->info);
  if (find_added_attribute(p, p->ops->sym_name) || !(is_known || looks_like_definition(s))) {
    record_name_as_use(s);
    return;
  }
  p->op->name_is_guessed = !is_known;
  add_string(p, p->ops->sym_name, s->name, 0);
  if (s->visibility.kind) add_string(p, p->ops->sym_visibility, s->visibility, 0);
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
  parse_loose_region(p);
  s->previous = (Token){.kind = '}', .range = {p->previous_end - 1, p->previous_end}};
}

static void skim_word(Skimmer *s) {
  Parser *p = s->p;
  if (!s->op) return;
  if (s->brackets.count) {
    if (at_token(p, TOKEN_IDENTIFIER)) skim_entry(s);
  } else if (!s->has_seen_symbol && is_visibility(p, p->token) &&
             (is_named(s->op) || s->previous.range.to == s->op->name_range.to)) {
    s->visibility = p->token;
  }
}

static bool skim_location(Skimmer *s) {
  Parser *p = s->p;
  if (!s->op || s->is_damaged || s->brackets.count || !at_keyword(p, "loc") ||
      token_after(p, p->token).kind != '(') {
    return false;
  }
  s->is_damaged = !parse_trailing_location(p, &s->op->location);
  s->previous = (Token){.kind = ')', .range = {p->previous_end - 1, p->previous_end}};
  return true;
}

static void skim_token(Skimmer *s) {
  Parser *p = s->p;
  int kind = p->token.kind;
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
    if (kind != '<' || !is_comparison(p)) open_bracket(s, (char)kind);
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

// The names in a loosely read op: which is its own, and which refer to others.
#include "parse/skimmer.h"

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

// A named op's name is its first `@name`. In an unknown op it must stand ahead of all operands.
static bool may_be_own_name(const Skimmer *s) {
  if (!s->op || s->has_seen_symbol || s->brackets.count || (s->op->flags & OP_GENERIC))
    return false;
  if (info_is_registered(s->op->info)) return is_named(s->op);
  return !s->is_past_head && !token_is(s->p, s->previous, "sym");
}

// `as("name")`, if that is next.
static void take_alias(Skimmer *s) {
  Parser *p = s->p;
  Token open = token_after(p, p->token);
  Token name = token_after(p, open);
  if (at_keyword(p, "as") && open.kind == '(' && name.kind == TOKEN_STRING) s->name = name;
}

void skim_reference(Skimmer *s) {
  Parser *p = s->p;
  uint32_t from = here(p);
  uint32_t first = p->names.count;
  bool may_be_name = may_be_own_name(s);
  bool own_rules = s->own_rules || token_is(p, s->previous, "sym") ||
                   (s->op && op_has(s->op, TRAIT_INNER_NAMES) && !s->brackets.count);
  bool is_first = is_after_op_name(s);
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
    s->is_name_first = is_first;
    if (op_has(s->op, TRAIT_EXPORT_ALIAS)) {
      record_name_as_use(s);
      take_alias(s);
    }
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

void skim_word(Skimmer *s) {
  Parser *p = s->p;
  if (!s->op) return;
  if (s->brackets.count) {
    if (at_token(p, TOKEN_IDENTIFIER)) skim_entry(s);
  } else if (!s->has_seen_symbol && is_visibility(p, p->token) &&
             (is_named(s->op) || !s->is_past_head)) {
    s->visibility = p->token;
  }
}

// Syntax alone cannot tell `hw.module @A {` from `sv.ifdef @A {`, so the rest is only guesses.

static const char defining_words[] =
    "func function global module decl declare def define extern import variable";
static const char using_words[] =
    "call launch invoke dispatch instance instantiate use ref get load store addressof "
    "enable goto jump transition ifdef bind";

static Name *guessed_name(const Skimmer *s) {
  Parser *p = s->p;
  return names_intern(p->arena, &p->ops->guessed_names, decode_name(p->doc, s->name.range)->str);
}

static bool looks_like_definition(const Skimmer *s) {
  Parser *p = s->p;
  const Op *op = s->op;
  const Op *parent = op_parent(op);
  if (op->range.from != op->name_range.from) return false;
  bool is_in_table = op_has(parent, TRAIT_SYMBOL_TABLE);
  if (!is_in_table && (info_is_verified(parent->info) || op_has(parent, TRAIT_SYMBOL)))
    return false;
  if (s->visibility.kind) return true;
  if (name_has_word(op, using_words)) return false;
  if (name_has_word(op, defining_words)) return true;
  if (guessed_name(s)->binding == op->block) return false;
  if (p->ops->regions.count > p->op->base.regions) return true;
  return s->is_name_first &&
         (is_in_table ? !(parent->flags & OP_IMPLICIT) : parent == p->ops->guessed_table);
}

bool looks_like_table(const Skimmer *s) {
  return s->name.kind && !info_is_registered(s->op->info) &&
         token_after(s->p, s->name).kind != '(' && !name_has_word(s->op, using_words) &&
         !name_has_word(s->op, "func function");
}

void settle_name(Skimmer *s) {
  Parser *p = s->p;
  if (!s->name.kind) return;
  bool is_known = info_is_registered(s->op->info);
  if (find_added_attribute(p, p->ops->sym_name) || !(is_known || looks_like_definition(s))) {
    record_name_as_use(s);
    return;
  }
  p->op->name_is_guessed = !is_known;
  if (!is_known) guessed_name(s)->binding = s->op->block;
  add_string(p, p->ops->sym_name, s->name, 0);
  if (s->visibility.kind) add_string(p, p->ops->sym_visibility, s->visibility, 0);
}

// What the parts of the loose reader share.
#ifndef SYMSCOPE_PARSE_SKIMMER_H
#define SYMSCOPE_PARSE_SKIMMER_H

#include "parse/lookahead.h"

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
  bool is_past_head;  // It has had more than words and brackets, such as an operand.
  bool is_name_first; // `name` follows the op's name directly.
  Token name;         // The `@name` that may be the op's own; its kind is 0 if there is none.
  Token visibility;   // What stands just before that.
  uint32_t first_value, next_value; // `%` names on `p->operands`; those before `next` are defined.
} Skimmer;

static inline void step(Skimmer *s) {
  s->previous = s->p->token;
  advance(s->p);
}
static inline char innermost(const Skimmer *s) {
  return s->brackets.count ? VEC_LAST(s->brackets).kind : 0;
}
static inline bool is_after_op_name(const Skimmer *s) {
  return s->op && s->previous.range.to == s->op->name_range.to;
}

// loose_end.c

// Whether the op has ended before the current token.
bool is_at_end(const Skimmer *s);

// loose_names.c

// At a `@name`. Passes the whole reference.
void skim_reference(Skimmer *s);
// At a word or a string, which may give the op's name or visibility. Does not pass it.
void skim_word(Skimmer *s);
// At one of the op's regions: whether the ops in it are likely to be its symbols.
bool looks_like_table(const Skimmer *s);
// At the op's end: makes its `@name` a definition or a use.
void settle_name(Skimmer *s);

#endif

// Where a loosely read op ends. MLIR ignores layout, so the tokens decide. Only where they read
// well both ways, and after a mistake, does the start of a line count.
#include "ods/registry.h"
#include "parse/skimmer.h"

static bool previous_wants_more(const Skimmer *s) {
  int kind = s->previous.kind;
  return kind == ',' || kind == '=' || kind == ':' || kind == TOKEN_ARROW;
}

static bool is_at_line_start(const Skimmer *s) {
  return starts_line(s->p, s->p->previous_end, s->p->token);
}

// It starts a line, no further right than the op does.
static bool is_outdented(const Skimmer *s) {
  return is_at_line_start(s) &&
         (s->indent == NOT_FOUND || indentation(s->p, here(s->p)) <= s->indent);
}

static bool ends_after_mistake(const Skimmer *s) {
  Parser *p = s->p;
  if (is_at_line_start(s)) {
    if (at_token(p, '}')) return s->indent != NOT_FOUND && indentation(p, here(p)) < s->indent;
    return (s->braces == 0 || is_outdented(s)) &&
           starts_statement(p, s->outer, p->token, is_outdented(s));
  }
  if (s->brackets.count > 0 || previous_wants_more(s)) return false;
  if (at_token(p, TOKEN_VALUE)) return starts_op_with_results(p, s->outer, p->token);
  if (at_token(p, TOKEN_IDENTIFIER)) return names_terminator(p, s->outer, p->token);
  return s->op && !is_after_op_name(s) && !at_token(p, TOKEN_BANG) && !at_token(p, TOKEN_HASH) &&
         s->previous.kind != TOKEN_IDENTIFIER && starts_statement(p, s->outer, p->token, false);
}

// Its name is written without its dialect, so those of the ops beside it may be too.
static bool has_short_name(const Skimmer *s) {
  return !is_dotted(s->p, (Token){.range = s->op->name_range});
}

// After the op's name or a keyword, almost anything may follow.
static bool is_after_word(const Skimmer *s) {
  return is_after_op_name(s) ||
         (s->previous.kind == TOKEN_IDENTIFIER && !is_builtin_word(s->p, s->previous));
}

// `%x = name` may also be a loop's `%i = lower`.
static bool results_start_op(const Skimmer *s) {
  Parser *p = s->p;
  Token name = after_results(p, p->token);
  if (is_surely_op_name(p, s->outer, name)) return true;
  if (name.kind != TOKEN_IDENTIFIER || is_builtin_word(p, name)) return false;
  bool takes_any_name = s->outer.foreign_parent || p->doc->is_legacy;
  if (takes_any_name && (has_short_name(s) || !is_after_word(s))) return true;
  return is_outdented(s) && !token_is(p, name, "max min symbol");
}

// What stands after `"name"`, as far as it tells a generic op from a string and its operands.
typedef enum { SHAPE_OTHER, SHAPE_GENERIC, SHAPE_NO_RESULTS, SHAPE_RESULTS } Shape;

static Shape shape_after(const Parser *p, Token token) {
  token = token_after(p, token);
  do {
    token = token_after(p, token);
  } while (token.kind == TOKEN_VALUE || token.kind == TOKEN_HASH || token.kind == ',');
  if (token.kind != ')') return SHAPE_OTHER;
  token = token_after(p, token);
  if (token.kind == '<' || token.kind == '(' || token.kind == '[') return SHAPE_GENERIC;
  if (token.kind == '{') token = token_after(p, closing_token(p, token));
  if (token.kind != ':' || (token = token_after(p, token)).kind != '(') return SHAPE_OTHER;
  token = token_after(p, closing_token(p, token));
  if (token.kind != TOKEN_ARROW) return SHAPE_OTHER;
  token = token_after(p, token);
  return token.kind == '(' && token_after(p, token).kind == ')' ? SHAPE_NO_RESULTS : SHAPE_RESULTS;
}

// `x.call "y.f"(%a) : (i32) -> i32` is one op, or two.
static bool string_starts_op(const Skimmer *s) {
  Parser *p = s->p;
  if (!starts_generic_op(p, p->token)) return false;
  if (!is_after_word(s)) return true;
  Shape shape = shape_after(p, p->token);
  if (shape == SHAPE_OTHER || shape == SHAPE_GENERIC) return shape == SHAPE_GENERIC;
  // Results that are named are those of the op that is open.
  if (s->op->range.from != s->op->name_range.from) return shape == SHAPE_NO_RESULTS;
  if (!is_after_op_name(s) || info_is_registered(registry_op(p->doc, token_name(p)))) return true;
  // The op that is open has nothing yet. If it is one that calls, the string is what it calls.
  return is_dotted(p, p->token) && !name_has_word(s->op, "call intrinsic operator invoke instance");
}

static bool short_name_starts_op(const Skimmer *s, Token next) {
  Parser *p = s->p;
  const OpInfo *info = op_named(p, s->outer, p->token);
  int after_next = token_after(p, next).kind;
  if (info_is_verified(info)) {
    if (info_has(info, TRAIT_TERMINATOR) || str_find(token_text(p), 0, "_") != NOT_FOUND)
      return true;
    if (info_has(info, TRAIT_CALL)) return next.kind == TOKEN_SYMBOL && after_next == '(';
    if (!info_has(info, TRAIT_SYMBOL_TABLE)) return is_outdented(s);
    if (next.kind == TOKEN_SYMBOL) next = token_after(p, next);
    return next.kind == '{' || token_is(p, next, "attributes");
  }
  if (is_builtin_word(p, p->token) || token_is(p, p->token, "attributes else sym") ||
      token_is(p, p->token, visibility_words))
    return false;
  bool is_before_name = next.kind == TOKEN_SYMBOL ||
                        (token_is(p, next, visibility_words) && after_next == TOKEN_SYMBOL);
  if (is_before_name && token_is(p, p->token, "func")) return true;
  if (p->doc->is_legacy) return is_outdented(s);
  const OpInfo *parent = s->outer.foreign_parent;
  if (!parent || (is_after_op_name(s) && !has_short_name(s)) ||
      (next.kind == '[' && after_next == TOKEN_SYMBOL))
    return false;
  if (info_is_registered(info) && (is_before_name || (has_short_name(s) && next.kind != '(')))
    return true;
  // Beside an op that spells out the dialect of its parent, a bare word is a keyword.
  bool may_be_op =
      has_short_name(s) || (is_before_name && s->op->info->dialect != parent->dialect &&
                            (!info_is_registered(parent) || info_has(parent, TRAIT_SYMBOL_TABLE)));
  return may_be_op && is_outdented(s);
}

static bool word_starts_op(const Skimmer *s) {
  Parser *p = s->p;
  Token next = token_after(p, p->token);
  if (next.kind == '=' || next.kind == ',') return false;
  if (!is_dotted(p, p->token)) return short_name_starts_op(s, next);
  // As in `stablehlo.reduce(...) applies stablehlo.add`.
  if (!is_after_op_name(s)) return !token_is(p, s->previous, "applies as is of using with wraps");
  // An instance's name, or a keyword, may have dots too.
  const Dialect *dialect = op_named(p, s->outer, p->token)->dialect;
  if (dialect->origin != DIALECT_FOREIGN || dialect == s->op->info->dialect ||
      dialect->last_custom_chunk == p->chunk)
    return true;
  if (op_has(s->op, TRAIT_SYMBOL_USER)) return is_outdented(s);
  return !dialect_is_registered(s->op->info->dialect) || next.kind == TOKEN_SYMBOL ||
         next.kind == TOKEN_VALUE || token_is(p, next, visibility_words) || is_outdented(s);
}

// `^bb(%a : i32) : i32` may be a successor and then the op's type.
static bool label_starts(const Skimmer *s) {
  Parser *p = s->p;
  Token token = token_after(p, p->token);
  if (token.kind == '(') token = token_after(p, closing_token(p, token));
  if (token.kind != ':') return false;
  token = token_after(p, token);
  return token.kind != TOKEN_BANG && token.kind != '(' && !is_builtin_word(p, token);
}

bool is_at_end(const Skimmer *s) {
  Parser *p = s->p;
  if (at_token(p, TOKEN_END) || p->is_abandoned) return true;
  if (at_token(p, '}') && s->braces == 0) return true;
  if (s->is_damaged) return ends_after_mistake(s);
  if (s->brackets.count > 0 || previous_wants_more(s)) {
    // A bracket that is never closed must not take the rest of the file with it.
    if (!at_token(p, TOKEN_VALUE) || s->braces || s->previous.kind == ',' ||
        s->previous.kind == '(')
      return false;
    Token name = after_results(p, p->token);
    return name.kind == TOKEN_STRING ? starts_generic_op(p, name)
                                     : name.kind == TOKEN_IDENTIFIER && is_dotted(p, name);
  }
  switch (p->token.kind) {
  case TOKEN_VALUE: return results_start_op(s);
  case TOKEN_STRING: return string_starts_op(s);
  case TOKEN_IDENTIFIER: return word_starts_op(s);
  case TOKEN_BLOCK: return label_starts(s);
  default: return starts_statement(p, s->outer, p->token, false);
  }
}

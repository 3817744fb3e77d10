#include "parse/op_state.h"
#include "parse/strays.h"

// The token that starts at `at`, or nothing if none does.
static Range range_at(const Parser *p, uint32_t at) {
  Token token;
  if (at >= p->end) return (Range){at, at};
  lex(p->text, at, p->end, &token);
  return token.range.from == at ? token.range : (Range){at, at};
}

// What no version of MLIR could read is not the op's own: a bad token, or an early end.
static bool is_about_own_syntax(const Parser *p, Code code) {
  if (at_token(p, TOKEN_ERROR) || at_token(p, TOKEN_END) || (p->op->op->flags & OP_LOOSE))
    return false;
  return code == CODE_SYNTAX_ERROR || code == CODE_INVALID_TYPE || code == CODE_INVALID_ATTRIBUTE;
}

static Diagnostic *add(Parser *p, Diagnostic head, const char *format, va_list arguments) {
  OpParser *ops = p->ops;
  note_suspect(p, head.site.range.from);
  if (!at_token(p, TOKEN_END)) note_suspect(p, here(p));
  if (p->op) {
    p->op->op->flags |= OP_DAMAGED;
    head.op = p->op->op;
  }
  if (p->op_has_failed || p->is_abandoned) return ops->last_error = diagnostic_dropped(p->doc);
  p->op_has_failed = true;
  head.hidden_by = ops->shares_batch ? NULL : p->failure;
  head.is_own |= head.code == CODE_LIMIT_EXCEEDED;
  bool is_tolerated =
      p->op && is_about_own_syntax(p, head.code) && tolerate(p->doc, &head, p->op->op);
  ops->last_error = diagnostic_add(p->doc, &head, format, arguments);
  if (!p->failure && !is_tolerated) p->failure = ops->last_error;
  return ops->last_error;
}

static Diagnostic *add_formatted(Parser *p, const Diagnostic *head, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  Diagnostic *diagnostic = add(p, *head, format, arguments);
  va_end(arguments);
  return diagnostic;
}

static void report_lexer_error(Parser *p) {
  Diagnostic head = {.code = CODE_SYNTAX_ERROR, .site = site_at(p->token.range)};
  const Stray *stray = stray_at(p, here(p));
  if (!stray) {
    add_formatted(p, &head, "%s", p->token.error);
    return;
  }
  head.site.range.to = here(p) + str_of(stray->text).length;
  p->op_has_failed |= (p->ops->reported_strays & stray->kind) != 0;
  Diagnostic *error = add_formatted(p, &head, "%s: %s", p->token.error, stray->name);
  if (error->is_dropped) return;
  p->ops->reported_strays |= stray->kind;
  offer_stray_fix(p, error, stray);
}

// MLIR's lexer reports as it goes, one token ahead, so its error comes first and alone.
static bool report(Parser *p, Code code, uint32_t at, const char *format, va_list arguments) {
  if (at_token(p, TOKEN_ERROR) && code != CODE_LIMIT_EXCEEDED) {
    report_lexer_error(p);
    p->ops->last_error = diagnostic_dropped(p->doc);
  } else {
    add(p, (Diagnostic){.code = code, .site = site_at(range_at(p, at))}, format, arguments);
    if (at_token(p, TOKEN_ELLIPSIS)) {
      diagnostic_explain(
          p->doc, last_parse_error(p),
          "If the '...' stands for something that was left out, write that in its place.");
    }
  }
  return false;
}

COLD bool parse_error(Parser *p, Code code, uint32_t at, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  report(p, code, at, format, arguments);
  va_end(arguments);
  return false;
}

COLD bool syntax_error(Parser *p, uint32_t at, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  report(p, CODE_SYNTAX_ERROR, at, format, arguments);
  va_end(arguments);
  return false;
}

static bool is_line_end(char c) { return c == '\n' || c == '\r'; }

// Backs up over blanks, line ends and all that follows the first `//` of each earlier line.
uint32_t wrong_token_place(const Parser *p) {
  uint32_t start = p->ops->chunk->range.from;
  uint32_t original = here(p) - (at_token(p, TOKEN_END) && here(p) > start);
  for (uint32_t at = original;;) {
    while (at > start && (p->text[at - 1] == ' ' || p->text[at - 1] == '\t')) at--;
    if (at == start) return original;
    if (!is_line_end(p->text[at - 1])) return at;
    uint32_t line = --at;
    while (line > start && !is_line_end(p->text[line - 1])) line--;
    uint32_t comment = str_find((Str){p->text, at}, line, "//");
    if (comment != NOT_FOUND) at = comment;
  }
}

COLD bool wrong_token(Parser *p, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  report(p, CODE_SYNTAX_ERROR, wrong_token_place(p), format, arguments);
  va_end(arguments);
  return false;
}

void add_custom_prefix(const Parser *p, Text *text) {
  if (p->op && !(p->op->op->flags & OP_GENERIC) && !p->body_name_at)
    message_add(text, "custom op '%O' ", p->op->op);
}

COLD bool custom_error(Parser *p, uint32_t at, const char *format, ...) {
  Text text = {.arena = p->arena};
  add_custom_prefix(p, &text);
  va_list arguments;
  va_start(arguments, format);
  message_add_list(&text, format, arguments);
  va_end(arguments);
  return syntax_error(p, at, "%S", text_str(&text));
}

Diagnostic *last_parse_error(Parser *p) {
  return p->ops->last_error ? p->ops->last_error : diagnostic_dropped(p->doc);
}

COLD bool refuse_nesting(Parser *p, const char *what) {
  p->op_has_failed = false;
  parse_error(p, CODE_LIMIT_EXCEEDED, here(p), "%s are nested deeper than the limit of %u levels",
              what, (uint32_t)NESTING_LIMIT);
  p->is_abandoned = true;
  return false;
}

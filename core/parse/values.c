// Aliases, and what all the parsers of values share.
#include "ir/print.h"
#include "parse/op_state.h"
#include "parse/value_parts.h"
#include "support/bytes.h"

static void report(Parser *p, Code code, uint32_t at, const char *format, va_list arguments) {
  Text text = {.arena = p->arena};
  message_add_list(&text, format, arguments);
  parse_error(p, code, at, "%S", text_str(&text));
}

COLD void *invalid_type(Parser *p, uint32_t at, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  report(p, CODE_INVALID_TYPE, at, format, arguments);
  va_end(arguments);
  return NULL;
}

COLD void *invalid_attribute(Parser *p, uint32_t at, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  report(p, CODE_INVALID_ATTRIBUTE, at, format, arguments);
  va_end(arguments);
  return NULL;
}

void *follow_up_error(Parser *p, uint32_t at, const char *text) {
  const Diagnostic *first = last_parse_error(p);
  if (first->is_dropped || first->hidden_by || first->is_own) return NULL;
  p->op_has_failed = false;
  p->ops->shares_batch = true;
  syntax_error(p, at, "%s", text);
  p->ops->shares_batch = false;
  return NULL;
}

Str integers_text(Parser *p, const int64_t *values, uint32_t count) {
  Text text = {.arena = p->arena};
  print_integers(&text, values, count);
  return text_str(&text);
}

bool expect_list_end(Parser *p, int kind) {
  if (accept(p, kind)) return true;
  return wrong_token(
      p, kind == TOKEN_METADATA_END ? "expected ',' or '#-}'" : "expected ',' or '%c'", kind);
}

static Str without_sigil(const Name *name) { return str_slice(name->str, 1, name->str.length); }

const Alias *parse_alias_use(Parser *p) {
  Name *name = intern_source(p->doc, p->token.range);
  const Alias *alias = find_alias(p, name);
  advance(p);
  if (!alias) {
    wrong_token(p, "undefined symbol alias id '%S'", without_sigil(name));
    last_parse_error(p)->code = CODE_UNDEFINED_ALIAS;
    return NULL;
  }
  if (!alias->attribute && !alias->type) {
    p->op_has_failed = true; // The op is marked as damaged, and the message is dropped.
    return invalid_attribute(p, here(p), "broken alias");
  }
  record_alias_use(p, alias);
  return alias;
}

bool parse_alias_definition(Parser *p) {
  bool is_type = at_token(p, TOKEN_BANG);
  const char *kind = is_type ? "type" : "attribute";
  Name *name = intern_source(p->doc, p->token.range);
  if (has_byte(name->str, '.')) {
    return syntax_error(p, here(p), "%s names with a '.' are reserved for dialect-defined names",
                        kind);
  }
  if (find_alias(p, name)) {
    return parse_error(p, CODE_ALIAS_REDEFINED, here(p), "redefinition of %s alias id '%S'", kind,
                       without_sigil(name));
  }
  advance(p);
  Alias *alias = NEW(p->arena, Alias);
  alias->chunk = p->chunk;
  if (accept(p, '=') || wrong_token(p, "expected '=' in %s alias definition", kind)) {
    begin_alias_uses(p, alias);
    if (is_type) {
      if (p->doc->is_legacy) accept_keyword(p, "type");
      alias->type = parse_type(p);
    } else {
      alias->attribute = parse_attribute(p, NULL);
    }
    end_alias_uses(p);
  }
  // A broken alias is bound too, so that its uses do not repeat the error.
  name->binding = alias;
  return alias->type || alias->attribute;
}

void start_values(Parser *p) {
  if (!p->values) {
    p->values = NEW(p->arena, ValueParser);
    p->values->scratch.arena = p->arena;
  }
  p->values->deferred.count = 0;
  forget_spellings(p);
}

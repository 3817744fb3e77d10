#include "parse/lookahead.h"

Token token_after(const Parser *p, Token token) {
  lex(p->text, token.range.to, p->end, &token);
  return token;
}

bool token_is(const Parser *p, Token token, const char *words) {
  return token.kind == TOKEN_IDENTIFIER &&
         str_word_index(words, source_text(p->doc, token.range)) != NOT_FOUND;
}

Token closing_token(const Parser *p, Token open) {
  int closer = open.kind == '(' ? ')' : '}';
  Token token = open;
  // What is never closed ends where a block or an op with results starts, so this stays linear.
  for (uint32_t depth = 1; depth > 0 && token.kind != TOKEN_END && token.kind != TOKEN_BLOCK;) {
    int previous = token.kind;
    token = token_after(p, token);
    if (previous == TOKEN_VALUE && token.kind == '=') break;
    depth += (uint32_t)(token.kind == open.kind) - (uint32_t)(token.kind == closer);
  }
  return token;
}

bool is_builtin_word(const Parser *p, Token token) {
  if (token.kind != TOKEN_IDENTIFIER) return false;
  Str word = source_text(p->doc, token.range);
  uint32_t letters = 0;
  while (letters < word.length && is_letter(word.text[letters])) letters++;
  if (letters < word.length && is_digit(word.text[letters])) {
    return str_word_index("i si ui f bf tf", str_slice(word, 0, letters)) != NOT_FOUND;
  }
  if (token_is(p, token, "index none true false unit loc")) return true;
  return token_after(p, token).kind == '<' &&
         token_is(p, token,
                  "tensor memref vector tuple complex affine_map affine_set dense dense_resource "
                  "sparse array strided");
}

bool name_has_word(const Op *op, const char *words) {
  Str name = op->info->name->str;
  for (uint32_t from = op->info->dialect->name->str.length + 1, to = from; to <= name.length;
       to++) {
    if (to < name.length && name.text[to] != '.' && name.text[to] != '_') continue;
    if (str_word_index(words, str_slice(name, from, to)) != NOT_FOUND) return true;
    from = to + 1;
  }
  return false;
}

bool starts_line(const Parser *p, uint32_t previous_end, Token token) {
  for (uint32_t at = previous_end; at < token.range.from; at++) {
    if (p->text[at] == '\n' || p->text[at] == '\r') return true;
  }
  return false;
}

uint32_t indentation(const Parser *p, uint32_t at) {
  uint32_t start = at;
  while (start > 0 && (p->text[start - 1] == ' ' || p->text[start - 1] == '\t')) start--;
  return start == 0 || is_space(p->text[start - 1]) ? at - start : NOT_FOUND;
}

bool is_dotted(const Parser *p, Token token) {
  return str_find(source_text(p->doc, token.range), 0, ".") != NOT_FOUND;
}

const OpInfo *op_named(Parser *p, NameContext context, Token token) {
  return lookup_custom_name(p, context, intern_source(p->doc, token.range));
}

bool starts_generic_op(const Parser *p, Token token) {
  if (token.kind != TOKEN_STRING || token.range.to - token.range.from == 2) return false;
  for (uint32_t at = token.range.from + 1; at + 1 < token.range.to; at++) {
    if (!is_identifier_part(p->text[at]) && p->text[at] != '-') return false;
  }
  return token_after(p, token).kind == '(';
}

bool is_surely_op_name(Parser *p, NameContext context, Token token) {
  if (token.kind != TOKEN_IDENTIFIER) return starts_generic_op(p, token);
  return is_dotted(p, token) || info_is_registered(op_named(p, context, token));
}

Token after_results(const Parser *p, Token token) {
  // A long list is asked about at each of its lines, and its tail leads where all of it did.
  uint32_t from = token.range.from;
  if (token.kind != TOKEN_VALUE || range_contains(p->ops->plain_list, from)) {
    return (Token){.kind = TOKEN_ERROR};
  }
  while (token.kind == TOKEN_VALUE) {
    token = token_after(p, token);
    if (token.kind == ':') {
      token = token_after(p, token);
      if (token.kind != TOKEN_INTEGER) break;
      token = token_after(p, token);
    }
    if (token.kind == '=') return token_after(p, token);
    if (token.kind != ',') break;
    token = token_after(p, token);
  }
  p->ops->plain_list = (Range){from, token.range.from};
  return (Token){.kind = TOKEN_ERROR};
}

bool starts_op_with_results(Parser *p, NameContext context, Token token) {
  return is_surely_op_name(p, context, after_results(p, token));
}

// A successor has no `:` after its name or after its operands.
static bool starts_label(const Parser *p, Token token) {
  token = token_after(p, token);
  return (token.kind == '(' ? token_after(p, closing_token(p, token)) : token).kind == ':';
}

static bool name_starts_op(Parser *p, NameContext context, Token token, bool is_outdented) {
  int next = token_after(p, token).kind;
  if (next == '=' || next == ',') return false;
  if (is_surely_op_name(p, context, token)) return true;
  if (token_is(p, token, "func")) return next == TOKEN_SYMBOL || next == TOKEN_IDENTIFIER;
  bool is_any_word_an_op = context.foreign_parent || p->doc->is_legacy;
  return is_any_word_an_op && is_outdented && !token_is(p, token, "attributes else loc");
}

bool starts_statement(Parser *p, NameContext context, Token token, bool is_outdented) {
  switch (token.kind) {
  case TOKEN_VALUE: {
    int name = after_results(p, token).kind;
    return starts_op_with_results(p, context, token) ||
           (is_outdented && (name == TOKEN_IDENTIFIER || name == TOKEN_STRING));
  }
  case TOKEN_STRING: return starts_generic_op(p, token);
  case TOKEN_IDENTIFIER: return name_starts_op(p, context, token, is_outdented);
  case TOKEN_BLOCK: return starts_label(p, token);
  case TOKEN_HASH:
  case TOKEN_BANG: return p->ops->region_depth == 0 && token_after(p, token).kind == '=';
  default: return token.kind == TOKEN_METADATA_BEGIN;
  }
}

bool names_terminator(Parser *p, NameContext context, Token token) {
  if (token.kind != TOKEN_IDENTIFIER) return false;
  const OpInfo *info = op_named(p, context, token);
  return info_is_verified(info) && info_has(info, TRAIT_TERMINATOR);
}

static bool name_opens_region(Parser *p, Token name) {
  NameContext context = p->ops->names;
  int next = token_after(p, name).kind;
  if (next == '=' || next == ',') return false;
  // A lone name is as likely a unit attribute, and as an op it would hold nothing of interest.
  if (next == '}') {
    bool has_body = op_has(current_op(p), TRAIT_FUNCTION) || op_has(current_op(p), TRAIT_ISOLATED);
    return names_terminator(p, context, name) ||
           (has_body && is_dotted(p, name) && !dialect_is_registered(current_op(p)->info->dialect));
  }
  if (!is_surely_op_name(p, context, name)) {
    bool is_operand = next == TOKEN_SYMBOL || next == TOKEN_VALUE || next == TOKEN_IDENTIFIER ||
                      next == TOKEN_STRING;
    return (is_operand || next == '{') && (context.foreign_parent || p->doc->is_legacy) &&
           !is_builtin_word(p, name);
  }
  // linalg's short form names an op, `{ arith.addf {...} }`, that is not written out.
  const OpDef *def = op_named(p, context, name)->def;
  return !(next == '{' && def && def->fields[FIELD_REGION].count == 0 &&
           def->fields[FIELD_RESULT].count > 0);
}

bool opens_region(Parser *p, Token brace) {
  Token first = token_after(p, brace);
  switch (first.kind) {
  case TOKEN_BLOCK: return starts_label(p, first);
  case TOKEN_STRING: return starts_generic_op(p, first);
  case TOKEN_IDENTIFIER: return name_opens_region(p, first);
  case TOKEN_VALUE: {
    int name = after_results(p, first).kind;
    return name == TOKEN_IDENTIFIER || name == TOKEN_STRING;
  }
  default: return false;
  }
}

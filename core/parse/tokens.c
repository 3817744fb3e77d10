#include "parse/parser.h"
#include "support/bytes.h"

void resume_at(Parser *p, uint32_t at) {
  p->previous_end = at;
  lex(p->text, at, p->end, &p->token);
}

bool expect_in(Parser *p, int kind, const char *context) {
  if (accept(p, kind)) return true;
  if (kind == TOKEN_ARROW) return wrong_token(p, "expected '->'%s", context);
  if (kind == TOKEN_ELLIPSIS) return wrong_token(p, "expected '...'%s", context);
  return wrong_token(p, "expected '%c'%s", kind, context);
}

bool at_keyword(const Parser *p, const char *keyword) {
  if (!at_token(p, TOKEN_IDENTIFIER)) return false;
  // An identifier has no zero byte, so this stops at the keyword's end.
  Str word = token_text(p);
  for (uint32_t i = 0; i < word.length; i++) {
    if (word.text[i] != keyword[i]) return false;
  }
  return !keyword[word.length];
}

bool accept_keyword(Parser *p, const char *keyword) {
  if (!at_keyword(p, keyword)) return false;
  advance(p);
  return true;
}

uint32_t accept_one_of(Parser *p, const char *keywords) {
  if (!at_token(p, TOKEN_IDENTIFIER)) return NOT_FOUND;
  uint32_t index = str_word_index(keywords, token_text(p));
  if (index != NOT_FOUND) advance(p);
  return index;
}

bool expect_keyword(Parser *p, const char *keyword) {
  return accept_keyword(p, keyword) || custom_error(p, here(p), "expected '%s'", keyword);
}

static COLD Name *unescape(Document *doc, Str escaped) {
  Text text = {.arena = &doc->arena};
  for (uint32_t i = 0; i < escaped.length; i++) {
    char c = escaped.text[i];
    if (c == '\\') {
      c = escaped.text[++i];
      if (is_hex_digit(c)) {
        c = (char)(hex_digit_value(c) << 4 | hex_digit_value(escaped.text[++i]));
      } else if (c == 'n' || c == 't') {
        c = c == 'n' ? '\n' : '\t';
      }
    }
    text_add_char(&text, c);
  }
  return intern(doc, text_str(&text));
}

Name *decode_text(Document *doc, Str text) {
  if (text.text[0] == '@') text = str_slice(text, 1, text.length);
  if (text.text[0] == '"') {
    text = str_slice(text, 1, text.length - 1);
    if (has_byte(text, '\\')) return unescape(doc, text);
  }
  return names_intern_in_place(&doc->arena, &doc->names, text.text, text.length);
}

Name *decode_name(Document *doc, Range written) {
  return decode_text(doc, source_text(doc, written));
}

Name *token_name(Parser *p) { return decode_name(p->doc, p->token.range); }

bool token_unsigned(const Parser *p, uint64_t *value) {
  Str text = token_text(p);
  bool is_hex = text.length > 1 && text.text[1] == 'x';
  uint64_t base = is_hex ? 16 : 10;
  uint64_t largest = is_hex ? UINT64_MAX / 16 : UINT64_MAX / 10;
  *value = 0;
  for (uint32_t i = is_hex ? 2 : 0; i < text.length; i++) {
    uint64_t digit = hex_digit_value(text.text[i]);
    if (*value > largest || *value * base > UINT64_MAX - digit) return false;
    *value = *value * base + digit;
  }
  return true;
}

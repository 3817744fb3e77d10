#include "parse/lexer.h"

#include "parse/parser.h"
#include "support/bytes.h"

enum {
  SPACE = 1 << 0,
  PUNCTUATION = 1 << 1, // Always a token by itself.
  BARE_START = 1 << 2,
  L = BARE_START,
  P = PUNCTUATION,
  S = SPACE,
};

// clang-format off
static const uint8_t classes[256] = {
  0, 0, 0, 0, 0, 0, 0, 0, 0, S, S, 0, 0, S, 0, 0,  0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
  S, 0, 0, 0, 0, 0, 0, 0, P, P, P, P, P, 0, 0, 0,  0, 0, 0, 0, 0, 0, 0, 0, 0, 0, P, 0, P, P, P, P,
  0, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L,  L, L, L, L, L, L, L, L, L, L, L, P, 0, P, 0, L,
  0, L, L, L, L, L, L, L, L, L, L, L, L, L, L, L,  L, L, L, L, L, L, L, L, L, L, L, 0, P, P, 0, 0,
};
// clang-format on

// A run ends at the zero byte after the text, if not before.
#define SKIP_UNTIL(text, at, ends_run) \
  for (uint32_t run = sizeof(Bytes); run == sizeof(Bytes); (at) += run) { \
    Bytes c = load_bytes((text) + (at)); \
    run = first_set((ByteMask)(ends_run)); \
  }

// The name after %, ^, # or ! may have a dash too.
static INLINE uint32_t skip_name(const char *text, uint32_t at, bool allows_dash) {
  uint8_t first_dot = allows_dash ? '-' : '.';
  SKIP_UNTIL(text, at,
             ((Bytes)((c | 0x20) - 'a') > 'z' - 'a') & (c != '_') & (c != '$') &
                 (((Bytes)(c - first_dot) > (uint8_t)('9' - first_dot)) | (c == '/')));
  return at;
}

static INLINE uint32_t skip_space(const char *text, uint32_t at) {
  // After a line's end, there is mostly just its indentation.
  while (classes[(uint8_t)text[at]] & SPACE) {
    at++;
    SKIP_UNTIL(text, at, c != ' ');
  }
  return at;
}

static inline uint32_t skip_digits(const char *text, uint32_t at) {
  while (is_digit(text[at])) at++;
  return at;
}

static inline void form(Token *token, int kind, uint32_t from, uint32_t to) {
  token->kind = kind;
  token->range = (Range){from, to};
}

static void fail(Token *token, uint32_t at, uint32_t end, const char *error) {
  form(token, TOKEN_ERROR, at, at < end ? at + 1 : at);
  token->error = error;
}

// `at` is just past the opening quote.
static void lex_string(const char *text, uint32_t from, uint32_t at, uint32_t end, int kind,
                       Token *token) {
  for (;; at++) {
    SKIP_UNTIL(text, at, (c == '"') | (c == '\\') | (c <= '\f'));
    char c = text[at];
    if (LIKELY(c == '"')) break;
    if (at == end || c == '\n' || c == '\v' || c == '\f') {
      fail(token, at, end, "expected '\"' in string literal");
      return;
    }
    if (c != '\\') continue;
    char escaped = text[at + 1];
    if (escaped == '"' || escaped == '\\' || escaped == 'n' || escaped == 't') {
      at++;
    } else if (!is_hex_digit(escaped) || !is_hex_digit(text[at + 2])) {
      fail(token, at, end, "unknown escape in string literal");
      return;
    }
  }
  form(token, kind, from, at + 1);
}

static void lex_number(const char *text, uint32_t from, Token *token) {
  uint32_t at = from + 1;
  if (text[from] == '0' && text[at] == 'x' && is_hex_digit(text[at + 1])) {
    at++;
    while (is_hex_digit(text[at])) at++;
    form(token, TOKEN_INTEGER, from, at);
    return;
  }
  at = skip_digits(text, at);
  if (text[at] != '.') {
    form(token, TOKEN_INTEGER, from, at);
    return;
  }
  at = skip_digits(text, at + 1);
  if ((text[at] | 0x20) == 'e') {
    uint32_t exponent = at + 1 + (text[at + 1] == '-' || text[at + 1] == '+');
    if (is_digit(text[exponent])) at = skip_digits(text, exponent);
  }
  form(token, TOKEN_FLOAT, from, at);
}

static INLINE uint32_t skip_suffix(const char *text, uint32_t at) {
  return is_digit(text[at]) ? skip_digits(text, at) : skip_name(text, at, true);
}

uint32_t name_end(const char *text, uint32_t at) {
  if (text[at++] != '@') return skip_suffix(text, at);
  return is_identifier_start(text[at]) ? skip_name(text, at, false) : at;
}

static inline void lex_prefixed(const char *text, uint32_t from, uint32_t end, int kind,
                                const char *error, Token *token) {
  uint32_t at = skip_suffix(text, from + 1);
  if (UNLIKELY(at == from + 1)) {
    fail(token, from, end, error);
  } else {
    form(token, kind, from, at);
  }
}

static __attribute__((noinline)) void lex_symbol(const char *text, uint32_t from, uint32_t end,
                                                 Token *token) {
  uint32_t at = from + 1;
  if (text[at] == '"') {
    lex_string(text, from, at + 1, end, TOKEN_SYMBOL, token);
  } else if (is_identifier_start(text[at])) {
    form(token, TOKEN_SYMBOL, from, skip_name(text, at, false));
  } else {
    fail(token, at, end, "@ identifier expected to start with letter or '_'");
  }
}

// The kind of the three-character token at `at` if `rest` follows its first character.
static bool lex_triple(const char *text, uint32_t at, const char *rest, int kind, Token *token) {
  if (text[at + 1] != rest[0] || text[at + 2] != rest[1]) return false;
  form(token, kind, at, at + 3);
  return true;
}

uint32_t skip_trivia(const char *text, uint32_t at, uint32_t end) {
  for (;;) {
    at = skip_space(text, at);
    if (text[at] == '/' && text[at + 1] == '/') {
      while (at < end && text[at] != '\n' && text[at] != '\r') {
        at++;
        SKIP_UNTIL(text, at, c <= '\r');
        if (at > end) at = end;
      }
    } else if (text[at] == 0 && at < end) {
      at++;
    } else {
      return at;
    }
  }
}

static __attribute__((noinline)) void lex_rare(const char *text, uint32_t at, uint32_t end,
                                               Token *token) {
  switch (text[at]) {
  case '"': lex_string(text, at, at + 1, end, TOKEN_STRING, token); break;
  case '^': lex_prefixed(text, at, end, TOKEN_BLOCK, "invalid block name", token); break;
  case '!': lex_prefixed(text, at, end, TOKEN_BANG, "invalid type identifier", token); break;
  case '#':
    if (lex_triple(text, at, "-}", TOKEN_METADATA_END, token)) break;
    lex_prefixed(text, at, end, TOKEN_HASH, "invalid attribute name", token);
    break;
  case '{':
    if (!lex_triple(text, at, "-#", TOKEN_METADATA_BEGIN, token)) form(token, '{', at, at + 1);
    break;
  case '.':
    if (lex_triple(text, at, "..", TOKEN_ELLIPSIS, token)) break;
    fail(token, at + 1, end, "expected three consecutive dots for an ellipsis");
    break;
  case '-':
    if (text[at + 1] == '>') {
      form(token, TOKEN_ARROW, at, at + 2);
    } else {
      form(token, '-', at, at + 1);
    }
    break;
  case 0:
  case '/': {
    uint32_t next = skip_trivia(text, at, end);
    if (next >= end) {
      form(token, TOKEN_END, end, end);
    } else if (next == at) {
      form(token, '/', at, at + 1);
    } else {
      lex(text, next, end, token);
    }
    break;
  }
  default:
    if (is_digit(text[at])) {
      lex_number(text, at, token);
    } else {
      fail(token, at, end, "unexpected character");
    }
  }
}

static INLINE void lex_common(const char *text, uint32_t at, uint32_t end, Token *token) {
  at += text[at] == ' ';
  unsigned kind = classes[(uint8_t)text[at]];
  if (kind & SPACE) kind = classes[(uint8_t)text[at = skip_space(text, at)]];
  if (kind & PUNCTUATION) {
    form(token, text[at], at, at + 1);
  } else if (kind & BARE_START) {
    form(token, TOKEN_IDENTIFIER, at, skip_name(text, at + 1, false));
  } else if (text[at] == '%') {
    lex_prefixed(text, at, end, TOKEN_VALUE, "invalid SSA name", token);
  } else if (text[at] == '@') {
    lex_symbol(text, at, end, token);
  } else {
    lex_rare(text, at, end, token);
  }
}

void lex(const char *text, uint32_t at, uint32_t end, Token *token) {
  lex_common(text, at, end, token);
}

// Here and not among the other token functions, so that it is the lexer's loop and no call to it.
void advance(Parser *p) {
  p->previous_end = p->token.range.to;
  lex_common(p->text, p->token.range.to, p->end, &p->token);
}

// TableGen's tokens, and passing over values without evaluating them.
#include "ods/records.h"

static bool is_name_part(char c) { return is_identifier_start(c) || is_digit(c); }

static const char *skip_name(const char *at) {
  while (is_name_part(*at)) at++;
  return at;
}

static const char *skip_past(const char *at, char first, char second) {
  for (; *at; at++)
    if (at[0] == first && at[1] == second) return at + 2;
  return NULL;
}

static bool is_directive(const char *at) {
  Str word = {at + 1, (uint32_t)(skip_name(at + 1) - at - 1)};
  return str_word_index("ifdef ifndef define else endif", word) != NOT_FOUND;
}

const char *skip_blank(const char *at) {
  for (;;) {
    while (is_space(*at)) at++;
    if ((at[0] == '/' && at[1] == '/') || (at[0] == '#' && is_directive(at))) {
      while (*at && *at != '\n') at++;
      continue;
    }
    const char *end = at[0] == '/' && at[1] == '*' ? skip_past(at + 2, '*', '/') : NULL;
    if (!end) return at;
    at = end;
  }
}

const char *skip_string(const char *at) {
  for (at++; *at && *at != '\n'; at++) {
    if (*at == '"') return at + 1;
    if (*at == '\\' && at[1]) at++;
  }
  return NULL;
}

Str decode_string(Ods *ods, Str quoted) {
  Str content = str_slice(quoted, 1, quoted.length - 1);
  if (str_find(content, 0, "\\") == NOT_FOUND) return content;
  char *decoded = NEW_ARRAY(ods->arena, char, content.length + 1);
  uint32_t length = 0;
  for (uint32_t i = 0; i < content.length; i++) {
    char c = content.text[i];
    if (c == '\\') {
      c = content.text[++i];
      if (c == 'n') c = '\n';
      if (c == 't') c = '\t';
    }
    decoded[length++] = c;
  }
  return (Str){decoded, length};
}

int64_t decode_number(Str digits) {
  bool is_negative = str_starts_with(digits, "-");
  digits = str_slice(digits, is_negative, digits.length);
  uint32_t base = str_starts_with(digits, "0x") ? 16 : str_starts_with(digits, "0b") ? 2 : 10;
  uint64_t value = 0;
  for (uint32_t i = base == 10 ? 0 : 2; i < digits.length && is_hex_digit(digits.text[i]); i++)
    value = value * base + hex_digit_value(digits.text[i]);
  return (int64_t)(is_negative ? 0 - value : value);
}

// A name may start with digits, as 2DTensorOf does.
static int kind_of_word(const char *at) {
  if (at[0] == '0' && (at[1] == 'x' || at[1] == 'b')) return WORD_NUMBER;
  while (is_digit(*at)) at++;
  return is_name_part(*at) ? WORD_NAME : WORD_NUMBER;
}

void scan(Scanner *s) {
  if (s->has_failed) return;
  s->previous_end = s->word.text + s->word.length;
  const char *at = skip_blank(s->previous_end);
  const char *end = at + (*at != 0);
  const char *missing = "'*/' to end this comment";
  s->kind = (unsigned char)*at;
  if (is_name_part(*at) || (*at == '-' && is_digit(at[1]))) {
    s->kind = kind_of_word(at + (*at == '-'));
    end = skip_name(end);
  } else if (*at == '$') {
    s->kind = WORD_VARIABLE;
    end = skip_name(end);
  } else if (*at == '"') {
    s->kind = WORD_STRING;
    end = skip_string(at);
    missing = "'\"' to end this string";
  } else if (*at == '[' && at[1] == '{') {
    s->kind = WORD_CODE;
    end = skip_past(at + 2, '}', ']');
    missing = "'}]' to end this code";
  } else if (*at == '/' && at[1] == '*') {
    end = NULL;
  } else if (s->kind >= 0x80) {
    while ((*end & 0xC0) == 0x80) end++;
  }
  s->word = (Str){at, end ? (uint32_t)(end - at) : 1};
  if (!end) scan_fail(s, missing);
}

void scan_start(Scanner *s, Ods *ods, const char *text, const Scope *scope) {
  *s = (Scanner){.ods = ods, .scope = scope, .word = {text, 0}};
  scan(s);
}

bool scan_accept(Scanner *s, int kind) {
  if (s->kind != kind) return false;
  scan(s);
  return true;
}

bool scan_keyword(Scanner *s, const char *keyword) {
  return s->kind == WORD_NAME && str_is(s->word, keyword) && scan_accept(s, WORD_NAME);
}

bool scan_fail(Scanner *s, const char *what) {
  if (!s->has_failed) ods_error(s->ods, s->word, "expected %s", what);
  s->has_failed = true;
  s->kind = WORD_END;
  return false;
}

bool scan_expect(Scanner *s, char kind) {
  char quoted[] = {'\'', kind, '\'', 0};
  return scan_accept(s, kind) || scan_fail(s, quoted);
}

Str scan_name(Scanner *s) {
  Str name = s->word;
  if (!scan_accept(s, WORD_NAME)) scan_fail(s, "a name");
  return name;
}

static char closer_of(int kind) {
  if (kind == '(') return ')';
  return (char)(kind == '<' || kind == '[' || kind == '{' ? kind + 2 : 0);
}

void skip_group(Scanner *s) {
  char closer = closer_of(s->kind);
  if (!ods_enter(s->ods, s->word)) s->has_failed = true;
  if (s->has_failed) {
    s->kind = WORD_END;
    return;
  }
  scan(s);
  while (s->kind != WORD_END && s->kind != ')' && s->kind != '>' && s->kind != ']' &&
         s->kind != '}' && (s->kind != ';' || closer == '}')) {
    if (closer_of(s->kind))
      skip_group(s);
    else
      scan(s);
  }
  scan_expect(s, closer);
  ods_leave(s->ods);
}

void skip_value(Scanner *s) {
  do {
    bool is_operator = scan_accept(s, '!');
    if (s->kind == WORD_STRING) {
      while (scan_accept(s, WORD_STRING)) continue;
    } else if (s->kind >= WORD_NAME || s->kind == '?') {
      scan(s);
    } else if (closer_of(s->kind)) {
      skip_group(s);
    } else {
      scan_fail(s, "a value");
    }
    if (s->kind == '<') skip_group(s);
    if (is_operator && s->kind == '(') skip_group(s);
    while (s->kind == '.' || s->kind == '[') {
      if (scan_accept(s, '.'))
        scan_name(s);
      else
        skip_group(s);
    }
  } while (scan_accept(s, '#'));
}

// C++ tokens, as far as the verifier language and the search for methods need them.
#include "ods/program_compiler.h"

static const char *end_of_word(const char *at) {
  const char *end = at + 1;
  if (*at == '"') return skip_string(at) ? skip_string(at) : end;
  if (*at == '\'' && at[1] && at[2] == '\'') return at + 3;
  if (is_identifier_part(*at) && *at != '.') {
    while (is_identifier_start(*end) || is_digit(*end)) end++;
    return end;
  }
  while ((*end & 0xC0) == 0x80) end++;
  return end + (str_word_index("|| && == != <= >= << -> :: ++ +=", (Str){at, 2}) != NOT_FOUND);
}

void cursor_next(Cursor *cursor) {
  const char *end = cursor->text.text + cursor->text.length;
  cursor->previous_end = cursor->word.text + cursor->word.length;
  const char *from = skip_blank(cursor->previous_end);
  if (from > end) from = end;
  const char *to = from < end ? end_of_word(from) : end;
  cursor->word = (Str){from, (uint32_t)((to < end ? to : end) - from)};
}

Cursor cursor_start(Str text) {
  Cursor cursor = {.text = text, .word = {text.text, 0}};
  cursor_next(&cursor);
  return cursor;
}

bool cursor_accept(Cursor *cursor, const char *word) {
  if (!str_is(cursor->word, word)) return false;
  cursor_next(cursor);
  return true;
}

Str cursor_skip_group(Cursor *cursor, char open, char close) {
  const char *from = cursor->word.text + 1;
  const char *to;
  uint32_t depth = 0;
  do {
    if (cursor->word.length == 1 && *cursor->word.text == open) depth++;
    if (cursor->word.length == 1 && *cursor->word.text == close) depth--;
    cursor_next(cursor);
    to = depth ? cursor->word.text : cursor->previous_end - 1;
  } while (depth && cursor->word.length);
  return (Str){from, (uint32_t)(to - from)};
}

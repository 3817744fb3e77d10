#include "support/text.h"

void text_add_str(Text *text, Str str) {
  if (str.length == 0) return;
  VEC_RESERVE(text->arena, *text, text->count + str.length);
  memcpy(text->items + text->count, str.text, str.length);
  text->count += str.length;
}

void text_add(Text *text, const char *string) { text_add_str(text, str_of(string)); }

void text_add_char(Text *text, char c) { VEC_PUSH(text->arena, *text, c); }

void text_add_unsigned(Text *text, uint64_t number) {
  char digits[20];
  uint32_t start = sizeof digits;
  do {
    digits[--start] = (char)('0' + number % 10);
    number /= 10;
  } while (number);
  text_add_str(text, (Str){digits + start, (uint32_t)sizeof digits - start});
}

void text_add_signed(Text *text, int64_t number) {
  if (number < 0) text_add_char(text, '-');
  text_add_unsigned(text, number < 0 ? 0 - (uint64_t)number : (uint64_t)number);
}

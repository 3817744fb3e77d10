// A growable text buffer. Start one with `Text text = {.arena = arena};`.
#ifndef SYMSCOPE_SUPPORT_TEXT_H
#define SYMSCOPE_SUPPORT_TEXT_H

#include "support/arena.h"

typedef struct {
  Arena *arena;
  char *items;
  uint32_t count, capacity;
} Text;

void text_add(Text *text, const char *string);
void text_add_str(Text *text, Str str);
void text_add_char(Text *text, char c);
void text_add_signed(Text *text, int64_t number);
void text_add_unsigned(Text *text, uint64_t number);

// Valid until the next append.
static inline Str text_str(const Text *text) {
  return (Str){text->count ? text->items : "", text->count};
}

#endif

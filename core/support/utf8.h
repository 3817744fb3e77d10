// Text is bytes, and need not be UTF-8. This reads it as a browser's decoder does.
#ifndef SYMSCOPE_SUPPORT_UTF8_H
#define SYMSCOPE_SUPPORT_UTF8_H

#include "support/str.h"

// A character, or else the bytes that a decoder replaces by one U+FFFD.
typedef struct {
  uint32_t length;
  uint32_t code; // NOT_FOUND if it is malformed.
} Character;

// `at` is inside `text`.
Character utf8_at(Str text, uint32_t at);

#endif

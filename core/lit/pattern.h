// The text of an `expected-*-re` marker: literal, except for POSIX extended regular expressions
// in `{{...}}`. A search takes time in proportion to the text times the pattern.
#ifndef SYMSCOPE_LIT_PATTERN_H
#define SYMSCOPE_LIT_PATTERN_H

#include "support/arena.h"

typedef struct Pattern Pattern;

// NULL if `text` is malformed; `*error` is then MLIR's message.
Pattern *pattern_compile(Arena *arena, Str text, Str *error);
// Whether any part of `text` matches.
bool pattern_search(Pattern *pattern, Str text);

#endif

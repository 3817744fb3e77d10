// Turns byte offsets into lines and UTF-16 offsets. Each table is built on its first use.
#ifndef SYMSCOPE_SUPPORT_LINES_H
#define SYMSCOPE_SUPPORT_LINES_H

#include "support/arena.h"

// Start one with `(Lines){.arena = arena, .text = text}`.
typedef struct {
  Arena *arena;
  Str text;
  VEC(uint32_t) starts;
  uint32_t *units; // UTF-16 units before each block of bytes.
  bool is_ascii;   // Valid once `units` is set.
} Lines;

// Both count from 1; the column is in bytes.
typedef struct {
  uint32_t line, column;
} Position;

Position lines_position(Lines *lines, uint32_t offset);
uint32_t lines_count(Lines *lines);
// The line without its `\n`. `line` is from 1 to lines_count.
Range lines_range(Lines *lines, uint32_t line);
uint32_t lines_to_utf16(Lines *lines, uint32_t offset);
// Clamps to the end of the text.
uint32_t lines_from_utf16(Lines *lines, uint32_t units);

#endif

// Text that comes with pasting from a web page or a chat, and files that are not MLIR's text at
// all.
#ifndef SYMSCOPE_PARSE_STRAYS_H
#define SYMSCOPE_PARSE_STRAYS_H

#include "parse/parser.h"

typedef struct {
  const char *text;
  const char *name;
  uint32_t kind; // A bit. All of one kind in a chunk are one mistake.
  bool is_invisible;
} Stray;

// NULL if none starts at `at`.
const Stray *stray_at(const Parser *p, uint32_t at);
// Offers to replace all of that kind, from the current token on.
void offer_stray_fix(Parser *p, Diagnostic *error, const Stray *stray);

// What the chunk is, if it starts like something other than MLIR's text; else NULL.
const char *other_format(const Parser *p);

#endif

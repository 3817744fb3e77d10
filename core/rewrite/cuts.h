// The ways in which reduce tries to make a text smaller.
#ifndef SYMSCOPE_REWRITE_CUTS_H
#define SYMSCOPE_REWRITE_CUTS_H

#include "ir/document.h"

// In the order in which they are tried: users go before the symbols that they need.
typedef enum {
  CUT_CHUNKS,
  CUT_OPS,
  CUT_SYMBOLS,
  CUT_BRANCHES,
  CUT_BLOCKS,
  CUT_TERMINATORS,
  CUT_BODIES,
  CUT_WRAPPERS,
  CUT_ATTRIBUTES,
  CUT_LINES,
  CUT_KIND_COUNT,
} CutKind;

// The edits of one number are made together.
typedef struct {
  Edit edit;
  uint32_t number;
} Cut;

typedef struct {
  VEC(Cut) edits; // By where they start. One may lie inside another.
  uint32_t count; // Of numbers.
} Cuts;

// None of them touches `error_at`, an offset.
Cuts find_cuts(Document *doc, CutKind kind, uint32_t error_at);

#endif

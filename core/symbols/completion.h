// The references that are in reach at a place in the source.
#ifndef SYMSCOPE_SYMBOLS_COMPLETION_H
#define SYMSCOPE_SYMBOLS_COMPLETION_H

#include "ir/document.h"

typedef struct {
  const Attr *reference;
  const Op *op;
} Completion;

typedef VEC(Completion) Completions;

// Leaves out paths through private symbols, and what the op at `at` is known to refuse.
Completions complete_at(Document *doc, uint32_t at);

#endif

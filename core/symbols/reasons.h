// Puts a symbol's liveness into words.
#ifndef SYMSCOPE_SYMBOLS_REASONS_H
#define SYMSCOPE_SYMBOLS_REASONS_H

#include "symbols/liveness.h"

typedef struct {
  const Op *op;
  const Use *use; // Or NULL.
  Str summary;
} Link;

typedef struct {
  Life life;
  Str summary;
  VEC(Link) chain;
} Reasons;

// For a named op. All uses have been resolved.
Reasons explain_life(const Liveness *liveness, Op *op);

#endif

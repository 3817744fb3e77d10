// The call graph. All numbers are indexes of symbols.
#ifndef SYMSCOPE_SYMBOLS_CALLS_H
#define SYMSCOPE_SYMBOLS_CALLS_H

#include "symbols/uses.h"

typedef struct {
  uint32_t caller;
  uint32_t callee; // NOT_FOUND when the lookup fails.
  const Use *use;
  uint32_t next; // The caller's next call, or NOT_FOUND.
} Call;

typedef struct {
  VEC(Call) calls; // In source order.
  // Each group of callables that reach each other, ended by NOT_FOUND. Callees come first.
  VEC(uint32_t) groups;
} CallGraph;

static inline bool op_is_callable(const Op *op) {
  return op->rare->symbol && (op_has(op, TRAIT_CALLABLE) || op_has(op, TRAIT_FUNCTION));
}

CallGraph call_graph(Document *doc);

#endif

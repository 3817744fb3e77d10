// What symbol-dce keeps, and why.
#ifndef SYMSCOPE_SYMBOLS_LIVENESS_H
#define SYMSCOPE_SYMBOLS_LIVENESS_H

#include "symbols/mentions.h"
#include "symbols/uses.h"

typedef enum { LIFE_DEAD, LIFE_LIVE, LIFE_UNKNOWN } Life;

typedef enum {
  KEPT_AS_ANCHOR,
  KEPT_AS_NON_SYMBOL,
  KEPT_AS_PUBLIC,
  KEPT_AS_NESTED, // In a table that can be seen from outside the anchor.
  KEPT_BY_TRAIT,
  KEPT_INSIDE, // Not directly in a table, so it stays and goes with the op around it.
  KEPT_BY_USE,
  KEPT_ON_GUESS,     // Nothing says that it is a symbol.
  KEPT_BY_OWN_RULES, // A reference that follows rules of its own has its name.
  KEPT_PAST_LIMIT,   // Not all uses are known.
  KEPT_AS_FRAGMENT,  // The rest of its module is not in the dump.
} KeptBy;

// How the search first came to an op.
typedef struct {
  Op *op;
  Op *from;                    // The op whose body or use led here; NULL for the anchor.
  const Use *use;              // Or NULL.
  uint8_t why;                 // KeptBy
  bool is_hidden;              // For a table: nothing outside the anchor can name what is in it.
  const LooseMention *mention; // Or NULL.
} Visit;

typedef struct {
  Document *doc;
  Op *anchor;
  VEC(Visit) visits;   // Breadth first, so that each chain is a shortest one.
  uint32_t *numbers;   // By Op.index less the anchor's: the position in `visits`, from 1.
  uint32_t sure_count; // The visits after these rest on a guess.
  Op *blocker;         // A live unknown op with one region, at which MLIR's pass fails.
  Op *blocked_child;   // The op on which MLIR reports that.
} Liveness;

// `anchor` is a table.
Liveness liveness_of(Document *doc, Op *anchor);
// The same, but what one of `mentions` may name is not called dead.
Liveness cautious_liveness_of(Document *doc, Op *anchor, LooseMentions mentions);
// NULL if `op` is dead or outside the anchor. Only tables, named ops and their roots are visited.
const Visit *liveness_visit(const Liveness *liveness, const Op *op);
// Whether an op in a table lives without a use; see Visit.is_hidden.
bool op_is_dce_root(const Op *op, bool is_hidden);
// For a named op. One outside the anchor is live.
Life life_of(const Liveness *liveness, const Op *op);

#endif

// The steps of a lookup: finding the table to start in, then following each name of `@a::@b`.
#ifndef SYMSCOPE_SYMBOLS_PATH_H
#define SYMSCOPE_SYMBOLS_PATH_H

#include "symbols/table.h"

typedef struct {
  Op *origin;       // Where the first name is looked up; NULL if the search could not start.
  Op *blocker;      // The unknown op with one region at which it stopped instead.
  Op *last;         // The last op that was found, or NULL.
  Op *private_step; // The first private op after the first name, or NULL.
  Op *found;        // NULL unless all names were found and the visibility rule allows the path.
  uint32_t depth;   // How many names were found.
  bool is_uncertain;
  bool
      is_guess; // No rule that is known leads to `origin`: it is only the nearest op with the name.
} Path;

// Follows `reference` from the children of `origin`.
Path path_from(Document *doc, Op *origin, const Attr *reference);
// Searches as a verifier of `user` with that scope does.
Path path_of(Document *doc, Op *user, const Attr *reference, LookupScope scope);

static inline bool op_is_private(const Op *op) {
  return op->rare->symbol && op->rare->symbol->visibility == VISIBILITY_PRIVATE;
}

#endif

// Symbol lookup, as MLIR does it. A table is read into a hash map on its first lookup.
#ifndef SYMSCOPE_SYMBOLS_LOOKUP_H
#define SYMSCOPE_SYMBOLS_LOOKUP_H

#include "ir/document.h"

// The first direct child of `table` with that name, or NULL.
Op *table_find(Document *doc, Op *table, const Name *name);
// The first child whose name an earlier child has, after `previous` if that is given; or NULL.
// `*earlier` is set to that earlier child.
Op *table_next_duplicate(Document *doc, Op *table, const Op *previous, Op **earlier);

// Looks `reference` up for a verifier of `user`, under the document's visibility rule, and counts
// the cost. Returns the op, of whatever kind, or NULL. An outward search passes
// over ops that are not of `kinds`.
Op *lookup_for_verifier(Document *doc, Op *user, const Attr *reference, LookupScope scope,
                        const char *kinds);
// Whether a failed lookup says nothing, since an op that was not read exactly may hold the name.
bool lookup_is_uncertain(Document *doc, Op *user, const Attr *reference, LookupScope scope);
// `kinds` are space-separated op names and trait names; NULL takes any op.
bool op_is_of_kind(const Op *op, const char *kinds);

// Runs after the verifier has seen a chunk: resolves its uses, explains the failed lookups among
// the diagnostics from `first_diagnostic` on, and warns where MLIR is silent.
void symbols_review(Document *doc, uint32_t first_diagnostic);

#endif

// Rewrites are edits to the user's text. One that reports an error changes nothing.
#ifndef SYMSCOPE_REWRITE_REWRITE_H
#define SYMSCOPE_REWRITE_REWRITE_H

#include "symbols/table.h"

// What a rewrite means to do to an op. Zeroed, it means to leave it as it is.
typedef struct {
  const Name *name;
  bool is_removed, sets_visibility;
  uint8_t visibility; // Visibility
} Intent;

// While it runs, the document's diagnostics are its own.
typedef struct {
  Document *doc;
  Str key, anchor, text; // As in Query.
  Diagnostics checked;   // What checking the document gave.
  VEC(Edit) edits;       // In any order, never overlapping.
  Intent *intents;       // By Op.index, once there is one.
  uint32_t added_ops;
  NameMap excluded; // The names in `text`, for privatize.
} Rewrite;

typedef void Rewriter(Rewrite *rewrite);

Rewriter rewrite_dce, rewrite_privatize, rewrite_rename, rewrite_visibility, rewrite_reduce;

// symbol-dce, which needs a table, and symbol-privatize, on one op.
void dce_pass(Rewrite *rewrite, Op *anchor);
void privatize_pass(Rewrite *rewrite, Op *anchor);

// Checks the edited text, and refuses unless it has no new error, the ops and symbols that were
// intended, and references that lead where they did.
void prove_rewrite(Rewrite *rewrite);

// What the rewrites share.

Intent *intend(Rewrite *rewrite, const Op *op);
void add_edit(Rewrite *rewrite, Range range, Str insert);
// `range` with its whole lines if nothing else stands on them, else with the space after it.
Range range_to_delete(const Document *doc, Range range);
Diagnostic *refuse(Rewrite *rewrite, Range range, Str reason);
// The op that `key` names; NULL once that is refused.
Op *symbol_to_rewrite(Rewrite *rewrite);
// Runs `pass` on each chunk's anchor, or else on its root. As in mlir-opt, a chunk with an error
// is left as it is.
void run_pass(Rewrite *rewrite, void (*pass)(Rewrite *rewrite, Op *anchor));

#endif

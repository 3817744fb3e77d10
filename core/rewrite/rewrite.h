// Rewrites are edits to the user's text. One that reports an error changes nothing.
#ifndef SYMSCOPE_REWRITE_REWRITE_H
#define SYMSCOPE_REWRITE_REWRITE_H

#include "ir/document.h"

// While it runs, the document's diagnostics are its own.
typedef struct {
  Document *doc;
  Str key, anchor, text; // As in Query.
  Diagnostics checked;   // What checking the document gave.
  VEC(Edit) edits;       // In any order, never overlapping.
} Rewrite;

typedef void Rewriter(Rewrite *rewrite);

Rewriter rewrite_dce, rewrite_privatize, rewrite_rename, rewrite_visibility, rewrite_reduce;

// symbol-dce, which needs a table, and symbol-privatize, on one op.
void dce_pass(Rewrite *rewrite, Op *anchor);
void privatize_pass(Rewrite *rewrite, Op *anchor);

// What the rewrites share.

void add_edit(Rewrite *rewrite, Range range, Str insert);
// `range` with its whole lines if nothing else stands on them, else with the space after it.
Range range_to_delete(const Document *doc, Range range);
Diagnostic *refuse(Rewrite *rewrite, Range range, Str reason);
// The op that `key` names; NULL once that is refused.
Op *symbol_to_rewrite(Rewrite *rewrite);
// Runs `pass` on the anchor, or else on each chunk's root. As in mlir-opt, a chunk with an error
// is left as it is.
void run_pass(Rewrite *rewrite, void (*pass)(Rewrite *rewrite, Op *anchor));

#endif

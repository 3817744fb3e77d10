// Lit-style test files: `// -----` chunks and `expected-*` markers.
#ifndef SYMSCOPE_LIT_LIT_H
#define SYMSCOPE_LIT_LIT_H

#include "ir/document.h"

// Fills `doc->chunks` with ranges: one for each part if the options say to split, else one in all.
void split_chunks(Document *doc);
// Without splitting: explains each redefinition whose two sides lie across a `// -----`.
void explain_ignored_splits(Document *doc);

// Replaces the document's diagnostics by the ways in which they differ from its markers.
void match_markers(Document *doc);
// The edits after which the markers would match. The document's diagnostics are the real ones.
uint32_t update_markers(Document *doc, const Edit **edits);

#endif

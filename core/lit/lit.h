// Lit-style test files: `// -----` chunks and `expected-*` markers.
#ifndef SYMSCOPE_LIT_LIT_H
#define SYMSCOPE_LIT_LIT_H

#include "ir/document.h"

// Fills `doc->chunks` with ranges: one for each part if the options say to split, else one in all.
// A pass log is always split, into its dumps.
void split_chunks(Document *doc);
// Whether the text is meant to be split: it has a separator alone on its line, or the header of
// a pass's dump. A banner of dashes is neither, though mlir-opt would split there too.
bool wants_split(Str text);
// Without splitting: explains each redefinition whose two sides lie across a `// -----`.
void explain_ignored_splits(Document *doc);

// Replaces the document's diagnostics by the ways in which they differ from its markers.
void match_markers(Document *doc);
// After match_markers: the edits after which the markers would match. Replaces the diagnostics
// again, and an error among the new ones says why no edit can do that.
uint32_t update_markers(Document *doc, const Edit **edits);

#endif

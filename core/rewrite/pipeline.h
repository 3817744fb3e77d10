// Runs a list of passes as mlir-opt does. Each pass edits the text, and what comes of that is read
// and verified as a document of its own.
#ifndef SYMSCOPE_REWRITE_PIPELINE_H
#define SYMSCOPE_REWRITE_PIPELINE_H

#include "ir/document.h"

typedef struct Stage {
  Document *doc;
  const struct Stage *previous; // NULL for the user's own text.
  const Edit *edits;            // From the previous stage's text to this one's, in order.
  uint32_t edit_count;
  uint32_t *starts; // Where each edit starts in this stage's text.
} Stage;

typedef struct {
  Document *doc;     // The user's. The passes' errors are added to its diagnostics.
  const Stage *last; // Its chunks correspond to the user's.
  bool *has_failed;  // By chunk.
} Pipeline;

// `passes` is a run of words, each ended by a zero byte. For each pass: a `/op.name` for each level
// of nesting, a `-name` for each excluded symbol, and `=symbol-dce` or `=symbol-privatize`.
Pipeline run_pipeline(Document *doc, Str passes);
// The place in the user's text of one in the last stage's.
Site original_site(const Pipeline *pipeline, Site site);
// Diagnostics may point into the stages' documents, so write them out first.
void close_pipeline(const Pipeline *pipeline);

#endif

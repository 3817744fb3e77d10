// Makes edits in a copy of the text and checks that, so that their effect is seen and not assumed.
#ifndef SYMSCOPE_REWRITE_TRIAL_H
#define SYMSCOPE_REWRITE_TRIAL_H

#include "ir/document.h"

typedef struct {
  Document *before;
  const Chunk *only; // The one chunk to try, or NULL for all.
  const Edit *edits; // In order.
  uint32_t edit_count;

  // These last while the judge runs.
  Document *after;
  uint32_t *starts;           // Of each edit's new text.
  uint32_t first_op, last_op; // Of `before`, by Op.index.
  Op **counterparts;
} Trial;

// Why the result will not do, and where in the original. The reason is empty if it will.
typedef struct {
  Str reason;
  Range range;
} Objection;

typedef Objection Judge(const Trial *trial, const void *context);

// A reason must belong to `trial->before`.
Objection run_trial(Trial *trial, Judge *judge, const void *context);

// The edit that replaces the byte at `offset`, or NULL.
const Edit *trial_edit_at(const Trial *trial, uint32_t offset);
// Where that byte is afterwards, or else what has replaced it.
uint32_t trial_moved(const Trial *trial, uint32_t offset);
// The other way round.
uint32_t trial_origin(const Trial *trial, uint32_t offset);
// The op that stands in its place afterwards, or NULL. Takes NULL too.
Op *trial_counterpart(const Trial *trial, const Op *op);

// The first error afterwards that stands where `earlier` has none, and that `counts`; or NULL.
// `counts` may be NULL. An error that is to be `mended` excuses none.
const Diagnostic *trial_new_error(const Trial *trial, const Diagnostics *earlier, uint32_t mended,
                                  bool (*counts)(const Trial *trial, const Diagnostic *error));

#endif

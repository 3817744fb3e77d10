// Definitions outlive the document. A context holds the built-in ones, compiled op by op on first
// use, and the last few texts of the user's. They hold nothing of any document's.
#ifndef SYMSCOPE_ODS_CONTEXT_H
#define SYMSCOPE_ODS_CONTEXT_H

#include "ods/hook.h"

typedef struct Ods Ods;

enum { KEPT_LAYERS = 4 };

typedef struct symscope_context {
  const Catalog *catalog;
  Ods *builtin;
  Ods *layers[KEPT_LAYERS]; // The user's, the latest first.
} Context;

// NULL if memory runs out.
Context *context_new(const Catalog *catalog);
// Takes NULL. All its documents must be closed.
void context_free(Context *context);

// In these, running out of memory leaves through `caller`'s guard.

Ods *context_builtin(Context *context, Arena *caller);
// The definitions in `text`, compiled unless they are kept. Each borrower gives them back.
Ods *context_borrow(Context *context, Arena *caller, Str text);
// Takes NULL.
void context_give_back(Ods *layer);

// Brackets all that adds to `ods`. One that was left half-way is not used again.
void ods_begin(Ods *ods, Arena *caller);
void ods_end(Ods *ods);

#endif

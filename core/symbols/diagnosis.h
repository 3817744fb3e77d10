// Why a lookup failed: one cause, what the author may have meant, and fixes that are sure to work.
#ifndef SYMSCOPE_SYMBOLS_DIAGNOSIS_H
#define SYMSCOPE_SYMBOLS_DIAGNOSIS_H

#include "symbols/uses.h"

enum { CANDIDATE_LIMIT = 3 };

typedef struct {
  Path path;
  LookupCause cause;
  Str summary;
  Op *candidates[CANDIDATE_LIMIT];
  uint32_t candidate_count;
} Diagnosis;

// `use` has been resolved. The cause is CAUSE_NONE if nothing is known to be wrong.
Diagnosis diagnose(Document *doc, const Use *use);
Fix *fixes_for(Document *doc, const Use *use, const Diagnosis *diagnosis);
// For a hook's `declare`: `start @name(i32) -> i1`. A NULL `type` stands for that of the op as a
// call. Empty if the type will not do.
Str function_declaration(Document *doc, const char *start, const Use *use, const Type *type);

// Why the search starts where it does.
Str explain_start(Document *doc, const Use *use, Path path);
// Which verifier checks it; empty if none does.
Str explain_checker(Document *doc, const Use *use);
// Why MLIR's use lists do not count it as a use of its referent; empty if they do.
Str explain_untracked(Document *doc, const Use *use);

#endif

// A quick fix is offered only once it has been tried: what it is for must be gone, and it must
// cause no error, lose no op and redirect no reference.
#ifndef SYMSCOPE_REWRITE_FIX_PROOF_H
#define SYMSCOPE_REWRITE_FIX_PROOF_H

#include "ir/document.h"

// Drops each fix of the document's diagnostics that fails, or that there is no time to try.
void prove_fixes(Document *doc);
// Those of `fixes` that hold. They are for the problem at the offset `at`.
Fix *proven_fixes(Document *doc, Fix *fixes, uint32_t at);

#endif

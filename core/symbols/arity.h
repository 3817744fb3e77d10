// Compares another project's call with its callee, as far as counting tells without their syntax.
#ifndef SYMSCOPE_SYMBOLS_ARITY_H
#define SYMSCOPE_SYMBOLS_ARITY_H

#include "ir/document.h"

// `use` is resolved, and its op has TRAIT_PLAIN_CALL. Warns if the operands are too few or too
// many.
void review_arity(Document *doc, const Use *use);

#endif

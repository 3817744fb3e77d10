// The option `strict`: what was not checked is an error.
#ifndef SYMSCOPE_VERIFY_STRICT_H
#define SYMSCOPE_VERIFY_STRICT_H

#include "ir/document.h"

// Reports the first unchecked op of each name in each chunk.
void refuse_unchecked(Document *doc);

#endif

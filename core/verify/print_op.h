// An op in generic form, for the one message that quotes it.
#ifndef SYMSCOPE_VERIFY_PRINT_OP_H
#define SYMSCOPE_VERIFY_PRINT_OP_H

#include "ir/document.h"

// An op that has regions, or that was read loosely, is given as it was written.
Str print_op(Document *doc, const Op *op);

#endif

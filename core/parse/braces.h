// After a lost brace every later op is in the wrong region, and what is said of it is noise.
#ifndef SYMSCOPE_PARSE_BRACES_H
#define SYMSCOPE_PARSE_BRACES_H

#include "parse/parser.h"

// For a chunk whose regions do not balance: keeps only the error that mlir-opt gives, and names the
// brace in it. `before` is the document's list as it was ahead of the chunk.
void blame_brace(Parser *p, Op *wrapper, const Diagnostics *before);

#endif

// Reads a document's chunks into IR.
#ifndef SYMSCOPE_PARSE_PARSE_H
#define SYMSCOPE_PARSE_PARSE_H

#include "ir/document.h"

typedef struct Parser Parser;

Parser *parser_start(Document *doc);
// Sets the chunk's root, whatever its text. A zero byte must stand at its end.
// False if a limit was reached or the text is not MLIR, so that the IR is not worth verifying.
bool parse_chunk(Parser *p, Chunk *chunk);

#endif

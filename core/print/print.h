// Prints ops as mlir-opt 22 does, to the byte.
#ifndef SYMSCOPE_PRINT_PRINT_H
#define SYMSCOPE_PRINT_PRINT_H

#include "ir/document.h"
#include "support/text.h"

enum { OUTPUT_LIMIT = 256 << 20 };

typedef struct {
  bool generic;     // --mlir-print-op-generic
  bool local_scope; // --mlir-print-local-scope: no aliases and no resources.
} PrintOptions;

// Why something cannot be printed.
typedef struct {
  const Op *op; // NULL if it can.
  Code code;
  const char *reason;
} Refusal;

// Appends a valid chunk to `out`, or else leaves `out` as it was and says why.
Refusal print_chunk(Document *doc, const Chunk *chunk, PrintOptions options, Text *out);

// An op as MLIR quotes it in an error. One that cannot be printed is given as it was written.
Str quote_op(Document *doc, const Op *op);

#endif

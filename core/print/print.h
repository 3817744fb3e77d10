// Prints ops as mlir-opt 22 does, to the byte.
#ifndef SYMSCOPE_PRINT_PRINT_H
#define SYMSCOPE_PRINT_PRINT_H

#include "ir/document.h"
#include "support/text.h"

enum { OUTPUT_LIMIT = 256 << 20 };

// Where an op stands in the output.
typedef struct {
  const Op *op;
  Range printed;
} Span;
typedef VEC(Span) Spans;

typedef struct {
  bool generic;     // --mlir-print-op-generic
  bool local_scope; // --mlir-print-local-scope: no aliases and no resources.
  Spans *spans;     // If set, gets one for each op that is printed.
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
// A value likewise: the op that defines it, or what argument it is.
Str quote_value(Document *doc, const Value *value);

#endif

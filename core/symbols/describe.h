// The words and spellings that explanations share.
#ifndef SYMSCOPE_SYMBOLS_DESCRIBE_H
#define SYMSCOPE_SYMBOLS_DESCRIBE_H

#include "symbols/path.h"

// A formatted message that belongs to the document.
Str say(Document *doc, const char *format, ...);
// "func.func @main", "the scf.for on line 3" or "the top-level module".
Str label_of(Document *doc, const Op *op);
// The reference that leads from `table` to the named op `op`, or NULL if none does.
const Attr *reference_from(Document *doc, const Op *table, Op *op);
// `@name`, quoted if MLIR needs that. Where MLIR's printer escapes all but ASCII, this keeps every
// character that can be read, which MLIR's parser takes too.
void spell_name(Text *out, Str name);
// Where to point at an op: its symbol name if it has one, else its own name.
Range range_of_name(const Op *op);
// "\r\n" or "\n", as the text has it near that offset.
const char *line_end_at(Document *doc, uint32_t at);

#endif

// Prints types and attributes as MLIR does, for messages. Very long output is cut short.
#ifndef SYMSCOPE_IR_PRINT_H
#define SYMSCOPE_IR_PRINT_H

#include "ir/attribute.h"
#include "support/text.h"

void print_type(Text *out, const Type *type);
void print_attribute(Text *out, const Attr *attr);
// `2, ?, 4`, as diagnostics list a shape or strides.
void print_integers(Text *out, const int64_t *values, uint32_t count);
// In double quotes, with MLIR's escapes.
void print_quoted(Text *out, Str text);
// `@name`, or `@"two words"`.
void print_symbol_name(Text *out, Str name);

#endif

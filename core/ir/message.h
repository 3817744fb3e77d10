// Formats messages. The directives:
//   %s const char *    %S Str          %N const Name *    %@ const Name *, as `@name`
//   %u uint32_t        %d int64_t      %c char            %% a percent sign
//   %T const Type *, in single quotes as MLIR's diagnostics have it      %t the same, bare
//   %A const Attr *    %O const Op *, its name
// put_format has more, for values; see print/op_printer.h.
#ifndef SYMSCOPE_IR_MESSAGE_H
#define SYMSCOPE_IR_MESSAGE_H

#include <stdarg.h>

#include "support/text.h"

// A variadic function takes no struct by value ahead of its format, but a pointer from this macro.
// With link-time optimisation, LLVM 14 may route such a call through a wrapper that drops the
// variadic arguments.
#define BY_ADDRESS(Type, value) ((const Type[]){value})

struct Printer;

void message_add(Text *out, const char *format, ...);
void message_add_list(Text *out, const char *format, va_list arguments);
// What put_format does.
void message_put_list(struct Printer *printer, const char *format, va_list arguments);
Str message(Arena *arena, const char *format, ...);

#endif

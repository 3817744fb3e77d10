#include "ir/message.h"

#include "ir/op.h"
#include "ir/print.h"

void message_add_list(Text *out, const char *format, va_list arguments) {
  for (const char *c = format; *c; c++) {
    if (*c != '%') {
      text_add_char(out, *c);
      continue;
    }
    switch (*++c) {
    case 's': text_add(out, va_arg(arguments, const char *)); break;
    case 'S': text_add_str(out, va_arg(arguments, Str)); break;
    case 'N': text_add_str(out, va_arg(arguments, const Name *)->str); break;
    case '@': print_symbol_name(out, va_arg(arguments, const Name *)->str); break;
    case 'u': text_add_unsigned(out, va_arg(arguments, uint32_t)); break;
    case 'd': text_add_signed(out, va_arg(arguments, int64_t)); break;
    case 'c': text_add_char(out, (char)va_arg(arguments, int)); break;
    case 't': print_type(out, va_arg(arguments, const Type *)); break;
    case 'A': print_attribute(out, va_arg(arguments, const Attr *)); break;
    case 'O': text_add_str(out, va_arg(arguments, const Op *)->info->name->str); break;
    case 'T':
      text_add_char(out, '\'');
      print_type(out, va_arg(arguments, const Type *));
      text_add_char(out, '\'');
      break;
    default: text_add_char(out, *c); break;
    }
  }
}

void message_add(Text *out, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  message_add_list(out, format, arguments);
  va_end(arguments);
}

Str message(Arena *arena, const char *format, ...) {
  Text text = {.arena = arena};
  va_list arguments;
  va_start(arguments, format);
  message_add_list(&text, format, arguments);
  va_end(arguments);
  return text_str(&text);
}

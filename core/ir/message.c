#include "ir/message.h"

#include "ir/op.h"
#include "ir/print.h"

static void put_values(Printer *printer, ValueList values, bool as_types) {
  for (uint32_t i = 0; printer && i < values.count && put_comma(printer, i); i++) {
    if (as_types) {
      put_type(printer, values.items[i]->type);
    } else {
      printer->surroundings->put_value(printer, values.items[i]);
    }
  }
}

// Types and attributes go through `printer` if there is one.
static void add_list(Text *out, Printer *printer, const char *format, va_list arguments) {
  for (const char *c = format; *c; c++) {
    if (*c != '%') {
      text_add_char(out, *c);
      continue;
    }
    switch (*++c) {
    case 's': text_add(out, va_arg(arguments, const char *)); break;
    case 'S': text_add_str(out, va_arg(arguments, Str)); break;
    case 'N': text_add_str(out, va_arg(arguments, const Name *)->str); break;
    case '@': {
      const Name *name = va_arg(arguments, const Name *);
      printer ? put_at_name(printer, name) : print_symbol_name(out, name->str);
      break;
    }
    case 'u': text_add_unsigned(out, va_arg(arguments, uint32_t)); break;
    case 'd': text_add_signed(out, va_arg(arguments, int64_t)); break;
    case 'c': text_add_char(out, (char)va_arg(arguments, int)); break;
    case 't': {
      const Type *type = va_arg(arguments, const Type *);
      printer ? put_type(printer, type) : print_type(out, type);
      break;
    }
    case 'A': {
      const Attr *attr = va_arg(arguments, const Attr *);
      printer ? put_attribute(printer, attr) : print_attribute(out, attr);
      break;
    }
    case 'v': {
      Value *value = va_arg(arguments, Value *);
      put_values(printer, (ValueList){&value, 1}, false);
      break;
    }
    case 'V':
    case 'Y': put_values(printer, va_arg(arguments, ValueList), *c == 'Y'); break;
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

void message_add_list(Text *out, const char *format, va_list arguments) {
  add_list(out, NULL, format, arguments);
}

void message_put_list(Printer *printer, const char *format, va_list arguments) {
  add_list(printer->out, printer, format, arguments);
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

// Prints types and attributes as MLIR does.
#ifndef SYMSCOPE_IR_PRINT_H
#define SYMSCOPE_IR_PRINT_H

#include "ir/attribute.h"
#include "support/text.h"

// For messages: very long output is cut short, and no alias is used.

void print_type(Text *out, const Type *type);
void print_attribute(Text *out, const Attr *attr);
// `2, ?, 4`, as diagnostics list a shape or strides.
void print_integers(Text *out, const int64_t *values, uint32_t count);
// In double quotes, with MLIR's escapes.
void print_quoted(Text *out, Str text);
// `@name`, or `@"two words"`.
void print_symbol_name(Text *out, Str name);

// For the parts of a type, an attribute or an op. A part that is itself a type or an attribute must
// go through these, never through print_type or message_add: that is how aliases are found and
// substituted at any depth.

typedef struct Printer Printer;

// Each puts what stands for the value and returns true, or else puts nothing.
typedef struct {
  bool (*put_type)(Printer *printer, const Type *type);
  bool (*put_attribute)(Printer *printer, const Attr *attr);
} Aliases;

struct Printer {
  Text *out;
  uint32_t end; // Printing stops once `out` is longer.
  uint32_t depth;
  const Aliases *aliases; // NULL for none.
};

void put(Printer *printer, const char *text);
void put_str(Printer *printer, Str text);
// With the directives of ir/message.h, of which `%t` is put_type and `%A` is put_attribute.
void put_format(Printer *printer, const char *format, ...);
// Puts `, ` unless `index` is 0. Heads a loop over a list: false when there is no room for the
// item.
bool put_comma(Printer *printer, uint32_t index);
void put_quoted(Printer *printer, Str text);
// Bare if it is an identifier, else quoted.
void put_keyword_or_string(Printer *printer, Str text);

void put_type(Printer *printer, const Type *type);
// `i32, f32`
void put_type_list(Printer *printer, TypeList types);
// `1 : i32`
void put_attribute(Printer *printer, const Attr *attr);
// `1`
void put_attribute_without_type(Printer *printer, const Attr *attr);

// The two halves of put_type and put_attribute. The first puts the value's alias, if it has one;
// the second spells the value out, with aliases for its parts.
bool put_type_alias(Printer *printer, const Type *type);
bool put_attribute_alias(Printer *printer, const Attr *attr);
void put_type_itself(Printer *printer, const Type *type);
void put_attribute_itself(Printer *printer, const Attr *attr);

#endif

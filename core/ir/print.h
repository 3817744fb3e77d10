// Prints types and attributes as MLIR does.
#ifndef SYMSCOPE_IR_PRINT_H
#define SYMSCOPE_IR_PRINT_H

#include "ir/op.h"
#include "support/text.h"

// For messages: very long output is cut short, and no alias is used.

void print_type(Text *out, const Type *type);
void print_attribute(Text *out, const Attr *attr);
// `2, ?, 4`, as diagnostics list a shape or strides.
void print_integers(Text *out, const int64_t *values, uint32_t count);
// In double quotes, with MLIR's escapes.
void print_quoted(Text *out, Str text);
// `@name`, or `@"two words"`.
// What print_quoted puts between its quotes.
void print_escaped(Text *out, Str text);
// Whether it needs no quotes, as a symbol's name or as a key.
bool name_is_bare(Str name);
void print_symbol_name(Text *out, Str name);

// For the parts of a type, an attribute or an op. A part that is itself a type or an attribute must
// go through these, never through print_type or message_add: that is how aliases are found and
// substituted at any depth.

typedef struct Printer Printer;

// What a value's text depends on when it is printed as part of an op; core/print supplies it.
typedef struct {
  // Each of these two puts what stands for the value and returns true, or else puts nothing.
  bool (*put_type_alias)(Printer *printer, const Type *type);
  bool (*put_attribute_alias)(Printer *printer, const Attr *attr);
  void (*put_value)(Printer *printer, const Value *value);
  uint32_t (*number_distinct)(Printer *printer, const Attr *attr);
  void (*note_resource)(Printer *printer, const Name *key);
  void (*refuse)(Printer *printer, const char *reason);
} Surroundings;

struct Printer {
  Text *out;
  uint32_t end; // Printing stops once `out` is longer.
  uint32_t depth;
  bool is_whole;        // Not for a message, so that nothing in it may be clipped or left out.
  bool elides_elements; // As in an op that MLIR quotes.
  bool is_too_deep;     // That is why it is full.
  const Surroundings *surroundings; // NULL for none.
};

static inline bool printer_is_full(const Printer *printer) {
  return printer->is_too_deep || printer->out->count > printer->end;
}
// Ends a message's text with `...` if the printer is full.
void mark_cut(Printer *printer);

void put(Printer *printer, const char *text);
void put_str(Printer *printer, Str text);
// With the directives of ir/message.h, of which `%t` is put_type and `%A` is put_attribute.
void put_format(Printer *printer, const char *format, ...);
// Puts `, ` unless `index` is 0. Heads a loop over a list: false when there is no room for the
// item.
bool put_comma(Printer *printer, uint32_t index);
void put_quoted(Printer *printer, Str text);
// `@name`
void put_at_name(Printer *printer, const Name *name);
// Bare if it is an identifier, else quoted.
void put_keyword_or_string(Printer *printer, Str text);

void put_type(Printer *printer, const Type *type);
// `i32, f32`
void put_type_list(Printer *printer, TypeList types);
// `1 : i32`
void put_attribute(Printer *printer, const Attr *attr);
// `1`
void put_attribute_without_type(Printer *printer, const Attr *attr);

// For a value that cannot be printed exactly: a message shows what is put for it all the same, but
// its op is not printed. `reason` completes "cannot print 'op': ".
void refuse_value(Printer *printer, const char *reason);

// A name's text, cut short unless all must be printed.
Str clipped(const Printer *printer, const Name *name);
// Bracket a value that is spelled out. False, with no leave owed, if there is no room for it.
bool printer_enter(Printer *printer);
static inline void printer_leave(Printer *printer) { printer->depth--; }

// The two halves of put_type and put_attribute. The first puts the value's alias, if it has one;
// the second spells the value out, with aliases for its parts.
bool put_type_alias(Printer *printer, const Type *type);
bool put_attribute_alias(Printer *printer, const Attr *attr);
void put_type_itself(Printer *printer, const Type *type);
void put_attribute_itself(Printer *printer, const Attr *attr);

#endif

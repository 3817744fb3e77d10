// An enum of ODS: its keywords and their numbers.
#ifndef SYMSCOPE_IR_ENUM_H
#define SYMSCOPE_IR_ENUM_H

#include "support/text.h"

typedef struct {
  Str keyword;
  int64_t value;
} EnumCase;

typedef struct Enum {
  const EnumCase *cases;
  uint32_t count;
  char separator;        // Between the flags of a bit enum, else 0.
  Str joiner;            // The separator as it is printed.
  bool prefers_groups;   // A case of several bits is printed in place of those bits.
  bool is_attribute;     // An EnumAttrInfo, whose parser and printer differ from a plain enum's.
  Str cpp_name, summary; // For messages.
} Enum;

// The case with that keyword or that number, or NULL.
const EnumCase *enum_case_named(const Enum *enumeration, Str keyword);
const EnumCase *enum_case_of(const Enum *enumeration, int64_t value);
// The number of `a`, or of `a|b` in a bit enum. False if there is no such case.
bool enum_value_of(const Enum *enumeration, Str text, int64_t *value);
// Whether it is a case or, in a bit enum, is made of cases.
bool enum_has_value(const Enum *enumeration, int64_t value);
// Whether `value` is one of the space-separated `keywords` or, in a bit enum, has all its bits.
bool enum_value_is(const Enum *enumeration, int64_t value, const char *keywords);
// `a`, or `a|b`, without quotes.
void print_enum(Text *out, const Enum *enumeration, int64_t value);

#endif

// What the interpreters of formats share.
#ifndef SYMSCOPE_PARSE_DECLARED_H
#define SYMSCOPE_PARSE_DECLARED_H

#include "ods/format.h"
#include "parse/op_syntax.h"

// What came of reading an element.
typedef enum { OUTCOME_FAILED, OUTCOME_PRESENT, OUTCOME_ABSENT } Outcome;

static inline Outcome outcome_of(bool has_succeeded) {
  return has_succeeded ? OUTCOME_PRESENT : OUTCOME_FAILED;
}

// A keyword or punctuation of a format. An optional one may be absent.
Outcome parse_literal(Parser *p, const char *text, bool is_optional);
// Reads the attribute of an ELEMENT_ATTRIBUTE, and adds it to the op.
Outcome parse_declared_attribute(Parser *p, const Element *element);

#endif

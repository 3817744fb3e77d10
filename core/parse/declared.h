// What the two halves of the format interpreter share.
#ifndef SYMSCOPE_PARSE_DECLARED_H
#define SYMSCOPE_PARSE_DECLARED_H

#include "ods/format.h"
#include "parse/op_syntax.h"

// What came of reading an element.
typedef enum { OUTCOME_FAILED, OUTCOME_PRESENT, OUTCOME_ABSENT } Outcome;

static inline Outcome outcome_of(bool has_succeeded) {
  return has_succeeded ? OUTCOME_PRESENT : OUTCOME_FAILED;
}

// Reads the attribute of an ELEMENT_ATTRIBUTE, and adds it to the op.
Outcome parse_declared_attribute(Parser *p, const Element *element);
// What follows the name of a dialect's enum attribute. `is_stripped` if a format left the name out.
const Attr *parse_dialect_enum(Parser *p, const Constraint *constraint, bool is_stripped);

#endif

// What the reader of a dialect's values needs of their text.
#ifndef SYMSCOPE_PARSE_DIALECT_TEXT_H
#define SYMSCOPE_PARSE_DIALECT_TEXT_H

#include "parse/value_parts.h"

// Both `#gpu.dim<x>` and `#gpu<dim x>` are a name, "gpu.dim", and a body.
typedef struct {
  Dialect *dialect;
  Name *name;
  Range data; // All that the dialect gets to see: `dim x`.
  Range body; // The data past its first word, or with its brackets if it starts with no word.
  uint32_t end;
  uint32_t at; // Where MLIR reports on it.
} Spelling;

// At `#name` or `!name`: whether it is an alias.
static inline bool at_alias(const Parser *p) {
  Str text = token_text(p);
  return p->text[p->token.range.to] != '<' && !memchr(text.text, '.', text.length);
}

// Finds the end of the brackets that open at the current token, which stays current.
bool find_body_end(Parser *p, uint32_t *end);

// These keep the body as text, record the references in it, and move past it. An attribute's type
// may be `written` after it, or `implied` by where it stands.
const Type *read_type_text(Parser *p, const Spelling *spelling);
const Attr *read_attribute_text(Parser *p, const Spelling *spelling, const Type *written,
                                const Type *implied);

#endif

// The places that spell a name and that no lookup accounts for. They are found in the text itself,
// so that a rewrite hears also of what the parser has not taken for a reference.
#ifndef SYMSCOPE_SYMBOLS_MENTIONS_H
#define SYMSCOPE_SYMBOLS_MENTIONS_H

#include "ir/document.h"

typedef struct {
  Range range;
  const Name *name;
  Op *op;          // The innermost op that it is written in or belongs to; NULL outside all.
  Op *likely;      // The symbol that it seems to mean, or NULL.
  bool may_be_use; // The tool that this IR is for may count it as one.
} LooseMention;

typedef VEC(LooseMention) LooseMentions;

// Those in the chunk that holds `inside`, in source order.
LooseMentions find_mentions(Document *doc, Op *inside);

#endif

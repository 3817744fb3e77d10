// Finds what a query names: an index in decimal, or a reference from the root such as `@a::@b`.
#ifndef SYMSCOPE_SYMBOLS_KEYS_H
#define SYMSCOPE_SYMBOLS_KEYS_H

#include "ir/document.h"

// NOT_FOUND unless `key` is a decimal number below `count`.
uint32_t key_index(Str key, uint32_t count);
// NULL unless `key` is one reference.
const Attr *key_reference(Document *doc, Str key);
// The named op, or NULL. In a split file, the first chunk that has it counts.
Op *key_symbol(Document *doc, Str key);
// The first table that it names, or NULL.
Op *key_table(Document *doc, Str key);
// The table that it names in the chunk of `root`, or NULL. An index stands for its path there.
// `#2` is the third of the document's tables, named or not, and stands for no other.
Op *key_table_in(Document *doc, Str key, Op *root);

#endif

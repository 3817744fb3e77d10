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
// The same, if it is a table.
Op *key_table(Document *doc, Str key);

#endif

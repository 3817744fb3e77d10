// Interned text: equal text is the same Name, so names compare as pointers.
#ifndef SYMSCOPE_SUPPORT_NAMES_H
#define SYMSCOPE_SUPPORT_NAMES_H

#include "support/arena.h"

// Text that is interned in place must be followed by this many readable bytes.
enum { TEXT_PADDING = 16 };

// A name caches what it means to each layer, which saves each a hash table of its own.
typedef struct Name {
  Str str;
  uint32_t hash;
  const char *literal;          // The last C string that was found to be equal to it.
  void *binding;                // The parser's: what `%v`, `^bb`, `#a`, `!t` or a short op name is.
  struct OpInfo *op;            // The registry's: the op of this full name.
  const struct Attr *string;    // `"name"`, once made.
  const struct Attr *reference; // `@name`, once made.
  uint64_t head[];              // Its first words, so that a lookup need not touch the source.
} Name;

typedef struct {
  uint32_t hash;
  Name *name;
} NameSlot;

typedef struct {
  NameSlot *slots;
  uint32_t mask, count;
} NameTable;

// Keeps pointing at `text`, which must outlive the table and be padded: the source is.
Name *names_intern_in_place(Arena *arena, NameTable *table, const char *text, uint32_t length);
// NULL if it is not there. `text` must be padded.
Name *names_find(const NameTable *table, const char *text, uint32_t length);
// Copies `str` if it is new.
Name *names_intern(Arena *arena, NameTable *table, Str str);

// As str_compare.
int names_compare(const Name *a, const Name *b);
// Whether the first bytes agree, which rules out most names with no call.
static INLINE bool starts_alike(const Name *name, const char *text) {
  return (char)name->head[0] == text[0];
}
// `text` must never change, since a match is remembered by its address.
bool name_is(const Name *name, const char *text);

// For hashing interned structures field by field.
static inline uint32_t hash_mix(uint32_t hash, uint64_t value) {
  return (uint32_t)(((value ^ hash) * 0x9E3779B97F4A7C15U) >> 32) + hash * 31;
}

#endif

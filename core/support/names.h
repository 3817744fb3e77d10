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
// One that is in no table, and has no hash. `text` is as above.
Name *name_create(Arena *arena, const char *text, uint32_t length);
// NULL if it is not there. `text` must be padded.
Name *names_find(const NameTable *table, const char *text, uint32_t length);
// The binding of `str`, or NULL. Adds nothing to the table.
void *names_binding(const NameTable *table, Str str);
// Copies `str` if it is new.
Name *names_intern(Arena *arena, NameTable *table, Str str);

// As str_compare.
int names_compare(const Name *a, const Name *b);
static INLINE bool name_spells(const Name *name, const char *text, uint32_t length) {
  return name->str.length == length && bytes_equal(name->str.text, text, length);
}
static INLINE bool name_is(const Name *name, const char *text) {
  return name_spells(name, text, (uint32_t)strlen(text));
}
// For names of different tables, such as a document's and a definition's.
static inline bool names_equal(const Name *a, const Name *b) {
  return a->hash == b->hash && a->head[0] == b->head[0] &&
         (a->str.length < 8 ? a->str.length == b->str.length : str_equal(a->str, b->str));
}

// For hashing interned structures field by field.
static inline uint32_t hash_mix(uint32_t hash, uint64_t value) {
  return (uint32_t)(((value ^ hash) * 0x9E3779B97F4A7C15U) >> 32) + hash * 31;
}

#endif

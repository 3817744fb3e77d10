#include "support/names.h"

enum { FIRST_CAPACITY = 1024 };

static inline uint64_t load_word(const char *text) {
  uint64_t word;
  memcpy(&word, text, sizeof word);
  return word;
}

// The last 0 to 7 bytes of padded text. Assumes little-endian, as WebAssembly is.
static inline uint64_t load_tail(const char *text, uint32_t length) {
  return load_word(text) & ((UINT64_C(1) << (8 * length)) - 1);
}

static inline uint32_t hash_padded(Str str) {
  const uint64_t multiplier = 0x9E3779B97F4A7C15U;
  uint64_t hash = str.length;
  uint32_t at = 0;
  for (; at + 8 <= str.length; at += 8) {
    hash = (hash ^ load_word(str.text + at)) * multiplier;
    hash ^= hash >> 32;
  }
  hash = (hash ^ load_tail(str.text + at, str.length - at)) * multiplier;
  return (uint32_t)(((hash ^ (hash >> 32)) * multiplier) >> 32);
}

static inline bool equal_padded(const char *a, const char *b, uint32_t length) {
  uint32_t at = 0;
  for (; at + 8 <= length; at += 8) {
    if (load_word(a + at) != load_word(b + at)) return false;
  }
  return load_tail(a + at, length - at) == load_tail(b + at, length - at);
}

static COLD void grow(Arena *arena, NameTable *table) {
  uint32_t old_capacity = table->slots ? table->mask + 1 : 0;
  uint32_t capacity = old_capacity ? old_capacity * 4 : FIRST_CAPACITY;
  Name **slots = arena_alloc_large(arena, capacity * sizeof(Name *));
  for (uint32_t i = 0; i < old_capacity; i++) {
    Name *name = table->slots[i];
    if (!name) continue;
    uint32_t slot = name->hash & (capacity - 1);
    while (slots[slot]) slot = (slot + 1) & (capacity - 1);
    slots[slot] = name;
  }
  arena_release_large(arena, table->slots);
  table->slots = slots;
  table->mask = capacity - 1;
}

Name *names_intern_in_place(Arena *arena, NameTable *table, Str str) {
  if (UNLIKELY(table->count * 2 >= table->mask)) grow(arena, table);
  uint32_t hash = hash_padded(str);
  uint32_t slot = hash & table->mask;
  for (Name *name; (name = table->slots[slot]); slot = (slot + 1) & table->mask) {
    if (name->hash == hash && name->str.length == str.length &&
        equal_padded(name->str.text, str.text, str.length)) {
      return name;
    }
  }
  Name *name = NEW(arena, Name);
  name->str = str;
  name->hash = hash;
  table->count++;
  return table->slots[slot] = name;
}

Name *names_intern(Arena *arena, NameTable *table, Str str) {
  char small[64 + TEXT_PADDING] = {0};
  bool fits = str.length <= sizeof small - TEXT_PADDING;
  char *padded = fits ? small : arena_alloc(arena, str.length + TEXT_PADDING);
  if (str.length) memcpy(padded, str.text, str.length);
  Name *name = names_intern_in_place(arena, table, (Str){padded, str.length});
  if (name->str.text == small) name->str.text = arena_copy(arena, small, str.length + 8);
  return name;
}

#include "support/names.h"

// A table is kept a quarter full while it is small, and half full after that.
enum { FIRST_CAPACITY = 256, ROOMY_CAPACITY = 8192, HEAD_SIZE = 32 };
// Odd, and longer than a run of numbered names, so that a search does not walk along one.
enum { PROBE_STEP = 17 };

// Up to eight of the `length` bytes of padded text. Assumes little-endian, as WebAssembly is.
static INLINE uint64_t load_word(const char *text, uint32_t length) {
  uint64_t word;
  memcpy(&word, text, sizeof word);
  return length < sizeof word ? word & ((UINT64_C(1) << (8 * length)) - 1) : word;
}

// The last byte is only added, so that `^bb10` to `^bb19` lie side by side in the table.
static INLINE uint32_t hash_padded(Str str) {
  const uint64_t multiplier = 0x9E3779B97F4A7C15U;
  if (UNLIKELY(str.length == 0)) return 0;
  uint32_t stem = str.length - 1;
  uint64_t hash = load_word(str.text, stem) * multiplier;
  for (uint32_t at = 8; at < stem; at += 8) {
    hash = (hash ^ (hash >> 32) ^ load_word(str.text + at, stem - at)) * multiplier;
  }
  return (uint32_t)(((hash ^ (hash >> 32)) * multiplier) >> 32) + (uint8_t)str.text[stem];
}

static INLINE bool has_tail(const Name *name, Str str) {
  for (uint32_t at = 8; at < str.length; at += 8) {
    uint64_t own =
        at < HEAD_SIZE ? name->head[at / 8] : load_word(name->str.text + at, str.length - at);
    if (own != load_word(str.text + at, str.length - at)) return false;
  }
  return true;
}

static INLINE Name *find(const NameTable *table, Str str, uint32_t hash) {
  uint64_t head = load_word(str.text, str.length);
  for (uint32_t at = hash; LIKELY(table->slots); at += PROBE_STEP) {
    const NameSlot *slot = &table->slots[at & table->mask];
    Name *name = slot->name;
    if (!name) break;
    if (slot->hash == hash && name->head[0] == head && name->str.length == str.length &&
        has_tail(name, str)) {
      return name;
    }
  }
  return NULL;
}

static void place(NameTable *table, NameSlot entry) {
  uint32_t at = entry.hash;
  // NOLINTNEXTLINE(*.NullDereference): the caller has made room
  while (table->slots[at & table->mask].name) at += PROBE_STEP;
  table->slots[at & table->mask] = entry;
}

static COLD void grow(Arena *arena, NameTable *table) {
  NameTable old = *table;
  table->mask = old.slots ? old.mask * 2 + 1 : FIRST_CAPACITY - 1;
  table->slots = arena_alloc_large(arena, (table->mask + 1) * sizeof(NameSlot));
  for (uint32_t i = 0; old.slots && i <= old.mask; i++) {
    if (old.slots[i].name) place(table, old.slots[i]);
  }
  arena_release_large(arena, old.slots);
}

Name *name_create(Arena *arena, const char *text, uint32_t length) {
  Str str = {text, length};
  uint32_t words = str.length < HEAD_SIZE ? str.length / 8 + 1 : HEAD_SIZE / 8;
  Name *name = arena_alloc_dense(arena, sizeof(Name) + words * sizeof(uint64_t));
  for (uint32_t at = 0; at < str.length && at < HEAD_SIZE; at += 8) {
    name->head[at / 8] = load_word(str.text + at, str.length - at);
  }
  name->str = str;
  return name;
}

static __attribute__((noinline)) Name *add(Arena *arena, NameTable *table, const char *text,
                                           uint32_t length, uint32_t hash) {
  if (UNLIKELY(table->count * (table->mask < ROOMY_CAPACITY ? 4 : 2) >= table->mask))
    grow(arena, table);
  Name *name = name_create(arena, text, length);
  name->hash = hash;
  table->count++;
  place(table, (NameSlot){hash, name});
  return name;
}

Name *names_find(const NameTable *table, const char *text, uint32_t length) {
  return find(table, (Str){text, length}, hash_padded((Str){text, length}));
}

static __attribute__((noinline)) Name *find_or_add(Arena *arena, NameTable *table, const char *text,
                                                   uint32_t length) {
  uint32_t hash = hash_padded((Str){text, length});
  Name *name = find(table, (Str){text, length}, hash);
  return name ? name : add(arena, table, text, length, hash);
}

Name *names_intern_in_place(Arena *arena, NameTable *table, const char *text, uint32_t length) {
  // Most names are short, and stand in the first slot that is tried.
  if (length < 8 && table->slots) {
    Name *name = table->slots[hash_padded((Str){text, length}) & table->mask].name;
    if (name && name->head[0] == load_word(text, length) && name->str.length == length) return name;
  }
  return find_or_add(arena, table, text, length);
}

int names_compare(const Name *a, const Name *b) {
  uint64_t difference = a->head[0] ^ b->head[0];
  if (!difference) return str_compare(a->str, b->str);
  int shift = __builtin_ctzll(difference) & ~7;
  return (uint8_t)(a->head[0] >> shift) - (uint8_t)(b->head[0] >> shift);
}

void *names_binding(const NameTable *table, Str str) {
  enum { LONGEST = 256 }; // No name that has a binding is looked for by a longer text.
  char padded[LONGEST + TEXT_PADDING];
  if (str.length > LONGEST) return NULL;
  if (str.length) memcpy(padded, str.text, str.length);
  memset(padded + str.length, 0, TEXT_PADDING);
  const Name *name = names_find(table, padded, str.length);
  return name ? name->binding : NULL;
}

Name *names_intern(Arena *arena, NameTable *table, Str str) {
  char small[64 + TEXT_PADDING] = {0};
  bool fits = str.length <= sizeof small - TEXT_PADDING;
  char *padded = fits ? small : arena_alloc(arena, str.length + TEXT_PADDING);
  if (str.length) memcpy(padded, str.text, str.length);
  Name *name = names_intern_in_place(arena, table, padded, str.length);
  if (name->str.text == small) name->str.text = arena_copy(arena, small, str.length + 8);
  return name;
}

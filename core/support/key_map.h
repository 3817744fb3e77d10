// A table from 64-bit keys to pointers. Zeroed is empty, and no key is 0.
#ifndef SYMSCOPE_SUPPORT_KEY_MAP_H
#define SYMSCOPE_SUPPORT_KEY_MAP_H

#include "support/names.h"

typedef struct {
  uint64_t key;
  const void *value;
} KeySlot;

typedef struct {
  KeySlot *slots;
  uint32_t mask, count;
} KeyMap;

// Where `key` is, or else would go. The map must have slots.
static INLINE KeySlot *key_map_slot(const KeyMap *map, uint64_t key) {
  for (uint32_t at = hash_mix(0, key);; at++) {
    KeySlot *slot = &map->slots[at & map->mask];
    if (LIKELY(slot->key == key) || !slot->key) return slot;
  }
}

static INLINE const void *key_map_find(const KeyMap *map, uint64_t key) {
  return map->slots ? key_map_slot(map, key)->value : NULL;
}

// `key` must be new.
void key_map_add(Arena *arena, KeyMap *map, uint64_t key, const void *value);
void key_map_clear(Arena *arena, KeyMap *map);

#endif

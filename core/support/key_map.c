#include "support/key_map.h"

enum { FIRST_CAPACITY = 64 };

static void grow(Arena *arena, KeyMap *map) {
  KeyMap old = *map;
  map->mask = old.slots ? old.mask * 2 + 1 : FIRST_CAPACITY - 1;
  map->slots = arena_alloc_large(arena, (map->mask + 1) * sizeof *map->slots);
  for (uint32_t i = 0; old.slots && i <= old.mask; i++) {
    if (old.slots[i].key) *key_map_slot(map, old.slots[i].key) = old.slots[i];
  }
  arena_release_large(arena, old.slots);
}

void key_map_add(Arena *arena, KeyMap *map, uint64_t key, const void *value) {
  if (map->count++ * 2 >= map->mask) grow(arena, map);
  *key_map_slot(map, key) = (KeySlot){key, value};
}

void key_map_clear(Arena *arena, KeyMap *map) {
  arena_release_large(arena, map->slots);
  *map = (KeyMap){0};
}

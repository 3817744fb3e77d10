#include "support/arena.h"

#include <stdlib.h>
#ifndef __wasm__
#include <setjmp.h>
#endif

enum { FIRST_CHUNK = 8 << 10, LARGEST_CHUNK = 256 << 10, SMALL_VECTOR = 1 << 10 };

// Under sanitizers each object is an allocation of its own, so that overruns are seen.
#ifdef SYMSCOPE_SEPARATE_ALLOCATIONS
enum { LARGE_OBJECT = 0 };
#else
enum { LARGE_OBJECT = FIRST_CHUNK };
#endif

typedef struct Allocation {
  struct Allocation *previous, *next;
} Allocation;

#ifdef __wasm__

bool arena_guard(Arena *arena, void (*body)(void *), void *argument) {
  (void)arena;
  body(argument);
  return true;
}

void arena_give_up(Arena *arena) {
  (void)arena;
  host_out_of_memory();
}
#else
bool arena_guard(Arena *arena, void (*body)(void *), void *argument) {
  void *outer = arena->escape;
  jmp_buf escape;
  if (setjmp(escape) != 0) {
    arena->escape = outer;
    return false;
  }
  arena->escape = &escape;
  body(argument);
  arena->escape = outer;
  return true;
}

void arena_give_up(Arena *arena) { longjmp(*(jmp_buf *)arena->escape, 1); }
#endif

static void *link_allocation(Arena *arena, Allocation *allocation) {
  if (!allocation) arena_give_up(arena);
  *allocation = (Allocation){.next = arena->allocations};
  if (allocation->next) allocation->next->previous = allocation;
  arena->allocations = allocation;
  return allocation + 1;
}

static void unlink_allocation(Arena *arena, Allocation links) {
  if (links.next) links.next->previous = links.previous;
  *(links.previous ? &links.previous->next : &arena->allocations) = links.next;
}

static void *alloc_large_raw(Arena *arena, size_t size) {
  if (size > SIZE_MAX / 2) arena_give_up(arena);
  return link_allocation(arena, malloc(sizeof(Allocation) + size));
}

// Not calloc: Emscripten's smallest one zeroes a byte at a time, and memset is one instruction.
void *arena_alloc_large(Arena *arena, size_t size) {
  return memset(alloc_large_raw(arena, size), 0, size);
}

void arena_release_large(Arena *arena, void *memory) {
  if (!memory) return;
  Allocation *allocation = (Allocation *)memory - 1;
  unlink_allocation(arena, *allocation);
  free(allocation);
}

void *arena_alloc_slow(Arena *arena, Lane *lane, size_t size) {
  if (size + 1 > LARGE_OBJECT) return arena_alloc_large(arena, size);
  if (lane->chunk_size < LARGEST_CHUNK) {
    lane->chunk_size = lane->chunk_size ? lane->chunk_size * 2 : FIRST_CHUNK;
  }
  char *memory =
      (lane == &arena->raw ? alloc_large_raw : arena_alloc_large)(arena, lane->chunk_size);
  lane->next = memory + size;
  lane->left = lane->chunk_size - size;
  return memory;
}

void arena_free(Arena *arena) {
  for (Allocation *allocation = arena->allocations, *next; allocation; allocation = next) {
    next = allocation->next;
    free(allocation);
  }
  *arena = (Arena){0};
}

void *arena_copy(Arena *arena, const void *items, size_t size) {
  void *copy = arena_alloc(arena, size);
  return size ? memcpy(copy, items, size) : copy;
}

Str arena_copy_str(Arena *arena, Str str) {
  return (Str){arena_copy(arena, str.text, str.length), str.length};
}

// Small vectors live among the other objects; larger ones are resized where they are.
void *vec_grow(Arena *arena, void *items, uint32_t *capacity, uint32_t wanted, size_t item_size) {
  uint64_t grown = *capacity ? (uint64_t)*capacity * 2 : 8;
  if (grown < wanted) grown = wanted;
  if (grown * item_size > INT32_MAX) arena_give_up(arena);
  size_t old_size = *capacity * item_size;
  size_t size = (size_t)grown * item_size;
  void *moved;
  if (old_size <= SMALL_VECTOR) {
    moved = size <= SMALL_VECTOR ? arena_alloc(arena, size) : arena_alloc_large(arena, size);
    if (old_size) memcpy(moved, items, old_size);
  } else {
    Allocation *allocation = (Allocation *)items - 1;
    Allocation links = *allocation;
    allocation = realloc(allocation, sizeof(Allocation) + size);
    if (allocation) unlink_allocation(arena, links);
    moved = link_allocation(arena, allocation);
  }
  *capacity = (uint32_t)grown;
  return moved;
}

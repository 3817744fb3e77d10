// All memory of a document comes from one arena and is freed in one call.
// Allocation never returns NULL: when memory runs out, control leaves through arena_guard.
#ifndef SYMSCOPE_SUPPORT_ARENA_H
#define SYMSCOPE_SUPPORT_ARENA_H

#include "support/str.h"

typedef struct {
  char *next;
  size_t left;
  size_t chunk_size;
} Lane;

// A zeroed Arena is empty and ready.
typedef struct {
  // What is looked up at random, such as names, is kept apart from the bulk of the IR, so that it
  // lies on few pages.
  Lane bulk, dense, raw;
  struct Allocation *allocations;
  void *escape; // The innermost arena_guard.
} Arena;

// Runs `body`, and returns false if memory ran out in it. In WebAssembly, which has no longjmp,
// it traps instead and this never returns false.
bool arena_guard(Arena *arena, void (*body)(void *), void *argument);
_Noreturn void arena_give_up(Arena *arena);
// What arena_give_up calls in WebAssembly. It is defined with the module's exports.
_Noreturn void host_out_of_memory(void);
void arena_free(Arena *arena);

void *arena_alloc_slow(Arena *arena, Lane *lane, size_t size);

static inline void *lane_alloc(Arena *arena, Lane *lane, size_t size) {
  size = (size + 7) & ~(size_t)7;
  if (UNLIKELY(size >= lane->left)) return arena_alloc_slow(arena, lane, size);
  char *memory = lane->next;
  lane->next += size;
  lane->left -= size;
  return memory;
}

// Zeroed, and aligned for any of the engine's types.
static inline void *arena_alloc(Arena *arena, size_t size) {
  return lane_alloc(arena, &arena->bulk, size);
}
static inline void *arena_alloc_dense(Arena *arena, size_t size) {
  return lane_alloc(arena, &arena->dense, size);
}

// Not zeroed: for what is written whole at once.
static inline void *arena_alloc_raw(Arena *arena, size_t size) {
  return lane_alloc(arena, &arena->raw, size);
}

void *arena_copy(Arena *arena, const void *items, size_t size);
Str arena_copy_str(Arena *arena, Str str);
// Zeroed like arena_alloc, but can be given back early: for tables that are replaced as they grow.
void *arena_alloc_large(Arena *arena, size_t size);
void arena_release_large(Arena *arena, void *memory);

#define NEW(arena, Type) ((Type *)arena_alloc(arena, sizeof(Type)))
#define NEW_ARRAY(arena, Type, count) ((Type *)arena_alloc(arena, sizeof(Type) * (size_t)(count)))

// A growable array; zeroed is empty. A push may move `items`.
#define VEC(Type) \
  struct { \
    Type *items; \
    uint32_t count, capacity; \
  }

void *vec_grow(Arena *arena, void *items, uint32_t *capacity, uint32_t wanted, size_t item_size);

#define VEC_RESERVE(arena, vec, wanted) \
  (UNLIKELY((wanted) > (vec).capacity) \
       ? (void)((vec).items = \
                    vec_grow(arena, (vec).items, &(vec).capacity, wanted, sizeof *(vec).items)) \
       : (void)0)
// The item must not itself push to `vec`.
#define VEC_PUSH(arena, vec, ...) \
  (VEC_RESERVE(arena, vec, (vec).count + 1), (vec).items[(vec).count] = (__VA_ARGS__), \
   (void)(vec).count++)
#define VEC_POP(vec) ((vec).items[--(vec).count])
#define VEC_LAST(vec) ((vec).items[(vec).count - 1])

#endif

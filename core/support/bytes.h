// Scanning sixteen bytes at a time. Each text must be padded; see TEXT_PADDING.
#ifndef SYMSCOPE_SUPPORT_BYTES_H
#define SYMSCOPE_SUPPORT_BYTES_H

#include "support/str.h"

typedef uint8_t Bytes __attribute__((vector_size(16)));
// What comparing Bytes gives: all ones where the comparison holds.
typedef int8_t ByteMask __attribute__((vector_size(16)));

static INLINE Bytes load_bytes(const char *text) {
  Bytes bytes;
  memcpy(&bytes, text, sizeof bytes);
  return bytes;
}

// The place of the first byte that is set, or 16.
static INLINE uint32_t first_set(ByteMask mask) {
#ifdef __wasm_simd128__
  return (uint32_t)__builtin_ctz((uint32_t)__builtin_wasm_bitmask_i8x16(mask) | 1U << 16);
#else
  uint64_t halves[2];
  memcpy(halves, &mask, sizeof halves);
  if (halves[0]) return (uint32_t)__builtin_ctzll(halves[0]) / 8;
  return halves[1] ? 8 + (uint32_t)__builtin_ctzll(halves[1]) / 8 : 16;
#endif
}

static INLINE bool has_byte(Str str, char wanted) {
  uint32_t at = 0;
  for (uint32_t run = 16; run == 16 && at < str.length; at += run) {
    run = first_set((ByteMask)(load_bytes(str.text + at) == (uint8_t)wanted));
  }
  return at < str.length;
}

// The first offset from `at` on where the two differ, or any from `limit` on if there is none.
static INLINE uint32_t first_difference(const char *a, const char *b, uint32_t at, uint32_t limit) {
  for (uint32_t run = 16; run == 16 && at < limit; at += run) {
    run = first_set((ByteMask)(load_bytes(a + at) != load_bytes(b + at)));
  }
  return at;
}

#endif

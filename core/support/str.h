// Borrowed runs of bytes, and ranges of the source.
#ifndef SYMSCOPE_SUPPORT_STR_H
#define SYMSCOPE_SUPPORT_STR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define LIKELY(condition) __builtin_expect(!!(condition), 1)
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)
// Marks a function that runs only on errors or once per document, so that it is kept small.
#define COLD __attribute__((cold, noinline))

// For small functions on the path of every op, which an optimiser for size would leave as calls.
// Its busiest calls take no struct by value: WebAssembly copies one through memory in 64-bit words,
// and reading such a word stalls the processor if its halves have only just been written.
#define INLINE inline __attribute__((always_inline))

// Not NUL-terminated.
typedef struct {
  const char *text;
  uint32_t length;
} Str;

// Byte offsets; `to` is exclusive.
typedef struct {
  uint32_t from, to;
} Range;

#define NOT_FOUND UINT32_MAX

static INLINE Str str_of(const char *text) { return (Str){text, (uint32_t)strlen(text)}; }
static inline Str str_slice(Str str, uint32_t from, uint32_t to) {
  return (Str){str.text + from, to - from};
}

bool bytes_equal(const char *a, const char *b, uint32_t length);
static INLINE bool str_equal(Str a, Str b) {
  return a.length == b.length && bytes_equal(a.text, b.text, a.length);
}
// The compiler knows the length of a literal, and most comparisons end at that.
static INLINE bool str_is(Str str, const char *text) { return str_equal(str, str_of(text)); }
bool str_starts_with(Str str, const char *prefix);
bool str_ends_with(Str str, const char *suffix);
// Byte-wise order, as MLIR sorts attribute names.
int str_compare(Str a, Str b);
// The offset of the first `needle` at or after `from`, or NOT_FOUND.
uint32_t str_find(Str str, uint32_t from, const char *needle);
static inline bool str_contains(Str str, const char *part) {
  return str_find(str, 0, part) != NOT_FOUND;
}
uint32_t str_count(Str str, char c);
// Takes the next space-separated word off `rest`. Empty at the end.
Str str_next_word(Str *rest);
// The position of `word` among space-separated `words`, or NOT_FOUND.
uint32_t str_word_index(const char *words, Str word);
// The reverse.
Str str_word_at(const char *words, uint32_t index);
// The number of single-byte edits and swaps between the two, or `limit + 1` if it is larger.
uint32_t str_distance(Str a, Str b, uint32_t limit);

// How many of the ascending `offsets` are less than `at`.
uint32_t count_below(const uint32_t *offsets, uint32_t count, uint32_t at);

static inline bool range_contains(Range range, uint32_t at) {
  return range.from <= at && at < range.to;
}

static inline bool is_digit(char c) { return c >= '0' && c <= '9'; }
static inline bool is_letter(char c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; }
static inline bool is_hex_digit(char c) {
  return is_digit(c) || ((c | 0x20) >= 'a' && (c | 0x20) <= 'f');
}
static inline uint32_t hex_digit_value(char c) {
  return (uint32_t)(is_digit(c) ? c - '0' : (c | 0x20) - 'a' + 10);
}
static inline bool is_space(char c) { return c == ' ' || c == '\t' || c == '\n' || c == '\r'; }
static inline bool is_space_in_line(char c) { return c != '\n' && is_space(c); }
static inline bool is_identifier_start(char c) { return is_letter(c) || c == '_'; }
static inline bool is_identifier_part(char c) {
  return is_identifier_start(c) || is_digit(c) || c == '$' || c == '.';
}

#endif

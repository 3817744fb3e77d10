#include "support/str.h"

#include "support/bytes.h"

static INLINE uint32_t word32(const char *text) {
  uint32_t word;
  memcpy(&word, text, sizeof word);
  return word;
}

static INLINE uint64_t word64(const char *text) {
  uint64_t word;
  memcpy(&word, text, sizeof word);
  return word;
}

// Names are short, so this compares whole words, of which the last may overlap the one before it.
bool bytes_equal(const char *a, const char *b, uint32_t length) {
  if (length < 4)
    return length == 0 ||
           (a[0] == b[0] && a[length / 2] == b[length / 2] && a[length - 1] == b[length - 1]);
  if (length < 8) return word32(a) == word32(b) && word32(a + length - 4) == word32(b + length - 4);
  for (uint32_t at = 0; at < length - 8; at += 8) {
    if (word64(a + at) != word64(b + at)) return false;
  }
  return word64(a + length - 8) == word64(b + length - 8);
}

static uint32_t common_prefix(Str str, const char *text) {
  uint32_t i = 0;
  while (i < str.length && text[i] && str.text[i] == text[i]) i++;
  return i;
}

bool str_starts_with(Str str, const char *prefix) { return !prefix[common_prefix(str, prefix)]; }

bool str_ends_with(Str str, const char *suffix) {
  Str end = str_of(suffix);
  return str.length >= end.length && str.length > 0 &&
         str_equal(str_slice(str, str.length - end.length, str.length), end);
}

int str_compare(Str a, Str b) {
  uint32_t shorter = a.length < b.length ? a.length : b.length;
  int order = shorter ? memcmp(a.text, b.text, shorter) : 0;
  return order ? order : (a.length > b.length) - (a.length < b.length);
}

uint32_t str_find(Str str, uint32_t from, const char *needle) {
  uint8_t first = (uint8_t)needle[0];
  for (; from < str.length; from++) {
    for (uint32_t run = sizeof(Bytes); run == sizeof(Bytes) && str.length - from > run; from += run)
      run = first_set((ByteMask)(load_bytes(str.text + from) == first));
    if ((uint8_t)str.text[from] == first &&
        str_starts_with(str_slice(str, from, str.length), needle))
      return from;
  }
  return NOT_FOUND;
}

uint32_t str_count(Str str, char c) {
  uint32_t count = 0;
  for (uint32_t i = 0; i < str.length; i++) count += str.text[i] == c;
  return count;
}

Str str_next_word(Str *rest) {
  if (rest->length == 0) return *rest;
  uint32_t from = 0;
  while (from < rest->length && is_space(rest->text[from])) from++;
  uint32_t to = from;
  while (to < rest->length && !is_space(rest->text[to])) to++;
  Str word = str_slice(*rest, from, to);
  *rest = str_slice(*rest, to, rest->length);
  return word;
}

Str str_word_at(const char *words, uint32_t index) {
  Str rest = str_of(words);
  while (index--) str_next_word(&rest);
  return str_next_word(&rest);
}

uint32_t str_word_index(const char *words, Str word) {
  for (uint32_t index = 0; *words && word.length; index++) {
    uint32_t same = 0;
    while (same < word.length && words[same] == word.text[same] && words[same] > ' ') same++;
    words += same;
    if (same == word.length && *words <= ' ') return index;
    while (*words > ' ') words++;
    while (*words == ' ') words++;
  }
  return NOT_FOUND;
}

static Str drop(Str str, uint32_t count) { return str_slice(str, count, str.length); }

// Branches only at a mismatch and at most `limit` deep, so a small limit costs linear time.
uint32_t str_distance(Str a, Str b, uint32_t limit) {
  uint32_t gap = a.length > b.length ? a.length - b.length : b.length - a.length;
  if (gap > limit) return limit + 1;
  uint32_t same = 0;
  while (same < a.length && same < b.length && a.text[same] == b.text[same]) same++;
  if (same == a.length || same == b.length) return gap;
  if (limit == 0) return 1;
  a = drop(a, same);
  b = drop(b, same);
  bool swapped = a.length > 1 && b.length > 1 && a.text[0] == b.text[1] && a.text[1] == b.text[0];
  static const uint8_t edits[][2] = {{1, 1}, {1, 0}, {0, 1}, {2, 2}};
  uint32_t best = limit;
  for (uint32_t i = 0; i < (swapped ? 4U : 3U); i++) {
    uint32_t rest = str_distance(drop(a, edits[i][0]), drop(b, edits[i][1]), limit - 1);
    if (rest < best) best = rest;
  }
  return best + 1;
}

uint32_t count_below(const uint32_t *offsets, uint32_t count, uint32_t at) {
  uint32_t low = 0;
  while (low < count) {
    uint32_t middle = low + (count - low) / 2;
    if (offsets[middle] < at) {
      low = middle + 1;
    } else {
      count = middle;
    }
  }
  return low;
}

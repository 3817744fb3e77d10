#include "support/lines.h"

#include "support/utf8.h"

enum { BLOCK = 64 };

uint32_t lines_count(Lines *lines) {
  if (lines->starts.count == 0) {
    // NOT_FOUND + 1 wraps to 0, which ends the loop.
    uint32_t start = 0;
    do {
      VEC_PUSH(lines->arena, lines->starts, start);
      start = str_find(lines->text, start, "\n") + 1;
    } while (start);
  }
  return lines->starts.count;
}

// The index of the last of `sorted` that is at most `value`. The first is always 0.
static uint32_t last_at_most(const uint32_t *sorted, uint32_t count, uint32_t value) {
  uint32_t low = 0;
  while (count - low > 1) {
    uint32_t middle = low + (count - low) / 2;
    if (sorted[middle] <= value) {
      low = middle;
    } else {
      count = middle;
    }
  }
  return low;
}

Position lines_position(Lines *lines, uint32_t offset) {
  uint32_t count = lines_count(lines);
  uint32_t index = last_at_most(lines->starts.items, count, offset);
  return (Position){index + 1, offset - lines->starts.items[index] + 1};
}

Range lines_range(Lines *lines, uint32_t line) {
  uint32_t to = line < lines_count(lines) ? lines->starts.items[line] - 1 : lines->text.length;
  return (Range){lines->starts.items[line - 1], to};
}

// A character's units are counted at its first byte.
static uint32_t units_of(Str text, uint32_t at) {
  if (LIKELY((uint8_t)text.text[at] < 0x80)) return 1;
  for (uint32_t back = 1; back < 4 && back <= at; back++) {
    if (utf8_at(text, at - back).length > back) return 0;
  }
  return utf8_at(text, at).length == 4 ? 2 : 1;
}

static uint32_t count_units(Str text, uint32_t from, uint32_t to) {
  uint32_t units = 0;
  for (uint32_t i = from; i < to; i++) units += units_of(text, i);
  return units;
}

static bool is_ascii(Str text) {
  uint64_t bits = 0;
  uint32_t at = 0;
  for (uint64_t word; at + sizeof word <= text.length; at += sizeof word) {
    memcpy(&word, text.text + at, sizeof word);
    bits |= word;
  }
  for (; at < text.length; at++) bits |= (uint8_t)text.text[at];
  return !(bits & 0x8080808080808080U);
}

static COLD void index_units(Lines *lines) {
  lines->is_ascii = is_ascii(lines->text);
  uint32_t blocks = lines->is_ascii ? 0 : lines->text.length / BLOCK;
  lines->units = NEW_ARRAY(lines->arena, uint32_t, blocks + 1);
  for (uint32_t i = 0; i < blocks; i++) {
    lines->units[i + 1] = lines->units[i] + count_units(lines->text, i * BLOCK, (i + 1) * BLOCK);
  }
}

uint32_t lines_to_utf16(Lines *lines, uint32_t offset) {
  if (!lines->units) index_units(lines);
  if (offset > lines->text.length) offset = lines->text.length;
  if (lines->is_ascii) return offset;
  return lines->units[offset / BLOCK] + count_units(lines->text, offset - offset % BLOCK, offset);
}

uint32_t lines_from_utf16(Lines *lines, uint32_t units) {
  if (!lines->units) index_units(lines);
  Str text = lines->text;
  if (lines->is_ascii) return units < text.length ? units : text.length;
  uint32_t block = last_at_most(lines->units, text.length / BLOCK + 1, units);
  uint32_t offset = block * BLOCK;
  for (uint32_t seen = lines->units[block]; offset < text.length; offset++) {
    seen += units_of(text, offset);
    if (seen > units) break;
  }
  return offset;
}

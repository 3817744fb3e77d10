// Stretches of text that are alike but for their `%`, `^` and `@` names. A pattern is such a
// stretch with a hole for each name, and with the token that follows it: a parser that looks one
// token ahead does the same on all text that fits.
#ifndef SYMSCOPE_PARSE_PATTERNS_H
#define SYMSCOPE_PARSE_PATTERNS_H

#include "parse/parser.h"
#include "support/key_map.h"

enum { MOST_HOLES = 40, LONGEST_PATTERN = 4000 };

// All that decides how a stretch is read, apart from its text.
typedef struct {
  uintptr_t first, second;
} Setting;

typedef struct Pattern {
  Setting setting;
  const struct Repeat *repeat;
  uint32_t number, length;
  char text[]; // A zero byte stands for each name, after its sigil. Padded.
} Pattern;

// The names of one stretch, in order.
typedef struct {
  uint32_t count;
  uint32_t starts[MOST_HOLES];
  // What a Place counts from: 0, the stretch's start, and then the end of each name.
  uint32_t anchors[MOST_HOLES + 2];
} Holes;

// An offset in a stretch, or 0, in a form that holds for all that fit its pattern.
typedef uint32_t Place;

// Where the pattern of a stretch that fits none would go.
typedef struct {
  uint64_t key; // 0 if there is no room for it.
  const Pattern *nearest;
  uint32_t shared; // How much of that one's text fits.
} Vacancy;

static inline uint32_t hole_end(const Holes *holes, uint32_t hole) {
  return holes->anchors[hole + 2];
}
static inline uint32_t offset_of(const Holes *holes, Place place) {
  return holes->anchors[place >> 16] + (place & 0xFFFF);
}
Place place_of(const Holes *holes, uint32_t offset);

// The pattern that fits from the current token on, or NULL. Consumes nothing.
const Pattern *match_pattern(const Parser *p, const KeyMap *tree, const Setting *setting,
                             Holes *holes, Vacancy *vacancy);

// To make a pattern of the text from `from` up to the current token: start, add where each name
// starts, in any order, and close. False if it cannot be one.
void start_holes(Holes *holes, uint32_t from);
bool add_hole(Holes *holes, uint32_t at);
bool close_holes(const Parser *p, Holes *holes);
// The one that starts at `at`.
uint8_t hole_at(const Holes *holes, uint32_t at);
// Its `repeat` is for the caller to set. NULL if it does not fit the vacancy.
Pattern *add_pattern(Parser *p, KeyMap *tree, const Setting *setting, const Holes *holes,
                     const Vacancy *vacancy);

#endif

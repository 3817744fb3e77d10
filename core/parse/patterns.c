// The patterns form a tree. The first bytes lead to a root. Where the text differs from a pattern,
// the place and the byte there lead to the next one to try, so each byte is compared once.
#include "parse/patterns.h"

#include "support/bytes.h"

// Text that begins with a `%` name is told apart by what follows that.
static INLINE uint64_t root_key(const char *text, bool follows_name, const Setting *setting) {
  const uint64_t multiplier = 0x9E3779B97F4A7C15U;
  const Bytes order = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
  Bytes c = load_bytes(text);
  uint32_t plain = first_set((ByteMask)((c == '%') | (c == '@') | (c == '^') | (c < ' ')));
  c &= (Bytes)(order < (uint8_t)plain);
  uint64_t words[2];
  memcpy(words, &c, sizeof words);
  uint64_t hash =
      ((words[0] ^ setting->first) * multiplier + words[1] + setting->second) * multiplier;
  return (uint64_t)(2 + follows_name) << 62 | (hash ^ hash >> 32) >> 2;
}

static INLINE uint32_t take_hole(const Parser *p, Holes *holes, uint32_t sigil) {
  holes->starts[holes->count] = sigil;
  return holes->anchors[holes->count++ + 2] = name_end(p->text, sigil);
}

const Pattern *match_pattern(const Parser *p, const KeyMap *tree, const Setting *setting,
                             Holes *holes, Vacancy *vacancy) {
  const char *text = p->text;
  uint32_t at = here(p), shared = 0;
  start_holes(holes, at);
  vacancy->key = 0;
  if (at_token(p, TOKEN_VALUE)) {
    holes->starts[holes->count++] = at;
    holes->anchors[2] = at = p->token.range.to;
    shared = 2;
  }
  const Pattern *nearest = NULL;
  uint64_t key = root_key(text + at, shared, setting);
  for (const Pattern *next; (next = key_map_find(tree, key));) {
    nearest = next;
    for (;;) {
      Bytes wanted = load_bytes(nearest->text + shared);
      uint32_t run = first_set((ByteMask)((load_bytes(text + at) != wanted) | (wanted == 0)));
      at += run;
      shared += run;
      if (run == sizeof(Bytes)) continue;
      if (nearest->text[shared]) break;
      if (shared == nearest->length) {
        bool fits =
            nearest->setting.first == setting->first && nearest->setting.second == setting->second;
        return fits ? nearest : NULL;
      }
      uint32_t end = take_hole(p, holes, at - 1);
      if (UNLIKELY(end == at)) return NULL;
      at = end;
      shared++;
    }
    key = (uint64_t)nearest->number << 32 | shared << 8 | (uint8_t)text[at];
  }
  *vacancy = (Vacancy){key, nearest, shared};
  return NULL;
}

Place place_of(const Holes *holes, uint32_t offset) {
  uint32_t anchor = holes->count + 1;
  while (holes->anchors[anchor] > offset) anchor--;
  return anchor << 16 | (offset - holes->anchors[anchor]);
}

void start_holes(Holes *holes, uint32_t from) {
  holes->count = holes->anchors[0] = 0;
  holes->anchors[1] = from;
}

uint8_t hole_at(const Holes *holes, uint32_t at) {
  uint8_t hole = 0;
  while (hole < holes->count && holes->starts[hole] < at) hole++;
  return hole;
}

bool add_hole(Holes *holes, uint32_t at) {
  uint32_t hole = hole_at(holes, at);
  if (hole < holes->count && holes->starts[hole] == at) return true;
  if (holes->count == MOST_HOLES) return false;
  for (uint32_t i = holes->count++; i > hole; i--) holes->starts[i] = holes->starts[i - 1];
  holes->starts[hole] = at;
  return true;
}

// Where the part of the current token ends that a pattern needs; 0 if it may not follow one.
// Of a name or a string, only the kind counts. A word takes in the byte that ends it.
static uint32_t follower_end(const Parser *p) {
  switch (p->token.kind) {
  case TOKEN_VALUE:
  case TOKEN_BLOCK:
  case TOKEN_STRING:
  case '}': return here(p) + 1;
  case TOKEN_IDENTIFIER:
  case '{': return p->token.range.to + 1;
  default: return 0;
  }
}

bool close_holes(const Parser *p, Holes *holes) {
  uint32_t from = holes->anchors[1], end = follower_end(p), values = 0, count = holes->count;
  if (!end || end - from > LONGEST_PATTERN || memchr(p->text + from, 0, end - from)) return false;
  holes->count = 0;
  for (uint32_t i = 0; i < count; i++) {
    uint32_t sigil = holes->starts[i];
    if (take_hole(p, holes, sigil) == sigil + 1) return false;
    values += p->text[sigil] == '%';
  }
  // A value's name that is no hole has been read by a rule of its own.
  for (uint32_t at = from; at < p->previous_end; at++) values -= p->text[at] == '%';
  return values == 0;
}

Pattern *add_pattern(Parser *p, KeyMap *tree, const Setting *setting, const Holes *holes,
                     const Vacancy *vacancy) {
  char text[LONGEST_PATTERN];
  uint32_t length = 0;
  for (uint32_t i = 0; i <= holes->count; i++) {
    uint32_t from = holes->anchors[i + 1];
    uint32_t to = i < holes->count ? holes->starts[i] + 1 : follower_end(p);
    memcpy(text + length, p->text + from, to - from);
    length += to - from;
    if (i < holes->count) text[length++] = 0;
  }
  const Pattern *nearest = vacancy->nearest;
  if (length <= vacancy->shared || (nearest && memcmp(text, nearest->text, vacancy->shared) != 0))
    return NULL;
  Pattern *pattern = arena_alloc_dense(p->arena, sizeof(Pattern) + length + TEXT_PADDING);
  *pattern = (Pattern){*setting, NULL, tree->count + 1, length};
  memcpy(pattern->text, text, length);
  key_map_add(p->arena, tree, vacancy->key, pattern);
  return pattern;
}

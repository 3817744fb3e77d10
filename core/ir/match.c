// Whether two types or attributes that were spelled differently may still be equal to MLIR.
#include "ir/interner.h"

// Aliases can make a value exponentially large. Past this many differing parts, or this much text
// in a dialect's body, the answer is "maybe".
enum { PART_LIMIT = 256, BODY_LIMIT = 4096 };

typedef enum { PIECE_OTHER, PIECE_NUMBER, PIECE_WORD, PIECE_STRING } PieceKind;

typedef struct {
  Str rest, piece;
  PieceKind kind; // PIECE_OTHER for all that has several spellings, such as `0x10` or an alias.
} BodyReader;

static uint32_t span(Str text, uint32_t at, bool (*accepts)(char)) {
  while (at < text.length && accepts(text.text[at])) at++;
  return at;
}

static bool is_unquoted(char c) { return c != '"'; }

static void next_piece(BodyReader *reader) {
  Str text = reader->rest;
  uint32_t from = span(text, 0, is_space);
  uint32_t to = from + (from < text.length);
  char first = ' ';
  if (from < text.length) first = text.text[from];
  bool is_dimension_x = first == 'x' && reader->kind == PIECE_NUMBER;
  reader->kind = PIECE_OTHER;
  if (is_digit(first) || first == '?') {
    to = span(text, to, is_digit);
    if (first != '0' || to == from + 1) reader->kind = PIECE_NUMBER;
  } else if (first == '"') {
    to = span(text, to, is_unquoted);
    if (!memchr(text.text + from, '\\', to - from)) reader->kind = PIECE_STRING;
    to += to < text.length;
  } else if (!is_dimension_x && (is_identifier_part(first) || first == '#' || first == '!')) {
    to = span(text, to, is_identifier_part);
    if (is_identifier_start(first)) reader->kind = PIECE_WORD;
  }
  reader->piece = str_slice(text, from, to);
  reader->rest = str_slice(text, to, text.length);
}

// A dialect may have defaults, free orders and short forms, so two bodies surely differ only if
// they are the same but for one number, keyword or string.
static bool bodies_may_match(const Name *a, const Name *b) {
  if (!a || !b || a->str.length > BODY_LIMIT || b->str.length > BODY_LIMIT) return true;
  bool names_are_free = str_find(a->str, 0, "->") != NOT_FOUND; // As in an affine map.
  BodyReader left = {.rest = a->str};
  BodyReader right = {.rest = b->str};
  uint32_t differences = 0;
  while (left.rest.length || right.rest.length) {
    next_piece(&left);
    next_piece(&right);
    if (str_equal(left.piece, right.piece)) continue;
    if (left.kind != right.kind || left.kind == PIECE_OTHER) return true;
    if (left.kind == PIECE_WORD && names_are_free) return true;
    differences++;
  }
  return differences != 1;
}

static bool match_types(const Type *a, const Type *b, uint32_t *budget);

static bool match_attrs(const Attr *a, const Attr *b, uint32_t *budget) {
  if (a == b) return true;
  if (!a || !b || a->kind != b->kind || !((a->holds | b->holds) & HOLDS_INEXACT)) return false;
  if (*budget == 0) return true;
  --*budget;
  switch (a->kind) {
  case ATTR_DIALECT: return a->name == b->name && bodies_may_match(a->text, b->text);
  case ATTR_INTEGER:
  case ATTR_FLOAT:
  case ATTR_DENSE:
  case ATTR_SPARSE: return match_types(a->type, b->type, budget);
  default: break;
  }
  if (!attr_same_outline(a, b) || !match_types(a->type, b->type, budget)) return false;
  for (uint32_t i = 0; a->items && i < a->count; i++) {
    if (!match_attrs(a->items[i], b->items[i], budget)) return false;
  }
  return true;
}

static bool match_lists(TypeList a, TypeList b, uint32_t *budget) {
  if (a.count != b.count) return false;
  for (uint32_t i = 0; i < a.count; i++) {
    if (!match_types(a.items[i], b.items[i], budget)) return false;
  }
  return true;
}

static bool match_types(const Type *a, const Type *b, uint32_t *budget) {
  if (a == b) return true;
  if (!a || !b || !((a->holds | b->holds) & HOLDS_INEXACT)) return false;
  if (*budget == 0 || a->kind == TYPE_UNKNOWN || b->kind == TYPE_UNKNOWN) return true;
  --*budget;
  if (a->kind == TYPE_DIALECT) {
    if (a->name != b->name || !bodies_may_match(a->body, b->body)) return false;
    // Parsed fields can be compared only if the dialect's hook has filled them in on both sides.
    bool both_parsed = (a->element && b->element) || (a->members.count && b->members.count);
    if (!both_parsed) return true;
  }
  return type_same_outline(a, b) && match_types(a->element, b->element, budget) &&
         match_lists(a->members, b->members, budget) &&
         match_lists(a->results, b->results, budget) && match_attrs(a->layout, b->layout, budget) &&
         match_attrs(a->memory_space, b->memory_space, budget);
}

bool types_may_match(const Type *a, const Type *b) {
  uint32_t budget = PART_LIMIT;
  return match_types(a, b, &budget);
}

bool attrs_match(const Attr *a, const Attr *b) {
  uint32_t budget = PART_LIMIT;
  return match_attrs(a, b, &budget);
}

// Compiles the assemblyFormat of a type or an attribute.
#include "ods/format.h"
#include "ods/spacing.h"
#include "ods/values.h"

enum { PIECE_LIMIT = 200 };

typedef struct {
  Ods *ods;
  const ValueDef *def;
  Str text, word;
  VEC(Piece) pieces;
  Spacing spacing;
  uint32_t bound; // A bit for each parameter that the format reads.
  bool has_failed;
} Compiler;

static void next_word(Compiler *c) { c->word = next_format_word(c->text, c->word); }

static bool accept_word(Compiler *c, const char *word) {
  if (c->has_failed || !str_is(c->word, word)) return false;
  next_word(c);
  return true;
}

static void expect_word(Compiler *c, const char *word) { c->has_failed |= !accept_word(c, word); }

static Piece *emit(Compiler *c, PieceKind kind) {
  c->has_failed |= c->pieces.count == PIECE_LIMIT;
  VEC_PUSH(c->ods->arena, c->pieces, (Piece){.kind = kind});
  return &VEC_LAST(c->pieces);
}

// Literals

static void read_literal(Compiler *c) {
  Str word = c->word;
  next_word(c);
  c->has_failed |= word.length < 2 || !str_ends_with(word, "`");
  if (c->has_failed) return;
  Str text = str_slice(word, 1, word.length - 1);
  Spacing *spacing = &c->spacing;
  if (!text.length || str_is(text, " ") || str_is(text, "\\n") || str_is(text, "\n")) {
    if (text.length) emit(c, PIECE_BLANK)->text = str_is(text, " ") ? " " : "\n";
    *spacing = (Spacing){false, spacing->follows_punctuation || !text.length};
    return;
  }
  c->has_failed |= !is_format_literal(text);
  Piece *piece = emit(c, PIECE_LITERAL);
  piece->text = terminated(c->ods, text);
  piece->has_blank = space_literal(spacing, text);
}

// Parameters

static Piece *emit_with_parameters(Compiler *c, PieceKind kind) {
  Piece *piece = emit(c, kind);
  piece->indexes = NEW_ARRAY(c->ods->arena, uint8_t, PARAMETER_LIMIT);
  piece->has_blank = space_variable(&c->spacing);
  return piece;
}

static void add_index(Compiler *c, Piece *piece, uint32_t index) {
  c->has_failed |= index == NOT_FOUND || piece->count == PARAMETER_LIMIT;
  if (c->has_failed) return;
  const Parameter *parameter = &c->def->parameters[index];
  c->has_failed |=
      piece->kind != PIECE_CUSTOM && parameter->kind == PARAMETER_UNKNOWN && !parameter->parse;
  ((uint8_t *)piece->indexes)[piece->count++] = (uint8_t)index;
  c->bound |= 1U << index;
}

// `$name`, `params`, or one of them in `qualified()` or `ref()`.
static void read_argument(Compiler *c, Piece *piece) {
  bool is_qualified = accept_word(c, "qualified");
  bool is_reference = !is_qualified && accept_word(c, "ref");
  bool is_wrapped = is_qualified || is_reference;
  if (is_wrapped) expect_word(c, "(");
  uint32_t first = piece->count;
  if (accept_word(c, "params")) {
    for (uint32_t i = 0; i < c->def->parameter_count; i++) add_index(c, piece, i);
  } else {
    bool is_variable = str_starts_with(c->word, "$");
    add_index(c, piece,
              is_variable ? def_parameter_index(c->def, str_slice(c->word, 1, c->word.length))
                          : NOT_FOUND);
    next_word(c);
  }
  for (uint32_t i = first; i < piece->count; i++) {
    piece->qualified |= (uint32_t)is_qualified << i;
    piece->own |= (uint32_t)!is_reference << piece->indexes[i];
  }
  if (is_wrapped) expect_word(c, ")");
}

static void read_arguments(Compiler *c, Piece *piece) {
  expect_word(c, "(");
  do read_argument(c, piece);
  while (accept_word(c, ","));
  expect_word(c, ")");
}

static void read_custom(Compiler *c) {
  expect_word(c, "<");
  const Hook *hook = builtin_hook(c->ods, message(c->ods->arena, "custom<%S>", c->word));
  next_word(c);
  expect_word(c, ">");
  c->has_failed |= !hook || !hook->parse_value;
  if (c->has_failed) return;
  Piece *piece = emit_with_parameters(c, PIECE_CUSTOM);
  piece->parse = hook->parse_value;
  piece->print = hook->print_value;
  read_arguments(c, piece);
}

static void read_piece(Compiler *c) {
  if (str_starts_with(c->word, "`")) {
    read_literal(c);
  } else if (accept_word(c, "struct")) {
    read_arguments(c, emit_with_parameters(c, PIECE_STRUCT));
  } else if (accept_word(c, "custom")) {
    read_custom(c);
  } else {
    Piece *piece =
        emit_with_parameters(c, str_is(c->word, "params") ? PIECE_LIST : PIECE_PARAMETER);
    read_argument(c, piece);
    if (piece->count != 1) piece->kind = PIECE_LIST;
  }
}

// Optional groups

// Up to and past the `)`. The piece that has the `^` is the anchor of `group`.
static void read_branch(Compiler *c, uint32_t group) {
  while (!c->has_failed && !accept_word(c, ")")) {
    read_piece(c);
    if (accept_word(c, "^")) c->pieces.items[group].own = VEC_LAST(c->pieces).own;
  }
}

// The pieces are a GROUP, the first branch, a JUMP and the else branch.
static void read_group(Compiler *c) {
  uint32_t group = c->pieces.count;
  Spacing before = c->spacing;
  emit(c, PIECE_GROUP);
  read_branch(c, group);
  bool has_anchor_first = c->pieces.items[group].own;
  uint32_t jump = c->pieces.count;
  emit(c, PIECE_JUMP);
  c->spacing = before;
  if (accept_word(c, ":")) {
    expect_word(c, "(");
    read_branch(c, group);
  }
  expect_word(c, "?");
  Piece *pieces = c->pieces.items;
  uint32_t guard = group + 1;
  while (pieces[guard].kind == PIECE_BLANK) guard++;
  c->has_failed |= guard == jump || !pieces[group].own;
  pieces[group].is_inverted = !has_anchor_first;
  pieces[guard].is_guard = true;
  pieces[guard].target = pieces[group].target = jump + 1;
  pieces[jump].target = c->pieces.count;
}

const Piece *compile_value_format(Ods *ods, const ValueDef *def, Str text) {
  Compiler c = {ods, def, text, str_slice(text, 0, 0), .spacing.wants_blank = true};
  for (next_word(&c); c.word.length && !c.has_failed;) {
    if (accept_word(&c, "(")) {
      read_group(&c);
    } else {
      read_piece(&c);
    }
  }
  emit(&c, PIECE_END);
  bool binds_all = (uint32_t)__builtin_popcount(c.bound) == def->parameter_count;
  return binds_all && !c.has_failed ? c.pieces.items : NULL;
}

// Delta debugging: tries all cuts of a kind at once, then each half, checking every candidate.
#include "driver/driver.h"
#include "rewrite/cuts.h"
#include "rewrite/rewrite.h"

// The search stops, with the best text so far, once it has checked this many bytes plus this many
// times the source. Setting a document up counts as some bytes too.
enum { WORK_BASE = 100 << 20, WORK_FACTOR = 32, WORK_PER_TRIAL = 16 << 10 };

// A text as runs of the original source and of what was put in.
typedef VEC(Str) Pieces;

typedef struct {
  Document *original;
  const Diagnostic *goal;
  Document *best; // The smallest text so far, checked.
  Document *next; // What the cuts chosen so far make of it, or NULL.
  Pieces pieces, spare_pieces;
  Cuts cuts;
  bool *is_chosen;
  Text text;
  int64_t work_left;
} Reducer;

static const Diagnostic *first_error(const Diagnostics *diagnostics) {
  for (uint32_t i = 0; i < diagnostics->kept.count; i++) {
    const Diagnostic *error = diagnostics->kept.items[i];
    if (error->severity == SEVERITY_ERROR && !error->hidden_by) return error;
  }
  return NULL;
}

// A repro may not gain errors, nor turn a symbol out of scope into one that does not exist.
static bool reproduces(const Reducer *reducer, const Document *doc) {
  const Diagnostic *error = first_error(&doc->diagnostics);
  const Document *best = reducer->next ? reducer->next : reducer->best;
  return error && error->cause == reducer->goal->cause &&
         str_equal(error->message, reducer->goal->message) && doc->is_legacy == best->is_legacy &&
         doc->diagnostics.counts[SEVERITY_ERROR] <= best->diagnostics.counts[SEVERITY_ERROR];
}

static void add_piece(Reducer *reducer, Str piece) {
  if (piece.length) VEC_PUSH(&reducer->original->arena, reducer->spare_pieces, piece);
}

// Reads on through the best text's pieces.
typedef struct {
  const Str *piece;
  uint32_t piece_at, at;
} Cursor;

static void move_to(Reducer *reducer, Cursor *cursor, uint32_t end, bool keeps) {
  while (cursor->at < end) {
    uint32_t piece_end = cursor->piece_at + cursor->piece->length;
    uint32_t stop = end < piece_end ? end : piece_end;
    if (keeps)
      add_piece(reducer,
                str_slice(*cursor->piece, cursor->at - cursor->piece_at, stop - cursor->piece_at));
    cursor->at = stop;
    if (stop == piece_end) *cursor = (Cursor){cursor->piece + 1, stop, stop};
  }
}

// Makes the chosen cuts, into `spare_pieces`.
static void make_cuts(Reducer *reducer) {
  Cursor cursor = {.piece = reducer->pieces.items};
  reducer->spare_pieces.count = 0;
  for (uint32_t i = 0; i < reducer->cuts.edits.count; i++) {
    const Cut *cut = &reducer->cuts.edits.items[i];
    if (!reducer->is_chosen[cut->number]) continue;
    if (cut->edit.range.from >= cursor.at) {
      move_to(reducer, &cursor, cut->edit.range.from, true);
      add_piece(reducer, cut->edit.insert);
    }
    move_to(reducer, &cursor, cut->edit.range.to, false);
  }
  move_to(reducer, &cursor, reducer->best->source.length, true);
}

static Document *open_text(Reducer *reducer, Str text) {
  reducer->work_left -= text.length + reducer->cuts.edits.count + WORK_PER_TRIAL;
  Document *doc = document_open(text, &reducer->original->options);
  if (!doc) arena_give_up(&reducer->original->arena);
  return doc;
}

static bool try_chosen(Reducer *reducer) {
  make_cuts(reducer);
  reducer->text.count = 0;
  for (uint32_t i = 0; i < reducer->spare_pieces.count; i++) {
    text_add_str(&reducer->text, reducer->spare_pieces.items[i]);
  }
  Document *doc = open_text(reducer, text_str(&reducer->text));
  bool is_kept = reproduces(reducer, doc);
  document_close(is_kept ? reducer->next : doc);
  if (is_kept) reducer->next = doc;
  return is_kept;
}

// Later cuts go first, since later ops use earlier ones. The depth is logarithmic.
static void try_range(Reducer *reducer, uint32_t from, uint32_t to) {
  if (from == to || reducer->work_left < 0) return;
  memset(reducer->is_chosen + from, true, to - from);
  if (try_chosen(reducer)) return;
  memset(reducer->is_chosen + from, false, to - from);
  if (to - from == 1) return;
  try_range(reducer, from + (to - from) / 2, to);
  try_range(reducer, from, from + (to - from) / 2);
}

static bool try_kind(Reducer *reducer, CutKind kind) {
  Document *best = reducer->best;
  // If memory runs out in its arena, control leaves as it would from the original's.
  best->arena.escape = reducer->original->arena.escape;
  reducer->cuts = find_cuts(best, kind, first_error(&best->diagnostics)->site.range.from);
  reducer->is_chosen = NEW_ARRAY(&best->arena, bool, reducer->cuts.count);
  try_range(reducer, 0, reducer->cuts.count);
  if (!reducer->next) return false;
  for (uint32_t i = 0; i < reducer->cuts.edits.count; i++) {
    Cut *cut = &reducer->cuts.edits.items[i];
    if (reducer->is_chosen[cut->number])
      cut->edit.insert = arena_copy_str(&reducer->original->arena, cut->edit.insert);
  }
  make_cuts(reducer);
  Pieces old = reducer->pieces;
  reducer->pieces = reducer->spare_pieces;
  reducer->spare_pieces = old;
  reducer->best = reducer->next;
  reducer->next = NULL;
  document_close(best);
  return true;
}

static void shrink(void *argument) {
  Reducer *reducer = argument;
  // A success makes the cheap cuts worth another try before the costly ones.
  for (uint32_t kind = 0; kind < CUT_KIND_COUNT;) {
    kind = try_kind(reducer, (CutKind)kind) ? 0 : kind + 1;
  }
}

static void add_edits(Rewrite *rewrite, const Pieces *pieces) {
  Str source = rewrite->doc->source;
  Text inserted = {.arena = &rewrite->doc->arena};
  uint32_t at = 0;
  for (uint32_t i = 0; i <= pieces->count; i++) {
    Str piece =
        i < pieces->count ? pieces->items[i] : str_slice(source, source.length, source.length);
    uintptr_t offset = (uintptr_t)piece.text - (uintptr_t)source.text;
    if (offset > source.length) {
      text_add_str(&inserted, piece);
      continue;
    }
    if (offset > at || inserted.count)
      add_edit(rewrite, (Range){at, (uint32_t)offset}, text_str(&inserted));
    inserted = (Text){.arena = inserted.arena};
    at = (uint32_t)offset + piece.length;
  }
}

void rewrite_reduce(Rewrite *rewrite) {
  Document *doc = rewrite->doc;
  Reducer reducer = {.original = doc,
                     .goal = first_error(&rewrite->checked),
                     .text.arena = &doc->arena,
                     .work_left = WORK_BASE + (int64_t)WORK_FACTOR * doc->source.length};
  if (!reducer.goal || reducer.goal->in_definitions || doc->source.length == 0) {
    refuse(rewrite, (Range){0}, str_of("there is no error in the IR to keep"));
    return;
  }
  VEC_PUSH(&doc->arena, reducer.pieces, doc->source);
  reducer.best = open_text(&reducer, doc->source);
  bool fits = arena_guard(&doc->arena, shrink, &reducer);
  document_close(reducer.best);
  document_close(reducer.next);
  if (!fits) arena_give_up(&doc->arena);
  add_edits(rewrite, &reducer.pieces);
  if (reducer.work_left >= 0) return;
  diagnostic_own(doc, SEVERITY_REMARK, CODE_LIMIT_EXCEEDED, site_at((Range){0}),
                 "reduce has reached its limit of work; another run may shrink this further");
}

#include "parse/pasted.h"

#include <stdlib.h>

#include "parse/op_state.h"

void add_pasted(PasteSearch *search, Range range, PastedKind kind) {
  VEC_PUSH(search->arena, search->found, (Pasted){{range, str_of("")}, kind});
  for (uint32_t at = range.from; at < range.to; at++) {
    if (search->text[at] != '\n') search->text[at] = ' ';
  }
}

Range pasted_line(const PasteSearch *search, uint32_t at) {
  uint32_t end = str_find((Str){search->text, search->chunk.to}, at, "\n");
  return (Range){at, end == NOT_FOUND ? search->chunk.to : end};
}

uint32_t pasted_line_after(const PasteSearch *search, uint32_t at) {
  uint32_t end = pasted_line(search, at).to;
  return end + (end < search->chunk.to);
}

// With its whole line, if nothing else is on it.
static Range with_line(const PasteSearch *search, Range range) {
  const char *text = search->text;
  Range wide = range;
  while (wide.from > search->chunk.from &&
         (text[wide.from - 1] == ' ' || text[wide.from - 1] == '\t'))
    wide.from--;
  while (text[wide.to] != '\n' && is_space(text[wide.to])) wide.to++;
  bool is_alone = (wide.from == search->chunk.from || text[wide.from - 1] == '\n') &&
                  (wide.to == search->chunk.to || text[wide.to] == '\n');
  return is_alone ? (Range){wide.from, wide.to + (wide.to < search->chunk.to)} : range;
}

// In a list, `...` may be IR: a variadic function has it.
static void find_ellipses(PasteSearch *search) {
  Token token = {.range.to = search->chunk.from};
  for (int previous = 0; token.kind != TOKEN_END; previous = token.kind) {
    lex(search->text, token.range.to, search->chunk.to, &token);
    Range dots = token.range;
    if (token.kind == TOKEN_ELLIPSIS) {
      while (search->text[dots.to] == '.') dots.to++;
    } else if (token.kind == TOKEN_ERROR &&
               str_starts_with((Str){search->text + dots.from, search->chunk.to - dots.from},
                               "\xE2\x80\xA6")) {
      dots.to = dots.from + 3;
    } else {
      continue;
    }
    if (previous == ',' || previous == '(' || previous == '[' || previous == '<') continue;
    Range line = with_line(search, dots);
    bool is_statement = line.to != dots.to || line.from != dots.from ||
                        dots.to == search->chunk.to || previous == '{' ||
                        search->text[skip_trivia(search->text, dots.to, search->chunk.to)] == '}';
    if (is_statement) add_pasted(search, line, PASTED_ELLIPSIS);
  }
}

static PasteSearch search_in(Parser *p, Range range) {
  OpParser *ops = p->ops;
  Str source = p->doc->source;
  if (!ops->blanked) ops->blanked = arena_alloc(p->arena, source.length + TEXT_PADDING);
  PasteSearch search = {p->arena, ops->blanked, range};
  memcpy(search.text + search.chunk.from, source.text + search.chunk.from,
         search.chunk.to - search.chunk.from);
  if (search.chunk.from == 0 && str_starts_with(source, "\xEF\xBB\xBF")) search.chunk.from = 3;
  find_terminal_text(&search);
  find_pretty_locations(&search);
  find_ellipses(&search);
  return search;
}

// What was read exactly, and without a mistake, is IR.
bool has_pasted_text(Parser *p) {
  Range chunk = p->ops->chunk->range, lines = p->ops->suspect;
  if (lines.from > lines.to || lines.from < chunk.from || lines.to > chunk.to) lines = chunk;
  while (lines.from > chunk.from && p->text[lines.from - 1] != '\n') lines.from--;
  while (lines.to < chunk.to && p->text[lines.to] != '\n') lines.to++;
  return search_in(p, lines).found.count > 0;
}

// One fix removes all of it. Colour codes may lie inside the rest.
static void offer_removal(Parser *p, const PasteSearch *search, Diagnostic *const *errors,
                          uint32_t count) {
  VEC(Edit) edits = {0};
  for (uint32_t i = 0; i < search->found.count; i++) {
    Range range = search->found.items[i].edit.range;
    if (edits.count == 0 || range.from > VEC_LAST(edits).range.to) {
      VEC_PUSH(p->arena, edits, search->found.items[i].edit);
    } else if (range.to > VEC_LAST(edits).range.to) {
      VEC_LAST(edits).range.to = range.to;
    }
  }
  for (uint32_t i = 0; i < count; i++) {
    diagnostic_fix(p->doc, errors[i], str_of("Remove what is not IR"), edits.items, edits.count);
  }
}

static Diagnostic *report_pasted(Parser *p, const Pasted *pasted) {
  static const char *const texts[][2] = {
      [PASTED_MESSAGE] =
          {"these lines are a compiler's message, not IR",
           "The line above its caret is only a quote from the file that it is about."},
      [PASTED_CARET] = {"this is the caret of a compiler's message, not IR", ""},
      [PASTED_OP_DUMP] = {"this is a compiler's note, \"see current operation\", not IR",
                          "It prints one op without the values and symbols around it."},
      [PASTED_PROMPT] = {"this is a shell prompt with its command, not IR", ""},
      [PASTED_ELLIPSIS] =
          {"this '...' is an ellipsis for IR that was left out, and MLIR cannot read it",
           "Other errors may come from what is missing."},
      [PASTED_LOCATION] = {"this is pretty debug info, which MLIR prints but cannot read",
                           "To keep the locations, print the IR without --mlir-pretty-debuginfo."},
      [PASTED_COLOUR] = {"this is a terminal's colour code, not IR", ""},
  };
  Range range = pasted->edit.range;
  const char *source = p->doc->source.text;
  while (range.from + 1 < range.to && is_space(source[range.from])) range.from++;
  while (range.from + 1 < range.to && is_space(source[range.to - 1])) range.to--;
  Diagnostic *error = diagnostic_own(p->doc, SEVERITY_ERROR, CODE_PASTED_TEXT, site_at(range), "%s",
                                     texts[pasted->kind][0]);
  diagnostic_explain(p->doc, error, "%s", texts[pasted->kind][1]);
  return error;
}

void skip_pasted_text(Parser *p) {
  PasteSearch search = search_in(p, p->ops->chunk->range);
  p->text = search.text;
  if (search.found.count == 0) return;
  qsort(search.found.items, search.found.count, sizeof(Pasted), compare_edits);
  Diagnostic *errors[PASTED_KIND_COUNT];
  uint32_t count = 0;
  uint32_t reported = 0; // A bit for each kind.
  uint32_t covered = 0;
  for (uint32_t i = 0; i < search.found.count; i++) {
    const Pasted *pasted = &search.found.items[i];
    // A colour code in a message is part of that.
    bool starts_next =
        i + 1 < search.found.count && pasted[1].edit.range.from == pasted->edit.range.from;
    if (starts_next || pasted->edit.range.to <= covered) continue;
    covered = pasted->edit.range.to;
    if (pasted->kind == PASTED_ELLIPSIS) p->ops->chunk->is_complete = false;
    // A log is not meant to be IR alone.
    if (p->ops->chunk->kind != CHUNK_PLAIN && pasted->kind != PASTED_ELLIPSIS) continue;
    if (reported >> pasted->kind & 1) continue;
    reported |= 1U << pasted->kind;
    errors[count++] = report_pasted(p, pasted);
    if (count == 1) p->failure = errors[0];
  }
  if (count == 0) return;
  if (skip_trivia(search.text, search.chunk.from, search.chunk.to) == search.chunk.to) {
    diagnostic_explain(p->doc, p->failure,
                       "No IR is left without it. Paste the file that it is about.");
  }
  offer_removal(p, &search, errors, count);
}

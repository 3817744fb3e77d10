// Finds `expected-error-re @+1 {{...}}` and its kin, as mlir-opt --verify-diagnostics does.
#include "lit/markers.h"

const char *marker_kind_spelling(MarkerKind kind) {
  return kind == KIND_NOTE ? "note" : severity_spelling((Severity)kind);
}

typedef struct {
  Str line; // The source, up to the end of the marker.
  uint32_t at;
} Cursor;

static bool take(Cursor *cursor, const char *text) {
  if (!str_starts_with(str_slice(cursor->line, cursor->at, cursor->line.length), text))
    return false;
  cursor->at += (uint32_t)strlen(text);
  return true;
}

static void skip_spaces(Cursor *cursor) {
  while (take(cursor, " ")) {
  }
}

static bool read_designator(Cursor *cursor, Marker *marker) {
  static const char *const words[] = {
      [AIM_ABOVE] = "@above", [AIM_BELOW] = "@below", [AIM_UNKNOWN] = "@unknown"};
  for (Aim aim = AIM_ABOVE; aim <= AIM_UNKNOWN && marker->aim == AIM_HERE; aim++) {
    if (take(cursor, words[aim])) marker->aim = aim;
  }
  if (marker->aim != AIM_HERE) return true;
  bool is_down = take(cursor, "@+");
  if (!is_down && !take(cursor, "@-")) return true;
  uint32_t from = cursor->at;
  int64_t offset = 0;
  for (; is_digit(cursor->line.text[cursor->at]); cursor->at++) {
    if (offset <= INT32_MAX) offset = offset * 10 + (cursor->line.text[cursor->at] - '0');
  }
  marker->aim = AIM_OFFSET;
  marker->target += is_down ? offset : -offset;
  return cursor->at > from;
}

// The cursor is past the prefix, and the line ends with `}}`.
static bool read_marker(Document *doc, Cursor cursor, Marker *marker) {
  while (marker->kind <= KIND_NOTE && !take(&cursor, marker_kind_spelling(marker->kind))) {
    marker->kind++;
  }
  if (marker->kind > KIND_NOTE) return false;
  bool is_pattern = take(&cursor, "-re");
  skip_spaces(&cursor);
  marker->designator.from = cursor.at;
  if (!read_designator(&cursor, marker)) return false;
  marker->designator.to = cursor.at;
  skip_spaces(&cursor);
  if (!take(&cursor, "{{")) return false;
  marker->text = str_slice(cursor.line, cursor.at, cursor.line.length - 2);
  if (is_pattern) marker->pattern = pattern_compile(&doc->arena, marker->text, &marker->error);
  return true;
}

static void find_markers(Document *doc, Markers *markers, bool is_own) {
  const char *prefix = is_own ? "symscope-" : "expected-";
  for (uint32_t at = 0; (at = str_find(doc->source, at, prefix)) != NOT_FOUND;) {
    uint32_t number = lines_position(&doc->lines, at).line;
    uint32_t line_end = lines_range(&doc->lines, number).to;
    Str line = str_slice(doc->source, 0, line_end);
    while (is_space(line.text[line.length - 1])) line.length--;
    for (; str_ends_with(line, "}}") && at != NOT_FOUND; at = str_find(line, at + 1, prefix)) {
      Marker marker = {
          .range = {at, line.length}, .line = number, .target = number, .is_own = is_own};
      if (!read_marker(doc, (Cursor){line, at + (uint32_t)strlen(prefix)}, &marker)) continue;
      VEC_PUSH(&doc->arena, *markers, marker);
      break;
    }
    at = line_end;
  }
}

// Points each `@above` and `@below` of the markers from `from` on at the nearest unmarked line.
static void aim_markers(Document *doc, Markers markers, uint32_t from, bool *is_marked) {
  for (uint32_t i = from; i < markers.count; i++) is_marked[markers.items[i].line] = true;
  uint32_t last_line = lines_count(&doc->lines);
  uint32_t above = 0;
  uint32_t below = 0;
  for (uint32_t i = from; i < markers.count; i++) {
    Marker *marker = &markers.items[i];
    if (marker->line > below) {
      for (above = marker->line; is_marked[above];) above--;
      for (below = marker->line; is_marked[below];) below++;
    }
    if (marker->aim == AIM_ABOVE) marker->target = above ? above : 1;
    if (marker->aim == AIM_BELOW) marker->target = below < last_line ? below : last_line;
    if (marker->aim == AIM_UNKNOWN) marker->target = UNKNOWN_LINE;
  }
}

// To mlir-opt a line with a `symscope-` marker is like any other, so `expected-*` goes first.
Markers read_markers(Document *doc) {
  Markers markers = {0};
  bool *is_marked = NEW_ARRAY(&doc->arena, bool, lines_count(&doc->lines) + 2);
  for (int is_own = 0; is_own <= 1; is_own++) {
    uint32_t first = markers.count;
    find_markers(doc, &markers, is_own);
    aim_markers(doc, markers, first, is_marked);
  }
  return markers;
}

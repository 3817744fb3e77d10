// Edits a file's markers until they match its diagnostics.
#include <stdlib.h>

#include "lit/lit.h"
#include "lit/markers.h"
#include "support/utf8.h"

// What becomes of a line.
typedef struct {
  const Marker *marker; // The leftmost on it, or NULL.
  uint32_t added;       // New markers above it.
  uint32_t number;      // Its number afterwards.
  uint32_t unmarked;    // How many lines up to it lose a marker but stay.
  bool is_needed;       // A diagnostic is on it.
  bool is_removed;
} LinePlan;

// A marker to add.
typedef struct {
  Str text;
  uint32_t above; // The line that it goes above.
  int64_t target;
  MarkerKind kind;
} Addition;

typedef struct {
  Document *doc;
  LinePlan *lines; // By number. Line 0 is where MLIR locates the implicit module.
  VEC(Addition) additions;
  VEC(Edit) edits;
} Updater;

static bool is_blank(char c) { return c == ' ' || c == '\t'; }

// A line without its end, or the byte order mark before it.
static Range line_text(Document *doc, uint32_t number) {
  Range line = lines_range(&doc->lines, number);
  if (number == 1 && str_starts_with(doc->source, "\xEF\xBB\xBF")) line.from = 3;
  return line;
}

// The part of a message that fits on a marker's line, and does not split the file.
static Str marker_text(Str text) {
  static const char *const stops[] = {"\n", "\r", "// ---", ", has \"", ", has %"};
  for (size_t i = 0; i < COUNT_OF(stops); i++) {
    uint32_t stop = str_find(text, 0, stops[i]);
    if (stop != NOT_FOUND) text.length = stop;
  }
  for (uint32_t at = 0; at < text.length;) {
    Character character = utf8_at(text, at);
    if (character.code == NOT_FOUND) text.length = at;
    at += character.length;
  }
  while (text.length && is_blank(text.text[text.length - 1])) text.length--;
  return text;
}

// A diagnostic takes the first marker that fits, so on one line the longer text goes first.
static int compare_additions(const void *left, const void *right) {
  const Addition *a = left;
  const Addition *b = right;
  if (a->above != b->above) return a->above < b->above ? -1 : 1;
  if (a->target != b->target) return a->target < b->target ? -1 : 1;
  if (a->kind != b->kind) return a->kind - b->kind;
  if (a->text.length != b->text.length) return a->text.length > b->text.length ? -1 : 1;
  return str_compare(a->text, b->text);
}

static void plan_additions(Updater *u, const Pairing *pairing) {
  Document *doc = u->doc;
  for (uint32_t i = 0; i < pairing->surprises.count; i++) {
    const Surprise *surprise = &pairing->surprises.items[i];
    bool is_unknown = surprise->line == UNKNOWN_LINE;
    if (surprise->site.location && !is_unknown) {
      diagnostic_own(doc, SEVERITY_ERROR, CODE_REWRITE_REFUSED, site_at(surprise->site.range),
                     "no marker can expect a diagnostic that %A moves to another file: %S",
                     surprise->site.location, surprise->message);
    }
    // Those for `@unknown` all compete for the same diagnostics, so they stand together.
    uint32_t above = is_unknown ? lines_count(&doc->lines) : (uint32_t)surprise->line;
    VEC_PUSH(&doc->arena, u->additions,
             (Addition){marker_text(surprise->message), above ? above : 1, surprise->line,
                        surprise->kind});
  }
  if (u->additions.count == 0 || doc->diagnostics.counts[SEVERITY_ERROR]) return;
  Addition *all = u->additions.items;
  qsort(all, u->additions.count, sizeof *all, compare_additions);
  uint32_t count = 0;
  for (uint32_t i = 0; i < u->additions.count; i++) {
    if (count && compare_additions(&all[count - 1], &all[i]) == 0) continue;
    all[count++] = all[i];
    u->lines[all[i].above].added++;
    u->lines[all[i].above].is_needed = true;
  }
  u->additions.count = count;
}

// The marker with the blanks before it, and with its `//` if nothing else is in the comment.
static Range stale_text(Document *doc, const Marker *marker) {
  uint32_t start = line_text(doc, marker->line).from;
  Str before = str_slice(doc->source, 0, marker->range.from);
  for (int pass = 0; pass < 2; pass++) {
    while (before.length > start && is_blank(before.text[before.length - 1])) before.length--;
    if (pass == 0 && before.length > start && str_ends_with(before, "//")) {
      while (before.length > start && before.text[before.length - 1] == '/') before.length--;
    }
  }
  return (Range){before.length, marker->range.to};
}

static void plan_lines(Updater *u, Markers markers) {
  uint32_t last = lines_count(&u->doc->lines);
  for (uint32_t i = 0; i < markers.count; i++) {
    const Marker *marker = &markers.items[i];
    LinePlan *line = &u->lines[marker->line];
    if (!line->marker || marker->range.from < line->marker->range.from) line->marker = marker;
    if (marker->is_matched && marker->target >= 0 && marker->target <= last)
      u->lines[marker->target].is_needed = true;
  }
  for (uint32_t number = 1; number <= last; number++) {
    LinePlan *line = &u->lines[number];
    bool is_stale = line->marker && !line->marker->is_matched;
    line->is_removed = is_stale && !line->is_needed &&
                       stale_text(u->doc, line->marker).from == line_text(u->doc, number).from;
    line->number = line[-1].number + line->added + !line->is_removed;
    line->unmarked = line[-1].unmarked + (is_stale && !line->is_removed);
  }
}

static void add_edit(Updater *u, Range range, Str insert) {
  VEC_PUSH(&u->doc->arena, u->edits, (Edit){range, insert});
}

static void add_designator(Text *out, int64_t target, uint32_t line) {
  if (target == UNKNOWN_LINE) {
    text_add(out, "@unknown");
  } else {
    message_add(out, target < line ? "@%d" : "@+%d", target - line);
  }
}

// A new line ends like the one that it goes above, or else like the one before.
static const char *line_end(Document *doc, uint32_t number) {
  if (number > 1 && number == lines_count(&doc->lines)) number--;
  return str_ends_with(source_text(doc, lines_range(&doc->lines, number)), "\r") ? "\r\n" : "\n";
}

static void write_additions(Updater *u, uint32_t number, const Addition *additions) {
  Document *doc = u->doc;
  const LinePlan *line = &u->lines[number];
  Range indent = line_text(doc, number);
  for (indent.to = indent.from; is_blank(doc->source.text[indent.to]);) indent.to++;
  Text text = {.arena = &doc->arena};
  for (uint32_t i = 0; i < line->added; i++) {
    const Addition *addition = &additions[i];
    message_add(&text, "%S// expected-%s ", source_text(doc, indent),
                marker_kind_spelling(addition->kind));
    add_designator(&text, addition->target == number ? line->number : addition->target,
                   line->number - line->added + i);
    message_add(&text, " {{%S}}%s", addition->text, line_end(doc, number));
  }
  add_edit(u, (Range){indent.from, indent.from}, text_str(&text));
}

// Rewrites the designator of a marker that would miss its line once others have come and gone.
static void keep_aim(Updater *u, const Marker *marker) {
  if (marker->target < 0 || marker->target > lines_count(&u->doc->lines)) return;
  const LinePlan *line = &u->lines[marker->line];
  int64_t target = marker->is_pinned ? marker->target : u->lines[marker->target].number;
  bool is_same = target - line->number == marker->target - marker->line;
  if (!marker->is_pinned && (marker->aim == AIM_ABOVE || marker->aim == AIM_BELOW)) {
    is_same = u->lines[marker->target].unmarked == line->unmarked;
  }
  if (is_same) return;
  Text text = {.arena = &u->doc->arena};
  add_designator(&text, target, line->number);
  if (marker->aim == AIM_HERE) text_add_char(&text, ' ');
  add_edit(u, marker->designator, text_str(&text));
}

static void write_edits(Updater *u) {
  Document *doc = u->doc;
  uint32_t last = lines_count(&doc->lines);
  uint32_t written = 0;
  for (uint32_t number = 1; number <= last; number++) {
    const LinePlan *line = &u->lines[number];
    if (written < u->additions.count && line->added)
      write_additions(u, number, u->additions.items + written);
    written += line->added;
    if (line->is_removed) {
      Range text = line_text(doc, number);
      add_edit(u, (Range){text.from, text.to + (number < last)}, str_of(""));
    } else if (line->marker && line->marker->is_matched) {
      keep_aim(u, line->marker);
    } else if (line->marker) {
      // An error at the end of a chunk is located on its last line, unless that is blank.
      Range stale = stale_text(doc, line->marker);
      add_edit(u, stale, str_of(stale.from == line_text(doc, number).from ? "//" : ""));
    }
  }
}

uint32_t update_markers(Document *doc, const Edit **edits) {
  Pairing pairing = pair_markers(doc);
  restore_standing(doc, &pairing);
  Updater u = {.doc = doc, .lines = NEW_ARRAY(&doc->arena, LinePlan, lines_count(&doc->lines) + 1)};
  keep_unmeetable_markers(doc, &pairing);
  plan_additions(&u, &pairing);
  if (doc->diagnostics.counts[SEVERITY_ERROR] == 0) {
    plan_lines(&u, pairing.markers);
    write_edits(&u);
  }
  *edits = u.edits.items;
  return u.edits.count;
}

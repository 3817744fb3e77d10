// Pairs diagnostics with markers, and reports what is left of either.
#include "ir/location.h"
#include "lit/lit.h"
#include "lit/markers.h"

// A diagnostic takes the first marker that fits, which is quadratic when thousands share a line.
// Once this many have been tried in vain, it tries only a few, starting at the line's last match.
enum { PATIENCE = 4000000, FEW_TRIES = 16 };

// The markers of one prefix that aim at one line.
typedef struct {
  Marker *first, *last_match;
} Target;

typedef struct {
  Document *doc;
  Pairing pairing;
  NameTable targets; // By the bytes of the line and the prefix.
  uint32_t misses;
} Matcher;

static Name *target_name(Matcher *m, int64_t line, bool is_own) {
  uint64_t key = (uint64_t)line * 2 + is_own;
  return names_intern(&m->doc->arena, &m->targets, (Str){(const char *)&key, sizeof key});
}

static void index_markers(Matcher *m) {
  for (uint32_t i = m->pairing.markers.count; i-- > 0;) {
    Marker *marker = &m->pairing.markers.items[i];
    if (marker->error.length) continue;
    Name *name = target_name(m, marker->target, marker->is_own);
    if (!name->binding) name->binding = NEW(&m->doc->arena, Target);
    Target *target = name->binding;
    marker->next = target->first;
    target->first = target->last_match = marker;
  }
}

static bool text_fits(const Marker *marker, Str text) {
  if (marker->pattern) return pattern_search(marker->pattern, text);
  for (uint32_t at = 0; at + marker->text.length <= text.length; at++) {
    if (str_equal(str_slice(text, at, at + marker->text.length), marker->text)) return true;
  }
  return false;
}

// The source has no name here, so a `loc("file":3:1)` is taken to mean its own line 3.
static int64_t line_of(Document *doc, Site site) {
  if (!site.location)
    return site.at_line_zero ? 0 : lines_position(&doc->lines, site.range.from).line;
  FilePosition position = location_position(site.location);
  return position.file ? position.line : UNKNOWN_LINE;
}

static bool take_marker(Matcher *m, Surprise *event, bool is_own) {
  event->line = line_of(m->doc, event->site);
  Target *target = target_name(m, event->line, is_own)->binding;
  if (!target) return false;
  bool is_hurried = m->misses >= PATIENCE;
  Marker *marker = is_hurried ? target->last_match : target->first;
  for (uint32_t tries = 0; marker && (!is_hurried || tries < FEW_TRIES); marker = marker->next) {
    if (text_fits(marker, event->message)) {
      if (marker->kind == event->kind) {
        marker->is_matched = true;
        marker->is_pinned = event->site.location || event->site.at_line_zero;
        target->last_match = marker;
        return true;
      }
      event->near_miss = marker;
    }
    tries++;
    m->misses += !is_hurried;
  }
  return false;
}

// A test must not pass merely because its text, or a definition that it needs, went unread.
static bool stands(const Diagnostic *diagnostic) {
  return diagnostic->code == CODE_SPLIT_NEAR_MISS || diagnostic->code == CODE_LIMIT_EXCEEDED ||
         diagnostic->code == CODE_WRONG_FORMAT ||
         (diagnostic->in_definitions && diagnostic->severity == SEVERITY_ERROR);
}

static void pair_diagnostic(Matcher *m, Diagnostic *diagnostic) {
  Arena *arena = &m->doc->arena;
  bool is_own = diagnostic->is_own || diagnostic->hidden_by || stands(diagnostic);
  Surprise event = {diagnostic, diagnostic->site, diagnostic->message,
                    .kind = (MarkerKind)diagnostic->severity};
  if (diagnostic->in_definitions || !take_marker(m, &event, is_own)) {
    if (stands(diagnostic)) VEC_PUSH(arena, m->pairing.standing, diagnostic);
    if (!is_own) VEC_PUSH(arena, m->pairing.surprises, event);
  }
  for (const Note *note = diagnostic->notes; note && !diagnostic->in_definitions;
       note = note->next) {
    if (str_is(note->message, "called from")) continue;
    event = (Surprise){diagnostic, note->site, note->message, .kind = KIND_NOTE};
    if (!take_marker(m, &event, is_own) && !is_own) VEC_PUSH(arena, m->pairing.surprises, event);
  }
}

Pairing pair_markers(Document *doc) {
  Matcher m = {.doc = doc, .pairing.markers = read_markers(doc)};
  index_markers(&m);
  for (uint32_t i = 0; i < doc->produced.kept.count; i++) {
    pair_diagnostic(&m, doc->produced.kept.items[i]);
  }
  doc->diagnostics = (Diagnostics){0};
  return m.pairing;
}

Diagnostic *marker_error_at(Document *doc, Code code, const Site *site, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  Diagnostic *error =
      diagnostic_add(doc, &(Diagnostic){.code = code, .site = *site}, format, arguments);
  va_end(arguments);
  return error;
}

void restore_standing(Document *doc, const Pairing *pairing) {
  for (uint32_t i = 0; i < pairing->standing.count; i++) {
    Diagnostic *diagnostic =
        arena_copy(&doc->arena, pairing->standing.items[i], sizeof(Diagnostic));
    diagnostic->hidden_by = NULL;
    doc->diagnostics.counts[diagnostic->severity]++;
    VEC_PUSH(&doc->arena, doc->diagnostics.kept, diagnostic);
  }
}

static void report_surprise(Document *doc, const Surprise *surprise) {
  const char *kind = marker_kind_spelling(surprise->kind);
  const Marker *marker = surprise->near_miss;
  if (marker) {
    marker_error(doc, CODE_UNEXPECTED_DIAGNOSTIC, site_at(marker->range),
                 "'%s' diagnostic emitted when expecting a '%s'", kind,
                 marker_kind_spelling(marker->kind));
    return;
  }
  Diagnostic *error = marker_error(doc, CODE_UNEXPECTED_DIAGNOSTIC, surprise->site,
                                   "unexpected %s: %S", kind, surprise->message);
  if (surprise->kind == KIND_NOTE) return;
  error->explanation = surprise->diagnostic->explanation;
  error->fixes = surprise->diagnostic->fixes;
}

static void report_unmatched(Document *doc, Markers markers, bool unknown) {
  for (uint32_t i = 0; i < markers.count; i++) {
    const Marker *marker = &markers.items[i];
    if (marker->is_matched || marker->error.length || (marker->aim == AIM_UNKNOWN) != unknown) {
      continue;
    }
    marker_error(doc, CODE_MISSING_DIAGNOSTIC, site_at(marker->range),
                 "expected %s \"%S\" was not produced", marker_kind_spelling(marker->kind),
                 marker->text)
        ->is_own = marker->is_own;
  }
}

void match_markers(Document *doc) {
  doc->produced = doc->diagnostics;
  Pairing pairing = pair_markers(doc);
  for (uint32_t i = 0; i < pairing.markers.count; i++) {
    const Marker *marker = &pairing.markers.items[i];
    if (!marker->error.length) continue;
    marker_error(doc, CODE_INVALID_MARKER, site_at(marker->range), "%S", marker->error);
  }
  restore_standing(doc, &pairing);
  for (uint32_t i = 0; i < pairing.surprises.count; i++) {
    report_surprise(doc, &pairing.surprises.items[i]);
  }
  report_unmatched(doc, pairing.markers, false);
  report_unmatched(doc, pairing.markers, true);
}

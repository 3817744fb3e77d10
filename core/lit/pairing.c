// Pairs diagnostics with markers, and reports what is left of either.
#include "ir/location.h"
#include "lit/lit.h"
#include "lit/markers.h"

// Each pattern on a line is tried in turn, which is quadratic when thousands share it. Once this
// many have been tried in vain, a diagnostic tries only a few, starting at the line's last match.
enum { PATIENCE = 4000000, FEW_TRIES = 16 };

// The plain texts of a line's markers form a trie, so their number costs a diagnostic nothing.
typedef struct Node {
  struct Node *child, *sibling;
  Marker *markers; // With the text that ends here: the first of each kind.
  char byte;
} Node;

// The markers of one prefix that aim at one line.
typedef struct {
  Node texts;
  Marker *patterns, *last_match;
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

static Node *child_of(const Node *node, char byte) {
  Node *child = node->child;
  while (child && child->byte != byte) child = child->sibling;
  return child;
}

// Markers are added last first, so this one takes the place of any of its text and kind.
static void add_text(Arena *arena, Node *node, Marker *marker) {
  for (uint32_t i = 0; i < marker->text.length; i++) {
    Node *child = child_of(node, marker->text.text[i]);
    if (!child) {
      child = arena_copy(arena, &(Node){.sibling = node->child, .byte = marker->text.text[i]},
                         sizeof(Node));
      node->child = child;
    }
    node = child;
  }
  Marker **link = &node->markers;
  while (*link && (*link)->kind != marker->kind) link = &(*link)->next;
  marker->next = *link ? (*link)->next : NULL;
  *link = marker;
}

static void index_markers(Matcher *m) {
  for (uint32_t i = m->pairing.markers.count; i-- > 0;) {
    Marker *marker = &m->pairing.markers.items[i];
    if (marker->error.length) continue;
    Name *name = target_name(m, marker->target, marker->is_own);
    if (!name->binding) name->binding = NEW(&m->doc->arena, Target);
    Target *target = name->binding;
    if (marker->pattern) {
      marker->next = target->patterns;
      target->patterns = target->last_match = marker;
    } else {
      add_text(&m->doc->arena, &target->texts, marker);
    }
  }
}

// The text of `marker` fits. The first of the right kind is taken, and the last of another noted.
static void consider(Surprise *event, Marker *marker, Marker **taken) {
  if (marker->kind != event->kind) {
    if (!event->near_miss || marker > event->near_miss) event->near_miss = marker;
  } else if (!*taken || marker < *taken) {
    *taken = marker;
  }
}

static void search_texts(const Target *target, Surprise *event, Marker **taken) {
  Str text = event->message;
  for (uint32_t from = 0; from <= text.length; from++) {
    const Node *node = &target->texts;
    for (uint32_t at = from; node; at++) {
      for (Marker *marker = node->markers; marker; marker = marker->next)
        consider(event, marker, taken);
      node = at < text.length ? child_of(node, text.text[at]) : NULL;
    }
  }
}

static void search_patterns(Matcher *m, Target *target, Surprise *event, Marker **taken) {
  bool is_hurried = m->misses >= PATIENCE;
  Marker *marker = is_hurried ? target->last_match : target->patterns;
  for (uint32_t tries = 0; marker && (!*taken || marker < *taken); marker = marker->next) {
    if (is_hurried && tries++ == FEW_TRIES) return;
    if (pattern_search(marker->pattern, event->message)) consider(event, marker, taken);
    if (*taken == marker) target->last_match = marker;
    m->misses += !is_hurried && *taken != marker;
  }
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
  Marker *taken = NULL;
  search_texts(target, event, &taken);
  search_patterns(m, target, event, &taken);
  if (!taken) return false;
  taken->is_matched = true;
  taken->is_pinned = event->site.location || event->site.at_line_zero;
  return true;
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

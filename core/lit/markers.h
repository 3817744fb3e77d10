// A file's markers, and how they pair up with its diagnostics.
#ifndef SYMSCOPE_LIT_MARKERS_H
#define SYMSCOPE_LIT_MARKERS_H

#include "ir/document.h"
#include "lit/pattern.h"

// A Severity, or a note.
typedef uint8_t MarkerKind;
enum { KIND_NOTE = SEVERITY_COUNT };
const char *marker_kind_spelling(MarkerKind kind);

// In place of a line: `@unknown`, and a diagnostic with no file position.
#define UNKNOWN_LINE INT64_MAX

typedef enum { AIM_HERE, AIM_ABOVE, AIM_BELOW, AIM_UNKNOWN, AIM_OFFSET } Aim;

typedef struct Marker {
  struct Marker *next; // The pairing's own.
  Range range;         // From its prefix to its last brace.
  Range designator;    // `@+1`; empty, in its place, if there is none.
  Str text;
  Pattern *pattern; // Set for `-re`.
  Str error;        // Set if its pattern is malformed.
  uint32_t line;
  int64_t target;
  Aim aim;
  MarkerKind kind;
  bool is_own; // Its prefix is `symscope-`.
  bool is_matched;
  bool is_pinned; // What it matched names its line outright, so it stays there as lines move.
} Marker;

typedef VEC(Marker) Markers;

// Those with the prefix `expected-` in file order, then those with `symscope-`.
Markers read_markers(Document *doc);

// A diagnostic of MLIR's, or a note of one, that no marker expects.
typedef struct {
  const Diagnostic *diagnostic;
  Site site;
  Str message;
  int64_t line;
  MarkerKind kind;
  const Marker *near_miss; // Right in all but its kind, or NULL.
} Surprise;

typedef struct {
  Markers markers;
  VEC(Surprise) surprises;
  // What stays a diagnostic of the file: near misses of separators, and why it was not checked.
  VEC(Diagnostic *) standing;
} Pairing;

// Pairs them with `doc->produced`, and empties the document's list of diagnostics.
Pairing pair_markers(Document *doc);
// Adds one of the errors of --verify-diagnostics.
Diagnostic *marker_error_at(Document *doc, Code code, const Site *site, const char *format, ...);
#define marker_error(doc, code, site, ...) \
  marker_error_at(doc, code, BY_ADDRESS(Site, site), __VA_ARGS__)
// Treats as met each marker that Symscope could not have met, with a warning, and forgets the
// surprises in its chunk. Refuses if a marker that must go is not in a comment.
void keep_unmeetable_markers(Document *doc, Pairing *pairing);
void restore_standing(Document *doc, const Pairing *pairing);

#endif

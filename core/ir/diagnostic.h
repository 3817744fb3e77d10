// Diagnostics are data: a code, a site, a message, notes and fixes.
#ifndef SYMSCOPE_IR_DIAGNOSTIC_H
#define SYMSCOPE_IR_DIAGNOSTIC_H

#include "ir/message.h"
#include "ir/op.h"

// Of each severity, this many are kept and the rest only counted.
enum { DIAGNOSTIC_LIMIT = 1000 };

typedef enum {
#define CODE(constant, spelling) CODE_##constant,
#include "support/codes.def"
#undef CODE
} Code;

typedef enum { SEVERITY_ERROR, SEVERITY_WARNING, SEVERITY_REMARK, SEVERITY_COUNT } Severity;

typedef struct {
  Range range;
  const Attr *location; // A `loc(...)` that replaces the position, or NULL.
  bool at_line_zero;    // Where MLIR locates the implicit module.
} Site;

typedef struct Note {
  struct Note *next;
  Site site;
  Str message;
} Note;

typedef struct {
  Range range;
  Str insert;
} Edit;

typedef struct Fix {
  struct Fix *next;
  Str title;
  const Edit *edits;
  uint32_t edit_count;
  bool is_proven; // See core/rewrite/fix_proof.h.
} Fix;

// Why a lookup fails. In the order of the public `LookupCause`.
typedef enum {
  CAUSE_NONE,
  CAUSE_MISSING,
  CAUSE_OUTER_TABLE,
  CAUSE_INNER_TABLE,
  CAUSE_WRONG_KIND,
  CAUSE_NOT_A_TABLE,
  CAUSE_FLAT_REQUIRED,
  CAUSE_PRIVATE,
  CAUSE_UNKNOWN_OP,
} LookupCause;

typedef struct Diagnostic {
  Severity severity;
  Code code;
  Site site;
  Str message;
  Str explanation; // Empty if there is none.
  Note *notes;
  Fix *fixes;
  bool is_own;         // MLIR has no such diagnostic.
  bool is_tolerable;   // An op of MLIR's dialects fails its own syntax or checks; see `tolerate`.
  bool in_definitions; // Its ranges are in the user's definitions.
  bool is_dropped;     // Past the limit: it is counted, but has no text and is in no list.
  const struct Diagnostic *hidden_by;
  const Op *op;   // The op that it is about, or NULL.
  const Use *use; // The reference whose lookup failed, or NULL.
  LookupCause cause;
  uint32_t index; // In its list, once that is complete.
} Diagnostic;

// A zeroed list is empty.
typedef struct {
  VEC(Diagnostic *) kept;
  uint32_t counts[SEVERITY_COUNT];
  uint32_t hidden_count; // Of the errors.
  bool is_unlimited;
  Diagnostic dropped;
} Diagnostics;

// Adds a copy of `head`, with the message formatted, to the document's list. Never NULL.
Diagnostic *diagnostic_add(Document *doc, const Diagnostic *head, const char *format,
                           va_list arguments);
// Marks `head` as an error of `op` alone, if that is one of MLIR's ops. Where the options ask for
// tolerance, makes it a warning, counts the op as unchecked, and returns true.
bool tolerate(Document *doc, Diagnostic *head, Op *op);
// One that is in no list, for an error that goes unreported.
Diagnostic *diagnostic_dropped(Document *doc);
// A diagnostic that MLIR does not have.
Diagnostic *diagnostic_own_at(Document *doc, Severity severity, Code code, const Site *site,
                              const char *format, ...);
#define diagnostic_own(doc, severity, code, site, ...) \
  diagnostic_own_at(doc, severity, code, BY_ADDRESS(Site, site), __VA_ARGS__)
// These do nothing to a dropped diagnostic. Test `is_dropped` before costly work on their text.
void diagnostic_note_at(Document *doc, Diagnostic *diagnostic, const Site *site, const char *format,
                        ...);
#define diagnostic_note(doc, diagnostic, site, ...) \
  diagnostic_note_at(doc, diagnostic, BY_ADDRESS(Site, site), __VA_ARGS__)
void diagnostic_note_list(Document *doc, Diagnostic *diagnostic, Site site, const char *format,
                          va_list arguments);
void diagnostic_explain(Document *doc, Diagnostic *diagnostic, const char *format, ...);
void diagnostic_fix(Document *doc, Diagnostic *diagnostic, Str title, const Edit *edits,
                    uint32_t edit_count);

// Cuts the document's list down to the limit, says how many more there were, and numbers it.
void diagnostics_finish(Document *doc);

// By where they start, an insertion first. For qsort, of anything that starts with an Edit.
int compare_edits(const void *left, const void *right);
void sort_edits(Edit *edits, uint32_t count);

const char *code_spelling(Code code);
const char *severity_spelling(Severity severity);

static inline Site site_at(Range range) { return (Site){.range = range}; }
Site site_of(const Op *op);

#endif

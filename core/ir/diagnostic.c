#include <stdlib.h>

#include "ir/document.h"

static Str format_list(Document *doc, const char *format, va_list arguments) {
  Text text = {.arena = &doc->arena};
  message_add_list(&text, format, arguments);
  return text_str(&text);
}

// Hidden errors have an allowance of their own, so that they never crowd out MLIR's.
static bool is_over_limit(const Diagnostics *list, const Diagnostic *head) {
  uint32_t count = list->counts[head->severity];
  if (head->severity == SEVERITY_ERROR) {
    count = head->hidden_by ? list->hidden_count : count - list->hidden_count;
  }
  return !list->is_unlimited && count > DIAGNOSTIC_LIMIT;
}

Diagnostic *diagnostic_add(Document *doc, const Diagnostic *head, const char *format,
                           va_list arguments) {
  Diagnostics *list = &doc->diagnostics;
  list->counts[head->severity]++;
  if (head->hidden_by) list->hidden_count++;
  if (is_over_limit(list, head)) return diagnostic_dropped(doc);
  Diagnostic *diagnostic = NEW(&doc->arena, Diagnostic);
  *diagnostic = *head;
  diagnostic->message = format_list(doc, format, arguments);
  if (head->code == CODE_TOLERATED_OP)
    diagnostic->message =
        message(&doc->arena, "not checked, as MLIR 22 would stop here: %S", diagnostic->message);
  VEC_PUSH(&doc->arena, list->kept, diagnostic);
  return diagnostic;
}

bool tolerate(Document *doc, Diagnostic *head, Op *op) {
  head->is_tolerable = op->info && op->info->def && op->info->dialect->origin == DIALECT_MLIR;
  if (!head->is_tolerable || doc->options.syntax != SYMSCOPE_SYNTAX_TOLERANT) return false;
  head->severity = SEVERITY_WARNING;
  head->code = CODE_TOLERATED_OP;
  head->is_own = true;
  head->hidden_by = NULL;
  op->flags |= OP_TOLERATED;
  note_unchecked(doc, op);
  return true;
}

Diagnostic *diagnostic_dropped(Document *doc) {
  doc->diagnostics.dropped = (Diagnostic){.is_dropped = true, .index = NOT_FOUND};
  return &doc->diagnostics.dropped;
}

Diagnostic *diagnostic_own_at(Document *doc, Severity severity, Code code, const Site *site,
                              const char *format, ...) {
  Diagnostic head = {.severity = severity, .code = code, .site = *site, .is_own = true};
  va_list arguments;
  va_start(arguments, format);
  Diagnostic *diagnostic = diagnostic_add(doc, &head, format, arguments);
  va_end(arguments);
  return diagnostic;
}

void diagnostic_note_list(Document *doc, Diagnostic *diagnostic, Site site, const char *format,
                          va_list arguments) {
  if (diagnostic->is_dropped) return;
  Note **link = &diagnostic->notes;
  while (*link) link = &(*link)->next;
  *link = NEW(&doc->arena, Note);
  **link = (Note){.site = site, .message = format_list(doc, format, arguments)};
}

void diagnostic_note_at(Document *doc, Diagnostic *diagnostic, const Site *site, const char *format,
                        ...) {
  va_list arguments;
  va_start(arguments, format);
  diagnostic_note_list(doc, diagnostic, *site, format, arguments);
  va_end(arguments);
}

void diagnostic_explain(Document *doc, Diagnostic *diagnostic, const char *format, ...) {
  if (diagnostic->is_dropped) return;
  va_list arguments;
  va_start(arguments, format);
  diagnostic->explanation = format_list(doc, format, arguments);
  va_end(arguments);
}

void diagnostic_fix(Document *doc, Diagnostic *diagnostic, Str title, const Edit *edits,
                    uint32_t edit_count) {
  if (diagnostic->is_dropped) return;
  Fix **link = &diagnostic->fixes;
  while (*link) link = &(*link)->next;
  *link = NEW(&doc->arena, Fix);
  **link = (Fix){.title = title,
                 .edits = arena_copy(&doc->arena, edits, edit_count * sizeof *edits),
                 .edit_count = edit_count};
}

void diagnostics_finish(Document *doc) {
  Diagnostics *list = &doc->diagnostics;
  uint32_t visible_errors = list->counts[SEVERITY_ERROR] - list->hidden_count;
  uint32_t hidden_room = visible_errors < DIAGNOSTIC_LIMIT ? DIAGNOSTIC_LIMIT - visible_errors : 0;
  uint32_t shown[SEVERITY_COUNT] = {0};
  uint32_t count = 0;
  for (uint32_t i = 0; i < list->kept.count; i++) {
    Diagnostic *diagnostic = list->kept.items[i];
    diagnostic->index = NOT_FOUND;
    if (shown[diagnostic->severity] == DIAGNOSTIC_LIMIT) continue;
    if (diagnostic->hidden_by) {
      if (hidden_room == 0) continue;
      hidden_room--;
    }
    shown[diagnostic->severity]++;
    diagnostic->index = count;
    list->kept.items[count++] = diagnostic;
  }
  list->kept.count = count;

  Diagnostics before = *list;
  list->is_unlimited = true;
  Site end = site_at((Range){doc->source.length, doc->source.length});
  for (uint32_t severity = 0; severity < SEVERITY_COUNT; severity++) {
    uint32_t more = before.counts[severity] - shown[severity];
    if (more == 0) continue;
    diagnostic_own(doc, SEVERITY_REMARK, CODE_TOO_MANY_DIAGNOSTICS, end,
                   "%u more %s%s not shown: the limit is 1000 of each severity", more,
                   severity_spelling((Severity)severity), more == 1 ? " is" : "s are")
        ->index = count++;
  }
}

int compare_edits(const void *left, const void *right) {
  Range a = ((const Edit *)left)->range;
  Range b = ((const Edit *)right)->range;
  return a.from != b.from ? (a.from > b.from) - (a.from < b.from) : (a.to > b.to) - (a.to < b.to);
}

void sort_edits(Edit *edits, uint32_t count) {
  if (count) qsort(edits, count, sizeof *edits, compare_edits);
}

const char *code_spelling(Code code) {
  static const char *const spellings[] = {
#define CODE(constant, spelling) spelling,
#include "support/codes.def"
#undef CODE
  };
  return spellings[code];
}

const char *severity_spelling(Severity severity) {
  static const char *const spellings[] = {"error", "warning", "remark"};
  return spellings[severity];
}

Site site_of(const Op *op) {
  bool wraps_the_file = (op->flags & OP_IMPLICIT) && !op->block && op->range.from == 0;
  return (Site){op->name_range, op->location, wraps_the_file};
}

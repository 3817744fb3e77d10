#include "parse/braces.h"

#include "parse/lookahead.h"

// Where a region should have been closed.
typedef struct {
  const Region *region;
  uint32_t at; // The end of the last thing that belongs in it.
} Gap;

// Of the line that the op starts on.
static uint32_t indent_of(const Parser *p, const Op *op) { return indentation(p, op->range.from); }

// The region ought to end before an op that is indented no further than its own, or that is a
// symbol after its terminator; or before a `}` that is indented less.
static uint32_t find_gap_in(const Parser *p, const Region *region) {
  uint32_t indent = indent_of(p, region->op);
  const Op *first = region->first ? region->first->first : NULL;
  bool is_indented = first && indent_of(p, first) != NOT_FOUND && indent_of(p, first) > indent;
  const Op *previous = NULL;
  EACH_BLOCK (block, region) {
    EACH_OP (op, block) {
      if (op->flags & OP_IMPLICIT) continue;
      bool is_outside = (is_indented && indent_of(p, op) <= indent) ||
                        (op->rare->symbol && previous && op_has(previous, TRAIT_TERMINATOR));
      if (is_outside) return previous->range.to;
      previous = op;
    }
  }
  uint32_t last = region->range.to - 1;
  bool is_taken = p->text[last] == '}' && (!previous || previous->range.to <= last) &&
                  indent != NOT_FOUND && indentation(p, last) < indent;
  bool is_open = region->range.to == p->previous_end &&
                 (p->text[last] != '}' || (previous && previous->range.to > last));
  if (!is_taken && !is_open) return NOT_FOUND;
  return previous ? previous->range.to : region->range.from + 1;
}

// The first, and of those in one place the innermost.
static Gap find_gap(const Parser *p, const Op *wrapper) {
  Gap gap = {NULL, NOT_FOUND};
  for (uint32_t i = wrapper->index + 1; i <= wrapper->last_inside; i++) {
    const Op *op = p->doc->ops.items[i];
    for (uint32_t k = 0; k < op->rare->region_count; k++) {
      uint32_t at =
          op->rare->regions[k]->range.to ? find_gap_in(p, op->rare->regions[k]) : NOT_FOUND;
      if (at != NOT_FOUND && at <= gap.at) gap = (Gap){op->rare->regions[k], at};
    }
  }
  return gap;
}

static uint32_t line_at(const Parser *p, uint32_t at) {
  return lines_position(&p->doc->lines, at).line;
}

// On a line of its own, after any comment.
static void offer_brace(Parser *p, Diagnostic *error, Gap gap) {
  uint32_t at = gap.at;
  while (p->text[at] == ' ' || p->text[at] == '\t') at++;
  if (p->text[at] == '/') {
    while (at < p->end && p->text[at] != '\n' && p->text[at] != '\r') at++;
  }
  const Op *op = gap.region->op;
  uint32_t indent = indent_of(p, op) == NOT_FOUND ? 0 : indent_of(p, op);
  Str blanks = source_text(p->doc, (Range){op->range.from - indent, op->range.from});
  Edit edit = {{at, at}, message(p->arena, "%s%S}", p->text[at] == '\r' ? "\r\n" : "\n", blanks)};
  diagnostic_fix(p->doc, error, message(p->arena, "Add '}' after line %u", line_at(p, gap.at)),
                 &edit, 1);
}

// A short name such as `return` is unknown only because it is not directly in its function.
static void forget_suggestion(Diagnostic *error) {
  if (error->code != CODE_UNKNOWN_OP) return;
  error->explanation.length = 0;
  error->fixes = NULL;
}

static void explain_brace(Parser *p, Diagnostic *error, const Op *wrapper) {
  Document *doc = p->doc;
  if (p->ops->open_regions == 0) {
    uint32_t at = p->ops->stray_brace - 1;
    forget_suggestion(error);
    diagnostic_explain(doc, error,
                       "%S%sThe braces do not balance: the '}' on line %u closes nothing, so a '{' "
                       "may be missing.",
                       error->explanation, error->explanation.length ? " " : "", line_at(p, at));
    return;
  }
  Gap gap = find_gap(p, wrapper);
  if (!gap.region || (error->site.range.from < gap.region->range.from && error->explanation.length))
    return;
  forget_suggestion(error);
  diagnostic_explain(doc, error,
                     "The region of '%O' lacks its closing '}': the brace on line %u should be "
                     "closed after line %u.",
                     gap.region->op, line_at(p, gap.region->range.from), line_at(p, gap.at));
  if (p->ops->open_regions == 1) offer_brace(p, error, gap);
}

void blame_brace(Parser *p, Op *wrapper, const Diagnostics *before) {
  Diagnostics *list = &p->doc->diagnostics;
  Diagnostic *first = NULL;
  uint32_t count = before->kept.count;
  list->counts[SEVERITY_ERROR] -= list->hidden_count - before->hidden_count;
  list->hidden_count = before->hidden_count;
  for (uint32_t i = count; i < list->kept.count; i++) {
    Diagnostic *diagnostic = list->kept.items[i];
    if (diagnostic->hidden_by && first) continue;
    list->counts[SEVERITY_ERROR] += diagnostic->hidden_by != NULL;
    list->hidden_count += diagnostic->hidden_by != NULL;
    list->kept.items[count++] = diagnostic;
    if (!first && diagnostic->severity == SEVERITY_ERROR && diagnostic->code != CODE_PASTED_TEXT)
      first = diagnostic;
  }
  list->kept.count = count;
  if (first) explain_brace(p, first, wrapper);
  // Any symbol may be in the wrong table now, so no lookup that fails means anything.
  for (uint32_t i = wrapper->index; i <= wrapper->last_inside; i++) {
    Block *block = p->doc->ops.items[i]->block;
    if (block) block->is_damaged = true;
  }
}

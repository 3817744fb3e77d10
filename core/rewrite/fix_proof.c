#include "rewrite/fix_proof.h"

#include "rewrite/trial.h"
#include "symbols/uses.h"

// Each trial checks a chunk again. A report spends this many bytes on that, plus this many times
// the source, so that it stays linear. Setting a document up counts as some bytes too.
enum { WORK_BASE = 2 << 20, WORK_FACTOR = 3, WORK_PER_TRIAL = 1 << 10 };

static const Diagnostics *own_diagnostics(const Document *doc) {
  return doc->options.verify_diagnostics ? &doc->produced : &doc->diagnostics;
}

// Whether the fix leaves new text on the line of that offset of the result.
static bool is_on_edited_line(const Trial *trial, uint32_t at) {
  Lines *lines = &trial->after->lines;
  Range line = lines_range(lines, lines_position(lines, at).line);
  uint32_t i = count_below(trial->starts, trial->edit_count, line.from);
  for (; i < trial->edit_count && trial->starts[i] <= line.to; i++) {
    if (trial->edits[i].insert.length) return true;
  }
  return false;
}

static bool has_new_name(const Trial *trial, const Op *op) {
  const Edit *edit = trial_edit_at(trial, trial_origin(trial, op->name_range.from));
  return edit && edit->insert.length == op->name_range.to - op->name_range.from;
}

// Text that could not be read hides errors, and a fix that uncovers one has not caused it.
static bool is_caused_by_fix(const Trial *trial, const Diagnostic *error) {
  if (!trial->only->parse_error) return true;
  if (error->use) return false;
  // A brace in the wrong place shows in errors that may stand anywhere.
  if (trial->only->is_unbalanced && trial->only->parse_error->code != CODE_PASTED_TEXT) return true;
  if (error->op && has_new_name(trial, error->op)) return true;
  bool is_from_verifier = error->op && !(error->op->flags & OP_DAMAGED);
  return !is_from_verifier && is_on_edited_line(trial, error->site.range.from);
}

static bool keeps_uses(const Trial *trial, const Op *op, const Op *counterpart) {
  Use *other = counterpart->rare->uses;
  for (Use *use = op->rare->uses; use; use = use->next, other = other->next) {
    if (!other) return false;
    resolve_use(trial->before, use);
    resolve_use(trial->after, other);
    if (use->status != USE_RESOLVED || trial_edit_at(trial, use->range.from)) continue;
    if (other->referent != trial_counterpart(trial, use->referent)) return false;
  }
  return true;
}

static bool keeps_op(const Trial *trial, const Op *op) {
  // Beside a parse error, a loosely read op may be no more than a piece of the mistake.
  uint32_t doubtful = OP_IMPLICIT | OP_DAMAGED | (trial->only->parse_error ? OP_LOOSE : 0);
  if (op->flags & doubtful) return true;
  const Op *counterpart = trial_counterpart(trial, op);
  // Recovery gives the references in the text that it skips to the op around that.
  bool has_sure_uses = !trial->only->parse_error || op->rare->region_count == 0;
  if (!counterpart || (has_sure_uses && !keeps_uses(trial, op, counterpart))) return false;
  return !op->rare->symbol ||
         (counterpart->rare->symbol &&
          str_equal(op->rare->symbol->name->str, counterpart->rare->symbol->name->str));
}

// What the fix is for.
typedef struct {
  uint32_t at;
  Str message; // Empty for a reference that no diagnostic is about.
} Problem;

static bool remains(const Trial *trial, const Problem *problem) {
  const Diagnostics *list = &trial->after->diagnostics;
  for (uint32_t i = 0; i < list->kept.count; i++) {
    const Diagnostic *found = list->kept.items[i];
    if (found->site.range.from != trial_moved(trial, problem->at)) continue;
    bool is_about_use =
        found->code == CODE_DANGLING_REFERENCE || found->code == CODE_PRIVATE_SYMBOL_REACHED;
    if (is_about_use || str_equal(found->message, problem->message)) return true;
  }
  return false;
}

static Objection judge_fix(const Trial *trial, const void *context) {
  const Problem *problem = context;
  bool holds =
      !trial_new_error(trial, own_diagnostics(trial->before), problem->at, is_caused_by_fix) &&
      !remains(trial, problem);
  for (uint32_t i = trial->first_op; holds && i <= trial->last_op; i++) {
    holds = keeps_op(trial, trial->before->ops.items[i]);
  }
  return (Objection){str_of(holds ? "" : "it does not work")};
}

static Fix *keep_proven(Document *doc, Fix *fixes, Problem problem, int64_t *work_left) {
  const Chunk *chunk = document_chunk_at(doc, problem.at);
  for (Fix **link = &fixes; *link;) {
    Fix *fix = *link;
    bool holds = fix->is_proven;
    if (!holds && *work_left > 0) {
      *work_left -=
          chunk->range.to - chunk->range.from + own_diagnostics(doc)->kept.count + WORK_PER_TRIAL;
      Trial trial = {doc, chunk, fix->edits, fix->edit_count};
      holds = fix->is_proven = run_trial(&trial, judge_fix, &problem).reason.length == 0;
    }
    if (holds) {
      link = &fix->next;
    } else {
      *link = fix->next;
    }
  }
  return fixes;
}

void prove_fixes(Document *doc) {
  int64_t work_left = WORK_BASE + (int64_t)WORK_FACTOR * doc->source.length;
  for (uint32_t i = 0; i < doc->diagnostics.kept.count; i++) {
    Diagnostic *diagnostic = doc->diagnostics.kept.items[i];
    if (!diagnostic->fixes) continue;
    diagnostic->fixes =
        keep_proven(doc, diagnostic->fixes,
                    (Problem){diagnostic->site.range.from, diagnostic->message}, &work_left);
  }
}

Fix *proven_fixes(Document *doc, Fix *fixes, uint32_t at) {
  return keep_proven(doc, fixes, (Problem){at}, &(int64_t){INT64_MAX});
}

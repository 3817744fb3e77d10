// A rewrite proves itself: its output is checked, and compared op by op with what it meant to do.
#include "rewrite/rewrite.h"
#include "rewrite/trial.h"
#include "symbols/describe.h"
#include "symbols/uses.h"

static Intent intent_for(const Rewrite *rewrite, const Op *op) {
  return rewrite->intents ? rewrite->intents[op->index] : (Intent){0};
}

static bool is_as_meant(const Symbol *before, Intent intent, const Symbol *after) {
  if (!before || !after) return !before && !after;
  return str_equal((intent.name ? intent.name : before->name)->str, after->name->str) &&
         (intent.sets_visibility ? intent.visibility : before->visibility) == after->visibility;
}

// A reference to what is removed has been warned about. One that was an error may be mended.
static bool leads_alike(const Trial *trial, Use *before, Use *after) {
  resolve_use(trial->before, before);
  resolve_use(trial->after, after);
  if (!before->referent && before->is_checked && before->status == USE_BROKEN) return true;
  return after->referent == trial_counterpart(trial, before->referent);
}

static Objection compare_uses(const Trial *trial, const Op *op, const Op *counterpart) {
  Use *use = op->rare->uses;
  Use *other = counterpart->rare->uses;
  for (; use && other; use = use->next, other = other->next) {
    if (leads_alike(trial, use, other)) continue;
    Str end = other->referent ? label_of(trial->after, other->referent) : str_of("nothing");
    return (Objection){say(trial->before, "%A would then lead to %S", use->reference, end),
                       use->range};
  }
  if (!use && !other) return (Objection){0};
  return (Objection){say(trial->before, "%O would %s a reference", op, use ? "lose" : "gain"),
                     op->name_range};
}

static Objection compare_op(const Trial *trial, const Op *op, Intent intent) {
  Document *doc = trial->before;
  const Op *counterpart = trial_counterpart(trial, op);
  if (!counterpart || !str_equal(op->info->name->str, counterpart->info->name->str)) {
    return (Objection){say(doc, "%S would be lost", label_of(doc, op)), op->name_range};
  }
  if (!is_as_meant(op->rare->symbol, intent, counterpart->rare->symbol)) {
    return (Objection){
        say(doc, "%S would not have the name and visibility that it should", label_of(doc, op)),
        range_of_name(op)};
  }
  return compare_uses(trial, op, counterpart);
}

static Objection judge_rewrite(const Trial *trial, const void *context) {
  const Rewrite *rewrite = context;
  Document *doc = trial->before;
  const Diagnostic *error = trial_new_error(trial, &rewrite->checked, NOT_FOUND, NULL);
  if (error) {
    uint32_t at = trial_origin(trial, error->site.range.from);
    return (Objection){say(doc, "it would have a new error: %S", error->message), {at, at}};
  }
  if (trial->after->chunks.count != doc->chunks.count) {
    return (Objection){str_of("the file would be split in other places")};
  }
  uint32_t op_count = rewrite->added_ops;
  for (uint32_t i = 0; i < doc->ops.count; i++) {
    const Op *op = doc->ops.items[i];
    Intent intent = intent_for(rewrite, op);
    if (intent.is_removed) i = op->last_inside;
    if (intent.is_removed || (op->flags & OP_IMPLICIT)) continue;
    Objection objection = compare_op(trial, op, intent);
    if (objection.reason.length) return objection;
    op_count++;
  }
  return (Objection){
      str_of(op_count == trial->after->op_count ? "" : "it would be read as other ops")};
}

void prove_rewrite(Rewrite *rewrite) {
  Document *doc = rewrite->doc;
  if (rewrite->edits.count == 0 || doc->diagnostics.counts[SEVERITY_ERROR]) return;
  sort_edits(rewrite->edits.items, rewrite->edits.count);
  Trial trial = {doc, NULL, rewrite->edits.items, rewrite->edits.count};
  Objection objection = run_trial(&trial, judge_rewrite, rewrite);
  if (objection.reason.length == 0) return;
  // The warnings were about a result that is not given.
  doc->diagnostics = (Diagnostics){0};
  refuse(rewrite, objection.range, say(doc, "the result would be wrong: %S", objection.reason));
}

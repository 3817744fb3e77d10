// symbol-dce, as deletions from the text.
#include "parse/lexer.h"
#include "rewrite/rewrite.h"
#include "symbols/describe.h"
#include "symbols/diagnosis.h"
#include "symbols/liveness.h"

static bool is_dead(const Liveness *liveness, const Op *op) {
  return op->rare->symbol && life_of(liveness, op) == LIFE_DEAD;
}

static bool is_deleted(const Liveness *liveness, Op *op) {
  op = nearest_named(op);
  return op && is_dead(liveness, op);
}

// `{}` is a region without a block, unless custom syntax adds one, and a table needs its block.
static bool needs_block_label(const Document *doc, const Op *table) {
  if (!table->block && (table->flags & OP_IMPLICIT)) return false;
  if (!(table->flags & OP_GENERIC) &&
      (op_has(table, TRAIT_SINGLE_BLOCK) || (table->flags & OP_LOOSE)))
    return false;
  uint32_t start =
      skip_trivia(doc->source.text, table->rare->regions[0]->range.from + 1, doc->source.length);
  return doc->source.text[start] != '^';
}

// Alone in the file, a module would become the root, and its symbols would be another table's.
static void keep_root_around(Rewrite *rewrite, const Op *module) {
  Document *doc = rewrite->doc;
  rewrite->added_ops++;
  const char *line_end = line_end_at(doc, module->range.from);
  add_edit(rewrite, (Range){module->range.from, module->range.from},
           say(doc, "module {%s", line_end));
  add_edit(rewrite, (Range){module->range.to, module->range.to}, say(doc, "%s}", line_end));
}

static void sweep_table(Rewrite *rewrite, const Liveness *liveness, const Op *table) {
  Document *doc = rewrite->doc;
  const Op *survivor = NULL, *last_dead = NULL;
  uint32_t survivor_count = 0;
  EACH_CHILD (child, doc, table) {
    if (is_dead(liveness, child)) {
      add_edit(rewrite, range_to_delete(doc, child->range), str_of(""));
      intend(rewrite, child)->is_removed = true;
      last_dead = child;
    } else {
      survivor = child;
      survivor_count++;
    }
  }
  if (!last_dead) return;
  if (survivor_count == 0 && needs_block_label(doc, table)) {
    VEC_LAST(rewrite->edits) = (Edit){last_dead->range, str_of("^bb0:")};
  } else if (survivor_count == 1 && (table->flags & OP_IMPLICIT) &&
             op_is(survivor, "builtin.module")) {
    keep_root_around(rewrite, survivor);
  }
}

static void warn_left_dangling(const Liveness *liveness, const Op *op) {
  Document *doc = liveness->doc;
  for (Use *use = op->rare->uses; use; use = use->next) {
    resolve_use(doc, use);
    if (!use->referent || !is_dead(liveness, use->referent) || is_deleted(liveness, use->op))
      continue;
    Diagnostic *warning =
        diagnostic_own(doc, SEVERITY_WARNING, CODE_DANGLING_REFERENCE, site_at(use->range),
                       "this leaves %A dangling: its symbol is removed", use->reference);
    if (warning->is_dropped) continue;
    warning->explanation = op != liveness->anchor && op_contains(liveness->anchor, op)
                               ? explain_untracked(doc, use)
                               : str_of("The pass sees only the uses inside its anchor.");
  }
}

static void warn_kept(Document *doc, const Visit *visit) {
  const LooseMention *mention = visit->mention;
  if (!mention || visit->op->rare->symbol->is_guessed) return;
  diagnostic_own(doc, SEVERITY_WARNING, CODE_POSSIBLE_REFERENCE, site_at(mention->range),
                 "%S is kept, since this may refer to it", label_of(doc, visit->op));
}

static void report_blocker(const Liveness *liveness) {
  Document *doc = liveness->doc;
  Diagnostic *error =
      diagnostic_own(doc, SEVERITY_ERROR, CODE_REWRITE_REFUSED, site_of(liveness->blocked_child),
                     "operation contains potentially unknown symbol table, meaning "
                     "that we can't reliable compute symbol uses");
  error->is_own = false;
  diagnostic_explain(doc, error,
                     "An unregistered op with one region might be a symbol table, and %S is one.",
                     label_of(doc, liveness->blocker));
}

static void sweep(Rewrite *rewrite, Op *anchor, LooseMentions mentions) {
  Document *doc = rewrite->doc;
  Liveness liveness = cautious_liveness_of(doc, anchor, mentions);
  if (liveness.blocker) {
    report_blocker(&liveness);
    return;
  }
  for (uint32_t i = 0; i < liveness.visits.count; i++) {
    const Op *op = liveness.visits.items[i].op;
    if (op_is_table(op)) sweep_table(rewrite, &liveness, op);
    warn_kept(doc, &liveness.visits.items[i]);
  }
  const Op *root = root_of(anchor);
  for (uint32_t i = root->index; i <= root->last_inside; i++)
    warn_left_dangling(&liveness, doc->ops.items[i]);
}

void dce_pass(Rewrite *rewrite, Op *anchor) { sweep(rewrite, anchor, (LooseMentions){0}); }

static void sweep_with_care(Rewrite *rewrite, Op *anchor) {
  sweep(rewrite, anchor, find_mentions(rewrite->doc, anchor));
}

// mlir-opt does not see a separator that is the very first thing in a file.
static void keep_first_chunk(Rewrite *rewrite) {
  Document *doc = rewrite->doc;
  sort_edits(rewrite->edits.items, rewrite->edits.count);
  uint32_t deleted = 0;
  for (uint32_t i = 0; i < rewrite->edits.count; i++) {
    const Edit *edit = &rewrite->edits.items[i];
    if (edit->range.from == deleted && !edit->insert.length) deleted = edit->range.to;
  }
  if (deleted && str_starts_with(str_slice(doc->source, deleted, doc->source.length), "// -----")) {
    rewrite->edits.items[0].insert = str_of(line_end_at(doc, 0));
  }
}

void rewrite_dce(Rewrite *rewrite) {
  run_pass(rewrite, sweep_with_care);
  keep_first_chunk(rewrite);
}

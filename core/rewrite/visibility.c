// Sets the visibility of one symbol, or runs symbol-privatize.
#include "symbols/visibility.h"
#include "rewrite/rewrite.h"
#include "symbols/describe.h"
#include "symbols/uses.h"

static void change(Rewrite *rewrite, const Op *op, Visibility visibility) {
  Document *doc = rewrite->doc;
  Edit edit;
  bool is_fixed = op_has(op, TRAIT_PRIVATE_BY_DEFAULT) &&
                  op->info->dialect->origin == DIALECT_MLIR &&
                  !op_has(op, TRAIT_VISIBILITY_KEYWORD);
  if (!is_fixed && visibility_edit(doc, op, visibility, &edit)) {
    add_edit(rewrite, edit.range, edit.insert);
  } else {
    refuse(rewrite, op->symbol->range,
           say(doc, "no way is known to spell the visibility of %S", label_of(doc, op)));
  }
}

static bool is_excluded(Str excluded, const Name *name) {
  for (uint32_t from = 0, to = 0; to < excluded.length; to++) {
    if (excluded.text[to]) continue;
    if (str_equal(str_slice(excluded, from, to), name->str)) return true;
    from = to + 1;
  }
  return false;
}

static bool is_privatized(const Rewrite *rewrite, const Op *op) {
  return op_is_symbol(op) && !op_is_private(op) && !is_excluded(rewrite->text, op->symbol->name);
}

// Warns of each path that enters `table` from outside and names `only`, or with NULL any symbol
// that symbol-privatize changes.
static void warn_cut_paths(Rewrite *rewrite, const Op *table, const Op *only) {
  Document *doc = rewrite->doc;
  if (!table || !table->block) return;
  resolve_all_uses(doc);
  bool is_enforced = doc->options.visibility == SYMSCOPE_VISIBILITY_ENFORCE;
  for (uint32_t i = 0; i < doc->uses.count; i++) {
    const Use *use = doc->uses.items[i];
    if (!use->referent || use->referent == table || use_component(doc, use, table) == NOT_FOUND)
      continue;
    const Op *step = use->referent;
    while (op_parent(step) != table) step = op_parent(step);
    if (only ? step != only : !is_privatized(rewrite, step)) continue;
    diagnostic_own(doc, SEVERITY_WARNING,
                   is_enforced ? CODE_DANGLING_REFERENCE : CODE_PRIVATE_SYMBOL_REACHED,
                   site_at(use->range), "this leaves %A %s: %@ becomes private", use->reference,
                   is_enforced ? "dangling" : "dangling in MLIR after 22", step->symbol->name);
  }
}

void privatize_pass(Rewrite *rewrite, Op *anchor) {
  EACH_CHILD (child, rewrite->doc, anchor) {
    if (is_privatized(rewrite, child)) change(rewrite, child, VISIBILITY_PRIVATE);
  }
  warn_cut_paths(rewrite, anchor, NULL);
}

void rewrite_privatize(Rewrite *rewrite) { run_pass(rewrite, privatize_pass); }

void rewrite_visibility(Rewrite *rewrite) {
  Document *doc = rewrite->doc;
  const Op *op = symbol_to_rewrite(rewrite);
  if (!op) return;
  uint32_t visibility = str_word_index(visibility_words, rewrite->text);
  const Attr *written = op_attribute(op, "sym_visibility");
  // An invalid visibility reads as public, and must still be replaced.
  bool is_set = written
                    ? attr_is(written, ATTR_STRING) && str_equal(written->text->str, rewrite->text)
                    : visibility == op->symbol->visibility;
  if (visibility == NOT_FOUND) {
    refuse(rewrite, op->symbol->range,
           say(doc, "'%S' is not public, private or nested", rewrite->text));
  } else if (visibility == VISIBILITY_PUBLIC && op_has(op, TRAIT_DECLARABLE) &&
             op_is_declaration(op) && !doc->is_legacy) {
    refuse(rewrite, op->symbol->range,
           say(doc, "%@ has no body, and a declaration cannot be public", op->symbol->name));
  } else if (!is_set) {
    change(rewrite, op, (Visibility)visibility);
    if (visibility == VISIBILITY_PRIVATE) warn_cut_paths(rewrite, op_parent(op), op);
  }
}

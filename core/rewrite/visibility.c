// Sets the visibility of one symbol, or runs symbol-privatize.
#include "symbols/visibility.h"
#include "rewrite/rewrite.h"
#include "symbols/describe.h"
#include "symbols/uses.h"

static void change(Rewrite *rewrite, const Op *op, Visibility visibility) {
  Document *doc = rewrite->doc;
  Edit edit;
  bool is_fixed = op_has(op, TRAIT_PRIVATE_BY_DEFAULT) &&
                  op->info->dialect->origin != DIALECT_USER &&
                  !op_has(op, TRAIT_VISIBILITY_KEYWORD);
  if (!is_fixed && visibility_edit(doc, op, visibility, &edit)) {
    add_edit(rewrite, edit.range, edit.insert);
    // symbol-privatize writes the attribute even where it has no say.
    if (op_ignores_visibility_attribute(op)) visibility = op->rare->symbol->visibility;
    *intend(rewrite, op) = (Intent){.sets_visibility = true, .visibility = (uint8_t)visibility};
  } else {
    refuse(rewrite, op->rare->symbol->range,
           say(doc, "no way is known to spell the visibility of %S", label_of(doc, op)));
  }
}

static bool is_privatized(const Rewrite *rewrite, const Op *op) {
  return op_is_symbol(op) && !op_is_private(op) &&
         !map_find(&rewrite->excluded, op->rare->symbol->name);
}

// `use` may enter `table` from outside, and name `only`, or with NULL any symbol that
// symbol-privatize changes.
static void warn_if_cut(Rewrite *rewrite, Use *use, const Op *table, const Op *only) {
  Document *doc = rewrite->doc;
  resolve_use(doc, use);
  if (!use->referent || use->referent == table || use_component(doc, use, table) == NOT_FOUND)
    return;
  const Op *step = use->referent;
  while (op_parent(step) != table) step = op_parent(step);
  if (only ? step != only : !is_privatized(rewrite, step)) return;
  bool is_enforced = doc->options.visibility == SYMSCOPE_VISIBILITY_ENFORCE;
  diagnostic_own(doc, SEVERITY_WARNING,
                 is_enforced ? CODE_DANGLING_REFERENCE : CODE_PRIVATE_SYMBOL_REACHED,
                 site_at(use->range), "this leaves %A %s: %@ becomes private", use->reference,
                 is_enforced ? "dangling" : "dangling in MLIR after 22", step->rare->symbol->name);
}

static void warn_cut_paths(Rewrite *rewrite, Op *table, const Op *only) {
  if (!table || !table->block) return;
  const Op *root = root_of(table);
  for (uint32_t i = root->index; i <= root->last_inside; i++) {
    for (Use *use = rewrite->doc->ops.items[i]->rare->uses; use; use = use->next)
      warn_if_cut(rewrite, use, table, only);
  }
}

static void read_excluded(Rewrite *rewrite) {
  Document *doc = rewrite->doc;
  for (uint32_t from = 0, to = 0; to < rewrite->text.length; to++) {
    if (rewrite->text.text[to]) continue;
    map_add(&doc->arena, &rewrite->excluded, intern(doc, str_slice(rewrite->text, from, to)));
    from = to + 1;
  }
}

void privatize_pass(Rewrite *rewrite, Op *anchor) {
  if (rewrite->excluded.count == 0) read_excluded(rewrite);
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
                    : visibility == op->rare->symbol->visibility;
  if (visibility == NOT_FOUND) {
    refuse(rewrite, op->rare->symbol->range,
           say(doc, "'%S' is not public, private or nested", rewrite->text));
  } else if (op_ignores_visibility_attribute(op)) {
    if (visibility != op->rare->symbol->visibility)
      refuse(rewrite, op->rare->symbol->range,
             say(doc, "%O has its own rule for visibility, and ignores sym_visibility", op));
  } else if (visibility == VISIBILITY_PUBLIC && op_has(op, TRAIT_DECLARABLE) &&
             op_is_declaration(op) && !doc->is_legacy) {
    refuse(rewrite, op->rare->symbol->range,
           say(doc, "%@ has no body, and a declaration cannot be public", op->rare->symbol->name));
  } else if (!is_set) {
    change(rewrite, op, (Visibility)visibility);
    if (visibility == VISIBILITY_PRIVATE) warn_cut_paths(rewrite, op_parent(op), op);
  }
}

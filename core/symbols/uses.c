#include "symbols/uses.h"

#include <stdlib.h>

#include "ods/definition.h"
#include "symbols/lookup.h"

bool use_has_own_rules(Document *doc, const Use *use) {
  const Op *op = use->op;
  if (use->own_rules || op_is_downstream(op)) return true;
  bool is_foreign =
      use->tracking == UNTRACKED_IN_FOREIGN || !dialect_is_registered(op->info->dialect);
  return is_foreign && chunk_is_downstream(doc, use->op);
}

static const OpAttr *holding_attribute(const Use *use) {
  for (uint32_t i = 0; i < use->op->attribute_count; i++) {
    const OpAttr *attribute = &use->op->attributes[i];
    if (attribute->value == use->reference && attribute->is_inherent) return attribute;
  }
  return NULL;
}

bool op_wants_flat(const Op *op, const Name *attribute) {
  if (!op->info->def) return false;
  const FieldList *fields = &op->info->def->fields[FIELD_ATTRIBUTE];
  for (uint32_t i = 0; i < fields->count; i++) {
    const Field *field = &fields->items[i];
    if (attribute && !names_equal(attribute, field->name)) continue;
    if (constraint_wants_flat_reference(field->constraint)) return true;
  }
  return false;
}

bool use_wants_flat(const Use *use) {
  if (!op_wants_flat(use->op, NULL)) return false;
  const OpAttr *attribute = holding_attribute(use);
  if (attribute) return op_wants_flat(use->op, attribute->name);
  // Where the parser refused the path, it never became an attribute.
  return (use->op->flags & OP_DAMAGED) && use == use->op->rare->uses;
}

bool use_is_call(const Use *use) {
  const Op *op = use->op;
  if (!op_has(op, TRAIT_CALL) || use->tracking != TRACKED) return false;
  if (op->flags & (OP_LOOSE | OP_DAMAGED)) return use == op->rare->uses;
  const OpAttr *callee = op_find_attribute(op, "callee");
  if (!callee) callee = holding_attribute(use);
  if (!callee || callee->value != use->reference) return false;
  // A discardable attribute may name the callee again.
  return !op->rare->uses->next || use->in_alias || callee->written.to == callee->written.from ||
         range_contains(callee->written, use->range.from);
}

// The nearest op, starting at `op`, with a child of that name.
static Op *nearest_holder(Document *doc, Op *op, const Name *name) {
  while (op && !(op->rare->region_count && table_find(doc, op, name))) op = op_parent(op);
  return op;
}

// Where MLIR's lookup gives up at an unknown op, that op may or may not be a table.
static Path past_blocker(Document *doc, const Use *use, Path path) {
  while (path.blocker) {
    Path inside = path_from(doc, path.blocker, use->reference);
    path = inside.last ? inside : path_of(doc, path.blocker, use->reference, SCOPE_FROM_PARENT);
  }
  return path;
}

// Another project's op verifies it, and its profile names no other rule than the usual one.
static bool is_verified_downstream(const Use *use) {
  const Op *op = use->op;
  return op->info->dialect->origin == DIALECT_PROFILED && op_has(op, TRAIT_SYMBOL_USER) &&
         !op_has(op, TRAIT_OWN_LOOKUP) && use->tracking == TRACKED && !use->own_rules;
}

static bool looks_elsewhere(Document *doc, const Use *use) {
  const Op *op = use->op;
  if (is_verified_downstream(use)) return op_has(op, TRAIT_LOOKS_OUTWARD);
  bool has_unknown_lookup =
      op_has(op, TRAIT_SYMBOL_USER) && !(op->info->def && op->info->def->symbol_uses &&
                                         op->info->def->symbol_uses->kind != STEP_UNMODELLED);
  return has_unknown_lookup || op_has(op, TRAIT_OWN_LOOKUP) || use_has_own_rules(doc, use);
}

static bool looks_beside(const Use *use) {
  return op_has(use->op, TRAIT_LOOKS_BESIDE) && use == use->op->rare->uses;
}

// From the nearest table that is a symbol, into the tables that it has no name for.
static Path path_beside(Document *doc, const Use *use) {
  Op *around = table_around(use->op);
  while (around && !around->rare->symbol) around = table_around(around);
  Op *holder = around ? holder_beside(doc, around, use->reference->names[0]) : NULL;
  return holder ? path_from(doc, holder, use->reference)
                : (Path){.origin = around, .is_uncertain = true};
}

Path use_path(Document *doc, const Use *use) {
  Op *op = use->op;
  if (use->is_checked) {
    Op *holder = use->found;
    for (uint32_t i = 0; holder && i < use->reference->count; i++) holder = op_parent(holder);
    if (holder) return path_from(doc, holder, use->reference);
    return path_of(doc, op, use->reference, (LookupScope)use->scope);
  }
  if (looks_beside(use)) return path_beside(doc, use);
  Path path = path_of(doc, op, use->reference, op->block ? SCOPE_FROM_PARENT : SCOPE_NEAREST);
  if (path.last || path.blocker) return path;
  // An attribute on a table may mean what is inside it.
  const Name *name = use->reference->names[0];
  if (op_is_table(op) && table_find(doc, op, name)) return path_from(doc, op, use->reference);
  Op *holder = !use->own_rules && looks_elsewhere(doc, use) ? nearest_holder(doc, op, name) : NULL;
  if (!holder) return path;
  path = path_from(doc, holder, use->reference);
  path.is_guess = !op_has(op, TRAIT_LOOKS_OUTWARD);
  return path;
}

// Whether an unchecked reference that the standard lookup cannot resolve is surely broken.
static bool surely_dangles(Document *doc, const Use *use, Path path) {
  const Op *op = use->op;
  if (path.blocker || use->own_rules || use->tracking == UNTRACKED_IN_FOREIGN) return false;
  if (path.depth == use->reference->count) return true;
  // Past a symbol that is no table, a path may go on to an inner symbol.
  if (is_verified_downstream(use)) return !path.last || op_is_table(path.last);
  bool has_unknown_verifier = info_is_registered(op->info) && !info_has_all_checks(op->info);
  if (!has_unknown_verifier && !(op->flags & OP_LOOSE)) return !looks_elsewhere(doc, use);
  // It may look anywhere, but a call cannot find a name that no op has.
  return (op_has(op, TRAIT_SYMBOL_USER) || use_is_call(use)) && !op_has(op, TRAIT_OWN_LOOKUP) &&
         !first_namesake(doc, use->op, use->reference->names[path.depth]) && !path.last;
}

static UseStatus status_of(Document *doc, const Use *use, Path path) {
  if (use->reference->count > 1 && use_wants_flat(use)) return USE_BROKEN;
  if (path.is_guess) return USE_UNKNOWN;
  if (path.found && use->is_checked && path.found->rare->symbol->is_guessed) return USE_UNKNOWN;
  if (path.found) {
    return !use->is_checked || op_is_of_kind(path.found, use->kinds) ? USE_RESOLVED : USE_BROKEN;
  }
  if (path.is_uncertain) return USE_UNKNOWN;
  return use->is_checked || surely_dangles(doc, use, path) ? USE_BROKEN : USE_UNKNOWN;
}

void resolve_use(Document *doc, Use *use) {
  if (use->status != USE_PENDING) return;
  if (use_is_plain(use)) {
    use->status = USE_RESOLVED;
    use->target = use->referent = use->found;
    return;
  }
  const Attr *reference = use->reference;
  // A name of its own kind, such as an inner symbol, is not the symbol that is spelled alike.
  if (use->own_rules && reference->count == 1) {
    use->status = USE_UNKNOWN;
    return;
  }
  Path standard = path_of(doc, use->op, reference, SCOPE_FROM_PARENT);
  bool is_standard =
      standard.found && !looks_beside(use) && (!use->is_checked || use->found == standard.found);
  Path path = is_standard ? standard : use_path(doc, use);
  use->target = standard.found;
  use->status = (uint8_t)status_of(doc, use, path);
  if (!path.last && !looks_beside(use))
    path = past_blocker(doc, use, path.blocker ? path : standard);
  use->origin = path.origin;
  use->referent = path.depth == reference->count ? path.last : NULL;
}

static int compare_uses(const void *left, const void *right) {
  const Use *a = *(Use *const *)left;
  const Use *b = *(Use *const *)right;
  if (a->range.from != b->range.from) return a->range.from < b->range.from ? -1 : 1;
  return (a->op->index > b->op->index) - (a->op->index < b->op->index);
}

void resolve_all_uses(Document *doc) {
  SymbolIndex *index = symbol_index(doc);
  if (index->uses_are_resolved) return;
  Use **uses = doc->uses.items;
  bool is_sorted = true;
  for (uint32_t i = 0; i < doc->uses.count; i++) {
    resolve_use(doc, uses[i]);
    uses[i]->index = i;
    is_sorted &= i == 0 || uses[i - 1]->range.from < uses[i]->range.from;
  }
  if (!is_sorted) {
    qsort(uses, doc->uses.count, sizeof(Use *), compare_uses);
    for (uint32_t i = 0; i < doc->uses.count; i++) uses[i]->index = i;
  }
  index->uses_are_resolved = true;
}

uint32_t use_component(Document *doc, const Use *use, const Op *symbol) {
  Op *op = use_origin(use);
  for (uint32_t i = 0; op && i < use->reference->count && op_contains(op, symbol); i++) {
    op = table_find(doc, op, use->reference->names[i]);
    if (op == symbol) return i;
  }
  return NOT_FOUND;
}

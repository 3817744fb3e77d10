#include "symbols/liveness.h"

typedef struct {
  Liveness result;
  uint32_t next;       // The first visit whose op has not been looked into.
  VEC(Visit) guesses;  // Roots that count once all that is sure has been found.
  NameMap taken_names; // Those whose every symbol is among the guesses.
} Search;

const Visit *liveness_visit(const Liveness *liveness, const Op *op) {
  if (!op_contains(liveness->anchor, op)) return NULL;
  uint32_t number = liveness->numbers[op->index - liveness->anchor->index];
  return number ? &liveness->visits.items[number - 1] : NULL;
}

Life life_of(const Liveness *liveness, const Op *op) {
  const Visit *visit = liveness_visit(liveness, op);
  if (visit)
    return visit < liveness->visits.items + liveness->sure_count ? LIFE_LIVE : LIFE_UNKNOWN;
  if (!op_contains(liveness->anchor, op)) return LIFE_LIVE;
  return liveness->blocker ? LIFE_UNKNOWN : LIFE_DEAD;
}

static void reach(Liveness *liveness, Visit visit) {
  uint32_t *number = &liveness->numbers[visit.op->index - liveness->anchor->index];
  if (*number) return;
  VEC_PUSH(&liveness->doc->arena, liveness->visits, visit);
  *number = liveness->visits.count;
}

static void guess(Search *search, Visit visit) {
  VEC_PUSH(&search->result.doc->arena, search->guesses, visit);
}

static COLD void guess_namesakes(Search *search, Visit visit) {
  Document *doc = search->result.doc;
  const Attr *reference = visit.use->reference;
  visit.why = KEPT_BY_OWN_RULES;
  for (uint32_t i = 0; i < reference->count; i++) {
    if (map_add(&doc->arena, &search->taken_names, reference->names[i])->number++) continue;
    Symbol *symbol = first_namesake(doc, visit.from, reference->names[i]);
    for (; symbol; symbol = symbol->namesake) {
      visit.op = symbol->op;
      if (op_contains(search->result.anchor, visit.op)) guess(search, visit);
    }
  }
}

static void follow_uses(Search *search, Visit holder, const Op *op) {
  Document *doc = search->result.doc;
  for (Use *use = op->uses; use; use = use->next) {
    resolve_use(doc, use);
    Visit visit = {use->target, holder.op, use, KEPT_BY_USE, holder.is_hidden};
    if (use->target && use->tracking == TRACKED && !use->own_rules) {
      // Every step of a path lives. A guessed table may lie outside the anchor.
      for (uint32_t left = use->reference->count; left > 0; left--) {
        if (op_contains(search->result.anchor, visit.op)) reach(&search->result, visit);
        if (left > 1) visit.op = op_parent(visit.op);
      }
    } else if (use_has_own_rules(doc, use)) {
      guess_namesakes(search, visit);
    }
  }
}

// KEPT_BY_USE if it is no root.
static KeptBy root_reason(const Op *op, bool is_hidden) {
  if (op->symbol && op->symbol->is_guessed) return KEPT_ON_GUESS;
  if (!op_is_symbol(op)) return KEPT_AS_NON_SYMBOL;
  if (op->symbol->visibility == VISIBILITY_PUBLIC) return KEPT_AS_PUBLIC;
  if (op_has(op, TRAIT_NEVER_DISCARDED)) return KEPT_BY_TRAIT;
  return op_is_private(op) || is_hidden ? KEPT_BY_USE : KEPT_AS_NESTED;
}

static void reach_roots(Search *search, Visit table) {
  bool is_hidden = table.is_hidden || !op_is_symbol(table.op) || op_is_private(table.op);
  EACH_CHILD (child, search->result.doc, table.op) {
    Visit visit = {child, table.op, NULL, (uint8_t)root_reason(child, is_hidden), is_hidden};
    if (visit.why == KEPT_ON_GUESS) {
      guess(search, visit);
    } else if (visit.why != KEPT_BY_USE) {
      reach(&search->result, visit);
    }
  }
}

static COLD void note_blocker(Liveness *liveness, Visit holder, Op *op) {
  // MLIR takes the roots of a table last first, and stops at the first that it cannot see into.
  bool is_root = !holder.use && holder.why != KEPT_INSIDE;
  if (liveness->blocker && !(is_root && holder.op->block == liveness->blocked_child->block)) return;
  liveness->blocker = op;
  liveness->blocked_child = holder.op;
}

static void look_into_body(Search *search, Visit holder) {
  Liveness *liveness = &search->result;
  for (uint32_t i = holder.op->index; i <= holder.op->last_inside; i++) {
    Op *op = liveness->doc->ops.items[i];
    if (op != holder.op && (op->symbol || op_is_table(op))) {
      reach(liveness, (Visit){op, holder.op, NULL, KEPT_INSIDE, holder.is_hidden});
      i = op->last_inside;
      continue;
    }
    follow_uses(search, holder, op);
    if (op_is_opaque(op)) note_blocker(liveness, holder, op);
  }
}

static void spread(Search *search) {
  while (search->next < search->result.visits.count) {
    Visit visit = search->result.visits.items[search->next++];
    if (!op_is_table(visit.op)) {
      look_into_body(search, visit);
      continue;
    }
    reach_roots(search, visit);
    // The anchor's own attributes are no uses, though a downstream tool may see them.
    if (visit.from || !visit.op->block) follow_uses(search, visit, visit.op);
  }
}

Liveness liveness_of(Document *doc, Op *anchor) {
  Search search = {.result = {.doc = doc, .anchor = anchor}};
  Liveness *liveness = &search.result;
  liveness->numbers = NEW_ARRAY(&doc->arena, uint32_t, anchor->last_inside - anchor->index + 1);
  reach(liveness, (Visit){.op = anchor, .why = KEPT_AS_ANCHOR, .is_hidden = !anchor->block});
  spread(&search);
  liveness->sure_count = liveness->visits.count;
  for (uint32_t i = 0; i < search.guesses.count; i++) {
    // What may be live needs the ops around it.
    for (Visit visit = search.guesses.items[i]; !liveness_visit(liveness, visit.op);) {
      reach(liveness, visit);
      visit.op = op_parent(visit.op);
    }
    spread(&search);
  }
  return *liveness;
}

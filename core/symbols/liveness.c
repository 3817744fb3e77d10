#include "symbols/liveness.h"

typedef struct {
  Liveness result;
  uint32_t next;       // The first visit whose op has not been looked into.
  VEC(Visit) guesses;  // Roots that count once all that is sure has been found.
  NameMap taken_names; // Those whose every symbol is among the guesses.
  LooseMentions mentions;
  uint32_t *first_mention, *next_mention; // By op, as `numbers`, and by mention. Each is from 1.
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

static void guess_op(Search *search, Visit visit, Op *op) {
  visit.op = op;
  visit.why = KEPT_BY_OWN_RULES;
  if (op && op_contains(search->result.anchor, op)) guess(search, visit);
}

static COLD void guess_namesakes(Search *search, Visit visit, const Name *name) {
  Document *doc = search->result.doc;
  if (map_add(&doc->arena, &search->taken_names, name)->number++) return;
  for (Symbol *symbol = first_namesake(doc, visit.from, name); symbol; symbol = symbol->namesake) {
    guess_op(search, visit, symbol->op);
  }
}

static void follow_mentions(Search *search, Visit holder, const Op *op) {
  uint32_t number = search->first_mention[op->index - search->result.anchor->index];
  for (; number; number = search->next_mention[number - 1]) {
    const LooseMention *mention = &search->mentions.items[number - 1];
    Visit visit = {.from = holder.op, .is_hidden = holder.is_hidden, .mention = mention};
    if (mention->likely) {
      guess_op(search, visit, mention->likely);
    } else {
      guess_namesakes(search, visit, mention->name);
    }
  }
}

static void follow_use(Search *search, Visit visit) {
  Document *doc = search->result.doc;
  const Use *use = visit.use;
  Op *referent = use->referent;
  if (UNLIKELY(referent && op_has(referent, TRAIT_KEPT_BY_MODULE)) &&
      op_parent(referent) == use->op) {
    visit.op = referent;
    reach(&search->result, visit);
  } else if (use->target && use->tracking == TRACKED && !use->own_rules) {
    // Every step of a path lives. A guessed table may lie outside the anchor.
    for (uint32_t left = use->reference->count; left > 0; left--) {
      if (op_contains(search->result.anchor, visit.op)) reach(&search->result, visit);
      if (left > 1) visit.op = op_parent(visit.op);
    }
    if (UNLIKELY(referent != use->target) && use_has_own_rules(doc, use))
      guess_op(search, visit, referent);
  } else if (op_has(use->op, TRAIT_LOOKS_BESIDE) && referent) {
    guess_op(search, visit, referent);
  } else if (use_has_own_rules(doc, use)) {
    for (uint32_t i = 0; i < use->reference->count; i++)
      guess_namesakes(search, visit, use->reference->names[i]);
  }
}

static void follow_uses(Search *search, Visit holder, const Op *op) {
  Document *doc = search->result.doc;
  for (Use *use = op->rare->uses; use; use = use->next) {
    resolve_use(doc, use);
    follow_use(search, (Visit){use->target, holder.op, use, KEPT_BY_USE, holder.is_hidden});
  }
  if (UNLIKELY(op_has(op, TRAIT_PAIRED_BY_NAME))) {
    guess_op(search, (Visit){.from = holder.op, .is_hidden = holder.is_hidden},
             paired_function(doc, op));
  }
  if (search->first_mention) follow_mentions(search, holder, op);
}

// KEPT_BY_USE if it is no root.
static KeptBy root_reason(const Op *op, bool is_hidden) {
  if (op->rare->symbol && op->rare->symbol->is_guessed) return KEPT_ON_GUESS;
  if (!op_is_symbol(op)) return KEPT_AS_NON_SYMBOL;
  if (op->rare->symbol->visibility == VISIBILITY_PUBLIC) return KEPT_AS_PUBLIC;
  if (op_has(op, TRAIT_NEVER_DISCARDED)) return KEPT_BY_TRAIT;
  return op_is_private(op) || is_hidden ? KEPT_BY_USE : KEPT_AS_NESTED;
}

bool op_is_dce_root(const Op *op, bool is_hidden) {
  return root_reason(op, is_hidden) != KEPT_BY_USE;
}

static void reach_roots(Search *search, Visit table) {
  bool is_hidden = table.is_hidden || !op_is_symbol(table.op) || op_is_private(table.op);
  EACH_CHILD (child, search->result.doc, table.op) {
    Visit visit = {child, table.op, NULL, (uint8_t)root_reason(child, is_hidden), is_hidden};
    if (visit.why == KEPT_BY_USE && search->result.doc->are_uses_cut) visit.why = KEPT_PAST_LIMIT;
    if (visit.why == KEPT_BY_USE && op_is_surroundings(table.op)) visit.why = KEPT_AS_FRAGMENT;
    if (visit.why == KEPT_ON_GUESS || visit.why == KEPT_PAST_LIMIT ||
        visit.why == KEPT_AS_FRAGMENT) {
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
    if (op != holder.op && (op->rare->symbol || op_is_table(op))) {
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
    if (visit.from || !visit.op->block || chunk_is_downstream(search->result.doc, visit.op)) {
      follow_uses(search, visit, visit.op);
    } else if (search->first_mention) {
      follow_mentions(search, visit, visit.op);
    }
  }
}

// What stands outside the anchor stays, so it counts as if the anchor had it.
static void index_mentions(Search *search) {
  Arena *arena = &search->result.doc->arena;
  const Op *anchor = search->result.anchor;
  search->first_mention = NEW_ARRAY(arena, uint32_t, anchor->last_inside - anchor->index + 1);
  search->next_mention = NEW_ARRAY(arena, uint32_t, search->mentions.count);
  for (uint32_t number = search->mentions.count; number > 0; number--) {
    const LooseMention *mention = &search->mentions.items[number - 1];
    if (!mention->may_be_use) continue;
    const Op *op = mention->op && op_contains(anchor, mention->op) ? mention->op : anchor;
    search->next_mention[number - 1] = search->first_mention[op->index - anchor->index];
    search->first_mention[op->index - anchor->index] = number;
  }
}

Liveness liveness_of(Document *doc, Op *anchor) {
  return cautious_liveness_of(doc, anchor, (LooseMentions){0});
}

Liveness cautious_liveness_of(Document *doc, Op *anchor, LooseMentions mentions) {
  Search search = {.result = {.doc = doc, .anchor = anchor}, .mentions = mentions};
  if (mentions.count) index_mentions(&search);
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
      visit.mention = NULL;
    }
    spread(&search);
  }
  return *liveness;
}

#include "symbols/reasons.h"

#include "symbols/describe.h"
#include "symbols/diagnosis.h"

enum { USER_LIMIT = 100 };

// `summary` comes from `say`, and starts with the label of an op.
static void add_link(Document *doc, Reasons *reasons, const Op *op, const Use *use, Str summary) {
  if (str_starts_with(summary, "the ")) *(char *)summary.text = 'T';
  VEC_PUSH(&doc->arena, reasons->chain, (Link){op, use, summary});
}

static Str describe_visit(Document *doc, const Visit *visit) {
  // Each takes the op, and then the op that led to it.
  static const char *const formats[] = {
      [KEPT_AS_ANCHOR] = "%S is the op that symbol-dce runs on.",
      [KEPT_AS_NON_SYMBOL] = "%S is not a Symbol op, so it is a root of %S.",
      [KEPT_AS_PUBLIC] = "%S is public, so it is a root of %S.",
      [KEPT_AS_NESTED] = "%S is nested, and code outside the anchor may name it through %S.",
      [KEPT_BY_TRAIT] = "%S is of a kind that is never discarded, so it is a root of %S.",
      [KEPT_INSIDE] = "%S is not directly in a table, so it stays and goes with %S.",
      [KEPT_BY_USE] = "%S is used by %S.",
      [KEPT_ON_GUESS] = "%S is an unknown op, and may or may not be a root of %S.",
      [KEPT_BY_OWN_RULES] = "%S may be what %S refers to, by rules that Symscope does not model.",
      [KEPT_PAST_LIMIT] = "%S may be used in %S: the aliases give more uses than are listed.",
      [KEPT_AS_FRAGMENT] = "%S may be used in the rest of %S, which this dump leaves out.",
  };
  return say(doc, formats[visit->why], label_of(doc, visit->op),
             label_of(doc, visit->from ? visit->from : visit->op));
}

static void trace_back(const Liveness *liveness, Reasons *reasons, const Visit *visit) {
  Document *doc = liveness->doc;
  do {
    add_link(doc, reasons, visit->op, visit->use, describe_visit(doc, visit));
    visit = visit->from ? liveness_visit(liveness, visit->from) : NULL;
  } while (visit && visit->from);
  Link *links = reasons->chain.items;
  for (uint32_t i = 0, j = reasons->chain.count - 1; i < j; i++, j--) {
    Link link = links[i];
    links[i] = links[j];
    links[j] = link;
  }
  uint32_t count = reasons->chain.count;
  if (reasons->life == LIFE_UNKNOWN) {
    while (life_of(liveness, links->op) == LIFE_LIVE) links++;
    reasons->summary = say(doc, "Unknown: %S", links->summary);
  } else {
    reasons->summary = say(doc,
                           count > 2   ? "Live: %S A chain of uses leads on from there: %S"
                           : count > 1 ? "Live: %S %S"
                                       : "Live: %S",
                           links->summary, links[count - 1].summary);
  }
}

// The op that stays or goes as a whole with `op` in it.
static Op *table_child_holding(Op *op) {
  while (op->block && !op_is_table(op_parent(op))) op = op_parent(op);
  return op;
}

// Whether `op` uses itself, by way of any others.
static bool is_on_cycle(Document *doc, const Op *op) {
  bool *is_seen = NEW_ARRAY(&doc->arena, bool, doc->ops.count);
  VEC(const Op *) pending = {0};
  VEC_PUSH(&doc->arena, pending, op);
  while (pending.count) {
    const Op *holder = VEC_POP(pending);
    for (uint32_t i = holder->index; i <= holder->last_inside; i++) {
      for (const Use *use = doc->ops.items[i]->rare->uses; use; use = use->next) {
        if (!use->target || use->tracking != TRACKED || is_seen[use->target->index]) continue;
        if (use->target == op) return true;
        is_seen[use->target->index] = true;
        VEC_PUSH(&doc->arena, pending, use->target);
      }
    }
  }
  return false;
}

static Str describe_idle_use(const Liveness *liveness, const Use *use, const Op *holder) {
  Document *doc = liveness->doc;
  Str label = label_of(doc, holder);
  Str untracked = explain_untracked(doc, use);
  if (untracked.length) return say(doc, "%S names it in vain. %S", label, untracked);
  if (use->op == liveness->anchor || !op_contains(liveness->anchor, use->op)) {
    return say(doc, "%S uses it from outside the anchor, where the pass does not look.", label);
  }
  return say(doc,
             use->target ? "%S uses it, but is dead itself."
                         : "%S names it in a path that does not resolve, which keeps nothing.",
             label);
}

static void explain_death(const Liveness *liveness, Reasons *reasons, Op *op) {
  Document *doc = liveness->doc;
  Op *outermost = op;
  for (Op *around = op_parent(op); around != liveness->anchor; around = op_parent(around)) {
    if (around->rare->symbol && life_of(liveness, around) == LIFE_DEAD) outermost = around;
  }
  if (outermost != op) {
    Str label = label_of(doc, outermost);
    reasons->summary =
        say(doc, "Dead: it is inside %S, and goes with it whatever its own visibility.", label);
    add_link(doc, reasons, outermost, NULL, say(doc, "%S is dead.", label));
    return;
  }
  for (uint32_t i = 0; i < doc->uses.count && reasons->chain.count < USER_LIMIT; i++) {
    const Use *use = doc->uses.items[i];
    if (use->target != op && use_component(doc, use, op) == NOT_FOUND) continue;
    const Op *holder = table_child_holding(use->op);
    add_link(doc, reasons, holder, use, describe_idle_use(liveness, use, holder));
  }
  const char *uses = reasons->chain.count == 0 ? "nothing uses it"
                     : is_on_cycle(doc, op)    ? "it is on a cycle of uses that no root reaches"
                                               : "no use of it in live code counts";
  reasons->summary =
      say(doc, "Dead: it is %s, and %s.",
          op_is_private(op) ? "private"
                            : "nested in a table that nothing outside the anchor can see into",
          uses);
}

Reasons explain_life(const Liveness *liveness, Op *op) {
  Document *doc = liveness->doc;
  Reasons reasons = {.life = life_of(liveness, op)};
  const Visit *visit = liveness_visit(liveness, op);
  if (visit) {
    trace_back(liveness, &reasons, visit);
  } else if (reasons.life == LIFE_LIVE) {
    reasons.summary = str_of("Live: it is outside the anchor, so the pass leaves it alone.");
  } else if (reasons.life == LIFE_DEAD) {
    explain_death(liveness, &reasons, op);
  } else {
    Str cause = say(doc, "%S is an unregistered op with one region, so it might be a symbol table.",
                    label_of(doc, liveness->blocker));
    reasons.summary = say(doc, "Unknown: %S symbol-dce fails on it and removes nothing.", cause);
    add_link(doc, &reasons, liveness->blocker, NULL, cause);
  }
  return reasons;
}

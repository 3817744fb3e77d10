// Ties each written reference to the ops that hold it, through any number of aliases.
#include "parse/op_state.h"

// An alias gives a use for each of its references and each op that has it, which is quadratic. Past
// this many, plus one for each byte of the source, only its first few are recorded.
enum { ALIAS_USE_LIMIT = 500000, FEW_ALIAS_USES = 8 };

// In an alias's value: a reference, or another alias that holds some.
typedef struct Mention {
  const Attr *reference;
  struct AliasUses *alias;
  Range range;
  Tracking tracking;
  bool own_rules;
} Mention;

typedef struct AliasUses {
  VEC(Mention) mentions;
  const Op *seen_by;
  uint32_t seen_under; // A bit per Tracking.
} AliasUses;

typedef struct {
  AliasUses *alias;
  Tracking tracking;
  uint32_t next;
} Expansion;

typedef struct UseLog {
  Alias *defining;
  uint32_t expanded; // The steps that aliases have taken so far.
  VEC(Expansion) stack;
  VEC(const Attr *) roots;
  VEC(const Op *) held_by; // By Attr.id: the last op whose attributes hold it inside a type.
} UseLog;

void start_uses(Parser *p) { p->use_log = NEW(p->arena, UseLog); }

// A type hides a reference only until the type turns out to be an attribute; the rest for good.
static Tracking combine(Tracking outer, Tracking inner) {
  return outer > UNTRACKED_IN_TYPE || inner == TRACKED ? outer : inner;
}

// The types of a block's arguments belong to the op that has the block.
static OpState *holder(const Parser *p) { return p->op ? p->op : p->ops->label_owner; }

static void add_use(Parser *p, Mention mention, bool in_alias) {
  OpState *state = holder(p);
  Use *use = NEW(p->arena, Use);
  use->op = state->op;
  use->reference = mention.reference;
  use->range = mention.range;
  use->tracking = (uint8_t)mention.tracking;
  use->in_alias = in_alias;
  use->own_rules = mention.own_rules;
  *(state->last_use ? &state->last_use->next : &op_own_rare(p->doc, state->op)->uses) = use;
  state->last_use = use;
  VEC_PUSH(p->arena, p->doc->uses, use);
}

static void add_to_alias(Parser *p, Mention mention) {
  Alias *alias = p->use_log->defining;
  if (!alias->references) alias->references = NEW(p->arena, AliasUses);
  AliasUses *uses = alias->references;
  const Mention *last = uses->mentions.count ? &VEC_LAST(uses->mentions) : NULL;
  if (mention.alias && last && last->alias == mention.alias && last->tracking == mention.tracking) {
    return;
  }
  // NOLINTNEXTLINE(*.NullDereference): a vector with room has items
  VEC_PUSH(p->arena, uses->mentions, mention);
}

void record_reference(Parser *p, const Attr *reference, Range range, bool own_rules) {
  Mention mention = {reference, NULL, range, p->tracking, own_rules};
  p->reference_count++;
  if (holder(p)) {
    add_use(p, mention, false);
  } else if (p->use_log->defining) {
    add_to_alias(p, mention);
  }
}

static void visit_alias(Parser *p, AliasUses *alias, Tracking tracking) {
  if (alias->seen_by != holder(p)->op) alias->seen_under = 0;
  alias->seen_by = holder(p)->op;
  if (alias->seen_under >> tracking & 1) return;
  alias->seen_under |= 1U << tracking;
  VEC_PUSH(p->arena, p->use_log->stack, (Expansion){alias, tracking, 0});
}

static COLD void cut_uses(Parser *p) {
  p->use_log->stack.count = 0;
  if (p->doc->are_uses_cut) return;
  p->doc->are_uses_cut = true;
  Diagnostic *warning = diagnostic_own(
      p->doc, SEVERITY_WARNING, CODE_LIMIT_EXCEEDED, site_at(holder(p)->op->name_range),
      "aliases give more uses than the limit of 500,000 plus one for each byte of the source");
  diagnostic_explain(p->doc, warning,
                     "The IR is still verified. But from here on not all uses are listed, so no "
                     "symbol is called dead, and rewrites are refused.");
}

static void expand(Parser *p, AliasUses *alias) {
  UseLog *log = p->use_log;
  visit_alias(p, alias, p->tracking);
  for (uint32_t steps = 0; log->stack.count; steps++) {
    if (UNLIKELY(++log->expanded > ALIAS_USE_LIMIT + p->doc->source.length) &&
        steps > FEW_ALIAS_USES) {
      cut_uses(p);
      return;
    }
    Expansion *top = &VEC_LAST(log->stack);
    if (top->next == top->alias->mentions.count) {
      log->stack.count--;
      continue;
    }
    Mention mention = top->alias->mentions.items[top->next++];
    mention.tracking = combine(top->tracking, mention.tracking);
    if (mention.alias) {
      visit_alias(p, mention.alias, mention.tracking);
    } else {
      add_use(p, mention, true);
    }
  }
}

void record_alias_use(Parser *p, const Alias *alias) {
  AliasUses *uses = alias->references;
  if (!uses) return;
  p->reference_count++;
  if (holder(p)) {
    expand(p, uses);
  } else if (p->use_log->defining) {
    Mention link = {.alias = uses, .tracking = p->tracking};
    // An alias that only passes another on is skipped, so that a long chain costs nothing.
    const Mention *only = uses->mentions.count == 1 ? uses->mentions.items : NULL;
    if (only && only->alias) {
      link = (Mention){.alias = only->alias, .tracking = combine(p->tracking, only->tracking)};
    }
    add_to_alias(p, link);
  }
}

void begin_alias_uses(Parser *p, Alias *alias) {
  alias->references = NULL;
  p->use_log->defining = alias;
}

void end_alias_uses(Parser *p) { p->use_log->defining = NULL; }

void forget_uses(Parser *p) {
  p->doc->uses.count = p->op->first_use;
  op_own_rare(p->doc, p->op->op)->uses = p->op->last_use = p->op->last_hidden = NULL;
}

// An op's entries are hidden in the order written, so each search goes on from the last.
void hide_uses(Parser *p, Range range, Tracking reason) {
  Use *use = p->op->last_hidden;
  if (!use || use->range.from > range.from) use = p->op->op->rare->uses;
  for (; use && (use->in_alias || use->range.from < range.to); use = use->next) {
    if (!range_contains(range, use->range.from)) continue;
    use->tracking = (uint8_t)reason;
    p->op->last_hidden = use;
  }
}

typedef struct {
  Parser *p;
  const Op *op;
} Holder;

static void mark_held(void *context, const Attr *reference, bool through_type) {
  if (!through_type) return;
  const Holder *holder = context;
  UseLog *log = holder->p->use_log;
  while (log->held_by.count <= reference->id) VEC_PUSH(holder->p->arena, log->held_by, NULL);
  log->held_by.items[reference->id] = holder->op;
}

void settle_uses(Parser *p, Op *op) {
  Use *use = op->rare->uses;
  while (use && use->tracking != UNTRACKED_IN_TYPE) use = use->next;
  if (!use) return;
  UseLog *log = p->use_log;
  log->roots.count = 0;
  for (uint32_t i = 0; i < op->attribute_count; i++) {
    VEC_PUSH(p->arena, log->roots, op->attributes[i].value);
  }
  attr_visit_references(p->doc, log->roots.items, log->roots.count, mark_held, &(Holder){p, op});
  for (; use; use = use->next) {
    uint32_t id = use->reference->id;
    bool is_held = id < log->held_by.count && log->held_by.items[id] == op;
    if (use->tracking == UNTRACKED_IN_TYPE && is_held) use->tracking = TRACKED;
  }
}

// What each symbol refers to, and which references a dump breaks.
#include "timeline/update.h"

typedef struct {
  Slot *slot; // NULL if nothing says what is meant.
  bool is_broken;
} Target;

static Slot *follow_names(Slots *slots, Slot *table, const Attr *reference) {
  for (uint32_t i = 0; i < reference->count; i++)
    table = slot_at(slots, table, slots_name(slots, reference->names[i]->str));
  return table;
}

static Slot *nearest_table(Slot *slot) {
  while (slot->parent && !slot->is_table) slot = slot->parent;
  return slot;
}

// A reference that leaves a fragment. Only a verifier's own lookup, in a table that has been seen
// whole, shows that it is broken.
static Target outward_target(Update *update, const Use *use) {
  Slots *slots = update->slots;
  Slot *nearest = nearest_table(update->place->parent);
  Slot *meant = follow_names(slots, nearest, use->reference);
  if (meant->is_filled) return (Target){meant, false};
  if (use->is_checked && use->scope != SCOPE_OUTWARD)
    return (Target){meant, !update->place->is_provisional};
  const Name *first = slots_name(slots, use->reference->names[0]->str);
  bool looks_outward = use->is_checked || use_has_own_rules(update->doc, use);
  for (Slot *table = nearest; table; table = looks_outward ? table->parent : NULL) {
    const Slot *found = slot_find(slots, table, first);
    if (found && found->is_filled) return (Target){follow_names(slots, table, use->reference)};
  }
  return (Target){meant, false};
}

static Target target_of(Update *update, Use *use) {
  resolve_use(update->doc, use);
  bool is_broken = use->status == USE_BROKEN;
  if (use->referent) {
    bool is_followed = use->referent == use->target || use_has_own_rules(update->doc, use) ||
                       op_has(use->referent, TRAIT_KEPT_BY_MODULE);
    const Op *meant = is_followed || is_broken ? use->referent : use->target;
    return (Target){meant ? update->owners[meant->index] : NULL, is_broken};
  }
  if (use->own_rules) return (Target){0};
  Slot *origin = use->origin ? update->owners[use->origin->index] : NULL;
  bool is_outward = !origin || use->op == update->top;
  if (is_outward && update->place->parent) return outward_target(update, use);
  // What has become a binary lists no symbols, and the paths into it are still right.
  const Op *last = use_path(update->doc, use).last;
  if (last && !op_is_table(last) && !use->is_checked) return (Target){update->owners[last->index]};
  if (!is_broken) return (Target){0};
  return (Target){follow_names(update->slots, origin ? origin : update->place, use->reference),
                  true};
}

// A reference is reported as it breaks, and not again while it stays broken.
static void note_broken(Update *update, Slot *slot, const Slot *user, uint32_t line) {
  Timeline *timeline = update->timeline;
  bool is_news = !slot->broken_at || slot->broken_at < timeline->last_whole;
  slot->broken_at = update->slots->clock;
  bool has_just_gone = !slot->is_filled && slot->removed_at == update->slots->clock;
  if (!is_news || (update->is_baseline && !has_just_gone)) return;
  Blame blame = blame_inside(update, has_just_gone || !user ? slot->parent : user);
  Change *change = add_change(timeline, blame, CHANGE_BROKEN, slot);
  change->user = user;
  change->line = line;
}

static void release(Update *update, Slot *target, Blame blame) {
  target->user_count--;
  update->timeline->is_life_stale = true;
  if (!blame.number) return;
  target->lost_use = blame;
  target->has_fresh_loss = true;
}

void drop_targets(Update *update, Slot *slot, Blame blame) {
  while (slot->targets.count) release(update, VEC_POP(slot->targets), blame);
}

static bool keeps_alive(const Use *use) {
  return use->tracking == TRACKED || (use->referent && op_has(use->referent, TRAIT_KEPT_BY_MODULE));
}

static void add_targets(Update *update, Slot *user, const Op *op, SlotList *targets) {
  Document *doc = update->doc;
  for (Use *use = op->rare->uses; use; use = use->next) {
    Target target = target_of(update, use);
    if (target.slot && target.is_broken) {
      uint32_t line = lines_position(&doc->lines, op->name_range.from).line;
      note_broken(update, target.slot, user, update->first_line + line - 1);
    }
    // Every step of a path is used, up to the table that holds the user too.
    for (Slot *step = target.slot; step && keeps_alive(use); step = step->parent) {
      if (step->mark == update->slots->last_mark || slot_contains(step, user)) break;
      step->mark = update->slots->last_mark;
      VEC_PUSH(&doc->arena, *targets, step);
    }
  }
}

static void replace_targets(Update *update, const Op *holder, SlotList *targets) {
  Slot *user = update->owners[holder->index];
  uint32_t mark = ++update->slots->last_mark;
  targets->count = 0;
  for (uint32_t i = holder->index; i <= holder->last_inside; i++) {
    const Op *op = update->doc->ops.items[i];
    if (update->owners[i] != user) {
      i = op->last_inside > i ? op->last_inside : i;
    } else if (op->rare->uses) {
      add_targets(update, user, op, targets);
    }
  }
  uint32_t kept = 0;
  while (user->targets.count) {
    Slot *target = VEC_POP(user->targets);
    if (target->mark != mark) {
      release(update, target, blame_inside(update, user));
    } else {
      target->user_count--;
      kept++;
    }
  }
  update->timeline->is_life_stale |= kept != targets->count;
  for (uint32_t i = 0; i < targets->count; i++) {
    targets->items[i]->user_count++;
    VEC_PUSH(update->slots->arena, user->targets, targets->items[i]);
  }
}

void compare_references(Update *update) {
  SlotList targets = {0};
  for (uint32_t i = 0; i < update->ops.count; i++)
    replace_targets(update, update->ops.items[i], &targets);
  for (uint32_t i = 0; i < update->removed.count; i++) {
    Change *removal = update->removed.items[i];
    Slot *slot = removal->slot;
    Blame last_use = slot->death.number || slot->user_count ? slot->death : slot->lost_use;
    removal->last_use = last_use.number - 1;
    slot->lost_use = (Blame){0};
    // Its users are outside the fragment.
    if (slot->user_count && update->place->parent) note_broken(update, slot, NULL, slot->line);
  }
}

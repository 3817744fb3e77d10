// Which symbols a dump adds, removes and alters.
#include "symbols/visibility.h"
#include "timeline/update.h"

static bool is_doubted(const Slot *slot, uint32_t clock) {
  uint32_t by_name = slot->name && slot->parent ? namesakes_of(slot->name)->doubted_at : 0;
  uint32_t known_at = slot->seen_at == clock ? slot->earlier_at : slot->seen_at;
  return slot->doubted_at > known_at || by_name > known_at;
}

// A dump from before a pass shows the work of the last pass that started on that part of the IR.
Blame blame_inside(const Update *update, const Slot *slot) {
  Blame blame = {update->timeline->steps.count, true};
  uint32_t running = 0;
  for (; slot; slot = slot->parent) {
    if (slot->running > running) running = slot->running;
    if (is_doubted(slot, update->slots->clock)) blame.is_certain = false;
  }
  if (update->dump->has_header && !update->dump->header.is_before) return blame;
  return running ? (Blame){running, blame.is_certain} : (Blame){blame.number, false};
}

Change *add_change(Timeline *timeline, Blame blame, ChangeKind kind, Slot *slot) {
  Change *change = NEW(&timeline->arena, Change);
  *change = (Change){.kind = kind,
                     .slot = slot,
                     .root_name = timeline->slots.root.name,
                     .op = slot->is_filled ? slot->facts.op : NULL,
                     .line = slot->line,
                     .is_certain = blame.is_certain};
  VEC_PUSH(&timeline->arena, timeline->steps.items[blame.number - 1].changes, change);
  return change;
}

static void note(Update *update, const Slot *inside, Slot *slot, ChangeKind kind, Str before,
                 Str after) {
  Change *change = add_change(update->timeline, blame_inside(update, inside), kind, slot);
  change->before = before;
  change->after = after;
}

static void compare_facts(Update *update, Slot *slot, Facts was) {
  Facts now = slot->facts;
  if (now.op != was.op) {
    // No pass replaces the op that it runs on. Another op spells its signature another way.
    note(update, slot->parent, slot, CHANGE_OP, was.op->str, now.op->str);
  } else if (now.signature && was.signature && now.signature != was.signature &&
             now.is_skimmed == was.is_skimmed) {
    note(update, slot, slot, CHANGE_SIGNATURE, was.signature->str, now.signature->str);
  }
  if (now.visibility != was.visibility) {
    note(update, slot, slot, CHANGE_VISIBILITY, visibility_word(was.visibility),
         visibility_word(now.visibility));
  }
  if (now.is_declaration != was.is_declaration) {
    add_change(update->timeline, blame_inside(update, slot),
               now.is_declaration ? CHANGE_DECLARED : CHANGE_DEFINED, slot);
  }
}

// Recursion is as deep as slots are nested, which find_place limits.
static void empty_slot(Update *update, Slot *slot, Blame blame) {
  if (!slot->is_filled) return;
  if (blame.number && slot->name) {
    Change *change = add_change(update->timeline, blame, CHANGE_REMOVED, slot);
    change->life = slot->life;
    slot->removal = change;
    slot->removed_at = update->slots->clock;
    VEC_PUSH(&update->doc->arena, update->removed, change);
  }
  slot->is_filled = false;
  drop_targets(update, slot, blame);
  for (uint32_t i = 0; i < slot->children.count; i++)
    empty_slot(update, slot->children.items[i], blame);
  slot->children.count = 0;
}

void forget_slot(Update *update, Slot *slot) { empty_slot(update, slot, (Blame){0}); }

static bool is_unclaimed(const Update *update, const Slot *slot) {
  return slot->seen_at != update->slots->clock;
}

// A table without a name is known by what it holds, and failing that by its turn.
static Slot *claim_unnamed(Update *update, Slot *parent, const Op *op) {
  const SlotList *earlier = &parent->earlier_children;
  while (parent->next_unnamed < earlier->count &&
         (earlier->items[parent->next_unnamed]->name ||
          !is_unclaimed(update, earlier->items[parent->next_unnamed]))) {
    parent->next_unnamed++;
  }
  Slot *in_turn = NULL;
  for (uint32_t i = parent->next_unnamed;
       i < earlier->count && i - parent->next_unnamed < MOST_CANDIDATES; i++) {
    Slot *slot = earlier->items[i];
    if (slot->name || !slot->is_filled || !is_unclaimed(update, slot)) continue;
    if (slot_shares_a_name(update->slots, slot, update->doc, op)) return slot;
    if (!in_turn && !slot->is_provisional) in_turn = slot;
  }
  return in_turn ? in_turn : slot_new(update->slots, parent, NULL);
}

static Slot *claim(Update *update, Slot *parent, const Op *op) {
  if (!op->rare->symbol) return claim_unnamed(update, parent, op);
  Slot *first =
      slot_at(update->slots, parent, slots_name(update->slots, op->rare->symbol->name->str));
  if (is_unclaimed(update, first)) return first->last_twin = first;
  Slot *last = first->last_twin;
  if (!last->twin) last->twin = slot_new(update->slots, parent, first->name);
  return first->last_twin = last->twin;
}

static void start_afresh(Slot *slot) {
  slot->life = LIFE_UNKNOWN;
  slot->is_life_unknown = slot->has_fresh_loss = false;
  slot->death = (Blame){0};
  slot->broken_at = slot->running = 0;
  slot->earlier_text = (Str){0};
}

static void fill(Update *update, Slot *slot, Op *op) {
  Document *doc = update->doc;
  Facts was = slot->facts;
  bool was_filled = slot->is_filled;
  bool is_top = op == update->top;
  slot->is_first_sight = !was_filled && (is_top || slot->parent->is_first_sight);
  slot->earlier_at = was_filled ? slot->seen_at : update->slots->clock;
  slot->seen_at = update->slots->clock;
  slot->is_filled = true;
  slot->is_table = op_is_table(op) || op_may_be_table(op);
  slot->facts = facts_of(update, op);
  slot->line = update->first_line + lines_position(&doc->lines, op->name_range.from).line - 1;
  slot->earlier_text = slot->text;
  slot->text = str_slice(update->text, op->range.from, op->range.to);
  if (!is_top) {
    slot->hole = slot->text;
    slot->patch = (Str){0};
    slot->is_provisional = false;
  }

  bool is_kept = !slot->parent || slot->is_provisional || !slot->parent->is_table ||
                 op_is_dce_root(op, !slot_is_adrift(slot));
  update->timeline->is_life_stale |= !was_filled || is_kept != slot->is_kept;
  slot->is_kept = is_kept;

  SlotList spare = slot->earlier_children;
  slot->earlier_children = slot->children;
  slot->children = spare;
  slot->children.count = slot->next_unnamed = 0;
  VEC_PUSH(&doc->arena, update->ops, op);

  if (!was_filled) start_afresh(slot);
  if (!slot->name || !slot->parent || slot->is_first_sight || update->is_quiet) return;
  if (was_filled) {
    compare_facts(update, slot, was);
  } else {
    Blame blame = blame_inside(update, slot->parent);
    VEC_PUSH(&doc->arena, update->added, add_change(update->timeline, blame, CHANGE_ADDED, slot));
  }
}

// The root's name is part of every path, but what is in it stays the same symbols.
static void name_root(Update *update) {
  Timeline *timeline = update->timeline;
  Slot *root = update->place;
  const Symbol *symbol = update->top->rare->symbol;
  const Name *name = symbol ? slots_name(update->slots, symbol->name->str) : NULL;
  if (name == root->name) return;
  Blame blame = blame_inside(update, root);
  if (root->name && !update->is_baseline) {
    Change *change = add_change(timeline, blame, CHANGE_REMOVED, root);
    change->life = LIFE_LIVE;
    change->last_use = NOT_FOUND;
  }
  root->name = name;
  if (name && !update->is_baseline) add_change(timeline, blame, CHANGE_ADDED, root);
}

// A fragment that was put in the root has turned up somewhere else.
static void forget_provisional_namesakes(Update *update) {
  for (uint32_t i = 1; i < update->ops.count; i++) {
    const Slot *slot = update->owners[update->ops.items[i]->index];
    Slot *guess = slot->name ? slot_find(update->slots, &update->slots->root, slot->name) : NULL;
    if (guess && guess->is_provisional && is_unclaimed(update, guess)) forget_slot(update, guess);
  }
}

static void remove_missing(Update *update, const Op *op) {
  Slot *slot = update->owners[op->index];
  for (uint32_t i = 0; i < slot->earlier_children.count; i++) {
    Slot *child = slot->earlier_children.items[i];
    if (!child->is_filled || !is_unclaimed(update, child)) continue;
    if (table_of(update->doc, op)->is_incomplete) {
      // It may be in the text that could not be read.
      VEC_PUSH(update->slots->arena, slot->children, child);
      continue;
    }
    Blame blame = update->is_quiet ? (Blame){0} : blame_inside(update, slot);
    // It may have been in a table that was dumped since, and have gone then.
    if (child->is_provisional && update->slots->loose_table_at > child->seen_at)
      blame.is_certain = false;
    empty_slot(update, child, blame);
  }
}

void compare_symbols(Update *update) {
  Document *doc = update->doc;
  Op *top = update->top;
  update->owners = NEW_ARRAY(&doc->arena, Slot *, doc->ops.count);
  update->owners[top->index] = update->place;
  update->is_baseline = !update->place->is_filled;
  fill(update, update->place, top);
  if (!update->place->parent) name_root(update);
  if (update->place->is_provisional && update->place->is_table)
    update->slots->loose_table_at = update->slots->clock;
  for (uint32_t i = top->index + 1; i <= top->last_inside; i++) {
    Op *op = doc->ops.items[i];
    const Op *around = op_parent(op);
    Slot *parent = around ? update->owners[around->index] : NULL;
    update->owners[i] = parent;
    if (!parent || (!op->rare->symbol && !op_is_table(op))) continue;
    Slot *slot = update->owners[i] = claim(update, parent, op);
    VEC_PUSH(update->slots->arena, parent->children, slot);
    fill(update, slot, op);
  }
  forget_provisional_namesakes(update);
  for (uint32_t i = 0; i < update->ops.count; i++) remove_missing(update, update->ops.items[i]);
}

// Which symbols have died, and at whose hands. One that a pass only makes private has lost no use,
// so that is no death, though symbol-dce may remove it from then on.
#include <stdlib.h>

#include "timeline/update.h"

static void set_life(Timeline *timeline, Slot *slot, Life life, SlotList *dying) {
  bool was_used = slot->life == LIFE_LIVE || (slot->life == LIFE_UNKNOWN && slot->has_fresh_loss);
  if (life == LIFE_DEAD && was_used) VEC_PUSH(&timeline->arena, *dying, slot);
  if (life != LIFE_DEAD) slot->death = (Blame){0};
  if (life == LIFE_LIVE || !was_used) slot->has_fresh_loss = false;
  slot->life = life;
}

static int by_latest_loss(const void *left, const void *right) {
  const Slot *a = *(Slot *const *)left;
  const Slot *b = *(Slot *const *)right;
  if (a->lost_use.number != b->lost_use.number)
    return a->lost_use.number > b->lost_use.number ? -1 : 1;
  return (a->line > b->line) - (a->line < b->line);
}

// What only the dead use dies with the last of them.
static void note_deaths(Timeline *timeline, SlotList *dying, SlotList *pending) {
  uint32_t mark = ++timeline->slots.last_mark;
  for (uint32_t i = 0; i < dying->count; i++) dying->items[i]->mark = mark;
  if (dying->count > 1) qsort(dying->items, dying->count, sizeof(Slot *), by_latest_loss);
  for (uint32_t i = 0; i < dying->count; i++) {
    Slot *first = dying->items[i];
    bool has_lost_use = first->has_fresh_loss;
    first->has_fresh_loss = false;
    if (!has_lost_use || first->mark != mark) continue;
    first->mark = 0;
    pending->count = 0;
    VEC_PUSH(&timeline->arena, *pending, first);
    for (uint32_t next = 0; next < pending->count; next++) {
      Slot *slot = pending->items[next];
      slot->death = first->lost_use;
      if (slot->name) add_change(timeline, slot->death, CHANGE_DEAD, slot);
      for (uint32_t k = 0; k < slot->targets.count; k++) {
        Slot *target = slot->targets.items[k];
        if (target->mark != mark) continue;
        target->mark = 0;
        VEC_PUSH(&timeline->arena, *pending, target);
      }
    }
  }
  dying->count = 0;
  timeline->is_life_stale = false;
}

void adopt_liveness(Update *update) {
  Timeline *timeline = update->timeline;
  Liveness liveness = liveness_of(update->doc, update->top);
  for (uint32_t i = 0; i < update->ops.count; i++) {
    const Op *op = update->ops.items[i];
    Slot *slot = update->owners[op->index];
    Life life = life_of(&liveness, op);
    slot->is_life_unknown = life == LIFE_UNKNOWN;
    set_life(timeline, slot, life, &timeline->dying);
  }
  note_deaths(timeline, &timeline->dying, &timeline->pending);
}

static void reach(Timeline *timeline, Slot *slot) {
  if (!slot->is_filled || slot->mark == timeline->slots.last_mark) return;
  slot->mark = timeline->slots.last_mark;
  VEC_PUSH(&timeline->arena, timeline->pending, slot);
}

void settle_liveness(Timeline *timeline) {
  if (!timeline->is_life_stale) return;
  SlotList *pending = &timeline->pending;
  uint32_t mark = ++timeline->slots.last_mark;
  pending->count = 0;
  VEC_PUSH(&timeline->arena, *pending, &timeline->slots.root);
  while (pending->count) {
    const Slot *slot = VEC_POP(*pending);
    for (uint32_t i = 0; i < slot->targets.count; i++) reach(timeline, slot->targets.items[i]);
    for (uint32_t i = 0; i < slot->children.count; i++) {
      Slot *child = slot->children.items[i];
      if (child->is_kept || child->is_life_unknown) reach(timeline, child);
    }
  }
  VEC_PUSH(&timeline->arena, *pending, &timeline->slots.root);
  while (pending->count) {
    const Slot *slot = VEC_POP(*pending);
    for (uint32_t i = 0; i < slot->children.count; i++) {
      Slot *child = slot->children.items[i];
      if (!child->is_filled) continue;
      bool is_unknown = child->is_provisional || child->is_life_unknown;
      Life life = child->mark != mark ? LIFE_DEAD : is_unknown ? LIFE_UNKNOWN : LIFE_LIVE;
      set_life(timeline, child, life, &timeline->dying);
      VEC_PUSH(&timeline->arena, *pending, child);
    }
  }
  note_deaths(timeline, &timeline->dying, pending);
}

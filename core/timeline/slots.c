#include "timeline/slots.h"

const Name *slots_name(Slots *slots, Str text) {
  Name *name = names_intern(slots->arena, &slots->names, text);
  if (!name->binding) name->binding = NEW(slots->arena, Namesakes);
  return name;
}

Namesakes *namesakes_of(const Name *name) { return name->binding; }

Slot *slot_find(const Slots *slots, const Slot *parent, const Name *name) {
  const void *key[] = {parent, name};
  return names_binding(&slots->places, (Str){(const char *)key, sizeof key});
}

Slot *slot_new(Slots *slots, Slot *parent, const Name *name) {
  Slot *slot = NEW(slots->arena, Slot);
  *slot = (Slot){.parent = parent, .name = name, .depth = parent->depth + 1, .life = LIFE_UNKNOWN};
  if (name) {
    slot->namesake = namesakes_of(name)->first;
    namesakes_of(name)->first = slot;
  } else {
    VEC_PUSH(slots->arena, slots->unnamed, slot);
  }
  return slot;
}

Slot *slot_at(Slots *slots, Slot *parent, const Name *name) {
  const void *key[] = {parent, name};
  Name *place = names_intern(slots->arena, &slots->places, (Str){(const char *)key, sizeof key});
  if (!place->binding) place->binding = slot_new(slots, parent, name);
  return place->binding;
}

bool slot_contains(const Slot *outer, const Slot *inner) {
  while (inner->depth > outer->depth) inner = inner->parent;
  return inner == outer;
}

bool slot_is_adrift(const Slot *slot) {
  while (slot && !slot->is_provisional) slot = slot->parent;
  return slot != NULL;
}

bool slot_shares_a_name(Slots *slots, const Slot *slot, Document *doc, const Op *table) {
  EACH_CHILD (child, doc, table) {
    if (!child->rare->symbol) continue;
    const Slot *found = slot_find(slots, slot, slots_name(slots, child->rare->symbol->name->str));
    if (found && found->is_filled) return true;
  }
  return false;
}

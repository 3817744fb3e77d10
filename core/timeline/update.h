// The stages by which one dump is laid over what is known.
#ifndef SYMSCOPE_TIMELINE_UPDATE_H
#define SYMSCOPE_TIMELINE_UPDATE_H

#include "timeline/timeline.h"

// It lasts as long as the dump's document, whose arena its lists are in.
typedef struct {
  Timeline *timeline;
  Slots *slots;
  Document *doc;
  const Dump *dump;
  Str text; // The document's source, in the log.
  uint32_t first_line;
  Op *top;          // The op that was dumped.
  Slot *place;      // Its slot.
  bool is_quiet;    // It may be another op than the one that was last in that slot.
  bool is_baseline; // Nothing was known of what is in it.
  Slot **owners;    // By Op.index: the slot of that op, or of the nearest around it that has one.
  VEC(Op *) ops;    // Those that have a slot.
  VEC(Change *) added, removed;
  NameTable spellings; // Of types.
} Update;

// placement.c

// Sets `place`, unless the dump could be of several ops.
void find_place(Update *update);

// changes.c

// The step that is to answer for a change inside `slot`.
Blame blame_inside(const Update *update, const Slot *slot);
Change *add_change(Timeline *timeline, Blame blame, ChangeKind kind, Slot *slot);
// Fills the slots from the dump, and notes what was added, removed and changed.
void compare_symbols(Update *update);
// Empties a slot and all in it, as if it had never been seen.
void forget_slot(Update *update, Slot *slot);

// references.c

// Replaces the targets of the dump's slots, and notes the references that broke.
void compare_references(Update *update);
// `blame` is none if no pass is known to have done it.
void drop_targets(Update *update, Slot *slot, Blame blame);

// deaths.c

// After a whole module: takes over its liveness, and notes the symbols that died.
void adopt_liveness(Update *update);
// After fragments: works the same out from the slots. That takes a walk over all of them, so it
// waits until the answer is needed.
void settle_liveness(Timeline *timeline);

// kinship.c

// Marks the additions and removals that are evidently a renaming, a move or a clone.
void find_kinships(Update *update);

// spelling.c

Facts facts_of(Update *update, const Op *op);

// Hashes of an op's text, less its layout, locations, visibility and own name.
typedef struct {
  uint64_t exact;
  uint64_t shape; // Less the names that it refers to as well.
  uint32_t lines;
} Likeness;

Likeness likeness_of(Arena *arena, Str text);

#endif

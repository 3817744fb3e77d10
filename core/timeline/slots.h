// What is remembered from one dump to the next. A slot is a name in a table: it is there whether
// or not a symbol fills it, so that a story outlasts a removal and a broken reference has a target.
#ifndef SYMSCOPE_TIMELINE_SLOTS_H
#define SYMSCOPE_TIMELINE_SLOTS_H

#include "symbols/liveness.h"

typedef struct Slot Slot;
typedef VEC(Slot *) SlotList;

// The step that is held to have done something. A zeroed one is none.
typedef struct {
  uint32_t number; // From 1.
  bool is_certain;
} Blame;

// What a pass may change about a symbol.
typedef struct {
  const Name *op;
  const Name *signature; // NULL if it is not known.
  uint8_t visibility;
  bool is_declaration;
  bool is_skimmed; // Its signature is spelled another way.
} Facts;

struct Slot {
  Slot *parent;
  const Name *name; // NULL for a table without one. The root's may change.
  Slot *namesake;   // The next of that name, anywhere.
  Slot *twin;       // Holds a redefinition of the name.
  uint32_t depth;

  bool is_filled;
  bool is_table;
  bool is_provisional; // A fragment that stands in the root for want of a known place.
  bool is_kept;        // It lives as long as what is around it.
  Facts facts;
  SlotList children; // In source order.

  Str text, earlier_text; // In the last dump that had it, and the one before.
  Str hole;               // In the last dump of something around it.
  Str patch;              // In a later dump of its own, if there is one.
  uint32_t line;

  SlotList targets; // What it refers to, each once.
  uint32_t user_count;
  Life life;
  Blame lost_use;         // The last step to take one of its uses.
  Blame death;            // The step that took its last live use.
  bool has_fresh_loss;    // Since `life` was worked out.
  bool is_life_unknown;   // In the last whole module.
  struct Change *removal; // The last.

  // Times on Slots.clock.
  uint32_t seen_at, earlier_at, broken_at, removed_at;
  uint32_t doubted_at; // A dump that could not be placed or read may have been of it.

  uint32_t running;       // The number of the step whose pass has started on it, or 0.
  const Name *first_pass; // The pass of the first dump that was of this op.
  uint32_t mark;          // For any one walk.

  // While a dump is compared.
  SlotList earlier_children;
  uint32_t next_unnamed; // Among those.
  Slot *last_twin;
  bool is_first_sight; // It may have been there all along.
};

// All the slots of one name, and what else is kept for each of the timeline's names.
typedef struct {
  Slot *first;
  uint32_t doubted_at;
  uint32_t canonicalized_until; // See is_inside_inliner.
  uint32_t added_at;            // When a symbol with this signature or op was last added.
} Namesakes;

typedef struct {
  Arena *arena;
  NameTable names, places;
  Slot root;
  SlotList unnamed;
  uint32_t clock;          // Counts the dumps.
  uint32_t loose_table_at; // When a provisional table was last dumped.
  uint32_t last_mark;
} Slots;

// A search among namesakes or siblings gives up after this many, which keeps a log linear.
enum { MOST_CANDIDATES = 256 };

// The timeline's own Name for that text.
const Name *slots_name(Slots *slots, Str text);
Namesakes *namesakes_of(const Name *name);
// NULL if there is none.
Slot *slot_find(const Slots *slots, const Slot *parent, const Name *name);
// Finds or makes it.
Slot *slot_at(Slots *slots, Slot *parent, const Name *name);
// Makes one that slot_find does not give: a twin, or with NULL a table without a name.
Slot *slot_new(Slots *slots, Slot *parent, const Name *name);
bool slot_contains(const Slot *outer, const Slot *inner);
// Whether it, or something around it, is provisional.
bool slot_is_adrift(const Slot *slot);
// Whether one of the ops directly in `table` has the name of a symbol in `slot`.
bool slot_shares_a_name(Slots *slots, const Slot *slot, Document *doc, const Op *table);

#endif

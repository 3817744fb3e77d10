// What each pass of a log did to the symbols. Each dump is a document of its own, which is closed
// before the next is opened; all that lasts is a record for each symbol (timeline/slots.h).
#ifndef SYMSCOPE_TIMELINE_TIMELINE_H
#define SYMSCOPE_TIMELINE_TIMELINE_H

#include "lit/dumps.h"
#include "timeline/slots.h"

typedef enum {
  CHANGE_ADDED,
  CHANGE_REMOVED,
  CHANGE_VISIBILITY,
  CHANGE_OP,
  CHANGE_SIGNATURE,
  CHANGE_DEFINED,
  CHANGE_DECLARED,
  CHANGE_DEAD,
  CHANGE_BROKEN,
} ChangeKind;

typedef enum { KIN_NONE, KIN_RENAMED, KIN_MOVED, KIN_CLONED } Kinship;

typedef struct Change {
  ChangeKind kind;
  Slot *slot;
  const Name *root_name; // At that time.
  const Name *op;        // NULL for a broken reference to nothing.
  uint32_t line;
  bool is_certain;
  Str before, after; // Of a visibility, an op or a signature.
  Kinship kinship;
  const Slot *kin;   // Where an added symbol came from, or where a removed one went.
  const Slot *user;  // What holds a broken reference, if that is known.
  Life life;         // Of a removed symbol, at the step before.
  uint32_t last_use; // The step that took a removed symbol's last use, or NOT_FOUND.
} Change;

typedef enum {
  EXTENT_MODULE,
  EXTENT_FRAGMENT, // One op, whose place in the last whole module is known.
  EXTENT_UNPLACED,
  EXTENT_UNREAD, // Cut off, or not IR.
} StepExtent;

// One for each dump that has a header.
typedef struct {
  const Dump *dump;
  uint32_t line;
  StepExtent extent;
  const Name *op, *symbol; // What the pass ran on, if that is known to be less than all.
  const Slot *within;      // What a fragment stands in, if that is known.
  const Name *root_name;
  VEC(Change *) changes;
} PassStep;

typedef struct {
  Arena arena;
  symscope_options options;
  Str log;
  Dumps dumps;
  VEC(Str) folders; // By step, or empty.
  VEC(PassStep) steps;
  Slots slots;

  // The rest is for reading the next dump.
  Document *doc;
  uint32_t next_dump, line, line_counted_to;
  uint32_t last_whole;     // When the last whole module was read; see Slots.clock.
  Str whole;               // Its text.
  bool is_life_stale;      // A fragment has changed what keeps what alive.
  SlotList dying, pending; // Scratch space for timeline/deaths.c.
  struct {
    uint32_t until; // The dump after those that may be the inliner's own.
    bool has_begun, is_next;
  } inliner;
} Timeline;

// These answer NULL or false if memory runs out. The texts are borrowed, and `options` has a
// context.

// `folders` has, for each dump, its folder under --mlir-print-ir-tree-dir and a zero byte.
Timeline *timeline_open(Str log, Str folders, const symscope_options *options);
// Reads one dump. Call it until timeline_is_done.
bool timeline_advance(Timeline *timeline);
// A timeline that is done, whose second step has the differences between two files.
Timeline *timeline_of_two(Str before, Str after, const symscope_options *options);
// Takes NULL too.
void timeline_close(Timeline *timeline);

static inline bool timeline_is_done(const Timeline *timeline) {
  return timeline->next_dump == timeline->dumps.count;
}

// The IR as of the last step that was read: the last whole module with later fragments in place.
// A fragment without a place comes alone, under its header.
void splice_module(const Timeline *timeline, Text *out);

#endif

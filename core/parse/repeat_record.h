// What the parser did for one stretch of text: remember.c notes it, and repeats.c does it again.
#ifndef SYMSCOPE_PARSE_REPEAT_RECORD_H
#define SYMSCOPE_PARSE_REPEAT_RECORD_H

#include "parse/repeats.h"
#include "parse/value_parts.h"

// A pattern costs as much as a few repeats save, so each is paid for by those. Text that repeats
// nothing gets a new one only now and then.
enum { PRICE = 32, FIRST_CREDIT = 512 * PRICE, EARNED_BY_REPEAT = 8, EARNED_BY_MISS = 1 };

typedef struct Repeats {
  KeyMap tree;
  Holes holes; // Of the stretch that was last matched.
  uint32_t credit;
  uint16_t likenesses;
  bool is_on;
} Repeats;

// A name and what goes with it.
typedef struct {
  uint32_t hole;
  uint32_t number; // The count of a result name, or the `#1` of an operand.
  const Type *type;
  const Attr *attributes; // An argument's.
} Mention;

typedef struct {
  OpAttr attribute; // Its offsets are Places.
  bool is_name;     // Its value is a hole's `@name`, as a reference or as a string.
} Entry;

struct Repeat {
  const OpInfo *info; // This, the name's place and `flags` are set for a whole op, not for a head.
  Place name_from, name_to, end, dictionary_at;
  uint8_t result_names, operands, arguments, successors; // Their Mentions are in this order.
  uint16_t likeness;
  uint8_t flags, dictionary;
  bool is_format_like;
  bool compares_names; // In an affine map, a name that is written twice is one operand.
  TypeList results;
  uint32_t entry_count;
  Entry *entries;
  Mention *mentions;
};

// Grows with whatever a repeat would leave out.
static inline uint32_t side_effects(const Parser *p) {
  return p->doc->diagnostics.counts[SEVERITY_WARNING] + p->values->deferred.count;
}

#endif

// Ops, regions, blocks and values. All belong to their document and never move.
#ifndef SYMSCOPE_IR_OP_H
#define SYMSCOPE_IR_OP_H

#include "ir/attribute.h"
#include "ir/op_info.h"

typedef struct Op Op;
typedef struct Block Block;
typedef struct Region Region;
typedef struct Symbol Symbol;
typedef struct Use Use;

// Not unique: a use may hold a copy of its definition, so compare fields and not pointers.
// An operand of a defined op always has the type that was written for it, never the unknown type.
typedef struct {
  const Type *type;
  Op *op;         // The op that it is a result of; NULL for a block argument.
  Block *block;   // Where it is defined; NULL if that is not known.
  uint32_t index; // Among the results or the arguments.
} Value;

typedef struct {
  Value **items;
  uint32_t count;
} ValueList;

struct Block {
  Region *region;
  Block *next;
  Op *first, *last;
  ValueList arguments;
  uint32_t index;  // In its region.
  uint32_t number; // The printer's own.
  // Its span in a walk of the region's dominator tree, from 1; 0 if it is unreachable.
  uint32_t tree_from, tree_to;
  bool has_predecessor;
  bool holds_user; // As OP_HOLDS_USER.
  bool is_damaged; // Text in it could not be read, so its shape says nothing.
};

struct Region {
  Op *op;
  Block *first, *last;
  uint32_t block_count;
  Range range; // With its braces; empty if it was not written.
};

// An attribute on an op, inherent or not, whether it stood in `{...}`, `<{...}>` or custom syntax.
// An op without a definition may have a name twice, as a property first. If its properties are not
// a dictionary with entries, they are one attribute with the empty name.
typedef struct {
  Name *name;
  const Attr *value;
  Range written;     // The value; empty if it is implied.
  uint32_t key_from; // Where `name = value` starts; 0 if it is not written in a dictionary.
  bool is_inherent;  // Declared by the op, or among the properties of an op without a definition.
} OpAttr;

enum {
  OP_GENERIC = 1 << 0,  // Written in generic form.
  OP_LOOSE = 1 << 1,    // Its custom syntax was skimmed: no operands, and few attributes.
  OP_IMPLICIT = 1 << 2, // Not written: the wrapping module, or an implied terminator.
  OP_DAMAGED = 1 << 3,  // It has a parse error, and the rest of it was skimmed.
  OP_INVALID = 1 << 4,  // It failed a verification step that runs before its regions.
  // The verifier's own.
  OP_HOLDS_USER = 1 << 5, // It or an op inside it has references for a table to verify.
  OP_MISPLACED = 1 << 6,  // An error has been reported about where it stands or what it uses.
  OP_AMBIGUOUS = 1 << 7,  // Its name has been reported as redefined, so a use may mean the other.
  // How much is known of it.
  OP_UNCHECKED = 1 << 8,  // MLIR checks something of it that has not been checked here.
  OP_DOWNSTREAM = 1 << 9, // MLIR 22 lacks its dialect, but the tool that this is for has it.
  OP_WATCHED = 1 << 10,   // Its verify() runs ahead of a check that it fails.
  OP_TOLERATED = 1 << 11, // It failed its own syntax or checks, and that was only warned of.
  OP_PRECEDED = 1 << 12,  // An op of its likeness has passed all its steps.
};

// What most ops lack. Those share one record of zeros.
typedef struct {
  Region **regions;
  Block **successors;
  uint32_t region_count, successor_count;
  const Type *function_type; // Of that attribute, or functionType; here since calls read it.
  Symbol *symbol;            // Set if it has a string sym_name.
  Use *uses;                 // The references written on it, in order.
} OpRare;

struct Op {
  const OpInfo *info;
  uint16_t flags;
  // Unless it is 0, sound ops that share it have the same name, types of operands and attributes,
  // but for `@` names. Those without regions have the same types of results too.
  uint16_t likeness;
  const OpRare *rare;
  Block *block; // NULL for a root.
  Op *next;
  ValueList operands, results;
  OpAttr *attributes; // Sorted by name.
  uint32_t attribute_count;
  // Ops are numbered in source order, so the ops inside this one are index + 1 to last_inside.
  uint32_t index, last_inside;
  Range range;          // From its first result to the end of its location.
  Range name_range;     // Its name as written, which is where MLIR locates it.
  const Attr *location; // Its `loc(...)`, or NULL.
};

#define EACH_BLOCK(block, region) for (Block *block = (region)->first; block; block = block->next)
#define EACH_OP(op, block) for (Op *op = (block)->first; op; op = op->next)

static inline bool op_has(const Op *op, Trait trait) { return info_has(op->info, trait); }
static inline bool op_is(const Op *op, const char *name) {
  return op && name_is(op->info->name, name);
}

// What a verifier assumes follows from the accessors that it calls. When verify() runs first, each
// ends the run with a would-crash error if a check that guards that part would have failed. So a
// verifier reads its op through these, or by an index that it has compared with the count.
static inline void op_reads(const Op *op, OpPart part, uint32_t index) {
  if (UNLIKELY(op->flags & OP_WATCHED)) op->info->on_read(op->info->watcher, part, index);
}
static inline Op *op_parent(const Op *op) {
  op_reads(op, PART_PARENT, 0);
  return op->block ? op->block->region->op : NULL;
}
static inline Value *op_operand(const Op *op, uint32_t index) {
  op_reads(op, PART_OF_OPERANDS, index);
  return op->operands.items[index];
}
static inline Value *op_result(const Op *op, uint32_t index) {
  op_reads(op, PART_OF_RESULTS, index);
  return op->results.items[index];
}
static inline Region *op_region(const Op *op, uint32_t index) {
  op_reads(op, PART_OF_REGIONS, index);
  return op->rare->regions[index];
}
static inline Block *op_successor(const Op *op, uint32_t index) {
  op_reads(op, PART_OF_SUCCESSORS, index);
  return op->rare->successors[index];
}
static inline bool op_contains(const Op *outer, const Op *inner) {
  // NOLINTNEXTLINE(*.NullDereference): no caller gives NULL
  return outer->index <= inner->index && inner->index <= outer->last_inside;
}
static inline const Type *op_operand_type(const Op *op, uint32_t index) {
  return op_operand(op, index)->type;
}
static inline const Type *op_result_type(const Op *op, uint32_t index) {
  return op_result(op, index)->type;
}
// Whether its operands, results and attributes were read exactly and have failed no check so far.
// A check that looks at another op passes, silently, if that op is not sound.
static inline bool op_is_sound(const Op *op) {
  return !(op->flags & (OP_LOOSE | OP_DAMAGED | OP_INVALID));
}
// The wrapping module of a pass log's fragment. It stands for ops of which nothing is known.
static inline bool op_is_surroundings(const Op *op) {
  return (op->flags & OP_IMPLICIT) && (op->flags & OP_DAMAGED) && !op->block;
}
// In MLIR's eyes it might be a table: generic form, an unknown dialect, exactly one region.
static inline bool op_is_opaque(const Op *op) {
  return op->rare->region_count == 1 && (op->flags & OP_GENERIC) && !(op->flags & OP_DOWNSTREAM) &&
         !dialect_is_registered(op->info->dialect);
}
// Whether it is of a dialect that MLIR would have to be given, and may have any trait there.
static inline bool op_traits_are_unknown(const Op *op) {
  return (op->flags & OP_LOOSE) &&
         (op->info->dialect->origin != DIALECT_MLIR || !info_is_registered(op->info));
}
// Whether it surely lacks a body.
bool op_is_external(const Op *op);
// The value of an integer attribute; 0 if there is none.
int64_t op_integer(const Op *op, const char *attribute);

// These answer NULL if there is none.
const OpAttr *op_find_attribute(const Op *op, const char *name);
const Attr *op_attribute_spelled(const Op *op, const char *name, uint32_t length);
static INLINE const Attr *op_attribute(const Op *op, const char *name) {
  return op_attribute_spelled(op, name, (uint32_t)strlen(name));
}
// The first block of that region.
Block *op_entry_block(const Op *op, uint32_t region);
// The nearest op around it that has `trait`.
Op *op_ancestor_with(const Op *op, Trait trait);
// The nearest op of that name around it.
Op *op_ancestor_named(const Op *op, const char *name);
// The type in a type attribute, if the op was read exactly.
const Type *op_type_attribute(const Op *op, const char *attribute);

// Links a new, empty op at the end of `block`, which may be NULL, and numbers it.
Op *op_create(Document *doc, const OpInfo *info, Block *block);
// Its own record of rare fields, to write to.
OpRare *op_own_rare(Document *doc, Op *op);
Block *block_append(Document *doc, Region *region);
void block_attach(Region *region, Block *block);

#endif

// Names and references as the parser found them, with what core/symbols learns about them.
#ifndef SYMSCOPE_IR_SYMBOL_H
#define SYMSCOPE_IR_SYMBOL_H

#include "ir/op.h"

typedef enum { VISIBILITY_PUBLIC, VISIBILITY_PRIVATE, VISIBILITY_NESTED } Visibility;

// "public private nested", in the order of Visibility.
extern const char visibility_words[];
// The Visibility that `word` spells, or NOT_FOUND.
uint32_t visibility_named(const Name *word);

// What stands, or could stand, at Symbol.dictionary_at.
typedef enum {
  DICTIONARY_NOWHERE,       // The place is not known.
  DICTIONARY_PRESENT,       // Just inside the `{` of its attribute dictionary.
  DICTIONARY_ABSENT,        // ` {...}` may be inserted.
  DICTIONARY_NEEDS_KEYWORD, // ` attributes {...}` may be inserted.
} DictionaryPlace;

// Any op with a string sym_name. Only one with TRAIT_SYMBOL is a symbol to MLIR's passes.
struct Symbol {
  Op *op;
  Name *name;
  Range range; // From its `@` or opening quote. If an alias gives the name, the alias's use.
  uint32_t dictionary_at;
  uint8_t dictionary; // DictionaryPlace
  uint8_t visibility; // Visibility; an invalid one reads as public.
  bool is_typed;      // `"a" : i32`, which no reference finds.
  bool is_guessed;    // A loosely read op of which nothing is known looks like a definition.
  uint8_t warned;     // A bit per Tracking of which a use has been warned about.
  uint32_t index;     // In source order.
  Symbol *namesake;   // The next of the same name in its chunk; see first_namesake.
};

// Why MLIR's use lists miss a reference.
typedef enum {
  TRACKED,
  UNTRACKED_IN_TYPE,       // The type of a value, or of a dense attribute.
  UNTRACKED_IN_FOREIGN,    // An attribute or type of an unknown dialect.
  UNTRACKED_IN_PROPERTIES, // An unregistered op's properties, or a key that its op drops.
  UNTRACKED_IN_LOCATION,   // The op's own location.
  UNTRACKED_AS_STRING,     // See Hook.named_symbol.
  UNTRACKED_ON_ROOT,
} Tracking;

// Where a verifier starts to look.
typedef enum {
  SCOPE_NEAREST,     // The nearest table, starting at the op itself.
  SCOPE_FROM_PARENT, // The nearest table, starting at its parent.
  SCOPE_OUTWARD,     // Each enclosing table in turn.
  SCOPE_MODULE,      // The nearest ancestor that is both a table and isolated.
  SCOPE_ABOVE_TABLE, // The nearest table around the nearest table.
} LookupScope;

typedef enum { USE_PENDING, USE_RESOLVED, USE_BROKEN, USE_UNKNOWN } UseStatus;

// One written reference on one op. A reference in an alias is a Use of each op that uses it.
struct Use {
  Op *op;
  Use *next; // Of the same op.
  const Attr *reference;
  Range range;
  uint8_t tracking; // Tracking
  bool in_alias;    // `range` is in an alias definition.
  bool own_rules;   // It follows rules that are not modelled, such as CIRCT's inner symbols.
  bool is_imagined; // Not written: a query asks what it would resolve to.

  // Set when a verifier looks it up.
  bool is_checked;
  bool is_simple;    // A flat name, looked up in the nearest table by an op without regions.
  bool is_met;       // It found a sound op of the right kind.
  uint8_t scope;     // LookupScope
  const char *kinds; // What that verifier accepts; see verify_lookup.
  const struct Step *step;
  const Op *checker; // The op whose step made the lookup.
  Op *found;         // What it found, of the right kind or not.

  // Set by resolve_use.
  uint8_t status; // UseStatus
  Op *target;     // By the standard lookup, which symbol-dce uses.
  Op *referent;   // What the author means.
  Op *origin;     // Read it through use_origin.

  uint32_t index; // In source order, once resolve_all_uses has run.
};

#endif

// What one document knows about all ops of one name.
#ifndef SYMSCOPE_IR_OP_INFO_H
#define SYMSCOPE_IR_OP_INFO_H

#include "support/names.h"

// The traits that the engine itself acts on: constant, and name in ODS and in the op facts.
#define OP_TRAITS(X) \
  X(SYMBOL, "Symbol") \
  X(SYMBOL_TABLE, "SymbolTable") \
  X(SYMBOL_USER, "SymbolUserOpInterface") \
  X(ISOLATED, "IsolatedFromAbove") \
  X(TERMINATOR, "Terminator") \
  X(NO_TERMINATOR, "NoTerminator") \
  X(SINGLE_BLOCK, "SingleBlock") \
  X(GRAPH_REGIONS, "HasOnlyGraphRegion") \
  X(MIXED_REGIONS, "RegionKindInterface") \
  X(FUNCTION, "FunctionOpInterface") \
  X(CALLABLE, "CallableOpInterface") \
  X(CALL, "CallOpInterface") \
  X(ZERO_REGIONS, "ZeroRegions") \
  X(OPERAND_SEGMENTS, "AttrSizedOperandSegments") \
  X(RESULT_SEGMENTS, "AttrSizedResultSegments") \
  X(VERIFY_OP_FIRST, "VerifyOpBeforeTraits") \
  X(NO_MEMORY_EFFECT, "NoMemoryEffect") \
  X(RECURSIVE_EFFECTS, "RecursiveMemoryEffects") \
  X(CONSTANT, "ConstantLike") \
  X(RETURN_LIKE, "ReturnLike") \
  X(REGION_BRANCH_TERMINATOR, "RegionBranchTerminatorOpInterface") \
  X(AFFINE_SCOPE, "AffineScope") \
  X(ALLOCATION_SCOPE, "AutomaticAllocationScope") \
  /* Symscope's own, for what MLIR says in C++. */ \
  X(NAMED, "Named")                    /* Has an inherent sym_name, Symbol or not. */ \
  X(OPTIONAL_NAME, "OptionalName")     /* Without a name it is no symbol. */ \
  X(DECLARABLE, "Declarable")          /* Without a body it is a declaration: never public. */ \
  X(NEVER_DISCARDED, "NeverDiscarded") /* A root of symbol-dce, whatever its visibility. */ \
  X(PRIVATE_BY_DEFAULT, "PrivateByDefault") \
  X(VISIBILITY_KEYWORD, "VisibilityKeyword") /* `op private @name` */ \
  X(VISIBILITY_STRING, "VisibilityString")   /* `op "private" @name` */ \
  X(OWN_LOOKUP, "OwnLookup") /* Its references follow rules that are not modelled. */ \
  /* For other projects' ops; core/dialects/profiles.facts explains them. */ \
  X(LOOKS_OUTWARD, "LooksOutward") \
  X(LOOKS_BESIDE, "LooksBeside") \
  X(INNER_NAMES, "InnerNames") \
  X(EXPORT_ALIAS, "ExportAlias") \
  X(PAIRED_BY_NAME, "PairedByName") \
  X(KEPT_BY_MODULE, "KeptByModule") \
  X(NAMED_BY_STRING, "NamedByString") \
  X(PLAIN_CALL, "PlainCall")

typedef enum {
#define X(constant, name) TRAIT_##constant,
  OP_TRAITS(X)
#undef X
      TRAIT_COUNT
} Trait;

typedef uint64_t Traits; // A bit for each Trait.
#define TRAIT_BIT(trait) ((Traits)1 << (trait))
// Those that stand for C++.
#define OWN_TRAITS (~(Traits)0 << TRAIT_OPTIONAL_NAME)

typedef enum {
  KNOWLEDGE_UNKNOWN, // Nothing is verified.
  KNOWLEDGE_KNOWN,   // Only its traits are known.
  KNOWLEDGE_DEFINED, // It has a definition, which may have gaps; see def_is_complete.
} Knowledge;

typedef enum {
  DIALECT_FOREIGN,  // Nothing is known of it.
  DIALECT_PROFILED, // Not in MLIR 22, but some of its ops' traits are known.
  DIALECT_USER,     // From the user's definitions.
  DIALECT_MLIR,     // Registered in MLIR 22.
} DialectOrigin;

typedef struct Dialect {
  Name *name;
  DialectOrigin origin;
  bool allows_unknown_ops;
  uint32_t
      last_custom_chunk;   // If it is not registered: the last with one of its ops in custom form.
  Str facts;               // Its section of a facts file.
  const struct Hook *hook; // Its types, attributes and attribute verifier; may be NULL.
} Dialect;

static inline bool dialect_is_registered(const Dialect *dialect) {
  return dialect->origin >= DIALECT_USER;
}

// In the order of FieldKind, as far as that goes.
typedef enum {
  PART_OF_OPERANDS,
  PART_OF_RESULTS,
  PART_OF_ATTRIBUTES, // By its index among the op's attribute fields.
  PART_OF_REGIONS,
  PART_OF_SUCCESSORS,
  PART_OPERAND_FIELD,
  PART_RESULT_FIELD,
  PART_PARENT,
} OpPart;

typedef struct OpInfo {
  Name *name;
  Dialect *dialect;
  Knowledge knowledge;
  Traits traits;
  Name *default_dialect;   // For short op names in its regions; NULL for none.
  const struct OpDef *def; // Set when defined.
  uint32_t unchecked_count;
  // While an op of this name has OP_WATCHED; see op_reads.
  void (*on_read)(void *watcher, OpPart part, uint32_t index);
  void (*on_read_attribute)(void *watcher, const char *name);
  void *watcher;
  bool is_from_other_version; // Its dialect lacks it, and a warning has said so.
} OpInfo;

static inline bool info_has(const OpInfo *info, Trait trait) { return info->traits >> trait & 1; }
// False if the document surely has no op of that name.
static inline bool name_has_op(const Name *name) { return name->op; }
// Whether MLIR, given this op's dialect, would know the op.
static inline bool info_is_registered(const OpInfo *info) {
  return info->knowledge != KNOWLEDGE_UNKNOWN;
}
// Whether its dialect lacks it and takes no unknown op. A name without a dot is in no dialect.
static inline bool info_is_missing(const OpInfo *info) {
  return !info_is_registered(info) && dialect_is_registered(info->dialect) &&
         !info->dialect->allows_unknown_ops && info->name != info->dialect->name;
}
// Whether its traits are certain. A profile only says which ops are symbols and tables.
static inline bool info_is_verified(const OpInfo *info) {
  return info->def || (info_is_registered(info) && info->dialect->origin == DIALECT_MLIR);
}

const char *trait_name(Trait trait);
// The trait's bit, or 0 if the engine does not act on a trait of that name.
Traits trait_bit(Str name);
// What stands before the first dot of an op's, a type's or an attribute's name.
Str dialect_part(Str name);

#endif

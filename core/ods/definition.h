// An op's definition, compiled from ODS: its fields, its syntax and its verification steps.
// It belongs to a context, and so do its names: compare them to a document's with names_equal.
#ifndef SYMSCOPE_ODS_DEFINITION_H
#define SYMSCOPE_ODS_DEFINITION_H

#include "ods/hook.h"

typedef struct Constraint Constraint;
typedef struct Format Format;
typedef struct Program Program; // A body in the verifier language.

typedef enum {
  FIELD_OPERAND,
  FIELD_RESULT,
  FIELD_ATTRIBUTE,
  FIELD_REGION,
  FIELD_SUCCESSOR,
  FIELD_KIND_COUNT,
} FieldKind;

typedef enum { ARITY_ONE, ARITY_OPTIONAL, ARITY_VARIADIC } Arity;

typedef struct {
  const Name *name; // Empty if the definition gives none.
  FieldKind kind;
  Arity arity;            // An attribute with a default value is optional.
  uint32_t index;         // Among the fields of its kind.
  Constraint *constraint; // Never NULL.
  Str default_value;      // An attribute's, as MLIR prints it; empty if it has none.
  bool stores_default;    // An op that is written without it gets the default.
  bool is_segment_sizes;  // It is operandSegmentSizes or resultSegmentSizes.
} Field;

typedef struct {
  const Field *items;
  uint32_t count;
  uint32_t variable_count; // Of those that are optional or variadic.
} FieldList;

// In the order in which MLIR runs them.
typedef enum {
  PHASE_DIALECT_ATTRIBUTE,
  PHASE_COUNT,
  PHASE_STRUCTURAL_TRAIT,
  PHASE_CONSTRAINT,
  PHASE_TRAIT,
  PHASE_VERIFY,
  PHASE_NESTED,
  PHASE_REGION_TRAIT,
  PHASE_VERIFY_REGIONS,
  PHASE_DOMINANCE,
} Phase;

typedef enum {
  STEP_COUNT,     // The op has `count` fields of kind `counted`, or more if `at_least`.
  STEP_PRESENT,   // The attribute `field` is there.
  STEP_FIELD,     // `field` meets its constraint.
  STEP_PREDICATE, // `relation` holds.
  STEP_HOOK,      // `hook` passes.
  STEP_PROGRAM,   // `program` passes.
} StepKind;

typedef struct Step {
  StepKind kind;
  Phase phase;
  Str name; // As the trace shows it: a trait's name, "verify()", "operand $lhs".
  FieldKind counted;
  uint32_t count;
  bool at_least;
  const Field *field;
  const struct Relation *relation; // AllTypesMatch, TypesMatchWith and their like.
  VerifyHook *hook;
  Str arguments; // A trait's, space-separated: the op names of HasParent.
  const Program *program;
  bool reads_only_types; // As for Hook.
} Step;

typedef struct OpDef {
  const Name *name;
  Traits traits;
  Traits guessed_traits; // What its C++ methods suggest, for an op of which nothing else is known.
  const Name *default_dialect;
  // Attributes include operandSegmentSizes and resultSegmentSizes where the op has them.
  FieldList fields[FIELD_KIND_COUNT];
  // In MLIR's order. The first `entry_step_count` run before the nested ops, and the last of
  // those is verify() if the op has one. Likewise the last of the rest is verifyRegions().
  const Step *steps;
  uint32_t step_count, entry_step_count;
  uint64_t settled_steps;  // A bit for each that a precedent settles; see verify/precedent.h.
  bool is_all_settled;     // It has no other step, and no region.
  const Step *symbol_uses; // verifySymbolUses(), or NULL.
  // At most one is set. With neither, the op has no custom form, unless `is_skimmed`.
  ParseHook *parse;
  const Format *format;
  bool is_skimmed; // Its custom form is C++ that the user pasted, so it is read loosely.
  // As in Hook.
  PrintHook *print;
  const char *result_name;
  NameHook *name_results, *name_blocks;
  ArgumentNameHook *name_arguments;
  Str text; // The def as written.
  // Only for an op that is the user's or has methods in the verifier language.
  Program *methods;
  const char *trait_names; // Space-separated.
} OpDef;

static inline bool def_has(const OpDef *def, Trait trait) { return def->traits >> trait & 1; }

// "operand", "result" and so on.
const char *field_kind_name(FieldKind kind);
// NULL if the op declares no such field. `name` is without its `$`.
const Field *def_field(const OpDef *def, Str name);
const Field *def_attribute(const OpDef *def, const Name *name);

// The operands or results that a field stands for. Safe on a malformed op: then it may be empty.
ValueList op_field_values(const Op *op, const Field *field);
ValueList op_values(const Op *op, const char *field);
// NULL if the op lacks that attribute.
const Attr *op_field_attribute(const Op *op, const Field *field);

Str constraint_summary(const Constraint *constraint);
bool constraint_accepts_type(Document *doc, Constraint *constraint, const Type *type);
bool constraint_accepts_attribute(Document *doc, Constraint *constraint, const Attr *attr);
bool constraint_accepts_region(const Constraint *constraint, const Region *region);
// Whether `attr` is of the C++ class that stores it, which is all that `<{...}>` checks.
bool constraint_can_store(Document *doc, const Constraint *constraint, const Attr *attr);
// Whether it takes `@a` but not `@a::@b`.
bool constraint_wants_flat_reference(const Constraint *constraint);

// These two are safe on a malformed op.
bool relation_holds(Document *doc, const struct Relation *relation, const Op *op);
Str relation_summary(const struct Relation *relation);

#endif

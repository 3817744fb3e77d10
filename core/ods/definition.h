// An op's definition, compiled from ODS: its fields, its syntax and its verification steps.
// It belongs to a context, and so do its names: compare them to a document's with names_equal.
#ifndef SYMSCOPE_ODS_DEFINITION_H
#define SYMSCOPE_ODS_DEFINITION_H

#include "ir/parameters.h"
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

typedef struct Field {
  const Name *name; // Empty if the definition gives none.
  FieldKind kind;
  Arity arity;            // An attribute with a default value is optional.
  uint32_t index;         // Among the fields of its kind.
  Constraint *constraint; // Never NULL.
  Str default_value;      // An attribute's, as MLIR prints it, and padded; empty if it has none.
  bool is_populated;      // MLIR gives the op that value when it is left out.
  const struct Field *group_sizes; // For a VariadicOfVariadic, the attribute that divides it.
  bool is_segment_sizes;           // It is operandSegmentSizes or resultSegmentSizes.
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
  STEP_COUNT,      // The op has `count` fields of kind `counted`, or more if `at_least`.
  STEP_PRESENT,    // The attribute `field` is there.
  STEP_FIELD,      // `field` meets its constraint.
  STEP_PREDICATE,  // `relation` holds.
  STEP_HOOK,       // `hook` passes.
  STEP_PROGRAM,    // `program` passes.
  STEP_UNMODELLED, // MLIR checks something in C++ that there is no hook for.
} StepKind;

struct Step {
  StepKind kind;
  Phase phase;
  Str name; // As the trace shows it: a trait's name, "verify()", "operand $lhs".
  FieldKind counted;
  uint32_t count;
  bool at_least;
  const Field *field;
  const struct Relation *relation; // AllTypesMatch, TypesMatchWith and their like.
  VerifyHook *hook;
  Str arguments;    // A trait's, as written.
  const void *data; // What its hook's `prepare` made of them.
  const Program *program;
  bool reads_only_types, is_local, guards_nothing; // As for Hook.
};

typedef struct OpDef {
  const Name *name;
  Traits traits;
  Traits guessed_traits; // What its C++ methods suggest, for an op of which nothing else is known.
  const Name *default_dialect;
  const Hook *hook; // Never NULL.
  // Attributes include operandSegmentSizes and resultSegmentSizes where the op has them.
  FieldList fields[FIELD_KIND_COUNT];
  // In MLIR's order. The first `entry_step_count` run before the nested ops, and the last of
  // those is verify() if the op has one. Likewise the last of the rest is verifyRegions().
  const Step *steps;
  uint32_t step_count, entry_step_count;
  uint64_t settled_steps;  // A bit for each that a precedent settles; see verify/precedent.h.
  uint64_t local_steps;    // Those, and the ones that a precedent of the same likeness settles.
  uint64_t all_steps;      // For an op with regions or many steps, more than any of those have.
  const Step *symbol_uses; // verifySymbolUses(), or NULL.
  // At most one is set. With neither, the op has no custom form, unless `is_skimmed`.
  ParseHook *parse;
  const Format *format;
  bool is_skimmed; // Its custom form is C++ that there is no hook for, so it is read loosely.
  Str why_skimmed;
  bool has_guessed_syntax; // `parse` stands in for the user's C++.
  bool has_unknown_names;  // C++ that there is no hook for names its values or blocks.
  bool has_unmodelled_step;
  bool has_properties;     // See parse/properties.h.
  Str text;                // The def as written.
  Program *methods;        // In the verifier language.
  const char *trait_names; // Of all its traits and interfaces, space-separated.
} OpDef;

static inline bool def_has(const OpDef *def, Trait trait) { return def->traits >> trait & 1; }

// Whether all the C++ with which MLIR checks such an op has its counterpart here.
static inline bool info_has_all_checks(const OpInfo *info) {
  return info->def && !info->def->has_unmodelled_step;
}

// "operand", "result" and so on.
const char *field_kind_name(FieldKind kind);
// NULL if the op declares no such field. `name` is without its `$`.
const Field *def_field(const OpDef *def, Str name);
const Field *def_attribute(const OpDef *def, const Name *name);

// Whether the op has a definition that lists this trait or interface.
bool op_has_trait_named(const Op *op, const char *name);

// The operands or results that a field stands for. Safe on a malformed op: then it may be empty.
ValueList op_field_values(const Op *op, const Field *field);
ValueList op_values_spelled(const Op *op, const char *field, uint32_t length);
static INLINE ValueList op_values(const Op *op, const char *field) {
  return op_values_spelled(op, field, (uint32_t)strlen(field));
}
// The first of them, and its type; NULL if there is none.
Value *op_value(const Op *op, const char *field);
const Type *op_type_spelled(const Op *op, const char *field, uint32_t length);
static INLINE const Type *op_type(const Op *op, const char *field) {
  return op_type_spelled(op, field, (uint32_t)strlen(field));
}
// NULL if the op lacks that attribute.
const Attr *op_field_attribute(const Op *op, const Field *field);
// The attribute, or else its field's default value, or else NULL.
const Attr *op_attribute_or_default(Document *doc, const Op *op, const char *name);

Str constraint_summary(const Constraint *constraint);
Verdict judge_type(Document *doc, const Constraint *constraint, const Type *type);
Verdict judge_attribute(Document *doc, const Constraint *constraint, const Attr *attr);
Verdict judge_region(const Constraint *constraint, const Region *region);
static inline bool constraint_accepts_type(Document *doc, const Constraint *constraint,
                                           const Type *type) {
  return judge_type(doc, constraint, type) != NO;
}
static inline bool constraint_accepts_attribute(Document *doc, const Constraint *constraint,
                                                const Attr *attr) {
  return judge_attribute(doc, constraint, attr) != NO;
}
// Whether `attr` is of the C++ class that stores it, which is all that `<{...}>` checks.
bool constraint_can_store(Document *doc, const Constraint *constraint, const Attr *attr);
// Whether it takes `@a` but not `@a::@b`.
bool constraint_wants_flat_reference(const Constraint *constraint);

// Safe on a malformed op, unless the relation has a hook.
Verdict judge_relation(Document *doc, const struct Relation *relation, const Op *op);
Str relation_summary(const struct Relation *relation);

#endif

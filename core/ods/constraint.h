// Constraints and relations, compiled from their records.
#ifndef SYMSCOPE_ODS_CONSTRAINT_H
#define SYMSCOPE_ODS_CONSTRAINT_H

#include "ir/document.h"
#include "ir/enum.h"
#include "ods/records.h"

// In the order of their names in constraint.c, up to TEST_PARAMETER.
typedef enum {
  TEST_AND,
  TEST_OR,
  TEST_NOT,
  TEST_ELEMENT,
  TEST_TYPE,
  TEST_NTH,
  TEST_MEMBERS,
  TEST_ITEMS,
  TEST_NUMBERS,
  TEST_NATIVE,
  TEST_CLASS,
  TEST_INTERFACE,
  TEST_KIND,
  TEST_NAME,
  TEST_WIDTH,
  TEST_SIGNEDNESS,
  TEST_RANK,
  TEST_STATIC,
  TEST_SCALABLE,
  TEST_FIXED,
  TEST_LAST_SCALABLE,
  TEST_LEADING_SCALABLE,
  TEST_ELEMENTS,
  TEST_VALUE,
  TEST_COUNT,
  TEST_BITS,
  TEST_PARAMETER, // Of a dialect's value, by `name`: its child holds of it, or it is in range.
  TEST_FIELD,     // Of an op, by `name`: its child holds of that field's type.
  TEST_UNKNOWN,   // C++, or a name that is not defined.
} Test;

typedef struct Predicate {
  Test test;
  uint32_t count;
  const struct Predicate **children;
  int64_t min, max;
  uint32_t type_kinds, attribute_kinds; // A bit for each.
  const Name *name;
  const Hook *hook;
  bool is_open;           // Builtin types may be of this class by means that are not known.
  bool tells_names_apart; // It may take one plain string or flat reference, and not another.
  uint32_t cost;          // Of evaluating it, roughly.
  Str unknown;            // The first part that cannot be evaluated, as written.
} Predicate;

// How a format writes an attribute.
typedef enum {
  SYNTAX_PLAIN,
  SYNTAX_SYMBOL_NAME,  // @name
  SYNTAX_DENSE_ARRAY,  // [1, 2]
  SYNTAX_INTEGER_ENUM, // keyword or "keyword"
  SYNTAX_STRIPPED,     // A dialect's attribute, without its name.
  SYNTAX_UNKNOWN,
} AttributeSyntax;

struct Constraint {
  const Predicate *predicate;
  Constraint *storage; // Its C++ class, or NULL for any.
  Str summary;
  Str name; // Of the record that declares its syntax.
  // The type if it is buildable; for an attribute, the type that it implies. For registry_type.
  const char *type;
  const Name *dialect_name; // Of a TypeDef or an AttrDef.
  const Enum *enumeration;
  AttributeSyntax syntax;
  bool is_property;   // See parse/properties.h.
  Str attribute_form; // The C++ class of an attribute that an enum property also converts from.
};

const Predicate *compile_predicate(Ods *ods, const Item *item);
Verdict judge_op(Document *doc, const Predicate *predicate, const Op *op);
Constraint *compile_constraint(Ods *ods, const Item *item);
// A field of an attribute's record, or else of the attribute that it is derived from.
const Item *get_inherited(Ods *ods, const Item *item, const char *field);
// The constraint for a C++ class such as `::mlir::IntegerAttr`, or NULL.
Constraint *class_constraint(Ods *ods, Str name);
static inline bool constraint_is_trivial(const Constraint *constraint) {
  return constraint->predicate->test == TEST_AND && !constraint->predicate->count;
}
// Whether it has the C++ class `name`, such as "UnitAttr".
bool constraint_is_stored_as(const Constraint *constraint, const char *name);
// A built-in definition's hook. Users cannot name one, since each trusts the ops that it is for.
const Hook *builtin_hook(Ods *ods, Str name);

// In the order of their names in relation.c.
typedef enum {
  SAME_TYPE,
  SAME_ELEMENT,
  SAME_SHAPE,
  SAME_RANK,
  SAME_ELEMENT_COUNT,
  DERIVED_TYPE,
  OP_PREDICATE,
} RelationKind;
typedef enum {
  TRANSFORM_NONE,
  TRANSFORM_ELEMENT,
  TRANSFORM_I1,
  TRANSFORM_INPUTS,
  TRANSFORM_RESULTS,
  TRANSFORM_ELEMENT_OR_SELF,
  TRANSFORM_HOOK,
  TRANSFORM_PARAMETER,
} Transform;

typedef struct Relation {
  RelationKind kind;
  Transform transform;
  const Hook *hook;
  const Predicate *predicate; // Of an OP_PREDICATE without a hook.
  const char *parameter;
  bool reads_only_types;
  const Field **fields;
  uint32_t count;
  Str summary; // Empty if it only infers, and checks nothing.
} Relation;

// NULL, with an error or a warning, if it cannot be checked.
const Relation *compile_relation(Ods *ods, const OpDef *def, const Item *trait);
// What a DERIVED_TYPE relation makes of `*type`, which it may replace and point to.
// NO if the type is not of the kind that it needs; MAYBE, with the unknown type, if it is text.
Verdict relation_derive(Document *doc, const Relation *relation, const Type **type,
                        TypeList *derived);
static inline bool relation_derives_list(const Relation *relation) {
  return relation->transform == TRANSFORM_INPUTS || relation->transform == TRANSFORM_RESULTS ||
         (relation->hook && relation->hook->derive_types);
}

#endif

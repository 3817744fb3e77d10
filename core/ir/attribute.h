// Attributes. They are interned like types, so they have no position in the source.
#ifndef SYMSCOPE_IR_ATTRIBUTE_H
#define SYMSCOPE_IR_ATTRIBUTE_H

#include "ir/type.h"

typedef enum {
  ATTR_UNIT,
  ATTR_INTEGER, // type (i1 for true and false), integer; text, in decimal, if it needs over 64 bits
  ATTR_FLOAT,   // type, real; text, its bits in hexadecimal, if no double is exact
  ATTR_STRING,  // text (decoded); type only if one was written
  ATTR_TYPE,    // type
  ATTR_ARRAY,   // count items
  ATTR_DICTIONARY,  // count names and items, sorted by name
  ATTR_REFERENCE,   // count names: `@a::@b`
  ATTR_DENSE_ARRAY, // type (of an element), count integers (of a float, the bits of a double);
                    // as many items too, if the type is wider than 64 bits
  ATTR_DENSE,       // type, and the rest as in dense.h
  ATTR_SPARSE,      // type; two dense items, the indices and the values, or none
  ATTR_RESOURCE,    // type, text
  ATTR_AFFINE_MAP,  // dimension_count, symbol_count, count exprs; see affine.h
  ATTR_INTEGER_SET, // The same, and count integers: 1 for `== 0`, 0 for `>= 0`
  ATTR_STRIDED,     // count integers (the strides), integer (the offset)
  ATTR_DISTINCT,    // integer (the id), one item
  ATTR_LOCATION,    // See location.h.
  ATTR_DIALECT,     // name ("arith.fastmath"), type, def, count items (see parameters.h), integer
                    // (of an enum). Without a def: text (`<fast>` or NULL), items with references
} AttrKind;

typedef struct AffineExpr AffineExpr;

// Values of `variant`.
enum {
  DIALECT_OPAQUE = 1, // A dialect's attribute; see Type.is_opaque.
};

// Fields that a kind does not use are zero.
struct Attr {
  uint8_t kind;    // AttrKind
  uint8_t holds;   // HOLDS_*
  uint8_t variant; // A kind's own subdivision.
  uint32_t count;
  const Type *type;
  Name *name;
  Name *text;
  const ValueDef *def;
  const Attr *const *items;
  union { // Interning compares either as a list of pointers.
    Name *const *names;
    const AffineExpr *const *exprs;
  };
  const int64_t *integers;
  union {
    int64_t integer;
    double real;
    struct {
      uint32_t dimension_count, symbol_count;
    };
  };
  uint32_t hash;
  uint32_t id; // Dense from 0 in its document, for side tables.
};

// Copies what it keeps of `prototype`, and adds the `holds` of its parts.
// Not for untyped strings and flat references: attr_string and attr_reference make those.
const Attr *attr_intern(Document *doc, const Attr *prototype);
const Attr *attr_unit(Document *doc);
const Attr *attr_integer(Document *doc, const Type *type, int64_t value);
const Attr *attr_string(Document *doc, Name *text);
const Attr *attr_type(Document *doc, const Type *type);
const Attr *attr_array(Document *doc, const Attr *const *items, uint32_t count);
// `array<i64: 1, 2>`, for a `width` of 64.
const Attr *attr_integer_array(Document *doc, uint32_t width, const int64_t *values,
                               uint32_t count);
const Attr *attr_i32_array(Document *doc, const int64_t *values, uint32_t count);
const Attr *attr_reference(Document *doc, Name *const *names, uint32_t count);

// Each of these takes NULL, and answers NULL or false for an attribute of another kind.
static inline bool attr_is(const Attr *attr, AttrKind kind) { return attr && attr->kind == kind; }
static inline bool attr_is_flat_reference(const Attr *attr) {
  return attr_is(attr, ATTR_REFERENCE) && attr->count == 1;
}
static inline bool attr_is_dialect(const Attr *attr, const char *name) {
  return attr_is(attr, ATTR_DIALECT) && name_is(attr->name, name);
}
static inline const Type *attr_held_type(const Attr *attr) {
  return attr_is(attr, ATTR_TYPE) ? attr->type : NULL;
}
const Attr *attr_entry(const Attr *dictionary, const char *name);
// MLIR's `==`, like types_match. Takes NULL.
bool attrs_match(const Attr *a, const Attr *b);
// The type of what MLIR calls a TypedAttr, or NULL. Unknown for a dialect's that may be one.
const Type *attr_value_type(Document *doc, const Attr *attr);

// Calls `visit` once for each distinct reference that MLIR's use lists find in `roots`.
// `through_type` tells whether the way there led through a type; both ways are reported.
typedef void ReferenceVisitor(void *context, const Attr *reference, bool through_type);
void attr_visit_references(Document *doc, const Attr *const *roots, uint32_t count,
                           ReferenceVisitor *visit, void *context);

#endif

// The tables behind type_intern and attr_intern. Only core/ir and the type parser look inside.
#ifndef SYMSCOPE_IR_INTERNER_H
#define SYMSCOPE_IR_INTERNER_H

#include "ir/document.h"

typedef struct {
  uint32_t hash;
  const void *value;
} InternSlot;

typedef struct {
  InternSlot *slots;
  uint32_t mask, count;
} InternTable;

// A type or an attribute that attr_visit_references has yet to look into.
typedef struct {
  const void *value;
  bool is_type, through_type;
} PendingValue;

enum { WIDEST_CACHED = 64 };

typedef struct Interner {
  InternTable types, attributes, affine_exprs;
  uint32_t attribute_count;
  const Type *unknown, *index;
  const Type *signless[WIDEST_CACHED + 1]; // By width, once made.
  const Type *f32, *f64;
  const Attr *unit;

  VEC(const Attr *) wrapped; // Scratch, for types_parameter.
  VEC(PendingValue) pending;
  VEC(uint32_t) seen; // For each value and way to reach it, the last walk that did.
  uint32_t walk;
} Interner;

// A new attribute that is in no table: for plain strings and flat references, which Names keep.
Attr *attr_create(Document *doc, const Attr *prototype);

// Takes the expression as it is; affine_binary simplifies.
const AffineExpr *affine_expr_intern(Document *doc, const AffineExpr *prototype);

// Sets the fields in which a new type with a definition repeats its parameters.
void type_fill_views(Document *doc, Type *type);

// Whether the two agree in all but the types and attributes that they hold, and a `body`.
bool type_same_outline(const Type *a, const Type *b);
bool attr_same_outline(const Attr *a, const Attr *b);

#endif

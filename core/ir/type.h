// Types. They are interned, so equal types are the same pointer; but see types_match.
#ifndef SYMSCOPE_IR_TYPE_H
#define SYMSCOPE_IR_TYPE_H

#include "support/names.h"

typedef struct Attr Attr;
typedef struct Document Document;
typedef struct Type Type;
typedef struct ValueDef ValueDef;

typedef struct {
  const Type *const *items;
  uint32_t count;
} TypeList;

typedef enum {
  TYPE_UNKNOWN,  // Of a value that a loosely read op defines. Satisfies every check.
  TYPE_INTEGER,  // width, signedness
  TYPE_INDEX,    //
  TYPE_FLOAT,    // width, name ("f32")
  TYPE_NONE,     //
  TYPE_FUNCTION, // members (the inputs), results
  TYPE_TUPLE,    // members
  TYPE_COMPLEX,  // element
  TYPE_VECTOR,   // element, shape, scalable
  TYPE_TENSOR,   // element, shape unless unranked, layout (the encoding)
  TYPE_MEMREF,   // element, shape unless unranked, layout, memory_space
  TYPE_DIALECT,  // name ("llvm.ptr"), and def and parameters, or else body
} TypeKind;

typedef enum { SIGNLESS, SIGNED, UNSIGNED } Signedness;

// What a type or an attribute holds at any depth. Interning gathers these from the parts.
enum {
  HOLDS_REFERENCE = 1 << 0, // A symbol reference that MLIR's use lists would see.
  HOLDS_INEXACT = 1 << 1,   // Text that MLIR would parse, and that may have other spellings.
  HOLDS_POSITION = 1 << 2,  // Of a location: a file position.
  HOLDS_CALL_SITE = 1 << 3, // Of a location: a call site, outside any other call site.
  HOLDS_UNCHECKED = 1 << 4, // A registered dialect's value that MLIR checks more than is done here.
};

// Aliases can make a type exponentially large, so a check looks at this many parts at most.
enum { TYPE_PART_LIMIT = 256 };

#define DYNAMIC_SIZE INT64_MIN

// Fields that a kind does not use are zero. A dialect's type repeats some parameters in them:
//   element      `elementType`, or else its only type parameter; unknown if it is kept as text
//   shape, rank  `shape`
//   members      its list of types; and a function type has `results`
struct Type {
  uint8_t kind;       // TypeKind
  uint8_t holds;      // HOLDS_*
  uint8_t signedness; // Signedness
  bool unranked;
  bool is_opaque; // Of a dialect that is taken to be unregistered: to MLIR, it is only text.
  uint32_t width;
  uint32_t rank;
  const int64_t *shape;
  const bool *scalable; // One per dimension, or NULL if none is.
  const Type *element;
  TypeList members, results;
  const Attr *layout;       // NULL for the identity.
  const Attr *memory_space; // NULL for the default.
  Name *name;
  const ValueDef *def; // NULL if it is kept as text.
  Name *body;          // Then what follows the name, as in `<1>`; NULL if nothing does.
  // An array; see parameters.h. For text, what holds references in `body`, or NULL.
  const Attr *parameters;
  uint32_t hash;
  uint32_t id; // Dense from 0 in its document, for side tables.
};

// Copies what it keeps of `prototype`, and adds the `holds` of its parts.
const Type *type_intern(Document *doc, const Type *prototype);
const Type *type_unknown(Document *doc);
const Type *type_index(Document *doc);
const Type *type_integer(Document *doc, uint32_t width); // Signless.
// 0 and NULL if `name` is not that of a float type, such as "f32".
uint32_t float_width(Str name);
const Type *type_float(Document *doc, Str name);
const Type *type_function(Document *doc, TypeList inputs, TypeList results);
// A shaped type with `element` in place of its own; for any other type, `element` itself.
const Type *type_with_element(Document *doc, const Type *type, const Type *element);

bool types_may_match(const Type *a, const Type *b);
// What every check uses for MLIR's `==`: false only if the two are surely different.
static inline bool types_match(const Type *a, const Type *b) {
  return LIKELY(a == b) || types_may_match(a, b);
}

static inline bool type_is_shaped(const Type *type) {
  return type->kind == TYPE_VECTOR || type->kind == TYPE_TENSOR || type->kind == TYPE_MEMREF;
}
static inline const Type *type_element_or_self(const Type *type) {
  return type_is_shaped(type) ? type->element : type;
}
static inline bool type_is_signless(const Type *type, uint32_t width) {
  return type->kind == TYPE_INTEGER && type->signedness == SIGNLESS && type->width == width;
}
static inline bool is_machine_width(uint32_t width) {
  return width == 1 || width == 8 || width == 16 || width == 32 || width == 64;
}
static inline bool type_is_dialect(const Type *type, const char *name) {
  return type->kind == TYPE_DIALECT && name_is(type->name, name);
}
bool type_has_static_shape(const Type *type);
// The product of its sizes. DYNAMIC_SIZE if it has no static shape, or the product overflows.
int64_t type_element_count(const Type *type);

#endif

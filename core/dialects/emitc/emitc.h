// What the hooks of the emitc dialect share.
#ifndef SYMSCOPE_DIALECTS_EMITC_H
#define SYMSCOPE_DIALECTS_EMITC_H

#include "ods/values.h"
#include "parse/op_syntax.h"
#include "parse/value_syntax.h"
#include "verify/functions.h"

// An array has a shape and an element, and an lvalue or a pointer has an element.
static inline bool emitc_is_array(const Type *type) { return type_is_dialect(type, "emitc.array"); }
static inline bool emitc_is_lvalue(const Type *type) {
  return type_is_dialect(type, "emitc.lvalue");
}
static inline bool emitc_is_pointer(const Type *type) { return type_is_dialect(type, "emitc.ptr"); }
static inline bool emitc_is_pointer_wide(const Type *type) {
  return type->kind == TYPE_DIALECT &&
         type_may_be(type, "emitc.size_t emitc.ssize_t emitc.ptrdiff_t");
}

// These three are true when unsure. An opaque type counts as an integer.
bool emitc_is_integer_like(const Type *type);
bool emitc_is_scalar_or_pointer(const Type *type);
// Whether EmitC can write the type in C++.
bool emitc_is_supported(const Type *type);

#endif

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
// Whether EmitC can write the type in C++. True when unsure.
bool emitc_is_supported(const Type *type);

#endif

// What the hooks of the llvm dialect share.
#ifndef SYMSCOPE_DIALECTS_LLVM_H
#define SYMSCOPE_DIALECTS_LLVM_H

#include "ods/values.h"
#include "parse/op_syntax.h"
#include "parse/value_syntax.h"
#include "verify/functions.h"

// The parameters of each type, and the fields of Type that repeat them:
//   !llvm.ptr      addressSpace
//   !llvm.array    elementType (element), numElements
//   !llvm.struct   name, body (members), packed, opaque. One that is opaque has no body, nor has
//   one
//                  that only names a struct around it, which HOLDS_INEXACT.
//   !llvm.func     returnType (element; results, unless void), params (members), varArg
//   !llvm.target   extTypeName, typeParams (members), intParams
static inline int64_t llvm_address_space(const Type *pointer) {
  return type_parameter_integer(pointer, "addressSpace");
}
static inline bool llvm_is_variadic(const Type *function) {
  return type_parameter_integer(function, "varArg");
}
// Any type, or one of the dialect's without its `!llvm.`.
const Type *llvm_parse_inner_type(Parser *p);
void llvm_put_inner_type(Printer *printer, const Type *type);
const Type *llvm_function_type(Document *doc, const Type *result, TypeList inputs,
                               bool is_variadic);
const Type *llvm_array_type(Document *doc, const Type *element, int64_t size);
const Type *llvm_void_type(Document *doc);

static inline bool llvm_is_void(const Type *type) { return type_is_dialect(type, "llvm.void"); }
// Whether LLVM has such a type: at the top only, or in all its parts. True when unsure.
bool llvm_accepts_outer_type(const Type *type);
bool llvm_accepts_type(const Type *type);
// Whether it is one of LLVM's types that has no values in memory, such as void.
bool llvm_is_unsized(const Type *type);

// The linkage and visibility keywords, both optional.
void llvm_parse_linkage(Parser *p);
void llvm_parse_unnamed_addr(Parser *p);
// Whether its linkage is one of the space-separated `linkages`.
bool llvm_has_linkage(const Op *op, const char *linkages);
bool llvm_verify_comdat(Verifier *v, Op *op);

#endif

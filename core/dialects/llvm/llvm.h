// What the hooks of the llvm dialect share.
#ifndef SYMSCOPE_DIALECTS_LLVM_H
#define SYMSCOPE_DIALECTS_LLVM_H

#include "ods/values.h"
#include "parse/directive.h"
#include "parse/value_syntax.h"
#include "print/directive.h"
#include "verify/functions.h"

// The parameters of each type, and the fields of Type that repeat them:
//   !llvm.ptr      addressSpace
//   !llvm.array    elementType (element), numElements
//   !llvm.struct   name, body (members), packed, opaque. One that is opaque has no body, nor has
//                  one that only names a struct around it, which HOLDS_INEXACT.
//   !llvm.func     returnType (element; results, unless void), params (members), varArg
//   !llvm.target   extTypeName, typeParams (members), intParams
static inline int64_t llvm_address_space(const Type *pointer) {
  return type_parameter_integer(pointer, "addressSpace");
}
static inline bool llvm_is_variadic(const Type *function) {
  return type_parameter_integer(function, "varArg");
}
const Type *llvm_function_type(Document *doc, const Type *result, TypeList inputs,
                               bool is_variadic);
const Type *llvm_array_type(Document *doc, const Type *element, int64_t size);
const Type *llvm_struct_type(Document *doc, TypeList members);
const Type *llvm_void_type(Document *doc);
// Whether a struct only names one around it, so that its members are not at hand.
static inline bool llvm_is_back_reference(const Type *type) {
  return UNLIKELY(type->holds & HOLDS_INEXACT) && !type_parameter(type, "body");
}

static inline bool llvm_is_void(const Type *type) { return type_is_dialect(type, "llvm.void"); }
// Whether LLVM has such a type: at the top only, or in all its parts. True when unsure.
bool llvm_accepts_outer_type(const Type *type);
bool llvm_accepts_type(const Type *type);
// Whether it is one of LLVM's types that has no values in memory, such as void.
bool llvm_is_unsized(const Type *type);

bool llvm_is_float(const Type *type);
bool llvm_is_vector(const Type *type);
// Whether it is an array of as many bytes as the string attribute has.
bool llvm_holds_string(const Type *type, const Attr *string);
typedef enum { USE_IN_MEMORY, USE_IN_GLOBAL, USE_AS_ZERO } TypeUse;
// False only for a target extension type that may not be used so.
bool llvm_allows_use(const Type *type, TypeUse use);

// Syntax that several ops share

// A case of the enum attribute `kind`, or else `fallback`, as the attribute `name`.
void llvm_parse_case(Parser *p, const char *name, const char *kind, const char *fallback);
// `keyword `, unless the attribute is absent or is `fallback`.
void llvm_put_case(Printer *p, const Op *op, const char *name, const char *fallback);
// The linkage and visibility keywords, both optional.
void llvm_parse_linkage(Parser *p);
void llvm_parse_unnamed_addr(Parser *p);
// `keyword ` for the visibility or unnamed_addr, if the op has one that is written.
void llvm_put_keyword(Printer *p, const Op *op, const char *name);
// ` keyword(value)`, if the op has the attribute `name`.
void llvm_put_clause(Printer *p, const Op *op, const char *keyword, const char *name);
// Like put_attribute_dictionary, without fastmath flags that are `none`.
void llvm_put_attributes(Printer *p, const Op *op, const char *elided);

// Checks that several ops share

// Whether its linkage is one of the space-separated `linkages`.
bool llvm_has_linkage(const Op *op, const char *linkages);
VerifyHook llvm_verify_comdat, llvm_verify_bundles, llvm_verify_module_level;
// The error in a data layout string; empty if there is none.
Str llvm_data_layout_error(Arena *arena, Str layout);

#endif

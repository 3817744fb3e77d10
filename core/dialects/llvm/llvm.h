// What the hooks of the llvm dialect share.
#ifndef SYMSCOPE_DIALECTS_LLVM_H
#define SYMSCOPE_DIALECTS_LLVM_H

#include "dialects/targets.h"

// What the fields of each type hold:
//   !llvm.ptr      width (the address space)
//   !llvm.array    element, shape (the one size)
//   !llvm.struct   members, body (the identifier, if any), width (a StructForm)
//   !llvm.func     members, element (the result), results (none for void), width (1 if variadic)
bool llvm_parse_type(Parser *p, Name *name, const Type **type);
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

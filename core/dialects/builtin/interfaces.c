// The interfaces that other dialects attach to the builtin types, and to `!llvm.ptr`.
#include "verify/verifier.h"

static bool is_tensor(const Type *type) { return type->kind == TYPE_TENSOR; }
static bool is_memref(const Type *type) { return type->kind == TYPE_MEMREF; }

static bool is_pointer_like(const Type *type) {
  return is_memref(type) || type_is_dialect(type, "llvm.ptr");
}

static bool is_ranked_pointer_like(const Type *type) {
  return is_pointer_like(type) && !type->unranked;
}

const Hook builtin_interface_hooks[] = {
    {"bufferization.TensorLikeType", .accepts_type = is_tensor},
    {"bufferization.BufferLikeType", .accepts_type = is_memref},
    {"acc.PointerLikeType", .accepts_type = is_pointer_like},
    {"omp.PointerLikeType", .accepts_type = is_ranked_pointer_like},
    {0},
};

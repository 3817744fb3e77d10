// Loads, stores and vector.type_cast.
#include "dialects/vector/vector.h"
#include "verify/layout.h"
#include "verify/shapes.h"

// The vector that an op stores or loads.
typedef struct {
  const Type *base, *vector;
  const char *name;
  bool is_store;
} Access;

static Access access_of(const Op *op) {
  const Type *stored = op_type(op, "valueToStore");
  return (Access){op_type(op, "base"), stored ? stored : op_type(op, "result"),
                  stored ? "valueToStore" : "result", stored != NULL};
}

static bool verify_index_count(Verifier *v, const Op *op, const char *field, const Type *base) {
  return op_values(op, field).count == base->rank || op_error(v, "requires %u indices", base->rank);
}

static bool has_unit_minor_stride(Document *doc, const Type *memref) {
  if (!memref->layout || memref->layout->kind == ATTR_DIALECT) return true;
  const int64_t *strides = memref_strides(doc, memref);
  return strides && (!memref->rank || strides[memref->rank - 1] == 1);
}

static bool verify_plain_access(Verifier *v, Op *op) {
  Access access = access_of(op);
  if (!has_known_types(op)) return skip_unmodelled(v);
  const Type *vector = access.vector, *element = access.base->element;
  bool is_single = !vector->scalable && type_element_count(vector) == 1;
  if (!is_single && !has_unit_minor_stride(v->doc, access.base))
    return op_error(v, "most minor memref dim must have unit stride");
  if (access.base->rank < vector->rank) {
    return op_error(v, access.is_store
                           ? "source memref has lower rank than the vector to store"
                           : "destination memref has lower rank than the result vector");
  }
  if (is_vector(element) && !types_match(element, vector))
    return op_error(v, "base memref and %s vector types should match", access.name);
  if (!is_vector(element) && !types_match(element, vector->element))
    return op_error(v, "base and %s element type%s should match", access.name,
                    access.is_store ? "" : "s");
  return verify_index_count(v, op, "indices", access.base);
}

static bool verify_masked_access(Verifier *v, Op *op) {
  Access access = access_of(op);
  const Type *vector = access.vector, *mask = op_type(op, "mask"),
             *fallback = op_type(op, "pass_thru");
  bool is_scattered = op_is(op, "vector.gather") || op_is(op, "vector.scatter");
  bool is_compressed = op_is(op, "vector.expandload") || op_is(op, "vector.compressstore");
  if (!has_known_types(op)) return skip_unmodelled(v);
  if (access.base->unranked)
    return op_error(v, "requires base to be a memref or ranked tensor type");
  if (!types_match(access.base->element, vector->element))
    return op_error(v, "base and %s element type should match", access.name);
  if (!verify_index_count(v, op, is_scattered ? "offsets" : "indices", access.base)) return false;
  if (is_scattered && !dimensions_are_equal(vector, op_type(op, "indices")))
    return op_error(v, "expected %s dim to match indices dim", access.name);
  if (is_compressed ? vector->shape[0] != mask->shape[0] : !dimensions_are_equal(vector, mask)) {
    const char *noun = is_scattered || is_compressed ? "dim" : "shape";
    return op_error(v, "expected %s %s to match mask %s", access.name, noun, noun);
  }
  return !fallback || types_match(fallback, vector) ||
         op_error(v, "expected pass_thru of same type as result type");
}

// vector.type_cast

// Whether its layout comes to the identity, however it is written.
static bool is_contiguous(Document *doc, const Type *memref) {
  if (layout_is_identity(memref)) return true;
  const int64_t *strides = memref_strides(doc, memref);
  if (!strides || strides[memref->rank]) return false;
  int64_t stride = 1;
  for (uint32_t i = memref->rank; i-- > 0; stride = wrapping_multiply(stride, memref->shape[i]))
    if (strides[i] != stride) return false;
  return true;
}

// Its own sizes, and then those of its elements.
static uint32_t whole_rank(const Type *memref) {
  return memref->rank + (is_vector(memref->element) ? memref->element->rank : 0);
}

static int64_t whole_size(const Type *memref, uint32_t index) {
  return index < memref->rank ? memref->shape[index] : memref->element->shape[index - memref->rank];
}

static bool verify_type_cast(Verifier *v, Op *op) {
  const Type *from = op_operand_type(op, 0), *to = op_result_type(op, 0);
  if (!has_known_types(op)) return skip_unmodelled(v);
  if (!is_contiguous(v->doc, from))
    return op_error(v, "expects operand to be a memref with identity layout");
  if (!layout_is_identity(to))
    return op_error(v, "expects result to be a memref with identity layout");
  if (!attrs_match(from->memory_space, to->memory_space))
    return op_error(v, "expects result in same memory space");
  if (!types_match(type_element_or_self(from->element), type_element_or_self(to->element)))
    return op_error(v, "expects result and operand with same underlying scalar type: %T", to);
  bool is_equal = whole_rank(from) == whole_rank(to);
  for (uint32_t i = 0; is_equal && i < whole_rank(to); i++)
    is_equal = whole_size(from, i) == whole_size(to, i);
  return is_equal ||
         op_error(v, "expects concatenated result and operand shapes to be equal: %T", to);
}

const Hook vector_memory_hooks[] = {
    {"vector.load|vector.store", .verify = verify_plain_access},
    {"vector.maskedload|vector.maskedstore|vector.gather|vector.scatter|vector.expandload|vector."
     "compressstore",
     .verify = verify_masked_access},
    {"vector.type_cast", .verify = verify_type_cast},
    {0},
};

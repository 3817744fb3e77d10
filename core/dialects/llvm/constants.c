// llvm.mlir.constant and llvm.mlir.zero: which attributes can stand for which types.
#include "dialects/elements.h"
#include "dialects/llvm/llvm.h"
#include "ir/dense.h"

static bool is_array(const Type *type) { return type_wraps(type, "llvm.array"); }
static int64_t array_length(const Type *array) {
  return type_parameter_integer(array, "numElements");
}

// A float may also be given as an integer of its width.
static bool verify_float(Verifier *v, const Type *written, const Type *type) {
  if (type->kind == TYPE_INTEGER)
    return type->width == written->width ||
           op_error(v, "expected integer type of width %u", written->width);
  bool is_float = type->kind == TYPE_FLOAT || type_is_dialect(type, "llvm.ppc_fp128");
  return !is_float || type == written ||
         op_error(v, "attribute and type have different float semantics");
}

static bool verify_elements(Verifier *v, const Attr *value, const Type *type) {
  uint64_t count = 1;
  const Type *scalar = type;
  for (; scalar->kind == TYPE_VECTOR || is_array(scalar); scalar = scalar->element) {
    if (scalar->scalable) {
      return (value->kind == ATTR_DENSE && dense_is_splat(&v->doc->arena, value)) ||
             op_error(v, "scalable vector type requires a splat attribute");
    }
    count *= scalar->kind == TYPE_VECTOR ? element_count(scalar) : (uint64_t)array_length(scalar);
  }
  if (scalar == type) return op_error(v, "expected vector or array type");
  if (type_is_text(scalar) || !type_has_static_shape(value->type)) return true;
  if (count != element_count(value->type)) {
    return op_error(v, "type and attribute have a different number of elements: %d vs. %d",
                    (int64_t)count, (int64_t)element_count(value->type));
  }
  const Type *written = type_element_or_self(value->type->element);
  if (written->kind == TYPE_FLOAT) return verify_float(v, written, scalar);
  return written->kind != TYPE_INTEGER || scalar->kind == TYPE_INTEGER ||
         op_error(v, "expected integer element type for integer elements attribute");
}

static bool verify_struct(Verifier *v, const Attr *value, TypeList members) {
  if (value->kind != ATTR_ARRAY) return op_error(v, "expected array attribute for struct type");
  if (value->count != members.count)
    return op_error(v, "expected array attribute of size %u", members.count);
  for (uint32_t i = 0; i < members.count; i++) {
    const Type *type = members.items[i];
    const Attr *item = value->items[i];
    bool is_number = type->kind == TYPE_INTEGER
                         ? type->signedness == SIGNLESS
                         : type->kind == TYPE_INDEX || type->kind == TYPE_FLOAT ||
                               type_may_be(type, "llvm.ppc_fp128");
    if (!is_number)
      return op_error(v, "expected struct element types to be floating point type or integer type");
    if (item->kind != ATTR_INTEGER && item->kind != ATTR_FLOAT)
      return op_error(v, "expected element of array attribute to be floating point or integer");
    if (!types_match(item->type, type))
      return op_error(v, "struct element at index %u is of wrong type", i);
  }
  return true;
}

// Aliases can make the nest exponentially large, so only so many items are looked at.
enum { ITEM_LIMIT = 1 << 22 };

// Nested arrays whose innermost elements are structs.
static bool verify_array(Verifier *v, const Attr *value, const Type *type, uint32_t dimension,
                         uint32_t *items_seen) {
  if (value->count != array_length(type)) {
    return op_error(
        v, "array attribute size does not match array type size in dimension %u: %u vs. %d",
        dimension, value->count, array_length(type));
  }
  const Type *element = type->element;
  if (type_is_text(element)) return true;
  if (!is_array(element) && !type_is_dialect(element, "llvm.struct"))
    return op_error(v, "for array with an array attribute must have a struct element type");
  for (uint32_t i = 0; i < value->count; i++) {
    if (++*items_seen > ITEM_LIMIT || dimension == TYPE_PART_LIMIT) return skip_unmodelled(v);
    const Attr *item = value->items[i];
    if (attr_is_dialect(item, "llvm.zero") || attr_is_dialect(item, "llvm.undef")) continue;
    if (item->kind != ATTR_ARRAY) {
      Str part = is_array(element) ? message(&v->doc->arena, "sub-array in dimension %u", dimension)
                                   : str_of("struct element");
      return op_error(
          v, "nested attribute for %S at index %u must be a zero, or undef, or array attribute",
          part, i);
    }
    if (is_array(element)) {
      if (!verify_array(v, item, element, dimension + 1, items_seen)) return false;
    } else if (item->count != element->members.count) {
      return op_error(v,
                      "nested array attribute size for struct element at index %u must match "
                      "struct size: %u vs. %u",
                      i, item->count, element->members.count);
    }
  }
  return true;
}

static bool verify_constant(Verifier *v, Op *op) {
  const Attr *value = op_attribute(op, "value");
  const Type *type = op_result_type(op, 0);
  if (type_is_text(type)) return true;
  if (value->kind == ATTR_STRING) {
    return llvm_holds_string(type, value) ||
           op_error(v, "expected array type of %u i8 elements for the string constant",
                    value->text->str.length);
  }
  if (type_is_dialect(type, "llvm.struct")) return verify_struct(v, value, type->members);
  if (type_is_dialect(type, "llvm.target"))
    return op_error(v, "does not support target extension type.");
  if (value->kind == ATTR_INTEGER)
    return type->kind == TYPE_INTEGER || op_error(v, "expected integer type");
  if (value->kind == ATTR_FLOAT) return verify_float(v, value->type, type);
  if (attr_is_builtin_elements(value)) return verify_elements(v, value, type);
  if (may_be_elements(value)) return skip_unmodelled(v);
  if (value->kind != ATTR_ARRAY)
    return op_error(v, "only supports integer, float, string or elements attributes");
  if (!is_array(type)) return op_error(v, "expected array or struct type for array attribute");
  uint32_t items_seen = 0;
  return verify_array(v, value, type, 0, &items_seen);
}

static bool verify_zero(Verifier *v, Op *op) {
  return llvm_allows_use(op_result_type(op, 0), USE_AS_ZERO) ||
         op_error(v, "target extension type does not support zero-initializer");
}

const Hook llvm_constant_hooks[] = {
    {"llvm.mlir.constant", .verify = verify_constant, .is_local = true},
    {"llvm.mlir.zero", .verify = verify_zero},
    {0},
};

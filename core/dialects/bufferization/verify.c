// The checks of the bufferization dialect's ops and attributes.
#include "ods/inferred.h"
#include "verify/slices.h"

static bool verify_alloc_tensor(Verifier *v, Op *op) {
  const Type *copied = op_type(op, "copy");
  ValueList sizes = op_values(op, "dynamic_sizes");
  if (!copied) return verify_dynamic_sizes(v, op_result_type(op, 0), sizes);
  if (sizes.count) return bare_error(v, op, "dynamic sizes not needed when copying a tensor");
  return types_match(copied, op_result_type(op, 0)) ||
         bare_error(v, op, "expected that `copy` and return type match");
}

static bool verify_dealloc(Verifier *v, Op *op) {
  if (op_values(op, "memrefs").count != op_values(op, "conditions").count)
    return op_error(v, "must have the same number of conditions as memrefs to deallocate");
  return op_values(op, "retained").count == op->results.count ||
         op_error(v,
                  "must have the same number of updated conditions (results) as retained operands");
}

static bool infer_dealloc(Inferred *inferred, const Op *op) {
  for (uint32_t i = op_values(op, "retained").count; i > 0; i--)
    infer_type(inferred, type_integer(inferred->doc, 1));
  return true;
}

static bool verify_materialize(Verifier *v, Op *op) {
  const Type *source = op_operand_type(op, 0), *dest = op_operand_type(op, 1);
  if (type_is_text(dest)) return skip_unmodelled(v);
  bool is_memref = dest->kind == TYPE_MEMREF;
  if (is_memref) {
    if (op->results.count) return op_error(v, "memref 'dest' implies zero results");
  } else {
    if (dest->kind != TYPE_TENSOR) return op_error(v, "'dest' must be a tensor or a memref");
    if (!op->results.count) return op_error(v, "tensor 'dest' implies exactly one tensor result");
    if (!types_match(op_result_type(op, 0), dest))
      return op_error(v, "result and 'dest' types must match");
    if (op_attribute(op, "restrict"))
      return op_error(v, "'restrict' is valid only for memref destinations");
  }
  if (is_memref != (op_attribute(op, "writable") != NULL))
    return op_error(
        v, "'writable' must be specified if and only if the destination is of memref type");
  if (source->unranked == dest->unranked && source->rank != dest->rank)
    return op_error(v, "rank mismatch between source and destination shape");
  return (source->unranked == dest->unranked && shapes_are_compatible(source, dest)) ||
         op_error(v, "source/destination shapes are incompatible");
}

// Of to_tensor and to_buffer. A dialect's own tensor or buffer has its own rule.
static const char *why_types_differ(const Op *op) {
  const Type *from = op_operand_type(op, 0), *to = op_result_type(op, 0);
  if (!type_is_shaped(from) || !type_is_shaped(to)) return NULL;
  if (!dimensions_are_equal(from, to)) return "shapes do not match";
  return types_match(from->element, to->element) ? NULL : "element types do not match";
}

static bool types_are_alike(Document *doc, const Op *op) {
  (void)doc;
  return !why_types_differ(op);
}

// Attributes

static bool verify_attribute(Verifier *v, Op *op, const OpAttr *attribute) {
  const Name *name = attribute->name;
  if (!name_is(name, "bufferization.manual_deallocation"))
    return bare_error(
        v, op, "attribute '\"%N\"' not supported as an op attribute by the bufferization dialect",
        name);
  if (op_is(op, "memref.alloc") || op_is(op, "memref.alloca") || op_is(op, "memref.dealloc"))
    return true;
  if (!op_has(op, TRAIT_NO_MEMORY_EFFECT) && !op_has(op, TRAIT_FUNCTION) &&
      !op_has(op, TRAIT_CALL) && !op_is(op, "memref.load") && !op_is(op, "memref.store") &&
      !op_is(op, "memref.copy"))
    return skip_unmodelled(v);
  return op_error(
      v, "attribute '%N' can be used only on ops that have an allocation and/or free side effect",
      name);
}

static bool verify_argument_attribute(Verifier *v, Op *op, const OpAttr *attribute,
                                      const Type *type, bool is_result) {
  static const char wrong_kind[] = "'%N' is expected to be a %s attribute";
  (void)type;
  const Name *name = attribute->name;
  const Attr *value = attribute->value;
  if (is_result) return true;
  if (name_is(name, "bufferization.writable")) {
    if (value->kind != ATTR_INTEGER || !type_is_signless(value->type, 1))
      return bare_error(v, op, wrong_kind, name, "boolean");
    return !op_is_external(op) || bare_error(v, op, "'%N' is invalid on external functions", name);
  }
  if (name_is(name, "bufferization.access")) {
    if (value->kind != ATTR_STRING) return bare_error(v, op, wrong_kind, name, "string");
    return str_word_index("none read write read-write", value->text->str) != NOT_FOUND ||
           bare_error(v, op, "invalid value for '%N'", name);
  }
  if (name_is(name, "bufferization.buffer_layout"))
    return value->kind == ATTR_AFFINE_MAP || value->kind == ATTR_STRIDED ||
           attr_implements(value, str_of("MemRefLayoutAttrInterface")) ||
           bare_error(v, op, wrong_kind, name, "memref layout");
  // MLIR names this attribute, whichever was given.
  return bare_error(v, op,
                    "attribute 'bufferization.buffer_layout' not supported as a region arg "
                    "attribute by the bufferization dialect");
}

const Hook bufferization_hooks[] = {
    {"bufferization", .verify_attribute = verify_attribute,
     .verify_argument_attribute = verify_argument_attribute},
    {"bufferization.alloc_tensor", .verify = verify_alloc_tensor},
    {"bufferization.dealloc", .verify = verify_dealloc, .infer_types = infer_dealloc},
    {"bufferization.materialize_in_destination", .verify = verify_materialize},
    {"specified tensor and buffer types match", .holds = types_are_alike,
     .why_not = why_types_differ, .reads_only_types = true},
    {0},
};

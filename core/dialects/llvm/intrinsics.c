// The llvm dialect's intrinsics that have checks of their own, and inline assembly.
#include "dialects/llvm/llvm.h"

// A pointer for each element of `data`. `number` is what MLIR calls that operand.
static bool verify_pointers(Verifier *v, const Op *op, const Type *data, uint32_t number) {
  const Type *pointers = op_type(op, "ptrs");
  if (data->kind != TYPE_VECTOR || pointers->kind != TYPE_VECTOR) return true;
  const Type *wanted = type_with_element(v->doc, data, pointers->element);
  return types_match(pointers, wanted) ||
         op_error(v, "expected operand #%u type to be %T", number, wanted);
}

static bool verify_gather(Verifier *v, Op *op) {
  return verify_pointers(v, op, op_result_type(op, 0), 1);
}

static bool verify_scatter(Verifier *v, Op *op) {
  return verify_pointers(v, op, op_operand_type(op, 0), 2);
}

static bool verify_sincos(Verifier *v, Op *op) {
  const Type *type = op_operand_type(op, 0);
  const Type *pair = op_result_type(op, 0);
  return type_is_text(pair) ||
         (type_is_dialect(pair, "llvm.struct") && pair->members.count == 2 &&
          types_match(pair->members.items[0], type) && types_match(pair->members.items[1], type)) ||
         op_error(v,
                  "expected result type to be an homogeneous struct with two elements matching the "
                  "operand type, but got %T",
                  pair);
}

static bool is_small(const Type *vector) {
  enum { BIT_LIMIT = 1 << 17 };
  return vector->kind != TYPE_VECTOR || !vector->element->width ||
         vector->shape[0] <= BIT_LIMIT / vector->element->width;
}

static bool has_small_vectors(Document *doc, const Op *op) {
  (void)doc;
  return is_small(op_type(op, "srcvec")) && is_small(op_type(op, "res"));
}

static bool can_hold(const Type *whole, const Type *part) {
  return !part->scalable || whole->scalable || whole->kind != TYPE_VECTOR;
}

static bool extracts_what_fits(Document *doc, const Op *op) {
  (void)doc;
  return can_hold(op_type(op, "srcvec"), op_type(op, "res"));
}

static bool inserts_what_fits(Document *doc, const Op *op) {
  (void)doc;
  return can_hold(op_type(op, "dstvec"), op_type(op, "srcvec"));
}

static bool doubles_length(Document *doc, const Op *op) {
  (void)doc;
  const Type *half = op_type(op, "vec1");
  const Type *whole = op_type(op, "res");
  if (type_is_text(half) || type_is_text(whole)) return true;
  return whole->kind == TYPE_VECTOR && !whole->scalable == !half->scalable &&
         whole->shape[0] - half->shape[0] == half->shape[0] &&
         types_match(whole->element, half->element);
}

static bool verify_inline_assembly(Verifier *v, Op *op) {
  return !op_has_case(op, "tail_call_kind", "musttail") ||
         op_error(v, "tail call kind 'musttail' is not supported by this operation");
}

const Hook llvm_intrinsic_hooks[] = {
    {"llvm.intr.masked.gather", .verify = verify_gather},
    {"llvm.intr.masked.scatter", .verify = verify_scatter},
    {"llvm.intr.sincos", .verify = verify_sincos},
    {"vectors are not bigger than 2^17 bits.", .holds = has_small_vectors},
    {"it is not extracting scalable from fixed-length vectors.", .holds = extracts_what_fits},
    {"it is not inserting scalable into fixed-length vectors.", .holds = inserts_what_fits},
    {"result has twice as many elements as 'vec1'", .holds = doubles_length},
    {"llvm.inline_asm", .verify = verify_inline_assembly},
    {0},
};

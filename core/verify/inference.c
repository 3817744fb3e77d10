// InferTypeOpInterface: the result types must be those that the op would infer.
#include "ods/builder.h"
#include "ods/inferred.h"
#include "verify/verifier.h"

static bool infer_like_first_operand(Inferred *inferred, const Op *op) {
  for (uint32_t i = 0; i < op->results.count; i++) {
    infer_type(inferred, op->operands.count ? op_operand_type(op, 0) : op_result_type(op, i));
  }
  return true;
}

// With an argument it is InferredLikeFirstOperand.
static bool prepare_inference(Builder *b, Step *step) {
  step->reads_only_types = step->arguments.length > 0;
  step->is_local = b->def->hook->is_local;
  return step->arguments.length || b->def->hook->infer_types;
}

static bool are_compatible(Verifier *v, const Op *op, const Inferred *inferred) {
  const Hook *hook = op->info->def->hook;
  if (inferred->types.count != op->results.count) return false;
  for (uint32_t i = 0; i < op->results.count; i++) {
    const Type *type = inferred->types.items[i], *written = op_result_type(op, i);
    if (type->kind == TYPE_UNKNOWN) skip_unmodelled(v);
    if (types_match(type, written)) continue;
    if (!hook->is_compatible_result || !hook->is_compatible_result(v->doc, type, written))
      return false;
  }
  return true;
}

static COLD void report_mismatch(Verifier *v, const Op *op, const Inferred *inferred) {
  Text own = {.arena = &v->doc->arena}, written = own;
  for (uint32_t i = 0; i < inferred->types.count; i++)
    message_add(&own, i ? ", %T" : "%T", inferred->types.items[i]);
  for (uint32_t i = 0; i < op->results.count; i++)
    message_add(&written, i ? ", %T" : "%T", op_result_type(op, i));
  op_error(v, "inferred type(s) %S are incompatible with return type(s) of operation %S",
           text_str(&own), text_str(&written));
}

static bool verify_inference(Verifier *v, Op *op) {
  const Type *few[4];
  Inferred inferred = {v->doc, {few, 0, COUNT_OF(few)}};
  InferHook *infer =
      v->step->arguments.length ? infer_like_first_operand : op->info->def->hook->infer_types;
  bool has_types = infer(&inferred, op);
  if (has_types && are_compatible(v, op, &inferred)) return true;

  bool is_hidden = v->stopper;
  if (has_types) {
    report_mismatch(v, op, &inferred);
  } else if (inferred.error.length) {
    bare_error(v, op, "%S", inferred.error);
  } else {
    return op_error(v, "failed to infer returned types");
  }
  if (is_hidden || (op->flags & OP_TOLERATED)) return false;
  // MLIR adds a second error, which the first does not hide.
  v->stopper = NULL;
  op_error(v, "failed to infer returned types");
  v->stopper = v->failure;
  return false;
}

const Hook inference_hooks[] = {
    {"InferTypeOpInterface", .verify_regions = verify_inference, .prepare = prepare_inference,
     .guards_nothing = true},
    {0},
};

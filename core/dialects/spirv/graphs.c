// spirv.ARM.Graph, a function of tensors.
#include "dialects/spirv/spirv.h"
#include "verify/control_flow.h"

static bool is_in_graph(Document *doc, const Op *op) {
  (void)doc;
  for (op = op_parent(op); op && !op_has(op, TRAIT_SYMBOL_TABLE); op = op_parent(op)) {
    if (op_is(op, "spirv.ARM.Graph") || op_traits_are_unknown(op)) return true;
  }
  return false;
}

// A graph's type is kept as a function type. MLIR has no spelling of it for the generic form.
static bool is_graph_type(const Type *type) { return type->kind == TYPE_FUNCTION; }

static bool verify_graph_type(Verifier *v, Op *op) {
  if (op->flags & OP_GENERIC)
    return op_error(
        v, "attribute 'function_type' failed to satisfy constraint: type attribute of graph type");
  return op->rare->function_type->results.count ||
         op_error(v, "there should be at least one result");
}

static bool verify_tensors(Verifier *v, TypeList types, const char *noun) {
  for (uint32_t i = 0; i < types.count; i++)
    if (!type_may_be(types.items[i], "spirv.arm.tensor"))
      return op_error(v, "type of %s #%u must be a TensorArmType, but got %T", noun, i,
                      types.items[i]);
  return true;
}

static bool verify_entry_block(Verifier *v, const Block *entry, TypeList inputs) {
  if (entry->arguments.count != inputs.count)
    return op_error(v, "entry block must have %u arguments to match graph signature", inputs.count);
  for (uint32_t i = 0; i < inputs.count; i++) {
    const Type *type = entry->arguments.items[i]->type;
    if (!types_match(type, inputs.items[i]))
      return op_error(v,
                      "type of entry block argument #%u(%T) must match the type of the "
                      "corresponding argument in graph signature(%T)",
                      i, type, inputs.items[i]);
  }
  return true;
}

static bool verify_outputs_of(Verifier *v, const Op *outputs, TypeList results) {
  if (outputs->operands.count != results.count)
    return op_error_on(
        v, outputs, "is returning %u value(s) but enclosing spirv.ARM.Graph requires %u result(s)",
        outputs->operands.count, results.count);
  for (uint32_t i = 0; i < results.count; i++)
    if (!types_match(op_operand_type(outputs, i), results.items[i]))
      return bare_error(v, outputs,
                        "type of return operand %u (%T) doesn't match graph result type (%T)", i,
                        op_operand_type(outputs, i), results.items[i]);
  return true;
}

// It runs before the ops inside are verified, so it is what finds a wrong spirv.ARM.GraphOutputs.
static bool verify_graph_body(Verifier *v, Op *op) {
  const Type *type = op->rare->function_type;
  const Block *entry = op_entry_block(op, 0);
  if (!verify_tensors(v, type->members, "argument") ||
      !verify_tensors(v, type->results, "result") ||
      (block_is_certain(entry) && !verify_entry_block(v, entry, type->members)))
    return false;
  for (uint32_t i = op->index + 1; i <= op->last_inside; i++) {
    const Op *inner = v->doc->ops.items[i];
    if (op_is(inner, "spirv.ARM.GraphOutputs") && op_is_sound(inner) &&
        !verify_outputs_of(v, inner, type->results))
      return false;
  }
  return true;
}

const Hook spirv_graph_hooks[] = {
    {"op must appear in a spirv.ARM.Graph op's block", .holds = is_in_graph},
    {"GraphType", .accepts_type = is_graph_type},
    {"spirv.ARM.Graph", .verify_function_type = verify_graph_type,
     .verify_function_body = verify_graph_body},
    {0},
};

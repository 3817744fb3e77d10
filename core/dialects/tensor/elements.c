// The tensor ops that make a tensor, or work on one element at a time.
#include "verify/control_flow.h"
#include "verify/slices.h"

static bool verify_extract(Verifier *v, Op *op) {
  return op_type(op, "tensor")->rank == op_values(op, "indices").count ||
         op_error(v, "incorrect number of indices for extract_element");
}

static bool verify_insert(Verifier *v, Op *op) {
  return op_type(op, "dest")->rank == op_values(op, "indices").count ||
         op_error(v, "incorrect number of indices");
}

static bool verify_sizes(Verifier *v, Op *op) {
  return verify_dynamic_sizes(v, op_result_type(op, 0), op_values(op, "dynamicSizes"));
}

static bool derive_elements(Document *doc, const Type *tensor, TypeList *elements) {
  if (tensor->kind != TYPE_TENSOR || !type_has_static_shape(tensor)) return false;
  // No text has more operands than bytes, so a longer list would only waste memory.
  uint32_t limit = doc->source.length + (1 << 16);
  uint64_t wanted = (uint64_t)type_element_count(tensor);
  uint32_t count = wanted < limit ? (uint32_t)wanted : limit;
  const Type **types = NEW_ARRAY(&doc->arena, const Type *, count);
  for (uint32_t i = 0; i < count; i++) types[i] = tensor->element;
  *elements = (TypeList){types, count};
  return true;
}

// Bodies that yield an element for each position

static uint32_t first_non_index(ValueList values) {
  for (uint32_t i = 0; i < values.count; i++) {
    const Type *type = values.items[i]->type;
    if (type->kind != TYPE_INDEX && type->kind != TYPE_UNKNOWN) return i;
  }
  return NOT_FOUND;
}

static bool yields_element(const Op *op) {
  const Op *yield = last_op_of(op_entry_block(op, 0));
  return !yield || yield->operands.count != 1 ||
         types_match(op_operand_type(yield, 0), op_result_type(op, 0)->element);
}

static bool verify_generate(Verifier *v, Op *op) {
  return verify_dynamic_sizes(v, op_result_type(op, 0), op_values(op, "dynamicExtents"));
}

static bool verify_generate_body(Verifier *v, Op *op) {
  const Block *body = op_entry_block(op, 0);
  if (!block_is_certain(body)) return true;
  if (first_non_index(body->arguments) != NOT_FOUND)
    return bare_error(v, op, "all body arguments must be index");
  if (body->arguments.count != op_result_type(op, 0)->rank)
    return bare_error(v, op, "must have one body argument per input dimension");
  return yields_element(op) ||
         op_error(v, "body must be terminated with a `yield` operation of the tensor element type");
}

static bool verify_pad_body(Verifier *v, Op *op) {
  const Block *body = op_entry_block(op, 0);
  if (!block_is_certain(body)) return true;
  uint32_t rank = op_result_type(op, 0)->rank, other = first_non_index(body->arguments);
  if (body->arguments.count != rank)
    return bare_error(v, op, "expected the block to have %u arguments", rank);
  if (other != NOT_FOUND)
    return op_error(v, "expected block argument %u to be an index", other + 1);
  return yields_element(op) || op_error(v, "expected yield type to match shape element type");
}

const Hook tensor_element_hooks[] = {
    {"tensor.extract", .verify = verify_extract, .result_name = "extracted", .is_local = true},
    {"tensor.insert", .verify = verify_insert, .result_name = "inserted", .is_local = true},
    {"tensor.empty", .verify = verify_sizes, .is_local = true},
    {"tensor.splat", .verify = verify_sizes, .result_name = "splat"},
    {"tensor.from_elements", .result_name = "from_elements"},
    {"operand types match result element type", .derive_types = derive_elements},
    {"tensor.generate", .verify = verify_generate, .verify_regions = verify_generate_body,
     .result_name = "generated"},
    {"tensor.pad", .verify_regions = verify_pad_body},
    {"tensor.dim", .result_name = "dim"},
    {"tensor.rank", .result_name = "rank"},
    {0},
};

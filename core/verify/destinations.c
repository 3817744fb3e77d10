// DestinationStyleOpInterface: an op writes to its inits, and has a result for each that is a
// tensor.
//
// The inits are the operand field that `Inits<"field">` names, and otherwise the one that is called
// outputs, inits, init, output, dest or destination.
#include "ods/builder.h"
#include "verify/verifier.h"

static bool prepare_destinations(Builder *b, Step *step) {
  if (str_is(step->arguments, "none")) return true;
  const FieldList *operands = &b->def->fields[FIELD_OPERAND];
  for (const Field *field = operands->items; field != operands->items + operands->count; field++) {
    Str name = field->name->str;
    if (step->arguments.length
            ? str_equal(name, step->arguments)
            : str_word_index("outputs inits init output dest destination", name) != NOT_FOUND)
      step->data = field;
  }
  return step->data || (step->arguments.length &&
                        ods_error(b->ods, step->arguments, "expected an operand's name"));
}

static ValueList inits_of(const Op *op, const Step *step) {
  return step->data ? op_field_values(op, step->data) : (ValueList){0};
}

static bool verify_destinations(Verifier *v, Op *op) {
  ValueList inits = inits_of(op, v->step);
  uint32_t first = inits.count ? (uint32_t)(inits.items - op->operands.items) : 0;
  uint32_t tensors = 0, tensor_results = 0;
  for (uint32_t i = 0; i < inits.count; i++) {
    const Type *type = inits.items[i]->type;
    if (type_is_text(type)) return true;
    if (type->kind != TYPE_TENSOR && type->kind != TYPE_MEMREF)
      return op_error(v, "expected that operand #%u is a tensor or a memref", first + i);
    tensors += type->kind == TYPE_TENSOR;
  }
  for (uint32_t i = 0; i < op->results.count; i++)
    tensor_results += op_result_type(op, i)->kind == TYPE_TENSOR;
  if (tensor_results != tensors)
    return op_error(v,
                    "expected the number of tensor results (%u) to be equal to the number of "
                    "output tensors (%u)",
                    tensor_results, tensors);
  for (uint32_t i = 0; i < inits.count; i++) {
    const Type *type = inits.items[i]->type;
    if (type->kind != TYPE_TENSOR) continue;
    // After a memref init, mlir-opt reads past the results.
    if (i >= op->results.count)
      return op_error(v, "expected operand #%u to have a corresponding result", first + i);
    if (!types_match(type, op_result_type(op, i)))
      return op_error(
          v, "expected type of operand #%u (%T) to match type of corresponding result (%T)",
          first + i, type, op_result_type(op, i));
  }
  return true;
}

const Hook destination_hooks[] = {
    {"DestinationStyleOpInterface", .verify_regions = verify_destinations,
     .prepare = prepare_destinations, .reads_only_types = true, .guards_nothing = true},
    {0},
};

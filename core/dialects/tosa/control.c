// The tosa ops with regions, and variables.
#include "dialects/tosa/tosa.h"
#include "verify/control_flow.h"

static bool verify_alike(Verifier *v, const Type *a, const char *a_name, const Type *b,
                         const char *b_name) {
  if (types_match(a, b) || type_is_text(a) || type_is_text(b)) return true;
  // MLIR fails without a message.
  if (!type_is_shaped(a) || !type_is_shaped(b))
    return op_error(v, "require shaped types for %s (%T) and %s (%T)", a_name, a, b_name, b);
  if (!types_match(a->element, b->element)) {
    return op_error(v, "require same element type for %s (%T) and %s (%T)", a_name, a->element,
                    b_name, b->element);
  }
  return shapes_are_compatible(a, b) ||
         op_error(v, "require same shapes for %s (%T) and %s (%T)", a_name, a, b_name, b);
}

static bool verify_lists(Verifier *v, ValueList a, const char *a_name, ValueList b,
                         const char *b_name) {
  if (a.count != b.count) {
    return op_error(v, "require same number of values in %s (%u) and %s (%u)", a_name, a.count,
                    b_name, b.count);
  }
  for (uint32_t i = 0; i < a.count; i++)
    if (!verify_alike(v, a.items[i]->type, a_name, b.items[i]->type, b_name)) return false;
  return true;
}

static const char inputs_name[] = "'input_list'", outputs_name[] = "'output_list'";

static bool verify_arguments(Verifier *v, const Op *op, uint32_t region, const char *name) {
  const Block *block = op_entry_block(op, region);
  return !block_is_certain(block) ||
         verify_lists(v, block->arguments, name, op_values(op, "input_list"), inputs_name);
}

// NULL if the region ends in anything else.
static const Op *yield_of(const Op *op, uint32_t region) {
  const Op *last = last_op_of(op_entry_block(op, region));
  return op_is(last, "tosa.yield") ? last : NULL;
}

static bool verify_yielded(Verifier *v, const Op *yield, const char *name, ValueList wanted,
                           const char *wanted_name) {
  return !yield || verify_lists(v, yield->operands, name, wanted, wanted_name);
}

static bool verify_one_element(Verifier *v, const Type *type, const char *name) {
  return !type_is_shaped(type) || !type_has_static_shape(type) || tosa_element_count(type) == 1 ||
         op_error(v, "%s must be a size 1 tensor, got %T", name, type);
}

static bool verify_if(Verifier *v, Op *op) {
  return verify_arguments(v, op, 0, "'then_graph' arguments") &&
         verify_arguments(v, op, 1, "'else_graph' arguments") &&
         verify_yielded(v, yield_of(op, 0), "'then_graph' results", op->results, outputs_name) &&
         verify_yielded(v, yield_of(op, 1), "'else_graph' results", op->results, outputs_name) &&
         verify_one_element(v, op_operand_type(op, 0), "'condition'");
}

static bool verify_while(Verifier *v, Op *op) {
  if (!verify_lists(v, op->operands, inputs_name, op->results, outputs_name) ||
      !verify_arguments(v, op, 0, "'cond_graph' arguments") ||
      !verify_arguments(v, op, 1, "'body_graph' arguments") ||
      !verify_yielded(v, yield_of(op, 1), "'body_graph' results", op->operands, inputs_name))
    return false;
  const Op *yield = yield_of(op, 0);
  if (!yield) return true;
  if (yield->operands.count != 1) return op_error(v, "require 'cond_graph' only have one result");
  const Type *type = op_operand_type(yield, 0), *element = tosa_element(v->doc, type);
  return verify_one_element(v, type, "'cond_graph' result") &&
         (is_integer_of(element, 1) || type_is_text(element) ||
          op_error(v, "'cond_graph' result must be a boolean tensor, got %T", type));
}

// Variables

const Type *tosa_variable_type(Document *doc, const Op *variable) {
  const Type *element = op_type_attribute(variable, "type");
  Shape shape;
  if (!element || !tosa_index_list(doc, op_attribute(variable, "var_shape"), &shape)) return NULL;
  int64_t *sizes = NEW_ARRAY(&doc->arena, int64_t, shape.rank);
  for (uint32_t i = 0; i < shape.rank; i++)
    sizes[i] = shape.sizes[i] == -1 ? DYNAMIC_SIZE : shape.sizes[i];
  return tosa_tensor(doc, element, &(Shape){sizes, shape.rank});
}

static bool verify_access(Verifier *v, Op *op, const Type *type, const char *field) {
  const Attr *name = op_attribute(op, "name");
  if (name->kind != ATTR_STRING) return true;
  const Op *variable =
      verify_lookup(v, attr_reference(v->doc, &name->text, 1), SCOPE_NEAREST, "tosa.variable");
  if (!variable) return op_error(v, "'%N' has not been declared by 'tosa.variable'", name->text);
  const Type *declared = tosa_variable_type(v->doc, variable);
  return !declared || verify_alike(v, type, field, declared, "the input tensor");
}

static bool verify_read(Verifier *v, Op *op) {
  return verify_access(v, op, op_result_type(op, 0), "'output1'");
}

static bool verify_write(Verifier *v, Op *op) {
  return verify_access(v, op, op_operand_type(op, 0), "'input1'");
}

const Hook tosa_control_hooks[] = {
    {"tosa.cond_if", .verify = verify_if},
    {"tosa.while_loop", .verify = verify_while},
    {"tosa.variable_read", .verify = verify_read, .named_symbol = "name"},
    {"tosa.variable_write", .verify = verify_write, .named_symbol = "name"},
    {0},
};

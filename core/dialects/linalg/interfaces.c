// The checks of the dialect's interfaces, and of the ops that belong in a structured op's body.
#include "dialects/linalg/linalg.h"
#include "verify/control_flow.h"
#include "verify/indexing.h"

// LinalgOp

static bool verify_body_arguments(Verifier *v, Op *op) {
  const Block *body = op_entry_block(op, 0);
  if (!body) return op_error(v, "expects to have 1 region with 1 block");
  if (!block_is_certain(body)) return true;
  if (body->arguments.count != op->operands.count)
    return op_error(v, "expected as many non-induction variable region arguments as the number of "
                       "input/output operands");
  for (uint32_t i = 0; i < op->operands.count; i++) {
    const Type *argument = body->arguments.items[i]->type,
               *scalar = scalar_of(op_operand_type(op, i));
    if (types_match(argument, scalar)) continue;
    return op_error(v,
                    "expected type of bb argument #%u (%T) to match element or self type of the "
                    "corresponding operand (%T)",
                    i, argument, scalar);
  }
  return true;
}

static bool verify_structured(Verifier *v, Op *op) {
  // All else follows from its operands' types and its attributes.
  if (op->flags & OP_PRECEDED) return verify_body_arguments(v, op);
  const Structure *structure = structure_of(v->doc, op);
  if (!structure) return skip_unmodelled(v);
  bool has_tensor = false, has_memref = false;
  for (uint32_t i = 0; i < op->operands.count; i++) {
    const Type *type = op_operand_type(op, i);
    if (type_is_text(type)) return skip_unmodelled(v);
    has_tensor |= type->kind == TYPE_TENSOR;
    has_memref |= type->kind == TYPE_MEMREF;
  }
  if (op->operands.count && has_tensor == has_memref)
    return op_error(v, "expected to have pure tensor or buffer semantics");
  if (structure->form == FORM_TRANSPOSE && !loop_count(v->doc, op))
    return would_crash(v, str_of("the permutation is not empty"), str_of(""));
  const Attr *maps = indexing_maps(v->doc, op);
  if (!assume_affine_maps(v, maps) || !verify_indexing_maps(v, op, maps, false)) return false;
  uint32_t loops = loop_count(v->doc, op);
  for (uint32_t i = 0; i < maps->count; i++) {
    if (maps->items[i]->dimension_count != loops)
      return op_error(v, "expected indexing_map #%u to have %u dim(s) to match the number of loops",
                      i, loops);
  }
  return verify_body_arguments(v, op);
}

// ContractionOpInterface

// The value before the casts, and other pure ops of one operand, that lead to it. NULL if one of
// those says nothing reliable.
static const Value *before_casts(const Document *doc, const Value *value) {
  // Dominance is checked later, so there may be a cycle.
  for (uint32_t steps = 0; value->op && steps < doc->ops.count; steps++) {
    const Op *op = value->op;
    if (!op_is_sound(op) || (op->flags & OP_DOWNSTREAM)) return NULL;
    if (op->operands.count != 1 || !op_has(op, TRAIT_NO_MEMORY_EFFECT)) break;
    value = op->operands.items[0];
  }
  return value->block ? value : NULL;
}

// Whether `value` comes from an op of two operands, which are then put in `pair`.
static Verdict split_binary(const Document *doc, const Value *value, const Value **pair) {
  const Op *op = value->op;
  if (!op || op->operands.count != 2 || op->results.count != 1) return NO;
  for (uint32_t i = 0; i < 2; i++) pair[i] = before_casts(doc, op->operands.items[i]);
  return pair[0] && pair[1] ? YES : MAYBE;
}

static bool are_multiply_and_add(const Op *product, const Op *sum) {
  static const char *const pairs[][2] = {{"arith.mulf", "arith.addf"},
                                         {"arith.muli", "arith.addi"},
                                         {"complex.mul", "complex.add"},
                                         {"arith.andi", "arith.ori"}};
  for (uint32_t i = 0; i < COUNT_OF(pairs); i++)
    if (op_is(product, pairs[i][0])) return op_is(sum, pairs[i][1]);
  return false;
}

static bool may_multiply_and_add(const Document *doc, const Block *body) {
  const Op *yield = last_op_of(body);
  if (!yield) return true;
  if (body->arguments.count != 3 || yield->operands.count != 1) return false;
  Value *const *arguments = body->arguments.items;
  const Value *sum = before_casts(doc, yield->operands.items[0]), *terms[2], *factors[2];
  Verdict verdict = sum ? split_binary(doc, sum, terms) : MAYBE;
  if (verdict != YES) return verdict;
  bool is_first = is_same_value(terms[0], arguments[2]);
  if (!is_first && !is_same_value(terms[1], arguments[2])) return false;
  verdict = split_binary(doc, terms[is_first], factors);
  if (verdict != YES) return verdict;
  bool is_swapped = is_same_value(factors[1], arguments[0]);
  return are_multiply_and_add(terms[is_first]->op, sum->op) &&
         is_same_value(factors[is_swapped], arguments[0]) &&
         is_same_value(factors[!is_swapped], arguments[1]);
}

static bool verify_contraction(Verifier *v, Op *op) {
  if (!structure_of(v->doc, op)) return skip_unmodelled(v);
  if (inputs_of(op).count != 2 || inits_of(op).count != 1)
    return bare_error(v, op, "expected op with 2 inputs and 1 output");
  const Attr *maps = indexing_maps(v->doc, op);
  for (uint32_t i = 0; i < maps->count; i++) {
    if (!map_is_projected_permutation(maps->items[i], false))
      return bare_error(v, op, "expected indexing maps to be projected permutations");
  }
  return may_multiply_and_add(v->doc, op_entry_block(op, 0)) ||
         bare_error(v, op, "expected add/mul op in the body");
}

// ConvolutionOpInterface

// Sets of loops, with a bit each. No convolution has a loop as high as the last bit.
typedef uint32_t Loops;

static Loops loop_bit(const AffineExpr *loop) {
  return (Loops)1 << (loop->value < 31 ? loop->value : 31);
}

static Loops loops_of(const Attr *projection) {
  Loops loops = 0;
  for (uint32_t i = 0; i < projection->count; i++) loops |= loop_bit(projection->exprs[i]);
  return loops;
}

// Adds a loop that no other index of the image has used.
static bool claim_loop(const AffineExpr *expr, Loops *all) {
  if (expr->kind != AFFINE_DIMENSION || (*all & loop_bit(expr))) return false;
  *all |= loop_bit(expr);
  return true;
}

static bool claim_scaled_loop(const AffineExpr *expr, Loops *all) {
  return claim_loop(expr->kind == AFFINE_MUL && !expr->right->left ? expr->left : expr, all);
}

// Each loop is in two of the three operands, or in all if no window has it.
static const char *loop_problem(const Structure *structure, Loops image, Loops windows,
                                Loops filter, Loops output) {
  const char *unexpected = "unexpected loop dimension for convolution op";
  Loops parallel = 0;
  for (const char *at = strrchr(structure->maps, ','); *at; at++)
    if (is_digit(*at)) parallel |= (Loops)1 << (*at - '0');
  if ((output & ~(image | filter)) || (output & windows & filter)) return unexpected;
  if (output & ~parallel) return "expected all iterators used to access outputs to be parallel";
  Loops summed = image & filter & ~output;
  if (summed & parallel) return "expected all iterators not used to access outputs to be reduction";
  if ((output | summed) != ((Loops)1 << structure->loop_count) - 1) return unexpected;
  return windows ? NULL : "expected convolved dim to be non-empty";
}

static bool verify_convolution(Verifier *v, Op *op) {
  const Structure *structure = structure_of(v->doc, op);
  if (!structure) return skip_unmodelled(v);
  if (inputs_of(op).count < 2 || inits_of(op).count != 1)
    return bare_error(v, op, "expected op with 2 inputs and 1 output");
  const Attr *maps = indexing_maps(v->doc, op);
  if (!assume_affine_maps(v, maps)) return false;
  if (maps->count < 2) return would_crash(v, str_of("the filter has an indexing map"), str_of(""));

  const Attr *image = maps->items[0], *filter = maps->items[1],
             *output = maps->items[maps->count - 1];
  Loops in_image = 0, plain = 0;
  for (uint32_t i = 0; i < image->count; i++) {
    const AffineExpr *index = image->exprs[i];
    if (claim_loop(index, &in_image))
      plain |= loop_bit(index);
    else if (index->kind != AFFINE_ADD || !claim_scaled_loop(index->left, &in_image) ||
             !claim_scaled_loop(index->right, &in_image))
      return bare_error(v, op, "unexpected input index map for convolutions");
  }
  if (!map_is_projected_permutation(filter, false) || !map_is_projected_permutation(output, false))
    return bare_error(v, op, "expected output/filter indexing maps to be projected permutations");

  const char *problem =
      loop_problem(structure, in_image, in_image & ~plain, loops_of(filter), loops_of(output));
  return !problem || bare_error(v, op, "%s", problem);
}

// FillOpInterface

static bool verify_fill(Verifier *v, Op *op) {
  if (!structure_of(v->doc, op)) return skip_unmodelled(v);
  if (inputs_of(op).count != 1 || inits_of(op).count != 1)
    return bare_error(v, op, "expected op with 1 input and 1 output");
  const Type *value = op_operand_type(op, 0), *element = op_operand_type(op, 1)->element;
  if (value->kind == TYPE_TENSOR || value->kind == TYPE_MEMREF)
    return bare_error(v, op, "expected op with scalar input");
  return !element || types_match(value, element) ||
         op_error(v, "expected fill value type (%T) to match output element type (%T)", value,
                  element);
}

// Ops of the body

// Whether the op around `op` is surely no structured op.
static bool is_outside_structure(Verifier *v, const Op *op) {
  const Op *parent = op_parent(op);
  return parent_is_certain(op) && !op_traits_are_unknown(parent) &&
         !(parent->flags & OP_DOWNSTREAM) && !structure_of(v->doc, parent) &&
         !op_has_trait_named(parent, "LinalgOp");
}

// NULL unless the op around `op` is a structured op that can be relied on.
static const Op *enclosing_structure(Verifier *v, const Op *op) {
  const Op *parent = op_parent(op);
  return parent_is_certain(op) && op_is_sound(parent) && structure_of(v->doc, parent) ? parent
                                                                                      : NULL;
}

static bool verify_yield(Verifier *v, Op *op) {
  const Op *parent = enclosing_structure(v, op);
  if (!parent) {
    if (!is_outside_structure(v, op)) return true;
    return op_error(v, op_parent(op)->rare->region_count == 1
                           ? "expected parent op with LinalgOp interface"
                           : "expected single non-empty parent region");
  }
  ValueList inits = inits_of(parent);
  if (op->operands.count != inits.count) {
    return op_error(v,
                    "expected number of yield values (%u) to match the number of inits / outs "
                    "operands of the enclosing LinalgOp (%u)",
                    op->operands.count, inits.count);
  }
  for (uint32_t i = 0; i < inits.count; i++) {
    const Type *type = op_operand_type(op, i), *element = scalar_of(inits.items[i]->type);
    if (types_match(type, element)) continue;
    return op_error(v,
                    "type of yield operand %u (%T) doesn't match the element type of the enclosing "
                    "linalg.generic op (%T)",
                    i + 1, type, element);
  }
  return true;
}

static bool verify_index(Verifier *v, Op *op) {
  const Op *parent = enclosing_structure(v, op);
  if (!parent)
    return !is_outside_structure(v, op) ||
           op_error(v, "expected parent op with LinalgOp interface");
  int64_t dim = op_attribute(op, "dim")->integer;
  uint32_t loops = loop_count(v->doc, parent);
  return dim < loops || op_error(v,
                                 "expected dim (%d) to be lower than the number of loops (%u) of "
                                 "the enclosing LinalgOp",
                                 dim, loops);
}

static bool verify_dialect_attribute(Verifier *v, Op *op, const OpAttr *attribute) {
  return name_is(attribute->name, MEMOIZED_MAPS) ||
         bare_error(v, op, "attribute '%A' not supported by the linalg dialect",
                    attr_string(v->doc, attribute->name));
}

const Hook linalg_interface_hooks[] = {
    {"LinalgOp", .verify_regions = verify_structured, .guards_nothing = true},
    {"ContractionOpInterface", .verify_regions = verify_contraction, .guards_nothing = true},
    {"ConvolutionOpInterface", .verify = verify_convolution, .guards_nothing = true},
    {"FillOpInterface", .verify = verify_fill, .guards_nothing = true},
    {"linalg.yield", .verify = verify_yield},
    {"linalg.index", .verify = verify_index},
    {"linalg", .verify_attribute = verify_dialect_attribute},
    {0},
};

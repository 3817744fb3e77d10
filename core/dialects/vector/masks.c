// The ops that make masks, and vector.mask.
#include "dialects/vector/vector.h"
#include "parse/implied.h"
#include "print/op_printer.h"
#include "verify/control_flow.h"

static bool verify_constant_mask(Verifier *v, Op *op) {
  const Type *mask = op_result_type(op, 0);
  const Attr *sizes = op_attribute(op, "mask_dim_sizes");
  if (!has_known_types(op)) return skip_unmodelled(v);
  if (!mask->rank) {
    if (sizes->count != 1) return op_error(v, "array attr must have length 1 for 0-D vectors");
    return (uint64_t)sizes->integers[0] <= 1 ||
           bare_error(v, op, "mask dim size must be either 0 or 1 for 0-D vectors");
  }
  if (sizes->count != mask->rank)
    return op_error(v, "must specify array attr of size equal vector result rank");
  uint32_t zeros = 0;
  for (uint32_t i = 0; i < mask->rank; i++) {
    int64_t size = sizes->integers[i];
    if (size < 0 || size > mask->shape[i])
      return op_error(v, "array attr of size out of bounds of vector result dimension size");
    if (is_scalable(mask, i) && size && size != mask->shape[i])
      return op_error(v, "only supports 'none set' or 'all set' scalable dimensions");
    zeros += !size;
  }
  return !zeros || zeros == mask->rank ||
         op_error(v, "expected all mask dim sizes to be zeros, as a result of conjunction with "
                     "zero mask dim");
}

static bool verify_create_mask(Verifier *v, Op *op) {
  uint32_t rank = op_result_type(op, 0)->rank;
  if (!has_known_types(op)) return skip_unmodelled(v);
  return op->operands.count == (rank ? rank : 1) ||
         op_error(v, rank ? "must specify an operand for each result vector dimension"
                          : "must specify exactly one operand for 0-D create_mask");
}

// vector.mask

// A lone op's results are yielded.
static void end_mask_region(Parser *p, Region *region) {
  Op *masked = region->first ? region->first->first : NULL;
  if (masked && !masked->next && !op_is(masked, "vector.yield"))
    add_implied_op(p, region->first, "vector.yield", masked->results, NULL);
  else
    ensure_terminator(p, region, "vector.yield");
}

static bool parse_mask(Parser *p) {
  Operand mask, fallback;
  Slice results = {0};
  if (!parse_operand(p, &mask)) return false;
  bool has_fallback = accept(p, ',');
  if (has_fallback && !parse_operand(p, &fallback)) return false;
  Region *region = parse_region(p, (Slice){0}, false);
  if (!region) return false;
  end_mask_region(p, region);
  const Type *type = parse_attribute_dictionary(p) && expect(p, ':') ? parse_type(p) : NULL;
  if (!type || (accept(p, TOKEN_ARROW) && !parse_result_types(p, &results))) return false;
  add_results(p, parser_types(p, results));
  resolve_operand(p, mask, type);
  if (!has_fallback) return true;
  if (!results.count)
    return custom_error(p, op_name_at(p), "expects a result if passthru operand is provided");
  return resolve_operand(p, fallback, p->types.items[results.first]);
}

static void print_mask(Printer *p, const Op *op) {
  put_format(p, " %V { ", op->operands);
  put_op_without_results(p, op->rare->regions[0]->first->first);
  put(p, " }");
  put_attribute_dictionary(p, op, "");
  put_format(p, " : %t", op_operand_type(op, 0));
  if (op->results.count) put_format(p, " -> %Y", op->results);
}

// NULL if it cannot be told.
static const Type *mask_for(Verifier *v, Op *op) {
  if (!op_is_well_formed(v, op) || !has_known_types(op)) return NULL;
  if (op_is(op, "vector.contract")) return contraction_mask(v->doc, op);
  if (op_is(op, "vector.transfer_read") || op_is(op, "vector.transfer_write")) {
    const Type *stored = op_type(op, "valueToStore");
    return transfer_mask(v->doc, stored ? stored : op_result_type(op, 0),
                         op_attribute(op, "permutation_map"));
  }
  if (op_is(op, "vector.outerproduct")) return mask_like(v->doc, op_result_type(op, 0));
  if (op_is(op, "vector.gather")) return mask_like(v->doc, op_type(op, "indices"));
  if (op_is(op, "vector.reduction") || op_is(op, "vector.multi_reduction"))
    return mask_like(v->doc, op_operand_type(op, 0));
  skip_unmodelled(v);
  return NULL;
}

static bool verify_masked_results(Verifier *v, const Op *op, const Op *masked, const Op *yield) {
  if (masked->results.count != op->results.count)
    return op_error(v, "expects number of results to match maskable operation number of results");
  uint32_t vectors = 0;
  for (uint32_t i = 0; i < op->results.count; i++) {
    const Value *yielded = yield->operands.items[i];
    if (yielded->op != masked || yielded->index != i)
      return op_error(v, "expects all the results from the MaskableOpInterface to match all the "
                         "values returned by the terminator");
    vectors += is_vector(op_result_type(op, i));
  }
  if (first_type_difference(masked->results, op->results) != NOT_FOUND)
    return op_error(v, "expects result type to match maskable operation result type");
  return vectors < 2 || op_error(v, "multiple vector results not supported");
}

static bool verify_mask(Verifier *v, Op *op) {
  const Block *block = op_entry_block(op, 0);
  if (!block_is_certain(block)) return true;
  Op *masked = block->first, *yield = block->last;
  if (masked && (!op_is_sound(masked) || !op_is_sound(yield))) return true;
  // NOLINTNEXTLINE(*.NullDereference): a block with a last op has a first
  if (masked != yield && masked->next != yield)
    return op_error(v, "expects only one operation to mask");
  if (!op_is(yield, "vector.yield"))
    return op_error(v, "expects a terminator within the mask region");
  if (yield->operands.count != op->results.count)
    return op_error(v, "expects number of results to match mask region yielded values");
  if (masked == yield || (masked->flags & OP_DOWNSTREAM)) return true;
  if (!op_has_trait_named(masked, "MaskableOpInterface"))
    return op_error(v, "expects a MaskableOpInterface within the mask region");
  if (!verify_masked_results(v, op, masked, yield)) return false;

  const Type *mask = op_type(op, "mask"), *fallback = op_type(op, "passthru"),
             *wanted = mask_for(v, masked);
  if (wanted && !types_match(mask, wanted))
    return op_error(v, "expects a %T mask for the maskable operation", wanted);
  if (!fallback || masked->info->dialect != op->info->dialect) return true;
  if (!op_is(masked, "vector.transfer_read"))
    return op_error(v, "doesn't expect a passthru argument for this maskable operation");
  if (op->results.count != 1)
    return op_error(v, "expects result when passthru argument is provided");
  return types_match(fallback, op_result_type(op, 0)) ||
         op_error(v, "expects passthru type to match result type");
}

const Hook vector_mask_hooks[] = {
    {"vector.constant_mask", .verify = verify_constant_mask},
    {"vector.create_mask", .verify = verify_create_mask},
    {"vector.mask", .parse = parse_mask, .print = print_mask, .verify = verify_mask},
    {0},
};

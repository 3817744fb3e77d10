// gpu.launch and gpu.warp_execute_on_lane_0, whose regions run on the device.
#include "dialects/gpu/gpu.h"

// gpu.launch

// Where each group of three starts among the body's arguments.
enum {
  BLOCK_IDS = 0,
  THREAD_IDS = 3,
  GRID_SIZES = 6,
  BLOCK_SIZES = 9,
  CLUSTER_IDS = 12,
  CLUSTER_SIZES = 15,
  ARGUMENT_LIMIT = 18,
};

// `(%x, %y, %z) in (%a = %1, %b = %2, %c = %3)`. MLIR does not count the ids, so any extra ones
// name the arguments that follow.
static bool parse_dimension_names(Parser *p, Operand *names, uint32_t ids, uint32_t sizes,
                                  Operand *values) {
  Slice written;
  if (!parse_unnumbered_operands(p, '(', &written) || !expect_keyword(p, "in")) return false;
  for (uint32_t i = 0; i < written.count && ids + i < ARGUMENT_LIMIT; i++)
    names[ids + i] = p->operands.items[written.first + i];
  for (uint32_t i = 0; i < 3; i++) {
    if (!expect(p, i ? ',' : '(') || !parse_unnumbered_operand(p, &names[sizes + i]) ||
        !expect(p, '=') || !parse_operand(p, &values[i])) {
      return false;
    }
  }
  return expect(p, ')');
}

// Resolves the sizes, and pushes the body's arguments for them.
static bool parse_dimensions_of_launch(Parser *p, Slice *arguments) {
  Operand names[ARGUMENT_LIMIT];
  Operand values[9];
  const Operand unnamed = {intern_text(p->doc, ""), 0, here(p)};
  for (uint32_t i = 0; i < ARGUMENT_LIMIT; i++) names[i] = unnamed;
  bool has_cluster = accept_keyword(p, "clusters");
  if ((has_cluster && !parse_dimension_names(p, names, CLUSTER_IDS, CLUSTER_SIZES, values + 6)) ||
      !expect_keyword(p, "blocks") ||
      !parse_dimension_names(p, names, BLOCK_IDS, GRID_SIZES, values) ||
      !expect_keyword(p, "threads") ||
      !parse_dimension_names(p, names, THREAD_IDS, BLOCK_SIZES, values + 3)) {
    return false;
  }
  const Type *index = type_index(p->doc);
  *arguments = (Slice){p->arguments.count, has_cluster ? ARGUMENT_LIMIT : CLUSTER_IDS};
  for (uint32_t i = 0; i < arguments->count / 2; i++) resolve_operand(p, values[i], index);
  for (uint32_t i = 0; i < arguments->count; i++)
    VEC_PUSH(p->arena, p->arguments, ((Argument){names[i], index}));
  return true;
}

static bool parse_launch(Parser *p) {
  bool is_async;
  Slice dependencies;
  Slice arguments;
  if (!gpu_parse_async(p, &is_async, &dependencies)) return false;
  if (!is_async && dependencies.count) {
    return custom_error(p, p->operands.items[dependencies.first].at,
                        "needs to be marked 'async' to wait for a token");
  }
  if (is_async) add_result(p, gpu_token_type(p->doc));
  resolve_operands_as(p, dependencies, gpu_token_type(p->doc));
  if (!parse_dimensions_of_launch(p, &arguments)) return false;
  bool has_cluster = arguments.count == ARGUMENT_LIMIT;
  bool has_memory = accept_keyword(p, "dynamic_shared_memory_size");
  Operand memory;
  if (has_memory &&
      !(parse_operand(p, &memory) && resolve_operand(p, memory, type_integer(p->doc, 32))))
    return false;
  const int64_t sizes[] = {dependencies.count, 1,           1,           1,         1, 1, 1,
                           has_cluster,        has_cluster, has_cluster, has_memory};
  add_operand_segments(p, sizes, COUNT_OF(sizes));
  return parse_attribute_clause(p, "module", "module", ATTR_FLAT_REFERENCE) &&
         parse_attribute_clause(p, "function", "function", ATTR_FLAT_REFERENCE) &&
         gpu_parse_attributions(p, 0, &arguments) && parse_region(p, arguments, false) &&
         parse_attribute_dictionary(p);
}

static uint32_t first_attribution(const Op *op) {
  return op_value(op, "clusterSizeX") ? ARGUMENT_LIMIT : CLUSTER_IDS;
}

// `values` is the field of the first of the three operands.
static void put_dimensions(Printer *p, const Op *op, const char *keyword, uint32_t ids,
                           uint32_t sizes, const char *values) {
  Value **arguments = op_entry_block(op, 0)->arguments.items;
  put_format(p, " %s(%V) in (", keyword, (ValueList){arguments + ids, 3});
  put_assignments(p, (ValueList){arguments + sizes, 3},
                  (ValueList){op_values(op, values).items, 3});
  put(p, ")");
}

static void print_launch(Printer *p, const Op *op) {
  ValueList dependencies = op_values(op, "asyncDependencies");
  const Value *memory = op_value(op, "dynamicSharedMemorySize");
  if (op->results.count) put_format(p, dependencies.count ? " async [%V]" : " async", dependencies);
  if (op_value(op, "clusterSizeX"))
    put_dimensions(p, op, "clusters", CLUSTER_IDS, CLUSTER_SIZES, "clusterSizeX");
  put_dimensions(p, op, "blocks", BLOCK_IDS, GRID_SIZES, "gridSizeX");
  put_dimensions(p, op, "threads", THREAD_IDS, BLOCK_SIZES, "blockSizeX");
  if (memory) put_format(p, " dynamic_shared_memory_size %v", memory);
  if (op_attribute(op, "module")) put_format(p, " module(%A)", op_attribute(op, "module"));
  if (op_attribute(op, "function")) put_format(p, " function(%A)", op_attribute(op, "function"));
  gpu_put_attributions(p, op, first_attribution(op));
  put_function_body(p, op);
  put_attribute_dictionary(p, op, "operandSegmentSizes workgroup_attributions module function");
}

static bool verify_launch(Verifier *v, Op *op) {
  uint32_t count = op_values(op, "clusterSizeX").count + op_values(op, "clusterSizeY").count +
                   op_values(op, "clusterSizeZ").count;
  return count % 3 == 0 || op_error(v, "cluster size must be all present");
}

static bool verify_launch_regions(Verifier *v, Op *op) {
  const Block *entry = op_entry_block(op, 0);
  if (entry && !block_is_certain(entry)) return true;
  if (!entry || entry->arguments.count < (uint64_t)first_attribution(op) + gpu_workgroup_count(op))
    return op_error(v, "unexpected number of region arguments");
  if (!gpu_verify_attributions(v, op, first_attribution(op))) return false;
  EACH_BLOCK (block, op_region(op, 0)) {
    const Op *last = last_op_of(block);
    if (!last || last->rare->successor_count || op_is(last, "gpu.terminator")) continue;
    bare_error(v, last, "expected 'gpu.terminator' or a terminator with successors");
    return add_note(v, op, "in 'gpu.launch' body region");
  }
  return true;
}

// gpu.warp_execute_on_lane_0

static bool parse_warp_arguments(Parser *p) {
  Slice operands;
  Slice types;
  if (!accept_keyword(p, "args")) return true;
  if (!expect(p, '(')) return false;
  uint32_t at = here(p);
  return parse_operands(p, 0, &operands) && expect(p, ':') && parse_types(p, &types) &&
         expect(p, ')') && resolve_operands(p, operands, parser_types(p, types), at);
}

static bool parse_warp(Parser *p) {
  Operand lane;
  int64_t size;
  Slice results = {0};
  if (!expect(p, '(') || !parse_unnumbered_operand(p, &lane) || !expect(p, ')') ||
      !expect(p, '[') || !parse_integer(p, &size) || !expect(p, ']') ||
      !resolve_operand(p, lane, type_index(p->doc)) || !parse_warp_arguments(p) ||
      (accept(p, TOKEN_ARROW) && !parse_result_types(p, &results))) {
    return false;
  }
  add_attribute(p, "warp_size", attr_integer(p->doc, type_integer(p->doc, 64), size));
  add_results(p, parser_types(p, results));
  Region *body = parse_region(p, (Slice){0}, false);
  if (body) ensure_terminator(p, body, "gpu.yield");
  return body && parse_attribute_dictionary(p);
}

static void print_warp(Printer *p, const Op *op) {
  ValueList arguments = op_values(op, "args");
  put_format(p, "(%v)[%d]", op_operand(op, 0), op_integer(op, "warp_size"));
  if (arguments.count) put_format(p, " args(%V : %Y)", arguments, arguments);
  put_format(p, op->results.count ? " -> (%Y) " : " ", op->results);
  put_region(p, op->rare->regions[0],
             REGION_ARGUMENTS | (op->results.count ? REGION_TERMINATOR : 0));
  put_attribute_dictionary(p, op, "warp_size");
}

// Each lane has all of a value, or its share of a vector.
static bool verify_share(Verifier *v, const Type *whole, const Type *share, int64_t lanes) {
  if (types_match(whole, share)) return true;
  if (whole->kind != TYPE_VECTOR || share->kind != TYPE_VECTOR)
    return op_error(v, "expected vector type for distributed operands.");
  if (whole->rank != share->rank || !types_match(whole->element, share->element))
    return op_error(v, "expected distributed vectors to have same rank and element type.");
  uint64_t shares = 1;
  for (uint32_t i = 0; i < whole->rank; i++) {
    if (whole->shape[i] == share->shape[i]) continue;
    if (!share->shape[i] || whole->shape[i] % share->shape[i]) {
      return op_error(v,
                      "expected expanded vector dimension #%u (%d) to be a multipler of the "
                      "distributed vector dimension (%d)",
                      i, whole->shape[i], share->shape[i]);
    }
    shares *= (uint64_t)(whole->shape[i] / share->shape[i]);
  }
  return shares == (uint64_t)lanes ||
         op_error(v, "incompatible distribution dimensions from %T to %T with warp size = %d",
                  whole, share, lanes);
}

static bool verify_shares(Verifier *v, const Op *op, ValueList wholes, ValueList shares) {
  for (uint32_t i = 0; i < wholes.count; i++)
    if (!verify_share(v, wholes.items[i]->type, shares.items[i]->type, op_integer(op, "warp_size")))
      return false;
  return true;
}

static bool verify_warp(Verifier *v, Op *op) {
  const Block *body = op_entry_block(op, 0);
  ValueList arguments = op_values(op, "args");
  if (!block_is_certain(body)) return true;
  if (arguments.count != body->arguments.count)
    return op_error(v, "expected same number op arguments and block arguments.");
  const Op *yield = last_op_of(body);
  if (yield && yield->operands.count != op->results.count)
    return op_error(v, "expected same number of yield operands and return values.");
  return verify_shares(v, op, body->arguments, arguments) &&
         (!yield || verify_shares(v, op, yield->operands, op->results));
}

const Hook gpu_launch_hooks[] = {
    {"gpu.launch", parse_launch, verify_launch, verify_launch_regions, .print = print_launch},
    {"gpu.warp_execute_on_lane_0", parse_warp, verify_warp, .print = print_warp},
    {0},
};

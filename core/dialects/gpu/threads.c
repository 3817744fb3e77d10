// The gpu dialect's ops that tell a thread where it is, and that pass values between threads.
#include "dialects/gpu/gpu.h"

// `%thread_id_x`
static void name_index(Namer *namer, const Op *op) {
  name_value(namer, op->results.items[0], "%S_%S", type_keyword(op->info->name),
             attr_case(op_attribute(op, "dimension")));
}

// Reductions

static bool parse_reduction(Parser *p, Directive *directive) {
  uint32_t at = here(p);
  if (!at_token(p, TOKEN_IDENTIFIER)) return true;
  const Attr *kind = make_enum_attribute(p->doc, "gpu.all_reduce_op", token_text(p));
  advance(p);
  give_attribute(p, directive, 0, kind, at);
  return kind || custom_error(p, here(p), "invalid op kind");
}

static void print_reduction(Printer *p, const PrintedDirective *directive) {
  const Attr *kind = held_attribute(p, directive, 0);
  if (kind) put_format(p, " %S", attr_case(kind));
}

static bool verify_reduction(Verifier *v, const Op *op) {
  const Attr *kind = op_attribute(op, "op");
  const Type *type = op_result_type(op, 0);
  const Type *scalar = type_element_or_self(type);
  bool is_for_floats = attr_is_case(kind, "minnumf maxnumf minimumf maximumf");
  return type_is_text(scalar) || attr_is_case(kind, "add mul") ||
         is_for_floats != (scalar->kind == TYPE_INTEGER) ||
         bare_error(v, op, "`%S` reduction operation is not compatible with type %T",
                    attr_case(kind), type);
}

static bool verify_all_reduce(Verifier *v, Op *op) {
  const Block *entry = op_entry_block(op, 0);
  const Type *type = op_result_type(op, 0);
  if (!entry == !op_attribute(op, "op"))
    return bare_error(v, op, "expected either an op attribute or a non-empty body");
  if (!entry) return verify_reduction(v, op);
  if (!block_is_certain(entry)) return true;
  if (entry->arguments.count != 2) return bare_error(v, op, "expected two region arguments");
  if (!types_match(entry->arguments.items[0]->type, type) ||
      !types_match(entry->arguments.items[1]->type, type))
    return bare_error(v, op, "incorrect region argument type");
  bool may_yield = false;
  EACH_BLOCK (block, op_region(op, 0)) {
    const Op *last = last_op_of(block);
    may_yield |= !last || op_is(last, "gpu.yield");
    if (!op_is(last, "gpu.yield")) continue;
    if (last->operands.count != 1) return bare_error(v, op, "expected one gpu.yield operand");
    if (!types_match(last->operands.items[0]->type, type))
      return bare_error(v, op, "incorrect gpu.yield type");
  }
  return may_yield || bare_error(v, op, "expected gpu.yield op in region");
}

static bool verify_power_of_two(Verifier *v, const char *noun, const Attr *number) {
  uint32_t value = number ? (uint32_t)number->integer : 1;
  return (value && !(value & (value - 1))) ||
         op_error(v, "cluster %s %u is not a power of two", noun, value);
}

static bool verify_subgroup_reduce(Verifier *v, Op *op) {
  const Attr *size = op_attribute(op, "cluster_size");
  const Attr *stride = op_attribute(op, "cluster_stride");
  if (!verify_reduction(v, op) || !verify_power_of_two(v, "size", size)) return false;
  if (!size && stride && stride->integer != 1)
    return op_error(v, "cluster stride can only be specified if cluster size is specified");
  return verify_power_of_two(v, "stride", stride);
}

// Lanes

static bool verify_broadcast(Verifier *v, Op *op) {
  bool needs_lane = op_has_case(op, "broadcast_type", "specific_lane");
  return needs_lane == (op_value(op, "lane") != NULL) ||
         op_error(v, "lane %s be specified for `specific_lane` broadcast",
                  needs_lane ? "must" : "can only");
}

static bool verify_rotate(Verifier *v, Op *op) {
  uint32_t width = (uint32_t)op_integer(op, "width");
  return op_integer(op, "offset") < width ||
         op_error(v, "offset must be in the range [0, %u)", width);
}

const Hook gpu_thread_hooks[] = {
    {"GPU_IndexOp", .name_results = name_index},
    {"gpu.AllReduceOperation", .parse_directive = parse_reduction,
     .print_directive = print_reduction},
    {"gpu.all_reduce", .verify_regions = verify_all_reduce},
    {"gpu.subgroup_reduce", .verify = verify_subgroup_reduce},
    {"gpu.subgroup_broadcast", .verify = verify_broadcast},
    {"gpu.rotate", .verify = verify_rotate},
    {0},
};

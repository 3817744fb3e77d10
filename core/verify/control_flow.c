// Interfaces that pass values along the edges of control flow. What an op says in C++ methods, its
// trait says in arguments; see BranchOperands, RegionEdges and LoopCarries in the prelude.
#include "verify/control_flow.h"

Op *last_op_of(const Block *block) {
  return block && !block->is_damaged && block->last && op_is_sound(block->last) ? block->last
                                                                                : NULL;
}

uint32_t first_type_difference(ValueList a, ValueList b) {
  for (uint32_t i = 0; i < a.count && i < b.count; i++)
    if (!types_match(a.items[i]->type, b.items[i]->type)) return i;
  return NOT_FOUND;
}

static ValueList values_named(const Op *op, Str name) {
  const Field *field = def_field(op->info->def, name);
  return field && field->kind == FIELD_OPERAND ? op_field_values(op, field) : (ValueList){0};
}

// Branches

static bool verify_successor(Verifier *v, Op *op, uint32_t index, ValueList operands) {
  const Block *target = op->successors[index];
  if (!target || target->is_damaged) return true;
  if (operands.count != target->arguments.count)
    return bare_error(v, op, "branch has %u operands for successor #%u, but target block has %u",
                      operands.count, index, target->arguments.count);
  uint32_t at = first_type_difference(operands, target->arguments);
  return at == NOT_FOUND ||
         bare_error(v, op, "type mismatch for bb argument #%u of successor #%u", at, index);
}

// The successors from `first` on share `operands`, as `sizes` divides them.
static bool verify_divided_operands(Verifier *v, Op *op, uint32_t first, ValueList operands,
                                    const Field *sizes_field) {
  const Attr *sizes = op_field_attribute(op, sizes_field);
  uint32_t wanted = op->successor_count - first;
  if (!attr_is(sizes, ATTR_DENSE_ARRAY)) return true;
  for (uint32_t i = 0; i < wanted; i++) {
    if (i == sizes->count)
      return op_error(v, "attribute '%N' must have %u elements, but got %u", sizes_field->name,
                      wanted, sizes->count);
    ValueList own = operands;
    if ((uint64_t)sizes->integers[i] < own.count) own.count = (uint32_t)sizes->integers[i];
    if (!verify_successor(v, op, first + i, own)) return false;
    operands = values_after(operands, own.count);
  }
  return true;
}

static bool verify_branch(Verifier *v, Op *op) {
  Str names = v->step->arguments;
  Str name = str_next_word(&names);
  for (uint32_t i = 0; name.length && i < op->successor_count; i++) {
    ValueList operands = values_named(op, name);
    name = str_next_word(&names);
    const Field *next = name.length ? def_field(op->info->def, name) : NULL;
    if (next && next->kind == FIELD_ATTRIBUTE)
      return verify_divided_operands(v, op, i, operands, next);
    if (!verify_successor(v, op, i, operands)) return false;
  }
  return true;
}

static bool verify_branch_weights(Verifier *v, Op *op) {
  const Attr *weights = op_attribute(op, "branch_weights");
  if (!attr_is(weights, ATTR_DENSE_ARRAY) || !weights->count) return true;
  if (weights->count != op->successor_count)
    return bare_error(v, op,
                      "expects number of branch weights to match number of successors: %u vs %u",
                      weights->count, op->successor_count);
  for (uint32_t i = 0; i < weights->count; i++)
    if (weights->integers[i]) return true;
  return bare_error(v, op, "branch weights cannot all be zero");
}

// Edges between an op and its regions

typedef struct {
  bool is_parent;
  uint32_t region;
  uint32_t skipped; // Leading values that do not travel along the edge.
} EdgeEnd;

// Takes `parent` or `0`, then perhaps `+1`, and one separator off `text`.
static EdgeEnd take_edge_end(Str *text) {
  EdgeEnd end = {0};
  uint32_t *number = &end.region;
  while (text->length) {
    char c = *text->text;
    *text = str_slice(*text, 1, text->length);
    if (c == '>' || c == ' ') break;
    if (c == '+')
      number = &end.skipped;
    else if (is_digit(c))
      *number = *number * 10 + (uint32_t)(c - '0');
    else
      end.is_parent = true;
  }
  return end;
}

// `source` is the op itself, or a terminator in one of its regions.
static bool verify_edge(Verifier *v, Op *op, const Op *source, uint32_t skipped, EdgeEnd to) {
  const Block *entry =
      to.is_parent || to.region >= op->region_count ? NULL : op->regions[to.region]->first;
  if (!to.is_parent && (!entry || entry->is_damaged)) return true;
  ValueList operands = values_after(source->operands, skipped);
  ValueList inputs = values_after(entry ? entry->arguments : op->results, to.skipped);
  uint32_t at = first_type_difference(operands, inputs);
  if (operands.count == inputs.count && at == NOT_FOUND) return true;

  Text edge = {.arena = &v->doc->arena};
  message_add(&edge, source == op ? "parent" : "Operation %O", source);
  message_add(&edge, to.is_parent ? " to parent: " : " to Region #%u: ", to.region);
  if (operands.count != inputs.count)
    message_add(&edge, "region branch point has %u operands, but region successor needs %u inputs",
                operands.count, inputs.count);
  else
    message_add(&edge, "successor operand type #%u %T should match successor input type #%u %T", at,
                operands.items[at]->type, at, inputs.items[at]->type);
  op_error(v, "along control flow edge from %S", text_str(&edge));
  return add_note(v, source, "region branch point");
}

// The terminators that may pass values to any parent, and those of users' ops. Others, such as
// ub.unreachable, leave the region along no edge.
static bool passes_values(const Op *terminator) {
  if (terminator->info->dialect->origin == DIALECT_USER)
    return op_has(terminator, TRAIT_TERMINATOR) && !terminator->successor_count;
  return str_word_index("scf.yield scf.condition test.return llvm.return",
                        terminator->info->name->str) != NOT_FOUND;
}

static bool verify_region_edges(Verifier *v, Op *op) {
  for (Str edges = v->step->arguments; edges.length;) {
    EdgeEnd from = take_edge_end(&edges);
    EdgeEnd to = take_edge_end(&edges);
    if (from.is_parent && !verify_edge(v, op, op, from.skipped, to)) return false;
    if (from.is_parent || from.region >= op->region_count) continue;
    EACH_BLOCK (block, op->regions[from.region]) {
      const Op *last = last_op_of(block);
      if (last && passes_values(last) && !verify_edge(v, op, last, from.skipped, to)) return false;
    }
  }
  return true;
}

// Loops

static bool carried_type_error(Verifier *v, uint32_t index, const char *a_role, const Value *a,
                               const char *b_role, const Value *b) {
  return op_error(v, "%u-th %s and %u-th %s have different type: %T != %T", index, a_role, index,
                  b_role, a->type, b->type);
}

static bool verify_loop(Verifier *v, Op *op) {
  const Block *body = op->region_count ? op->regions[0]->first : NULL;
  if (!v->step->arguments.length || !body || body->is_damaged) return true;
  const Op *last = last_op_of(body);
  ValueList inits = values_named(op, v->step->arguments);
  ValueList carried = values_after(body->arguments, 1);
  ValueList yielded = last ? last->operands : values_after(carried, carried.count);
  // MLIR subtracts the induction variable even where there is none.
  if (!body->arguments.count)
    return op_error(v, "different number of inits and region iter_args: %u != 18446744073709551615",
                    inits.count);
  if (inits.count != carried.count)
    return op_error(v, "different number of inits and region iter_args: %u != %u", inits.count,
                    carried.count);
  if (yielded.count && yielded.count != carried.count)
    return op_error(v, "different number of region iter_args and yielded values: %u != %u",
                    carried.count, yielded.count);
  uint32_t init = first_type_difference(inits, carried);
  uint32_t yield = first_type_difference(carried, yielded);
  uint32_t result = first_type_difference(carried, op->results);
  if (init != NOT_FOUND && init <= yield)
    return carried_type_error(v, init, "init", inits.items[init], "region iter_arg",
                              carried.items[init]);
  if (yield != NOT_FOUND)
    return carried_type_error(v, yield, "region iter_arg", carried.items[yield], "yielded value",
                              yielded.items[yield]);
  // MLIR says "0-th" whichever result it is.
  return result == NOT_FOUND || carried_type_error(v, 0, "region iter_arg", carried.items[result],
                                                   "loop result", op->results.items[result]);
}

const Hook control_flow_hooks[] = {
    {"BranchOpInterface", .verify = verify_branch},
    {"WeightedBranchOpInterface", .verify = verify_branch_weights},
    {"RegionBranchOpInterface", .verify_regions = verify_region_edges},
    {"LoopLikeOpInterface", .verify_regions = verify_loop},
    {0},
};

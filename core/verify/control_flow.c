// Interfaces that pass values along the edges of control flow. What an op says in C++ methods, its
// trait says in arguments; see BranchOperands, RegionEdges and LoopCarries in the prelude.
#include "verify/control_flow.h"

#include "ods/builder.h"

Op *last_op_of(const Block *block) {
  return block_is_certain(block) && block->last && op_is_sound(block->last) ? block->last : NULL;
}

uint32_t first_type_difference(ValueList a, ValueList b) {
  for (uint32_t i = 0; i < a.count && i < b.count; i++)
    if (!types_match(a.items[i]->type, b.items[i]->type)) return i;
  return NOT_FOUND;
}

bool arguments_start_with(const Block *block, uint32_t count, const Type *type) {
  if (block->arguments.count < count) return false;
  for (uint32_t i = 0; i < count; i++)
    if (!types_match(block->arguments.items[i]->type, type)) return false;
  return true;
}

bool region_yields(const Region *region, const char *terminator, const Type *type) {
  EACH_BLOCK (block, region) {
    const Op *last = last_op_of(block);
    if (op_is(last, terminator) &&
        (last->operands.count != 1 || !types_match(op_operand_type(last, 0), type)))
      return false;
  }
  return true;
}

// NULL, with an error, if the op has no such operand.
static const Field *operand_named(Builder *b, Str name) {
  const Field *field = def_field(b->def, name);
  if (field && field->kind == FIELD_OPERAND) return field;
  ods_error(b->ods, name, "the op has no operand named '%S'", name);
  return NULL;
}

// Branches

static bool verify_successor(Verifier *v, Op *op, uint32_t index, ValueList operands) {
  const Block *target = op->rare->successors[index];
  if (!block_is_certain(target)) return true;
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
  uint32_t wanted = op->rare->successor_count - first;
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

// The operand field of each successor, and perhaps then an attribute that divides the last.
typedef VEC(const Field *) BranchFields;

static bool prepare_branch(Builder *b, Step *step) {
  BranchFields *fields = NEW(b->ods->arena, BranchFields);
  for (Str rest = step->arguments, name; (name = str_next_word(&rest)).length;) {
    const Field *field = def_field(b->def, name);
    bool divides = field && field->kind == FIELD_ATTRIBUTE && fields->count && !rest.length;
    if (!divides && !operand_named(b, name)) return false;
    VEC_PUSH(b->ods->arena, *fields, field);
  }
  step->data = fields;
  return fields->count > 0;
}

static bool verify_branch(Verifier *v, Op *op) {
  const BranchFields *fields = v->step->data;
  for (uint32_t i = 0; i < fields->count && i < op->rare->successor_count; i++) {
    ValueList operands = op_field_values(op, fields->items[i]);
    const Field *next = i + 1 < fields->count ? fields->items[i + 1] : NULL;
    if (next && next->kind == FIELD_ATTRIBUTE)
      return verify_divided_operands(v, op, i, operands, next);
    if (!verify_successor(v, op, i, operands)) return false;
  }
  return true;
}

static bool verify_branch_weights(Verifier *v, Op *op) {
  const Attr *weights = op_attribute(op, "branch_weights");
  if (!attr_is(weights, ATTR_DENSE_ARRAY) || !weights->count) return true;
  if (weights->count != op->rare->successor_count)
    return bare_error(v, op,
                      "expects number of branch weights to match number of successors: %u vs %u",
                      weights->count, op->rare->successor_count);
  for (uint32_t i = 0; i < weights->count; i++)
    if (weights->integers[i]) return true;
  return bare_error(v, op, "branch weights cannot all be zero");
}

// Edges between an op and its regions

typedef struct {
  bool is_parent;
  uint32_t region;       // NOT_FOUND for each of them.
  uint32_t skipped;      // Leading values that do not travel along the edge.
  const Field *operands; // Those that leave the parent; NULL for all.
} EdgeEnd;

typedef struct {
  EdgeEnd from, to;
} Edge;
typedef VEC(Edge) Edges;

static bool read_number(Str digits, uint32_t *number) {
  for (uint32_t i = 0; i < digits.length; i++)
    if (!is_digit(digits.text[i]) || i > 2) return false;
  *number = (uint32_t)decode_number(digits);
  return digits.length > 0;
}

// `parent` or `0`, then perhaps `+1`.
static bool read_edge_end(Str text, uint32_t region_count, EdgeEnd *end) {
  uint32_t plus = str_find(text, 0, "+");
  Str place = plus == NOT_FOUND ? text : str_slice(text, 0, plus);
  end->is_parent = str_is(place, "parent");
  return (end->is_parent || (read_number(place, &end->region) && end->region < region_count)) &&
         (plus == NOT_FOUND || read_number(str_slice(text, plus + 1, text.length), &end->skipped));
}

// Where an edge starts, it may also be `*`, `$operand` or `()`.
static bool read_edge_start(const OpDef *def, Str text, uint32_t region_count, EdgeEnd *end) {
  if (str_is(text, "*")) {
    end->region = NOT_FOUND;
    return true;
  }
  if (str_is(text, "()")) {
    *end = (EdgeEnd){.is_parent = true, .skipped = UINT32_MAX};
    return true;
  }
  if (!text.length || text.text[0] != '$') return read_edge_end(text, region_count, end);
  end->is_parent = true;
  end->operands = def_field(def, str_slice(text, 1, text.length));
  return end->operands && end->operands->kind == FIELD_OPERAND;
}

static bool prepare_edges(Builder *b, Step *step) {
  Edges *edges = NEW(b->ods->arena, Edges);
  const FieldList *regions = &b->def->fields[FIELD_REGION];
  uint32_t count = regions->variable_count ? NOT_FOUND : regions->count;
  for (Str rest = step->arguments, word; (word = str_next_word(&rest)).length;) {
    Edge edge = {0};
    uint32_t arrow = str_find(word, 0, ">");
    if (str_is(word, "none")) continue;
    if (arrow == NOT_FOUND ||
        !read_edge_start(b->def, str_slice(word, 0, arrow), count, &edge.from) ||
        !read_edge_end(str_slice(word, arrow + 1, word.length), count, &edge.to))
      return ods_error(b->ods, word, "expected an edge between the op's regions, as in 0+1>parent");
    VEC_PUSH(b->ods->arena, *edges, edge);
  }
  step->data = edges;
  return step->arguments.length > 0;
}

static uint32_t first_incompatible(const Op *op, ValueList operands, ValueList inputs) {
  const Hook *hook = op->info->def->hook;
  for (uint32_t i = 0; i < operands.count && i < inputs.count; i++) {
    const Type *from = operands.items[i]->type, *to = inputs.items[i]->type;
    if (!types_match(from, to) && !(hook->can_pass && hook->can_pass(op, from, to))) return i;
  }
  return NOT_FOUND;
}

// `source` is the op itself, or a terminator in one of its regions.
static bool verify_edge(Verifier *v, Op *op, const Op *source, const Edge *way) {
  EdgeEnd from = way->from, to = way->to;
  const Block *entry = to.is_parent || to.region >= op->rare->region_count
                           ? NULL
                           : op->rare->regions[to.region]->first;
  if (!to.is_parent && !block_is_certain(entry)) return true;
  ValueList operands = from.operands ? op_field_values(op, from.operands)
                                     : values_after(source->operands, from.skipped);
  ValueList inputs = values_after(entry ? entry->arguments : op->results, to.skipped);
  uint32_t at = first_incompatible(op, operands, inputs);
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
    return op_has(terminator, TRAIT_TERMINATOR) && !terminator->rare->successor_count;
  return op_has(terminator, TRAIT_REGION_BRANCH_TERMINATOR);
}

static bool verify_exits(Verifier *v, Op *op, const Region *region, const Edge *edge) {
  EACH_BLOCK (block, region) {
    const Op *last = last_op_of(block);
    if (last && passes_values(last) && !verify_edge(v, op, last, edge)) return false;
  }
  return true;
}

static bool verify_region_edges(Verifier *v, Op *op) {
  const Edges *edges = v->step->data;
  const Hook *hook = op->info->def->hook;
  for (uint32_t i = 0; i < edges->count; i++) {
    const Edge *edge = &edges->items[i];
    if (hook->takes_edge && !hook->takes_edge(op, edge->from.is_parent, edge->to.is_parent))
      continue;
    if (edge->from.is_parent) {
      if (!verify_edge(v, op, op, edge)) return false;
      continue;
    }
    for (uint32_t region = 0; region < op->rare->region_count; region++) {
      if (edge->from.region != NOT_FOUND && edge->from.region != region) continue;
      if (!verify_exits(v, op, op->rare->regions[region], edge)) return false;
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

static bool prepare_loop(Builder *b, Step *step) {
  if (str_is(step->arguments, "none") && !def_field(b->def, step->arguments)) return true;
  return step->arguments.length && (step->data = operand_named(b, step->arguments));
}

static bool verify_loop(Verifier *v, Op *op) {
  const Block *body = op->rare->region_count ? op->rare->regions[0]->first : NULL;
  if (!v->step->data || !block_is_certain(body)) return true;
  const Op *last = last_op_of(body);
  ValueList inits = op_field_values(op, v->step->data);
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
    {"BranchOpInterface", .verify = verify_branch, .prepare = prepare_branch,
     .guards_nothing = true},
    {"WeightedBranchOpInterface", .verify = verify_branch_weights, .guards_nothing = true},
    {"RegionBranchOpInterface", .verify_regions = verify_region_edges, .prepare = prepare_edges,
     .guards_nothing = true},
    {"LoopLikeOpInterface", .verify_regions = verify_loop, .prepare = prepare_loop,
     .guards_nothing = true},
    {0},
};

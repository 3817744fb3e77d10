// The checks of pdl.pattern and the ops in it, and of their counterparts in pdl_interp.
#include "ir/dense.h"
#include "verify/control_flow.h"

// What a match can reach

typedef struct Edge {
  struct Node *to;
  struct Edge *next;
} Edge;

// One for each op in a pattern.
typedef struct Node {
  Edge *edges;
  struct Node *next_pending;
  bool is_rewritten, is_reached;
} Node;

static void add_edge(Verifier *v, Node *from, Node *to) {
  from->edges = arena_copy(&v->doc->arena, &(Edge){to, from->edges}, sizeof(Edge));
}

// A match goes from an op to its users, and back along operands and results, but not along types
// and attributes. NULL if an op in the pattern is not known well enough.
static Node *link_ops(Verifier *v, const Op *pattern) {
  Node *nodes = NEW_ARRAY(&v->doc->arena, Node, pattern->last_inside - pattern->index + 1);
  for (uint32_t i = pattern->index + 1; i <= pattern->last_inside; i++) {
    Op *user = v->doc->ops.items[i];
    if (!op_is_well_formed(v, user)) return NULL;
    bool is_rewrite = op_is(user, "pdl.rewrite") || op_is(op_parent(user), "pdl.rewrite");
    uint32_t followed = op_is(user, "pdl.operation")
                            ? op_values(user, "operandValues").count
                            : op_is(user, "pdl.result") || op_is(user, "pdl.results");
    for (uint32_t k = 0; k < user->operands.count; k++) {
      const Op *source = user->operands.items[k]->op;
      if (!source || op_parent(source) != pattern) continue;
      Node *from = &nodes[source->index - pattern->index], *to = &nodes[i - pattern->index];
      from->is_rewritten |= is_rewrite;
      if (is_rewrite || op_parent(user) != pattern) continue;
      add_edge(v, from, to);
      if (k < followed) add_edge(v, to, from);
    }
  }
  return nodes;
}

static void reach_from(Node *pending) {
  pending->is_reached = true;
  while (pending) {
    const Edge *edge = pending->edges;
    for (pending = pending->next_pending; edge; edge = edge->next) {
      if (edge->to->is_reached) continue;
      edge->to->is_reached = true;
      edge->to->next_pending = pending;
      pending = edge->to;
    }
  }
}

static bool verify_connected(Verifier *v, const Op *pattern) {
  static const char matched[] = "pdl.operand pdl.operands pdl.result pdl.results pdl.operation";
  Node *nodes = link_ops(v, pattern);
  if (!nodes) return true;
  bool is_first = true;
  EACH_OP (op, op_entry_block(pattern, 0)) {
    Node *node = &nodes[op->index - pattern->index];
    if (!node->is_rewritten || str_word_index(matched, op->info->name->str) == NOT_FOUND) continue;
    if (is_first) reach_from(node);
    is_first = false;
    if (node->is_reached) continue;
    op_error(v, "the operations must form a connected component");
    return add_note(v, op, "see a disconnected value / operation here");
  }
  return true;
}

// Patterns

// The first to end, as MLIR's walk has it.
static const Op *first_foreign_op(const Document *doc, const Op *pattern) {
  const Op *found = NULL;
  for (uint32_t i = pattern->index + 1; i <= (found ? found : pattern)->last_inside; i++) {
    const Op *op = doc->ops.items[i];
    if (op_is_certain(op) && !name_is(op->info->dialect->name, "pdl")) found = op;
  }
  return found;
}

static bool verify_pattern(Verifier *v, Op *op) {
  const Block *body = op_entry_block(op, 0);
  const Op *last = last_op_of(body), *foreign = first_foreign_op(v->doc, op);
  if (!last || !block_is_certain(body)) return true;
  if (!op_is(last, "pdl.rewrite")) {
    op_error(v, "expected body to terminate with `pdl.rewrite`");
    return add_note(v, last, "see terminator defined here");
  }
  if (foreign) {
    op_error(v, "expected only `pdl` operations within the pattern body");
    return add_note(v, foreign, "see non-`pdl` operation defined here");
  }
  EACH_OP (child, body) {
    if (op_is(child, "pdl.operation")) return verify_connected(v, op);
  }
  return op_error(v, "the pattern must contain at least one `pdl.operation`");
}

// What the matcher must be able to bind

// For each op in a pattern, whether it has a user that is more than an unused pdl.result or
// pdl.results.
static const bool *find_bound_ops(Verifier *v, const Op *pattern) {
  bool *is_bound = NEW_ARRAY(&v->doc->arena, bool, pattern->last_inside - pattern->index + 1);
  // The pattern's own place says whether all its ops were read.
  is_bound[0] = true;
  for (uint32_t i = pattern->last_inside; i > pattern->index; i--) {
    const Op *user = v->doc->ops.items[i];
    is_bound[0] &= !(user->flags & (OP_LOOSE | OP_DAMAGED)) && block_is_certain(user->block);
    bool binds =
        is_bound[i - pattern->index] || !(op_is(user, "pdl.result") || op_is(user, "pdl.results"));
    for (uint32_t k = 0; binds && k < user->operands.count; k++) {
      const Op *source = user->operands.items[k]->op;
      if (source && source != pattern && op_contains(pattern, source))
        is_bound[source->index - pattern->index] = true;
    }
  }
  return is_bound;
}

static bool verify_bound(Verifier *v, Op *op) {
  const Op *pattern = op_parent(op);
  if (!op_is(pattern, "pdl.pattern") || !parent_is_certain(op)) return true;
  Str key = str_of("bound ops");
  const bool *is_bound = first_claim(v->doc, pattern->index, key, NULL);
  if (!is_bound) is_bound = first_claim(v->doc, pattern->index, key, find_bound_ops(v, pattern));
  return !is_bound[0] || is_bound[op->index - pattern->index] ||
         op_error(v,
                  "expected a bindable user when defined in the matcher body of a `pdl.pattern`");
}

static bool verify_type(Verifier *v, Op *op) {
  return op_attribute(op, op_is(op, "pdl.type") ? "constantType" : "constantTypes") ||
         verify_bound(v, op);
}

static bool is_in_rewrite(const Op *op) {
  return op_is(op_parent(op), "pdl.rewrite") && parent_is_certain(op);
}

static bool verify_attribute(Verifier *v, Op *op) {
  if (op_attribute(op, "value"))
    return !op_value(op, "valueType") ||
           op_error(v, "expected only one of [`type`, `value`] to be set");
  if (is_in_rewrite(op))
    return op_error(v, "expected constant value when specified within a `pdl.rewrite`");
  return verify_bound(v, op);
}

static bool verify_operation(Verifier *v, Op *op) {
  if (is_in_rewrite(op) && !op_attribute(op, "opName"))
    return op_error(v, "must have an operation name when nested within a `pdl.rewrite`");
  uint32_t names = op_attribute(op, "attributeValueNames")->count,
           values = op_values(op, "attributeValues").count;
  if (names != values)
    return op_error(v,
                    "expected the same number of attribute values and attribute names, got %u "
                    "names and %u values",
                    names, values);
  // Whether the results of a new op can be inferred depends on which dialects are loaded.
  return is_in_rewrite(op) ? skip_unmodelled(v) : verify_bound(v, op);
}

// Other ops

static bool verify_created_operation(Verifier *v, Op *op) {
  if (!op_attribute(op, "inferredResultTypes")) return true;
  return op_values(op, "inputResultTypes").count
             ? op_error(v, "with inferred results cannot also have explicit result types")
             : skip_unmodelled(v);
}

static bool verify_rewrite(Verifier *v, Op *op) {
  bool has_body = op_entry_block(op, 0);
  if (op_attribute(op, "name"))
    return !has_body || op_error(v, "expected rewrite region to be empty when rewrite is external");
  if (!has_body)
    return op_error(v, "expected rewrite region to be non-empty if external name is not specified");
  return !op_values(op, "externalArgs").count ||
         op_error(v, "expected no external arguments when the rewrite is specified inline");
}

static bool verify_native_constraint(Verifier *v, Op *op) {
  if (!op->operands.count) return op_error(v, "expected at least one argument");
  for (uint32_t i = 0; i < op->results.count; i++) {
    if (type_is_dialect(op_result_type(op, i), "pdl.operation"))
      return op_error(v, "returning an operation from a constraint is not supported");
  }
  return true;
}

static bool verify_native_rewrite(Verifier *v, Op *op) {
  return op->operands.count || op->results.count ||
         op_error(v, "expected at least one argument or result");
}

static bool verify_replace(Verifier *v, Op *op) {
  return !op_value(op, "replOperation") || !op_values(op, "replValues").count ||
         op_error(v, "expected no replacement values to be provided when the replacement operation "
                     "is present");
}

static bool verify_results(Verifier *v, Op *op) {
  const Type *type = op_result_type(op, 0);
  return op_attribute(op, "index") || !type_is_dialect(type, "pdl.value") ||
         op_error(v,
                  "expected `pdl.range<value>` result type when no index is specified, but got: %T",
                  type);
}

static bool verify_switch(Verifier *v, Op *op) {
  const Attr *values = op_attribute(op, "caseValues");
  uint32_t count =
      values->kind == ATTR_ARRAY ? values->count : (uint32_t)element_count(values->type);
  return op->rare->successor_count - 1 == count ||
         op_error(
             v,
             "expected number of cases to match the number of case values, got %u but expected %u",
             op->rare->successor_count - 1, count);
}

const Hook pdl_pattern_hooks[] = {
    {"pdl.pattern", .verify_regions = verify_pattern},
    {"pdl.rewrite", .verify_regions = verify_rewrite},
    {"pdl.apply_native_constraint", .verify = verify_native_constraint},
    {"pdl.apply_native_rewrite", .verify = verify_native_rewrite},
    {"pdl.operand|pdl.operands", .verify = verify_bound},
    {"pdl.type|pdl.types", .verify = verify_type},
    {"pdl.attribute", .verify = verify_attribute},
    {"pdl.operation", .verify = verify_operation},
    {"pdl_interp.create_operation", .verify = verify_created_operation},
    {"pdl.replace", .verify = verify_replace},
    {"pdl.results", .verify = verify_results},
    {"PDLInterp_SwitchOp", .verify = verify_switch},
    {0},
};

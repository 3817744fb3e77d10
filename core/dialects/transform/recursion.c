// The dialect's attributes. In a table with `transform.with_named_sequence`, nothing may call
// itself.
#include "dialects/transform/transform.h"
#include "symbols/lookup.h"
#include "symbols/table.h"

typedef struct {
  uint32_t order;  // In which the search came to it, from 1; 0 before that.
  uint32_t lowest; // The least order that it reaches; NOT_FOUND once it is known to be in no cycle.
  uint32_t next;   // The next op inside it to look at.
  bool calls_itself;
} Node;

// Tarjan's search, up to the first cycle. It meets the callables in MLIR's order.
typedef struct {
  Document *doc;
  const Op *table;
  Node *nodes; // By Op.index, from the table's.
  VEC(Op *) path, open;
  uint32_t entered;
} Search;

static Node *node_of(const Search *search, const Op *op) {
  return &search->nodes[op->index - search->table->index];
}

static bool has_callable_body(const Op *op) {
  return op_has(op, TRAIT_CALLABLE) && op->rare->region_count && op->rare->regions[0]->first;
}

Op *transform_callee(Document *doc, const Op *call) {
  const Attr *name = op_attribute(call, op_is(call, "transform.include") ? "target" : "callee");
  Op *found = attr_is(name, ATTR_REFERENCE) ? table_around(call) : NULL;
  for (uint32_t i = 0; found && i < name->count; i++)
    found = op_is_table(found) ? table_find(doc, found, name->names[i]) : NULL;
  return found;
}

static void enter(Search *search, Op *op) {
  search->entered++;
  *node_of(search, op) = (Node){search->entered, search->entered, op->index + 1};
  VEC_PUSH(&search->doc->arena, search->path, op);
  VEC_PUSH(&search->doc->arena, search->open, op);
}

// Follows the next edge from `caller`, or comes back to it once its end has been searched.
static void follow(Search *search, const Op *caller) {
  Node *node = node_of(search, caller);
  Op *inner = search->doc->ops.items[node->next];
  Op *callee = op_has(inner, TRAIT_CALL) ? transform_callee(search->doc, inner) : inner;
  if (callee && !has_callable_body(callee)) callee = NULL;
  if (callee && !node_of(search, callee)->order) {
    enter(search, callee);
    return;
  }
  if (callee && node_of(search, callee)->lowest < node->lowest)
    node->lowest = node_of(search, callee)->lowest;
  node->calls_itself |= callee == caller;
  node->next = (callee == inner ? inner->last_inside : inner->index) + 1;
}

static COLD bool report_cycle(Verifier *v, Search *search, const Op *first) {
  const Op *member = VEC_POP(search->open);
  bare_error(v, member, "recursion not allowed in named sequences");
  while (member != first) {
    member = VEC_POP(search->open);
    add_note(v, member, "operation on recursion stack");
  }
  return false;
}

static bool search_from(Verifier *v, Search *search, Op *start) {
  for (enter(search, start); search->path.count;) {
    const Op *op = VEC_LAST(search->path);
    Node *node = node_of(search, op);
    if (node->next <= op->last_inside) {
      follow(search, op);
      continue;
    }
    search->path.count--;
    if (node->lowest != node->order) continue;
    if (node->calls_itself || VEC_LAST(search->open) != op) return report_cycle(v, search, op);
    node->lowest = NOT_FOUND;
    search->open.count--;
  }
  return true;
}

static bool verify_no_recursion(Verifier *v, const Op *table) {
  Search search = {v->doc, table};
  search.nodes = NEW_ARRAY(&v->doc->arena, Node, table->last_inside - table->index + 1);
  for (uint32_t i = table->index + 1; i <= table->last_inside; i++) {
    Op *op = v->doc->ops.items[i];
    if (has_callable_body(op) && !node_of(&search, op)->order && !search_from(v, &search, op))
      return false;
  }
  return true;
}

static bool verify_attribute(Verifier *v, Op *op, const OpAttr *attribute) {
  const Name *name = attribute->name;
  if (name_is(name, "transform.with_named_sequence")) {
    if (op_has(op, TRAIT_SYMBOL_TABLE)) return verify_no_recursion(v, op);
    return op_traits_are_unknown(op) ||
           bare_error(v, op,
                      "\"%N\" attribute can only be attached to operations with symbol tables",
                      name);
  }
  if (name_is(name, "transform.target_tag"))
    return attribute->value->kind == ATTR_STRING ||
           bare_error(v, op, "\"%N\" attribute must be a string", name);
  if (str_word_index("transform.consumed transform.readonly transform.silence_tracking_failures",
                     name->str) == NOT_FOUND)
    return bare_error(v, op, "unknown attribute: \"%N\"", name);
  return attribute->value->kind == ATTR_UNIT ||
         bare_error(v, op, "\"%N\" must be a unit attribute", name);
}

const Hook transform_attribute_hooks[] = {
    {"transform", .verify_attribute = verify_attribute},
    {0},
};

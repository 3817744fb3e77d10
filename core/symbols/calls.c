#include "symbols/calls.h"

typedef struct {
  uint32_t next_call; // The first that the search has not followed.
  uint32_t order;     // In which the search came to it, from 1; 0 before that.
  uint32_t lowest;    // The least order that it reaches; NOT_FOUND once its group is closed.
  bool calls_itself;
} Node;

// Tarjan's search for strongly connected components, with a stack of its own.
typedef struct {
  Arena *arena;
  CallGraph graph;
  Node *nodes;
  VEC(uint32_t) path, open;
  uint32_t entered;
} Search;

static void collect_calls(Document *doc, Search *search) {
  for (uint32_t i = 0; i < doc->uses.count; i++) {
    const Use *use = doc->uses.items[i];
    const Op *caller = use_is_call(use) ? op_parent(use->op) : NULL;
    while (caller && !op_is_callable(caller)) caller = op_parent(caller);
    if (!caller) continue;
    bool is_found = use->status == USE_RESOLVED && op_is_callable(use->referent);
    Call call = {symbol_number(caller), symbol_number(is_found ? use->referent : NULL), use, 0};
    VEC_PUSH(search->arena, search->graph.calls, call);
  }
  for (uint32_t i = 0; i < doc->symbols.count; i++) search->nodes[i].next_call = NOT_FOUND;
  for (uint32_t i = search->graph.calls.count; i-- > 0;) {
    Call *call = &search->graph.calls.items[i];
    Node *caller = &search->nodes[call->caller];
    call->next = caller->next_call;
    caller->next_call = i;
    caller->calls_itself |= call->callee == call->caller;
  }
}

static void enter(Search *search, uint32_t symbol) {
  search->nodes[symbol].order = search->nodes[symbol].lowest = ++search->entered;
  VEC_PUSH(search->arena, search->path, symbol);
  VEC_PUSH(search->arena, search->open, symbol);
}

static void close_group(Search *search, uint32_t first) {
  uint32_t start = search->open.count - 1;
  while (search->open.items[start] != first) start--;
  bool is_recursive = start + 1 < search->open.count || search->nodes[first].calls_itself;
  VEC_PUSH(search->arena, search->open, NOT_FOUND);
  for (uint32_t i = start; i < search->open.count; i++) {
    uint32_t member = search->open.items[i];
    if (member != NOT_FOUND) search->nodes[member].lowest = NOT_FOUND;
    if (is_recursive) VEC_PUSH(search->arena, search->graph.groups, member);
  }
  search->open.count = start;
}

static void search_from(Search *search, uint32_t symbol) {
  enter(search, symbol);
  while (search->path.count) {
    Node *node = &search->nodes[VEC_LAST(search->path)];
    if (node->next_call == NOT_FOUND) {
      uint32_t done = VEC_POP(search->path);
      if (node->lowest == node->order) close_group(search, done);
      continue;
    }
    const Call *call = &search->graph.calls.items[node->next_call];
    const Node *callee = call->callee == NOT_FOUND ? node : &search->nodes[call->callee];
    if (!callee->order) {
      // This call is looked at again once the callee is done.
      enter(search, call->callee);
      continue;
    }
    if (callee->lowest < node->lowest) node->lowest = callee->lowest;
    node->next_call = call->next;
  }
}

CallGraph call_graph(Document *doc) {
  resolve_all_uses(doc);
  Search search = {.arena = &doc->arena, .nodes = NEW_ARRAY(&doc->arena, Node, doc->symbols.count)};
  collect_calls(doc, &search);
  for (uint32_t i = 0; i < doc->symbols.count; i++) {
    if (!search.nodes[i].order) search_from(&search, i);
  }
  return search.graph;
}

// Lengauer and Tarjan's algorithm, which stays near linear on any graph, with no recursion.
// Nodes are numbered from 1 in depth-first order; 0 is no node.
#include "verify/dominator_tree.h"

typedef struct {
  Block *block;
  uint32_t parent, next_successor;
  uint32_t first_edge; // Of those that lead here, from 1.
  uint32_t semi, dominator;
  uint32_t ancestor, label; // In the forest of nodes handled so far.
  uint32_t bucket, next_in_bucket;
  uint32_t size;
  uint32_t below; // The way back while a path is compressed.
} Node;

typedef struct {
  uint32_t from, next;
} Edge;

typedef struct Graph {
  VEC(Node) nodes;
  VEC(Edge) edges;
} Graph;

static uint32_t add_node(Arena *arena, Graph *graph, Block *block, uint32_t parent) {
  uint32_t number = block->tree_from = graph->nodes.count;
  VEC_PUSH(arena, graph->nodes,
           (Node){.block = block, .parent = parent, .semi = number, .label = number, .size = 1});
  return number;
}

static void search(Arena *arena, Graph *graph, Block *entry) {
  for (uint32_t at = add_node(arena, graph, entry, 0); at;) {
    Node *node = &graph->nodes.items[at];
    const Op *last = node->block->last;
    if (!last || node->next_successor == last->rare->successor_count) {
      at = node->parent;
      continue;
    }
    Block *successor = last->rare->successors[node->next_successor++];
    if (successor->region != entry->region) continue;
    uint32_t from = at;
    if (!successor->tree_from) at = add_node(arena, graph, successor, at);
    uint32_t *first_edge = &graph->nodes.items[successor->tree_from].first_edge;
    VEC_PUSH(arena, graph->edges, (Edge){from, *first_edge});
    *first_edge = graph->edges.count;
  }
}

// The node with the least semidominator on the forest path above `start`.
static uint32_t evaluate(Node *nodes, uint32_t start) {
  uint32_t at = start;
  nodes[at].below = 0;
  while (nodes[at].ancestor && nodes[nodes[at].ancestor].ancestor) {
    nodes[nodes[at].ancestor].below = at;
    at = nodes[at].ancestor;
  }
  while ((at = nodes[at].below)) {
    const Node *above = &nodes[nodes[at].ancestor];
    if (nodes[above->label].semi < nodes[nodes[at].label].semi) nodes[at].label = above->label;
    nodes[at].ancestor = above->ancestor;
  }
  return nodes[start].label;
}

static void find_dominators(const Graph *graph) {
  Node *nodes = graph->nodes.items;
  for (uint32_t at = graph->nodes.count - 1; at > 1; at--) {
    Node *node = &nodes[at];
    for (uint32_t edge = node->first_edge; edge; edge = graph->edges.items[edge - 1].next) {
      uint32_t semi = nodes[evaluate(nodes, graph->edges.items[edge - 1].from)].semi;
      if (semi < node->semi) node->semi = semi;
    }
    node->next_in_bucket = nodes[node->semi].bucket;
    nodes[node->semi].bucket = at;
    node->ancestor = node->parent;
    for (uint32_t other = nodes[node->parent].bucket; other; other = nodes[other].next_in_bucket) {
      uint32_t least = evaluate(nodes, other);
      nodes[other].dominator = nodes[least].semi < nodes[other].semi ? least : node->parent;
    }
    nodes[node->parent].bucket = 0;
  }
  for (uint32_t at = 2; at < graph->nodes.count; at++) {
    Node *node = &nodes[at];
    if (node->dominator != node->semi) node->dominator = nodes[node->dominator].dominator;
  }
}

// A dominator comes before all that it dominates, so two passes give each subtree its span.
static void number_tree(const Graph *graph) {
  Node *nodes = graph->nodes.items;
  for (uint32_t at = graph->nodes.count - 1; at > 1; at--) {
    nodes[nodes[at].dominator].size += nodes[at].size;
  }
  nodes[1].block->tree_to = 2;
  for (uint32_t at = 2; at < graph->nodes.count; at++) {
    Block *block = nodes[at].block;
    Block *dominator = nodes[nodes[at].dominator].block;
    block->tree_from = dominator->tree_to;
    block->tree_to = block->tree_from + 1;
    dominator->tree_to += nodes[at].size;
  }
}

bool block_is_reachable(Verifier *v, const Block *block) {
  Block *entry = block->region->first;
  if (!entry->tree_from) {
    Arena *arena = &v->doc->arena;
    Graph *graph = v->walk->graph ? v->walk->graph : (v->walk->graph = NEW(arena, Graph));
    graph->nodes.count = graph->edges.count = 0;
    VEC_PUSH(arena, graph->nodes, (Node){0});
    search(arena, graph, entry);
    find_dominators(graph);
    number_tree(graph);
  }
  return block->tree_from != 0;
}

bool block_dominates(Verifier *v, const Block *a, const Block *b) {
  if (a == b || a->index == 0 || !block_is_reachable(v, b)) return true;
  return a->tree_from && a->tree_from <= b->tree_from && b->tree_from < a->tree_to;
}

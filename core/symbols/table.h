// Which ops are symbol tables, and the names in each.
#ifndef SYMSCOPE_SYMBOLS_TABLE_H
#define SYMSCOPE_SYMBOLS_TABLE_H

#include "ir/document.h"

typedef struct {
  const Name *name;
  Op *op;
  uint32_t number;
} Entry;

// A zeroed map is empty.
typedef struct {
  Entry *entries;
  uint32_t capacity, count;
} NameMap;

// NULL if there is none.
Entry *map_find(const NameMap *map, const Name *name);
// A new entry has only its name. Valid until the next call.
Entry *map_add(Arena *arena, NameMap *map, const Name *name);

typedef struct {
  // `number` is the position among the named children, from 1. An entry without an op is a name
  // that a child mentions which was not read exactly, and so may define.
  NameMap names;
  VEC(Op *) unnamed_tables; // The first few among the children.
  uint32_t named_count;
  bool has_duplicates;
  bool is_incomplete; // It may hold any name.
  bool was_searched;  // By a verifier.
} Table;

typedef struct SymbolIndex {
  VEC(Table *) tables; // By Op.index.
  const uint32_t *table_numbers;
  uint64_t lookup_count, linear_cost, cached_cost;
  uint32_t reviewed_uses;
  uint32_t near_name_work;
  bool uses_are_resolved;
  bool is_rechecking; // Lookups are not counted.

  // Of the chunk that was asked about last.
  const Op *surveyed;
  NameMap namesakes;
  bool is_downstream;
} SymbolIndex;

SymbolIndex *symbol_index(Document *doc);
// The names of the direct children of any op.
Table *table_of(Document *doc, const Op *op);

static inline bool op_is_table(const Op *op) {
  return op_has(op, TRAIT_SYMBOL_TABLE) && !op_is_opaque(op);
}
// What MLIR's passes treat as a symbol: it has the interface and a name.
static inline bool op_is_symbol(const Op *op) {
  return op->rare->symbol && op_has(op, TRAIT_SYMBOL);
}
// Of a dialect that MLIR 22 lacks, and that appears in custom form.
bool op_is_downstream(const Op *op);
// Read loosely with regions, and nothing says whether it is a table.
bool op_may_be_table(const Op *op);
bool op_is_declaration(const Op *op);

// The nearest table around `op`, or NULL for a root.
Op *table_around(const Op *op);
// The table without a name in `op`, or in such a table in turn, that holds `name`; or NULL.
Op *holder_beside(Document *doc, const Op *op, const Name *name);
// The function that an op with TRAIT_PAIRED_BY_NAME stands for, or NULL.
Op *paired_function(Document *doc, const Op *op);
// The nearest op with a name, starting at `op` itself, or NULL. Takes NULL too.
Op *nearest_named(Op *op);
Op *root_of(Op *op);

// The indexes that `Analysis` gives: NOT_FOUND for NULL, and for an op of another kind.
static inline uint32_t symbol_number(const Op *op) {
  return op && op->rare->symbol ? op->rare->symbol->index : NOT_FOUND;
}
// By Op.index. Only for a document that has been read to its end.
const uint32_t *number_tables(Document *doc);

// The direct children of an op, in all its regions.
static inline Op *child_at(const Document *doc, const Op *parent, uint32_t index) {
  return index <= parent->last_inside ? doc->ops.items[index] : NULL;
}
#define EACH_CHILD(child, doc, parent) \
  for (Op *child = child_at(doc, parent, (parent)->index + 1); child; \
       child = child_at(doc, parent, child->last_inside + 1))

// The first symbol of that name in the chunk that holds `op`, or NULL; see Symbol.namesake.
Symbol *first_namesake(Document *doc, Op *op, const Name *name);
// Whether the chunk that holds `op` has a downstream op, so that some other tool than mlir-opt
// reads it, which knows dialects that are unknown here.
bool chunk_is_downstream(Document *doc, Op *op);

#endif

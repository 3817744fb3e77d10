#include "symbols/table.h"

#include "symbols/lookup.h"

// Ops that look beside them have one or two such tables. The limit keeps any other IR linear.
enum { MOST_TABLES_BESIDE = 4 };

static Entry *map_slot(const NameMap *map, const Name *name) {
  uint32_t at = hash_mix(0, (uintptr_t)name);
  for (;; at++) {
    Entry *entry = &map->entries[at & (map->capacity - 1)];
    if (entry->name == name || !entry->name) return entry;
  }
}

Entry *map_find(const NameMap *map, const Name *name) {
  Entry *entry = map->count ? map_slot(map, name) : NULL;
  return entry && entry->name ? entry : NULL;
}

static COLD void map_grow(Arena *arena, NameMap *map) {
  NameMap old = *map;
  map->capacity = old.capacity ? old.capacity * 4 : 4;
  map->entries = NEW_ARRAY(arena, Entry, map->capacity);
  for (uint32_t i = 0; i < old.capacity; i++) {
    if (old.entries[i].name) *map_slot(map, old.entries[i].name) = old.entries[i];
  }
}

Entry *map_add(Arena *arena, NameMap *map, const Name *name) {
  if (map->count * 4 >= map->capacity * 3) map_grow(arena, map);
  Entry *entry = map_slot(map, name);
  map->count += !entry->name;
  entry->name = name;
  return entry;
}

SymbolIndex *symbol_index(Document *doc) {
  if (!doc->index) doc->index = NEW(&doc->arena, SymbolIndex);
  return doc->index;
}

static bool is_skimmed(const Op *op) { return op->flags & (OP_LOOSE | OP_DAMAGED); }

bool op_is_downstream(const Op *op) {
  return (op->flags & OP_DOWNSTREAM) ||
         ((op->flags & OP_LOOSE) && op->info->dialect->origin != DIALECT_MLIR);
}

bool op_may_be_table(const Op *op) {
  return op->rare->region_count > 0 && (is_skimmed(op) || (op->flags & OP_DOWNSTREAM)) &&
         !info_is_registered(op->info);
}

bool op_is_declaration(const Op *op) {
  if (op->last_inside > op->index) return false;
  if (op_has(op, TRAIT_FUNCTION) || op_has(op, TRAIT_DECLARABLE)) return true;
  return !is_skimmed(op) && op->info->def && str_ends_with(op->info->name->str, ".global") &&
         !op_attribute(op, "value") && !op_attribute(op, "initial_value");
}

// Names compare as attributes, so `"a" : i32` gets a key that no reference can spell by chance.
static const Name *key_of(Document *doc, const Op *op) {
  if (LIKELY(!op->rare->symbol->is_typed)) return op->rare->symbol->name;
  return intern(doc, message(&doc->arena, "\xFF%A", op_attribute(op, "sym_name")));
}

static void add_child(Document *doc, Table *table, Op *child) {
  Entry *entry = map_add(&doc->arena, &table->names, key_of(doc, child));
  table->named_count++;
  if (entry->op && !entry->op->rare->symbol->is_guessed) {
    table->has_duplicates = true;
  } else if (!entry->op || !child->rare->symbol->is_guessed) {
    entry->op = child;
    entry->number = table->named_count;
  }
}

static COLD void add_doubts(Document *doc, Table *table, const Op *child) {
  bool is_named = op_has(child, TRAIT_SYMBOL) || op_has(child, TRAIT_NAMED);
  if (is_named && !op_has(child, TRAIT_OPTIONAL_NAME)) table->is_incomplete = true;
  if (!is_named && info_is_registered(child->info)) return;
  for (const Use *use = child->rare->uses; use; use = use->next) {
    map_add(&doc->arena, &table->names, use->reference->names[0]);
  }
}

static COLD Table *read_table(Document *doc, const Op *op) {
  Table *table = NEW(&doc->arena, Table);
  for (uint32_t i = 0; i < op->rare->region_count; i++) {
    EACH_BLOCK (block, op->rare->regions[i]) {
      table->is_incomplete |= block->is_damaged;
      EACH_OP (child, block) {
        if (child->rare->symbol) {
          add_child(doc, table, child);
          continue;
        }
        if (op_is_table(child) && table->unnamed_tables.count < MOST_TABLES_BESIDE)
          VEC_PUSH(&doc->arena, table->unnamed_tables, child);
        if (is_skimmed(child)) add_doubts(doc, table, child);
      }
    }
  }
  return table;
}

Table *table_of(Document *doc, const Op *op) {
  SymbolIndex *index = symbol_index(doc);
  while (index->tables.count <= op->index) VEC_PUSH(&doc->arena, index->tables, NULL);
  Table **table = &index->tables.items[op->index];
  if (UNLIKELY(!*table)) *table = read_table(doc, op);
  return *table;
}

Op *table_find(Document *doc, Op *table, const Name *name) {
  const Entry *entry = map_find(&table_of(doc, table)->names, name);
  return entry ? entry->op : NULL;
}

Op *table_next_duplicate(Document *doc, Op *table, const Op *previous, Op **earlier) {
  if (!table_of(doc, table)->has_duplicates) return NULL;
  Op *op = previous ? previous->next : child_at(doc, table, table->index + 1);
  for (; op; op = op->next) {
    if (!op->rare->symbol || op->rare->symbol->is_guessed) continue;
    *earlier = table_find(doc, table, key_of(doc, op));
    if (*earlier != op) return op;
  }
  return NULL;
}

Op *table_around(const Op *op) {
  Op *around = op_parent(op);
  while (around && !op_is_table(around)) around = op_parent(around);
  return around;
}

Op *holder_beside(Document *doc, const Op *op, const Name *name) {
  Table *table = table_of(doc, op);
  for (uint32_t i = 0; i < table->unnamed_tables.count; i++) {
    Op *inner = table->unnamed_tables.items[i];
    Op *holder = table_find(doc, inner, name) ? inner : holder_beside(doc, inner, name);
    if (holder) return holder;
  }
  return NULL;
}

Op *paired_function(Document *doc, const Op *op) {
  if (!op_has(op, TRAIT_PAIRED_BY_NAME) || !op->rare->symbol || !op->block) return NULL;
  Op *holder = holder_beside(doc, op_parent(op), op->rare->symbol->name);
  return holder ? table_find(doc, holder, op->rare->symbol->name) : NULL;
}

Op *nearest_named(Op *op) {
  while (op && !op->rare->symbol) op = op_parent(op);
  return op;
}

Op *root_of(Op *op) {
  while (op->block) op = op_parent(op);
  return op;
}

const uint32_t *number_tables(Document *doc) {
  SymbolIndex *index = symbol_index(doc);
  if (index->table_numbers) return index->table_numbers;
  uint32_t *numbers = NEW_ARRAY(&doc->arena, uint32_t, doc->ops.count);
  index->table_numbers = numbers;
  memset(numbers, 0xFF, doc->ops.count * sizeof *numbers);
  uint32_t count = 0;
  for (uint32_t chunk = 0; chunk < doc->chunks.count; chunk++) {
    const Op *root = doc->chunks.items[chunk].root;
    if (!root) continue;
    for (uint32_t i = root->index; i <= root->last_inside; i++) {
      if (op_is_table(doc->ops.items[i])) numbers[i] = count++;
    }
  }
  return numbers;
}

static SymbolIndex *survey_chunk(Document *doc, Op *inside) {
  SymbolIndex *index = symbol_index(doc);
  if (index->surveyed && op_contains(index->surveyed, inside)) return index;
  const Op *root = index->surveyed = root_of(inside);
  index->namesakes = (NameMap){0};
  index->is_downstream = false;
  for (uint32_t i = root->last_inside + 1; i-- > root->index;) {
    Op *op = doc->ops.items[i];
    index->is_downstream |= op_is_downstream(op);
    if (!op->rare->symbol) continue;
    Entry *entry = map_add(&doc->arena, &index->namesakes, op->rare->symbol->name);
    op->rare->symbol->namesake = entry->op ? entry->op->rare->symbol : NULL;
    entry->op = op;
  }
  return index;
}

Symbol *first_namesake(Document *doc, Op *op, const Name *name) {
  const Entry *entry = map_find(&survey_chunk(doc, op)->namesakes, name);
  return entry ? entry->op->rare->symbol : NULL;
}

bool chunk_is_downstream(Document *doc, Op *op) {
  return doc->loose_count > 0 && survey_chunk(doc, op)->is_downstream;
}

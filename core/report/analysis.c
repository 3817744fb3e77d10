// Packs tables, symbols and uses into 32-bit words. wasm/src/api/analysis.ts reads the same layout:
//   header    the counts of strings, tables, symbols and uses; where the strings' ends and their
//             text start, in words; each lookup cost as its low and its high word
//   a table   op, parent, symbol, range
//   a symbol  name, owner, op, table, flags, range of the name, range of the op
//   a use     op, owner, table, target, referent, flags, range, a count, that many names
// Names and ops index the strings. Each name is followed by its spelling, if that has quotes, and
// else by null. A range takes two words, and NOT_FOUND stands for null.
#include "ir/print.h"
#include "report/queries.h"
#include "symbols/describe.h"
#include "symbols/keys.h"
#include "symbols/liveness.h"

enum { HEADER_WORDS = 12 };

typedef struct {
  Document *doc;
  VEC(uint32_t) words;
  VEC(uint32_t) string_ends;
  Text text;
  NameMap strings;
  const uint32_t *table_numbers;
} Packer;

static void put_word(Packer *packer, uint32_t word) {
  VEC_PUSH(&packer->doc->arena, packer->words, word);
}

static void put_range(Packer *packer, Range range) {
  put_word(packer, offset_out(packer->doc, range.from));
  put_word(packer, offset_out(packer->doc, range.to));
}

static void put_name(Packer *packer, const Name *name) {
  Arena *arena = &packer->doc->arena;
  Entry *entry = map_add(arena, &packer->strings, name);
  if (!entry->number) {
    text_add_str(&packer->text, name->str);
    VEC_PUSH(arena, packer->string_ends, packer->text.count);
    entry->number = packer->string_ends.count;
  }
  put_word(packer, entry->number - 1);
}

static void put_symbol_name(Packer *packer, const Name *name) {
  put_name(packer, name);
  if (LIKELY(name_is_bare(name->str))) {
    put_word(packer, NOT_FOUND);
    return;
  }
  Text spelling = {.arena = &packer->doc->arena};
  spell_name(&spelling, name->str);
  put_name(packer, intern(packer->doc, text_str(&spelling)));
}

static void put_symbol_index(Packer *packer, const Op *op) { put_word(packer, symbol_number(op)); }

static void put_table_index(Packer *packer, const Op *op) {
  put_word(packer, op ? packer->table_numbers[op->index] : NOT_FOUND);
}

static void put_table(Packer *packer, const Op *op) {
  put_name(packer, op->info->name);
  put_table_index(packer, table_around(op));
  put_symbol_index(packer, op);
  put_range(packer, op->range);
}

static void put_symbol(Packer *packer, const Symbol *symbol, Life life) {
  const Op *op = symbol->op;
  put_symbol_name(packer, symbol->name);
  put_symbol_index(packer, nearest_named(op_parent(op)));
  put_name(packer, op->info->name);
  put_table_index(packer, table_around(op));
  put_word(packer, symbol->visibility | (uint32_t)life << 2 | (uint32_t)op_is_declaration(op) << 4 |
                       (uint32_t)symbol->is_guessed << 5);
  put_range(packer, symbol->range);
  put_range(packer, op->range);
}

static void put_use(Packer *packer, const Use *use) {
  Op *op = use->op;
  put_name(packer, op->info->name);
  put_symbol_index(packer, nearest_named(op));
  put_table_index(packer, op->block ? table_around(op) : op);
  put_symbol_index(packer, use->target);
  put_symbol_index(packer, use->referent);
  put_word(packer, (uint32_t)(use->status - USE_RESOLVED) |
                       (uint32_t)(use->tracking == TRACKED) << 2 | (uint32_t)use_is_call(use) << 3);
  put_range(packer, use->range);
  put_word(packer, use->reference->count);
  for (uint32_t i = 0; i < use->reference->count; i++)
    put_symbol_name(packer, use->reference->names[i]);
}

static void put_symbols(Packer *packer, Str anchor_key) {
  Document *doc = packer->doc;
  Liveness liveness = {0};
  Op *root = NULL;
  for (uint32_t i = 0; i < doc->symbols.count; i++) {
    const Symbol *symbol = doc->symbols.items[i];
    if (!root || !op_contains(root, symbol->op)) {
      root = root_of(symbol->op);
      Op *anchor = anchor_key.length ? key_table_in(doc, anchor_key, root) : root;
      liveness = anchor ? liveness_of(doc, anchor) : (Liveness){0};
    }
    put_symbol(packer, symbol, liveness.anchor ? life_of(&liveness, symbol->op) : LIFE_LIVE);
  }
}

static const uint32_t *finish(Packer *packer, uint32_t table_count) {
  Document *doc = packer->doc;
  const SymbolIndex *index = doc->index;
  uint32_t ends_at = packer->words.count;
  for (uint32_t i = 0; i < packer->string_ends.count; i++)
    put_word(packer, packer->string_ends.items[i]);
  uint32_t text_at = packer->words.count;
  VEC_RESERVE(&doc->arena, packer->words, text_at + packer->text.count / 4 + 1);
  memcpy(packer->words.items + text_at, text_str(&packer->text).text, packer->text.count);

  const uint32_t counts[] = {packer->string_ends.count, table_count, doc->symbols.count,
                             doc->uses.count,           ends_at,     text_at};
  const uint64_t costs[] = {index->lookup_count, index->linear_cost, index->cached_cost};
  _Static_assert(sizeof counts + sizeof costs == HEADER_WORDS * sizeof(uint32_t), "header size");
  packer->words.count = 0;
  for (uint32_t i = 0; i < COUNT_OF(counts); i++) put_word(packer, counts[i]);
  for (uint32_t i = 0; i < COUNT_OF(costs) * 2; i++)
    put_word(packer, (uint32_t)(costs[i / 2] >> i % 2 * 32));
  return packer->words.items;
}

const uint32_t *pack_analysis(Document *doc, const Query *query) {
  if (query->anchor.length && !key_table(doc, query->anchor)) return NULL;
  resolve_all_uses(doc);
  Packer packer = {.doc = doc, .text.arena = &doc->arena, .table_numbers = number_tables(doc)};
  VEC_RESERVE(&doc->arena, packer.words,
              HEADER_WORDS + 12 * (doc->symbols.count + doc->uses.count));
  packer.words.count = HEADER_WORDS;
  uint32_t table_count = 0;
  for (uint32_t i = 0; i < doc->ops.count; i++) {
    if (packer.table_numbers[i] == NOT_FOUND) continue;
    put_table(&packer, doc->ops.items[i]);
    table_count++;
  }
  put_symbols(&packer, query->anchor);
  for (uint32_t i = 0; i < doc->uses.count; i++) put_use(&packer, doc->uses.items[i]);
  return finish(&packer, table_count);
}

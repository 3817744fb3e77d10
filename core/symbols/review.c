// Warns of what MLIR passes over in silence, and gives its failed lookups their causes.
#include "symbols/lookup.h"
#include "symbols/uses.h"

void symbols_review(Document *doc, const Chunk *chunk, uint32_t first_diagnostic) {
  (void)first_diagnostic;
  SymbolIndex *index = symbol_index(doc);
  for (; index->reviewed_uses < doc->uses.count; index->reviewed_uses++) {
    Use *use = doc->uses.items[index->reviewed_uses];
    if (use->op->index > chunk->root->last_inside) break;
    resolve_use(doc, use);
  }
}

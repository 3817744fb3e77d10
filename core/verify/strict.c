#include "verify/strict.h"

#include "symbols/table.h"

void refuse_unchecked(Document *doc) {
  NameMap reported = {0}; // Each number is the last chunk in which that op was, from 1.
  for (uint32_t chunk = 1; chunk <= doc->chunks.count; chunk++) {
    const Op *root = doc->chunks.items[chunk - 1].root;
    for (uint32_t i = root->index; i <= root->last_inside; i++) {
      const Op *op = doc->ops.items[i];
      if (!(op->flags & OP_UNCHECKED)) continue;
      Entry *entry = map_add(&doc->arena, &reported, op->info->name);
      if (entry->number == chunk) continue;
      entry->number = chunk;
      diagnostic_own(doc, SEVERITY_ERROR, CODE_NOT_CHECKED, site_at(op->name_range),
                     "'%O' is not checked in full, which the option 'strict' does not allow", op)
          ->op = op;
    }
  }
}

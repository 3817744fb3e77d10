#include "symbols/completion.h"

#include "ods/definition.h"
#include "symbols/calls.h"
#include "symbols/describe.h"
#include "symbols/lookup.h"

// What the op being written accepts.
typedef struct {
  const char *kinds;
  LookupScope scope;
  bool is_flat, is_call;
} Wanted;

static bool is_in_body(const Op *op, uint32_t at) {
  for (uint32_t i = 0; i < op->rare->region_count; i++) {
    Range range = op->rare->regions[i]->range;
    // A region that is not closed yet runs to the end of its op.
    if (range.from < at && (at < range.to || (at == range.to && op->rare->regions[i]->last &&
                                              op->rare->regions[i]->last->is_damaged)))
      return true;
  }
  return op->flags & OP_IMPLICIT;
}

static Wanted wanted_by(const Op *op, uint32_t at) {
  Wanted wanted = {.scope = op->block ? SCOPE_FROM_PARENT : SCOPE_NEAREST};
  for (const Use *use = op->rare->uses; use; use = use->next) {
    if (at < use->range.from || at > use->range.to) continue;
    if (use->is_checked) wanted = (Wanted){.kinds = use->kinds, .scope = (LookupScope)use->scope};
    wanted.is_flat = use_wants_flat(use);
    wanted.is_call = use_is_call(use) && !use->is_checked;
    return wanted;
  }
  // After a lone `@`, the op does not parse and holds no reference yet.
  if ((op->flags & OP_DAMAGED) && !op->rare->uses) {
    wanted.is_flat = op_wants_flat(op, NULL);
    wanted.is_call = op_has(op, TRAIT_CALL);
  }
  return wanted;
}

static Op *chunk_root_at(const Document *doc, uint32_t at) {
  for (uint32_t i = 0; i < doc->chunks.count; i++) {
    if (at <= doc->chunks.items[i].range.to) return doc->chunks.items[i].root;
  }
  return NULL;
}

Completions complete_at(Document *doc, uint32_t at) {
  Completions completions = {0};
  Op *user = document_op_at(doc, at);
  Wanted wanted = {.scope = SCOPE_NEAREST};
  if (user && !is_in_body(user, at)) wanted = wanted_by(user, at);
  if (!user) user = chunk_root_at(doc, at);
  for (Op *table = user; table; table = table_around(table)) {
    if (!op_is_table(table)) continue;
    for (uint32_t i = table->index + 1; i <= table->last_inside; i++) {
      Op *op = doc->ops.items[i];
      const Attr *reference = op->rare->symbol ? reference_from(doc, table, op) : NULL;
      if (wanted.is_flat || !reference) i = op->last_inside;
      if (!reference || !op_is_of_kind(op, wanted.kinds) || (wanted.is_call && !op_is_callable(op)))
        continue;
      Path path = path_of(doc, user, reference, wanted.scope);
      if (path.found != op || path.private_step) continue;
      VEC_PUSH(&doc->arena, completions, (Completion){reference, op});
    }
  }
  return completions;
}

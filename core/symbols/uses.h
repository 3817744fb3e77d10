// What each written reference resolves to, for MLIR's passes and for its author.
#ifndef SYMSCOPE_SYMBOLS_USES_H
#define SYMSCOPE_SYMBOLS_USES_H

#include "symbols/path.h"

// The common case: the verifier has found a flat name where symbol-dce finds it too.
static inline bool use_is_plain(const Use *use) {
  return use->is_met && use->is_simple && use->tracking == TRACKED;
}

// Where the author's first name is looked up, or NULL. A plain use leaves this until it is needed.
static inline Op *use_origin(const Use *use) {
  return use->origin || !use->referent ? use->origin : op_parent(use->referent);
}

// Sets its status, target, referent and origin, unless they are set.
void resolve_use(Document *doc, Use *use);
// Resolves every use, and puts `doc->uses` in source order.
void resolve_all_uses(Document *doc);

// The lookup that decides its status: its verifier's, or else the one that its author means.
Path use_path(Document *doc, const Use *use);
// Which name of the reference stands for `symbol`, or NOT_FOUND. The rest need not resolve.
uint32_t use_component(Document *doc, const Use *use, const Op *symbol);
// Whether the tool that reads this IR may resolve it by rules that are not modelled here.
bool use_has_own_rules(Document *doc, const Use *use);
// Whether the attribute that holds it takes `@a` but not `@a::@b`.
bool use_wants_flat(const Use *use);
// The same for the attribute of that name, or with NULL for any of the op's attributes.
bool op_wants_flat(const Op *op, const Name *attribute);
bool use_is_call(const Use *use);

#endif

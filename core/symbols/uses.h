// What each written reference resolves to, for MLIR's passes and for its author.
#ifndef SYMSCOPE_SYMBOLS_USES_H
#define SYMSCOPE_SYMBOLS_USES_H

#include "symbols/path.h"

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

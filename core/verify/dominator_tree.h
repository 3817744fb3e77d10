// Which blocks of a region dominate which.
#ifndef SYMSCOPE_VERIFY_DOMINATOR_TREE_H
#define SYMSCOPE_VERIFY_DOMINATOR_TREE_H

#include "verify/walk.h"

// Both build the region's tree on their first use.
bool block_is_reachable(Verifier *v, const Block *block);
// As in LLVM, an unreachable block is dominated by every block.
bool block_dominates(Verifier *v, const Block *a, const Block *b);

#endif

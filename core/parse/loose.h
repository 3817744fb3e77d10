// The loose reader: skims syntax that no definition describes, or that has a mistake in it.
#ifndef SYMSCOPE_PARSE_LOOSE_H
#define SYMSCOPE_PARSE_LOOSE_H

#include "parse/op_state.h"

// Reads the rest of the current op: its regions, successors, name and references.
// `outer` is the context of the ops beside it.
void skim_op(Parser *p, NameContext outer);
// Passes over at least the token at `from`, up to what looks like the next op.
void skip_to_next_op(Parser *p, uint32_t from);
// Passes over the rest of a block's label, from `from`, and takes its `%` names for arguments.
void skip_label(Parser *p, uint32_t from);

#endif

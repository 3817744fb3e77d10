// Regions and ops that an op's custom form implies without spelling them out.
#ifndef SYMSCOPE_PARSE_IMPLIED_H
#define SYMSCOPE_PARSE_IMPLIED_H

#include "parse/op_syntax.h"

// The operands that the op being read has so far. Good until another is added.
ValueList added_operands(const Parser *p);

// The op's next region, with one empty block.
Block *add_implied_block(Parser *p);
// Gives it `count` arguments, whose types the caller sets.
void add_implied_arguments(Parser *p, Block *block, uint32_t count);
// An op at the end of `block`, located where the op being read is. `result` may be NULL.
Op *add_implied_op(Parser *p, Block *block, const char *name, ValueList operands,
                   const Type *result);
// Its one inherent attribute.
void set_implied_attribute(Parser *p, Op *op, const char *name, const Attr *value);

// `name {attributes}`, as an op at the end of `block`. It is damaged until complete_op is called.
Op *parse_op_outline(Parser *p, Block *block);
void complete_op(Parser *p, Op *op, ValueList operands, const Type *result);

#endif

// Lists in which each item is a number or an operand: `[%i, 4, [8]]`, MLIR's DynamicIndexList.
// The numbers are an `array<i64>` that has DYNAMIC_SIZE in the place of each operand.
#ifndef SYMSCOPE_DIALECTS_INDEX_LIST_H
#define SYMSCOPE_DIALECTS_INDEX_LIST_H

#include "parse/op_syntax.h"

typedef struct {
  Slice operands; // On `p->operands`.
  Slice types;    // On `p->types`, if they were asked for.
  const Attr *integers;
  const Attr *scalable; // An `array<i1>`: which items stand in brackets of their own.
} IndexList;

// `open` is '[' or '('. With `has_types`, each operand is followed by `: type`.
bool parse_index_list(Parser *p, int open, bool has_types, IndexList *list);
// `scalable` may be NULL.
void put_index_list(Printer *p, int open, bool has_types, ValueList operands, const Attr *integers,
                    const Attr *scalable);

#endif

// Prints affine expressions, maps and sets as MLIR does.
#ifndef SYMSCOPE_IR_AFFINE_PRINT_H
#define SYMSCOPE_IR_AFFINE_PRINT_H

#include "ir/affine.h"
#include "support/text.h"

// Names the operands of a map that is written with them: the dimensions, then the symbols.
typedef struct {
  void (*print)(void *context, uint32_t operand); // Appends `%name` to the same text.
  void *context;
  uint32_t dimension_count;
} AffineOperands;

// `d0 + s0` if `operands` is NULL; else `%i + symbol(%n)`.
void print_affine_expr(Text *out, const AffineExpr *expr, const AffineOperands *operands);
// The results of a map, with commas between them and no brackets.
void print_affine_results(Text *out, const Attr *map, const AffineOperands *operands);
// `(d0)[s0] -> (d0 + s0)` or `(d0) : (d0 >= 0)`, without the `affine_map<` or `affine_set<`.
// It leaves out list items once `out` is longer than `end`, which may be UINT32_MAX.
void print_affine(Text *out, const Attr *map_or_set, uint32_t end);

#endif

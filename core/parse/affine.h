// Affine expressions that an op writes with its operands in them: `%i + symbol(%n)`.
//
// Both functions push each distinct operand once on `p->operands`: the dimensions, then the
// symbols.
#ifndef SYMSCOPE_PARSE_AFFINE_H
#define SYMSCOPE_PARSE_AFFINE_H

#include "ir/affine.h"
#include "parse/parser.h"

// MLIR's parseAffineMapOfSSAIds: `[%i + symbol(%n), 2]`. `open` is '[' or '('.
const Attr *parse_affine_map_of_operands(Parser *p, int open, Slice *operands);
// MLIR's parseAffineExprOfSSAIds: one expression, as a map with one result.
const Attr *parse_affine_expr_of_operands(Parser *p, Slice *operands);

// A map or a set without `affine_map<` and `>` around it. It has no operands.
const Attr *parse_bare_affine(Parser *p, AttrKind kind);

// For syntax that names the inputs of its expressions itself. The names hold until any other map,
// or set of inputs, is begun.
typedef struct {
  Str name; // In the source.
  const AffineExpr *expr;
} AffineInput;
void begin_affine_inputs(Parser *p);
void add_affine_inputs(Parser *p, const AffineInput *inputs, uint32_t count);
const AffineExpr *parse_affine_expr(Parser *p);

#endif

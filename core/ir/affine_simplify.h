// The deeper simplification that MLIR runs only on request, as when it works out strides.
#ifndef SYMSCOPE_IR_AFFINE_SIMPLIFY_H
#define SYMSCOPE_IR_AFFINE_SIMPLIFY_H

#include "ir/affine.h"

// MLIR's simplifyAffineExpr: multiplies out and collects terms, so `(d1 + d0) * 2 - d1` becomes
// `d0 * 2 + d1`. A semi-affine result has the right value, but not always MLIR's form. An
// expression that would outgrow AFFINE_OPERATOR_LIMIT is left as it is.
const AffineExpr *affine_simplify(Document *doc, const AffineExpr *expr);

#endif

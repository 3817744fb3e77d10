// Affine expressions. They are interned, and simplified as they are built by the same rules as in
// MLIR, so two are the same pointer exactly where MLIR takes them to be equal.
#ifndef SYMSCOPE_IR_AFFINE_EXPR_H
#define SYMSCOPE_IR_AFFINE_EXPR_H

#include "ir/attribute.h"

// The parser refuses an expression with more operators. That bounds every recursion over one.
enum { AFFINE_OPERATOR_LIMIT = 512 };

typedef enum {
  AFFINE_CONSTANT,  // value
  AFFINE_DIMENSION, // value (the position)
  AFFINE_SYMBOL,    // value (the position)
  AFFINE_ADD,       // left, right; as for all that follow
  AFFINE_MUL,
  AFFINE_FLOOR_DIV,
  AFFINE_CEIL_DIV,
  AFFINE_MOD,
} AffineKind;

// Fields that a kind does not use are zero.
struct AffineExpr {
  uint8_t kind;        // AffineKind
  bool has_dimension;  // At any depth. Its opposite is MLIR's isSymbolicOrConstant.
  bool is_semi_affine; // It multiplies or divides by what is no constant: not isPureAffine.
  uint32_t operator_count;
  const AffineExpr *left, *right;
  int64_t value;
  int64_t divisor; // MLIR's getLargestKnownDivisor.
};

const AffineExpr *affine_constant(Document *doc, int64_t value);
const AffineExpr *affine_dimension(Document *doc, uint32_t position);
const AffineExpr *affine_symbol(Document *doc, uint32_t position);
// `left kind right`, simplified, so the result may be of any kind.
const AffineExpr *affine_binary(Document *doc, AffineKind kind, const AffineExpr *left,
                                const AffineExpr *right);
const AffineExpr *affine_add(Document *doc, const AffineExpr *left, const AffineExpr *right);
const AffineExpr *affine_subtract(Document *doc, const AffineExpr *left, const AffineExpr *right);
const AffineExpr *affine_multiply(Document *doc, const AffineExpr *left, const AffineExpr *right);
const AffineExpr *affine_scale(Document *doc, const AffineExpr *expr, int64_t factor);

// What stands in for each dimension and each symbol. Those past a count stay as they are.
typedef struct {
  const AffineExpr *const *dimensions, *const *symbols;
  uint32_t dimension_count, symbol_count;
} AffineSubstitution;
// MLIR's replaceDimsAndSymbols.
const AffineExpr *affine_substitute(Document *doc, const AffineExpr *expr,
                                    const AffineSubstitution *substitution);

static inline bool affine_is_constant(const AffineExpr *expr, int64_t value) {
  return expr->kind == AFFINE_CONSTANT && expr->value == value;
}
// The position of a plain dimension; NOT_FOUND for any other expression.
static inline uint32_t affine_dimension_position(const AffineExpr *expr) {
  return expr->kind == AFFINE_DIMENSION ? (uint32_t)expr->value : NOT_FOUND;
}
// MLIR's isFunctionOfDim.
bool affine_uses_dimension(const AffineExpr *expr, uint32_t position);
// "+", "floordiv" and so on.
const char *affine_operator_text(AffineKind kind);

// MLIR's coefficients wrap around.
static inline int64_t wrapping_add(int64_t a, int64_t b) {
  return (int64_t)((uint64_t)a + (uint64_t)b);
}
static inline int64_t wrapping_multiply(int64_t a, int64_t b) {
  return (int64_t)((uint64_t)a * (uint64_t)b);
}
static inline int64_t wrapping_abs(int64_t a) { return a < 0 ? wrapping_multiply(a, -1) : a; }
// Of the two as unsigned numbers.
int64_t greatest_common_divisor(int64_t a, int64_t b);

#endif

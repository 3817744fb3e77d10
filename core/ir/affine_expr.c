#include "ir/affine_expr.h"

#include "ir/interner.h"

typedef const AffineExpr *Expr;

// Numbers. -1 stands apart, since the processor traps on INT64_MIN / -1.

static bool divides(int64_t divisor, int64_t value) {
  return divisor == -1 || value % divisor == 0;
}

static int64_t quotient(int64_t value, int64_t divisor) {
  return divisor == -1 ? wrapping_multiply(value, -1) : value / divisor;
}

int64_t greatest_common_divisor(int64_t a, int64_t b) {
  while (b) {
    int64_t rest = (int64_t)((uint64_t)a % (uint64_t)b);
    a = b;
    b = rest;
  }
  return a;
}

// Whether `a kind b` is defined and fits.
static bool fold(AffineKind kind, int64_t a, int64_t b, int64_t *result) {
  if (kind == AFFINE_ADD) return !__builtin_add_overflow(a, b, result);
  if (kind == AFFINE_MUL) return !__builtin_mul_overflow(a, b, result);
  if (kind == AFFINE_MOD) {
    if (b < 1) return false;
    *result = a % b + (a % b < 0 ? b : 0);
    return true;
  }
  if (b == 0 || (a == INT64_MIN && b == -1)) return false;
  *result = a / b;
  bool is_negative = (a < 0) != (b < 0);
  if (a % b != 0) *result += kind == AFFINE_CEIL_DIV ? !is_negative : -is_negative;
  return true;
}

// Nodes

static Expr leaf(Document *doc, AffineKind kind, int64_t value) {
  int64_t divisor = kind == AFFINE_CONSTANT ? wrapping_abs(value) : 1;
  return affine_expr_intern(doc, &(AffineExpr){.kind = (uint8_t)kind,
                                               .has_dimension = kind == AFFINE_DIMENSION,
                                               .value = value,
                                               .divisor = divisor});
}

Expr affine_constant(Document *doc, int64_t value) { return leaf(doc, AFFINE_CONSTANT, value); }
Expr affine_dimension(Document *doc, uint32_t position) {
  return leaf(doc, AFFINE_DIMENSION, position);
}
Expr affine_symbol(Document *doc, uint32_t position) { return leaf(doc, AFFINE_SYMBOL, position); }

static bool is_constant(Expr expr) { return expr->kind == AFFINE_CONSTANT; }
static bool is_input(Expr expr) {
  return expr->kind == AFFINE_DIMENSION || expr->kind == AFFINE_SYMBOL;
}
// Whether it is `e kind constant`.
static bool has_constant(Expr expr, AffineKind kind) {
  return expr->kind == kind && is_constant(expr->right);
}

static int64_t known_divisor(AffineKind kind, Expr left, Expr right) {
  if (kind == AFFINE_MUL) return wrapping_multiply(left->divisor, right->divisor);
  if (kind == AFFINE_ADD || kind == AFFINE_MOD) {
    return greatest_common_divisor(left->divisor, right->divisor);
  }
  bool is_exact = is_constant(right) && right->value && divides(right->value, left->divisor);
  return is_exact ? wrapping_abs(quotient(left->divisor, right->value)) : 1;
}

static Expr node(Document *doc, AffineKind kind, Expr left, Expr right) {
  // Two plain inputs commute into the order d0, d1, s0, s1.
  if ((kind == AFFINE_ADD || kind == AFFINE_MUL) && is_input(left) && is_input(right) &&
      (left->kind == right->kind ? left->value > right->value : left->kind == AFFINE_SYMBOL)) {
    return node(doc, kind, right, left);
  }
  bool is_linear = kind == AFFINE_ADD || is_constant(right);
  return affine_expr_intern(
      doc,
      &(AffineExpr){.kind = (uint8_t)kind,
                    .has_dimension = left->has_dimension || right->has_dimension,
                    .is_semi_affine = !is_linear || left->is_semi_affine || right->is_semi_affine,
                    .operator_count = left->operator_count + right->operator_count + 1,
                    .left = left,
                    .right = right,
                    .divisor = known_divisor(kind, left, right)});
}

// The rules. Each function answers NULL if none applies. Their order decides the result's form.

// Constants go last in a sum or a product, and what has dimensions goes first.
static bool is_out_of_order(Expr left, Expr right) {
  return is_constant(left) || (!left->has_dimension && right->has_dimension);
}

static Expr without_factor(Expr term) { return has_constant(term, AFFINE_MUL) ? term->left : term; }
static int64_t factor_of(Expr term) {
  return has_constant(term, AFFINE_MUL) ? term->right->value : 1;
}

static bool is_floor_of(Expr expr, Expr dividend) {
  return expr->kind == AFFINE_FLOOR_DIV && expr->left == dividend;
}

static Expr simplify(Document *doc, AffineKind kind, Expr left, Expr right);

// `e - (e floordiv q) * q` is `e mod q`.
static Expr simplify_remainder(Document *doc, Expr left, Expr right) {
  if (!right->left) return NULL;
  Expr inner = right->left;
  // MLIR does not look at which operator has the -1 as its right side.
  if (affine_is_constant(right->right, -1) && inner->kind == AFFINE_MUL) {
    bool matches = is_floor_of(inner->left, left) && inner->left->right == inner->right;
    return matches ? affine_binary(doc, AFFINE_MOD, left, inner->right) : NULL;
  }
  if (right->kind != AFFINE_MUL || inner->kind != AFFINE_FLOOR_DIV) return NULL;
  if (inner->left == left && inner->right->value > 0 && is_constant(inner->right) &&
      affine_is_constant(right->right, -inner->right->value)) {
    return affine_binary(doc, AFFINE_MOD, left, inner->right);
  }
  // Only for such a term does MLIR try the last term of a sum as well.
  Expr last = left->kind == AFFINE_ADD ? simplify(doc, AFFINE_ADD, left->right, right) : NULL;
  return last ? affine_add(doc, left->left, last) : NULL;
}

static Expr simplify_sum(Document *doc, Expr left, Expr right) {
  if (is_out_of_order(left, right)) return affine_add(doc, right, left);
  if (affine_is_constant(right, 0)) return left;
  if (has_constant(left, AFFINE_ADD) && is_constant(right)) {
    int64_t sum = wrapping_add(left->right->value, right->value);
    return affine_add(doc, left->left, affine_constant(doc, sum));
  }
  if (without_factor(left) == without_factor(right)) {
    return affine_scale(doc, without_factor(left), wrapping_add(factor_of(left), factor_of(right)));
  }
  if (has_constant(left, AFFINE_ADD)) {
    return affine_add(doc, affine_add(doc, left->left, right), left->right);
  }
  return simplify_remainder(doc, left, right);
}

static Expr simplify_product(Document *doc, Expr left, Expr right) {
  if (left->has_dimension && right->has_dimension) return NULL;
  if (is_out_of_order(left, right)) return affine_multiply(doc, right, left);
  if (affine_is_constant(right, 1)) return left;
  if (affine_is_constant(right, 0)) return right;
  if (!has_constant(left, AFFINE_MUL)) return NULL;
  if (is_constant(right)) {
    return affine_scale(doc, left->left, wrapping_multiply(left->right->value, right->value));
  }
  return affine_multiply(doc, affine_multiply(doc, left->left, right), left->right);
}

static Expr simplify_quotient(Document *doc, AffineKind kind, Expr left, Expr right) {
  if (!is_constant(right) || right->value == 0) return NULL;
  int64_t divisor = right->value;
  if (divisor == 1) return left;
  if (has_constant(left, AFFINE_MUL) && divides(divisor, left->right->value)) {
    return affine_scale(doc, left->left, quotient(left->right->value, divisor));
  }
  if (kind == AFFINE_FLOOR_DIV && left->kind == AFFINE_ADD &&
      (divides(divisor, left->left->divisor) || divides(divisor, left->right->divisor))) {
    return affine_add(doc, affine_binary(doc, kind, left->left, right),
                      affine_binary(doc, kind, left->right, right));
  }
  return NULL;
}

static Expr simplify_modulo(Document *doc, Expr left, Expr right) {
  if (!is_constant(right) || right->value < 1) return NULL;
  int64_t modulus = right->value;
  if (divides(modulus, left->divisor)) return affine_constant(doc, 0);
  if (left->kind == AFFINE_ADD && divides(modulus, left->left->divisor)) {
    return affine_binary(doc, AFFINE_MOD, left->right, right);
  }
  bool drops_right = left->kind == AFFINE_ADD
                         ? divides(modulus, left->right->divisor)
                         : has_constant(left, AFFINE_MOD) && left->right->value >= 1 &&
                               divides(modulus, left->right->value);
  return drops_right ? affine_binary(doc, AFFINE_MOD, left->left, right) : NULL;
}

static Expr simplify(Document *doc, AffineKind kind, Expr left, Expr right) {
  if (is_constant(left) && is_constant(right)) {
    int64_t value;
    return fold(kind, left->value, right->value, &value) ? affine_constant(doc, value) : NULL;
  }
  switch (kind) {
  case AFFINE_ADD: return simplify_sum(doc, left, right);
  case AFFINE_MUL: return simplify_product(doc, left, right);
  case AFFINE_MOD: return simplify_modulo(doc, left, right);
  default: return simplify_quotient(doc, kind, left, right);
  }
}

Expr affine_binary(Document *doc, AffineKind kind, Expr left, Expr right) {
  Expr simpler = simplify(doc, kind, left, right);
  return simpler ? simpler : node(doc, kind, left, right);
}

Expr affine_add(Document *doc, Expr left, Expr right) {
  return affine_binary(doc, AFFINE_ADD, left, right);
}

Expr affine_subtract(Document *doc, Expr left, Expr right) {
  return affine_add(doc, left, affine_scale(doc, right, -1));
}

Expr affine_multiply(Document *doc, Expr left, Expr right) {
  return affine_binary(doc, AFFINE_MUL, left, right);
}

Expr affine_scale(Document *doc, Expr expr, int64_t factor) {
  return affine_multiply(doc, expr, affine_constant(doc, factor));
}

Expr affine_substitute(Document *doc, Expr expr, const AffineSubstitution *substitution) {
  if (expr->kind == AFFINE_DIMENSION && expr->value < substitution->dimension_count) {
    return substitution->dimensions[expr->value];
  }
  if (expr->kind == AFFINE_SYMBOL && expr->value < substitution->symbol_count) {
    return substitution->symbols[expr->value];
  }
  if (!expr->left) return expr;
  Expr left = affine_substitute(doc, expr->left, substitution);
  Expr right = affine_substitute(doc, expr->right, substitution);
  if (left == expr->left && right == expr->right) return expr;
  return affine_binary(doc, expr->kind, left, right);
}

bool affine_uses_dimension(Expr expr, uint32_t position) {
  if (!expr->has_dimension) return false;
  if (expr->kind == AFFINE_DIMENSION) return expr->value == position;
  return affine_uses_dimension(expr->left, position) ||
         affine_uses_dimension(expr->right, position);
}

const char *affine_operator_text(AffineKind kind) {
  static const char *const texts[] = {[AFFINE_ADD] = "+",
                                      [AFFINE_MUL] = "*",
                                      [AFFINE_FLOOR_DIV] = "floordiv",
                                      [AFFINE_CEIL_DIV] = "ceildiv",
                                      [AFFINE_MOD] = "mod"};
  return texts[kind];
}

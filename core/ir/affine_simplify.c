#include "ir/affine_simplify.h"

#include <stdlib.h>

#include "ir/document.h"

typedef const AffineExpr *Expr;

// Division by a symbol

static bool is_division(AffineKind kind) {
  return kind == AFFINE_FLOOR_DIV || kind == AFFINE_CEIL_DIV;
}

// Whether `expr kind symbol` plainly leaves nothing over.
static bool is_multiple(Expr expr, Expr symbol, AffineKind kind, bool is_factor) {
  if (!expr->left) return expr == symbol || affine_is_constant(expr, 0);
  if (expr->kind == AFFINE_MUL) {
    return is_multiple(expr->left, symbol, kind, true) ||
           is_multiple(expr->right, symbol, kind, true);
  }
  // Two divisions that round the same way can change places.
  if (is_division(expr->kind)) {
    return expr->kind == kind && !is_factor && is_multiple(expr->left, symbol, kind, false);
  }
  if (expr->kind == AFFINE_MOD) kind = AFFINE_MOD;
  return is_multiple(expr->left, symbol, kind, false) &&
         is_multiple(expr->right, symbol, kind, false);
}

// Takes the symbol out of such a multiple.
static Expr cancel(Document *doc, Expr expr, Expr symbol, AffineKind kind) {
  if (!expr->left) return expr == symbol ? affine_constant(doc, 1) : expr;
  // MLIR does not count the left side as a factor here, so it may divide inside a division.
  bool is_product = expr->kind == AFFINE_MUL;
  bool in_left = !is_product || is_multiple(expr->left, symbol, kind, false);
  bool in_right = is_product ? !in_left : !is_division(expr->kind);
  return affine_binary(doc, expr->kind,
                       in_left ? cancel(doc, expr->left, symbol, kind) : expr->left,
                       in_right ? cancel(doc, expr->right, symbol, kind) : expr->right);
}

static Expr cancel_symbols(Document *doc, Expr expr) {
  if (!expr->left) return expr;
  Expr left = cancel_symbols(doc, expr->left), right = cancel_symbols(doc, expr->right);
  AffineKind kind = expr->kind;
  if (kind != AFFINE_ADD && kind != AFFINE_MUL && right->kind == AFFINE_SYMBOL &&
      is_multiple(expr->left, right, kind, false)) {
    if (kind == AFFINE_MOD) return affine_constant(doc, 0);
    if (is_multiple(left, right, kind, false)) return cancel(doc, left, right, kind);
  }
  return affine_binary(doc, kind, left, right);
}

// Sums of terms

// `atom * factor`. An atom is an input, the constant 1, or a part that cannot be multiplied out.
typedef struct {
  Expr atom;
  int64_t factor;
  uint64_t order; // Dimensions, symbols, such parts as they were met, and last the constant.
} Term;

typedef struct {
  Document *doc;
  VEC(Term) terms; // A stack of sums. Each runs from its `first` term to the top.
  VEC(Expr) parts;
} Flattener;

static void push_leaf(Flattener *f, Expr leaf, int64_t factor) {
  Term term = {leaf, factor, (uint64_t)(leaf->kind == AFFINE_SYMBOL) << 32 | (uint32_t)leaf->value};
  if (leaf->kind == AFFINE_CONSTANT) {
    term = (Term){affine_constant(f->doc, 1), wrapping_multiply(leaf->value, factor), UINT64_MAX};
  }
  VEC_PUSH(&f->doc->arena, f->terms, term);
}

static bool push_part(Flattener *f, Expr part, int64_t factor) {
  uint32_t index = 0;
  while (index < f->parts.count && f->parts.items[index] != part) index++;
  if (index == f->parts.count) VEC_PUSH(&f->doc->arena, f->parts, part);
  VEC_PUSH(&f->doc->arena, f->terms, (Term){part, factor, UINT64_C(2) << 32 | index});
  return part->operator_count <= AFFINE_OPERATOR_LIMIT;
}

static int compare_terms(const void *a, const void *b) {
  uint64_t left = ((const Term *)a)->order, right = ((const Term *)b)->order;
  return (left > right) - (left < right);
}

// Sorts the sum and adds up like terms. False if it is too large to be built.
static bool collect(Flattener *f, uint32_t first) {
  Term *terms = f->terms.items;
  qsort(terms + first, f->terms.count - first, sizeof(Term), compare_terms);
  uint32_t end = first, operators = 0;
  for (uint32_t i = first; i < f->terms.count; i++) {
    if (end > first && terms[end - 1].order == terms[i].order) {
      terms[end - 1].factor = wrapping_add(terms[end - 1].factor, terms[i].factor);
    } else {
      operators += terms[i].atom->operator_count + (end > first);
      terms[end++] = terms[i];
    }
  }
  f->terms.count = end;
  return operators <= AFFINE_OPERATOR_LIMIT;
}

// The collected sum as an expression, with each factor divided by the positive `divisor`.
static Expr build_sum(Flattener *f, uint32_t first, int64_t divisor) {
  Expr sum = affine_constant(f->doc, 0);
  for (uint32_t i = first; i < f->terms.count; i++) {
    Term term = f->terms.items[i];
    sum = affine_add(f->doc, sum, affine_scale(f->doc, term.atom, term.factor / divisor));
  }
  return sum;
}

static bool flatten(Flattener *f, Expr expr, int64_t factor);

static Expr rebuild(Flattener *f, Expr expr) {
  uint32_t first = f->terms.count;
  Expr sum = flatten(f, expr, 1) && collect(f, first) ? build_sum(f, first, 1) : NULL;
  f->terms.count = first;
  return sum;
}

// By a constant, after what it has in common with every term is cancelled.
static bool flatten_division(Flattener *f, Expr expr, int64_t factor) {
  int64_t divisor = expr->right->value;
  uint32_t first = f->terms.count;
  if (divisor <= 0 || !flatten(f, expr->left, 1) || !collect(f, first)) return false;
  int64_t common = divisor;
  for (uint32_t i = first; i < f->terms.count; i++) {
    common = greatest_common_divisor(common, wrapping_abs(f->terms.items[i].factor));
  }
  bool is_modulo = expr->kind == AFFINE_MOD;
  if (common == divisor) {
    for (uint32_t i = first; i < f->terms.count; i++) {
      Term *term = &f->terms.items[i];
      term->factor = is_modulo ? 0 : wrapping_multiply(term->factor / divisor, factor);
    }
    return true;
  }
  Expr dividend = build_sum(f, first, common);
  Expr quotient = affine_binary(f->doc, is_modulo ? AFFINE_FLOOR_DIV : expr->kind, dividend,
                                affine_constant(f->doc, divisor / common));
  if (!is_modulo) {
    f->terms.count = first;
    return push_part(f, quotient, factor);
  }
  // `e mod c` is `e - (e floordiv c) * c`.
  for (uint32_t i = first; i < f->terms.count; i++) {
    f->terms.items[i].factor = wrapping_multiply(f->terms.items[i].factor, factor);
  }
  return push_part(f, quotient, wrapping_multiply(-divisor, factor));
}

// Pushes the terms of `expr * factor`, at least one. False if it cannot be simplified.
static bool flatten(Flattener *f, Expr expr, int64_t factor) {
  if (!expr->left) {
    push_leaf(f, expr, factor);
    return true;
  }
  if (expr->kind == AFFINE_ADD) {
    return flatten(f, expr->left, factor) && flatten(f, expr->right, factor);
  }
  if (expr->right->kind != AFFINE_CONSTANT) {
    Expr left = rebuild(f, expr->left);
    Expr right = left ? rebuild(f, expr->right) : NULL;
    return right && push_part(f, affine_binary(f->doc, expr->kind, left, right), factor);
  }
  if (expr->kind != AFFINE_MUL) return flatten_division(f, expr, factor);
  return flatten(f, expr->left, wrapping_multiply(factor, expr->right->value));
}

// A semi-affine sum goes by the position of each term's input, and among those by its kind:
// `d0 + d0 * s1 + s0 + d1`. Terms that are more than two leaves follow, as they were met.
static uint64_t semi_affine_order(const Term *term) {
  Expr atom = term->atom, input = atom->left ? atom->left : atom;
  if (atom->kind == AFFINE_CONSTANT) return UINT64_MAX;
  if (atom->operator_count > 1 || input->kind == AFFINE_CONSTANT)
    return UINT64_C(1) << 63 | term->order;
  uint32_t within = 0;
  if (input->kind == AFFINE_SYMBOL) {
    within = UINT32_C(1) << 31 | (atom->left ? (uint32_t)term->order + 1 : 0);
  } else if (atom->left) {
    within = atom->right->kind == AFFINE_CONSTANT ? 1 : 2 + (uint32_t)atom->right->value;
  }
  return (uint64_t)input->value << 32 | within;
}

// The sum that `rebuild` has just given, in that order.
static Expr reorder(Flattener *f, Expr sum) {
  if (!flatten(f, sum, 1) || !collect(f, 0)) return NULL;
  for (uint32_t i = 0; i < f->terms.count; i++)
    f->terms.items[i].order = semi_affine_order(&f->terms.items[i]);
  qsort(f->terms.items, f->terms.count, sizeof(Term), compare_terms);
  return build_sum(f, 0, 1);
}

Expr affine_simplify(Document *doc, Expr expr) {
  if (expr->is_semi_affine) expr = cancel_symbols(doc, expr);
  if (!expr->left) return expr;
  Flattener f = {.doc = doc};
  Expr simpler = rebuild(&f, expr);
  if (simpler && simpler != expr && expr->is_semi_affine) simpler = reorder(&f, simpler);
  return simpler && simpler->operator_count <= AFFINE_OPERATOR_LIMIT ? simpler : expr;
}

#include "ir/affine_print.h"

#include "ir/message.h"

static void print_input(Text *out, const AffineExpr *input, const AffineOperands *operands) {
  bool is_symbol = input->kind == AFFINE_SYMBOL;
  if (!operands) {
    message_add(out, is_symbol ? "s%d" : "d%d", input->value);
    return;
  }
  if (is_symbol) text_add(out, "symbol(");
  operands->print(operands->context,
                  (uint32_t)input->value + (is_symbol ? operands->dimension_count : 0));
  if (is_symbol) text_add_char(out, ')');
}

static void print_enclosed(Text *out, const AffineExpr *expr, const AffineOperands *operands) {
  if (expr->left) text_add_char(out, '(');
  print_affine_expr(out, expr, operands);
  if (expr->left) text_add_char(out, ')');
}

static bool is_negative(const AffineExpr *expr) {
  return expr->kind == AFFINE_CONSTANT && expr->value < 0;
}

// The right side of a sum, with its sign.
static void print_term(Text *out, const AffineExpr *term, const AffineOperands *operands) {
  if (is_negative(term)) {
    message_add(out, " - %d", wrapping_abs(term->value));
  } else if (term->kind == AFFINE_MUL && is_negative(term->right)) {
    int64_t factor = wrapping_abs(term->right->value);
    bool is_enclosed = factor != 1 || term->left->kind == AFFINE_ADD;
    text_add(out, " - ");
    (is_enclosed ? print_enclosed : print_affine_expr)(out, term->left, operands);
    if (factor != 1) message_add(out, " * %d", factor);
  } else {
    text_add(out, " + ");
    print_affine_expr(out, term, operands);
  }
}

void print_affine_expr(Text *out, const AffineExpr *expr, const AffineOperands *operands) {
  if (expr->kind == AFFINE_CONSTANT) {
    text_add_signed(out, expr->value);
  } else if (!expr->left) {
    print_input(out, expr, operands);
  } else if (expr->kind == AFFINE_ADD) {
    print_affine_expr(out, expr->left, operands);
    print_term(out, expr->right, operands);
  } else if (expr->kind == AFFINE_MUL && affine_is_constant(expr->right, -1)) {
    text_add_char(out, '-');
    print_enclosed(out, expr->left, operands);
  } else {
    print_enclosed(out, expr->left, operands);
    message_add(out, " %s ", affine_operator_text(expr->kind));
    print_enclosed(out, expr->right, operands);
  }
}

void print_affine_results(Text *out, const Attr *map, const AffineOperands *operands) {
  for (uint32_t i = 0; i < map->count; i++) {
    if (i) text_add(out, ", ");
    print_affine_expr(out, map->exprs[i], operands);
  }
}

static void print_inputs(Text *out, const char *brackets, char letter, uint32_t count,
                         uint32_t end) {
  text_add_char(out, brackets[0]);
  for (uint32_t i = 0; i < count && out->count <= end; i++) {
    message_add(out, i ? ", %c%u" : "%c%u", letter, i);
  }
  text_add_char(out, brackets[1]);
}

void print_affine(Text *out, const Attr *map_or_set, uint32_t end) {
  bool is_set = map_or_set->kind == ATTR_INTEGER_SET;
  print_inputs(out, "()", 'd', map_or_set->dimension_count, end);
  if (map_or_set->symbol_count) print_inputs(out, "[]", 's', map_or_set->symbol_count, end);
  text_add(out, is_set ? " : (" : " -> (");
  for (uint32_t i = 0; i < map_or_set->count && out->count <= end; i++) {
    if (i) text_add(out, ", ");
    print_affine_expr(out, map_or_set->exprs[i], NULL);
    if (is_set) text_add(out, map_or_set->integers[i] ? " == 0" : " >= 0");
  }
  text_add_char(out, ')');
}

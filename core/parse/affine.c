// Affine maps and integer sets.
#include "parse/affine.h"

#include "parse/op_syntax.h"
#include "parse/value_parts.h"

typedef const AffineExpr *Expr;

// The binding of the name of a dimension or a symbol, which holds in one map.
typedef struct {
  uint32_t map;
  Expr input;
} Identifier;

typedef struct {
  Parser *p;
  bool takes_operands; // Inputs are `%values`, and are not declared ahead.
  uint32_t dimension_count, symbol_count;
} AffineParser;

// Maps do not nest, so each has the scratch lists to itself.
static AffineParser begin_map(Parser *p, bool takes_operands) {
  p->values->map_count++;
  p->values->exprs.count = p->values->symbol_operands.count = 0;
  return (AffineParser){.p = p, .takes_operands = takes_operands};
}

static const Attr *finish_map(AffineParser *a) {
  const ValueParser *values = a->p->values;
  return affine_map(a->p->doc, a->dimension_count, a->symbol_count, values->exprs.items,
                    values->exprs.count);
}

static bool push_expr(Parser *p, Expr expr) {
  if (expr) VEC_PUSH(p->arena, p->values->exprs, expr);
  return expr;
}

// Inputs

static Identifier *identifier_named(Parser *p, Str text) {
  Name *name = names_intern_in_place(p->arena, &p->values->identifiers, text.text, text.length);
  if (!name->binding) name->binding = NEW(p->arena, Identifier);
  return name->binding;
}

static Identifier *current_identifier(Parser *p) { return identifier_named(p, token_text(p)); }

static bool is_declared(const Parser *p, const Identifier *identifier) {
  return identifier->map == p->values->map_count;
}

static Expr declare(AffineParser *a, Identifier *identifier, bool is_symbol) {
  identifier->map = a->p->values->map_count;
  identifier->input = is_symbol ? affine_symbol(a->p->doc, a->symbol_count++)
                                : affine_dimension(a->p->doc, a->dimension_count++);
  return identifier->input;
}

static Expr unexpected(Parser *p, const char *message) {
  wrong_token(p, message);
  return NULL;
}

static Expr malformed(Parser *p, uint32_t at, const char *message) {
  syntax_error(p, at, message);
  return NULL;
}

static Expr parse_value(AffineParser *a, bool is_symbol) {
  Parser *p = a->p;
  if (!a->takes_operands) return unexpected(p, "unexpected ssa identifier");
  if (!at_token(p, TOKEN_VALUE)) return unexpected(p, "expected ssa identifier");
  // As in MLIR, a name stays what it first was, and a `#1` after a repeated one is not read.
  Identifier *identifier = current_identifier(p);
  if (is_declared(p, identifier)) {
    advance(p);
    return identifier->input;
  }
  Operand operand;
  if (!parse_operand(p, &operand)) return NULL;
  if (is_symbol) {
    VEC_PUSH(p->arena, p->values->symbol_operands, operand);
  } else {
    VEC_PUSH(p->arena, p->operands, operand);
  }
  return declare(a, identifier, is_symbol);
}

static Expr parse_identifier(AffineParser *a) {
  Parser *p = a->p;
  if (accept_keyword(p, "symbol")) {
    Expr symbol = expect_as(p, '(', " at start of SSA symbol") ? parse_value(a, true) : NULL;
    return symbol && expect_as(p, ')', " at end of SSA symbol") ? symbol : NULL;
  }
  const Identifier *identifier = current_identifier(p);
  if (!is_declared(p, identifier)) return unexpected(p, "use of undeclared identifier");
  advance(p);
  return identifier->input;
}

// Expressions

static Expr parse_sum(AffineParser *a);
static Expr parse_factor(AffineParser *a, bool has_left);

static Expr within_limit(Parser *p, Expr expr) {
  if (LIKELY(expr->operator_count <= AFFINE_OPERATOR_LIMIT)) return expr;
  parse_error(p, CODE_LIMIT_EXCEEDED, error_place(p),
              "an affine expression has more than %u operators", (uint32_t)AFFINE_OPERATOR_LIMIT);
  return NULL;
}

static Expr parse_nested(AffineParser *a, bool has_left) {
  Parser *p = a->p;
  if (accept(p, '(')) {
    if (at_token(p, ')')) return malformed(p, here(p), "no expression inside parentheses");
    Expr sum = parse_sum(a);
    return sum && expect(p, ')') ? sum : NULL;
  }
  advance(p);
  Expr operand = parse_factor(a, has_left);
  if (!operand) return follow_up_error(p, error_place(p), "missing operand of negation");
  return within_limit(p, affine_scale(p->doc, operand, -1));
}

static Expr parse_factor(AffineParser *a, bool has_left) {
  Parser *p = a->p;
  if (at_token(p, TOKEN_IDENTIFIER)) return parse_identifier(a);
  if (at_token(p, TOKEN_VALUE)) return parse_value(a, false);
  if (at_token(p, TOKEN_INTEGER)) {
    uint64_t value;
    if (!token_unsigned(p, &value) || value > INT64_MAX) {
      return malformed(p, here(p), "constant too large for index");
    }
    advance(p);
    return affine_constant(p->doc, (int64_t)value);
  }
  if (at_token(p, '(') || at_token(p, '-')) {
    if (!parser_enter(p)) return NULL;
    Expr nested = parse_nested(a, has_left);
    parser_leave(p);
    return nested;
  }
  return malformed(p, error_place(p),
                   has_left ? "missing right operand of binary operator"
                   : at_token(p, '+') || at_token(p, '*')
                       ? "missing left operand of binary operator"
                       : "expected affine expression");
}

// AFFINE_ADD if the next token is none of the operators that bind tighter.
static AffineKind product_operator(const Parser *p) {
  static const AffineKind words[] = {AFFINE_FLOOR_DIV, AFFINE_CEIL_DIV, AFFINE_MOD};
  if (at_token(p, '*')) return AFFINE_MUL;
  for (uint32_t i = 0; at_token(p, TOKEN_IDENTIFIER) && i < sizeof words / sizeof *words; i++) {
    if (at_keyword(p, affine_operator_text(words[i]))) return words[i];
  }
  return AFFINE_ADD;
}

static Expr parse_product(AffineParser *a, bool has_left) {
  Parser *p = a->p;
  Expr product = parse_factor(a, has_left);
  for (AffineKind kind; product && (kind = product_operator(p)) != AFFINE_ADD;) {
    uint32_t at = here(p);
    advance(p);
    Expr right = parse_factor(a, true);
    if (!right) return NULL;
    // In a chain, MLIR blames the operator after the one at fault.
    if (product_operator(p) != AFFINE_ADD) at = here(p);
    if (right->has_dimension && kind != AFFINE_MUL) {
      return invalid_attribute(p, at,
                               "non-affine expression: right operand of %s has to be either a "
                               "constant or symbolic",
                               affine_operator_text(kind));
    }
    if (right->has_dimension && product->has_dimension) {
      return invalid_attribute(p, at,
                               "non-affine expression: at least one of the multiply operands has "
                               "to be either a constant or symbolic");
    }
    product = within_limit(p, affine_binary(p->doc, kind, product, right));
  }
  return product;
}

static Expr parse_sum(AffineParser *a) {
  Parser *p = a->p;
  Expr sum = parse_product(a, false);
  while (sum && (at_token(p, '+') || at_token(p, '-'))) {
    bool adds = at_token(p, '+');
    advance(p);
    Expr right = parse_product(a, true);
    if (!right) return NULL;
    sum = within_limit(p, (adds ? affine_add : affine_subtract)(p->doc, sum, right));
  }
  return sum;
}

void begin_affine_inputs(Parser *p) { begin_map(p, false); }

void add_affine_inputs(Parser *p, const AffineInput *inputs, uint32_t count) {
  for (uint32_t i = 0; i < count; i++) {
    *identifier_named(p, inputs[i].name) = (Identifier){p->values->map_count, inputs[i].expr};
  }
}

const AffineExpr *parse_affine_expr(Parser *p) { return parse_sum(&(AffineParser){.p = p}); }

// Lists

typedef bool ItemParser(AffineParser *a);

static bool parse_list(AffineParser *a, int open, ItemParser *parse_item, const char *context) {
  Parser *p = a->p;
  int close = open == '[' ? ']' : ')';
  if (!expect_as(p, open, context)) return false;
  for (bool more = !at_token(p, close); more; more = accept(p, ',')) {
    if (!parse_item(a)) return false;
  }
  return expect_as(p, close, context);
}

static bool parse_declaration(AffineParser *a, bool is_symbol) {
  Parser *p = a->p;
  if (!at_token(p, TOKEN_IDENTIFIER)) return wrong_token(p, "expected bare identifier");
  Identifier *identifier = current_identifier(p);
  if (is_declared(p, identifier)) {
    return syntax_error(p, here(p), "redefinition of identifier '%S'", token_text(p));
  }
  declare(a, identifier, is_symbol);
  advance(p);
  return true;
}

static bool parse_dimension(AffineParser *a) { return parse_declaration(a, false); }
static bool parse_symbol(AffineParser *a) { return parse_declaration(a, true); }
static bool parse_result(AffineParser *a) { return push_expr(a->p, parse_sum(a)); }

// MLIR brings a constraint into the form `e >= 0` or `e == 0`. Which goes on `p->integers`.
static bool parse_constraint(AffineParser *a) {
  Parser *p = a->p;
  Expr left = parse_sum(a);
  if (!left) return false;
  for (const char *first = "><="; *first; first++) {
    if (!accept(p, *first) || !accept(p, '=')) continue;
    Expr right = parse_sum(a);
    if (!right) return false;
    VEC_PUSH(p->arena, p->integers, *first == '=');
    return push_expr(p, within_limit(p, *first == '<' ? affine_subtract(p->doc, right, left)
                                                      : affine_subtract(p->doc, left, right)));
  }
  return syntax_error(p, error_place(p),
                      "expected '== affine-expr' or '>= affine-expr' at end of affine constraint");
}

// Maps and sets

static const Attr *parse_constraints(AffineParser *a) {
  Parser *p = a->p;
  uint32_t first = p->integers.count;
  if (!parse_list(a, '(', parse_constraint, " in integer set constraint list")) return NULL;
  if (p->integers.count == first) { // No constraint stands for `0 == 0`.
    push_expr(p, affine_constant(p->doc, 0));
    VEC_PUSH(p->arena, p->integers, true);
  }
  p->integers.count = first;
  return affine_set(p->doc, a->dimension_count, a->symbol_count, p->values->exprs.items,
                    p->integers.items + first, p->values->exprs.count);
}

static const Attr *parse_map_or_set(Parser *p) {
  AffineParser a = begin_map(p, false);
  if (!parse_list(&a, '(', parse_dimension, " in dimensional identifier list") ||
      (at_token(p, '[') && !parse_list(&a, '[', parse_symbol, " in symbol list"))) {
    return NULL;
  }
  if (accept(p, TOKEN_ARROW)) {
    return parse_list(&a, '(', parse_result, " in affine map range") ? finish_map(&a) : NULL;
  }
  return accept(p, ':') || wrong_token(p, "expected '->' or ':'") ? parse_constraints(&a) : NULL;
}

const Attr *parse_bare_affine(Parser *p, AttrKind kind) {
  uint32_t at = here(p);
  const Attr *attr = parse_map_or_set(p);
  if (attr && attr->kind != kind) {
    return invalid_attribute(p, at,
                             kind == ATTR_AFFINE_MAP ? "expected AffineMap, but got IntegerSet"
                                                     : "expected IntegerSet, but got AffineMap");
  }
  return attr;
}

const Attr *parse_affine(Parser *p, AttrKind kind) {
  const char *context = kind == ATTR_AFFINE_MAP ? " in affine map" : " in integer set";
  advance(p);
  const Attr *attr = expect_as(p, '<', context) ? parse_bare_affine(p, kind) : NULL;
  return attr && expect_as(p, '>', context) ? attr : NULL;
}

static const Attr *finish_operands(AffineParser *a, Slice *operands) {
  Parser *p = a->p;
  *operands = (Slice){p->operands.count - a->dimension_count, a->dimension_count + a->symbol_count};
  for (uint32_t i = 0; i < a->symbol_count; i++) {
    VEC_PUSH(p->arena, p->operands, p->values->symbol_operands.items[i]);
  }
  return finish_map(a);
}

const Attr *parse_affine_map_of_operands(Parser *p, int open, Slice *operands) {
  AffineParser a = begin_map(p, true);
  bool ok = parse_list(&a, open, parse_result, " in affine map");
  return ok ? finish_operands(&a, operands) : NULL;
}

const Attr *parse_affine_expr_of_operands(Parser *p, Slice *operands) {
  AffineParser a = begin_map(p, true);
  return parse_result(&a) ? finish_operands(&a, operands) : NULL;
}

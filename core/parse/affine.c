// Affine maps and integer sets.
//
// MLIR simplifies expressions as it builds them, so many spellings give one map. No tree is built
// here. Each expression is printed as it is read, with MLIR's names and spacing, and is evaluated
// at a few points: maps that differ at one of them differ in MLIR too.
#include "parse/value_parts.h"

enum { POINTS = 4, REWRITE_LIMIT = 1024 };

typedef enum { ADD, SUBTRACT, MULTIPLY, FLOOR_DIVIDE, CEIL_DIVIDE, MODULO, NO_OPERATOR } Operator;
static const char *const spellings[] = {"+", "-", "*", "floordiv", "ceildiv", "mod"};

typedef enum { CONSTANT, IDENTIFIER, PRODUCT, SUM } Form;

typedef struct {
  int64_t values[POINTS];
  uint32_t from; // Where its text starts in the output, of which it is the end.
  Form form;
  bool has_dimension;
} Expression;

// The binding of an identifier's name.
typedef struct {
  uint32_t map, index;
  bool is_symbol;
} Identifier;

typedef struct {
  Parser *p;
  Text *out;
  bool is_computed; // It has an operator.
  bool is_unsure;   // A value overflowed or is not defined.
} AffineParser;

// Symbols are the same at all points, so what varies depends on a dimension.
static int64_t value_at(Identifier identifier, uint32_t point) {
  if (identifier.is_symbol) return 1009 + identifier.index * INT64_C(418);
  return hash_mix(hash_mix(1, identifier.index), point + 1) % 0x100000 * POINTS + point;
}

static bool varies(const Expression *expression) {
  return memcmp(expression->values, expression->values + 1, (POINTS - 1) * sizeof(int64_t)) != 0;
}

static int64_t evaluate(AffineParser *a, Operator op, int64_t left, int64_t right) {
  // Operands in these ranges cannot overflow.
  uint64_t left_size = left < 0 ? 0 - (uint64_t)left : (uint64_t)left;
  uint64_t right_size = right < 0 ? 0 - (uint64_t)right : (uint64_t)right;
  uint64_t limit = INT64_MAX / 2 / (op == MULTIPLY && right ? right_size : 1);
  if (left_size > limit || right_size > INT64_MAX / 2 || (op > MULTIPLY && right <= 0)) {
    a->is_unsure = true;
    return 0;
  }
  if (op <= SUBTRACT) return op == ADD ? left + right : left - right;
  if (op == MULTIPLY) return left * right;
  int64_t remainder = (left % right + right) % right;
  if (op == MODULO) return remainder;
  return (left - remainder) / right + (op == CEIL_DIVIDE && remainder);
}

// Printing

static void insert(Text *out, uint32_t at, Str text) {
  uint32_t moved = out->count - at;
  text_add_str(out, text);
  memmove(out->items + at + text.length, out->items + at, moved);
  memcpy(out->items + at, text.text, text.length);
}

// Past the limit nobody reads the text, and moving it again and again would take quadratic time.
static void put_before(Text *out, uint32_t at, const char *text) {
  insert(out, out->count - at < REWRITE_LIMIT ? at : out->count, str_of(text));
}

static void enclose(Text *out, const Expression *expression, Form loosest) {
  if (expression->form <= loosest) return;
  put_before(out, expression->from, "(");
  text_add_char(out, ')');
}

static void set_constant(Text *out, Expression *expression) {
  expression->form = CONSTANT;
  out->count = expression->from;
  text_add_signed(out, expression->values[0]);
}

// Appends `operator constant` to the expression, whose text ends the output.
static void put_constant_operand(Text *out, Expression *expression, Operator op, int64_t constant) {
  if (op <= SUBTRACT) {
    if (constant == 0) return;
    text_add(out, (constant < 0) == (op == ADD) ? " - " : " + ");
    text_add_unsigned(out, constant < 0 ? 0 - (uint64_t)constant : (uint64_t)constant);
    expression->form = SUM;
    return;
  }
  if (constant == 1 && op != MODULO) return;
  enclose(out, expression, IDENTIFIER);
  if (constant == -1 && op == MULTIPLY) {
    put_before(out, expression->from, "-");
  } else {
    message_add(out, " %s %d", spellings[op], constant);
  }
  expression->form = PRODUCT;
}

// The output ends with the two operands. Makes it end with the result.
static void put_operation(Text *out, Operator op, Expression *left, const Expression *right) {
  if (right->form == CONSTANT) {
    out->count = right->from;
    put_constant_operand(out, left, op, right->values[0]);
  } else if (left->form == CONSTANT && (op == ADD || op == MULTIPLY)) {
    // MLIR moves a constant to the right.
    memmove(out->items + left->from, out->items + right->from, out->count - right->from);
    out->count -= right->from - left->from;
    left->form = right->form;
    put_constant_operand(out, left, op, left->values[0]);
  } else {
    bool encloses_left = op >= MULTIPLY && left->form > IDENTIFIER;
    enclose(out, right, op == ADD ? SUM : op == SUBTRACT ? PRODUCT : IDENTIFIER);
    put_before(out, right->from, " ");
    put_before(out, right->from, spellings[op]);
    put_before(out, right->from, encloses_left ? ") " : " ");
    if (encloses_left) put_before(out, left->from, "(");
    left->form = op <= SUBTRACT ? SUM : PRODUCT;
  }
}

// Leaves the result in `left`.
static void apply(AffineParser *a, Operator op, Expression *left, const Expression *right) {
  bool is_constant = left->form == CONSTANT && right->form == CONSTANT;
  put_operation(a->out, op, left, right);
  for (uint32_t i = 0; i < POINTS; i++) {
    left->values[i] = evaluate(a, op, left->values[i], right->values[i]);
  }
  // `d0 * 0` and `d0 - d0` are constants to MLIR.
  left->has_dimension = (left->has_dimension || right->has_dimension) &&
                        (varies(left) || op == FLOOR_DIVIDE || op == CEIL_DIVIDE);
  bool is_zero = left->values[0] == 0 && !varies(left) && op <= MULTIPLY;
  if ((is_constant || is_zero) && !a->is_unsure) set_constant(a->out, left);
  a->is_computed = true;
}

// Expressions

static bool parse_sum(AffineParser *a, Expression *sum);

static Identifier *current_identifier(Parser *p) {
  Name *name = names_intern_in_place(p->arena, &p->values->identifiers, token_text(p).text,
                                     token_text(p).length);
  if (!name->binding) name->binding = NEW(p->arena, Identifier);
  return name->binding;
}

static bool parse_identifier(AffineParser *a, Expression *operand) {
  Parser *p = a->p;
  if (accept_keyword(p, "symbol")) {
    return expect_as(p, '(', " at start of SSA symbol") &&
           wrong_token(p, "unexpected ssa identifier");
  }
  Identifier identifier = *current_identifier(p);
  if (identifier.map != p->values->map_count) return wrong_token(p, "use of undeclared identifier");
  advance(p);
  text_add_char(a->out, identifier.is_symbol ? 's' : 'd');
  text_add_unsigned(a->out, identifier.index);
  operand->form = IDENTIFIER;
  operand->has_dimension = !identifier.is_symbol;
  for (uint32_t i = 0; i < POINTS; i++) operand->values[i] = value_at(identifier, i);
  return true;
}

static Expression constant(Text *out, int64_t value) {
  Expression expression = {.from = out->count};
  for (uint32_t i = 0; i < POINTS; i++) expression.values[i] = value;
  set_constant(out, &expression);
  return expression;
}

static void negate(AffineParser *a, Expression *operand) {
  Expression minus_one = constant(a->out, -1);
  apply(a, MULTIPLY, operand, &minus_one);
}

static bool parse_operand_of(AffineParser *a, Expression *operand, bool has_left);

static bool parse_nested(AffineParser *a, Expression *operand, bool has_left) {
  Parser *p = a->p;
  if (accept(p, '(')) {
    if (at_token(p, ')')) return syntax_error(p, here(p), "no expression inside parentheses");
    return parse_sum(a, operand) && expect(p, ')');
  }
  advance(p);
  if (!parse_operand_of(a, operand, has_left)) {
    return follow_up_error(p, error_place(p), "missing operand of negation");
  }
  negate(a, operand);
  return true;
}

static bool parse_operand_of(AffineParser *a, Expression *operand, bool has_left) {
  Parser *p = a->p;
  *operand = (Expression){.from = a->out->count};
  if (at_token(p, TOKEN_IDENTIFIER)) return parse_identifier(a, operand);
  if (at_token(p, TOKEN_VALUE)) return wrong_token(p, "unexpected ssa identifier");
  if (at_token(p, TOKEN_INTEGER)) {
    uint64_t value;
    if (!token_unsigned(p, &value) || value > INT64_MAX) {
      return syntax_error(p, here(p), "constant too large for index");
    }
    advance(p);
    *operand = constant(a->out, (int64_t)value);
    return true;
  }
  if (at_token(p, '(') || at_token(p, '-')) {
    if (!parser_enter(p)) return false;
    bool ok = parse_nested(a, operand, has_left);
    parser_leave(p);
    return ok;
  }
  return syntax_error(p, error_place(p),
                      has_left ? "missing right operand of binary operator"
                      : at_token(p, '+') || at_token(p, '*')
                          ? "missing left operand of binary operator"
                          : "expected affine expression");
}

static Operator product_operator(const Parser *p) {
  if (at_token(p, '*')) return MULTIPLY;
  for (Operator op = FLOOR_DIVIDE; op <= MODULO; op++) {
    if (at_keyword(p, spellings[op])) return op;
  }
  return NO_OPERATOR;
}

static bool parse_product(AffineParser *a, Expression *product, bool has_left) {
  Parser *p = a->p;
  if (!parse_operand_of(a, product, has_left)) return false;
  for (Operator op; (op = product_operator(p)) != NO_OPERATOR;) {
    uint32_t at = here(p);
    advance(p);
    Expression right;
    if (!parse_operand_of(a, &right, true)) return false;
    // In a chain, MLIR blames the operator after the one at fault.
    if (product_operator(p) != NO_OPERATOR) at = here(p);
    if (right.has_dimension && op != MULTIPLY) {
      return invalid_attribute(p, at,
                               "non-affine expression: right operand of %s has to be either a "
                               "constant or symbolic",
                               spellings[op]);
    }
    if (right.has_dimension && product->has_dimension) {
      return invalid_attribute(p, at,
                               "non-affine expression: at least one of the multiply operands has "
                               "to be either a constant or symbolic");
    }
    apply(a, op, product, &right);
  }
  return true;
}

static bool parse_sum(AffineParser *a, Expression *sum) {
  Parser *p = a->p;
  if (!parse_product(a, sum, false)) return false;
  while (at_token(p, '+') || at_token(p, '-')) {
    Operator op = at_token(p, '+') ? ADD : SUBTRACT;
    advance(p);
    Expression right;
    if (!parse_product(a, &right, true)) return false;
    apply(a, op, sum, &right);
  }
  return true;
}

// Maps and sets

static bool parse_declarations(AffineParser *a, bool are_symbols, int64_t *count) {
  Parser *p = a->p;
  const char *context = are_symbols ? " in symbol list" : " in dimensional identifier list";
  char close = are_symbols ? ']' : ')';
  if (!expect_as(p, are_symbols ? '[' : '(', context)) return false;
  if (!are_symbols) text_add_char(a->out, '(');
  for (bool more = !at_token(p, close); more; more = accept(p, ',')) {
    if (!at_token(p, TOKEN_IDENTIFIER)) return wrong_token(p, "expected bare identifier");
    Identifier *identifier = current_identifier(p);
    if (identifier->map == p->values->map_count) {
      return syntax_error(p, here(p), "redefinition of identifier '%S'", token_text(p));
    }
    *identifier = (Identifier){p->values->map_count, (uint32_t)*count, are_symbols};
    text_add(a->out, are_symbols ? (*count ? ", s" : "[s") : (*count ? ", d" : "d"));
    text_add_signed(a->out, (*count)++);
    advance(p);
  }
  if (!are_symbols || *count) text_add_char(a->out, close);
  return expect_as(p, close, context);
}

// What follows the left side of a constraint. MLIR brings it into the form `e >= 0` or `e == 0`.
static bool parse_comparison(AffineParser *a, Expression *left) {
  Parser *p = a->p;
  for (const char *first = "><="; *first; first++) {
    if (!accept(p, *first) || !accept(p, '=')) continue;
    if (*first == '<') negate(a, left);
    Expression right;
    if (!parse_sum(a, &right)) return false;
    apply(a, *first == '<' ? ADD : SUBTRACT, left, &right);
    text_add(a->out, *first == '=' ? " == 0" : " >= 0");
    return true;
  }
  return syntax_error(p, error_place(p),
                      "expected '== affine-expr' or '>= affine-expr' at end of affine constraint");
}

static bool parse_results(AffineParser *a, Attr *attr, int64_t *counts) {
  Parser *p = a->p;
  bool is_map = attr->kind == ATTR_AFFINE_MAP;
  const char *context = is_map ? " in affine map range" : " in integer set constraint list";
  if (!expect_as(p, '(', context)) return false;
  text_add(a->out, is_map ? " -> (" : " : (");
  uint32_t digest = 1;
  uint32_t count = 0;
  bool is_identity = is_map;
  for (bool more = !at_token(p, ')'); more; more = accept(p, ','), count++) {
    if (count) text_add(a->out, ", ");
    Expression result;
    if (!parse_sum(a, &result) || (!is_map && !parse_comparison(a, &result))) return false;
    for (uint32_t i = 0; i < POINTS; i++) {
      digest = hash_mix(digest, (uint64_t)result.values[i]);
      is_identity &= result.values[i] == value_at((Identifier){.index = count}, i);
    }
  }
  text_add(a->out, is_map || count ? ")" : "0 == 0)");
  counts[AFFINE_RESULTS] = count;
  if (is_identity && count == counts[AFFINE_DIMENSIONS]) attr->variant = MAP_IDENTITY;
  if (a->is_computed) attr->holds = HOLDS_INEXACT;
  attr->integer = a->is_unsure ? 0 : digest;
  return expect_as(p, ')', context);
}

const Attr *parse_affine(Parser *p, AttrKind kind) {
  const char *context = kind == ATTR_AFFINE_MAP ? " in affine map" : " in integer set";
  advance(p);
  if (!expect_as(p, '<', context)) return NULL;
  uint32_t at = here(p);
  AffineParser a = {.p = p, .out = &p->values->scratch};
  a.out->count = 0;
  p->values->map_count++;
  int64_t counts[AFFINE_COUNTS] = {0};
  if (!parse_declarations(&a, false, &counts[AFFINE_DIMENSIONS]) ||
      (at_token(p, '[') && !parse_declarations(&a, true, &counts[AFFINE_SYMBOLS]))) {
    return NULL;
  }
  Attr attr = {.kind = ATTR_AFFINE_MAP, .integers = counts, .count = AFFINE_COUNTS};
  if (!accept(p, TOKEN_ARROW)) {
    if (!accept(p, ':') && !wrong_token(p, "expected '->' or ':'")) return NULL;
    attr.kind = ATTR_INTEGER_SET;
  }
  if (!parse_results(&a, &attr, counts)) return NULL;
  if (attr.kind != kind) {
    return invalid_attribute(p, at,
                             kind == ATTR_AFFINE_MAP ? "expected AffineMap, but got IntegerSet"
                                                     : "expected IntegerSet, but got AffineMap");
  }
  attr.text = intern(p->doc, text_str(a.out));
  return expect_as(p, '>', context) ? attr_intern(p->doc, &attr) : NULL;
}

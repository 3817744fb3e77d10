// Builds the body that a named op's custom form leaves out. MLIR picks its ops by the element
// types, and then verifies them like any others.
//
// A body is spelled in postfix, a character for each step, and yields the value that is left:
//   0 to 4   that argument
//   + - *    arithmetic; `f` is the op's own function
//   s u c    a cast to the output's type: signed, unsigned, or as the `cast` attribute says
//   i d      a signed cast to i32, to f64
//   I J      the index of loop 0, of loop 1
//   M A B S  the random generator's modulus, multiplier, increment and scale
#include "dialects/linalg/linalg.h"
#include "ir/location.h"
#include "ods/values.h"
#include "parse/implied.h"
#include "verify/shapes.h"

enum { DEEPEST_STACK = 6 };

typedef struct {
  Parser *p;
  Block *block;
  const Attr *location;
  uint32_t at;
} Body;

typedef enum { CLASS_INTEGER, CLASS_BOOL, CLASS_FLOAT, CLASS_COMPLEX, CLASS_OTHER } Class;

// By ScalarFunction.
static const char *const unary_ops[] = {
    "math.exp",   "math.log",  "math.absf",  "math.ceil", "math.floor", "arith.negf", NULL,
    "math.round", "math.sqrt", "math.rsqrt", NULL,        "math.tanh",  "math.erf"};

// From FUNCTION_ADD on. For a Class without an op, `refusal` is the error.
static const struct {
  const char *ops[CLASS_OTHER], *refusal;
} binary_ops[] = {
    {{"arith.addi", "arith.ori", "arith.addf", "complex.add"}, NULL},
    {{"arith.subi", NULL, "arith.subf", "complex.sub"}, "sub with bools"},
    {{"arith.muli", "arith.andi", "arith.mulf", "complex.mul"}, NULL},
    {{"arith.divsi", NULL, "arith.divf", "complex.div"}, "div with bools"},
    {{"arith.divui"}, "unsigned div not on uint"},
    {{"arith.maxsi", "arith.maxsi", "arith.maximumf", "arith.maxsi"}, NULL},
    {{"arith.minsi", "arith.minsi", "arith.minimumf", "arith.minsi"}, NULL},
    {{"arith.maxui"}, "unsigned max not on uint"},
    {{"arith.minui"}, "unsigned min not on uint"},
    {{"math.powf", "math.powf", "math.powf", "math.powf"}, NULL},
};

static Class class_of(const Type *type) {
  if (type->kind == TYPE_INTEGER) return CLASS_INTEGER;
  if (type->kind == TYPE_COMPLEX) return CLASS_COMPLEX;
  bool is_float = type->kind == TYPE_FLOAT || type_implements(type, str_of("FloatType")) == YES;
  return is_float ? CLASS_FLOAT : CLASS_OTHER;
}

static Value *add_op(const Body *b, const char *name, Value **operands, uint32_t count,
                     const Type *type) {
  Op *op = add_implied_op(b->p, b->block, name, (ValueList){operands, count}, type);
  op->location = b->location;
  return type ? op->results.items[0] : NULL;
}

static Value *add_pair_op(const Body *b, const char *name, Value *left, Value *right,
                          const Type *type) {
  return add_op(b, name, (Value *[]){left, right}, 2, type);
}

static Value *add_constant(const Body *b, const Attr *value) {
  Value *result = add_op(b, "arith.constant", NULL, 0, value->type);
  set_implied_attribute(b->p, result->op, "value", value);
  return result;
}

static Value *add_real(const Body *b, const Type *type, double real) {
  return add_constant(b, attr_intern(b->p->doc, &(Attr){ATTR_FLOAT, .type = type, .real = real}));
}

static const Attr *long_attribute(const Body *b, int64_t value) {
  return attr_integer(b->p->doc, type_integer(b->p->doc, 64), value);
}

// Casts

// Between two integers or two floats. MLIR leaves a value of the same width as it is.
static Value *resize(const Body *b, Value *value, const Type *to, const char *widen,
                     const char *narrow) {
  uint32_t from_width = scalar_width(value->type), to_width = scalar_width(to);
  return from_width == to_width ? value
                                : add_op(b, from_width < to_width ? widen : narrow, &value, 1, to);
}

// These give NULL if there is no such cast.

static Value *cast_to_integer(const Body *b, Value *value, const Type *to, bool is_unsigned) {
  Class from = class_of(value->type);
  if (value->type->kind == TYPE_INDEX) return add_op(b, "arith.index_cast", &value, 1, to);
  if (from == CLASS_FLOAT)
    return add_op(b, is_unsigned ? "arith.fptoui" : "arith.fptosi", &value, 1, to);
  if (from != CLASS_INTEGER) return NULL;
  return resize(b, value, to, is_unsigned ? "arith.extui" : "arith.extsi", "arith.trunci");
}

static Value *cast_to_float(const Body *b, Value *value, const Type *to, bool is_unsigned) {
  Class from = class_of(value->type);
  if (from == CLASS_INTEGER)
    return add_op(b, is_unsigned ? "arith.uitofp" : "arith.sitofp", &value, 1, to);
  return from == CLASS_FLOAT ? resize(b, value, to, "arith.extf", "arith.truncf") : NULL;
}

static Value *cast_to_complex(const Body *b, Value *value, const Type *to, bool is_unsigned) {
  const Type *part = value->type->element;
  if (class_of(to->element) != CLASS_FLOAT) return NULL;
  if (value->type->kind != TYPE_COMPLEX) {
    Value *real = cast_to_float(b, value, to->element, is_unsigned);
    return real ? add_pair_op(b, "complex.create", real, add_real(b, to->element, 0), to) : NULL;
  }
  if (class_of(part) != CLASS_FLOAT) return NULL;
  Value *parts[2];
  for (uint32_t i = 0; i < 2; i++)
    parts[i] = add_op(b, i ? "complex.im" : "complex.re", &value, 1, part);
  const char *name = scalar_width(to->element) < scalar_width(part) ? "arith.truncf" : "arith.extf";
  for (uint32_t i = 0; i < 2; i++) parts[i] = add_op(b, name, &parts[i], 1, to->element);
  return add_op(b, "complex.create", parts, 2, to);
}

static Value *cast(const Body *b, Value *value, const Type *to, bool is_unsigned) {
  if (types_match(value->type, to)) return value;
  Class target = class_of(to);
  Value *result = target == CLASS_INTEGER   ? cast_to_integer(b, value, to, is_unsigned)
                  : target == CLASS_FLOAT   ? cast_to_float(b, value, to, is_unsigned)
                  : target == CLASS_COMPLEX ? cast_to_complex(b, value, to, is_unsigned)
                                            : NULL;
  if (result) return result;
  Site site = {current_op(b->p)->name_range, b->location};
  diagnostic_own(b->p->doc, SEVERITY_WARNING, CODE_INVALID_OP, site,
                 "could not cast operand of type %T to %T", value->type, to)
      ->is_own = false;
  return value;
}

// Functions. Each gives NULL once it has reported an error.

// NOLINTBEGIN(*.NullDereference): each recipe pushes a step's operands ahead of it
static Value *apply_unary(const Body *b, ScalarFunction function, Value *value) {
  const Type *type = value->type;
  if (class_of(type) != CLASS_FLOAT) {
    custom_error(b->p, b->at, "unsupported non numeric type");
    return NULL;
  }
  if (function == FUNCTION_SQUARE) return add_pair_op(b, "arith.mulf", value, value, type);
  if (function == FUNCTION_RECIPROCAL)
    return add_pair_op(b, "arith.divf", add_real(b, type, 1), value, type);
  return add_op(b, unary_ops[function], &value, 1, type);
}

static Value *apply_binary(const Body *b, ScalarFunction function, Value **pair) {
  const Type *left = pair[0]->type, *right = pair[1]->type;
  Class both = class_of(left);
  if (both == CLASS_OTHER || both != class_of(right)) {
    custom_error(b->p, b->at,
                 "Cannot build binary Linalg operation: expects allComplex, allFloatingPoint, or "
                 "allInteger, got %T and %T",
                 left, right);
    return NULL;
  }
  if (both == CLASS_INTEGER && left->width == 1 && right->width == 1) both = CLASS_BOOL;
  const char *name = binary_ops[function - FUNCTION_ADD].ops[both];
  if (name) return add_op(b, name, pair, 2, left);
  custom_error(b->p, b->at, "unsupported operation: %s",
               binary_ops[function - FUNCTION_ADD].refusal);
  return NULL;
}

static uint32_t arity_of(ScalarFunction function) {
  return function < FUNCTION_ADD ? 1 : function < FUNCTION_SELECT ? 2 : 3;
}

static Value *apply(const Body *b, ScalarFunction function, Value **operands) {
  if (function == FUNCTION_SELECT) return add_op(b, "arith.select", operands, 3, operands[1]->type);
  return function < FUNCTION_ADD ? apply_unary(b, function, *operands)
                                 : apply_binary(b, function, operands);
}

const char *body_of_function(ScalarFunction function, uint32_t *operand_count) {
  static const char *const bodies[] = {"0f", "01f", "012f"};
  *operand_count = arity_of(function) + 1;
  return bodies[arity_of(function) - 1];
}

// Steps

static Value *operand_step(const Body *b, char step) {
  Document *doc = b->p->doc;
  if (is_digit(step)) return b->block->arguments.items[step - '0'];
  if (step == 'S') return add_real(b, type_float(doc, str_of("f64")), 2.3283064e-10);
  if (step != 'I' && step != 'J')
    return add_constant(b, long_attribute(b, step == 'M'   ? INT32_MAX
                                             : step == 'A' ? 1103515245
                                                           : 12345));
  Value *index = add_op(b, "linalg.index", NULL, 0, type_index(doc));
  set_implied_attribute(b->p, index->op, "dim", long_attribute(b, step - 'I'));
  return index;
}

static Value *cast_step(const Body *b, char step, Value *value) {
  ValueList arguments = b->block->arguments;
  const Type *to = step == 'i'   ? type_integer(b->p->doc, 32)
                   : step == 'd' ? type_float(b->p->doc, str_of("f64"))
                                 : arguments.items[arguments.count - 1]->type;
  if (value->type == to) return value;
  const Attr *kind = step == 'c' ? added_attribute(b->p, "cast") : NULL;
  return cast(b, value, to,
              step == 'u' ||
                  (attr_is_dialect(kind, "linalg.type_fn") && attr_is_case(kind, "cast_unsigned")));
}
// NOLINTEND(*.NullDereference)

bool build_body(Parser *p, const char *body, ScalarFunction function, uint32_t at) {
  Body b = {p, add_implied_block(p),
            attr_intern(p->doc, &(Attr){ATTR_LOCATION, .variant = LOCATION_UNKNOWN}), at};
  ValueList operands = added_operands(p);
  bool is_known = true;
  add_implied_arguments(p, b.block, operands.count);
  for (uint32_t i = 0; i < operands.count; i++) {
    b.block->arguments.items[i]->type = scalar_of(operands.items[i]->type);
    is_known &= !type_is_text(b.block->arguments.items[i]->type);
  }
  if (!is_known) {
    add_implied_op(p, b.block, "linalg.yield", (ValueList){0}, NULL)->flags |= OP_LOOSE;
    note_unchecked(p->doc, current_op(p));
    return true;
  }

  Value *stack[DEEPEST_STACK] = {0}, **top = stack;
  for (; *body; body++, top++) {
    if (*body == 'f' || *body < '0') {
      ScalarFunction applied = *body == '+'   ? FUNCTION_ADD
                               : *body == '-' ? FUNCTION_SUB
                               : *body == '*' ? FUNCTION_MUL
                                              : function;
      top -= arity_of(applied);
      *top = apply(&b, applied, top);
      if (!*top) return false;
    } else if (*body >= 'a') {
      top--;
      *top = cast_step(&b, *body, *top);
    } else {
      *top = operand_step(&b, *body);
    }
  }
  add_op(&b, "linalg.yield", stack, 1, NULL);
  return true;
}

// Which values may be the dimensions and the symbols of an affine map.
//
// An affine scope is a region of an op with the trait AffineScope, such as a function's body. A
// symbol stays the same throughout the loops of its scope. A dimension may also follow the
// induction variables of affine loops.
#include "dialects/affine/affine.h"
#include "symbols/describe.h"
#include "verify/constants.h"

// What a value is valid as. Every symbol is a dimension too.
typedef struct {
  Verdict symbol, dimension;
} Roles;

static const Roles any_role = {YES, YES}, no_role = {NO, NO}, unknown_roles = {MAYBE, MAYBE};

static Verdict both(Verdict a, Verdict b) { return a < b ? a : b; }
static Verdict either(Verdict a, Verdict b) { return a > b ? a : b; }

// Scopes

static bool may_have_any_trait(const Op *op) {
  if (op->info->def) return false;
  return !(op->flags & OP_GENERIC) || (op->flags & OP_DOWNSTREAM) ||
         op->info->dialect->origin != DIALECT_FOREIGN;
}

static Verdict is_scope(const Op *op) {
  if (op_has(op, TRAIT_AFFINE_SCOPE)) return YES;
  return may_have_any_trait(op) || !op_is_certain(op) ? MAYBE : NO;
}

// Whether `home` is the scope of `user`, or a region around that scope.
static Verdict is_at_or_above_scope(const Region *home, const Op *user) {
  Verdict has_met_scope = NO;
  for (const Op *op = user; op->block; op = op->block->region->op) {
    const Region *region = op->block->region;
    has_met_scope = either(has_met_scope, is_scope(region->op));
    if (region == home) return has_met_scope;
    if (has_met_scope == YES && op_has(region->op, TRAIT_ISOLATED)) break;
  }
  return NO;
}

// Ops

static bool is_one_of(const Op *op, const char *names) {
  return str_word_index(names, op->info->name->str) != NOT_FOUND;
}

static bool is_dim_op(const Op *op) { return is_one_of(op, "memref.dim tensor.dim"); }

static bool keeps_dimensions(const Op *op) {
  return is_one_of(op, "affine.apply affine.delinearize_index affine.linearize_index");
}

// MLIR's isPure: it has no effect, and cannot fail, so it could be moved out of the loops.
static Verdict is_pure(const Op *op) {
  if (!op_has(op, TRAIT_NO_MEMORY_EFFECT)) return op_has(op, TRAIT_RECURSIVE_EFFECTS) ? MAYBE : NO;
  if (is_one_of(op, "index.divs index.divu index.ceildivs index.ceildivu index.floordivs "
                    "index.rems index.remu"))
    return NO;
  bool is_signed = is_one_of(op, "arith.divsi arith.ceildivsi");
  if (!is_signed && !is_one_of(op, "arith.divui arith.ceildivui")) return YES;
  if (op->operands.count != 2 || !op->operands.items[1]->block) return MAYBE;
  int64_t divisor;
  if (!constant_integer(op->operands.items[1], &divisor)) return NO;
  return divisor && !(is_signed && divisor == -1) ? YES : NO;
}

// The op that makes a memref, past any casts. NULL, with `*verdict` set, if there is none to ask.
static const Op *maker_of(const Value *memref, Verdict *verdict) {
  enum { CAST_LIMIT = 64 };
  for (uint32_t i = 0; i < CAST_LIMIT && memref->block; i++) {
    const Op *op = memref->op;
    if (!op || (i && memref->type->unranked)) {
      *verdict = NO;
      return NULL;
    }
    if (!op_is_sound(op)) break;
    if (!op_is(op, "memref.cast") || op->operands.count != 1) return op;
    memref = op->operands.items[0];
  }
  *verdict = MAYBE;
  return NULL;
}

// Whether the result of a dim op is a symbol, provided that `*size` is one, if that is set.
static Verdict judge_size(const Op *dim, ValueList *size) {
  if (dim->operands.count != 2) return MAYBE;
  const Value *source = dim->operands.items[0], *position = dim->operands.items[1];
  if (!source->block) return MAYBE;
  Verdict verdict = is_scope(source->block->region->op);
  if (verdict != NO || !source->op) return verdict;
  int64_t index;
  if (!constant_integer(position, &index)) return position->block ? NO : MAYBE;
  const Op *maker = maker_of(source, &verdict);
  if (!maker) return verdict;
  if (!is_one_of(maker, "memref.alloc memref.view memref.subview") || maker->results.count != 1)
    return NO;
  const Type *type = maker->results.items[0]->type;
  if ((uint32_t)index >= type->rank) return NO;
  if (type->shape[(uint32_t)index] != DYNAMIC_SIZE) return YES;
  ValueList sizes = op_values(maker, op_is(maker, "memref.alloc") ? "dynamicSizes" : "sizes");
  uint32_t before = 0;
  for (uint32_t i = 0; i < (uint32_t)index; i++) before += type->shape[i] == DYNAMIC_SIZE;
  *size = first_values(values_after(sizes, before), 1);
  return size->count ? YES : MAYBE;
}

// The most that an op's results can be, and the values that must be as much for that.
typedef struct {
  const Op *op;
  Roles roles;
  ValueList inputs;
} Question;

static Question question_of(const Op *op) {
  if ((op->flags & (OP_LOOSE | OP_DAMAGED)) || may_have_any_trait(op))
    return (Question){op, unknown_roles};
  if (op_has(op, TRAIT_CONSTANT)) return (Question){op, any_role};
  Question question = {op};
  if (is_dim_op(op)) {
    question.roles.symbol = judge_size(op, &question.inputs);
    return question;
  }
  question.roles = (Roles){is_pure(op), keeps_dimensions(op) ? YES : NO};
  if (question.roles.symbol != NO) question.inputs = op->operands;
  return question;
}

// Values

static bool is_induction_variable(const Value *argument) {
  const Op *loop = argument->block->region->op;
  return op_is(loop, "affine.parallel") || (op_is(loop, "affine.for") && argument->index == 0);
}

// An op's answer does not depend on who asks: whoever sees its results and is not in a scope
// further in has the same scope as the op. It is kept as a byte, which is 0 until it is known.
static uint8_t *kept_answer(Document *doc, const Op *op) {
  while (doc->affine_roles.count <= op->index) VEC_PUSH(&doc->arena, doc->affine_roles, 0);
  return &doc->affine_roles.items[op->index];
}

static void keep_answer(Document *doc, const Op *op, Roles roles) {
  *kept_answer(doc, op) = (uint8_t)(1 + roles.symbol + 3 * either(roles.symbol, roles.dimension));
}

// False if the op that defines `value` has to be asked first.
static bool try_roles(Document *doc, const Value *value, const Op *user, Roles *roles) {
  if (value->type->kind != TYPE_INDEX || !value->block) {
    *roles = value->type->kind == TYPE_INDEX || value->type->kind == TYPE_UNKNOWN ? unknown_roles
                                                                                  : no_role;
    return true;
  }
  Verdict is_outside = is_at_or_above_scope(value->block->region, user);
  *roles = (Roles){is_outside, is_outside};
  if (is_outside == YES) return true;
  if (!value->op) {
    if (is_induction_variable(value)) roles->dimension = YES;
    return true;
  }
  uint8_t answer = *kept_answer(doc, value->op);
  if (!answer--) return false;
  *roles = (Roles){either(is_outside, answer % 3), either(is_outside, answer / 3)};
  return true;
}

// A chain of ops may be as long as its function, so this keeps its own stack.
static void ask(Document *doc, const Op *first) {
  Question few[8];
  VEC(Question) open = {few, 0, COUNT_OF(few)};
  for (const Op *next = first; next || open.count;) {
    if (next) {
      keep_answer(doc, next, unknown_roles); // What it is to an op that it depends on in turn.
      VEC_PUSH(&doc->arena, open, question_of(next));
      next = NULL;
    }
    Question *top = &VEC_LAST(open);
    Roles input;
    if (!top->inputs.count) {
      keep_answer(doc, top->op, top->roles);
      open.count--;
    } else if (try_roles(doc, top->inputs.items[0], top->op, &input)) {
      top->roles.symbol = both(top->roles.symbol, input.symbol);
      top->roles.dimension = both(top->roles.dimension, input.dimension);
      top->inputs = values_after(top->inputs, 1);
    } else {
      next = top->inputs.items[0]->op;
    }
  }
}

static Roles roles_of(Document *doc, const Value *value, const Op *user) {
  Roles roles;
  while (!try_roles(doc, value, user, &roles)) ask(doc, value->op);
  return roles;
}

static Verdict is_valid(Document *doc, const Value *value, const Op *user, bool as_symbol) {
  Roles roles = roles_of(doc, value, user);
  return as_symbol ? roles.symbol : roles.dimension;
}

// Explanations

// The input that keeps the result of `op` from being valid, or NULL if the op itself does.
static const Value *invalid_input(Document *doc, const Op *op, bool *as_symbol) {
  Question question = question_of(op);
  *as_symbol |= !keeps_dimensions(op);
  for (uint32_t i = 0; i < question.inputs.count; i++)
    if (is_valid(doc, question.inputs.items[i], op, *as_symbol) == NO)
      return question.inputs.items[i];
  return NULL;
}

static Str describe(Document *doc, const Value *value) {
  if (value->op) return say(doc, "the result of %S", label_of(doc, value->op));
  const Op *owner = value->block->region->op;
  bool counts = is_induction_variable(value) || (op_is(owner, "scf.for") && value->index == 0);
  return say(doc, "%s of %S", counts ? "the induction variable" : "an argument",
             label_of(doc, owner));
}

static const char *reason_against(const Value *value) {
  if (value->type->kind != TYPE_INDEX) return "is not of type index";
  if (value->op && is_dim_op(value->op)) return "is the size of something that is made in a loop";
  if (value->op) return "may have an effect or may fail, so it counts as changing";
  if (is_induction_variable(value)) return "changes as the loop runs";
  return "is neither fixed at the top of the function nor counted by an affine loop";
}

static COLD bool explain(Verifier *v, const Value *operand, bool as_symbol) {
  enum { STEP_LIMIT = 100 };
  Document *doc = v->doc;
  if (v->last_error->is_dropped || !operand->block) return false;
  Text text = {.arena = &doc->arena};
  message_add(&text, as_symbol
                         ? "An affine symbol is not an @name: it is an index value that stays the "
                           "same throughout the loops around it."
                         : "An affine dimension is an induction variable of an affine loop, an "
                           "index value that stays the same throughout the loops, or an "
                           "affine.apply of those.");
  message_add(&text, " This operand is %S, which", describe(doc, operand));
  const Value *cause = operand;
  bool is_found = false;
  for (uint32_t i = 0; i < STEP_LIMIT && !is_found; i++) {
    bool is_computed = cause->op && cause->type->kind == TYPE_INDEX;
    const Value *input = is_computed ? invalid_input(doc, cause->op, &as_symbol) : NULL;
    is_found = !input;
    if (input && !input->block) break;
    if (input) cause = input;
  }
  if (cause != operand) message_add(&text, " depends on %S, which", describe(doc, cause));
  message_add(&text, " %s.", is_found ? reason_against(cause) : "is not one either");
  if (is_found && cause != operand && !cause->op && is_induction_variable(cause))
    message_add(&text, " Only affine.apply makes a dimension from an induction variable.");
  diagnostic_explain(doc, v->last_error, "%S", text_str(&text));
  return false;
}

// Checks

static bool passes(Verifier *v, const Value *value, bool as_symbol) {
  Verdict verdict = is_valid(v->doc, value, v->op, as_symbol);
  return verdict == YES || (verdict == MAYBE && skip_unmodelled(v));
}

bool verify_affine_inputs(Verifier *v, ValueList operands, uint32_t dimension_count) {
  for (uint32_t i = 0; i < operands.count; i++) {
    bool as_symbol = i >= dimension_count;
    if (passes(v, operands.items[i], as_symbol)) continue;
    op_error(v, "operand cannot be used as a %s", as_symbol ? "symbol" : "dimension id");
    return explain(v, operands.items[i], as_symbol);
  }
  return true;
}

bool verify_affine_indices(Verifier *v, ValueList operands, const char *role) {
  for (uint32_t i = 0; i < operands.count; i++) {
    if (passes(v, operands.items[i], false)) continue;
    op_error(v, "%sindex must be a valid dimension or symbol identifier", role);
    return explain(v, operands.items[i], false);
  }
  return true;
}

bool verify_no_affine_dimensions(Verifier *v, ValueList operands) {
  for (uint32_t i = 0; i < operands.count; i++) {
    Roles roles = roles_of(v->doc, operands.items[i], v->op);
    if (roles.symbol == YES || roles.dimension == NO) continue;
    if (roles.symbol == MAYBE || roles.dimension == MAYBE) {
      skip_unmodelled(v);
      continue;
    }
    bare_error(v, v->op, "dimensional operand cannot be used as a symbol");
    return explain(v, operands.items[i], true);
  }
  return true;
}

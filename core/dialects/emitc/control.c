// The verifiers of the emitc ops with regions.
#include "dialects/emitc/emitc.h"
#include "verify/control_flow.h"

static bool op_might_terminate(const Op *op) {
  return op_has(op, TRAIT_TERMINATOR) || !info_is_verified(op->info);
}

// Expressions

// An operator on an opaque type may be overloaded.
static bool is_fundamental(const Type *type) {
  return emitc_is_scalar_or_pointer(type) && !type_is_dialect(type, "emitc.opaque");
}

static bool has_side_effects(const Op *op) {
  Str name = type_keyword(op->info->name);
  if (str_word_index("address_of call cast conditional", name) != NOT_FOUND) return false;
  if (str_word_index("call_opaque load", name) != NOT_FOUND) return true;
  if (str_is(name, "constant")) return !is_fundamental(op_result_type(op, 0));
  if (str_is(name, "apply")) {
    const Attr *written = op_attribute(op, "applicableOperator");
    return attr_is(written, ATTR_STRING) && name_is(written->text, "*");
  }
  for (uint32_t i = 0; i < op->operands.count; i++)
    if (!is_fundamental(op_operand_type(op, i))) return true;
  return false;
}

// The op of the expression's own block that defines `value`, or NULL.
static const Op *part_defining(const Op *expression, const Value *value) {
  const Op *part = value->op;
  return part && part->block == expression->rare->regions[0]->first ? part : NULL;
}

// `marks` has an item for each op inside the expression.
static uint8_t *mark_of(uint8_t *marks, const Op *expression, const Op *part) {
  return &marks[part->index - expression->index];
}

static bool verify_parts(Verifier *v, const Op *op, const Block *body, uint8_t *is_used) {
  for (uint32_t index = op->index + 1; index <= op->last_inside; index++) {
    const Op *user = v->doc->ops.items[index];
    for (uint32_t i = 0; i < user->operands.count; i++) {
      const Op *part = part_defining(op, user->operands.items[i]);
      if (part) *mark_of(is_used, op, part) = true;
    }
  }
  for (const Op *part = body->first; part != body->last; part = part->next) {
    if (!op_has_trait_named(part, "CExpressionInterface"))
      return op_error(v, "contains an unsupported operation");
    if (part->results.count != 1)
      return op_error(v, "requires exactly one result for each operation");
    if (!*mark_of(is_used, op, part)) return op_error(v, "contains an unused operation");
  }
  return true;
}

// An op is written out once for each path to it from the root. Two visits are enough to tell.
static bool verify_evaluated_once(Verifier *v, const Op *op, const Op *root, uint8_t *visits) {
  VEC(const Op *) pending = {0};
  VEC_PUSH(&v->doc->arena, pending, root);
  while (pending.count) {
    const Op *part = VEC_POP(pending);
    uint8_t *count = mark_of(visits, op, part);
    if (*count == 2) continue;
    if (++*count == 2 && has_side_effects(part))
      return op_error(v, "requires exactly one use for operations with side effects");
    for (uint32_t i = 0; i < part->operands.count; i++) {
      const Op *next = part_defining(op, part->operands.items[i]);
      if (next) VEC_PUSH(&v->doc->arena, pending, next);
    }
  }
  return true;
}

static bool verify_expression(Verifier *v, Op *op) {
  const Block *body = op_entry_block(op, 0);
  if (!block_is_certain(body)) return true;
  const Op *yield = body->last;
  if (yield && !op_is_sound(yield)) return true;
  if (!yield || !op_might_terminate(yield) || !yield->operands.count)
    return op_error(v, "must yield a value at termination");
  const Value *yielded = op_operand(yield, 0);
  if (!yielded->block) return true;
  if (!yielded->op) return op_error(v, "yielded value has no defining op");
  if (!part_defining(op, yielded))
    return op_error(v, "yielded value not defined within expression");
  if (!types_match(yielded->type, op_result_type(op, 0)))
    return op_error(v, "requires yielded type to match return type");
  EACH_OP (part, body)
    if (!op_is_sound(part)) return true;
  uint32_t count = op->last_inside - op->index + 1;
  return verify_parts(v, op, body, NEW_ARRAY(&v->doc->arena, uint8_t, count)) &&
         verify_evaluated_once(v, op, yielded->op, NEW_ARRAY(&v->doc->arena, uint8_t, count));
}

// Loops

static bool verify_for_body(Verifier *v, Op *op) {
  const Block *body = op_entry_block(op, 0);
  if (!block_is_certain(body)) return true;
  if (body->arguments.count != 1)
    return op_error(v, "expected body to have a single block argument for the induction variable");
  return types_match(body->arguments.items[0]->type, op_operand_type(op, 0)) ||
         op_error(v, "expected induction variable to be same type as bounds and step");
}

static bool verify_condition(Verifier *v, const Block *block) {
  uint32_t count = 0;
  EACH_OP (op, block) count++;
  if (count != 2) {
    return op_error(v,
                    "condition region must contain exactly two operations: 'emitc.expression' "
                    "followed by 'emitc.yield', but found %u operations",
                    count);
  }
  const Op *expression = block->first, *yield = block->last;
  if (!op_is(expression, "emitc.expression")) {
    return op_error(v, "expected first op in condition region to be 'emitc.expression', but got %O",
                    expression);
  }
  if (!op_is_sound(expression) || !expression->results.count) return true;
  const Type *type = op_result_type(expression, 0);
  if ((type->kind != TYPE_INTEGER || type->width != 1) && !type_is_text(type))
    return op_error(v, "emitc.expression in condition region must return 'i1', but returns %T",
                    type);
  if (!op_is(yield, "emitc.yield"))
    return op_error(v, "expected last op in condition region to be 'emitc.yield', but got %O",
                    yield);
  if (!op_is_sound(yield)) return true;
  if (yield->operands.count != 1) {
    return op_error(v, "expected condition region to return 1 value, but it returns %u values",
                    yield->operands.count);
  }
  const Value *yielded = op_operand(yield, 0);
  return !yielded->block || (yielded->op == expression && yielded->index == 0) ||
         bare_error(v, v->op,
                    "'emitc.yield' must return result of 'emitc.expression' from this condition "
                    "region");
}

static bool verify_do(Verifier *v, Op *op) {
  const Block *condition = op_entry_block(op, 1);
  if (block_is_certain(condition) && !verify_condition(v, condition)) return false;
  const Op *last = last_op_of(op_entry_block(op, 0));
  return !last || !op_might_terminate(last) ||
         op_error(v, "body region must not contain terminator");
}

static bool verify_yield(Verifier *v, Op *op) {
  const Op *parent = op_parent(op);
  if (!parent_is_certain(op) || !op_is_sound(parent) || op_is(parent, "emitc.do")) return true;
  if (op_value(op, "result"))
    return parent->results.count == 1 || op_error(v, "yields a value not returned by parent");
  return !parent->results.count || op_error(v, "does not yield a value to be returned by parent");
}

const Hook emitc_control_hooks[] = {
    {"emitc.expression", .verify = verify_expression},
    {"emitc.for", .verify_regions = verify_for_body},
    {"emitc.do", .verify = verify_do},
    {"emitc.yield", .verify = verify_yield},
    {0},
};

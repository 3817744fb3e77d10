#include "parse/implied.h"

#include "ods/registry.h"
#include "parse/op_state.h"

ValueList added_operands(const Parser *p) {
  uint32_t first = p->op->base.operands, count = p->ops->operands.count - first;
  return (ValueList){count ? p->ops->operands.items + first : NULL, count};
}

Block *add_implied_block(Parser *p) { return block_append(p->doc, add_empty_region(p)); }

void add_implied_arguments(Parser *p, Block *block, uint32_t count) {
  Value *values = NEW_ARRAY(p->arena, Value, count);
  block->arguments = (ValueList){NEW_ARRAY(p->arena, Value *, count), count};
  for (uint32_t i = 0; i < count; i++) {
    values[i] = (Value){.block = block, .index = i};
    block->arguments.items[i] = &values[i];
  }
}

void complete_op(Parser *p, Op *op, ValueList operands, const Type *result) {
  Value **values = NEW_ARRAY(p->arena, Value *, operands.count + 1);
  for (uint32_t i = 0; i < operands.count; i++) values[i] = operands.items[i];
  op->operands = (ValueList){values, operands.count};
  op->results = (ValueList){values + operands.count, result != NULL};
  if (result) *(op->results.items[0] = NEW(p->arena, Value)) = (Value){result, op, op->block, 0};
  op->flags &= (uint16_t)~OP_DAMAGED;
}

static Op *create_implied(Parser *p, Block *block, const OpInfo *info) {
  Op *op = op_create(p->doc, info, block);
  op->flags = OP_IMPLICIT;
  op->range = (Range){p->previous_end, p->previous_end};
  op->name_range = current_op(p)->name_range;
  return op;
}

Op *add_implied_op(Parser *p, Block *block, const char *name, ValueList operands,
                   const Type *result) {
  Op *op = create_implied(p, block, registry_op(p->doc, intern_text(p->doc, name)));
  complete_op(p, op, operands, result);
  return op;
}

void set_implied_attribute(Parser *p, Op *op, const char *name, const Attr *value) {
  op->attributes = NEW(p->arena, OpAttr);
  *op->attributes = (OpAttr){intern_text(p->doc, name), value, .is_inherent = true};
  op->attribute_count = 1;
}

Op *parse_op_outline(Parser *p, Block *block) {
  if (!at_token(p, TOKEN_IDENTIFIER) || at_integer_type(p)) {
    syntax_error(p, here(p), "expected bare identifier or keyword");
    return NULL;
  }
  const OpInfo *info = lookup_custom_name(p, p->ops->names, token_name(p));
  Op *op = create_implied(p, block, info);
  advance(p);

  OpState state, *outer = p->op;
  begin_op(p, &state, op);
  bool ok = parse_attribute_dictionary(p);
  if (ok && info->def) settle_custom_attributes(p, info->def);
  finish_op(p);
  p->op = outer;
  current_op(p)->flags |= op->flags & OP_DAMAGED;
  op->flags |= OP_DAMAGED;
  if (info_is_registered(info) && !info_has_all_checks(info)) note_unchecked(p->doc, op);
  return ok ? op : NULL;
}

// Regions and blocks.
#include "ods/registry.h"
#include "parse/loose.h"
#include "parse/op_state.h"
#include "parse/scopes.h"

Region *add_empty_region(Parser *p) {
  Region *region = NEW(p->arena, Region);
  region->op = p->op->op;
  VEC_PUSH(p->arena, p->ops->regions, region);
  return region;
}

static Value *new_argument(Parser *p, Block *block, const Type *type, uint32_t index) {
  Value *value = NEW(p->arena, Value);
  *value = (Value){type, NULL, block, index};
  return value;
}

static void add_entry_arguments(Parser *p, Block *block, Slice arguments) {
  block->arguments = (ValueList){NEW_ARRAY(p->arena, Value *, arguments.count), arguments.count};
  for (uint32_t i = 0; i < arguments.count; i++) {
    const Argument *argument = &p->arguments.items[arguments.first + i];
    block->arguments.items[i] = new_argument(p, block, argument->type, i);
    define_entry_argument(p, argument->operand, &block->arguments.items[i]);
  }
}

static bool parse_block_arguments(Parser *p, Block *block) {
  VEC(Value *) values = {0};
  if (accept(p, ')')) return true;
  do {
    Operand operand;
    if (!parse_operand(p, &operand) || !expect_in(p, ':', " and type for SSA operand"))
      return false;
    const Type *type = parse_type(p);
    if (!type || !skip_trailing_location(p)) return false;
    Value **cell = NEW(p->arena, Value *);
    *cell = new_argument(p, block, type, values.count);
    VEC_PUSH(p->arena, values, *cell);
    block->arguments = (ValueList){values.items, values.count};
    define_values(p, operand.name, operand.at, cell, 1);
  } while (accept(p, ','));
  return expect(p, ')');
}

static Block *parse_label(Parser *p, Region *region) {
  uint32_t after_name = p->token.range.to;
  Name *name = intern_source(p->doc, p->token.range);
  OpState *owner = p->op;
  p->op = NULL; // A mistake in the label is not one in the region's op.
  p->ops->label_owner = owner;
  p->op_has_failed = false;
  Block *block = define_block(p, name, here(p), NEW(p->arena, Block));
  block_attach(region, block);
  advance(p);
  if ((accept(p, '(') && !parse_block_arguments(p, block)) ||
      !expect_in(p, ':', " after block name")) {
    skip_label(p, after_name);
  }
  block->is_damaged = p->op_has_failed;
  p->op = owner;
  p->ops->label_owner = NULL;
  return block;
}

static void parse_blocks(Parser *p, Region *region) {
  Block *block = region->first;
  while (!at_token(p, '}') && !p->is_abandoned) {
    if (at_token(p, TOKEN_BLOCK)) {
      block = parse_label(p, region);
      continue;
    }
    if (!block) block = block_append(p->doc, region);
    if (UNLIKELY(at_token(p, TOKEN_END))) {
      // Each open region ends here, and one message does for all.
      p->op_has_failed = p->ops->open_regions++ > 0;
      block->is_damaged = true;
      wrong_token(p, "expected operation name in quotes");
      return;
    }
    parse_operation(p, block);
  }
}

static Region *parse_body(Parser *p, Slice arguments, ScopeKind kind) {
  if (p->ops->region_depth == NESTING_LIMIT) {
    refuse_nesting(p, "regions");
    return NULL;
  }
  Region *region = add_empty_region(p);
  region->range.from = here(p);
  Scope scope = open_scope(p, kind);
  advance(p);
  if (arguments.count && p->arguments.items[arguments.first].operand.name) {
    if (at_token(p, TOKEN_BLOCK)) {
      syntax_error(p, here(p), "invalid block name in region with named arguments");
    }
    add_entry_arguments(p, block_append(p->doc, region), arguments);
  } else if (arguments.count && at_token(p, '}')) {
    block_append(p->doc, region);
  }

  bool op_has_failed = p->op_has_failed;
  Tracking tracking = p->tracking;
  p->tracking = TRACKED;
  uint32_t isolated = p->ops->isolated;
  if (op_has(region->op, TRAIT_ISOLATED)) p->ops->isolated = region->op->index;
  p->ops->region_depth++;
  parse_blocks(p, region);
  p->ops->isolated = isolated;
  p->ops->region_depth--;
  p->tracking = tracking;
  p->op_has_failed = op_has_failed || at_token(p, TOKEN_END);

  close_scope(p, scope, op_has(region->op, TRAIT_ISOLATED));
  accept(p, '}');
  region->range.to = p->op->read_up_to = p->previous_end;
  return p->is_abandoned ? NULL : region;
}

Region *parse_region(Parser *p, Slice arguments, bool shadows) {
  if (!at_token(p, '{')) {
    expect_in(p, '{', " to begin a region");
    return NULL;
  }
  return parse_body(p, arguments, shadows ? SCOPE_ISOLATED : SCOPE_PLAIN);
}

void parse_loose_region(Parser *p) { parse_body(p, (Slice){0}, SCOPE_LENIENT); }

void ensure_terminator(Parser *p, Region *region, const char *name) {
  Block *block = region->last ? region->last : block_append(p->doc, region);
  const Op *last = block->last;
  if (!name || (last && (op_has(last, TRAIT_TERMINATOR) || (last->flags & OP_DAMAGED)))) return;
  // A loosely read op that is not known may be a terminator, and is left to pass for one.
  if (last && (last->flags & OP_LOOSE) && !info_is_registered(last->info)) return;
  Op *terminator = op_create(p->doc, registry_op(p->doc, intern_text(p->doc, name)), block);
  terminator->flags = OP_IMPLICIT;
  terminator->range = (Range){p->previous_end, p->previous_end};
  terminator->name_range = region->op->name_range;
}

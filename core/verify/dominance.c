// LangRef, "Control Flow and SSACFG Regions": a definition must dominate each of its uses.
#include "verify/dominator_tree.h"

// A graph region has no order. Nor, here, does one whose op does not say which kind it is.
static bool has_order(const Region *region) {
  const Op *owner = region->op;
  if (region->block_count > 1) return true;
  return info_is_verified(owner->info) && !op_has(owner, TRAIT_GRAPH_REGIONS) &&
         !op_has(owner, TRAIT_MIXED_REGIONS);
}

// The op in `region` that is or holds `op`, or NULL.
static const Op *ancestor_in(const Region *region, const Op *op) {
  while (op->block && op->block->region != region) op = op->block->region->op;
  return op->block ? op : NULL;
}

static bool dominates(Verifier *v, const Value *value, const Op *user) {
  if (!value->block) return true;
  user = ancestor_in(value->block->region, user);
  if (!user) return false;
  if (user->block != value->block) return block_dominates(v, value->block, user->block);
  return !value->op || value->op->index < user->index || !has_order(value->block->region);
}

// A mistake at the end of a block may have cost the edge that leads to the definition.
static bool has_lost_edges(const Region *region) {
  EACH_BLOCK (block, region) {
    if (block->is_damaged || !block->last || (block->last->flags & (OP_DAMAGED | OP_INVALID)) ||
        (info_is_verified(block->last->info) && !op_has(block->last, TRAIT_TERMINATOR))) {
      return region->block_count > 1;
    }
  }
  return false;
}

static const char *relation(const Block *definition, const Op *user) {
  const Region *own = user->block->region;
  if (definition->region == own) return "in the same region";
  if (ancestor_in(definition->region, user)) return "in a parent region";
  if (ancestor_in(own, definition->region->op)) return "in a child region";
  return NULL;
}

static COLD void report(Verifier *v, const Op *user, uint32_t operand) {
  const Value *value = user->operands.items[operand];
  Op *source = value->op ? value->op : value->block->region->op;
  if ((user->flags & (OP_DAMAGED | OP_INVALID | OP_MISPLACED)) ||
      !block_is_reachable(v, user->block))
    return;
  // One definition in the wrong place is one mistake, however many uses it has.
  if (v->stopper && ((source->flags & (OP_DAMAGED | OP_MISPLACED)) ||
                     (v->doc->diagnostics.hidden_count < DIAGNOSTIC_LIMIT &&
                      has_lost_edges(value->block->region)))) {
    return;
  }
  source->flags |= OP_MISPLACED;
  bare_error(v, user, "operand #%u does not dominate this use", operand);
  const char *where = relation(value->block, user);
  if (value->op) {
    if (value->block == user->block) where = "in the same block";
    add_note(v, source, "operand defined here (op %s)",
             where ? where : "is neither in a parent nor in a child region");
  } else {
    add_note(v, source, "operand defined as a block argument (block #%u %s)", value->block->index,
             where ? where : "neither in a parent nor in a child region");
  }
}

static void check_block(Verifier *v, const Block *block) {
  EACH_OP (op, block) {
    for (uint32_t i = 0; i < op->operands.count; i++) {
      const Value *value = op->operands.items[i];
      if (LIKELY(value->block == block && (!value->op || value->op->index < op->index))) continue;
      if (!dominates(v, value, op)) report(v, op, i);
    }
    if (op->rare->region_count && !op_has(op, TRAIT_ISOLATED)) {
      VEC_PUSH(&v->doc->arena, v->walk->pending_ops, op);
    }
  }
}

static bool clear_doubts(Verifier *v, const Op *unit) {
  Range part = doubtful_in(v->doc, unit);
  for (uint32_t at = part.from; at < part.to; at++) {
    Op **op = &v->doc->doubtful.items[at];
    if (!*op || *op == unit) continue;
    for (uint32_t i = 0; i < (*op)->operands.count; i++) {
      if (!dominates(v, (*op)->operands.items[i], *op)) return false;
    }
    *op = NULL;
  }
  return true;
}

bool verify_dominance(Verifier *v, Op *unit) {
  if (LIKELY(clear_doubts(v, unit))) return true;
  // The errors come in the order of MLIR's walk.
  VEC_PUSH(&v->doc->arena, v->walk->pending_ops, unit);
  while (v->walk->pending_ops.count) {
    const Op *op = VEC_POP(v->walk->pending_ops);
    for (uint32_t i = 0; i < op->rare->region_count; i++) {
      EACH_BLOCK (block, op->rare->regions[i]) check_block(v, block);
    }
  }
  return !v->failure;
}

#include "verify/precedent.h"

#include "verify/constants.h"

static INLINE bool have_same_types(ValueList a, ValueList b) {
  if (a.count != b.count) return false;
  for (uint32_t i = 0; i < a.count; i++) {
    if (a.items[i]->type != b.items[i]->type) return false;
  }
  return true;
}

// Segment sizes decide which types each field has, so they may not differ.
static bool may_differ(Document *doc, const Op *op, const OpAttr *attribute) {
  if (!attribute->is_inherent) return true;
  const Field *field = def_attribute(op->info->def, attribute->name);
  return !field->is_segment_sizes &&
         judge_attribute(doc, field->constraint, attribute->value) == YES;
}

bool follows_precedent(Document *doc, const Op *op, const Op *earlier) {
  if (op->likeness) {
    return !op->rare->region_count || (earlier->rare->region_count == op->rare->region_count &&
                                       have_same_types(earlier->results, op->results));
  }
  if (earlier->info != op->info || earlier->attribute_count != op->attribute_count ||
      earlier->rare->region_count != op->rare->region_count ||
      earlier->rare->successor_count != op->rare->successor_count ||
      !have_same_types(earlier->operands, op->operands) ||
      !have_same_types(earlier->results, op->results)) {
    return false;
  }
  for (uint32_t i = 0; i < op->attribute_count; i++) {
    const OpAttr *attribute = &op->attributes[i];
    if (attribute->name != earlier->attributes[i].name ||
        attribute->is_inherent != earlier->attributes[i].is_inherent)
      return false;
    if (attribute->value != earlier->attributes[i].value && !may_differ(doc, op, attribute)) {
      return false;
    }
  }
  return true;
}

static INLINE bool is_constant(const Op *maker) { return maker && op_has(maker, TRAIT_CONSTANT); }

bool has_same_constants(const Op *op, const Op *earlier) {
  for (uint32_t i = 0; i < op->operands.count; i++) {
    const Value *a = op->operands.items[i], *b = earlier->operands.items[i];
    if (a->op == b->op || (!is_constant(a->op) && !is_constant(b->op))) continue;
    if (!a->op || !b->op || a->op->info != b->op->info ||
        constant_attribute(a) != constant_attribute(b))
      return false;
  }
  return true;
}

// Gathers an op's parts while it is read, and moves them into it when it ends.
#include <stdlib.h>

#include "ods/constraint.h"
#include "ods/inferred.h"
#include "parse/op_state.h"

Op *current_op(const Parser *p) { return p->op->op; }

uint32_t op_name_at(const Parser *p) { return p->op->op->name_range.from; }

void begin_op(Parser *p, OpState *state, Op *op) {
  const OpParser *ops = p->ops;
  *state = (OpState){
      .op = op,
      .base = {ops->operands.count, ops->results.count, ops->attributes.count, ops->regions.count,
               ops->successors.count},
      .first_use = p->doc->uses.count,
      .first_symbol = p->doc->symbols.count,
      .read_up_to = op->name_range.to,
  };
  p->op = state;
}

void add_result(Parser *p, const Type *type) { VEC_PUSH(p->arena, p->ops->results, type); }

void add_results(Parser *p, TypeList types) {
  for (uint32_t i = 0; i < types.count; i++) add_result(p, types.items[i]);
}

void push_attribute(Parser *p, OpAttr attribute) {
  VEC_PUSH(p->arena, p->ops->attributes, attribute);
}

void add_named_attribute(Parser *p, Name *name, const Attr *value) {
  push_attribute(p, (OpAttr){.name = name, .value = value});
}

void add_written_attribute(Parser *p, Name *name, const Attr *value, uint32_t from) {
  push_attribute(p, (OpAttr){.name = name, .value = value, .written = {from, p->previous_end}});
}

void set_written_attribute(Parser *p, Name *name, const Attr *value, uint32_t from) {
  OpAttr *earlier = find_added_attribute(p, name);
  if (earlier) *earlier = VEC_POP(p->ops->attributes);
  add_written_attribute(p, name, value, from);
}

void add_operand_segments(Parser *p, const int64_t *sizes, uint32_t count) {
  add_attribute(p, "operandSegmentSizes", attr_i32_array(p->doc, sizes, count));
}

void add_group_sizes(Parser *p, const Field *field, Slice sizes) {
  const int64_t *items = sizes.count ? p->integers.items + sizes.first : NULL;
  push_attribute(p, (OpAttr){.name = intern_kept(p->doc, field->group_sizes->name),
                             .value = attr_i32_array(p->doc, items, sizes.count)});
}

static bool meets_constraints(Document *doc, const Op *op) {
  const FieldList *fields = op->info->def->fields;
  for (uint32_t i = 0; i < fields[FIELD_ATTRIBUTE].count; i++) {
    const Field *field = &fields[FIELD_ATTRIBUTE].items[i];
    const Attr *attr = op_field_attribute(op, field);
    if (attr ? !constraint_accepts_attribute(doc, field->constraint, attr) : !field->arity)
      return false;
  }
  for (uint32_t i = 0; i < fields[FIELD_OPERAND].count; i++) {
    const Field *field = &fields[FIELD_OPERAND].items[i];
    ValueList values = op_field_values(op, field);
    if (!values.count && !field->arity) return false;
    for (uint32_t k = 0; k < values.count; k++)
      if (!constraint_accepts_type(doc, field->constraint, values.items[k]->type)) return false;
  }
  return true;
}

// For an op whose result types cannot be inferred: as many as it names, if the number may vary.
COLD static void add_unknown_results(Parser *p, const FieldList *fields) {
  uint64_t count = fields->count, named = 0;
  for (uint32_t i = p->ops->result_names.count; i-- > 0;) {
    const ResultName *name = &p->ops->result_names.items[i];
    if (name->at < p->op->op->range.from) break;
    named += name->count;
  }
  for (uint32_t i = 0; i < fields->count; i++)
    if (fields->items[i].arity != ARITY_ONE && named <= MOST_GUESSED_RESULTS) count = named;
  while (count--) add_result(p, p->ops->unknown_type);
}

bool add_inferred_results(Parser *p) {
  const OpParser *ops = p->ops;
  PartCounts base = p->op->base;
  Op draft = *p->op->op;
  OpRare rare = *draft.rare;
  draft.rare = &rare;
  draft.operands.count = ops->operands.count - base.operands;
  draft.attribute_count = ops->attributes.count - base.attributes;
  rare.region_count = ops->regions.count - base.regions;
  if (draft.operands.count) draft.operands.items = ops->operands.items + base.operands;
  if (draft.attribute_count) draft.attributes = ops->attributes.items + base.attributes;
  if (draft.rare->region_count) rare.regions = ops->regions.items + base.regions;

  const OpDef *def = draft.info->def;
  if (!meets_constraints(p->doc, &draft)) {
    // The verifier will say which.
    add_unknown_results(p, &def->fields[FIELD_RESULT]);
    return true;
  }
  const Type *few[4];
  Inferred inferred = {p->doc, {few, 0, COUNT_OF(few)}};
  if (def->hook->infer_types(&inferred, &draft)) {
    add_results(p, (TypeList){inferred.types.items, inferred.types.count});
    return true;
  }
  if (!inferred.error.length)
    return custom_error(p, op_name_at(p), "failed to infer returned types");
  return parse_error(p, CODE_INVALID_OP, op_name_at(p), "%S", inferred.error);
}

OpAttr *find_added_attribute(const Parser *p, const Name *name) {
  for (uint32_t i = p->ops->attributes.count; i-- > p->op->base.attributes;) {
    if (p->ops->attributes.items[i].name == name) return &p->ops->attributes.items[i];
  }
  return NULL;
}

const Attr *added_attribute(const Parser *p, const char *name) {
  const OpAttr *attribute = find_added_attribute(p, intern_text(p->doc, name));
  return attribute ? attribute->value : NULL;
}

void remove_attribute(Parser *p, const char *name) {
  const OpAttr *found = find_added_attribute(p, intern_text(p->doc, name));
  OpAttr *items = p->ops->attributes.items;
  if (found) items[found - items] = items[--p->ops->attributes.count];
}

// Of two with one name, the one that counts sorts first: a property, else a dictionary's entry.
static inline int compare_attributes(const void *left, const void *right) {
  const OpAttr *a = left;
  const OpAttr *b = right;
  if (a->name != b->name) return names_compare(a->name, b->name);
  if (a->is_inherent != b->is_inherent) return a->is_inherent ? -1 : 1;
  return (a->key_from < b->key_from) - (a->key_from > b->key_from);
}

static void sort_attributes(OpAttr *items, uint32_t count) {
  enum { FEW = 8 };
  if (count > FEW) {
    qsort(items, count, sizeof *items, compare_attributes);
    return;
  }
  for (uint32_t i = 1; i < count; i++) {
    OpAttr item = items[i];
    uint32_t at = i;
    for (; at > 0 && compare_attributes(&items[at - 1], &item) > 0; at--) items[at] = items[at - 1];
    items[at] = item;
  }
}

const Name *find_repeated_attribute(Parser *p) {
  uint32_t count = p->ops->attributes.count - p->op->base.attributes;
  if (count < 2) return NULL;
  OpAttr *items = p->ops->attributes.items + p->op->base.attributes;
  sort_attributes(items, count);
  for (uint32_t i = 1; i < count; i++) {
    const OpAttr *first = &items[i - 1];
    if (first->name == items[i].name && first->key_from && !first->is_inherent) return first->name;
  }
  return NULL;
}

static void add_symbol(Parser *p, const OpAttr *name, const Attr *visibility) {
  const OpState *state = p->op;
  Op *op = state->op;
  Symbol *symbol = op_own_rare(p->doc, op)->symbol = arena_alloc_dense(p->arena, sizeof(Symbol));
  symbol->op = op;
  symbol->name = name->value->text;
  symbol->range = name->written;
  symbol->dictionary_at = state->dictionary_at;
  symbol->dictionary = (uint8_t)state->dictionary;
  symbol->is_typed = name->value->type != NULL;
  symbol->is_guessed = state->name_is_guessed;
  if (op_has(op, TRAIT_PRIVATE_BY_DEFAULT)) symbol->visibility = VISIBILITY_PRIVATE;
  if (attr_is(visibility, ATTR_STRING)) {
    uint32_t index = visibility_named(visibility->text);
    symbol->visibility = index == NOT_FOUND ? VISIBILITY_PUBLIC : (uint8_t)index;
  }
  const OpDef *def = op->info->def;
  if (def && def->hook->visibility) symbol->visibility = def->hook->visibility(op);

  // The symbols inside it ended before it, but stand after it in the source.
  Document *doc = p->doc;
  VEC_PUSH(p->arena, doc->symbols, symbol);
  for (uint32_t i = doc->symbols.count - 1; i > state->first_symbol; i--) {
    doc->symbols.items[i] = doc->symbols.items[i - 1];
  }
  doc->symbols.items[state->first_symbol] = symbol;
}

static bool names_property(const OpDef *def, const Name *name) {
  const Field *field = def_attribute(def, name);
  return field && field->constraint->is_property;
}

uint32_t arrange_attributes(const OpDef *def, OpAttr *items, uint32_t count) {
  // What the op's own syntax sets is inherent, so that it stays apart from a namesake in `{...}`.
  for (uint32_t i = 0; def && def->has_properties && i < count; i++)
    items[i].is_inherent |= !items[i].key_from && names_property(def, items[i].name);
  sort_attributes(items, count);
  uint32_t kept = 0;
  bool was_inherent = false;
  for (uint32_t i = 0; i < count; i++) {
    OpAttr *each = &items[i];
    bool is_apart = each->is_inherent != was_inherent;
    was_inherent = each->is_inherent;
    if (UNLIKELY(kept > 0 && each->name == items[kept - 1].name)) {
      if (!is_apart || (def && !names_property(def, each->name))) continue;
    } else if (def) {
      const Field *field = def_attribute(def, each->name);
      if (!(field && field->constraint->is_property)) each->is_inherent = field != NULL;
    }
    if (kept++ != i) items[kept - 1] = *each;
  }
  return kept;
}

static void take_attributes(Parser *p, Op *op, uint32_t count) {
  const OpParser *ops = p->ops;
  OpAttr *items = ops->attributes.items + p->op->base.attributes;
  if (count != p->op->arranged_attributes) count = arrange_attributes(op->info->def, items, count);
  op->attributes = arena_alloc_raw(p->arena, count * sizeof(OpAttr));
  op->attribute_count = count;
  const OpAttr *name = NULL;
  const Attr *visibility = NULL;
  for (uint32_t i = 0; i < count; i++) {
    const OpAttr *each = &items[i];
    op->attributes[i] = *each;
    if (UNLIKELY(i > 0 && each->name == items[i - 1].name)) continue;
    if (each->name == ops->function_type)
      op_own_rare(p->doc, op)->function_type = attr_held_type(each->value);
    if (each->name == ops->sym_name) name = each;
    if (each->name == ops->sym_visibility) visibility = each->value;
  }
  if (name && !op->rare->function_type && op_has(op, TRAIT_FUNCTION))
    op_own_rare(p->doc, op)->function_type = attr_held_type(op_attribute(op, "functionType"));
  if (name && attr_is(name->value, ATTR_STRING)) add_symbol(p, name, visibility);
}

// A name is in scope only after its definition and inside that region. So the value dominates its
// use if it is in the block being read, or in the entry block, of a region around the op.
static bool is_in_plain_reach(const Parser *p, const Op *op, const Block *block) {
  if (LIKELY(block == op->block)) return true;
  if (!block || (block->index > 0 && block != block->region->last)) return false;
  uint32_t owner = block->region->op->index;
  return owner >= p->ops->isolated && owner < op->index;
}

static void take_values(Parser *p, Op *op, const PartCounts *base) {
  const OpParser *ops = p->ops;
  uint32_t operands = op->operands.count = ops->operands.count - base->operands;
  uint32_t results = op->results.count = ops->results.count - base->results;
  Value *values =
      arena_alloc_raw(p->arena, results * sizeof(Value) + (operands + results) * sizeof(Value *));
  op->results.items = (Value **)(void *)(values + results);
  op->operands.items = op->results.items + results;
  for (uint32_t i = 0; i < results; i++) {
    values[i] = (Value){ops->results.items[base->results + i], op, op->block, i};
    op->results.items[i] = &values[i];
  }
  bool is_plain = true;
  for (uint32_t i = 0; i < operands; i++) {
    Value *value = op->operands.items[i] = ops->operands.items[base->operands + i];
    is_plain &= is_in_plain_reach(p, op, value->block);
  }
  if (LIKELY(is_plain)) return;
  VEC_PUSH(p->arena, p->doc->doubtful, op);
  VEC_PUSH(p->arena, p->doc->doubtful_ends, p->previous_end);
}

void finish_op(Parser *p) {
  OpParser *ops = p->ops;
  const PartCounts *base = &p->op->base;
  Op *op = p->op->op;
  take_values(p, op, base);
  if (ops->attributes.count > base->attributes) {
    take_attributes(p, op, ops->attributes.count - base->attributes);
  }
  if (ops->regions.count > base->regions) {
    op_own_rare(p->doc, op)->region_count = ops->regions.count - base->regions;
    op_own_rare(p->doc, op)->regions = arena_copy(p->arena, ops->regions.items + base->regions,
                                                  op->rare->region_count * sizeof(Region *));
  }
  if (ops->successors.count > base->successors) {
    op_own_rare(p->doc, op)->successor_count = ops->successors.count - base->successors;
    op_own_rare(p->doc, op)->successors =
        arena_copy(p->arena, ops->successors.items + base->successors,
                   op->rare->successor_count * sizeof(Block *));
  }
  if (op->rare->uses) settle_uses(p, op);
  op->last_inside = p->doc->ops.count - 1;
  op->range.to = p->previous_end;
  ops->operands.count = base->operands;
  ops->results.count = base->results;
  ops->attributes.count = base->attributes;
  ops->regions.count = base->regions;
  ops->successors.count = base->successors;
}

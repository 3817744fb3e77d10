// Plans how a format's parser gets each type that the format does not spell.
#include "ods/format_compiler.h"

static const Field *field_in_slot(const FormatCompiler *c, uint32_t slot) {
  const FieldList *fields = c->builder->def->fields;
  uint32_t operands = fields[FIELD_OPERAND].count;
  return slot < operands ? &fields[FIELD_OPERAND].items[slot]
                         : &fields[FIELD_RESULT].items[slot - operands];
}

static bool take_from(const FormatCompiler *c, Inference *inference, const Field *source,
                      const Relation *relation) {
  const Format *format = c->format;
  const Field *target = field_in_slot(c, inference->slot);
  if (source->kind != FIELD_ATTRIBUTE && !c->is_typed[slot_of(c, source)]) return false;
  inference->source = source;
  inference->source_name = terminated(c->builder->ods, source->name->str);
  inference->relation = relation;
  if (source->kind == FIELD_ATTRIBUTE) return true;

  bool is_operand = source->kind == FIELD_OPERAND;
  if (is_operand ? format->has_all_operand_types : format->has_all_result_types) {
    inference->from_slot = (uint8_t)(is_operand ? format->all_operands : format->all_results);
    inference->from_index = (uint8_t)source->index;
  } else {
    inference->from_slot = slot_of(c, source);
    inference->is_copy = !relation && (target->arity || !source->arity);
  }
  inference->checks_source = relation && relation->summary.length;
  return true;
}

static bool take_from_relation(const FormatCompiler *c, Inference *inference,
                               const Relation *relation) {
  const Field *target = field_in_slot(c, inference->slot);
  if (relation->kind == DERIVED_TYPE)
    return relation->fields[1] == target && take_from(c, inference, relation->fields[0], relation);
  bool is_member = false;
  for (uint32_t i = 0; i < relation->count; i++) is_member |= relation->fields[i] == target;
  for (uint32_t i = 0; i < relation->count && is_member && relation->kind == SAME_TYPE; i++)
    if (take_from(c, inference, relation->fields[i], NULL)) return true;
  return false;
}

static bool find_source(const FormatCompiler *c, Inference *inference) {
  const Builder *b = c->builder;
  uint32_t alike = 0; // The slots below this one all have one type.
  if (has_trait(b, "SameTypeOperands")) alike = b->def->fields[FIELD_OPERAND].count;
  if (has_trait(b, "SameOperandsAndResultType")) alike = c->format->all_operands;
  for (uint32_t slot = 0; slot < alike && inference->slot < alike; slot++)
    if (take_from(c, inference, field_in_slot(c, slot), NULL)) return true;
  for (uint32_t i = 0; i < b->relations.count; i++)
    if (take_from_relation(c, inference, b->relations.items[i])) return true;
  return false;
}

static bool find_buildable(const FormatCompiler *c, Inference *inference) {
  const Field *field = field_in_slot(c, inference->slot);
  inference->type = field->constraint->type;
  return inference->type && (field->kind == FIELD_OPERAND || !field->arity) &&
         !(field->arity && c->format->has_all_operands);
}

void infer_types(FormatCompiler *c) {
  Format *format = c->format;
  uint32_t slots = format->all_operands;
  Inference *inferences = NEW_ARRAY(c->builder->ods->arena, Inference, slots);
  format->inferences = inferences;
  // A type is built only when no other is left to follow from those known, and may then be a
  // source in its turn.
  for (bool may_build = false;;) {
    uint32_t before = format->inference_count;
    for (uint32_t slot = 0; slot < slots; slot++) {
      Inference inference = {.slot = (uint8_t)slot};
      if (c->is_typed[slot] || !(may_build ? find_buildable : find_source)(c, &inference)) continue;
      inferences[format->inference_count++] = inference;
      c->is_typed[slot] = true;
    }
    bool is_stuck = format->inference_count == before;
    if (is_stuck && may_build) break;
    may_build = is_stuck;
  }
  for (uint32_t slot = 0; slot < slots; slot++) {
    if (c->is_typed[slot]) continue;
    const Field *field = field_in_slot(c, slot);
    if (field->kind == FIELD_RESULT && has_trait(c->builder, "InferTypeOpInterface")) {
      format->infers_results = c->builder->def->hook->infer_types;
      if (format->infers_results) return;
      c->is_certain = false;
    }
    format_fail(c, c->text, "the format does not give the type of '$%S', and no trait implies it",
                field->name->str);
  }
}

// Finds an op's fields by name, and the values that each stands for.
#include "ods/constraint.h"
#include "ods/definition.h"
#include "ods/registry.h"

const Field *def_field(const OpDef *def, Str name) {
  for (uint32_t kind = 0; kind < FIELD_KIND_COUNT && name.length; kind++)
    for (uint32_t i = 0; i < def->fields[kind].count; i++)
      if (str_equal(def->fields[kind].items[i].name->str, name)) return &def->fields[kind].items[i];
  return NULL;
}

const Field *def_attribute(const OpDef *def, const Name *name) {
  const FieldList *attributes = &def->fields[FIELD_ATTRIBUTE];
  for (uint32_t i = 0; i < attributes->count; i++)
    if (names_equal(attributes->items[i].name, name)) return &attributes->items[i];
  return NULL;
}

bool op_has_trait_named(const Op *op, const char *name) {
  return op->info->def && str_word_index(op->info->def->trait_names, str_of(name)) != NOT_FOUND;
}

const Attr *op_attribute_or_default(Document *doc, const Op *op, const char *name) {
  const Attr *attr = op_attribute(op, name);
  const Field *field = attr || !op->info->def ? NULL : def_field(op->info->def, str_of(name));
  if (!field || !field->default_value.length) return attr;
  return registry_attribute(doc, field->default_value.text);
}

const Attr *op_field_attribute(const Op *op, const Field *field) {
  op_reads(op, PART_OF_ATTRIBUTES, field->index);
  for (uint32_t i = 0; i < op->attribute_count; i++)
    if (names_equal(op->attributes[i].name, field->name))
      return op->attributes[i].is_inherent || !field->constraint->is_property
                 ? op->attributes[i].value
                 : NULL;
  return NULL;
}

static ValueList part_of(ValueList all, uint64_t first, uint64_t count) {
  if (!count || first > all.count || count > all.count - first) return (ValueList){0};
  return (ValueList){all.items + first, (uint32_t)count};
}

static ValueList segment(const Attr *sizes, ValueList all, uint32_t index) {
  if (!attr_is(sizes, ATTR_DENSE_ARRAY) || !sizes->integers || index >= sizes->count)
    return (ValueList){0};
  uint64_t first = 0;
  for (uint32_t i = 0; i < index; i++) first += (uint32_t)sizes->integers[i];
  return part_of(all, first, (uint32_t)sizes->integers[index]);
}

ValueList op_field_values(const Op *op, const Field *field) {
  if (field->kind > FIELD_RESULT) return (ValueList){0};
  bool is_operand = field->kind == FIELD_OPERAND;
  op_reads(op, is_operand ? PART_OPERAND_FIELD : PART_RESULT_FIELD, field->index);
  ValueList all = is_operand ? op->operands : op->results;
  const FieldList *list = &op->info->def->fields[field->kind];
  if (LIKELY(!list->variable_count)) return part_of(all, field->index, 1);
  if (op_has(op, is_operand ? TRAIT_OPERAND_SEGMENTS : TRAIT_RESULT_SEGMENTS))
    return segment(op_attribute(op, is_operand ? "operandSegmentSizes" : "resultSegmentSizes"), all,
                   field->index);

  // The variable fields share equally what the others leave.
  uint32_t fixed = list->count - list->variable_count;
  uint32_t share = all.count > fixed ? (all.count - fixed) / list->variable_count : 0;
  uint64_t first = 0;
  for (uint32_t i = 0; i < field->index; i++) first += list->items[i].arity ? share : 1;
  return part_of(all, first, field->arity ? share : 1);
}

ValueList op_values_spelled(const Op *op, const char *field, uint32_t length) {
  const OpDef *def = op->info->def;
  for (FieldKind kind = FIELD_OPERAND; def && kind <= FIELD_RESULT; kind++) {
    const Field *each = def->fields[kind].items;
    for (uint32_t left = def->fields[kind].count; left > 0; left--, each++)
      if (name_spells(each->name, field, length)) return op_field_values(op, each);
  }
  return (ValueList){0};
}

Value *op_value(const Op *op, const char *field) {
  ValueList values = op_values(op, field);
  return values.count ? values.items[0] : NULL;
}

const Type *op_type_spelled(const Op *op, const char *field, uint32_t length) {
  ValueList values = op_values_spelled(op, field, length);
  return values.count ? values.items[0]->type : NULL;
}

const char *field_kind_name(FieldKind kind) {
  static const char *const names[] = {"operand", "result", "attribute", "region", "successor"};
  return names[kind];
}

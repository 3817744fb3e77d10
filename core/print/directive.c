#include "print/directive.h"

#include "print/state.h"

static const DirectiveArgument *argument_of(const PrintedDirective *directive, uint32_t index,
                                            ArgumentKind kind) {
  bool is_there = index < directive->count && directive->arguments[index].kind == kind;
  return is_there ? &directive->arguments[index] : NULL;
}

static const DirectiveArgument *values_argument(const PrintedDirective *directive, uint32_t index) {
  const DirectiveArgument *operands = argument_of(directive, index, ARGUMENT_OF_OPERANDS);
  return operands ? operands : argument_of(directive, index, ARGUMENT_OF_TYPES);
}

ValueList values_in_slot(const Op *op, uint32_t slot) {
  const FieldList *operands = &op->info->def->fields[FIELD_OPERAND];
  const FieldList *results = &op->info->def->fields[FIELD_RESULT];
  if (slot < operands->count) return op_field_values(op, &operands->items[slot]);
  slot -= operands->count;
  if (slot < results->count) return op_field_values(op, &results->items[slot]);
  return slot == results->count ? op->operands : op->results;
}

ValueList held_values(const PrintedDirective *directive, uint32_t argument) {
  const DirectiveArgument *own = values_argument(directive, argument);
  return own ? values_in_slot(directive->op, own->slot) : (ValueList){0};
}

const Value *held_value(const PrintedDirective *directive, uint32_t argument) {
  ValueList values = held_values(directive, argument);
  return values.count ? values.items[0] : NULL;
}

const Type *held_type(const PrintedDirective *directive, uint32_t argument) {
  const Value *value = held_value(directive, argument);
  return value ? value->type : NULL;
}

static const Attr *group_sizes(const PrintedDirective *directive, uint32_t argument) {
  const DirectiveArgument *own = values_argument(directive, argument);
  const Field *field = own && own->field ? own->field->group_sizes : NULL;
  const Attr *sizes = field ? op_field_attribute(directive->op, field) : NULL;
  return attr_is(sizes, ATTR_DENSE_ARRAY) ? sizes : NULL;
}

uint32_t held_group_count(const PrintedDirective *directive, uint32_t argument) {
  const Attr *sizes = group_sizes(directive, argument);
  return sizes ? sizes->count : 0;
}

ValueList held_group(const PrintedDirective *directive, uint32_t argument, uint32_t group,
                     ValueList previous) {
  const Attr *sizes = group_sizes(directive, argument);
  ValueList all = held_values(directive, argument);
  if (!sizes || group >= sizes->count || !all.count) return (ValueList){0};
  uint32_t first = group ? (uint32_t)(previous.items - all.items) + previous.count : 0;
  uint32_t count = (uint32_t)sizes->integers[group];
  return (ValueList){all.items + first, count < all.count - first ? count : all.count - first};
}

const Attr *held_attribute(Printer *p, const PrintedDirective *directive, uint32_t argument) {
  const DirectiveArgument *own = argument_of(directive, argument, ARGUMENT_OF_ATTRIBUTE);
  return own ? stored_attribute(p, directive->op, own->field) : NULL;
}

// Only the last field of regions or of successors can be variadic.
static uint32_t part_count(const DirectiveArgument *own, uint32_t all) {
  if (!own || own->slot >= all) return 0;
  return own->field && !own->field->arity ? 1 : all - own->slot;
}

RegionList held_regions(const PrintedDirective *directive, uint32_t argument) {
  const DirectiveArgument *own = argument_of(directive, argument, ARGUMENT_OF_REGIONS);
  uint32_t count = part_count(own, directive->op->rare->region_count);
  return (RegionList){count ? directive->op->rare->regions + own->slot : NULL, count};
}

SuccessorList held_successors(const PrintedDirective *directive, uint32_t argument) {
  const DirectiveArgument *own = argument_of(directive, argument, ARGUMENT_OF_SUCCESSORS);
  uint32_t count = part_count(own, directive->op->rare->successor_count);
  return (SuccessorList){count ? directive->op->rare->successors + own->slot : NULL, count};
}

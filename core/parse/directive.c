#include "parse/directive.h"

#include "parse/op_state.h"

static const DirectiveArgument *argument_of(const Directive *directive, uint32_t index,
                                            ArgumentKind kind) {
  bool is_there = index < directive->count && directive->arguments[index].kind == kind;
  return is_there ? &directive->arguments[index] : NULL;
}

static Slot *slot_of(const Directive *directive, uint32_t index, ArgumentKind kind) {
  const DirectiveArgument *argument = argument_of(directive, index, kind);
  return argument ? &directive->slots[argument->slot] : NULL;
}

// Several lists may grow in turn, so one that is full moves to the top, with room to double.
#define APPEND(p, stack, slice, room, item) \
  do { \
    if ((slice).count >= (room)) { \
      uint32_t top = (stack).count; \
      (room) = (slice).count * 2 + 1; \
      VEC_RESERVE((p)->arena, stack, top + (room)); \
      memcpy((stack).items + top, (stack).items + (slice).first, (slice).count * sizeof(item)); \
      (stack).count += (room); \
      (slice).first = top; \
    } \
    (stack).items[(slice).first + (slice).count++] = (item); \
  } while (0)

void give_operand(Parser *p, Directive *directive, uint32_t argument, Operand operand) {
  Slot *slot = slot_of(directive, argument, ARGUMENT_OF_OPERANDS);
  if (slot) APPEND(p, p->operands, slot->operands, slot->operand_room, operand);
}

void give_operands(Parser *p, Directive *directive, uint32_t argument, Slice operands) {
  for (uint32_t i = 0; i < operands.count; i++)
    give_operand(p, directive, argument, p->operands.items[operands.first + i]);
}

void give_type(Parser *p, Directive *directive, uint32_t argument, const Type *type) {
  Slot *slot = slot_of(directive, argument, ARGUMENT_OF_TYPES);
  // NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers.
  if (slot) APPEND(p, p->types, slot->types, slot->type_room, type);
}

void give_types(Parser *p, Directive *directive, uint32_t argument, Slice types) {
  for (uint32_t i = 0; i < types.count; i++)
    give_type(p, directive, argument, p->types.items[types.first + i]);
}

void give_attribute(Parser *p, Directive *directive, uint32_t argument, const Attr *value,
                    uint32_t from) {
  const DirectiveArgument *own = argument_of(directive, argument, ARGUMENT_OF_ATTRIBUTE);
  if (!own || !value) return;
  Range written = {from, from ? p->previous_end : 0};
  push_attribute(p, (OpAttr){intern_kept(p->doc, own->field->name), value, written});
}

void give_group_sizes(Parser *p, Directive *directive, uint32_t argument, Slice sizes) {
  const DirectiveArgument *own = argument_of(directive, argument, ARGUMENT_OF_OPERANDS);
  if (own && own->field && own->field->group_sizes) add_group_sizes(p, own->field, sizes);
}

bool parse_operand_for(Parser *p, Directive *directive, uint32_t argument) {
  Operand operand;
  if (!parse_operand(p, &operand)) return false;
  give_operand(p, directive, argument, operand);
  return true;
}

bool parse_type_for(Parser *p, Directive *directive, uint32_t argument) {
  const Type *type = parse_type(p);
  if (type) give_type(p, directive, argument, type);
  return type != NULL;
}

bool parse_typed_operand_for(Parser *p, Directive *directive, uint32_t argument) {
  return parse_operand_for(p, directive, argument) && expect(p, ':') &&
         parse_type_for(p, directive, argument + 1);
}

uint32_t given_operand_count(const Directive *directive, uint32_t argument) {
  const Slot *slot = slot_of(directive, argument, ARGUMENT_OF_OPERANDS);
  return slot ? slot->operands.count : 0;
}

const Type *given_type(const Parser *p, const Directive *directive, uint32_t argument) {
  const Slot *slot = slot_of(directive, argument, ARGUMENT_OF_TYPES);
  return slot && slot->types.count ? p->types.items[slot->types.first] : NULL;
}

const Attr *given_attribute(const Parser *p, const Directive *directive, uint32_t argument) {
  const DirectiveArgument *own = argument_of(directive, argument, ARGUMENT_OF_ATTRIBUTE);
  const OpAttr *found = own ? find_added_attribute(p, intern_kept(p->doc, own->field->name)) : NULL;
  return found ? found->value : NULL;
}

// Reads an op by its assemblyFormat, as the parser that mlir-tblgen generates would.
#include "parse/declared.h"

#include "ods/registry.h"
#include "parse/directive.h"
#include "parse/op_state.h"
#include "parse/value_syntax.h"

typedef struct {
  const Format *format;
  Slot *slots;
  uint64_t clauses; // A bit for each oilist clause that has been read.
} Progress;

static Outcome parse_punctuation(Parser *p, const char *text, bool is_optional) {
  int kind = !text[1] ? text[0] : text[0] == '-' ? TOKEN_ARROW : TOKEN_ELLIPSIS;
  if (accept(p, kind)) return OUTCOME_PRESENT;
  return is_optional ? OUTCOME_ABSENT : outcome_of(expect(p, kind));
}

static Outcome parse_keyword(Parser *p, const char *text, bool is_optional) {
  if (!is_optional) return outcome_of(expect_keyword(p, text));
  return at_token(p, TOKEN_IDENTIFIER) && accept_keyword(p, text) ? OUTCOME_PRESENT
                                                                  : OUTCOME_ABSENT;
}

Outcome parse_literal(Parser *p, const char *text, bool is_optional) {
  return (is_identifier_start(text[0]) ? parse_keyword : parse_punctuation)(p, text, is_optional);
}

static Outcome begin_clause(Parser *p, Progress *progress, const Element *element) {
  uint64_t bit = (uint64_t)1 << element->slot;
  bool is_repeated = progress->clauses & bit;
  progress->clauses |= bit;
  return outcome_of(!is_repeated ||
                    custom_error(p, op_name_at(p),
                                 "`%s` clause can appear at most once in the expansion of the "
                                 "oilist directive",
                                 element->text));
}

// `(%a, %b), (), (%c)`, or the same of types.
static Outcome parse_groups(Parser *p, const Element *element, Slot *slot) {
  bool of_types = element->kind == ELEMENT_TYPES;
  Slice sizes = {p->integers.count, 0};
  Slice *all = of_types ? &slot->types : &slot->operands;
  all->first = of_types ? p->types.count : p->operands.count;
  for (bool more = accept(p, '('); more; more = accept(p, ',') && accept(p, '(')) {
    Slice group = {0};
    bool ok = of_types ? at_token(p, ')') || parse_types(p, &group) : parse_operands(p, 0, &group);
    if (!ok || !expect(p, ')')) return OUTCOME_FAILED;
    VEC_PUSH(p->arena, p->integers, group.count);
    all->count += group.count;
    sizes.count++;
  }
  if (!of_types) add_group_sizes(p, element->field, sizes);
  return sizes.count ? OUTCOME_PRESENT : OUTCOME_ABSENT;
}

static Outcome parse_slot_operands(Parser *p, const Element *element, Slot *slot) {
  slot->at = here(p);
  if (UNLIKELY(element->field && element->field->group_sizes))
    return parse_groups(p, element, slot);
  if (element->arity == ARITY_VARIADIC) {
    if (!parse_operands(p, 0, &slot->operands)) return OUTCOME_FAILED;
    return slot->operands.count ? OUTCOME_PRESENT : OUTCOME_ABSENT;
  }
  if (element->arity && !at_token(p, TOKEN_VALUE)) return OUTCOME_ABSENT;
  Operand operand;
  if (!parse_operand(p, &operand)) return OUTCOME_FAILED;
  slot->operands = (Slice){p->operands.count, 1};
  VEC_PUSH(p->arena, p->operands, operand);
  return OUTCOME_PRESENT;
}

static Slice push_types(Parser *p, TypeList types) {
  Slice slice = {p->types.count, types.count};
  for (uint32_t i = 0; i < types.count; i++) VEC_PUSH(p->arena, p->types, types.items[i]);
  return slice;
}

static const Type *parse_field_type(Parser *p, const Constraint *constraint) {
  uint32_t at = here(p);
  if (constraint->dialect_name)
    return parse_stripped_type(p, intern_kept(p->doc, constraint->dialect_name));
  // It may be some dialect's type, without its name.
  if (UNLIKELY(at_token(p, '<')) && constraint->predicate->unknown.length)
    return parse_type_text(p, intern_text(p->doc, "?")) ? type_unknown(p->doc) : NULL;
  const Type *type = parse_type(p);
  Constraint *storage = constraint->storage;
  if (!type || !storage || constraint_accepts_type(p->doc, storage, type)) return type;
  wrong_kind_of_type(p, at, storage->summary, type);
  return NULL;
}

static Outcome parse_slot_types(Parser *p, const Element *element, Slot *slot) {
  if (UNLIKELY(element->field && element->field->group_sizes))
    return parse_groups(p, element, slot);
  if ((element->is_guard || element->arity == ARITY_OPTIONAL) && !at_type(p)) return OUTCOME_ABSENT;
  if (element->arity == ARITY_VARIADIC) return outcome_of(parse_types(p, &slot->types));
  const Type *type = element->arity || element->is_qualified
                         ? parse_type(p)
                         : parse_field_type(p, element->field->constraint);
  if (type) slot->types = push_types(p, (TypeList){&type, 1});
  return outcome_of(type);
}

static bool parse_function_type(Parser *p, Slot *inputs, Slot *results) {
  uint32_t at = here(p);
  const Type *type = parse_type(p);
  if (!type) return false;
  if (type->kind != TYPE_FUNCTION)
    return wrong_kind_of_type(p, at, str_of("builtin.function"), type);
  inputs->types = push_types(p, type->members);
  results->types = push_types(p, type->results);
  return true;
}

static bool parse_dictionary(Parser *p, ElementKind kind) {
  uint32_t at = here(p);
  if (kind == ELEMENT_PROPERTIES)
    return !accept(p, '<') || (parse_attribute_dictionary(p) && expect(p, '>'));
  if (!(kind == ELEMENT_DICTIONARY ? parse_attribute_dictionary(p) : parse_attributes_clause(p)))
    return false;
  return here(p) == at || check_inherent_attributes(p, at);
}

// A format may give regions and successors in any order, so each is labelled with its field, and
// they are sorted when the op ends. Those without a label yet go to fields from `first` on.
static void label_parts(Parser *p, FieldKind kind, uint32_t first, uint32_t most) {
  OpParser *ops = p->ops;
  const FieldList *fields = &current_op(p)->info->def->fields[kind];
  bool is_region = kind == FIELD_REGION;
  Labels *labels = is_region ? &ops->region_labels : &ops->successor_labels;
  uint32_t count = is_region ? ops->regions.count : ops->successors.count;
  uint32_t base = is_region ? p->op->base.regions : p->op->base.successors;
  uint32_t *labelled = is_region ? &p->op->labelled_regions : &p->op->labelled_successors;
  VEC_RESERVE(p->arena, *labels, count);
  for (; base + *labelled < count && most > 0 && fields->count; ++*labelled) {
    labels->items[base + *labelled] = (uint8_t)first;
    if (fields->items[first].arity) continue;
    most--;
    first += first + 1 < fields->count;
  }
}

// Stable, since the parts of a variadic field keep their order. Tells whether any has moved.
static bool sort_by_label(void **parts, uint8_t *labels, uint32_t count) {
  bool has_moved = false;
  for (uint32_t i = 1; i < count; i++) {
    void *part = parts[i];
    uint8_t label = labels[i];
    uint32_t at = i;
    for (; at > 0 && labels[at - 1] > label; at--) {
      parts[at] = parts[at - 1];
      labels[at] = labels[at - 1];
    }
    parts[at] = part;
    labels[at] = label;
    has_moved |= at != i;
  }
  return has_moved;
}

static void order_parts(Parser *p, const FieldList *regions) {
  OpParser *ops = p->ops;
  PartCounts base = p->op->base;
  uint64_t written = 0;
  for (uint32_t i = 0; i < p->op->labelled_regions; i++)
    written |= (uint64_t)1 << ops->region_labels.items[base.regions + i];
  for (uint32_t i = 0; i < regions->count; i++) {
    if ((written >> i & 1) || regions->items[i].arity) continue;
    add_empty_region(p);
    label_parts(p, FIELD_REGION, i, 1);
  }
  if (p->op->labelled_regions > 1)
    sort_by_label((void **)ops->regions.items + base.regions,
                  ops->region_labels.items + base.regions, p->op->labelled_regions);
  if (p->op->labelled_successors > 1)
    p->op->are_successors_moved =
        sort_by_label((void **)ops->successors.items + base.successors,
                      ops->successor_labels.items + base.successors, p->op->labelled_successors);
}

static Outcome parse_regions(Parser *p, const Format *format, const Element *element) {
  if ((element->is_guard || element->arity) && !at_token(p, '{')) return OUTCOME_ABSENT;
  Outcome outcome = OUTCOME_PRESENT;
  do {
    Region *region = parse_region(p, (Slice){0}, false);
    if (!region) return OUTCOME_FAILED;
    if (element->is_guard && !element->arity && !region->first) {
      outcome = OUTCOME_ABSENT;
    } else if (format->has_single_block) {
      ensure_terminator(p, region, format->terminator);
    }
  } while (element->arity && accept(p, ','));
  label_parts(p, FIELD_REGION, element->slot, NOT_FOUND);
  return outcome;
}

static Outcome parse_successors(Parser *p, const Element *element) {
  if (element->arity && !at_token(p, TOKEN_BLOCK)) return OUTCOME_ABSENT;
  do {
    if (!parse_successor(p)) return OUTCOME_FAILED;
  } while (element->arity && accept(p, ','));
  label_parts(p, FIELD_SUCCESSOR, element->slot, NOT_FOUND);
  return OUTCOME_PRESENT;
}

static Outcome parse_custom(Parser *p, Slot *slots, const CustomDirective *custom) {
  Directive directive = {custom->arguments, custom->count, slots};
  const DirectiveArgument *end = custom->arguments + custom->count;
  for (const DirectiveArgument *each = custom->arguments; each != end; each++)
    if (each->kind == ARGUMENT_OF_OPERANDS && !each->is_reference) slots[each->slot].at = here(p);
  if (!custom->hook->parse_directive(p, &directive)) return OUTCOME_FAILED;
  for (const DirectiveArgument *each = custom->arguments; each != end; each++) {
    if (each->is_reference) continue;
    if (each->kind == ARGUMENT_OF_REGIONS) label_parts(p, FIELD_REGION, each->slot, 1);
    if (each->kind == ARGUMENT_OF_SUCCESSORS) label_parts(p, FIELD_SUCCESSOR, each->slot, 1);
  }
  return directive.is_absent ? OUTCOME_ABSENT : OUTCOME_PRESENT;
}

static Outcome parse_element(Parser *p, Progress *progress, const Element *element) {
  Slot *slots = progress->slots;
  switch ((ElementKind)element->kind) {
  case ELEMENT_PUNCTUATION: return parse_punctuation(p, element->text, element->is_guard);
  case ELEMENT_KEYWORD: return parse_keyword(p, element->text, element->is_guard);
  case ELEMENT_CLAUSE: return begin_clause(p, progress, element);
  case ELEMENT_OPERANDS: return parse_slot_operands(p, element, &slots[element->slot]);
  case ELEMENT_TYPES: return parse_slot_types(p, element, &slots[element->slot]);
  case ELEMENT_FUNCTION_TYPE:
    return outcome_of(parse_function_type(p, &slots[element->slot], &slots[element->result_slot]));
  case ELEMENT_ATTRIBUTE: return parse_declared_attribute(p, element);
  case ELEMENT_UNIT: add_attribute(p, element->text, attr_unit(p->doc)); return OUTCOME_PRESENT;
  case ELEMENT_DICTIONARY:
  case ELEMENT_KEYWORD_DICTIONARY:
  case ELEMENT_PROPERTIES: return outcome_of(parse_dictionary(p, element->kind));
  case ELEMENT_REGIONS: return parse_regions(p, progress->format, element);
  case ELEMENT_SUCCESSORS: return parse_successors(p, element);
  case ELEMENT_CUSTOM: return parse_custom(p, slots, element->directive);
  default: return OUTCOME_ABSENT; // A jump is a guard that is never there.
  }
}

// The type that an inference starts from; NULL if that is absent.
static const Type *source_type(Parser *p, const Inference *inference, const Slot *slots) {
  if (!inference->source) return registry_type(p->doc, inference->type);
  if (inference->source->kind != FIELD_ATTRIBUTE) {
    Slice types = slots[inference->from_slot].types;
    return inference->from_index < types.count ? p->types.items[types.first + inference->from_index]
                                               : NULL;
  }
  const Attr *attr = added_attribute(p, inference->source_name);
  const Type *type = attr ? attr_value_type(p->doc, attr) : NULL;
  return attr && !type ? type_unknown(p->doc) : type;
}

static bool infer(Parser *p, const Inference *inference, Slot *slots) {
  Slot *slot = &slots[inference->slot];
  const Relation *relation = inference->relation;
  if (inference->is_copy) {
    const Slot *source = &slots[inference->from_slot];
    slot->types = source->types;
    slot->is_repeated =
        source->types.count == 1 && (source->is_repeated || !inference->source->arity);
    return true;
  }
  const Type *from = source_type(p, inference, slots);
  if (!from) return true;
  const Type *type = from;
  TypeList types = {&type, 1};
  if (relation) {
    Constraint *constraint = inference->source->constraint;
    if ((inference->checks_source && !constraint_accepts_type(p->doc, constraint, from)) ||
        !relation_derive(p->doc, relation, &type, &types))
      return custom_error(p, op_name_at(p), "'%N' must be %S, but got %T", inference->source->name,
                          constraint->summary, from);
  }
  slot->types = push_types(p, types);
  slot->is_repeated = !relation || !relation_derives_list(relation);
  return true;
}

// Adds one field's operands and types to the ends of those that stand for all.
static void gather(Parser *p, const Slot *slot, Slot *all) {
  for (uint32_t i = 0; i < slot->operands.count; i++, all->operands.count++)
    VEC_PUSH(p->arena, p->operands, p->operands.items[slot->operands.first + i]);
  for (uint32_t i = 0; i < slot->types.count; i++, all->types.count++)
    VEC_PUSH(p->arena, p->types, p->types.items[slot->types.first + i]);
}

// With `operands` or `type(operands)`, they are all resolved as one list.
static bool resolve_all_operands(Parser *p, const Format *format, Slot *slots) {
  const FieldList *fields = &format->def->fields[FIELD_OPERAND];
  Slot *all = &slots[format->all_operands];
  if (fields->count == 1 && fields->variable_count && slots->is_repeated)
    return resolve_operands_as(p, all->operands, p->types.items[slots->types.first]);
  if (!format->has_all_operands) {
    all->operands.first = p->operands.count;
    all->at = op_name_at(p);
  }
  if (!format->has_all_operand_types) all->types.first = p->types.count;
  for (uint32_t i = 0; i < fields->count; i++) gather(p, &slots[i], all);
  return resolve_operands(p, all->operands, parser_types(p, all->types), all->at);
}

static bool resolve_each_operand(Parser *p, const Slot *slots, uint32_t count) {
  for (const Slot *slot = slots; slot != slots + count; slot++) {
    bool is_resolved =
        slot->is_repeated
            ? resolve_operands_as(p, slot->operands, p->types.items[slot->types.first])
            : resolve_operands(p, slot->operands, parser_types(p, slot->types), slot->at);
    if (!is_resolved) return false;
  }
  return true;
}

COLD static void add_segment_sizes(Parser *p, const char *name, const Slot *slots, uint32_t count,
                                   bool of_types) {
  int64_t sizes[count + 1];
  for (uint32_t i = 0; i < count; i++)
    sizes[i] = of_types ? slots[i].types.count : slots[i].operands.count;
  add_attribute(p, name, attr_i32_array(p->doc, sizes, count));
}

static bool finish(Parser *p, Progress *progress) {
  const Format *format = progress->format;
  const FieldList *fields = format->def->fields;
  Slot *slots = progress->slots;
  uint32_t operands = fields[FIELD_OPERAND].count;
  if (fields[FIELD_REGION].count || fields[FIELD_SUCCESSOR].count)
    order_parts(p, &fields[FIELD_REGION]);
  for (uint32_t i = 0; i < format->inference_count; i++)
    if (!infer(p, &format->inferences[i], slots)) return false;

  const Op *op = current_op(p);
  if (op_has(op, TRAIT_OPERAND_SEGMENTS) && !format->has_all_operands)
    add_segment_sizes(p, "operandSegmentSizes", slots, operands, false);
  if (op_has(op, TRAIT_RESULT_SEGMENTS) && !format->has_all_result_types)
    add_segment_sizes(p, "resultSegmentSizes", slots + operands, fields[FIELD_RESULT].count, true);

  // An op that declares no operand drops those that `operands` has read.
  bool is_resolved = operands && (format->has_all_operands || format->has_all_operand_types)
                         ? resolve_all_operands(p, format, slots)
                         : resolve_each_operand(p, slots, operands);
  if (!is_resolved || format->infers_results) return is_resolved && add_inferred_results(p);
  if (format->has_all_result_types)
    add_results(p, parser_types(p, slots[format->all_results].types));
  else
    for (uint32_t i = operands; i < format->all_operands; i++)
      add_results(p, parser_types(p, slots[i].types));
  return true;
}

bool parse_declared_format(Parser *p, const Format *format) {
  // Sized to the op, since up to NESTING_LIMIT of these are on the stack.
  Slot slots[format->all_results + 1];
  for (uint32_t i = 0; i <= format->all_results; i++) slots[i] = (Slot){.at = here(p)};
  Progress progress = {.format = format, .slots = slots};
  for (const Element *element = format->elements; element->kind != ELEMENT_END;) {
    Outcome outcome = parse_element(p, &progress, element);
    if (outcome == OUTCOME_FAILED) return false;
    element = outcome == OUTCOME_ABSENT && element->is_guard ? format->elements + element->target
                                                             : element + 1;
  }
  return finish(p, &progress);
}

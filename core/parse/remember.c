// Notes what the parser has done for a stretch of text, if that can be repeated.
#include "parse/op_state.h"
#include "parse/repeat_record.h"

enum { MOST_ATTRIBUTES = 24 };

typedef struct {
  Repeat counts;
  // Until the holes are in order, each `hole` is where its name starts.
  Mention mentions[MOST_HOLES];
  uint32_t mention_count;
  OpAttr attributes[MOST_ATTRIBUTES];
} Draft;

static bool gather_mentions(const Parser *p, const Sighting *sighting, Draft *draft) {
  const OpParser *ops = p->ops;
  const PartCounts *base = &p->op->base;
  uint32_t result_names = ops->result_names.count - sighting->result_names;
  uint32_t operands = ops->operands.count - base->operands;
  uint32_t arguments = p->arguments.count - sighting->arguments;
  uint32_t successors = ops->successors.count - base->successors;
  draft->mention_count = result_names + operands + arguments + successors;
  if (draft->mention_count > MOST_HOLES || p->op->are_successors_moved) return false;
  draft->counts = (Repeat){.result_names = (uint8_t)result_names,
                           .operands = (uint8_t)operands,
                           .arguments = (uint8_t)arguments,
                           .successors = (uint8_t)successors};

  Mention *next = draft->mentions;
  for (uint32_t i = sighting->result_names; i < ops->result_names.count; i++)
    *next++ = (Mention){ops->result_names.items[i].at, ops->result_names.items[i].count};
  for (uint32_t i = base->operands; i < ops->operands.count; i++) {
    const Operand *written = &ops->written_operands.items[i];
    *next++ = (Mention){written->at, written->number, ops->operands.items[i]->type};
  }
  for (uint32_t i = sighting->arguments; i < p->arguments.count; i++) {
    const Argument *argument = &p->arguments.items[i];
    if (!argument->operand.name) return false;
    *next++ = (Mention){argument->operand.at, 0, argument->type, argument->attributes};
  }
  for (uint32_t i = base->successors; i < ops->successors.count; i++)
    *next++ = (Mention){ops->written_successors.items[i]};
  return true;
}

// They are arranged once, here. No name may be there twice.
static bool gather_attributes(const Parser *p, Draft *draft) {
  uint32_t first = p->op->base.attributes, count = p->ops->attributes.count - first;
  if (count > MOST_ATTRIBUTES) return false;
  OpAttr *items = draft->attributes;
  for (uint32_t i = 0; i < count; i++) items[i] = p->ops->attributes.items[first + i];
  if (arrange_attributes(p->op->op->info->def, items, count) != count) return false;
  for (uint32_t i = 1; i < count; i++)
    if (items[i].name == items[i - 1].name) return false;
  draft->counts.entry_count = count;
  return true;
}

static bool is_named_by_hole(const Parser *p, const OpAttr *attribute) {
  Range written = attribute->written;
  const Attr *value = attribute->value;
  return written.from < written.to && p->text[written.from] == '@' &&
         name_end(p->text, written.from) == written.to &&
         (attr_is_flat_reference(value) || (value->kind == ATTR_STRING && !value->type));
}

// Each reference must be the whole value of an attribute, and no name may have been put elsewhere.
static bool add_symbol_holes(const Parser *p, Holes *holes, const OpAttr *items, uint32_t count) {
  const Use *use = p->op->op->rare->uses;
  for (uint32_t i = 0; i < count; i++) {
    const Attr *value = items[i].value;
    if (!is_named_by_hole(p, &items[i])) {
      if (value->holds & HOLDS_REFERENCE) return false;
      continue;
    }
    const Name *name = value->kind == ATTR_STRING ? value->text : value->names[0];
    for (uint32_t k = 0; k < count; k++)
      if (items[k].value == name->string && !is_named_by_hole(p, &items[k])) return false;
    if (!add_hole(holes, items[i].written.from)) return false;
    if (value->kind == ATTR_STRING) continue;
    if (!use || use->range.from != items[i].written.from || use->tracking != TRACKED ||
        use->own_rules)
      return false;
    use = use->next;
  }
  return !use;
}

static bool find_holes(const Parser *p, const Sighting *sighting, const Draft *draft,
                       Holes *holes) {
  start_holes(holes, sighting->from);
  for (uint32_t i = 0; i < draft->mention_count; i++) add_hole(holes, draft->mentions[i].hole);
  return add_symbol_holes(p, holes, draft->attributes, draft->counts.entry_count) &&
         close_holes(p, holes);
}

static void keep_parts(Parser *p, const Draft *draft, const Holes *holes, Repeat *repeat) {
  repeat->mentions = arena_alloc_dense(p->arena, draft->mention_count * sizeof(Mention));
  for (uint32_t i = 0; i < draft->mention_count; i++) {
    repeat->mentions[i] = draft->mentions[i];
    repeat->mentions[i].hole = hole_at(holes, draft->mentions[i].hole);
  }
  repeat->entries = arena_alloc_dense(p->arena, repeat->entry_count * sizeof(Entry));
  for (uint32_t i = 0; i < repeat->entry_count; i++) {
    OpAttr each = draft->attributes[i];
    bool is_name = is_named_by_hole(p, &each);
    each.written = (Range){place_of(holes, each.written.from), place_of(holes, each.written.to)};
    each.key_from = place_of(holes, each.key_from);
    repeat->entries[i] = (Entry){each, is_name};
  }
  repeat->results.count = added_result_count(p);
  if (!repeat->results.count) return;
  repeat->results.items = arena_copy(p->arena, p->ops->results.items + p->op->base.results,
                                     repeat->results.count * sizeof(Type *));
}

static COLD bool remember(Parser *p, const Sighting *sighting) {
  Repeats *known = p->ops->repeats;
  Holes *holes = &known->holes;
  const OpState *state = p->op;
  const Op *op = state->op;
  Draft draft;
  bool starts_earlier = state->dictionary_at && state->dictionary_at < sighting->from;
  if (p->previous_end <= sighting->from || starts_earlier ||
      !gather_mentions(p, sighting, &draft) || !gather_attributes(p, &draft) ||
      !find_holes(p, sighting, &draft, holes))
    return false;
  Pattern *pattern = add_pattern(p, &known->tree, &sighting->setting, holes, &sighting->vacancy);
  if (!pattern) return false;

  Repeat *repeat = arena_alloc_dense(p->arena, sizeof(Repeat));
  *repeat = draft.counts;
  keep_parts(p, &draft, holes, repeat);
  if (op->name_range.from >= sighting->from) {
    repeat->info = op->info;
    repeat->flags = (uint8_t)op->flags;
    repeat->name_from = place_of(holes, op->name_range.from);
    repeat->name_to = place_of(holes, op->name_range.to);
  }
  repeat->end = place_of(holes, p->previous_end);
  repeat->dictionary = (uint8_t)state->dictionary;
  repeat->dictionary_at = place_of(holes, state->dictionary_at);
  repeat->is_format_like = state->is_format_like;
  repeat->compares_names = p->values->map_count != sighting->map_count;
  if (known->likenesses < UINT16_MAX) repeat->likeness = ++known->likenesses;
  pattern->repeat = repeat;
  return true;
}

void remember_parts(Parser *p, const Sighting *sighting) {
  Repeats *known = p->ops->repeats;
  if (!sighting->vacancy.key || p->op->is_repeated || p->ops->regions.count > p->op->base.regions ||
      (p->op->op->flags & ~(uint32_t)OP_GENERIC) || side_effects(p) != sighting->side_effects)
    return;
  known->credit += EARNED_BY_MISS;
  if (known->credit >= PRICE && remember(p, sighting)) known->credit -= PRICE;
}

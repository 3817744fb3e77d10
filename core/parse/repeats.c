#include "parse/repeats.h"

#include "parse/op_state.h"
#include "parse/repeat_record.h"
#include "parse/scopes.h"

void start_repeats(Parser *p) {
  if (!p->ops->repeats) {
    p->ops->repeats = NEW(p->arena, Repeats);
    p->ops->repeats->credit = FIRST_CREDIT;
  }
  Repeats *known = p->ops->repeats;
  key_map_clear(p->arena, &known->tree);
  known->is_on = !p->doc->is_legacy && p->end - p->ops->chunk->range.from >= SHORTEST_TO_REPEAT;
}

static INLINE Name *name_in(const Parser *p, const Holes *holes, uint32_t hole) {
  return intern_between(p->doc, holes->starts[hole], hole_end(holes, hole));
}

static bool names_differ(const Parser *p, const Holes *holes, const Repeat *repeat) {
  const Name *names[MOST_HOLES];
  for (uint32_t i = 0; i < repeat->operands; i++) {
    names[i] = name_in(p, holes, repeat->mentions[repeat->result_names + i].hole);
    for (uint32_t k = 0; k < i; k++)
      if (names[k] == names[i]) return false;
  }
  return true;
}

// Moves past the stretch that starts here, if it is known.
static INLINE const Repeat *find_repeat(Parser *p, Sighting *sighting) {
  Repeats *known = p->ops->repeats;
  sighting->vacancy.key = 0;
  if (!known->is_on) return NULL;
  const Pattern *pattern =
      match_pattern(p, &known->tree, &sighting->setting, &known->holes, &sighting->vacancy);
  if (!pattern) {
    sighting->from = here(p);
    sighting->result_names = p->ops->result_names.count;
    sighting->arguments = p->arguments.count;
    sighting->map_count = p->values->map_count;
    sighting->side_effects = side_effects(p);
    return NULL;
  }
  const Repeat *repeat = pattern->repeat;
  if (UNLIKELY(repeat->compares_names) && !names_differ(p, &known->holes, repeat)) return NULL;
  uint32_t from = here(p), previous_end = p->previous_end;
  skip_to(p, offset_of(&known->holes, repeat->end));
  // The lexer's error would come ahead of some of the op's own.
  if (UNLIKELY(at_token(p, TOKEN_ERROR))) {
    resume_at(p, from);
    p->previous_end = previous_end;
    return NULL;
  }
  known->credit += EARNED_BY_REPEAT;
  return repeat;
}

static const Attr *value_in(Parser *p, uint32_t from, uint32_t to, const Attr *earlier) {
  Name *name = names_intern_in_place(p->arena, &p->doc->names, p->text + from + 1, to - from - 1);
  if (earlier->kind == ATTR_STRING) return attr_string(p->doc, name);
  const Attr *reference = attr_reference(p->doc, &name, 1);
  record_reference(p, reference, (Range){from, to}, false);
  return reference;
}

static INLINE void repeat_attributes(Parser *p, const Holes *holes, const Repeat *repeat) {
  OpParser *ops = p->ops;
  VEC_RESERVE(p->arena, ops->attributes, ops->attributes.count + repeat->entry_count);
  for (const Entry *each = repeat->entries; each != repeat->entries + repeat->entry_count; each++) {
    const OpAttr *earlier = &each->attribute;
    uint32_t from = offset_of(holes, earlier->written.from);
    uint32_t to = offset_of(holes, earlier->written.to);
    const Attr *value = each->is_name ? value_in(p, from, to, earlier->value) : earlier->value;
    ops->attributes.items[ops->attributes.count++] = (OpAttr){earlier->name,
                                                              value,
                                                              {from, to},
                                                              offset_of(holes, earlier->key_from),
                                                              earlier->is_inherent};
  }
  p->op->arranged_attributes = repeat->entry_count;
}

void repeat_parts(Parser *p, const Repeat *repeat) {
  OpParser *ops = p->ops;
  const Holes *holes = &ops->repeats->holes;
  const Mention *each = repeat->mentions + repeat->result_names;
  for (const Mention *end = each + repeat->operands; each != end; each++) {
    Value *value = use_value(p, name_in(p, holes, each->hole), each->number,
                             holes->starts[each->hole], each->type);
    VEC_PUSH(p->arena, ops->operands, value);
  }
  for (const Mention *end = each + repeat->arguments; each != end; each++) {
    Name *name = name_in(p, holes, each->hole);
    VEC_PUSH(p->arena, p->arguments,
             (Argument){{name, 0, holes->starts[each->hole]}, each->type, each->attributes});
  }
  for (const Mention *end = each + repeat->successors; each != end; each++)
    add_successor(p, holes->starts[each->hole], hole_end(holes, each->hole));
  for (uint32_t i = 0; i < repeat->results.count; i++)
    VEC_PUSH(p->arena, ops->results, repeat->results.items[i]);
  if (repeat->entry_count) repeat_attributes(p, holes, repeat);
  p->op->dictionary = repeat->dictionary;
  p->op->dictionary_at = offset_of(holes, repeat->dictionary_at);
  p->op->is_format_like = repeat->is_format_like;
  p->op->is_repeated = true;
  p->op->op->likeness = repeat->likeness;
}

const Repeat *find_repeated_op(Parser *p, Sighting *sighting) {
  sighting->setting.first = (uintptr_t)p->ops->names.default_dialect;
  sighting->setting.second = (uintptr_t)p->ops->names.foreign_parent;
  const Repeat *repeat = find_repeat(p, sighting);
  if (!repeat) return NULL;
  const Holes *holes = &p->ops->repeats->holes;
  for (const Mention *each = repeat->mentions; each != repeat->mentions + repeat->result_names;
       each++) {
    Name *name = name_in(p, holes, each->hole);
    VEC_PUSH(p->arena, p->ops->result_names,
             (ResultName){name, each->number, holes->starts[each->hole]});
  }
  return repeat;
}

void name_repeated_op(const Parser *p, Op *op, const Repeat *repeat) {
  const Holes *holes = &p->ops->repeats->holes;
  op->info = repeat->info;
  op->flags = repeat->flags;
  op->name_range = (Range){offset_of(holes, repeat->name_from), offset_of(holes, repeat->name_to)};
}

bool parse_head(Parser *p, ParseHook *parse) {
  if (p->previous_end != current_op(p)->name_range.to) return parse(p);
  Sighting sighting;
  sighting.setting = (Setting){(uintptr_t)parse, (uintptr_t)current_op(p)->info + 1};
  const Repeat *repeat = find_repeat(p, &sighting);
  if (repeat) {
    repeat_parts(p, repeat);
    return true;
  }
  if (!parse(p)) return false;
  remember_parts(p, &sighting);
  return true;
}

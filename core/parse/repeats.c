#include "parse/repeats.h"

#include "parse/op_state.h"
#include "parse/scopes.h"
#include "parse/value_parts.h"

// A pattern costs as much as a few repeats save, so each is paid for by those. Text that repeats
// nothing gets a new one only now and then.
enum { PRICE = 32, FIRST_CREDIT = 512 * PRICE, EARNED_BY_REPEAT = 8, EARNED_BY_MISS = 1 };
enum { MOST_ATTRIBUTES = 24 };

typedef struct Repeats {
  KeyMap tree;
  Holes holes; // Of the stretch that was last matched.
  uint32_t credit;
  uint16_t likenesses;
  bool is_on;
} Repeats;

// A name and what goes with it.
typedef struct {
  uint32_t hole;
  uint32_t number; // The count of a result name, or the `#1` of an operand.
  const Type *type;
  const Attr *attributes; // An argument's.
} Mention;

typedef struct {
  OpAttr attribute; // Its offsets are Places.
  bool is_name;     // Its value is a hole's `@name`, as a reference or as a string.
} Entry;

struct Repeat {
  const OpInfo *info;
  Place name_from, name_to, end, dictionary_at;
  uint8_t result_names, operands, arguments, successors; // Their Mentions are in this order.
  uint16_t likeness;
  uint8_t flags, dictionary;
  bool is_format_like;
  bool compares_names; // In an affine map, a name that is written twice is one operand.
  TypeList results;
  uint32_t entry_count;
  Entry *entries;
  Mention mentions[];
};

void start_repeats(Parser *p) {
  if (!p->ops->repeats) {
    p->ops->repeats = NEW(p->arena, Repeats);
    p->ops->repeats->credit = FIRST_CREDIT;
  }
  Repeats *known = p->ops->repeats;
  key_map_clear(p->arena, &known->tree);
  known->is_on = !p->doc->is_legacy && p->end - p->ops->chunk->range.from >= SHORTEST_TO_REPEAT;
}

// Grows with whatever a repeat would leave out.
static uint32_t side_effects(const Parser *p) {
  return p->doc->diagnostics.counts[SEVERITY_WARNING] + p->values->deferred.count;
}

static INLINE Name *name_in(const Parser *p, const Holes *holes, uint32_t hole) {
  return intern_between(p->doc, holes->starts[hole], hole_end(holes, hole));
}

static bool names_differ(const Parser *p, const Holes *holes, const Repeat *repeat) {
  const Name *names[UINT8_MAX];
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

// Remembering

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

static COLD bool remember(Parser *p, const Sighting *sighting) {
  OpParser *ops = p->ops;
  Repeats *known = ops->repeats;
  const OpState *state = p->op;
  const Op *op = state->op;
  PartCounts base = state->base;
  uint32_t result_names = ops->result_names.count - sighting->result_names;
  uint32_t operands = ops->operands.count - base.operands;
  uint32_t arguments = p->arguments.count - sighting->arguments;
  uint32_t successors = ops->successors.count - base.successors;
  uint32_t count = result_names + operands + arguments + successors;
  bool starts_earlier = state->dictionary_at && state->dictionary_at < sighting->from;
  if (count > MOST_HOLES || p->previous_end <= sighting->from || starts_earlier) return false;

  // Until the holes are in order, each `hole` is where its name starts.
  Mention mentions[MOST_HOLES], *next = mentions;
  for (uint32_t i = sighting->result_names; i < ops->result_names.count; i++)
    *next++ = (Mention){ops->result_names.items[i].at, ops->result_names.items[i].count};
  for (uint32_t i = base.operands; i < ops->operands.count; i++) {
    Operand written = ops->written_operands.items[i];
    *next++ = (Mention){written.at, written.number, ops->operands.items[i]->type};
  }
  for (uint32_t i = sighting->arguments; i < p->arguments.count; i++) {
    const Argument *argument = &p->arguments.items[i];
    if (!argument->operand.name) return false;
    *next++ = (Mention){argument->operand.at, 0, argument->type, argument->attributes};
  }
  // A format may have sorted them.
  for (uint32_t i = base.successors; i < ops->successors.count; i++) {
    if (state->are_successors_moved) return false;
    *next++ = (Mention){ops->written_successors.items[i]};
  }

  Holes *holes = &known->holes;
  start_holes(holes, sighting->from);
  for (uint32_t i = 0; i < count; i++) add_hole(holes, mentions[i].hole);
  uint32_t entry_count = ops->attributes.count - base.attributes;
  if (entry_count > MOST_ATTRIBUTES) return false;
  OpAttr attributes[MOST_ATTRIBUTES];
  for (uint32_t i = 0; i < entry_count; i++)
    attributes[i] = ops->attributes.items[base.attributes + i];
  if (arrange_attributes(op->info->def, attributes, entry_count) != entry_count) return false;
  for (uint32_t i = 1; i < entry_count; i++)
    if (attributes[i].name == attributes[i - 1].name) return false;
  if (!add_symbol_holes(p, holes, attributes, entry_count) || !close_holes(p, holes)) return false;
  Pattern *pattern = add_pattern(p, &known->tree, &sighting->setting, holes, &sighting->vacancy);
  if (!pattern) return false;

  Repeat *repeat = arena_alloc_dense(p->arena, sizeof(Repeat) + count * sizeof(Mention));
  bool is_whole = op->name_range.from >= sighting->from;
  uint32_t results = added_result_count(p);
  *repeat = (Repeat){
      op->info,
      is_whole ? place_of(holes, op->name_range.from) : 0,
      is_whole ? place_of(holes, op->name_range.to) : 0,
      place_of(holes, p->previous_end),
      place_of(holes, state->dictionary_at),
      (uint8_t)result_names,
      (uint8_t)operands,
      (uint8_t)arguments,
      (uint8_t)successors,
      known->likenesses < UINT16_MAX ? ++known->likenesses : 0,
      (uint8_t)op->flags,
      (uint8_t)state->dictionary,
      state->is_format_like,
      p->values->map_count != sighting->map_count,
      {results ? arena_copy(p->arena, ops->results.items + base.results, results * sizeof(Type *))
               : NULL,
       results},
      entry_count,
      NEW_ARRAY(p->arena, Entry, entry_count),
  };
  for (uint32_t i = 0; i < count; i++) {
    repeat->mentions[i] = mentions[i];
    repeat->mentions[i].hole = hole_at(holes, mentions[i].hole);
  }
  for (uint32_t i = 0; i < entry_count; i++) {
    OpAttr each = attributes[i];
    bool is_name = is_named_by_hole(p, &each);
    each.written = (Range){place_of(holes, each.written.from), place_of(holes, each.written.to)};
    each.key_from = place_of(holes, each.key_from);
    repeat->entries[i] = (Entry){each, is_name};
  }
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

#include "parse/repeats.h"

#include "parse/op_state.h"

// Past these, the cache would cost more memory than it saves time.
enum { LONGEST_KEY = 200, LONGEST_FOLLOWER = 16, MOST_KEYS = 8192 };

typedef struct {
  const Op *op;
  uint32_t chunk; // Aliases in it mean what they do only there.
  OpAttr *attributes;
  uint32_t reference_hole, reference_attribute; // NOT_FOUND if it has no reference.
  struct {
    uint32_t hole, number;
  } operands[];
} Pattern;

// The high bit of the first byte that is `%`, `@` or a line end, and perhaps of later bytes.
static INLINE uint64_t find_stops(uint64_t word) {
  const uint64_t ones = 0x0101010101010101U;
  uint64_t percent = word ^ ones * '%';
  uint64_t at_sign = word ^ ones * '@';
  uint64_t below = ((percent - ones) & ~percent) | ((at_sign - ones) & ~at_sign) |
                   ((word - ones * ('\r' + 1)) & ~word);
  return below & ones * 0x80;
}

// Copies the line to `key` without its names. Returns the length, or 0 if there is too much.
static INLINE uint32_t take_outline(Parser *p, Outline *outline, char *key) {
  uint32_t at = p->token.range.to;
  outline->hole_count = 0;
  for (uint32_t length = 0; length < LONGEST_KEY;) {
    uint64_t word;
    memcpy(&word, p->text + at, sizeof word);
    memcpy(key + length, &word, sizeof word);
    uint64_t stops = find_stops(word);
    uint32_t plain = stops ? (uint32_t)__builtin_ctzll(stops) / 8 : sizeof word;
    at += plain;
    length += plain;
    if (!stops) continue;
    length++;
    outline->end = at;
    if (p->text[at] <= '\r') return length;
    if (outline->hole_count == MOST_HOLES) break;
    Token *hole = &outline->holes[outline->hole_count++];
    lex(p->text, at, p->end, hole);
    if (hole->kind == TOKEN_ERROR) break;
    at = hole->range.to;
  }
  return 0;
}

// An op may go on past its line, so it ends as the earlier one did only if the like follows it.
// A word with a dot is the next op's name; any other might be a keyword of this op.
static INLINE uint32_t add_follower(const Parser *p, Token next, char *key, uint32_t length) {
  key[length++] = (char)next.kind;
  if (next.kind != TOKEN_IDENTIFIER) return next.kind == TOKEN_ERROR ? 0 : length;
  uint32_t bare = length;
  for (uint32_t at = next.range.from; at < next.range.to; at++) {
    if (p->text[at] == '.') return bare;
    if (length - bare == LONGEST_FOLLOWER) return 0;
    key[length++] = p->text[at];
  }
  return length;
}

static void fill_reference(Parser *p, const Pattern *pattern, Range range) {
  Op *op = p->op->op;
  Name *name = decode_name(p->doc, range);
  const Attr *reference = attr_reference(p->doc, &name, 1);
  record_reference(p, reference, range, false);
  op->attributes = NEW_ARRAY(p->arena, OpAttr, op->attribute_count);
  for (uint32_t i = 0; i < op->attribute_count; i++) op->attributes[i] = pattern->attributes[i];
  op->attributes[pattern->reference_attribute].value = reference;
  op->attributes[pattern->reference_attribute].written = range;
}

static INLINE void fill(Parser *p, const Pattern *pattern, const Outline *outline) {
  const Op *earlier = pattern->op;
  Op *op = p->op->op;
  op->attributes = pattern->attributes;
  op->attribute_count = earlier->attribute_count;
  if (pattern->reference_hole != NOT_FOUND) {
    fill_reference(p, pattern, outline->holes[pattern->reference_hole].range);
  }
  for (uint32_t i = 0; i < earlier->operands.count; i++) {
    Range range = outline->holes[pattern->operands[i].hole].range;
    Operand operand = {intern_source(p->doc, range), pattern->operands[i].number, range.from};
    resolve_operand(p, operand, op_operand_type(earlier, i));
  }
  for (uint32_t i = 0; i < earlier->results.count; i++) add_result(p, op_result_type(earlier, i));
}

bool repeat_earlier_op(Parser *p) {
  OpParser *ops = p->ops;
  Outline *outline = &ops->outline;
  const Op *op = p->op->op;
  const OpDef *def = op->info->def;
  if (op_has(op, TRAIT_SYMBOL) || (def && def->fields[FIELD_REGION].count)) return false;

  // The key starts with the op itself, which a short name alone would not say.
  char key[sizeof(uint32_t) + LONGEST_KEY + LONGEST_FOLLOWER + (size_t)2 * TEXT_PADDING];
  uint32_t start = op->info->name->hash * 2U + (op->flags & OP_GENERIC);
  memcpy(key, &start, sizeof start);
  uint32_t length = take_outline(p, outline, key + sizeof start);
  if (length == 0) return false;
  Token next;
  lex(p->text, outline->end, p->end, &next);
  length = add_follower(p, next, key, length + (uint32_t)sizeof start);
  if (length == 0) return false;

  outline->key = names_find(&ops->patterns, key, length);
  if (!outline->key && ops->patterns.count < MOST_KEYS) {
    outline->key = names_intern(p->arena, &ops->patterns, (Str){key, length});
  }
  const Pattern *pattern = outline->key ? outline->key->binding : NULL;
  if (!pattern || pattern->chunk != p->chunk || pattern->op->info != op->info) {
    outline->op = outline->key ? op : NULL;
    outline->operand_count = 0;
    return false;
  }
  p->previous_end = outline->end;
  p->token = next;
  fill(p, pattern, outline);
  return true;
}

static uint32_t hole_at(const Outline *outline, uint32_t at) {
  for (uint32_t i = 0; i < outline->hole_count; i++) {
    if (outline->holes[i].range.from == at) return i;
  }
  return NOT_FOUND;
}

// Its one reference must be a flat name that is the whole value of an attribute.
static bool place_reference(const Outline *outline, Pattern *pattern) {
  const Op *op = pattern->op;
  const Use *use = op->uses;
  if (use->next || use->in_alias || use->tracking != TRACKED || use->reference->count > 1)
    return false;
  pattern->reference_hole = hole_at(outline, use->range.from);
  for (uint32_t i = 0; i < op->attribute_count; i++) {
    const OpAttr *attribute = &op->attributes[i];
    if (attribute->value == use->reference && attribute->written.from == use->range.from) {
      pattern->reference_attribute = i;
    }
  }
  return pattern->reference_hole != NOT_FOUND && pattern->reference_attribute != NOT_FOUND;
}

// Each hole must turn out to be one operand or the reference, and not text in a string, say.
static bool place_holes(const Outline *outline, Pattern *pattern) {
  const Op *op = pattern->op;
  if (op->uses && !place_reference(outline, pattern)) return false;
  uint32_t placed = op->uses ? 1U << pattern->reference_hole : 0;
  for (uint32_t i = 0; i < outline->operand_count; i++) {
    uint32_t hole = pattern->operands[i].hole = hole_at(outline, outline->operands[i].at);
    pattern->operands[i].number = outline->operands[i].number;
    if (hole == NOT_FOUND) return false;
    placed |= 1U << hole;
  }
  return placed + 1 == 1U << outline->hole_count;
}

COLD void remember_op(Parser *p, const Op *op) {
  const Outline *outline = &p->ops->outline;
  if (!op_is_sound(op) || op->range.to != outline->end || op->region_count || op->successor_count ||
      op->location || op->symbol || op->function_type ||
      op->operands.count != outline->operand_count) {
    return;
  }
  Pattern *pattern =
      arena_alloc(p->arena, sizeof(Pattern) + op->operands.count * sizeof pattern->operands[0]);
  *pattern = (Pattern){op, p->chunk, NULL, NOT_FOUND, NOT_FOUND};
  if (!place_holes(outline, pattern)) return;
  pattern->attributes = NEW_ARRAY(p->arena, OpAttr, op->attribute_count);
  for (uint32_t i = 0; i < op->attribute_count; i++) {
    const OpAttr *own = &op->attributes[i];
    pattern->attributes[i] = (OpAttr){own->name, own->value, .is_inherent = own->is_inherent};
  }
  outline->key->binding = pattern;
}

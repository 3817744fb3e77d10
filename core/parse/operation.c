// One op, from its results to its location, and the recovery from a mistake in it.
#include "parse/loose.h"
#include "parse/op_state.h"
#include "parse/repeats.h"
#include "parse/scopes.h"

static bool parse_result_count(Parser *p, uint32_t *count) {
  uint64_t value;
  if (!at_token(p, TOKEN_INTEGER)) return wrong_token(p, "expected integer number of results");
  if (!token_unsigned(p, &value) || value < 1) {
    return syntax_error(p, here(p), "expected named operation to have at least 1 result");
  }
  *count = value > UINT32_MAX ? UINT32_MAX : (uint32_t)value;
  advance(p);
  return true;
}

static bool parse_result_names(Parser *p) {
  do {
    if (UNLIKELY(!at_token(p, TOKEN_VALUE))) return wrong_token(p, "expected valid ssa identifier");
    ResultName result = {intern_source(p->doc, p->token.range), 1, here(p)};
    advance(p);
    if (UNLIKELY(accept(p, ':')) && !parse_result_count(p, &result.count)) return false;
    VEC_PUSH(p->arena, p->ops->result_names, result);
  } while (accept(p, ','));
  return accept(p, '=') || wrong_token(p, "expected '=' after SSA name");
}

static void report_result_count(Parser *p, uint64_t named) {
  const Op *op = current_op(p);
  if (added_result_count(p) == 0) {
    syntax_error(p, op->range.from, "cannot name an operation with no results");
  } else {
    syntax_error(p, op->range.from, "operation defines %u results but was provided %d to bind",
                 added_result_count(p), (int64_t)named);
  }
}

// Gives an op whose results are not known as many as it names, of unknown type.
static void guess_results(Parser *p, uint32_t first_name) {
  OpParser *ops = p->ops;
  ops->results.count = p->op->base.results;
  for (uint32_t i = first_name; i < ops->result_names.count; i++) {
    ResultName *result = &ops->result_names.items[i];
    if (result->count > MOST_GUESSED_RESULTS) result->count = 0;
    for (uint32_t k = 0; k < result->count; k++) add_result(p, ops->unknown_type);
  }
}

static void finish_and_bind(Parser *p, uint32_t first_name) {
  OpParser *ops = p->ops;
  Op *op = current_op(p);
  uint64_t named = 0;
  for (uint32_t i = first_name; i < ops->result_names.count; i++) {
    named += ops->result_names.items[i].count;
  }
  if (UNLIKELY(named && named != added_result_count(p) && op_is_sound(op))) {
    report_result_count(p, named);
  }
  if (UNLIKELY(!op_is_sound(op))) guess_results(p, first_name);
  finish_op(p);
  Value **values = op->results.items;
  for (uint32_t i = first_name; i < ops->result_names.count; i++) {
    const ResultName *result = &ops->result_names.items[i];
    define_values(p, result->name, result->at, values, result->count);
    values += result->count;
  }
}

void mark_downstream_ops(Parser *p, const Op *root) {
  for (uint32_t i = root->index;
       p->ops->last_downstream_chunk == p->chunk && i <= root->last_inside; i++) {
    Op *op = p->doc->ops.items[i];
    if (op->info->dialect->last_custom_chunk != p->chunk) continue;
    op->flags |= OP_DOWNSTREAM;
    if (!(op->flags & OP_DAMAGED)) note_unchecked(p->doc, op);
  }
}

static uint8_t holds_of_values(ValueList values) {
  uint8_t holds = 0;
  for (uint32_t i = 0; i < values.count; i++) holds |= values.items[i]->type->holds;
  return holds;
}

// Of all the types and attributes that are first written on the op.
static COLD uint8_t holds_of_op(const Op *op) {
  uint8_t holds = holds_of_values(op->results) | (op->location ? op->location->holds : 0);
  for (uint32_t i = 0; i < op->attribute_count; i++) holds |= op->attributes[i].value->holds;
  for (uint32_t i = 0; i < op->rare->region_count; i++) {
    EACH_BLOCK (block, op->rare->regions[i]) holds |= holds_of_values(block->arguments);
  }
  return holds;
}

static void count_op(Parser *p, Op *op) {
  Document *doc = p->doc;
  const OpInfo *info = op->info;
  doc->op_count++;
  if (UNLIKELY(doc->holds & HOLDS_UNCHECKED) && (holds_of_op(op) & HOLDS_UNCHECKED))
    note_unchecked(doc, op);
  if (LIKELY(info->def && !(op->flags & OP_LOOSE))) {
    if (info->def->has_unmodelled_step) note_unchecked(doc, op);
    return;
  }
  bool is_loose = (op->flags & (OP_LOOSE | OP_DAMAGED)) == OP_LOOSE;
  doc->loose_count += is_loose;
  if (is_loose && !dialect_is_registered(info->dialect)) {
    p->ops->last_downstream_chunk = info->dialect->last_custom_chunk = p->chunk;
  }
  if (is_loose || info_is_registered(info) || info->is_from_other_version) note_unchecked(doc, op);
}

// The syntax is only a guess, so where it does not fit, the op is read loosely with no error.
static COLD bool try_guessed_syntax(Parser *p, const OpDef *def) {
  Op *op = current_op(p);
  p->op_has_failed = true;
  bool fits = def->parse(p) && !(op->flags & OP_DAMAGED);
  p->op_has_failed = false;
  if (!fits) op->flags = (op->flags & ~OP_DAMAGED) | OP_LOOSE;
  return fits;
}

static __attribute__((noinline)) bool parse_custom_op(Parser *p, const OpDef *def) {
  advance(p);
  if (def->format) return parse_declared_format(p, def->format);
  if (!def->parse) return custom_error(p, op_name_at(p), "has no custom assembly form");
  if (!(def->has_guessed_syntax ? try_guessed_syntax(p, def) : def->parse(p))) return false;
  if (p->op->dictionary == DICTIONARY_PRESENT) settle_custom_attributes(p, def);
  return true;
}

static COLD void record_named_symbol(Parser *p, const char *attribute) {
  const OpAttr *name = find_added_attribute(p, intern_text(p->doc, attribute));
  if (!name || name->value->kind != ATTR_STRING) return;
  Tracking outer = parser_hide(p, UNTRACKED_AS_STRING);
  record_reference(p, attr_reference(p->doc, &name->value->text, 1), name->written, false);
  p->tracking = outer;
}

// A word that follows an op on its line, and that names no op, is more of its syntax.
static bool has_unknown_clause(Parser *p, NameContext outer) {
  if (!at_token(p, TOKEN_IDENTIFIER) || outer.foreign_parent ||
      memchr(p->text + p->previous_end, '\n', here(p) - p->previous_end))
    return false;
  return str_find(token_text(p), 0, ".") == NOT_FOUND &&
         !info_is_registered(lookup_custom_name(p, outer, intern_source(p->doc, p->token.range)));
}

// Whether the op stands as it was read. If not, it is to be skimmed.
static COLD bool read_tolerantly(Parser *p, Op *op, NameContext outer, bool ok) {
  if (ok && op->info->dialect->origin == DIALECT_MLIR && has_unknown_clause(p, outer))
    syntax_error(p, here(p), "unexpected '%S' after '%O'", token_text(p), op);
  if (!(op->flags & OP_TOLERATED)) return ok;
  p->op_has_failed = false;
  op->flags = (op->flags & ~OP_DAMAGED) | OP_LOOSE;
  return false;
}

static bool parse_either_form(Parser *p, Op *op) {
  if (at_token(p, TOKEN_STRING)) {
    op->flags = OP_GENERIC;
    op->info = resolve_generic_name(p, token_name(p));
    return parse_generic_op(p);
  }
  Reading reading = resolve_custom_name(p, intern_source(p->doc, p->token.range), &op->info);
  bool is_foreign = !info_is_verified(op->info);
  p->ops->names = (NameContext){op->info->default_dialect, is_foreign ? op->info : NULL};
  if (reading == READ_LOOSELY) op->flags |= OP_LOOSE;
  return reading == READ_EXACTLY && parse_custom_op(p, op->info->def);
}

static void parse_named_op(Parser *p, Op *op, const Repeat *repeat, const Sighting *sighting) {
  OpParser *ops = p->ops;
  NameContext outer = ops->names;
  bool ok = true;
  if (repeat) {
    repeat_parts(p, repeat);
  } else if ((ok = parse_either_form(p, op))) {
    remember_parts(p, sighting);
  }
  if (ok && UNLIKELY(at_token(p, TOKEN_IDENTIFIER))) ok = parse_trailing_location(p, &op->location);
  if (UNLIKELY(p->doc->options.syntax == SYMSCOPE_SYNTAX_TOLERANT))
    ok = read_tolerantly(p, op, outer, ok);
  if (ok && op->info->def && UNLIKELY(op->info->def->hook->named_symbol))
    record_named_symbol(p, op->info->def->hook->named_symbol);
  if (UNLIKELY(!ok) && !p->is_abandoned) skim_op(p, outer);
  ops->names = outer;
}

// Text that does not begin like an op. In an unknown dialect's region it may be that op's syntax.
static COLD void skip_statement(Parser *p, Block *block, uint32_t from, OpState *outer) {
  if (at_token(p, '}') && !p->ops->region_depth && !p->ops->stray_brace)
    p->ops->stray_brace = here(p) + 1;
  // After a mistake, a `}` that closes nothing is most likely part of it.
  if (!p->failure || !at_token(p, '}') || here(p) != from)
    wrong_token(p, "expected operation name in quotes");
  p->op = outer;
  block->is_damaged = true;
  lose_definition(p);
  skip_to_next_op(p, from);
}

typedef struct {
  uint32_t types, attributes, names, integers, operands, arguments, entries;
} ScratchCounts;

static ScratchCounts scratch_counts(const Parser *p) {
  return (ScratchCounts){p->types.count,    p->attributes.count, p->names.count,  p->integers.count,
                         p->operands.count, p->arguments.count,  p->entries.count};
}

static void restore_scratch(Parser *p, ScratchCounts counts) {
  p->types.count = counts.types;
  p->attributes.count = counts.attributes;
  p->names.count = counts.names;
  p->integers.count = counts.integers;
  p->operands.count = counts.operands;
  p->arguments.count = counts.arguments;
  p->entries.count = counts.entries;
}

// To MLIR's lexer, `i32` is neither an identifier nor a keyword.
static bool at_op_name(const Parser *p) {
  if (!at_token(p, TOKEN_IDENTIFIER)) return at_token(p, TOKEN_STRING);
  return !is_digit(p->text[p->token.range.to - 1]) || !at_integer_type(p);
}

void parse_operation(Parser *p, Block *block) {
  OpParser *ops = p->ops;
  OpState *outer = p->op;
  uint32_t from = here(p);
  uint32_t first_name = ops->result_names.count;
  ScratchCounts scratch = scratch_counts(p);
  p->op = NULL;
  p->op_has_failed = ops->names.foreign_parent != NULL;

  Sighting sighting;
  const Repeat *repeat = find_repeated_op(p, &sighting);
  if (repeat || ((!at_token(p, TOKEN_VALUE) || parse_result_names(p)) && at_op_name(p))) {
    OpState state;
    Op *op = op_create(p->doc, NULL, block);
    op->range.from = from;
    if (repeat) {
      name_repeated_op(p, op, repeat);
    } else {
      op->name_range.from = here(p);
      op->name_range.to = p->token.range.to;
    }
    p->op_has_failed = false;
    begin_op(p, &state, op);
    parse_named_op(p, op, repeat, &sighting);
    finish_and_bind(p, first_name);
    count_op(p, op);
  } else {
    skip_statement(p, block, from, outer);
  }

  p->op = outer;
  ops->result_names.count = first_name;
  restore_scratch(p, scratch);
}

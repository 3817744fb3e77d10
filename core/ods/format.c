// Compiles the elements of an assemblyFormat.
#include "ods/format_compiler.h"
#include "ods/library.h"

enum { ELEMENT_LIMIT = 1000, CLAUSE_LIMIT = 64 };

typedef enum {
  DIRECTIVE_ATTR_DICT,
  DIRECTIVE_ATTR_DICT_WITH_KEYWORD,
  DIRECTIVE_PROP_DICT,
  DIRECTIVE_OPERANDS,
  DIRECTIVE_REGIONS,
  DIRECTIVE_SUCCESSORS,
  DIRECTIVE_TYPE,
  DIRECTIVE_FUNCTIONAL_TYPE,
  DIRECTIVE_QUALIFIED,
  DIRECTIVE_OILIST,
  DIRECTIVE_CUSTOM,
} DirectiveKind;

static const char directive_names[] = "attr-dict attr-dict-with-keyword prop-dict operands regions "
                                      "successors type functional-type qualified oilist custom";

bool format_fail(FormatCompiler *c, Str at, const char *problem, Str detail) {
  Ods *ods = c->builder->ods;
  if (c->has_failed) return false;
  c->has_failed = true;
  Str reason = message(ods->arena, problem, detail);
  if (c->is_certain) return ods_error(ods, at, "%S", reason);
  c->builder->def->why_skimmed = reason;
  ods_warn(ods, at, "%S, so the custom form of '%N' is read loosely", reason,
           c->builder->def->name);
  return false;
}

// For what is valid ODS, but cannot be followed here.
static bool give_up(FormatCompiler *c, Str at, const char *problem) {
  c->is_certain = false;
  return format_fail(c, at, problem, at);
}

Str next_format_word(Str format, Str word) {
  const char *end = format.text + format.length;
  const char *from = word.text + word.length;
  while (from < end && is_space(*from)) from++;
  const char *to = from + (from < end);
  if (from < end && *from == '`') {
    while (to < end && *to++ != '`') continue;
  } else if (from < end && *from == '"') {
    while (to < end && *to++ != '"') continue;
  } else if (from < end && (*from == '$' || is_identifier_start(*from))) {
    while (to < end && (is_identifier_start(*to) || is_digit(*to) || *to == '-')) to++;
  }
  while (to < end && (*to & 0xC0) == 0x80) to++;
  return (Str){from, (uint32_t)(to - from)};
}

bool is_format_literal(Str text) {
  return name_is_bare(text) ||
         str_word_index("-> : , = < > ( ) { } [ ] ? + - * | ...", text) != NOT_FOUND;
}

static void next_word(FormatCompiler *c) { c->word = next_format_word(c->text, c->word); }

static bool accept_word(FormatCompiler *c, const char *word) {
  if (c->has_failed || !str_is(c->word, word)) return false;
  next_word(c);
  return true;
}

static bool expect_word(FormatCompiler *c, const char *word) {
  return accept_word(c, word) ||
         format_fail(c, c->word, "expected '%S' in the format", str_of(word));
}

static Element *emit(FormatCompiler *c, ElementKind kind) {
  if (c->elements.count == ELEMENT_LIMIT)
    format_fail(c, c->word, "the format is too long at '%S'", c->word);
  VEC_PUSH(c->builder->ods->arena, c->elements,
           (Element){.kind = (uint8_t)kind, .is_guard = kind == ELEMENT_JUMP});
  return &VEC_LAST(c->elements);
}

// For an element that stands for some part of the op.
static Element *emit_part(FormatCompiler *c, Element element) {
  element.has_blank = space_variable(&c->spacing);
  *emit(c, element.kind) = element;
  return &VEC_LAST(c->elements);
}

// A dictionary puts its own blank, if it has anything to show.
static void emit_dictionary(FormatCompiler *c, ElementKind kind) {
  emit(c, kind);
  c->spacing.follows_punctuation = false;
}

static void land(FormatCompiler *c, uint32_t jump) {
  // NOLINTNEXTLINE(*.NullDereference): the jump has been emitted
  c->elements.items[jump].target = (uint16_t)c->elements.count;
}

static void read_literal(FormatCompiler *c) {
  Str word = c->word;
  next_word(c);
  if (word.length < 2 || !str_ends_with(word, "`")) {
    format_fail(c, word, "expected '`' to end the literal %S", word);
    return;
  }
  Str text = str_slice(word, 1, word.length - 1);
  if (str_is(text, "\\n") || str_is(text, "\n")) {
    emit(c, ELEMENT_NEWLINE);
    return;
  }
  if (!text.length || str_is(text, " ")) {
    if (text.length) emit(c, ELEMENT_BLANK)->has_blank = true;
    c->spacing = (Spacing){.follows_punctuation = !text.length};
    return;
  }
  if (!is_format_literal(text))
    format_fail(c, word, "the literal %S is neither a keyword nor punctuation", word);
  Element *element = emit(c, name_is_bare(text) ? ELEMENT_KEYWORD : ELEMENT_PUNCTUATION);
  element->text = terminated(c->builder->ods, text);
  element->has_blank = space_literal(&c->spacing, text);
}

static const Field *read_field(FormatCompiler *c) {
  Str word = c->word;
  const Field *field = NULL;
  if (str_starts_with(word, "$"))
    field = def_field(c->builder->def, str_slice(word, 1, word.length));
  if (!field) format_fail(c, word, "expected one of the op's fields, but found '%S'", word);
  const Field *spelled = field && field->group_sizes ? field->group_sizes : field;
  if (spelled && spelled->kind == FIELD_ATTRIBUTE)
    c->format->implied |= (uint64_t)1 << spelled->index;
  next_word(c);
  return field;
}

static void mark(FormatCompiler *c, bool *marks, uint32_t first, uint32_t count, Str at) {
  for (uint32_t slot = first; slot < first + count; slot++) {
    if (marks[slot]) format_fail(c, at, "the format has '%S' twice", at);
    marks[slot] = true;
  }
}

// `field` is NULL for all those of that kind. Returns the number of the first.
static uint8_t bind_parts(FormatCompiler *c, FieldKind kind, const Field *field, Str at) {
  uint32_t first = field ? field->index : 0;
  mark(c, kind == FIELD_REGION ? c->has_region : c->has_successor, first,
       field ? 1 : c->builder->def->fields[kind].count, at);
  return (uint8_t)first;
}

static void read_parts(FormatCompiler *c, FieldKind kind, const Field *field, Str at) {
  Element *element =
      emit_part(c, (Element){kind == FIELD_REGION ? ELEMENT_REGIONS : ELEMENT_SUCCESSORS});
  element->slot = bind_parts(c, kind, field, at);
  element->field = field;
  element->arity = (uint8_t)(field ? field->arity : ARITY_VARIADIC);
}

static void read_variable(FormatCompiler *c, bool in_group) {
  Str word = c->word;
  const Field *field = read_field(c);
  if (!field) return;
  if (field->kind == FIELD_RESULT) {
    format_fail(c, word, "a result can only stand in a directive, as in type(%S)", word);
  } else if (field->kind > FIELD_ATTRIBUTE) {
    read_parts(c, field->kind, field, word);
  } else {
    bool is_operand = field->kind == FIELD_OPERAND;
    Element *element = emit_part(c, (Element){is_operand ? ELEMENT_OPERANDS : ELEMENT_ATTRIBUTE});
    element->field = field;
    element->text = terminated(c->builder->ods, field->name->str);
    element->slot = slot_of(c, field);
    // An attribute must be there if its group is, and so must one that MLIR always sets.
    if (is_operand || (!in_group && !field->is_populated)) element->arity = (uint8_t)field->arity;
    if (is_operand)
      mark(c, c->is_bound, element->slot, 1, word);
    else if (field->constraint->syntax == SYNTAX_UNKNOWN)
      give_up(c, word, "the syntax of '%S' is not known");
  }
}

// What stands in `type(...)`: one field, `operands` or `results`.
static Element read_typed(FormatCompiler *c) {
  Format *format = c->format;
  uint32_t operands = c->builder->def->fields[FIELD_OPERAND].count;
  Str word = c->word;
  Element element = {.kind = ELEMENT_TYPES, .arity = ARITY_VARIADIC};
  if (accept_word(c, "operands")) {
    format->has_all_operand_types = true;
    element.slot = (uint8_t)format->all_operands;
    mark(c, c->is_typed, 0, operands, word);
  } else if (accept_word(c, "results")) {
    format->has_all_result_types = true;
    element.slot = (uint8_t)format->all_results;
    mark(c, c->is_typed, operands, format->all_operands - operands, word);
  } else if ((element.field = read_field(c)) && element.field->kind <= FIELD_RESULT) {
    element.slot = slot_of(c, element.field);
    element.arity = (uint8_t)element.field->arity;
    mark(c, c->is_typed, element.slot, 1, word);
  } else {
    format_fail(c, word, "only an operand or a result has a type, and '%S' is neither", word);
  }
  return element;
}

static void read_type_directive(FormatCompiler *c, bool is_functional) {
  expect_word(c, "(");
  Element element = read_typed(c);
  if (is_functional && expect_word(c, ",")) {
    element.kind = ELEMENT_FUNCTION_TYPE;
    element.result_slot = read_typed(c).slot;
  }
  expect_word(c, ")");
  emit_part(c, element);
}

static void read_field_argument(FormatCompiler *c, DirectiveArgument *argument) {
  Str word = c->word;
  const Field *field = argument->field = read_field(c);
  if (!field) return;
  switch (field->kind) {
  case FIELD_ATTRIBUTE: argument->kind = ARGUMENT_OF_ATTRIBUTE; break;
  case FIELD_OPERAND:
    argument->kind = ARGUMENT_OF_OPERANDS;
    argument->slot = slot_of(c, field);
    mark(c, c->is_bound, argument->slot, 1, word);
    break;
  case FIELD_RESULT:
    format_fail(c, word, "a result can only stand in a directive, as in type(%S)", word);
    break;
  default:
    argument->kind = field->kind == FIELD_REGION ? ARGUMENT_OF_REGIONS : ARGUMENT_OF_SUCCESSORS;
    argument->slot = bind_parts(c, field->kind, field, word);
  }
}

static DirectiveArgument read_argument(FormatCompiler *c) {
  Str word = c->word;
  DirectiveArgument argument = {ARGUMENT_OF_DICTIONARY};
  if (accept_word(c, "attr-dict")) {
    mark(c, &c->has_dictionary, 0, 1, word);
  } else if (accept_word(c, "type")) {
    expect_word(c, "(");
    Element typed = read_typed(c);
    argument = (DirectiveArgument){ARGUMENT_OF_TYPES, .slot = typed.slot, .field = typed.field};
    expect_word(c, ")");
  } else if (word.length > 1 && word.text[0] == '"') {
    argument = (DirectiveArgument){ARGUMENT_OF_TEXT, .text = str_slice(word, 1, word.length - 1)};
    next_word(c);
  } else if (str_starts_with(word, "$")) {
    read_field_argument(c, &argument);
  } else {
    give_up(c, word, "a directive's argument '%S' is not supported");
  }
  return argument;
}

// What `ref(...)` names has been read before, and is bound no second time.
static DirectiveArgument read_reference(FormatCompiler *c) {
  FormatCompiler unbound = {c->builder, c->format, c->text, c->word, .is_certain = c->is_certain};
  expect_word(&unbound, "(");
  DirectiveArgument argument = read_argument(&unbound);
  expect_word(&unbound, ")");
  c->word = unbound.word;
  c->has_failed = unbound.has_failed;
  argument.is_reference = true;
  return argument;
}

static const Hook *directive_hook(const Builder *b, Str name) {
  Ods *ods = b->ods;
  const Hook *own =
      builtin_hook(ods, message(ods->arena, "%S.%S", dialect_part(b->def->name->str), name));
  if (own && own->parse_directive) return own;
  return library_hook(ods, ods->arena, message(ods->arena, "custom<%S>", name));
}

static void read_custom(FormatCompiler *c, Str word) {
  Arena *arena = c->builder->ods->arena;
  expect_word(c, "<");
  CustomDirective *directive = NEW(arena, CustomDirective);
  directive->hook = directive_hook(c->builder, c->word);
  if (!directive->hook) give_up(c, word, "a '%S' directive is C++");
  next_word(c);
  VEC(DirectiveArgument) arguments = {0};
  for (bool more = expect_word(c, ">") && expect_word(c, "("); more; more = accept_word(c, ",")) {
    DirectiveArgument argument = accept_word(c, "ref") ? read_reference(c) : read_argument(c);
    VEC_PUSH(arena, arguments, argument);
  }
  expect_word(c, ")");
  directive->arguments = arguments.items;
  directive->count = arguments.count;
  emit_part(c, (Element){ELEMENT_CUSTOM, .directive = directive});
}

static void read_element(FormatCompiler *c, bool in_group);

// If the last element is a unit attribute, what comes before it implies it, and it takes no room.
static void imply_unit(FormatCompiler *c, Spacing before) {
  Element *last = &VEC_LAST(c->elements);
  if (last->kind != ELEMENT_ATTRIBUTE ||
      !constraint_is_stored_as(last->field->constraint, "UnitAttr"))
    return;
  last->kind = ELEMENT_UNIT;
  last->has_blank = false;
  c->spacing = before;
}

// Up to the `)` or `|`.
static void read_sequence(FormatCompiler *c, uint32_t first, bool in_group) {
  while (!c->has_failed && c->word.length && !str_is(c->word, ")") && !str_is(c->word, "|")) {
    Spacing spacing = c->spacing;
    read_element(c, in_group);
    if (!in_group || !accept_word(c, "^")) continue;
    c->anchor_end = c->elements.count;
    if (c->elements.count > first + 1) imply_unit(c, spacing);
  }
}

static bool is_only_printed(const Element *element) {
  return element->kind == ELEMENT_BLANK || element->kind == ELEMENT_NEWLINE;
}

static bool make_guard(FormatCompiler *c, uint32_t index, Str at) {
  if (c->has_failed) return false;
  Element *guard = index < c->elements.count ? &c->elements.items[index] : NULL;
  bool can_be_absent =
      guard && (guard->kind == ELEMENT_PUNCTUATION || guard->kind == ELEMENT_KEYWORD ||
                guard->kind == ELEMENT_ATTRIBUTE || guard->kind == ELEMENT_REGIONS ||
                guard->kind == ELEMENT_CUSTOM || guard->arity);
  if (!can_be_absent || guard->is_guard || guard->kind == ELEMENT_FUNCTION_TYPE)
    return format_fail(c, at, "the group at '%S' must start with a literal or an optional field",
                       at);
  guard->is_guard = true;
  return true;
}

static void read_group(FormatCompiler *c) {
  Str start = c->word;
  uint32_t first = c->elements.count;
  uint32_t outer_anchor_end = c->anchor_end;
  c->anchor_end = 0;
  next_word(c);
  read_sequence(c, first, true);
  expect_word(c, ")");
  uint32_t guard = first;
  while (guard < c->elements.count && is_only_printed(&c->elements.items[guard])) guard++;
  if (!make_guard(c, guard, start)) return;
  land(c, guard);
  if (accept_word(c, ":")) {
    uint32_t jump = c->elements.count;
    emit(c, ELEMENT_JUMP);
    land(c, guard);
    expect_word(c, "(");
    read_sequence(c, first, true);
    expect_word(c, ")");
    land(c, jump);
  }
  expect_word(c, "?");
  if (!c->anchor_end) format_fail(c, start, "the group at '%S' needs an anchor, marked '^'", start);
  Element *opener = &c->elements.items[first];
  opener->target = c->elements.items[guard].target;
  opener->anchor = (uint16_t)(c->anchor_end - 1);
  opener->anchor_end = (uint16_t)c->anchor_end;
  opener->is_inverted = c->anchor_end > opener->target;
  c->anchor_end = outer_anchor_end;
}

// Each clause is a group that jumps back to the first.
static void read_oilist(FormatCompiler *c) {
  uint32_t first = c->elements.count;
  expect_word(c, "(");
  do {
    Str word = c->word;
    uint32_t guard = c->elements.count;
    if (str_starts_with(word, "`")) read_literal(c);
    if (!make_guard(c, guard, word)) return;
    if (c->clause_count == CLAUSE_LIMIT) give_up(c, word, "there are too many clauses at %S");
    const char *name = c->elements.items[guard].text;
    *emit(c, ELEMENT_CLAUSE) =
        (Element){ELEMENT_CLAUSE, .slot = (uint8_t)c->clause_count++, .text = name};
    Spacing spacing = c->spacing;
    read_sequence(c, guard, false);
    if (c->elements.count == guard + 3) imply_unit(c, spacing);
    emit(c, ELEMENT_JUMP)->target = (uint16_t)first;
    land(c, guard);
    c->elements.items[guard].anchor = (uint16_t)guard;
    c->elements.items[guard].anchor_end = (uint16_t)c->elements.count;
  } while (accept_word(c, "|"));
  expect_word(c, ")");
}

static void read_directive(FormatCompiler *c, bool in_group) {
  Str word = c->word;
  uint32_t directive = str_word_index(directive_names, word);
  next_word(c);
  switch (directive) {
  case DIRECTIVE_ATTR_DICT:
  case DIRECTIVE_ATTR_DICT_WITH_KEYWORD:
    mark(c, &c->has_dictionary, 0, 1, word);
    emit_dictionary(c, ELEMENT_DICTIONARY + directive);
    break;
  case DIRECTIVE_PROP_DICT:
    c->format->has_properties = true;
    emit_dictionary(c, ELEMENT_PROPERTIES);
    break;
  case DIRECTIVE_OPERANDS:
    c->format->has_all_operands = true;
    mark(c, c->is_bound, 0, c->builder->def->fields[FIELD_OPERAND].count, word);
    emit_part(
        c, (Element){ELEMENT_OPERANDS, ARITY_VARIADIC, .slot = (uint8_t)c->format->all_operands});
    break;
  case DIRECTIVE_REGIONS: read_parts(c, FIELD_REGION, NULL, word); break;
  case DIRECTIVE_SUCCESSORS: read_parts(c, FIELD_SUCCESSOR, NULL, word); break;
  case DIRECTIVE_TYPE:
  case DIRECTIVE_FUNCTIONAL_TYPE: read_type_directive(c, directive != DIRECTIVE_TYPE); break;
  case DIRECTIVE_QUALIFIED:
    if (expect_word(c, "(")) read_element(c, in_group);
    if (expect_word(c, ")") && c->elements.count) VEC_LAST(c->elements).is_qualified = true;
    break;
  case DIRECTIVE_OILIST: read_oilist(c); break;
  case DIRECTIVE_CUSTOM: read_custom(c, word); break;
  default:
    format_fail(c, word, "expected a literal, a variable or a directive, but found '%S'", word);
  }
}

static void read_element(FormatCompiler *c, bool in_group) {
  if (!ods_enter(c->builder->ods, c->word)) {
    c->has_failed = true;
    return;
  }
  if (str_starts_with(c->word, "`"))
    read_literal(c);
  else if (str_starts_with(c->word, "$"))
    read_variable(c, in_group);
  else if (str_is(c->word, "("))
    read_group(c);
  else
    read_directive(c, in_group);
  ods_leave(c->builder->ods);
}

static void check_complete(FormatCompiler *c) {
  const FieldList *fields = c->builder->def->fields;
  const Field *missing = NULL;
  for (uint32_t i = fields[FIELD_OPERAND].count; i--;)
    if (!c->is_bound[i]) missing = &fields[FIELD_OPERAND].items[i];
  for (uint32_t i = fields[FIELD_REGION].count; i--;)
    if (!c->has_region[i]) missing = &fields[FIELD_REGION].items[i];
  for (uint32_t i = fields[FIELD_SUCCESSOR].count; i--;)
    if (!c->has_successor[i]) missing = &fields[FIELD_SUCCESSOR].items[i];
  if (!c->has_dictionary) format_fail(c, c->text, "the format lacks '%S'", str_of("attr-dict"));
  if (missing) format_fail(c, c->text, "the format lacks '$%S'", missing->name->str);
}

static void imply(Format *format, const char *attribute) {
  const Field *field = def_field(format->def, str_of(attribute));
  if (field && field->is_segment_sizes) format->implied |= (uint64_t)1 << field->index;
}

void compile_format(Builder *b, Str text, bool is_certain) {
  Format *format = NEW(b->ods->arena, Format);
  format->def = b->def;
  format->all_operands = b->def->fields[FIELD_OPERAND].count + b->def->fields[FIELD_RESULT].count;
  format->all_results = format->all_operands + 1;
  format->terminator = b->terminator;
  format->has_single_block = def_has(b->def, TRAIT_SINGLE_BLOCK);

  FormatCompiler c = {
      b, format, text, {text.text, 0}, .spacing.wants_blank = true, .is_certain = is_certain};
  next_word(&c);
  while (c.word.length && !c.has_failed) read_element(&c, false);
  emit(&c, ELEMENT_END);
  check_complete(&c);
  if (!c.has_failed) infer_types(&c);
  format->elements = c.elements.items;
  if (!format->has_all_operands) imply(format, "operandSegmentSizes");
  if (!format->has_all_result_types) imply(format, "resultSegmentSizes");
  b->def->is_skimmed = c.has_failed;
  if (!c.has_failed) b->def->format = format;
}

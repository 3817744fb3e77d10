// The directives of the transform dialect's ops.
#include "dialects/index_list.h"
#include "parse/directive.h"
#include "parse/value_syntax.h"
#include "print/directive.h"

// transform.foreach_match

// `@name`, never a path.
static const Attr *parse_flat_name(Parser *p) {
  if (!at_token(p, TOKEN_SYMBOL)) {
    custom_error(p, here(p), "expected valid '@'-identifier for symbol name");
    return NULL;
  }
  Name *name = token_name(p);
  const Attr *reference = attr_reference(p->doc, &name, 1);
  record_reference(p, reference, p->token.range, false);
  advance(p);
  return reference;
}

// `@matcher -> @action, ...`
static bool parse_pairs(Parser *p, Directive *directive) {
  VEC(const Attr *) matchers = {0}, actions = {0};
  do {
    const Attr *matcher = parse_flat_name(p);
    const Attr *action = matcher && expect(p, TOKEN_ARROW) ? parse_flat_name(p) : NULL;
    if (!action) return false;
    VEC_PUSH(p->arena, matchers, matcher);
    VEC_PUSH(p->arena, actions, action);
  } while (accept(p, ','));
  give_attribute(p, directive, 0, attr_array(p->doc, matchers.items, matchers.count), 0);
  give_attribute(p, directive, 1, attr_array(p->doc, actions.items, actions.count), 0);
  return true;
}

static void print_pairs(Printer *p, const PrintedDirective *directive) {
  const Attr *matchers = held_attribute(p, directive, 0),
             *actions = held_attribute(p, directive, 1);
  indent_more(p);
  indent_more(p);
  for (uint32_t i = 0; i < matchers->count && put_comma(p, i); i++) {
    put_newline(p);
    put_format(p, "%A -> %A", matchers->items[i], actions->items[i]);
  }
  indent_less(p);
  indent_less(p);
}

static void name_matched(Namer *namer, const Op *op) {
  for (uint32_t i = 0; i < op->results.count; i++)
    name_value(namer, op->results.items[i], i ? "yielded" : "updated_root");
}

// Types

static bool parse_types_for(Parser *p, Directive *directive, uint32_t argument) {
  Slice types;
  if (!parse_types(p, &types)) return false;
  give_types(p, directive, argument, types);
  return true;
}

// Nothing, `%root : type` or `%root, %extra : (type, type)`
static bool parse_sequence_operands(Parser *p, Directive *directive) {
  if (!at_token(p, TOKEN_VALUE)) return true;
  Slice extras = {0}, types = {0};
  if (!parse_operand_for(p, directive, 0) || (accept(p, ',') && !parse_operands(p, 0, &extras)) ||
      !expect(p, ':'))
    return false;
  accept(p, '(');
  if (!parse_type_for(p, directive, 1) ||
      (extras.count && !(expect(p, ',') && parse_types(p, &types))))
    return false;
  if (types.count != extras.count)
    return custom_error(p, op_name_at(p), "expected types to be provided for all operands");
  accept(p, ')');
  give_operands(p, directive, 2, extras);
  give_types(p, directive, 3, types);
  return true;
}

static void print_sequence_operands(Printer *p, const PrintedDirective *directive) {
  ValueList all = directive->op->operands;
  if (all.count) put_format(p, all.count > 1 ? "%V : (%Y)" : "%V : %Y", all, all);
}

// `type`, or `(type) -> results`. A third argument says that there must be a result.
static bool parse_semi_function(Parser *p, Directive *directive) {
  bool has_results = accept(p, '(');
  if ((!has_results && directive->count > 2 && !expect(p, '(')) || !parse_type_for(p, directive, 0))
    return false;
  if (!has_results) return true;
  if (!expect(p, ')') || !expect(p, TOKEN_ARROW)) return false;
  if (directive->arguments[1].field->arity != ARITY_VARIADIC || !accept(p, '('))
    return parse_type_for(p, directive, 1);
  return parse_types_for(p, directive, 1) && expect(p, ')');
}

static void print_semi_function(Printer *p, const PrintedDirective *directive) {
  ValueList results = held_values(directive, 1);
  put_format(p,
             !results.count       ? "%t"
             : results.count == 1 ? "(%t) -> %Y"
                                  : "(%t) -> (%Y)",
             held_type(directive, 0), results);
}

// Lists

// `all`, `except(0, -1)` or `0, 1`
static bool parse_positions(Parser *p, Directive *directive) {
  bool is_all = accept_keyword(p, "all"), is_inverted = !is_all && accept_keyword(p, "except");
  VEC(int64_t) positions = {0};
  if (is_inverted && !expect(p, '(')) return false;
  for (bool more = !is_all; more; more = accept(p, ',')) {
    int64_t position;
    if (!parse_integer(p, &position)) return false;
    VEC_PUSH(p->arena, positions, position);
  }
  give_attribute(p, directive, 0, attr_integer_array(p->doc, 64, positions.items, positions.count),
                 0);
  if (is_all || is_inverted) give_attribute(p, directive, is_all ? 2 : 1, attr_unit(p->doc), 0);
  return !is_inverted || expect(p, ')');
}

static void print_positions(Printer *p, const PrintedDirective *directive) {
  if (held_attribute(p, directive, 2)) {
    put(p, "all");
    return;
  }
  const Attr *positions = held_attribute(p, directive, 0);
  bool is_inverted = held_attribute(p, directive, 1);
  if (is_inverted) put(p, "except(");
  for (uint32_t i = 0; i < positions->count && put_comma(p, i); i++)
    put_format(p, "%d", positions->integers[i]);
  if (is_inverted) put(p, ")");
}

// `*(%all)` or `[4, %n]`
static bool parse_packed_or_listed(Parser *p, Directive *directive) {
  IndexList list = {.integers = attr_integer_array(p->doc, 64, NULL, 0)};
  bool ok = accept(p, '*') ? expect(p, '(') && parse_operand_for(p, directive, 0) && expect(p, ')')
                           : parse_index_list(p, '[', false, &list);
  if (!ok) return false;
  give_operands(p, directive, 1, list.operands);
  give_attribute(p, directive, 2, list.integers, 0);
  return true;
}

static void print_packed_or_listed(Printer *p, const PrintedDirective *directive) {
  const Value *packed = held_value(directive, 0);
  const Attr *integers = held_attribute(p, directive, 2);
  if (packed)
    put_format(p, "*(%v)", packed);
  else if (integers)
    put_index_list(p, '[', false, held_values(directive, 1), integers, NULL);
}

const Hook transform_syntax_hooks[] = {
    {"transform.named_sequence", .parse = parse_function, .print = print_function},
    {"transform.foreach_match", .name_results = name_matched},
    DIRECTIVE_HOOK("transform.ForeachMatchSymbols", parse_pairs, print_pairs),
    DIRECTIVE_HOOK("transform.SequenceOpOperands", parse_sequence_operands,
                   print_sequence_operands),
    DIRECTIVE_HOOK("transform.SemiFunctionType", parse_semi_function, print_semi_function),
    DIRECTIVE_HOOK("transform.TransformMatchDims", parse_positions, print_positions),
    DIRECTIVE_HOOK("transform.PackedOrDynamicIndexList", parse_packed_or_listed,
                   print_packed_or_listed),
    {0},
};

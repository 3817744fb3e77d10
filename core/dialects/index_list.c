#include "dialects/index_list.h"

#include "parse/directive.h"
#include "parse/value_syntax.h"
#include "print/directive.h"

static const char problem[] = "expected SSA value or integer";

// Pushes the number, and then whether it is scalable.
static bool parse_item(Parser *p, bool has_types) {
  int64_t number = DYNAMIC_SIZE;
  bool is_operand = at_token(p, TOKEN_VALUE);
  Operand operand;
  if (is_operand && !parse_operand(p, &operand)) return false;
  // MLIR looks for the bracket only now, so a scalable operand is `%a[]`, and never `[%a]`.
  bool is_scalable = accept(p, '[');
  if (is_operand) {
    VEC_PUSH(p->arena, p->operands, operand);
    const Type *type = has_types && expect(p, ':') ? parse_type(p) : NULL;
    if (has_types && !type) return false;
    if (type) VEC_PUSH(p->arena, p->types, type);
  } else if (!parse_integer(p, &number)) {
    return false;
  }
  VEC_PUSH(p->arena, p->integers, number);
  VEC_PUSH(p->arena, p->integers, is_scalable);
  return !is_scalable || accept(p, ']') || custom_error(p, op_name_at(p), problem);
}

static bool parse_items(Parser *p, int open, bool has_types) {
  static const char context[] = " in dynamic index list";
  int close = open == '(' ? ')' : ']';
  if (!expect_in(p, open, context)) return false;
  if (accept(p, close)) return true;
  do {
    if (!parse_item(p, has_types)) return false;
  } while (accept(p, ','));
  return expect_in(p, close, context);
}

static COLD bool refuse_list(Parser *p) {
  return !str_ends_with(last_parse_error(p)->message, problem) &&
         value_follow_up(p, op_name_at(p), problem);
}

// Every other one of the `count` pairs that start at `first` on `p->integers`.
static const Attr *array_of(Parser *p, uint32_t first, uint32_t count, uint32_t width) {
  uint32_t top = p->integers.count;
  VEC_RESERVE(p->arena, p->integers, top + count + 1);
  int64_t *items = p->integers.items;
  for (uint32_t i = 0; i < count; i++) items[top + i] = items[first + 2 * i];
  return attr_integer_array(p->doc, width, items + top, count);
}

bool parse_index_list(Parser *p, int open, bool has_types, IndexList *list) {
  *list = (IndexList){{p->operands.count}, {p->types.count}};
  uint32_t first = p->integers.count;
  if (!parse_items(p, open, has_types)) return refuse_list(p);
  uint32_t count = (p->integers.count - first) / 2;
  list->operands.count = p->operands.count - list->operands.first;
  list->types.count = p->types.count - list->types.first;
  list->integers = array_of(p, first, count, 64);
  list->scalable = array_of(p, first + 1, count, 1);
  p->integers.count = first;
  return true;
}

void put_index_list(Printer *p, int open, bool has_types, ValueList operands, const Attr *integers,
                    const Attr *scalable) {
  put_format(p, "%c", open);
  for (uint32_t i = 0, next = 0; integers && i < integers->count && put_comma(p, i); i++) {
    bool is_scalable = scalable && i < scalable->count && scalable->integers[i];
    if (is_scalable) put(p, "[");
    if (integers->integers[i] != DYNAMIC_SIZE) {
      put_format(p, "%d", integers->integers[i]);
    } else if (next == operands.count) {
      refuse_value(p, "it has fewer operands than dynamic entries");
    } else {
      const Value *operand = operands.items[next++];
      put_format(p, has_types ? "%v : %t" : "%v", operand, operand->type);
    }
    if (is_scalable) put(p, "]");
  }
  put(p, open == '(' ? ")" : "]");
}

// The directive's arguments are the operands, the numbers, and then any of: the scalable flags, the
// operands' types, and "Paren".

static uint32_t types_argument(const DirectiveArgument *arguments, uint32_t count) {
  for (uint32_t i = 2; i < count; i++)
    if (arguments[i].kind == ARGUMENT_OF_TYPES) return i;
  return NOT_FOUND;
}

static int opener(const DirectiveArgument *arguments, uint32_t count) {
  return count && str_ends_with(arguments[count - 1].text, "Paren") ? '(' : '[';
}

static bool parse_directive(Parser *p, Directive *directive) {
  uint32_t from = here(p), types = types_argument(directive->arguments, directive->count);
  IndexList list;
  if (!parse_index_list(p, opener(directive->arguments, directive->count), types != NOT_FOUND,
                        &list))
    return false;
  give_operands(p, directive, 0, list.operands);
  give_attribute(p, directive, 1, list.integers, from);
  give_attribute(p, directive, 2, list.scalable, 0);
  give_types(p, directive, types, list.types);
  return true;
}

static void print_directive(Printer *p, const PrintedDirective *directive) {
  put_index_list(p, opener(directive->arguments, directive->count),
                 types_argument(directive->arguments, directive->count) != NOT_FOUND,
                 held_values(directive, 0), held_attribute(p, directive, 1),
                 held_attribute(p, directive, 2));
}

const Hook index_list_hooks[] = {
    {"custom<DynamicIndexList>", .parse_directive = parse_directive,
     .print_directive = print_directive},
    {0},
};

// TableGen's `!` operators. One that is not supported, or has an unknown operand, is unknown.
#include "ods/records.h"

typedef enum {
  OPERATOR_IF,
  OPERATOR_COND,
  OPERATOR_FOREACH,
  OPERATOR_FOLDL,
  OPERATOR_STRCONCAT,
  OPERATOR_LISTCONCAT,
  OPERATOR_CON,
  OPERATOR_INTERLEAVE,
  OPERATOR_CAST,
  OPERATOR_EMPTY,
  OPERATOR_SIZE,
  OPERATOR_HEAD,
  OPERATOR_NOT,
  OPERATOR_TOLOWER,
  OPERATOR_TOUPPER,
  OPERATOR_EQ,
  OPERATOR_NE,
  OPERATOR_LT,
  OPERATOR_LE,
  OPERATOR_GT,
  OPERATOR_GE,
  OPERATOR_AND,
  OPERATOR_OR,
  OPERATOR_ADD,
  OPERATOR_SUB,
  OPERATOR_MUL,
  OPERATOR_SHL,
} Operator;

static const char operator_names[] =
    "if cond foreach foldl strconcat listconcat con interleave cast "
    "empty size head not tolower toupper eq ne lt le gt ge and or add sub mul shl";

// `!if(test, a, b)` and `!cond(test: a, ...)`. Only the chosen value is evaluated.
static const Item *evaluate_choice(Scanner *s, bool is_if) {
  const Item *chosen = NULL;
  do {
    const Item *test = evaluate(s);
    scan_expect(s, is_if ? ',' : ':');
    if (!chosen && test->kind == ITEM_UNKNOWN) chosen = test;
    if (!chosen && test->number)
      chosen = evaluate(s);
    else
      skip_value(s);
  } while (scan_accept(s, ',') && !is_if);
  if (is_if && !chosen) return evaluate(s);
  if (is_if) skip_value(s);
  return chosen ? chosen : &unset_item;
}

static const Scope *with_variable(Ods *ods, const Scope *outer, const Name *name,
                                  const Item *value) {
  Binding *variable = NEW(ods->arena, Binding);
  *variable = (Binding){outer->variables, name, .value = value};
  Scope *scope = NEW(ods->arena, Scope);
  *scope = (Scope){variable, outer->self};
  ods_spend(ods, sizeof(Binding) + sizeof(Scope));
  return scope;
}

static const Name *scan_variable(Scanner *s) {
  const Name *name = ods_name(s->ods, scan_name(s));
  scan_expect(s, ',');
  return name;
}

static const Item *evaluate_operand(Scanner *s) {
  const Item *value = evaluate(s);
  scan_expect(s, ',');
  return value;
}

// `!foldl(start, list, total, each, value)`
static const Item *evaluate_fold(Scanner *s) {
  Ods *ods = s->ods;
  const Item *total = evaluate_operand(s);
  const Item *list = evaluate_operand(s);
  const Name *total_name = scan_variable(s);
  const Name *name = scan_variable(s);
  const char *body = s->word.text;
  skip_value(s);
  for (uint32_t i = 0; i < list->count && ods->budget >= 0 && !s->has_failed; i++) {
    const Scope *scope = with_variable(ods, s->scope, total_name, total);
    total = evaluate_text(ods, body, with_variable(ods, scope, name, list->items[i]));
  }
  return list->kind == ITEM_LIST ? total : list;
}

static const Item *evaluate_foreach(Scanner *s) {
  Ods *ods = s->ods;
  const Name *name = scan_variable(s);
  const Item *list = evaluate_operand(s);
  const char *body = s->word.text;
  skip_value(s);
  if (list->kind != ITEM_LIST || s->has_failed) return list;

  Item *mapped = new_list(ods, list->count);
  for (; mapped->count < list->count && ods->budget >= 0; mapped->count++) {
    const Scope *scope = with_variable(ods, s->scope, name, list->items[mapped->count]);
    mapped->labels[mapped->count] = list->labels[mapped->count];
    mapped->items[mapped->count] = evaluate_text(ods, body, scope);
  }
  return mapped;
}

static const Item *interleave(Ods *ods, const Item *list, Str between) {
  Text text = {.arena = ods->arena};
  for (uint32_t i = 0; i < list->count; i++) {
    if (list->items[i]->kind == ITEM_UNKNOWN) return list->items[i];
    Str part = item_text(ods, list->items[i]);
    if (!ods_spend(ods, 2 * ((size_t)part.length + between.length + 1))) break;
    if (i) text_add_str(&text, between);
    text_add_str(&text, part);
  }
  return string_item(ods, &text);
}

static const Item *change_case(Ods *ods, Str from, bool to_lower) {
  Text text = {.arena = ods->arena};
  for (uint32_t i = 0; i < from.length && ods_spend(ods, 2); i++)
    text_add_char(&text, with_case(from.text[i], !to_lower));
  return string_item(ods, &text);
}

static const Item *cast(Ods *ods, Str type, const Item *value) {
  if (str_is(type, "string")) return new_item(ods, ITEM_STRING, item_text(ods, value));
  if (value->kind != ITEM_STRING) return value;
  const Item *named = prelude_value(ods, value->text);
  return named->kind == ITEM_UNSET ? new_item(ods, ITEM_UNKNOWN, value->text) : named;
}

static const Item *apply_unary(Ods *ods, Operator operation, Str type, const Item *value) {
  uint32_t size = value->kind == ITEM_STRING ? value->text.length : value->count;
  if (value->kind == ITEM_UNKNOWN) return value;
  switch (operation) {
  case OPERATOR_CAST: return cast(ods, type, value);
  case OPERATOR_EMPTY: return number_item(ods, size == 0);
  case OPERATOR_SIZE: return number_item(ods, size);
  case OPERATOR_HEAD: return value->count ? value->items[0] : &unset_item;
  case OPERATOR_TOLOWER:
  case OPERATOR_TOUPPER: return change_case(ods, value->text, operation == OPERATOR_TOLOWER);
  case OPERATOR_NOT: return number_item(ods, !value->number);
  default: return value;
  }
}

static const Item *apply_binary(Ods *ods, Operator operation, const Item *left, const Item *right) {
  if (operation <= OPERATOR_CON) return join_items(ods, left, right);
  if (left->kind == ITEM_UNKNOWN) return left;
  if (right->kind == ITEM_UNKNOWN) return right;
  uint64_t a = (uint64_t)left->number;
  uint64_t b = (uint64_t)right->number;
  bool is_equal = a == b && left->record == right->record && str_equal(left->text, right->text);
  switch (operation) {
  case OPERATOR_INTERLEAVE: return interleave(ods, left, right->text);
  case OPERATOR_EQ: a = is_equal; break;
  case OPERATOR_NE: a = !is_equal; break;
  case OPERATOR_LT: a = left->number < right->number; break;
  case OPERATOR_LE: a = left->number <= right->number; break;
  case OPERATOR_GT: a = left->number > right->number; break;
  case OPERATOR_GE: a = left->number >= right->number; break;
  case OPERATOR_MUL: a *= b; break;
  case OPERATOR_AND: a &= b; break;
  case OPERATOR_OR: a |= b; break;
  case OPERATOR_ADD: a += b; break;
  case OPERATOR_SUB: a -= b; break;
  default: a <<= b & 63; break;
  }
  return number_item(ods, (int64_t)a);
}

const Item *evaluate_operator(Scanner *s) {
  Ods *ods = s->ods;
  Str name = scan_name(s);
  Str type = {skip_blank(s->word.text + s->word.length), 0};
  while (is_letter(type.text[type.length])) type.length++;
  if (s->kind == '<') skip_group(s);
  uint32_t operation = str_word_index(operator_names, name);
  if (operation == NOT_FOUND && s->kind == '(') {
    skip_group(s);
    return new_item(ods, ITEM_UNKNOWN, (Str){name.text - 1, name.length + 1});
  }
  if (!scan_expect(s, '(')) return &unset_item;

  const Item *value;
  if (operation <= OPERATOR_COND) {
    value = evaluate_choice(s, operation == OPERATOR_IF);
  } else if (operation == OPERATOR_FOREACH) {
    value = evaluate_foreach(s);
  } else if (operation == OPERATOR_FOLDL) {
    value = evaluate_fold(s);
  } else {
    value = apply_unary(ods, operation, type, evaluate(s));
    while (scan_accept(s, ',')) value = apply_binary(ods, operation, value, evaluate(s));
  }
  scan_expect(s, ')');
  return value;
}

// Evaluates TableGen values. What rests on an undefined name is unknown, which is no error.
#include "ods/records.h"

const Item unset_item = {.kind = ITEM_UNSET, .text = {"", 0}};

Item *new_item(Ods *ods, ItemKind kind, Str text) {
  Item *item = NEW(ods->arena, Item);
  item->kind = kind;
  item->text = text;
  return item;
}

const Item *number_item(Ods *ods, int64_t number) {
  Item *item = new_item(ods, ITEM_NUMBER, unset_item.text);
  item->number = number;
  return item;
}

const Item *string_item(Ods *ods, Text *text) {
  text_add_char(text, 0); // Code is scanned up to one.
  return new_item(ods, ITEM_STRING, (Str){text->items, text->count - 1});
}

Item *new_list(Ods *ods, uint32_t capacity) {
  Item *list = new_item(ods, ITEM_LIST, unset_item.text);
  list->items = NEW_ARRAY(ods->arena, const Item *, capacity);
  list->labels = NEW_ARRAY(ods->arena, Str, capacity);
  return list;
}

Str item_text(Ods *ods, const Item *item) {
  return item->kind == ITEM_NUMBER ? message(ods->arena, "%d", item->number) : item->text;
}

// An unknown operand stands for its own items, so that its name is still there to warn of.
static void append_items(Item *list, const Item *from) {
  if (from->kind == ITEM_UNKNOWN) list->items[list->count++] = from;
  for (uint32_t i = 0; i < from->count; i++) {
    list->labels[list->count] = from->labels[i];
    list->items[list->count++] = from->items[i];
  }
}

const Item *join_items(Ods *ods, const Item *left, const Item *right) {
  if (left->kind == ITEM_LIST || right->kind == ITEM_LIST) {
    uint32_t count = left->count + right->count + 1;
    if (!ods_spend(ods, count * (sizeof(Str) + sizeof(void *)))) return &unset_item;
    Item *list = new_list(ods, count);
    append_items(list, left);
    append_items(list, right);
    return list;
  }
  if (!ods_spend(ods, 2 * ((size_t)left->text.length + right->text.length))) return &unset_item;
  if (left->kind == ITEM_UNKNOWN) return left;
  if (right->kind == ITEM_UNKNOWN) return right;
  Text text = {.arena = ods->arena};
  text_add_str(&text, item_text(ods, left));
  text_add_str(&text, item_text(ods, right));
  return string_item(ods, &text);
}

const Item *evaluate_text(Ods *ods, const char *text, const Scope *scope) {
  Scanner s;
  scan_start(&s, ods, text, scope);
  return evaluate(&s);
}

const Item *binding_value(Ods *ods, Binding *binding) {
  if (binding->value) return binding->value;
  if (binding->is_evaluating) {
    ods_error(ods, ((Str){binding->text, 1}), "'%N' depends on itself", binding->name);
    return &unset_item;
  }
  binding->is_evaluating = true;
  return binding->value = evaluate_text(ods, binding->text, binding->scope);
}

static Binding *find_binding(Ods *ods, Binding *list, const Name *name) {
  size_t steps = 0;
  for (; list && list->name != name; list = list->next) steps++;
  ods_spend(ods, steps);
  return list;
}

// A field of an unknown item is that item, and one that is absent is unset.
static const Item *item_field(Ods *ods, const Item *item, Str name) {
  if (item->kind != ITEM_RECORD) return item->kind == ITEM_UNKNOWN ? item : &unset_item;
  if (ods->budget < 0) return &unset_item;
  Binding *field = find_binding(ods, item->record->fields, ods_name(ods, name));
  if (field) return binding_value(ods, field);
  Str base = item->record->unknown_base;
  return base.length ? new_item(ods, ITEM_UNKNOWN, base) : &unset_item;
}

const Item *get(Ods *ods, const Item *item, const char *field) {
  return item_field(ods, item, str_of(field));
}

Str get_string(Ods *ods, const Item *item, const char *field) {
  const Item *value = get(ods, item, field);
  return value->kind == ITEM_STRING ? value->text : unset_item.text;
}

bool get_flag(Ods *ods, const Item *item, const char *field) {
  return get(ods, item, field)->number != 0;
}

static const Item *evaluate_name(Scanner *s) {
  Ods *ods = s->ods;
  Str name = scan_name(s);
  if (s->kind == '<') return instantiate(s, name);

  const Record *self = s->scope->self;
  const Name *key = ods_name(ods, name);
  Binding *binding = find_binding(ods, s->scope->variables, key);
  if (!binding && self) binding = find_binding(ods, self->fields, key);
  if (binding) return binding_value(ods, binding);

  Declaration *declaration = find_declaration(ods, name, false);
  if (declaration) return declared_value(ods, declaration);
  if (self && str_is(name, "NAME")) return new_item(ods, ITEM_STRING, self->name);
  uint32_t truth = str_word_index("false true", name);
  return truth != NOT_FOUND ? number_item(ods, truth) : new_item(ods, ITEM_UNKNOWN, name);
}

// `[a, b]`, or the arguments of `(operator a:$x, b:$y)`.
static const Item *evaluate_list(Scanner *s, char closer) {
  Ods *ods = s->ods;
  Item *list = new_item(ods, ITEM_LIST, s->word);
  VEC(const Item *) items = {0};
  VEC(Str) labels = {0};
  scan(s);
  if (closer == ')') skip_value(s);
  while (s->kind != closer && !s->has_failed) {
    bool is_bare = s->kind == WORD_VARIABLE;
    const Item *item = is_bare ? &unset_item : evaluate(s);
    Str label = {s->word.text, 0};
    if (is_bare || scan_accept(s, ':')) {
      if (s->kind == WORD_VARIABLE) label = str_slice(s->word, 1, s->word.length);
      if (!scan_accept(s, WORD_VARIABLE)) scan_fail(s, "a name that starts with '$'");
    }
    VEC_PUSH(ods->arena, items, item);
    VEC_PUSH(ods->arena, labels, label);
    if (s->kind != closer) scan_expect(s, ',');
  }
  scan_expect(s, closer);
  if (s->kind == '<') skip_group(s);
  list->items = items.items;
  list->labels = labels.items;
  list->count = items.count;
  return list;
}

static const Item *evaluate_string(Scanner *s) {
  const Item *value = NULL;
  for (; s->kind == WORD_STRING; scan(s)) {
    const Item *part = new_item(s->ods, ITEM_STRING, decode_string(s->ods, s->word));
    value = value ? join_items(s->ods, value, part) : part;
  }
  return value;
}

static const Item *evaluate_simple(Scanner *s) {
  Str word = s->word;
  switch (s->kind) {
  case WORD_NAME: return evaluate_name(s);
  case WORD_STRING: return evaluate_string(s);
  case '[': return evaluate_list(s, ']');
  case '(': return evaluate_list(s, ')');
  case '!': scan(s); return evaluate_operator(s);
  case WORD_NUMBER: scan(s); return number_item(s->ods, decode_number(word));
  case WORD_CODE:
    scan(s);
    return new_item(s->ods, ITEM_STRING, str_slice(word, 2, word.length - 2));
  case '?': scan(s); return &unset_item;
  default: skip_value(s); return new_item(s->ods, ITEM_UNKNOWN, word);
  }
}

static const Item *evaluate_suffixes(Scanner *s, const Item *value) {
  for (;;) {
    if (scan_accept(s, '.')) {
      value = item_field(s->ods, value, scan_name(s));
    } else if (scan_accept(s, '[')) {
      uint64_t index = (uint64_t)evaluate(s)->number;
      scan_expect(s, ']');
      if (value->kind != ITEM_UNKNOWN)
        value = index < value->count ? value->items[index] : &unset_item;
    } else {
      return value;
    }
  }
}

const Item *evaluate(Scanner *s) {
  if (!ods_enter(s->ods, s->word)) {
    s->has_failed = true;
    s->kind = WORD_END;
    return &unset_item;
  }
  const char *start = s->word.text;
  const Item *value = evaluate_suffixes(s, evaluate_simple(s));
  while (scan_accept(s, '#'))
    value = join_items(s->ods, value, evaluate_suffixes(s, evaluate_simple(s)));
  ods_spend(s->ods, (size_t)(s->word.text - start) / 8);
  ods_leave(s->ods);
  return value;
}

const char *terminated(Ods *ods, Str text) {
  char *copy = NEW_ARRAY(ods->arena, char, text.length + TEXT_PADDING);
  if (text.length) memcpy(copy, text.text, text.length);
  return copy;
}

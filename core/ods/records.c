// Makes records: applies each class to its arguments and gathers the fields.
#include "ods/records.h"

static Binding *new_binding(Ods *ods, const Name *name, const char *text, const Scope *scope,
                            Binding *next) {
  Binding *binding = NEW(ods->arena, Binding);
  *binding = (Binding){.next = next, .name = name, .text = text, .scope = scope};
  ods_spend(ods, sizeof(Binding));
  return binding;
}

Binding *bind_value(Scanner *s, Str name, Binding *next) {
  const char *text = s->word.text;
  skip_value(s);
  ods_spend(s->ods, (size_t)(s->word.text - text) / 8);
  return new_binding(s->ods, ods_name(s->ods, name), text, s->scope, next);
}

// While a file is only being checked there is no record, and so nothing to bind.
static Binding *bind_in_record(Scanner *s, Str name, Binding *next) {
  if (s->scope->self) return bind_value(s, name, next);
  skip_value(s);
  return NULL;
}

static void skip_type(Scanner *s) {
  scan_name(s);
  if (s->kind == '<') skip_group(s);
}

static bool at_named_argument(const Scanner *s) {
  return s->kind == WORD_NAME && *skip_blank(s->word.text + s->word.length) == '=';
}

static bool has_binding(const Binding *list, const Name *name) {
  while (list && list->name != name) list = list->next;
  return list != NULL;
}

// What is left once the arguments by position are bound.
static Binding *read_named_arguments(Scanner *given, Binding *bound) {
  while (at_named_argument(given)) {
    Str name = scan_name(given);
    scan(given);
    bound = bind_value(given, name, bound);
    scan_accept(given, ',');
  }
  return bound;
}

Binding *read_parameters(Scanner *s, Scanner *given) {
  Binding *bound = NULL;
  Str class_name = given ? given->ods->subject : s->word;
  bool is_open = given && scan_accept(given, '<');
  for (bool more = scan_accept(s, '<'); more; more = scan_accept(s, ',') || !scan_expect(s, '>')) {
    if (s->has_failed) break;
    skip_type(s);
    Str name = scan_name(s);
    if (is_open) bound = read_named_arguments(given, bound);
    bool is_given = is_open && has_binding(bound, ods_name(s->ods, name));
    if (is_open && !is_given && given->kind != '>' && !given->has_failed) {
      bound = bind_value(given, name, bound);
      is_given = true;
      if (given->kind != '>') scan_expect(given, ',');
    }
    if (scan_accept(s, '=')) {
      if (is_given)
        skip_value(s);
      else
        bound = bind_in_record(s, name, bound);
    } else if (given && !is_given) {
      ods_error(s->ods, is_open ? given->word : class_name, "expected a value for '%S'", name);
      bound = new_binding(s->ods, ods_name(s->ods, name), "?", s->scope, bound);
    }
  }
  // The prelude leaves out trailing parameters that only C++ needs.
  bool takes_more = text_holds(s->ods->prelude, s->word.text);
  while (is_open && takes_more && given->kind != '>' && !given->has_failed) {
    bound = read_named_arguments(given, bound);
    if (given->kind != '>') skip_value(given);
    scan_accept(given, ',');
  }
  if (is_open) scan_expect(given, '>');
  return bound;
}

// With the scanner after the name of a class.
static void inherit(Scanner *s, Record *record, Str name) {
  Ods *ods = s->ods;
  const Declaration *class = record ? find_declaration(ods, name, true) : NULL;
  if (!class || !ods_enter(ods, name)) {
    if (record && !record->unknown_base.length) record->unknown_base = name;
    if (s->kind == '<') skip_group(s);
    return;
  }
  Scope *scope = NEW(ods->arena, Scope);
  scope->self = record;
  Scanner body;
  scan_start(&body, ods, class->header, scope);
  scope->variables = read_parameters(&body, s);
  read_record(&body, class->lets);
  ods_spend(ods, (size_t)(body.word.text - class->header) / 8);

  Ancestor *ancestor = NEW(ods->arena, Ancestor);
  *ancestor = (Ancestor){record->ancestors, class->name};
  record->ancestors = ancestor;
  ods_leave(ods);
}

static void read_field(Scanner *s, Record *record) {
  if (scan_keyword(s, "assert") || scan_keyword(s, "dump")) {
    do skip_value(s);
    while (scan_accept(s, ','));
    return;
  }
  bool is_let = scan_keyword(s, "let");
  bool is_assignment = is_let || scan_keyword(s, "defvar");
  if (!is_assignment) {
    if (s->kind != WORD_NAME) scan_fail(s, "'let', a field or '}'");
    skip_type(s);
  }
  Str name = scan_name(s);
  Binding *fields = record ? record->fields : NULL;
  if (is_assignment ? scan_expect(s, '=') : scan_accept(s, '='))
    fields = bind_in_record(s, name, fields);
  else if (record)
    fields = new_binding(s->ods, ods_name(s->ods, name), "?", s->scope, fields);
  if (fields && is_let) fields->let_name = name;
  if (record) record->fields = fields;
}

// `lets` has the innermost first, which is also how they are to be found.
static void apply_lets(Scanner *s, Record *record, const Binding *lets) {
  Binding **link = &record->fields;
  for (; lets && s->ods->budget >= 0; lets = lets->next) {
    *link = new_binding(s->ods, lets->name, lets->text, s->scope, *link);
    link = &(*link)->next;
  }
}

void read_record(Scanner *s, const Binding *lets) {
  Record *record = s->scope->self;
  if (scan_accept(s, ':')) {
    do inherit(s, record, scan_name(s));
    while (scan_accept(s, ','));
  }
  if (record) apply_lets(s, record, lets);
  if (scan_accept(s, ';')) return;
  if (!scan_accept(s, '{')) scan_fail(s, "'{' or ';'");
  while (s->kind != WORD_END && s->kind != '}') {
    read_field(s, record);
    scan_expect(s, ';');
  }
  scan_expect(s, '}');
  scan_accept(s, ';');
}

static Item *new_record(Ods *ods, Str name) {
  Item *item = new_item(ods, ITEM_RECORD, name);
  item->record = NEW(ods->arena, Record);
  item->record->name = name;
  return item;
}

const Item *instantiate(Scanner *s, Str name) {
  Item *item = new_record(s->ods, name);
  inherit(s, item->record, name);
  if (!item->record->ancestors) item->kind = ITEM_UNKNOWN;
  return item;
}

const Item *declared_value(Ods *ods, Declaration *declaration) {
  Binding *value = &declaration->value;
  if (declaration->kind == DECLARED_DEF && !value->value) {
    value->value = new_record(ods, declaration->name);
    Scope *scope = NEW(ods->arena, Scope);
    scope->self = value->value->record;
    Scanner s;
    scan_start(&s, ods, declaration->header, scope);
    read_record(&s, declaration->lets);
  }
  return binding_value(ods, value);
}

const Item *prelude_value(Ods *ods, Str name) {
  Declaration *declaration = find_declaration(ods, ods_name(ods, name)->str, false);
  return declaration ? declared_value(ods, declaration) : &unset_item;
}

bool item_is(const Item *item, const char *class_name) {
  if (item->kind != ITEM_RECORD) return false;
  for (const Ancestor *each = item->record->ancestors; each; each = each->next)
    if (str_is(each->name, class_name)) return true;
  return false;
}

Str unknown_part(const Item *item) {
  if (item->kind == ITEM_RECORD) return item->record->unknown_base;
  return item->kind == ITEM_UNKNOWN ? item->text : (Str){"", 0};
}

Str unqualified(Str name) {
  uint32_t from = name.length;
  while (from && name.text[from - 1] != ':') from--;
  return str_slice(name, from, name.length);
}

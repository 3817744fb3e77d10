// Finds the methods of an op: in its own C++ blocks, and in its interfaces.
#include "ods/program_compiler.h"

// What Ods.members knows of a name.
typedef struct {
  Program *unwanted;
} Member;

Program *new_program(Ods *ods, Str name, Str code) {
  Program *program = NEW(ods->arena, Program);
  *program = (Program){.name = name, .parameters = unset_item.text, .code = code};
  return program;
}

Program *want_program(Ods *ods, Program *program) {
  if (!program->is_wanted) VEC_PUSH(ods->arena, ods->uncompiled, program);
  program->is_wanted = true;
  return program;
}

static Name *member_key(Ods *ods, Str name) {
  return names_intern(ods->arena, &ods->members, name);
}

static Member *add_member(Ods *ods, Str name) {
  Name *key = member_key(ods, name);
  if (!key->binding) key->binding = NEW(ods->arena, Member);
  return key->binding;
}

bool want_member(Ods *ods, Str name) {
  Member *member = member_key(ods, name)->binding;
  for (; member && member->unwanted; member->unwanted = member->unwanted->namesake)
    want_program(ods, member->unwanted);
  return member != NULL;
}

Program *find_method(const OpDef *def, Str name) {
  Program *method = def->methods;
  while (method && !str_equal(method->name, name)) method = method->next;
  return method;
}

// The first of a name is the one that counts.
static Program *add_method(Builder *b, Str name, Str code) {
  Member *member = add_member(b->ods, name);
  if (!code.length || !ods_spend(b->ods, sizeof(Program) + b->method_count++) ||
      find_method(b->def, name))
    return NULL;
  Program *method = new_program(b->ods, name, code);
  method->next = b->def->methods;
  method->namesake = member->unwanted;
  return member->unwanted = b->def->methods = method;
}

// Each `name(...) {...}`. Whatever else is there is passed over.
static void read_class_body(Builder *b, Str text) {
  if (!ods_spend(b->ods, text.length)) return;
  for (Cursor cursor = cursor_start(text); cursor.word.length;) {
    Str name = cursor.word;
    if (str_is(name, "{"))
      cursor_skip_group(&cursor, '{', '}');
    else
      cursor_next(&cursor);
    if (!is_identifier_start(*name.text) || !str_is(cursor.word, "(")) continue;
    Str parameters = cursor_skip_group(&cursor, '(', ')');
    cursor_accept(&cursor, "const");
    if (!str_is(cursor.word, "{")) continue;
    Program *method = add_method(b, name, cursor_skip_group(&cursor, '{', '}'));
    if (!method) continue;
    method->parameters = parameters;
    method->owner = b->def;
  }
}

static void read_interface_method(Builder *b, const Item *item) {
  Ods *ods = b->ods;
  Str name = get_string(ods, item, "name");
  Str code = get_string(ods, item, "body");
  if (!code.length) code = get_string(ods, item, "defaultBody");
  Program *method = add_method(b, name, code);
  if (!method) return;
  const Item *list = get(ods, item, "parameters");
  Text parameters = {.arena = ods->arena};
  for (uint32_t i = 0; i < list->count && i < ARGUMENT_LIMIT; i++)
    message_add(&parameters, i ? ",%S" : "%S", list->labels[i]);
  method->parameters = (Str){terminated(ods, text_str(&parameters)), parameters.count};
}

// `int_attr` is read by getIntAttr(). Writes that name to `out`, and returns its length.
enum { ACCESSOR_LIMIT = 100 };
static uint32_t accessor_name(const Field *field, char *out) {
  Str name = field->name->str;
  uint32_t length = 3;
  memcpy(out, "get", length);
  for (uint32_t i = 0; i < name.length && length < ACCESSOR_LIMIT; i++) {
    char c = name.text[i];
    bool starts_word = i == 0 || name.text[i - 1] == '_';
    if (c != '_') out[length++] = with_case(c, starts_word || c < 'a');
  }
  memcpy(out + length, "Attr", sizeof "Attr");
  return length;
}

const Field *find_accessor(const OpDef *def, Str name, bool *is_raw) {
  char accessor[ACCESSOR_LIMIT + sizeof "Attr"];
  for (const FieldList *list = def->fields; list != def->fields + FIELD_SUCCESSOR; list++) {
    for (const Field *field = list->items; field != list->items + list->count; field++) {
      Str plain = {accessor, accessor_name(field, accessor)};
      *is_raw = field->kind == FIELD_ATTRIBUTE && str_is(name, accessor);
      if (*is_raw || str_equal(name, plain)) return field;
    }
  }
  return NULL;
}

static void add_accessors(Builder *b) {
  char accessor[ACCESSOR_LIMIT + sizeof "Attr"];
  for (const FieldList *list = b->def->fields; list != b->def->fields + FIELD_SUCCESSOR; list++) {
    for (const Field *field = list->items; field != list->items + list->count; field++) {
      add_member(b->ods, (Str){accessor, accessor_name(field, accessor)});
      if (field->kind == FIELD_ATTRIBUTE) add_member(b->ods, str_of(accessor));
    }
  }
}

void gather_methods(Builder *b) {
  Ods *ods = b->ods;
  read_class_body(b, get_string(ods, b->record, "extraClassDefinition"));
  if (!b->def->methods && !is_users(ods, ods->subject)) return;
  read_class_body(b, get_string(ods, b->record, "extraClassDeclaration"));
  add_accessors(b);
  for (uint32_t i = 0; i < b->traits.count; i++) {
    const Item *methods = get(ods, b->traits.items[i], "methods");
    for (uint32_t j = 0; j < methods->count && ods_spend(ods, sizeof(Item)); j++)
      read_interface_method(b, methods->items[j]);
  }
}

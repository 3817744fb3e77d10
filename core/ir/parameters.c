#include "ir/parameters.h"

#include "ir/interner.h"

uint32_t def_parameter_index(const ValueDef *def, Str name) {
  for (uint32_t i = 0; i < def->parameter_count; i++) {
    if (str_equal(def->parameters[i].name, name)) return i;
  }
  return NOT_FOUND;
}

const Enum *def_enum(const ValueDef *def) {
  bool is_single = def && def->parameter_count == 1 && !def->parameters->is_list;
  return is_single ? def->parameters->enumeration : NULL;
}

// Reading

typedef struct {
  const Parameter *declared; // NULL if there is no such parameter.
  const Attr *value;
} Found;

static Found find(const ValueDef *def, const Attr *const *values, const char *name) {
  uint32_t index = def_parameter_index(def, str_of(name));
  // NOLINTNEXTLINE(*.NullDereference): a value that has a definition has its parameters
  return index == NOT_FOUND ? (Found){0} : (Found){&def->parameters[index], values[index]};
}

static Found in_type(const Type *type, const char *name) {
  return type && type->def ? find(type->def, type->parameters->items, name) : (Found){0};
}

static Found in_attr(const Attr *attr, const char *name) {
  return attr && attr->def ? find(attr->def, attr->items, name) : (Found){0};
}

static Found in_enum(const Attr *attr) {
  return attr && def_enum(attr->def) ? (Found){attr->def->parameters, attr->items[0]} : (Found){0};
}

static int64_t integer_of(Found found) {
  if (found.value) return found.value->integer;
  return found.declared ? found.declared->default_number : 0;
}

// A parameter may be an enum, or an enum attribute.
static const Enum *enum_of(Found found) {
  if (found.value && found.value->def) return def_enum(found.value->def);
  return found.declared ? found.declared->enumeration : NULL;
}

static Str string_of(Found found) {
  if (attr_is(found.value, ATTR_STRING)) return found.value->text->str;
  const Enum *enumeration = enum_of(found);
  const EnumCase *each = enumeration ? enum_case_of(enumeration, integer_of(found)) : NULL;
  if (each) return each->keyword;
  return found.declared && !found.value ? found.declared->default_text : str_of("");
}

static bool is_case(Found found, const char *keywords) {
  const Enum *enumeration = enum_of(found);
  return enumeration && enum_value_is(enumeration, integer_of(found), keywords);
}

const Attr *type_parameter(const Type *type, const char *name) { return in_type(type, name).value; }
const Attr *attr_parameter(const Attr *attr, const char *name) { return in_attr(attr, name).value; }

const Type *type_parameter_type(const Type *type, const char *name) {
  return attr_held_type(type_parameter(type, name));
}

static const Type *attr_parameter_type(const Attr *attr, const char *name) {
  return attr_held_type(attr_parameter(attr, name));
}

int64_t type_parameter_integer(const Type *type, const char *name) {
  return integer_of(in_type(type, name));
}

int64_t attr_parameter_integer(const Attr *attr, const char *name) {
  return integer_of(in_attr(attr, name));
}

Str type_parameter_string(const Type *type, const char *name) {
  return string_of(in_type(type, name));
}

Str attr_parameter_string(const Attr *attr, const char *name) {
  return string_of(in_attr(attr, name));
}

bool type_parameter_is(const Type *type, const char *name, const char *keywords) {
  return is_case(in_type(type, name), keywords);
}

bool attr_parameter_is(const Attr *attr, const char *name, const char *keywords) {
  return is_case(in_attr(attr, name), keywords);
}

Str attr_case(const Attr *attr) { return string_of(in_enum(attr)); }
bool attr_is_case(const Attr *attr, const char *keywords) {
  return is_case(in_enum(attr), keywords);
}

// Interfaces

static Verdict def_implements(const ValueDef *def, Str interface) {
  if (!def) return NO;
  for (Str rest = def->interfaces; rest.length;) {
    if (str_equal(str_next_word(&rest), interface)) return YES;
  }
  return def->is_open ? MAYBE : NO;
}

Verdict type_implements(const Type *type, Str interface) {
  if (!type) return NO;
  return type_is_text(type) ? MAYBE : def_implements(type->def, interface);
}

Verdict attr_implements(const Attr *attr, Str interface) {
  if (!attr) return NO;
  return attr_is_text(attr) ? MAYBE : def_implements(attr->def, interface);
}

// Making

const Attr *integer_parameter(Document *doc, int64_t value) {
  return attr_integer(doc, type_integer(doc, 64), value);
}

const Attr *integers_parameter(Document *doc, const int64_t *values, uint32_t count) {
  return attr_intern(doc, &(Attr){.kind = ATTR_DENSE_ARRAY,
                                  .type = type_integer(doc, 64),
                                  .integers = count ? values : NULL,
                                  .count = count});
}

const Attr *types_parameter(Document *doc, TypeList types) {
  Interner *interner = doc->interner;
  interner->wrapped.count = 0;
  for (uint32_t i = 0; i < types.count; i++) {
    VEC_PUSH(&doc->arena, interner->wrapped, attr_type(doc, types.items[i]));
  }
  return attr_array(doc, types.count ? interner->wrapped.items : NULL, types.count);
}

static bool is_default(Document *doc, const Parameter *declared, const Attr *value) {
  if (declared->has_unknown_default && !declared->default_text.length) return false;
  if (declared->is_list) return value->count == 0;
  if (declared->is_nullable || declared->parse) return false;
  if (declared->kind == PARAMETER_INTEGER || declared->kind == PARAMETER_ENUM)
    return !value->text && value->integer == declared->default_number;
  if (declared->kind == PARAMETER_STRING)
    return value->text && str_equal(value->text->str, declared->default_text);
  if (!declared->default_text.length) return false;
  Text printed = {.arena = &doc->arena};
  print_attribute(&printed, value);
  return str_equal(text_str(&printed), declared->default_text);
}

// So that a value is the same whether or not its defaults are written.
static void drop_defaults(Document *doc, const ValueDef *def, const Attr *const *given,
                          const Attr **kept) {
  for (uint32_t i = 0; i < def->parameter_count; i++) {
    const Parameter *declared = &def->parameters[i];
    bool is_dropped = given[i] && declared->is_optional && is_default(doc, declared, given[i]);
    kept[i] = is_dropped ? NULL : given[i];
  }
}

static TypeList held_types(Document *doc, const Attr *array) {
  const Type **types = NEW_ARRAY(&doc->arena, const Type *, array->count);
  for (uint32_t i = 0; i < array->count; i++) types[i] = array->items[i]->type;
  return (TypeList){types, array->count};
}

void type_fill_views(Document *doc, Type *type) {
  const ValueDef *def = type->def;
  uint32_t type_count = 0;
  for (uint32_t i = 0; i < def->parameter_count; i++) {
    const Parameter *declared = &def->parameters[i];
    const Attr *value = type->parameters->items[i];
    if (declared->kind == PARAMETER_TYPE && attr_is(value, ATTR_ARRAY)) {
      if (!type->members.count) type->members = held_types(doc, value);
    } else if (declared->kind == PARAMETER_TYPE) {
      type->element = type_count++ ? NULL : attr_held_type(value);
    } else if (str_is(declared->name, "shape") && attr_is(value, ATTR_DENSE_ARRAY)) {
      type->shape = value->integers;
      type->rank = value->count;
    }
  }
  const Type *named = type_parameter_type(type, "elementType");
  if (named) type->element = named;
  // What getElementType() answers is then up to C++ that is not here.
  if (!named && def->is_open) type->element = type_unknown(doc);
  if (def->complete_type) def->complete_type(doc, type);
}

const Type *type_of_def(Document *doc, const ValueDef *def, const Attr *const *parameters) {
  const Attr *kept[PARAMETER_LIMIT] = {0};
  drop_defaults(doc, def, parameters, kept);
  uint32_t count = def->parameter_count;
  return type_intern(doc, &(Type){.kind = TYPE_DIALECT,
                                  .holds = def->holds,
                                  .name = intern(doc, def->name),
                                  .def = def,
                                  .parameters = attr_array(doc, count ? kept : NULL, count)});
}

const Attr *attr_of_def(Document *doc, const ValueDef *def, const Attr *const *parameters,
                        const Type *type) {
  const Attr *kept[PARAMETER_LIMIT] = {0};
  drop_defaults(doc, def, parameters, kept);
  Attr attr = {.kind = ATTR_DIALECT,
               .holds = def->holds,
               .name = intern(doc, def->name),
               .def = def,
               .type = type,
               .items = def->parameter_count ? kept : NULL,
               .count = def->parameter_count};
  attr.integer = integer_of(in_enum(&attr));
  if (!type && def_implements(def, str_of("TypedAttr")) == YES)
    attr.type = attr_parameter_type(&attr, "type");
  return attr_intern(doc, &attr);
}

bool type_is_vague(const Type *type) {
  return type_is_text(type) &&
         (type->kind == TYPE_UNKNOWN || str_find(type->name->str, 0, ".") == NOT_FOUND);
}

bool type_may_be(const Type *type, const char *names) {
  return (type->kind == TYPE_DIALECT && str_word_index(names, type->name->str) != NOT_FOUND) ||
         type_is_vague(type);
}

Str type_keyword(const Name *name) {
  uint32_t dot = str_find(name->str, 0, ".");
  return str_slice(name->str, dot == NOT_FOUND ? name->str.length : dot + 1, name->str.length);
}

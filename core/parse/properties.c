#include "parse/properties.h"

#include "ods/registry.h"
#include "parse/value_syntax.h"

// From an integer of any type, or from the enum's attribute if the property takes that.
static const Attr *convert_enum(Parser *p, const Constraint *constraint, const Attr *value,
                                Str *failure) {
  Str name = constraint->enumeration->cpp_name;
  Str form = constraint->attribute_form;
  const Enum *own = form.length && value->kind == ATTR_DIALECT ? def_enum(value->def) : NULL;
  if (value->kind != ATTR_INTEGER && !(own && str_equal(own->cpp_name, name))) {
    *failure = message(p->arena, "expected %S%sIntegerAttr storage for %S", form,
                       form.length ? " or " : "", name);
    return NULL;
  }
  const Type *type = registry_type(p->doc, constraint->type);
  uint64_t bits = (uint64_t)value->integer;
  uint32_t written = own ? 0 : value->type->width;
  if (written && written < 64) bits &= (UINT64_C(1) << written) - 1;
  uint32_t spare = type->width && type->width < 64 ? 64 - type->width : 0;
  return attr_integer(p->doc, type, (int64_t)(bits << spare) >> spare);
}

const Attr *optional_integer(Document *doc, const int64_t *value) {
  const Attr *item = value ? attr_integer(doc, type_integer(doc, 64), *value) : NULL;
  return attr_array(doc, &item, item != NULL);
}

static const Attr *convert_optional_integer(Parser *p, const Attr *value, Str *failure) {
  if (value->kind != ATTR_ARRAY) {
    *failure = str_of("expected optional properties to materialize as arrays");
  } else if (value->count > 1) {
    *failure = str_of("expected optional properties to become 0- or 1-element arrays");
  } else if (value->count && value->items[0]->kind != ATTR_INTEGER) {
    *failure = str_of("expected IntegerAttr for key `value`");
  } else {
    return optional_integer(p->doc, value->count ? &value->items[0]->integer : NULL);
  }
  return NULL;
}

const Attr *convert_property(Parser *p, const Field *field, const Attr *value, Str *failure) {
  const Constraint *constraint = field->constraint;
  if (constraint->syntax == SYNTAX_INTEGER_ENUM) return convert_enum(p, constraint, value, failure);
  if (constraint_is_stored_as(constraint, "ArrayAttr"))
    return convert_optional_integer(p, value, failure);
  if (constraint_accepts_attribute(p->doc, constraint, value))
    return value->kind == ATTR_INTEGER && value->integer ? attr_unit(p->doc) : value;
  *failure = message(p->arena, "expected a unit or a bool attribute for `%N`", field->name);
  return NULL;
}

// `#complex.number<:f64 1.0, 0.0>`
#include "ir/real.h"
#include "parse/value_syntax.h"

// It is read as a double, and then rounded.
static const Attr *parse_part(Parser *p, const Type *type) {
  const Attr *written = parse_real_parameter(p);
  if (!written || written->text) return written;
  return attr_intern(
      p->doc, &(Attr){.kind = ATTR_FLOAT, .type = type, .real = real_rounded(written->real, type)});
}

static bool parse_number(Parser *p, ValueDraft *draft) {
  const Type *element = expect(p, '<') && expect(p, ':') ? parse_type(p) : NULL;
  if (!element) return false;
  draft->type = type_intern(p->doc, &(Type){.kind = TYPE_COMPLEX, .element = element});
  const Type *type = element->kind == TYPE_FLOAT ? element : type_float(p->doc, str_of("f64"));
  return (draft->parameters[0] = parse_part(p, type)) && expect(p, ',') &&
         (draft->parameters[1] = parse_part(p, type)) && expect(p, '>');
}

static void print_number(Printer *printer, const Attr *const *parameters, const Type *type) {
  put_format(printer, "<:%t ", type->element);
  put_attribute_without_type(printer, parameters[0]);
  put(printer, ", ");
  put_attribute_without_type(printer, parameters[1]);
  put(printer, ">");
}

static bool verify_number(Parser *p, ValueDraft *draft) {
  const Type *element = draft->type->element;
  return element->kind == TYPE_FLOAT || type_implements(element, str_of("FloatType")) ||
         value_error(p, draft, "element type of the complex attribute must be float like type.");
}

const Hook complex_value_hooks[] = {
    {"#complex.number", .parse_value = parse_number, .print_value = print_number,
     .verify_value = verify_number},
    {0},
};

// The parameters of a dialect's type or attribute, and its interfaces.
//
// A parameter is named as in its TypeDef or AttrDef, and is held as an attribute; ParameterKind
// says which. Every function here takes NULL and values of any kind, and answers NULL, 0, "" or
// false for one that has no such parameter. So does a value that is kept as text: see type_is_text.
#ifndef SYMSCOPE_IR_PARAMETERS_H
#define SYMSCOPE_IR_PARAMETERS_H

#include "ir/value_def.h"

// NULL too for an optional one that is left out or has its default value.
const Attr *type_parameter(const Type *type, const char *name);
const Attr *attr_parameter(const Attr *attr, const char *name);
const Type *type_parameter_type(const Type *type, const char *name);
// These give the default of one that is left out. An integer may be a bool or an enum, and a string
// may be the keyword of an enum's case.
int64_t type_parameter_integer(const Type *type, const char *name);
int64_t attr_parameter_integer(const Attr *attr, const char *name);
Str type_parameter_string(const Type *type, const char *name);
Str attr_parameter_string(const Attr *attr, const char *name);
// Whether an enum parameter is one of the space-separated `keywords`, or has one as a flag.
bool type_parameter_is(const Type *type, const char *name, const char *keywords);
bool attr_parameter_is(const Attr *attr, const char *name, const char *keywords);

// The same for an enum attribute, such as `#gpu.address_space<private>`, whose number is also its
// `integer`. For an op's enum that is stored as a plain integer, see op_has_case.
Str attr_case(const Attr *attr);
bool attr_is_case(const Attr *attr, const char *keywords);

// Whether nothing is known of it but its name, or not even that, so that no check can fail on it.
static inline bool type_is_text(const Type *type) {
  return type->kind == TYPE_UNKNOWN ||
         (type->kind == TYPE_DIALECT && !type->def && !type->is_opaque);
}
static inline bool attr_is_text(const Attr *attr) {
  return attr->kind == ATTR_DIALECT && !attr->def && attr->variant != DIALECT_OPAQUE;
}
// Whether it could be any type: it is unknown, or is spelled as in `!dialect<"name">`.
bool type_is_vague(const Type *type);
// Whether it is vague, or is one of the dialect types with these space-separated names.
bool type_may_be(const Type *type, const char *names);
// Whether it has been read as `name`, and is not text, so that it has that type's parameters.
static inline bool type_wraps(const Type *type, const char *name) {
  return type && type_is_dialect(type, name) && type->def;
}
// A type's or an attribute's name without its dialect.
Str type_keyword(const Name *name);

// What cannot be known is MAYBE, which passes a check, also under a negation.
typedef enum { NO, MAYBE, YES } Verdict;

// Whether a dialect's value has the interface or trait of that C++ name, such as "ShapedType" or
// "MemRefElementTypeInterface". NO for a builtin one.
Verdict type_implements(const Type *type, Str interface);
Verdict attr_implements(const Attr *attr, Str interface);

// The value with these parameters, one for each of its definition's. Nothing is verified.
// To make one by its name, see ods/values.h.
const Type *type_of_def(Document *doc, const ValueDef *def, const Attr *const *parameters);
const Attr *attr_of_def(Document *doc, const ValueDef *def, const Attr *const *parameters,
                        const Type *type);
// What holds an integer or enum parameter, and a list of integers or of types.
const Attr *integer_parameter(Document *doc, int64_t value);
const Attr *integers_parameter(Document *doc, const int64_t *values, uint32_t count);
const Attr *types_parameter(Document *doc, TypeList types);

#endif

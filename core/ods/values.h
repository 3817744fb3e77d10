// Compiles TypeDefs, AttrDefs and enums, and makes their values from C.
#ifndef SYMSCOPE_ODS_VALUES_H
#define SYMSCOPE_ODS_VALUES_H

#include "ir/op.h"
#include "ir/parameters.h"

typedef struct Item Item;
typedef struct Ods Ods;

// `!name<...>` and `#name<...>`, as in make_type(doc, "llvm.ptr", PARAMETERS(space)). Parameters
// are in the order of the definition, and those past `count` are left out. Nothing is verified.
// `name` must never change, as for name_is.
const Type *make_type(Document *doc, const char *name, const Attr *const *parameters,
                      uint32_t count);
const Attr *make_attribute(Document *doc, const char *name, const Attr *const *parameters,
                           uint32_t count);
#define PARAMETERS(...) \
  (const Attr *const[]){__VA_ARGS__}, COUNT_OF(((const Attr *const[]){__VA_ARGS__}))
// The enum attribute `name` with the case `a`, or the flags `a|b`. NULL if it has no such case.
const Attr *make_enum_attribute(Document *doc, const char *name, Str keyword);

// Whether an op's enum attribute, be it a dialect's or a plain integer, is one of the
// space-separated `keywords` or has one as a flag. False if the op does not have it.
bool op_has_case(const Op *op, const char *attribute, const char *keywords);

const ValueDef *compile_value_def(Ods *ods, const Item *record);
// NULL unless `item` is an enum whose cases are all known.
const Enum *compile_enum(Ods *ods, const Item *item);
// Its kind is PARAMETER_UNKNOWN if only C++ can read it.
void compile_parameter(Ods *ods, Parameter *parameter, const Item *item);
// NULL if the format is malformed, or needs C++ that there is no hook for.
const Piece *compile_value_format(Ods *ods, const ValueDef *def, Str text);

#endif

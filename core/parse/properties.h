// Properties that MLIR keeps in C++ and not as attributes. Each is kept here as the attribute that
// the generic form prints for it. Only `<{...}>` and the op's own syntax can set one: an entry of
// that name in `{...}` is a discardable attribute.
#ifndef SYMSCOPE_PARSE_PROPERTIES_H
#define SYMSCOPE_PARSE_PROPERTIES_H

#include "ods/constraint.h"
#include "parse/op_syntax.h"

// What `field` holds once it is set from `value`. NULL, with no error reported, if it cannot be;
// `*failure` then says why.
const Attr *convert_property(Parser *p, const Field *field, const Attr *value, Str *failure);
// `[4]`, or `[]` for NULL.
const Attr *optional_integer(Document *doc, const int64_t *value);

#endif

// What the files of the spirv dialect share.
#ifndef SYMSCOPE_DIALECTS_SPIRV_H
#define SYMSCOPE_DIALECTS_SPIRV_H

#include "ods/values.h"
#include "parse/op_syntax.h"
#include "parse/value_syntax.h"
#include "verify/functions.h"

// A keyword of the enum attribute of that name. `problem` is reported at `at`, and has one %N.
const Attr *spirv_parse_case(Parser *p, const char *attribute, uint32_t at, const char *problem);
bool spirv_is_scalar(const Type *type);

#endif

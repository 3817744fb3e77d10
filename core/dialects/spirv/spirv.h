// The syntax of the spirv dialect.
#ifndef SYMSCOPE_DIALECTS_SPIRV_H
#define SYMSCOPE_DIALECTS_SPIRV_H

#include "dialects/targets.h"

// What the fields of each type hold. All other types are kept as text.
//   !spirv.ptr     element, body (the storage class)
//   !spirv.array   element, shape (the one size), width (the stride)
bool spirv_parse_type(Parser *p, Name *name, const Type **result);
bool spirv_is_scalar(const Type *type);

ParseHook spirv_parse_module, spirv_parse_entry_point, spirv_parse_func;
ParseHook spirv_parse_global_variable, spirv_parse_spec_constant;

#endif

// MLIR's ElementsAttr, which constants and globals ask for.
#ifndef SYMSCOPE_DIALECTS_ELEMENTS_H
#define SYMSCOPE_DIALECTS_ELEMENTS_H

#include "ir/parameters.h"

static inline bool attr_is_builtin_elements(const Attr *attr) {
  return attr->kind == ATTR_DENSE || attr->kind == ATTR_SPARSE || attr->kind == ATTR_RESOURCE;
}

static inline bool may_be_elements(const Attr *attr) {
  return attr_is_builtin_elements(attr) || attr_implements(attr, str_of("ElementsAttr"));
}

#endif

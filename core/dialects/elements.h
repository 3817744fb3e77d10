// MLIR's ElementsAttr, which constants and globals ask for.
#ifndef SYMSCOPE_DIALECTS_ELEMENTS_H
#define SYMSCOPE_DIALECTS_ELEMENTS_H

#include "ods/registry.h"

static inline bool attr_is_builtin_elements(const Attr *attr) {
  return attr->kind == ATTR_DENSE || attr->kind == ATTR_SPARSE || attr->kind == ATTR_RESOURCE;
}

// Of MLIR's own dialects, only `test` has such attributes.
static inline bool may_be_elements(Document *doc, const Attr *attr) {
  if (attr->kind != ATTR_DIALECT) return attr_is_builtin_elements(attr);
  const Dialect *dialect = registry_dialect_of(doc, attr->name->str);
  return attr->variant != DIALECT_OPAQUE &&
         (dialect->origin != DIALECT_MLIR || name_is(dialect->name, "test"));
}

#endif

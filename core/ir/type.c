#include "ir/interner.h"

const Type *type_unknown(Document *doc) { return doc->interner->unknown; }
const Type *type_index(Document *doc) { return doc->interner->index; }

const Type *type_integer(Document *doc, uint32_t width) {
  const Type **cache = doc->interner->signless;
  if (LIKELY(width <= WIDEST_CACHED && cache[width])) return cache[width];
  const Type *type = type_intern(doc, &(Type){.kind = TYPE_INTEGER, .width = width});
  if (width <= WIDEST_CACHED) cache[width] = type;
  return type;
}

const Type *type_float(Document *doc, Str name) {
  uint32_t width = float_width(name);
  if (width == 0) return NULL;
  return type_intern(doc, &(Type){.kind = TYPE_FLOAT, .width = width, .name = intern(doc, name)});
}

const Type *type_function(Document *doc, TypeList inputs, TypeList results) {
  return type_intern(doc, &(Type){.kind = TYPE_FUNCTION, .members = inputs, .results = results});
}

const Type *type_with_element(Document *doc, const Type *type, const Type *element) {
  if (!type_is_shaped(type)) return element;
  Type changed = *type;
  changed.element = element;
  changed.holds = 0;
  return type_intern(doc, &changed);
}

bool type_has_static_shape(const Type *type) {
  if (!type_is_shaped(type) || type->unranked) return false;
  for (uint32_t i = 0; i < type->rank; i++) {
    if (type->shape[i] == DYNAMIC_SIZE) return false;
  }
  return true;
}

int64_t type_element_count(const Type *type) {
  if (!type_has_static_shape(type)) return DYNAMIC_SIZE;
  int64_t count = 1;
  for (uint32_t i = 0; i < type->rank; i++) {
    if (type->shape[i] && count > INT64_MAX / type->shape[i]) return DYNAMIC_SIZE;
    count *= type->shape[i];
  }
  return count;
}

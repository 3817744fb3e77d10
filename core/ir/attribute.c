#include "ir/interner.h"
#include "ir/parameters.h"

const Attr *attr_unit(Document *doc) { return doc->interner->unit; }

const Attr *attr_integer(Document *doc, const Type *type, int64_t value) {
  return attr_intern(doc, &(Attr){.kind = ATTR_INTEGER, .type = type, .integer = value});
}

const Attr *attr_string(Document *doc, Name *text) {
  // The name is its table, so a symbol's name costs no second lookup.
  if (!text->string) text->string = attr_create(doc, &(Attr){.kind = ATTR_STRING, .text = text});
  return text->string;
}

const Attr *attr_type(Document *doc, const Type *type) {
  return attr_intern(doc, &(Attr){.kind = ATTR_TYPE, .type = type});
}

const Attr *attr_array(Document *doc, const Attr *const *items, uint32_t count) {
  return attr_intern(doc, &(Attr){.kind = ATTR_ARRAY, .items = items, .count = count});
}

const Attr *attr_integer_array(Document *doc, uint32_t width, const int64_t *values,
                               uint32_t count) {
  const Type *type = type_integer(doc, width);
  return attr_intern(
      doc, &(Attr){.kind = ATTR_DENSE_ARRAY, .type = type, .integers = values, .count = count});
}

const Attr *attr_i32_array(Document *doc, const int64_t *values, uint32_t count) {
  return attr_integer_array(doc, 32, values, count);
}

const Attr *attr_reference(Document *doc, Name *const *names, uint32_t count) {
  if (count == 1 && names[0]->reference) return names[0]->reference;
  Attr reference = {.kind = ATTR_REFERENCE, .names = names, .count = count};
  if (count != 1) return attr_intern(doc, &reference);
  return names[0]->reference = attr_create(doc, &reference);
}

const Attr *attr_entry(const Attr *dictionary, const char *name) {
  if (!attr_is(dictionary, ATTR_DICTIONARY)) return NULL;
  Str key = str_of(name);
  for (uint32_t low = 0, high = dictionary->count; low < high;) {
    uint32_t middle = low + (high - low) / 2;
    int order = str_compare(dictionary->names[middle]->str, key);
    if (order == 0) return dictionary->items[middle];
    if (order < 0) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return NULL;
}

const Type *attr_value_type(Document *doc, const Attr *attr) {
  if (!attr || attr->kind == ATTR_TYPE || attr->kind == ATTR_DENSE_ARRAY) return NULL;
  if (attr->type) return attr->type;
  Verdict is_typed = attr_implements(attr, str_of("TypedAttr"));
  if (is_typed == MAYBE) return type_unknown(doc);
  if (attr->def && is_typed == NO) return NULL;
  if (attr->kind != ATTR_DIALECT && attr->kind != ATTR_STRING) return NULL;
  return type_intern(doc, &(Type){.kind = TYPE_NONE});
}

// Finding references

static void push_attr(Document *doc, const Attr *attr, bool through_type) {
  if (!attr || !(attr->holds & HOLDS_REFERENCE)) return;
  VEC_PUSH(&doc->arena, doc->interner->pending, (PendingValue){attr, false, through_type});
}

static void push_types(Document *doc, TypeList types) {
  for (uint32_t i = types.count; i-- > 0;) {
    if (!types.items[i] || !(types.items[i]->holds & HOLDS_REFERENCE)) continue;
    VEC_PUSH(&doc->arena, doc->interner->pending, (PendingValue){types.items[i], true, true});
  }
}

static void push_parts_of_type(Document *doc, const Type *type) {
  push_attr(doc, type->parameters, true);
  push_attr(doc, type->memory_space, true);
  push_attr(doc, type->layout, true);
  push_types(doc, (TypeList){&type->element, 1});
  push_types(doc, type->results);
  push_types(doc, type->members);
}

static bool is_first_visit(Document *doc, PendingValue next) {
  Interner *interner = doc->interner;
  uint32_t slot = next.is_type ? ((const Type *)next.value)->id * 3 + 2
                               : ((const Attr *)next.value)->id * 3 + next.through_type;
  while (interner->seen.count <= slot) VEC_PUSH(&doc->arena, interner->seen, 0);
  if (interner->seen.items[slot] == interner->walk) return false;
  interner->seen.items[slot] = interner->walk;
  return true;
}

void attr_visit_references(Document *doc, const Attr *const *roots, uint32_t count,
                           ReferenceVisitor *visit, void *context) {
  Interner *interner = doc->interner;
  interner->walk++;
  interner->pending.count = 0;
  while (count-- > 0) push_attr(doc, roots[count], false);
  while (interner->pending.count) {
    PendingValue next = VEC_POP(interner->pending);
    if (!is_first_visit(doc, next)) continue;
    if (next.is_type) {
      push_parts_of_type(doc, next.value);
      continue;
    }
    const Attr *attr = next.value;
    if (attr->kind == ATTR_REFERENCE) visit(context, attr, next.through_type);
    if (attr->kind == ATTR_TYPE) push_types(doc, (TypeList){&attr->type, 1});
    for (uint32_t i = attr->items ? attr->count : 0; i-- > 0;) {
      push_attr(doc, attr->items[i], next.through_type);
    }
  }
}

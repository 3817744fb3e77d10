#include "ir/interner.h"

#include "ir/affine_expr.h"
#include "ir/location.h"

enum { FIRST_CAPACITY = 256, INHERITED = HOLDS_REFERENCE | HOLDS_INEXACT | HOLDS_UNCHECKED };

static COLD void grow(Arena *arena, InternTable *table) {
  uint32_t old_capacity = table->slots ? table->mask + 1 : 0;
  uint32_t mask = (old_capacity ? old_capacity * 2 : FIRST_CAPACITY) - 1;
  InternSlot *slots = arena_alloc_large(arena, (mask + 1) * sizeof(InternSlot));
  for (uint32_t i = 0; i < old_capacity; i++) {
    if (!table->slots[i].value) continue;
    uint32_t at = table->slots[i].hash & mask;
    while (slots[at].value) at = (at + 1) & mask;
    slots[at] = table->slots[i];
  }
  arena_release_large(arena, table->slots);
  table->slots = slots;
  table->mask = mask;
}

// Fills the empty `slot`.
static void insert(Arena *arena, InternTable *table, InternSlot *slot, InternSlot entry) {
  *slot = entry;
  if (++table->count * 2 >= table->mask) grow(arena, table);
}

// Every array of a type or an attribute is a whole number of 32-bit words, `scalable` aside.
static uint32_t hash_words(uint32_t hash, const void *items, size_t size) {
  for (size_t at = 0; items && at < size; at += sizeof(uint32_t)) {
    uint32_t word;
    memcpy(&word, (const char *)items + at, sizeof word);
    hash = hash_mix(hash, word);
  }
  return hash;
}

static bool same_array(const void *a, const void *b, size_t size) {
  if (!a || !b) return size == 0 || a == b;
  return bytes_equal(a, b, (uint32_t)size);
}

static void *keep(Document *doc, const void *items, size_t size) {
  return items && size ? memcpy(arena_alloc_dense(&doc->arena, size), items, size) : NULL;
}

static uint64_t pair(const void *a, const void *b) {
  return (uint64_t)(uintptr_t)a * 0x100000001B3U + (uintptr_t)b;
}

static uint8_t type_holds(const Type *type) { return type ? type->holds : 0; }
static uint8_t attr_holds(const Attr *attr) { return attr ? attr->holds & INHERITED : 0; }

// Types

static size_t list_size(TypeList list) { return list.count * sizeof(Type *); }

static uint32_t hash_type(const Type *type) {
  if (type->def) return hash_mix(0, pair(type->name, type->parameters));
  uint32_t hash = type->kind + type->width * 64 + type->signedness * 16U + type->members.count;
  hash = hash_mix(hash, pair(type->element, type->name));
  hash = hash_mix(hash, pair(type->layout, type->memory_space));
  hash = hash_mix(hash, pair(type->body, type->parameters));
  hash = hash_words(hash, type->shape, type->rank * sizeof(int64_t));
  for (uint32_t i = 0; type->scalable && i < type->rank; i++) {
    hash = hash_mix(hash, type->scalable[i]);
  }
  hash = hash_words(hash, type->members.items, list_size(type->members));
  return hash_words(hash, type->results.items, list_size(type->results));
}

static bool same_list(TypeList a, TypeList b) {
  return a.count == b.count && same_array(a.items, b.items, list_size(a));
}

static bool same_type(const Type *a, const Type *b) {
  if (a->def || b->def) return a->def == b->def && a->parameters == b->parameters;
  return type_same_outline(a, b) && a->element == b->element && a->layout == b->layout &&
         a->memory_space == b->memory_space && a->body == b->body &&
         a->parameters == b->parameters && same_list(a->members, b->members) &&
         same_list(a->results, b->results);
}

bool type_same_outline(const Type *a, const Type *b) {
  return a->kind == b->kind && a->signedness == b->signedness && a->unranked == b->unranked &&
         a->width == b->width && a->name == b->name && a->rank == b->rank &&
         same_array(a->shape, b->shape, a->rank * sizeof(int64_t)) &&
         (a->scalable && b->scalable ? memcmp(a->scalable, b->scalable, a->rank) == 0
                                     : a->scalable == b->scalable);
}

static void keep_list(Document *doc, Type *type, TypeList *list) {
  list->items = keep(doc, list->items, list_size(*list));
  for (uint32_t i = 0; i < list->count; i++) type->holds |= list->items[i]->holds;
}

const Type *type_intern(Document *doc, const Type *prototype) {
  InternTable *table = &doc->interner->types;
  uint32_t hash = hash_type(prototype);
  uint32_t at = hash & table->mask;
  for (; table->slots[at].value; at = (at + 1) & table->mask) {
    InternSlot slot = table->slots[at];
    if (slot.hash == hash && same_type(slot.value, prototype)) return slot.value;
  }
  Type *type = keep(doc, prototype, sizeof(Type));
  type->shape = keep(doc, type->shape, type->rank * sizeof(int64_t));
  type->scalable = keep(doc, type->scalable, type->rank);
  keep_list(doc, type, &type->members);
  keep_list(doc, type, &type->results);
  type->holds |= type_holds(type->element) | attr_holds(type->layout) |
                 attr_holds(type->memory_space) | attr_holds(type->parameters);
  doc->holds |= type->holds;
  type->hash = hash;
  type->id = table->count;
  insert(&doc->arena, table, &table->slots[at], (InternSlot){hash, type});
  if (type->def) type_fill_views(doc, type);
  return type;
}

// Attributes

static uint32_t hash_attr(const Attr *attr) {
  uint32_t hash = hash_mix(attr->kind + attr->variant * 32U, (uint64_t)attr->integer);
  hash = hash_mix(hash, pair(attr->type, attr->text) + (uintptr_t)attr->name);
  if (attr->count == 0) return hash;
  hash = hash_words(hash, attr->items, attr->count * sizeof(Attr *));
  hash = hash_words(hash, attr->names, attr->count * sizeof(Name *));
  return hash_words(hash, attr->integers, attr->count * sizeof(int64_t));
}

bool attr_same_outline(const Attr *a, const Attr *b) {
  return a->kind == b->kind && a->variant == b->variant && a->integer == b->integer &&
         a->name == b->name && a->text == b->text && a->count == b->count &&
         (a->count == 0 || (same_array(a->names, b->names, a->count * sizeof(Name *)) &&
                            same_array(a->integers, b->integers, a->count * sizeof(int64_t))));
}

static bool same_attr(const Attr *a, const Attr *b) {
  return a->type == b->type && a->def == b->def && attr_same_outline(a, b) &&
         same_array(a->items, b->items, a->count * sizeof(Attr *));
}

static uint8_t gather_holds(const Attr *attr) {
  // Use lists look into a type only where the type is itself the attribute.
  uint8_t holds =
      type_holds(attr->type) & (attr->kind == ATTR_TYPE ? INHERITED : INHERITED & ~HOLDS_REFERENCE);
  if (attr->kind == ATTR_REFERENCE) holds |= HOLDS_REFERENCE;
  for (uint32_t i = 0; attr->items && i < attr->count; i++) {
    bool is_location = attr->kind == ATTR_LOCATION && i >= location_first_child(attr);
    holds |= is_location ? attr->items[i]->holds : attr_holds(attr->items[i]);
  }
  return holds;
}

Attr *attr_create(Document *doc, const Attr *prototype) {
  Attr *attr = keep(doc, prototype, sizeof(Attr));
  attr->items = keep(doc, attr->items, attr->count * sizeof(Attr *));
  attr->names = keep(doc, attr->names, attr->count * sizeof(Name *));
  attr->integers = keep(doc, attr->integers, attr->count * sizeof(int64_t));
  attr->holds |= gather_holds(attr);
  doc->holds |= attr->holds;
  attr->id = doc->interner->attribute_count++;
  attr->hash = hash_mix(0, attr->id);
  return attr;
}

const Attr *attr_intern(Document *doc, const Attr *prototype) {
  InternTable *table = &doc->interner->attributes;
  uint32_t hash = hash_attr(prototype);
  uint32_t at = hash & table->mask;
  for (; table->slots[at].value; at = (at + 1) & table->mask) {
    InternSlot slot = table->slots[at];
    if (slot.hash == hash && same_attr(slot.value, prototype)) return slot.value;
  }
  Attr *attr = attr_create(doc, prototype);
  insert(&doc->arena, table, &table->slots[at], (InternSlot){hash, attr});
  return attr;
}

// Affine expressions

const AffineExpr *affine_expr_intern(Document *doc, const AffineExpr *prototype) {
  InternTable *table = &doc->interner->affine_exprs;
  if (!table->slots) grow(&doc->arena, table);
  uint32_t hash = hash_mix(hash_mix(prototype->kind, (uint64_t)prototype->value),
                           pair(prototype->left, prototype->right));
  uint32_t at = hash & table->mask;
  for (; table->slots[at].value; at = (at + 1) & table->mask) {
    const AffineExpr *expr = table->slots[at].value;
    if (table->slots[at].hash == hash && expr->kind == prototype->kind &&
        expr->value == prototype->value && expr->left == prototype->left &&
        expr->right == prototype->right) {
      return expr;
    }
  }
  const AffineExpr *expr = keep(doc, prototype, sizeof(AffineExpr));
  insert(&doc->arena, table, &table->slots[at], (InternSlot){hash, expr});
  return expr;
}

void interner_start(Document *doc) {
  Interner *interner = doc->interner = NEW(&doc->arena, Interner);
  grow(&doc->arena, &interner->types);
  grow(&doc->arena, &interner->attributes);
  interner->unknown = type_intern(doc, &(Type){.kind = TYPE_UNKNOWN, .holds = HOLDS_INEXACT});
  interner->index = type_intern(doc, &(Type){.kind = TYPE_INDEX});
  interner->f32 = type_float(doc, str_of("f32"));
  interner->f64 = type_float(doc, str_of("f64"));
  interner->unit = attr_intern(doc, &(Attr){.kind = ATTR_UNIT});
}

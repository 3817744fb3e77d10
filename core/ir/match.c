// Whether two types or attributes that were spelled differently may still be equal to MLIR.
#include "ir/interner.h"

// Aliases can make a value exponentially large. Past this many differing parts, the answer is
// "maybe".
enum { PART_LIMIT = 256 };

static bool match_types(const Type *a, const Type *b, uint32_t *budget);
static bool match_attrs(const Attr *a, const Attr *b, uint32_t *budget);

// `a` and `b` are the parameters of two values of one definition. What an inexact value leaves out
// may be anything: a default that only C++ knows, or the body of a struct that it only names.
static bool match_parameters(const Attr *a, uint8_t a_holds, const Attr *b, uint8_t b_holds,
                             uint32_t *budget) {
  for (uint32_t i = 0; i < a->count; i++) {
    if (!a->items[i] && a_holds & HOLDS_INEXACT) continue;
    if (!b->items[i] && b_holds & HOLDS_INEXACT) continue;
    if (!match_attrs(a->items[i], b->items[i], budget)) return false;
  }
  return true;
}

static bool match_attrs(const Attr *a, const Attr *b, uint32_t *budget) {
  if (a == b) return true;
  if (!a || !b || a->kind != b->kind || !((a->holds | b->holds) & HOLDS_INEXACT)) return false;
  if (*budget == 0) return true;
  --*budget;
  switch (a->kind) {
  case ATTR_DIALECT:
    if (a->name != b->name) return false;
    return !a->def || !b->def ||
           (match_types(a->type, b->type, budget) &&
            match_parameters(a, a->holds, b, b->holds, budget));
  case ATTR_INTEGER:
  case ATTR_FLOAT:
  case ATTR_DENSE:
  case ATTR_SPARSE: return match_types(a->type, b->type, budget);
  default: break;
  }
  if (!attr_same_outline(a, b) || !match_types(a->type, b->type, budget)) return false;
  for (uint32_t i = 0; a->items && i < a->count; i++) {
    if (!match_attrs(a->items[i], b->items[i], budget)) return false;
  }
  return true;
}

static bool match_lists(TypeList a, TypeList b, uint32_t *budget) {
  if (a.count != b.count) return false;
  for (uint32_t i = 0; i < a.count; i++) {
    if (!match_types(a.items[i], b.items[i], budget)) return false;
  }
  return true;
}

static bool match_types(const Type *a, const Type *b, uint32_t *budget) {
  if (a == b) return true;
  if (!a || !b || !((a->holds | b->holds) & HOLDS_INEXACT)) return false;
  if (*budget == 0 || a->kind == TYPE_UNKNOWN || b->kind == TYPE_UNKNOWN) return true;
  --*budget;
  if (a->kind == TYPE_DIALECT) {
    if (b->kind != TYPE_DIALECT || a->name != b->name) return false;
    return !a->def || !b->def ||
           match_parameters(a->parameters, a->holds, b->parameters, b->holds, budget);
  }
  return type_same_outline(a, b) && match_types(a->element, b->element, budget) &&
         match_lists(a->members, b->members, budget) &&
         match_lists(a->results, b->results, budget) && match_attrs(a->layout, b->layout, budget) &&
         match_attrs(a->memory_space, b->memory_space, budget);
}

bool types_may_match(const Type *a, const Type *b) {
  uint32_t budget = PART_LIMIT;
  return match_types(a, b, &budget);
}

bool attrs_match(const Attr *a, const Attr *b) {
  uint32_t budget = PART_LIMIT;
  return match_attrs(a, b, &budget);
}

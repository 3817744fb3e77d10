#include "verify/layout.h"

#include "ir/affine_simplify.h"
#include "ods/hook.h"

typedef const AffineExpr *Expr;

bool layout_is_identity(const Type *memref) {
  const Attr *layout = memref->layout;
  if (attr_is(layout, ATTR_STRIDED)) {
    return layout->count == 1 && layout->integers[0] == 1 && layout->integer == 0;
  }
  return !layout || (layout->kind == ATTR_AFFINE_MAP && map_is_identity(layout));
}

uint32_t layout_symbol_count(const Type *memref) {
  const Attr *layout = memref->layout;
  if (layout_is_identity(memref)) return 0;
  if (layout->kind == ATTR_AFFINE_MAP) return layout->symbol_count;
  if (layout->kind != ATTR_STRIDED) return NOT_FOUND;
  uint32_t count = layout->integer == DYNAMIC_SIZE;
  for (uint32_t i = 0; i < layout->count; i++) count += layout->integers[i] == DYNAMIC_SIZE;
  return count;
}

// What multiplies each dimension of a map's result, and then what has no dimension.
typedef struct {
  Document *doc;
  Expr *sums;
  uint32_t rank;
} Coefficients;

// Adds `expr * factor`. False at a division, unless it is in a factor.
static bool gather(Coefficients *c, Expr expr, Expr factor) {
  Document *doc = c->doc;
  if (expr->kind == AFFINE_ADD) {
    return gather(c, expr->left, factor) && gather(c, expr->right, factor);
  }
  if (expr->kind == AFFINE_MUL) {
    return expr->left->has_dimension
               ? gather(c, expr->left, affine_multiply(doc, factor, expr->right))
               : gather(c, expr->right, affine_multiply(doc, factor, expr->left));
  }
  if (expr->left) return false;
  Expr *sum = &c->sums[expr->has_dimension ? expr->value : c->rank];
  *sum = affine_add(doc, *sum, expr->has_dimension ? factor : affine_multiply(doc, expr, factor));
  return true;
}

static const int64_t *find_map_strides(Document *doc, const Attr *map) {
  if (map->count != 1) return NULL;
  uint32_t rank = map->dimension_count;
  Coefficients c = {doc, NEW_ARRAY(&doc->arena, Expr, rank + 1), rank};
  for (uint32_t i = 0; i <= rank; i++) c.sums[i] = affine_constant(doc, 0);
  if (!gather(&c, affine_simplify(doc, map->exprs[0]), affine_constant(doc, 1))) return NULL;
  int64_t *strides = NEW_ARRAY(&doc->arena, int64_t, rank + 1);
  for (uint32_t i = 0; i <= rank; i++) {
    Expr stride = affine_simplify(doc, c.sums[i]);
    strides[i] = stride->kind == AFFINE_CONSTANT ? stride->value : DYNAMIC_SIZE;
  }
  return strides;
}

// Through an alias, any number of ops can name one long map, so each is worked out once.
static const int64_t *map_strides(Document *doc, const Attr *map) {
  Str key = {(const char *)&map, sizeof(Attr *)};
  Name *entry = names_intern(&doc->arena, &doc->map_strides, key);
  if (!entry->binding) {
    const int64_t *strides = find_map_strides(doc, map);
    entry->binding = arena_copy(&doc->arena, &strides, sizeof strides);
  }
  return *(const int64_t **)entry->binding;
}

const int64_t *memref_strides(Document *doc, const Type *memref) {
  const Attr *layout = memref->layout;
  if (attr_is(layout, ATTR_AFFINE_MAP) && !map_is_identity(layout)) return map_strides(doc, layout);
  uint32_t rank = memref->rank;
  int64_t *strides = NEW_ARRAY(&doc->arena, int64_t, rank + 1);
  if (layout_is_identity(memref)) {
    // To MLIR, an empty dimension makes the strides outside it dynamic too.
    int64_t stride = 1;
    for (uint32_t i = rank; i-- > 0;) {
      strides[i] = stride;
      bool is_static = stride != DYNAMIC_SIZE && memref->shape[i] > 0;
      stride = is_static ? wrapping_multiply(stride, memref->shape[i]) : DYNAMIC_SIZE;
    }
  } else if (layout->kind == ATTR_STRIDED) {
    for (uint32_t i = 0; i < rank; i++) strides[i] = layout->integers[i];
    strides[rank] = layout->integer;
  } else {
    for (uint32_t i = 0; i <= rank; i++) strides[i] = DYNAMIC_SIZE;
  }
  return strides;
}

// MLIR's isStrided.
static bool memref_is_strided(Document *doc, const Type *memref) {
  return !attr_is(memref->layout, ATTR_AFFINE_MAP) || memref_strides(doc, memref);
}

const Hook layout_hooks[] = {
    {"isStrided", .accepts_type_in = memref_is_strided},
    {0},
};

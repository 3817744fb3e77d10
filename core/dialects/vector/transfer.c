// vector.transfer_read and vector.transfer_write.
#include "dialects/vector/vector.h"
#include "parse/op_syntax.h"
#include "print/op_printer.h"

static bool is_transferable(const Type *type) {
  return (type->kind == TYPE_MEMREF || type->kind == TYPE_TENSOR) && !type->unranked;
}

// The mask has the vector's dimensions in the order of the memory's, without those that are
// broadcast.
const Type *transfer_mask(Document *doc, const Type *vector, const Attr *map) {
  const Attr *inverse = map_inverse_permutation(doc, map_without_unused_dimensions(doc, map));
  if (!inverse || map->count != vector->rank) return NULL;
  Dimensions dimensions = new_dimensions(doc, inverse->count + 1);
  for (uint32_t i = 0; i < inverse->count; i++)
    copy_dimension(&dimensions, vector, affine_dimension_position(inverse->exprs[i]));
  if (!dimensions.rank) add_dimension(&dimensions, 1, false);
  return vector_of(doc, &dimensions, type_integer(doc, 1));
}

// Syntax

typedef struct {
  Operand value; // The padding of a read, or the vector of a write.
  Operand base, mask;
  Slice indices;
  bool has_mask;
  uint32_t types_at;
  const Type *memory, *vector;
} Transfer;

static bool parse_transfer_operands(Parser *p, bool is_read, Transfer *t) {
  if ((!is_read && !(parse_operand(p, &t->value) && expect(p, ','))) ||
      !parse_operand(p, &t->base) || !parse_operands(p, '[', &t->indices) ||
      (is_read && !(expect(p, ',') && parse_operand(p, &t->value))))
    return false;
  t->has_mask = accept(p, ',');
  return !t->has_mask || parse_operand(p, &t->mask);
}

static bool parse_transfer_types(Parser *p, bool is_read, Transfer *t) {
  Slice types;
  t->types_at = here(p);
  if (!expect(p, ':') || !parse_types(p, &types)) return false;
  if (types.count != 2) return custom_error(p, t->types_at, "requires two types");
  t->memory = p->types.items[types.first + !is_read];
  t->vector = p->types.items[types.first + is_read];
  if (!is_transferable(t->memory) && (is_read || is_vector(t->vector)))
    return custom_error(p, t->types_at, "requires memref or ranked tensor type");
  return is_vector(t->vector) || custom_error(p, t->types_at, "requires vector type");
}

// The op's permutation_map, which it is given if it has none; likewise for in_bounds.
static const Attr *settle_map(Parser *p, const Transfer *t) {
  const Attr *map = added_attribute(p, "permutation_map");
  if (!map) {
    uint32_t rank =
        t->vector->rank - (is_vector(t->memory->element) ? t->memory->element->rank : 0);
    if (rank > t->memory->rank) {
      custom_error(p, t->types_at,
                   "expected a custom permutation_map when rank(source) != rank(destination)");
      return NULL;
    }
    bool is_single = !t->memory->rank && t->vector->rank == 1 && t->vector->shape[0] == 1;
    map = is_single ? affine_constant_map(p->doc, 0)
                    : affine_minor_identity_map(p->doc, t->memory->rank, rank);
    add_attribute(p, "permutation_map", map);
  } else if (map->kind != ATTR_AFFINE_MAP) {
    // MLIR takes it for one.
    custom_error(p, t->types_at, "expected permutation_map to be an affine map");
    return NULL;
  }
  if (added_attribute(p, "in_bounds")) return map;
  uint32_t first = p->attributes.count;
  const Attr *no = attr_integer(p->doc, type_integer(p->doc, 1), 0);
  for (uint32_t i = 0; i < map->count; i++) VEC_PUSH(p->arena, p->attributes, no);
  add_attribute(p, "in_bounds",
                attr_array(p->doc, map->count ? p->attributes.items + first : NULL, map->count));
  return map;
}

static bool resolve_mask(Parser *p, const Transfer *t, const Attr *map) {
  if (is_vector(t->memory->element))
    return custom_error(p, t->mask.at, "does not support masks with vector element type");
  if (t->vector->rank != map->count)
    return custom_error(
        p, t->types_at,
        "expected the same rank for the vector and the results of the permutation map");
  const Type *mask = transfer_mask(p->doc, t->vector, map);
  // MLIR crashes on a map that it cannot invert.
  if (!mask)
    return custom_error(p, t->types_at,
                        "cannot infer the type of the mask from the permutation map");
  return resolve_operand(p, t->mask, mask);
}

static bool parse_transfer(Parser *p) {
  bool is_read = op_is(current_op(p), "vector.transfer_read");
  Transfer t;
  if (!parse_transfer_operands(p, is_read, &t) || !parse_attribute_dictionary(p) ||
      !parse_transfer_types(p, is_read, &t))
    return false;
  const Attr *map = settle_map(p, &t);
  if (!map) return false;
  if (!is_read) resolve_operand(p, t.value, t.vector);
  resolve_operand(p, t.base, t.memory);
  resolve_operands_as(p, t.indices, type_index(p->doc));
  if (is_read) resolve_operand(p, t.value, t.memory->element);
  if (t.has_mask && !resolve_mask(p, &t, map)) return false;
  int64_t sizes[] = {1, 1, 1, t.has_mask};
  sizes[is_read ? 1 : 2] = t.indices.count;
  add_operand_segments(p, sizes, COUNT_OF(sizes));
  if (is_read || t.memory->kind == TYPE_TENSOR) add_result(p, is_read ? t.vector : t.memory);
  return true;
}

static bool says_something(const void *context, const OpAttr *attribute) {
  (void)context;
  const Attr *value = attribute->value;
  if (name_is(attribute->name, "permutation_map")) return !map_is_minor_identity(value, false);
  if (!name_is(attribute->name, "in_bounds")) return !attribute->is_inherent;
  for (uint32_t i = 0; i < value->count; i++)
    if (value->items[i]->integer) return true;
  return false;
}

static void print_transfer(Printer *p, const Op *op) {
  const Value *padding = op_value(op, "padding"), *mask = op_value(op, "mask"),
              *base = op_value(op, "base");
  if (!padding) put_format(p, " %v,", op->operands.items[0]);
  put_format(p, " %v[%V]", base, op_values(op, "indices"));
  if (padding) put_format(p, ", %v", padding);
  if (mask) put_format(p, ", %v", mask);
  put_attributes_where(p, op, " {", "}", says_something, NULL);
  put_format(p, " : %t, %t", op_operand_type(op, 0), padding ? op_result_type(op, 0) : base->type);
}

// Verifiers

static bool verify_elements(Verifier *v, const Op *op, const Type *stored, const Type *vector,
                            const Attr *map) {
  bool is_nested = is_vector(stored);
  Verdict fits =
      compare_bits(op, vector->element, minor_size(vector), is_nested ? stored->element : stored,
                   is_nested ? minor_size(stored) : 1, true);
  if (fits == MAYBE) skip_unmodelled(v);
  if (!fits) {
    return op_error(v,
                    "requires the bitwidth of the minor 1-D vector to be an integral multiple of "
                    "the bitwidth of the %s",
                    is_nested ? "minor 1-D vector of the source" : "source element type");
  }
  uint32_t inner = is_nested ? stored->rank : 0;
  if (inner > vector->rank)
    return op_error(v, "requires source vector element and vector result ranks to match.");
  if (map->count != vector->rank - inner)
    return op_error(
        v, "requires a permutation_map with result dims of the same rank as the vector type");
  return !is_nested || !op_value(op, "mask") ||
         op_error(v, "does not support masks with vector element type");
}

static bool verify_layout(Verifier *v, const Op *op, const Type *memory, const Type *vector,
                          const Attr *map) {
  if (op_attribute(op, "masked"))
    return op_error(v, "masked attribute has been removed. Use in_bounds instead.");
  if (!is_transferable(memory))
    return op_error(v, "requires source to be a memref or ranked tensor type");
  if (!verify_elements(v, op, memory->element, vector, map)) return false;
  if (map->symbol_count) return op_error(v, "requires permutation_map without symbols");
  if (map->dimension_count != memory->rank)
    return op_error(
        v, "requires a permutation_map with input dims of the same rank as the source type");
  const Type *mask = op_type(op, "mask"),
             *wanted = mask ? transfer_mask(v->doc, vector, map) : NULL;
  if (wanted && !types_match(mask, wanted))
    return op_error(v, "inferred mask type (%T) and mask operand type (%T) don't match", wanted,
                    mask);
  uint32_t bounds = op_attribute(op, "in_bounds")->count;
  return bounds == map->count || op_error(v,
                                          "expects the in_bounds attr of same rank as "
                                          "permutation_map results: %A vs inBounds of size: %u",
                                          map, bounds);
}

static bool verify_padding(Verifier *v, const Type *padding, const Type *stored) {
  if (is_vector(stored))
    return types_match(padding, stored) ||
           op_error(v, "requires source element type and padding type to match.");
  if (padding->kind != TYPE_INTEGER && padding->kind != TYPE_INDEX && padding->kind != TYPE_FLOAT &&
      !type_implements(padding, str_of("VectorElementTypeInterface")))
    return op_error(v, "requires valid padding vector elemental type");
  return types_match(padding, stored) ||
         op_error(v, "requires formal padding and source of the same elemental type");
}

static bool verify_permutation_map(Verifier *v, const Attr *map) {
  if (map_is_projected_permutation(map, true)) return true;
  bool *is_used = NEW_ARRAY(&v->doc->arena, bool, map->dimension_count);
  for (uint32_t i = 0; i < map->count; i++) {
    if (affine_is_constant(map->exprs[i], 0)) continue;
    uint32_t position = affine_dimension_position(map->exprs[i]);
    if (position == NOT_FOUND)
      return op_error(v, "requires a projected permutation_map (at most one dim or the zero "
                         "constant can appear in each result)");
    if (is_used[position])
      return op_error(
          v,
          "requires a permutation_map that is a permutation (found one dim used more than once)");
    is_used[position] = true;
  }
  return true;
}

static bool verify_transfer(Verifier *v, Op *op) {
  const Type *memory = op_type(op, "base"), *padding = op_type(op, "padding");
  const Type *vector = op_type(op, padding ? "vector" : "valueToStore");
  const Attr *map = op_attribute(op, "permutation_map");
  if (type_is_text(memory) || type_is_text(vector)) return skip_unmodelled(v);
  if (op_values(op, "indices").count != memory->rank)
    return op_error(v, "requires %u indices", memory->rank);
  for (uint32_t i = 0; !padding && i < map->count; i++)
    if (affine_is_constant(map->exprs[i], 0))
      return op_error(v, "should not have broadcast dimensions");
  return verify_layout(v, op, memory, vector, map) &&
         (!padding || verify_padding(v, padding, memory->element)) &&
         verify_permutation_map(v, map);
}

const Hook vector_transfer_hooks[] = {
    {"vector.transfer_read|vector.transfer_write", .parse = parse_transfer, .print = print_transfer,
     .verify = verify_transfer},
    {0},
};

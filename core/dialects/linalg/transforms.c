// The ops that are not structured: pack, unpack, softmax and the Winograd transforms.
#include "dialects/linalg/linalg.h"
#include "verify/constants.h"
#include "verify/shapes.h"
#include "verify/slices.h"

static bool fits_sizes(const Type *type, const int64_t *sizes) {
  for (uint32_t i = 0; i < type->rank; i++)
    if (!sizes_are_compatible(type->shape[i], sizes[i])) return false;
  return true;
}

// linalg.pack and linalg.unpack

typedef struct {
  const Type *plain, *packed;
  const Attr *positions, *order, *tiles; // An `order` that is empty keeps the dimensions in place.
  int64_t *known_tiles;                  // With the values of constant operands.
} Packing;

static bool read_tiles(Verifier *v, const Op *op, Packing *packing) {
  const Attr *tiles = packing->tiles;
  ValueList operands = op_values(op, "inner_tiles");
  if (count_dynamic(shape_of_array(tiles)) > operands.count)
    return would_crash(v, str_of("each dynamic tile has an operand"), str_of(""));
  packing->known_tiles = NEW_ARRAY(&v->doc->arena, int64_t, tiles->count);
  for (uint32_t i = 0, next = 0; i < tiles->count; i++) {
    int64_t tile = tiles->integers[i];
    if (tile == DYNAMIC_SIZE && !constant_integer(operands.items[next++], &tile))
      tile = DYNAMIC_SIZE;
    if (!tile) return bare_error(v, op, "invalid zero tile factor");
    packing->known_tiles[i] = tile;
  }
  return true;
}

static const char *packing_problem(Arena *arena, const Packing *packing) {
  uint32_t rank = packing->plain->rank;
  if (!are_distinct_positions(arena, packing->positions, rank))
    return "invalid inner_dims_pos vector";
  if (!are_distinct_positions(arena, packing->order, rank)) return "invalid outer_dims_perm vector";
  if (packing->order->count && packing->order->count != rank)
    return "outer_dims_perm must be a permutation or empty";
  if (packing->tiles->count > rank)
    return "tiling factors must be less than or equal to the input rank for pack or output rank "
           "for unpack";
  if (packing->tiles->count != packing->positions->count)
    return "tiling factors must equal the number of dimensions to tile";
  return NULL;
}

// The number of tiles along each dimension, in their new order, and then the size of a tile.
static const int64_t *packed_sizes(Arena *arena, const Packing *packing) {
  uint32_t rank = packing->plain->rank;
  int64_t *counts = NEW_ARRAY(arena, int64_t, rank),
          *sizes = NEW_ARRAY(arena, int64_t, packing->packed->rank);
  for (uint32_t i = 0; i < rank; i++) counts[i] = packing->plain->shape[i];
  for (uint32_t i = 0; i < packing->tiles->count; i++) {
    int64_t tile = sizes[rank + i] = packing->tiles->integers[i],
            *count = &counts[packing->positions->integers[i]];
    if (*count == DYNAMIC_SIZE || tile == DYNAMIC_SIZE)
      *count = DYNAMIC_SIZE;
    else // NOLINTNEXTLINE(*.DivideZero): a tile of size 0 has been refused
      *count = *count / tile + (tile > 0 && *count % tile);
  }
  for (uint32_t i = 0; i < rank; i++)
    sizes[i] = counts[packing->order->count ? packing->order->integers[i] : i];
  return sizes;
}

static bool verify_packing(Verifier *v, const Op *op, Packing *packing) {
  Arena *arena = &v->doc->arena;
  const Type *plain = packing->plain, *packed = packing->packed;
  const char *problem = packing_problem(arena, packing);
  if (problem) return bare_error(v, op, "%s", problem);
  uint32_t rank = plain->rank + packing->tiles->count;
  if (packed->rank != rank)
    return bare_error(v, op, "packed rank != (unpacked rank + num tiling factors), got %u != %u",
                      packed->rank, rank);
  const int64_t *sizes = packed_sizes(arena, packing);
  for (uint32_t i = plain->rank; i < rank; i++) {
    if (packed->shape[i] != sizes[i])
      return bare_error(v, op,
                        "mismatch in inner tile sizes specified and shaped of tiled dimension in "
                        "the packed type");
  }
  if (fits_sizes(packed, sizes)) return true;
  Type wanted = {TYPE_TENSOR, .rank = rank, .shape = sizes, .element = plain->element};
  return bare_error(v, op, "expected %T for the packed domain value, got %T",
                    type_intern(v->doc, &wanted), packed);
}

// Where the size of a tile is not known, the number of tiles must divide the dimension.
static bool needs_padding(const Packing *packing) {
  const Attr *order = packing->order;
  for (uint32_t i = 0; i < packing->tiles->count; i++) {
    int64_t position = packing->positions->integers[i], size = packing->plain->shape[position];
    int64_t divisor = packing->known_tiles[i];
    for (uint32_t k = 0; divisor == DYNAMIC_SIZE && k < packing->plain->rank; k++)
      if ((order->count ? order->integers[k] : k) == position) divisor = packing->packed->shape[k];
    if (size != DYNAMIC_SIZE && divisor != DYNAMIC_SIZE && divisor && size % divisor) return true;
  }
  return false;
}

static bool verify_relayout(Verifier *v, Op *op) {
  static const Attr in_place = {ATTR_DENSE_ARRAY};
  bool is_pack = op_is(op, "linalg.pack");
  const Attr *order = op_attribute(op, "outer_dims_perm");
  Packing packing = {op_type(op, is_pack ? "source" : "dest"),
                     op_type(op, is_pack ? "dest" : "source"), op_attribute(op, "inner_dims_pos"),
                     order ? order : &in_place, op_attribute(op, "static_inner_tiles")};
  if (!type_is_shaped(packing.plain) || !type_is_shaped(packing.packed)) return skip_unmodelled(v);
  if (!read_tiles(v, op, &packing) || !verify_packing(v, op, &packing)) return false;
  if (!is_pack) return true;
  const Type *padding = op_type(op, "padding_value"), *element = packing.plain->element;
  if (padding)
    return types_match(padding, element) ||
           op_error(v, "expected padding_value has %T but got: %T", element, padding);
  return !needs_padding(&packing) ||
         op_error(v, "invalid tile factor or output size provided. Only full tiles are supported "
                     "when padding_value is not set");
}

// linalg.softmax

static bool verify_softmax(Verifier *v, Op *op) {
  const Type *input = op_type(op, "input"), *output = op_type(op, "output");
  int64_t dimension = op_attribute(op, "dimension")->integer;
  if (type_is_text(input) || type_is_text(output)) return skip_unmodelled(v);
  if (input->rank != output->rank || !fits_sizes(input, output->shape))
    return op_error(v, "incompatible output shape");
  return (dimension >= 0 && dimension < input->rank) ||
         op_error(v, "incorrect dimension specified");
}

// Winograd's F(m, r): `m` outputs from a filter of size `r`, by way of a tile of `m + r - 1`. A
// height or a width of 1 is left as it is.

typedef struct {
  int64_t m, r, tile;
  const int64_t *from; // NULL if a shape is not known.
  const Type *output;
} Winograd;

static const char *const axes[] = {"height", "width"};

static Winograd winograd_of(const Op *op) {
  static const int64_t cases[][2] = {{2, 3}, {4, 3}, {2, 5}};
  const int64_t *fmr = cases[op_attribute(op, "fmr")->integer];
  const Type *output = op_operand_type(op, 1);
  return (Winograd){fmr[0], fmr[1], fmr[0] + fmr[1] - 1,
                    output->rank ? op_operand_type(op, 0)->shape : NULL, output};
}

static bool verify_winograd_result(Verifier *v, const Winograd *w, const int64_t *sizes) {
  return fits_sizes(w->output, sizes) || op_error(v, "the output shape is not expected");
}

// From (F, H, W, C) to (tile H, tile W, C, F).
static bool verify_winograd_filter(Verifier *v, Op *op) {
  Winograd w = winograd_of(op);
  if (!w.from) return skip_unmodelled(v);
  int64_t sizes[] = {1, 1, w.from[3], w.from[0]};
  for (uint32_t i = 0; i < 2; i++) {
    if (w.from[1 + i] == w.r)
      sizes[i] = w.tile;
    else if (w.from[1 + i] != 1)
      return op_error(v, "expect filter %s either equals to r or 1", axes[i]);
  }
  if (sizes[0] == 1 && sizes[1] == 1)
    return op_error(v, "expect either filter height or width equals to r");
  return verify_winograd_result(v, &w, sizes);
}

// From (N, H, W, C) to (tile H, tile W, tiles down, tiles across, N, C).
static bool verify_winograd_input(Verifier *v, Op *op) {
  Winograd w = winograd_of(op);
  if (!w.from) return skip_unmodelled(v);
  int64_t sizes[] = {w.tile, w.tile, w.from[1], w.from[2], w.from[0], w.from[3]};
  for (uint32_t i = 0; i < 2; i++) {
    if (sizes[2 + i] == DYNAMIC_SIZE) continue;
    if (w.output->shape[i] == 1)
      sizes[i] = 1;
    else
      sizes[2 + i] = (sizes[2 + i] - (w.r - 1)) / w.m;
  }
  return verify_winograd_result(v, &w, sizes);
}

// The other way.
static bool verify_winograd_output(Verifier *v, Op *op) {
  Winograd w = winograd_of(op);
  if (!w.from) return skip_unmodelled(v);
  int64_t sizes[] = {w.from[4], DYNAMIC_SIZE, DYNAMIC_SIZE, w.from[5]};
  for (uint32_t i = 0; i < 2; i++) {
    int64_t tile = w.from[i], count = w.from[2 + i];
    if (tile == DYNAMIC_SIZE || count == DYNAMIC_SIZE) continue;
    if (tile != 1 && tile != w.tile)
      return op_error(v, "expect input %s equals to input tile size", axes[i]);
    sizes[1 + i] = wrapping_multiply(tile == 1 ? 1 : w.m, count);
  }
  return verify_winograd_result(v, &w, sizes);
}

const Hook linalg_transform_hooks[] = {
    {"linalg.pack|linalg.unpack", .verify = verify_relayout},
    {"linalg.softmax", .verify = verify_softmax},
    {"linalg.winograd_filter_transform", .verify = verify_winograd_filter},
    {"linalg.winograd_input_transform", .verify = verify_winograd_input},
    {"linalg.winograd_output_transform", .verify = verify_winograd_output},
    {0},
};

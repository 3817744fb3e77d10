// The checks of shard.grid, and of the ops that refer to one.
#include "verify/slices.h"

static Shape numbers_of(const Op *op, const char *attribute) {
  const Attr *array = op_attribute(op, attribute);
  return array ? shape_of_array(array) : (Shape){0};
}

static bool verify_grid(Verifier *v, Op *op) {
  Shape shape = numbers_of(op, "shape");
  if (!shape.rank) return op_error(v, "rank of grid is expected to be a positive integer");
  for (uint32_t i = 0; i < shape.rank; i++) {
    if (shape.sizes[i] < 0 && shape.sizes[i] != DYNAMIC_SIZE)
      return op_error(v, "dimension size of a grid is expected to be non-negative or dynamic");
  }
  return true;
}

// `*grid` has no rank if the grid's own error says that nothing more can be checked.
static bool find_grid(Verifier *v, Shape *grid) {
  const Attr *name = op_attribute(v->op, "grid");
  Op *found = verify_lookup(v, name, SCOPE_NEAREST, "shard.grid");
  *grid = found && op_is_well_formed(v, found) ? numbers_of(found, "shape") : (Shape){0};
  return found || bare_error(v, v->op, "Undefined required grid symbol \"%N\".", name->names[0]);
}

static bool verify_grid_exists(Verifier *v, Op *op) {
  (void)op;
  Shape grid;
  return find_grid(v, &grid);
}

// A bit for each value of an i16.
typedef struct {
  uint8_t bits[1 << 13];
} AxisSet;

// False if it was there already.
static bool add_axis(AxisSet *set, int64_t axis) {
  uint8_t *byte = &set->bits[(uint16_t)axis >> 3], before = *byte;
  *byte |= (uint8_t)(1 << ((uint16_t)axis & 7));
  return *byte != before;
}

static bool verify_axes(Verifier *v, Shape axes, Shape grid) {
  AxisSet seen = {0};
  for (uint32_t i = 0; i < axes.rank; i++) {
    if (!add_axis(&seen, axes.sizes[i]))
      return bare_error(v, v->op, "Grid axes contains duplicate elements.");
  }
  for (uint32_t i = 0; i < axes.rank; i++) {
    if (axes.sizes[i] >= 0 && axes.sizes[i] < grid.rank) continue;
    return bare_error(v, v->op,
                      "0-based grid axis index %d is out of bounds. The referenced grid \"%N\" is "
                      "of rank %u.",
                      axes.sizes[i], op_attribute(v->op, "grid")->names[0], grid.rank);
  }
  return true;
}

// A result for each of the axes, or else for each of the grid's.
static bool verify_per_axis(Verifier *v, Op *op) {
  Shape grid, axes = numbers_of(op, "axes");
  if (!find_grid(v, &grid)) return false;
  if (!grid.rank) return true;
  uint32_t wanted = axes.rank ? axes.rank : grid.rank;
  return verify_axes(v, axes, grid) &&
         (op->results.count == wanted ||
          bare_error(v, op, "Unexpected number of results %u. Expected %u.", op->results.count,
                     wanted));
}

// Shardings

static const Attr *split_axes(const Op *op) {
  static const Attr none;
  const Attr *lists = attr_parameter(op_attribute(op, "split_axes"), "axes");
  return lists ? lists : &none;
}

static bool verify_sharding(Verifier *v, Op *op) {
  const Attr *lists = split_axes(op);
  AxisSet seen = {0};
  uint32_t split_count = 0, halo_count = numbers_of(op, "static_halo_sizes").rank;
  for (uint32_t i = 0; i < lists->count; i++) {
    Shape axes = shape_of_array(lists->items[i]);
    split_count += axes.rank > 0;
    for (uint32_t k = 0; k < axes.rank; k++) {
      if (axes.sizes[k] < 0) return bare_error(v, op, "grid axis is expected to be non-negative");
      if (!add_axis(&seen, axes.sizes[k])) return bare_error(v, op, "grid axis duplicated");
    }
  }
  if (!halo_count) return true;
  if (numbers_of(op, "static_sharded_dims_offsets").rank)
    return op_error(v, "halo sizes and shard offsets are mutually exclusive");
  return halo_count == 2 * split_count ||
         bare_error(v, op, "halo sizes must be specified for all split axes.");
}

// Takes those of one split dimension off `offsets`: where each shard starts, and where the last
// ends.
static bool verify_offsets(Verifier *v, Shape *offsets, Shape axes, Shape grid) {
  uint64_t shards = 0;
  for (uint32_t i = 0; i < axes.rank; i++) {
    // For such an axis, mlir-opt reads outside the grid's shape.
    if (axes.sizes[i] >= grid.rank) return verify_axes(v, axes, grid);
    shards += (uint64_t)grid.sizes[axes.sizes[i]];
  }
  int64_t previous = 0;
  for (uint64_t i = 0; i <= shards; i++, offsets->sizes++, offsets->rank--) {
    if (!offsets->rank) return bare_error(v, v->op, "sharded dims offsets has wrong size.");
    if (offsets->sizes[0] == DYNAMIC_SIZE) continue;
    if (offsets->sizes[0] < previous)
      return bare_error(v, v->op, "sharded dims offsets must be non-decreasing.");
    previous = offsets->sizes[0];
  }
  return true;
}

static bool verify_sharding_grid(Verifier *v, Op *op) {
  Shape grid, offsets = numbers_of(op, "static_sharded_dims_offsets");
  if (!find_grid(v, &grid)) return false;
  if (!grid.rank || !offsets.rank) return true;
  if (count_dynamic(grid))
    return bare_error(v, op,
                      "sharded dims offsets are not allowed for device grids with dynamic shape.");
  const Attr *lists = split_axes(op);
  for (uint32_t i = 0; i < lists->count; i++) {
    if (lists->items[i]->count &&
        !verify_offsets(v, &offsets, shape_of_array(lists->items[i]), grid))
      return false;
  }
  return true;
}

// Collectives. Each works within groups of devices, which differ only along the op's grid axes.

static bool verify_device(Verifier *v, const char *attribute, Shape axes, Shape grid) {
  if (!def_field(v->op->info->def, str_of(attribute)) || !op_attribute(v->op, attribute))
    return true;
  Shape device = numbers_of(v->op, attribute);
  if (device.rank != axes.rank)
    return bare_error(v, v->op,
                      "In-group device \"%s\" has unexpected multi-index size %u. Expected %u.",
                      attribute, device.rank, axes.rank);
  for (uint32_t i = 0; i < device.rank; i++) {
    int64_t size = grid.sizes[axes.sizes[i]];
    if (size == DYNAMIC_SIZE || device.sizes[i] < size) continue;
    return bare_error(
        v, v->op,
        "Out of bounds coordinate %u for in-group device \"%s\". Got %d, but expected "
        "value in the range [0, %d].",
        i, attribute, device.sizes[i], size - 1);
  }
  return true;
}

static bool verify_result_size(Verifier *v, int64_t axis, int64_t wanted) {
  int64_t size = op_result_type(v->op, 0)->shape[axis];
  return size == DYNAMIC_SIZE || size == wanted ||
         bare_error(
             v, v->op, "Dimension size mismatch for result axis %d. Expected %S, but got %d.", axis,
             message(&v->doc->arena, wanted == DYNAMIC_SIZE ? "dynamic" : "%d", wanted), size);
}

// The result is like the input, except along the axes `a` and `b`.
static bool verify_other_sizes(Verifier *v, int64_t a, int64_t b) {
  const Type *input = op_operand_type(v->op, 0);
  for (uint32_t i = 0; i < input->rank; i++)
    if (i != a && i != b && !verify_result_size(v, i, input->shape[i])) return false;
  return true;
}

// MLIR checks only a gather's axis. With any other that is out of bounds, it reads outside the
// shape.
static bool verify_axis(Verifier *v, const char *noun, int64_t axis) {
  uint32_t rank = op_result_type(v->op, 0)->rank;
  return (axis >= 0 && axis < rank) ||
         bare_error(v, v->op, "%s axis %d is out of bounds [0, %u).", noun, axis, rank);
}

static int64_t joined_size(int64_t size, int64_t group) {
  return size == DYNAMIC_SIZE || group == DYNAMIC_SIZE ? DYNAMIC_SIZE : multiply_sizes(size, group);
}

// Dynamic unless it divides evenly.
static int64_t split_size(int64_t size, int64_t group) {
  return size == DYNAMIC_SIZE || group <= 0 || size % group ? DYNAMIC_SIZE : size / group;
}

static bool verify_gathered(Verifier *v, int64_t axis, int64_t group) {
  const Type *input = op_operand_type(v->op, 0);
  if (!verify_axis(v, "Gather", axis)) return false;
  for (uint32_t i = 0; i < input->rank; i++) {
    if (!verify_result_size(v, i,
                            i == axis ? joined_size(input->shape[i], group) : input->shape[i]))
      return false;
  }
  return true;
}

static bool verify_scattered(Verifier *v, int64_t axis, int64_t group) {
  if (!verify_other_sizes(v, axis, axis) || !verify_axis(v, "Tensor", axis)) return false;
  int64_t size = op_operand_type(v->op, 0)->shape[axis], part = split_size(size, group);
  if (part == DYNAMIC_SIZE && size != DYNAMIC_SIZE && group != DYNAMIC_SIZE)
    return bare_error(v, v->op,
                      "Operand dimension size %d is not divisible by collective device group size "
                      "%d for tensor axis %d.",
                      size, group, axis);
  return verify_result_size(v, axis, part);
}

static bool verify_exchanged(Verifier *v, int64_t split, int64_t joined, int64_t group) {
  if (split == joined) return verify_other_sizes(v, -1, -1);
  const int64_t *sizes = op_operand_type(v->op, 0)->shape;
  return verify_other_sizes(v, split, joined) && verify_axis(v, "Concat", joined) &&
         verify_axis(v, "Split", split) &&
         verify_result_size(v, joined, joined_size(sizes[joined], group)) &&
         verify_result_size(v, split, split_size(sizes[split], group));
}

static bool verify_shift(Verifier *v, int64_t axis, Shape axes) {
  for (uint32_t i = 0; i < axes.rank; i++)
    if (axes.sizes[i] == axis) return true;
  return bare_error(v, v->op, "Invalid shift axis %d. It must be one of the grouping grid axes.",
                    axis);
}

static bool verify_collective(Verifier *v, Op *op) {
  Shape grid, axes = numbers_of(op, "grid_axes");
  if (!find_grid(v, &grid)) return false;
  if (!grid.rank) return true;
  if (!verify_axes(v, axes, grid) || !verify_device(v, "root", axes, grid) ||
      !verify_device(v, "source", axes, grid) || !verify_device(v, "destination", axes, grid))
    return false;
  int64_t group = 1;
  for (uint32_t i = 0; i < axes.rank; i++) group = joined_size(group, grid.sizes[axes.sizes[i]]);
  if (op_is(op, "shard.all_gather") || op_is(op, "shard.gather"))
    return verify_gathered(v, op_integer(op, "gather_axis"), group);
  if (op_is(op, "shard.reduce_scatter") || op_is(op, "shard.scatter"))
    return verify_scattered(v, op_integer(op, "scatter_axis"), group);
  if (op_is(op, "shard.all_slice")) return verify_scattered(v, op_integer(op, "slice_axis"), group);
  if (op_is(op, "shard.all_to_all"))
    return verify_exchanged(v, op_integer(op, "split_axis"), op_integer(op, "concat_axis"), group);
  return !op_is(op, "shard.shift") || verify_shift(v, op_integer(op, "shift_axis"), axes);
}

const Hook shard_hooks[] = {
    {"shard.grid", .verify = verify_grid},
    {"shard.process_linear_index|shard.neighbors_linear_indices|shard.update_halo",
     .verify_symbol_uses = verify_grid_exists},
    {"shard.grid_shape|shard.process_multi_index", .verify_symbol_uses = verify_per_axis},
    {"shard.sharding", .verify = verify_sharding, .verify_symbol_uses = verify_sharding_grid},
    {"Shard_CollectiveCommunicationOpBase", .verify_symbol_uses = verify_collective},
    {0},
};

// RUN: mlir-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect
// Grids, and each op that refers to one.

shard.grid @grid(shape = 2x4x?)
func.func @f(%i: index, %j: index) {
  %0:3 = shard.grid_shape @grid : index, index, index
  %1 = shard.process_multi_index on @grid axes = [2] : index
  %2 = shard.process_linear_index on @grid : index
  %3:2 = shard.neighbors_linear_indices on @grid[%i, %j, %i] split_axes = [1] : index, index
  return
}

// -----

shard.grid @grid(shape = 2x4x?)
func.func @f(%h: i64, %t: tensor<8x8xf32>, %i: index, %j: index) {
  %0 = shard.sharding @grid split_axes = [[0], []] halo_sizes = [1, %h] : !shard.sharding
  %1 = shard.shard %t to %0 annotate_for_users : tensor<8x8xf32>
  %2:2 = shard.shard_shape dims = [8, %i] sharding = %0 device = [%j] : index, index
  %3 = shard.update_halo %t on @grid split_axes = [[0]] halo_sizes = [1, 1] : tensor<8x8xf32>
  return
}

// -----

shard.grid @grid(shape = 2x4x?)
func.func @f(%t: tensor<8x8xf32>) {
  %0 = shard.all_gather %t on @grid grid_axes = [0, 1] gather_axis = 1 : tensor<8x8xf32> -> tensor<8x64xf32>
  %1 = shard.all_reduce %t on @grid grid_axes = [2] reduction = max : tensor<8x8xf32> -> tensor<8x8xf64>
  %2 = shard.all_slice %t on @grid grid_axes = [1] slice_axis = 0 : tensor<8x8xf32> -> tensor<2x8xf32>
  %3 = shard.all_to_all %t on @grid grid_axes = [0] split_axis = 0 concat_axis = 1 : tensor<8x8xf32> -> tensor<4x16xf32>
  %4 = shard.reduce_scatter %t on @grid grid_axes = [2] scatter_axis = 1 : tensor<8x8xf32> -> tensor<8x?xf32>
  %5 = shard.shift %t on @grid grid_axes = [0] shift_axis = 0 offset = -1 rotate : tensor<8x8xf32> -> tensor<8x8xf32>
  return
}

// -----

shard.grid @grid(shape = 2x4x?)
func.func @f(%t: tensor<8xf32>, %i: index) {
  %0 = shard.broadcast %t on @grid grid_axes = [0, 2] root = [1, 9] : (tensor<8xf32>) -> tensor<8xf32>
  %1 = shard.gather %t on @grid grid_axes = [0] gather_axis = 0 root = [%i] : (tensor<8xf32>, index) -> tensor<16xf32>
  %2 = shard.scatter %t on @grid grid_axes = [1] scatter_axis = 0 root = [3] : (tensor<8xf32>) -> tensor<2xf32>
  %3 = shard.reduce %t on @grid root = [] : (tensor<8xf32>) -> tensor<8xf32>
  %4 = shard.send %t on @grid grid_axes = [0] destination = [0] : (tensor<8xf32>) -> tensor<8xf32>
  %5 = shard.recv %t on @grid grid_axes = [0] : (tensor<8xf32>) -> tensor<8xf32>
  return
}

// -----

shard.grid @grid(shape = 2x4x?)
func.func @f() {
  // expected-error @+1 {{Undefined required grid symbol "gird".}}
  %0 = shard.process_linear_index on @gird : index
  return
}

// -----

shard.grid @grid(shape = 2x4x?)
func.func @f() {
  // expected-error @+1 {{Undefined required grid symbol "f".}}
  %0 = shard.process_linear_index on @f : index
  return
}

// -----

shard.grid @grid(shape = 2x4x?)
func.func @f() {
  // expected-error @+1 {{Unexpected number of results 1. Expected 3.}}
  %0 = shard.grid_shape @grid : index
  return
}

// -----

shard.grid @grid(shape = 2x4x?)
func.func @f() {
  // expected-error @+1 {{Grid axes contains duplicate elements.}}
  %0:2 = shard.process_multi_index on @grid axes = [1, 1] : index, index
  return
}

// -----

shard.grid @grid(shape = 2x4x?)
func.func @f() {
  // expected-error @+1 {{0-based grid axis index 3 is out of bounds. The referenced grid "grid" is of rank 3.}}
  %0 = shard.process_multi_index on @grid axes = [3] : index
  return
}

// -----

shard.grid @grid(shape = 2x4x?)
func.func @f() {
  // expected-error @+1 {{grid axis is expected to be non-negative}}
  %0 = shard.sharding @grid split_axes = [[-1]] : !shard.sharding
  return
}

// -----

shard.grid @grid(shape = 2x4x?)
func.func @f() {
  // expected-error @+1 {{grid axis duplicated}}
  %0 = shard.sharding @grid split_axes = [[0], [0]] : !shard.sharding
  return
}

// -----

shard.grid @grid(shape = 2x4x?)
func.func @f() {
  // expected-error @+1 {{halo sizes must be specified for all split axes.}}
  %0 = shard.sharding @grid split_axes = [[0]] halo_sizes = [1] : !shard.sharding
  return
}

// -----

shard.grid @grid(shape = 2x4x?)
func.func @f() {
  // expected-error @+1 {{halo sizes and shard offsets are mutually exclusive}}
  %0 = shard.sharding @grid split_axes = [[0]] halo_sizes = [1, 1] sharded_dims_offsets = [0] : !shard.sharding
  return
}

// -----

shard.grid @grid(shape = 2x4x?)
func.func @f() {
  // expected-error @+1 {{sharded dims offsets are not allowed for device grids with dynamic shape.}}
  %0 = shard.sharding @grid split_axes = [[0]] sharded_dims_offsets = [0, 1, 2] : !shard.sharding
  return
}

// -----

shard.grid @grid(shape = 2x4x?)
func.func @f(%t: tensor<8xf32>) {
  // expected-error @+1 {{Gather axis 1 is out of bounds [0, 1).}}
  %0 = shard.all_gather %t on @grid gather_axis = 1 : tensor<8xf32> -> tensor<8xf32>
  return
}

// -----

shard.grid @grid(shape = 2x4x?)
func.func @f(%t: tensor<8xf32>) {
  // expected-error @+1 {{Dimension size mismatch for result axis 0. Expected dynamic, but got 8.}}
  %0 = shard.all_gather %t on @grid grid_axes = [2] gather_axis = 0 : tensor<8xf32> -> tensor<8xf32>
  return
}

// -----

shard.grid @grid(shape = 2x4x?)
func.func @f(%t: tensor<6xf32>) {
  // expected-error @+1 {{Operand dimension size 6 is not divisible by collective device group size 4 for tensor axis 0.}}
  %0 = shard.all_slice %t on @grid grid_axes = [1] slice_axis = 0 : tensor<6xf32> -> tensor<?xf32>
  return
}

// -----

shard.grid @grid(shape = 2x4x?)
func.func @f(%t: tensor<3x2xf32>) {
  // expected-error @+1 {{Dimension size mismatch for result axis 0. Expected dynamic, but got 1.}}
  %0 = shard.all_to_all %t on @grid grid_axes = [0] split_axis = 0 concat_axis = 1 : tensor<3x2xf32> -> tensor<1x4xf32>
  return
}

// -----

shard.grid @grid(shape = 2x4x?)
func.func @f(%t: tensor<8xf32>) {
  // expected-error @+1 {{Invalid shift axis 0. It must be one of the grouping grid axes.}}
  %0 = shard.shift %t on @grid shift_axis = 0 offset = 1 : tensor<8xf32> -> tensor<8xf32>
  return
}

// -----

shard.grid @grid(shape = 2x4x?)
func.func @f(%t: tensor<8xf32>) {
  // expected-error @+1 {{In-group device "source" has unexpected multi-index size 1. Expected 0.}}
  %0 = shard.recv %t on @grid source = [0] : (tensor<8xf32>) -> tensor<8xf32>
  return
}

// -----

shard.grid @grid(shape = 2x4x?)
func.func @f(%t: tensor<8xf32>) {
  // expected-error @+1 {{Out of bounds coordinate 0 for in-group device "destination". Got 2, but expected value in the range [0, 1].}}
  %0 = shard.send %t on @grid grid_axes = [0] destination = [2] : (tensor<8xf32>) -> tensor<8xf32>
  return
}

// -----

shard.grid @pair(shape = 2)
%0 = shard.sharding @pair split_axes = [[0]] sharded_dims_offsets = [0, 3, 8] : !shard.sharding

// -----

shard.grid @pair(shape = 2)
// expected-error @+1 {{sharded dims offsets has wrong size.}}
%0 = shard.sharding @pair split_axes = [[0]] sharded_dims_offsets = [0, 3] : !shard.sharding

// -----

shard.grid @pair(shape = 2)
// expected-error @+1 {{sharded dims offsets must be non-decreasing.}}
%0 = shard.sharding @pair split_axes = [[0]] sharded_dims_offsets = [0, 3, 2] : !shard.sharding

// -----

shard.grid @pair(shape = 2)
module {
  // expected-error @+1 {{Undefined required grid symbol "pair".}}
  %0 = shard.process_linear_index on @pair : index
}

// -----

// expected-error @+1 {{rank of grid is expected to be a positive integer}}
shard.grid @grid(shape = [])

// -----

// expected-error @+1 {{Failed parsing dimension list. Did you mean an empty list? It must be denoted by "[]".}}
shard.grid @grid(shape = )

// -----

// expected-error @+2 {{invalid dimension}}
// expected-error @+1 {{Failed parsing dimension list.}}
shard.grid @grid(shape = 2x)

// -----

// expected-error @+1 {{dimension size of a grid is expected to be non-negative or dynamic}}
"shard.grid"() <{sym_name = "grid", shape = array<i64: -1>}> : () -> ()

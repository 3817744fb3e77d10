// RUN: symscope check %s --split-input-file --verify-diagnostics

// On each of these, mlir-opt 22 crashes, reads outside an array, or fails without a message.

func.func @f(%t: tensor<*xf32>) {
  // expected-error @below {{expects ranked tensor types}}
  %0 = tensor.collapse_shape %t [[0, 1]] : tensor<*xf32> into tensor<6xf32>
  return
}

// -----

func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{concatenation dim must not be negative}}
  %0 = tensor.concat dim(-1) %t : (tensor<4xf32>) -> tensor<4xf32>
  return
}

// -----

shard.grid @grid(shape = 2)
func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{Tensor axis 1 is out of bounds [0, 1).}}
  %0 = shard.all_slice %t on @grid slice_axis = 1 : tensor<4xf32> -> tensor<4xf32>
  return
}

// -----

shard.grid @grid(shape = 0)
func.func @f(%t: tensor<4xf32>) {
  // expected-error @below {{size 4 is not divisible by collective device group size 0}}
  %0 = shard.all_slice %t on @grid grid_axes = [0] slice_axis = 0 : tensor<4xf32> -> tensor<4xf32>
  return
}

// -----

shard.grid @grid(shape = 2)
// expected-error @below {{0-based grid axis index 1 is out of bounds}}
%0 = shard.sharding @grid split_axes = [[1]] sharded_dims_offsets = [0, 1] : !shard.sharding

// -----

wasmssa.func @f() {
  // expected-error @below {{has no block, loop or if to leave at level 0}}
  wasmssa.block_return
}

// -----

// expected-error @below {{expected 'from'}}
wasmssa.import_global "a" of "b" as @g : i32

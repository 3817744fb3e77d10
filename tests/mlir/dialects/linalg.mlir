// RUN: mlir-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

func.func @f(%a: tensor<4x8xf32>, %b: tensor<4xf32>, %c: f32) {
  %0 = linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> ()>, affine_map<(i, j) -> (i)>],
    iterator_types = ["parallel", "reduction"], doc = "sum", library_call = "sum"}
    ins(%a, %c : tensor<4x8xf32>, f32) outs(%b : tensor<4xf32>) attrs = {note} {
  ^bb0(%x: f32, %s: f32, %y: f32):
    %i = linalg.index 1 : index
    %z = arith.addf %x, %y : f32
    linalg.yield %z {note} : f32
  } -> tensor<4xf32>
  return
}

// -----

func.func @f(%a: memref<9xf32>, %b: memref<4xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i * 2 + i mod 3 + i floordiv 2 + i ceildiv 4)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]}
    ins(%a : memref<9xf32>) outs(%b : memref<4xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: tensor<2x?xf32>, %b: tensor<2x?xi1>) {
  %0 = linalg.map { arith.addf } ins(%a, %a : tensor<2x?xf32>, tensor<2x?xf32>) outs(%a : tensor<2x?xf32>)
  %1 = linalg.map { arith.cmpf {predicate = 1} } ins(%a, %a : tensor<2x?xf32>, tensor<2x?xf32>) outs(%b : tensor<2x?xi1>) {note}
  %2 = linalg.map { math.exp {fastmath = #arith.fastmath<fast>} } ins(%a : tensor<2x?xf32>) outs(%a : tensor<2x?xf32>)
  %3 = linalg.map ins(%a : tensor<2x?xf32>) outs(%a : tensor<2x?xf32>) (%x: f32, %y: f32) {
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: tensor<2x3xi32>, %b: tensor<2xi32>) {
  %0 = linalg.reduce { arith.addi } ins(%a : tensor<2x3xi32>) outs(%b : tensor<2xi32>) dimensions = [1]
  %1:2 = linalg.reduce ins(%a, %a : tensor<2x3xi32>, tensor<2x3xi32>) outs(%b, %b : tensor<2xi32>, tensor<2xi32>) dimensions = [1] {note}
  (%w: i32, %x: i32, %y: i32, %z: i32) {
    linalg.yield %w, %z : i32, i32
  }
  return
}

// -----

func.func @f(%a: tensor<2x3x4xf32>, %b: tensor<3x4x2xf32>, %c: tensor<3xf32>) {
  %0 = linalg.transpose ins(%a : tensor<2x3x4xf32>) outs(%b : tensor<3x4x2xf32>) permutation = [1, 2, 0]
  %1 = linalg.broadcast ins(%c : tensor<3xf32>) outs(%a : tensor<2x3x4xf32>) dimensions = [2, 0] {note}
  return
}

// -----

func.func @f(%a: tensor<7x8xf32>, %b: tensor<2x4x2x4xf32>, %c: f32, %d: tensor<?x8x?xf32>, %e: index) {
  %0 = linalg.pack %a padding_value(%c : f32) outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [2, 4] into %b : tensor<7x8xf32> -> tensor<2x4x2x4xf32>
  %1 = linalg.pack %a inner_dims_pos = [0] inner_tiles = [%e] into %d : tensor<7x8xf32> -> tensor<?x8x?xf32>
  %2 = linalg.unpack %b outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [2, 4] into %a : tensor<2x4x2x4xf32> -> tensor<7x8xf32>
  return
}

// -----

func.func @f(%a: tensor<2x?xf32>, %b: tensor<2x3xf32>) {
  %0 = linalg.softmax dimension(1) ins(%a : tensor<2x?xf32>) outs(%b : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3x3x5xf32>, %b: tensor<6x6x5x2xf32>) {
  %0 = linalg.winograd_filter_transform fmr(F_4_3) ins(%a : tensor<2x3x3x5xf32>) outs(%b : tensor<6x6x5x2xf32>) -> tensor<6x6x5x2xf32>
  return
}

// -----

func.func @f(%a: tensor<2x10x1x5xf32>, %b: tensor<6x1x2x1x2x5xf32>, %c: tensor<2x8x1x5xf32>) {
  %0 = linalg.winograd_input_transform fmr(F_4_3) ins(%a : tensor<2x10x1x5xf32>) outs(%b : tensor<6x1x2x1x2x5xf32>) -> tensor<6x1x2x1x2x5xf32>
  %1 = linalg.winograd_output_transform fmr(F_4_3) ins(%b : tensor<6x1x2x1x2x5xf32>) outs(%c : tensor<2x8x1x5xf32>) -> tensor<2x8x1x5xf32>
  return
}

// -----

// linalg.generic
func.func @f(%a: memref<2xf32>) {
  // expected-error @+1 {{custom op 'linalg.generic' expected "iterator_types" array attribute}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>]} ins(%a : memref<2xf32>) outs(%a : memref<2xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<2xf32>) {
  // expected-error @+1 {{custom op 'linalg.generic' unexpected iterator_type (window)}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["window"]} ins(%a : memref<2xf32>) outs(%a : memref<2xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<2xf32>) {
  // expected-error @+1 {{custom op 'linalg.generic' 'linalg.generic' op attribute 'indexing_maps' failed to satisfy constraint: AffineMap array attribute}}
  linalg.generic {indexing_maps = [1], iterator_types = ["parallel"]} ins(%a : memref<2xf32>) outs(%a : memref<2xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<2xf32>) {
  // expected-error @+1 {{custom op 'linalg.generic' invalid kind of attribute specified}}
  linalg.generic 1 ins(%a : memref<2xf32>) outs(%a : memref<2xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<2xf32>) {
  // expected-error @+1 {{'linalg.generic' op expected the number of indexing_map (1) to be equal to the number of input/output operands (2)}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%a : memref<2xf32>) outs(%a : memref<2xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<2xf32>) {
  // expected-error @+1 {{'linalg.generic' op unexpected symbols in indexing_map #0}}
  linalg.generic {indexing_maps = [affine_map<(i)[n] -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%a : memref<2xf32>) outs(%a : memref<2xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<2xf32>) {
  // expected-error @+1 {{'linalg.generic' op invalid indexing maps are non-invertible: ((d0, d1) -> (d0, d0))}}
  linalg.generic {indexing_maps = [affine_map<(i, j) -> (i)>, affine_map<(i, j) -> (i)>], iterator_types = ["parallel", "parallel"]} ins(%a : memref<2xf32>) outs(%a : memref<2xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<2xf32>) {
  // expected-error @+1 {{'linalg.generic' op expected indexing_map #0 to have 0 dim(s) to match the number of loops}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = []} ins(%a : memref<2xf32>) outs(%a : memref<2xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<2xf32>) {
  // expected-error @+1 {{'linalg.generic' op unexpected result less than 0 at expression #0 in (d0) -> (d0 - 1)}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i - 1)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%a : memref<2xf32>) outs(%a : memref<2xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<2xf32>) {
  // expected-error @+1 {{'linalg.generic' op expects to have 1 region with 1 block}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%a : memref<2xf32>) {}
  return
}

// -----

func.func @f(%a: memref<2xf32>) {
  // expected-error @+1 {{'linalg.generic' op expected as many non-induction variable region arguments as the number of input/output operands}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%a : memref<2xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<2xi32>, %b: memref<2xf32>) {
  // expected-error @+1 {{'linalg.generic' op expected type of bb argument #0 ('f32') to match element or self type of the corresponding operand ('i32')}}
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%a : memref<2xi32>) outs(%b : memref<2xf32>) {
  ^bb0(%x: f32, %y: f32):
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<2xi32>, %b: memref<2xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} ins(%b : memref<2xf32>) outs(%a : memref<2xi32>) {
  ^bb0(%x: f32, %y: f32):
    // expected-error @+1 {{'linalg.yield' op type of yield operand 1 ('f32') doesn't match the element type of the enclosing linalg.generic op ('i32')}}
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<2xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%a, %a : memref<2xf32>, memref<2xf32>) {
  ^bb0(%x: f32, %y: f32):
    // expected-error @+1 {{'linalg.yield' op expected number of yield values (1) to match the number of inits / outs operands of the enclosing LinalgOp (2)}}
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<2xf32>) {
  linalg.generic {indexing_maps = [affine_map<(i) -> (i)>], iterator_types = ["parallel"]} outs(%a : memref<2xf32>) {
  ^bb0(%x: f32):
    // expected-error @+1 {{'linalg.index' op expected dim (1) to be lower than the number of loops (1) of the enclosing LinalgOp}}
    %i = linalg.index 1 : index
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{'linalg.index' op expected parent op with LinalgOp interface}}
  %0 = linalg.index 0 : index
  return
}

// -----

func.func @f() {
  "test.one"() ({
    // expected-error @+1 {{'linalg.yield' op expected parent op with LinalgOp interface}}
    linalg.yield
  }) : () -> ()
  return
}

// -----

func.func @f() {
  "test.two"() ({
    // expected-error @+1 {{'linalg.yield' op expected single non-empty parent region}}
    linalg.yield
  }, {}) : () -> ()
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{attribute '"linalg.colour"' not supported by the linalg dialect}}
  "test.op"() {linalg.colour} : () -> ()
  return
}

// -----

// linalg.map and linalg.reduce
func.func @f(%a: memref<2xf32>) {
  // expected-error @+1 {{expected bare identifier or keyword}}
  linalg.map {} ins(%a : memref<2xf32>) outs(%a : memref<2xf32>)
  return
}

// -----

func.func @f(%a: memref<2xi32>) {
  // expected-error @+1 {{'arith.addf' op operand #0 must be floating-point-like, but got 'i32'}}
  linalg.map { arith.addf } ins(%a, %a : memref<2xi32>, memref<2xi32>) outs(%a : memref<2xi32>)
  return
}

// -----

func.func @f(%a: memref<2xf32>) {
  // expected-error @+1 {{'func.call' op 'missing' does not reference a valid function}}
  linalg.map { func.call {callee = @missing} } ins(%a : memref<2xf32>) outs(%a : memref<2xf32>)
  return
}

// -----

func.func @f(%a: memref<2xf32>) {
  // expected-error @+1 {{'linalg.map' op expects number of operands to match the arity of mapper, but got: 3 and 2}}
  linalg.map ins(%a, %a : memref<2xf32>, memref<2xf32>) outs(%a : memref<2xf32>) (%x: f32, %y: f32) {
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<2xi32>, %b: memref<2xf32>) {
  // expected-error @+1 {{'linalg.map' op expected element type of input 'i32' to match bbArg type 'f32'}}
  linalg.map ins(%a : memref<2xi32>) outs(%b : memref<2xf32>) (%x: f32, %y: f32) {
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<?xf32>, %b: memref<2xf32>) {
  // expected-error @+1 {{'linalg.map' op expected shape of input (-9223372036854775808) to match shape of output (2)}}
  linalg.map ins(%a : memref<?xf32>) outs(%b : memref<2xf32>) (%x: f32, %y: f32) {
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<2xf32>, %b: memref<3xf32>, %c: memref<f32>) {
  // expected-error @+1 {{'linalg.reduce' op expects all inputs to have the same shapes. Shape at input-index 1 is not equal to the shape at input-index 0.}}
  linalg.reduce ins(%a, %b : memref<2xf32>, memref<3xf32>) outs(%c, %c : memref<f32>, memref<f32>) dimensions = [0] (%x: f32, %y: f32) {
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<2xf32>, %b: memref<f32>) {
  // expected-error @+1 {{'linalg.reduce' op expects all outputs to have the same shapes. Shape at output-index 1 is not equal to the shape at output-index 0.}}
  linalg.reduce ins(%a, %a : memref<2xf32>, memref<2xf32>) outs(%b, %a : memref<f32>, memref<2xf32>) dimensions = [0] (%x: f32, %y: f32) {
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<2xf32>, %b: memref<f32>) {
  // expected-error @+1 {{'linalg.reduce' op dimensions for reduction should be in the range [0, 0].}}
  linalg.reduce ins(%a : memref<2xf32>) outs(%b : memref<f32>) dimensions = [1] (%x: f32, %y: f32) {
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<2xf32>, %b: memref<f32>) {
  // expected-error @+1 {{'linalg.reduce' op attribute 'dimensions' failed to satisfy constraint: i64 dense array attribute should be in increasing order}}
  linalg.reduce ins(%a : memref<2xf32>) outs(%b : memref<f32>) dimensions = [0, 0] (%x: f32, %y: f32) {
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<2x2xf32>, %b: memref<f32>) {
  // expected-error @+1 {{'linalg.reduce' op attribute 'dimensions' failed to satisfy constraint: i64 dense array attribute should be in increasing order}}
  linalg.reduce ins(%a : memref<2x2xf32>) outs(%b : memref<f32>) dimensions = [1, 0] (%x: f32, %y: f32) {
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<2xf32>) {
  // expected-error @+1 {{'linalg.reduce' op number of dimensions after reduction 0 doesn't match the init rank 1}}
  linalg.reduce ins(%a : memref<2xf32>) outs(%a : memref<2xf32>) dimensions = [0] (%x: f32, %y: f32) {
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<2x3xf32>, %b: memref<2xf32>) {
  // expected-error @+1 {{'linalg.reduce' op init dimensions [2] doesn't match input dimensions after reduction [3]}}
  linalg.reduce ins(%a : memref<2x3xf32>) outs(%b : memref<2xf32>) dimensions = [0] (%x: f32, %y: f32) {
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<2xf32>, %b: memref<f32>) {
  // expected-error @+1 {{'linalg.reduce' op mismatching number of operands and block arguments}}
  linalg.reduce ins(%a, %a : memref<2xf32>, memref<2xf32>) outs(%b, %b : memref<f32>, memref<f32>) dimensions = [0] (%x: f32, %y: f32) {
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<2xi32>, %b: memref<f32>) {
  // expected-error @+1 {{'linalg.reduce' op input element type 'i32' does not match corresponding block argument type 'f32'}}
  linalg.reduce ins(%a : memref<2xi32>) outs(%b : memref<f32>) dimensions = [0] (%x: f32, %y: f32) {
    linalg.yield %x : f32
  }
  return
}

// -----

func.func @f(%a: memref<2xf32>, %b: memref<i32>) {
  // expected-error @+1 {{'linalg.reduce' op output element type 'i32' does not match corresponding block argument type 'f32'}}
  linalg.reduce ins(%a : memref<2xf32>) outs(%b : memref<i32>) dimensions = [0] (%x: f32, %y: f32) {
    linalg.yield %x : f32
  }
  return
}

// -----

// linalg.transpose and linalg.broadcast
func.func @f(%a: memref<2x3xf32>) {
  // expected-error @+1 {{'linalg.transpose' op permutation is not valid}}
  linalg.transpose ins(%a : memref<2x3xf32>) outs(%a : memref<2x3xf32>) permutation = [1, 1]
  return
}

// -----

func.func @f(%a: memref<2x3xf32>, %b: memref<2xf32>) {
  // expected-error @+1 {{'linalg.transpose' op input rank 2 does not match init rank 1}}
  linalg.transpose ins(%a : memref<2x3xf32>) outs(%b : memref<2xf32>) permutation = [1, 0]
  return
}

// -----

func.func @f(%a: memref<2x3xf32>) {
  // expected-error @+1 {{'linalg.transpose' op size of permutation 1 does not match the argument rank 2}}
  linalg.transpose ins(%a : memref<2x3xf32>) outs(%a : memref<2x3xf32>) permutation = [0]
  return
}

// -----

func.func @f(%a: memref<2x3xf32>) {
  // expected-error @+1 {{'linalg.transpose' op dim(result, 0) = 2 doesn't match dim(input, permutation[0]) = 3}}
  linalg.transpose ins(%a : memref<2x3xf32>) outs(%a : memref<2x3xf32>) permutation = [1, 0]
  return
}

// -----

func.func @f(%a: memref<2xf32>) {
  // expected-error @+1 {{'linalg.broadcast' op input rank plus added dimensions does not match init rank. input rank: 1, dimensions size: 1, init rank: 1}}
  linalg.broadcast ins(%a : memref<2xf32>) outs(%a : memref<2xf32>) dimensions = [0]
  return
}

// -----

func.func @f(%a: memref<2xf32>, %b: memref<2x3xf32>) {
  // expected-error @+1 {{'linalg.broadcast' op dimension 0 is out of range. expected range: [0, 1], got: 2}}
  linalg.broadcast ins(%a : memref<2xf32>) outs(%b : memref<2x3xf32>) dimensions = [2]
  return
}

// -----

func.func @f(%a: memref<2xf32>, %b: memref<2x3xf32>) {
  // expected-error @+1 {{'linalg.broadcast' op input dim 0 should match init dim 1. input: 2, init: 3}}
  linalg.broadcast ins(%a : memref<2xf32>) outs(%b : memref<2x3xf32>) dimensions = [0]
  return
}

// -----

// linalg.pack and linalg.unpack
func.func @f(%a: tensor<8xf32>, %b: tensor<4x?xf32>) {
  %zero = arith.constant 0 : index
  // expected-error @+1 {{invalid zero tile factor}}
  %0 = linalg.pack %a inner_dims_pos = [0] inner_tiles = [%zero] into %b : tensor<8xf32> -> tensor<4x?xf32>
  return
}

// -----

func.func @f(%a: tensor<8xf32>, %b: tensor<4x2xf32>) {
  // expected-error @+1 {{invalid inner_dims_pos vector}}
  %0 = linalg.pack %a inner_dims_pos = [1] inner_tiles = [2] into %b : tensor<8xf32> -> tensor<4x2xf32>
  return
}

// -----

func.func @f(%a: tensor<8xf32>, %b: tensor<4x2xf32>) {
  // expected-error @+1 {{invalid outer_dims_perm vector}}
  %0 = linalg.pack %a outer_dims_perm = [1] inner_dims_pos = [0] inner_tiles = [2] into %b : tensor<8xf32> -> tensor<4x2xf32>
  return
}

// -----

func.func @f(%a: tensor<8x1xf32>, %b: tensor<4x1x2xf32>) {
  // expected-error @+1 {{outer_dims_perm must be a permutation or empty}}
  %0 = linalg.pack %a outer_dims_perm = [1] inner_dims_pos = [0] inner_tiles = [2] into %b : tensor<8x1xf32> -> tensor<4x1x2xf32>
  return
}

// -----

func.func @f(%a: tensor<8xf32>, %b: tensor<4x2xf32>) {
  // expected-error @+1 {{tiling factors must be less than or equal to the input rank for pack or output rank for unpack}}
  %0 = linalg.pack %a inner_dims_pos = [0] inner_tiles = [2, 2] into %b : tensor<8xf32> -> tensor<4x2xf32>
  return
}

// -----

func.func @f(%a: tensor<8xf32>, %b: tensor<4x2xf32>) {
  // expected-error @+1 {{tiling factors must equal the number of dimensions to tile}}
  %0 = linalg.pack %a inner_dims_pos = [] inner_tiles = [2] into %b : tensor<8xf32> -> tensor<4x2xf32>
  return
}

// -----

func.func @f(%a: tensor<8xf32>) {
  // expected-error @+1 {{packed rank != (unpacked rank + num tiling factors), got 1 != 2}}
  %0 = linalg.unpack %a inner_dims_pos = [0] inner_tiles = [2] into %a : tensor<8xf32> -> tensor<8xf32>
  return
}

// -----

func.func @f(%a: tensor<8xf32>, %b: tensor<4x?xf32>) {
  // expected-error @+1 {{mismatch in inner tile sizes specified and shaped of tiled dimension in the packed type}}
  %0 = linalg.pack %a inner_dims_pos = [0] inner_tiles = [2] into %b : tensor<8xf32> -> tensor<4x?xf32>
  return
}

// -----

func.func @f(%a: tensor<8xf32>, %b: tensor<3x2xf32>) {
  // expected-error @+1 {{expected 'tensor<4x2xf32>' for the packed domain value, got 'tensor<3x2xf32>'}}
  %0 = linalg.unpack %b inner_dims_pos = [0] inner_tiles = [2] into %a : tensor<3x2xf32> -> tensor<8xf32>
  return
}

// -----

func.func @f(%a: tensor<7xf32>, %b: tensor<4x2xf32>) {
  // expected-error @+1 {{'linalg.pack' op invalid tile factor or output size provided. Only full tiles are supported when padding_value is not set}}
  %0 = linalg.pack %a inner_dims_pos = [0] inner_tiles = [2] into %b : tensor<7xf32> -> tensor<4x2xf32>
  return
}

// -----

func.func @f(%a: tensor<8xf32>, %b: tensor<3x?xf32>, %c: index) {
  // expected-error @+1 {{'linalg.pack' op invalid tile factor or output size provided. Only full tiles are supported when padding_value is not set}}
  %0 = linalg.pack %a inner_dims_pos = [0] inner_tiles = [%c] into %b : tensor<8xf32> -> tensor<3x?xf32>
  return
}

// -----

func.func @f(%a: tensor<8xf32>, %b: tensor<4x2xf32>, %c: i32) {
  // expected-error @+1 {{'linalg.pack' op expected padding_value has 'f32' but got: 'i32'}}
  %0 = linalg.pack %a padding_value(%c : i32) inner_dims_pos = [0] inner_tiles = [2] into %b : tensor<8xf32> -> tensor<4x2xf32>
  return
}

// -----

// Softmax and Winograd
func.func @f(%a: memref<2xf32>, %b: memref<3xf32>) {
  // expected-error @+1 {{'linalg.softmax' op incompatible output shape}}
  linalg.softmax dimension(0) ins(%a : memref<2xf32>) outs(%b : memref<3xf32>)
  return
}

// -----

func.func @f(%a: memref<2xf32>) {
  // expected-error @+1 {{'linalg.softmax' op incorrect dimension specified}}
  linalg.softmax dimension(1) ins(%a : memref<2xf32>) outs(%a : memref<2xf32>)
  return
}

// -----

func.func @f(%a: tensor<2x4x3x5xf32>) {
  // expected-error @+1 {{'linalg.winograd_filter_transform' op expect filter height either equals to r or 1}}
  %0 = linalg.winograd_filter_transform fmr(F_4_3) ins(%a : tensor<2x4x3x5xf32>) outs(%a : tensor<2x4x3x5xf32>) -> tensor<2x4x3x5xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3x4x5xf32>) {
  // expected-error @+1 {{'linalg.winograd_filter_transform' op expect filter width either equals to r or 1}}
  %0 = linalg.winograd_filter_transform fmr(F_4_3) ins(%a : tensor<2x3x4x5xf32>) outs(%a : tensor<2x3x4x5xf32>) -> tensor<2x3x4x5xf32>
  return
}

// -----

func.func @f(%a: tensor<2x1x1x5xf32>) {
  // expected-error @+1 {{'linalg.winograd_filter_transform' op expect either filter height or width equals to r}}
  %0 = linalg.winograd_filter_transform fmr(F_4_3) ins(%a : tensor<2x1x1x5xf32>) outs(%a : tensor<2x1x1x5xf32>) -> tensor<2x1x1x5xf32>
  return
}

// -----

func.func @f(%a: tensor<2x5x5x5xf32>) {
  // expected-error @+1 {{'linalg.winograd_filter_transform' op the output shape is not expected}}
  %0 = linalg.winograd_filter_transform fmr(F_2_5) ins(%a : tensor<2x5x5x5xf32>) outs(%a : tensor<2x5x5x5xf32>) -> tensor<2x5x5x5xf32>
  return
}

// -----

func.func @f(%a: tensor<2x10x1x5xf32>, %b: tensor<6x1x2x1x2x5xf32>) {
  // expected-error @+1 {{'linalg.winograd_input_transform' op the output shape is not expected}}
  %0 = linalg.winograd_input_transform fmr(F_2_3) ins(%a : tensor<2x10x1x5xf32>) outs(%b : tensor<6x1x2x1x2x5xf32>) -> tensor<6x1x2x1x2x5xf32>
  return
}

// -----

func.func @f(%a: tensor<5x6x1x1x1x1xf32>, %b: tensor<1x4x4x1xf32>) {
  // expected-error @+1 {{'linalg.winograd_output_transform' op expect input height equals to input tile size}}
  %0 = linalg.winograd_output_transform fmr(F_4_3) ins(%a : tensor<5x6x1x1x1x1xf32>) outs(%b : tensor<1x4x4x1xf32>) -> tensor<1x4x4x1xf32>
  return
}

// -----

func.func @f(%a: tensor<6x5x1x1x1x1xf32>, %b: tensor<1x4x4x1xf32>) {
  // expected-error @+1 {{'linalg.winograd_output_transform' op expect input width equals to input tile size}}
  %0 = linalg.winograd_output_transform fmr(F_4_3) ins(%a : tensor<6x5x1x1x1x1xf32>) outs(%b : tensor<1x4x4x1xf32>) -> tensor<1x4x4x1xf32>
  return
}

// -----

func.func @f(%a: memref<2xf32>) {
  linalg.transpose {permutation = array<i64: 0>} ins(%a : memref<2xf32>) outs(%a : memref<2xf32>) permutation = [0]
  return
}

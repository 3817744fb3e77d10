// RUN: symscope check %s --split-input-file --verify-diagnostics

// On each of these, mlir-opt 22 crashes or reads memory that is not its own.

func.func @f(%a: memref<2xf32>) {
  // expected-error @below {{expected a string as iterator_type, but got #linalg.iterator_type<parallel>}}
  linalg.generic {indexing_maps = [], iterator_types = [#linalg.iterator_type<parallel>]} outs(%a : memref<2xf32>) {}
  return
}

// -----

func.func @f(%a: memref<2xi32>) {
  // expected-error @below {{unsupported non numeric type}}
  linalg.elementwise kind=#linalg.elementwise_kind<exp> ins(%a : memref<2xi32>) outs(%a : memref<2xi32>)
  // expected-error @below {{unable to parse elemwise op}}
  return
}

// -----

func.func @f(%a: memref<2x2xf32>) {
  // symscope-error @below {{it assumes that each input has an indexing map with a result}}
  linalg.matmul indexing_maps = [] ins(%a, %a : memref<2x2xf32>, memref<2x2xf32>) outs(%a : memref<2x2xf32>)
  return
}

// -----

func.func @f(%a: memref<f32>) {
  // symscope-error @below {{it assumes that it has an operand and an indexing map}}
  linalg.contract indexing_maps = [] ins(%a, %a : memref<f32>, memref<f32>) outs(%a : memref<f32>)
  return
}

// -----

// symscope-error @below {{it assumes that it has an input}}
linalg.reduce { arith.addf } dimensions = [0]

// -----

func.func @f(%a: memref<f32>) {
  // symscope-error @below {{it assumes that the permutation is not empty}}
  linalg.transpose ins(%a : memref<f32>) outs(%a : memref<f32>) permutation = []
  return
}

// -----

func.func @f(%a: memref<2xf32>, %b: memref<2x2x2xf32>) {
  // symscope-error @below {{it assumes that no dimension is added twice}}
  linalg.broadcast ins(%a : memref<2xf32>) outs(%b : memref<2x2x2xf32>) dimensions = [0, 0]
  return
}

// -----

func.func @f(%a: tensor<8xf32>, %b: tensor<?x?xf32>) {
  // symscope-error @below {{it assumes that each dynamic tile has an operand}}
  %0 = "linalg.unpack"(%b, %a) <{inner_dims_pos = array<i64: 0>, static_inner_tiles = array<i64: -9223372036854775808>}>
    : (tensor<?x?xf32>, tensor<8xf32>) -> tensor<8xf32>
  return
}

// -----

func.func @f(%a: vector<4xf32>, %b: f32) {
  // symscope-error @below {{it assumes that each indexing map is an affine map}}
  %0 = vector.contract {indexing_maps = [1, 2, 3], iterator_types = []} %a, %a, %b : vector<4xf32>, vector<4xf32> into f32
  return
}

// -----

func.func @f(%a: vector<4xf32>, %b: f32) {
  // expected-error @below {{expected the types of both vectors}}
  %0 = vector.contract {iterator_types = []} %a, %a, %b : vector<4xf32> into f32
  return
}

// -----

func.func @f(%a: vector<f32>, %b: f32) {
  // expected-error @below {{expected 1-d vector for operand #1}}
  %0 = vector.outerproduct %a, %b : vector<f32>, f32
  return
}

// -----

func.func @f(%a: memref<?xf32>, %i: index, %pad: f32) {
  // expected-error @below {{expected permutation_map to be an affine map}}
  %0 = vector.transfer_read %a[%i], %pad {permutation_map = 1} : memref<?xf32>, vector<2xf32>
  return
}

// -----

func.func @f(%a: memref<?xf32>, %i: index, %pad: f32, %mask: vector<2xi1>) {
  // expected-error @below {{cannot infer the type of the mask from the permutation map}}
  %0 = vector.transfer_read %a[%i], %pad, %mask {permutation_map = affine_map<(i) -> (i + 1)>} : memref<?xf32>, vector<2xf32>
  return
}

// -----

func.func @f(%a: tensor<*xf32>, %b: tensor<2xf32>, %c: tensor<2x3xf32>) {
  // expected-error @+2 {{Cannot concat tensors with different sizes on the non-axis dimension 1}}
  // expected-error @+1 {{failed to infer returned types}}
  %0 = tosa.concat %a, %b, %c {axis = 0 : i32} : (tensor<*xf32>, tensor<2xf32>, tensor<2x3xf32>) -> tensor<*xf32>
  return
}

// -----

wasmssa.func @f() {
  // expected-error @+1 {{target should be a block defined in same level than operation or in its region}}
  "wasmssa.loop"()[^bb1] ({}) : () -> ()
^bb1:
  wasmssa.return
}

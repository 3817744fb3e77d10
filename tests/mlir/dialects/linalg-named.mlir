// RUN: mlir-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

func.func @f(%a: tensor<2x3xf32>) {
  %0 = linalg.exp ins(%a : tensor<2x3xf32>) outs(%a : tensor<2x3xf32>) -> tensor<2x3xf32>
  %1 = linalg.log ins(%a : tensor<2x3xf32>) outs(%a : tensor<2x3xf32>) -> tensor<2x3xf32>
  %2 = linalg.abs ins(%a : tensor<2x3xf32>) outs(%a : tensor<2x3xf32>) -> tensor<2x3xf32>
  %3 = linalg.ceil {note} ins(%a : tensor<2x3xf32>) outs(%a : tensor<2x3xf32>) -> tensor<2x3xf32>
  %4 = linalg.floor ins(%a : tensor<2x3xf32>) outs(%a : tensor<2x3xf32>) {note} -> tensor<2x3xf32>
  return
}

// -----

func.func @f(%a: memref<?xf16>) {
  linalg.negf ins(%a : memref<?xf16>) outs(%a : memref<?xf16>)
  linalg.reciprocal ins(%a : memref<?xf16>) outs(%a : memref<?xf16>)
  linalg.round ins(%a : memref<?xf16>) outs(%a : memref<?xf16>)
  linalg.sqrt ins(%a : memref<?xf16>) outs(%a : memref<?xf16>)
  linalg.rsqrt ins(%a : memref<?xf16>) outs(%a : memref<?xf16>)
  linalg.square ins(%a : memref<?xf16>) outs(%a : memref<?xf16>)
  linalg.tanh ins(%a : memref<?xf16>) outs(%a : memref<?xf16>)
  linalg.erf ins(%a : memref<?xf16>) outs(%a : memref<?xf16>)
  return
}

// -----

func.func @f(%a: memref<2xf32>, %b: f32) {
  linalg.add ins(%a, %b : memref<2xf32>, f32) outs(%a : memref<2xf32>)
  linalg.sub ins(%a, %a : memref<2xf32>, memref<2xf32>) outs(%a : memref<2xf32>)
  linalg.mul ins(%a, %a : memref<2xf32>, memref<2xf32>) outs(%a : memref<2xf32>)
  linalg.div ins(%a, %a : memref<2xf32>, memref<2xf32>) outs(%a : memref<2xf32>)
  linalg.max ins(%a, %a : memref<2xf32>, memref<2xf32>) outs(%a : memref<2xf32>)
  linalg.min ins(%a, %a : memref<2xf32>, memref<2xf32>) outs(%a : memref<2xf32>)
  linalg.powf ins(%a, %a : memref<2xf32>, memref<2xf32>) outs(%a : memref<2xf32>)
  linalg.fill ins(%b : f32) outs(%a : memref<2xf32>)
  return
}

// -----

func.func @f(%a: memref<2xi32>, %b: memref<2xi1>) {
  linalg.sub ins(%a, %a : memref<2xi32>, memref<2xi32>) outs(%a : memref<2xi32>)
  linalg.div ins(%a, %a : memref<2xi32>, memref<2xi32>) outs(%a : memref<2xi32>)
  linalg.div_unsigned ins(%a, %a : memref<2xi32>, memref<2xi32>) outs(%a : memref<2xi32>)
  linalg.max ins(%a, %a : memref<2xi32>, memref<2xi32>) outs(%a : memref<2xi32>)
  linalg.min ins(%a, %a : memref<2xi32>, memref<2xi32>) outs(%a : memref<2xi32>)
  linalg.add ins(%b, %b : memref<2xi1>, memref<2xi1>) outs(%b : memref<2xi1>)
  linalg.mul ins(%b, %b : memref<2xi1>, memref<2xi1>) outs(%b : memref<2xi1>)
  linalg.select ins(%b, %a, %a : memref<2xi1>, memref<2xi32>, memref<2xi32>) outs(%a : memref<2xi32>)
  return
}

// -----

func.func @f(%a: memref<2xcomplex<f32>>, %b: memref<2xcomplex<f64>>, %c: memref<2xf64>, %d: memref<2xi8>) {
  linalg.add ins(%a, %a : memref<2xcomplex<f32>>, memref<2xcomplex<f32>>) outs(%a : memref<2xcomplex<f32>>)
  linalg.div ins(%a, %a : memref<2xcomplex<f32>>, memref<2xcomplex<f32>>) outs(%a : memref<2xcomplex<f32>>)
  linalg.copy ins(%a : memref<2xcomplex<f32>>) outs(%b : memref<2xcomplex<f64>>)
  linalg.copy ins(%b : memref<2xcomplex<f64>>) outs(%a : memref<2xcomplex<f32>>)
  linalg.copy ins(%c : memref<2xf64>) outs(%a : memref<2xcomplex<f32>>)
  linalg.copy ins(%d : memref<2xi8>) outs(%a : memref<2xcomplex<f32>>)
  return
}

// -----

func.func @f(%a: memref<2xi8>, %b: memref<2xi32>, %c: memref<2xf32>, %d: memref<2xindex>) {
  linalg.copy ins(%a : memref<2xi8>) outs(%b : memref<2xi32>)
  linalg.copy ins(%b : memref<2xi32>) outs(%a : memref<2xi8>)
  linalg.copy ins(%c : memref<2xf32>) outs(%a : memref<2xi8>)
  linalg.copy ins(%d : memref<2xindex>) outs(%b : memref<2xi32>)
  linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%a : memref<2xi8>) outs(%c : memref<2xf32>)
  linalg.copy {cast = #linalg.type_fn<cast_unsigned>} ins(%a : memref<2xi8>) outs(%b : memref<2xi32>)
  return
}

// -----

func.func @f(%a: f64, %b: i32, %c: memref<4x4xf32>) {
  linalg.fill_rng_2d ins(%a, %a, %b : f64, f64, i32) outs(%c : memref<4x4xf32>)
  return
}

// -----

func.func @f(%a: memref<3x2xf16>, %b: memref<3x4xf16>, %c: memref<2x4xf32>, %d: memref<3xf16>) {
  linalg.matmul indexing_maps = [affine_map<(i, j, k) -> (k, i)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>]
    ins(%a, %b : memref<3x2xf16>, memref<3x4xf16>) outs(%c : memref<2x4xf32>)
  linalg.matmul indexing_maps = [affine_map<(i, j, k) -> (k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>]
    ins(%d, %b : memref<3xf16>, memref<3x4xf16>) outs(%c : memref<2x4xf32>)
  return
}

// -----

func.func @f(%a: memref<2x2xi32>) {
  linalg.matmul <{cast = #linalg.type_fn<cast_unsigned>}> ins(%a, %a : memref<2x2xi32>, memref<2x2xi32>) outs(%a : memref<2x2xi32>)
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>, %b: tensor<5x3x4xf32>, %c: tensor<5x2x4xf32>, %d: tensor<2x4xf32>) {
  %0 = linalg.batch_matmul indexing_maps = [affine_map<(i, j, k, l) -> (j, l)>, affine_map<(i, j, k, l) -> (i, l, k)>, affine_map<(i, j, k, l) -> (i, j, k)>]
    ins(%a, %b : tensor<2x3xf32>, tensor<5x3x4xf32>) outs(%c : tensor<5x2x4xf32>) -> tensor<5x2x4xf32>
  %1 = linalg.batch_reduce_matmul indexing_maps = [affine_map<(i, j, k, l) -> (j, l)>, affine_map<(i, j, k, l) -> (i, l, k)>, affine_map<(i, j, k, l) -> (j, k)>]
    ins(%a, %b : tensor<2x3xf32>, tensor<5x3x4xf32>) outs(%d : tensor<2x4xf32>) -> tensor<2x4xf32>
  return
}

// -----

func.func @f(%a: tensor<2x3xi8>, %b: tensor<3xi8>, %c: tensor<2xi32>) {
  %0 = linalg.contract indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i)>]
    {cast = #linalg.type_fn<cast_unsigned>} ins(%a, %b : tensor<2x3xi8>, tensor<3xi8>) outs(%c : tensor<2xi32>) -> tensor<2xi32>
  return
}

// -----

func.func @f(%a: tensor<2x3xf32>, %b: tensor<3xf32>, %c: tensor<2x3xi1>) {
  %0 = linalg.elementwise kind=#linalg.elementwise_kind<tanh> ins(%a : tensor<2x3xf32>) outs(%a : tensor<2x3xf32>) -> tensor<2x3xf32>
  %1 = linalg.elementwise kind=#linalg.elementwise_kind<sub> indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i, j)>]
    ins(%a, %b : tensor<2x3xf32>, tensor<3xf32>) outs(%a : tensor<2x3xf32>) -> tensor<2x3xf32>
  %2 = linalg.elementwise kind=#linalg.elementwise_kind<select> ins(%c, %a, %a : tensor<2x3xi1>, tensor<2x3xf32>, tensor<2x3xf32>) outs(%a : tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

// The body is built from the element types.
func.func @f(%a: memref<2xi32>) {
  // expected-error @+1 {{custom op 'linalg.exp' unsupported non numeric type}}
  linalg.exp ins(%a : memref<2xi32>) outs(%a : memref<2xi32>)
  return
}

// -----

func.func @f(%a: memref<2xi32>, %b: memref<2xf32>) {
  // expected-error @+1 {{custom op 'linalg.add' Cannot build binary Linalg operation: expects allComplex, allFloatingPoint, or allInteger, got 'i32' and 'f32'}}
  linalg.add ins(%a, %b : memref<2xi32>, memref<2xf32>) outs(%a : memref<2xi32>)
  return
}

// -----

func.func @f(%a: memref<2xi1>) {
  // expected-error @+1 {{custom op 'linalg.sub' unsupported operation: sub with bools}}
  linalg.sub ins(%a, %a : memref<2xi1>, memref<2xi1>) outs(%a : memref<2xi1>)
  return
}

// -----

func.func @f(%a: memref<2xi1>) {
  // expected-error @+1 {{custom op 'linalg.div' unsupported operation: div with bools}}
  linalg.div ins(%a, %a : memref<2xi1>, memref<2xi1>) outs(%a : memref<2xi1>)
  return
}

// -----

func.func @f(%a: memref<2xf32>) {
  // expected-error @+1 {{custom op 'linalg.div_unsigned' unsupported operation: unsigned div not on uint}}
  linalg.div_unsigned ins(%a, %a : memref<2xf32>, memref<2xf32>) outs(%a : memref<2xf32>)
  return
}

// -----

func.func @f(%a: memref<1x1x1xf32>, %b: memref<1xf32>) {
  // expected-error @+1 {{custom op 'linalg.pooling_nwc_max_unsigned' unsupported operation: unsigned max not on uint}}
  linalg.pooling_nwc_max_unsigned ins(%a, %b : memref<1x1x1xf32>, memref<1xf32>) outs(%a : memref<1x1x1xf32>)
  return
}

// -----

func.func @f(%a: memref<1x1x1xf32>, %b: memref<1xf32>) {
  // expected-error @+1 {{custom op 'linalg.pooling_nwc_min_unsigned' unsupported operation: unsigned min not on uint}}
  linalg.pooling_nwc_min_unsigned ins(%a, %b : memref<1x1x1xf32>, memref<1xf32>) outs(%a : memref<1x1x1xf32>)
  return
}

// -----

func.func @f(%a: memref<2xi32>, %b: memref<2xi8>) {
  // expected-error @unknown {{'arith.addi' op requires the same type for all operands and results}}
  linalg.add ins(%a, %b : memref<2xi32>, memref<2xi8>) outs(%a : memref<2xi32>)
  return
}

// -----

func.func @f(%a: memref<2xindex>, %b: memref<2xf32>) {
  // expected-warning @unknown {{could not cast operand of type 'index' to 'f32'}}
  // expected-error @unknown {{'linalg.yield' op type of yield operand 1 ('index') doesn't match the element type of the enclosing linalg.generic op ('f32')}}
  linalg.copy ins(%a : memref<2xindex>) outs(%b : memref<2xf32>)
  return
}

// -----

func.func @f(%a: memref<2xf32>) {
  linalg.add ins(%a : memref<2xf32>) outs(%a : memref<2xf32>)
  // expected-error @+1 {{custom op 'linalg.add' [parseNamedStructuredOpRegion] ods-gen generated region expects 3 args, got 2}}
  return
}

// -----

func.func @f(%a: memref<2xf32>) {
  // expected-error @+1 {{custom op 'linalg.copy' number of operands and types do not match: got 1 operands and 2 types}}
  linalg.copy ins(%a : memref<2xf32>, memref<2xf32>) outs(%a : memref<2xf32>)
  return
}

// -----

func.func @f(%a: memref<2xf32>) {
  // expected-error @+1 {{custom op 'linalg.copy' number of operands and types do not match: got 2 operands and 1 types}}
  linalg.copy ins(%a : memref<2xf32>) outs(%a, %a : memref<2xf32>)
  return
}

// -----

func.func @f(%a: memref<2xf32>) {
  // expected-error @+1 {{custom op 'linalg.copy' 'linalg.copy' op attribute 'cast' failed to satisfy constraint: allowed 32-bit signless integer cases: 0, 1}}
  linalg.copy {cast = 1} ins(%a : memref<2xf32>) outs(%a : memref<2xf32>)
  return
}

// -----

func.func @f(%a: memref<2xf32>) {
  // expected-error @+1 {{custom op 'linalg.copy' attribute 'note' occurs more than once in the attribute list}}
  linalg.copy {note} ins(%a : memref<2xf32>) outs(%a : memref<2xf32>) {note}
  return
}

// -----

// Shapes.
func.func @f(%a: memref<2x3xf32>, %b: memref<4x5xf32>, %c: memref<2x5xf32>) {
  // expected-error @+1 {{'linalg.matmul' op inferred input/output operand #1 has shape's dimension #0 to be 3, but found 4}}
  linalg.matmul ins(%a, %b : memref<2x3xf32>, memref<4x5xf32>) outs(%c : memref<2x5xf32>)
  return
}

// -----

func.func @f(%a: memref<1x5x1xf32>, %b: memref<3x1x1xf32>, %c: memref<1x4x1xf32>) {
  // expected-error @+1 {{'linalg.conv_1d_nwc_wcf' op inferred input/output operand #0 has shape's dimension #1 to be greater than or equal to 6, but found 5}}
  linalg.conv_1d_nwc_wcf ins(%a, %b : memref<1x5x1xf32>, memref<3x1x1xf32>) outs(%c : memref<1x4x1xf32>)
  return
}

// -----

func.func @f(%a: memref<2x2xf32>, %b: memref<2xf32>) {
  // expected-error @+1 {{'linalg.add' op expected operand #1 rank (1) to match the result rank of indexing_map (2)}}
  linalg.add ins(%a, %b : memref<2x2xf32>, memref<2xf32>) outs(%a : memref<2x2xf32>)
  return
}

// -----

func.func @f(%a: memref<2xf32>, %b: tensor<2xf32>) {
  // expected-error @+1 {{'linalg.copy' op expected to have pure tensor or buffer semantics}}
  %0 = linalg.copy ins(%a : memref<2xf32>) outs(%b : tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

// Interfaces.
func.func @f(%a: f32, %b: memref<2xi32>) {
  // expected-error @+1 {{'linalg.fill' op expected fill value type ('f32') to match output element type ('i32')}}
  linalg.fill ins(%a : f32) outs(%b : memref<2xi32>)
  return
}

// -----

func.func @f(%a: memref<f32>, %b: memref<2xf32>) {
  // expected-error @+1 {{expected op with scalar input}}
  linalg.fill ins(%a : memref<f32>) outs(%b : memref<2xf32>)
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @+1 {{expected op with 1 input and 1 output}}
  linalg.fill ins(%a, %a : f32, f32)
  return
}

// -----

func.func @f(%a: memref<2xf32>) {
  // expected-error @+1 {{expected op with 2 inputs and 1 output}}
  linalg.conv_1d ins(%a, %a, %a : memref<2xf32>, memref<2xf32>, memref<2xf32>)
  return
}

// -----

func.func @f(%a: memref<1x1x1xf32>) {
  // expected-error @+1 {{unexpected loop dimension for convolution op}}
  linalg.conv_1d_nwc_wcf {strides = dense<0> : tensor<1xi64>} ins(%a, %a : memref<1x1x1xf32>, memref<1x1x1xf32>) outs(%a : memref<1x1x1xf32>)
  return
}

// -----

func.func @f(%a: memref<2xf32>) {
  // expected-error @+1 {{unexpected input index map for convolutions}}
  linalg.conv_1d {linalg.memoized_indexing_maps = [affine_map<(i, j) -> (i, i)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i)>]} ins(%a, %a : memref<2xf32>, memref<2xf32>) outs(%a : memref<2xf32>)
  return
}

// -----

func.func @f(%a: memref<2xf32>) {
  // expected-error @+1 {{expected output/filter indexing maps to be projected permutations}}
  linalg.conv_1d {linalg.memoized_indexing_maps = [affine_map<(i, j) -> (i)>, affine_map<(i, j) -> (j, j)>, affine_map<(i, j) -> (i)>]} ins(%a, %a : memref<2xf32>, memref<2xf32>) outs(%a : memref<2xf32>)
  return
}

// -----

func.func @f(%a: memref<2xf32>) {
  // expected-error @+1 {{expected convolved dim to be non-empty}}
  linalg.conv_1d {linalg.memoized_indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i)>]} ins(%a, %a : memref<2xf32>, memref<2xf32>) outs(%a : memref<2xf32>)
  return
}

// -----

func.func @f(%a: memref<2x2xf32>) {
  // expected-error @+1 {{expected indexing maps to be projected permutations}}
  linalg.matmul indexing_maps = [affine_map<(i, j, k) -> (i, k)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, i)>] ins(%a, %a : memref<2x2xf32>, memref<2x2xf32>) outs(%a : memref<2x2xf32>)
  return
}

// -----

func.func @f(%a: memref<2x2xcomplex<f32>>, %b: memref<2x2xf32>) {
  // expected-error @+1 {{expected add/mul op in the body}}
  linalg.matmul ins(%a, %b : memref<2x2xcomplex<f32>>, memref<2x2xf32>) outs(%a : memref<2x2xcomplex<f32>>)
  return
}

// -----

// Maps of an op's own.
func.func @f(%a: memref<2x2xf32>) {
  // expected-error @+1 {{custom op 'linalg.matmul' element of indexing_maps array is not an affine_map}}
  linalg.matmul indexing_maps = [1] ins(%a, %a : memref<2x2xf32>, memref<2x2xf32>) outs(%a : memref<2x2xf32>)
  return
}

// -----

func.func @f(%a: memref<2x2xf32>) {
  // expected-error @+1 {{'linalg.matmul' op Unexpected dim expression in map result.}}
  linalg.matmul indexing_maps = [affine_map<(i, j, k) -> (i, j)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>] ins(%a, %a : memref<2x2xf32>, memref<2x2xf32>) outs(%a : memref<2x2xf32>)
  return
}

// -----

func.func @f(%a: memref<2x2xf32>) {
  // expected-error @+1 {{'linalg.matmul' op Invalid broadcast requested, should be (d2).}}
  linalg.matmul indexing_maps = [affine_map<(i, j, k) -> (i)>, affine_map<(i, j, k) -> (k, j)>, affine_map<(i, j, k) -> (i, j)>] ins(%a, %a : memref<2x2xf32>, memref<2x2xf32>) outs(%a : memref<2x2xf32>)
  return
}

// -----

func.func @f(%a: memref<2x2x2xf32>) {
  // expected-error @+1 {{custom op 'linalg.batch_matmul' expected affine map attribute}}
  linalg.batch_matmul indexing_maps = [1] ins(%a, %a : memref<2x2x2xf32>, memref<2x2x2xf32>) outs(%a : memref<2x2x2xf32>)
  return
}

// -----

func.func @f(%a: memref<2x2x2xf32>) {
  // expected-error @+1 {{'linalg.batch_matmul' op Indexing_map attribute must have 3 affine maps.}}
  linalg.batch_matmul indexing_maps = [affine_map<(i, j, k, l) -> (i, j, l)>] ins(%a, %a : memref<2x2x2xf32>, memref<2x2x2xf32>) outs(%a : memref<2x2x2xf32>)
  return
}

// -----

func.func @f(%a: memref<2x2x2xf32>) {
  // expected-error @+1 {{'linalg.batch_matmul' op Unexpected result dim expression (outside the set of default result dims).}}
  linalg.batch_matmul indexing_maps = [affine_map<(i, j, k, l) -> (i, j, k)>, affine_map<(i, j, k, l) -> (i, l, k)>, affine_map<(i, j, k, l) -> (i, j, k)>] ins(%a, %a : memref<2x2x2xf32>, memref<2x2x2xf32>) outs(%a : memref<2x2x2xf32>)
  return
}

// -----

func.func @f(%a: memref<2x2x2xf32>) {
  // expected-error @+1 {{'linalg.batch_matmul' op no. of result dim expressions exceeds 3.}}
  linalg.batch_matmul indexing_maps = [affine_map<(i, j, k, l) -> (i, j, l, l)>, affine_map<(i, j, k, l) -> (i, l, k)>, affine_map<(i, j, k, l) -> (i, j, k)>] ins(%a, %a : memref<2x2x2xf32>, memref<2x2x2xf32>) outs(%a : memref<2x2x2xf32>)
  return
}

// -----

func.func @f(%a: memref<2x2x2xf32>) {
  // expected-error @+1 {{'linalg.batch_matmul' op Invalid broadcast requested.}}
  linalg.batch_matmul indexing_maps = [affine_map<(i, j, k, l) -> (i, j, l)>, affine_map<(i, j, k, l) -> (k, l)>, affine_map<(i, j, k, l) -> (i, j, k)>] ins(%a, %a : memref<2x2x2xf32>, memref<2x2x2xf32>) outs(%a : memref<2x2x2xf32>)
  return
}

// -----

func.func @f(%a: memref<2x2x2xf32>) {
  // expected-error @+1 {{'linalg.batch_matmul' op Invalid batch dimension expression.}}
  linalg.batch_matmul indexing_maps = [affine_map<(i, j, k, l) -> (j, i, l)>, affine_map<(i, j, k, l) -> (i, l, k)>, affine_map<(i, j, k, l) -> (i, j, k)>] ins(%a, %a : memref<2x2x2xf32>, memref<2x2x2xf32>) outs(%a : memref<2x2x2xf32>)
  return
}

// -----

func.func @f(%a: memref<2x2x2xf32>) {
  // expected-error @+1 {{'linalg.batch_matmul' op Invalid output map result dimension.}}
  linalg.batch_matmul indexing_maps = [affine_map<(i, j, k, l) -> (i, j, l)>, affine_map<(i, j, k, l) -> (i, l, k)>, affine_map<(i, j, k, l) -> (i, k, j)>] ins(%a, %a : memref<2x2x2xf32>, memref<2x2x2xf32>) outs(%a : memref<2x2x2xf32>)
  return
}

// -----

func.func @f(%a: memref<2x2x2xf32>) {
  // expected-error @+1 {{'linalg.batch_reduce_matmul' op expects 2 dims, but got (3).}}
  linalg.batch_reduce_matmul indexing_maps = [affine_map<(i, j, k, l) -> (i, j, l)>, affine_map<(i, j, k, l) -> (i, l, k)>, affine_map<(i, j, k, l) -> (i, j, k)>] ins(%a, %a : memref<2x2x2xf32>, memref<2x2x2xf32>) outs(%a : memref<2x2x2xf32>)
  return
}

// -----

func.func @f(%a: memref<2xf32>) {
  // expected-error @+1 {{custom op 'linalg.contract' expected 'indexing_maps' attribute}}
  linalg.contract ins(%a, %a : memref<2xf32>, memref<2xf32>) outs(%a : memref<2xf32>)
  return
}

// -----

func.func @f(%a: memref<2xf32>) {
  // expected-error @+2 {{custom op 'linalg.contract' element of indexing_maps array is not an affine_map}}
  // expected-error @+1 {{custom op 'linalg.contract' expected 'indexing_maps' attribute}}
  linalg.contract indexing_maps = [1] ins(%a, %a : memref<2xf32>, memref<2xf32>) outs(%a : memref<2xf32>)
  return
}

// -----

func.func @f(%a: memref<2xf32>) {
  // expected-error @+1 {{provided affine_map is not a projected permutation}}
  linalg.contract indexing_maps = [affine_map<(i) -> (0)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>] ins(%a, %a : memref<2xf32>, memref<2xf32>) outs(%a : memref<2xf32>)
  return
}

// -----

func.func @f(%a: memref<2xf32>) {
  // expected-error @+1 {{ranks of shaped operand and results of corresponding affine_map differ}}
  linalg.contract indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>] ins(%a, %a : memref<2xf32>, memref<2xf32>) outs(%a : memref<2xf32>)
  return
}

// -----

func.func @f(%a: memref<2xf32>, %b: f32) {
  // expected-error @+1 {{affine_map specifies shaped access while operand has non-shaped type}}
  linalg.contract indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>] ins(%a, %b : memref<2xf32>, f32) outs(%a : memref<2xf32>)
  return
}

// -----

func.func @f(%a: memref<2xf32>) {
  // expected-error @+1 {{iteration spaces of provided affine_maps differ}}
  linalg.contract indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i, j) -> (i)>, affine_map<(i) -> (i)>] ins(%a, %a : memref<2xf32>, memref<2xf32>) outs(%a : memref<2xf32>)
  return
}

// -----

func.func @f(%a: memref<2xf32>) {
  // expected-error @+1 {{iteration space dim at index 1 not used to access any operand}}
  linalg.contract indexing_maps = [affine_map<(i, j) -> (i)>, affine_map<(i, j) -> (i)>, affine_map<(i, j) -> (i)>] ins(%a, %a : memref<2xf32>, memref<2xf32>) outs(%a : memref<2xf32>)
  return
}

// -----

func.func @f(%a: memref<2xf32>) {
  // expected-error @+1 {{iteration space dim at index 1 is neither a contracting dim nor of parallel iteration type}}
  linalg.contract indexing_maps = [affine_map<(i, j) -> (i)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (i)>] ins(%a, %a : memref<2xf32>, memref<2xf32>) outs(%a : memref<2xf32>)
  return
}

// -----

func.func @f(%a: memref<2xf32>) {
  // expected-error @+1 {{'indexing_maps' do not specify a contracting dimension}}
  linalg.contract indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> (i)>] ins(%a, %a : memref<2xf32>, memref<2xf32>) outs(%a : memref<2xf32>)
  return
}

// -----

func.func @f(%a: memref<2xf32>) {
  // expected-error @+1 {{custom op 'linalg.elementwise' expected ElementwiseKind attribute}}
  linalg.elementwise kind=1 ins(%a : memref<2xf32>) outs(%a : memref<2xf32>)
  return
}

// -----

func.func @f(%a: memref<2xf32>) {
  // expected-error @+2 {{expected attribute value}}
  // expected-error @+1 {{custom op 'linalg.elementwise' expected operation 'kind' attribute}}
  linalg.elementwise kind= ins(%a : memref<2xf32>) outs(%a : memref<2xf32>)
  return
}

// -----

func.func @f(%a: memref<2xf32>) {
  linalg.elementwise kind=#linalg.elementwise_kind<add> ins(%a : memref<2xf32>) outs(%a : memref<2xf32>)
  // expected-error @+2 {{custom op 'linalg.elementwise' [parseNamedStructuredOpRegion] ods-gen generated region expects 3 args, got 2}}
  // expected-error @+1 {{custom op 'linalg.elementwise' unable to parse elemwise op}}
  return
}

// -----

func.func @f(%a: f32) {
  linalg.elementwise kind=#linalg.elementwise_kind<exp> ins(%a : f32) outs(%a : f32)
  // expected-error @+1 {{custom op 'linalg.elementwise' return type needs to be shaped type}}
  return
}

// -----

func.func @f(%a: memref<2xf32>) {
  // expected-error @+1 {{expected all iterators used to access outputs to be parallel}}
  linalg.conv_1d {linalg.memoized_indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (j)>, affine_map<(i, j) -> (j)>]} ins(%a, %a : memref<2xf32>, memref<2xf32>) outs(%a : memref<2xf32>)
  return
}

// -----

func.func @f(%a: memref<2xf32>) {
  // expected-error @+1 {{expected all iterators not used to access outputs to be reduction}}
  linalg.conv_1d {linalg.memoized_indexing_maps = [affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> (i, j)>, affine_map<(i, j) -> ()>]} ins(%a, %a : memref<2xf32>, memref<2xf32>) outs(%a : memref<2xf32>)
  return
}

// -----

func.func @f(%a: memref<2xf32>) {
  // expected-error @+1 {{'linalg.dot' op expected operand #2 rank (1) to match the result rank of indexing_map (0)}}
  "linalg.dot"(%a, %a, %a) <{operandSegmentSizes = array<i32: 1, 2>}> ({}) : (memref<2xf32>, memref<2xf32>, memref<2xf32>) -> ()
  return
}

// -----

func.func @f(%a: memref<2xf32>) {
  // expected-error-re @+1 {{expected '>'{{$}}}}
  linalg.copy <{} ins(%a : memref<2xf32>) outs(%a : memref<2xf32>)
  return
}

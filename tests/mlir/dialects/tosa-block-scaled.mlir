// RUN: mlir-opt %s --split-input-file --verify-diagnostics

func.func @cast_from_block_scaled(%a: tensor<4x64xf4E2M1FN>, %b: tensor<4x2xf8E8M0FNU>) {
  %0 = tosa.cast_from_block_scaled %a, %b {block_size = BLOCK_SIZE_32} : (tensor<4x64xf4E2M1FN>, tensor<4x2xf8E8M0FNU>) -> tensor<4x64xf32>
  return
}

// -----

func.func @cast_from_block_scaled(%a: tensor<4x32xf4E2M1FN>, %b: tensor<4x1xf8E8M0FNU>) {
  %0 = tosa.cast_from_block_scaled %a, %b {block_size = BLOCK_SIZE_32} : (tensor<4x32xf4E2M1FN>, tensor<4x1xf8E8M0FNU>) -> tensor<*xf32>
  return
}

// -----

func.func @cast_from_block_scaled(%a: tensor<4x64xf4E2M1FN>, %b: tensor<4x3xf8E8M0FNU>) {
  // expected-error @below {{expect last dimension of input_scale (3) to be equal to last dimension of input_data / block_size (2)}}
  %0 = tosa.cast_from_block_scaled %a, %b {block_size = BLOCK_SIZE_32} : (tensor<4x64xf4E2M1FN>, tensor<4x3xf8E8M0FNU>) -> tensor<4x64xf32>
  return
}

// -----

func.func @cast_to_block_scaled(%a: tensor<4x64xf32>) {
  %0:2 = tosa.cast_to_block_scaled %a {block_size = BLOCK_SIZE_32} : (tensor<4x64xf32>) -> (tensor<4x64x!tosa.mxint8>, tensor<4x2xf8E8M0FNU>)
  return
}

// -----

func.func @cast_to_block_scaled(%a: tensor<*xf32>) {
  %0:2 = tosa.cast_to_block_scaled %a {block_size = BLOCK_SIZE_32} : (tensor<*xf32>) -> (tensor<4x64xf8E5M2>, tensor<4x2xf8E8M0FNU>)
  return
}

// -----

func.func @cast_to_block_scaled(%a: tensor<4x6xf32>) {
  // expected-error @below {{expect last dimension of input_data (6) to be divisible by block_size (32)}}
  %0:2 = tosa.cast_to_block_scaled %a {block_size = BLOCK_SIZE_32} : (tensor<4x6xf32>) -> (tensor<4x6xf8E4M3FN>, tensor<4x2xf8E8M0FNU>)
  return
}

// -----

func.func @cast_to_block_scaled(%a: tensor<4x64xf32>) {
  // expected-error @below {{require compatible shapes for input_data ('tensor<4x64xf32>') and output_data ('tensor<4x7x!tosa.mxint8>')}}
  %0:2 = tosa.cast_to_block_scaled %a {block_size = BLOCK_SIZE_32} : (tensor<4x64xf32>) -> (tensor<4x7x!tosa.mxint8>, tensor<4x2xf8E8M0FNU>)
  return
}

// -----

func.func @cast_to_block_scaled(%a: tensor<4x64xf32>) {
  // expected-error @below {{require compatible shapes for output_data ('tensor<4x64x!tosa.mxint8>') and output_scale ('tensor<1x2xf8E8M0FNU>') except for the last dimension}}
  %0:2 = tosa.cast_to_block_scaled %a {block_size = BLOCK_SIZE_32} : (tensor<4x64xf32>) -> (tensor<4x64x!tosa.mxint8>, tensor<1x2xf8E8M0FNU>)
  return
}

// -----

func.func @cast_to_block_scaled(%a: tensor<4x64xf32>) {
  // expected-error @below {{expect last dimension of output_scale (5) to be equal to last dimension of output_data / block_size (2)}}
  %0:2 = tosa.cast_to_block_scaled %a {block_size = BLOCK_SIZE_32} : (tensor<4x64xf32>) -> (tensor<4x64x!tosa.mxint8>, tensor<4x5xf8E8M0FNU>)
  return
}

// -----

func.func @matmul_t_block_scaled(%a: tensor<4x8x64xf8E5M2>, %b: tensor<4x8x2xf8E8M0FNU>, %c: tensor<1x3x64xf8E5M2>, %d: tensor<1x3x2xf8E8M0FNU>) {
  %0 = tosa.matmul_t_block_scaled %a, %b, %c, %d {block_size = BLOCK_SIZE_32} : (tensor<4x8x64xf8E5M2>, tensor<4x8x2xf8E8M0FNU>, tensor<1x3x64xf8E5M2>, tensor<1x3x2xf8E8M0FNU>) -> tensor<4x8x3xf32>
  return
}

// -----

func.func @matmul_t_block_scaled(%a: tensor<4x8x32xf8E5M2>, %b: tensor<*xf8E8M0FNU>, %c: tensor<*xf8E5M2>, %d: tensor<4x3x1xf8E8M0FNU>) {
  %0 = tosa.matmul_t_block_scaled %a, %b, %c, %d {block_size = BLOCK_SIZE_32} : (tensor<4x8x32xf8E5M2>, tensor<*xf8E8M0FNU>, tensor<*xf8E5M2>, tensor<4x3x1xf8E8M0FNU>) -> tensor<4x8x3xf32>
  return
}

// -----

func.func @matmul_t_block_scaled(%a: tensor<4x8x33xf8E5M2>, %b: tensor<4x8x2xf8E8M0FNU>, %c: tensor<1x3x33xf8E5M2>, %d: tensor<1x3x2xf8E8M0FNU>) {
  // expected-error @below {{expect C to be a multiple of block size, got C=33, block_size=32}}
  %0 = tosa.matmul_t_block_scaled %a, %b, %c, %d {block_size = BLOCK_SIZE_32} : (tensor<4x8x33xf8E5M2>, tensor<4x8x2xf8E8M0FNU>, tensor<1x3x33xf8E5M2>, tensor<1x3x2xf8E8M0FNU>) -> tensor<4x8x3xf32>
  return
}

// -----

func.func @matmul_t_block_scaled(%a: tensor<4x8x64xf8E5M2>, %b: tensor<4x8x2xf8E8M0FNU>, %c: tensor<1x3x64xf8E5M2>, %d: tensor<1x3x2xf8E8M0FNU>) {
  // expected-error @below {{expected output shape 4, 8, 1 to be compatible with expected output shape 4, 8, 3}}
  %0 = tosa.matmul_t_block_scaled %a, %b, %c, %d {block_size = BLOCK_SIZE_32} : (tensor<4x8x64xf8E5M2>, tensor<4x8x2xf8E8M0FNU>, tensor<1x3x64xf8E5M2>, tensor<1x3x2xf8E8M0FNU>) -> tensor<4x8x1xf32>
  return
}

// -----

func.func @matmul_t_block_scaled(%a: tensor<3x8x64xf8E5M2>, %b: tensor<4x8x2xf8E8M0FNU>, %c: tensor<1x3x64xf8E5M2>, %d: tensor<1x3x2xf8E8M0FNU>) {
  // expected-error @below {{expected batch of a_scale to match size 3, got 4}}
  %0 = tosa.matmul_t_block_scaled %a, %b, %c, %d {block_size = BLOCK_SIZE_32} : (tensor<3x8x64xf8E5M2>, tensor<4x8x2xf8E8M0FNU>, tensor<1x3x64xf8E5M2>, tensor<1x3x2xf8E8M0FNU>) -> tensor<4x8x3xf32>
  return
}

// -----

func.func @matmul_t_block_scaled(%a: tensor<4x8x5xf8E5M2>, %b: tensor<4x8x2xf8E8M0FNU>, %c: tensor<1x3x64xf8E5M2>, %d: tensor<1x3x2xf8E8M0FNU>) {
  // expected-error @below {{expected channels of b_data to match size 5, got 64}}
  %0 = tosa.matmul_t_block_scaled %a, %b, %c, %d {block_size = BLOCK_SIZE_32} : (tensor<4x8x5xf8E5M2>, tensor<4x8x2xf8E8M0FNU>, tensor<1x3x64xf8E5M2>, tensor<1x3x2xf8E8M0FNU>) -> tensor<4x8x3xf32>
  return
}

// -----

func.func @matmul_t_block_scaled(%a: tensor<4x8x64xf8E5M2>, %b: tensor<4x8x3xf8E8M0FNU>, %c: tensor<1x5x64xf8E5M2>, %d: tensor<*xf8E8M0FNU>) {
  // expected-error @below {{expect scale operands dimension 2 to equal C/block_size (64/32), got 3}}
  %0 = tosa.matmul_t_block_scaled %a, %b, %c, %d {block_size = BLOCK_SIZE_32} : (tensor<4x8x64xf8E5M2>, tensor<4x8x3xf8E8M0FNU>, tensor<1x5x64xf8E5M2>, tensor<*xf8E8M0FNU>) -> tensor<4x8x3xf32>
  return
}

// -----

func.func @matmul_t_block_scaled(%a: tensor<4x8x64xf8E5M2>, %b: tensor<4x8x2xf8E8M0FNU>, %c: tensor<1x3x64xf8E5M2>, %d: tensor<1x3x1xf8E8M0FNU>) {
  // expected-error @below {{expected C/block_size of b_scale to match size 2, got 1}}
  %0 = tosa.matmul_t_block_scaled %a, %b, %c, %d {block_size = BLOCK_SIZE_32} : (tensor<4x8x64xf8E5M2>, tensor<4x8x2xf8E8M0FNU>, tensor<1x3x64xf8E5M2>, tensor<1x3x1xf8E8M0FNU>) -> tensor<4x8x3xf32>
  return
}

// -----

func.func @matmul_t_block_scaled(%a: tensor<4x8x32xf8E5M2>, %b: tensor<*xf8E8M0FNU>, %c: tensor<*xf8E4M3FN>, %d: tensor<4x3x1xf8E8M0FNU>) {
  // expected-error @below {{expect A_data and B_data to have same element type, got 'f8E5M2' and 'f8E4M3FN'}}
  %0 = tosa.matmul_t_block_scaled %a, %b, %c, %d {block_size = BLOCK_SIZE_32} : (tensor<4x8x32xf8E5M2>, tensor<*xf8E8M0FNU>, tensor<*xf8E4M3FN>, tensor<4x3x1xf8E8M0FNU>) -> tensor<4x8x3xf32>
  return
}

// -----

func.func @matmul_t_block_scaled(%a: tensor<4x8x64xf8E5M2>, %b: tensor<4x5x2xf8E8M0FNU>, %c: tensor<1x3x64xf8E5M2>, %d: tensor<1x3x2xf8E8M0FNU>) {
  // expected-error @below {{expected height of a_scale to match size 8, got 5}}
  %0 = tosa.matmul_t_block_scaled %a, %b, %c, %d {block_size = BLOCK_SIZE_32} : (tensor<4x8x64xf8E5M2>, tensor<4x5x2xf8E8M0FNU>, tensor<1x3x64xf8E5M2>, tensor<1x3x2xf8E8M0FNU>) -> tensor<4x8x3xf32>
  return
}

// -----

func.func @matmul_t_block_scaled(%a: tensor<4x8x64xf8E5M2>, %b: tensor<4x8x2xf8E8M0FNU>, %c: tensor<1x7x64xf8E5M2>, %d: tensor<1x3x2xf8E8M0FNU>) {
  // expected-error @below {{expected width of b_scale to match size 7, got 3}}
  %0 = tosa.matmul_t_block_scaled %a, %b, %c, %d {block_size = BLOCK_SIZE_32} : (tensor<4x8x64xf8E5M2>, tensor<4x8x2xf8E8M0FNU>, tensor<1x7x64xf8E5M2>, tensor<1x3x2xf8E8M0FNU>) -> tensor<4x8x3xf32>
  return
}

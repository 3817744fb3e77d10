// RUN: mlir-opt %s --split-input-file --verify-diagnostics

func.func @reverse(%a: tensor<2x3xf32>) {
  %0 = tosa.reverse %a {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @reverse(%a: tensor<*xf32>) {
  %0 = tosa.reverse %a {axis = 1 : i32} : (tensor<*xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @reverse(%a: tensor<2x3xf32>) {
  // expected-error @below {{expect input and output to have same element type, got 'f32' and 'i1'}}
  %0 = tosa.reverse %a {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<2x3xi1>
  return
}

// -----

func.func @reverse(%a: tensor<3xf32>) {
  // expected-error @below {{expect input tensor rank (1) to be larger than reverse axis (2)}}
  %0 = tosa.reverse %a {axis = 2 : i32} : (tensor<3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @reverse(%a: tensor<2x1xf32>) {
  // expected-error @below {{expect output tensor rank to be equal to input tensor rank}}
  %0 = tosa.reverse %a {axis = 1 : i32} : (tensor<2x1xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @reverse(%a: tensor<*xf32>) {
  // expected-error @below {{expect output tensor rank (1) to be larger than reverse axis (1)}}
  %0 = tosa.reverse %a {axis = 1 : i32} : (tensor<*xf32>) -> tensor<3xf32>
  return
}

// -----

func.func @reverse(%a: tensor<2x3xf32>) {
  // expected-error @below {{expected non-negative reverse axis}}
  %0 = tosa.reverse %a {axis = -1 : i32} : (tensor<2x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @reduce_sum(%a: tensor<2x3xf32>) {
  %0 = tosa.reduce_sum %a {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<2x1xf32>
  return
}

// -----

func.func @reduce_product(%a: tensor<*xf32>) {
  %0 = tosa.reduce_product %a {axis = 0 : i32} : (tensor<*xf32>) -> tensor<1x3xf32>
  return
}

// -----

func.func @reduce_max(%a: tensor<2x3xf32>) {
  %0 = tosa.reduce_max %a {axis = 0 : i32, nan_mode = IGNORE} : (tensor<2x3xf32>) -> tensor<1x3xf32>
  return
}

// -----

func.func @reduce_min(%a: tensor<2x3xf32>) {
  %0 = tosa.reduce_min %a {axis = 0 : i32, nan_mode = PROPAGATE} : (tensor<2x3xf32>) -> tensor<1x3xf32>
  return
}

// -----

func.func @reduce_all(%a: tensor<2xi1>) {
  %0 = tosa.reduce_all %a {axis = 0 : i32} : (tensor<2xi1>) -> tensor<1xi1>
  return
}

// -----

func.func @reduce_all(%a: tensor<2xi1>) {
  // expected-error @below {{expect reduced dimension size to be 1, got 3}}
  %0 = tosa.reduce_all %a {axis = 0 : i32} : (tensor<2xi1>) -> tensor<3xi1>
  return
}

// -----

func.func @reduce_all(%a: tensor<2xi1>) {
  // expected-error @below {{inferred type(s) 'tensor<1xi1>' are incompatible with return type(s) of operation 'tensor<1xi8>'}}
  // expected-error @below {{failed to infer returned types}}
  %0 = tosa.reduce_all %a {axis = 0 : i32} : (tensor<2xi1>) -> tensor<1xi8>
  return
}

// -----

func.func @reduce_all(%a: tensor<2xi1>) {
  // expected-error @below {{reduce axis must not be negative}}
  %0 = tosa.reduce_all %a {axis = -1 : i32} : (tensor<2xi1>) -> tensor<1xi1>
  return
}

// -----

func.func @reduce_any(%a: tensor<2xi1>) {
  %0 = tosa.reduce_any %a {axis = 0 : i32} : (tensor<2xi1>) -> tensor<1xi1>
  return
}

// -----

func.func @argmax(%a: tensor<2x3x4xf32>) {
  %0 = tosa.argmax %a {axis = 1 : i32} : (tensor<2x3x4xf32>) -> tensor<2x4xi32>
  return
}

// -----

func.func @argmax(%a: tensor<3x4xf32>) {
  // expected-error @below {{specified axis is outside the rank of the tensor}}
  %0 = tosa.argmax %a {axis = 3 : i32} : (tensor<3x4xf32>) -> tensor<2x4xi32>
  return
}

// -----

func.func @argmax(%a: tensor<2x3x4xi32>) {
  // expected-error @below {{expected output shape '2, 4', got '4'}}
  %0 = tosa.argmax %a {axis = 1 : i32} : (tensor<2x3x4xi32>) -> tensor<4xi32>
  return
}

// -----

func.func @argmax(%a: tensor<2x3x2x3xf32>) {
  // expected-error @below {{expected output shape '2, 2, 3', got '2, 3'}}
  %0 = tosa.argmax %a {axis = 1 : i32} : (tensor<2x3x2x3xf32>) -> tensor<2x3xi32>
  return
}

// -----

func.func @argmax(%a: tensor<2x3x4xf32>) {
  // expected-error @below {{result tensor is not of integer type}}
  %0 = tosa.argmax %a {axis = 3 : i32} : (tensor<2x3x4xf32>) -> tensor<2x4x!tosa.mxint8>
  return
}

// -----

func.func @argmax(%a: tensor<3x33xf32>) {
  // expected-error @below {{expected output shape '3', got '2, 33'}}
  %0 = tosa.argmax %a {axis = 1 : i32} : (tensor<3x33xf32>) -> tensor<2x33xi32>
  return
}

// -----

func.func @fft2d(%a: tensor<1x4x8xf32>, %b: tensor<1x4x8xf32>) {
  %0:2 = tosa.fft2d %a, %b {inverse = false} : (tensor<1x4x8xf32>, tensor<1x4x8xf32>) -> (tensor<1x4x8xf32>, tensor<1x4x8xf32>)
  return
}

// -----

func.func @fft2d(%a: tensor<1x?x8xf32>, %b: tensor<1x4x?xf32>) {
  %0:2 = tosa.fft2d %a, %b {inverse = true} : (tensor<1x?x8xf32>, tensor<1x4x?xf32>) -> (tensor<1x?x?xf32>, tensor<*xf32>)
  return
}

// -----

func.func @rfft2d(%a: tensor<1x4x8xf32>) {
  %0:2 = tosa.rfft2d %a : (tensor<1x4x8xf32>) -> (tensor<1x4x5xf32>, tensor<1x4x5xf32>)
  return
}

// -----

func.func @rfft2d(%a: tensor<1x4x8xf32>) {
  %0:2 = tosa.rfft2d %a : (tensor<1x4x8xf32>) -> (tensor<1x4x5xf32>, tensor<*xf32>)
  return
}

// -----

func.func @rfft2d(%a: tensor<1x4x8xi8>) {
  // expected-error @below {{requires the same element type for all operands and results}}
  %0:2 = tosa.rfft2d %a : (tensor<1x4x8xi8>) -> (tensor<1x4x5xf32>, tensor<1x4x5xf32>)
  return
}

// -----

func.func @rfft2d(%a: tensor<1x6x8xf32>) {
  // expected-error @below {{expected height to be a power of two, got 6}}
  %0:2 = tosa.rfft2d %a : (tensor<1x6x8xf32>) -> (tensor<1x6x5xf32>, tensor<1x6x5xf32>)
  return
}

// -----

func.func @rfft2d(%a: tensor<1x4x8xi1>) {
  // expected-error @below {{requires a floating point type}}
  %0:2 = tosa.rfft2d %a : (tensor<1x4x8xi1>) -> (tensor<1x4x5xi1>, tensor<1x4x5xi1>)
  return
}

// -----

func.func @rfft2d(%a: tensor<1x4x3xf32>) {
  // expected-error @below {{expected width to be a power of two, got 3}}
  %0:2 = tosa.rfft2d %a : (tensor<1x4x3xf32>) -> (tensor<1x4x5xf32>, tensor<1x4x5xf32>)
  return
}

// -----

func.func @rfft2d(%a: tensor<1x2x8xf32>) {
  // expected-error @below {{expected batch and height dimensions of input/output to match, got input='tensor<1x2x8xf32>' output='tensor<1x4x5xf32>'}}
  %0:2 = tosa.rfft2d %a : (tensor<1x2x8xf32>) -> (tensor<1x4x5xf32>, tensor<1x4x5xf32>)
  return
}

// -----

func.func @rfft2d(%a: tensor<1x4x8xf16>) {
  // expected-error @below {{expected output shapes to match, got 'tensor<1x4x5xf16>', 'tensor<1x4x2xf16>'}}
  %0:2 = tosa.rfft2d %a : (tensor<1x4x8xf16>) -> (tensor<1x4x5xf16>, tensor<1x4x2xf16>)
  return
}

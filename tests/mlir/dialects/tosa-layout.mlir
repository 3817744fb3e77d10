// RUN: mlir-opt %s --split-input-file --verify-diagnostics

func.func @concat(%a: tensor<2x3xf32>, %b: tensor<2x4xf32>, %c: tensor<2x1xf32>) {
  %0 = tosa.concat %a, %b, %c {axis = 1 : i32} : (tensor<2x3xf32>, tensor<2x4xf32>, tensor<2x1xf32>) -> tensor<2x8xf32>
  return
}

// -----

func.func @concat(%a: tensor<2x?x!quant.uniform<i8:f32:0, {0.5, 2.0}>>, %b: tensor<*x!quant.uniform<i8:f32:0, {0.5, 2.0}>>, %c: tensor<3x2x!quant.uniform<i8:f32:0, {0.5, 2.0}>>) {
  %0 = tosa.concat %a, %b, %c {axis = 0 : i32} : (tensor<2x?x!quant.uniform<i8:f32:0, {0.5, 2.0}>>, tensor<*x!quant.uniform<i8:f32:0, {0.5, 2.0}>>, tensor<3x2x!quant.uniform<i8:f32:0, {0.5, 2.0}>>) -> tensor<?x2x!quant.uniform<i8:f32:0, {0.5, 2.0}>>
  return
}

// -----

func.func @concat(%a: tensor<2x?xi8>, %b: tensor<1x2xi8>, %c: tensor<3x2xi8>) {
  %0 = tosa.concat %a, %b, %c {axis = 0 : i32} : (tensor<2x?xi8>, tensor<1x2xi8>, tensor<3x2xi8>) -> tensor<6x?xi8>
  return
}

// -----

func.func @concat(%a: tensor<2x6xf32>, %b: tensor<2x4xf32>, %c: tensor<2x1xf32>) {
  // expected-error @below {{requires sum of axis dimensions of input1 equal to output axis dimension, got 11 and 8}}
  %0 = tosa.concat %a, %b, %c {axis = 1 : i32} : (tensor<2x6xf32>, tensor<2x4xf32>, tensor<2x1xf32>) -> tensor<2x8xf32>
  return
}

// -----

func.func @concat(%a: tensor<2x33xi8>, %b: tensor<1x2xi8>, %c: tensor<3x2xi8>) {
  // expected-error @below {{expect axis to be within range 0 < axis < rank(input1[firstRankedTensorIdx]), got 4}}
  %0 = tosa.concat %a, %b, %c {axis = 4 : i32} : (tensor<2x33xi8>, tensor<1x2xi8>, tensor<3x2xi8>) -> tensor<6x33xi8>
  return
}

// -----

func.func @concat(%a: tensor<2x3x2xf32>, %b: tensor<2x1xf32>, %c: tensor<2x1xf32>) {
  // expected-error @below {{expect all operands to have the same rank, but got 3 vs 2 on operands 0 and 1}}
  %0 = tosa.concat %a, %b, %c {axis = 1 : i32} : (tensor<2x3x2xf32>, tensor<2x1xf32>, tensor<2x1xf32>) -> tensor<2x8xf32>
  return
}

// -----

func.func @concat(%a: tensor<2x6xi8>, %b: tensor<1x2xi8>, %c: tensor<3x2xi8>) {
  // expected-error @below {{expect all operand shapes to have the same sizes on non-axis dimensions, but got 2 vs 6 at index 1 on operands 0 and 1}}
  %0 = tosa.concat %a, %b, %c {axis = 0 : i32} : (tensor<2x6xi8>, tensor<1x2xi8>, tensor<3x2xi8>) -> tensor<6x6xi8>
  return
}

// -----

func.func @concat(%a: tensor<2x33xf32>, %b: tensor<2x4xf32>, %c: tensor<2x1xf32>) {
  // expected-error @below {{expect output rank to match inputs rank, got 1 vs 2}}
  %0 = tosa.concat %a, %b, %c {axis = 1 : i32} : (tensor<2x33xf32>, tensor<2x4xf32>, tensor<2x1xf32>) -> tensor<8xf32>
  return
}

// -----

func.func @reshape(%a: tensor<2x6xf32>) {
  %b = tosa.const_shape {values = dense<[3, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.reshape %a, %b : (tensor<2x6xf32>, !tosa.shape<2>) -> tensor<3x4xf32>
  return
}

// -----

func.func @reshape(%a: tensor<2x6x!quant.uniform<i8:f32:0, {0.5, 2.0}>>) {
  %b = tosa.const_shape {values = dense<[4, 3]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.reshape %a, %b : (tensor<2x6x!quant.uniform<i8:f32:0, {0.5, 2.0}>>, !tosa.shape<2>) -> tensor<?x3x!quant.uniform<i8:f32:0, {0.5, 2.0}>>
  return
}

// -----

func.func @reshape(%a: tensor<2x6xi8>) {
  %b = tosa.const_shape {values = dense<[2, -1, 2]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %0 = tosa.reshape %a, %b : (tensor<2x6xi8>, !tosa.shape<3>) -> tensor<?x?x2xi8>
  return
}

// -----

func.func @reshape(%a: tensor<2x6xi8>) {
  %b = tosa.const_shape {values = dense<[5, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @below {{new shape is inconsistent with result shape}}
  %0 = tosa.reshape %a, %b : (tensor<2x6xi8>, !tosa.shape<2>) -> tensor<7x4xi8>
  return
}

// -----

func.func @reshape(%a: tensor<7x6xf32>) {
  %b = tosa.const_shape {values = dense<[3, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @below {{cannot reshape 42 elements into 12}}
  %0 = tosa.reshape %a, %b : (tensor<7x6xf32>, !tosa.shape<2>) -> tensor<3x4xf32>
  return
}

// -----

func.func @reshape(%a: tensor<2x6xf32>) {
  %b = tosa.const_shape {values = dense<[-2, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @below {{new shape has invalid tensor dimension size -2}}
  %0 = tosa.reshape %a, %b : (tensor<2x6xf32>, !tosa.shape<2>) -> tensor<?x4xf32>
  return
}

// -----

func.func @reshape(%a: tensor<2x6xf32>) {
  %b = tosa.const_shape {values = dense<[3, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @below {{new shape does not match result rank}}
  %0 = tosa.reshape %a, %b : (tensor<2x6xf32>, !tosa.shape<2>) -> tensor<4xf32>
  return
}

// -----

func.func @reshape(%a: tensor<2x6x!quant.uniform<i8:f32, 0.5:1>>) {
  %b = tosa.const_shape {values = dense<[-1, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @below {{expected at most one target dimension to be -1}}
  %0 = tosa.reshape %a, %b : (tensor<2x6x!quant.uniform<i8:f32, 0.5:1>>, !tosa.shape<2>) -> tensor<3x4x!quant.uniform<i8:f32, 0.5:1>>
  return
}

// -----

func.func @pad(%a: tensor<2x3xf32>, %c: tensor<1xf32>) {
  %b = tosa.const_shape {values = dense<[1, 0, 2, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %0 = tosa.pad %a, %b, %c : (tensor<2x3xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<3x7xf32>
  return
}

// -----

func.func @pad(%a: tensor<2x3xf32>, %c: tensor<1xf32>) {
  %b = tosa.const_shape {values = dense<[1, 0, 2, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
  // expected-error @below {{mismatch in output shape at dimension 1: expected 3 + 2 + 1 = 6, but got 7}}
  %0 = tosa.pad %a, %b, %c : (tensor<2x3xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<3x7xf32>
  return
}

// -----

func.func @pad(%a: tensor<3x3xf32>, %c: tensor<1xf32>) {
  %b = tosa.const_shape {values = dense<[-2, 0, 2, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  // expected-error @below {{invalid padding values at dimension 0: values must be non-negative or -1 for dynamic padding, got [-2, 0]}}
  %0 = tosa.pad %a, %b, %c : (tensor<3x3xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<3x7xf32>
  return
}

// -----

func.func @pad(%a: tensor<2x3xf32>, %c: tensor<1xf32>) {
  %b = tosa.const_shape {values = dense<[1, 0, 2, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  // expected-error @below {{expect same input and output tensor rank, but got inputRank: 2, outputRank: 1}}
  %0 = tosa.pad %a, %b, %c : (tensor<2x3xf32>, !tosa.shape<4>, tensor<1xf32>) -> tensor<7xf32>
  return
}

// -----

func.func @pad(%a: tensor<2x3xf32>, %c: tensor<1xf32>) {
  %b = tosa.const_shape {values = dense<[1, 0, 2, 2, 1]> : tensor<5xindex>} : () -> !tosa.shape<5>
  // expected-error @below {{padding tensor must have 2 * 2 = 4 elements, but got 5}}
  %0 = tosa.pad %a, %b, %c : (tensor<2x3xf32>, !tosa.shape<5>, tensor<1xf32>) -> tensor<3x7xf32>
  return
}

// -----

func.func @slice(%a: tensor<4x5xf32>) {
  %b = tosa.const_shape {values = dense<[1, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %c = tosa.const_shape {values = dense<[2, 5]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.slice %a, %b, %c : (tensor<4x5xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x5xf32>
  return
}

// -----

func.func @slice(%a: tensor<4x5xf32>) {
  %b = tosa.const_shape {values = dense<[1, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %c = tosa.const_shape {values = dense<[2, 5, 1]> : tensor<3xindex>} : () -> !tosa.shape<3>
  // expected-error @below {{length of size is not equal to rank of input shape}}
  %0 = tosa.slice %a, %b, %c : (tensor<4x5xf32>, !tosa.shape<2>, !tosa.shape<3>) -> tensor<2x5xf32>
  return
}

// -----

func.func @slice(%a: tensor<4x5xf16>) {
  %b = tosa.const_shape {values = dense<[1, 0, 1]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %c = tosa.const_shape {values = dense<[2, 5]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @below {{length of start is not equal to rank of input shape}}
  %0 = tosa.slice %a, %b, %c : (tensor<4x5xf16>, !tosa.shape<3>, !tosa.shape<2>) -> tensor<2x5xf16>
  return
}

// -----

func.func @slice(%a: tensor<4x2x5xf32>) {
  %b = tosa.const_shape {values = dense<[1, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %c = tosa.const_shape {values = dense<[4, 5]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @below {{expect input1 and output to have the same ranks, got 3 and 2}}
  %0 = tosa.slice %a, %b, %c : (tensor<4x2x5xf32>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x5xf32>
  return
}

// -----

func.func @tile(%a: tensor<2x3xf32>) {
  %b = tosa.const_shape {values = dense<[2, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.tile %a, %b : (tensor<2x3xf32>, !tosa.shape<2>) -> tensor<4x3xf32>
  return
}

// -----

func.func @tile(%a: tensor<*xf32>) {
  %b = tosa.const_shape {values = dense<[2, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.tile %a, %b : (tensor<*xf32>, !tosa.shape<2>) -> tensor<4x?xf32>
  return
}

// -----

func.func @tile(%a: tensor<3xf32>) {
  %b = tosa.const_shape {values = dense<[2, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @below {{expect 'multiples' to have rank 1 but got 2.}}
  %0 = tosa.tile %a, %b : (tensor<3xf32>, !tosa.shape<2>) -> tensor<4x3xf32>
  return
}

// -----

func.func @tile(%a: tensor<2x3xf32>) {
  %b = tosa.const_shape {values = dense<[2, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @below {{expect same input and output tensor rank.}}
  %0 = tosa.tile %a, %b : (tensor<2x3xf32>, !tosa.shape<2>) -> tensor<3xf32>
  return
}

// -----

func.func @tile(%a: tensor<2x3xf32>) {
  %b = tosa.const_shape {values = dense<[-2, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @below {{expect element of 'multiples' to be positive integer or -1.}}
  %0 = tosa.tile %a, %b : (tensor<2x3xf32>, !tosa.shape<2>) -> tensor<4x3xf32>
  return
}

// -----

func.func @tile(%a: tensor<*xf32>) {
  %b = tosa.const_shape {values = dense<[2, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @below {{expect 'multiples' array to have length 1 but got 2.}}
  %0 = tosa.tile %a, %b : (tensor<*xf32>, !tosa.shape<2>) -> tensor<3xf32>
  return
}

// -----

func.func @transpose(%a: tensor<2x3x4xf32>) {
  %0 = tosa.transpose %a {perms = array<i32: 2, 0, 1>} : (tensor<2x3x4xf32>) -> tensor<4x2x3xf32>
  return
}

// -----

func.func @transpose(%a: tensor<*xf32>) {
  %0 = tosa.transpose %a {perms = array<i32: 1, 0>} : (tensor<*xf32>) -> tensor<4x2xf32>
  return
}

// -----

func.func @transpose(%a: tensor<2x3x4xi8>) {
  // expected-error @below {{expected valid permutation indices}}
  %0 = tosa.transpose %a {perms = array<i32: -2, 0, 1>} : (tensor<2x3x4xi8>) -> tensor<4x2x3xi8>
  return
}

// -----

func.func @transpose(%a: tensor<3x4xf32>) {
  // expected-error @below {{expected perms attribute to have size 2 (input rank) but got size 3}}
  %0 = tosa.transpose %a {perms = array<i32: 2, 0, 1>} : (tensor<3x4xf32>) -> tensor<4x3x3xf32>
  return
}

// -----

func.func @transpose(%a: tensor<2x3x4xi8>) {
  // expected-error @below {{expected input1 and output to have same numbers of elements, got 24 and 16}}
  %0 = tosa.transpose %a {perms = array<i32: 2, 0, 1>} : (tensor<2x3x4xi8>) -> tensor<4x2x2xi8>
  return
}

// -----

func.func @transpose(%a: tensor<1x3x?xf32>) {
  // expected-error @below {{expected output tensor dim 1 to match input dim 0 with value of 1}}
  %0 = tosa.transpose %a {perms = array<i32: 2, 0, 1>} : (tensor<1x3x?xf32>) -> tensor<?x2x3xf32>
  return
}

// -----

func.func @gather(%a: tensor<2x5x3xf32>, %b: tensor<2x4xi32>) {
  %0 = tosa.gather %a, %b : (tensor<2x5x3xf32>, tensor<2x4xi32>) -> tensor<2x4x3xf32>
  return
}

// -----

func.func @gather(%a: tensor<2x5x3xi8>, %b: tensor<2x2xi32>) {
  // expected-error @below {{requires output dimension 1 to have size 2, got 4}}
  %0 = tosa.gather %a, %b : (tensor<2x5x3xi8>, tensor<2x2xi32>) -> tensor<2x4x3xi8>
  return
}

// -----

func.func @gather(%a: tensor<2x5x3xf32>, %b: tensor<7x2xi32>) {
  // expected-error @below {{requires indices dimension 0 to have size 2, got 7}}
  %0 = tosa.gather %a, %b : (tensor<2x5x3xf32>, tensor<7x2xi32>) -> tensor<2x4x3xf32>
  return
}

// -----

func.func @scatter(%a: tensor<2x5x3xf32>, %b: tensor<2x4xi32>, %c: tensor<2x4x3xf32>) {
  %0 = tosa.scatter %a, %b, %c : (tensor<2x5x3xf32>, tensor<2x4xi32>, tensor<2x4x3xf32>) -> tensor<2x5x3xf32>
  return
}

// -----

func.func @scatter(%a: tensor<2x3x3x!quant.uniform<i8:f32:{0:2}, {{0.5}, {2.0}}>>, %b: tensor<2x4xi32>, %c: tensor<2x4x3x!quant.uniform<i8:f32:{0:2}, {{0.5}, {2.0}}>>) {
  // expected-error @below {{requires dimensions K >= W, got K=3 and W=4}}
  %0 = tosa.scatter %a, %b, %c : (tensor<2x3x3x!quant.uniform<i8:f32:{0:2}, {{0.5}, {2.0}}>>, tensor<2x4xi32>, tensor<2x4x3x!quant.uniform<i8:f32:{0:2}, {{0.5}, {2.0}}>>) -> tensor<2x3x3x!quant.uniform<i8:f32:{0:2}, {{0.5}, {2.0}}>>
  return
}

// -----

func.func @scatter(%a: tensor<2x5x3xf32>, %b: tensor<2x4xi32>, %c: tensor<2x4x1xf32>) {
  // expected-error @below {{requires input dimension 2 to have size 3, got 1}}
  %0 = tosa.scatter %a, %b, %c : (tensor<2x5x3xf32>, tensor<2x4xi32>, tensor<2x4x1xf32>) -> tensor<2x5x3xf32>
  return
}

// -----

func.func @scatter(%a: tensor<2x5x3xf32>, %b: tensor<2x4xi32>, %c: tensor<2x4x3xf32>) {
  // expected-error @below {{requires values_out dimension 2 to have size 3, got 5}}
  %0 = tosa.scatter %a, %b, %c : (tensor<2x5x3xf32>, tensor<2x4xi32>, tensor<2x4x3xf32>) -> tensor<2x5x5xf32>
  return
}

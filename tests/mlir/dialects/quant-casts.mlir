// RUN: mlir-opt %s --split-input-file --verify-diagnostics

func.func @qcast(%a: tensor<2x3xf32>) {
  %0 = quant.qcast %a : tensor<2x3xf32> to tensor<2x3x!quant.uniform<i8:f32, 0.5:1>>
  return
}

// -----

func.func @qcast(%a: tensor<4x3xf32>) {
  %0 = quant.qcast %a : tensor<4x3xf32> to tensor<4x3x!quant.uniform<i8:f32:{0:2}, {{0.5}, {2.0}}>>
  return
}

// -----

func.func @qcast(%a: f8E4M3FN) {
  // expected-error @below {{expressed type in quantized type expected to match float type}}
  %0 = quant.qcast %a : f8E4M3FN to !quant.uniform<i8:f32:{0:2}, {{0.5}, {2.0}}>
  return
}

// -----

func.func @qcast(%a: tensor<2x3xf32>) {
  // expected-error @below {{dimension size 1 of scales tensor at axis 0 should match (tensor dimension at axis / block sizes at axis) = 1}}
  %0 = quant.qcast %a : tensor<2x3xf32> to tensor<2x3x!quant.uniform<i8:f32:{0:2}, {{0.5}, {2.0}}>>
  return
}

// -----

func.func @qcast(%a: tensor<33x3xf32>) {
  // expected-error @below {{tensor dimension size 33 at axis 0 must be divisible by the corresponding block size 2}}
  %0 = quant.qcast %a : tensor<33x3xf32> to tensor<33x3x!quant.uniform<i8:f32:{0:2}, {{0.5}, {2.0}}>>
  return
}

// -----

func.func @dcast(%a: tensor<2x3x!quant.uniform<i8:f32:0, {0.5, 2.0}>>) {
  %0 = quant.dcast %a : tensor<2x3x!quant.uniform<i8:f32:0, {0.5, 2.0}>> to tensor<2x3xf32>
  return
}

// -----

func.func @scast(%a: tensor<2x3x!quant.uniform<i8:f32:0, {0.5, 2.0}>>) {
  %0 = quant.scast %a : tensor<2x3x!quant.uniform<i8:f32:0, {0.5, 2.0}>> to tensor<2x3xi8>
  return
}

// -----

func.func @scast(%a: tensor<4x?xi8>) {
  %0 = quant.scast %a : tensor<4x?xi8> to tensor<4x?x!quant.uniform<i8:f32:{0:2}, {{0.5}, {2.0}}>>
  return
}

// -----

func.func @scast(%a: tensor<3xi1>) {
  // expected-error @below {{failed to verify that input and result are both scalars or both tensors with matching shape}}
  %0 = quant.scast %a : tensor<3xi1> to tensor<2x32xi8>
  return
}

// -----

func.func @scast(%a: tensor<*xi8>) {
  // expected-error @below {{tensor containing the sub-channel quantized type must be ranked}}
  %0 = quant.scast %a : tensor<*xi8> to tensor<*x!quant.uniform<i8:f32:{0:2}, {{0.5}, {2.0}}>>
  return
}

// -----

func.func @scast(%a: i8) {
  // expected-error @below {{scalar types may not use per-axis quantization}}
  %0 = quant.scast %a : i8 to !quant.uniform<i8:f32:0, {0.5, 2.0}>
  return
}

// -----

func.func @scast(%a: tensor<4x0xi1>) {
  // expected-error @below {{storage type in quantized type expected to match integer type}}
  %0 = quant.scast %a : tensor<4x0xi1> to tensor<4x0x!quant.uniform<i8:f32:{0:2}, {{0.5}, {2.0}}>>
  return
}

// -----

func.func @scast(%a: i8) {
  // expected-error @below {{scalar types may not use sub-channel quantization}}
  %0 = quant.scast %a : i8 to !quant.uniform<i8:f32:{0:2}, {{0.5}, {2.0}}>
  return
}

// -----

func.func @scast(%a: tensor<0x0xi8>) {
  // expected-error @below {{tensor dimension size of zero is not allowed with sub-channel quantization}}
  %0 = quant.scast %a : tensor<0x0xi8> to tensor<0x0x!quant.uniform<i8:f32:{0:2}, {{0.5}, {2.0}}>>
  return
}

// -----

func.func @scast(%a: tensor<0x3x!quant.uniform<i8:f32:0, {0.5, 2.0}>>) {
  // expected-error @below {{quantized dimension size does not match number of scales}}
  %0 = quant.scast %a : tensor<0x3x!quant.uniform<i8:f32:0, {0.5, 2.0}>> to tensor<0x3xi8>
  return
}

// -----

func.func @scast(%a: tensor<4x2x2x33xi8>) {
  // expected-error @below {{Rank of scales 2 must match the rank of the tensor 4}}
  %0 = quant.scast %a : tensor<4x2x2x33xi8> to tensor<4x2x2x33x!quant.uniform<i8:f32:{0:2}, {{0.5}, {2.0}}>>
  return
}

// RUN: mlir-opt %s --split-input-file --verify-diagnostics

func.func @conv2d(%a: tensor<1x8x9x3xf32>, %b: tensor<4x3x2x3xf32>, %c: tensor<4xf32>) {
  %d = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %e = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %0 = tosa.conv2d %a, %b, %c, %d, %e {acc_type = f32, dilation = array<i64: 1, 2>, pad = array<i64: 1, 1, 0, 2>, stride = array<i64: 1, 2>} : (tensor<1x8x9x3xf32>, tensor<4x3x2x3xf32>, tensor<4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x8x5x4xf32>
  return
}

// -----

func.func @conv2d(%a: tensor<1x4x4x3xi8>, %b: tensor<4x1x1x3x!quant.uniform<i8:f32, 0.5:1>>, %c: tensor<1xi32>) {
  %d = "tosa.const"() <{values = dense<3> : tensor<1xi8>}> : () -> tensor<1xi8>
  %e = "tosa.const"() <{values = dense<-2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.conv2d %a, %b, %c, %d, %e {acc_type = i32, dilation = array<i64: 1, 1>, local_bound = true, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x3xi8>, tensor<4x1x1x3x!quant.uniform<i8:f32, 0.5:1>>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x4x4x4xi32>
  return
}

// -----

func.func @conv2d(%a: tensor<1x4x4x3xi16>, %b: tensor<4x1x1x3xi16>, %c: tensor<4xi48>) {
  %d = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %e = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %0 = tosa.conv2d %a, %b, %c, %d, %e {acc_type = i48, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x3xi16>, tensor<4x1x1x3xi16>, tensor<4xi48>, tensor<1xi16>, tensor<1xi16>) -> tensor<1x4x4x4xi48>
  return
}

// -----

func.func @conv2d(%a: tensor<1x4x4x3xi16>, %b: tensor<4x1x1x3xi16>, %c: tensor<4xi48>) {
  %d = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %e = "tosa.const"() <{values = dense<1> : tensor<1xi16>}> : () -> tensor<1xi16>
  // expected-error @below {{weight zero point must be zero for non-int8 integer types}}
  %0 = tosa.conv2d %a, %b, %c, %d, %e {acc_type = i48, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x4x3xi16>, tensor<4x1x1x3xi16>, tensor<4xi48>, tensor<1xi16>, tensor<1xi16>) -> tensor<1x4x4x4xi48>
  return
}

// -----

func.func @conv2d(%a: tensor<1x4x4x3xi16>, %b: tensor<4x1x1x3xi16>, %c: tensor<4xi48>) {
  %d = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %e = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  // expected-error @below {{expected input_height - 1 + pad_top + pad_bottom - (kernel_height - 1) * dilation_y to be wholly divisible by stride_y, got (4 - 1 + 0 + 0 - (1 - 1) * 1) / 2}}
  %0 = tosa.conv2d %a, %b, %c, %d, %e {acc_type = i48, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 2, 1>} : (tensor<1x4x4x3xi16>, tensor<4x1x1x3xi16>, tensor<4xi48>, tensor<1xi16>, tensor<1xi16>) -> tensor<1x4x4x4xi48>
  return
}

// -----

func.func @conv3d(%a: tensor<1x4x5x6x3xf16>, %b: tensor<2x1x2x3x3xf16>, %c: tensor<2xf16>, %d: tensor<1xf16>, %e: tensor<1xf16>) {
  %0 = tosa.conv3d %a, %b, %c, %d, %e {acc_type = f16, dilation = array<i64: 1, 1, 1>, pad = array<i64: 0, 1, 0, 0, 0, 0>, stride = array<i64: 2, 1, 1>} : (tensor<1x4x5x6x3xf16>, tensor<2x1x2x3x3xf16>, tensor<2xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x3x4x4x2xf16>
  return
}

// -----

func.func @conv3d(%a: tensor<1x4x5x6x3xf32>, %b: tensor<2x1x2x3x3xf32>, %c: tensor<2xf32>, %d: tensor<1xf32>, %e: tensor<1xf32>) {
  // expected-error @below {{accumulator type for f32 tensor is not f32}}
  %0 = tosa.conv3d %a, %b, %c, %d, %e {acc_type = f16, dilation = array<i64: 1, 1, 1>, pad = array<i64: 0, 1, 0, 0, 0, 0>, stride = array<i64: 2, 1, 1>} : (tensor<1x4x5x6x3xf32>, tensor<2x1x2x3x3xf32>, tensor<2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x3x4x4x2xf32>
  return
}

// -----

func.func @conv3d(%a: tensor<1x4x5x6x3xf16>, %b: tensor<2x1x2x3x3xf16>, %c: tensor<2xf16>, %d: tensor<1xf16>, %e: tensor<1xf16>) {
  // expected-error @below {{expect all dilation values to be >= 1, got 0, 1, 1}}
  %0 = tosa.conv3d %a, %b, %c, %d, %e {acc_type = f16, dilation = array<i64: 0, 1, 1>, pad = array<i64: 0, 1, 0, 0, 0, 0>, stride = array<i64: 2, 1, 1>} : (tensor<1x4x5x6x3xf16>, tensor<2x1x2x3x3xf16>, tensor<2xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x3x4x4x2xf16>
  return
}

// -----

func.func @conv3d(%a: tensor<1x4x5x6x3xf16>, %b: tensor<2x1x2x3x3xf16>, %c: tensor<2xf16>, %d: tensor<1xf16>, %e: tensor<1xf16>) {
  // expected-error @below {{expected input_width - 1 + pad_left + pad_right - (kernel_width - 1) * dilation_x to be wholly divisible by stride_x, got (6 - 1 + 0 + 0 - (3 - 1) * 1) / 2}}
  %0 = tosa.conv3d %a, %b, %c, %d, %e {acc_type = f16, dilation = array<i64: 1, 1, 1>, pad = array<i64: 0, 1, 0, 0, 0, 0>, stride = array<i64: 2, 1, 2>} : (tensor<1x4x5x6x3xf16>, tensor<2x1x2x3x3xf16>, tensor<2xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x3x4x4x2xf16>
  return
}

// -----

func.func @conv3d(%a: tensor<1x4x5x6x3xi1>, %b: tensor<2x1x2x3x3xi1>, %c: tensor<2xi1>, %d: tensor<1xi1>, %e: tensor<1xi1>) {
  // expected-error @below {{bias channels expected to be equal to output channels (7) or 1, got 2}}
  %0 = tosa.conv3d %a, %b, %c, %d, %e {acc_type = f16, dilation = array<i64: 1, 1, 1>, pad = array<i64: 0, 1, 0, 0, 0, 0>, stride = array<i64: 2, 1, 1>} : (tensor<1x4x5x6x3xi1>, tensor<2x1x2x3x3xi1>, tensor<2xi1>, tensor<1xi1>, tensor<1xi1>) -> tensor<1x3x4x4x7xi1>
  return
}

// -----

func.func @conv3d(%a: tensor<1x4x5x6x3xf16>, %b: tensor<2x1x2x3x3xf16>, %c: tensor<2xf16>, %d: tensor<1xf16>, %e: tensor<1xf16>) {
  // expected-error @below {{calculated output depth did not match expected: calculated=3, expected=7}}
  %0 = tosa.conv3d %a, %b, %c, %d, %e {acc_type = f16, dilation = array<i64: 1, 1, 1>, pad = array<i64: 0, 1, 0, 0, 0, 0>, stride = array<i64: 2, 1, 1>} : (tensor<1x4x5x6x3xf16>, tensor<2x1x2x3x3xf16>, tensor<2xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x7x4x4x2xf16>
  return
}

// -----

func.func @conv3d(%a: tensor<1x4x5x6x3xf16>, %b: tensor<2x1x2x3x3xf16>, %c: tensor<2xf16>, %d: tensor<1xf16>, %e: tensor<1xf16>) {
  // expected-error @below {{accumulator type for f16 tensor is not f16/f32}}
  %0 = tosa.conv3d %a, %b, %c, %d, %e {acc_type = i32, dilation = array<i64: 1, 1, 1>, pad = array<i64: 0, 1, 0, 0, 0, 0>, stride = array<i64: 2, 1, 1>} : (tensor<1x4x5x6x3xf16>, tensor<2x1x2x3x3xf16>, tensor<2xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x3x4x4x2xf16>
  return
}

// -----

func.func @conv3d(%a: tensor<1x4x5x6x3xf16>, %b: tensor<2x1x2x3x3xf16>, %c: tensor<2xf16>, %d: tensor<1xf16>, %e: tensor<1xf16>) {
  // expected-error @below {{expected input_depth - 1 + pad_front + pad_back - (kernel_depth - 1) * dilation_d to be wholly divisible by stride_d, got (4 - 1 + 1 + 1 - (1 - 1) * 1) / 2}}
  %0 = tosa.conv3d %a, %b, %c, %d, %e {acc_type = f16, dilation = array<i64: 1, 1, 1>, pad = array<i64: 1, 1, 0, 0, 0, 0>, stride = array<i64: 2, 1, 1>} : (tensor<1x4x5x6x3xf16>, tensor<2x1x2x3x3xf16>, tensor<2xf16>, tensor<1xf16>, tensor<1xf16>) -> tensor<1x3x4x4x2x!tosa.mxint8>
  return
}

// -----

func.func @depthwise_conv2d(%a: tensor<1x4x5x3xf8E5M2>, %b: tensor<2x3x3x2xf8E5M2>, %c: tensor<6xf16>, %d: tensor<1xf8E5M2>, %e: tensor<1xf8E5M2>) {
  %0 = tosa.depthwise_conv2d %a, %b, %c, %d, %e {acc_type = f16, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x5x3xf8E5M2>, tensor<2x3x3x2xf8E5M2>, tensor<6xf16>, tensor<1xf8E5M2>, tensor<1xf8E5M2>) -> tensor<1x3x3x6xf16>
  return
}

// -----

func.func @depthwise_conv2d(%a: tensor<1x4x5x3xf8E4M3FN>, %b: tensor<2x3x3x2xf8E4M3FN>, %c: tensor<6xf16>, %d: tensor<1xf8E4M3FN>, %e: tensor<1xf8E4M3FN>) {
  %0 = tosa.depthwise_conv2d %a, %b, %c, %d, %e {acc_type = f16, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x5x3xf8E4M3FN>, tensor<2x3x3x2xf8E4M3FN>, tensor<6xf16>, tensor<1xf8E4M3FN>, tensor<1xf8E4M3FN>) -> tensor<1x3x3x6xf16>
  return
}

// -----

func.func @depthwise_conv2d(%a: tensor<1x4x5x3xf8E5M2>, %b: tensor<2x3x3x2xf16>, %c: tensor<6xf16>, %d: tensor<1xf8E5M2>, %e: tensor<1xf8E5M2>) {
  // expected-error @below {{expect both input and weight to have same element type, got 'f8E5M2' and 'f16'}}
  %0 = tosa.depthwise_conv2d %a, %b, %c, %d, %e {acc_type = f16, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x5x3xf8E5M2>, tensor<2x3x3x2xf16>, tensor<6xf16>, tensor<1xf8E5M2>, tensor<1xf8E5M2>) -> tensor<1x5x3x6xf16>
  return
}

// -----

func.func @depthwise_conv2d(%a: tensor<1x4x5x3xi8>, %b: tensor<2x3x3x7xi8>, %c: tensor<6xf16>, %d: tensor<1xi8>, %e: tensor<1xi32>) {
  // expected-error @below {{expect both weight and its zero point are the same element type, got 'i8' and 'i32'}}
  %0 = tosa.depthwise_conv2d %a, %b, %c, %d, %e {acc_type = f16, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x4x5x3xi8>, tensor<2x3x3x7xi8>, tensor<6xf16>, tensor<1xi8>, tensor<1xi32>) -> tensor<1x3x3x6xf16>
  return
}

// -----

func.func @transpose_conv2d(%a: tensor<1x4x4x3xbf16>, %b: tensor<5x2x3x3xbf16>, %c: tensor<5xbf16>, %d: tensor<1xbf16>, %e: tensor<1xbf16>) {
  %0 = tosa.transpose_conv2d %a, %b, %c, %d, %e {acc_type = f32, out_pad = array<i64: 0, -1, 1, 0>, stride = array<i64: 2, 1>} : (tensor<1x4x4x3xbf16>, tensor<5x2x3x3xbf16>, tensor<5xbf16>, tensor<1xbf16>, tensor<1xbf16>) -> tensor<1x7x7x5xbf16>
  return
}

// -----

func.func @transpose_conv2d(%a: tensor<1x3x3x3xbf16>, %b: tensor<5x2x3x3xi1>, %c: tensor<5xbf16>, %d: tensor<1xbf16>, %e: tensor<1xbf16>) {
  // expected-error @below {{expect both input and weight to be float or not together, got 'bf16' and 'i1'}}
  %0 = tosa.transpose_conv2d %a, %b, %c, %d, %e {acc_type = f32, out_pad = array<i64: 0, -1, 1, 2>, stride = array<i64: 2, 1>} : (tensor<1x3x3x3xbf16>, tensor<5x2x3x3xi1>, tensor<5xbf16>, tensor<1xbf16>, tensor<1xbf16>) -> tensor<1x7x7x5xbf16>
  return
}

// -----

func.func @transpose_conv2d(%a: tensor<1x4x4x3xbf16>, %b: tensor<5x2x3x3xbf16>, %c: tensor<5xf32>, %d: tensor<1xbf16>, %e: tensor<1xbf16>) {
  // expected-error @below {{expect both bias and result to have same element type, got 'f32' and 'bf16'}}
  %0 = tosa.transpose_conv2d %a, %b, %c, %d, %e {acc_type = f32, out_pad = array<i64: 0, -1, 1, 0>, stride = array<i64: 2, 1>} : (tensor<1x4x4x3xbf16>, tensor<5x2x3x3xbf16>, tensor<5xf32>, tensor<1xbf16>, tensor<1xbf16>) -> tensor<1x7x7x5xbf16>
  return
}

// -----

func.func @transpose_conv2d(%a: tensor<1x4x4x3xi16>, %b: tensor<5x2x3x3xi16>, %c: tensor<5xi16>, %d: tensor<1xi16>, %e: tensor<1xi16>) {
  // expected-error @below {{accumulator type for i16 tensor is not i48}}
  %0 = tosa.transpose_conv2d %a, %b, %c, %d, %e {acc_type = f32, out_pad = array<i64: 0, -1, 1, 0>, stride = array<i64: 2, 1>} : (tensor<1x4x4x3xi16>, tensor<5x2x3x3xi16>, tensor<5xi16>, tensor<1xi16>, tensor<1xi16>) -> tensor<1x7x7x5xi16>
  return
}

// -----

func.func @transpose_conv2d(%a: tensor<1x4x4x3xbf16>, %b: tensor<5x2x3x3xbf16>, %c: tensor<5xbf16>, %d: tensor<1xbf16>, %e: tensor<1xbf16>) {
  // expected-error @below {{accumulator type for bf16 tensor is not f32}}
  %0 = tosa.transpose_conv2d %a, %b, %c, %d, %e {acc_type = i48, out_pad = array<i64: 0, -1, 1, 0>, stride = array<i64: 2, 1>} : (tensor<1x4x4x3xbf16>, tensor<5x2x3x3xbf16>, tensor<5xbf16>, tensor<1xbf16>, tensor<1xbf16>) -> tensor<1x7x7x5xbf16>
  return
}

// -----

func.func @transpose_conv2d(%a: tensor<1x4x4x3xbf16>, %b: tensor<5x2x3x3xbf16>, %c: tensor<5xbf16>, %d: tensor<1xbf16>, %e: tensor<1xbf16>) {
  // expected-error @below {{dimension mismatch: expected OH == (IH - 1) * stride_y + out_pad_top + out_pad_bottom + KH, but got 7 != (4 - 1) * 2 + 0 + 2 + 2}}
  %0 = tosa.transpose_conv2d %a, %b, %c, %d, %e {acc_type = f32, out_pad = array<i64: 0, 2, 1, 0>, stride = array<i64: 2, 1>} : (tensor<1x4x4x3xbf16>, tensor<5x2x3x3xbf16>, tensor<5xbf16>, tensor<1xbf16>, tensor<1xbf16>) -> tensor<1x7x7x5xbf16>
  return
}

// -----

func.func @transpose_conv2d(%a: tensor<1x4x4x3xbf16>, %b: tensor<5x2x3x3xbf16>, %c: tensor<5xbf16>, %d: tensor<1xbf16>, %e: tensor<1xbf16>) {
  // expected-error @below {{dimension mismatch: expected OW == (IW - 1) * stride_x + out_pad_left + out_pad_right + KW, but got 7 != (4 - 1) * 3 + 1 + 0 + 3}}
  %0 = tosa.transpose_conv2d %a, %b, %c, %d, %e {acc_type = f32, out_pad = array<i64: 0, -1, 1, 0>, stride = array<i64: 2, 3>} : (tensor<1x4x4x3xbf16>, tensor<5x2x3x3xbf16>, tensor<5xbf16>, tensor<1xbf16>, tensor<1xbf16>) -> tensor<1x7x7x5xbf16>
  return
}

// -----

func.func @transpose_conv2d(%a: tensor<1x4x4x3xbf16>, %b: tensor<5x2x3x3xbf16>, %c: tensor<5xbf16>, %d: tensor<1xbf16>, %e: tensor<*xbf16>) {
  // expected-error @below {{expected out_pad_top > -KH, but got: out_pad_top=-2 and KH=2}}
  %0 = tosa.transpose_conv2d %a, %b, %c, %d, %e {acc_type = f32, out_pad = array<i64: -2, -1, 1, 0>, stride = array<i64: 2, 1>} : (tensor<1x4x4x3xbf16>, tensor<5x2x3x3xbf16>, tensor<5xbf16>, tensor<1xbf16>, tensor<*xbf16>) -> tensor<1x7x7x5xbf16>
  return
}

// -----

func.func @max_pool2d(%a: tensor<1x8x7x3xf32>) {
  %0 = tosa.max_pool2d %a {kernel = array<i64: 2, 3>, nan_mode = IGNORE, pad = array<i64: 0, 0, 1, 1>, stride = array<i64: 2, 2>} : (tensor<1x8x7x3xf32>) -> tensor<1x4x4x3xf32>
  return
}

// -----

func.func @max_pool2d(%a: tensor<1x8x7x3xf32>) {
  // expected-error @below {{calculated output height did not match expected: calculated=3, expected=4}}
  %0 = tosa.max_pool2d %a {kernel = array<i64: 2, 3>, nan_mode = IGNORE, pad = array<i64: 0, 0, 1, 1>, stride = array<i64: 3, 2>} : (tensor<1x8x7x3xf32>) -> tensor<1x4x4x3xf32>
  return
}

// -----

func.func @max_pool2d(%a: tensor<1x8x7x2xf32>) {
  // expected-error @below {{expect all stride values to be >= 1, got -2, 2}}
  %0 = tosa.max_pool2d %a {kernel = array<i64: 2, 3>, nan_mode = IGNORE, pad = array<i64: 0, 0, 1, 1>, stride = array<i64: -2, 2>} : (tensor<1x8x7x2xf32>) -> tensor<1x4x4x3xf32>
  return
}

// -----

func.func @max_pool2d(%a: tensor<1x8x7x3xf32>) {
  // expected-error @below {{expect all padding values to be >= 0, got 0, 0, 1, -1}}
  %0 = tosa.max_pool2d %a {kernel = array<i64: 2, 3>, nan_mode = IGNORE, pad = array<i64: 0, 0, 1, -1>, stride = array<i64: 2, 2>} : (tensor<1x8x7x3xf32>) -> tensor<1x4x4x3xf32>
  return
}

// -----

func.func @max_pool2d(%a: tensor<1x8x7x3xi8>) {
  // expected-error @below {{calculated output width did not match expected: calculated=4, expected=5}}
  %0 = tosa.max_pool2d %a {kernel = array<i64: 2, 3>, nan_mode = IGNORE, pad = array<i64: 0, 0, 1, 1>, stride = array<i64: 2, 2>} : (tensor<1x8x7x3xi8>) -> tensor<1x4x5x3xi8>
  return
}

// -----

func.func @max_pool2d(%a: tensor<1x8x7x3xf32>) {
  // expected-error @below {{expected input_width + pad_left + pad_right - kernel_x to be wholly divisible by stride_x, got (7 + 1 + 2 - 3) / 2}}
  %0 = tosa.max_pool2d %a {kernel = array<i64: 2, 3>, nan_mode = IGNORE, pad = array<i64: 0, 0, 1, 2>, stride = array<i64: 2, 2>} : (tensor<1x8x7x3xf32>) -> tensor<1x4x4x3xf32>
  return
}

// -----

func.func @max_pool2d(%a: tensor<1x8x7x3xf32>) {
  // expected-error @below {{expect all kernel values to be >= 1, got 2, 0}}
  %0 = tosa.max_pool2d %a {kernel = array<i64: 2, 0>, nan_mode = IGNORE, pad = array<i64: 0, 0, 1, 1>, stride = array<i64: 2, 2>} : (tensor<1x8x7x3xf32>) -> tensor<1x4x4x3xf32>
  return
}

// -----

func.func @max_pool2d(%a: tensor<1x8x7x3xi1>) {
  // expected-error @below {{expected left/right padding to be less than the width of the kernel, got pad_left=3, pad_right=1, kernel_x=3}}
  %0 = tosa.max_pool2d %a {kernel = array<i64: 2, 3>, nan_mode = IGNORE, pad = array<i64: 0, 0, 3, 1>, stride = array<i64: 2, 2>} : (tensor<1x8x7x3xi1>) -> tensor<1x4x4x3xi1>
  return
}

// -----

func.func @max_pool2d(%a: tensor<1x8x7x3xf32>) {
  // expected-error @below {{expected top/bottom padding to be less than the height of the kernel, got pad_top=3, pad_bottom=0, kernel_y=2}}
  %0 = tosa.max_pool2d %a {kernel = array<i64: 2, 3>, nan_mode = IGNORE, pad = array<i64: 3, 0, 1, 1>, stride = array<i64: 2, 2>} : (tensor<1x8x7x3xf32>) -> tensor<1x4x4x3xf32>
  return
}

// -----

func.func @max_pool2d(%a: tensor<2x7x7x3xf32>) {
  // expected-error @below {{expected input_height + pad_top + pad_bottom - kernel_y to be wholly divisible by stride_y, got (7 + 0 + 0 - 2) / 2}}
  %0 = tosa.max_pool2d %a {kernel = array<i64: 2, 3>, nan_mode = IGNORE, pad = array<i64: 0, 0, 1, 1>, stride = array<i64: 2, 2>} : (tensor<2x7x7x3xf32>) -> tensor<1x4x4x3xf32>
  return
}

// -----

func.func @avg_pool2d(%a: tensor<1x8x8x3xf32>) {
  %b = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %c = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %0 = tosa.avg_pool2d %a, %b, %c {acc_type = f32, kernel = array<i64: 2, 2>, pad = array<i64: 1, 0, 0, 0>, stride = array<i64: 1, 2>} : (tensor<1x8x8x3xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x8x4x3xf32>
  return
}

// -----

func.func @avg_pool2d(%a: tensor<1x2x2x3x!quant.uniform<i8:f32, 0.5:1>>) {
  %b = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %c = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %0 = tosa.avg_pool2d %a, %b, %c {acc_type = i32, kernel = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x2x2x3x!quant.uniform<i8:f32, 0.5:1>>, tensor<1xi8>, tensor<1xi16>) -> tensor<1x2x2x3xi16>
  return
}

// -----

func.func @avg_pool2d(%a: tensor<1x8x8x3xi8>) {
  %b = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %c = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @below {{accumulator type for integer tensor is not i32}}
  %0 = tosa.avg_pool2d %a, %b, %c {acc_type = f32, kernel = array<i64: 2, 2>, pad = array<i64: 1, 0, 0, 0>, stride = array<i64: 1, 2>} : (tensor<1x8x8x3xi8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x8x4x3xi8>
  return
}

// -----

func.func @resize(%a: tensor<1x5x3x2xf32>) {
  %b = tosa.const_shape {values = dense<[4, 2, 3, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %c = tosa.const_shape {values = dense<[1, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %d = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %0 = tosa.resize %a, %b, %c, %d {mode = BILINEAR} : (tensor<1x5x3x2xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x9x5x2xf32>
  return
}

// -----

func.func @resize(%a: tensor<1x5x3x2xi1>) {
  %b = tosa.const_shape {values = dense<[4, 2, 3, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %c = tosa.const_shape {values = dense<[4, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %d = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @below {{expected (input_height - 1) * scale_y_n - offset_y + border_y to be wholly divisible by scale_y_d, got ((5 - 1) * 4 - 4 + 1) / 2}}
  %0 = tosa.resize %a, %b, %c, %d {mode = BILINEAR} : (tensor<1x5x3x2xi1>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x9x5x2xi1>
  return
}

// -----

func.func @resize(%a: tensor<1x5x3x2xf32>) {
  %b = tosa.const_shape {values = dense<[4, 2, 3, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %c = tosa.const_shape {values = dense<[1, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %d = tosa.const_shape {values = dense<[1, 2, 1]> : tensor<3xindex>} : () -> !tosa.shape<3>
  // expected-error @below {{operand #3 must be Tosa shape type of rank 2, but got '!tosa.shape<3>'}}
  %0 = tosa.resize %a, %b, %c, %d {mode = BILINEAR} : (tensor<1x5x3x2xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<3>) -> tensor<1x9x5x2xf32>
  return
}

// -----

func.func @resize(%a: tensor<1x5x3x2xf32>) {
  %b = tosa.const_shape {values = dense<[4, 2, 0, 2]> : tensor<4xindex>} : () -> !tosa.shape<4>
  %c = tosa.const_shape {values = dense<[1, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %d = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  // expected-error @below {{expect all scale values to be > 0, got 4, 2, 0, 2}}
  %0 = tosa.resize %a, %b, %c, %d {mode = BILINEAR} : (tensor<1x5x3x2xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x9x5x2xf32>
  return
}

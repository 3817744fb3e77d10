// RUN: mlir-opt %s --split-input-file --verify-diagnostics

func.func @clamp(%a: tensor<2xf32>) {
  %0 = tosa.clamp %a {max_val = 6.0 : f32, min_val = 0.0 : f32} : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @clamp(%a: tensor<2x!quant.uniform<i8:f32, 0.5:1>>) {
  %0 = tosa.clamp %a {max_val = 5 : i8, min_val = -3 : i8, nan_mode = IGNORE} : (tensor<2x!quant.uniform<i8:f32, 0.5:1>>) -> tensor<2x!quant.uniform<i8:f32, 0.5:1>>
  return
}

// -----

func.func @clamp(%a: tensor<2x!quant.uniform<u8:f32, 0.5>>) {
  %0 = tosa.clamp %a {max_val = 200 : ui8, min_val = 3 : ui8} : (tensor<2x!quant.uniform<u8:f32, 0.5>>) -> tensor<2x!quant.uniform<u8:f32, 0.5>>
  return
}

// -----

func.func @clamp(%a: tensor<5x!quant.uniform<u8:f32, 0.5>>) {
  // expected-error @below {{negative integer literal not valid for unsigned integer type}}
  %0 = tosa.clamp %a {max_val = -1 : ui8, min_val = 3 : ui8} : (tensor<5x!quant.uniform<u8:f32, 0.5>>) -> tensor<!quant.uniform<u8:f32, 0.5>>
  return
}

// -----

func.func @clamp(%a: tensor<2xf32>) {
  // expected-error @below {{expected min_val <= max_val, got min_val=0.000000e+00 : f32, max_val=-1.000000e+00 : f32}}
  %0 = tosa.clamp %a {max_val = -1.0 : f32, min_val = 0.0 : f32} : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @clamp(%a: tensor<2xf16>) {
  // expected-error @below {{min/max attributes types are incompatible with input/output element types.}}
  %0 = tosa.clamp %a {max_val = 200 : ui8, min_val = 3 : ui8} : (tensor<2xf16>) -> tensor<2xf16>
  return
}

// -----

func.func @clamp(%a: tensor<2xf32>) {
  // expected-error @below {{min/max attributes should not be 'NaN', got min_val=0.000000e+00 : f32, max_val=0x7FC00000 : f32}}
  %0 = tosa.clamp %a {max_val = 0x7FC00000 : f32, min_val = 0.0 : f32} : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @mul(%a: tensor<2x1xf32>, %b: tensor<2x3xf32>) {
  %c = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.mul %a, %b, %c : (tensor<2x1xf32>, tensor<2x3xf32>, tensor<1xi8>) -> tensor<2x3xf32>
  return
}

// -----

func.func @mul(%a: tensor<*xi16>, %b: tensor<2x3xi16>) {
  %c = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.mul %a, %b, %c : (tensor<*xi16>, tensor<2x3xi16>, tensor<1xi8>) -> tensor<2x3xi32>
  return
}

// -----

func.func @mul(%a: tensor<*xi8>, %b: tensor<3xi8>) {
  %c = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @below {{result type has different rank than b, got 2 vs 1}}
  %0 = tosa.mul %a, %b, %c : (tensor<*xi8>, tensor<3xi8>, tensor<1xi8>) -> tensor<2x3xi32>
  return
}

// -----

func.func @mul(%a: tensor<2x6xf32>, %b: tensor<2x3xf32>) {
  %c = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @below {{a and b operands don't have broadcast-compatible shapes, got 'tensor<2x6xf32>' and 'tensor<2x3xf32>'}}
  %0 = tosa.mul %a, %b, %c : (tensor<2x6xf32>, tensor<2x3xf32>, tensor<1xi8>) -> tensor<2x3xf32>
  return
}

// -----

func.func @mul(%a: tensor<2x1x1xf32>, %b: tensor<3xf32>) {
  %c = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @below {{a and b operands don't have matching ranks, got 3 and 1}}
  %0 = tosa.mul %a, %b, %c : (tensor<2x1x1xf32>, tensor<3xf32>, tensor<1xi8>) -> tensor<2x3xf32>
  return
}

// -----

func.func @mul(%a: tensor<2x1xf32>, %b: tensor<2x3xf32>) {
  %c = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @below {{require shift to be 0 for float type}}
  %0 = tosa.mul %a, %b, %c : (tensor<2x1xf32>, tensor<2x3xf32>, tensor<1xi8>) -> tensor<2x3xf32>
  return
}

// -----

func.func @mul(%a: tensor<2x2x1xf32>, %b: tensor<2x2x3xf32>) {
  %c = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @below {{result type has different rank than a, got 2 vs 3}}
  %0 = tosa.mul %a, %b, %c : (tensor<2x2x1xf32>, tensor<2x2x3xf32>, tensor<1xi8>) -> tensor<5x3xf32>
  return
}

// -----

func.func @negate(%a: tensor<2x3xi16>) {
  %b = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %c = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %0 = tosa.negate %a, %b, %c : (tensor<2x3xi16>, tensor<1xi16>, tensor<1xi16>) -> tensor<2x3xi16>
  return
}

// -----

func.func @negate(%a: tensor<2x3x!tosa.mxint8>) {
  %b = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %c = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  // expected-error @below {{expect both input1 and its zero point are the same element type, got '!tosa.mxint8' and 'i16'}}
  %0 = tosa.negate %a, %b, %c : (tensor<2x3x!tosa.mxint8>, tensor<1xi16>, tensor<1xi16>) -> tensor<2x3xi16>
  return
}

// -----

func.func @negate(%a: tensor<2x3xi16>) {
  %b = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %c = "tosa.const"() <{values = dense<0.0> : tensor<1xf8E5M2>}> : () -> tensor<1xf8E5M2>
  // expected-error @below {{expect both output and its zero point are the same element type, got 'i16' and 'f8E5M2'}}
  %0 = tosa.negate %a, %b, %c : (tensor<2x3xi16>, tensor<1xi16>, tensor<1xf8E5M2>) -> tensor<2x3xi16>
  return
}

// -----

func.func @negate(%a: tensor<2x3xi16>) {
  %b = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %c = "tosa.const"() <{values = dense<3> : tensor<1xi16>}> : () -> tensor<1xi16>
  // expected-error @below {{output zero point must be zero for non-int8 integer types}}
  %0 = tosa.negate %a, %b, %c : (tensor<2x3xi16>, tensor<1xi16>, tensor<1xi16>) -> tensor<2x3xi16>
  return
}

// -----

func.func @negate(%a: tensor<2x3xi16>) {
  %b = "tosa.const"() <{values = dense<1> : tensor<1xi16>}> : () -> tensor<1xi16>
  %c = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  // expected-error @below {{input1 zero point must be zero for non-int8 integer types}}
  %0 = tosa.negate %a, %b, %c : (tensor<2x3xi16>, tensor<1xi16>, tensor<1xi16>) -> tensor<2x3xi16>
  return
}

// -----

func.func @negate(%a: tensor<3x3x1xi1>) {
  %b = "tosa.const"() <{values = dense<0> : tensor<1xi1>}> : () -> tensor<1xi1>
  %c = "tosa.const"() <{values = dense<0> : tensor<1xi1>}> : () -> tensor<1xi1>
  // expected-error @below {{requires the same shape for input1 and output}}
  %0 = tosa.negate %a, %b, %c : (tensor<3x3x1xi1>, tensor<1xi1>, tensor<1xi1>) -> tensor<3x3xi1>
  return
}

// -----

func.func @select(%a: tensor<2x1xi1>, %b: tensor<2x3xf32>, %c: tensor<1x3xf32>) {
  %0 = tosa.select %a, %b, %c : (tensor<2x1xi1>, tensor<2x3xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @table(%a: tensor<2x3xi8>, %b: tensor<256xi8>) {
  %0 = tosa.table %a, %b : (tensor<2x3xi8>, tensor<256xi8>) -> tensor<2x3xi8>
  return
}

// -----

func.func @table(%a: tensor<3xi8>, %b: tensor<256xi8>) {
  // expected-error @below {{expected input tensor rank to equal result tensor rank}}
  %0 = tosa.table %a, %b : (tensor<3xi8>, tensor<256xi8>) -> tensor<2x3xi8>
  return
}

// -----

func.func @table(%a: tensor<2x7xi8>, %b: tensor<256xi8>) {
  // expected-error @below {{dim(result, 1) = 3 doesn't match dim(input, 1) = 7}}
  %0 = tosa.table %a, %b : (tensor<2x7xi8>, tensor<256xi8>) -> tensor<2x3xi8>
  return
}

// -----

func.func @equal(%a: tensor<2x1xf32>, %b: tensor<1x3xf32>) {
  %0 = tosa.equal %a, %b : (tensor<2x1xf32>, tensor<1x3xf32>) -> tensor<2x3xi1>
  return
}

// -----

func.func @equal(%a: tensor<2x1xi1>, %b: tensor<1x3xf32>) {
  // expected-error @below {{requires the same element type for all operands}}
  %0 = tosa.equal %a, %b : (tensor<2x1xi1>, tensor<1x3xf32>) -> tensor<2x3xi1>
  return
}

// -----

func.func @maximum(%a: tensor<2xf32>, %b: tensor<1xf32>) {
  %0 = tosa.maximum %a, %b {nan_mode = IGNORE} : (tensor<2xf32>, tensor<1xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @maximum(%a: tensor<f32>, %b: tensor<*xf32>) {
  // expected-error @below {{result type has different rank than operands}}
  %0 = tosa.maximum %a, %b {nan_mode = IGNORE} : (tensor<f32>, tensor<*xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @minimum(%a: tensor<2xf32>, %b: tensor<2xf32>) {
  %0 = tosa.minimum %a, %b : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @minimum(%a: tensor<2xf32>, %b: tensor<3xf32>) {
  // expected-error @below {{operands don't have broadcast-compatible shapes}}
  %0 = tosa.minimum %a, %b : (tensor<2xf32>, tensor<3xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @minimum(%a: tensor<f32>, %b: tensor<2xf32>) {
  // expected-error @below {{operands don't have matching ranks}}
  %0 = tosa.minimum %a, %b : (tensor<f32>, tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @matmul(%a: tensor<1x2x3xf32>, %b: tensor<1x3x4xf32>) {
  %c = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %d = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %0 = tosa.matmul %a, %b, %c, %d : (tensor<1x2x3xf32>, tensor<1x3x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x4xf32>
  return
}

// -----

func.func @matmul(%a: tensor<1x2x3x!quant.uniform<i8:f32, 0.5:1>>, %b: tensor<1x3x4x!quant.uniform<i8:f32, 0.5:1>>) {
  %c = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %d = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.matmul %a, %b, %c, %d : (tensor<1x2x3x!quant.uniform<i8:f32, 0.5:1>>, tensor<1x3x4x!quant.uniform<i8:f32, 0.5:1>>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x4xi32>
  return
}

// -----

func.func @matmul(%a: tensor<1x2x3xf32>, %b: tensor<1x3x4xf32>) {
  %c = "tosa.const"() <{values = dense<3.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %d = "tosa.const"() <{values = dense<0.0> : tensor<1xf16>}> : () -> tensor<1xf16>
  // expected-error @below {{expect input b and b_zp have the same element type, got 'f32' and 'f16'}}
  %0 = tosa.matmul %a, %b, %c, %d : (tensor<1x2x3xf32>, tensor<1x3x4xf32>, tensor<1xf32>, tensor<1xf16>) -> tensor<1x2x4xf32>
  return
}

// -----

func.func @matmul(%a: tensor<1x2x3xi1>, %b: tensor<1x3x4xi1>) {
  %c = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %d = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @below {{expect input a and a_zp have the same element type, got 'i1' and 'i8'}}
  %0 = tosa.matmul %a, %b, %c, %d : (tensor<1x2x3xi1>, tensor<1x3x4xi1>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x4xi32>
  return
}

// -----

func.func @matmul(%a: tensor<1x2x3xf32>, %b: tensor<1x3x4xf32>) {
  %c = "tosa.const"() <{values = dense<3.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %d = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @below {{a zero point must be zero for non-int8 integer types}}
  %0 = tosa.matmul %a, %b, %c, %d : (tensor<1x2x3xf32>, tensor<1x3x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x4xf32>
  return
}

// -----

func.func @matmul(%a: tensor<1x2x3x!quant.uniform<i8:f32, 0.5:1>>, %b: tensor<1x3x4xui8>) {
  %c = "tosa.const"() <{values = dense<1> : tensor<1xi8>}> : () -> tensor<1xi8>
  %d = "tosa.const"() <{values = dense<2> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @below {{expect operands to be both quantized or both not quantized, got '!quant.uniform<i8:f32, 5.000000e-01:1>' and 'ui8'}}
  %0 = tosa.matmul %a, %b, %c, %d : (tensor<1x2x3x!quant.uniform<i8:f32, 0.5:1>>, tensor<1x3x4xui8>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x2x4xi32>
  return
}

// -----

func.func @matmul(%a: tensor<1x2x3xf32>, %b: tensor<3x3x4xf32>) {
  %c = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %d = "tosa.const"() <{values = dense<3.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  // expected-error @below {{b zero point must be zero for non-int8 integer types}}
  %0 = tosa.matmul %a, %b, %c, %d : (tensor<1x2x3xf32>, tensor<3x3x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x4xf32>
  return
}

// -----

func.func @rescale(%a: tensor<2x3xi32>, %b: tensor<3xi32>, %c: tensor<3xi8>) {
  %d = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %e = "tosa.const"() <{values = dense<5> : tensor<1xi8>}> : () -> tensor<1xi8>
  %0 = tosa.rescale %a, %b, %c, %d, %e {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<2x3xi32>, tensor<3xi32>, tensor<3xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<2x3x!quant.uniform<i8:f32, 0.5:1>>
  return
}

// -----

func.func @rescale(%a: tensor<3xi16>, %b: tensor<1xi16>, %c: tensor<1xi8>) {
  %d = "tosa.const"() <{values = dense<32768> : tensor<1xi16>}> : () -> tensor<1xi16>
  %e = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  %0 = tosa.rescale %a, %b, %c, %d, %e {input_unsigned = true, output_unsigned = true, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = false} : (tensor<3xi16>, tensor<1xi16>, tensor<1xi8>, tensor<1xi16>, tensor<1xi16>) -> tensor<3xi16>
  return
}

// -----

func.func @rescale(%a: tensor<2x6xi32>, %b: tensor<6xi32>, %c: tensor<6xi8>) {
  %d = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %e = "tosa.const"() <{values = dense<5> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @below {{expect output to have integer element type, got 'f32'}}
  %0 = tosa.rescale %a, %b, %c, %d, %e {input_unsigned = false, output_unsigned = false, per_channel = true, rounding_mode = DOUBLE_ROUND, scale32 = true} : (tensor<2x6xi32>, tensor<6xi32>, tensor<6xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<2x6xf32>
  return
}

// -----

func.func @rescale(%a: tensor<3xi16>, %b: tensor<1xi16>, %c: tensor<1xi8>) {
  %d = "tosa.const"() <{values = dense<32768> : tensor<1xi16>}> : () -> tensor<1xi16>
  %e = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  // expected-error @below {{expect input_zp of 0, got -32768}}
  %0 = tosa.rescale %a, %b, %c, %d, %e {input_unsigned = false, output_unsigned = true, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = false} : (tensor<3xi16>, tensor<1xi16>, tensor<1xi8>, tensor<1xi16>, tensor<1xi16>) -> tensor<3xi16>
  return
}

// -----

func.func @rescale(%a: tensor<3xi8>, %b: tensor<1xi16>, %c: tensor<1xi8>) {
  %d = "tosa.const"() <{values = dense<32768> : tensor<1xi16>}> : () -> tensor<1xi16>
  %e = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  // expected-error @below {{expected input and input_zp to both be integer of the same bitwidth, but got 'i8' vs. 'i16'}}
  %0 = tosa.rescale %a, %b, %c, %d, %e {input_unsigned = true, output_unsigned = true, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<3xi8>, tensor<1xi16>, tensor<1xi8>, tensor<1xi16>, tensor<1xi16>) -> tensor<3xi16>
  return
}

// -----

func.func @rescale(%a: tensor<3xi16>, %b: tensor<1xi16>, %c: tensor<1xi8>) {
  %d = "tosa.const"() <{values = dense<32768> : tensor<1xi16>}> : () -> tensor<1xi16>
  %e = "tosa.const"() <{values = dense<-1> : tensor<1xi16>}> : () -> tensor<1xi16>
  // expected-error @below {{expect output_zp of 0 or 32768 for unsigned int16 output, got 65535}}
  %0 = tosa.rescale %a, %b, %c, %d, %e {input_unsigned = true, output_unsigned = true, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = false} : (tensor<3xi16>, tensor<1xi16>, tensor<1xi8>, tensor<1xi16>, tensor<1xi16>) -> tensor<3xi16>
  return
}

// -----

func.func @rescale(%a: tensor<3xi16>, %b: tensor<7xi16>, %c: tensor<1xi8>) {
  %d = "tosa.const"() <{values = dense<32768> : tensor<1xi16>}> : () -> tensor<1xi16>
  %e = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  // expected-error @below {{expect shape of { 1 } for multiplier input, got { 7 }}}
  %0 = tosa.rescale %a, %b, %c, %d, %e {input_unsigned = true, output_unsigned = true, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = false} : (tensor<3xi16>, tensor<7xi16>, tensor<1xi8>, tensor<1xi16>, tensor<1xi16>) -> tensor<3xi16>
  return
}

// -----

func.func @rescale(%a: tensor<33x3xi32>, %b: tensor<3xi32>, %c: tensor<3xi8>) {
  %d = "tosa.const"() <{values = dense<0> : tensor<1xi32>}> : () -> tensor<1xi32>
  %e = "tosa.const"() <{values = dense<-1> : tensor<1xi8>}> : () -> tensor<1xi8>
  // expected-error @below {{expect i16 element type for multiplier for scale32=false, got 'i32'}}
  %0 = tosa.rescale %a, %b, %c, %d, %e {input_unsigned = false, output_unsigned = true, per_channel = true, rounding_mode = DOUBLE_ROUND, scale32 = false} : (tensor<33x3xi32>, tensor<3xi32>, tensor<3xi8>, tensor<1xi32>, tensor<1xi8>) -> tensor<33x3x!quant.uniform<i8:f32, 0.5:1>>
  return
}

// -----

func.func @rescale(%a: tensor<3xbf16>, %b: tensor<1xi16>, %c: tensor<1xi8>) {
  %d = "tosa.const"() <{values = dense<32768> : tensor<1xi16>}> : () -> tensor<1xi16>
  %e = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  // expected-error @below {{expect input to have integer element type, got 'bf16'}}
  %0 = tosa.rescale %a, %b, %c, %d, %e {input_unsigned = true, output_unsigned = true, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = false} : (tensor<3xbf16>, tensor<1xi16>, tensor<1xi8>, tensor<1xi16>, tensor<1xi16>) -> tensor<3xi16>
  return
}

// -----

func.func @rescale(%a: tensor<3xi16>, %b: tensor<1xi16>, %c: tensor<1xi8>) {
  %d = "tosa.const"() <{values = dense<-1> : tensor<1xi16>}> : () -> tensor<1xi16>
  %e = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  // expected-error @below {{expect input_zp of 0 or 32768 for unsigned int16 input, got 65535}}
  %0 = tosa.rescale %a, %b, %c, %d, %e {input_unsigned = true, output_unsigned = true, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = false} : (tensor<3xi16>, tensor<1xi16>, tensor<1xi8>, tensor<1xi16>, tensor<1xi16>) -> tensor<3xi16>
  return
}

// -----

func.func @rescale(%a: tensor<3xi16>, %b: tensor<1xi16>, %c: tensor<1xi8>) {
  %d = "tosa.const"() <{values = dense<32768> : tensor<1xi16>}> : () -> tensor<1xi16>
  %e = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  // expected-error @below {{expect i32 element type for multiplier for scale32=true, got 'i16'}}
  %0 = tosa.rescale %a, %b, %c, %d, %e {input_unsigned = true, output_unsigned = true, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = true} : (tensor<3xi16>, tensor<1xi16>, tensor<1xi8>, tensor<1xi16>, tensor<1xi16>) -> tensor<3xi16>
  return
}

// -----

func.func @rescale(%a: tensor<3xi16>, %b: tensor<1xi16>, %c: tensor<1xi8>) {
  %d = "tosa.const"() <{values = dense<32768> : tensor<1xi16>}> : () -> tensor<1xi16>
  %e = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  // expected-error @below {{expected output and output_zp to both be integer of the same bitwidth, but got 'i1' vs. 'i16'}}
  %0 = tosa.rescale %a, %b, %c, %d, %e {input_unsigned = true, output_unsigned = false, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = false} : (tensor<3xi16>, tensor<1xi16>, tensor<1xi8>, tensor<1xi16>, tensor<1xi16>) -> tensor<3xi1>
  return
}

// -----

func.func @rescale(%a: tensor<3xi16>, %b: tensor<1xi16>, %c: tensor<2xi8>) {
  %d = "tosa.const"() <{values = dense<32768> : tensor<1xi16>}> : () -> tensor<1xi16>
  %e = "tosa.const"() <{values = dense<0> : tensor<1xi16>}> : () -> tensor<1xi16>
  // expected-error @below {{expect shape of { 1 } for shift input, got { 2 }}}
  %0 = tosa.rescale %a, %b, %c, %d, %e {input_unsigned = true, output_unsigned = true, per_channel = false, rounding_mode = SINGLE_ROUND, scale32 = false} : (tensor<3xi16>, tensor<1xi16>, tensor<2xi8>, tensor<1xi16>, tensor<1xi16>) -> tensor<3xi16>
  return
}

// -----

func.func @apply_scale(%a: tensor<2xi32>, %b: tensor<2xi32>, %c: tensor<2xi8>) {
  %0 = tosa.apply_scale %a, %b, %c {rounding_mode = INEXACT_ROUND} : (tensor<2xi32>, tensor<2xi32>, tensor<2xi8>) -> tensor<2xi32>
  return
}

// -----

func.func @apply_scale(%a: tensor<i32>, %b: tensor<2xi32>, %c: tensor<2xi8>) {
  // expected-error @below {{all non-scalar operands/results must have the same shape and base type}}
  %0 = tosa.apply_scale %a, %b, %c {rounding_mode = INEXACT_ROUND} : (tensor<i32>, tensor<2xi32>, tensor<2xi8>) -> tensor<2xi32>
  return
}

// -----

func.func @cast(%a: tensor<2x3xf32>) {
  %0 = tosa.cast %a : (tensor<2x3xf32>) -> tensor<2x3xi8>
  return
}

// -----

func.func @cast(%a: tensor<3xui8>) {
  // expected-error @below {{requires the same shape for all operands and results}}
  %0 = tosa.cast %a : (tensor<3xui8>) -> tensor<2x3xi8>
  return
}

// -----

func.func @add(%a: tensor<2x1xf32>, %b: tensor<1x3xf32>) {
  %0 = tosa.add %a, %b : (tensor<2x1xf32>, tensor<1x3xf32>) -> tensor<2x3xf32>
  return
}

// -----

func.func @abs(%a: tensor<2x3x!quant.uniform<i8:f32, 0.5:1>>) {
  %0 = tosa.abs %a : (tensor<2x3x!quant.uniform<i8:f32, 0.5:1>>) -> tensor<2x3x!quant.uniform<i8:f32, 0.5:1>>
  return
}

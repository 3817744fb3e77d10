// RUN: mlir-opt %s --split-input-file --verify-diagnostics

func.func @branches(%c: tensor<i1>, %a: tensor<2xf32>) {
  %0 = tosa.cond_if %c : tensor<i1> -> tensor<2xf32> {
    tosa.yield %a : tensor<2xf32>
  } else {
    %1 = tosa.abs %a : (tensor<2xf32>) -> tensor<?xf32>
    tosa.yield %1 : tensor<?xf32>
  } {test.note}
  %2:2 = tosa.cond_if %c (%x = %a, %y = %c) : tensor<i1> (tensor<2xf32>, tensor<i1>) -> (tensor<2xf32>, tensor<i1>) {
  ^bb0(%x: tensor<2xf32>, %y: tensor<i1>):
    tosa.yield %x, %y : tensor<2xf32>, tensor<i1>
  } else {
  ^bb0(%x: tensor<*xf32>, %y: tensor<i1>):
    tosa.yield %x, %y : tensor<*xf32>, tensor<i1>
  }
  return
}

// -----

func.func @loop(%a: tensor<1xi32>) {
  %0 = tosa.while_loop (%i = %a) : (tensor<1xi32>) -> tensor<1xi32> {
    %1 = tosa.greater %a, %i : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi1>
    tosa.yield %1 : tensor<1xi1>
  } do {
  ^bb0(%i: tensor<1xi32>):
    %1 = tosa.add %i, %a : (tensor<1xi32>, tensor<1xi32>) -> tensor<1xi32>
    tosa.yield %1 : tensor<1xi32>
  } attributes {test.note}
  return
}

// -----

tosa.variable @state = dense<0.0> : tensor<2x3xf32>
tosa.variable @open {test.note} : tensor<?x3xi8>
tosa.variable @scalar : tensor<i32>
func.func @variables(%a: tensor<4x3xi8>) {
  %0 = tosa.variable_read @state : tensor<2x3xf32>
  %1 = tosa.variable_read @scalar : tensor<*xi32>
  tosa.variable_write @open, %a : tensor<4x3xi8>
  return
}

// -----

func.func @constants(%a: tensor<2xf32>) {
  %0 = "tosa.const"() <{values = dense<[1, 2]> : tensor<2xi8>}> : () -> tensor<2x!quant.uniform<i8:f32, 0.5>>
  %1 = "tosa.const"() <{values = dense<1> : tensor<2xui8>}> : () -> tensor<2x!quant.uniform<u8:f32, 0.5>>
  %2 = tosa.const_shape {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<0>
  %3 = tosa.maximum %a, %a {a.b = 1, nan_mode = #tosa.nan_mode<IGNORE>, z = #tosa.resize_mode<BILINEAR>} : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  %4 = tosa.minimum %a, %a {} : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  %5 = tosa.custom %a {domain_name = "d", implementation_attrs = "", operator_name = "o"} : (tensor<2xf32>) -> tensor<f32>
  return
}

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

// Does not survive printing: only the enums that the op declares are read as keywords.
func.func @constants(%a: tensor<2xf32>) {
  %0 = "tosa.const"() <{values = dense<[1, 2]> : tensor<2xi8>}> : () -> tensor<2x!quant.uniform<i8:f32, 0.5>>
  %1 = "tosa.const"() <{values = dense<1> : tensor<2xui8>}> : () -> tensor<2x!quant.uniform<u8:f32, 0.5>>
  %2 = tosa.const_shape {values = dense<1> : tensor<1xindex>} : () -> !tosa.shape<0>
  %3 = tosa.maximum %a, %a {a.b = 1, nan_mode = #tosa.nan_mode<IGNORE>, z = #tosa.resize_mode<BILINEAR>} : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  %4 = tosa.minimum %a, %a {} : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  %5 = tosa.custom %a {domain_name = "d", implementation_attrs = "", operator_name = "o"} : (tensor<2xf32>) -> tensor<f32>
  return
}

// -----

func.func @f(%c: tensor<i1>, %a: tensor<2xf32>) {
  // expected-error @below {{require same number of values in 'then_graph' arguments (1) and 'input_list' (0)}}
  %0 = tosa.cond_if %c : tensor<i1> -> tensor<2xf32> {
  ^bb0(%x: tensor<2xf32>):
    tosa.yield %a : tensor<2xf32>
  } else {
    tosa.yield %a : tensor<2xf32>
  }
  return
}

// -----

func.func @f(%c: tensor<i1>, %a: tensor<2xf32>) {
  // expected-error @below {{require same element type for 'else_graph' results ('i1') and 'output_list' ('f32')}}
  %0 = tosa.cond_if %c : tensor<i1> -> tensor<2xf32> {
    tosa.yield %a : tensor<2xf32>
  } else {
    tosa.yield %c : tensor<i1>
  }
  return
}

// -----

func.func @f(%c: tensor<i1>, %a: tensor<2xf32>) {
  // expected-error @below {{require same shapes for 'then_graph' results ('tensor<2xf32>') and 'output_list' ('tensor<3xf32>')}}
  %0 = tosa.cond_if %c : tensor<i1> -> tensor<3xf32> {
    tosa.yield %a : tensor<2xf32>
  } else {
    tosa.yield %a : tensor<2xf32>
  }
  return
}

// -----

func.func @f(%c: tensor<2xi1>, %a: tensor<2xf32>) {
  // expected-error @below {{'condition' must be a size 1 tensor, got 'tensor<2xi1>'}}
  %0 = tosa.cond_if %c : tensor<2xi1> -> tensor<2xf32> {
    tosa.yield %a : tensor<2xf32>
  } else {
    tosa.yield %a : tensor<2xf32>
  }
  return
}

// -----

func.func @f(%c: tensor<i1>, %a: tensor<2xf32>) {
  // expected-error @below {{region #1 ('else_graph') failed to verify constraint: region with 1 blocks}}
  %0 = tosa.cond_if %c : tensor<i1> -> tensor<2xf32> {
    tosa.yield %a : tensor<2xf32>
  }
  return
}

// -----

func.func @f(%c: tensor<i1>, %a: tensor<2xf32>) {
  // expected-error @below {{custom op 'tosa.cond_if' expected as many input types as operands (expected 1 got 0)}}
  %0 = tosa.cond_if %c (%x = %a) : tensor<i1> () -> tensor<2xf32> {
  }
  return
}

// -----

func.func @f(%c: tensor<i1>, %a: tensor<2xf32>) {
  // expected-error @below {{require same shapes for 'input_list' ('tensor<2xf32>') and 'output_list' ('tensor<3xf32>')}}
  %0 = tosa.while_loop (%x = %a) : (tensor<2xf32>) -> tensor<3xf32> {
    tosa.yield %c : tensor<i1>
  } do {
  ^bb0(%x: tensor<2xf32>):
    tosa.yield %a : tensor<2xf32>
  }
  return
}

// -----

func.func @f(%c: tensor<i1>, %a: tensor<2xf32>) {
  // expected-error @below {{require same number of values in 'body_graph' arguments (0) and 'input_list' (1)}}
  %0 = tosa.while_loop (%x = %a) : (tensor<2xf32>) -> tensor<2xf32> {
    tosa.yield %c : tensor<i1>
  } do {
    tosa.yield %a : tensor<2xf32>
  }
  return
}

// -----

func.func @f(%c: tensor<i1>, %a: tensor<2xf32>) {
  // expected-error @below {{require same element type for 'body_graph' results ('i1') and 'input_list' ('f32')}}
  %0 = tosa.while_loop (%x = %a) : (tensor<2xf32>) -> tensor<2xf32> {
    tosa.yield %c : tensor<i1>
  } do {
  ^bb0(%x: tensor<2xf32>):
    tosa.yield %c : tensor<i1>
  }
  return
}

// -----

func.func @f(%c: tensor<i1>, %a: tensor<2xf32>) {
  // expected-error @below {{require 'cond_graph' only have one result}}
  %0 = tosa.while_loop (%x = %a) : (tensor<2xf32>) -> tensor<2xf32> {
    tosa.yield %c, %c : tensor<i1>, tensor<i1>
  } do {
  ^bb0(%x: tensor<2xf32>):
    tosa.yield %a : tensor<2xf32>
  }
  return
}

// -----

func.func @f(%c: tensor<i1>, %a: tensor<2xf32>) {
  // expected-error @below {{'cond_graph' result must be a size 1 tensor, got 'tensor<2xf32>'}}
  %0 = tosa.while_loop (%x = %a) : (tensor<2xf32>) -> tensor<2xf32> {
    tosa.yield %a : tensor<2xf32>
  } do {
  ^bb0(%x: tensor<2xf32>):
    tosa.yield %a : tensor<2xf32>
  }
  return
}

// -----

func.func @f(%c: tensor<i8>, %a: tensor<2xf32>) {
  // expected-error @below {{'cond_graph' result must be a boolean tensor, got 'tensor<i8>'}}
  %0 = tosa.while_loop (%x = %a) : (tensor<2xf32>) -> tensor<2xf32> {
    tosa.yield %c : tensor<i8>
  } do {
  ^bb0(%x: tensor<2xf32>):
    tosa.yield %a : tensor<2xf32>
  }
  return
}

// -----

tosa.variable @v : tensor<*xf32>
// expected-error @below {{custom op 'tosa.variable' expected ranked type}}
tosa.variable @w : tensor<f32>

// -----

tosa.variable @v : f32
// expected-error @below {{custom op 'tosa.variable' expected shaped type}}
tosa.variable @w : tensor<f32>

// -----

tosa.variable @v = [1]
// expected-error @below {{custom op 'tosa.variable' expected Typed attr}}
tosa.variable @w : tensor<f32>

// -----

// expected-error @below {{'missing' has not been declared by 'tosa.variable'}}
%0 = tosa.variable_read @missing : tensor<f32>

// -----

func.func private @v()
// expected-error @below {{'v' has not been declared by 'tosa.variable'}}
%0 = tosa.variable_read @v : tensor<f32>

// -----

tosa.variable @v : tensor<2xf32>
// expected-error @below {{require same element type for 'output1' ('i8') and the input tensor ('f32')}}
%0 = tosa.variable_read @v : tensor<2xi8>

// -----

tosa.variable @v : tensor<?x3xf32>
%0 = tosa.variable_read @v : tensor<1x3xf32>
tosa.variable @w : tensor<1x2xf32>
// expected-error @below {{require same shapes for 'input1' ('tensor<1x3xf32>') and the input tensor ('tensor<1x2xf32>')}}
tosa.variable_write @w, %0 : tensor<1x3xf32>

// -----

tosa.variable @v : tensor<2xf32>
module {
  // expected-error @below {{'v' has not been declared by 'tosa.variable'}}
  %0 = tosa.variable_read @v : tensor<2xf32>
}

// -----

// expected-error @below {{expected tensors for attr/result type}}
%0 = "tosa.const"() <{values = dense<1> : vector<2xi8>}> : () -> tensor<2xi8>

// -----

// expected-error @below {{expected same attr/result element types}}
%0 = "tosa.const"() <{values = dense<1> : tensor<2xi8>}> : () -> tensor<2x!quant.uniform<u8:f32, 0.5>>

// -----

// expected-error @below {{expect elements in attribute values with rank 1}}
%0 = tosa.const_shape {values = dense<1> : tensor<index>} : () -> !tosa.shape<1>

// -----

// expected-error @below {{expect number of elements in attribute values (2) to be equal to the rank (3) for the result shape type}}
%0 = tosa.const_shape {values = dense<1> : tensor<2xindex>} : () -> !tosa.shape<3>

// -----

// expected-error @below {{expect at least one input}}
%0 = tosa.concat {axis = 0 : i32} : () -> tensor<2xf32>

// -----

func.func @f(%c: tensor<i1>, %a: tensor<2xf32>) {
  // expected-error @below {{custom op 'tosa.maximum' invalid nan_mode value: SKIP}}
  %0 = tosa.maximum %a, %a {nan_mode = SKIP} : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @f(%c: tensor<i1>, %a: tensor<2xf32>) {
  %0 = tosa.maximum %a, %a {nan_mode = "IGNORE"} : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  // expected-error @below {{requires attribute 'axis'}}
  %1 = tosa.argmax %a {axis = "0"} : (tensor<2xf32>) -> tensor<i32>
  return
}

// -----

// expected-error @below {{expected SSA operand}}
%0 = tosa.maximum : () -> tensor<f32>

// -----

func.func @f(%c: tensor<i1>, %a: tensor<2xf32>) {
  // expected-error @below {{custom op 'tosa.maximum' invalid kind of type specified: expected builtin.function, but found 'tensor<2xf32>'}}
  %0 = tosa.maximum %a, %a : tensor<2xf32>
  return
}

// -----

func.func @f(%c: tensor<i1>, %a: tensor<2xf32>) {
  %0 = tosa.maximum %a, %a : (tensor<2xf32>) -> tensor<2xf32>
  // expected-error @below {{custom op 'tosa.maximum' number of operands and types do not match: got 2 operands and 1 types}}
  return
}

// -----

func.func @f(%c: tensor<i1>, %a: tensor<2xf32>) {
  // expected-error @below {{requires attribute 'max_val'}}
  %0 = tosa.clamp %a {min_val = 0.0 : f32} : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @f(%c: tensor<i1>, %a: tensor<2xf32>) {
  // expected-error @below {{min/max attributes should not be 'NaN', got min_val=0.000000e+00 : f32, max_val=0x7FC00000 : f32}}
  %0 = tosa.clamp %a {max_val = 0x7FC00000 : f32, min_val = 0.0 : f32} : (tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @f(%c: tensor<i1>, %a: tensor<2xf32>) {
  // expected-error @below {{custom op 'tosa.argmax' attribute 'axis' occurs more than once in the attribute list}}
  %0 = tosa.argmax %a {axis = 0 : i32, axis = 0 : i32} : (tensor<2xf32>) -> tensor<i32>
  return
}

// RUN: mlir-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

spirv.module Logical GLSL450 {
  spirv.SpecConstant @a spec_id(1) = 1 : i32
  spirv.SpecConstant @b = 1.0 : f32
  spirv.SpecConstantComposite @vector (@a, @a) : vector<2xi32>
  spirv.SpecConstantComposite @array (@b) : !spirv.array<1 x f32>
  spirv.SpecConstantComposite @struct (@a, @b) : !spirv.struct<(i32, f32)>
  spirv.EXT.SpecConstantCompositeReplicate @same (@a) : vector<3xi32>
}

// -----

spirv.module @named Logical GLSL450 requires #spirv.vce<v1.0, [Shader], []> attributes {note} {
  spirv.SpecConstant @a = 1 : i32
  spirv.GlobalVariable @bound initializer(@a) bind(0, 1) {note} : !spirv.ptr<i32, Uniform>
  spirv.GlobalVariable @id built_in("WorkgroupId") : !spirv.ptr<vector<3xi32>, Input>
  spirv.func @main() "None" attributes {note} {
    %0 = spirv.mlir.addressof @bound : !spirv.ptr<i32, Uniform>
    %1 = spirv.mlir.referenceof @a : i32
    %2 = spirv.SLessThan %1, %1 : i32
    spirv.Branch ^next(%2 : i1)
  ^next(%b: i1):
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @main, @id
  spirv.ExecutionMode @main "LocalSize", 8, 1, 1
}

// -----

// Does not survive printing: a graph's type is printed as a function's.
spirv.module Logical GLSL450 {
  spirv.ARM.Graph @g(%t: !spirv.arm.tensor<2xi8>) -> !spirv.arm.tensor<2xi8> attributes {entry_point = true} {
    spirv.ARM.GraphOutputs %t : !spirv.arm.tensor<2xi8>
  }
  spirv.ARM.GraphEntryPoint @g, @in, @out
}

// -----

spirv.module Logical GLSL450 {
  spirv.SpecConstant @a spec_id(1) = 1 : i32
  // expected-error @+1 {{result type must be a composite type, but provided 'i32'}}
  spirv.SpecConstantComposite @c (@a) : i32
}

// -----

spirv.module Logical GLSL450 {
  spirv.SpecConstant @a spec_id(1) = 1 : i32
  // expected-error @+1 {{has incorrect number of operands: expected 2, but provided 1}}
  spirv.SpecConstantComposite @c (@a) : vector<2xi32>
}

// -----

spirv.module Logical GLSL450 {
  spirv.SpecConstant @a spec_id(1) = 1 : i32
  // expected-error @+1 {{has incorrect types of operands: expected 'f32', but provided 'i32'}}
  spirv.SpecConstantComposite @c (@a, @a) : vector<2xf32>
}

// -----

spirv.module Logical GLSL450 {
  spirv.SpecConstant @a spec_id(1) = 1 : i32
  // expected-error @+1 {{unsupported composite type  '!spirv.coopmatrix<8x8xi32, Subgroup, MatrixA>'}}
  spirv.SpecConstantComposite @c (@a) : !spirv.coopmatrix<8x8xi32, Subgroup, MatrixA>
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @+1 {{splat spec constant reference defining constituent not found}}
  spirv.EXT.SpecConstantCompositeReplicate @c (@missing) : vector<2xi32>
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @+1 {{constituent is not a spec constant}}
  spirv.EXT.SpecConstantCompositeReplicate @c (@c) : vector<2xi32>
}

// -----

spirv.module Logical GLSL450 {
  spirv.SpecConstant @a spec_id(1) = 1 : i32
  // expected-error @+1 {{constituent has incorrect type: expected 'f32', but provided 'i32'}}
  spirv.EXT.SpecConstantCompositeReplicate @c (@a) : vector<2xf32>
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @+1 {{invalid execution_mode attribute specification: "Quick"}}
  spirv.ExecutionMode @main "Quick"
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @+1 {{there should be at least one result}}
  spirv.ARM.Graph @g()
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @+1 {{type of argument #0 must be a TensorArmType, but got 'i8'}}
  spirv.ARM.Graph @g(i8) -> !spirv.arm.tensor<2xi8>
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @+1 {{type of result #0 must be a TensorArmType, but got 'i8'}}
  spirv.ARM.Graph @g() -> i8
}

// -----

spirv.module Logical GLSL450 {
  spirv.ARM.Graph @g(%t: !spirv.arm.tensor<2xi8>) -> !spirv.arm.tensor<2xi8> {
    // expected-error @+1 {{is returning 2 value(s) but enclosing spirv.ARM.Graph requires 1 result(s)}}
    spirv.ARM.GraphOutputs %t, %t : !spirv.arm.tensor<2xi8>, !spirv.arm.tensor<2xi8>
  }
}

// -----

spirv.module Logical GLSL450 {
  spirv.ARM.Graph @g(%t: !spirv.arm.tensor<2xi8>) -> !spirv.arm.tensor<3xi8> {
    // expected-error @+1 {{type of return operand 0 ('!spirv.arm.tensor<2xi8>') doesn't match graph result type ('!spirv.arm.tensor<3xi8>')}}
    spirv.ARM.GraphOutputs %t : !spirv.arm.tensor<2xi8>
  }
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @+1 {{failed to verify that op must appear in a spirv.ARM.Graph op's block}}
  %0 = spirv.ARM.GraphConstant {graph_constant_id = 1 : i32} : !spirv.arm.tensor<2xi8>
}

// RUN: mlir-opt %s --split-input-file --verify-diagnostics

// Every op, in custom form.
spirv.module @shader Logical GLSL450 requires #spirv.vce<v1.0, [Shader, Linkage], []> attributes {spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Shader], []>, #spirv.resource_limits<>>} {
  spirv.SpecConstant @scale spec_id(3) = 1.5 : f32
  spirv.SpecConstant @enabled = true
  spirv.SpecConstantComposite @both (@scale, @scale) : vector<2xf32>
  spirv.GlobalVariable @seed initializer(@scale) : !spirv.ptr<f32, Private>
  spirv.GlobalVariable @id built_in("GlobalInvocationId") : !spirv.ptr<vector<3xi32>, Input>
  spirv.GlobalVariable @data bind(0, 1) {location = 2 : i32} : !spirv.ptr<!spirv.struct<(!spirv.array<4 x f32, stride=4> [0])>, StorageBuffer>
  spirv.func @imported(!spirv.ptr<i32, PhysicalStorageBuffer> {spirv.decoration = #spirv.decoration<Aliased>}) "None" attributes {linkage_attributes = #spirv.linkage_attributes<linkage_name = "imported", linkage_type = <Import>>}
  spirv.func @same(%a: f32 {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 1), Uniform>}) -> f32 "Inline | Pure" {
    spirv.ReturnValue %a : f32
  }
  spirv.func @main() "None" attributes {spirv.entry_point_abi = #spirv.entry_point_abi<>} {
    %0 = spirv.mlir.addressof @data : !spirv.ptr<!spirv.struct<(!spirv.array<4xf32, stride = 4>[0])>,StorageBuffer>
    %1 = spirv.mlir.referenceof @scale : f32
    %2 = spirv.mlir.referenceof @both : vector<2xf32>
    %3 = spirv.FunctionCall @same(%1) : (f32) -> f32
    spirv.Return
  }
  spirv.EntryPoint "GLCompute" @main, @id, @data
  spirv.EntryPoint "Vertex" @main
}
spirv.module Physical64 OpenCL {}

// -----

// expected-error @below {{unknown storage class: Elsewhere}}
func.func private @f(!spirv.ptr<f32, Elsewhere>)

// -----

// expected-error @below {{expected valid keyword}}
func.func private @f(!spirv.ptr<f32, 1>)

// -----

// expected-error @below {{unknown SPIR-V type: pointer}}
func.func private @f(!spirv.pointer)

// -----

// expected-error @below {{expected integer value}}
func.func private @f(!spirv.array<2xf32, stride=wide>)

// -----

// expected-error @below {{cannot use 'index' to compose SPIR-V types}}
func.func private @f(!spirv.ptr<index, Input>)

// -----

// expected-error @below {{only 1/8/16/32/64-bit integer type allowed but found 'i7'}}
func.func private @f(!spirv.ptr<i7, Input>)

// -----

// expected-error @below {{only 1-D vector allowed but found 'vector<2x2xf32>'}}
func.func private @f(!spirv.ptr<vector<2x2xf32>, Input>)

// -----

// expected-error @below {{vector length has to be less than or equal to 4 but found 8}}
func.func private @f(!spirv.ptr<vector<8xf32>, Input>)

// -----

// expected-error @below {{expected single integer for array element count}}
func.func private @f(!spirv.array<2x2xf32>)

// -----

// expected-error @below {{expected array length greater than 0}}
func.func private @f(!spirv.array<0xf32>)

// -----

// expected-error @below {{ArrayStride must be greater than zero}}
func.func private @f(!spirv.array<2xf32, stride=0>)

// -----

// expected-error @below {{expected 'stride'}}
func.func private @f(!spirv.array<2xf32, step=4>)

// -----

// expected-error @below {{found unsupported 'spirv.other' attribute on operation}}
module attributes {spirv.other} {}

// -----

// expected-error @below {{'spirv.target_env' must be a spirv::TargetEnvAttr}}
module attributes {spirv.target_env = 1} {}

// -----

// expected-error @below {{'spirv.entry_point_abi' attribute must be an entry point ABI attribute}}
func.func private @f() attributes {spirv.entry_point_abi}

// -----

// expected-error @below {{found unsupported 'spirv.other' attribute on region argument}}
func.func private @f(f32 {spirv.other})

// -----

// expected-error @below {{'spirv.decoration' must be a spirv::DecorationAttr}}
func.func private @f(f32 {spirv.decoration})

// -----

// expected-error @below {{'spirv.interface_var_abi' attribute cannot specify storage class when attaching to a non-scalar value}}
func.func private @f(memref<f32> {spirv.interface_var_abi = #spirv.interface_var_abi<(0, 1), Uniform>})

// -----

// expected-error @below {{cannot attach SPIR-V attributes to region result which is not part of a spirv::GraphARMOp type}}
func.func private @f() -> (f32 {spirv.decoration})

// -----

// expected-error @below {{custom op 'spirv.module' invalid addressing_model attribute specification: Virtual}}
spirv.module Virtual GLSL450 {}

// -----

// expected-error @below {{custom op 'spirv.module' expected valid keyword}}
spirv.module Logical {}

// -----

// expected-error @below {{custom op 'spirv.module' invalid kind of attribute specified}}
spirv.module Logical GLSL450 requires 1 {}

// -----

// expected-error @below {{custom op 'spirv.func' invalid function_control attribute specification: "Fast"}}
spirv.func @f() "Fast"

// -----

// expected-error @below {{custom op 'spirv.func' expected function_control attribute specified as string}}
spirv.func @f() {}

// -----

// expected-error @below {{'spirv.func' op cannot have more than one result}}
spirv.func @f() -> (f32, f32) "None"

// -----

// expected-error @below {{'spirv.func' op with physical buffer pointer must be decorated either 'Aliased' or 'Restrict'}}
spirv.func @f(!spirv.ptr<i32, PhysicalStorageBuffer>) "None"

// -----

// expected-error @below {{'spirv.func' op with a pointer points to a physical buffer pointer must be decorated either 'AliasedPointer' or 'RestrictPointer'}}
spirv.func @f(!spirv.ptr<!spirv.ptr<i32, PhysicalStorageBuffer>, Function>) "None"

// -----

spirv.func @f() -> f32 "None" {
  // expected-error @below {{'spirv.Return' op cannot be used in functions returning value}}
  spirv.Return
}

// -----

spirv.func @f(%a: f32) "None" {
  // expected-error @below {{'spirv.ReturnValue' op returns 1 value but enclosing function requires 0 results}}
  spirv.ReturnValue %a : f32
}

// -----

spirv.func @f(%a: !spirv.array<2xf32,stride = 4>) -> !spirv.ptr<f32,Input> "None" {
  // expected-error @below {{'spirv.ReturnValue' op  return value's type ('!spirv.array<2 x f32, stride=4>') mismatch with function's result type ('!spirv.ptr<f32, Input>')}}
  spirv.ReturnValue %a : !spirv.array<2xf32,stride = 4>
}

// -----

func.func @f(%a: index) {
  // expected-error @below {{'spirv.ReturnValue' op operand #0 must be void or bool or 8/16/32/64-bit integer or 16/32/64-bit float or BFloat16 or vector of bool or 8/16/32/64-bit integer or 16/32/64-bit float or BFloat16 values of length 2/3/4/8/16 or any SPIR-V pointer type or any SPIR-V array type or any SPIR-V runtime array type or any SPIR-V struct type or any SPIR-V cooperative matrix type or any SPIR-V matrix type or any SPIR-V sampled image type or any SPIR-V image type or any SPIR-V tensorArm type, but got 'index'}}
  spirv.ReturnValue %a : index
}

// -----

// expected-error @below {{'spirv.Return' op failed to verify that op must appear in a function-like op's block}}
spirv.Return

// -----

func.func @f() {
  // expected-error @below {{'spirv.SpecConstant' op failed to verify that op must appear in a module-like op's block}}
  spirv.SpecConstant @c = 1
  return
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @below {{'spirv.module' can only contain spirv.* ops}}
  func.func private @f()
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @below {{'spirv.module' cannot contain external functions without 'Import' linkage_attributes (LinkageAttributes)}}
  spirv.func @f() "None"
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @f() "None" {
    // expected-error @below {{functions in 'spirv.module' can only contain spirv.* ops}}
    %0 = arith.constant 1 : i32
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @below {{custom op 'spirv.EntryPoint' invalid execution_model attribute specification: "Compute"}}
  spirv.EntryPoint "Compute" @f
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @below {{function 'missing' not found in 'spirv.module'}}
  spirv.EntryPoint "Kernel" @missing
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @f() "None" {
    spirv.Return
  }
  // expected-error @below {{expected spirv.GlobalVariable symbol reference instead of'@f'}}
  spirv.EntryPoint "Kernel" @f, @f
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @f() "None" {
    spirv.Return
  }
  // expected-error @below {{expected symbol reference for interface specification instead of '@a::@b}}
  "spirv.EntryPoint"() <{execution_model = #spirv.execution_model<Kernel>, fn = @f, interface = [@a::@b]}> : () -> ()
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @f() "None" {
    spirv.Return
  }
  spirv.EntryPoint "Kernel" @f
  // expected-error @below {{duplicate of a previous EntryPointOp}}
  spirv.EntryPoint "Kernel" @f
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @f() "None" {
    // expected-error @below {{'spirv.FunctionCall' op callee function 'missing' not found in nearest symbol table}}
    spirv.FunctionCall @missing() : () -> ()
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @f(%a: f32, %b: i32) -> f32 "None" {
    // expected-error @below {{'spirv.FunctionCall' op has incorrect number of operands for callee: expected 2, but provided 0}}
    spirv.FunctionCall @f() : () -> ()
    spirv.ReturnValue %a : f32
  }
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @f(%a: f32, %b: i32) -> f32 "None" {
    // expected-error @below {{'spirv.FunctionCall' op operand type mismatch: expected operand type 'i32', but provided 'f32' for operand number 1}}
    spirv.FunctionCall @f(%a, %a) : (f32, f32) -> ()
    spirv.ReturnValue %a : f32
  }
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @f(%a: f32, %b: i32) -> f32 "None" {
    // expected-error @below {{'spirv.FunctionCall' op has incorrect number of results has for callee: expected 1, but provided 0}}
    spirv.FunctionCall @f(%a, %b) : (f32, i32) -> ()
    spirv.ReturnValue %a : f32
  }
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @f(%a: f32, %b: i32) -> f32 "None" {
    // expected-error @below {{'spirv.FunctionCall' op result type mismatch: expected 'f32', but provided 'i32'}}
    %0 = spirv.FunctionCall @f(%a, %b) : (f32, i32) -> i32
    spirv.ReturnValue %a : f32
  }
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @f() "None" {
    // expected-error @below {{'spirv.FunctionCall' op result group starting at #0 requires 0 or 1 element, but found 2}}
    %0:2 = spirv.FunctionCall @f() : () -> (i32, i32)
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @below {{custom op 'spirv.GlobalVariable' expected spirv.ptr type}}
  spirv.GlobalVariable @v : f32
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @below {{'spirv.GlobalVariable' op result must be of a !spv.ptr type}}
  "spirv.GlobalVariable"() <{sym_name = "v", type = f32}> : () -> ()
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @below {{'spirv.GlobalVariable' op storage class cannot be 'Function'}}
  spirv.GlobalVariable @v : !spirv.ptr<f32, Function>
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @below {{'spirv.GlobalVariable' op initializer must be result of a spirv.SpecConstant or spirv.SpecConstantCompositeOp op}}
  spirv.GlobalVariable @v initializer(@v) : !spirv.ptr<f32, Private>
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @f() "None" {
    // expected-error @below {{'spirv.mlir.addressof' op expected spirv.GlobalVariable symbol}}
    %0 = spirv.mlir.addressof @f : !spirv.ptr<f32, Input>
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 {
  spirv.GlobalVariable @v : !spirv.ptr<f32, Input>
  spirv.func @f() "None" {
    // expected-error @below {{'spirv.mlir.addressof' op result type mismatch with the referenced global variable's type}}
    %0 = spirv.mlir.addressof @v : !spirv.ptr<f32, Output>
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 {
  spirv.func @f() "None" {
    // expected-error @below {{'spirv.mlir.addressof' op result #0 must be any SPIR-V pointer type, but got 'f32'}}
    %0 = spirv.mlir.addressof @v : f32
    spirv.Return
  }
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @below {{'spirv.SpecConstant' op SpecId cannot be negative}}
  spirv.SpecConstant @c spec_id(-1) = 1
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @below {{'spirv.SpecConstant' op default value bitwidth disallowed}}
  spirv.SpecConstant @c = 1 : i7
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @below {{'spirv.SpecConstant' op default value can only be a bool, integer, or float scalar}}
  spirv.SpecConstant @c = dense<1> : vector<2xi32>
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @below {{'spirv.SpecConstant' op requires attribute 'default_value'}}
  spirv.SpecConstant @c = [1]
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @below {{'spirv.mlir.referenceof' op expected spirv.SpecConstant or spirv.SpecConstantComposite symbol}}
  %0 = spirv.mlir.referenceof @missing : f32
}

// -----

spirv.module Logical GLSL450 {
  spirv.SpecConstant @c = 1
  // expected-error @below {{'spirv.mlir.referenceof' op result type mismatch with the referenced specialization constant's type}}
  %0 = spirv.mlir.referenceof @c : f32
}

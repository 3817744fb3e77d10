// RUN: mlir-opt %s --split-input-file --verify-diagnostics

// Every op, in custom form.
emitc.global extern @outside : i32
emitc.global static const @table : !emitc.array<2x3xf32> = dense<0.0>
emitc.global @count : i64 = 3 {test.note}
emitc.global @handle : !emitc.ptr<!emitc.opaque<"FILE">> = #emitc.opaque<"NULL">
emitc.declare_func @twice
emitc.func private @elsewhere(tuple<i8, tensor<2xf16>>, !emitc.size_t) attributes {specifiers = ["extern"]}
emitc.func @twice(%a: i32) -> i32 {
  %0 = get_global @table : !emitc.array<2 x 3 x f32>
  %1 = emitc.get_global @handle : !emitc.lvalue<!emitc.ptr< !emitc.opaque<"FILE"> >>
  %2 = call @twice(%a) : (i32) -> i32
  return %2 : i32
}
emitc.class final @box {
  emitc.field @size : i32 = 4
  emitc.func @read() {
    %0 = get_field @size : i32
    return
  }
}

// -----

// expected-error @below {{shape must not be empty}}
func.func private @f(!emitc.array<f32>)

// -----

// expected-error @below {{unknown  type `pointer` in dialect `emitc`}}
func.func private @f(!emitc.pointer)

// -----

// expected-error @below {{invalid array element type ''i7''}}
func.func private @f(!emitc.array<2xi7>)

// -----

// expected-error @below {{expected static shape}}
func.func private @f(!emitc.array<?xf32>)

// -----

// expected-error @below {{!emitc.lvalue must wrap supported emitc type, but got 'i7'}}
func.func private @f(!emitc.lvalue<i7>)

// -----

// expected-error @below {{!emitc.lvalue cannot wrap !emitc.array type}}
func.func private @f(!emitc.lvalue<!emitc.array<2xf32>>)

// -----

// expected-error @below {{pointers to lvalues are not allowed}}
func.func private @f(!emitc.ptr<!emitc.lvalue<f32>>)

// -----

// expected-error @below {{expected non empty string in !emitc.opaque type}}
func.func private @f(!emitc.opaque<"">)

// -----

// expected-error @below {{pointer not allowed as outer type with !emitc.opaque, use !emitc.ptr instead}}
func.func private @f(!emitc.opaque<"int*">)

// -----

// expected-error @below {{'emitc.func' op cannot have lvalue type as argument}}
emitc.func @f(!emitc.lvalue<i32>)

// -----

// expected-error @below {{'emitc.func' op requires zero or exactly one result, but has 2}}
emitc.func @f() -> (i32, i32)

// -----

// expected-error @below {{'emitc.func' op cannot return array type}}
emitc.func @f() -> !emitc.array<2xi32>

// -----

emitc.func @f() -> i32 {
  // expected-error @below {{'emitc.return' op has 0 operands, but enclosing function (@f) returns 1}}
  return
}

// -----

emitc.func @f(%a: f32) -> i32 {
  // expected-error @below {{type of the return operand ('f32') doesn't match function result type ('i32') in function @f}}
  return %a : f32
}

// -----

// expected-error @below {{'emitc.return' op expects parent op 'emitc.func'}}
emitc.return

// -----

func.func private @f()
// expected-error @below {{'emitc.call' op 'f' does not reference a valid function}}
emitc.call @f() : () -> ()

// -----

emitc.func @f(i32)
// expected-error @below {{'emitc.call' op incorrect number of operands for callee}}
emitc.call @f() : () -> ()

// -----

emitc.func @f() -> i32
// expected-error @below {{'emitc.call' op result type mismatch at index 0}}
// expected-note @below {{op result types: 'f32'}}
// expected-note @below {{function result types: 'i32'}}
%0 = emitc.call @f() : () -> f32

// -----

// expected-error @below {{'emitc.call' op result #0 must be variadic of type supported by EmitC, but got 'tensor<?xf32>'}}
%0 = emitc.call @f() : () -> tensor<?xf32>

// -----

// expected-error @below {{'emitc.declare_func' op 'missing' does not reference a valid function}}
emitc.declare_func @missing

// -----

// expected-error @below {{'emitc.global' op expected valid emitc type}}
emitc.global @g : memref<f32>

// -----

// expected-error @below {{custom op 'emitc.global' initial value should be a integer, float, elements or opaque attribute}}
emitc.global @g : i32 = "text"

// -----

// expected-error @below {{'emitc.global' op cannot have both static and extern specifiers}}
emitc.global extern static @g : i32

// -----

// expected-error @below {{'emitc.global' op expected array type, but got 'tensor<2xi32>'}}
emitc.global @g : tensor<2xi32> = dense<0>

// -----

// expected-error @below {{'emitc.global' op initial value expected to be of type 'i32', but was of type 'f32'}}
"emitc.global"() <{sym_name = "g", type = i32, initial_value = 1.0 : f32}> : () -> ()

// -----

// expected-error @below {{'emitc.global' op initial value expected to be of type '!emitc.array<2xi32>', but was of type 'tensor<3xi32>'}}
"emitc.global"() <{sym_name = "g", type = !emitc.array<2xi32>, initial_value = dense<0> : tensor<3xi32>}> : () -> ()

// -----

// expected-error @below {{'emitc.global' op initial value should be a integer, float, elements or opaque attribute, but got "text"}}
"emitc.global"() <{sym_name = "g", type = i32, initial_value = "text"}> : () -> ()

// -----

// expected-error @below {{'emitc.global' op attribute 'initial_value' failed to satisfy constraint: An opaque attribute or TypedAttr instance}}
"emitc.global"() <{sym_name = "g", type = i32, initial_value = [1]}> : () -> ()

// -----

// expected-error @below {{'emitc.get_global' op 'missing' does not reference a valid emitc.global}}
%0 = emitc.get_global @missing : !emitc.lvalue<i32>

// -----

// expected-error @below {{'emitc.get_global' op result #0 must be EmitC array type or EmitC lvalue type, but got 'i32'}}
%0 = emitc.get_global @g : i32

// -----

emitc.global @g : !emitc.array<2xi32>
// expected-error @below {{'emitc.get_global' op on array type expects result type '!emitc.array<3xi32>' to match type '!emitc.array<2xi32>' of the global @g}}
%0 = emitc.get_global @g : !emitc.array<3xi32>

// -----

emitc.global @g : i32
// expected-error @below {{'emitc.get_global' op on non-array type expects result type to be an lvalue type for the global @g}}
%0 = emitc.get_global @g : !emitc.array<3xi32>

// -----

emitc.global @g : i32
// expected-error @below {{'emitc.get_global' op on non-array type expects result inner type '!emitc.opaque<"int">' to match type 'i32' of the global @g}}
%0 = emitc.get_global @g : !emitc.lvalue<!emitc.opaque<"int">>

// -----

// expected-error @below {{'emitc.field' op field must be nested within an emitc.class operation}}
emitc.field @x : i32

// -----

emitc.class @box {
  // expected-error @below {{'emitc.field' op field must have a non-empty symbol name}}
  emitc.field @"" : i32
}

// -----

// expected-error @below {{'emitc.get_field' op  must be nested within an emitc.class operation}}
%0 = emitc.get_field @x : i32

// -----

emitc.class @box {
  // expected-error @below {{'emitc.get_field' op field '@x' not found in the class}}
  %0 = emitc.get_field @x : i32
}

// -----

emitc.class @box {
  emitc.field @x : f32
  // expected-error @below {{'emitc.get_field' op result type 'i32' does not match field '@x' type 'f32'}}
  %0 = emitc.get_field @x : i32
}

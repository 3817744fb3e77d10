// RUN: mlir-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

func.func private @declared(i32 {x.a}, f32) -> (i1 {x.b}, i8) attributes {no_inline}
func.func nested @defined(%a: i32 loc("a"), %b: f32) -> i1 {
  %r:2 = call @declared(%a, %b) {x.c} : (i32, f32) -> (i1, i8)
  %f = constant @defined : (i32, f32) -> i1
  %s = call_indirect %f(%a, %b) : (i32, f32) -> i1
  return %s : i1
}

// -----

// expected-error@+1 {{custom op 'func.func' expected valid '@'-identifier for symbol name}}
func.func f()

// -----

// expected-error@+1 {{custom op 'func.func' expected SSA identifier}}
func.func private @f(%a: i32, f32)

// -----

// expected-error@+1 {{custom op 'func.func' expected type instead of SSA identifier}}
func.func private @f(f32, %a: i32)

// -----

// expected-error@+1 {{custom op 'func.func' 'sym_visibility' is an inferred attribute and should not be specified in the explicit attribute dictionary}}
func.func private @f() attributes {sym_visibility = "nested"}

// -----

// expected-error@+1 {{custom op 'func.func' expected non-empty function body}}
func.func @f() {}

// -----

// expected-error@+1 {{'func.func' op entry block must have 1 arguments to match function signature}}
func.func @f(i32) {
  return
}

// -----

// expected-error@+1 {{'func.func' op type of entry block argument #0('i64') must match the type of the corresponding argument in function signature('i32')}}
func.func @f(i32) {
^entry(%a: i64):
  return
}

// -----

// expected-error@+1 {{'func.func' op arguments may only have dialect attributes}}
func.func private @f(i32 {plain})

// -----

// expected-error@+1 {{'func.func' op results may only have dialect attributes}}
func.func private @f() -> (i32 {plain})

// -----

// expected-error@+1 {{invalid to use 'test.invalid_attr'}}
func.func private @f(i32 {test.invalid_attr})

// -----

// expected-error@+1 {{'func.func' op expects argument attribute array to have the same number of elements as the number of function arguments, got 2, but expected 1}}
func.func private @f(i32) attributes {arg_attrs = [{}, {}]}

// -----

// expected-error@+1 {{'func.func' op attribute 'function_type' failed to satisfy constraint: type attribute of function type}}
"func.func"() <{sym_name = "f", function_type = i32}> ({}) : () -> ()

// -----

func.func @f(%a: i32) {
  // expected-error@+1 {{'func.return' op has 1 operands, but enclosing function (@f) returns 0}}
  return %a : i32
}
func.func @g(%a: i32) -> i64 {
  // expected-error@+1 {{type of return operand 0 ('i32') doesn't match function result type ('i64') in function @g}}
  return %a : i32
}

// -----

// expected-error@+1 {{'func.return' op expects parent op 'func.func'}}
func.return

// -----

func.func @f(%a: i32) {
  // expected-error@+1 {{'func.call' op incorrect number of operands for callee}}
  call @f() : () -> ()
  return
}

// -----

func.func @f(%a: i32, %b: i64) {
  // expected-error@+1 {{'func.call' op operand type mismatch: expected operand type 'i64', but provided 'i32' for operand number 1}}
  call @f(%a, %a) : (i32, i32) -> ()
  return
}

// -----

func.func @f() {
  // expected-error@+1 {{'func.call' op incorrect number of results for callee}}
  %r = call @f() : () -> i1
  return
}

// -----

func.func private @g() -> (i1, i8)
// expected-error@+3 {{'func.call' op result type mismatch at index 1}}
// expected-note@+2 {{      op result types: 'i1', 'i16'}}
// expected-note@+1 {{function result types: 'i1', 'i8'}}
%r:2 = func.call @g() : () -> (i1, i16)

// -----

// expected-error@+1 {{custom op 'func.call' invalid kind of attribute specified}}
func.call @a::@b() : () -> ()

// -----

// expected-error@+1 {{'func.constant' op reference to undefined function 'missing'}}
%f = func.constant @missing : () -> ()

// -----

func.func private @f()
// expected-error@+1 {{'func.constant' op reference to function with mismatched type}}
%f = func.constant @f : () -> i1

// -----

func.func @f(%a: i32) {
  // expected-error@+1 {{custom op 'func.call_indirect' invalid kind of type specified: expected builtin.function, but found 'i32'}}
  call_indirect %a() : i32
  return
}

// -----

func.func @f(%a: (i1) -> ()) {
  // expected-error@+1 {{'func.call_indirect' op failed to verify that callee input types match argument types}}
  "func.call_indirect"(%a) : ((i1) -> ()) -> ()
  return
}
func.func @g(%a: () -> i1) {
  // expected-error@+1 {{'func.call_indirect' op failed to verify that callee result types match result types}}
  "func.call_indirect"(%a) : (() -> i1) -> ()
  return
}

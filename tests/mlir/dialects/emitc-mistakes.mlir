// RUN: mlir-opt %s --split-input-file --verify-diagnostics

emitc.func @f(%p: !emitc.ptr<i32>) {
  // expected-error @below {{requires that at most one operand is a pointer}}
  %0 = add %p, %p : (!emitc.ptr<i32>, !emitc.ptr<i32>) -> !emitc.ptr<i32>
  return
}

// -----

emitc.func @f(%p: !emitc.ptr<i32>, %x: f32) {
  // expected-error @below {{requires that one operand is an integer or of opaque type if the other is a pointer}}
  %0 = add %x, %p : (f32, !emitc.ptr<i32>) -> !emitc.ptr<i32>
  return
}

// -----

emitc.func @f(%p: !emitc.ptr<i32>, %i: i32) {
  // expected-error @below {{rhs can only be a pointer if lhs is a pointer}}
  %0 = sub %i, %p : (i32, !emitc.ptr<i32>) -> !emitc.ptr<i32>
  return
}

// -----

emitc.func @f(%p: !emitc.ptr<i32>, %x: index) {
  // expected-error @below {{requires that rhs is an integer, pointer or of opaque type if lhs is a pointer}}
  %0 = sub %p, %x : (!emitc.ptr<i32>, index) -> !emitc.ptr<i32>
  return
}

// -----

emitc.func @f(%p: !emitc.ptr<i32>) {
  // expected-error @below {{requires that the result is an integer, ptrdiff_t or of opaque type if lhs and rhs are pointers}}
  %0 = sub %p, %p : (!emitc.ptr<i32>, !emitc.ptr<i32>) -> f32
  return
}

// -----

emitc.func @f(%x: f32) {
  // expected-error @below {{operand #0 must be integer, index or opaque type supported by EmitC, but got 'f32'}}
  %0 = rem %x, %x : (f32, f32) -> f32
  return
}

// -----

emitc.func @f(%p: !emitc.ptr<i32>) {
  // expected-error @below {{operand #0 must be floating-point type supported by EmitC or integer, index or opaque type supported by EmitC, but got '!emitc.ptr<i32>'}}
  %0 = mul %p, %p : (!emitc.ptr<i32>, !emitc.ptr<i32>) -> f32
  return
}

// -----

emitc.func @f(%a: !emitc.array<2xi32>) {
  %0 = cast %a : !emitc.array<2xi32> to !emitc.ptr<i32>
  // expected-error @below {{operand type '!emitc.array<2xi32>' and result type '!emitc.ptr<f32>' are cast incompatible}}
  %1 = cast %a : !emitc.array<2xi32> to !emitc.ptr<f32>
  return
}

// -----

emitc.func @f(%a: !emitc.array<2x2xi32>) {
  // expected-error @below {{operand type '!emitc.array<2x2xi32>' and result type '!emitc.ptr<i32>' are cast incompatible}}
  %0 = cast %a : !emitc.array<2x2xi32> to !emitc.ptr<i32>
  return
}

// -----

emitc.func @f(%a: !emitc.array<0xi32>) {
  // expected-error @below {{operand type '!emitc.array<0xi32>' and result type '!emitc.ptr<i32>' are cast incompatible}}
  %0 = cast %a : !emitc.array<0xi32> to !emitc.ptr<i32>
  return
}

// -----

emitc.func @f(%p: !emitc.ptr<i32>) {
  // expected-error @below {{failed to verify that input and result reference the same type}}
  %0 = "emitc.dereference"(%p) : (!emitc.ptr<i32>) -> !emitc.lvalue<f32>
  return
}

// -----

emitc.func @f(%i: i32) {
  // expected-error @below {{custom op 'emitc.address_of' 'reference' must be EmitC lvalue type, but got 'i32'}}
  %0 = address_of %i : i32
  return
}

// -----

emitc.func @f(%i: i32) {
  // expected-error @below {{applicable operator must not be empty}}
  %0 = apply ""(%i) : (i32) -> i32
  return
}

// -----

emitc.func @f(%i: i32) {
  // expected-error @below {{applicable operator is illegal}}
  %0 = apply "+"(%i) : (i32) -> i32
  return
}

// -----

emitc.func @f(%i: i32) {
  // expected-error @below {{operand type must be an lvalue when applying `&`}}
  %0 = apply "&"(%i) : (i32) -> !emitc.ptr<i32>
  return
}

// -----

emitc.func @f(%i: i32) {
  // expected-error @below {{operand type must be a pointer when applying `*`}}
  %0 = apply "*"(%i) : (i32) -> i32
  return
}

// -----

emitc.func @f() {
  %v = "emitc.variable"() <{value = 0 : i32}> : () -> !emitc.lvalue<i32>
  // expected-error @below {{result type must be a pointer when applying `&`}}
  %0 = apply "&"(%v) : (!emitc.lvalue<i32>) -> i32
  return
}

// -----

emitc.func @f(%x: f32) {
  %v = "emitc.variable"() <{value = 0 : i32}> : () -> !emitc.lvalue<i32>
  // expected-error @below {{requires value's type ('f32') to match variable's type ('i32')}}
  assign %x : f32 to %v : <i32>
  return
}

// -----

func.func @f(%v: !emitc.lvalue<i32>, %i: i32) {
  // expected-error @below {{cannot assign to block argument}}
  emitc.assign %i : i32 to %v : <i32>
  return
}

// -----

emitc.func @f(%a: !emitc.array<2xi32>) {
  // expected-error @below {{on array operand requires number of indices (0) to match the rank of the array type (1)}}
  %0 = subscript %a[] : (!emitc.array<2xi32>) -> !emitc.lvalue<i32>
  return
}

// -----

emitc.func @f(%a: !emitc.array<2xi32>, %x: f32) {
  // expected-error @below {{on array operand requires index operand 0 to be integer-like, but got 'f32'}}
  %0 = subscript %a[%x] : (!emitc.array<2xi32>, f32) -> !emitc.lvalue<i32>
  return
}

// -----

emitc.func @f(%a: !emitc.array<2xi32>, %i: i32) {
  // expected-error @below {{on array operand requires element type ('i32') and result type ('f32') to match}}
  %0 = subscript %a[%i] : (!emitc.array<2xi32>, i32) -> !emitc.lvalue<f32>
  return
}

// -----

emitc.func @f(%p: !emitc.ptr<i32>) {
  // expected-error @below {{on pointer operand requires one index operand, but got 0}}
  %0 = subscript %p[] : (!emitc.ptr<i32>) -> !emitc.lvalue<i32>
  return
}

// -----

emitc.func @f(%p: !emitc.ptr<i32>, %x: f32) {
  // expected-error @below {{on pointer operand requires index operand to be integer-like, but got 'f32'}}
  %0 = subscript %p[%x] : (!emitc.ptr<i32>, f32) -> !emitc.lvalue<i32>
  return
}

// -----

emitc.func @f(%p: !emitc.ptr<i32>, %i: i32) {
  // expected-error @below {{on pointer operand requires pointee type ('i32') and result type ('f32') to match}}
  %0 = subscript %p[%i] : (!emitc.ptr<i32>, i32) -> !emitc.lvalue<f32>
  return
}

// -----

// expected-error @below {{string attributes are not supported, use #emitc.opaque instead}}
%0 = "emitc.constant"() <{value = "text"}> : () -> i32

// -----

// expected-error @below {{value must not be empty}}
%0 = "emitc.constant"() <{value = #emitc.opaque<"">}> : () -> i32

// -----

// expected-error @below {{requires attribute to either be an #emitc.opaque attribute or it's type ('i64') to match the op's result type ('i32')}}
%0 = "emitc.variable"() <{value = 1}> : () -> !emitc.lvalue<i32>

// -----

// expected-error @below {{value must not be empty}}
%0 = emitc.literal "" : i32

// -----

// expected-error @below {{callee must not be empty}}
emitc.call_opaque ""() : () -> ()

// -----

// expected-error @below {{index argument is out of range}}
emitc.call_opaque "f"() {args = [0 : index]} : () -> ()

// -----

// expected-error @below {{array argument has no type}}
emitc.call_opaque "f"() {args = [[1]]} : () -> ()

// -----

// expected-error @below {{template argument has invalid type}}
emitc.call_opaque "f"() {template_args = ["T"]} : () -> ()

// -----

// expected-error @below {{cannot return array type}}
%0 = emitc.call_opaque "f"() : () -> !emitc.array<2xi32>

// -----

emitc.func @f(%i: i32) {
  // expected-error @below {{requires operands for each placeholder in the format string}}
  verbatim "{} {}" args %i : i32
  return
}

// -----

emitc.func @f(%i: i32) {
  // expected-error @below {{expected '}' after unescaped '{' at end of string}}
  verbatim "{} {" args %i : i32
  return
}

// -----

emitc.func @f(%i: i32) {
  // expected-error @below {{expected '}' after unescaped '{'}}
  verbatim "{ }" args %i : i32
  return
}

// -----

// expected-error @below {{custom op 'emitc.include' expected string attribute}}
emitc.include <stdio>

// -----

// expected-error @below {{custom op 'emitc.include' expected trailing '>' for standard include}}
emitc.include <"stdio.h"

// -----

emitc.func @f(%i: i32) {
  // expected-error @below {{custom op 'emitc.expression' expected function type}}
  %0 = expression %i : i32 {
  }
  return
}

// -----

emitc.func @f(%i: i32) {
  // expected-error @below {{custom op 'emitc.expression' expected single return type}}
  expression %i : (i32) -> () {
  }
  return
}

// -----

emitc.func @f(%i: i32) {
  // expected-error @below {{must yield a value at termination}}
  %0 = expression %i : (i32) -> i32 {
    %1 = unary_minus %i : (i32) -> i32
  }
  return
}

// -----

emitc.func @f(%i: i32) {
  // expected-error @below {{yielded value has no defining op}}
  %0 = expression %i : (i32) -> i32 {
    yield %i : i32
  }
  return
}

// -----

emitc.func @f(%i: i32) {
  // expected-error @below {{requires yielded type to match return type}}
  %0 = expression %i : (i32) -> f32 {
    %1 = unary_minus %i : (i32) -> i32
    yield %1 : i32
  }
  return
}

// -----

emitc.func @f(%i: i32) {
  // expected-error @below {{contains an unsupported operation}}
  %0 = expression %i : (i32) -> i32 {
    %1 = literal "1" : i32
    yield %1 : i32
  }
  return
}

// -----

emitc.func @f(%i: i32) {
  // expected-error @below {{requires exactly one result for each operation}}
  %0 = expression %i : (i32) -> i32 {
    call_opaque "f"() : () -> ()
    %1 = unary_minus %i : (i32) -> i32
    yield %1 : i32
  }
  return
}

// -----

emitc.func @f(%i: i32) {
  // expected-error @below {{contains an unused operation}}
  %0 = expression %i : (i32) -> i32 {
    %1 = unary_minus %i : (i32) -> i32
    %2 = unary_plus %i : (i32) -> i32
    yield %1 : i32
  }
  return
}

// -----

emitc.func @f(%i: i32) {
  // expected-error @below {{requires exactly one use for operations with side effects}}
  %0 = expression %i : (i32) -> i32 {
    %1 = call_opaque "f"() : () -> i32
    %2 = unary_minus %1 : (i32) -> i32
    %3 = add %2, %2 : (i32, i32) -> i32
    yield %3 : i32
  }
  return
}

// -----

emitc.func @f(%i: i32) {
  // expected-error @below {{expected body to have a single block argument for the induction variable}}
  "emitc.for"(%i, %i, %i) ({
    yield
  }) : (i32, i32, i32) -> ()
  return
}

// -----

emitc.func @f(%i: i32) {
  // expected-error @below {{expected induction variable to be same type as bounds and step}}
  "emitc.for"(%i, %i, %i) ({
  ^bb0(%k: index):
    yield
  }) : (i32, i32, i32) -> ()
  return
}

// -----

emitc.func @f(%c: i1) {
  if %c {
    // expected-error @below {{yields a value not returned by parent}}
    yield %c : i1
  }
  return
}

// -----

emitc.func @f(%i: i32) {
  // expected-error @below {{has duplicate case value: 1}}
  switch %i : i32
  case 1 {
    yield
  }
  case 1 {
    yield
  }
  default {
    yield
  }
  return
}

// -----

emitc.func @f(%i: i32) {
  // expected-error @below {{expected region to end with emitc.yield, but got emitc.verbatim}}
  switch %i : i32
  case 1 {
    verbatim ""
  }
  default {
    yield
  }
  return
}

// -----

emitc.func @f(%i: i32) {
  // expected-error @below {{expected each region to return 0 values, but default region returns 1}}
  switch %i : i32
  default {
    // expected-note @below {{see yield operation here}}
    yield %i : i32
  }
  return
}

// -----

emitc.func @f(%c: i1) {
  // expected-error @below {{condition region must contain exactly two operations: 'emitc.expression' followed by 'emitc.yield', but found 1 operations}}
  do {
  } while {
    yield %c : i1
  }
  return
}

// -----

emitc.func @f() {
  // expected-error @below {{expected first op in condition region to be 'emitc.expression', but got emitc.literal}}
  do {
  } while {
    %0 = literal "true" : i1
    yield %0 : i1
  }
  return
}

// -----

emitc.func @f(%i: i32) {
  // expected-error @below {{emitc.expression in condition region must return 'i1', but returns 'i32'}}
  do {
  } while {
    %0 = expression %i : (i32) -> i32 {
      %1 = unary_minus %i : (i32) -> i32
      yield %1 : i32
    }
    yield %0 : i32
  }
  return
}

// -----

emitc.func @f(%i: i32) {
  // expected-error @below {{expected last op in condition region to be 'emitc.yield', but got emitc.verbatim}}
  do {
  } while {
    %0 = expression %i : (i32) -> i1 {
      %1 = logical_not %i : i32
      yield %1 : i1
    }
    verbatim ""
  }
  return
}

// -----

emitc.func @f(%i: i32) {
  // expected-error @below {{expected condition region to return 1 value, but it returns 0 values}}
  do {
  } while {
    %0 = expression %i : (i32) -> i1 {
      %1 = logical_not %i : i32
      yield %1 : i1
    }
    yield
  }
  return
}

// -----

emitc.func @f(%i: i32) {
  // expected-error @below {{'emitc.yield' must return result of 'emitc.expression' from this condition region}}
  do {
  } while {
    %0 = expression %i : (i32) -> i1 {
      %1 = logical_not %i : i32
      yield %1 : i1
    }
    yield %i : i32
  }
  return
}

// -----

emitc.func @f(%i: i32) {
  // expected-error @below {{body region must not contain terminator}}
  do {
    yield
  } while {
    %0 = expression %i : (i32) -> i1 {
      %1 = logical_not %i : i32
      yield %1 : i1
    }
    yield %0 : i1
  }
  return
}

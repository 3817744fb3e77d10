// RUN: mlir-opt %s --split-input-file --verify-diagnostics

emitc.include <"stdio.h">
emitc.include "own.h"
emitc.verbatim "#pragma once {"
emitc.file "part" {
  func @f() {
    return
  }
}

// -----

emitc.func @operators(%i: i32, %x: f32, %p: !emitc.ptr<i32>, %o: !emitc.opaque<"T">) {
  %0 = add %p, %i : (!emitc.ptr<i32>, i32) -> !emitc.ptr<i32>
  %1 = sub %p, %p : (!emitc.ptr<i32>, !emitc.ptr<i32>) -> !emitc.ptrdiff_t
  %2 = sub %p, %o : (!emitc.ptr<i32>, !emitc.opaque<"T">) -> !emitc.ptr<i32>
  %3 = mul %x, %i : (f32, i32) -> f32
  %4 = rem %i, %o : (i32, !emitc.opaque<"T">) -> i32
  %5 = cmp three_way, %i, %x : (i32, f32) -> i1
  %6 = conditional %5, %i, %i : i32
  %7 = logical_and %5, %i : i1, i32
  %8 = cast %x : f32 to !emitc.size_t
  %9 = unary_minus %i : (i32) -> i32
  return
}

// -----

emitc.func @references(%i: index, %x: f32, %p: !emitc.ptr<f32>, %a: !emitc.array<2x3xf32>) {
  %0 = "emitc.variable"() <{value = 1.0 : f32}> : () -> !emitc.lvalue<f32>
  %1 = address_of %0 : !emitc.lvalue<f32>
  %2 = dereference %1 : !emitc.ptr<f32>
  %3 = apply "&"(%2) : (!emitc.lvalue<f32>) -> !emitc.ptr<f32>
  %4 = apply "*"(%p) : (!emitc.ptr<f32>) -> f32
  %5 = subscript %a[%i, %i] : (!emitc.array<2x3xf32>, index, index) -> !emitc.lvalue<f32>
  %6 = subscript %p[%i] : (!emitc.ptr<f32>, index) -> !emitc.lvalue<f32>
  assign %x : f32 to %5 : <f32>
  %7 = load %6 : <f32>
  return
}

// -----

emitc.func @text(%i: i32) {
  %0 = "emitc.constant"() <{value = 4 : index}> : () -> !emitc.size_t
  %1 = "emitc.constant"() <{value = #emitc.opaque<"NULL">}> : () -> !emitc.ptr<i8>
  %2 = "emitc.variable"() <{value = #emitc.opaque<"">}> : () -> !emitc.lvalue<!emitc.opaque<"T">>
  %3 = "emitc.member"(%2) <{member = "m"}> : (!emitc.lvalue<!emitc.opaque<"T">>) -> !emitc.lvalue<i8>
  %4 = literal "M_PI" : f32
  %5 = call_opaque "f"(%i, %4) {args = [1 : index, 7 : i32, 0 : index], template_args = [i32, 2, #emitc.opaque<"T">]} : (i32, f32) -> i32
  verbatim "{{ {} = {}; }" args %i, %2 : i32, !emitc.lvalue<!emitc.opaque<"T">>
  return
}

// -----

emitc.func @expressions(%a: i32, %b: i32) -> i32 {
  %0:2 = call_opaque "pair"() : () -> (i32, i32)
  %1 = add %a, %b : (i32, i32) -> i32
  %2 = expression %a, %1 noinline : (i32, i32) -> i32 {
    %sum = add %a, %1 : (i32, i32) -> i32
    %square = mul %sum, %sum : (i32, i32) -> i32
    %last = call_opaque "f"(%square) : (i32) -> i32
    yield %last : i32
  }
  return %2 : i32
}

// -----

emitc.func @control(%c: i1, %i: index, %n: i32) {
  for %k = %i to %i step %i {
    if %c {
      verbatim "break;"
    } else {
    } {test.note}
  }
  for %k = %n to %n step %n : i32 {
    if %c {
    }
  } {test.note}
  do {
    verbatim "work();"
  } while {
    %0 = expression %n : (i32) -> i1 {
      %1 = cmp lt, %n, %n : (i32, i32) -> i1
      yield %1 : i1
    }
    yield %0 : i1
  } attributes {test.note}
  switch %n : i32
  case 1 {
    yield
  }
  case -2 {
    verbatim "two();"
    yield
  }
  default {
    yield
  }
  return
}

// RUN: mlir-opt %s -split-input-file -verify-diagnostics -allow-unregistered-dialect
// The names of values and blocks.

// Generic form numbers the last region first; custom form starts again in each.
%top:2 = "a.b"() : () -> (i1, i1)
func.func @first(%x: i32) {
  %a, %b:2 = "a.b"(%x) ({
  ^entry(%y: i32):
    %c = "a.c"(%y) : (i32) -> i32
  }, {
  ^entry(%y: i32):
    %c = "a.c"(%x) : (i32) -> i32
  }) : (i32) -> (i1, i2, i3)
  %d = "a.d"(%b#1, %a) : (i3, i1) -> (() -> ())
  return
}
func.func @second(%x: i32) {
  %a = "a.b"(%x) : (i32) -> i32
  return
}
"a.b"(%top#1, %later) : (i1, f32) -> ()
%later = "a.b"() : () -> f32

// -----

func.func @blocks(%c: i1, %x: i32) {
  cf.cond_br %c, ^twice, ^twice
^unreached(%y: i32):
  cf.br ^loop(%y : i32)
^loop(%z: i32):
  "a.br"()[^loop, ^end] : () -> ()
^twice:
  cf.br ^loop(%x : i32)
^end:
  return
}

// -----

"a.b"() ({}, { ^empty: }, { ^empty(%x: i1): }) : () -> ()

// -----

// A name that is taken gets the next number of one counter, in inner regions too.
func.func @constants() {
  %a = arith.constant 1 : index
  %b = arith.constant 1 : index
  %c = arith.constant -1 : i32
  %d = arith.constant 1.0 : f32
  %e = arith.constant true
  "a.b"() ({
    %f = arith.constant 2.0 : f32
    %g = arith.constant 2 : index
  }, {
    %f = arith.constant dense<1> : vector<2xi1>
    %g = arith.constant 2 : index
  }) : () -> ()
  %h = arith.constant 1 : index
  %i = arith.constant 340282366920938463463374607431768211455 : i128
  %j = arith.constant 18446744073709551616 : i128
  %k = arith.constant 255 : i8
  return
}

// -----

ml_program.global private mutable @"a b" : i32
module @inner { ml_program.global public @c(1) : i64 }
func.func @named_by_their_ops(%x: index) {
  %0 = ml_program.global_load @"a b" : i32
  %1 = ml_program.global_load_const @inner::@c : i64
  %2 = index.constant -4
  %3 = index.bool.constant true
  %4 = func.constant @named_by_their_ops : (index) -> ()
  %5 = vector.vscale
  %6 = arith.muli %2, %5 : index
  %7 = arith.muli %5, %2 : index
  %8 = arith.muli %x, %5 : index
  %9:2 = arith.addui_extended %0, %0 : i32, i1
  %10 = ub.poison <#ub.poison> : i32
  return
}

// RUN: mlir-opt %s -split-input-file -verify-diagnostics -allow-unregistered-dialect
// What the printer gives an alias, and in which order.

// Regions are met first, then types, then attributes.
"a.b"() ({
  "a.c"() {m = affine_map<(i) -> (i + 3)>} : () -> memref<4xf32, affine_map<(i) -> (i + 2)>>
}) {m = affine_map<(i) -> (i + 1)>, s = affine_set<(i) : (i >= 0)>} : () -> ()

// -----

// The element type is met before the layout, and the identity not at all.
"a.b"() : () -> memref<2xmemref<2xf32, affine_map<(i) -> (i * 2)>>, affine_map<(i) -> (i * 3)>>
"a.b"() : () -> memref<2xf32, affine_map<(i) -> (i)>>

// -----

// A value is defined after those that it holds, and types come first among equals.
!long = tuple<i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1>
!holds = tuple<i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, i1, tensor<f32, affine_map<() -> (0)>>>
"a.b"() {d = distinct[5]<[affine_map<() -> (1)>]>, t = !holds, u = !long} : () -> tuple<i1, !long>

// -----

// Distinct attributes are numbered as they are printed.
"a.b"() {a = distinct[9]<>, b = distinct[4]<"x">, c = [distinct[9]<>, distinct[0]<>]} : () -> ()

// -----

"a.b"() {a = loc(callsite("f"("x.py":1:2) at fused<"m">["a", "a", fused<"m">["b", "c"], fused["d", "e"]])),
         b = loc(unknown), c = loc("x.py":1:2 to 3:4), d = loc(fused["a", "a"])} : () -> ()

// -----

// Neither an unregistered op's properties nor a named argument's attributes are looked into.
"a.b"() <{m = affine_map<() -> (1)>, n = affine_map<() -> (2)>}> {n = affine_map<() -> (2)>} : () -> ()
func.func @f(%x: i32 {a.m = affine_map<() -> (3)>}) { return }
func.func private @g(i32 {a.m = affine_map<() -> (4)>}) -> (i32 {a.m = affine_map<() -> (5)>})

// -----

// Blobs come in the order of their first use, and only if they are used.
"a.b"() {a = dense_resource<second> : tensor<1xi8>, b = dense_resource<"fir st"> : tensor<1xi8>,
         c = dense_resource<absent> : tensor<1xi8>, d = dense_resource<second> : tensor<1xui8>} : () -> ()
{-#
  external_resources: { z: { k: "0x04000000ab", "b c": true, s: "a\n\"" }, e: {}, a: { q: false }, z: { again: "" } },
  dialect_resources: { builtin: { "fir st": "0x0400000001", second: "0x01000000ab", unused: "0x0100000001" } }
#-}

// -----

"a.b"() {a = #llvm.mmra_tag<"x":"y">, b = #ml_program.extern : tensor<2xi8>} : () -> ()

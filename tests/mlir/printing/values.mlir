// RUN: mlir-opt %s -split-input-file -verify-diagnostics -allow-unregistered-dialect
// Attributes and types that print otherwise than they are written.

"a.b"() {z, "two words" = unit, a = [1, 1.0, 1 : index, 1.0 : f32, 0x7FF0000000000000 : f64, unit],
         s = "é\t\"\\" : i32, n = "a" : none, r = @"a"::@"b c", e = {}, t = (() -> ()) -> (() -> ())} : () -> ()

// -----

"a.b"() <1> : () -> ()
"a.b"() <{}> : () -> ()
"a.b"() <{a = 1, b}> {a = 2} : () -> ()

// -----

// Does not survive printing: a decimal is read through a double.
"a.b"() {a = 0.1 : f32, b = 0.1 : bf16, c = 16777217.0 : f32, d = 1.0e39 : f32, e = 1.0e-46 : f32,
         f = 2.2250738585072011e-308, g = 9007199254740993.0, h = 0x7F800001 : f32, i = 500.0 : f8E4M3FN,
         j = -0.0 : f8E4M3FNUZ, k = 0.1 : f80, l = 0x3FFB999999999999999999999999999A : f128} : () -> ()

// -----

"a.b"() {a = dense<[[1, 1], [1, 1]]> : tensor<2x2xi8>, b = dense<> : tensor<0x3xi8>, c = dense<1> : tensor<0xi8>,
         d = dense<"0x0000803F00000040"> : tensor<2xf32>, e = dense<"0x05"> : tensor<3xi1>,
         f = dense<[(1, 2), (3, - 4)]> : tensor<2xcomplex<i8>>, g = dense<["a", "\62"]> : tensor<2x!x.s>,
         h = dense<["a", "\61"]> : tensor<2x!x.s>, i = dense<0> : tensor<2xi0>,
         j = dense<[1, 2, 3, 4, 5, 6, 7, 8, 9, // 10, 11
                    0xA, 11, 12, 13, 14, 15, 16, 255]> : vector<17xi8>,
         k = sparse<0, 1> : tensor<2x2xi8>, l = sparse<> : tensor<2xi8>, m = sparse<[0, 1], [2.5, 2.5]> : tensor<2xf16>,
         n = array<i1: true, false>, o = array<f32: 0.1>, p = array<i64>} : () -> ()

// -----

"a.b"() {a = #x<plain>, b = #x<"quoted text">, c = #x.a< 1,2 > : i32, d = #x<a.b<c>>, e = !x<a b>} : () -> (
  memref<2xf32, 0>, memref<2xf32, 1 : i32>, memref<*xf32, 2>, memref<2xf32, strided<[?], offset: 0>>,
  vector<2x[4]xf32>, vector<f32>, tensor<?x0xcomplex<f16>, "encoding">, tensor<1xf32, 1>, tuple<>)

// -----

// An op that is quoted is in generic form, without aliases and without its long lists of elements.
func.func @quoted() {
  // expected-error @below {{has %0 = "arith.constant"() <{value = dense_resource<__elided__> : tensor<17xi8>}> {m = affine_map<(d0) -> (d0)>, s = dense<1> : tensor<17xi8>, t = dense_resource<__elided__> : tensor<4x4xi8>} : () -> tensor<17xi8>}}
  %a = arith.constant {m = affine_map<(i) -> (i)>, s = dense<1> : tensor<17xi8>,
    t = sparse<[[0, 0], [0, 1], [0, 2], [0, 3], [1, 0], [1, 1], [1, 2], [1, 3], [2, 0]], 1> : tensor<4x4xi8>
  } dense<[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17]> : tensor<17xi8>
}

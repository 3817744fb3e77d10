// RUN: mlir-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect
// Values print in messages as MLIR prints them. Taking one for a location is a way to see it.

#a = [255 : i8, 255 : ui8, 1 : i1, 0x10, 5 : index]
// expected-error @+1 {{expected location, but found '[-1 : i8, 255 : ui8, true, 16, 5 : index]'}}
"x.op"() : () -> () loc(#a)

// -----

#a = [1.0, 0.1 : f16, 3.14159265 : f32, 123456.789, 16777216.0 : f32, 0x3F800000 : f32, -1.0e-7]
// expected-error @+1 {{expected location, but found '[1.000000e+00, 9.997550e-02 : f16, 3.14159274 : f32, 123456.789, 0x4B800000 : f32, 1.000000e+00 : f32, -9.9999999999999995E-8]'}}
"x.op"() : () -> () loc(#a)

// -----

#a = {z = "a\n\"\\", "b c" = @x::@"y z", a = unit, n = 1}
// expected-error @+1 {{expected location, but found '{a, "b c" = @x::@"y z", n = 1 : i64, z = "a\0A\22\\"}'}}
"x.op"() : () -> () loc(#a)

// -----

#a = [(i32) -> (i32), () -> (() -> ()), vector<2 x [4] x i1>, tensor<*xf32>]
// expected-error @+1 {{expected location, but found '[(i32) -> i32, () -> (() -> ()), vector<2x[4]xi1>, tensor<*xf32>]'}}
"x.op"() : () -> () loc(#a)

// -----

#a = [memref<2xf32, affine_map<(i) -> (i)>, 0>, memref<?xi8, strided<[1], offset: 0>, 1 : i32>]
// expected-error @+1 {{expected location, but found '[memref<2xf32>, memref<?xi8, strided<[1]>, 1 : i32>]'}}
"x.op"() : () -> () loc(#a)

// -----

#a = [dense<[[1, 2], [3, 4]]> : tensor<2x2xi8>, dense<[1.0, 1.0]> : tensor<2xf32>, array<f32: 1.5>]
// expected-error @+1 {{expected location, but found '[dense<[[1, 2], [3, 4]]> : tensor<2x2xi8>, dense<1.000000e+00> : tensor<2xf32>, array<f32: 1.500000e+00>]'}}
"x.op"() : () -> () loc(#a)

// -----

#a = [affine_map<(i, j)[n] -> (2 * i + (j), (i + n) floordiv 4, i + -1, 2 + 3)>]
// expected-error @+1 {{expected location, but found '[affine_map<(d0, d1)[s0] -> (d0 * 2 + d1, (d0 + s0) floordiv 4, d0 - 1, 5)>]'}}
"x.op"() : () -> () loc(#a)

// -----

#a = [affine_set<(i)[n] : (i <= 4, n == 1)>, !foo<bar<1>>, #foo<bar 1>, #foo<"text">]
// expected-error @+1 {{expected location, but found '[affine_set<(d0)[s0] : (-d0 + 4 >= 0, s0 - 1 == 0)>, !foo.bar<1>, #foo<bar 1>, #foo<"text">]'}}
"x.op"() : () -> () loc(#a)

// -----

#a = [loc(callsite("a"("f":1:2) at fused["b", unknown, "f":1:2 to :5]))]
// expected-error @+1 {{expected location, but found '[loc(callsite("a"("f":1:2) at fused["b", "f":1:2 to :5]))]'}}
"x.op"() : () -> () loc(#a)

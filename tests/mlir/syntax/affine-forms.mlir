// RUN: mlir-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect
// How affine expressions are simplified as they are read, and what strides a layout has.

// What stands first.
#a = affine_map<(i, j)[m, n] -> (2 + n + i, 3 * i, n * i, j + i, n + m)>
// expected-error @+1 {{(d0 + s1 + 2, d0 * 3, d0 * s1, d0 + d1, s0 + s1)}}
"x.op"() : () -> () loc(#a)

// -----

// Like terms, only where they meet.
#a = affine_map<(i, j)[m, n] -> (i + i, i * 2 - i * 2, i + 1 + j + 2, i + j + i, i * 2 * n * 3)>
// expected-error @+1 {{(d0 * 2, 0, d0 + d1 + 3, d0 + d1 + d0, (d0 * s1) * 6)}}
"x.op"() : () -> () loc(#a)

// -----

// Division.
#a = affine_map<(i, j)[m, n] -> (i * 8 floordiv 4, i * 8 ceildiv 4, (i * 4 + j) floordiv 4, (i * 4 + j) ceildiv 4, -7 floordiv 2, -7 ceildiv 2, 1 floordiv 0)>
// expected-error @+1 {{(d0 * 2, d0 * 2, d0 + d1 floordiv 4, (d0 * 4 + d1) ceildiv 4, -4, -3, 1 floordiv 0)}}
"x.op"() : () -> () loc(#a)

// -----

// Remainders.
#a = affine_map<(i, j)[m, n] -> (i * 4 mod 2, (i * 4 + j) mod 4, i mod 8 mod 4, -7 mod 4, i - i floordiv 4 * 4, i - i floordiv n * n, j + i - i floordiv 4 * 4)>
// expected-error @+1 {{(0, d1 mod 4, d0 mod 4, 1, d0 mod 4, d0 mod s1, d0 + d1 - (d0 floordiv 4) * 4)}}
"x.op"() : () -> () loc(#a)

// -----

// Signs.
#a = affine_map<(i, j)[m, n] -> (i - (j + n), i - j * 2, i - j mod 2, -(i + j), -i * 2)>
// expected-error @+1 {{(d0 - (d1 + s1), d0 - d1 * 2, d0 - d1 mod 2, -(d0 + d1), d0 * -2)}}
"x.op"() : () -> () loc(#a)

// -----

// Overflow.
#a = affine_map<(i, j)[m, n] -> (9223372036854775807 + 1, i + 9223372036854775807 + 1, i * 4611686018427387904 * 4)>
// expected-error @+1 {{(9223372036854775807 + 1, d0 - -9223372036854775808, 0)}}
"x.op"() : () -> () loc(#a)

// -----

// A layout is multiplied out.
!from = memref<2x4xf32, affine_map<(i, j)[n] -> ((i * 2 + j + 1) * 2 - j)>>
func.func @f(%m: !from) {
  %0 = memref.cast %m : !from to memref<2x4xf32, strided<[4, 1], offset: 2>>
  return
}

// -----

// So it has these strides and no others.
!from = memref<2x4xf32, affine_map<(i, j)[n] -> ((i * 2 + j + 1) * 2 - j)>>
func.func @f(%m: !from) {
  // expected-error @+1 {{are cast incompatible}}
  %0 = memref.cast %m : !from to memref<2x4xf32, strided<[4, 2], offset: 2>>
  return
}

// -----

// A quotient and its remainder cancel.
!from = memref<2x4xf32, affine_map<(i, j)[n] -> ((i * 4 + j) mod 8 + (i * 4 + j) floordiv 8 * 8)>>
func.func @f(%m: !from) {
  %0 = memref.cast %m : !from to memref<2x4xf32, strided<[4, 1]>>
  return
}

// -----

// So does a symbol.
!from = memref<2x4xf32, affine_map<(i, j)[n] -> ((i * n * 4) floordiv n + j)>>
func.func @f(%m: !from) {
  %0 = memref.cast %m : !from to memref<2x4xf32, strided<[4, 1]>>
  return
}

// -----

// Any other division leaves no strides.
!from = memref<2x4xf32, affine_map<(i, j)[n] -> ((i + j) floordiv 2)>>
func.func @f(%m: !from) {
  // expected-error @+1 {{are cast incompatible}}
  %0 = memref.cast %m : !from to memref<2x4xf32, strided<[?, ?], offset: ?>>
  return
}

// -----

// An identity with a symbol is a layout of its own, although it is not printed.
// expected-note @+1 {{prior use here}}
%v = "x.def"() : () -> memref<2xf32, affine_map<(i)[n] -> (i)>>
// expected-error @+1 {{'memref<2xf32>' vs 'memref<2xf32>'}}
"x.use"(%v) : (memref<2xf32>) -> ()

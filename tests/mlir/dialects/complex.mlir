// RUN: mlir-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

func.func @f(%z: complex<f32>, %x: f32, %y: i32, %w: i64, %n: index) {
  %0 = complex.constant [1.0 : f32, -2.5 : f32] : complex<f32>
  %1 = complex.constant [1 : i16, 2 : i16] : complex<i16>
  %2 = complex.create %x, %x : complex<f32>
  %3 = complex.bitcast %z : complex<f32> to i64
  %4 = complex.bitcast %w : i64 to complex<f32>
  %5 = complex.bitcast %n : index to index
  %6 = complex.eq %z, %0 : complex<f32>
  %7 = complex.neq %z, %0 : complex<f32>
  %8 = complex.powi %z, %y : complex<f32>, i32
  return
}

// -----

func.func @f(%z: complex<f32>) {
  %0 = complex.abs %z fastmath<nnan> : complex<f32>
  %1 = complex.angle %z : complex<f32>
  %2 = complex.re %z : complex<f32>
  %3 = complex.im %z : complex<f32>
  %4 = complex.add %z, %z : complex<f32>
  %5 = complex.sub %z, %z : complex<f32>
  %6 = complex.mul %z, %z fastmath<fast> : complex<f32>
  %7 = complex.div %z, %z : complex<f32>
  %8 = complex.pow %z, %z : complex<f32>
  %9 = complex.atan2 %z, %z : complex<f32>
  %10 = complex.conj %z : complex<f32>
  %11 = complex.neg %z : complex<f32>
  %12 = complex.sign %z : complex<f32>
  %13 = complex.exp %z : complex<f32>
  %14 = complex.expm1 %z : complex<f32>
  %15 = complex.log %z : complex<f32>
  %16 = complex.log1p %z : complex<f32>
  %17 = complex.sqrt %z : complex<f32>
  %18 = complex.rsqrt %z : complex<f32>
  %19 = complex.sin %z : complex<f32>
  %20 = complex.cos %z : complex<f32>
  %21 = complex.tan %z : complex<f32>
  %22 = complex.tanh %z : complex<f32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{requires 'value' to be a complex constant, represented as array of two values}}
  %0 = complex.constant [1.0 : f32] : complex<f32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{requires attribute's elements to be float or integer attributes}}
  %0 = complex.constant ["one", "two"] : complex<f32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{requires attribute's element types ('f32', 'f64') to match the element type of the op's return type ('f32')}}
  %0 = complex.constant [1.0 : f32, 2.0] : complex<f32>
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{operand must be int/float/complex}}
  %0 = complex.bitcast %n : index to complex<f32>
  return
}

// -----

func.func @f(%z: complex<f32>) {
  // expected-error @+1 {{result must be int/float/complex}}
  %0 = complex.bitcast %z : complex<f32> to vector<2xf32>
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{requires that either input or output has a complex type}}
  %0 = complex.bitcast %x : f32 to i32
  return
}

// -----

func.func @f(%z: complex<f32>) {
  // expected-error @+1 {{casting bitwidths do not match}}
  %0 = complex.bitcast %z : complex<f32> to i32
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{invalid kind of type specified: expected builtin.complex, but found 'f32'}}
  %0 = complex.abs %x : f32
  return
}

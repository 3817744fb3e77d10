// RUN: mlir-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

func.func @f(%f: f32) {
  %0 = math.absf %f : f32
  %1 = math.acos %f : f32
  %2 = math.acosh %f : f32
  %3 = math.asin %f : f32
  %4 = math.asinh %f : f32
  %5 = math.atan %f : f32
  %6 = math.atanh %f : f32
  %7 = math.cbrt %f : f32
  %8 = math.ceil %f : f32
  %9 = math.cos %f : f32
  %10 = math.cosh %f : f32
  %11 = math.erf %f : f32
  %12 = math.erfc %f : f32
  %13 = math.exp %f : f32
  %14 = math.exp2 %f : f32
  %15 = math.expm1 %f : f32
  %16 = math.floor %f : f32
  %17 = math.log %f : f32
  %18 = math.log10 %f : f32
  %19 = math.log1p %f : f32
  %20 = math.log2 %f : f32
  %21 = math.round %f : f32
  %22 = math.roundeven %f : f32
  %23 = math.rsqrt %f : f32
  %24 = math.sin %f : f32
  %25 = math.sinh %f : f32
  %26 = math.sqrt %f : f32
  %27 = math.tan %f : f32
  %28 = math.tanh %f : f32
  %29 = math.trunc %f : f32
  %30 = math.isfinite %f : f32
  %31 = math.isinf %f : f32
  %32 = math.isnan %f : f32
  %33 = math.isnormal %f : f32
  return
}

// -----

func.func @f(%i: i32, %f: f32, %v: vector<4xi32>, %vf: vector<4xf32>) {
  %0 = math.absi %i : i32
  %1 = math.ctlz %i : i32
  %2 = math.cttz %i : i32
  %3 = math.ctpop %i : i32
  %4 = math.ipowi %v, %v : vector<4xi32>
  %5 = math.atan2 %f, %f fastmath<fast> : f32
  %6 = math.copysign %f, %f fastmath<fast> : f32
  %7 = math.powf %f, %f fastmath<fast> : f32
  %8 = math.fma %f, %f, %f : f32
  %9 = math.clampf %f to [%f, %f] : f32
  %10 = math.fpowi %vf, %v : vector<4xf32>, vector<4xi32>
  %11:2 = math.sincos %vf : vector<4xf32>
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{operand #0 must be floating-point-like, but got 'i32'}}
  %0 = math.sqrt %i : i32
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @below {{operand #0 must be signless-integer-like, but got 'f32'}}
  %0 = math.ctpop %f : f32
  return
}

// -----

func.func @f(%i: i32, %vf: vector<4xf32>) {
  // expected-error @below {{requires the same shape for all operands and results}}
  %0 = math.fpowi %vf, %i : vector<4xf32>, i32
  return
}

// -----

func.func @f(%i: i32, %f: f32) {
  // expected-error @below {{failed to verify that all of {lhs, result} have same type}}
  %0 = "math.fpowi"(%f, %i) : (f32, i32) -> f64
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @below {{failed to verify that all of {operand, sin, cos} have same type}}
  %0:2 = "math.sincos"(%f) : (f32) -> (f32, f64)
  return
}

// -----

func.func @f(%vf: vector<4xf32>) {
  // expected-error @below {{failed to verify that result type has i1 element type and same shape as operands}}
  %0 = "math.isnan"(%vf) : (vector<4xf32>) -> i1
  return
}

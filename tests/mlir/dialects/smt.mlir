// RUN: mlir-opt %s --split-input-file --verify-diagnostics

func.func @f(%a: !smt.int, %f: !smt.func<(!smt.int) !smt.bool>) {
  %0 = smt.apply_func %f(%a) : !smt.func<(!smt.int) !smt.bool>
  %1 = smt.array.broadcast %f : !smt.array<[!smt.int -> !smt.func<(!smt.int) !smt.bool>]>
  return
}

// -----

func.func @f(%a: f32) {
  // expected-error @+1 {{operand #0 must be any SMT value type, but got 'f32'}}
  %0 = "smt.array.broadcast"(%a) : (f32) -> i32
  return
}

// -----

func.func @f(%f: !smt.func<(!smt.int) !smt.bool>) {
  // expected-error @+1 {{operand #0 must be variadic of any non-function SMT value type}}
  %0 = "smt.eq"(%f) : (!smt.func<(!smt.int) !smt.bool>) -> !smt.bool
  return
}

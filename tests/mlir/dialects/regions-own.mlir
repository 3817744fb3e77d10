// RUN: symscope check %s --split-input-file --verify-diagnostics

// mlir-opt crashes on each of these, or reads freed memory.

func.func @f() {
  // expected-error @below {{operation's operand is unlinked}}
  scf.if %inside {
    %inside = arith.constant true
  }
  return
}

// -----

func.func @f(%token: !async.token) {
  // expected-error @below {{expected an async value type, but found '!async.token'}}
  %0 = async.execute (%token as %x: !async.token) {
    async.yield
  }
  return
}

// -----

spirv.module Logical GLSL450 {
  // expected-error @below {{constituent @missing does not reference a spirv.SpecConstant}}
  spirv.SpecConstantComposite @c (@missing) : !spirv.array<1 x i32>
}

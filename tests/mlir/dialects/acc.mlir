// RUN: mlir-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

acc.private.recipe @own : memref<f32> init {
^bb0(%a: memref<f32>):
  acc.yield %a : memref<f32>
} destroy {
^bb0(%a: memref<f32>):
  acc.terminator
}
acc.firstprivate.recipe @copied : memref<f32> init {
^bb0(%a: memref<f32>):
  acc.yield %a : memref<f32>
} copy {
^bb0(%a: memref<f32>, %b: memref<f32>):
  acc.terminator
}
acc.reduction.recipe @sum : memref<f32> reduction_operator <add> init {
^bb0(%a: memref<f32>):
  acc.yield %a : memref<f32>
} combiner {
^bb0(%a: memref<f32>, %b: memref<f32>):
  acc.yield %a : memref<f32>
}
func.func @f(%m: memref<f32>, %p: !llvm.ptr) {
  %0 = acc.private varPtr(%m : memref<f32>) recipe(@own) -> memref<f32>
  %1 = acc.firstprivate var(%m : memref<f32>) varType(i32) recipe(@copied) -> memref<f32> {name = "x"}
  %2 = acc.reduction varPtr(%p : !llvm.ptr) varType(f32) recipe(@sum) -> !llvm.ptr
  %3 = acc.firstprivate_map varPtr(%m : memref<f32>) -> memref<f32>
  acc.parallel private(%0 : memref<f32>) firstprivate(%1 : memref<f32>) reduction(%2 : !llvm.ptr) {
    acc.yield
  }
  return
}

// -----

// MLIR does not look up what a routine names.
acc.routine @a func(@missing) bind(@other, "text" [#acc.device_type<host>]) gang(dim: 1 : i64) nohost
acc.routine @b func(@missing) gang([#acc.device_type<host>], dim: 2 : i64 [#acc.device_type<nvidia>])
acc.routine @c func(@missing) worker([#acc.device_type<host>]) seq([#acc.device_type<nvidia>])
acc.routine @d func(@missing) vector implicit
acc.routine @e func(@missing) gang

// -----

// expected-error @+1 {{only one of `gang`, `worker`, `vector`, `seq` can be present at the same time}}
acc.routine @r func(@f) gang seq

// -----

// expected-error @+1 {{only one of `gang`, `worker`, `vector`, `seq` can be present at the same time for device_type `host`}}
acc.routine @r func(@f) gang seq([#acc.device_type<host>])

// -----

// expected-error @+1 {{expects non-empty init region}}
acc.private.recipe @r : i32 init {}

// -----

// expected-error @+1 {{expects init region first argument of the privatization type}}
acc.private.recipe @r : i32 init {
^bb0(%a: f32):
  acc.yield %a : f32
}

// -----

// expected-error @+1 {{expects destroy region first argument of the privatization type}}
acc.private.recipe @r : i32 init {
^bb0(%a: i32):
  acc.yield %a : i32
} destroy {
  acc.terminator
}

// -----

// expected-error @+1 {{expects non-empty copy region}}
acc.firstprivate.recipe @r : i32 init {
^bb0(%a: i32):
  acc.yield %a : i32
} copy {}

// -----

// expected-error @+1 {{expects copy region with two arguments of the privatization type}}
acc.firstprivate.recipe @r : i32 init {
^bb0(%a: i32):
  acc.yield %a : i32
} copy {
^bb0(%a: i32):
  acc.terminator
}

// -----

// expected-error @+1 {{expects non-empty combiner region}}
acc.reduction.recipe @r : i32 reduction_operator <add> init {
^bb0(%a: i32):
  acc.yield %a : i32
} combiner {}

// -----

// expected-error @+1 {{expects combiner region with the first two arguments of the reduction type}}
acc.reduction.recipe @r : i32 reduction_operator <add> init {
^bb0(%a: i32):
  acc.yield %a : i32
} combiner {
^bb0(%a: i32, %b: f32):
  acc.yield %a : i32
}

// -----

// expected-error @+1 {{expects combiner region to yield a value of the reduction type}}
acc.reduction.recipe @r : i32 reduction_operator <add> init {
^bb0(%a: i32):
  acc.yield %a : i32
} combiner {
^bb0(%a: i32, %b: i32):
  acc.yield
}

// -----

func.func @f(%m: memref<f32>) {
  // expected-error @+1 {{recipe expected for private}}
  %0 = acc.private varPtr(%m : memref<f32>) -> memref<f32>
  return
}

// -----

func.func @f(%m: memref<f32>) {
  // expected-error @+1 {{expected symbol reference @missing to point to a private declaration}}
  %0 = acc.private varPtr(%m : memref<f32>) recipe(@missing) -> memref<f32>
  return
}

// -----

func.func @f(%m: memref<f32>) {
  // expected-error @+1 {{expected symbol reference @f to point to a firstprivate declaration}}
  %0 = acc.firstprivate varPtr(%m : memref<f32>) recipe(@f) -> memref<f32>
  return
}

// -----

func.func @f(%m: memref<f32>) {
  // expected-error @+1 {{expected symbol reference @a::@b to point to a reduction declaration}}
  %0 = acc.reduction varPtr(%m : memref<f32>) recipe(@a::@b) -> memref<f32>
  return
}

// -----

func.func @f(%m: memref<f32>) {
  // expected-error @+1 {{varType must capture the element type of var}}
  %0 = acc.private varPtr(%m : memref<f32>) varType(memref<f32>) -> memref<f32>
  return
}

// -----

func.func @f(%m: memref<f32>) {
  // expected-error @+1 {{data clause associated with private operation must match its intent}}
  %0 = acc.private varPtr(%m : memref<f32>) -> memref<f32> {dataClause = #acc<data_clause acc_copy>}
  return
}

// -----

func.func @f(%m: memref<f32>) {
  // expected-error @+1 {{no data clause modifiers are allowed}}
  %0 = acc.private varPtr(%m : memref<f32>) -> memref<f32> {modifiers = #acc<data_clause_modifier zero>}
  return
}

// -----

func.func @f(%m: memref<f32>) {
  // expected-error @+1 {{expected 'var'}}
  %0 = acc.private ptr(%m : memref<f32>) -> memref<f32>
  return
}

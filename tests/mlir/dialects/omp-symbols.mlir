// RUN: mlir-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

omp.declare_reduction @add : f32 init {
^bb0(%a: f32):
  omp.yield(%a : f32)
} combiner {
^bb0(%a: f32, %b: f32):
  omp.yield(%a : f32)
} atomic {
^bb0(%a: !llvm.ptr, %b: !llvm.ptr):
  omp.yield
} cleanup {
^bb0(%a: f32):
  omp.yield
}
omp.private {type = private} @own : i32
func.func @f(%p: !llvm.ptr, %q: !llvm.ptr, %n: index) {
  omp.parallel private(@own %p -> %a : !llvm.ptr) private_barrier reduction(mod: task, byref @add %p -> %b, @add %q -> %c : !llvm.ptr, !llvm.ptr) {
    omp.wsloop reduction(@add %p -> %d : !llvm.ptr) {
      omp.loop_nest (%i) : index = (%n) to (%n) step (%n) {
        omp.yield
      }
    }
    omp.terminator
  }
  omp.taskgroup task_reduction(@add %p -> %a : !llvm.ptr) {
    omp.task in_reduction(@add %a -> %b : !llvm.ptr) {
      omp.terminator
    }
    omp.terminator
  }
  return
}

// -----

omp.private {type = firstprivate} @copied : i32 init {
^bb0(%a: !llvm.ptr, %b: !llvm.ptr):
  omp.yield(%b : !llvm.ptr)
} copy {
^bb0(%a: !llvm.ptr, %b: !llvm.ptr):
  omp.yield(%b : !llvm.ptr)
} dealloc {
^bb0(%a: !llvm.ptr):
  omp.yield
}
omp.critical.declare @lock hint(uncontended, speculative)
omp.critical.declare @plain hint(none)
omp.declare_mapper @mapper : i32 {
^bb0(%a: !llvm.ptr):
  omp.declare_mapper.info
}
func.func private @copy(memref<i32>, memref<i32>)
llvm.func @copy_pointer(!llvm.ptr, !llvm.ptr)
func.func @f(%p: !llvm.ptr, %m: memref<i32>) {
  omp.critical(@lock) {
    omp.terminator
  }
  omp.single copyprivate(%m -> @copy : memref<i32>, %p -> @copy_pointer : !llvm.ptr) {
    omp.terminator
  }
  %0 = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(tofrom, always) capture(ByRef) mapper(@mapper) -> !llvm.ptr
  omp.target map_entries(%0 -> %a : !llvm.ptr) private(@copied %p -> %b [map_idx=0] : !llvm.ptr) {
    omp.terminator
  }
  return
}

// -----

// expected-error @+1 {{expects alloc region to yield a value of the reduction type}}
omp.declare_reduction @r : f32 alloc {
^bb0(%a: i32):
  omp.yield(%a : i32)
} init {} combiner {}

// -----

// expected-error @+1 {{expects non-empty initializer region}}
omp.declare_reduction @r : f32 init {} combiner {}

// -----

// expected-error @+1 {{expects one or two arguments to the initializer region}}
omp.declare_reduction @r : f32 init {
  omp.yield
} combiner {}

// -----

// expected-error @+1 {{expects one argument to the initializer region when no allocation region is used}}
omp.declare_reduction @r : f32 init {
^bb0(%a: f32, %b: f32):
  omp.yield(%a : f32)
} combiner {}

// -----

// expected-error @+1 {{expects initializer region argument to match the reduction type}}
omp.declare_reduction @r : f32 init {
^bb0(%a: i32):
  omp.yield(%a : i32)
} combiner {}

// -----

// expected-error @+1 {{expects non-empty reduction region}}
omp.declare_reduction @r : f32 init {
^bb0(%a: f32):
  omp.yield(%a : f32)
} combiner {}

// -----

// expected-error @+1 {{expects reduction region with two arguments of the reduction type}}
omp.declare_reduction @r : f32 init {
^bb0(%a: f32):
  omp.yield(%a : f32)
} combiner {
^bb0(%a: f32):
  omp.yield(%a : f32)
}

// -----

// expected-error @+1 {{expects atomic reduction region arguments to be accumulators containing the reduction type}}
omp.declare_reduction @r : f32 init {
^bb0(%a: f32):
  omp.yield(%a : f32)
} combiner {
^bb0(%a: f32, %b: f32):
  omp.yield(%a : f32)
} atomic {
^bb0(%a: memref<i32>, %b: memref<i32>):
  omp.yield
}

// -----

omp.declare_reduction @r : f32 init {
^bb0(%a: f32):
  omp.yield(%a : f32)
} combiner {
^bb0(%a: f32, %b: f32):
  omp.yield(%a : f32)
} atomic {
^bb0(%a: memref<f32>, %b: memref<f32>):
  omp.yield
}
func.func @mistyped(%p: !llvm.ptr) {
  // expected-error @+1 {{expected accumulator ('!llvm.ptr') to be the same type as reduction declaration ('memref<f32>')}}
  omp.parallel reduction(@r %p -> %a : !llvm.ptr) {
    omp.terminator
  }
  return
}
func.func @repeated(%m: memref<f32>) {
  // expected-error @+1 {{accumulator variable used more than once}}
  omp.teams reduction(@r %m -> %a, @r %m -> %b : memref<f32>, memref<f32>) {
    omp.terminator
  }
  return
}

// -----

// expected-error @+1 {{`firstprivate` clauses require at least a `copy` region.}}
omp.private {type = firstprivate} @p : i32

// -----

// expected-error @+1 {{`private` clauses do not require a `copy` region.}}
omp.private {type = private} @p : i32 copy {
^bb0(%a: i32, %b: i32):
  omp.yield(%a : i32)
}

// -----

// expected-error @+1 {{Region argument type mismatch: got 'f32' expected 'i32'.}}
omp.private {type = private} @p : i32 init {
^bb0(%a: i32, %b: f32):
  omp.yield(%a : i32)
}

// -----

// expected-error @+1 {{`init`: expected 2 region arguments, got: 1}}
omp.private {type = private} @p : i32 init {
^bb0(%a: i32):
  omp.yield(%a : i32)
}

// -----

omp.private {type = private} @p : i32 init {
^bb0(%a: i32, %b: i32):
  // expected-error @+1 {{Invalid yielded value. Expected type: 'i32', got: None}}
  omp.yield
}

// -----

omp.private {type = private} @p : i32 dealloc {
^bb0(%a: i32):
  // expected-error @+1 {{Did not expect any values to be yielded.}}
  omp.yield(%a : i32)
}

// -----

omp.private {type = private} @p : i32 dealloc {
^bb0(%a: i32):
  // expected-error @+1 {{expected exit block terminator to be an `omp.yield` op.}}
  omp.terminator
}

// -----

omp.private {type = firstprivate} @p : i32 copy {
^bb0(%a: i32, %b: i32):
  omp.yield(%a : i32)
}
func.func @mistyped(%x: f32) {
  // expected-error @+1 {{type mismatch between a firstprivate variable and its privatizer op, var type: 'f32' vs. privatizer op type: 'i32'}}
  omp.parallel private(@p %x -> %a : f32) {
    omp.terminator
  }
  return
}
func.func @in_simd(%n: i32) {
  // expected-error @+1 {{FIRSTPRIVATE cannot be used with SIMD}}
  omp.simd private(@p %n -> %a : i32) {
    omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}

// -----

// expected-error @+1 {{the hints omp_sync_hint_uncontended and omp_sync_hint_contended cannot be combined}}
omp.critical.declare @lock hint(contended, uncontended)

// -----

// expected-error @+1 {{the hints omp_sync_hint_nonspeculative and omp_sync_hint_speculative cannot be combined.}}
omp.critical.declare @lock hint(speculative, nonspeculative)

// -----

// expected-error @+1 {{hopeful is not a valid hint}}
omp.critical.declare @lock hint(hopeful)

// -----

// expected-error @+1 {{expected terminator to be a DeclareMapperInfoOp}}
omp.declare_mapper @mapper : i32 {
  omp.terminator
}

// -----

func.func private @one(memref<i32>)
func.func private @mixed(memref<i32>, memref<f32>)
func.func private @floats(memref<f32>, memref<f32>)
func.func @f(%m: memref<i32>) {
  // expected-error @+1 {{expected copy function @one to have 2 operands}}
  omp.single copyprivate(%m -> @one : memref<i32>) {
    omp.terminator
  }
  return
}
func.func @g(%m: memref<i32>) {
  // expected-error @+1 {{expected copy function @mixed arguments to have the same type}}
  omp.single copyprivate(%m -> @mixed : memref<i32>) {
    omp.terminator
  }
  return
}
func.func @h(%m: memref<i32>) {
  // expected-error @+1 {{expected copy function arguments' type ('memref<f32>') to be the same as copyprivate variable's type ('memref<i32>')}}
  omp.single copyprivate(%m -> @floats : memref<i32>) {
    omp.terminator
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr, %n: index) {
  // MLIR looks up a privatizer only for omp.parallel and omp.simd.
  omp.single private(@missing %p -> %a : !llvm.ptr) {
    omp.terminator
  }
  omp.task private(@missing %p -> %a : !llvm.ptr) {
    omp.terminator
  }
  omp.teams private(@missing %p -> %a : !llvm.ptr) {
    omp.terminator
  }
  omp.wsloop private(@missing %p -> %a : !llvm.ptr) {
    omp.loop_nest (%i) : index = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{expected symbol reference @f to point to a reduction declaration}}
  omp.parallel reduction(@f %p -> %a : !llvm.ptr) {
    omp.terminator
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{failed to lookup privatizer op with symbol: '@missing'}}
  omp.parallel private(@missing %p -> %a : !llvm.ptr) {
    omp.terminator
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr, %n: index) {
  // expected-error @+1 {{Cannot find privatizer '@missing'}}
  omp.simd private(@missing %p -> %a : !llvm.ptr) {
    omp.loop_nest (%i) : index = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{expected symbol reference @missing to point to a reduction declaration}}
  omp.sections reduction(@missing %p -> %a : !llvm.ptr) {
    omp.terminator
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr, %n: index) {
  // expected-error @+1 {{expected symbol reference @missing to point to a reduction declaration}}
  omp.loop reduction(@missing %p -> %a : !llvm.ptr) {
    omp.loop_nest (%i) : index = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr, %n: index) {
  // expected-error @+1 {{expected symbol reference @missing to point to a reduction declaration}}
  omp.taskloop in_reduction(@missing %p -> %a : !llvm.ptr) {
    omp.loop_nest (%i) : index = (%n) to (%n) step (%n) {
      omp.yield
    }
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{expected symbol reference @missing to point to a critical declaration}}
  omp.critical(@missing) {
    omp.terminator
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{expected symbol reference @missing to point to a copy function}}
  omp.single copyprivate(%p -> @missing : !llvm.ptr) {
    omp.terminator
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{invalid mapper id}}
  %0 = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(to) capture(ByRef) mapper(@missing) -> !llvm.ptr
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{unexpected reduction symbol references}}
  omp.parallel {
    omp.terminator
  } {reduction_syms = [@f]}
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{inconsistent number of private variables and privatizer op symbols, private vars: 0 vs. privatizer op symbols: 1}}
  omp.parallel {
    omp.terminator
  } {private_syms = [@f]}
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{inconsistent number of copyprivate vars (= 0) and functions (= 1), both must be equal}}
  omp.single {
    omp.terminator
  } {copyprivate_syms = [@f]}
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @+2 {{expected attribute value}}
  // expected-error @+1 {{invalid `reduction` format}}
  omp.parallel reduction(%p -> %a : !llvm.ptr) {
  }
  return
}

// -----

func.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{invalid `in_reduction` format}}
  omp.parallel in_reduction(@f %p -> %a : !llvm.ptr) {
  }
  return
}

// RUN: mlir-opt %s -split-input-file -verify-diagnostics -allow-unregistered-dialect
// The rules of declared formats, each on an op that shows it.

// A default value is left out, of a group and of the dictionary. An enum is a keyword.
func.func @defaults(%i: i32, %f: f32, %m: memref<f32>) {
  %0 = arith.addi %i, %i overflow<none> : i32
  %1 = arith.addi %i, %i overflow<nuw, nsw> {note} : i32
  %2 = arith.cmpi "slt", %i, %i : i32
  %3 = arith.truncf %f to_nearest_even fastmath<fast> : f32 to f16
  %4 = memref.load %m[] {nontemporal = false} : memref<f32>
  %5 = memref.load %m[] {nontemporal = true} : memref<f32>
  return
}

// -----

// The clauses of an oilist come in the format's order, and a unit attribute is its keyword.
func.func @clauses() {
  omp.ordered.region par_level_simd { omp.terminator }
  %0 = arith.constant 0 : index
  %1 = acc.bounds upperbound(%0 : index) lowerbound(%0 : index) {strideInBytes = false}
  %2 = acc.bounds stride(%0 : index) extent(%0 : index) {strideInBytes = true}
  return
}

// -----

// prop-dict has its blank even when it shows nothing.
func.func @properties(%m: memref<8xf32>, %o: vector<4xindex>) {
  xegpu.prefetch %m[%o] : memref<8xf32>, vector<4xindex>
  xegpu.prefetch %m[%o] <{l1_hint = #xegpu.cache_hint<cached>}> {note} : memref<8xf32>, vector<4xindex>
  return
}

// -----

// An implicit terminator shows only if it has something to say.
func.func @terminators(%i: index) {
  %0 = tensor.generate %i { ^bb0(%j: index): tensor.yield %j : index } : tensor<?xindex>
  return
}
%root = "a.b"() : () -> !transform.any_op
transform.alternatives %root : !transform.any_op {
^bb0(%x: !transform.any_op):
  transform.yield
}, {
^bb0(%x: !transform.any_op):
  transform.yield {note}
}

// -----

// Line ends, an else branch, and regions that may be empty.
func.func @lines(%a: f64) {
  %0 = sparse_tensor.binary %a, %a : f64, f64 to f64 overlap = {} left = identity right = {
  ^bb0(%x: f64):
    sparse_tensor.yield %x : f64
  }
  return
}

// -----

// A type or an attribute whose kind is known loses its name.
func.func @stripped(%v: !async.value<f32>) {
  %0 = async.runtime.load %v : !async.value<f32>
  %1 = gpu.thread_id y upper_bound 4
  spirv.ControlBarrier <Workgroup>, <Device>, <Acquire|UniformMemory>
  return
}

// -----

// A default that is the name of an op.
%root = "a.b"() : () -> !transform.any_op
%0:3 = transform.structured.pad %root : (!transform.any_op) -> (!transform.any_op, !transform.any_op, !transform.any_op)

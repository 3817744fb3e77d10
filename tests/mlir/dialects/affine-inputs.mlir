// RUN: mlir-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

func.func @f(%n: index, %m: memref<?xf32>) {
  // Symbols: what is fixed at the top, constants, and pure functions of symbols.
  %top = "x.any"() : () -> index
  affine.for %i = 0 to %top {
    %c = arith.constant 2 : index
    %sum = arith.addi %top, %n : index
    %half = arith.divsi %sum, %c : index
    %size = memref.dim %m, %i : memref<?xf32>
    %0 = affine.load %m[symbol(%c) + symbol(%half) + symbol(%size)] : memref<?xf32>
  }
  return
}

// -----

func.func @f(%n: index) {
  // The size of a memref that is made in a loop is a symbol if it was made from one.
  affine.for %i = 0 to 8 {
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    %a = memref.alloc(%n) : memref<4x?xf32>
    %b = memref.cast %a : memref<4x?xf32> to memref<?x?xf32>
    %rows = memref.dim %b, %c0 : memref<?x?xf32>
    %columns = memref.dim %b, %c1 : memref<?x?xf32>
    affine.for %j = %rows to %columns {
    }
  }
  return
}

// -----

func.func @f(%n: index, %m: memref<?xf32>) {
  // Dimensions: induction variables, and affine functions of dimensions.
  affine.parallel (%i) = (0) to (8) {
    %a = affine.apply affine_map<(d0) -> (d0 + 1)>(%i)
    %b:2 = affine.delinearize_index %a into (2, %n) : index, index
    %c = affine.linearize_index [%b#1, %i] by (8) : index
    %0 = affine.load %m[%c] : memref<?xf32>
  }
  return
}

// -----

func.func @f(%n: index) {
  // affine.apply itself takes what is neither.
  scf.for %i = %n to %n step %n {
    %0 = affine.apply affine_map<(d0)[s0] -> (d0 + s0)>(%i)[%i]
  }
  return
}

// -----

func.func @f(%n: index, %m: memref<?xf32>) {
  // An inner scope starts afresh.
  scf.for %i = %n to %n step %n {
    gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
      %0 = affine.load %m[symbol(%i) + symbol(%tx)] : memref<?xf32>
      gpu.terminator
    }
  }
  return
}

// -----

func.func @f() {
  affine.for %i = 0 to 8 {
    // expected-error @+1 {{operand cannot be used as a symbol}}
    affine.for %j = 0 to %i {
    }
  }
  return
}

// -----

func.func @f() {
  affine.for %i = 0 to 8 {
    // expected-error @+1 {{dimensional operand cannot be used as a symbol}}
    %0 = affine.apply affine_map<()[s0] -> (s0)>()[%i]
  }
  return
}

// -----

func.func @f(%n: index, %m: memref<?xf32>) {
  affine.for %i = 0 to 8 {
    %next = arith.addi %i, %n : index
    // expected-error @+1 {{operand cannot be used as a dimension id}}
    %0 = affine.load %m[%next] : memref<?xf32>
  }
  return
}

// -----

func.func @f(%n: index) {
  scf.for %i = %n to %n step %n {
    // expected-error @+1 {{operand cannot be used as a dimension id}}
    affine.if affine_set<(d0) : (d0 >= 0)>(%i) {
    }
  }
  return
}

// -----

func.func @f(%n: index) {
  %0 = affine.for %i = 0 to 8 iter_args(%a = %n) -> index {
    // expected-error @+1 {{operand cannot be used as a dimension id}}
    affine.parallel (%j) = (0) to (%a) {
    }
    affine.yield %a : index
  }
  return
}

// -----

func.func @f(%m: memref<?xf32>) {
  affine.for %i = 0 to 8 {
    %any = "x.any"() : () -> index
    // expected-error @+1 {{index must be a valid dimension or symbol identifier}}
    affine.prefetch %m[%any], read, locality<0>, data : memref<?xf32>
  }
  return
}

// -----

func.func @f(%n: index, %m: memref<?xf32>) {
  // A division may fail, unless its divisor is a harmless constant.
  affine.for %i = 0 to 8 {
    %quotient = arith.divui %n, %n : index
    // expected-error @+1 {{dst index must be a valid dimension or symbol identifier}}
    affine.dma_start %m[0], %m[%quotient], %m[0], %n : memref<?xf32>, memref<?xf32>, memref<?xf32>
  }
  return
}

// -----

func.func @f(%n: index, %y: i32, %m: memref<?xf32>) {
  affine.for %i = 0 to 8 {
    %cast = arith.index_cast %y : i32 to index
    // expected-error @+1 {{index must be a valid dimension or symbol identifier}}
    affine.dma_wait %m[%cast], %n : memref<?xf32>
  }
  return
}

// -----

func.func @f() {
  affine.for %i = 0 to 8 {
    %c0 = arith.constant 0 : index
    %a = memref.alloc(%i) : memref<?xf32>
    %size = memref.dim %a, %c0 : memref<?xf32>
    // expected-error @+1 {{operand cannot be used as a symbol}}
    affine.for %j = 0 to %size {
    }
  }
  return
}

// RUN: mlir-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

func.func @f(%n: index, %k: index, %x: f32, %m: memref<8x?xf32>, %z: memref<f32>, %v: vector<4xf32>) {
  %0 = affine.load %m[%n + 1, symbol(%k) * 2 - %n floordiv 4] : memref<8x?xf32>
  %1 = affine.load %z[] {note} : memref<f32>
  affine.store %x, %m[0, %k mod 3 + %k ceildiv 2] {note} : memref<8x?xf32>
  %2 = affine.vector_load %m[%n, %n] : memref<8x?xf32>, vector<4xf32>
  affine.vector_store %v, %m[-%n, 0] : memref<8x?xf32>, vector<4xf32>
  return
}

// -----

func.func @f(%n: index, %k: index, %m: memref<8x?xf32>, %z: memref<f32>) {
  affine.prefetch %m[%n, %k + 5], read, locality<3>, data : memref<8x?xf32>
  affine.prefetch %z[], write, locality<0>, instr {note} : memref<f32>
  return
}

// -----

func.func @f(%n: index, %k: index, %m: memref<8x?xf32>, %z: memref<f32>, %t: memref<1xi32>) {
  affine.dma_start %m[%n, 0], %m[0, symbol(%k)], %t[0], %n : memref<8x?xf32>, memref<8x?xf32>, memref<1xi32>
  affine.dma_start %z[], %m[%n, %k], %t[%n], %n, %k, %k : memref<f32>, memref<8x?xf32>, memref<1xi32>
  affine.dma_wait %t[%n - 1], %k : memref<1xi32>
  return
}

// -----

func.func @f(%n: index, %m: memref<8x?xf32>) {
  // expected-error @+1 {{affine map num results must equal memref rank}}
  %0 = affine.load %m[%n] : memref<8x?xf32>
  return
}

// -----

func.func @f(%n: index, %m: memref<8x?xf32>) {
  // expected-error @+1 {{invalid kind of type specified: expected builtin.memref, but found 'tensor<8x?xf32>'}}
  %0 = affine.load %m[%n, %n] : tensor<8x?xf32>
  return
}

// -----

func.func @f(%n: index, %k: index, %m: memref<8x?xf32>) {
  // expected-error @+1 {{non-affine expression: at least one of the multiply operands has to be either a constant or symbolic}}
  %0 = affine.load %m[%n * %k, 0] : memref<8x?xf32>
  return
}

// -----

func.func @f(%m: memref<8x?xf32>) {
  // expected-error @+1 {{use of undeclared identifier}}
  %0 = affine.load %m[d0, 0] : memref<8x?xf32>
  return
}

// -----

func.func @f(%n: index, %m: memref<8x?xf32>) {
  // expected-error @+1 {{expected '(' at start of SSA symbol}}
  %0 = affine.load %m[symbol %n, 0] : memref<8x?xf32>
  return
}

// -----

func.func @f(%n: index, %z: memref<f32>) {
  // expected-error @+1 {{expects as many subscripts as affine map inputs}}
  %0 = "affine.load"(%z, %n) <{map = affine_map<() -> ()>}> : (memref<f32>, index) -> f32
  return
}

// -----

func.func @f(%z: memref<f32>) {
  // expected-error @+1 {{result type must match element type of memref}}
  %0 = "affine.load"(%z) <{map = affine_map<() -> ()>}> : (memref<f32>) -> i32
  return
}

// -----

func.func @f(%y: i32, %z: memref<f32>) {
  // expected-error @+1 {{value to store must have the same type as memref element type}}
  "affine.store"(%y, %z) <{map = affine_map<() -> ()>}> : (i32, memref<f32>) -> ()
  return
}

// -----

func.func @f(%z: memref<f32>) {
  // expected-error @+1 {{requires memref and vector types of the same elemental type}}
  %0 = affine.vector_load %z[] : memref<f32>, vector<4xi32>
  return
}

// -----

func.func @f(%x: f32, %z: memref<f32>) {
  // expected-error @+1 {{invalid kind of type specified: expected builtin.vector, but found 'f32'}}
  affine.vector_store %x, %z[] : memref<f32>, f32
  return
}

// -----

func.func @f(%z: memref<f32>) {
  // expected-error @+1 {{rw specifier has to be 'read' or 'write'}}
  affine.prefetch %z[], fetch, locality<0>, data : memref<f32>
  return
}

// -----

func.func @f(%z: memref<f32>) {
  // expected-error @+1 {{cache type has to be 'data' or 'instr'}}
  affine.prefetch %z[], read, locality<0>, code : memref<f32>
  return
}

// -----

func.func @f(%z: memref<f32>) {
  // expected-error @+1 {{expected valid keyword}}
  affine.prefetch %z[], 1, locality<0>, data : memref<f32>
  return
}

// -----

func.func @f(%z: memref<f32>) {
  // expected-error @+1 {{attribute 'localityHint' failed to satisfy constraint: 32-bit signless integer attribute whose minimum value is 0 whose maximum value is 3}}
  affine.prefetch %z[], read, locality<4>, data : memref<f32>
  return
}

// -----

func.func @f(%z: memref<f32>) {
  // expected-error @+1 {{affine.prefetch affine map num results must equal memref rank}}
  affine.prefetch %z[0], read, locality<0>, data : memref<f32>
  return
}

// -----

func.func @f(%n: index, %z: memref<f32>) {
  // expected-error @+1 {{too few operands}}
  "affine.prefetch"(%z, %n) <{map = affine_map<() -> ()>, isWrite = true, isDataCache = true, localityHint = 0 : i32}> : (memref<f32>, index) -> ()
  return
}

// -----

func.func @f(%n: index, %k: index, %z: memref<f32>, %t: memref<1xi32>) {
  // expected-error @+1 {{expected two stride related operands}}
  affine.dma_start %z[], %z[], %t[0], %n, %k : memref<f32>, memref<f32>, memref<1xi32>
  return
}

// -----

func.func @f(%n: index, %z: memref<f32>, %t: memref<1xi32>) {
  // expected-error @+1 {{expected three types}}
  affine.dma_start %z[], %z[], %t[0], %n : memref<f32>, memref<f32>
  return
}

// -----

func.func @f(%n: index, %x: f32, %z: memref<f32>, %t: memref<1xi32>) {
  // expected-error @+1 {{expected DMA destination to be of memref type}}
  affine.dma_start %z[], %x[], %t[0], %n : memref<f32>, f32, memref<1xi32>
  return
}

// -----

func.func @f(%z: memref<f32>) {
  // expected-error @+1 {{incorrect number of operands}}
  "affine.dma_start"(%z, %z, %z) {src_map = affine_map<() -> ()>, dst_map = affine_map<() -> ()>, tag_map = affine_map<() -> ()>} : (memref<f32>, memref<f32>, memref<f32>) -> ()
  return
}

// -----

func.func @f(%n: index, %x: f32) {
  // expected-error @+1 {{expected tag to be of memref type}}
  affine.dma_wait %x[], %n : f32
  return
}

// -----

func.func @f(%n: index, %y: i32, %t: memref<1xi32>) {
  // expected-error @+1 {{index to dma_wait must have 'index' type}}
  "affine.dma_wait"(%t, %y, %n) {tag_map = affine_map<(d0) -> (d0)>} : (memref<1xi32>, i32, index) -> ()
  return
}

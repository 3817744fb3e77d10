// RUN: mlir-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect
// Every op and attribute of the bufferization dialect, and then each of its errors.

func.func @f(%i: index, %j: index) {
  %0 = bufferization.alloc_tensor(%i) size_hint=%j {memory_space = 1} : tensor<?x4xf32>
  %1 = bufferization.alloc_tensor() copy(%0) : tensor<?x4xf32>
  %2 = bufferization.to_buffer %1 read_only : tensor<?x4xf32> to memref<?x4xf32>
  %3 = bufferization.to_tensor %2 restrict writable : memref<?x4xf32> to tensor<?x4xf32>
  %4 = bufferization.materialize_in_destination %3 in %0 : (tensor<?x4xf32>, tensor<?x4xf32>) -> tensor<?x4xf32>
  bufferization.materialize_in_destination %3 in restrict writable %2 : (tensor<?x4xf32>, memref<?x4xf32>) -> ()
  bufferization.dealloc_tensor %0 : tensor<?x4xf32>
  return
}

// -----

func.func @f(%b: i1) {
  %0 = memref.alloc() {bufferization.manual_deallocation} : memref<2xf32>
  %1 = bufferization.clone %0 : memref<2xf32> to memref<2xf32>
  %2:2 = bufferization.dealloc (%0 : memref<2xf32>) if (%b) retain (%1, %1 : memref<2xf32>, memref<2xf32>)
  bufferization.dealloc
  return
}

// -----

func.func @f(%t: tensor<2xf32> {bufferization.access = "read-write", bufferization.buffer_layout = strided<[2]>, bufferization.writable = true}) {
  return
}
func.func private @g() -> (i32 {bufferization.other})

// -----

func.func @f() {
  // expected-error @+1 {{incorrect number of dynamic sizes, has 0, expected 1}}
  %0 = bufferization.alloc_tensor() : tensor<?xf32>
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{invalid kind of type specified}}
  %0 = bufferization.alloc_tensor() : memref<2xf32>
  return
}

// -----

func.func @f(%t: tensor<?xf32>, %i: index) {
  // expected-error @+1 {{dynamic sizes not needed when copying a tensor}}
  %0 = bufferization.alloc_tensor(%i) copy(%t) : tensor<?xf32>
  return
}

// -----

func.func @f(%t: tensor<?xf32>) {
  // expected-error @+1 {{expected that `copy` and return type match}}
  %0 = "bufferization.alloc_tensor"(%t) <{operandSegmentSizes = array<i32: 0, 1, 0>}> : (tensor<?xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @f(%t: tensor<?xf32>) {
  // expected-error @+2 {{shapes do not match}}
  // expected-error @+1 {{failed to verify that specified tensor and buffer types match}}
  %0 = bufferization.to_buffer %t : tensor<?xf32> to memref<2xf32>
  return
}

// -----

func.func @f(%m: memref<2xf32>) {
  // expected-error @+2 {{element types do not match}}
  // expected-error @+1 {{failed to verify that specified tensor and buffer types match}}
  %0 = bufferization.to_tensor %m : memref<2xf32> to tensor<2xi32>
  return
}

// -----

func.func @f(%m: memref<2xf32>) {
  // expected-error @+2 {{shapes do not match}}
  // expected-error @+1 {{failed to verify that specified tensor and buffer types match}}
  %0 = bufferization.to_tensor %m : memref<2xf32> to tensor<*xf32>
  return
}

// -----

func.func @f(%t: tensor<2xf32>, %v: vector<2xf32>) {
  // expected-error @+1 {{'dest' must be a tensor or a memref}}
  bufferization.materialize_in_destination %t in %v : (tensor<2xf32>, vector<2xf32>) -> ()
  return
}

// -----

func.func @f(%t: tensor<2xf32>) {
  // expected-error @+1 {{tensor 'dest' implies exactly one tensor result}}
  bufferization.materialize_in_destination %t in %t : (tensor<2xf32>, tensor<2xf32>) -> ()
  return
}

// -----

func.func @f(%t: tensor<2xf32>) {
  // expected-error @+1 {{result and 'dest' types must match}}
  %0 = bufferization.materialize_in_destination %t in %t : (tensor<2xf32>, tensor<2xf32>) -> tensor<?xf32>
  return
}

// -----

func.func @f(%t: tensor<2xf32>) {
  // expected-error @+1 {{'restrict' is valid only for memref destinations}}
  %0 = bufferization.materialize_in_destination %t in restrict %t : (tensor<2xf32>, tensor<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @f(%t: tensor<2xf32>, %m: memref<2xf32>) {
  // expected-error @+1 {{memref 'dest' implies zero results}}
  %0 = bufferization.materialize_in_destination %t in %m : (tensor<2xf32>, memref<2xf32>) -> tensor<2xf32>
  return
}

// -----

func.func @f(%t: tensor<2xf32>, %m: memref<2xf32>) {
  // expected-error @+1 {{'writable' must be specified if and only if the destination is of memref type}}
  bufferization.materialize_in_destination %t in %m : (tensor<2xf32>, memref<2xf32>) -> ()
  return
}

// -----

func.func @f(%t: tensor<2xf32>, %m: memref<f32>) {
  // expected-error @+1 {{rank mismatch between source and destination shape}}
  bufferization.materialize_in_destination %t in writable %m : (tensor<2xf32>, memref<f32>) -> ()
  return
}

// -----

func.func @f(%t: tensor<2xf32>, %m: memref<3xf32>) {
  // expected-error @+1 {{source/destination shapes are incompatible}}
  bufferization.materialize_in_destination %t in writable %m : (tensor<2xf32>, memref<3xf32>) -> ()
  return
}

// -----

func.func @f(%m: memref<2xf32>, %b: i1) {
  // expected-error @+1 {{must have the same number of conditions as memrefs to deallocate}}
  bufferization.dealloc (%m : memref<2xf32>) if (%b, %b)
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{must have the same number of updated conditions (results) as retained operands}}
  %0 = "bufferization.dealloc"() <{operandSegmentSizes = array<i32: 0, 0, 0>}> : () -> i1
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{attribute 'bufferization.manual_deallocation' can be used only on ops that have an allocation and/or free side effect}}
  %0 = arith.constant {bufferization.manual_deallocation} 1 : i32
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{attribute '"bufferization.escape"' not supported as an op attribute by the bufferization dialect}}
  %0 = arith.constant {bufferization.escape} 1 : i32
  return
}

// -----

// expected-error @+1 {{'bufferization.writable' is expected to be a boolean attribute}}
func.func private @f(i32 {bufferization.writable = 1})

// -----

// expected-error @+1 {{'bufferization.writable' is invalid on external functions}}
func.func private @f(i32 {bufferization.writable = true})

// -----

// expected-error @+1 {{'bufferization.access' is expected to be a string attribute}}
func.func private @f(i32 {bufferization.access})

// -----

// expected-error @+1 {{invalid value for 'bufferization.access'}}
func.func private @f(i32 {bufferization.access = "all"})

// -----

// expected-error @+1 {{'bufferization.buffer_layout' is expected to be a memref layout attribute}}
func.func private @f(i32 {bufferization.buffer_layout = 1})

// -----

// expected-error @+1 {{attribute 'bufferization.buffer_layout' not supported as a region arg attribute by the bufferization dialect}}
func.func private @f(i32 {bufferization.other})

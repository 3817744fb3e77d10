// RUN: mlir-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

func.func @f(%m: memref<f32>, %i: i32, %n: index) {
  %0 = acc.copyin varPtr(%m : memref<f32>) async(%i : i32 [#acc.device_type<host>]) -> memref<f32>
  acc.enter_data async wait(%i, %n : i32, index) dataOperands(%0 : memref<f32>)
  acc.exit_data async(%i : i32) wait dataOperands(%0 : memref<f32>)
  acc.copyout accPtr(%0 : memref<f32>) async to varPtr(%m : memref<f32>)
  acc.delete accVar(%0 : memref<f32>)
  return
}

// -----

func.func @f(%i: i32, %n: index) {
  acc.parallel async num_gangs({%i : i32, %n : index}, {%i : i32} [#acc.device_type<host>]) num_workers(%i : i32, %n : index [#acc.device_type<star>]) wait([#acc.device_type<nvidia>], {devnum: %i : i32, %n : index}) {
    acc.yield
  }
  acc.kernels async([#acc.device_type<host>], %i : i32) wait {
    acc.terminator
  }
  return
}

// -----

func.func @f(%i: i32, %n: index) {
  acc.loop combined(parallel) gang({num=%i : i32, static=%n : index}) worker vector(%i : i32) tile({%i : i32}) control(%x : index, %y : i32) = (%n, %i : index, i32) to (%n, %i : index, i32) step (%n, %i : index, i32) {
    acc.yield
  } attributes {independent = [#acc.device_type<none>]}
  acc.loop gang([#acc.device_type<host>]) control(%x : index) = (%n : index) to (%n : index) step (%n : index) {
    acc.yield
  } attributes {independent = [#acc.device_type<none>]}
  return
}

// -----

func.func @f(%i: i32, %n: index) {
  // expected-error @+1 {{expected '}'}}
  acc.loop gang({num=%i : i32}, {dim=%i : i32} [#acc.device_type<host>]) control(%x : index) = (%n : index) to (%n : index) step (%n : index) {
    acc.yield
  } attributes {independent = [#acc.device_type<none>]}
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{expected ','}}
  acc.kernels async([#acc.device_type<host>]) {
    acc.terminator
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{expected ','}}
  acc.kernels wait([#acc.device_type<host>]) {
    acc.terminator
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{expected compute construct name}}
  acc.loop combined(data) {
  }
  return
}

// -----

func.func @f() {
  // expected-error @+1 {{expect at least one of num, dim or static values}}
  acc.loop gang({}) {
  }
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @+1 {{new value expected after comma}}
  acc.loop gang({num=%i : i32,}) {
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @+1 {{expected 1 operands}}
  acc.loop control(%x : index) = (%n, %n : index, index) to (%n : index) step (%n : index) {
  }
  return
}

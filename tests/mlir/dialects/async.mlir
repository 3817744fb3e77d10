// RUN: mlir-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

async.func private @declared(f32) -> !async.token
async.func @both(%x: f32) -> (!async.token, !async.value<f32>) attributes {note} {
  %0 = call @declared(%x) : (f32) -> !async.token
  await %0 : !async.token
  return %x : f32
}

// -----

func.func @coroutine(%value: !async.value<f32>, %x: f32) {
  %id = async.coro.id
  %handle = async.coro.begin %id
  %state = async.coro.save %handle
  async.runtime.await_and_resume %value, %handle : !async.value<f32>
  async.runtime.resume %handle
  async.coro.suspend %state, ^suspend, ^resume, ^cleanup
^resume:
  async.runtime.store %x, %value : !async.value<f32>
  cf.br ^cleanup
^cleanup:
  async.coro.free %id, %handle
  cf.br ^suspend
^suspend:
  async.coro.end %handle
  return
}

// -----

// expected-error @+1 {{result is expected to be at least of size 1, but got 0}}
async.func private @none()

// -----

// expected-error @+1 {{result type must be async value type or async token type, but got 'f32'}}
async.func private @plain() -> f32

// -----

// expected-error @+1 {{results' (optional) async token type is expected to appear as the 1st return value, but got 2}}
async.func private @late() -> (!async.value<f32>, !async.token)

// -----

async.func @f(%x: f32) -> !async.value<i32> {
  // expected-error @+1 {{operand types do not match the types returned from the parent FuncOp}}
  return %x : f32
}

// -----

func.func private @plain()
func.func @f() {
  // expected-error @+1 {{'plain' does not reference a valid async function}}
  async.call @plain() : () -> ()
  return
}

// -----

async.func private @callee(f32) -> !async.token
func.func @f() {
  // expected-error @+1 {{incorrect number of operands for callee}}
  %0 = async.call @callee() : () -> !async.token
  return
}

// -----

func.func @f(%n: index, %token: !async.token, %value: !async.value<f32>) {
  %0 = async.execute {
    async.yield
  }
  %1, %2:2 = async.execute [%token, %0] (%value as %a: !async.value<f32>) -> (!async.value<f32>, !async.value<index>) attributes {note} {
    async.yield %a, %n : f32, index
  }
  %3 = async.await %2#0 : !async.value<f32>
  %4 = async.create_group %n : !async.group
  %5 = async.add_to_group %1, %4 : !async.token
  async.await_all %4
  return
}

// -----

func.func @f(%n: index, %value: !async.value<f32>) {
  %0 = async.runtime.create : !async.token
  %1 = async.runtime.create_group %n : !async.group
  %2 = async.runtime.add_to_group %0, %1 : !async.token
  async.runtime.set_available %0 : !async.token
  async.runtime.set_error %0 : !async.token
  %3 = async.runtime.is_error %1 : !async.group
  async.runtime.await %value : !async.value<f32>
  %4 = async.runtime.load %value : !async.value<f32>
  async.runtime.add_ref %0 {count = 1 : i64} : !async.token
  async.runtime.drop_ref %0 {count = 2 : i64} : !async.token
  %5 = async.runtime.num_worker_threads : index
  return
}

// -----

func.func @f(%x: f32) {
  // expected-error @+1 {{along control flow edge from Operation async.yield to parent: successor operand type #0 'f32' should match successor input type #0 '!async.value<i32>'}}
  %0, %1 = async.execute -> !async.value<i32> {
    // expected-note @+1 {{region branch point}}
    async.yield %x : f32
  }
  return
}

// -----

func.func @f(%value: !async.value<f32>) {
  // expected-error @+1 {{expected 'as'}}
  %0 = async.execute (%value is %a: !async.value<f32>) {
  }
  return
}

// -----

func.func @f(%value: !async.value<f32>) {
  // expected-error @+2 {{along control flow edge from parent to Region #0: region branch point has 1 operands, but region successor needs 0 inputs}}
  // expected-note @+1 {{region branch point}}
  %0 = "async.execute"(%value) <{operandSegmentSizes = array<i32: 0, 1>}> ({
    async.yield
  }) : (!async.value<f32>) -> !async.token
  return
}

// -----

func.func @f(%value: !async.value<f32>) {
  // expected-error @+1 {{async body region argument types do not match the execute operation arguments types}}
  %0 = "async.execute"(%value) <{operandSegmentSizes = array<i32: 0, 1>}> ({
  ^bb0(%a: !async.value<f32>):
    async.yield
  }) : (!async.value<f32>) -> !async.token
  return
}

// -----

func.func @f(%token: !async.token) {
  // expected-error @+1 {{awaiting on a token must have empty result}}
  %0 = "async.await"(%token) : (!async.token) -> f32
  return
}

// -----

func.func @f(%value: !async.value<f32>) {
  // expected-error @+1 {{result type 'i32' does not match async value type 'f32'}}
  %0 = "async.await"(%value) : (!async.value<f32>) -> i32
  return
}

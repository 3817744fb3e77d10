// RUN: mlir-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect
// The symbols of the wasmssa dialect, and the ops in their bodies.

wasmssa.import_global "base" from "env" as @base : i32
wasmssa.import_global "count" from "env" as @count mutable : i64
wasmssa.import_func "log" from "env" as @log {type = (i32) -> ()}
wasmssa.memory exported @heap !wasmssa<limit[1: 2]>
wasmssa.global exported @top i32 mutable : {
  %0 = wasmssa.global_get @base : i32
  wasmssa.return %0 : i32
}

// -----

// Does not survive printing: a declaration's arguments lose their `local ref`.
wasmssa.func @declared(!wasmssa<local ref to i32>)
wasmssa.func exported @main(%a: !wasmssa<local ref to i32>) -> i32 attributes {note} {
  %0 = wasmssa.local_get %a : ref to i32
  %1 = wasmssa.local of type i32
  wasmssa.local_set %1 : ref to i32 to %0 : i32
  %2 = wasmssa.local_tee %1 : ref to i32 to %0 : i32
  %3 = wasmssa.global_get @only_checked_in_an_initializer : i32
  wasmssa.call @declared(%0) : (i32) -> ()
  wasmssa.if %0 : {
    wasmssa.block_return
  } else {
    wasmssa.branch_if %0 to level 0 else ^bb1
  ^bb1:
    wasmssa.block_return
  }> ^bb2
^bb2:
  wasmssa.return %2 : i32
}

// -----

wasmssa.global @g i32 : {
  // expected-error @+1 {{symbol @base is undefined}}
  %0 = wasmssa.global_get @base : i32
  wasmssa.return %0 : i32
}

// -----

wasmssa.global @g i32 : {
  // expected-error @+1 {{global.get op is considered constant if it's referring to a import.global symbol marked non-mutable}}
  %0 = wasmssa.global_get @g : i32
  wasmssa.return %0 : i32
}

// -----

wasmssa.import_global "a" from "b" as @a mutable : i32
wasmssa.global @g i32 : {
  // expected-error @+1 {{global.get op is considered constant if it's referring to a import.global symbol marked non-mutable}}
  %0 = wasmssa.global_get @a : i32
  wasmssa.return %0 : i32
}

// -----

// expected-error @+1 {{expected a constant initializer for this operator, got %0 = "arith.constant"() <}}
wasmssa.global @g i32 : {
  %0 = arith.constant 1 : i32
  wasmssa.return %0 : i32
}

// -----

// expected-error @+1 {{expecting either `exported` or symbol name. got private}}
wasmssa.func private @f()

// -----

// expected-error @+1 {{invalid type for wasm.func argument. Expecting !wasm<local T>, got 'i32'}}
wasmssa.func @f(i32) attributes {}

// -----

// expected-error @+1 {{'functionType' is an inferred attribute and should not be specified in the explicit attribute dictionary}}
wasmssa.func @f() attributes {functionType = () -> ()}

// -----

// expected-error @+1 {{entry block should have same number of arguments as function type. Function type has 1, entry block has 0}}
"wasmssa.func"() <{sym_name = "f", functionType = (i32) -> ()}> ({
  wasmssa.return
}) : () -> ()

// -----

// expected-error @+1 {{entry block argument type should be LocalRefType, got 'i32' for block argument 0}}
"wasmssa.func"() <{sym_name = "f", functionType = (i32) -> ()}> ({
^bb0(%a: i32):
  wasmssa.return
}) : () -> ()

// -----

// expected-error @+1 {{func argument type #0('i32') doesn't match entry block referenced type ('f32')}}
"wasmssa.func"() <{sym_name = "f", functionType = (i32) -> ()}> ({
^bb0(%a: !wasmssa<local ref to f32>):
  wasmssa.return
}) : () -> ()

// -----

func.func @f(%a: !wasmssa<local ref to i32>, %x: f32) {
  // expected-error @+1 {{input type and result type of local.set do not match}}
  wasmssa.local_set %a : ref to i32 to %x : f32
  return
}

// -----

func.func @f(%a: !wasmssa<local ref to i32>, %x: f32) {
  // expected-error @+1 {{input type and output type of local.tee do not match}}
  %0 = wasmssa.local_tee %a : ref to i32 to %x : f32
  return
}

// RUN: mlir-opt %s --split-input-file --verify-diagnostics

// What a type may have as its parameters
func.func private @f(!amx.tile<16x16xf32>, !wasmssa<local ref to i32>)

// -----

// expected-error @below {{failed to verify 'elementType': 32-bit float or 16-bit float or bfloat16 type or 32-bit signless integer or 8-bit signless integer}}
func.func private @f(!amx.tile<16x16xf64>)

// -----

// expected-error @below {{failed to verify 'elementType': 32-bit signless integer or 64-bit signless integer or 32-bit float or 64-bit float or 128-bit signless integer or Opaque type for function reference or Opaque type for external reference}}
func.func private @f(!wasmssa<local ref to i8>)

// -----

// expected-error @below {{failed to verify 'reference': Opaque type for function reference or Opaque type for external reference}}
func.func private @f(!wasmssa<tabletype i32 [1:2]>)

// -----

func.func private @f(!wasmssa<tabletype !wasmssa.funcref [1:2]>)

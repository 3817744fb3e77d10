// RUN: symscope check %s --split-input-file --verify-diagnostics --order op-first

// With verify() first, the gpu, llvm, spirv and emitc verifiers name what they took for granted.

// symscope-error @below {{it assumes that the op has 1 region}}
"llvm.func"() <{sym_name = "f", function_type = !llvm.func<void ()>}> : () -> ()

// -----

// symscope-error @below {{it assumes that the attribute 'global_type' is there}}
"llvm.mlir.global"() <{sym_name = "g"}> ({}) : () -> ()

// -----

// symscope-error @below {{it assumes that the attribute 'linkage' is there}}
"llvm.mlir.ifunc"() : () -> ()

// -----

// symscope-error @below {{it assumes that the attribute 'op_bundle_sizes' is there}}
"llvm.call"() : () -> ()

// -----

// symscope-error @below {{it assumes that the attribute 'block_addr' is there}}
%0 = "llvm.blockaddress"() : () -> !llvm.ptr

// -----

// symscope-error @below {{it assumes that the attribute 'dtors' is there}}
"llvm.mlir.global_dtors"() <{data = []}> : () -> ()

// -----

// symscope-error @below {{it assumes that the op meets SingleBlockImplicitTerminator}}
llvm.mlir.global @g() : i32 {
  llvm.unreachable
}

// -----

// symscope-error @below {{it assumes that the parent is 'gpu.func'}}
gpu.return

// -----

// symscope-error @below {{it assumes that the parent is 'emitc.func'}}
emitc.return

// -----

// symscope-error @below {{it assumes that the attribute 'function_type' is type attribute of function type}}
"emitc.func"() <{sym_name = "f", function_type = i32}> ({}) : () -> ()

// -----

// symscope-error @below {{it assumes that the attribute 'type' is there}}
"emitc.global"() <{sym_name = "g"}> : () -> ()

// -----

// symscope-error @below {{it assumes that the attribute 'default_value' is there}}
"spirv.SpecConstant"() <{sym_name = "c"}> : () -> ()

// -----

// symscope-error @below {{it assumes that the attribute 'variable' is there}}
"spirv.mlir.addressof"() : () -> ()

// -----

spirv.SpecConstant @c = 1
// symscope-error @below {{it assumes that the op has 1 result}}
"spirv.mlir.referenceof"() <{spec_const = @c}> : () -> ()

// -----

module attributes {gpu.container_module} {
  // symscope-error @below {{it assumes that the op has at least 6 operands}}
  "gpu.launch_func"() <{operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0>}> : () -> ()
}

// -----

// In MLIR's order the constraint on the result always speaks first.
// expected-error @below {{expected callee function to have 0 or 1 result, but provided 2}}
%0:2 = spirv.FunctionCall @f() : () -> (i32, i32)

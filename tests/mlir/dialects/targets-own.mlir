// RUN: symscope check %s --split-input-file --verify-diagnostics

// mlir-opt crashes on an ifunc whose resolver is missing.
// expected-error @below {{'llvm.mlir.ifunc' op must have a function resolver}}
llvm.mlir.ifunc @i : !llvm.func<void ()>, !llvm.ptr @missing

// -----

// It never ends on a resolver that is an alias of itself.
llvm.mlir.alias @a : !llvm.func<ptr ()> {
  %0 = llvm.mlir.addressof @a : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.mlir.ifunc @i : !llvm.func<void ()>, !llvm.ptr @a

// -----

// It drops a callee that is a path, and takes the call for an indirect one.
// expected-error @below {{custom op 'llvm.call' invalid kind of attribute specified}}
llvm.call @m::@f() : () -> ()

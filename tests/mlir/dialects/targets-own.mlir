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

// -----

// mlir-opt cuts a position to 32 bits to check it, and then crashes.
llvm.func @f(%s: !llvm.struct<(i32)>) {
  %0 = llvm.extractvalue %s[4294967296] : !llvm.struct<(i32)>
  // expected-error @below {{position out of bounds: 4294967296}}
  llvm.return
}

// -----

// mlir-opt crashes on a launch without a body.
func.func @f(%n: index) {
  // expected-error @below {{'gpu.launch' op unexpected number of region arguments}}
  "gpu.launch"(%n, %n, %n, %n, %n, %n) <{operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0>}> ({}) : (index, index, index, index, index, index) -> ()
  return
}

// -----

// mlir-opt speaks of a null type.
func.func @f(%n: index, %t: !gpu.async.token) {
  // expected-error @below {{custom op 'gpu.launch' needs to be marked 'async' to wait for a token}}
  gpu.launch [%t] blocks(%a, %b, %c) in (%d = %n, %e = %n, %f = %n) threads(%g, %h, %i) in (%j = %n, %k = %n, %l = %n) {
    gpu.terminator
  }
  return
}

// -----

// mlir-opt crashes on nested layouts with entries for one builtin type.
// expected-note @below {{enclosing op with data layout}}
module attributes {dlti.dl_spec = #dlti.dl_spec<index = 32>} {
  // expected-error @below {{data layout does not combine with layouts of enclosing ops}}
  module attributes {dlti.dl_spec = #dlti.dl_spec<index = 64>} {}
}

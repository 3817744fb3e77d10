// RUN: mlir-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect
// Two types of a dialect are the same if their parameters are, however they are written.

func.func @spellings(%p: !llvm.ptr<0>, %q: !quant.uniform<i8<-128:127>:f32, 5.0e-1:0>,
                     %s: !llvm.struct<(!llvm.ptr, array<0x2 x i8>)>) {
  "x.use"(%p, %q, %s) : (!llvm<ptr>, !quant.uniform<i8:f32, 0.5>, !llvm.struct<(ptr, !llvm.array<2 x i8>)>) -> ()
  return
}

// -----

func.func @any_order(%g: !nvgpu.mbarrier.group<num_barriers = 1, memorySpace = 3>) {
  "x.use"(%g) : (!nvgpu.mbarrier.group<memorySpace = 3 : i64>) -> ()
  return
}

// -----

// expected-note @below {{prior use here}}
func.func @two_numbers(%q: !quant.uniform<i8:f32, 0.5:3>) {
  // expected-error @below {{expects different type than prior uses: '!quant.uniform<i8:f32, 2.500000e-01:4>' vs '!quant.uniform<i8:f32, 5.000000e-01:3>'}}
  "x.use"(%q) : (!quant.uniform<i8:f32, 0.25:4>) -> ()
  return
}

// -----

#rows = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
#same = #sparse_tensor.encoding<{posWidth = 0, map = (a, b) -> (a : dense, b : compressed)}>
#columns = #sparse_tensor.encoding<{map = (i, j) -> (j : dense, i : compressed)}>
// expected-note @below {{prior use here}}
func.func @encodings(%t: tensor<2x2xf32, #rows>) {
  "x.use"(%t) : (tensor<2x2xf32, #same>) -> ()
  // expected-error @below {{expects different type than prior uses}}
  "x.use"(%t) : (tensor<2x2xf32, #columns>) -> ()
  return
}

// -----

// A recursive struct is the same from whichever end it is written.
func.func @recursive(%a: !llvm.struct<"a", (struct<"b", (struct<"a">)>)>) {
  "x.use"() {b = !llvm.struct<"b", (struct<"a", (struct<"b">)>)>} : () -> ()
  return
}

// -----

// An op's format leaves out the name, and its errors then name the op.
func.func @stripped(%x: f32) {
  %0 = arith.addf %x, %x fastmath<nnan, "ninf"> : f32
  // expected-error @below {{custom op 'arith.addf' expected ::mlir::arith::FastMathFlags to be one of: none, reassoc}}
  // expected-error @below {{custom op 'arith.addf' failed to parse Arith_FastMathAttr parameter 'value'}}
  %1 = arith.addf %x, %x fastmath<nnan, slow> : f32
  return
}

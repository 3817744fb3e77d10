// Programs that another version of MLIR reads, and MLIR 22 does not.

const inFunction = (args, ...ops) =>
  `func.func @f(${args}) {\n${[...ops, "return"].map((op) => `  ${op}\n`).join("")}}\n`;
const T = "tensor<2x3xf32>";
const onTensor = (...ops) => inFunction(`%a: ${T}`, ...ops);

/** Each has a fix, which leaves the text after it. */
export const MECHANICAL = {
  "typed pointers": [
    `llvm.func @use(!llvm.struct<(ptr<i8>, i64)>)
llvm.func @f(%p: !llvm.ptr<ptr<f32, 3>>, %n: i64) {
  %0 = llvm.load %p : !llvm.ptr<ptr<f32, 3>>
  llvm.br ^next(%0 : !llvm.ptr<f32, 3>)
^next(%q: !llvm.ptr<f32, 3>):
  %1 = llvm.getelementptr %q[%n] : (!llvm.ptr<f32, 3>, i64) -> !llvm.ptr<f32, 3>
  %2 = llvm.load %1 : !llvm.ptr<f32, 3>
  %3 = llvm.alloca %n x f32 : (i64) -> !llvm.ptr<f32>
  llvm.store %2, %3 : !llvm.ptr<f32>
  llvm.return
}
`,
    "llvm.load %p : !llvm.ptr -> !llvm.ptr<3>",
  ],
  expand_shape: [
    onTensor(`%0 = tensor.expand_shape %a [[0, 1], [2]] : ${T} into tensor<1x2x3xf32>`),
    "[[0, 1], [2]] output_shape [1, 2, 3] :",
  ],
  "tosa.const": [
    onTensor(
      `%0 = "tosa.const"() <{value = dense<1.0> : ${T}}> : () -> ${T}`,
      `%1 = "tosa.const"() {value = dense<2.0> : ${T}} : () -> ${T}`,
    ),
    "{values = dense<2.0>",
  ],
  "tosa.reshape": [
    onTensor(
      `%0 = tosa.reshape %a {new_shape = array<i64: 6>} : (${T}) -> tensor<6xf32>`,
      `%1 = tosa.reshape %a {new_shape = array<i64: 3, -1>} : (${T}) -> tensor<3x2xf32>`,
    ),
    `tosa.reshape %a, %new_shape3 : (${T}, !tosa.shape<2>)`,
  ],
  "tosa.slice": [
    onTensor(
      `%0 = tosa.slice %a {size = array<i64: 1, 3>, start = array<i64: 1, 0>} : (${T}) -> tensor<1x3xf32>`,
    ),
    "%start2 = tosa.const_shape {values = dense<[1, 0]>",
  ],
  "tosa.tile": [
    onTensor(`%0 = tosa.tile %a {multiples = array<i64: 2, 1>} : (${T}) -> tensor<4x3xf32>`),
    "tosa.tile %a, %multiples2 :",
  ],
  alignment: [onTensor("%0 = memref.alloc() alignment = 64 : memref<4xf32>"), "{alignment = 64}"],
  leadDimension: [
    inFunction(
      "%m: memref<32x32xf16, 3>, %i: index",
      '%0 = gpu.subgroup_mma_load_matrix %m[%i, %i] leadDimension 32 : memref<32x32xf16, 3> -> !gpu.mma_matrix<16x16xf16, "AOp">',
    ),
    "{leadDimension = 32 : index}",
  ],
  "vector.scan": [
    inFunction(
      "%v: vector<4xf32>, %s: vector<f32>",
      "%0:2 = vector.scan <add>, %v, %s reduction_dim = 0, inclusive = true : vector<4xf32>, vector<f32>",
    ),
    "{reduction_dim = 0 : i64, inclusive = true}",
  ],
};

export const EXPLAINED = {
  "a dynamic expand_shape": inFunction(
    "%a: tensor<?xf32>",
    "%0 = tensor.expand_shape %a [[0, 1]] : tensor<?xf32> into tensor<2x?xf32>",
  ),
  "a tosa.reshape with another attribute": onTensor(
    `%0 = tosa.reshape %a {new_shape = array<i64: 6>, test.note} : (${T}) -> tensor<6xf32>`,
  ),
  "tosa.mul": onTensor(`%0 = tosa.mul %a, %a {shift = 0 : i8} : (${T}, ${T}) -> ${T}`),
  "tosa.transpose": inFunction(
    `%a: ${T}, %p: tensor<2xi32>`,
    `%0 = tosa.transpose %a, %p : (${T}, tensor<2xi32>) -> tensor<3x2xf32>`,
  ),
  "tosa.clamp": onTensor(
    `%0 = tosa.clamp %a {max_fp = 6.0 : f32, max_int = 6, min_fp = 0.0 : f32, min_int = 0} : (${T}) -> ${T}`,
  ),
  "tosa.matmul": inFunction(
    "%a: tensor<1x2x2xf32>",
    "%0 = tosa.matmul %a, %a : (tensor<1x2x2xf32>, tensor<1x2x2xf32>) -> tensor<1x2x2xf32>",
  ),
  "tosa.conv2d": inFunction(
    "%a: tensor<1x1x1x1xf32>, %b: tensor<1xf32>",
    "%0 = tosa.conv2d %a, %a, %b {dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>} : (tensor<1x1x1x1xf32>, tensor<1x1x1x1xf32>, tensor<1xf32>) -> tensor<1x1x1x1xf32>",
  ),
  "tosa.resize": inFunction(
    "%a: tensor<1x1x1x1xf32>",
    '%0 = tosa.resize %a {border = array<i64: 0, 0>, mode = "BILINEAR", offset = array<i64: 0, 0>, scale = array<i64: 1, 1, 1, 1>} : (tensor<1x1x1x1xf32>) -> tensor<1x1x1x1xf32>',
  ),
  memfence: onTensor("gpu.barrier memfence [#gpu.address_space<workgroup>]"),
  "the constant address space": inFunction("%m: memref<4xf32, #gpu.address_space<constant>>"),
};

export const withFix = (source, { edits }) =>
  edits.reduceRight(
    (text, { range, insert }) => text.slice(0, range.from) + insert + text.slice(range.to),
    source,
  );

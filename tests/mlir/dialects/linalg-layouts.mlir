// RUN: mlir-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect

// Each loop has a size of its own, so that a map with two of them swapped would fail.
func.func @f(%a: memref<2x3x5xf32>, %b: memref<2x5x4xf32>, %c: memref<2x3x4xf32>) {
  linalg.batch_matmul
    ins(%a, %b : memref<2x3x5xf32>, memref<2x5x4xf32>) outs(%c : memref<2x3x4xf32>)
  return
}

// -----

func.func @f(%a: memref<2x3x4xf32>, %b: memref<2x4xf32>, %c: memref<2x3xf32>) {
  linalg.batch_matvec
    ins(%a, %b : memref<2x3x4xf32>, memref<2x4xf32>) outs(%c : memref<2x3xf32>)
  return
}

// -----

func.func @f(%a: memref<2x3x5x6x8xf32>, %b: memref<2x4x5x7x8xf32>, %c: memref<2x3x4x6x7xf32>) {
  linalg.batch_mmt4d
    ins(%a, %b : memref<2x3x5x6x8xf32>, memref<2x4x5x7x8xf32>) outs(%c : memref<2x3x4x6x7xf32>)
  return
}

// -----

func.func @f(%a: memref<2x3x5xf32>, %b: memref<2x5x4xf32>, %c: memref<3x4xf32>) {
  linalg.batch_reduce_matmul
    ins(%a, %b : memref<2x3x5xf32>, memref<2x5x4xf32>) outs(%c : memref<3x4xf32>)
  return
}

// -----

func.func @f(%a: memref<2x4xf32>, %b: memref<2x4x3xf32>, %c: memref<2x3xf32>) {
  linalg.batch_vecmat
    ins(%a, %b : memref<2x4xf32>, memref<2x4x3xf32>) outs(%c : memref<2x3xf32>)
  return
}

// -----

func.func @f(%a: memref<4xf32>, %b: memref<3xf32>, %c: memref<2xf32>) {
  linalg.conv_1d
    ins(%a, %b : memref<4xf32>, memref<3xf32>) outs(%c : memref<2xf32>)
  return
}

// -----

func.func @f(%a: memref<2x5x22xf32>, %b: memref<3x5x6xf32>, %c: memref<2x3x4xf32>) {
  linalg.conv_1d_ncw_fcw {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[3]> : tensor<1xi64>}
    ins(%a, %b : memref<2x5x22xf32>, memref<3x5x6xf32>) outs(%c : memref<2x3x4xf32>)
  return
}

// -----

func.func @f(%a: memref<2x17x6xf32>, %b: memref<5x6x4xf32>, %c: memref<2x3x4xf32>) {
  linalg.conv_1d_nwc_wcf {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[3]> : tensor<1xi64>}
    ins(%a, %b : memref<2x17x6xf32>, memref<5x6x4xf32>) outs(%c : memref<2x3x4xf32>)
  return
}

// -----

func.func @f(%a: memref<5x7xf32>, %b: memref<4x5xf32>, %c: memref<2x3xf32>) {
  linalg.conv_2d
    ins(%a, %b : memref<5x7xf32>, memref<4x5xf32>) outs(%c : memref<2x3xf32>)
  return
}

// -----

func.func @f(%a: memref<2x6x25x20xf32>, %b: memref<3x6x7x8xf32>, %c: memref<2x3x4x5xf32>) {
  linalg.conv_2d_nchw_fchw {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[3, 1]> : tensor<2xi64>}
    ins(%a, %b : memref<2x6x25x20xf32>, memref<3x6x7x8xf32>) outs(%c : memref<2x3x4x5xf32>)
  return
}

// -----

func.func @f(%a: memref<2x6x25x20xi8>, %b: memref<3x6x7x8xi8>, %c: memref<2x3x4x5xi32>, %d: i32) {
  linalg.conv_2d_nchw_fchw_q {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[3, 1]> : tensor<2xi64>}
    ins(%a, %b, %d, %d : memref<2x6x25x20xi8>, memref<3x6x7x8xi8>, i32, i32) outs(%c : memref<2x3x4x5xi32>)
  return
}

// -----

func.func @f(%a: memref<2x3x7x30x24xf32>, %b: memref<4x3x7x8x9xf32>, %c: memref<2x3x4x5x6xf32>) {
  linalg.conv_2d_ngchw_fgchw {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[3, 1]> : tensor<2xi64>}
    ins(%a, %b : memref<2x3x7x30x24xf32>, memref<4x3x7x8x9xf32>) outs(%c : memref<2x3x4x5x6xf32>)
  return
}

// -----

func.func @f(%a: memref<2x3x7x30x24xf32>, %b: memref<3x4x7x8x9xf32>, %c: memref<2x3x4x5x6xf32>) {
  linalg.conv_2d_ngchw_gfchw {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[3, 1]> : tensor<2xi64>}
    ins(%a, %b : memref<2x3x7x30x24xf32>, memref<3x4x7x8x9xf32>) outs(%c : memref<2x3x4x5x6xf32>)
  return
}

// -----

func.func @f(%a: memref<2x3x7x30x24xi8>, %b: memref<3x4x7x8x9xi8>, %c: memref<2x3x4x5x6xi32>, %d: i32) {
  linalg.conv_2d_ngchw_gfchw_q {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[3, 1]> : tensor<2xi64>}
    ins(%a, %b, %d, %d : memref<2x3x7x30x24xi8>, memref<3x4x7x8x9xi8>, i32, i32) outs(%c : memref<2x3x4x5x6xi32>)
  return
}

// -----

func.func @f(%a: memref<2x20x16x8xf32>, %b: memref<5x6x7x8xf32>, %c: memref<2x3x4x5xf32>) {
  linalg.conv_2d_nhwc_fhwc {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[3, 1]> : tensor<2xi64>}
    ins(%a, %b : memref<2x20x16x8xf32>, memref<5x6x7x8xf32>) outs(%c : memref<2x3x4x5xf32>)
  return
}

// -----

func.func @f(%a: memref<2x20x16x8xi8>, %b: memref<5x6x7x8xi8>, %c: memref<2x3x4x5xi32>, %d: i32) {
  linalg.conv_2d_nhwc_fhwc_q {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[3, 1]> : tensor<2xi64>}
    ins(%a, %b, %d, %d : memref<2x20x16x8xi8>, memref<5x6x7x8xi8>, i32, i32) outs(%c : memref<2x3x4x5xi32>)
  return
}

// -----

func.func @f(%a: memref<2x20x16x8xf32>, %b: memref<6x7x8x5xf32>, %c: memref<2x3x4x5xf32>) {
  linalg.conv_2d_nhwc_hwcf {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[3, 1]> : tensor<2xi64>}
    ins(%a, %b : memref<2x20x16x8xf32>, memref<6x7x8x5xf32>) outs(%c : memref<2x3x4x5xf32>)
  return
}

// -----

func.func @f(%a: memref<2x20x16x8xi8>, %b: memref<6x7x8x5xi8>, %c: memref<2x3x4x5xi32>, %d: i32) {
  linalg.conv_2d_nhwc_hwcf_q {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[3, 1]> : tensor<2xi64>}
    ins(%a, %b, %d, %d : memref<2x20x16x8xi8>, memref<6x7x8x5xi8>, i32, i32) outs(%c : memref<2x3x4x5xi32>)
  return
}

// -----

func.func @f(%a: memref<2x23x17x5x9xf32>, %b: memref<5x6x7x8x9xf32>, %c: memref<2x3x4x5x6xf32>) {
  linalg.conv_2d_nhwgc_gfhwc {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[3, 1]> : tensor<2xi64>}
    ins(%a, %b : memref<2x23x17x5x9xf32>, memref<5x6x7x8x9xf32>) outs(%c : memref<2x3x4x5x6xf32>)
  return
}

// -----

func.func @f(%a: memref<2x23x17x5x9xi8>, %b: memref<5x6x7x8x9xi8>, %c: memref<2x3x4x5x6xi32>, %d: i32) {
  linalg.conv_2d_nhwgc_gfhwc_q {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[3, 1]> : tensor<2xi64>}
    ins(%a, %b, %d, %d : memref<2x23x17x5x9xi8>, memref<5x6x7x8x9xi8>, i32, i32) outs(%c : memref<2x3x4x5x6xi32>)
  return
}

// -----

func.func @f(%a: memref<6x8x10xf32>, %b: memref<5x6x7xf32>, %c: memref<2x3x4xf32>) {
  linalg.conv_3d
    ins(%a, %b : memref<6x8x10xf32>, memref<5x6x7xf32>) outs(%c : memref<2x3x4xf32>)
  return
}

// -----

func.func @f(%a: memref<2x7x28x21x24xf32>, %b: memref<3x7x8x9x10xf32>, %c: memref<2x3x4x5x6xf32>) {
  linalg.conv_3d_ncdhw_fcdhw {strides = dense<[2, 3, 1]> : tensor<3xi64>, dilations = dense<[3, 1, 2]> : tensor<3xi64>}
    ins(%a, %b : memref<2x7x28x21x24xf32>, memref<3x7x8x9x10xf32>) outs(%c : memref<2x3x4x5x6xf32>)
  return
}

// -----

func.func @f(%a: memref<2x23x17x21x10xf32>, %b: memref<7x8x9x10x6xf32>, %c: memref<2x3x4x5x6xf32>) {
  linalg.conv_3d_ndhwc_dhwcf {strides = dense<[2, 3, 1]> : tensor<3xi64>, dilations = dense<[3, 1, 2]> : tensor<3xi64>}
    ins(%a, %b : memref<2x23x17x21x10xf32>, memref<7x8x9x10x6xf32>) outs(%c : memref<2x3x4x5x6xf32>)
  return
}

// -----

func.func @f(%a: memref<2x23x17x21x10xi8>, %b: memref<7x8x9x10x6xi8>, %c: memref<2x3x4x5x6xi32>, %d: i32) {
  linalg.conv_3d_ndhwc_dhwcf_q {strides = dense<[2, 3, 1]> : tensor<3xi64>, dilations = dense<[3, 1, 2]> : tensor<3xi64>}
    ins(%a, %b, %d, %d : memref<2x23x17x21x10xi8>, memref<7x8x9x10x6xi8>, i32, i32) outs(%c : memref<2x3x4x5x6xi32>)
  return
}

// -----

func.func @f(%a: memref<2x4x17xf32>, %b: memref<4x5xf32>, %c: memref<2x4x3xf32>) {
  linalg.depthwise_conv_1d_ncw_cw {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[3]> : tensor<1xi64>}
    ins(%a, %b : memref<2x4x17xf32>, memref<4x5xf32>) outs(%c : memref<2x4x3xf32>)
  return
}

// -----

func.func @f(%a: memref<2x17x4xf32>, %b: memref<5x4xf32>, %c: memref<2x3x4xf32>) {
  linalg.depthwise_conv_1d_nwc_wc {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[3]> : tensor<1xi64>}
    ins(%a, %b : memref<2x17x4xf32>, memref<5x4xf32>) outs(%c : memref<2x3x4xf32>)
  return
}

// -----

func.func @f(%a: memref<2x20x4xf32>, %b: memref<6x4x5xf32>, %c: memref<2x3x4x5xf32>) {
  linalg.depthwise_conv_1d_nwc_wcm {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[3]> : tensor<1xi64>}
    ins(%a, %b : memref<2x20x4xf32>, memref<6x4x5xf32>) outs(%c : memref<2x3x4x5xf32>)
  return
}

// -----

func.func @f(%a: memref<2x5x20x16xf32>, %b: memref<5x6x7xf32>, %c: memref<2x5x3x4xf32>) {
  linalg.depthwise_conv_2d_nchw_chw {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[3, 1]> : tensor<2xi64>}
    ins(%a, %b : memref<2x5x20x16xf32>, memref<5x6x7xf32>) outs(%c : memref<2x5x3x4xf32>)
  return
}

// -----

func.func @f(%a: memref<2x20x16x5xf32>, %b: memref<6x7x5xf32>, %c: memref<2x3x4x5xf32>) {
  linalg.depthwise_conv_2d_nhwc_hwc {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[3, 1]> : tensor<2xi64>}
    ins(%a, %b : memref<2x20x16x5xf32>, memref<6x7x5xf32>) outs(%c : memref<2x3x4x5xf32>)
  return
}

// -----

func.func @f(%a: memref<2x20x16x5xi8>, %b: memref<6x7x5xi8>, %c: memref<2x3x4x5xi32>, %d: i32) {
  linalg.depthwise_conv_2d_nhwc_hwc_q {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[3, 1]> : tensor<2xi64>}
    ins(%a, %b, %d, %d : memref<2x20x16x5xi8>, memref<6x7x5xi8>, i32, i32) outs(%c : memref<2x3x4x5xi32>)
  return
}

// -----

func.func @f(%a: memref<2x23x17x5xf32>, %b: memref<7x8x5x6xf32>, %c: memref<2x3x4x5x6xf32>) {
  linalg.depthwise_conv_2d_nhwc_hwcm {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[3, 1]> : tensor<2xi64>}
    ins(%a, %b : memref<2x23x17x5xf32>, memref<7x8x5x6xf32>) outs(%c : memref<2x3x4x5x6xf32>)
  return
}

// -----

func.func @f(%a: memref<2x23x17x5xi8>, %b: memref<7x8x5x6xi8>, %c: memref<2x3x4x5x6xi32>, %d: i32) {
  linalg.depthwise_conv_2d_nhwc_hwcm_q {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[3, 1]> : tensor<2xi64>}
    ins(%a, %b, %d, %d : memref<2x23x17x5xi8>, memref<7x8x5x6xi8>, i32, i32) outs(%c : memref<2x3x4x5x6xi32>)
  return
}

// -----

func.func @f(%a: memref<2x9x20x16x19xf32>, %b: memref<9x6x7x8xf32>, %c: memref<2x9x3x4x5xf32>) {
  linalg.depthwise_conv_3d_ncdhw_cdhw {strides = dense<[2, 3, 1]> : tensor<3xi64>, dilations = dense<[3, 1, 2]> : tensor<3xi64>}
    ins(%a, %b : memref<2x9x20x16x19xf32>, memref<9x6x7x8xf32>) outs(%c : memref<2x9x3x4x5xf32>)
  return
}

// -----

func.func @f(%a: memref<2x20x16x19x9xf32>, %b: memref<6x7x8x9xf32>, %c: memref<2x3x4x5x9xf32>) {
  linalg.depthwise_conv_3d_ndhwc_dhwc {strides = dense<[2, 3, 1]> : tensor<3xi64>, dilations = dense<[3, 1, 2]> : tensor<3xi64>}
    ins(%a, %b : memref<2x20x16x19x9xf32>, memref<6x7x8x9xf32>) outs(%c : memref<2x3x4x5x9xf32>)
  return
}

// -----

func.func @f(%a: memref<2x23x17x21x10xf32>, %b: memref<7x8x9x10x6xf32>, %c: memref<2x3x4x5x10x6xf32>) {
  linalg.depthwise_conv_3d_ndhwc_dhwcm {strides = dense<[2, 3, 1]> : tensor<3xi64>, dilations = dense<[3, 1, 2]> : tensor<3xi64>}
    ins(%a, %b : memref<2x23x17x21x10xf32>, memref<7x8x9x10x6xf32>) outs(%c : memref<2x3x4x5x10x6xf32>)
  return
}

// -----

func.func @f(%a: memref<2xf32>, %b: memref<2xf32>, %c: memref<f32>) {
  linalg.dot
    ins(%a, %b : memref<2xf32>, memref<2xf32>) outs(%c : memref<f32>)
  return
}

// -----

func.func @f(%a: memref<2x4xf32>, %b: memref<4x3xf32>, %c: memref<2x3xf32>) {
  linalg.matmul
    ins(%a, %b : memref<2x4xf32>, memref<4x3xf32>) outs(%c : memref<2x3xf32>)
  return
}

// -----

func.func @f(%a: memref<2x3xf32>, %b: memref<3xf32>, %c: memref<2xf32>) {
  linalg.matvec
    ins(%a, %b : memref<2x3xf32>, memref<3xf32>) outs(%c : memref<2xf32>)
  return
}

// -----

func.func @f(%a: memref<2x4x5x7xf32>, %b: memref<3x4x6x7xf32>, %c: memref<2x3x5x6xf32>) {
  linalg.mmt4d
    ins(%a, %b : memref<2x4x5x7xf32>, memref<3x4x6x7xf32>) outs(%c : memref<2x3x5x6xf32>)
  return
}

// -----

func.func @f(%a: memref<2x3x22x19xf32>, %b: memref<6x7xf32>, %c: memref<2x3x4x5xf32>) {
  linalg.pooling_nchw_max {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[3, 1]> : tensor<2xi64>}
    ins(%a, %b : memref<2x3x22x19xf32>, memref<6x7xf32>) outs(%c : memref<2x3x4x5xf32>)
  return
}

// -----

func.func @f(%a: memref<2x3x22x19xf32>, %b: memref<6x7xf32>, %c: memref<2x3x4x5xf32>) {
  linalg.pooling_nchw_sum {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[3, 1]> : tensor<2xi64>}
    ins(%a, %b : memref<2x3x22x19xf32>, memref<6x7xf32>) outs(%c : memref<2x3x4x5xf32>)
  return
}

// -----

func.func @f(%a: memref<2x3x19xf32>, %b: memref<5xf32>, %c: memref<2x3x4xf32>) {
  linalg.pooling_ncw_max {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[3]> : tensor<1xi64>}
    ins(%a, %b : memref<2x3x19xf32>, memref<5xf32>) outs(%c : memref<2x3x4xf32>)
  return
}

// -----

func.func @f(%a: memref<2x3x19xf32>, %b: memref<5xf32>, %c: memref<2x3x4xf32>) {
  linalg.pooling_ncw_sum {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[3]> : tensor<1xi64>}
    ins(%a, %b : memref<2x3x19xf32>, memref<5xf32>) outs(%c : memref<2x3x4xf32>)
  return
}

// -----

func.func @f(%a: memref<2x23x17x21x6xf32>, %b: memref<7x8x9xf32>, %c: memref<2x3x4x5x6xf32>) {
  linalg.pooling_ndhwc_max {strides = dense<[2, 3, 1]> : tensor<3xi64>, dilations = dense<[3, 1, 2]> : tensor<3xi64>}
    ins(%a, %b : memref<2x23x17x21x6xf32>, memref<7x8x9xf32>) outs(%c : memref<2x3x4x5x6xf32>)
  return
}

// -----

func.func @f(%a: memref<2x23x17x21x6xf32>, %b: memref<7x8x9xf32>, %c: memref<2x3x4x5x6xf32>) {
  linalg.pooling_ndhwc_min {strides = dense<[2, 3, 1]> : tensor<3xi64>, dilations = dense<[3, 1, 2]> : tensor<3xi64>}
    ins(%a, %b : memref<2x23x17x21x6xf32>, memref<7x8x9xf32>) outs(%c : memref<2x3x4x5x6xf32>)
  return
}

// -----

func.func @f(%a: memref<2x23x17x21x6xf32>, %b: memref<7x8x9xf32>, %c: memref<2x3x4x5x6xf32>) {
  linalg.pooling_ndhwc_sum {strides = dense<[2, 3, 1]> : tensor<3xi64>, dilations = dense<[3, 1, 2]> : tensor<3xi64>}
    ins(%a, %b : memref<2x23x17x21x6xf32>, memref<7x8x9xf32>) outs(%c : memref<2x3x4x5x6xf32>)
  return
}

// -----

func.func @f(%a: memref<2x20x16x5xf32>, %b: memref<6x7xf32>, %c: memref<2x3x4x5xf32>) {
  linalg.pooling_nhwc_max {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[3, 1]> : tensor<2xi64>}
    ins(%a, %b : memref<2x20x16x5xf32>, memref<6x7xf32>) outs(%c : memref<2x3x4x5xf32>)
  return
}

// -----

func.func @f(%a: memref<2x20x16x5xi8>, %b: memref<6x7xi8>, %c: memref<2x3x4x5xi32>) {
  linalg.pooling_nhwc_max_unsigned {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[3, 1]> : tensor<2xi64>}
    ins(%a, %b : memref<2x20x16x5xi8>, memref<6x7xi8>) outs(%c : memref<2x3x4x5xi32>)
  return
}

// -----

func.func @f(%a: memref<2x20x16x5xf32>, %b: memref<6x7xf32>, %c: memref<2x3x4x5xf32>) {
  linalg.pooling_nhwc_min {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[3, 1]> : tensor<2xi64>}
    ins(%a, %b : memref<2x20x16x5xf32>, memref<6x7xf32>) outs(%c : memref<2x3x4x5xf32>)
  return
}

// -----

func.func @f(%a: memref<2x20x16x5xi8>, %b: memref<6x7xi8>, %c: memref<2x3x4x5xi32>) {
  linalg.pooling_nhwc_min_unsigned {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[3, 1]> : tensor<2xi64>}
    ins(%a, %b : memref<2x20x16x5xi8>, memref<6x7xi8>) outs(%c : memref<2x3x4x5xi32>)
  return
}

// -----

func.func @f(%a: memref<2x20x16x5xf32>, %b: memref<6x7xf32>, %c: memref<2x3x4x5xf32>) {
  linalg.pooling_nhwc_sum {strides = dense<[2, 3]> : tensor<2xi64>, dilations = dense<[3, 1]> : tensor<2xi64>}
    ins(%a, %b : memref<2x20x16x5xf32>, memref<6x7xf32>) outs(%c : memref<2x3x4x5xf32>)
  return
}

// -----

func.func @f(%a: memref<2x17x4xf32>, %b: memref<5xf32>, %c: memref<2x3x4xf32>) {
  linalg.pooling_nwc_max {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[3]> : tensor<1xi64>}
    ins(%a, %b : memref<2x17x4xf32>, memref<5xf32>) outs(%c : memref<2x3x4xf32>)
  return
}

// -----

func.func @f(%a: memref<2x17x4xi8>, %b: memref<5xi8>, %c: memref<2x3x4xi32>) {
  linalg.pooling_nwc_max_unsigned {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[3]> : tensor<1xi64>}
    ins(%a, %b : memref<2x17x4xi8>, memref<5xi8>) outs(%c : memref<2x3x4xi32>)
  return
}

// -----

func.func @f(%a: memref<2x17x4xf32>, %b: memref<5xf32>, %c: memref<2x3x4xf32>) {
  linalg.pooling_nwc_min {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[3]> : tensor<1xi64>}
    ins(%a, %b : memref<2x17x4xf32>, memref<5xf32>) outs(%c : memref<2x3x4xf32>)
  return
}

// -----

func.func @f(%a: memref<2x17x4xi8>, %b: memref<5xi8>, %c: memref<2x3x4xi32>) {
  linalg.pooling_nwc_min_unsigned {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[3]> : tensor<1xi64>}
    ins(%a, %b : memref<2x17x4xi8>, memref<5xi8>) outs(%c : memref<2x3x4xi32>)
  return
}

// -----

func.func @f(%a: memref<2x17x4xf32>, %b: memref<5xf32>, %c: memref<2x3x4xf32>) {
  linalg.pooling_nwc_sum {strides = dense<[2]> : tensor<1xi64>, dilations = dense<[3]> : tensor<1xi64>}
    ins(%a, %b : memref<2x17x4xf32>, memref<5xf32>) outs(%c : memref<2x3x4xf32>)
  return
}

// -----

func.func @f(%a: memref<2x3x5xi8>, %b: memref<2x5x4xi8>, %c: memref<2x3x4xi32>, %d: i32) {
  linalg.quantized_batch_matmul
    ins(%a, %b, %d, %d : memref<2x3x5xi8>, memref<2x5x4xi8>, i32, i32) outs(%c : memref<2x3x4xi32>)
  return
}

// -----

func.func @f(%a: memref<2x4xi8>, %b: memref<4x3xi8>, %c: memref<2x3xi32>, %d: i32) {
  linalg.quantized_matmul
    ins(%a, %b, %d, %d : memref<2x4xi8>, memref<4x3xi8>, i32, i32) outs(%c : memref<2x3xi32>)
  return
}

// -----

func.func @f(%a: memref<3xf32>, %b: memref<3x2xf32>, %c: memref<2xf32>) {
  linalg.vecmat
    ins(%a, %b : memref<3xf32>, memref<3x2xf32>) outs(%c : memref<2xf32>)
  return
}

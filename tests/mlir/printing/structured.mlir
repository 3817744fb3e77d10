// RUN: mlir-opt %s | FileCheck %s
// RUN: mlir-opt %s --mlir-print-op-generic | FileCheck %s --check-prefix GENERIC

#dot = {
  indexing_maps = [affine_map<(i) -> (i)>, affine_map<(i) -> (i)>, affine_map<(i) -> ()>],
  iterator_types = ["reduction"]
}

// GENERIC: #[[WINDOW:.*]] = affine_map<(d0, d1, d2, d3) -> (d0, d1 * 2 + d3, d2)>

func.func @named(%image: memref<1x5x1xi8>, %window: memref<3xi8>, %out: memref<1x2x1xi32>) {
  // CHECK: linalg.pooling_nwc_max_unsigned {strides = dense<2> : tensor<1xi64>} ins(%arg0, %arg1 :
  // GENERIC: ^bb0(%[[IN:.*]]: i8, %{{.*}}: i8, %[[OUT:.*]]: i32):
  // GENERIC-NEXT: %[[WIDE:.*]] = "arith.extui"(%[[IN]]) : (i8) -> i32
  // GENERIC-NEXT: %[[MAX:.*]] = "arith.maxui"(%[[OUT]], %[[WIDE]])
  // GENERIC-NEXT: "linalg.yield"(%[[MAX]])
  // GENERIC-NEXT: }) {linalg.memoized_indexing_maps = [#[[WINDOW]],
  linalg.pooling_nwc_max_unsigned ins(%image, %window : memref<1x5x1xi8>, memref<3xi8>)
    outs(%out : memref<1x2x1xi32>) {strides = dense<2> : tensor<1xi64>}
  return
}

func.func @bodies(%a: tensor<4xf32>, %sum: tensor<f32>) {
  // CHECK: linalg.generic {indexing_maps = [#map, #map, #map1], iterator_types = ["reduction"]}
  // CHECK-SAME: attrs = {note} {
  // CHECK-NEXT: ^bb0(%in: f32, %in_0: f32, %out: f32):
  %0 = linalg.generic #dot ins(%a, %a : tensor<4xf32>, tensor<4xf32>) outs(%sum : tensor<f32>) attrs = {note} {
  ^bb0(%x: f32, %y: f32, %z: f32):
    linalg.yield %x : f32
  } -> tensor<f32>
  // CHECK: %reduced = linalg.reduce { arith.addf } ins(
  %1 = linalg.reduce ins(%a : tensor<4xf32>) outs(%sum : tensor<f32>) dimensions = [0]
    (%x: f32, %y: f32) {
      %z = arith.addf %y, %x : f32
      linalg.yield %z : f32
    }
  return
}

func.func @vectors(%a: memref<?xf32>, %i: index, %pad: f32, %mask: vector<4xi1>) {
  // CHECK: %0 = vector.mask %arg3 { vector.transfer_read %arg0[%arg1], %arg2 : memref<?xf32>, vector<4xf32> } : vector<4xi1> -> vector<4xf32>
  %0 = vector.mask %mask {
    %read = vector.transfer_read %a[%i], %pad {in_bounds = [false], permutation_map = affine_map<(i) -> (i)>}
      : memref<?xf32>, vector<4xf32>
    vector.yield %read : vector<4xf32>
  } : vector<4xi1> -> vector<4xf32>
  // CHECK: iterator_types = ["reduction"], kind = #vector.kind<add>} %0, %0, %arg2
  %1 = vector.contract #dot %0, %0, %pad : vector<4xf32>, vector<4xf32> into f32
  return
}

// RUN: mlir-opt %s --split-input-file --verify-diagnostics

// Asynchronous ops
func.func @f(%f: f32, %n: index, %m: memref<4x4xf32>) {
  %0 = gpu.wait async
  %1, %2 = gpu.alloc async [%0] host_shared (%n)[%n] : memref<?xf32, affine_map<(d0)[s0] -> (d0 + s0)>>
  %3 = gpu.alloc () : memref<4x4xf32, 1>
  %4 = gpu.memcpy async [%0, %2] %3, %m : memref<4x4xf32, 1>, memref<4x4xf32>
  gpu.memset [%4] %m, %f : memref<4x4xf32>, f32
  gpu.dealloc %3 : memref<4x4xf32, 1>
  gpu.wait [%4]
  gpu.wait
  return
}

// -----

func.func @f() {
  // expected-error @below {{custom op 'gpu.wait' needs to be named when marked 'async'}}
  gpu.wait async
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'gpu.alloc' op incorrect number of dynamic sizes, has 1, expected 0}}
  %0 = gpu.alloc (%n) : memref<4xf32>
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'gpu.alloc' op symbol operand count does not equal memref symbol count}}
  %0 = gpu.alloc ()[%n] : memref<4xf32>
  return
}

// -----

func.func @f(%m: memref<4x4xf32>, %a: memref<4x4xi32>) {
  // expected-error @below {{'gpu.memcpy' op arguments have incompatible element type}}
  gpu.memcpy %m, %a : memref<4x4xf32>, memref<4x4xi32>
  return
}

// -----

func.func @f(%m: memref<4x4xf32>, %a: memref<?x5xf32>) {
  // expected-error @below {{'gpu.memcpy' op arguments have incompatible shape}}
  gpu.memcpy %m, %a : memref<4x4xf32>, memref<?x5xf32>
  return
}

// -----

// Results with names
func.func @f(%i: i32, %j: i32, %f: f32, %n: index, %m: memref<4x4xf32>, %t: !gpu.async.token) {
  %0 = gpu.thread_id x
  %1 = gpu.cluster_dim_blocks z upper_bound 4
  %2 = gpu.lane_id
  %3, %4 = gpu.shuffle xor %f, %i, %j : f32
  %5, %6 = gpu.rotate %f, 1, 16 : f32
  %7, %8 = gpu.create_coo async [%t] %n, %n, %n, %m, %m, %m : memref<4x4xf32>, memref<4x4xf32>, memref<4x4xf32>
  %9:3 = gpu.spmat_get_size %7
  %10, %11 = gpu.create_dn_tensor async %m, %n : index into memref<4x4xf32>
  %12:3 = gpu.spmm_buffer_size async %7{TRANSPOSE}, %10, %10 : index, index into f32
  %13 = gpu.spmv_buffer_size %7, %10, %10 into f32
  %14, %15 = gpu.spgemm_create_descr async
  return
}

// -----

// Launches
func.func @f(%i: i32, %n: index, %t: !gpu.async.token) {
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    gpu.printf "%u", %gx, %tx : index, index
    gpu.terminator
  }
  %0 = gpu.launch async [%t] clusters(%cx, %cy, %cz) in (%ux = %n, %uy = %n, %uz = %n) blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) dynamic_shared_memory_size %i module(@a) function(@b) workgroup(%w: memref<4xf32, 3>) private(%x: memref<1xf32, #gpu.address_space<private>>) {
    gpu.printf "%u", %cx, %ux, %bx, %gx, %tx, %sx : index, index, index, index, index, index
    gpu.terminator
  } {note}
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{empty block: expect at least a terminator}}
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {}
  return
}

// -----

func.func @f(%n: index) {
  // expected-note @below {{in 'gpu.launch' body region}}
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    // expected-error @below {{expected 'gpu.terminator' or a terminator with successors}}
    gpu.yield
  }
  return
}

// -----

func.func @f(%n: index) {
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    // expected-error @below {{block with no terminator, has "gpu.barrier"() : () -> ()}}
    gpu.barrier
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{empty block: expect at least a terminator}}
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'gpu.launch' op expected memref type in attribution}}
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) workgroup(%w: f32) {
    gpu.terminator
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{expected ')' in argument list}}
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) workgroup(%w: memref<f32> {a.b}) {
    gpu.terminator
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'gpu.launch' op expected memory space private in attribution}}
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) private(%w: memref<f32, #gpu.address_space<global>>) {
    gpu.terminator
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{custom op 'gpu.launch' invalid kind of attribute specified}}
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) module(@a::@b) {
    gpu.terminator
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{custom op 'gpu.launch' invalid kind of attribute specified}}
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) module(1) {
    gpu.terminator
  }
  return
}

// -----

func.func @f(%n: index) {
  gpu.launch blocks(%bx, %by) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    gpu.terminator
  }
  return
}

// -----

func.func @f(%n: index) {
  gpu.launch blocks(%bx, %by, %bz, %bw) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    gpu.terminator
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{result number not allowed in argument list}}
  gpu.launch blocks(%bx#0, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    gpu.terminator
  }
  return
}

// -----

// expected-note @below {{prior use here}}
func.func @f(%i: i32, %n: index) {
  // expected-error @below {{use of value '%i' expects different type than prior uses: 'index' vs 'i32'}}
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %i, %gy = %n, %gz = %n) threads(%tx, %ty) in (%sx = %n, %sy = %n, %sz = %n) {
    gpu.terminator
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{region entry argument '%bx' is already in use}}
  // expected-note @below {{previously referenced here}}
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%bx, %ty, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    gpu.terminator
  }
  return
}

// -----

func.func @f() {
  // expected-error @below {{expected '(' in operand list}}
  gpu.launch blocks %bx
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'gpu.launch' op unexpected number of region arguments}}
  "gpu.launch"(%n, %n, %n, %n, %n, %n) <{operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0>}> ({
    gpu.terminator
  }) : (index, index, index, index, index, index) -> ()
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'gpu.launch' op cluster size must be all present}}
  "gpu.launch"(%n, %n, %n, %n, %n, %n, %n) <{operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0>}> ({}) : (index, index, index, index, index, index, index) -> ()
  return
}

// -----

func.func @f(%n: index) {
  %0 = "gpu.launch"(%n, %n, %n, %n, %n, %n) <{operandSegmentSizes = array<i32: 0, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0>}> ({
  ^bb0(%a0: index, %a1: index, %a2: index, %a3: index, %a4: index, %a5: index, %a6: index, %a7: index, %a8: index, %a9: index, %a10: index, %a11: index):
    gpu.terminator
  }) : (index, index, index, index, index, index) -> !gpu.async.token
  return
}

// -----

module attributes {gpu.container_module} {
  gpu.module @m [#nvvm.target] {
    gpu.func @k(%a: f32 {a.b}) workgroup(%w: memref<4xf32, 3> {a.c}) private(%x: memref<1xf32, 5>) kernel attributes {known_block_size = array<i32: 1, 2, 3>} {
      %0 = gpu.dynamic_shared_memory : memref<?xi8, #gpu.address_space<workgroup>>
      gpu.return
    }
    gpu.func @h() -> f32 attributes {sym_visibility = "private"} {
      %0 = arith.constant 1.0 : f32
      gpu.return %0 : f32
    }
  }
  gpu.binary @b [#gpu.object<#nvvm.target, "">]
  gpu.binary @c <#gpu.select_object<0>> [#gpu.object<#nvvm.target, "">]
  func.func @f(%n: i32, %x: f32, %p: !llvm.ptr) {
    %0 = gpu.launch_func async <%p : !llvm.ptr> @m::@k clusters in (%n, %n, %n) blocks in (%n, %n, %n) threads in (%n, %n, %n) : i32 dynamic_shared_memory_size %n args(%x : f32)
    %1 = arith.constant 1 : index
    gpu.launch_func [%0] @b::@k blocks in (%1, %1, %1) threads in (%1, %1, %1)
    return
  }
}

// -----

// Reductions
func.func @f(%i: i32, %f: f32, %v: vector<4xi32>) {
  %0 = gpu.all_reduce add %f uniform {} : (f32) -> f32
  %1 = gpu.all_reduce %i {
  ^bb0(%a: i32, %b: i32):
    gpu.yield %a : i32
  } : (i32) -> i32
  %2 = gpu.subgroup_reduce xor %v cluster(size = 4, stride = 2) : (vector<4xi32>) -> vector<4xi32>
  %3 = gpu.subgroup_reduce maxnumf %f cluster(size = 4) : (f32) -> f32
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @below {{custom op 'gpu.all_reduce' invalid op kind}}
  %0 = gpu.all_reduce sum %f {} : (f32) -> f32
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @below {{expected either an op attribute or a non-empty body}}
  %0 = gpu.all_reduce %f {} : (f32) -> f32
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @below {{`and` reduction operation is not compatible with type 'f32'}}
  %0 = gpu.all_reduce and %f {} : (f32) -> f32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{`minnumf` reduction operation is not compatible with type 'i32'}}
  %0 = gpu.all_reduce minnumf %i {} : (i32) -> i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{expected two region arguments}}
  %0 = gpu.all_reduce %i {
    gpu.yield
  } : (i32) -> i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{incorrect region argument type}}
  %0 = gpu.all_reduce %i {
  ^bb0(%a: i32, %b: f32):
    gpu.yield %a : i32
  } : (i32) -> i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{expected one gpu.yield operand}}
  %0 = gpu.all_reduce %i {
  ^bb0(%a: i32, %b: i32):
    gpu.yield
  } : (i32) -> i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{incorrect gpu.yield type}}
  %0 = gpu.all_reduce %i {
  ^bb0(%a: i32, %b: i32):
    %c = arith.constant 1.0 : f32
    gpu.yield %c : f32
  } : (i32) -> i32
  return
}

// -----

func.func @f(%i: i32) {
  // expected-error @below {{expected gpu.yield op in region}}
  %0 = gpu.all_reduce %i {
  ^bb0(%a: i32, %b: i32):
    llvm.unreachable
  } : (i32) -> i32
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @below {{'gpu.subgroup_reduce' op requires attribute 'op'}}
  %0 = gpu.subgroup_reduce %f : (f32) -> f32
  return
}

// -----

func.func @f(%vf: vector<4xf32>) {
  // expected-error @below {{`or` reduction operation is not compatible with type 'vector<4xf32>'}}
  %0 = gpu.subgroup_reduce or %vf : (vector<4xf32>) -> vector<4xf32>
  return
}

// -----

func.func @f(%sv: vector<[4]xi32>) {
  // expected-error @below {{'gpu.subgroup_reduce' op operand #0 must be Integer or Float or fixed-length vector of Integer or Float values of ranks 1, but got 'vector<[4]xi32>'}}
  %0 = gpu.subgroup_reduce add %sv : (vector<[4]xi32>) -> vector<[4]xi32>
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @below {{'gpu.subgroup_reduce' op cluster size 3 is not a power of two}}
  %0 = gpu.subgroup_reduce add %f cluster(size = 3) : (f32) -> f32
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @below {{'gpu.subgroup_reduce' op cluster size 4294967293 is not a power of two}}
  %0 = gpu.subgroup_reduce add %f cluster(size = -3) : (f32) -> f32
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @below {{'gpu.subgroup_reduce' op cluster stride can only be specified if cluster size is specified}}
  %0 = gpu.subgroup_reduce add %f {cluster_stride = 2 : i32} : (f32) -> f32
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @below {{'gpu.subgroup_reduce' op cluster stride 0 is not a power of two}}
  %0 = gpu.subgroup_reduce add %f cluster(size = 4, stride = 0) : (f32) -> f32
  return
}

// -----

// Lanes
func.func @f(%i: i32, %f: f32) {
  %0 = gpu.subgroup_broadcast %f, first_active_lane : f32
  %1 = gpu.subgroup_broadcast %f, specific_lane %i : f32
  return
}

// -----

func.func @f(%i: i32, %f: f32) {
  // expected-error @below {{'gpu.subgroup_broadcast' op lane can only be specified for `specific_lane` broadcast}}
  %0 = gpu.subgroup_broadcast %f, first_active_lane %i : f32
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @below {{'gpu.subgroup_broadcast' op lane must be specified for `specific_lane` broadcast}}
  %0 = gpu.subgroup_broadcast %f, specific_lane : f32
  return
}

// -----

func.func @f(%f: f32) {
  // expected-error @below {{'gpu.rotate' op offset must be in the range [0, 16)}}
  %0, %1 = gpu.rotate %f, 16, 16 : f32
  return
}

// -----

func.func @f() {
  // expected-error @below {{'gpu.dynamic_shared_memory' op address space must be address_space<workgroup>}}
  %0 = gpu.dynamic_shared_memory : memref<?xi8>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'gpu.dynamic_shared_memory' op address space must be address_space<workgroup>}}
  %0 = gpu.dynamic_shared_memory : memref<?xi8, 3>
  return
}

// -----

func.func @f() {
  // expected-error @below {{'gpu.dynamic_shared_memory' op result memref type must be memref<?xi8, #gpu.address_space<workgroup>>}}
  %0 = gpu.dynamic_shared_memory : memref<4xi8, #gpu.address_space<workgroup>>
  return
}

// -----

func.func @f(%f: f32, %v: vector<4xi32>, %n: index) {
  gpu.warp_execute_on_lane_0(%n)[32] {
  }
  %0:2 = gpu.warp_execute_on_lane_0(%n)[2] args(%v, %f : vector<4xi32>, f32) -> (vector<4xi32>, f32) {
  ^bb0(%a: vector<8xi32>, %b: f32):
    gpu.yield %a, %b : vector<8xi32>, f32
  } {note}
  return
}

// -----

func.func @f(%f: f32, %n: index) {
  // expected-error @below {{'gpu.warp_execute_on_lane_0' op expected same number op arguments and block arguments.}}
  gpu.warp_execute_on_lane_0(%n)[32] args(%f : f32) {
  }
  return
}

// -----

func.func @f(%f: f32, %n: index) {
  // expected-error @below {{expected ':'}}
  gpu.warp_execute_on_lane_0(%n)[32] args(%f) {
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{expected ':'}}
  gpu.warp_execute_on_lane_0(%n)[32] args() {
  }
  return
}

// -----

func.func @f(%f: f32, %n: index) {
  // expected-error @below {{custom op 'gpu.warp_execute_on_lane_0' number of operands and types do not match: got 2 operands and 1 types}}
  gpu.warp_execute_on_lane_0(%n)[32] args(%f, %f : f32) {
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{result number not allowed in argument list}}
  gpu.warp_execute_on_lane_0(%n#0)[32] {
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'gpu.warp_execute_on_lane_0' op expected same number of yield operands and return values.}}
  %0 = gpu.warp_execute_on_lane_0(%n)[32] -> f32 {
  }
  return
}

// -----

func.func @f(%i: i32, %n: index) {
  // expected-error @below {{'gpu.warp_execute_on_lane_0' op expected vector type for distributed operands.}}
  %0 = gpu.warp_execute_on_lane_0(%n)[32] -> (f32) {
    gpu.yield %i : i32
  }
  return
}

// -----

func.func @f(%v: vector<4xi32>, %n: index) {
  // expected-error @below {{'gpu.warp_execute_on_lane_0' op expected distributed vectors to have same rank and element type.}}
  %0 = gpu.warp_execute_on_lane_0(%n)[32] -> (vector<4xf32>) {
    gpu.yield %v : vector<4xi32>
  }
  return
}

// -----

func.func @f(%v: vector<4xi32>, %n: index) {
  // expected-error @below {{'gpu.warp_execute_on_lane_0' op expected expanded vector dimension #0 (4) to be a multipler of the distributed vector dimension (3)}}
  %0 = gpu.warp_execute_on_lane_0(%n)[32] -> (vector<3xi32>) {
    gpu.yield %v : vector<4xi32>
  }
  return
}

// -----

func.func @f(%v: vector<4xi32>, %n: index) {
  // expected-error @below {{'gpu.warp_execute_on_lane_0' op incompatible distribution dimensions from 'vector<4xi32>' to 'vector<2xi32>' with warp size = 32}}
  %0 = gpu.warp_execute_on_lane_0(%n)[32] -> (vector<2xi32>) {
    gpu.yield %v : vector<4xi32>
  }
  return
}

// -----

func.func @f(%n: index) {
  // expected-error @below {{'gpu.warp_execute_on_lane_0' op expects regions to end with 'gpu.yield', found 'llvm.unreachable'}}
  // expected-note @below {{in custom textual format, the absence of terminator implies 'gpu.yield'}}
  gpu.warp_execute_on_lane_0(%n)[32] {
    llvm.unreachable
  }
  return
}

// -----

// Matrices
func.func @f(%f: f32, %n: index, %m: memref<4x4xf32>) {
  %0 = gpu.subgroup_mma_load_matrix %m[%n, %n] {leadDimension = 4 : index} : memref<4x4xf32> -> !gpu.mma_matrix<4x2xf32, "AOp">
  %1 = gpu.subgroup_mma_constant_matrix %f : !gpu.mma_matrix<2x4xf32, "BOp">
  %2 = gpu.subgroup_mma_constant_matrix %f : !gpu.mma_matrix<4x4xf32, "COp">
  %3 = gpu.subgroup_mma_compute %0, %1, %2 : !gpu.mma_matrix<4x2xf32, "AOp">, !gpu.mma_matrix<2x4xf32, "BOp"> -> !gpu.mma_matrix<4x4xf32, "COp">
  gpu.subgroup_mma_store_matrix %3, %m[%n, %n] {leadDimension = 4 : index} : !gpu.mma_matrix<4x4xf32, "COp">, memref<4x4xf32>
  return
}

// -----

func.func @f(%n: index, %a: memref<4xf32, strided<[2]>>) {
  // expected-error @below {{expected source memref most minor dim must have unit stride}}
  %0 = gpu.subgroup_mma_load_matrix %a[%n] {leadDimension = 4 : index} : memref<4xf32, strided<[2]>> -> !gpu.mma_matrix<4x2xf32, "AOp">
  return
}

// -----

func.func @f(%a: memref<f32>) {
  %0 = gpu.subgroup_mma_load_matrix %a[] {leadDimension = 4 : index} : memref<f32> -> !gpu.mma_matrix<4x2xf32, "AOp">
  return
}

// -----

func.func @f(%n: index, %a: memref<4xf32, strided<[?]>>, %b: !gpu.mma_matrix<4x4xf32, "COp">) {
  // expected-error @below {{expected destination memref most minor dim must have unit stride}}
  gpu.subgroup_mma_store_matrix %b, %a[%n] {leadDimension = 4 : index} : !gpu.mma_matrix<4x4xf32, "COp">, memref<4xf32, strided<[?]>>
  return
}

// -----

func.func @f(%n: index, %m: memref<4x4xf32>, %b: !gpu.mma_matrix<4x4xf32, "AOp">) {
  // expected-error @below {{expected the operand matrix being stored to have 'COp' operand type}}
  gpu.subgroup_mma_store_matrix %b, %m[%n] {leadDimension = 4 : index} : !gpu.mma_matrix<4x4xf32, "AOp">, memref<4x4xf32>
  return
}

// -----

func.func @f(%a: !gpu.mma_matrix<4x4xf32, "COp">) {
  // expected-error @below {{operands must be in the order AOp, BOp, COp}}
  %0 = gpu.subgroup_mma_compute %a, %a, %a : !gpu.mma_matrix<4x4xf32, "COp">, !gpu.mma_matrix<4x4xf32, "COp"> -> !gpu.mma_matrix<4x4xf32, "COp">
  return
}

// -----

func.func @f(%a: !gpu.mma_matrix<4x2xf32, "AOp">, %b: !gpu.mma_matrix<4x4xf32, "BOp">, %c: !gpu.mma_matrix<4x4xf32, "COp">) {
  // expected-error @below {{operand shapes do not satisfy matmul constraints}}
  %0 = gpu.subgroup_mma_compute %a, %b, %c : !gpu.mma_matrix<4x2xf32, "AOp">, !gpu.mma_matrix<4x4xf32, "BOp"> -> !gpu.mma_matrix<4x4xf32, "COp">
  return
}

// -----

// Targets
gpu.module @m [#nvvm.target<chip = "sm_80">] {
  func.func @f() {
    // expected-error @below {{'nvvm.read.ptx.sreg.cluster.ctaid.x' op is not supported on sm_80}}
    %0 = nvvm.read.ptx.sreg.cluster.ctaid.x : i32
    return
  }
}

// -----

gpu.module @m [#nvvm.target<chip = "sm_90">, #nvvm.target] {
  func.func @f() {
    // expected-error @below {{'nvvm.read.ptx.sreg.cluster.ctaid.x' op is not supported on sm_50}}
    %0 = nvvm.read.ptx.sreg.cluster.ctaid.x : i32
    return
  }
}

// -----

gpu.module @m [#nvvm.target<verifyTarget = false>] {
  func.func @f() {
    %0 = nvvm.read.ptx.sreg.cluster.ctaid.x : i32
    return
  }
}

// -----

// expected-error @below {{Minimum NVVM target SM version is sm_20}}
gpu.module @m [#nvvm.target<chip = "sm_13">] {}

// -----

gpu.module @m [#nvvm.target<chip = "gfx90">] {}

// -----

gpu.module @m [#nvvm.target<chip = "xx_90">] {}

// -----

gpu.module @m [#nvvm.target<chip = "sm_100">] {
  func.func @f() {
    // expected-error @below {{'nvvm.wgmma.fence.aligned' op is not supported on sm_100}}
    nvvm.wgmma.fence.aligned
    nvvm.cp.async.bulk.wait_group 0
    return
  }
}

// -----

gpu.module @m [#nvvm.target<chip = "sm_100">] {
  func.func @f() {
    // expected-error @below {{'nvvm.tcgen05.wait' op is not supported on sm_100}}
    nvvm.tcgen05.wait <load>
    return
  }
}

// -----

gpu.module @m [#nvvm.target<chip = "sm_100f">] {
  func.func @f() {
    // expected-error @below {{'nvvm.tcgen05.wait' op is not supported on sm_100f}}
    nvvm.tcgen05.wait <load>
    return
  }
}

// -----

gpu.module @m [#nvvm.target<chip = "sm_100a">] {
  func.func @f() {
    nvvm.tcgen05.wait <load>
    nvvm.cp.async.bulk.wait_group 0
    return
  }
}

// -----

gpu.module @m [#nvvm.target<chip = "sm_120a">] {
  func.func @f() {
    // expected-error @below {{'nvvm.tcgen05.wait' op is not supported on sm_120a}}
    nvvm.tcgen05.wait <load>
    return
  }
}

// -----

// Sparse matrices
func.func @f(%n: index, %a: memref<?xindex>, %b: memref<?xf64>, %u: memref<?xi8>) {
  %0 = gpu.create_csr %n, %n, %n, %a, %a, %b : memref<?xindex>, memref<?xindex>, memref<?xf64>
  %1 = gpu.create_csc %n, %n, %n, %a, %a, %b : memref<?xindex>, memref<?xindex>, memref<?xf64>
  %2 = gpu.create_coo_aos %n, %n, %n, %a, %b : memref<?xindex>, memref<?xf64>
  %3 = gpu.create_bsr %n, %n, %n, %n, %n, %a, %a, %b : memref<?xindex>, memref<?xindex>, memref<?xf64>
  %4 = gpu.create_2to4_spmat {PRUNE_ONLY} %n, %n, %b : memref<?xf64>
  %5 = gpu.create_dn_tensor %b, %n : index into memref<?xf64>
  gpu.spmv %0{TRANSPOSE}, %5, %5, %u : memref<?xi8> into f64
  gpu.spmm %0, %5{CONJUGATE_TRANSPOSE}, %5, %u, %u : memref<?xi8>, memref<?xi8> into f64
  %6 = gpu.sddmm_buffer_size %5, %5, %1 into f64
  gpu.sddmm %5, %5, %1, %u : memref<?xi8> into f64
  %7 = gpu.spgemm_create_descr
  %8 = gpu.spgemm_work_estimation_or_compute {COMPUTE} %0, %1, %2, %7, %n, %u : f32 into memref<?xi8>
  gpu.spgemm_copy %0, %1, %2, %7 : f32
  gpu.set_csr_pointers %0, %a, %a, %b : memref<?xindex>, memref<?xindex>, memref<?xf64>
  gpu.spgemm_destroy_descr %7
  gpu.destroy_dn_tensor %5
  gpu.destroy_sp_mat %3
  return
}

// -----

// The host, and where a thread is
func.func @f(%i: i32, %a: memref<*xf32>) {
  gpu.host_register %a : memref<*xf32>
  gpu.host_unregister %a : memref<*xf32>
  gpu.set_default_device %i
  %0 = gpu.global_id y
  %1 = gpu.grid_dim x
  %2 = gpu.subgroup_id upper_bound 4 : index
  %3 = gpu.num_subgroups : index
  %4 = gpu.subgroup_size : index
  %5 = gpu.cluster_block_id z
  gpu.barrier
  return
}

// -----

// A fourth id of the threads names the argument that comes next, the grid's size.
func.func @f(%n: index) {
  // expected-error @below {{region entry argument '%tz' is already in use}}
  // expected-note @below {{previously referenced here}}
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %n, %gy = %n, %gz = %n) threads(%tx, %ty, %tz, %tz) in (%sx = %n, %sy = %n, %sz = %n) {
    gpu.terminator
  }
  return
}

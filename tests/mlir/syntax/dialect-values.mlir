// RUN: mlir-opt %s --allow-unregistered-dialect --mlir-print-op-generic --mlir-print-local-scope | FileCheck %s
// The types and attributes of dialects are values: however one is written, it prints in one way.

// CHECK: {a = !llvm.struct<"a", packed (i32, struct<"a">, array<2 x ptr<1>>)>}
"x.op"() {a = !llvm.struct<"a", packed (i32, struct<"a">, array<2 x ptr<1>>)>} : () -> ()

// CHECK: {a = !llvm.struct<"b", opaque>}
"x.op"() {a = !llvm.struct<"b", opaque>} : () -> ()

// CHECK: {a = !llvm.struct<(!llvm.ppc_fp128, x86_amx, !ptr.ptr<#ptr.generic_space>, struct<()>)>}
"x.op"() {a = !llvm.struct<(ppc_fp128, x86_amx, !ptr.ptr<#ptr.generic_space>, struct<()>)>} : () -> ()

// CHECK: {a = !llvm.func<void (i32, ptr, ...)>}
"x.op"() {a = !llvm.func<void (i32, ptr, ...)>} : () -> ()

// CHECK: {a = !llvm.func<struct<(f32)> (...)>}
"x.op"() {a = !llvm.func<struct<(f32)> (...)>} : () -> ()

// CHECK: {a = !llvm.array<4 x target<"a", i32, !llvm.ptr, !llvm.ptr, 1, 2>>}
"x.op"() {a = !llvm.array<4 x target<"a", i32, !llvm.ptr, ptr, 1, 2>>} : () -> ()

// CHECK: {a = !llvm.ptr}
"x.op"() {a = !llvm<ptr>} : () -> ()

// CHECK: {a = #llvm.constant_range<i32, 0, 12>}
"x.op"() {a = #llvm.constant_range<i32, 0, 12>} : () -> ()

// CHECK: {a = #llvm.constant_range<i8, -1, -56>}
"x.op"() {a = #llvm.constant_range<i8, -1, 200>} : () -> ()

// CHECK: {a = #llvm.di_expression<[DW_OP_LLVM_convert(16, DW_ATE_signed), DW_OP_lit3, DW_OP_LLVM_fragment(16, 32)]>}
"x.op"() {a = #llvm.di_expression<[DW_OP_LLVM_convert(16, DW_ATE_signed), DW_OP_lit3, DW_OP_LLVM_fragment(16, 32)]>} : () -> ()

// CHECK: {a = #llvm.di_expression<>}
"x.op"() {a = #llvm.di_expression<>} : () -> ()

// CHECK: {a = #llvm.mlir.module_flag<error, "CG Profile", [#llvm.cgprofile_entry<from = @a, to = @b, count = 2>]>}
"x.op"() {a = #llvm.mlir.module_flag<error, "CG Profile", [#llvm.cgprofile_entry<from = @a, to = @b, count = 2>]>} : () -> ()

// CHECK: {a = #llvm.mlir.module_flag<max, "a", 1 : i64>}
"x.op"() {a = #llvm.mlir.module_flag<max, "a", 1>} : () -> ()

// CHECK: {a = #llvm.alias_scope<id = "a", domain = <id = distinct[0]<>>>}
"x.op"() {a = #llvm.alias_scope<id = "a", domain = <id = distinct[0]<>>>} : () -> ()

// CHECK: {a = #llvm.di_label<scope = #llvm.di_derived_type<tag = DW_TAG_member>>}
"x.op"() {a = #llvm.di_label<scope = #llvm.di_derived_type<tag = DW_TAG_member>>} : () -> ()

// CHECK: {a = #gpu.object<#nvvm.target, properties = {a = 1 : i64}, kernels = <[#gpu.kernel_metadata<"a", () -> (), arg_attrs = [{}]>, #gpu.kernel_metadata<"b", () -> ()>]>, bin = "x">}
"x.op"() {a = #gpu.object<#nvvm.target, properties = {a = 1}, kernels = <[#gpu.kernel_metadata<"b", () -> ()>, #gpu.kernel_metadata<"a", () -> (), arg_attrs = [{}]>]>, bin = "x">} : () -> ()

// CHECK: {a = #gpu.object<#rocdl.target<O = 3, abi = "500", link = ["a"]>, "x">}
"x.op"() {a = #gpu.object<#rocdl.target<O = 3, abi = "500", link = ["a"]>, "x">} : () -> ()

// CHECK: {a = #gpu.object<#xevm.target, "x">}
"x.op"() {a = #gpu.object<#xevm.target, fatbin = "x">} : () -> ()

// CHECK: {a = #gpu.select_object<#nvvm.target<chip = "sm_90">>}
"x.op"() {a = #gpu.select_object<#nvvm.target<chip = "sm_90", O = 2>>} : () -> ()

// CHECK: {a = #gpu.select_object<1 : i64>}
"x.op"() {a = #gpu.select_object<1>} : () -> ()

// CHECK: {a = !gpu.mma_matrix<16x16xsi8, "AOp">}
"x.op"() {a = !gpu.mma_matrix<16x16xsi8, "AOp">} : () -> ()

// CHECK: {a = !gpu.sparse.spmat_handle}
"x.op"() {a = !gpu.sparse.spmat_handle} : () -> ()

// CHECK: {a = !async.value<memref<2xf32>>}
"x.op"() {a = !async.value<memref<2xf32>>} : () -> ()

// CHECK: {a = !emitc.array<2x3x!emitc.ptr<i32>>}
"x.op"() {a = !emitc.array<2x3x!emitc.ptr<i32>>} : () -> ()

// CHECK: {a = !emitc.lvalue<!emitc.opaque<"x">>}
"x.op"() {a = !emitc.lvalue<!emitc.opaque<"x">>} : () -> ()

// CHECK: {a = !tosa.shape<2>}
"x.op"() {a = !tosa.shape<2>} : () -> ()

// CHECK: {a = #complex.number<:f32 1.000000e+00, 1.000000e-01> : complex<f32>}
"x.op"() {a = #complex.number<:f32 1.0, 0.1>} : () -> ()

// CHECK: {a = #complex.number<:f64 -1.000000e+00, 1.000000e-01> : complex<f64>}
"x.op"() {a = #complex.number<:f64 -1.0, 0.1> : complex<f64>} : () -> ()

// CHECK: {a = #ml_program.extern : tensor<2xf32>}
"x.op"() {a = #ml_program.extern : tensor<2xf32>} : () -> ()

// CHECK: {a = #ml_program.extern}
"x.op"() {a = #ml_program.extern<tensor<2xf32>>} : () -> ()

// CHECK: {a = #ptr.null : !ptr.ptr<#ptr.generic_space>}
"x.op"() {a = #ptr.null : !ptr.ptr<#ptr.generic_space>} : () -> ()

// CHECK: {a = #ptr.address<16> : !ptr.ptr<#ptr.generic_space>}
"x.op"() {a = #ptr.address<16> : !ptr.ptr<#ptr.generic_space>} : () -> ()

// CHECK: {a = #ptr.spec<size = 32, abi = 32, preferred = 64, index = 8>}
"x.op"() {a = #ptr.spec<size = 32, abi = 32, preferred = 64, index = 8>} : () -> ()

// CHECK: {a = !quant.any<i8<-8:7>:f32>}
"x.op"() {a = !quant.any<i8<-8:7>:f32>} : () -> ()

// CHECK: {a = !quant.any<u4>}
"x.op"() {a = !quant.any<u4>} : () -> ()

// CHECK: {a = !quant.uniform<i8<-8:7>:f16, 5.000000e-01:3>}
"x.op"() {a = !quant.uniform<i8<-8:7>:f16, 0.5:3>} : () -> ()

// CHECK: {a = !quant.uniform<u8:f32:1, {5.000000e-01:3,1.000000e-01}>}
"x.op"() {a = !quant.uniform<ui8:f32:1, {0.5:3, 0.1}>} : () -> ()

// CHECK{LITERAL}: {a = !quant.uniform<u8:f32:{0:1, 1:2}, {{5.000000e-01:3, 1.000000e-01}, {1.000000e+00, 2.000000e+00:1}}>}
"x.op"() {a = !quant.uniform<u8:f32:{0:1, 1:2}, {{0.5:3, 0.1}, {1.0, 2.0:1}}>} : () -> ()

// CHECK: {a = !quant.uniform<i8:bf16:{}, {3.007810e-01}>}
"x.op"() {a = !quant.uniform<i8:bf16:{}, {0.3}>} : () -> ()

// CHECK: {a = !quant.calibrated<f32<-9.000000e-01:1.200000e+00>>}
"x.op"() {a = !quant.calibrated<f32<-0.9:1.2>>} : () -> ()

// CHECK: {a = #dlti.dl_entry<i32, "x">}
"x.op"() {a = #dlti.dl_entry<i32, "x">} : () -> ()

// CHECK: {a = !spirv.ptr<!spirv.array<4 x vector<2xf32>, stride=8>, Uniform>}
"x.op"() {a = !spirv.ptr<!spirv.array<4 x vector<2xf32>, stride=8>, Uniform>} : () -> ()

// CHECK: {a = !spirv.rtarray<i32, stride=4>}
"x.op"() {a = !spirv.rtarray<i32, stride=4>} : () -> ()

// CHECK: {a = !spirv.matrix<3 x vector<3xf32>>}
"x.op"() {a = !spirv.matrix<3 x vector<3xf32>>} : () -> ()

// CHECK: {a = !spirv.coopmatrix<8x16xi32, Subgroup, MatrixA>}
"x.op"() {a = !spirv.coopmatrix<8x16xi32, Subgroup, MatrixA>} : () -> ()

// CHECK: {a = !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>}
"x.op"() {a = !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>} : () -> ()

// CHECK: {a = !spirv.sampled_image<!spirv.image<i32, Cube, NoDepth, NonArrayed, SingleSampled, NeedSampler, R8>>}
"x.op"() {a = !spirv.sampled_image<!spirv.image<i32, Cube, NoDepth, NonArrayed, SingleSampled, NeedSampler, R8>>} : () -> ()

// CHECK: {a = !spirv.struct<(f32 [0, NonWritable, NonReadable], i32 [4, MatrixStride=16]), Block>}
"x.op"() {a = !spirv.struct<(f32 [0, NonWritable, NonReadable], i32 [4, MatrixStride=16]), Block>} : () -> ()

// CHECK: {a = !spirv.struct<A, (!spirv.ptr<!spirv.struct<A>, Uniform>, f32 [NonWritable])>}
"x.op"() {a = !spirv.struct<A, (!spirv.ptr<!spirv.struct<A>, Uniform>, f32 [NonWritable])>} : () -> ()

// CHECK: {a = !spirv.struct<()>}
"x.op"() {a = !spirv.struct<()>} : () -> ()

// CHECK: {a = !spirv.struct<B, ()>}
"x.op"() {a = !spirv.struct<B, ()>} : () -> ()

// CHECK: {a = !spirv.arm.tensor<2x3xi32>}
"x.op"() {a = !spirv.arm.tensor<2x3xi32>} : () -> ()

// CHECK: {a = !spirv.arm.tensor<*xi32>}
"x.op"() {a = !spirv.arm.tensor<*xi32>} : () -> ()

// CHECK: {a = !spirv.arm.tensor<?x?xf32>}
"x.op"() {a = !spirv.arm.tensor<?x?xf32>} : () -> ()

// CHECK: {a = vector<2x!llvm.ptr>}
"x.op"() {a = vector<2x!llvm.ptr>} : () -> ()

// CHECK: {a = memref<2x!llvm.ppc_fp128>}
"x.op"() {a = memref<2x!llvm.ppc_fp128>} : () -> ()

// CHECK: {a = memref<2xf32, #gpu.address_space<global>>}
"x.op"() {a = memref<2xf32, #gpu.address_space<global>>} : () -> ()

// CHECK: {a = #spirv.vce<v1.0, [Shader, Int8], [SPV_KHR_8bit_storage]>}
"x.op"() {a = #spirv.vce<v1.0, [Shader, Int8], [SPV_KHR_8bit_storage]>} : () -> ()

// CHECK: {a = #spirv.target_env<#spirv.vce<v1.3, [], []>, api=Vulkan, AMD:DiscreteGPU:7, #spirv.resource_limits<>>}
"x.op"() {a = #spirv.target_env<#spirv.vce<v1.3, [], []>, api=Vulkan, AMD:DiscreteGPU:7, #spirv.resource_limits<subgroup_size = 32, max_compute_workgroup_size = [128 : i32, 128 : i32, 64 : i32]>>} : () -> ()

// CHECK: {a = #spirv.interface_var_abi<(0, 1), Uniform>}
"x.op"() {a = #spirv.interface_var_abi<(0, 1), Uniform>} : () -> ()

// CHECK: {a = !pdl.range<value>}
"x.op"() {a = !pdl.range<value>} : () -> ()

// CHECK: {a = !transform.param<i64>}
"x.op"() {a = !transform.param<i64>} : () -> ()

// CHECK: {a = !transform.test_dialect_op}
"x.op"() {a = !transform.test_dialect_op} : () -> ()

// CHECK: {a = !smt.array<[!smt.int -> !smt.bv<4>]>}
"x.op"() {a = !smt.array<[!smt.int -> !smt.bv<4>]>} : () -> ()

// CHECK: {a = !smt.func<(!smt.int, !smt.bool) !smt.sort<"a"[!smt.int]>>}
"x.op"() {a = !smt.func<(!smt.int, !smt.bool) !smt.sort<"a"[!smt.int]>>} : () -> ()

// CHECK: {a = #smt.bv<-3> : !smt.bv<3>}
"x.op"() {a = #smt.bv<5> : !smt.bv<3>} : () -> ()

// CHECK: {a = #smt.bv<-2> : !smt.bv<8>}
"x.op"() {a = #smt.bv<-2> : !smt.bv<8>} : () -> ()

// CHECK: {a = #smt.bv<300> : !smt.bv<64>}
"x.op"() {a = #smt.bv<300> : !smt.bv<64>} : () -> ()

// CHECK: {a = !amdgpu.tdm_gather_base<i32, i16>}
"x.op"() {a = !amdgpu.tdm_gather_base<i32, i16>} : () -> ()

// CHECK: {a = !xegpu.mem_desc<16x64xf16, #xegpu.mem_layout<stride = [1, 16]>>}
"x.op"() {a = !xegpu.mem_desc<16x64xf16, #xegpu.mem_layout<stride = [1, 16]>>} : () -> ()

// CHECK: {a = #xegpu.layout<sg_layout = [1, 2], sg_data = [1, 2], inst_data = [1, 2], lane_layout = [1, 2], lane_data = [1, 2], order = [1, 0]>}
"x.op"() {a = #xegpu.layout<sg_layout = [1, 2], sg_data = [1, 2], inst_data = [1, 2], lane_layout = [1, 2], lane_data = [1, 2], order = [1, 0]>} : () -> ()

// CHECK: {a = #xegpu.range<[0 : i64, 4 : i64]>}
"x.op"() {a = #xegpu.range<[0, 4]>} : () -> ()

// CHECK: {a = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed(nonunique, nonordered)), posWidth = 32, crdWidth = 8 }>}
"x.op"() {a = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed(nonunique, nonordered)), posWidth = 32, crdWidth = 8}>} : () -> ()

// CHECK: {a = #sparse_tensor.encoding<{ map = (d0, d1, d2) -> (d0 : batch, d1 : loose_compressed(nonunique), d2 : singleton(soa)) }>}
"x.op"() {a = #sparse_tensor.encoding<{map = (i, j, k) -> (i : batch, j : loose_compressed(nonunique), k : singleton(soa))}>} : () -> ()

// CHECK: {a = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 floordiv 2 : dense, d1 floordiv 3 : compressed, d0 mod 2 : dense, d1 mod 3 : dense) }>}
"x.op"() {a = #sparse_tensor.encoding<{map = {a, b, c, d}(i = a * 2 + c, j = b * 3 + d) -> (a = i floordiv 2 : dense, b = j floordiv 3 : compressed, c = i mod 2 : dense, d = j mod 3 : dense)}>} : () -> ()

// CHECK: {a = #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 floordiv 4 : dense, d1 mod 4 : structured[2, 4]) }>}
"x.op"() {a = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j floordiv 4 : dense, j mod 4 : structured[2, 4])}>} : () -> ()

// CHECK: {a = #sparse_tensor.encoding<{ map = [s0](d0, d1) -> (d0 * s0 : dense, d0 : dense, d1 : compressed) }>}
"x.op"() {a = #sparse_tensor.encoding<{map = [s](i, j) -> (i * s : dense, i : dense, j : compressed)}>} : () -> ()

// CHECK: {a = #sparse_tensor.encoding<{ map = (d0 : #sparse_tensor<slice(1, ?, 2)>, d1 : #sparse_tensor<slice(0, ?, 1)>) -> (d1 : dense, d0 : compressed) }>}
"x.op"() {a = #sparse_tensor.encoding<{map = (i : #sparse_tensor<slice(1, ?, 2)>, j) -> (j : dense, i : compressed)}>} : () -> ()

// CHECK: {a = tensor<2x2xf32, #sparse_tensor.encoding<{ map = (d0, d1) -> (d0 : dense, d1 : compressed), explicitVal = 1.000000e+00 : f32, implicitVal = 0.000000e+00 : f32 }>>}
"x.op"() {a = tensor<2x2xf32, #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed), explicitVal = 1.0 : f32, implicitVal = 0.0 : f32}>>} : () -> ()

// CHECK: {a = !sparse_tensor.iter_space<<{ map = (d0) -> (d0 : dense) }>, lvls = 0 to 2>}
"x.op"() {a = !sparse_tensor.iter_space<#sparse_tensor.encoding<{map = (i) -> (i : dense)}>, lvls = 0 to 2>} : () -> ()

// CHECK: {a = !sparse_tensor.iterator<<{ map = (d0) -> (d0 : dense) }>, lvls = 0>}
"x.op"() {a = !sparse_tensor.iterator<<{map = (i) -> (i : dense)}>, lvls = 0>} : () -> ()

// CHECK: {a = !wasmssa<limit[1:]>}
"x.op"() {a = !wasmssa<limit[1:]>} : () -> ()

// CHECK: {a = #arith.fastmath<nnan,ninf>}
"x.op"() {a = #arith.fastmath<nnan, ninf, nnan>} : () -> ()

// CHECK: {a = #arith.fastmath<fast>}
"x.op"() {a = #arith.fastmath<reassoc,nnan,ninf,nsz,arcp,contract,afn>} : () -> ()

// CHECK: {a = #arith.overflow<nsw, nuw>}
"x.op"() {a = #arith.overflow<nuw, nsw>} : () -> ()

// CHECK: {a = #gpu<dim x>}
"x.op"() {a = #gpu<dim x>} : () -> ()

// CHECK: {a = #gpu<dim y>}
"x.op"() {a = #gpu<dim "y" ignored>} : () -> ()

// CHECK: {a = !llvm.ptr}
"x.op"() {a = !llvm.ptr<0>} : () -> ()

// CHECK: {a = #llvm.di_local_variable<scope = #llvm.di_file<"a" in "b">, flags = "Private|Virtual">}
"x.op"() {a = #llvm.di_local_variable<flags = "Virtual|Private", line = 0, scope = #llvm.di_file<"a" in "b">>} : () -> ()

// CHECK: {a = #llvm.tbaa_type_desc<id = "a", members = {<#llvm.tbaa_root<id = "r">, 0>}>}
"x.op"() {a = #llvm.tbaa_type_desc<id = "a", members = {#llvm.tbaa_member<#llvm.tbaa_root<id = "r">, 0>}>} : () -> ()

// CHECK: {a = #llvm.target_features<[]>}
"x.op"() {a = #llvm.target_features<[]>} : () -> ()

// CHECK: {a = #gpu.loop_dim_map<processor = block_x, map = (d0) -> (d0), bound = (d0) -> (d0)>}
"x.op"() {a = #gpu.loop_dim_map<bound = (d0) -> (d0 + 0), map = (i) -> (i), processor = block_x>} : () -> ()

// CHECK: {a = #spirv.entry_point_abi<workgroup_size = [1, 2, 3]>}
"x.op"() {a = #spirv.entry_point_abi<workgroup_size = [1, 2, 3]>} : () -> ()

// CHECK: {a = #tosa.conv_quant<input_zp = 16, weight_zp = -1>}
"x.op"() {a = #tosa.conv_quant<weight_zp = -1, input_zp = 0x10>} : () -> ()

// CHECK{LITERAL}: {a = #shard<axisarray[[0], [1, 2]]>}
"x.op"() {a = #shard<axisarray [[0], [1, 2]]>} : () -> ()

// CHECK: {a = #linalg.iterator_type<parallel>}
"x.op"() {a = #linalg.iterator_type<parallel>} : () -> ()

// CHECK: {a = #vector.kind<add>}
"x.op"() {a = #vector.kind<add>} : () -> ()

// CHECK: {a = #omp<clause_task_depend(taskdependin)>}
"x.op"() {a = #omp<clause_task_depend (taskdependin)>} : () -> ()

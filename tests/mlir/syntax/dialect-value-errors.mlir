// RUN: mlir-opt %s --split-input-file --verify-diagnostics --allow-unregistered-dialect
// Mistakes in the types and attributes of dialects.

// expected-error @below {{expected non-function type}}
#a = !llvm.struct<(index, ppc_fp128, struct<(index)>, vector<2xptr>)>
"x.op"() : () -> ()

// -----

// expected-error @below {{expected valid keyword}}
#a = !llvm<"ptr">
"x.op"() : () -> ()

// -----

// expected-error @below {{invalid kind of attribute specified}}
// expected-error @below {{failed to parse LLVM_DILabelAttr parameter 'scope' which is to be a `DIScopeAttr`}}
#a = #llvm.di_label<scope = #llvm.di_basic_type<name = "a">>
"x.op"() : () -> ()

// -----

// expected-error @below {{invalid kind of attribute specified}}
// expected-error @below {{failed to parse LLVM_DISubprogramAttr parameter 'retainedNodes' which is to be a `::llvm::ArrayRef<DINodeAttr>`}}
#a = #llvm.di_subprogram<retainedNodes = #llvm.di_expression<>>
"x.op"() : () -> ()

// -----

// expected-error @below {{expected attribute value}}
// expected-error @below {{failed to parse LLVM_DISubprogramAttr parameter 'retainedNodes' which is to be a `::llvm::ArrayRef<DINodeAttr>`}}
#a = #llvm.di_subprogram<retainedNodes = #llvm.di_annotation<name = "a", value = "b">, annotations = #llvm.di_module<>>
"x.op"() : () -> ()

// -----

// expected-error @below {{invalid kind of attribute specified}}
// expected-error @below {{failed to parse LoopAnnotationAttr parameter 'startLoc' which is to be a `FusedLoc`}}
#a = #llvm.loop_annotation<startLoc = loc("a")>
"x.op"() : () -> ()

// -----

// expected-error @below {{scale 7.000000e+04 out of expressed type range [5.960464e-08, 6.550400e+04]}}
#a = !quant.uniform<i8:f16, 70000.0>
"x.op"() : () -> ()

// -----

// expected-error @below {{scale 7.000000e+02 out of expressed type range [1.953125e-03, 4.480000e+02]}}
#a = !quant.uniform<i8:f8E4M3FN, 700.0>
"x.op"() : () -> ()

// -----

// expected-error @below {{sampled image Dim must not be SubpassData or Buffer, got Buffer}}
#a = !spirv.sampled_image<!spirv.image<f32, Buffer, NoDepth, NonArrayed, SingleSampled, NeedSampler, R8>>
"x.op"() : () -> ()

// -----

// expected-error @below {{failed to verify 'elementType': VectorElementTypeInterface instance}}
#a = vector<2x!spirv.ptr<f32, Uniform>>
"x.op"() : () -> ()

// -----

// expected-error @below {{invalid memref element type}}
#a = memref<2x!spirv.ptr<f32, Uniform>>
"x.op"() : () -> ()

// -----

// expected-error @below {{invalid memref element type}}
#a = memref<2x!llvm.ptr>
"x.op"() : () -> ()

// -----

// expected-error @below {{failed to verify 'elementType': VectorElementTypeInterface instance}}
#a = vector<2x!quant.uniform<i8:f32, 1.0>>
"x.op"() : () -> ()

// -----

// expected-error @below {{invalid memref element type}}
#a = memref<2x!quant.uniform<i8:f32, 1.0>>
"x.op"() : () -> ()

// -----

// expected-error @below {{invalid memref element type}}
#a = memref<2x!emitc.opaque<"a">>
"x.op"() : () -> ()

// -----

// expected-error @below {{invalid memref element type}}
#a = memref<2x!emitc.size_t>
"x.op"() : () -> ()

// -----

// expected-error @below {{invalid memref element type}}
#a = memref<2x!emitc.ptr<i32>>
"x.op"() : () -> ()

// -----

// expected-error @below {{invalid memref element type}}
#a = memref<2x!async.token>
"x.op"() : () -> ()

// -----

// expected-error @below {{invalid memref element type}}
#a = memref<2x!gpu.mma_matrix<2x2xf32, "AOp">>
"x.op"() : () -> ()

// -----

// expected-error @below {{failed to verify 'elementType': VectorElementTypeInterface instance}}
#a = vector<2x!tosa.mxint8>
"x.op"() : () -> ()

// -----

// expected-error @below {{multiple memory spaces specified in memref type}}
#a = memref<2xf32, #spirv.storage_class<Uniform>, #ub.poison>
"x.op"() : () -> ()

// -----

// expected-error @below {{elements literal must be a shaped type}}
#a = dense<1> : !llvm.ptr
"x.op"() : () -> ()

// -----

// expected-error @below {{expected string token, got 1}}
#a = dense<1> : tensor<2x!quant.uniform<i8:f32, 1.0>>
"x.op"() : () -> ()

// -----

// expected-error @below {{expected location attribute, but got#ub.poison}}
#a = loc(#ub.poison)
"x.op"() : () -> ()

// -----

// expected-error @below {{element of pdl.range cannot be another range, but got'!pdl.range<type>'}}
#a = !pdl.range<range<type>>
"x.op"() : () -> ()

// -----

// expected-error @below {{only supports integer types with width <=64}}
#a = !transform.param<f32>
"x.op"() : () -> ()

// -----

// expected-error @below {{invalid level type: level format doesn't support the properties}}
// expected-error @below {{failed to parse SparseTensor_StorageSpecifier parameter 'encoding' which is to be a `::mlir::sparse_tensor::SparseTensorEncodingAttr`}}
#a = !sparse_tensor.storage_specifier<#sparse_tensor.encoding<{map = (i) -> (i : dense(nonunique))}>>
"x.op"() : () -> ()

// -----

// expected-error @below {{unknown gpu type: nonsense}}
#a = !gpu.nonsense
"x.op"() : () -> ()

// -----

// expected-error @below {{unknown attribute `nonsense` in dialect `arith`}}
#a = #arith.nonsense
"x.op"() : () -> ()

// -----

// expected-error @below {{unknown  type `nonsense` in dialect `async`}}
#a = !async.nonsense
"x.op"() : () -> ()

// -----

// expected-error @below {{dialect 'arith' provides no type parsing hook}}
#a = !arith.anything
"x.op"() : () -> ()

// -----

// expected-error @below {{dialect 'func' provides no attribute parsing hook}}
#a = #func.anything
"x.op"() : () -> ()

// -----

// expected-error @below {{unexpected type, expected keyword}}
#a = !llvm.i32
"x.op"() : () -> ()

// -----

// expected-error @below {{unknown quantized type nonsense}}
#a = !quant.nonsense
"x.op"() : () -> ()

// -----

// expected-error @below {{unknown SPIR-V attribute kind: nonsense}}
#a = #spirv.nonsense
"x.op"() : () -> ()

// -----

// expected-error @below {{unknown type mnemonic: nonsense}}
#a = !transform.nonsense
"x.op"() : () -> ()

// -----

// expected-error @below {{expected valid keyword}}
#a = #gpu<1>
"x.op"() : () -> ()

// -----

// expected-error @below {{expected ::mlir::arith::FastMathFlags to be one of: none, reassoc, nnan, ninf, nsz, arcp, contract, afn, fast}}
// expected-error @below {{failed to parse Arith_FastMathAttr parameter 'value' which is to be a `::mlir::arith::FastMathFlags`}}
#a = #arith.fastmath<slow>
"x.op"() : () -> ()

// -----

// expected-error @below {{expected valid keyword or string}}
// expected-error @below {{failed to parse Arith_FastMathAttr parameter 'value' which is to be a `::mlir::arith::FastMathFlags`}}
#a = #arith.fastmath<>
"x.op"() : () -> ()

// -----

// expected-error @below {{expected '<'}}
#a = #arith.fastmath
"x.op"() : () -> ()

// -----

// expected-error @below {{expected one of [external, available_externally, linkonce, linkonce_odr, weak, weak_odr, appending, internal, private, extern_weak, common] for LLVM linkage types, got: strong}}
// expected-error @below {{failed to parse LinkageAttr parameter 'linkage' which is to be a `linkage::Linkage`}}
#a = #llvm.linkage<strong>
"x.op"() : () -> ()

// -----

// expected-error @below {{expected keyword for LLVM linkage types}}
// expected-error @below {{failed to parse LinkageAttr parameter 'linkage' which is to be a `linkage::Linkage`}}
#a = #llvm.linkage<1>
"x.op"() : () -> ()

// -----

// expected-error @below {{invalid kind of attribute specified}}
// expected-error @below {{failed to parse LLVM_DIFileAttr parameter 'name' which is to be a `StringAttr`}}
#a = #llvm.di_file<1 in "b">
"x.op"() : () -> ()

// -----

// expected-error @below {{expected 'in'}}
#a = #llvm.di_file<"a" of "b">
"x.op"() : () -> ()

// -----

// expected-error @below {{expected ','}}
#a = #tosa.conv_quant<input_zp = 1>
"x.op"() : () -> ()

// -----

// expected-error @below {{duplicate or unknown struct parameter name: input_zp}}
#a = #tosa.conv_quant<input_zp = 1, input_zp = 2>
"x.op"() : () -> ()

// -----

// expected-error @below {{struct is missing required parameter: exportSymbols}}
#a = #llvm.di_namespace<name = "a">
"x.op"() : () -> ()

// -----

// expected-error @below {{integer value too large}}
// expected-error @below {{failed to parse LLVM_DINamespaceAttr parameter 'exportSymbols' which is to be a `bool`}}
#a = #llvm.di_namespace<exportSymbols = 2>
"x.op"() : () -> ()

// -----

// expected-error @below {{expected valid keyword}}
// expected-error @below {{expected a parameter name in struct}}
#a = #llvm.di_namespace<exportSymbols = true, 1>
"x.op"() : () -> ()

// -----

// expected-error @below {{invalid debug info debug info tag name: DW_TAG_nonsense}}
// expected-error @below {{failed to parse LLVM_DIBasicTypeAttr parameter 'tag' which is to be a `unsigned`}}
#a = #llvm.di_basic_type<tag = DW_TAG_nonsense, name = "a">
"x.op"() : () -> ()

// -----

// expected-error @below {{invalid debug info debug info operation encoding name: DW_OP_lit32}}
// expected-error @below {{failed to parse LLVM_DIExpressionElemAttr parameter 'opcode' which is to be a `unsigned`}}
// expected-error @below {{failed to parse LLVM_DIExpressionAttr parameter 'operations' which is to be a `::llvm::ArrayRef<DIExpressionElemAttr>`}}
#a = #llvm.di_expression<[DW_OP_lit32]>
"x.op"() : () -> ()

// -----

// expected-error @below {{invalid kind of attribute specified}}
// expected-error @below {{failed to parse LLVM_DILexicalBlockAttr parameter 'file' which is to be a `DIFileAttr`}}
#a = #llvm.di_lexical_block<scope = #llvm.di_file<"a" in "b">, file = #ub.poison>
"x.op"() : () -> ()

// -----

// expected-error @below {{id of an alias scope must be a StringAttr or a DistrinctAttr}}
#a = #llvm.alias_scope<id = 1, domain = <id = "d">>
"x.op"() : () -> ()

// -----

// expected-error @below {{target features must start with '+' or '-'}}
#a = #llvm.target_features<["sse"]>
"x.op"() : () -> ()

// -----

// expected-error @below {{only integer and string values are currently supported for unknown key '"a"'}}
#a = #llvm.mlir.module_flag<error, "a", 1.0>
"x.op"() : () -> ()

// -----

// expected-error @below {{expected integer value}}
// expected-error @below {{expected ']'}}
// expected-error @below {{failed to parse SPIRV_EntryPointABIAttr parameter 'workgroup_size' which is to be a `DenseI32ArrayAttr`}}
#a = #spirv.entry_point_abi<workgroup_size = [a]>
"x.op"() : () -> ()

// -----

// expected-error @below {{invalid kind of type specified: expected builtin.vector, but found 'i32'}}
// expected-error @below {{failed to parse NVGPU_WarpgroupAccumulator parameter 'fragmented' which is to be a `VectorType`}}
#a = !nvgpu.warpgroup.accumulator<fragmented = i32>
"x.op"() : () -> ()

// -----

// expected-error @below {{integer value too large}}
// expected-error @below {{failed to parse LLVMPointerType parameter 'addressSpace' which is to be a `unsigned`}}
#a = !llvm.ptr<4294967296>
"x.op"() : () -> ()

// -----

// expected-error @below {{invalid array element type: '!llvm.void'}}
#a = !llvm.array<2 x void>
"x.op"() : () -> ()

// -----

// expected-error @below {{invalid function argument type: '!llvm.void'}}
#a = !llvm.func<i32 (void)>
"x.op"() : () -> ()

// -----

// expected-error @below {{struct without a body only allowed in a recursive struct}}
#a = !llvm.struct<"a">
"x.op"() : () -> ()

// -----

// expected-error @below {{identifier already used for an enclosing struct}}
#a = !llvm.struct<"a", (struct<"a", (i32)>)>
"x.op"() : () -> ()

// -----

// expected-error @below {{invalid LLVM structure element type: '!llvm.label'}}
#a = !llvm.struct<(i32, label)>
"x.op"() : () -> ()

// -----

// expected-error @below {{identified type already used with a different body}}
#a = [!llvm.struct<"a", (i32)>, !llvm.struct<"a", (i64)>]
"x.op"() : () -> ()

// -----

// expected-error @below {{failed to parse parameter list for target extension type}}
#a = !llvm.target<"a", 1, i32>
"x.op"() : () -> ()

// -----

// expected-error @below {{MMAMatrixType must have exactly two dimensions}}
#a = !gpu.mma_matrix<16xf16, "AOp">
"x.op"() : () -> ()

// -----

// expected-error @below {{operand expected to be one of AOp, BOp or COp}}
#a = !gpu.mma_matrix<16x16xf16, "DOp">
"x.op"() : () -> ()

// -----

// expected-error @below {{the target attribute must implement or promise the `gpu::TargetAttrInterface`}}
#a = #gpu.object<1, "x">
"x.op"() : () -> ()

// -----

// expected-error @below {{expected keyword for GPU object format}}
#a = #gpu.object<#nvvm.target, text = "x">
"x.op"() : () -> ()

// -----

// expected-error @below {{expected all kernels to be uniquely named}}
#a = #gpu.kernel_table<[#gpu.kernel_metadata<"a", () -> ()>, #gpu.kernel_metadata<"a", () -> ()>]>
"x.op"() : () -> ()

// -----

// expected-error @below {{The optimization level must be a number between 0 and 3.}}
#a = #nvvm.target<O = 4>
"x.op"() : () -> ()

// -----

// expected-error @below {{shape must not be empty}}
#a = !emitc.array<f32>
"x.op"() : () -> ()

// -----

// expected-error @below {{invalid array element type ''i3''}}
#a = !emitc.array<2xi3>
"x.op"() : () -> ()

// -----

// expected-error @below {{pointer not allowed as outer type with !emitc.opaque, use !emitc.ptr instead}}
#a = !emitc.opaque<"int*">
"x.op"() : () -> ()

// -----

// expected-error @below {{pointers to lvalues are not allowed}}
#a = !emitc.ptr<!emitc.lvalue<i32>>
"x.op"() : () -> ()

// -----

// expected-error @below {{expected non-function type}}
// expected-error @below {{failed to parse async value type}}
#a = !async.value<>
"x.op"() : () -> ()

// -----

// expected-error @below {{invalid rank (must be >= 0): -1}}
#a = !tosa.shape<-1>
"x.op"() : () -> ()

// -----

// expected-error @below {{unexpected decimal integer literal for a floating point value}}
// expected-note @below {{add a trailing dot}}
#a = #complex.number<:f32 1, 0.0>
"x.op"() : () -> ()

// -----

// expected-error @below {{preferred alignment is expected to be at least as large as ABI alignment}}
#a = #ptr.spec<size = 32, abi = 64, preferred = 32>
"x.op"() : () -> ()

// -----

// expected-error @below {{illegal storage type minimum: -200}}
#a = !quant.uniform<i8<-200:7>:f32, 0.5>
"x.op"() : () -> ()

// -----

// expected-error @below {{illegal storage min and storage max: (7:7)}}
#a = !quant.uniform<i8<7:7>:f32, 0.5>
"x.op"() : () -> ()

// -----

// expected-error @below {{illegal storage type prefix}}
#a = !quant.uniform<x8:f32, 0.5>
"x.op"() : () -> ()

// -----

// expected-error @below {{invalid kind of type specified}}
#a = !quant.uniform<i8:i32, 0.5>
"x.op"() : () -> ()

// -----

// expected-error @below {{scale -5.000000e-01 out of expressed type range [1.401298e-45, 3.402823e+38]}}
#a = !quant.uniform<i8:f32, -0.5>
"x.op"() : () -> ()

// -----

// expected-error @below {{illegal quantized dimension: -1}}
#a = !quant.uniform<i8:f32:-1, {0.5}>
"x.op"() : () -> ()

// -----

// expected-error @below {{illegal block size: 0}}
#a = !quant.uniform<i8:f32:{0:0}, {0.5}>
"x.op"() : () -> ()

// -----

// expected-error @below {{tensor literal is invalid; ranks are not consistent between elements}}
#a = !quant.uniform<i8:f32:{0:1, 1:1}, {{0.5}, 0.5}>
"x.op"() : () -> ()

// -----

// expected-error @below {{illegal min and max: (1.000000e+00:1.000000e+00)}}
#a = !quant.calibrated<f32<1.0:1.0>>
"x.op"() : () -> ()

// -----

// expected-error @below {{repeated DLTI key: "a"}}
#a = #dlti.map<"a" = 1, "a" = 2>
"x.op"() : () -> ()

// -----

// expected-error @below {{empty string as DLTI key is not allowed}}
#a = #dlti.dl_spec<"" = 1>
"x.op"() : () -> ()

// -----

// expected-error @below {{no DLTI entries provided}}
#a = #dlti.target_device_spec<>
"x.op"() : () -> ()

// -----

// expected-error @below {{value associated with key "CPU" is not a DLTI device spec}}
#a = #dlti.target_system_spec<"CPU" = 1>
"x.op"() : () -> ()

// -----

// expected-error @below {{cannot use 'index' to compose SPIR-V types}}
#a = !spirv.ptr<index, Uniform>
"x.op"() : () -> ()

// -----

// expected-error @below {{unknown storage class: Nowhere}}
#a = !spirv.ptr<f32, Nowhere>
"x.op"() : () -> ()

// -----

// expected-error @below {{expected array length greater than 0}}
#a = !spirv.array<0 x f32>
"x.op"() : () -> ()

// -----

// expected-error @below {{matrix is expected to have 2, 3, or 4 columns}}
#a = !spirv.matrix<5 x vector<3xf32>>
"x.op"() : () -> ()

// -----

// expected-error @below {{offset specification must be given for all members}}
#a = !spirv.struct<(f32 [0], i32)>
"x.op"() : () -> ()

// -----

// expected-error @below {{recursive struct reference not nested in struct definition}}
#a = !spirv.struct<A>
"x.op"() : () -> ()

// -----

// expected-error @below {{arm.tensor shape dimensions must be either fully dynamic or completed shaped}}
#a = !spirv.arm.tensor<?x2xf32>
"x.op"() : () -> ()

// -----

// expected-error @below {{unknown capability: Nonsense}}
#a = #spirv.vce<v1.0, [Nonsense], []>
"x.op"() : () -> ()

// -----

// expected-error @below {{domain types must be any non-function SMT type}}
#a = !smt.func<(i32) !smt.bool>
"x.op"() : () -> ()

// -----

// expected-error @below {{integer value out of range for given bit-vector type '!smt.bv<3>'}}
#a = #smt.bv<9> : !smt.bv<3>
"x.op"() : () -> ()

// -----

// expected-error @below {{expected sg_data and sg_layout to have the same rank}}
#a = #xegpu.layout<sg_layout = [1, 2], sg_data = [1]>
"x.op"() : () -> ()

// -----

// expected-error @below {{expected compressed or loose_compressed level before singleton level}}
#a = #sparse_tensor.encoding<{map = (i) -> (i : singleton)}>
"x.op"() : () -> ()

// -----

// expected-error @below {{failed to infer lvlToDim from dimToLvl}}
#a = #sparse_tensor.encoding<{map = (i, j) -> (i + j : dense)}>
"x.op"() : () -> ()

// -----

// expected-error @below {{unexpected position bitwidth: 7}}
#a = #sparse_tensor.encoding<{map = (i) -> (i : dense), posWidth = 7}>
"x.op"() : () -> ()

// -----

// expected-error @below {{dimension-rank mismatch between encoding and tensor shape: 1 != 2}}
#a = tensor<2x2xf32, #sparse_tensor.encoding<{map = (i) -> (i : dense)}>>
"x.op"() : () -> ()

// -----

// expected-error @below {{element type must be 1, 2, 4, or 8 bytes wide but type 'i128' is 16 bytes wide.}}
!t = !amdgpu.tdm_gather_base<i128, i16>

// -----

// expected-error @below {{index type must be i16 or i32 but index type is 'i8'.}}
!t = !amdgpu.tdm_gather_base<f32, i8>

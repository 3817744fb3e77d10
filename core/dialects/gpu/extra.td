def GPU_Dialect : Dialect { let name = "gpu"; }
class GPU_Op<string mnemonic, list<Trait> traits = []> : Op<GPU_Dialect, mnemonic, traits>;

def GPU_Token : Type<NameIs<"gpu.async.token">, "async token type">;
def GPU_Size : AnyTypeOf<[Index, I32, I64]>;
def GPU_SizeHint : OptionalAttr<ConfinedAttr<DenseI32ArrayAttr,
    [AttrConstraint<Has<"count", 3>, "with 3 elements (if present)">]>>;
class GPU_ListOf<Pred each, string text>
    : ConfinedAttr<TypedArrayAttrBase<Attr<each>, text>, [ArrayMinCount<1>]>;
def GPU_Targets : GPU_ListOf<Or<[NameIs<"nvvm.target">, NameIs<"rocdl.target">,
    NameIs<"xevm.target">, NameIs<"spirv.target_env">]>, "array of GPU target attributes">;
def GPU_Objects : GPU_ListOf<NameIs<"gpu.object">, "an array of GPU object attributes">;
def GPU_Handler : OptionalAttr<ConfinedAttr<AnyAttr,
    [AttrConstraint<NameIs<"gpu.select_object">,
    "with the `OffloadingTranslationAttrTrait` trait.">]>>;

def GPU_ModuleOp : GPU_Op<"module", [IsolatedFromAbove, NoRegionArguments, SymbolTable, Symbol,
    GraphRegionNoTerminator]> {
  let arguments = (ins SymbolNameAttr:$sym_name, OptionalAttr<GPU_Targets>:$targets,
    GPU_Handler:$offloadingHandler);
  let regions = (region SizedRegion<1>:$bodyRegion);
  let assemblyFormat =
      "$sym_name (`<` $offloadingHandler^ `>`)? ($targets^)? attr-dict-with-keyword $bodyRegion";
}

def GPU_BinaryOp : GPU_Op<"binary", [Symbol]> {
  let arguments = (ins SymbolNameAttr:$sym_name, GPU_Handler:$offloadingHandler,
    GPU_Objects:$objects);
  let assemblyFormat = "$sym_name (`<` $offloadingHandler^ `>`)? attr-dict $objects";
}

def GPU_FuncOp : GPU_Op<"func", [HasParent<"gpu.module">, Symbol,
    NativeOpTrait<"GPUFuncOp::verifyType">,
    ParamNativeOpTrait<"FunctionOpInterface", "own body", [CallableOpInterface]>,
    NativeOpTrait<"GPUFuncOp::verifyBody">, IsolatedFromAbove]> {
  let arguments = (ins
    TypeAttrOf<FunctionType>:$function_type, OptionalAttr<DictArrayAttr>:$arg_attrs,
    OptionalAttr<DictArrayAttr>:$res_attrs, OptionalAttr<DictArrayAttr>:$workgroup_attrib_attrs,
    OptionalAttr<DictArrayAttr>:$private_attrib_attrs, GPU_SizeHint:$known_block_size,
    GPU_SizeHint:$known_grid_size, GPU_SizeHint:$known_cluster_size);
  let regions = (region AnyRegion:$body);
  let hasCustomAssemblyFormat = 1;
}

def GPU_ReturnOp : GPU_Op<"return", [HasParent<"gpu.func">, Terminator]> {
  let arguments = (ins Variadic<AnyType>:$operands);
  let assemblyFormat = "attr-dict ($operands^ `:` type($operands))?";
  let hasVerifier = 1;
}

// The module with the gpu.container_module attribute checks its kernel.
def GPU_LaunchFuncOp : GPU_Op<"launch_func", [AttrSizedOperandSegments,
    AllTypesMatch<["gridSizeX", "gridSizeY", "gridSizeZ", "blockSizeX", "blockSizeY",
    "blockSizeZ"]>]> {
  let arguments = (ins
    Variadic<GPU_Token>:$asyncDependencies, SymbolRefAttr:$kernel,
    GPU_Size:$gridSizeX, GPU_Size:$gridSizeY, GPU_Size:$gridSizeZ,
    GPU_Size:$blockSizeX, GPU_Size:$blockSizeY, GPU_Size:$blockSizeZ,
    Optional<GPU_Size>:$clusterSizeX, Optional<GPU_Size>:$clusterSizeY,
    Optional<GPU_Size>:$clusterSizeZ, Optional<I32>:$dynamicSharedMemorySize,
    Variadic<AnyType>:$kernelOperands, Optional<AnyType>:$asyncObject);
  let results = (outs Optional<GPU_Token>:$asyncToken);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}

// Types

def GPU_AsyncTokenType : TypeNamed<GPU_Dialect, "async.token">;
def GPU_DenseTensorHandleType : TypeNamed<GPU_Dialect, "sparse.dntensor_handle">;
def GPU_SparseMatrixHandleType : TypeNamed<GPU_Dialect, "sparse.spmat_handle">;
def GPU_SpGEMMHandleType : TypeNamed<GPU_Dialect, "sparse.spgemmop_handle">;
def GPU_MMAMatrixType : TypeNamed<GPU_Dialect, "mma_matrix",
    (ins "ArrayRef<int64_t>":$shape, "Type":$elementType, "StringRef":$operand)>;

def SPIRV_Dialect : Dialect { let name = "spirv"; }
class SPIRV_Op<string mnemonic, list<Trait> traits = []> : Op<SPIRV_Dialect, mnemonic, traits>;

def SPIRV_Pointer : Type<Native<"spirv_pointer">, "any SPIR-V pointer type">;
def SPIRV_Type : Type<Native<"spirv_type">,
    "void or bool or 8/16/32/64-bit integer or 16/32/64-bit float or BFloat16 or vector of " #
    "bool or 8/16/32/64-bit integer or 16/32/64-bit float or BFloat16 values of length 2/3/4/8/16" #
    " or any SPIR-V pointer type or any SPIR-V array type or any SPIR-V runtime array type" #
    " or any SPIR-V struct type or any SPIR-V cooperative matrix type or any SPIR-V matrix type" #
    " or any SPIR-V sampled image type or any SPIR-V image type or any SPIR-V tensorArm type">;

class SPIRV_Attr<string name, string text = ""> : Attr<NameIs<dialectName>, text> {
  string dialectName = "spirv." # name;
}
def SPIRV_Linkage : OptionalAttr<SPIRV_Attr<"linkage_attributes">>;

def SPIRV_InModule : PredOpTrait<"op must appear in a module-like op's block",
    Native<"spirv_in_module">>;
def SPIRV_InFunction : PredOpTrait<"op must appear in a function-like op's block",
    Native<"spirv_in_function">>;

def SPIRV_ModuleOp : SPIRV_Op<"module", [IsolatedFromAbove, NoRegionArguments, NoTerminator,
    SingleBlock, SymbolTable, Symbol, OptionalName]> {
  let arguments = (ins
    SPIRV_Attr<"addressing_model", "valid SPIR-V AddressingModel">:$addressing_model,
    SPIRV_Attr<"memory_model", "valid SPIR-V MemoryModel">:$memory_model,
    OptionalAttr<SPIRV_Attr<"vce", "version-capability-extension attribute">>:$vce_triple,
    OptionalAttr<StrAttr>:$sym_name);
  let regions = (region AnyRegion);
  let hasCustomAssemblyFormat = 1;
  let hasRegionVerifier = 1;
}

// The spirv.module around it checks its references.
def SPIRV_EntryPointOp : SPIRV_Op<"EntryPoint", [SPIRV_InModule]> {
  let arguments = (ins
    SPIRV_Attr<"execution_model", "valid SPIR-V ExecutionModel">:$execution_model,
    FlatSymbolRefAttr:$fn, SymbolRefArrayAttr:$interface);
  let hasCustomAssemblyFormat = 1;
}

def SPIRV_FuncOp : SPIRV_Op<"func", [Symbol, NativeOpTrait<"spirv::FuncOp::verifyType">,
    FunctionOpInterface, NativeOpTrait<"spirv::FuncOp::verifyBody">, SPIRV_InModule,
    IsolatedFromAbove]> {
  let arguments = (ins
    TypeAttrOf<FunctionType>:$function_type, OptionalAttr<DictArrayAttr>:$arg_attrs,
    OptionalAttr<DictArrayAttr>:$res_attrs, StrAttr:$sym_name,
    SPIRV_Attr<"function_control", "valid SPIR-V FunctionControl">:$function_control,
    SPIRV_Linkage:$linkage_attributes);
  let regions = (region AnyRegion:$body);
  let hasCustomAssemblyFormat = 1;
}

// The spirv.func around them checks what these two return.
def SPIRV_ReturnOp : SPIRV_Op<"Return", [SPIRV_InFunction, Terminator]> {
  let assemblyFormat = "attr-dict";
}

def SPIRV_ReturnValueOp : SPIRV_Op<"ReturnValue", [SPIRV_InFunction, Terminator]> {
  let arguments = (ins SPIRV_Type:$value);
  let assemblyFormat = "$value attr-dict `:` type($value)";
}

def SPIRV_FunctionCallOp : SPIRV_Op<"FunctionCall", [SPIRV_InFunction, CallOpInterface,
    SymbolUserOpInterface]> {
  let arguments = (ins FlatSymbolRefAttr:$callee, Variadic<SPIRV_Type>:$arguments,
    OptionalAttr<DictArrayAttr>:$arg_attrs, OptionalAttr<DictArrayAttr>:$res_attrs);
  let results = (outs Optional<SPIRV_Type>:$return_value);
  let assemblyFormat =
      "$callee `(` $arguments `)` attr-dict `:` functional-type($arguments, results)";
  let hasVerifier = 1;
}

def SPIRV_GlobalVariableOp : SPIRV_Op<"GlobalVariable", [SPIRV_InModule, Symbol]> {
  let arguments = (ins
    TypeAttr:$type, StrAttr:$sym_name, OptionalAttr<FlatSymbolRefAttr>:$initializer,
    OptionalAttr<I32Attr>:$location, OptionalAttr<I32Attr>:$binding,
    OptionalAttr<I32Attr>:$descriptor_set, OptionalAttr<StrAttr>:$built_in,
    SPIRV_Linkage:$linkage_attributes);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}

def SPIRV_AddressOfOp : SPIRV_Op<"mlir.addressof", [SPIRV_InFunction]> {
  let arguments = (ins FlatSymbolRefAttr:$variable);
  let results = (outs SPIRV_Pointer:$pointer);
  let assemblyFormat = "$variable attr-dict `:` type($pointer)";
  let hasVerifier = 1;
}

def SPIRV_SpecConstantOp : SPIRV_Op<"SpecConstant", [SPIRV_InModule, Symbol]> {
  let arguments = (ins StrAttr:$sym_name, TypedAttrInterface:$default_value);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}

def SPIRV_ReferenceOfOp : SPIRV_Op<"mlir.referenceof"> {
  let arguments = (ins FlatSymbolRefAttr:$spec_const);
  let results = (outs SPIRV_Type:$reference);
  let assemblyFormat = "$spec_const attr-dict `:` type($reference)";
  let hasVerifier = 1;
}

// Types and attributes. Each parameter that is an `Attribute` is one of the dialect's enums.

def SPIRV_PointerType : TypeNamed<SPIRV_Dialect, "ptr", (ins "Type":$pointeeType, "Attribute":$storageClass)>;
def SPIRV_ArrayType : TypeNamed<SPIRV_Dialect, "array",
    (ins "Type":$elementType, OptionalParameter<"unsigned">:$stride, "unsigned":$numElements)>;
def SPIRV_RuntimeArrayType : TypeNamed<SPIRV_Dialect, "rtarray",
    (ins "Type":$elementType, OptionalParameter<"unsigned">:$stride)>;
def SPIRV_MatrixType : TypeNamed<SPIRV_Dialect, "matrix", (ins "Type":$columnType, "unsigned":$numColumns)>;
def SPIRV_CooperativeMatrixType : TypeNamed<SPIRV_Dialect, "coopmatrix",
    (ins "ArrayRef<int64_t>":$shape, "Type":$elementType, "Attribute":$scope, "Attribute":$use)> {
  let interfaces = "ShapedType";
}
def SPIRV_TensorArmType : TypeNamed<SPIRV_Dialect, "arm.tensor",
    (ins OptionalParameter<"ArrayRef<int64_t>">:$shape, "Type":$elementType)> {
  let interfaces = "ShapedType";
}
def SPIRV_ImageType : TypeNamed<SPIRV_Dialect, "image", (ins "Type":$elementType, "Attribute":$dim,
    "Attribute":$depth, "Attribute":$arrayed, "Attribute":$sampling, "Attribute":$samplerUse,
    "Attribute":$format)>;
def SPIRV_SampledImageType : TypeNamed<SPIRV_Dialect, "sampled_image", (ins "Type":$imageType)>;
// A decoration is an array of its enum and its value, if it has one. One that only names a struct
// around it has no members.
def SPIRV_StructType : TypeNamed<SPIRV_Dialect, "struct", (ins OptionalParameter<"StringAttr">:$identifier,
    "ArrayRef<Type>":$members, OptionalParameter<"ArrayRef<unsigned>">:$offsets,
    "ArrayRef<ArrayAttr>":$memberDecorations, OptionalParameter<"ArrayAttr">:$decorations)>;

def SPIRV_TripleAttr : AttrNamed<SPIRV_Dialect, "vce",
    (ins "Attribute":$version, "ArrayRef<Attribute>":$capabilities, "ArrayRef<Attribute>":$extensions)>;
def SPIRV_TargetAttr : AttrNamed<SPIRV_Dialect, "target_env", (ins "Attribute":$triple,
    OptionalParameter<"Attribute">:$clientAPI, OptionalParameter<"Attribute">:$vendor,
    OptionalParameter<"Attribute">:$deviceType, DefaultValuedParameter<"unsigned", "2147483647">:$deviceID,
    "Attribute":$limits)>;
def SPIRV_InterfaceAttr : AttrNamed<SPIRV_Dialect, "interface_var_abi",
    (ins "unsigned":$descriptorSet, "unsigned":$binding, OptionalParameter<"Attribute">:$storageClass)>;

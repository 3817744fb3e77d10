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

def SPIRV_Branch_Extra : Extends<"Branch", [BranchOperands<"targetOperands">]>;

// The quantized types, which have no records in MLIR. All begin with the same five parameters.

defvar Quant_Common = (ins "Type":$storageType, "bool":$isSigned, "int64_t":$storageTypeMin,
    "int64_t":$storageTypeMax, OptionalParameter<"Type">:$expressedType);

def Quant_AnyType : TypeNamed<Quant_Dialect, "any", Quant_Common>;
// `scales` is an array of floats, with one zero point for each. A type that is quantized per axis has
// one of `quantizedDimensions`. One that is quantized per block has `blockSizes` for them, and
// `scaleShape`.
def Quant_UniformType : TypeNamed<Quant_Dialect, "uniform", !con(Quant_Common, (ins "ArrayAttr":$scales,
    "ArrayRef<int64_t>":$zeroPoints, OptionalParameter<"ArrayRef<int32_t>">:$quantizedDimensions,
    OptionalParameter<"ArrayRef<int64_t>">:$blockSizes, OptionalParameter<"ArrayRef<int64_t>">:$scaleShape))>;
// Only `expressedType` of the five is set.
def Quant_CalibratedType : TypeNamed<Quant_Dialect, "calibrated",
    !con(Quant_Common, (ins "FloatAttr":$min, "FloatAttr":$max))>;

// What every definition may use without an include. docs/definitions.md is the reference.
//
// A built-in dialect is NAME/NAME.td, which is generated, and NAME/extra.td, which has what the
// records lack. The two share a scope. In both, each declaration starts a line, and the first string
// in the def of an op, a type or an attribute is its mnemonic: that is how it is found without
// reading the others. What MLIR does in C++ comes from hooks; see core/ods/hook.h.

def ins;
def outs;
def region;
def successor;

class Dialect {
  string name = ?;
  // The importer wrote it, so what cannot be followed in its formats is no mistake.
  bit isImported = 0;
}

class Op<Dialect dialect, string mnemonic, list<Trait> props = []> {
  Dialect opDialect = dialect;
  string opName = mnemonic;
  list<Trait> traits = props;
  // Also: arguments, results, regions, successors, assemblyFormat, hasCustomAssemblyFormat,
  // hasVerifier, hasRegionVerifier, extraClassDefinition; defaultDialect, which is the dialect of
  // the short op names in its regions; and hasCustomNames, if C++ names its values or blocks.
}
// Adds traits, and perhaps a defaultDialect, to the generated op of that mnemonic. An interface
// with arguments takes the place of the same one without:
//   def SCF_IfOp_Extra : Extends<"if", [RegionEdges<"0>parent 1>parent">]>;
class Extends<string mnemonic, list<Trait> list = []> {
  string opName = mnemonic;
  list<Trait> traits = list;
}
// A class that several ops derive from, so that one hook can serve them.
class Family;
class Arguments<dag list> { dag arguments = list; }
class Results<dag list> { dag results = list; }

// ---- Predicates: on a type, an attribute or a region

class Pred<string form> { string test = form; }
class And<list<Pred> list> : Pred<"and"> { list<Pred> children = list; }
class Or<list<Pred> list> : Pred<"or"> { list<Pred> children = list; }
class Neg<Pred child> : Pred<"not"> { list<Pred> children = [child]; }
def TruePred : And<[]>;
// C++, which is not run.
class CPred<code text> : Pred<"">;
// The accepts_type or accepts_attribute of that Hook:
//   def Demo_Scalar : Type<Native<"demo_scalar">, "scalar">;
class Native<string hook> : Pred<"native"> { string text = hook; }
// It is of that C++ class, or has that interface or trait: by the `Cpp_` def below, the hook of that
// name, or the definition of a dialect's value.
class Is<string name> : Pred<"class"> { string text = name; }
// One of the space-separated kinds.
//   Types: integer index float none function tuple complex vector tensor memref dialect
//   Attributes: unit integer float string type array dictionary reference dense_array dense sparse
//   resource affine_map integer_set strided distinct location dialect
class KindIs<string kinds> : Pred<"kind"> { string text = kinds; }
// The name of a float type ("f32") or of a dialect's type or attribute ("llvm.ptr"), or the text
// of a string.
class NameIs<string name> : Pred<"name"> { string text = name; }
// A dialect's type or attribute has the interface or trait of that C++ name, or may have it.
class Implements<string name> : Pred<"implements"> { string text = name; }
// A number lies from `low` to `high`.
//   Types: width, signedness (0 signless, 1 signed, 2 unsigned), rank (-1 if unranked), static,
//   scalable, fixed (how many sizes are not scalable), last_scalable, leading_scalable, elements
//   Attributes: value, count, bits (the number of bits that are set)
//   Regions: count (of blocks)
//   A size, or an item of a dense array: value
//   A dialect's type or attribute: any of its parameters
class Has<string number, int low, int high = low> : Pred<number> {
  int min = low;
  int max = high;
}
class HasAtLeast<string number, int low> : Has<number, low, 0x7FFFFFFFFFFFFFFF>;
// `child` holds of a part.
//   Types: element, members (each one), numbers (each size)
//   Attributes: type (its own, or the one that it holds), items or numbers (each one)
//   A dialect's type or attribute: any of its parameters
//   An op: "$name", the type of that operand or result
class Of<string part, Pred child> : Pred<part> { list<Pred> children = [child]; }
// `child` holds of one size or item. -1 is the last.
class Nth<int place, Pred child> : Of<"nth", child> { int index = place; }
class AnyOf<list<Constraint> list> : Or<!foreach(each, list, each.predicate)>;
class AllOf<list<Constraint> list> : And<!foreach(each, list, each.predicate)>;

class Constraint<Pred pred, string text = ""> {
  Pred predicate = pred;
  string summary = text;
}
class Arg<Constraint wrapped, string text = "", list<Trait> effects = []> {
  Constraint constraint = wrapped;
}
class Res<Constraint wrapped, string text = "", list<Trait> effects = []> : Arg<wrapped>;

// ---- C++ classes
// A constraint's cppType or storageType names one of these, without `Cpp_`. It is what a format
// and `<{...}>` check while parsing, and what `isa` and `cast` test. The summary is the name that
// MLIR gives in "invalid kind of type specified", if it gives one.

class CppType<string kinds, string name = ""> : Constraint<KindIs<kinds>, name>;
def Cpp_IntegerType : CppType<"integer", "builtin.integer">;
def Cpp_IndexType : CppType<"index", "builtin.index">;
def Cpp_FloatType : Constraint<Or<[KindIs<"float">, Implements<"FloatType">]>>;
class CppFloat<string name> : Constraint<NameIs<name>, "builtin." # name>;
def Cpp_BFloat16Type : CppFloat<"bf16">;
def Cpp_Float16Type : CppFloat<"f16">;
def Cpp_Float32Type : CppFloat<"f32">;
def Cpp_Float64Type : CppFloat<"f64">;
def Cpp_Float80Type : CppFloat<"f80">;
def Cpp_Float128Type : CppFloat<"f128">;
def Cpp_FloatTF32Type : CppFloat<"tf32">;
def Cpp_Float4E2M1FNType : CppFloat<"f4E2M1FN">;
def Cpp_Float6E2M3FNType : CppFloat<"f6E2M3FN">;
def Cpp_Float6E3M2FNType : CppFloat<"f6E3M2FN">;
def Cpp_Float8E3M4Type : CppFloat<"f8E3M4">;
def Cpp_Float8E4M3Type : CppFloat<"f8E4M3">;
def Cpp_Float8E4M3FNType : CppFloat<"f8E4M3FN">;
def Cpp_Float8E4M3FNUZType : CppFloat<"f8E4M3FNUZ">;
def Cpp_Float8E4M3B11FNUZType : CppFloat<"f8E4M3B11FNUZ">;
def Cpp_Float8E5M2Type : CppFloat<"f8E5M2">;
def Cpp_Float8E5M2FNUZType : CppFloat<"f8E5M2FNUZ">;
def Cpp_Float8E8M0FNUType : CppFloat<"f8E8M0FNU">;
def Cpp_FixedVectorType : Constraint<And<[KindIs<"vector">, Has<"scalable", 0>]>>;
def Cpp_ScalableVectorType : Constraint<And<[KindIs<"vector">, Has<"scalable", 1>]>>;
def Cpp_ValueSemantics : Constraint<Or<[KindIs<"vector tensor">, Implements<"ValueSemantics">]>>;
def Cpp_NoneType : CppType<"none", "builtin.none">;
def Cpp_FunctionType : CppType<"function", "builtin.function">;
def Cpp_TupleType : CppType<"tuple", "builtin.tuple">;
def Cpp_ComplexType : CppType<"complex", "builtin.complex">;
def Cpp_VectorType : CppType<"vector", "builtin.vector">;
def Cpp_TensorType : CppType<"tensor">;
def Cpp_BaseMemRefType : CppType<"memref">;
def Cpp_ShapedType : Constraint<Or<[KindIs<"vector tensor memref">, Implements<"ShapedType">]>>;
def Cpp_PtrLikeTypeInterface : Constraint<Or<[KindIs<"memref">, Implements<"PtrLikeTypeInterface">]>>;
def HasRankPred : HasAtLeast<"rank", 0>;
def Cpp_RankedTensorType : Constraint<And<[KindIs<"tensor">, HasRankPred]>, "builtin.tensor">;
def Cpp_UnrankedTensorType
    : Constraint<And<[KindIs<"tensor">, Has<"rank", -1>]>, "builtin.unranked_tensor">;
def Cpp_MemRefType : Constraint<And<[KindIs<"memref">, HasRankPred]>, "builtin.memref">;
def Cpp_UnrankedMemRefType
    : Constraint<And<[KindIs<"memref">, Has<"rank", -1>]>, "builtin.unranked_memref">;

class CppAttr<Pred pred, string name = ""> : Constraint<pred, name>;
class DenseArrayOf<Type element> : CppAttr<And<[KindIs<"dense_array">, Of<"type", element.predicate>]>> {
  Type elementType = element;
}
def Cpp_UnitAttr : CppAttr<KindIs<"unit">, "builtin.unit">;
def Cpp_IntegerAttr : CppAttr<KindIs<"integer">, "builtin.integer">;
def Cpp_BoolAttr : CppAttr<And<[KindIs<"integer">, Of<"type", I1.predicate>]>>;
def Cpp_FloatAttr : CppAttr<KindIs<"float">, "builtin.float">;
def Cpp_StringAttr : CppAttr<KindIs<"string">, "builtin.string">;
def Cpp_TypeAttr : CppAttr<KindIs<"type">, "builtin.type">;
def Cpp_ArrayAttr : CppAttr<KindIs<"array">, "builtin.array">;
def Cpp_DictionaryAttr : CppAttr<KindIs<"dictionary">, "builtin.dictionary">;
def Cpp_SymbolRefAttr : CppAttr<KindIs<"reference">, "builtin.symbol_ref">;
def Cpp_FlatSymbolRefAttr : CppAttr<And<[KindIs<"reference">, Has<"count", 1>]>>;
def Cpp_AffineMapAttr : CppAttr<KindIs<"affine_map">, "builtin.affine_map">;
def Cpp_LocationAttr : CppAttr<KindIs<"location">>;
def Cpp_DistinctAttr : CppAttr<KindIs<"distinct">>;
def Cpp_IntegerSetAttr : CppAttr<KindIs<"integer_set">>;
def Cpp_MemorySpaceAttrInterface : CppAttr<Implements<"MemorySpaceAttrInterface">>;
def Cpp_ElementsAttr : CppAttr<KindIs<"dense sparse resource">>;
def Cpp_DenseElementsAttr : CppAttr<KindIs<"dense">>;
def Cpp_TypedAttr : CppAttr<Or<[KindIs<"integer float string dense sparse resource">, Implements<"TypedAttr">]>>;
def Cpp_DenseBoolArrayAttr : DenseArrayOf<I1>;
def Cpp_DenseIntElementsAttr
    : CppAttr<And<[KindIs<"dense">, Of<"element", KindIs<"integer index">>]>>;
def Cpp_DenseFPElementsAttr : CppAttr<And<[KindIs<"dense">, Of<"element", KindIs<"float">>]>>;
def Cpp_DenseArrayAttr : CppAttr<KindIs<"dense_array">>;
def Cpp_DenseI8ArrayAttr : DenseArrayOf<I8>;
def Cpp_DenseI16ArrayAttr : DenseArrayOf<I16>;
def Cpp_DenseI32ArrayAttr : DenseArrayOf<I32>;
def Cpp_DenseI64ArrayAttr : DenseArrayOf<I64>;

// ---- Types

class TypeConstraint<Pred pred, string text = "", string cpp = ""> : Constraint<pred, text> {
  string cppType = cpp;
}
class Type<Pred pred, string text = "", string cpp = ""> : TypeConstraint<pred, text, cpp>;
// A format need not spell it. `type` is `index`, `none`, an integer or float type, `!demo.token`,
// or the name of a Hook whose derive_type makes it from NULL.
class BuildableType<string type> { string builderCall = type; }
class TypeAlias<Type type, string text = type.summary> : Type<type.predicate, text, type.cppType>,
    BuildableType<type.builderCall>;
class Variadic<Type type> : TypeConstraint<type.predicate, "variadic of " # type.summary, type.cppType>,
    BuildableType<type.builderCall>;
// Groups of operands, which the i32 array `sizes` divides.
class VariadicOfVariadic<Type type, string sizes> : Variadic<type> { string segmentAttrName = sizes; }
class Optional<Type type> : TypeConstraint<type.predicate, type.summary, type.cppType>,
    BuildableType<type.builderCall>;
class Summaries<list<Constraint> list, string between = " or "> {
  string text = !interleave(!foreach(each, list, each.summary), between);
}
class AnyTypeOf<list<Type> list, string text = "", string cpp = "">
    : Type<AnyOf<list>, !if(!empty(text), Summaries<list>.text, text), cpp>;
class AllOfType<list<Type> list, string text = "", string cpp = "">
    : Type<AllOf<list>, !if(!empty(text), Summaries<list, " and ">.text, text), cpp>;
class ConfinedType<Type type, list<Pred> list, string text = "", string cpp = type.cppType>
    : Type<And<[type.predicate] # list>, text, cpp>;

def AnyType : Type<TruePred, "any type">;
def NoneType : Type<KindIs<"none">, "none type", "NoneType">, BuildableType<"none">;
def Index : Type<KindIs<"index">, "index", "IndexType">, BuildableType<"index">;
def FunctionType : Type<KindIs<"function">, "function type", "FunctionType">;

class IntegerWith<list<Pred> list, string text> : Type<And<[KindIs<"integer">] # list>, text, "IntegerType">;
def AnyInteger : IntegerWith<[], "integer">;
def AnySignlessInteger : IntegerWith<[Has<"signedness", 0>], "signless integer">;
def AnySignedInteger : IntegerWith<[Has<"signedness", 1>], "signed integer">;
def AnyUnsignedInteger : IntegerWith<[Has<"signedness", 2>], "unsigned integer">;
def AnySignlessIntegerOrIndex : AnyTypeOf<[AnySignlessInteger, Index], "signless integer or index">;
class AnyI<int width> : IntegerWith<[Has<"width", width>], width # "-bit integer">;
class SizedInteger<int width, int sign, string text, string prefix>
    : IntegerWith<[Has<"width", width>, Has<"signedness", sign>], width # "-bit " # text # " integer">,
      BuildableType<prefix # width>;
class I<int width> : SizedInteger<width, 0, "signless", "i">;
class SI<int width> : SizedInteger<width, 1, "signed", "si">;
class UI<int width> : SizedInteger<width, 2, "unsigned", "ui">;
def I1 : I<1>;
def I8 : I<8>;
def I16 : I<16>;
def I32 : I<32>;
def I64 : I<64>;
def I128 : I<128>;
def SI8 : SI<8>;
def SI16 : SI<16>;
def SI32 : SI<32>;
def SI64 : SI<64>;
def UI8 : UI<8>;
def UI16 : UI<16>;
def UI32 : UI<32>;
def UI64 : UI<64>;

class AnyIntOfWidths<list<int> widths> : AnyTypeOf<!foreach(width, widths, AnyI<width>),
    !interleave(widths, "/") # "-bit integer", "IntegerType">;
class SignlessIntOfWidths<list<int> widths> : AnyTypeOf<!foreach(width, widths, I<width>),
    !interleave(widths, "/") # "-bit signless integer", "IntegerType">;

def AnyFloat : Type<Cpp_FloatType.predicate, "floating-point", "FloatType">;
class F<int width> : Type<NameIs<"f" # width>, width # "-bit float", "FloatType">,
    BuildableType<"f" # width>;
def F16 : F<16>;
def F32 : F<32>;
def F64 : F<64>;
def BF16 : Type<NameIs<"bf16">, "bfloat16 type">, BuildableType<"bf16">;

class FloatOfWidths<list<int> widths>
    : AnyTypeOf<!foreach(width, widths, F<width>), !interleave(widths, "/") # "-bit float">;

def AnyComplex : Type<KindIs<"complex">, "complex-type", "ComplexType">;
class Complex<Type type> : ConfinedType<AnyComplex, [Of<"element", type.predicate>],
    "complex type with " # type.summary # " elements">;
def AnyTuple : Type<KindIs<"tuple">, "tuple", "TupleType">;
class TupleOf<list<Type> list> : ConfinedType<AnyTuple, [Of<"members", AnyOf<list>>],
    "tuple with any combination of " # Summaries<list>.text # " values">;

def HasStaticShapePred : Has<"static", 1>;
class HasAnyRankOfPred<list<int> ranks> : Or<!foreach(rank, ranks, Has<"rank", rank>)>;
class ShapedContainerType<list<Type> list, Pred container, string text, string cpp = "">
    : Type<And<[container, Of<"element", AnyOf<list>>]>,
           text # " of " # Summaries<list>.text # " values", cpp>;
class WithRanks<Type type, list<int> ranks> : ConfinedType<type, [HasAnyRankOfPred<ranks>],
    !interleave(!foreach(rank, ranks, rank # "D"), "/") # " " # type.summary>;
def AnyShaped : ShapedContainerType<[AnyType], Cpp_ShapedType.predicate, "shaped", "ShapedType">;

class VectorOfAnyRankOf<list<Type> list> : ShapedContainerType<list, KindIs<"vector">, "vector", "VectorType">;
class VectorOfNonZeroRankOf<list<Type> list>
    : ShapedContainerType<list, And<[KindIs<"vector">, HasAtLeast<"rank", 1>]>, "vector", "VectorType">;
class VectorOf<list<Type> list> : VectorOfNonZeroRankOf<list>;
def AnyVectorOfAnyRank : VectorOfAnyRankOf<[AnyType]>;
def AnyVectorOfNonZeroRank : VectorOfNonZeroRankOf<[AnyType]>;
def AnyVector : VectorOf<[AnyType]>;

class TensorOf<list<Type> list, list<Pred> more = [], string text = "tensor">
    : ShapedContainerType<list, And<[KindIs<"tensor">] # more>, text, "TensorType">;
class RankedTensorOf<list<Type> list, list<Pred> more = [], string text = "ranked tensor">
    : ShapedContainerType<list, And<[Cpp_RankedTensorType.predicate] # more>, text, "RankedTensorType">;
class UnrankedTensorOf<list<Type> list>
    : ShapedContainerType<list, Cpp_UnrankedTensorType.predicate, "unranked tensor", "UnrankedTensorType">;
class StaticShapeTensorOf<list<Type> list> : RankedTensorOf<list, [HasStaticShapePred], "statically shaped tensor">;
class TensorRankOf<list<Type> list, list<int> ranks> : RankedTensorOf<list, [HasAnyRankOfPred<ranks>],
    !interleave(!foreach(rank, ranks, rank # "D"), "/") # " tensor">;
class 1DTensorOf<list<Type> list> : TensorRankOf<list, [1]>;
class 2DTensorOf<list<Type> list> : TensorRankOf<list, [2]>;
def AnyTensor : TensorOf<[AnyType]>;
def AnyRankedTensor : RankedTensorOf<[AnyType]>;
def AnyStaticShapeTensor : StaticShapeTensorOf<[AnyType]>;
def I1Tensor : TensorOf<[I1]>;
def I32Tensor : TensorOf<[I32]>;
def I64Tensor : TensorOf<[I64]>;
def F32Tensor : TensorOf<[F32]>;
def F64Tensor : TensorOf<[F64]>;

class MemRefOf<list<Type> list> : ShapedContainerType<list, Cpp_MemRefType.predicate, "memref", "MemRefType">;
class UnrankedMemRefOf<list<Type> list>
    : ShapedContainerType<list, Cpp_UnrankedMemRefType.predicate, "unranked.memref", "UnrankedMemRefType">;
class RankedOrUnrankedMemRefOf<list<Type> list>
    : ShapedContainerType<list, KindIs<"memref">, "ranked or unranked memref", "BaseMemRefType">;
class StaticShapeMemRefOf<list<Type> list> : ConfinedType<MemRefOf<list>, [HasStaticShapePred],
    "statically shaped " # MemRefOf<list>.summary>;
class MemRefRankOf<list<Type> list, list<int> ranks> : WithRanks<MemRefOf<list>, ranks>;
def AnyMemRef : MemRefOf<[AnyType]>;
def AnyUnrankedMemRef : UnrankedMemRefOf<[AnyType]>;
def AnyRankedOrUnrankedMemRef : RankedOrUnrankedMemRefOf<[AnyType]>;
def AnyStaticShapeMemRef : StaticShapeMemRefOf<[AnyType]>;
def F64MemRef : MemRefOf<[F64]>;

// The type itself, or a vector or tensor of it.
class TypeOrValueSemanticsContainer<Type type, string text> : TypeConstraint<
    Or<[type.predicate, And<[KindIs<"vector tensor">, Of<"element", type.predicate>]>]>, text>;
class TypeOrContainer<Type type, string text> : TypeOrValueSemanticsContainer<type, text>;
def BoolLike : TypeOrContainer<I1, "bool-like">;
def SignlessIntegerLike : TypeOrContainer<AnySignlessInteger, "signless-integer">;
def SignlessIntegerOrIndexLike : TypeOrContainer<AnySignlessIntegerOrIndex, "signless-integer-like">;
def FloatLike : TypeOrContainer<AnyFloat, "floating-point-like">;
def SignlessIntegerOrFloatLike : AnyTypeOf<[SignlessIntegerLike, FloatLike],
    "signless-integer-like or floating-point-like">;

class DialectType<Dialect owner, Pred pred, string text = "", string cpp = ""> : Type<pred, text, cpp>;

// ---- Attributes

class AttrConstraint<Pred pred, string text = ""> : Constraint<pred, text>;
// Also: storageType, isOptional, defaultValue, and valueType: the buildable type that a format
// implies for it.
class Attr<Pred pred, string text = ""> : AttrConstraint<pred, text>;
// What it does not set itself comes from baseAttr.
class DerivedFrom<Attr attr, list<Pred> more = [], string text = attr.summary>
    : Attr<And<[attr.predicate] # more>, text> {
  Attr baseAttr = attr;
}
class OptionalAttr<Attr attr> : DerivedFrom<attr> { bit isOptional = 1; }
// `value` is the attribute as MLIR prints it.
class DefaultValuedAttr<Attr attr, string value> : OptionalAttr<attr> {
  string defaultValue = value;
  bit isPopulated = 1;
}
class DefaultValuedOptionalAttr<Attr attr, string value> : DefaultValuedAttr<attr, value> {
  let isPopulated = 0;
}
class DefaultValuedStrAttr<Attr attr, string value> : DefaultValuedAttr<attr, "\"" # value # "\"">;
class ConfinedAttr<Attr attr, list<AttrConstraint> list>
    : DerivedFrom<attr, [AllOf<list>], Summaries<[attr] # list, " ">.text>;
class AnyAttrOf<list<Attr> list, string text = "">
    : Attr<AnyOf<list>, !if(!empty(text), Summaries<list>.text, text)>;
// An attribute of the C++ class `cpp`, of which `more` holds.
class StoredAttr<string cpp, string text, list<Pred> more = []>
    : Attr<And<[!cast<Constraint>("Cpp_" # cpp).predicate] # more>, text> {
  string storageType = cpp;
}

def AnyAttr : Attr<TruePred, "any attribute">;
def UnitAttr : StoredAttr<"UnitAttr", "unit attribute"> { bit isOptional = 1; }
// A property is kept as the attribute that stands for it in the generic form.
def UnitProp : Attr<Or<[KindIs<"unit">, Cpp_BoolAttr.predicate]>, "unit property"> {
  string storageType = "UnitAttr";
  bit isOptional = 1;
  bit isProperty = 1;
  string defaultValue = "false";
  bit isPopulated = 1;
}
// `form` is the C++ class of an attribute that it also converts from.
class EnumProp<Attr cases, string form = ""> : DerivedFrom<cases> {
  bit isProperty = 1;
  string attributeForm = form;
}
// `[]` or `[4]`. A format writes it with custom<OptionalIntegerProp>.
def OptionalIntegerProp : DefaultValuedAttr<StoredAttr<"ArrayAttr", "optional int64_t">, "[]"> {
  bit isProperty = 1;
}
def UnknownProp : Attr<Native<"">, "property"> { bit hasUnknownSyntax = 1; }
def BoolAttr : StoredAttr<"BoolAttr", "bool attribute"> { Type valueType = I1; }
def TypedAttrInterface : StoredAttr<"TypedAttr", "TypedAttr instance">;
def LocationAttr : StoredAttr<"LocationAttr", "location attribute">;
def AffineMapAttr : StoredAttr<"AffineMapAttr", "AffineMap attribute">;
def DictionaryAttr : StoredAttr<"DictionaryAttr", "dictionary of named attribute values">;

class TypedAttrBase<Type type, string cpp, string text = type.summary # " attribute">
    : StoredAttr<cpp, text, [Of<"type", type.predicate>]> {
  Type valueType = type;
}
class IntegerAttrOf<Type type> : TypedAttrBase<type, "IntegerAttr">;
def APIntAttr : StoredAttr<"IntegerAttr", "arbitrary integer attribute">;
def IndexAttr : IntegerAttrOf<Index>;
def I1Attr : IntegerAttrOf<I1>;
def I8Attr : IntegerAttrOf<I8>;
def I16Attr : IntegerAttrOf<I16>;
def I32Attr : IntegerAttrOf<I32>;
def I64Attr : IntegerAttrOf<I64>;
def SI32Attr : IntegerAttrOf<SI32>;
def SI64Attr : IntegerAttrOf<SI64>;
def UI32Attr : IntegerAttrOf<UI32>;
def UI64Attr : IntegerAttrOf<UI64>;
def F32Attr : TypedAttrBase<F32, "FloatAttr">;
def F64Attr : TypedAttrBase<F64, "FloatAttr">;

class IntMinValue<int n> : AttrConstraint<HasAtLeast<"value", n>, "whose minimum value is " # n>;
class IntMaxValue<int n> : AttrConstraint<Neg<HasAtLeast<"value", !add(n, 1)>>, "whose maximum value is " # n>;
def IntNonNegative : AttrConstraint<HasAtLeast<"value", 0>, "whose value is non-negative">;
def IntPositive : AttrConstraint<HasAtLeast<"value", 1>, "whose value is positive">;
def IntPowerOf2 : AttrConstraint<Has<"bits", 1>, "whose value is a power of two > 0">;
class ArrayMinCount<int n> : AttrConstraint<HasAtLeast<"count", n>, "with at least " # n # " elements">;
class ArrayCount<int n> : AttrConstraint<Has<"count", n>, "with exactly " # n # " elements">;

class StringBasedAttr<Pred pred, string text> : StoredAttr<"StringAttr", text, [pred]> {
  Type valueType = NoneType;
}
def StrAttr : StringBasedAttr<TruePred, "string attribute">;
// A format writes it as `@name`.
def SymbolNameAttr : StringBasedAttr<TruePred, "string attribute"> { bit isSymbolName = 1; }
def SymbolRefAttr : StoredAttr<"SymbolRefAttr", "symbol reference attribute"> { Type valueType = NoneType; }
def FlatSymbolRefAttr : StoredAttr<"FlatSymbolRefAttr", "flat symbol reference attribute"> {
  Type valueType = NoneType;
}

class TypeAttrOf<Type type, string text = "type attribute of " # type.summary>
    : StoredAttr<"TypeAttr", text, [Of<"type", type.predicate>]> {
  Type valueType = NoneType;
}
def TypeAttr : TypeAttrOf<AnyType, "any type attribute">;

class TypedArrayAttrBase<Attr element, string text>
    : StoredAttr<"ArrayAttr", text, [Of<"items", element.predicate>]> {
  Type valueType = NoneType;
}
def ArrayAttr : TypedArrayAttrBase<AnyAttr, "array attribute">;
def BoolArrayAttr : TypedArrayAttrBase<BoolAttr, "1-bit boolean array attribute">;
def I32ArrayAttr : TypedArrayAttrBase<I32Attr, "32-bit integer array attribute">;
def I64ArrayAttr : TypedArrayAttrBase<I64Attr, "64-bit integer array attribute">;
def F32ArrayAttr : TypedArrayAttrBase<F32Attr, "32-bit float array attribute">;
def StrArrayAttr : TypedArrayAttrBase<StrAttr, "string array attribute">;
def TypeArrayAttr : TypedArrayAttrBase<TypeAttr, "type array attribute">;
def DictArrayAttr : TypedArrayAttrBase<DictionaryAttr, "Array of dictionary attributes">;
def SymbolRefArrayAttr : TypedArrayAttrBase<SymbolRefAttr, "symbol ref array attribute">;
def FlatSymbolRefArrayAttr : TypedArrayAttrBase<FlatSymbolRefAttr, "flat symbol ref array attribute">;

// A format writes it as `[1, 2]`.
class DenseArrayAttrBase<string cpp, Type type>
    : StoredAttr<cpp, type.builderCall # " dense array attribute"> {
  Type elementType = type;
}
def DenseI8ArrayAttr : DenseArrayAttrBase<"DenseI8ArrayAttr", I8>;
def DenseI16ArrayAttr : DenseArrayAttrBase<"DenseI16ArrayAttr", I16>;
def DenseBoolArrayAttr : DenseArrayAttrBase<"DenseBoolArrayAttr", I1>;
def DenseI32ArrayAttr : DenseArrayAttrBase<"DenseI32ArrayAttr", I32>;
def DenseI64ArrayAttr : DenseArrayAttrBase<"DenseI64ArrayAttr", I64>;

// operandSegmentSizes and resultSegmentSizes, which their traits check.
def SegmentSizesAttr : DenseArrayAttrBase<"DenseI32ArrayAttr", I32> { bit isOptional = 1; }

def ElementsAttr : StoredAttr<"ElementsAttr", "constant vector/tensor attribute">;
class DenseElementsOf<Type type, string text>
    : StoredAttr<"DenseElementsAttr", text # " elements attribute", [Of<"type", Of<"element", type.predicate>>]>;
def AnyIntElementsAttr : DenseElementsOf<AnyInteger, "integer">;
def I32ElementsAttr : DenseElementsOf<I32, I32.summary>;
def I64ElementsAttr : DenseElementsOf<I64, I64.summary>;
def F32ElementsAttr : DenseElementsOf<F32, F32.summary>;
def F64ElementsAttr : DenseElementsOf<F64, F64.summary>;

class DialectAttr<Dialect owner, Pred pred, string text = ""> : Attr<pred, text> {
  string storageType = "DialectAttr";
}

// ---- A dialect's types and attributes
//   def Demo_List : TypeDef<Demo_Dialect, "List"> {
//     let mnemonic = "list";
//     let parameters = (ins "Type":$elementType, OptionalParameter<"unsigned">:$size);
//     let assemblyFormat = "`<` $elementType (`,` $size^)? `>`";
//   }
// hasCustomAssemblyFormat and genVerifyDecl take their functions from the Hook "!demo.list". A
// built-in one in extra.td replaces a generated one of the same name.

class AttrOrTypeDef<Dialect owner> {
  Dialect dialect = owner;
  string mnemonic = ?;
  string dialectName = owner.name # "." # mnemonic;
  dag parameters = (ins);
  // Also: assemblyFormat, hasCustomAssemblyFormat, genVerifyDecl, genMnemonicAlias, and interfaces,
  // which has the C++ names of its interfaces and traits.
}
// Without `parameters` it is buildable.
class TypeDef<Dialect owner, string name, list<Trait> traits = [], string base = "">
    : AttrOrTypeDef<owner>, Type<NameIs<dialectName>, name> {
  string builderCall = !if(!empty(parameters), "!" # dialectName, "");
}
class AttrDef<Dialect owner, string name, list<Trait> traits = [], string base = "">
    : AttrOrTypeDef<owner>, Attr<NameIs<dialectName>>;
// Short forms, in which the first string is the mnemonic.
class TypeNamed<Dialect owner, string name, dag list = (ins)> : TypeDef<owner, name> {
  let mnemonic = name;
  let parameters = list;
}
class AttrNamed<Dialect owner, string name, dag list = (ins)> : AttrDef<owner, name> {
  let mnemonic = name;
  let parameters = list;
}

// A parameter is a C++ type in quotes, a constraint, or one of these. `type` may be another
// parameter. The C++ types that are known are bool, the integers, APInt, StringRef, std::string,
// Type, Attribute, AffineMap and the C++ classes above, also in ArrayRef<> or std::optional<>.
class AttrOrTypeParameter<string type> { string cppType = type; }
class AttrParameter<string type> : AttrOrTypeParameter<type>;
class TypeParameter<string type> : AttrOrTypeParameter<type>;
class DefaultValuedParameter<string type, string value> : AttrOrTypeParameter<type> {
  string defaultValue = value;
}
class OptionalParameter<string type> : DefaultValuedParameter<type, "">;
class StringRefParameter<string text = "", string value = "">
    : DefaultValuedParameter<"::llvm::StringRef", value>;
class ArrayRefParameter<string item> : AttrOrTypeParameter<"::llvm::ArrayRef<" # item # ">">;
class OptionalArrayRefParameter<string item> : OptionalParameter<ArrayRefParameter<item>>;
class APIntParameter : AttrOrTypeParameter<"::llvm::APInt">;
class AttributeSelfTypeParameter<string text, string type = "::mlir::Type">
    : AttrOrTypeParameter<type>;
// Says what any other C++ type is: an enum; a dialect's value, as "#demo.layout" or "!demo.list";
// AnyType or AnyAttr for an interface; or Native<"hook">, whose parse_value reads it.
class ParameterOf<string type, Constraint what> : AttrOrTypeParameter<type> {
  Constraint meaning = what;
}
class EnumParameter<IntEnumAttr info> : ParameterOf<"", info>;
class CheckedParameter<string type, Constraint constraint> : AttrOrTypeParameter<type> {
  Constraint check = constraint;
}

// ---- Enums
// Stored as an integer, and written in a format as a keyword or a string:
//   def Demo_Order : I64EnumAttr<"Order", "", [I64EnumAttrCase<"lt", 0>, I64EnumAttrCase<"gt", 1>]>;
// or, where a case without a number follows the one before it, or has the next bit:
//   def Demo_Order : KeywordEnumAttr<I64, "lt gt any=7">;
// Stored as a dialect's attribute, and written `#demo.flags<a, b>` or, stripped, `<a, b>`, as in
// the format (`flags` `` $flags^)?. The def's name and cppNamespace appear in parse errors:
//   def Demo_Flags : KeywordBitEnum<"Flags", "summary", "none a b"> { let cppNamespace = "::demo"; }
//   def Demo_FlagsAttr : EnumAttr<Demo_Dialect, Demo_Flags, "flags"> {
//     let assemblyFormat = "`<` $value `>`";
//   }
// Without that assemblyFormat, its stripped form is the bare keyword.

class EnumCase<string name, int number, string spelling = name, int width = 0> {
  int value = number;
  string str = spelling;
}
class I32EnumAttrCase<string name, int number, string spelling = name> : EnumCase<name, number, spelling>;
class I64EnumAttrCase<string name, int number, string spelling = name> : EnumCase<name, number, spelling>;
class I32EnumCase<string name, int number, string spelling = name> : EnumCase<name, number, spelling>;
class I32BitEnumAttrCaseNone<string name, string spelling = name> : EnumCase<name, 0, spelling>;
class I32BitEnumAttrCaseBit<string name, int bit, string spelling = name> : EnumCase<name, !shl(1, bit), spelling>;
class I32BitEnumAttrCaseGroup<string name, list<EnumCase> list, string spelling = name> : EnumCase<name, 0, spelling> {
  list<EnumCase> cases = list;
}

// `enumerants` is a list of cases, or a string of space-separated keywords. With no summary, the
// summary lists the values.
class IntEnumAttr<Type type, string name, string text, list<EnumCase> cases>
    : TypedAttrBase<type, "IntegerAttr", text> {
  string className = name;
  list<EnumCase> enumerants = cases;
}
class I32EnumAttr<string name, string text, list<EnumCase> cases> : IntEnumAttr<I32, name, text, cases>;
class I64EnumAttr<string name, string text, list<EnumCase> cases> : IntEnumAttr<I64, name, text, cases>;
class I32Enum<string name, string text, list<EnumCase> cases> : I32EnumAttr<name, text, cases> {
  bit isPlain = 1; // MLIR parses and prints it differently from an EnumAttrInfo.
}
class KeywordEnumAttr<Type type, string keywords, string text = "", string name = "">
    : IntEnumAttr<type, name, text, keywords>;
class I32BitEnumAttr<string name, string text, list<EnumCase> cases> : I32EnumAttr<name, text, cases> {
  string separator = "|";
}
class KeywordBitEnum<string name, string text, string keywords> : I32BitEnumAttr<name, text, keywords> {
  let separator = ",";
}
class EnumAttr<Dialect owner, IntEnumAttr info, string name = "", list<Trait> traits = []>
    : AttrDef<owner, name> {
  let mnemonic = name;
  let summary = info.summary;
  let parameters = (ins EnumParameter<info>:$value);
  let assemblyFormat = "$value";
  IntEnumAttr enum = info;
}

// ---- Regions and successors

class Region<Pred pred, string text = ""> : Constraint<pred, text>;
def AnyRegion : Region<TruePred, "any region">;
class SizedRegion<int n> : Region<Has<"count", n>, "region with " # n # " blocks">;
class MinSizedRegion<int n> : Region<HasAtLeast<"count", n>, "region with at least " # n # " blocks">;
class MaxSizedRegion<int n> : Region<Has<"count", 0, n>, "region with at most " # n # " blocks">;
class VariadicRegion<Region each> : Region<each.predicate, each.summary>;

class Successor<Pred pred, string text = ""> : Constraint<pred, text>;
def AnySuccessor : Successor<TruePred, "any successor">;
class VariadicSuccessor<Successor each> : Successor<each.predicate, each.summary>;

// ---- Traits
// A trait's check is the Hook of its name: `verify` is a step ahead of verify(), `verify_regions`
// one after the nested ops. Without a Hook it is a marker. A name in OP_TRAITS sets its bit.
// Those in its list come before it, and each trait counts once, where it first appears.
//   def Demo_Balanced : NativeOpTrait<"Demo_Balanced", [SingleBlock]>;

class Trait;
class TraitList<list<Trait> list> : Trait { list<Trait> traits = list; }
class NativeOpTrait<string name, list<Trait> list = []> : TraitList<list> { string trait = name; }
// The Hook finds `text` in Step.arguments.
class ParamNativeOpTrait<string name, string text, list<Trait> list = []> : NativeOpTrait<name, list> {
  string arguments = text;
}
// Checked ahead of the op's constraints.
class StructuralOpTrait;
// A trait that is named as its def.
class OpTrait<list<Trait> list = []> : NativeOpTrait<NAME, list>;

// One that MLIR checks in C++. Without a hook, its step is "not modelled".
class CheckedTrait : OpTrait { bit verifyWithRegions = 0; }
class CheckedTraitWith<string name, string text> : CheckedTrait {
  let trait = name;
  string arguments = text;
}

// A parent or terminator is an op's name ("func.func"), or the C++ class of a user's op.
class HasParent<string op> : ParamNativeOpTrait<"HasParent", op>, StructuralOpTrait;
class ParentOneOf<list<string> ops> : HasParent<!interleave(ops, " ")>;
def SingleBlock : OpTrait, StructuralOpTrait;
// A format adds the terminator where it is left out.
class SingleBlockImplicitTerminator<string op>
    : ParamNativeOpTrait<"SingleBlockImplicitTerminator", op, [SingleBlock]>, StructuralOpTrait;
def NoRegionArguments : OpTrait, StructuralOpTrait;
def NoTerminator : OpTrait, StructuralOpTrait;
def AttrSizedOperandSegments : OpTrait, StructuralOpTrait;
def AttrSizedResultSegments : OpTrait, StructuralOpTrait;
def SameVariadicOperandSize : OpTrait;
def SameVariadicResultSize : OpTrait;
def Terminator : OpTrait;
def IsolatedFromAbove : OpTrait;
def SymbolTable : OpTrait;
def HasOnlyGraphRegion : OpTrait;
def GraphRegionNoTerminator : TraitList<[NoTerminator, SingleBlock, HasOnlyGraphRegion]>;
def VerifyOpBeforeTraits : OpTrait;

def SameOperandsAndResultType : OpTrait;
def SameTypeOperands : OpTrait;
def SameOperandsShape : OpTrait;
def SameOperandsAndResultShape : OpTrait;
def SameOperandsElementType : OpTrait;
def SameOperandsAndResultElementType : OpTrait;
def SameOperandsAndResultRank : OpTrait;
def ResultsBroadcastableShape : OpTrait;
def ResultsAreFloatLike : OpTrait;
def Elementwise : OpTrait;
def Scalarizable : OpTrait<[Elementwise]>;
def Vectorizable : OpTrait<[Elementwise]>;
def Tensorizable : OpTrait<[Elementwise]>;
def ElementwiseMappable : TraitList<[Elementwise, Scalarizable, Vectorizable, Tensorizable]>;

// Other ops' checks ask for these.
def NoMemoryEffect : OpTrait;
def Pure : TraitList<[NoMemoryEffect]>;
def NoSideEffect : TraitList<[NoMemoryEffect]>;
def RecursiveMemoryEffects : OpTrait;
def ConstantLike : OpTrait;
def ReturnLike : OpTrait<[RegionBranchTerminatorOpInterface]>;
def AffineScope : OpTrait;
def AutomaticAllocationScope : OpTrait;

// These say nothing that is verified here.
def RecursivelySpeculatable : Trait;
def AlwaysSpeculatable : Trait;
def ConditionallySpeculatable : Trait;
def Commutative : Trait;
def Idempotent : Trait;
def Involution : Trait;
def InferIntRangeInterface : Trait;
def ViewLikeOpInterface : Trait;
def InferTypeOpAdaptor : TraitList<[InferTypeOpInterface]>;
def MemRefsNormalizable : Trait;
def OpAsmOpInterface : Trait;
def MemoryEffectsOpInterface : Trait;
class MemoryEffects<list<Trait> effects = []> : Trait;

// Symscope's own, for what MLIR says in C++. See OP_TRAITS.
def Named : OpTrait;
def OptionalName : OpTrait;
def Declarable : OpTrait;
def NeverDiscarded : OpTrait;
def PrivateByDefault : OpTrait;
def VisibilityKeyword : OpTrait;
def VisibilityString : OpTrait;
def OwnLookup : OpTrait;

// ---- Relations between fields, checked among the op's constraints

class PredOpTrait<string text, Pred pred, list<Trait> list = []> : Trait {
  string summary = text;
  Pred predicate = pred;
}
// The `holds` of the hook that is named as its summary.
class NativePredOpTrait<string text> : PredOpTrait<text, Native<"">>;
// "#result" names the first result, which may have no name.
class Relation<string form, list<string> names, string text> : Trait {
  string relation = form;
  list<string> fields = names;
  string summary = text;
}
class AllMatch<list<string> names, string form, string text = form>
    : Relation<form, names, "all of {" # !interleave(names, ", ") # "} have same " # text>;
class AllTypesMatch<list<string> names> : AllMatch<names, "type">;
class AllElementTypesMatch<list<string> names> : AllMatch<names, "element", "element type">;
class AllShapesMatch<list<string> names> : AllMatch<names, "shape">;
class AllElementCountsMatch<list<string> names> : AllMatch<names, "elements", "element count">;
class AllRanksMatch<list<string> names> : AllMatch<names, "rank">;
// The type of `to` is that of `from` after `how`: "$_self", "element_type" (or the type itself,
// if it has none), "i1_same_shape", "inputs", "results", ".name" for a dialect type's parameter, or
// the name of a hook; with "", the hook is named as the summary. It holds if either field is
// absent. `from` may be an attribute.
class TypesMatchWith<string text, string from, string to, string how, string comparator = "">
    : Relation<"derived", [from, to], text> {
  string transformer = how;
}
class OptionalTypesMatchWith<string text, string from, string to, string how>
    : TypesMatchWith<text, from, to, how>;
// The same for a format's sake only, with no check: what inferReturnTypes() does.
class InferredFrom<string from, string to, string how = "$_self"> : TypesMatchWith<"", from, to, how>;

// ---- Interfaces

class InterfaceMethod<string text, string returns, string method, dag list = (ins), code own = "",
                      code fallback = ""> {
  string name = method;
  dag parameters = list;
  code body = own;
  code defaultBody = fallback;
}
class StaticInterfaceMethod<string text, string returns, string method, dag list = (ins),
                            code own = "", code fallback = ""> : InterfaceMethod<text, returns, method>;
// Also: methods, verify and verifyWithRegions.
class OpInterface<string name, list<Trait> bases = []> : NativeOpTrait<name, bases>;
class DeclareOpInterfaceMethods<OpInterface interface, list<string> methods = []> : TraitList<[interface]>;

def Symbol : OpTrait;
def SymbolUserOpInterface : OpTrait;
def CallOpInterface : OpTrait;
def CallableOpInterface : OpTrait;
def FunctionOpInterface : OpTrait<[Symbol, CallableOpInterface]>;
def RegionKindInterface : OpTrait;
def InferTypeOpInterface : OpTrait;
def CastOpInterface : OpTrait;
def BranchOpInterface : OpTrait;
def RegionBranchOpInterface : OpTrait;
def RegionBranchTerminatorOpInterface : OpTrait;
def LoopLikeOpInterface : OpTrait;
def WeightedBranchOpInterface : OpTrait;

// ---- The same interfaces, with the answers that their C++ methods would give, so that they are checked

// The one result has the type of the first operand.
def InferredLikeFirstOperand : ParamNativeOpTrait<"InferTypeOpInterface", "operand">;
// From the first operand to the first result. `rule` is about their elements: "wider", "narrower",
// "same_width", "any_width" or "index" (to or from it); or it is "memref", for memref.cast's rule.
class CastRule<string rule> : ParamNativeOpTrait<"CastOpInterface", rule>;
// The operand field of each successor, space-separated. A last name that is an i32 array attribute
// divides the field before it among the remaining successors.
class BranchOperands<string fields> : ParamNativeOpTrait<"BranchOpInterface", fields>;
// Space-separated `from>to`, where an end is `parent` or a region's number, and `+N` after it leaves
// out its first N values. "parent>0 0+1>parent": the operands go to region 0, and all but the first
// operand of its terminator become the results. An edge may also start at `$field`, for just those
// operands of the op, at `()`, for none of them, or at `*`, for each region. "none" is no edge that
// carries values.
class RegionEdges<string edges> : ParamNativeOpTrait<"RegionBranchOpInterface", edges>;
// The operand field that region 0 carries from turn to turn, after its induction variable; or
// "none", if the interface has nothing to check.
class LoopCarries<string field> : ParamNativeOpTrait<"LoopLikeOpInterface", field>;
// The operand field that a destination-style op writes to, or "none".
class Inits<string field> : ParamNativeOpTrait<"DestinationStyleOpInterface", field>;

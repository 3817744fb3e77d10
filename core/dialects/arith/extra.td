def Arith_Dialect : Dialect { let name = "arith"; }
class Arith_Op<string mnemonic, list<Trait> traits = []> : Op<Arith_Dialect, mnemonic, traits>;

def Arith_Rounding : KeywordEnumAttr<I32,
    "to_nearest_even downward upward toward_zero to_nearest_away", "Floating point rounding mode">;

// Attributes that several families take, each with its syntax.
class Arith_Flags<dag list, string text> {
  dag attributes = list;
  string syntax = text;
}
def Arith_Plain : Arith_Flags<(ins), "">;
def Arith_Exact : Arith_Flags<(ins UnitAttr:$isExact), " (`exact` $isExact^)?">;
def Arith_Wrapping : Arith_Flags<
    (ins DefaultValuedAttr<Arith_IntegerOverflowAttr, "#arith.overflow<none>">:$overflowFlags),
    " (`overflow` `` $overflowFlags^)?">;
def Arith_Fast : Arith_Flags<
    (ins DefaultValuedAttr<Arith_FastMathAttr, "#arith.fastmath<none>">:$fastmath),
    " (`fastmath` `` $fastmath^)?">;
def Arith_Widened : Arith_Flags<(ins OptionalAttr<Arith_FastMathAttr>:$fastmath), Arith_Fast.syntax>;
def Arith_Rounded : Arith_Flags<
    !con((ins OptionalAttr<Arith_Rounding>:$roundingmode), Arith_Widened.attributes),
    " ($roundingmode^)?" # Arith_Fast.syntax>;

def Arith_ConstantOp : Arith_Op<"constant", [AllTypesMatch<["value", "result"]>]> {
  let arguments = (ins TypedAttrInterface:$value);
  let results = (outs AnyType:$result);
  let assemblyFormat = "attr-dict $value";
  let hasVerifier = 1;
}

def Arith_SelectOp : Arith_Op<"select", [
    AllTypesMatch<["true_value", "false_value", "result"]>,
    PredOpTrait<"condition is signless i1 or has matching shape", Native<"arith_condition_shape">>,
    Elementwise]> {
  let arguments = (ins BoolLike:$condition, AnyType:$true_value, AnyType:$false_value);
  let results = (outs AnyType:$result);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}

// ---- Ops whose operands and result have one type

class Arith_UniformOp<Dialect owner, string mnemonic, Type type, dag operands, string syntax,
                      Arith_Flags flags>
    : Op<owner, mnemonic, [SameOperandsAndResultType, Elementwise, InferredLikeFirstOperand]> {
  let arguments = !con(operands, flags.attributes);
  let results = (outs type:$result);
  let assemblyFormat = syntax # flags.syntax # " attr-dict `:` type($result)";
}
class Arith_UnaryOp<Dialect owner, string mnemonic, Type type, Arith_Flags flags>
    : Arith_UniformOp<owner, mnemonic, type, (ins type:$operand), "$operand", flags>;
class Arith_BinaryOp<Dialect owner, string mnemonic, Type type, Arith_Flags flags>
    : Arith_UniformOp<owner, mnemonic, type, (ins type:$lhs, type:$rhs), "$lhs `,` $rhs", flags>;
class Arith_IntegerOp<string mnemonic, Arith_Flags flags = Arith_Plain>
    : Arith_BinaryOp<Arith_Dialect, mnemonic, SignlessIntegerOrIndexLike, flags>;
class Arith_FloatOp<string mnemonic> : Arith_BinaryOp<Arith_Dialect, mnemonic, FloatLike, Arith_Fast>;

def Arith_AddIOp : Arith_IntegerOp<"addi", Arith_Wrapping>;
def Arith_SubIOp : Arith_IntegerOp<"subi", Arith_Wrapping>;
def Arith_MulIOp : Arith_IntegerOp<"muli", Arith_Wrapping>;
def Arith_ShLIOp : Arith_IntegerOp<"shli", Arith_Wrapping>;
def Arith_DivSIOp : Arith_IntegerOp<"divsi", Arith_Exact>;
def Arith_DivUIOp : Arith_IntegerOp<"divui", Arith_Exact>;
def Arith_ShRSIOp : Arith_IntegerOp<"shrsi", Arith_Exact>;
def Arith_ShRUIOp : Arith_IntegerOp<"shrui", Arith_Exact>;
def Arith_CeilDivSIOp : Arith_IntegerOp<"ceildivsi">;
def Arith_CeilDivUIOp : Arith_IntegerOp<"ceildivui">;
def Arith_FloorDivSIOp : Arith_IntegerOp<"floordivsi">;
def Arith_RemSIOp : Arith_IntegerOp<"remsi">;
def Arith_RemUIOp : Arith_IntegerOp<"remui">;
def Arith_MaxSIOp : Arith_IntegerOp<"maxsi">;
def Arith_MaxUIOp : Arith_IntegerOp<"maxui">;
def Arith_MinSIOp : Arith_IntegerOp<"minsi">;
def Arith_MinUIOp : Arith_IntegerOp<"minui">;
def Arith_AndIOp : Arith_IntegerOp<"andi">;
def Arith_OrIOp : Arith_IntegerOp<"ori">;
def Arith_XOrIOp : Arith_IntegerOp<"xori">;
def Arith_NegFOp : Arith_UnaryOp<Arith_Dialect, "negf", FloatLike, Arith_Fast>;
def Arith_AddFOp : Arith_FloatOp<"addf">;
def Arith_SubFOp : Arith_FloatOp<"subf">;
def Arith_MulFOp : Arith_FloatOp<"mulf">;
def Arith_DivFOp : Arith_FloatOp<"divf">;
def Arith_RemFOp : Arith_FloatOp<"remf">;
def Arith_MaximumFOp : Arith_FloatOp<"maximumf">;
def Arith_MinimumFOp : Arith_FloatOp<"minimumf">;
def Arith_MaxNumFOp : Arith_FloatOp<"maxnumf">;
def Arith_MinNumFOp : Arith_FloatOp<"minnumf">;

// ---- Ops with two results

class Arith_ExtendedOp<string mnemonic, list<string> alike, string types>
    : Arith_Op<mnemonic, [AllTypesMatch<["lhs", "rhs"] # alike>, Elementwise]> {
  let arguments = (ins SignlessIntegerOrIndexLike:$lhs, SignlessIntegerOrIndexLike:$rhs);
  let assemblyFormat = "$lhs `,` $rhs attr-dict `:` " # types;
}
class Arith_ExtendedMulOp<string mnemonic> : Arith_ExtendedOp<mnemonic, ["low", "high"], "type($lhs)"> {
  let results = (outs SignlessIntegerOrIndexLike:$low, SignlessIntegerOrIndexLike:$high);
}

def Arith_AddUIExtendedOp : Arith_ExtendedOp<"addui_extended", ["sum"], "type($sum) `,` type($overflow)"> {
  let results = (outs SignlessIntegerOrIndexLike:$sum, BoolLike:$overflow);
}
def Arith_MulSIExtendedOp : Arith_ExtendedMulOp<"mulsi_extended">;
def Arith_MulUIExtendedOp : Arith_ExtendedMulOp<"mului_extended">;

// ---- Comparisons

class Arith_TestOf<string operand> : TypesMatchWith<
    "result type has i1 element type and same shape as operands", operand, "result", "i1_same_shape">;
class Arith_CompareOp<string mnemonic, Type type, Arith_Flags flags, string predicates>
    : Arith_Op<mnemonic, [SameTypeOperands, Arith_TestOf<"lhs">, Elementwise]> {
  let arguments = !con((ins KeywordEnumAttr<I64, predicates>:$predicate, type:$lhs, type:$rhs),
                       flags.attributes);
  let results = (outs BoolLike:$result);
  let assemblyFormat = "$predicate `,` $lhs `,` $rhs" # flags.syntax # " attr-dict `:` type($lhs)";
}

def Arith_CmpIOp : Arith_CompareOp<"cmpi", SignlessIntegerOrIndexLike, Arith_Plain,
    "eq ne slt sle sgt sge ult ule ugt uge">;
def Arith_CmpFOp : Arith_CompareOp<"cmpf", FloatLike, Arith_Fast,
    "false oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno true">;

// ---- Casts

def Arith_Integers : TypeOrContainer<AnySignlessInteger, "signless-fixed-width-integer-like">;
def Arith_Indices : AnyTypeOf<[SignlessIntegerOrIndexLike, MemRefOf<[AnySignlessIntegerOrIndex]>],
    "signless-integer-like or memref of signless-integer">;
def Arith_Bits : AnyTypeOf<[Arith_Integers, FloatLike, MemRefOf<[AnySignlessInteger, AnyFloat]>],
    "signless-integer-or-float-like or memref of signless-integer or float">;
def Arith_SameTensorDimensions : PredOpTrait<"input and output have the same tensor dimensions",
    Native<"arith_tensor_dimensions">>;

class Arith_CastOp<string mnemonic, Type from, Type to, string rule, Arith_Flags flags = Arith_Plain>
    : Arith_Op<mnemonic,
               [Arith_SameTensorDimensions, SameOperandsAndResultShape, CastRule<rule>, Elementwise]> {
  let arguments = !con((ins from:$in), flags.attributes);
  let results = (outs to:$out);
  let assemblyFormat = "$in" # flags.syntax # " attr-dict `:` type($in) `to` type($out)";
}
class Arith_ScalingOp<string mnemonic, string rule, Arith_Flags flags>
    : Arith_Op<mnemonic, [Arith_SameTensorDimensions, CastRule<rule>, Elementwise]> {
  let arguments = !con((ins FloatLike:$in, FloatLike:$scale), flags.attributes);
  let results = (outs FloatLike:$out);
  let assemblyFormat = "$in `,` $scale" # flags.syntax #
      " attr-dict `:` type($in) `,` type($scale) `to` type($out)";
}
class Arith_Extends { let hasVerifier = 1; }
class Arith_Truncates { let hasVerifier = 1; }

def Arith_ExtSIOp : Arith_CastOp<"extsi", Arith_Integers, Arith_Integers, "wider">, Arith_Extends;
def Arith_ExtUIOp : Arith_CastOp<"extui", Arith_Integers, Arith_Integers, "wider">, Arith_Extends;
def Arith_ExtFOp : Arith_CastOp<"extf", FloatLike, FloatLike, "wider", Arith_Widened>, Arith_Extends;
def Arith_ScalingExtFOp : Arith_ScalingOp<"scaling_extf", "wider", Arith_Widened>, Arith_Extends;
def Arith_TruncIOp : Arith_CastOp<"trunci", Arith_Integers, Arith_Integers, "narrower", Arith_Wrapping>,
    Arith_Truncates;
def Arith_TruncFOp : Arith_CastOp<"truncf", FloatLike, FloatLike, "narrower", Arith_Rounded>,
    Arith_Truncates;
def Arith_ScalingTruncFOp : Arith_ScalingOp<"scaling_truncf", "narrower", Arith_Rounded>,
    Arith_Truncates;
def Arith_SIToFPOp : Arith_CastOp<"sitofp", Arith_Integers, FloatLike, "any_width">;
def Arith_UIToFPOp : Arith_CastOp<"uitofp", Arith_Integers, FloatLike, "any_width">;
def Arith_FPToSIOp : Arith_CastOp<"fptosi", FloatLike, Arith_Integers, "any_width">;
def Arith_FPToUIOp : Arith_CastOp<"fptoui", FloatLike, Arith_Integers, "any_width">;
def Arith_IndexCastOp : Arith_CastOp<"index_cast", Arith_Indices, Arith_Indices, "index">;
def Arith_IndexCastUIOp : Arith_CastOp<"index_castui", Arith_Indices, Arith_Indices, "index">;
def Arith_BitcastOp : Arith_CastOp<"bitcast", Arith_Bits, Arith_Bits, "same_width">;

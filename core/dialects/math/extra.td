include "arith/extra.td"

def Math_Dialect : Dialect { let name = "math"; }

class Math_IntegerOp<string mnemonic>
    : Arith_UnaryOp<Math_Dialect, mnemonic, SignlessIntegerOrIndexLike, Arith_Plain>;
class Math_FloatOp<string mnemonic> : Arith_UnaryOp<Math_Dialect, mnemonic, FloatLike, Arith_Fast>;
class Math_BinaryOp<string mnemonic> : Arith_BinaryOp<Math_Dialect, mnemonic, FloatLike, Arith_Fast>;
class Math_TestOp<string mnemonic> : Op<Math_Dialect, mnemonic, [Arith_TestOf<"operand">, Elementwise]> {
  let arguments = !con((ins FloatLike:$operand), Arith_Fast.attributes);
  let results = (outs BoolLike:$result);
  let assemblyFormat = "$operand attr-dict `:` type($operand)";
}

def Math_AbsIOp : Math_IntegerOp<"absi">;
def Math_CtlzOp : Math_IntegerOp<"ctlz">;
def Math_CttzOp : Math_IntegerOp<"cttz">;
def Math_CtpopOp : Math_IntegerOp<"ctpop">;
def Math_AbsFOp : Math_FloatOp<"absf">;
def Math_AcosOp : Math_FloatOp<"acos">;
def Math_AcoshOp : Math_FloatOp<"acosh">;
def Math_AsinOp : Math_FloatOp<"asin">;
def Math_AsinhOp : Math_FloatOp<"asinh">;
def Math_AtanOp : Math_FloatOp<"atan">;
def Math_AtanhOp : Math_FloatOp<"atanh">;
def Math_CbrtOp : Math_FloatOp<"cbrt">;
def Math_CeilOp : Math_FloatOp<"ceil">;
def Math_CosOp : Math_FloatOp<"cos">;
def Math_CoshOp : Math_FloatOp<"cosh">;
def Math_ErfOp : Math_FloatOp<"erf">;
def Math_ErfcOp : Math_FloatOp<"erfc">;
def Math_ExpOp : Math_FloatOp<"exp">;
def Math_Exp2Op : Math_FloatOp<"exp2">;
def Math_Expm1Op : Math_FloatOp<"expm1">;
def Math_FloorOp : Math_FloatOp<"floor">;
def Math_LogOp : Math_FloatOp<"log">;
def Math_Log10Op : Math_FloatOp<"log10">;
def Math_Log1pOp : Math_FloatOp<"log1p">;
def Math_Log2Op : Math_FloatOp<"log2">;
def Math_RoundOp : Math_FloatOp<"round">;
def Math_RoundEvenOp : Math_FloatOp<"roundeven">;
def Math_RsqrtOp : Math_FloatOp<"rsqrt">;
def Math_SinOp : Math_FloatOp<"sin">;
def Math_SinhOp : Math_FloatOp<"sinh">;
def Math_SqrtOp : Math_FloatOp<"sqrt">;
def Math_TanOp : Math_FloatOp<"tan">;
def Math_TanhOp : Math_FloatOp<"tanh">;
def Math_TruncOp : Math_FloatOp<"trunc">;
def Math_Atan2Op : Math_BinaryOp<"atan2">;
def Math_CopySignOp : Math_BinaryOp<"copysign">;
def Math_PowFOp : Math_BinaryOp<"powf">;
def Math_IsFiniteOp : Math_TestOp<"isfinite">;
def Math_IsInfOp : Math_TestOp<"isinf">;
def Math_IsNaNOp : Math_TestOp<"isnan">;
def Math_IsNormalOp : Math_TestOp<"isnormal">;
def Math_IPowIOp : Arith_BinaryOp<Math_Dialect, "ipowi", SignlessIntegerOrIndexLike, Arith_Plain>;
def Math_FmaOp : Arith_UniformOp<Math_Dialect, "fma", FloatLike,
    (ins FloatLike:$a, FloatLike:$b, FloatLike:$c), "$a `,` $b `,` $c", Arith_Fast>;
def Math_ClampFOp : Arith_UniformOp<Math_Dialect, "clampf", FloatLike,
    (ins FloatLike:$value, FloatLike:$min, FloatLike:$max), "$value `to` `[` $min `,` $max `]`",
    Arith_Fast>;

def Math_FPowIOp : Op<Math_Dialect, "fpowi",
    [AllTypesMatch<["lhs", "result"]>, SameOperandsAndResultShape, Elementwise]> {
  let arguments = !con((ins FloatLike:$lhs, SignlessIntegerOrIndexLike:$rhs), Arith_Fast.attributes);
  let results = (outs FloatLike:$result);
  let assemblyFormat = "$lhs `,` $rhs" # Arith_Fast.syntax # " attr-dict `:` type($lhs) `,` type($rhs)";
}

def Math_SincosOp : Op<Math_Dialect, "sincos",
    [AllTypesMatch<["operand", "sin", "cos"]>, SameOperandsAndResultShape, Elementwise]> {
  let arguments = !con((ins FloatLike:$operand), Arith_Fast.attributes);
  let results = (outs FloatLike:$sin, FloatLike:$cos);
  let assemblyFormat = "$operand" # Arith_Fast.syntax # " attr-dict `:` type($operand)";
}

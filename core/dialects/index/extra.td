def Index_Dialect : Dialect { let name = "index"; }

class Index_Op<string mnemonic, Type type, dag inputs, string syntax> : Op<Index_Dialect, mnemonic> {
  let arguments = inputs;
  let results = (outs type:$result);
  let assemblyFormat = syntax;
}
class Index_BinaryOp<string mnemonic>
    : Index_Op<mnemonic, Index, (ins Index:$lhs, Index:$rhs), "$lhs `,` $rhs attr-dict">;
class Index_CastOp<string mnemonic> : Op<Index_Dialect, mnemonic, [CastRule<"index">]> {
  let arguments = (ins AnyTypeOf<[AnyInteger, Index]>:$input);
  let results = (outs AnyTypeOf<[AnyInteger, Index]>:$output);
  let assemblyFormat = "$input attr-dict `:` type($input) `to` type($output)";
}

def Index_Predicate : KeywordEnumAttr<I32, "eq ne slt sle sgt sge ult ule ugt uge",
    "index comparison predicate kind", "IndexCmpPredicate"> { let cppNamespace = "::mlir::index"; }
def IndexCmpPredicateAttr : EnumAttr<Index_Dialect, Index_Predicate, "cmp_predicate">;

def Index_AddOp : Index_BinaryOp<"add">;
def Index_SubOp : Index_BinaryOp<"sub">;
def Index_MulOp : Index_BinaryOp<"mul">;
def Index_DivSOp : Index_BinaryOp<"divs">;
def Index_DivUOp : Index_BinaryOp<"divu">;
def Index_CeilDivSOp : Index_BinaryOp<"ceildivs">;
def Index_CeilDivUOp : Index_BinaryOp<"ceildivu">;
def Index_FloorDivSOp : Index_BinaryOp<"floordivs">;
def Index_RemSOp : Index_BinaryOp<"rems">;
def Index_RemUOp : Index_BinaryOp<"remu">;
def Index_MaxSOp : Index_BinaryOp<"maxs">;
def Index_MaxUOp : Index_BinaryOp<"maxu">;
def Index_MinSOp : Index_BinaryOp<"mins">;
def Index_MinUOp : Index_BinaryOp<"minu">;
def Index_ShlOp : Index_BinaryOp<"shl">;
def Index_ShrSOp : Index_BinaryOp<"shrs">;
def Index_ShrUOp : Index_BinaryOp<"shru">;
def Index_AndOp : Index_BinaryOp<"and">;
def Index_OrOp : Index_BinaryOp<"or">;
def Index_XOrOp : Index_BinaryOp<"xor">;
def Index_CastSOp : Index_CastOp<"casts">;
def Index_CastUOp : Index_CastOp<"castu">;
def Index_CmpOp : Index_Op<"cmp", I1, (ins IndexCmpPredicateAttr:$pred, Index:$lhs, Index:$rhs),
    "$pred `(` $lhs `,` $rhs `)` attr-dict">;
def Index_SizeOfOp : Index_Op<"sizeof", Index, (ins), "attr-dict">;
def Index_ConstantOp : Index_Op<"constant", Index, (ins IndexAttr:$value), "attr-dict $value">;
def Index_BoolConstantOp : Index_Op<"bool.constant", I1, (ins BoolAttr:$value), "attr-dict $value">;

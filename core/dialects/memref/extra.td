def MemRef_Dialect : Dialect { let name = "memref"; }
class MemRef_Op<string mnemonic, list<Trait> traits = []> : Op<MemRef_Dialect, mnemonic, traits>;

def MemRef_Alignment : OptionalAttr<ConfinedAttr<I64Attr, [IntPositive,
    AttrConstraint<IntPowerOf2.predicate, "and " # IntPowerOf2.summary>]>>;

def MemRef_GlobalOp : MemRef_Op<"global", [Symbol, VisibilityString]> {
  let arguments = (ins SymbolNameAttr:$sym_name, OptionalAttr<StrAttr>:$sym_visibility,
      TypeAttrOf<AnyMemRef, "memref type attribute">:$type, OptionalAttr<AnyAttr>:$initial_value,
      UnitAttr:$constant, MemRef_Alignment:$alignment);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}

def MemRef_GetGlobalOp : MemRef_Op<"get_global", [SymbolUserOpInterface]> {
  let arguments = (ins FlatSymbolRefAttr:$name);
  let results = (outs AnyStaticShapeMemRef:$result);
  let assemblyFormat = "$name `:` type($result) attr-dict";
}

class MemRef_AllocationOp<string mnemonic> : MemRef_Op<mnemonic, [AttrSizedOperandSegments]> {
  let arguments = (ins Variadic<Index>:$dynamicSizes, Variadic<Index>:$symbolOperands,
      MemRef_Alignment:$alignment);
  let results = (outs AnyMemRef:$memref);
  let assemblyFormat = "`(` $dynamicSizes `)` (`[` $symbolOperands^ `]`)? attr-dict `:` type($memref)";
  let hasVerifier = 1;
}
def MemRef_AllocOp : MemRef_AllocationOp<"alloc">;
def MemRef_AllocaOp : MemRef_AllocationOp<"alloca">;

def MemRef_DeallocOp : MemRef_Op<"dealloc"> {
  let arguments = (ins AnyRankedOrUnrankedMemRef:$memref);
  let assemblyFormat = "$memref attr-dict `:` type($memref)";
}

class MemRef_AccessOp<string mnemonic, string element, string subject, dag first, string syntax>
    : MemRef_Op<mnemonic, [TypesMatchWith<subject # " matches element type of 'memref'",
                                          "memref", element, "element_type">]> {
  let arguments = !con(first, (ins AnyMemRef:$memref, Variadic<Index>:$indices,
      DefaultValuedOptionalAttr<BoolAttr, "false">:$nontemporal, MemRef_Alignment:$alignment));
  let assemblyFormat = syntax # "$memref `[` $indices `]` attr-dict `:` type($memref)";
  let hasVerifier = 1;
}
def MemRef_LoadOp : MemRef_AccessOp<"load", "result", "result type", (ins), ""> {
  let results = (outs AnyType:$result);
}
def MemRef_StoreOp : MemRef_AccessOp<"store", "value", "type of 'value'", (ins AnyType:$value),
    "$value `,` ">;

def MemRef_Dimensioned : Type<And<[KindIs<"memref">, Neg<Has<"rank", 0>>]>,
    "unranked.memref of any type values or non-0-ranked.memref of any type values">;
def MemRef_DimOp : MemRef_Op<"dim"> {
  let arguments = (ins MemRef_Dimensioned:$source, Index:$index);
  let results = (outs Index:$result);
  let assemblyFormat = "attr-dict $source `,` $index `:` type($source)";
}

def MemRef_CastOp : MemRef_Op<"cast", [CastRule<"memref">, SameOperandsAndResultShape]> {
  let arguments = (ins AnyRankedOrUnrankedMemRef:$source);
  let results = (outs AnyRankedOrUnrankedMemRef:$dest);
  let assemblyFormat = "$source attr-dict `:` type($source) `to` type($dest)";
}

def MemRef_CopyOp : MemRef_Op<"copy", [SameOperandsElementType, SameOperandsShape]> {
  let arguments = (ins AnyRankedOrUnrankedMemRef:$source, AnyRankedOrUnrankedMemRef:$target);
  let assemblyFormat = "$source `,` $target attr-dict `:` type($source) `to` type($target)";
}

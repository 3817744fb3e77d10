def Builtin_Dialect : Dialect { let name = "builtin"; }

def Builtin_ModuleOp : Op<Builtin_Dialect, "module",
    [IsolatedFromAbove, NoRegionArguments, SymbolTable, Symbol, OptionalName,
     GraphRegionNoTerminator]> {
  let arguments = (ins OptionalAttr<SymbolNameAttr>:$sym_name,
                       OptionalAttr<StrAttr>:$sym_visibility);
  let regions = (region SizedRegion<1>:$bodyRegion);
  let assemblyFormat = "($sym_name^)? attr-dict-with-keyword $bodyRegion";
  let defaultDialect = "builtin";
  let hasVerifier = 1;
}

def Builtin_CastOp : Op<Builtin_Dialect, "unrealized_conversion_cast"> {
  let arguments = (ins Variadic<AnyType>:$inputs);
  let results = (outs Variadic<AnyType>:$outputs);
  let assemblyFormat = "($inputs^ `:` type($inputs))? `to` type($outputs) attr-dict";
  let hasVerifier = 1;
}

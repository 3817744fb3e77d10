include "examples/positive_int.td"

def Test_Dialect : Dialect { let name = "test"; }
class Test_Op<string mnemonic, list<Trait> traits = []> : Op<Test_Dialect, mnemonic, traits>;

class Test_Symbol<string mnemonic> : Test_Op<mnemonic, [Symbol]> {
  let arguments = (ins StrAttr:$sym_name, OptionalAttr<StrAttr>:$sym_visibility);
}
def Test_SymbolOp : Test_Symbol<"symbol">;
def Test_SymbolWithResultOp : Test_Symbol<"symbol_with_result"> { let results = (outs AnyType); }

class Test_Table<string mnemonic, list<Trait> traits> : Test_Op<mnemonic, traits> {
  let regions = (region SizedRegion<1>:$region);
}
def Test_ScopeOp : Test_Table<"symbol_scope",
    [SymbolTable, SingleBlockImplicitTerminator<"test.finish">]>;
def Test_IsolatedScopeOp : Test_Table<"symbol_scope_isolated",
    [IsolatedFromAbove, SymbolTable, SingleBlockImplicitTerminator<"test.finish">]>;
def Test_TableRegionOp : Test_Table<"symbol_table_region", [SymbolTable]>;

def Test_FinishOp : Test_Op<"finish", [Terminator]>;
def Test_ReturnOp : Test_Op<"return", [ReturnLike, Terminator]> { let arguments = (ins Variadic<AnyType>); }

def Test_CallOp : Test_Op<"call", [SymbolUserOpInterface]> {
  let arguments = (ins FlatSymbolRefAttr:$callee, Variadic<AnyType>:$operands);
  let results = (outs Variadic<AnyType>);
  let assemblyFormat = "$callee `(` $operands `)` attr-dict `:` functional-type($operands, results)";
}

def Test_ResultTypeWithTraitOp : Test_Op<"result_type_with_trait"> {
  let results = (outs AnyType);
  let hasVerifier = 1;
}
def Test_AttrWithTraitOp : Test_Op<"attr_with_trait"> {
  let arguments = (ins AnyAttr:$attr);
  let hasVerifier = 1;
}

def TestSymbolRefAttr : AttrNamed<Test_Dialect, "symbol_ref_attr", (ins "::mlir::FlatSymbolRefAttr":$symbol)> {
  let assemblyFormat = "`<` $symbol `>`";
}

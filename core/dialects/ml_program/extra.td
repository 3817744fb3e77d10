def MLProgram_Dialect : Dialect { let name = "ml_program"; }
class MLProgram_Op<string mnemonic, list<Trait> traits = []> : Op<MLProgram_Dialect, mnemonic, traits>;

def MLProgram_Token : TypeAlias<MLProgram_TokenType, "Token for establishing execution ordering in a graph">;

def MLProgram_TokenOp : MLProgram_Op<"token"> {
  let results = (outs MLProgram_Token:$token);
  let assemblyFormat = "attr-dict";
}

// ---- Functions

class MLProgram_FunctionOp<string mnemonic, list<Trait> traits = []> : MLProgram_Op<mnemonic,
    [FunctionOpInterface, IsolatedFromAbove, Declarable, VisibilityKeyword] # traits> {
  let arguments = (ins SymbolNameAttr:$sym_name, TypeAttrOf<FunctionType>:$function_type,
      OptionalAttr<DictArrayAttr>:$arg_attrs, OptionalAttr<DictArrayAttr>:$res_attrs,
      OptionalAttr<StrAttr>:$sym_visibility);
  let regions = (region AnyRegion:$body);
  let hasCustomAssemblyFormat = 1;
}
def MLProgram_FuncOp : MLProgram_FunctionOp<"func">;
def MLProgram_SubgraphOp : MLProgram_FunctionOp<"subgraph", [SingleBlock, HasOnlyGraphRegion]>;

class MLProgram_ExitOp<string mnemonic, string parent>
    : MLProgram_Op<mnemonic, [HasParent<parent>, Terminator]> {
  let arguments = (ins Variadic<AnyType>:$operands);
  let assemblyFormat = "attr-dict ($operands^ `:` type($operands))?";
  let hasVerifier = 1;
}
def MLProgram_ReturnOp : MLProgram_ExitOp<"return", "ml_program.func">;
def MLProgram_OutputOp : MLProgram_ExitOp<"output", "ml_program.subgraph">;

// ---- Globals

def MLProgram_GlobalOp : MLProgram_Op<"global", [Symbol, VisibilityKeyword]> {
  let arguments = (ins SymbolNameAttr:$sym_name, TypeAttr:$type, UnitAttr:$is_mutable,
      OptionalAttr<AnyAttr>:$value, OptionalAttr<StrAttr>:$sym_visibility);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}

class MLProgram_LoadOp<string mnemonic> : MLProgram_Op<mnemonic, [SymbolUserOpInterface]> {
  let arguments = (ins SymbolRefAttr:$global);
  let results = (outs AnyType:$result);
  let assemblyFormat = "$global `:` type($result) attr-dict";
}
def MLProgram_GlobalLoadOp : MLProgram_LoadOp<"global_load">;
def MLProgram_GlobalLoadConstOp : MLProgram_LoadOp<"global_load_const">;

def MLProgram_GlobalStoreOp : MLProgram_Op<"global_store", [SymbolUserOpInterface]> {
  let arguments = (ins SymbolRefAttr:$global, AnyType:$value);
  let assemblyFormat = "$global `=` $value `:` type($value) attr-dict";
}

def MLProgram_GlobalLoadGraphOp : MLProgram_Op<"global_load_graph", [SymbolUserOpInterface]> {
  let arguments = (ins SymbolRefAttr:$global, Variadic<MLProgram_Token>:$consumeTokens);
  let results = (outs AnyType:$result, MLProgram_Token:$produceToken);
  let hasCustomAssemblyFormat = 1;
}

def MLProgram_GlobalStoreGraphOp : MLProgram_Op<"global_store_graph", [SymbolUserOpInterface]> {
  let arguments = (ins SymbolRefAttr:$global, AnyType:$value, Variadic<MLProgram_Token>:$consumeTokens);
  let results = (outs MLProgram_Token:$produceToken);
  let hasCustomAssemblyFormat = 1;
}

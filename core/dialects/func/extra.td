def Func_Dialect : Dialect { let name = "func"; }
class Func_Op<string mnemonic, list<Trait> traits> : Op<Func_Dialect, mnemonic, traits>;

def Func_FuncOp : Func_Op<"func",
    [FunctionOpInterface, IsolatedFromAbove, Declarable, VisibilityKeyword]> {
  let arguments = (ins SymbolNameAttr:$sym_name, TypeAttrOf<FunctionType>:$function_type,
                       OptionalAttr<StrAttr>:$sym_visibility,
                       OptionalAttr<DictArrayAttr>:$arg_attrs,
                       OptionalAttr<DictArrayAttr>:$res_attrs, UnitAttr:$no_inline);
  let regions = (region AnyRegion:$body);
  let defaultDialect = "func";
  let hasCustomAssemblyFormat = 1;
}

def Func_ReturnOp : Func_Op<"return", [HasParent<"func.func">, Terminator]> {
  let arguments = (ins Variadic<AnyType>:$operands);
  let assemblyFormat = "attr-dict ($operands^ `:` type($operands))?";
  let hasVerifier = 1;
}

def Func_CallOp : Func_Op<"call", [CallOpInterface, SymbolUserOpInterface]> {
  let arguments = (ins FlatSymbolRefAttr:$callee, Variadic<AnyType>:$operands,
                       OptionalAttr<DictArrayAttr>:$arg_attrs,
                       OptionalAttr<DictArrayAttr>:$res_attrs, UnitAttr:$no_inline);
  let results = (outs Variadic<AnyType>);
  let assemblyFormat = "$callee `(` $operands `)` attr-dict `:` functional-type($operands, results)";
}

def Func_CallIndirectOp : Func_Op<"call_indirect",
    [CallOpInterface,
     PredOpTrait<"callee types match", Native<"func_indirect_callee_types">>]> {
  let arguments = (ins FunctionType:$callee, Variadic<AnyType>:$callee_operands,
                       OptionalAttr<DictArrayAttr>:$arg_attrs,
                       OptionalAttr<DictArrayAttr>:$res_attrs);
  let results = (outs Variadic<AnyType>:$results);
  let hasCustomAssemblyFormat = 1;
}

def Func_ConstantOp : Func_Op<"constant", [SymbolUserOpInterface]> {
  let arguments = (ins FlatSymbolRefAttr:$value);
  let results = (outs AnyType);
  let assemblyFormat = "attr-dict $value `:` type(results)";
}

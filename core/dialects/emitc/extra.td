def EmitC_Dialect : Dialect { let name = "emitc"; }
class EmitC_Op<string mnemonic, list<Trait> traits = []> : Op<EmitC_Dialect, mnemonic, traits>;

def EmitC_Type : Type<Native<"emitc_type">, "type supported by EmitC">;
def EmitC_Place : Type<Native<"emitc_place">, "EmitC array type or EmitC lvalue type">;
def EmitC_Value : OptionalAttr<Attr<Native<"emitc_value">,
    "An opaque attribute or TypedAttr instance">>;

def EmitC_FuncOp : EmitC_Op<"func", [FunctionOpInterface, IsolatedFromAbove, VisibilityKeyword]> {
  let arguments = (ins SymbolNameAttr:$sym_name, TypeAttrOf<FunctionType>:$function_type,
    OptionalAttr<StrArrayAttr>:$specifiers, OptionalAttr<DictArrayAttr>:$arg_attrs,
    OptionalAttr<DictArrayAttr>:$res_attrs);
  let regions = (region AnyRegion:$body);
  let defaultDialect = "emitc";
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}

def EmitC_ReturnOp : EmitC_Op<"return", [HasParent<"emitc.func">, Terminator]> {
  let arguments = (ins Optional<EmitC_Type>:$operand);
  let assemblyFormat = "attr-dict ($operand^ `:` type($operand))?";
  let hasVerifier = 1;
}

def EmitC_CallOp : EmitC_Op<"call", [CallOpInterface, SymbolUserOpInterface]> {
  let arguments = (ins FlatSymbolRefAttr:$callee, Variadic<EmitC_Type>:$operands,
    OptionalAttr<DictArrayAttr>:$arg_attrs, OptionalAttr<DictArrayAttr>:$res_attrs);
  let results = (outs Variadic<EmitC_Type>);
  let assemblyFormat =
      "$callee `(` $operands `)` attr-dict `:` functional-type($operands, results)";
}

// Its sym_name is a reference, so it defines no symbol.
def EmitC_DeclareFuncOp : EmitC_Op<"declare_func", [SymbolUserOpInterface]> {
  let arguments = (ins FlatSymbolRefAttr:$sym_name);
  let assemblyFormat = "$sym_name attr-dict";
}

def EmitC_GlobalOp : EmitC_Op<"global", [Symbol]> {
  let arguments = (ins SymbolNameAttr:$sym_name, TypeAttr:$type, EmitC_Value:$initial_value,
    UnitAttr:$extern_specifier, UnitAttr:$static_specifier, UnitAttr:$const_specifier);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}

def EmitC_GetGlobalOp : EmitC_Op<"get_global", [SymbolUserOpInterface]> {
  let arguments = (ins FlatSymbolRefAttr:$name);
  let results = (outs EmitC_Place:$result);
  let assemblyFormat = "$name `:` type($result) attr-dict";
}

def EmitC_ClassOp : EmitC_Op<"class", [IsolatedFromAbove, SymbolTable, Symbol,
    GraphRegionNoTerminator]> {
  let arguments = (ins SymbolNameAttr:$sym_name, UnitAttr:$final_specifier);
  let regions = (region AnyRegion:$body);
  let assemblyFormat = "(`final` $final_specifier^)? $sym_name attr-dict-with-keyword $body";
}

def EmitC_FieldOp : EmitC_Op<"field", [Symbol]> {
  let arguments = (ins SymbolNameAttr:$sym_name, TypeAttr:$type, EmitC_Value:$initial_value);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}

def EmitC_GetFieldOp : EmitC_Op<"get_field", [SymbolUserOpInterface]> {
  let arguments = (ins FlatSymbolRefAttr:$field_name);
  let results = (outs EmitC_Type:$result);
  let assemblyFormat = "$field_name `:` type($result) attr-dict";
  let hasVerifier = 1;
}

def LLVM_Dialect : Dialect { let name = "llvm"; }
class LLVM_Op<string mnemonic, list<Trait> traits = []> : Op<LLVM_Dialect, mnemonic, traits>;

def LLVM_Type : Type<Native<"llvm_type">, "LLVM dialect-compatible type">;
def LLVM_AnyPointer : Type<Native<"llvm_pointer">, "LLVM pointer type", "LLVMPointerType">;
def Cpp_LLVMPointerType : Constraint<LLVM_AnyPointer.predicate, "llvm.ptr">;
def LLVM_FunctionTypeAttr : TypeAttrOf<Type<Native<"llvm_function">, "LLVM function type">>;

class LLVM_Attr<string name, string text = ""> : Attr<NameIs<dialectName>, text> {
  string dialectName = "llvm." # name;
}
class LLVM_Maybe<string name, string text = ""> : OptionalAttr<LLVM_Attr<name, text>>;
class LLVM_ListOf<string name, string text>
    : OptionalAttr<TypedArrayAttrBase<LLVM_Attr<name>, text>>;
def Cpp_LLVMChoiceAttr : CppAttr<And<[I64Attr.predicate, Has<"value", 0, 2>]>>;
class LLVM_Choice<string text> : OptionalAttr<StoredAttr<"LLVMChoiceAttr", text>>;
def LLVM_Linkage : LLVM_Attr<"linkage", "LLVM Linkage specification">;
def LLVM_CConv : LLVM_Maybe<"cconv", "LLVM Calling Convention specification">;
def LLVM_Visibility : LLVM_Choice<"LLVM GlobalValue Visibility">;
def LLVM_UnnamedAddr : LLVM_Choice<"LLVM GlobalValue UnnamedAddr">;
def LLVM_AddressSpace : OptionalAttr<ConfinedAttr<I32Attr, [IntNonNegative]>>;
def LLVM_Scopes : LLVM_ListOf<"alias_scope", "LLVM dialect alias scope array">;
def LLVM_Text : OptionalAttr<StrAttr>;
def LLVM_Switch : OptionalAttr<BoolAttr>;

def LLVM_FuncOp : LLVM_Op<"func", [IsolatedFromAbove, FunctionOpInterface]> {
  let arguments = (ins
    StrAttr:$sym_name, LLVM_Text:$sym_visibility, LLVM_FunctionTypeAttr:$function_type,
    OptionalAttr<LLVM_Linkage>:$linkage, UnitAttr:$dso_local, LLVM_CConv:$CConv,
    OptionalAttr<SymbolRefAttr>:$comdat, UnitAttr:$convergent,
    OptionalAttr<FlatSymbolRefAttr>:$personality, LLVM_Text:$garbageCollector,
    OptionalAttr<ArrayAttr>:$passthrough, OptionalAttr<DictArrayAttr>:$arg_attrs,
    OptionalAttr<DictArrayAttr>:$res_attrs, OptionalAttr<I64Attr>:$function_entry_count,
    LLVM_Maybe<"memory_effects">:$memory_effects, LLVM_Visibility:$visibility_,
    UnitAttr:$arm_streaming, UnitAttr:$arm_locally_streaming, UnitAttr:$arm_streaming_compatible,
    UnitAttr:$arm_new_za, UnitAttr:$arm_in_za, UnitAttr:$arm_out_za, UnitAttr:$arm_inout_za,
    UnitAttr:$arm_preserves_za, LLVM_Text:$section, LLVM_UnnamedAddr:$unnamed_addr,
    OptionalAttr<I64Attr>:$alignment, LLVM_Maybe<"vscale_range">:$vscale_range,
    LLVM_Maybe<"framePointerKind">:$frame_pointer, LLVM_Text:$target_cpu, LLVM_Text:$tune_cpu,
    LLVM_Text:$reciprocal_estimates, LLVM_Text:$prefer_vector_width,
    LLVM_Maybe<"target_features", "LLVM target features attribute">:$target_features,
    LLVM_Switch:$no_infs_fp_math, LLVM_Switch:$no_nans_fp_math,
    LLVM_Switch:$no_signed_zeros_fp_math, LLVM_Text:$denormal_fp_math,
    LLVM_Text:$denormal_fp_math_f32, LLVM_Text:$fp_contract, LLVM_Text:$instrument_function_entry,
    LLVM_Text:$instrument_function_exit, UnitAttr:$no_inline, UnitAttr:$always_inline,
    UnitAttr:$inline_hint, UnitAttr:$no_unwind, UnitAttr:$will_return, UnitAttr:$optimize_none,
    LLVM_Maybe<"vec_type_hint", "Explicit vectorization compiler hint">:$vec_type_hint,
    OptionalAttr<DenseI32ArrayAttr>:$work_group_size_hint,
    OptionalAttr<DenseI32ArrayAttr>:$reqd_work_group_size,
    OptionalAttr<I32Attr>:$intel_reqd_sub_group_size, LLVM_Maybe<"uwtableKind">:$uwtable_kind);
  let regions = (region AnyRegion:$body);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
  let hasRegionVerifier = 1;
}

def LLVM_ReturnOp : LLVM_Op<"return", [Terminator]> {
  let arguments = (ins Optional<LLVM_Type>:$arg);
  let assemblyFormat = "attr-dict ($arg^ `:` type($arg))?";
  let hasVerifier = 1;
}

def LLVM_CallOp : LLVM_Op<"call", [AttrSizedOperandSegments, CallOpInterface, SymbolUserOpInterface,
    PredOpTrait<"the bundle sizes add up", Native<"llvm_bundle_sizes">>]> {
  let arguments = (ins
    OptionalAttr<LLVM_FunctionTypeAttr>:$var_callee_type, OptionalAttr<FlatSymbolRefAttr>:$callee,
    Variadic<LLVM_Type>:$callee_operands,
    LLVM_Maybe<"fastmath", "LLVM fastmath flags">:$fastmathFlags, LLVM_CConv:$CConv,
    LLVM_Maybe<"tailcallkind", LLVM_CConv.summary>:$TailCallKind,
    LLVM_Maybe<"memory_effects">:$memory_effects, UnitAttr:$convergent, UnitAttr:$no_unwind,
    UnitAttr:$will_return, Variadic<LLVM_Type>:$op_bundle_operands,
    DenseI32ArrayAttr:$op_bundle_sizes, OptionalAttr<ArrayAttr>:$op_bundle_tags,
    OptionalAttr<DictArrayAttr>:$arg_attrs, OptionalAttr<DictArrayAttr>:$res_attrs,
    UnitAttr:$no_inline, UnitAttr:$always_inline, UnitAttr:$inline_hint,
    LLVM_ListOf<"access_group", "LLVM dialect access group metadata array">:$access_groups,
    LLVM_Scopes:$alias_scopes, LLVM_Scopes:$noalias_scopes,
    LLVM_ListOf<"tbaa_tag", "LLVM dialect TBAA tag metadata array">:$tbaa);
  let results = (outs Optional<LLVM_Type>:$result);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}

class LLVM_InitializedOp<string mnemonic> : LLVM_Op<mnemonic,
    [IsolatedFromAbove, SingleBlockImplicitTerminator<"llvm.return">, Symbol]> {
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
  let hasRegionVerifier = 1;
}

def LLVM_GlobalOp : LLVM_InitializedOp<"mlir.global"> {
  let arguments = (ins
    TypeAttr:$global_type, UnitAttr:$constant, StrAttr:$sym_name, LLVM_Linkage:$linkage,
    UnitAttr:$dso_local, UnitAttr:$thread_local_, UnitAttr:$externally_initialized,
    OptionalAttr<AnyAttr>:$value, OptionalAttr<I64Attr>:$alignment, LLVM_AddressSpace:$addr_space,
    LLVM_UnnamedAddr:$unnamed_addr, LLVM_Text:$section, OptionalAttr<SymbolRefAttr>:$comdat,
    LLVM_ListOf<"di_global_variable_expression", "an array of variable expressions">:$dbg_exprs,
    LLVM_Visibility:$visibility_, OptionalAttr<ArrayAttr>:$target_specific_attrs);
  let regions = (region AnyRegion:$initializer);
}

def LLVM_AliasOp : LLVM_InitializedOp<"mlir.alias"> {
  let arguments = (ins
    TypeAttr:$alias_type, StrAttr:$sym_name, LLVM_Linkage:$linkage, UnitAttr:$dso_local,
    UnitAttr:$thread_local_, LLVM_UnnamedAddr:$unnamed_addr, LLVM_Visibility:$visibility_);
  let regions = (region SizedRegion<1>:$initializer);
}

def LLVM_IFuncOp : LLVM_Op<"mlir.ifunc", [IsolatedFromAbove, Symbol, SymbolUserOpInterface]> {
  let arguments = (ins
    SymbolNameAttr:$sym_name, TypeAttr:$i_func_type, FlatSymbolRefAttr:$resolver,
    TypeAttr:$resolver_type, LLVM_Linkage:$linkage, UnitAttr:$dso_local,
    LLVM_AddressSpace:$address_space, LLVM_UnnamedAddr:$unnamed_addr,
    LLVM_Visibility:$visibility_);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}

class LLVM_AddressOp<string mnemonic, string field, list<Trait> traits = [SymbolUserOpInterface]>
    : LLVM_Op<mnemonic, traits> {
  let results = (outs LLVM_AnyPointer:$res);
  let assemblyFormat = field # " attr-dict `:` qualified(type($res))";
}

def LLVM_AddressOfOp : LLVM_AddressOp<"mlir.addressof", "$global_name"> {
  let arguments = (ins FlatSymbolRefAttr:$global_name);
}

def LLVM_DSOLocalEquivalentOp : LLVM_AddressOp<"dso_local_equivalent", "$function_name"> {
  let arguments = (ins FlatSymbolRefAttr:$function_name);
}

// Its verify() finds the function first, which leaves nothing for a check of its symbol uses.
def LLVM_BlockAddressOp : LLVM_AddressOp<"blockaddress", "$block_addr", []> {
  let arguments = (ins LLVM_Attr<"blockaddress">:$block_addr);
  let hasVerifier = 1;
}

def LLVM_BlockTagOp : LLVM_Op<"blocktag"> {
  let arguments = (ins LLVM_Attr<"blocktag">:$tag);
  let assemblyFormat = "$tag attr-dict";
}

class LLVM_FunctionListOp<string mnemonic, string field>
    : LLVM_Op<mnemonic, [SymbolUserOpInterface]> {
  let assemblyFormat = "`" # field # "` `=` $" # field #
      " `,` `priorities` `=` $priorities `,` `data` `=` $data attr-dict";
  let hasVerifier = 1;
}

def LLVM_GlobalCtorsOp : LLVM_FunctionListOp<"mlir.global_ctors", "ctors"> {
  let arguments = (ins FlatSymbolRefArrayAttr:$ctors, I32ArrayAttr:$priorities, ArrayAttr:$data);
}

def LLVM_GlobalDtorsOp : LLVM_FunctionListOp<"mlir.global_dtors", "dtors"> {
  let arguments = (ins FlatSymbolRefArrayAttr:$dtors, I32ArrayAttr:$priorities, ArrayAttr:$data);
}

def LLVM_ComdatOp : LLVM_Op<"comdat", [NoTerminator, NoRegionArguments, SymbolTable, Symbol]> {
  let arguments = (ins SymbolNameAttr:$sym_name);
  let regions = (region SizedRegion<1>:$body);
  let assemblyFormat = "$sym_name $body attr-dict";
  let hasRegionVerifier = 1;
}

def LLVM_Comdat : KeywordEnumAttr<I64, "any exactmatch largest nodeduplicate samesize",
    "LLVM Comdat Types">;
def LLVM_ComdatSelectorOp : LLVM_Op<"comdat_selector", [Symbol]> {
  let arguments = (ins SymbolNameAttr:$sym_name, LLVM_Comdat:$comdat);
  let assemblyFormat = "$sym_name $comdat attr-dict";
}

// Types and attributes

def LLVMVoidType : TypeNamed<LLVM_Dialect, "void">;
def LLVMTokenType : TypeNamed<LLVM_Dialect, "token">;
def LLVMLabelType : TypeNamed<LLVM_Dialect, "label">;
def LLVMMetadataType : TypeNamed<LLVM_Dialect, "metadata">;
// MLIR's record lacks two of these parameters. One that is opaque, or only names a struct around
// it, has no body.
def LLVM_FullStructType : TypeNamed<LLVM_Dialect, "struct", (ins OptionalParameter<"StringAttr">:$name,
    "ArrayRef<Type>":$body, OptionalParameter<"bool">:$packed, OptionalParameter<"bool">:$opaque)> {
  let interfaces = "DataLayoutTypeInterface DestructurableTypeInterface";
}

class LLVM_Family<list<string> mnemonics> : CppAttr<Or<!foreach(each, mnemonics, NameIs<"llvm." # each>)>>;
def Cpp_DIVariableAttr : LLVM_Family<["di_local_variable", "di_global_variable"]>;
def Cpp_DITypeAttr : LLVM_Family<["di_null_type", "di_basic_type", "di_composite_type",
    "di_derived_type", "di_string_type", "di_subroutine_type"]>;
def Cpp_DIScopeAttr : LLVM_Family<["di_common_block", "di_compile_unit", "di_composite_type",
    "di_derived_type", "di_file", "di_lexical_block", "di_lexical_block_file", "di_subprogram", "di_module",
    "di_namespace"]>;
def Cpp_DINodeAttr : CppAttr<AnyOf<[Cpp_DIVariableAttr, Cpp_DITypeAttr, Cpp_DIScopeAttr, LLVM_Family<[
    "di_annotation", "di_generic_subrange", "di_imported_entity", "di_label", "di_subrange"]>]>>;
def Cpp_TBAANodeAttr : LLVM_Family<["tbaa_root", "tbaa_type_desc"]>;
def Cpp_FusedLoc : CppAttr<Native<"llvm_fused_location">>;

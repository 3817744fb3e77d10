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

// Ops

def LLVM_Br_Extra : Extends<"br", [BranchOperands<"destOperands">]>;
def LLVM_CondBr_Extra : Extends<"cond_br", [BranchOperands<"trueDestOperands falseDestOperands">]>;
def LLVM_Switch_Extra : Extends<"switch", [
    BranchOperands<"defaultOperands caseOperands case_operand_segments">]>;
def LLVM_IndirectBr_Extra : Extends<"indirectbr", [
    BranchOperands<"succOperands indbr_operand_segments">]>;
def LLVM_Invoke_Extra : Extends<"invoke", [BranchOperands<"normalDestOperands unwindDestOperands">]>;

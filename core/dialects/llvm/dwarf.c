// DWARF's names, in the debug-info attributes of the llvm dialect. Each is held as a string.
#include "dialects/llvm/llvm.h"

// Each without its prefix.
static const char tags[] =
    "null array_type class_type entry_point enumeration_type formal_parameter "
    "imported_declaration label lexical_block member pointer_type reference_type compile_unit "
    "string_type structure_type subroutine_type typedef union_type unspecified_parameters variant "
    "common_block common_inclusion inheritance inlined_subroutine module ptr_to_member_type "
    "set_type subrange_type with_stmt access_declaration base_type catch_block const_type "
    "constant enumerator file_type friend namelist namelist_item packed_type subprogram "
    "template_type_parameter template_value_parameter thrown_type try_block variant_part variable "
    "volatile_type dwarf_procedure restrict_type interface_type namespace imported_module "
    "unspecified_type partial_unit imported_unit condition shared_type type_unit "
    "rvalue_reference_type template_alias coarray_type generic_subrange dynamic_type atomic_type "
    "call_site call_site_parameter skeleton_unit immutable_type MIPS_loop format_label "
    "function_template class_template GNU_BINCL GNU_EINCL GNU_template_template_param "
    "GNU_template_parameter_pack GNU_formal_parameter_pack GNU_call_site GNU_call_site_parameter "
    "APPLE_property SUN_function_template SUN_class_template SUN_struct_template "
    "SUN_union_template SUN_indirect_inheritance SUN_codeflags SUN_memop_info SUN_omp_child_func "
    "SUN_rtti_descriptor SUN_dtor_info SUN_dtor SUN_f90_interface SUN_fortran_vax_structure "
    "SUN_hi LLVM_ptrauth_type ALTIUM_circ_type ALTIUM_mwa_circ_type ALTIUM_rev_carry_type "
    "ALTIUM_rom LLVM_annotation GHS_namespace GHS_using_namespace GHS_using_declaration "
    "GHS_template_templ_param UPC_shared_type UPC_strict_type UPC_relaxed PGI_kanji_type "
    "PGI_interface_block BORLAND_property BORLAND_Delphi_string BORLAND_Delphi_dynamic_array "
    "BORLAND_Delphi_set BORLAND_Delphi_variant";
static const char encodings[] =
    "address boolean complex_float float signed signed_char unsigned unsigned_char "
    "imaginary_float packed_decimal numeric_string edited signed_fixed unsigned_fixed "
    "decimal_float UTF UCS ASCII HP_complex_float HP_float128 HP_complex_float128 HP_floathpintel "
    "HP_imaginary_float90 HP_imaginary_float128";
static const char languages[] =
    "C89 C Ada83 C_plus_plus Cobol74 Cobol85 Fortran77 Fortran90 Pascal83 Modula2 Java C99 Ada95 "
    "Fortran95 PLI ObjC ObjC_plus_plus UPC D Python OpenCL Go Modula3 Haskell C_plus_plus_03 "
    "C_plus_plus_11 OCaml Rust C11 Swift Julia Dylan C_plus_plus_14 Fortran03 Fortran08 "
    "RenderScript BLISS Kotlin Zig Crystal C_plus_plus_17 C_plus_plus_20 C17 Fortran18 Ada2005 "
    "Ada2012 HIP Assembly C_sharp Mojo GLSL GLSL_ES HLSL OpenCL_CPP CPP_for_OpenCL SYCL Metal "
    "Ruby Move Hylo Mips_Assembler GOOGLE_RenderScript BORLAND_Delphi";
static const char conventions[] =
    "normal program nocall pass_by_reference pass_by_value GNU_renesas_sh "
    "GNU_borland_fastcall_i386 BORLAND_safecall BORLAND_stdcall BORLAND_pascal BORLAND_msfastcall "
    "BORLAND_msreturn BORLAND_thiscall BORLAND_fastcall LLVM_vectorcall LLVM_Win64 "
    "LLVM_X86_64SysV LLVM_AAPCS LLVM_AAPCS_VFP LLVM_IntelOclBicc LLVM_SpirFunction "
    "LLVM_DeviceKernel LLVM_Swift LLVM_PreserveMost LLVM_PreserveAll LLVM_X86RegCall LLVM_M68kRTD "
    "LLVM_PreserveNone LLVM_RISCVVectorCall LLVM_SwiftTail LLVM_RISCVVLSCall GDB_IBM_OpenCL";
static const char operations[] =
    "addr deref const1u const1s const2u const2s const4u const4s const8u const8s constu consts dup "
    "drop over pick swap rot xderef abs and div minus mod mul neg not or plus plus_uconst shl shr "
    "shra xor bra eq ge gt le lt ne skip regx fbreg bregx piece deref_size xderef_size nop "
    "push_object_address call2 call4 call_ref form_tls_address call_frame_cfa bit_piece "
    "implicit_value stack_value implicit_pointer addrx constx entry_value const_type regval_type "
    "deref_type xderef_type convert reinterpret GNU_push_tls_address HP_is_value HP_fltconst4 "
    "HP_fltconst8 HP_mod_range HP_unmod_range HP_tls INTEL_bit_piece WASM_location "
    "WASM_location_int APPLE_uninit GNU_implicit_pointer GNU_entry_value PGI_omp_thread_num "
    "GNU_addr_index GNU_const_index LLVM_user LLVM_convert LLVM_fragment LLVM_tag_offset "
    "LLVM_entry_value LLVM_implicit_pointer LLVM_arg LLVM_extract_bits_sext "
    "LLVM_extract_bits_zext";

static bool is_listed(Str name, const char *prefix, const char *names) {
  return str_starts_with(name, prefix) &&
         str_word_index(names, str_slice(name, (uint32_t)strlen(prefix), name.length)) != NOT_FOUND;
}

// DW_OP_lit0 to DW_OP_lit31, and the same for reg and breg.
static bool is_numbered_operation(Str name) {
  uint32_t digits = name.length;
  while (digits && is_digit(name.text[digits - 1])) digits--;
  Str number = str_slice(name, digits, name.length);
  bool is_small = number.length == 1 || (number.length == 2 && number.text[0] != '0' &&
                                         str_compare(number, str_of("32")) < 0);
  return is_small && is_listed(str_slice(name, 0, digits), "DW_OP_", "lit reg breg");
}

static bool parse_name(Parser *p, ValueDraft *draft, const char *prefix, const char *names,
                       const char *what) {
  Name *name = parse_any_keyword(p);
  if (!name) return false;
  draft->parameters[0] = attr_string(p->doc, name);
  return is_listed(name->str, prefix, names) ||
         (names == operations && is_numbered_operation(name->str)) ||
         value_error(p, draft, "invalid debug info debug info %s name: %N", what, name);
}

static bool parse_tag(Parser *p, ValueDraft *draft) {
  return parse_name(p, draft, "DW_TAG_", tags, "tag");
}

static bool parse_encoding(Parser *p, ValueDraft *draft) {
  return parse_name(p, draft, "DW_ATE_", encodings, "encoding");
}

static bool parse_language(Parser *p, ValueDraft *draft) {
  return parse_name(p, draft, "DW_LANG_", languages, "language");
}

static bool parse_convention(Parser *p, ValueDraft *draft) {
  return parse_name(p, draft, "DW_CC_", conventions, "calling convention");
}

static bool parse_operation_name(Parser *p, ValueDraft *draft) {
  return parse_name(p, draft, "DW_OP_", operations, "operation encoding");
}

static void print_name(Printer *printer, const Attr *const *parameters, const Type *type) {
  (void)type;
  put_str(printer, parameters[0]->text->str);
}

static const Attr *parse_expression_argument(Parser *p, bool may_be_encoding) {
  if (may_be_encoding && at_token(p, TOKEN_IDENTIFIER)) {
    Name *name = parse_any_keyword(p);
    if (is_listed(name->str, "DW_ATE_", encodings)) return attr_string(p->doc, name);
    value_error_at(p, here(p), "encountered unknown attribute encoding \"%N\"", name);
    return NULL;
  }
  int64_t value;
  if (parse_sized_integer(p, 64, true, &value)) return integer_parameter(p->doc, value);
  value_follow_up(p, here(p), "expected integer operand");
  return NULL;
}

// The parameters are the operation, and its arguments.
static bool parse_expression_arguments(Parser *p, ValueDraft *draft) {
  bool converts = name_is(draft->parameters[0]->text, "DW_OP_LLVM_convert");
  uint32_t first = p->attributes.count;
  do {
    const Attr *argument = parse_expression_argument(p, converts && p->attributes.count > first);
    if (!argument) return false;
    VEC_PUSH(p->arena, p->attributes, argument);
  } while (accept(p, ','));
  draft->parameters[1] = pop_array(p, first);
  return true;
}

static void print_expression_arguments(Printer *printer, const Attr *const *parameters,
                                       const Type *type) {
  const Attr *arguments = parameters[1];
  for (uint32_t i = 0; i < arguments->count && put_comma(printer, i); i++) {
    if (arguments->items[i]->text) {
      print_name(printer, &arguments->items[i], type);
    } else {
      text_add_unsigned(printer->out, (uint64_t)arguments->items[i]->integer);
    }
  }
}

const Hook llvm_dwarf_hooks[] = {
    {"LLVM_DITagParameter", .parse_value = parse_tag, .print_value = print_name},
    {"LLVM_DIEncodingParameter", .parse_value = parse_encoding, .print_value = print_name},
    {"LLVM_DILanguageParameter", .parse_value = parse_language, .print_value = print_name},
    {"LLVM_DICallingConventionParameter", .parse_value = parse_convention,
     .print_value = print_name},
    {"LLVM_DIOperationEncodingParameter", .parse_value = parse_operation_name,
     .print_value = print_name},
    {"custom<ExpressionArg>", .parse_value = parse_expression_arguments,
     .print_value = print_expression_arguments},
    {0},
};

// The hand-written syntax and the verifiers of the gpu dialect's types and attributes.
#include <stdlib.h>

#include "ir/print_value.h"
#include "parse/value_syntax.h"

// Types

static bool refuse_type(Parser *p) { return refuse_mnemonic(p, "unknown gpu type: %S"); }

enum { MATRIX_SHAPE, MATRIX_ELEMENT, MATRIX_OPERAND };

static bool parse_matrix(Parser *p, ValueDraft *draft) {
  const Attr **parameters = draft->parameters;
  draft->at = draft->name_at;
  return expect(p, '<') && (parameters[MATRIX_SHAPE] = parse_shape_parameter(p, false)) &&
         (parameters[MATRIX_ELEMENT] = parse_type_parameter(p)) && expect(p, ',') &&
         (parameters[MATRIX_OPERAND] = parse_string_parameter(p)) && expect(p, '>');
}

static void print_matrix(Printer *printer, const Attr *const *parameters, const Type *type) {
  (void)type;
  put(printer, "<");
  put_shape(printer, parameters[MATRIX_SHAPE]);
  put_format(printer, "%A, %A>", parameters[MATRIX_ELEMENT], parameters[MATRIX_OPERAND]);
}

static bool is_matrix_element(const Type *type) {
  if (type->kind == TYPE_FLOAT) return str_word_index("f16 f32 f64", type->name->str) != NOT_FOUND;
  return type->kind == TYPE_INTEGER &&
         (type->width == 32 || (type->width == 8 && type->signedness != SIGNLESS));
}

static bool verify_matrix(Parser *p, ValueDraft *draft) {
  if (str_word_index("AOp BOp COp", draft->parameters[MATRIX_OPERAND]->text->str) == NOT_FOUND) {
    return value_error(p, draft, "operand expected to be one of AOp, BOp or COp");
  }
  if (draft->parameters[MATRIX_SHAPE]->count != 2) {
    return value_error(p, draft, "MMAMatrixType must have exactly two dimensions");
  }
  return is_matrix_element(draft->parameters[MATRIX_ELEMENT]->type) ||
         value_error(p, draft, "MMAMatrixType elements must be SI8, UI8, I32, F16, F32, or F64");
}

// Objects

static bool may_be_target(const Attr *attr) {
  return attr_implements(attr, str_of("gpu::TargetAttrInterface"));
}

// `bin = "..."`, or just the string. The parameters are the format and the object.
static bool parse_object(Parser *p, ValueDraft *draft) {
  const ValueDef *def = draft->def;
  if (at_token(p, TOKEN_IDENTIFIER)) {
    const Parameter *format = &def->parameters[def_parameter_index(def, str_of("format"))];
    const EnumCase *found = enum_case_named(format->enumeration, parse_any_keyword(p)->str);
    if (!found) return value_error(p, draft, "expected keyword for GPU object format");
    if (!expect(p, '=')) return value_follow_up(p, draft->at, "expected an equal sign");
    draft->parameters[0] = integer_parameter(p->doc, found->value);
  }
  const Parameter *object = &def->parameters[def_parameter_index(def, str_of("object"))];
  return parse_declared_parameter(p, def, object, &draft->parameters[1]);
}

static void print_object(Printer *printer, const Attr *const *parameters, const Type *type) {
  static const char *const formats[] = {"", "offload", "assembly", "bin"};
  (void)type;
  if (parameters[0]) put_format(printer, "%s = ", formats[parameters[0]->integer]);
  put_attribute(printer, parameters[1]);
}

static bool verify_object(Parser *p, ValueDraft *draft) {
  return may_be_target(draft->parameters[0]) ||
         value_error(
             p, draft,
             "the target attribute must implement or promise the `gpu::TargetAttrInterface`");
}

static bool verify_select_object(Parser *p, ValueDraft *draft) {
  const Attr *target = draft->parameters[0];
  if (attr_is(target, ATTR_INTEGER)) {
    bool is_negative = target->integer < 0 || (target->integer && target->type->width == 1);
    return !is_negative || value_error(p, draft, "the object index must be positive");
  }
  return !target || may_be_target(target) ||
         value_error(p, draft, "the target attribute must be a GPU Target attribute");
}

// Kernels

static bool is_all_of(const Attr *array, AttrKind kind) {
  for (uint32_t i = 0; array && i < array->count; i++) {
    if (array->items[i]->kind != kind) return false;
  }
  return true;
}

static bool verify_kernel_metadata(Parser *p, ValueDraft *draft) {
  if (!draft->parameters[0]->text->str.length) {
    return value_error(p, draft, "the kernel name can't be empty");
  }
  return is_all_of(draft->parameters[2], ATTR_DICTIONARY) ||
         value_error(p, draft, "all attributes in the array must be a dictionary attribute");
}

static int compare_kernels(const void *a, const void *b) {
  return str_compare(attr_parameter_string(*(const Attr *const *)a, "name"),
                     attr_parameter_string(*(const Attr *const *)b, "name"));
}

// MLIR keeps the table sorted by name.
static bool verify_kernel_table(Parser *p, ValueDraft *draft) {
  const Attr *table = draft->parameters[0];
  if (!table) return true;
  const Attr **kernels = arena_copy(p->arena, table->items, table->count * sizeof(Attr *));
  qsort(kernels, table->count, sizeof(Attr *), compare_kernels);
  draft->parameters[0] = attr_array(p->doc, kernels, table->count);
  for (uint32_t i = 1; i < table->count; i++) {
    if (compare_kernels(&kernels[i - 1], &kernels[i]) != 0) continue;
    return value_error(p, draft, "expected all kernels to be uniquely named");
  }
  return true;
}

const Hook gpu_value_hooks[] = {
    {"gpu.AsyncTokenType", .value_name = "gpu.async.token"},
    {"gpu.MMAMatrixType", .value_name = "gpu.mma_matrix"},
    {"gpu.SparseDnTensorHandleType", .value_name = "gpu.sparse.dntensor_handle"},
    {"gpu.SparseSpMatHandleType", .value_name = "gpu.sparse.spmat_handle"},
    {"gpu.SparseSpGEMMOpHandleType", .value_name = "gpu.sparse.spgemmop_handle"},
    {"gpu", .refuse_type = refuse_type},
    {"!gpu.mma_matrix", .parse_value = parse_matrix, .print_value = print_matrix,
     .verify_value = verify_matrix},
    {"custom<Object>", .parse_value = parse_object, .print_value = print_object},
    {"#gpu.object", .verify_value = verify_object},
    {"#gpu.select_object", .verify_value = verify_select_object,
     .interfaces = "OffloadingLLVMTranslationAttrInterface OffloadingTranslationAttrTrait"},
    {"#gpu.kernel_metadata", .verify_value = verify_kernel_metadata},
    {"#gpu.kernel_table", .verify_value = verify_kernel_table},
    {0},
};

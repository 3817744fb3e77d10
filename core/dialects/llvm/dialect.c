// The `llvm.*` attributes of other ops, and of arguments and results.
#include "dialects/llvm/llvm.h"

static bool verify_op_attribute(Verifier *v, Op *op, const OpAttr *attribute) {
  if (!name_is(attribute->name, "llvm.data_layout")) return true;
  if (attribute->value->kind != ATTR_STRING)
    return op_error_on(v, op, "expected 'llvm.data_layout' to be a string attributes");
  Str error = llvm_data_layout_error(&v->doc->arena, attribute->value->text->str);
  return !error.length || op_error_on(v, op, "invalid data layout descriptor: %S", error);
}

typedef enum { ON_ANY, ON_POINTER, ON_INTEGER } Carrier;

static const struct {
  const char *names;
  AttrKind kind;
  Carrier carrier;
} parameter_rules[] = {
    {"noalias readonly readnone writeonly nest nocapture nofree nonnull", ATTR_UNIT, ON_POINTER},
    {"sret byval byref elementtype inalloca preallocated", ATTR_TYPE, ON_POINTER},
    {"signext zeroext", ATTR_UNIT, ON_INTEGER},
    {"align dereferenceable dereferenceable_or_null", ATTR_INTEGER, ON_POINTER},
    {"noundef inreg returned", ATTR_UNIT, ON_ANY},
    {"alignstack", ATTR_INTEGER, ON_ANY},
};

static bool verify_parameter(Verifier *v, Op *op, const OpAttr *attribute, const Type *type,
                             bool is_result) {
  const Name *name = attribute->name;
  Str word = type_keyword(name);
  if (is_result && llvm_is_void(type)) {
    return bare_error(v, op, "cannot attach result attributes to functions with a void return");
  }
  if (is_result && str_word_index("allocalign allocptr byval byref inalloca nest nocapture nofree "
                                  "preallocated readnone readonly returned alignstack sret "
                                  "writeonly",
                                  word) != NOT_FOUND) {
    return bare_error(v, op, "\"%N\" is not a valid result attribute", name);
  }
  for (size_t i = 0; i < COUNT_OF(parameter_rules); i++) {
    if (str_word_index(parameter_rules[i].names, word) == NOT_FOUND) continue;
    AttrKind kind = parameter_rules[i].kind;
    Carrier carrier = parameter_rules[i].carrier;
    if (attribute->value->kind != kind) {
      const char *wanted = kind == ATTR_UNIT   ? "a unit"
                           : kind == ATTR_TYPE ? "a type"
                                               : "an integer";
      return bare_error(v, op, "\"%N\" should be %s attribute", name, wanted);
    }
    // A type that is not LLVM's yet may still be lowered to the right one.
    if (carrier == ON_ANY || type_is_vague(type) || !llvm_accepts_type(type)) break;
    if (carrier == ON_POINTER ? type_is_dialect(type, "llvm.ptr") : type->kind == TYPE_INTEGER)
      break;
    return bare_error(v, op, "\"%N\" attribute attached to non-%s LLVM type", name,
                      carrier == ON_POINTER ? "pointer" : "integer");
  }
  return true;
}

const Hook llvm_hooks[] = {
    {"llvm", .verify_attribute = verify_op_attribute, .verify_argument_attribute = verify_parameter,
     .visibility_note = "LLVM linkage, such as private or internal before the name, is another "
                        "matter: it is for the linker, and MLIR's lookups and symbol-dce ignore "
                        "it. Visibility is the sym_visibility attribute."},
    {0},
};

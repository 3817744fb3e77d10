// The llvm dialect itself: its `llvm.*` attributes, and the keywords that its symbols share.
#include "dialects/llvm/llvm.h"

// An enum whose case 0 is written as nothing, and whose other cases are `keywords`.
static void parse_optional_enum(Parser *p, const char *name, const char *keywords) {
  uint32_t index = accept_one_of(p, keywords);
  // MLIR generates this op's parser, and a generated parser takes a string as well.
  if (index == NOT_FOUND && at_token(p, TOKEN_STRING) && op_is(current_op(p), "llvm.mlir.ifunc")) {
    index = str_word_index(keywords, token_name(p)->str);
    if (index != NOT_FOUND) advance(p);
  }
  int64_t value = index == NOT_FOUND ? 0 : index + 1;
  add_attribute(p, name, attr_integer(p->doc, type_integer(p->doc, 64), value));
}

void llvm_parse_linkage(Parser *p) {
  Str linkage = token_text(p);
  if (accept_one_of(p, "external available_externally linkonce linkonce_odr weak weak_odr "
                       "appending internal private extern_weak common") == NOT_FOUND) {
    linkage = str_of("external");
  }
  add_attribute(p, "linkage", make_enum_attribute(p->doc, "llvm.linkage", linkage));
  parse_optional_enum(p, "visibility_", "hidden protected");
}

void llvm_parse_unnamed_addr(Parser *p) {
  parse_optional_enum(p, "unnamed_addr", "local_unnamed_addr unnamed_addr");
}

bool llvm_has_linkage(const Op *op, const char *linkages) {
  return attr_is_case(op_attribute(op, "linkage"), linkages);
}

bool llvm_verify_comdat(Verifier *v, Op *op) {
  const Attr *comdat = op_attribute(op, "comdat");
  return !attr_is(comdat, ATTR_REFERENCE) ||
         verify_lookup(v, comdat, SCOPE_NEAREST, "llvm.comdat_selector") ||
         bare_error(v, op, "expected comdat symbol");
}

static bool verify_op_attribute(Verifier *v, Op *op, const OpAttr *attribute) {
  return !name_is(attribute->name, "llvm.data_layout") || attr_is(attribute->value, ATTR_STRING) ||
         op_error_on(v, op, "expected 'llvm.data_layout' to be a string attributes");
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
    {"llvm", .verify_attribute = verify_op_attribute,
     .verify_argument_attribute = verify_parameter},
    {0},
};

// The parts of MLIR's `test` dialect that its symbol tests use.
#include "verify/verifier.h"

static bool verify_call_uses(Verifier *v, Op *op) {
  const Attr *name = op_attribute(op, "callee");
  return verify_lookup(v, name, SCOPE_NEAREST, trait_name(TRAIT_FUNCTION)) ||
         op_error(v, "'%N' does not reference a valid function", name->names[0]);
}

static bool verify_result_type_trait(Verifier *v, Op *op) {
  return type_is_dialect(op_result_type(op, 0), "test.test_type_with_trait") ||
         bare_error(v, op, "result type should have trait 'TestTypeTrait'");
}

static bool verify_attribute_trait(Verifier *v, Op *op) {
  return attr_is_dialect(op_attribute(op, "attr"), "test.attr_with_trait") ||
         bare_error(v, op, "'attr' attribute should have trait 'TestAttrTrait'");
}

static bool verify_reference_attribute(Verifier *v, Op *op, const OpAttr *attribute) {
  const Attr *reference = attribute->value->count ? attribute->value->items[0] : NULL;
  (void)op;
  return !attr_is(reference, ATTR_REFERENCE) ||
         verify_lookup(v, reference, SCOPE_NEAREST, trait_name(TRAIT_SYMBOL)) ||
         op_error(v, "TestSymbolRefAttr::verifySymbolUses: '%A' does not reference a valid symbol",
                  reference);
}

static bool verify_attribute(Verifier *v, Op *op, const OpAttr *attribute) {
  return !name_is(attribute->name, "test.invalid_attr") ||
         bare_error(v, op, "invalid to use 'test.invalid_attr'");
}

static bool verify_argument_attribute(Verifier *v, Op *op, const OpAttr *attribute,
                                      const Type *type, bool is_result) {
  (void)is_result;
  (void)type;
  return verify_attribute(v, op, attribute);
}

const Hook test_hooks[] = {
    {"test", .resources = RESOURCES_BLOBS, .verify_attribute = verify_attribute,
     .verify_argument_attribute = verify_argument_attribute},
    {"test.call", .verify_symbol_uses = verify_call_uses},
    {"test.result_type_with_trait", .verify = verify_result_type_trait},
    {"test.attr_with_trait", .verify = verify_attribute_trait},
    {"test.symbol_ref_attr", .verify_attribute = verify_reference_attribute},
    {0},
};

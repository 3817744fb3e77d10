// The rocdl dialect's attribute on kernels.
#include "verify/verifier.h"

static bool verify_attribute(Verifier *v, Op *op, const OpAttr *attribute) {
  return !name_is(attribute->name, "rocdl.kernel") || op_is(op, "llvm.func") ||
         bare_error(v, op, "'\"rocdl.kernel\"' attribute attached to unexpected op");
}

const Hook rocdl_hooks[] = {
    {"rocdl", .verify_attribute = verify_attribute},
    {0},
};

// The ptr dialect's loads and stores.
#include "ods/values.h"
#include "verify/verifier.h"

static const Attr *property(const Op *op, const char *name) {
  return op_field_attribute(op, def_field(op->info->def, str_of(name)));
}

static bool has_alignment(const Op *op) {
  const Attr *list = property(op, "alignment");
  return list && list->count;
}

static bool verify_alignment(Verifier *v, const Op *op) {
  if (!has_alignment(op)) return true;
  int64_t alignment = property(op, "alignment")->items[0]->integer;
  if (alignment <= 0) return bare_error(v, op, "alignment must be positive");
  return !(alignment & (alignment - 1)) || bare_error(v, op, "alignment must be a power of 2");
}

// A memory space may refuse an access, in C++. The generic one takes all.
static bool verify_access(Verifier *v, Op *op) {
  const Type *pointer = op_type(op, "ptr");
  if (!pointer) pointer = op_type(op, "ptrs")->element;
  if (!pointer || !attr_is_dialect(type_parameter(pointer, "memorySpace"), "ptr.generic_space"))
    skip_unmodelled(v);
  return verify_alignment(v, op);
}

static bool verify_ordered_access(Verifier *v, Op *op) {
  if (!verify_access(v, op)) return false;
  const Attr *ordering = property(op, "ordering");
  if (!ordering || !ordering->integer)
    return !op_attribute(op, "syncscope") ||
           op_error(v, "expected syncscope to be null for non-atomic access");
  const char *refused = op_has_case(op, "ordering", "acq_rel") ? "acq_rel"
                        : op->results.count                    ? "release"
                                                               : "acquire";
  if (op_has_case(op, "ordering", refused))
    return op_error(v, "unsupported ordering '%s'", refused);
  return has_alignment(op) || op_error(v, "expected alignment for atomic access");
}

const Hook ptr_hooks[] = {
    {"ptr.load|ptr.store", .verify = verify_ordered_access},
    {"ptr.masked_load|ptr.masked_store|ptr.gather|ptr.scatter", .verify = verify_access},
    {0},
};

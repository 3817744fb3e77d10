// The llvm dialect's ops that allocate, address and access memory.
#include "dialects/llvm/llvm.h"
#include "verify/shapes.h"

// llvm.alloca

static bool parse_alloca(Parser *p) {
  Operand size;
  accept_unit_keyword(p, "inalloca", "inalloca");
  if (!parse_operand(p, &size) || !expect_keyword(p, "x")) return false;
  const Type *element = parse_type(p);
  if (!element || !parse_attribute_dictionary(p) || !expect(p, ':')) return false;
  uint32_t at = here(p);
  const Type *type = parse_type(p);
  if (!type) return false;
  const Attr *alignment = added_attribute(p, "alignment");
  if (alignment && alignment->kind != ATTR_INTEGER)
    return custom_error(p, op_name_at(p), "expected integer alignment");
  if (alignment && !alignment->integer) remove_attribute(p, "alignment");
  if (type->kind != TYPE_FUNCTION || type->members.count != 1 || type->results.count != 1)
    return custom_error(p, at, "expected trailing function type with one argument and one result");
  if (type_may_be(type->results.items[0], "llvm.ptr"))
    add_attribute(p, "elem_type", attr_type(p->doc, element));
  add_results(p, type->results);
  return resolve_operand(p, size, type->members.items[0]);
}

static void print_alloca(Printer *p, const Op *op) {
  if (op_attribute(op, "inalloca")) put(p, " inalloca");
  put_format(p, " %V x %A", op->operands, op_attribute(op, "elem_type"));
  put_attribute_dictionary(
      p, op, op_integer(op, "alignment") ? "elem_type inalloca" : "elem_type inalloca alignment");
  put(p, " : ");
  put_op_type(p, op);
}

static bool verify_alloca(Verifier *v, Op *op) {
  return llvm_allows_use(op_attribute(op, "elem_type")->type, USE_IN_MEMORY) ||
         op_error(v, "this target extension type cannot be used in alloca");
}

// llvm.getelementptr. Its constant indices have this in the place of each operand.

#define DYNAMIC_INDEX INT32_MIN

static bool parse_indices(Parser *p, Directive *directive) {
  uint32_t first = p->integers.count;
  do {
    int64_t index = DYNAMIC_INDEX;
    Operand operand;
    if (at_integer(p)) {
      if (!parse_sized_integer(p, 32, false, &index)) return false;
    } else {
      if (!parse_operand(p, &operand)) return false;
      give_operand(p, directive, 0, operand);
    }
    VEC_PUSH(p->arena, p->integers, index);
  } while (accept(p, ','));
  give_attribute(p, directive, 1,
                 attr_i32_array(p->doc, p->integers.items + first, p->integers.count - first), 0);
  return true;
}

static void print_indices(Printer *p, const PrintedDirective *directive) {
  Value *const *operand = held_values(directive, 0).items;
  const Attr *indices = held_attribute(p, directive, 1);
  for (uint32_t i = 0; i < indices->count && put_comma(p, i); i++) {
    if (indices->integers[i] == DYNAMIC_INDEX) {
      put_operand(p, *operand++);
    } else {
      put_format(p, "%d", indices->integers[i]);
    }
  }
}

// The first index steps over whole elements, and each further one goes into the element.
static bool verify_index_path(Verifier *v, const Type *type, const Attr *indices) {
  for (uint32_t i = 1; i < indices->count && !type_is_text(type); i++) {
    int64_t index = indices->integers[i];
    if (type->kind == TYPE_VECTOR || type_is_dialect(type, "llvm.array")) {
      type = type->element;
      continue;
    }
    if (!type_is_dialect(type, "llvm.struct"))
      return op_error(v, "type %T cannot be indexed (index #%u)", type, i);
    if (index == DYNAMIC_INDEX)
      return op_error(v, "expected index %u indexing a struct to be constant", i);
    if (llvm_is_back_reference(type)) return skip_unmodelled(v);
    if (index < 0 || index >= type->members.count)
      return op_error(v, "index %u indexing a struct is out of bounds", i);
    type = type->members.items[index];
  }
  return true;
}

static bool verify_element_pointer(Verifier *v, Op *op) {
  enum { INBOUNDS_FLAG = 1 };
  const Attr *indices = op_attribute(op, "rawConstantIndices");
  uint32_t dynamic = 0;
  for (uint32_t i = 0; i < indices->count; i++) dynamic += indices->integers[i] == DYNAMIC_INDEX;
  if (dynamic != op_values(op, "dynamicIndices").count)
    return op_error(v, "expected as many dynamic indices as specified in 'rawConstantIndices'");
  const OpAttr *flags = op_find_attribute(op, "noWrapFlags");
  if (flags && flags->is_inherent && flags->value->integer == INBOUNDS_FLAG)
    return op_error(v, "'inbounds_flag' cannot be used directly.");
  return verify_index_path(v, op_attribute(op, "elem_type")->type, indices);
}

// Loads, stores and atomics

static bool may_be_atomic(const Type *type) {
  if (type->kind != TYPE_INTEGER && !llvm_is_float(type)) return type_may_be(type, "llvm.ptr");
  uint32_t width = scalar_width(type);
  return width >= 8 && !(width & (width - 1));
}

static bool is_ordered(const Op *op, const char *ordering) {
  return !op_has_case(op, ordering, "not_atomic unordered");
}

// `refused` is the ordering that only the opposite kind of access can have.
static bool verify_access(Verifier *v, const Op *op, const Type *type, const char *refused) {
  if (!op_integer(op, "ordering")) {
    return !op_attribute(op, "syncscope") ||
           op_error(v, "expected syncscope to be null for non-atomic access");
  }
  if (!may_be_atomic(type)) return op_error(v, "unsupported type %T for atomic access", type);
  if (op_has_case(op, "ordering", "acq_rel")) refused = "acq_rel";
  if (op_has_case(op, "ordering", refused))
    return op_error(v, "unsupported ordering '%s'", refused);
  return op_attribute(op, "alignment") || op_error(v, "expected alignment for atomic access");
}

static bool verify_load(Verifier *v, Op *op) {
  return verify_access(v, op, op_result_type(op, 0), "release");
}

static bool verify_store(Verifier *v, Op *op) {
  return verify_access(v, op, op_operand_type(op, 0), "acquire");
}

static bool verify_dereferenceable(Verifier *v, Op *op) {
  return !op_attribute(op, "dereferenceable") || type_may_be(op_result_type(op, 0), "llvm.ptr") ||
         op_error(v, "expected op to return a single LLVM pointer type");
}

// What is wrong with the type that an llvm.atomicrmw works on, or NULL.
static const char *update_type_problem(const Op *op, const Type *type) {
  if (op_has_case(op, "bin_op", "fadd fsub fmin fmax fminimum fmaximum")) {
    if (!llvm_is_vector(type))
      return llvm_is_float(type) ? NULL : "expected LLVM IR floating point type";
    return llvm_is_float(type->element) ? NULL
                                        : "expected LLVM IR floating point type for vector element";
  }
  if (op_has_case(op, "bin_op", "xchg"))
    return may_be_atomic(type) ? NULL : "unexpected LLVM IR type for 'xchg' bin_op";
  bool is_integer = type->kind == TYPE_INTEGER && type->width != 1 && is_machine_width(type->width);
  return is_integer ? NULL : "expected LLVM IR integer type";
}

static bool verify_update(Verifier *v, Op *op) {
  const Type *type = op_type(op, "val");
  const char *problem =
      type_is_text(type_element_or_self(type)) ? NULL : update_type_problem(op, type);
  if (problem) return op_error(v, problem);
  return is_ordered(op, "ordering") || op_error(v, "expected at least 'monotonic' ordering");
}

static bool verify_exchange(Verifier *v, Op *op) {
  if (!may_be_atomic(op_type(op, "val"))) return op_error(v, "unexpected LLVM IR type");
  if (!is_ordered(op, "success_ordering") || !is_ordered(op, "failure_ordering"))
    return op_error(v, "ordering must be at least 'monotonic'");
  return !op_has_case(op, "failure_ordering", "release acq_rel") ||
         op_error(v, "failure ordering cannot be 'release' or 'acq_rel'");
}

// The old value, and whether it was replaced.
static const Type *exchange_result(Document *doc, const Type *value) {
  const Type *members[] = {value, type_integer(doc, 1)};
  return llvm_struct_type(doc, (TypeList){members, 2});
}

static bool verify_fence(Verifier *v, Op *op) {
  return !op_has_case(op, "ordering", "not_atomic unordered monotonic") ||
         op_error(v, "can be given only acquire, release, acq_rel, and seq_cst orderings");
}

const Hook llvm_memory_hooks[] = {
    {"llvm.alloca", parse_alloca, verify_alloca, .print = print_alloca},
    {"llvm.getelementptr", .verify = verify_element_pointer, .is_local = true},
    {"llvm.GEPIndices", .parse_directive = parse_indices, .print_directive = print_indices},
    {"llvm.load", .verify = verify_load, .is_local = true},
    {"llvm.store", .verify = verify_store, .is_local = true},
    {"DereferenceableOpInterface", .verify = verify_dereferenceable, .guards_nothing = true},
    {"llvm.atomicrmw", .verify = verify_update},
    {"llvm.cmpxchg", .verify = verify_exchange},
    {"getValAndBoolStructType", .derive_type = exchange_result},
    {"llvm.fence", .verify = verify_fence},
    {0},
};

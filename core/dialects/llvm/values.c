// The llvm dialect's comparisons and casts, and its ops on aggregates and vectors.
#include "dialects/llvm/llvm.h"
#include "ods/registry.h"

// llvm.icmp and llvm.fcmp

static const Enum *predicates_of(const Op *op) {
  return op->info->def->fields[FIELD_ATTRIBUTE].items[0].constraint->enumeration;
}

static bool parse_comparison(Parser *p) {
  Operand lhs;
  Operand rhs;
  uint32_t predicate_at = here(p);
  const Attr *keyword = parse_attribute_of_kind(p, NULL, ATTR_STRING, NULL);
  if (!keyword) return false;
  const EnumCase *predicate = enum_case_named(predicates_of(current_op(p)), keyword->text->str);
  if (predicate) {
    add_written_attribute(p, intern_text(p->doc, "predicate"),
                          attr_integer(p->doc, type_integer(p->doc, 64), predicate->value),
                          predicate_at);
  }
  if (!parse_operand(p, &lhs) || !expect(p, ',') || !parse_operand(p, &rhs) ||
      !parse_attribute_dictionary(p) || !expect(p, ':')) {
    return false;
  }
  uint32_t type_at = here(p);
  const Type *type = parse_type(p);
  if (!type || !resolve_operand(p, lhs, type) || !resolve_operand(p, rhs, type)) return false;
  if (!predicate) {
    return custom_error(p, predicate_at, "'%N' is an incorrect value of the 'predicate' attribute",
                        keyword->text);
  }
  if (!llvm_accepts_type(type))
    return custom_error(p, type_at, "expected LLVM dialect-compatible type");
  add_result(p, type_with_element(p->doc, type, type_integer(p->doc, 1)));
  return true;
}

static void print_comparison(Printer *p, const Op *op) {
  put_format(p, " \"%S\" %V", enum_case_of(predicates_of(op), op_integer(op, "predicate"))->keyword,
             op->operands);
  llvm_put_attributes(p, op, "predicate");
  put_format(p, " : %t", op_operand_type(op, 0));
}

// Casts

static bool verify_bitcast(Verifier *v, Op *op) {
  const Type *from = op_operand_type(op, 0);
  const Type *to = op_result_type(op, 0);
  const Type *from_scalar = type_element_or_self(from);
  const Type *to_scalar = type_element_or_self(to);
  if (type_is_text(from_scalar) || type_is_text(to_scalar)) return true;
  bool is_pointer = type_is_dialect(from_scalar, "llvm.ptr");
  if (is_pointer != type_is_dialect(to_scalar, "llvm.ptr"))
    return op_error(v, "can only cast pointers from and to pointers");
  if (!is_pointer) return true;
  if (from->kind != to->kind) {
    return op_error(v, to->kind == TYPE_VECTOR ? "cannot cast pointer to vector of pointers"
                                               : "cannot cast vector of pointers to pointer");
  }
  return llvm_address_space(from_scalar) == llvm_address_space(to_scalar) ||
         op_error(
             v,
             "cannot cast pointers of different address spaces, use 'llvm.addrspacecast' instead");
}

static bool verify_extension(Verifier *v, Op *op) {
  const Type *from = op_operand_type(op, 0);
  const Type *to = op_result_type(op, 0);
  if (type_is_text(type_element_or_self(from)) || type_is_text(type_element_or_self(to)))
    return true;
  if (from->kind != to->kind) {
    return bare_error(v, op,
                      from->kind == TYPE_VECTOR
                          ? "input type is a vector but output type is an integer"
                          : "input type is an integer but output type is a vector");
  }
  if (from->kind == TYPE_VECTOR &&
      (from->shape[0] != to->shape[0] || !from->scalable != !to->scalable))
    return bare_error(v, op, "input and output vectors are of incompatible shape");
  return type_element_or_self(from)->width < type_element_or_self(to)->width ||
         bare_error(v, op,
                    "integer width of the output type is smaller or equal to the integer width of "
                    "the input type");
}

// llvm.extractvalue and llvm.insertvalue

// Most of these ops work on the same few types, so the document keeps the ones that have passed.
static bool is_accepted(Document *doc, const Type *type) {
  const void **passed = registry_derived(doc, type);
  if (!*passed && llvm_accepts_type(type)) *passed = type;
  return *passed;
}

// The type at `position` in `type`; unknown if it cannot be told. NULL if there is none.
static const Type *member_type(Document *doc, const Type *type, const Attr *position, Str *error) {
  if (!is_accepted(doc, type)) {
    *error = message(&doc->arena, "expected LLVM IR Dialect type, got %T", type);
    return NULL;
  }
  for (uint32_t i = 0; i < position->count; i++) {
    int64_t index = position->integers[i];
    bool is_struct = type_is_dialect(type, "llvm.struct");
    if (type_is_text(type) || (is_struct && llvm_is_back_reference(type))) return type_unknown(doc);
    if (!is_struct && !type_is_dialect(type, "llvm.array")) {
      *error = message(&doc->arena, "expected LLVM IR structure/array type, got: %T", type);
      return NULL;
    }
    uint64_t count =
        is_struct ? type->members.count : (uint64_t)type_parameter_integer(type, "numElements");
    if (index < 0 || (uint64_t)index >= count) {
      *error = message(&doc->arena, "position out of bounds: %d", index);
      return NULL;
    }
    type = is_struct ? type->members.items[index] : type->element;
  }
  return type;
}

static bool infer_member_type(Parser *p, Directive *directive) {
  Str error = {0};
  const Type *type =
      member_type(p->doc, given_type(p, directive, 1), given_attribute(p, directive, 2), &error);
  if (!type) return custom_error(p, here(p), "%S", error);
  give_type(p, directive, 0, type);
  return true;
}

static void print_nothing(Printer *p, const PrintedDirective *directive) {
  (void)p;
  (void)directive;
}

static const Type *verify_position(Verifier *v, const Op *op) {
  Str error = {0};
  const Type *type =
      member_type(v->doc, op_operand_type(op, 0), op_attribute(op, "position"), &error);
  if (!type) op_error(v, "%S", error);
  return type;
}

static bool verify_extraction(Verifier *v, Op *op) {
  const Type *type = verify_position(v, op);
  return type &&
         (types_match(type, op_result_type(op, 0)) ||
          op_error(v, "Type mismatch: extracting from %T should produce %T but this op returns %T",
                   op_operand_type(op, 0), type, op_result_type(op, 0)));
}

static bool verify_insertion(Verifier *v, Op *op) {
  const Type *type = verify_position(v, op);
  return type && (types_match(type, op_operand_type(op, 1)) ||
                  op_error(v, "Type mismatch: cannot insert %T into %T", op_operand_type(op, 1),
                           op_operand_type(op, 0)));
}

// llvm.shufflevector

static bool infer_shuffled_type(Parser *p, Directive *directive) {
  const Type *type = given_type(p, directive, 0);
  if (type_is_text(type)) {
    give_type(p, directive, 1, type_unknown(p->doc));
    return true;
  }
  if (!llvm_is_vector(type))
    return custom_error(p, here(p), "expected an LLVM compatible vector type");
  Type shuffled = {
      .kind = TYPE_VECTOR, .rank = 1, .scalable = type->scalable, .element = type->element};
  shuffled.shape = &(int64_t){given_attribute(p, directive, 2)->count};
  give_type(p, directive, 1, type_intern(p->doc, &shuffled));
  return true;
}

static bool verify_shuffle(Verifier *v, Op *op) {
  const Attr *mask = op_attribute(op, "mask");
  for (uint32_t i = 0; op_operand_type(op, 0)->scalable && i < mask->count; i++)
    if (mask->integers[i]) return op_error(v, "expected a splat operation for scalable vectors");
  return true;
}

const Hook llvm_value_hooks[] = {
    {"llvm.icmp|llvm.fcmp", parse_comparison, .print = print_comparison},
    {"llvm.bitcast", .verify = verify_bitcast},
    {"llvm.sext|llvm.zext", .verify = verify_extension},
    {"llvm.InsertExtractValueElementType", .parse_directive = infer_member_type,
     .print_directive = print_nothing},
    {"llvm.extractvalue", .verify = verify_extraction, .is_local = true},
    {"llvm.insertvalue", .verify = verify_insertion, .is_local = true},
    {"llvm.ShuffleType", .parse_directive = infer_shuffled_type, .print_directive = print_nothing},
    {"llvm.shufflevector", .verify = verify_shuffle},
    {0},
};

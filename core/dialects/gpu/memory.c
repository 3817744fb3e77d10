// The gpu dialect's asynchronous ops, its buffers and its matrices.
#include "dialects/gpu/gpu.h"
#include "verify/layout.h"
#include "verify/slices.h"

// Tokens

bool gpu_parse_async(Parser *p, bool *is_async, Slice *dependencies) {
  uint32_t at = here(p);
  *dependencies = (Slice){0};
  *is_async = accept_keyword(p, "async");
  if (*is_async && current_op(p)->range.from == op_name_at(p))
    return custom_error(p, at, "needs to be named when marked 'async'");
  return !at_token(p, '[') || parse_operands(p, '[', dependencies);
}

static bool parse_dependencies(Parser *p, Directive *directive) {
  bool is_async;
  Slice dependencies;
  if (!gpu_parse_async(p, &is_async, &dependencies)) return false;
  if (is_async) give_type(p, directive, 0, gpu_token_type(p->doc));
  give_operands(p, directive, 1, dependencies);
  return true;
}

static void print_dependencies(Printer *p, const PrintedDirective *directive) {
  bool is_async = held_value(directive, 0);
  ValueList dependencies = held_values(directive, 1);
  if (is_async) put(p, "async");
  if (dependencies.count) put_format(p, is_async ? " [%V]" : "[%V]", dependencies);
}

// Buffers

static bool verify_alloc(Verifier *v, Op *op) {
  const Type *type = op_result_type(op, 0);
  if (type->kind != TYPE_MEMREF) return true;
  if (!verify_dynamic_sizes(v, type, op_values(op, "dynamicSizes"))) return false;
  uint32_t symbols = layout_symbol_count(type);
  if (symbols == NOT_FOUND) return skip_unmodelled(v);
  return symbols == op_values(op, "symbolOperands").count ||
         op_error(v, "symbol operand count does not equal memref symbol count");
}

static bool verify_memcpy(Verifier *v, Op *op) {
  const Type *from = op_type(op, "src");
  const Type *to = op_type(op, "dst");
  if (from->kind != TYPE_MEMREF || to->kind != TYPE_MEMREF) return true;
  if (!types_match(from->element, to->element))
    return op_error(v, "arguments have incompatible element type");
  return shapes_are_compatible(from, to) || op_error(v, "arguments have incompatible shape");
}

static bool verify_shared_memory(Verifier *v, Op *op) {
  const Type *type = op_result_type(op, 0);
  if (type->kind != TYPE_MEMREF) return true;
  if (!attr_is_dialect(type->memory_space, "gpu.address_space") ||
      !attr_is_case(type->memory_space, "workgroup"))
    return op_error(v, "address space must be address_space<workgroup>");
  return !type_has_static_shape(type) ||
         op_error(v, "result memref type must be memref<?xi8, #gpu.address_space<workgroup>>");
}

// Matrices

static bool verify_unit_stride(Verifier *v, const Op *op, const Type *memref, const char *role) {
  if (memref->kind != TYPE_MEMREF || !memref->layout) return true;
  if (memref->layout->kind == ATTR_DIALECT) return skip_unmodelled(v);
  const int64_t *strides = memref_strides(v->doc, memref);
  return (strides && (!memref->rank || strides[memref->rank - 1] == 1)) ||
         bare_error(v, op, "expected %s memref most minor dim must have unit stride", role);
}

static bool may_be_used_as(const Type *matrix, const char *role) {
  return type_is_text(matrix) || str_is(type_parameter_string(matrix, "operand"), role);
}

static bool verify_matrix_load(Verifier *v, Op *op) {
  return verify_unit_stride(v, op, op_type(op, "srcMemref"), "source");
}

static bool verify_matrix_store(Verifier *v, Op *op) {
  return verify_unit_stride(v, op, op_type(op, "dstMemref"), "destination") &&
         (may_be_used_as(op_type(op, "src"), "COp") ||
          bare_error(v, op, "expected the operand matrix being stored to have 'COp' operand type"));
}

static bool verify_matrix_product(Verifier *v, Op *op) {
  const Type *a = op_operand_type(op, 0);
  const Type *b = op_operand_type(op, 1);
  const Type *c = op_operand_type(op, 2);
  if (!may_be_used_as(a, "AOp") || !may_be_used_as(b, "BOp") || !may_be_used_as(c, "COp"))
    return bare_error(v, op, "operands must be in the order AOp, BOp, COp");
  if (type_is_text(a) || type_is_text(b) || type_is_text(c)) return true;
  return (a->shape[1] == b->shape[0] && a->shape[0] == c->shape[0] && b->shape[1] == c->shape[1]) ||
         bare_error(v, op, "operand shapes do not satisfy matmul constraints");
}

const Hook gpu_memory_hooks[] = {
    {"gpu.AsyncDependencies", .parse_directive = parse_dependencies,
     .print_directive = print_dependencies},
    {"gpu.alloc", .verify = verify_alloc},
    {"gpu.memcpy", .verify = verify_memcpy},
    {"gpu.dynamic_shared_memory", .verify = verify_shared_memory},
    {"gpu.subgroup_mma_load_matrix", .verify = verify_matrix_load},
    {"gpu.subgroup_mma_store_matrix", .verify = verify_matrix_store},
    {"gpu.subgroup_mma_compute", .verify = verify_matrix_product},
    {0},
};

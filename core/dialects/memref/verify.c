// The checks of the memref ops that allocate, read and write.
#include "ods/inferred.h"
#include "ods/values.h"
#include "verify/control_flow.h"
#include "verify/layout.h"
#include "verify/slices.h"

// Allocation

static bool verify_allocation(Verifier *v, Op *op) {
  const Type *type = op_result_type(op, 0);
  if (!verify_dynamic_sizes(v, type, op_values(op, "dynamicSizes"))) return false;
  uint32_t given = op_values(op, "symbolOperands").count, wanted = layout_symbol_count(type);
  return given == wanted || wanted == NOT_FOUND ||
         op_error(v, "symbol operand count does not equal memref symbol count: expected %u, got %u",
                  wanted, given);
}

static bool may_be_allocation_scope(const Document *doc, const Op *op) {
  const Dialect *dialect = op->info->dialect;
  if (dialect->origin == DIALECT_USER || name_is(dialect->name, "test")) return true;
  if (!info_is_registered(op->info) && !(op->flags & OP_GENERIC)) return true;
  if (dialect->origin == DIALECT_PROFILED)
    return doc->options.unknown_ops == SYMSCOPE_UNKNOWN_OPS_READ;
  return op_has(op, TRAIT_ALLOCATION_SCOPE);
}

static bool verify_alloca(Verifier *v, Op *op) {
  for (const Op *outer = op_parent(op); outer; outer = op_parent(outer))
    if (may_be_allocation_scope(v->doc, outer)) return verify_allocation(v, op);
  return op_error(v, "requires an ancestor op with AutomaticAllocationScope trait");
}

static bool verify_realloc(Verifier *v, Op *op) {
  static const char differ[] =
      "different %s specified for source memref type %T and result memref type %T";
  const Type *source = op_operand_type(op, 0), *result = op_result_type(op, 0);
  if (!layout_may_be_identity(source))
    return bare_error(v, op, "unsupported layout for source memref type %T", source);
  if (!layout_may_be_identity(result))
    return bare_error(v, op, "unsupported layout for result memref type %T", result);
  if (!attrs_match(source->memory_space, result->memory_space))
    return bare_error(v, op, differ, "memory spaces", source, result);
  if (!types_match(source->element, result->element))
    return bare_error(v, op, differ, "element types", source, result);
  bool is_dynamic = !type_has_static_shape(result);
  return is_dynamic == (op_value(op, "dynamicResultSize") != NULL) ||
         bare_error(v, op, "%s dimension operand for result type %T",
                    is_dynamic ? "missing" : "unnecessary", result);
}

// Assumptions

static bool verify_alignment(Verifier *v, Op *op) {
  int64_t alignment = op_integer(op, "alignment");
  return !(alignment & (alignment - 1)) || op_error(v, "alignment must be power of 2");
}

static bool verify_distinct_objects(Verifier *v, Op *op) {
  ValueList operands = op_values(op, "operands"), results = op_values(op, "results");
  if (operands.count != results.count || first_type_difference(operands, results) != NOT_FOUND)
    return op_error(v, "operand types and result types must match");
  return operands.count || op_error(v, "expected at least one operand");
}

static bool infer_distinct_objects(Inferred *inferred, const Op *op) {
  for (uint32_t i = 0; i < op->operands.count; i++) infer_type(inferred, op_operand_type(op, i));
  return true;
}

// Access

static bool verify_load(Verifier *v, Op *op) {
  uint32_t rank = op_operand_type(op, 0)->rank, given = op->operands.count - 1;
  return given == rank ||
         op_error(v, "incorrect number of indices for load, expected %u but got %u", rank, given);
}

static bool verify_store(Verifier *v, Op *op) {
  return op->operands.count - 2 == op_operand_type(op, 1)->rank ||
         op_error(v, "store index operand count not equal to memref rank");
}

static bool verify_prefetch(Verifier *v, Op *op) {
  return op_values(op, "indices").count == op_operand_type(op, 0)->rank ||
         op_error(v, "too few indices");
}

// Atomic access

static bool verify_atomic_rmw(Verifier *v, Op *op) {
  if (op_type(op, "memref")->rank != op_values(op, "indices").count)
    return op_error(v, "expects the number of subscripts to be equal to memref rank");
  const Type *type = op_type(op, "value");
  if (type_is_text(type)) return true;
  bool is_integer = type->kind == TYPE_INTEGER;
  Str kinds = str_of(is_integer ? "addf maximumf minimumf mulf"
                                : "addi andi maxs maxu mins minu muli ori xori");
  if (!op_has_case(op, "kind", kinds.text)) return true;
  for (;;) {
    Str kind = str_next_word(&kinds);
    if (!op_has_case(op, "kind", message(&v->doc->arena, "%S%c", kind, 0).text)) continue;
    return op_error(v, "with kind '%S' expects %s type", kind,
                    is_integer ? "a floating-point" : "an integer");
  }
}

// An op's effects are C++, so they are known only where it declares that it has none, has no way
// to declare any, or works on a memref.
static Verdict has_effects(const Op *op) {
  if (op_has(op, TRAIT_NO_MEMORY_EFFECT) || op_has(op, TRAIT_RECURSIVE_EFFECTS)) return NO;
  if (!op_is_sound(op) || (op->flags & OP_DOWNSTREAM)) return MAYBE;
  const Dialect *dialect = op->info->dialect;
  if (!dialect_is_registered(dialect)) return YES;
  if (dialect->origin != DIALECT_MLIR) return MAYBE;
  if (op_has(op, TRAIT_CALL) || name_is(dialect->name, "memref")) return YES;
  return MAYBE;
}

// Inner ops come first. The parser's limit on nesting bounds the recursion.
static bool verify_no_effects(Verifier *v, const Op *owner) {
  for (uint32_t i = 0; i < owner->rare->region_count; i++) {
    EACH_BLOCK (block, owner->rare->regions[i]) {
      EACH_OP (op, block) {
        if (!verify_no_effects(v, op)) return false;
        Verdict verdict = has_effects(op);
        if (verdict == MAYBE) skip_unmodelled(v);
        if (verdict == YES)
          return bare_error(v, op,
                            "body of 'memref.generic_atomic_rmw' should contain only operations "
                            "with no side effects");
      }
    }
  }
  return true;
}

static bool verify_generic_atomic_rmw(Verifier *v, Op *op) {
  const Block *body = op_entry_block(op, 0);
  if (body && !block_is_certain(body)) return true;
  if (!body || body->arguments.count != 1)
    return op_error(v, "expected single number of entry block arguments");
  if (!types_match(op_result_type(op, 0), body->arguments.items[0]->type))
    return op_error(v, "expected block argument of the same type result type");
  return verify_no_effects(v, op);
}

static bool verify_atomic_yield(Verifier *v, Op *op) {
  const Op *parent = op_parent(op);
  if (!parent_is_certain(op) || !parent || !op_is_sound(parent) || !parent->results.count)
    return true;
  const Type *yielded = op_operand_type(op, 0), *wanted = op_result_type(parent, 0);
  return types_match(yielded, wanted) ||
         op_error(v, "types mismatch between yield op: %T and its parent: %T", yielded, wanted);
}

const Hook memref_hooks[] = {
    {"memref.alloc", .verify = verify_allocation, .result_name = "alloc", .is_local = true},
    {"memref.alloca", .verify = verify_alloca, .result_name = "alloca"},
    {"memref.realloc", .verify = verify_realloc},
    {"memref.assume_alignment", .verify = verify_alignment, .result_name = "assume_align"},
    {"memref.distinct_objects", .verify = verify_distinct_objects,
     .infer_types = infer_distinct_objects},
    {"memref.load", .verify = verify_load, .is_local = true},
    {"memref.store", .verify = verify_store, .is_local = true},
    {"memref.prefetch", .verify = verify_prefetch},
    {"memref.atomic_rmw", .verify = verify_atomic_rmw},
    {"memref.generic_atomic_rmw", .verify = verify_generic_atomic_rmw},
    {"memref.atomic_yield", .verify = verify_atomic_yield},
    {"memref.dim", .result_name = "dim"},
    {0},
};

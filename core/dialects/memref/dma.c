// memref.dma_start and memref.dma_wait. The first has one list of operands: each of its three
// memrefs is followed by as many indices as it has dimensions.
#include "parse/op_syntax.h"
#include "print/op_printer.h"
#include "verify/control_flow.h"

typedef struct {
  Operand memref;
  Slice indices;
} Access;

static bool parse_access(Parser *p, Access *access) {
  return parse_operand(p, &access->memref) && parse_operands(p, '[', &access->indices);
}

static void resolve_access(Parser *p, const Access *access, const Type *type) {
  resolve_operand(p, access->memref, type);
  resolve_operands_as(p, access->indices, type_index(p->doc));
}

// `%from[%i], %to[%j], %count, %tag[%k], %stride, %per_stride : types`
static bool parse_start(Parser *p) {
  Access source, target, tag;
  Operand count;
  Slice strides = {0}, types;
  if (!parse_access(p, &source) || !expect(p, ',') || !parse_access(p, &target) ||
      !expect(p, ',') || !parse_operand(p, &count) || !expect(p, ',') || !parse_access(p, &tag) ||
      (accept(p, ',') && !parse_operands(p, 0, &strides)))
    return false;
  if (strides.count && strides.count != 2)
    return custom_error(p, op_name_at(p), "expected two stride related operands");
  if (!expect(p, ':') || !parse_types(p, &types)) return false;
  if (types.count != 3) return custom_error(p, op_name_at(p), "fewer/more types expected");
  resolve_access(p, &source, p->types.items[types.first]);
  resolve_access(p, &target, p->types.items[types.first + 1]);
  resolve_operand(p, count, type_index(p->doc));
  resolve_access(p, &tag, p->types.items[types.first + 2]);
  return resolve_operands_as(p, strides, type_index(p->doc));
}

// Takes the memref and its indices off `rest`.
static const Type *put_access(Printer *p, ValueList *rest) {
  const Value *memref = rest->items[0];
  put_format(p, "%v[%V]", memref, (ValueList){rest->items + 1, memref->type->rank});
  *rest = values_after(*rest, 1 + memref->type->rank);
  return memref->type;
}

static void print_start(Printer *p, const Op *op) {
  ValueList rest = op->operands;
  put(p, " ");
  const Type *source = put_access(p, &rest);
  put(p, ", ");
  const Type *target = put_access(p, &rest);
  put_format(p, ", %v, ", rest.items[0]);
  rest = values_after(rest, 1);
  const Type *tag = put_access(p, &rest);
  if (rest.count) put_format(p, ", %V", rest);
  put_attribute_dictionary(p, op, "");
  put_format(p, " : %t, %t, %t", source, target, tag);
}

static bool are_indices(const Op *op, uint32_t first, uint32_t count) {
  for (uint32_t i = first; i < first + count; i++)
    if (op_operand_type(op, i)->kind != TYPE_INDEX) return false;
  return true;
}

// Checks the memref at `*next` and its indices, which `later` more operands must follow.
static bool verify_access(Verifier *v, const char *role, uint32_t *next, uint32_t later) {
  const Type *type = op_operand_type(v->op, *next);
  if (type->kind != TYPE_MEMREF || type->unranked)
    return op_error(v, "expected %s to be of memref type", role);
  *next += 1 + type->rank;
  if (v->op->operands.count < *next + later)
    return op_error(v, "expected at least %u operands", *next + later);
  return are_indices(v->op, *next - type->rank, type->rank) ||
         op_error(v, "expected %s indices to be of index type", role);
}

static bool verify_start(Verifier *v, Op *op) {
  uint32_t next = 0, count = op->operands.count;
  if (count < 4) return op_error(v, "expected at least 4 operands");
  if (!verify_access(v, "source", &next, 3) || !verify_access(v, "destination", &next, 2))
    return false;
  if (!are_indices(op, next++, 1)) return op_error(v, "expected num elements to be of index type");
  if (!verify_access(v, "tag", &next, 0)) return false;
  if (count != next && count != next + 2) return op_error(v, "incorrect number of operands");
  return are_indices(op, next, count - next) ||
         op_error(v, "expected stride and num elements per stride to be of type index");
}

static bool verify_wait(Verifier *v, Op *op) {
  uint32_t rank = op_operand_type(op, 0)->rank, given = op_values(op, "tagIndices").count;
  return given == rank || op_error(v,
                                   "expected tagIndices to have the same number of elements as "
                                   "the tagMemRef rank, expected %u, but got %u",
                                   rank, given);
}

const Hook memref_dma_hooks[] = {
    {"memref.dma_start", .parse = parse_start, .print = print_start, .verify = verify_start},
    {"memref.dma_wait", .verify = verify_wait},
    {0},
};

// ResultsBroadcastableShape: the results have the shape that the operands broadcast to.
#include "verify/shapes.h"
#include "verify/verifier.h"

// Shapes are aligned at their ends, and one that is too short counts as 1.
static int64_t size_from_end(Shape shape, uint32_t place) {
  return place < shape.rank ? shape.sizes[shape.rank - 1 - place] : 1;
}

// What the two broadcast to, by NumPy's rule. False if they do not.
static bool broadcast_shapes(Arena *arena, Shape a, Shape b, Shape *both) {
  uint32_t rank = a.rank > b.rank ? a.rank : b.rank;
  int64_t *sizes = NEW_ARRAY(arena, int64_t, rank);
  *both = (Shape){sizes, rank};
  for (uint32_t place = 0; place < rank; place++) {
    int64_t x = size_from_end(a, place), y = size_from_end(b, place);
    int64_t *size = &sizes[rank - 1 - place];
    if (x == DYNAMIC_SIZE || y == DYNAMIC_SIZE) {
      *size = x > 1 ? x : y > 1 ? y : DYNAMIC_SIZE;
    } else if (x == y || x == 1 || y == 1) {
      *size = x == 1 ? y : x;
    } else {
      return false;
    }
  }
  return true;
}

static Str quoted_shape(Verifier *v, Shape shape) {
  Text text = {.arena = &v->doc->arena};
  for (uint32_t i = 0; i < shape.rank; i++) {
    if (i) text_add_char(&text, 'x');
    message_add(&text, shape.sizes[i] == DYNAMIC_SIZE ? "?" : "%d", shape.sizes[i]);
  }
  return message(text.arena, "'%S'", text_str(&text));
}

static bool has_kind(ValueList values, TypeKind kind) {
  for (uint32_t i = 0; i < values.count; i++)
    if (values.items[i]->type->kind == kind) return true;
  return false;
}

static bool is_ranked(const Type *type) { return type_is_shaped(type) && !type->unranked; }

static bool check_result(Verifier *v, const Type *result, Shape wanted) {
  uint32_t extra = result->rank > wanted.rank ? result->rank - wanted.rank : 0;
  Shape end = {result->rank ? result->shape + extra : NULL, result->rank - extra};
  bool fits = end.rank == wanted.rank;
  for (uint32_t i = 0; fits && i < end.rank; i++)
    fits = sizes_are_compatible(end.sizes[i], wanted.sizes[i]);
  return fits ||
         op_error(v,
                  "result type %S not broadcast compatible with broadcasted operands's shapes %S",
                  quoted_shape(v, shape_of_type(result)), quoted_shape(v, wanted));
}

static bool verify_broadcast(Verifier *v, Op *op) {
  if ((has_kind(op->operands, TYPE_TENSOR) || has_kind(op->results, TYPE_TENSOR)) &&
      (has_kind(op->operands, TYPE_VECTOR) || has_kind(op->results, TYPE_VECTOR)))
    return bare_error(v, op, "cannot broadcast vector with tensor");
  Shape shape = {0};
  bool has_rank = false;
  for (uint32_t i = 0; i < op->operands.count; i++) {
    const Type *type = op_operand_type(op, i);
    if (!is_ranked(type)) continue;
    has_rank = true;
    if (!broadcast_shapes(&v->doc->arena, shape, shape_of_type(type), &shape))
      return op_error(v, "operands don't have broadcast-compatible shapes");
  }
  for (uint32_t i = 0; has_rank && i < op->results.count; i++) {
    const Type *type = op_result_type(op, i);
    if (is_ranked(type) && !check_result(v, type, shape)) return false;
  }
  return true;
}

const Hook broadcast_hooks[] = {
    {"ResultsBroadcastableShape", .verify = verify_broadcast, .reads_only_types = true},
    {0},
};

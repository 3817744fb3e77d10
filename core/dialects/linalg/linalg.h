// What the parts of the linalg dialect share. A structured op is one with MLIR's LinalgOp
// interface: loops, a map from them into each operand, and a body that runs in each turn.
#ifndef SYMSCOPE_DIALECTS_LINALG_LINALG_H
#define SYMSCOPE_DIALECTS_LINALG_LINALG_H

#include "ir/affine.h"
#include "parse/op_syntax.h"
#include "verify/verifier.h"

#define MEMOIZED_MAPS "linalg.memoized_indexing_maps"

// Where a structured op has its indexing maps from.
typedef enum {
  FORM_FIXED,     // `maps`, with its strides and dilations.
  FORM_MATMUL,    // Its attribute, for which `maps` is the default.
  FORM_POINTWISE, // The identity, or no index for a scalar.
  FORM_GENERIC,
  FORM_CONTRACT,
  FORM_ELEMENTWISE,
  FORM_MAP,
  FORM_REDUCE,
  FORM_TRANSPOSE,
  FORM_BROADCAST,
} Form;

// In the order of #linalg.elementwise_kind.
typedef enum {
  FUNCTION_EXP,
  FUNCTION_LOG,
  FUNCTION_ABS,
  FUNCTION_CEIL,
  FUNCTION_FLOOR,
  FUNCTION_NEGATE,
  FUNCTION_RECIPROCAL,
  FUNCTION_ROUND,
  FUNCTION_SQRT,
  FUNCTION_RSQRT,
  FUNCTION_SQUARE,
  FUNCTION_TANH,
  FUNCTION_ERF,
  FUNCTION_ADD,
  FUNCTION_SUB,
  FUNCTION_MUL,
  FUNCTION_DIV,
  FUNCTION_DIV_UNSIGNED,
  FUNCTION_MAX,
  FUNCTION_MIN,
  FUNCTION_MAX_UNSIGNED,
  FUNCTION_MIN_UNSIGNED,
  FUNCTION_POW,
  FUNCTION_SELECT,
} ScalarFunction;

// What all structured ops of one name have in common.
typedef struct {
  Form form;
  const char *maps;        // See maps.c.
  const char *body;        // See body.c. NULL for one that is written out.
  ScalarFunction function; // What the body applies.
  uint32_t operand_count;  // Where the body is implied.
  uint32_t loop_count;     // Where there are `maps`.
  const Attr *last_maps, *last_strides, *last_dilations;
} Structure;

// maps.c

// NULL for an op that is not one of the dialect's structured ops.
Structure *structure_of(Document *doc, const Op *op);
// Of FORM_MATMUL.
const Attr *default_maps(Document *doc, Structure *structure);
// An array of `count` identities.
const Attr *identity_maps(Document *doc, uint32_t count, uint32_t rank);
// These are for an op that has passed its verify(). The first gives an array.
const Attr *indexing_maps(Document *doc, const Op *op);
uint32_t loop_count(Document *doc, const Op *op);

// body.c

// The body that applies a function to its inputs, and its number of arguments.
const char *body_of_function(ScalarFunction function, uint32_t *operand_count);
// Adds the region of the op being read. `at` is where it is reported if its types do not fit.
bool build_body(Parser *p, const char *body, ScalarFunction function, uint32_t at);

// transforms.c

static inline ValueList structured_operands(const Op *op, uint32_t field) {
  return op_field_values(op, &op->info->def->fields[FIELD_OPERAND].items[field]);
}
static inline ValueList inputs_of(const Op *op) { return structured_operands(op, 0); }
static inline ValueList inits_of(const Op *op) { return structured_operands(op, 1); }

// What the body sees of an operand.
static inline const Type *scalar_of(const Type *type) {
  bool is_indexed = (type->kind == TYPE_TENSOR || type->kind == TYPE_MEMREF) && !type->unranked;
  return is_indexed ? type->element : type;
}
static inline bool is_same_value(const Value *a, const Value *b) {
  return a->op == b->op && a->block == b->block && a->index == b->index;
}

#endif

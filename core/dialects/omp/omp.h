// What the omp dialect's files share.
#ifndef SYMSCOPE_DIALECTS_OMP_OMP_H
#define SYMSCOPE_DIALECTS_OMP_OMP_H

#include "verify/verifier.h"

// A clause that gives each of its operands an argument of the op's region. All but `keyword` are
// the names of fields, and NULL where the clause has no such part.
typedef struct {
  const char *keyword, *operands, *symbols, *by_reference;
} RegionClause;

// In the order in which they are written, and in which their arguments stand.
enum {
  CLAUSE_HAS_DEVICE_ADDR,
  CLAUSE_HOST_EVAL,
  CLAUSE_IN_REDUCTION,
  CLAUSE_MAP,
  CLAUSE_PRIVATE,
  CLAUSE_REDUCTION,
  CLAUSE_TASK_REDUCTION,
  CLAUSE_USE_DEVICE_ADDR,
  CLAUSE_USE_DEVICE_PTR,
  REGION_CLAUSE_COUNT,
};
extern const RegionClause omp_region_clauses[REGION_CLAUSE_COUNT];

// Empty if the op has no such clause.
ValueList omp_clause_operands(const Op *op, uint32_t clause);

// The checks of the clauses that name symbols.
bool omp_verify_reductions(Verifier *v, const Op *op, uint32_t clause);
bool omp_verify_privatizers(Verifier *v, const Op *op);
bool omp_verify_simd_privatizers(Verifier *v, const Op *op);
bool omp_verify_copy_functions(Verifier *v, const Op *op);
// The position of the first of the op's `values` that an earlier one is, or NOT_FOUND. Lists that
// are given the same `list` are taken together.
uint32_t omp_first_repeat(Verifier *v, ValueList values, const char *list);

#endif

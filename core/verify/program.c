#include "verify/verifier.h"

bool run_program(Verifier *v, Op *op, const Program *program) {
  (void)v;
  (void)op;
  return program == NULL;
}

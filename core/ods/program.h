// Bodies in the verifier language.
#ifndef SYMSCOPE_ODS_PROGRAM_H
#define SYMSCOPE_ODS_PROGRAM_H

#include "ods/builder.h"

struct Program {
  Str name, code;
};

void gather_methods(Builder *b);
const Program *find_method(const OpDef *def, Str name);
const Program *interface_program(Builder *b, Str name, Str code);
// Compiles those that wait, from the one numbered `first`.
void compile_programs(Ods *ods, uint32_t first);

#endif

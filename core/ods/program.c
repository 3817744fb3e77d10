// The verifier language is not read yet: each body is reported as unchecked.
#include "ods/program.h"

void gather_methods(Builder *b) { b->def->methods = NULL; }

const Program *find_method(const OpDef *def, Str name) {
  (void)def;
  (void)name;
  return NULL;
}

const Program *interface_program(Builder *b, Str name, Str code) {
  ods_warn(b->ods, code, "the verifier of '%S' goes unchecked", name);
  return NULL;
}

void compile_programs(Ods *ods, uint32_t first) { ods->uncompiled.count = first; }

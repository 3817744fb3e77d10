// The state of building one OpDef from its record.
#ifndef SYMSCOPE_ODS_BUILDER_H
#define SYMSCOPE_ODS_BUILDER_H

#include "ods/constraint.h"

// Of the fields of one kind, and of an op's traits.
enum { FIELD_LIMIT = 64, TRAIT_LIMIT = 128 };

struct Builder {
  Ods *ods;
  const Item *record;
  const Item *extension; // See find_extension.
  bool is_imported;      // mlir-tblgen has accepted it, so what cannot be followed is no mistake.
  OpDef *def;
  VEC(const Item *) traits; // With those that they imply, each once.
  VEC(Str) unknown_traits;
  VEC(const Relation *) relations;
  VEC(Step) steps;
  uint32_t method_count;
  const char *terminator; // The implicit one, or NULL.
};

// NULL if the definition has an error.
const OpDef *build_op(Ods *ods, Declaration *declaration, Str name);
// Sets the op's trait bits.
void gather_traits(Builder *b);
bool has_trait(const Builder *b, const char *name);
void build_steps(Builder *b);
// The name of the op that a C++ class stands for, or NULL. An op's own name stands for itself.
const Name *op_of_class(Ods *ods, Str name);
// Sets the def's `format`, or `is_skimmed`.
void compile_format(Builder *b, Str text, bool is_certain);

#endif

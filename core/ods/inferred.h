// What an op's inferReturnTypes() comes to. The parser asks when a format leaves the result types
// out, and the verifier compares the answer with the types that the op has.
// The hook sees operands and attributes that have met their constraints, and no results.
#ifndef SYMSCOPE_ODS_INFERRED_H
#define SYMSCOPE_ODS_INFERRED_H

#include "ir/document.h"
#include "ods/hook.h"

struct Inferred {
  Document *doc;
  VEC(const Type *) types;
  Str error; // Empty if it failed without a message.
};

// Adds the next result's type, and returns true. The unknown type fits whatever is written.
bool infer_type(Inferred *inferred, const Type *type);
// Returns false. MLIR reports this at the op, without its name.
bool infer_error(Inferred *inferred, const char *format, ...);

#endif

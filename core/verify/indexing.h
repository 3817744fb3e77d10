// IndexingMapOpInterface: an op is a nest of loops, and each operand has an affine map from the
// loops to its indices. A loop takes its size from the first dimension that it alone indexes.
#ifndef SYMSCOPE_VERIFY_INDEXING_H
#define SYMSCOPE_VERIFY_INDEXING_H

#include "ir/affine.h"
#include "verify/verifier.h"

// `maps` is an array of affine maps. Unless `vectors_are_indexed`, a vector counts as a scalar.
bool verify_indexing_maps(Verifier *v, Op *op, const Attr *maps, bool vectors_are_indexed);
// MLIR takes that for granted of an attribute that may be any array.
bool assume_affine_maps(Verifier *v, const Attr *maps);

#endif

// `#sparse_tensor.encoding`, for its parser and its verifier.
#ifndef SYMSCOPE_DIALECTS_SPARSE_TENSOR_ENCODING_H
#define SYMSCOPE_DIALECTS_SPARSE_TENSOR_ENCODING_H

#include "parse/affine.h"
#include "parse/value_syntax.h"

// Its parameters. LEVEL_TO_DIMENSION follows from the other map, so it is not kept.
enum {
  LEVEL_TYPES,
  DIMENSION_TO_LEVEL,
  LEVEL_TO_DIMENSION,
  POSITION_WIDTH,
  COORDINATE_WIDTH,
  EXPLICIT_VALUE,
  IMPLICIT_VALUE,
  SLICES,
};

// A level's type is an integer: its format, its properties, and the n and m of a structured one.
#define LEVEL_FORMATS "dense batch compressed singleton loose_compressed structured"
typedef enum { DENSE, BATCH, COMPRESSED, SINGLETON, LOOSE_COMPRESSED, STRUCTURED } LevelFormat;
#define LEVEL_PROPERTIES "nonunique nonordered soa"
enum { FIRST_PROPERTY = 1 << 8, PROPERTY_SOA = 1 << 10, ALL_PROPERTIES = 7 << 8 };
enum { N_SHIFT = 16, M_SHIFT = 24 };

static inline LevelFormat level_format(int64_t level) { return (LevelFormat)(level & 0xFF); }
static inline int64_t level_n(int64_t level) { return level >> N_SHIFT & 0xFF; }
static inline int64_t level_m(int64_t level) { return level >> M_SHIFT & 0xFF; }

// In a slice, for `?`.
enum { DYNAMIC_SLICE = -1 };

#endif

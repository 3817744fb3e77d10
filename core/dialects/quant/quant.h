// What ops ask of a quantized type. Each function takes any type.
#ifndef SYMSCOPE_DIALECTS_QUANT_H
#define SYMSCOPE_DIALECTS_QUANT_H

#include "ir/parameters.h"

// How many elements share one scale.
typedef enum { NOT_UNIFORM, PER_TENSOR, PER_AXIS, PER_BLOCK } Granularity;

static inline Granularity quant_granularity(const Type *type) {
  if (!type_wraps(type, "quant.uniform")) return NOT_UNIFORM;
  if (type_parameter(type, "scaleShape")) return PER_BLOCK;
  return type_parameter(type, "quantizedDimensions") ? PER_AXIS : PER_TENSOR;
}

// NULL if it is not quantized, or is only calibrated.
static inline const Type *quant_storage(const Type *type) {
  return type_wraps(type, "quant.uniform") || type_wraps(type, "quant.any")
             ? type_parameter_type(type, "storageType")
             : NULL;
}

#endif

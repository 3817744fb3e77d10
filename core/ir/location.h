// What MLIR reads out of a `loc(...)` when it prints a diagnostic.
#ifndef SYMSCOPE_IR_LOCATION_H
#define SYMSCOPE_IR_LOCATION_H

#include "ir/attribute.h"

typedef struct {
  Name *file; // NULL if the location holds no file position.
  uint32_t line, column;
} FilePosition;

// The first file position inside `location`.
FilePosition location_position(const Attr *location);
// The location of the next "called from" note, or NULL if `location` holds no call site.
const Attr *location_caller(const Attr *location);
bool location_is_unknown(const Attr *location);

#endif

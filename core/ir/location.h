// What MLIR reads out of a `loc(...)` when it prints a diagnostic.
#ifndef SYMSCOPE_IR_LOCATION_H
#define SYMSCOPE_IR_LOCATION_H

#include "ir/attribute.h"

// The `variant` of an ATTR_LOCATION.
typedef enum {
  LOCATION_UNKNOWN,
  LOCATION_FILE,      // text, integer (line << 32 | column); a range's last line and column
  LOCATION_NAME,      // text, one item
  LOCATION_CALL_SITE, // two items: the callee and the caller
  LOCATION_FUSED,     // count items; if `integer` is 1, the first is the metadata
} LocationKind;

typedef struct {
  Name *file; // NULL if the location holds no file position.
  uint32_t line, column;
} FilePosition;

// The first file position inside `location`.
FilePosition location_position(const Attr *location);
// The location of the next "called from" note, or NULL if `location` holds no call site.
const Attr *location_caller(const Attr *location);
bool location_is_unknown(const Attr *location);

// Where the locations start among its items.
static inline uint32_t location_first_child(const Attr *location) {
  return location->variant == LOCATION_FUSED ? (uint32_t)location->integer : 0;
}

#endif

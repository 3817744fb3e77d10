// DestinationStyleOpInterface: an op writes to its inits, and has a result for each that is a
// tensor.
//
// The inits are the operand field that `Inits<"field">` names, and otherwise the one that is called
// outputs, inits, init, output, dest or destination.
#ifndef SYMSCOPE_VERIFY_DESTINATIONS_H
#define SYMSCOPE_VERIFY_DESTINATIONS_H

#include "verify/verifier.h"

// Empty for an op without the interface.
ValueList op_inits(const Op *op);

#endif

// What is known of an operand from the constant op that defines it.
#ifndef SYMSCOPE_VERIFY_CONSTANTS_H
#define SYMSCOPE_VERIFY_CONSTANTS_H

#include "ir/op.h"

// MLIR's m_Constant: the `value` of a ConstantLike op, or its `values`. NULL for any other value,
// and if that op was not read exactly. The op may be unverified, so this may be of any kind.
const Attr *constant_attribute(const Value *value);
// MLIR's getConstantIntValue. False unless it is a constant integer or index of at most 64 bits.
bool constant_integer(const Value *value, int64_t *integer);

#endif

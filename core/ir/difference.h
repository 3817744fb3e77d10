// Says where two types part.
#ifndef SYMSCOPE_IR_DIFFERENCE_H
#define SYMSCOPE_IR_DIFFERENCE_H

#include "ir/type.h"

// The first part in which they differ, as "dimension 1: 8 against ?". Empty if they are not alike
// enough for that to help.
Str describe_difference(Arena *arena, const Type *a, const Type *b);

#endif

// Floating-point values, all held as doubles. They serve messages and identity, never arithmetic.
#ifndef SYMSCOPE_IR_REAL_H
#define SYMSCOPE_IR_REAL_H

#include "ir/type.h"
#include "support/text.h"

// Reads `1.5e-3`. Exact for up to 15 digits and a small exponent, else off by the last bits.
double real_from_text(Str text);
// The nearest value of f32, f16, bf16 or tf32. Any other type keeps `value`.
double real_rounded(double value, const Type *type);
void print_real(Text *out, double value, const Type *type);

#endif

// Floating-point values of every type that MLIR has, converted and printed as it does.
//
// An attribute holds its value as a double, with a NaN's payload in the top bits of the fraction.
// That is exact but for some values of f80 and f128, which only a hexadecimal literal can give.
#ifndef SYMSCOPE_IR_REAL_H
#define SYMSCOPE_IR_REAL_H

#include "ir/type.h"
#include "support/text.h"

// A value as its type stores it.
__extension__ typedef unsigned __int128 FloatBits;

// The double nearest to a literal without a sign, such as `1.5e-3`.
double real_from_text(Str text);
// The nearest value of a float type.
double real_rounded(double value, const Type *type);
FloatBits real_to_bits(double value, const Type *type);
double real_from_bits(FloatBits bits, const Type *type);

// `1.500000e+00` if six digits give the value back, else as many as the type may need; and in
// hexadecimal what is not finite, or would read as an integer.
void print_float(Text *out, FloatBits bits, const Type *type);
void print_real(Text *out, double value, const Type *type);
// `0x7FC00000`
void print_float_bits(Text *out, FloatBits bits);

#endif

// Unsigned integers of up to 40,000 bits: enough for any float's exact digits, and for wide
// literals.
#ifndef SYMSCOPE_SUPPORT_BIG_H
#define SYMSCOPE_SUPPORT_BIG_H

#include "support/text.h"

// Callers keep within these. A number of BIG_DIGITS digits fits, be they decimal or hexadecimal.
enum { BIG_BITS = 40000, BIG_DIGITS = BIG_BITS / 4 };

// Large: set `count` to 0 for zero, rather than clear it all.
typedef struct {
  uint32_t count; // The last of that many limbs is never 0.
  uint32_t limbs[BIG_BITS / 32 + 2];
} Big;

// Decimal digits, or hexadecimal ones after `0x`. False if there are too many.
bool big_from_text(Big *big, Str digits);
// Lowest byte first. With `negate`, of the two's complement. False if there are too many.
bool big_from_bytes(Big *big, const uint8_t *bytes, uint32_t count, bool negate);
// The lowest `count` bytes, likewise.
void big_to_bytes(const Big *big, uint8_t *bytes, uint32_t count, bool negate);

uint32_t big_bit_length(const Big *big);
uint64_t big_low_bits(const Big *big);
bool big_is_power_of_two(const Big *big);
int big_compare(const Big *a, const Big *b);

void big_multiply_add(Big *big, uint32_t factor, uint32_t addend);
// Times `base` to the `power`.
void big_scale(Big *big, uint32_t base, uint32_t power);
// Returns the remainder.
uint32_t big_divide(Big *big, uint32_t divisor);
// `other` is not larger.
void big_subtract(Big *big, const Big *other);

// Appends the decimal digits, and leaves `big` zero.
void big_print(Text *out, Big *big);

#endif

#include "support/big.h"

static void trim(Big *big) {
  while (big->count && big->limbs[big->count - 1] == 0) big->count--;
}

bool big_from_text(Big *big, Str digits) {
  uint32_t base = digits.length > 1 && digits.text[1] == 'x' ? 16 : 10;
  uint32_t at = base == 16 ? 2 : 0;
  while (at < digits.length && digits.text[at] == '0') at++;
  big->count = 0;
  if (digits.length - at > BIG_DIGITS) return false;
  while (at < digits.length) {
    uint32_t factor = 1;
    uint32_t value = 0;
    for (; at < digits.length && factor <= UINT32_MAX / base; factor *= base) {
      value = value * base + hex_digit_value(digits.text[at++]);
    }
    big_multiply_add(big, factor, value);
  }
  return true;
}

// One byte of a two's complement. `carry` starts at 1.
static uint8_t negated(uint8_t byte, uint32_t *carry) {
  uint32_t sum = (uint8_t)~byte + *carry;
  *carry = sum >> 8;
  return (uint8_t)sum;
}

bool big_from_bytes(Big *big, const uint8_t *bytes, uint32_t count, bool negate) {
  big->count = 0;
  for (uint32_t i = 0, carry = 1; i < count; i++) {
    uint32_t byte = negate ? negated(bytes[i], &carry) : bytes[i];
    if (byte == 0) continue;
    if (i >= BIG_BITS / 8) return false;
    while (big->count <= i / 4) big->limbs[big->count++] = 0;
    big->limbs[i / 4] |= byte << i % 4 * 8;
  }
  return true;
}

void big_to_bytes(const Big *big, uint8_t *bytes, uint32_t count, bool negate) {
  for (uint32_t i = 0, carry = 1; i < count; i++) {
    uint8_t byte = (uint8_t)(i / 4 < big->count ? big->limbs[i / 4] >> i % 4 * 8 : 0);
    bytes[i] = negate ? negated(byte, &carry) : byte;
  }
}

uint32_t big_bit_length(const Big *big) {
  return big->count ? big->count * 32 - (uint32_t)__builtin_clz(big->limbs[big->count - 1]) : 0;
}

uint64_t big_low_bits(const Big *big) {
  return (big->count > 1 ? (uint64_t)big->limbs[1] << 32 : 0) | (big->count ? big->limbs[0] : 0);
}

bool big_is_power_of_two(const Big *big) {
  int ones = 0;
  for (uint32_t i = 0; i < big->count; i++) ones += __builtin_popcount(big->limbs[i]);
  return ones == 1;
}

int big_compare(const Big *a, const Big *b) {
  if (a->count != b->count) return a->count < b->count ? -1 : 1;
  for (uint32_t i = a->count; i-- > 0;) {
    if (a->limbs[i] != b->limbs[i]) return a->limbs[i] < b->limbs[i] ? -1 : 1;
  }
  return 0;
}

void big_multiply_add(Big *big, uint32_t factor, uint32_t addend) {
  uint64_t carry = addend;
  for (uint32_t i = 0; i < big->count; i++, carry >>= 32) {
    carry += (uint64_t)big->limbs[i] * factor;
    big->limbs[i] = (uint32_t)carry;
  }
  if (carry) big->limbs[big->count++] = (uint32_t)carry;
}

void big_scale(Big *big, uint32_t base, uint32_t power) {
  while (power) {
    uint32_t factor = 1;
    for (; power && factor <= UINT32_MAX / base; power--) factor *= base;
    big_multiply_add(big, factor, 0);
  }
}

uint32_t big_divide(Big *big, uint32_t divisor) {
  uint64_t rest = 0;
  for (uint32_t i = big->count; i-- > 0; rest %= divisor) {
    rest = rest << 32 | big->limbs[i];
    big->limbs[i] = (uint32_t)(rest / divisor);
  }
  trim(big);
  return (uint32_t)rest;
}

void big_subtract(Big *big, const Big *other) {
  uint64_t borrow = 0;
  for (uint32_t i = 0; i < big->count; i++) {
    uint64_t difference = big->limbs[i] - borrow - (i < other->count ? other->limbs[i] : 0);
    big->limbs[i] = (uint32_t)difference;
    borrow = difference >> 63;
  }
  trim(big);
}

void big_print(Text *out, Big *big) {
  uint32_t first = out->count;
  do {
    uint32_t group = big_divide(big, 1000000000);
    for (uint32_t i = 0; i < 9 && (i == 0 || group || big->count); i++, group /= 10) {
      text_add_char(out, (char)('0' + group % 10));
    }
  } while (big->count);
  for (char *low = out->items + first, *high = out->items + out->count - 1; low < high;) {
    char digit = *low;
    *low++ = *high;
    *high-- = digit;
  }
}

#include "ir/real.h"

enum { FRACTION_BITS = 52, EXPONENT_BIAS = 1023 };

double real_from_text(Str text) {
  uint64_t digits = 0;
  int32_t exponent = 0;
  bool in_fraction = false;
  uint32_t at = 0;
  for (; at < text.length && (text.text[at] | 0x20) != 'e'; at++) {
    if (text.text[at] == '.') {
      in_fraction = true;
    } else if (digits < UINT64_MAX / 100) {
      digits = digits * 10 + (uint64_t)(text.text[at] - '0');
      exponent -= in_fraction;
    } else {
      exponent += !in_fraction;
    }
  }
  int32_t written = 0;
  for (uint32_t i = at; i < text.length; i++) {
    if (is_digit(text.text[i]) && written < 100000) written = written * 10 + (text.text[i] - '0');
  }
  exponent += at + 1 < text.length && text.text[at + 1] == '-' ? -written : written;
  if (digits == 0) return 0;
  for (; digits % 10 == 0; digits /= 10) exponent++;

  double value = (double)digits;
  for (; exponent < -300 && value != 0; exponent += 20) value /= 1e20;
  double scale = 1;
  double power = 10;
  for (int32_t left = exponent < 0 ? -exponent : exponent; left; left /= 2) {
    if (left % 2) scale *= power;
    power *= power;
  }
  return exponent < 0 ? value / scale : value * scale;
}

static uint32_t precision_of(const Type *type) {
  if (type->width == 32) return 24;
  if (type->width != 16 && type->width != 19) return FRACTION_BITS + 1;
  return type->name->str.text[0] == 'b' ? 8 : 11;
}

static uint64_t bits_of(double value) {
  uint64_t bits;
  memcpy(&bits, &value, sizeof bits);
  return bits;
}

double real_rounded(double value, const Type *type) {
  uint32_t dropped = FRACTION_BITS + 1 - precision_of(type);
  if (dropped == 0) return value;
  uint64_t bits = bits_of(value);
  bits += (UINT64_C(1) << (dropped - 1)) - 1 + (bits >> dropped & 1); // Ties go to even.
  bits = bits >> dropped << dropped;
  memcpy(&value, &bits, sizeof value);
  return value;
}

// The value is `digits`, last digit first, times ten to the `exponent`.
typedef struct {
  uint8_t digits[800];
  int32_t count, exponent;
} Decimal;

static void multiply_add(Decimal *decimal, uint32_t factor, uint64_t carry) {
  for (int32_t i = 0; i < decimal->count || carry; i++) {
    if (i == decimal->count) decimal->digits[decimal->count++] = 0;
    carry += (uint64_t)decimal->digits[i] * factor;
    decimal->digits[i] = (uint8_t)(carry % 10);
    carry /= 10;
  }
}

static void drop_digits(Decimal *decimal, int32_t count) {
  decimal->count -= count;
  decimal->exponent += count;
  memmove(decimal->digits, decimal->digits + count, (size_t)decimal->count);
}

// MLIR cuts off most surplus digits before it rounds, which can lower the last one.
static void to_decimal(Decimal *decimal, uint64_t bits, int32_t precision) {
  int32_t biased = (int32_t)(bits >> FRACTION_BITS);
  uint64_t one = UINT64_C(1) << FRACTION_BITS;
  uint64_t odd = (bits & (one - 1)) | (biased ? one : 0);
  int32_t power = (biased ? biased : 1) - EXPONENT_BIAS - FRACTION_BITS;
  for (; odd && odd % 2 == 0; odd /= 2) power++;
  decimal->count = 0;
  decimal->exponent = power < 0 ? power : 0;
  multiply_add(decimal, 1, odd);
  int32_t surplus_bits = -(precision * 196 + 58) / 59;
  double leading = (double)odd;
  for (int32_t left = power < 0 ? -power : power; left >= 0; left--) {
    while (leading >= 1) {
      leading /= 2;
      surplus_bits++;
    }
    if (left == 0) break;
    multiply_add(decimal, power < 0 ? 5 : 2, 0);
    leading *= power < 0 ? 5 : 2;
  }
  if (surplus_bits > 0) drop_digits(decimal, surplus_bits * 59 / 196);
  if (decimal->count > precision) {
    bool rounds_up = decimal->digits[decimal->count - precision - 1] >= 5;
    drop_digits(decimal, decimal->count - precision);
    multiply_add(decimal, 1, rounds_up);
  }
  while (decimal->count && decimal->digits[0] == 0) drop_digits(decimal, 1);
  if (decimal->count == 0) decimal->exponent = 1;
}

// Prints the digits for the powers of ten from `high` down to `low`, with a point after `unit`.
static void print_digits(Text *out, const Decimal *decimal, int32_t high, int32_t unit,
                         int32_t low) {
  for (int32_t power = high; power >= low; power--) {
    int32_t at = power - decimal->exponent;
    text_add_char(out, (char)('0' + (at >= 0 && at < decimal->count ? decimal->digits[at] : 0)));
    if (power == unit) text_add_char(out, '.');
  }
}

static void print_bits(Text *out, double value, const Type *type) {
  uint32_t fraction = precision_of(type) - 1;
  uint32_t width = type->width < 64 ? type->width : 64;
  uint64_t rebias = EXPONENT_BIAS - ((UINT64_C(1) << (width - fraction - 2)) - 1);
  uint64_t bits = (bits_of(value) & INT64_MAX) - (rebias << FRACTION_BITS);
  bits = bits >> (FRACTION_BITS - fraction) | (uint64_t)(value < 0) << (width - 1);
  text_add(out, "0x");
  for (uint32_t digit = (width + 3) / 4; digit-- > 0;) {
    text_add_char(out, "0123456789ABCDEF"[bits >> digit * 4 & 15]);
  }
}

// As in MLIR: `1.500000e+00` if six digits give the value back, else all that the type can hold.
COLD void print_real(Text *out, double value, const Type *type) {
  uint64_t bits = bits_of(value) & INT64_MAX;
  if (bits != bits_of(value)) text_add_char(out, '-');
  uint32_t start = out->count;
  Decimal decimal;
  to_decimal(&decimal, bits, 6);
  int32_t top = decimal.exponent + decimal.count - 1;
  print_digits(out, &decimal, top, top, top - 6);
  text_add(out, top < 0 ? "e-" : "e+");
  if (top > -10 && top < 10) text_add_char(out, '0');
  text_add_signed(out, top < 0 ? -top : top);
  Str printed = str_slice(text_str(out), start, out->count);
  if (bits_of(real_rounded(real_from_text(printed), type)) == bits) return;

  out->count = start;
  int32_t precision = 2 + (int32_t)precision_of(type) * 59 / 196;
  to_decimal(&decimal, bits, precision);
  top = decimal.exponent + decimal.count - 1;
  if (decimal.exponent >= 0 && decimal.exponent <= 3 && top < precision && type->width >= 16) {
    // A whole number would read back as an integer.
    out->count = start - (value < 0);
    print_bits(out, value, type);
    return;
  }
  if (decimal.exponent < 0 && top >= -3) {
    print_digits(out, &decimal, top > 0 ? top : 0, 0, decimal.exponent);
    return;
  }
  print_digits(out, &decimal, top, top, decimal.exponent);
  text_add(out, top < 0 ? "E" : "E+");
  text_add_signed(out, top);
}

#include "ir/real.h"

#include "support/big.h"

// Formats

typedef enum {
  IEEE,            // The highest exponent is for infinities and NaNs.
  NAN_IS_ALL_ONES, // These two have no infinity, and overflow to NaN.
  NAN_IS_MINUS_ZERO,
  FINITE_ONLY, // Overflows to the largest value.
  POWERS_ONLY, // Like NAN_IS_ALL_ONES, without a sign, a zero or subnormal values.
} Specials;

typedef struct {
  const char *name;
  uint8_t width;
  uint8_t fraction; // In bits, without the leading one.
  uint8_t specials; // Specials
  int16_t bias;
} FloatFormat;

static const FloatFormat formats[] = {
    {"f64", 64, 52, IEEE, 1023},
    {"f32", 32, 23, IEEE, 127},
    {"f16", 16, 10, IEEE, 15},
    {"bf16", 16, 7, IEEE, 127},
    {"tf32", 19, 10, IEEE, 127},
    {"f80", 80, 63, IEEE, 16383},
    {"f128", 128, 112, IEEE, 16383},
    {"f8E5M2", 8, 2, IEEE, 15},
    {"f8E4M3", 8, 3, IEEE, 7},
    {"f8E3M4", 8, 4, IEEE, 3},
    {"f8E4M3FN", 8, 3, NAN_IS_ALL_ONES, 7},
    {"f8E5M2FNUZ", 8, 2, NAN_IS_MINUS_ZERO, 16},
    {"f8E4M3FNUZ", 8, 3, NAN_IS_MINUS_ZERO, 8},
    {"f8E4M3B11FNUZ", 8, 3, NAN_IS_MINUS_ZERO, 11},
    {"f8E8M0FNU", 8, 0, POWERS_ONLY, 127},
    {"f6E2M3FN", 6, 3, FINITE_ONLY, 1},
    {"f6E3M2FN", 6, 2, FINITE_ONLY, 3},
    {"f4E2M1FN", 4, 1, FINITE_ONLY, 1},
};
static const FloatFormat *const f64 = &formats[0];

static const FloatFormat *format_named(Str name) {
  for (uint32_t i = 0; i < COUNT_OF(formats); i++) {
    if (str_is(name, formats[i].name)) return &formats[i];
  }
  return NULL;
}

static const FloatFormat *format_of(const Type *type) {
  const FloatFormat *format = formats;
  while (format->width != type->width || !name_is(type->name, format->name)) format++;
  return format;
}

uint32_t float_width(Str name) {
  const FloatFormat *format = format_named(name);
  return format ? format->width : 0;
}

// Conversion

typedef enum { FINITE, INFINITE, NOT_A_NUMBER } RealKind;

// `significand` times two to the `exponent`. A NaN's payload starts at the highest bit.
typedef struct {
  FloatBits significand;
  int32_t exponent;
  RealKind kind;
  bool is_negative;
} Real;

static FloatBits bit(uint32_t position) { return (FloatBits)1 << position; }

static int32_t length_of(FloatBits bits) {
  if (bits >> 64) return 128 - __builtin_clzll((uint64_t)(bits >> 64));
  return bits ? 64 - __builtin_clzll((uint64_t)bits) : 0;
}

// The "magnitude" below is the exponent and the fraction side by side, so that it grows with the
// value. Only f80 stores its leading one between the two.
static uint32_t magnitude_width(const FloatFormat *format) {
  return format->width - (format->specials != POWERS_ONLY ? 1U : 0U) -
         (format->width == 80 ? 1U : 0U);
}

static FloatBits largest_magnitude(const FloatFormat *format) {
  FloatBits all_ones = bit(magnitude_width(format)) - 1;
  if (format->specials == IEEE) return all_ones - bit(format->fraction);
  return all_ones - (format->specials == NAN_IS_ALL_ONES || format->specials == POWERS_ONLY);
}

static Real unpack(FloatBits bits, const FloatFormat *format) {
  bool is_negative = format->specials != POWERS_ONLY && (bits >> (format->width - 1) & 1);
  FloatBits one = bit(format->fraction);
  FloatBits fraction = bits & (one - 1);
  FloatBits magnitude = format->width == 80 ? (bits >> 64 << 63) | fraction : bits;
  magnitude &= bit(magnitude_width(format)) - 1;
  if (magnitude > largest_magnitude(format) && format->specials == IEEE) {
    return (Real){fraction << (128 - format->fraction), 0, fraction ? NOT_A_NUMBER : INFINITE,
                  is_negative};
  }
  if (magnitude > largest_magnitude(format) ||
      (format->specials == NAN_IS_MINUS_ZERO && is_negative && !magnitude)) {
    return (Real){bit(127), 0, NOT_A_NUMBER, is_negative};
  }
  int32_t biased = (int32_t)(magnitude >> format->fraction);
  bool is_normal = biased || format->specials == POWERS_ONLY;
  if (format->width == 80 && is_normal && !(bits & one)) {
    return (Real){fraction << 65 | 1, 0, NOT_A_NUMBER, is_negative};
  }
  FloatBits leading = format->width == 80 ? bits & one : is_normal ? one : 0;
  return (Real){leading | fraction, (is_normal ? biased : 1) - format->bias - format->fraction,
                FINITE, is_negative};
}

// Ties go to even.
static FloatBits shift_rounding(FloatBits value, int32_t right) {
  if (right <= 0) return value << -right;
  if (right > length_of(value)) return 0;
  FloatBits kept = value >> right;
  FloatBits rest = value - (kept << right);
  FloatBits half = bit((uint32_t)right - 1);
  return kept + (rest > half || (rest == half && (kept & 1)));
}

// More than the largest if it overflows.
static FloatBits round_magnitude(Real real, const FloatFormat *format) {
  if (real.kind == INFINITE) return largest_magnitude(format) + 1;
  if (real.significand == 0) return 0;
  int32_t lowest = format->specials == POWERS_ONLY ? 0 : 1;
  int32_t biased = real.exponent + length_of(real.significand) - 1 + format->bias;
  if (biased > (int32_t)(largest_magnitude(format) >> format->fraction)) {
    return largest_magnitude(format) + 1;
  }
  if (biased < lowest) biased = lowest;
  FloatBits rounded =
      shift_rounding(real.significand, biased - format->bias - format->fraction - real.exponent);
  // The leading one, or a carry out of it, adds to the exponent.
  FloatBits sum = ((FloatBits)biased << format->fraction) + rounded;
  return sum ? sum - bit(format->fraction) : 0;
}

static FloatBits pack(Real real, const FloatFormat *format) {
  FloatBits largest = largest_magnitude(format);
  FloatBits magnitude = real.kind == NOT_A_NUMBER ? largest + 1 : round_magnitude(real, format);
  if (magnitude > largest) {
    if (format->specials == NAN_IS_MINUS_ZERO) return bit(format->width - 1U);
    magnitude = largest + (format->specials != FINITE_ONLY);
  }
  if (real.kind == NOT_A_NUMBER && format->specials == IEEE) {
    FloatBits payload = real.significand >> (128 - format->fraction);
    magnitude |= payload ? payload : bit(format->fraction - 1U);
  }
  bool has_sign = real.is_negative && format->specials != POWERS_ONLY &&
                  (magnitude || format->specials != NAN_IS_MINUS_ZERO);
  if (format->width == 80) {
    FloatBits biased = magnitude >> 63;
    magnitude = biased << 64 | (biased ? bit(63) : 0) | (magnitude & (bit(63) - 1));
  }
  return magnitude | (has_sign ? bit(format->width - 1U) : 0);
}

static double as_double(FloatBits bits) {
  uint64_t low = (uint64_t)bits;
  double value;
  memcpy(&value, &low, sizeof value);
  return value;
}

FloatBits real_to_bits(double value, const Type *type) {
  if (type->width == 32 && value > -1e38 && value < 1e38) {
    float single = (float)value;
    uint32_t bits;
    memcpy(&bits, &single, sizeof bits);
    return bits;
  }
  uint64_t bits;
  memcpy(&bits, &value, sizeof bits);
  return type->width == 64 ? bits : pack(unpack(bits, f64), format_of(type));
}

double real_from_bits(FloatBits bits, const Type *type) {
  return as_double(type->width == 64 ? bits : pack(unpack(bits, format_of(type)), f64));
}

double real_rounded(double value, const Type *type) {
  if (type->width >= 64) return value;
  if (type->width == 32 && value > -1e38 && value < 1e38) return (float)value;
  return real_from_bits(real_to_bits(value, type), type);
}

// Reading

// No double needs more digits than this to be rounded rightly; the rest only count as "not zero".
enum { MOST_DIGITS = 800, MOST_EXPONENT = 1 << 28 };

// Sets `digits`, and returns the power of ten that they are multiplied by.
static int32_t read_decimal(Str text, Big *digits) {
  int32_t exponent = 0;
  uint32_t count = 0;
  uint32_t at = 0;
  bool in_fraction = false;
  bool has_more = false;
  digits->count = 0;
  for (; at < text.length && (text.text[at] | 0x20) != 'e'; at++) {
    if (text.text[at] == '.') {
      in_fraction = true;
    } else if (count < MOST_DIGITS) {
      big_multiply_add(digits, 10, (uint32_t)(text.text[at] - '0'));
      count += digits->count > 0;
      exponent -= in_fraction;
    } else {
      has_more |= text.text[at] != '0';
      exponent += !in_fraction;
    }
  }
  if (has_more) big_multiply_add(digits, 10, 1);
  int32_t written = 0;
  for (uint32_t i = at; i < text.length; i++) {
    if (!is_digit(text.text[i])) continue;
    written = written < MOST_EXPONENT / 10 ? written * 10 + (text.text[i] - '0') : MOST_EXPONENT;
  }
  bool is_down = at + 1 < text.length && text.text[at + 1] == '-';
  return exponent - has_more + (is_down ? -written : written);
}

// Divides out as many bits as rounding needs. The last of them stands for all that is left.
static FloatBits nearest_to_decimal(Big *numerator, int32_t power, const FloatFormat *format) {
  int64_t rough_bits = big_bit_length(numerator) + (int64_t)power * 3322 / 1000;
  int32_t reach = format->bias + format->fraction + 16;
  if (numerator->count == 0 || rough_bits < -reach) return pack((Real){0}, format);
  if (rough_bits > reach) return pack((Real){.kind = INFINITE}, format);

  Big denominator;
  denominator.count = denominator.limbs[0] = 1;
  big_scale(power < 0 ? &denominator : numerator, 5, (uint32_t)(power < 0 ? -power : power));
  int32_t shift = (int32_t)big_bit_length(numerator) - (int32_t)big_bit_length(&denominator);
  big_scale(shift < 0 ? numerator : &denominator, 2, (uint32_t)(shift < 0 ? -shift : shift));
  int32_t steps = format->fraction + 4;
  FloatBits quotient = 0;
  for (int32_t i = 0; i < steps; i++) {
    bool fits = big_compare(numerator, &denominator) >= 0;
    if (fits) big_subtract(numerator, &denominator);
    quotient = quotient << 1 | fits;
    big_multiply_add(numerator, 2, 0);
  }
  return pack((Real){quotient << 1 | (numerator->count > 0), power + shift - steps}, format);
}

double real_from_text(Str text) {
  static const double powers[] = {1e0,  1e1,  1e2,  1e3,  1e4,  1e5,  1e6,  1e7,
                                  1e8,  1e9,  1e10, 1e11, 1e12, 1e13, 1e14, 1e15,
                                  1e16, 1e17, 1e18, 1e19, 1e20, 1e21, 1e22};
  Big digits;
  int32_t power = read_decimal(text, &digits);
  uint32_t size = (uint32_t)(power < 0 ? -power : power);
  if (big_bit_length(&digits) > 53 || size >= COUNT_OF(powers)) {
    return as_double(nearest_to_decimal(&digits, power, f64));
  }
  // Both are exact, so one operation rounds rightly.
  double value = (double)big_low_bits(&digits);
  return power < 0 ? value / powers[size] : value * powers[size];
}

// Printing

// The value is `digits`, last digit first and never a 0, times ten to the `exponent`.
typedef struct {
  uint8_t digits[48];
  int32_t count, exponent;
} Decimal;

static void drop_digits(Decimal *decimal, int32_t count) {
  decimal->count -= count;
  decimal->exponent += count;
  memmove(decimal->digits, decimal->digits + count, (size_t)decimal->count);
}

static void round_digits(Decimal *decimal, int32_t precision) {
  if (decimal->count > precision) {
    bool rounds_up = decimal->digits[decimal->count - precision - 1] >= 5;
    drop_digits(decimal, decimal->count - precision);
    decimal->digits[decimal->count] = 0;
    for (int32_t i = 0; rounds_up; i++) {
      rounds_up = decimal->digits[i] == 9;
      decimal->digits[i] = (uint8_t)(rounds_up ? 0 : decimal->digits[i] + 1);
    }
    decimal->count += decimal->digits[decimal->count];
  }
  while (decimal->digits[0] == 0) drop_digits(decimal, 1);
}

// MLIR cuts off most surplus digits before it rounds, which can lower the last one.
static Decimal to_decimal(Real real, int32_t precision) {
  if (real.significand == 0) return (Decimal){.exponent = 1};
  for (; real.significand % 2 == 0; real.significand /= 2) real.exponent++;
  Big big;
  big.count = 0;
  for (; real.significand; real.significand >>= 32)
    big.limbs[big.count++] = (uint32_t)real.significand;
  Decimal decimal = {.exponent = real.exponent < 0 ? real.exponent : 0};
  big_scale(&big, real.exponent < 0 ? 5 : 2,
            (uint32_t)(real.exponent < 0 ? -real.exponent : real.exponent));
  int32_t surplus_bits = (int32_t)big_bit_length(&big) - (precision * 196 + 58) / 59;
  int32_t surplus = surplus_bits > 0 ? surplus_bits * 59 / 196 : 0;
  decimal.exponent += surplus;
  for (; surplus >= 9; surplus -= 9) big_divide(&big, 1000000000);
  for (; surplus > 0; surplus--) big_divide(&big, 10);
  while (big.count) decimal.digits[decimal.count++] = (uint8_t)big_divide(&big, 10);
  round_digits(&decimal, precision);
  return decimal;
}

static bool reads_back(const Decimal *decimal, Real real, const FloatFormat *format) {
  Big digits;
  digits.count = 0;
  for (int32_t i = decimal->count; i-- > 0;) big_multiply_add(&digits, 10, decimal->digits[i]);
  real.is_negative = false;
  return nearest_to_decimal(&digits, decimal->exponent, format) == pack(real, format);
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

void print_float_bits(Text *out, FloatBits bits) {
  text_add(out, "0x");
  for (int32_t digit = bits ? (length_of(bits) + 3) / 4 : 1; digit-- > 0;) {
    text_add_char(out, "0123456789ABCDEF"[bits >> digit * 4 & 15]);
  }
}

static void print_six_digits(Text *out, const Decimal *decimal) {
  int32_t top = decimal->exponent + decimal->count - 1;
  print_digits(out, decimal, top, top, top - 6);
  text_add(out, top < 0 ? "e-" : "e+");
  if (top > -10 && top < 10) text_add_char(out, '0');
  text_add_signed(out, top < 0 ? -top : top);
}

void print_float(Text *out, FloatBits bits, const Type *type) {
  enum { MOST_PADDING = 3 }; // Zeros that are written out rather than as an exponent.
  const FloatFormat *format = format_of(type);
  Real real = unpack(bits, format);
  if (real.kind != FINITE) {
    print_float_bits(out, bits);
    return;
  }
  Decimal decimal = to_decimal(real, 6);
  bool is_short = reads_back(&decimal, real, format);
  int32_t precision = 2 + (format->fraction + 1) * 59 / 196;
  if (!is_short) decimal = to_decimal(real, precision);
  int32_t top = decimal.exponent + decimal.count - 1;
  if (!is_short && decimal.exponent >= 0 && decimal.exponent <= MOST_PADDING && top < precision) {
    print_float_bits(out, bits);
    return;
  }
  if (real.is_negative) text_add_char(out, '-');
  if (is_short) {
    print_six_digits(out, &decimal);
  } else if (decimal.exponent < 0 && top >= -MOST_PADDING) {
    print_digits(out, &decimal, top > 0 ? top : 0, 0, decimal.exponent);
  } else {
    print_digits(out, &decimal, top, top, decimal.count > 1 ? decimal.exponent : top - 1);
    text_add(out, top < 0 ? "E" : "E+");
    text_add_signed(out, top);
  }
}

void print_real(Text *out, double value, const Type *type) {
  print_float(out, real_to_bits(value, type), type);
}

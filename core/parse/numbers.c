// Integer and floating-point literals.
#include "ir/interner.h"
#include "ir/real.h"
#include "parse/value_parts.h"
#include "support/big.h"

static bool is_hexadecimal(Str digits) { return digits.length > 1 && digits.text[1] == 'x'; }

// A literal that is too long for a Big is measured from below.
static COLD Magnitude wide_magnitude(Str digits) {
  Big big;
  if (big_from_text(&big, digits)) {
    return (Magnitude){big_low_bits(&big), big_bit_length(&big), big_is_power_of_two(&big)};
  }
  uint32_t at = is_hexadecimal(digits) ? 2 : 0;
  uint64_t millibits = at ? 4000 : 3321;
  while (digits.text[at] == '0') at++;
  return (Magnitude){.bits = (uint32_t)((digits.length - at - 1) * millibits / 1000),
                     .is_power_of_two = true};
}

Magnitude magnitude_of(Str digits) {
  if (digits.length > 18) return wide_magnitude(digits);
  uint32_t base = is_hexadecimal(digits) ? 16 : 10;
  uint64_t value = 0;
  for (uint32_t at = base == 16 ? 2 : 0; at < digits.length; at++) {
    value = value * base + hex_digit_value(digits.text[at]);
  }
  return (Magnitude){value, bit_length(value), __builtin_popcountll(value) == 1};
}

static uint32_t width_of(const Type *type) { return type->kind == TYPE_INDEX ? 64 : type->width; }

bool magnitude_fits(Magnitude magnitude, bool is_negative, const Type *type) {
  uint32_t width = width_of(type);
  if (is_negative) {
    // MLIR wants the sign bit set, so `-0` is out of range.
    return magnitude.bits && magnitude.bits - magnitude.is_power_of_two < width;
  }
  bool is_signed = type->kind == TYPE_INDEX || type->signedness == SIGNED;
  return magnitude.bits == 0 || magnitude.bits + is_signed <= width;
}

static Str literal_text(const Parser *p, Literal literal) {
  return source_text(p->doc, literal.token.range);
}

// Gives a value that needs over 64 bits its one spelling.
static COLD void spell_wide_integer(Parser *p, Literal literal, Attr *number) {
  Text *text = &p->values->scratch;
  uint32_t width = number->type->width;
  bool is_negative = literal.is_negative;
  Big big;
  text->count = 0;
  if (!big_from_text(&big, literal_text(p, literal))) {
    message_add(text, is_negative ? "-%S" : "%S", literal_text(p, literal));
    number->holds = HOLDS_INEXACT;
  } else {
    if (!is_negative && number->type->signedness == SIGNLESS && big_bit_length(&big) == width) {
      Big written = big;
      big.count = big.limbs[0] = 1;
      big_scale(&big, 2, width);
      big_subtract(&big, &written);
      is_negative = true;
    }
    if (big_bit_length(&big) < 64) return;
    if (is_negative) text_add_char(text, '-');
    big_print(text, &big);
  }
  number->text = intern(p->doc, text_str(text));
}

bool read_integer(Parser *p, Literal literal, const Type *type, Attr *number) {
  Magnitude magnitude = magnitude_of(literal_text(p, literal));
  if (!magnitude_fits(magnitude, literal.is_negative, type)) return false;
  uint64_t value = literal.is_negative ? 0 - magnitude.low : magnitude.low;
  uint32_t width = width_of(type);
  // `255 : i8` is `-1 : i8`, but `true` is 1.
  if (type_is_signless(type, 1)) {
    value &= 1;
  } else if (width > 0 && width < 64 && type->signedness != UNSIGNED && value >> (width - 1)) {
    value |= UINT64_MAX << width;
  }
  *number = (Attr){.kind = ATTR_INTEGER, .type = type, .integer = (int64_t)value};
  if (width > 64 && magnitude.bits >= 64) spell_wide_integer(p, literal, number);
  return true;
}

static void read_float_bits(Parser *p, Literal literal, Attr *number) {
  FloatBits bits = 0;
  Str digits = literal_text(p, literal);
  for (uint32_t i = 2; i < digits.length; i++) bits = bits << 4 | hex_digit_value(digits.text[i]);
  number->real = real_from_bits(bits, number->type);
  if (real_to_bits(number->real, number->type) == bits) return;
  Text *text = &p->values->scratch;
  text->count = 0;
  print_float_bits(text, bits);
  number->text = intern(p->doc, text_str(text));
}

bool read_float(Parser *p, Literal literal, const Type *type, Attr *number) {
  Str text = literal_text(p, literal);
  uint32_t at = literal.token.range.from;
  *number = (Attr){.kind = ATTR_FLOAT, .type = type};
  if (literal.token.kind == TOKEN_FLOAT) {
    double value = real_from_text(text);
    number->real = real_rounded(literal.is_negative ? -value : value, type);
    return true;
  }
  if (literal.token.kind != TOKEN_INTEGER) {
    return invalid_attribute(p, at, "expected floating point literal");
  }
  if (!is_hexadecimal(text)) {
    invalid_attribute(p, at, "unexpected decimal integer literal for a floating point value");
    Diagnostic *error = last_parse_error(p);
    uint32_t end = literal.token.range.to;
    diagnostic_note(p->doc, error, error->site, "add a trailing dot to make the literal a float");
    diagnostic_fix(p->doc, error, str_of("Make it a float"), &(Edit){{end, end}, str_of(".0")}, 1);
    return false;
  }
  if (literal.is_negative) {
    return invalid_attribute(p, at, "hexadecimal float literal should not have a leading minus");
  }
  Magnitude magnitude = magnitude_of(text);
  if (magnitude.bits > type->width) {
    return invalid_attribute(p, at, "hexadecimal float constant out of range for type");
  }
  read_float_bits(p, literal, number);
  return true;
}

static bool read_number(Parser *p, Literal literal, const Type *type, Attr *number) {
  uint32_t at = literal.token.range.from;
  if (type->kind == TYPE_FLOAT) return read_float(p, literal, type, number);
  if (literal.token.kind == TOKEN_FLOAT) {
    return invalid_attribute(p, error_place(p),
                             "floating point value not valid for specified type");
  }
  if (type->kind != TYPE_INTEGER && type->kind != TYPE_INDEX) {
    return invalid_attribute(p, at, "integer literal not valid for specified type");
  }
  if (literal.is_negative && type->signedness == UNSIGNED) {
    return invalid_attribute(p, at, "negative integer literal not valid for unsigned integer type");
  }
  return read_integer(p, literal, type, number) ||
         invalid_attribute(p, at, "integer constant out of range for attribute");
}

const Attr *parse_number(Parser *p, const Type *type) {
  Literal literal = {.is_negative = accept(p, '-')};
  literal.token = p->token;
  bool is_float = at_token(p, TOKEN_FLOAT);
  if (!is_float && !at_token(p, TOKEN_INTEGER)) {
    wrong_token(p, "expected constant integer or floating point value");
    return NULL;
  }
  advance(p);
  if (!type && accept(p, ':')) {
    type = parse_type(p);
    if (!type) return NULL;
  }
  if (!type || type->kind == TYPE_UNKNOWN) {
    type = is_float ? p->doc->interner->f64 : type_integer(p->doc, 64);
  }
  Attr number;
  return read_number(p, literal, type, &number) ? attr_intern(p->doc, &number) : NULL;
}

bool parse_integer(Parser *p, int64_t *value) {
  uint32_t at = here(p);
  if (at_token(p, TOKEN_IDENTIFIER)) {
    *value = accept_one_of(p, "false true");
    if (*value != NOT_FOUND) return true;
  }
  bool is_negative = accept(p, '-');
  if (!at_token(p, TOKEN_INTEGER)) {
    return is_negative ? wrong_token(p, "expected integer value")
                       : custom_error(p, at, "expected integer value");
  }
  Magnitude magnitude = magnitude_of(token_text(p));
  advance(p);
  if (magnitude.bits > 64) return custom_error(p, at, "integer value too large");
  *value = (int64_t)(is_negative ? 0 - magnitude.low : magnitude.low);
  return true;
}

uint32_t hex_string_size(Str token) {
  if (token.length < 4 || token.length % 2 || !str_starts_with(token, "\"0x")) return NOT_FOUND;
  // Without a branch in it, the loop is vectorized.
  uint8_t any_other = 0;
  for (uint32_t i = 3; i < token.length - 1; i++) {
    uint8_t c = (uint8_t)token.text[i];
    any_other |= (uint8_t)(c - '0') > 9 && (uint8_t)((c | 0x20) - 'a') > 5;
  }
  return any_other ? NOT_FOUND : (token.length - 4) / 2;
}

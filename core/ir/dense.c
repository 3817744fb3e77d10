#include "ir/dense.h"

#include "ir/document.h"
#include "support/big.h"

// Up to this many bytes stay in the arena for good.
enum { SMALL_DATA = 1024 };

uint64_t element_count(const Type *shaped) {
  uint64_t count = 1;
  for (uint32_t i = 0; i < shaped->rank; i++) count *= (uint64_t)shaped->shape[i];
  return count;
}

static uint32_t width_of(const Type *scalar) {
  return scalar->kind == TYPE_INDEX ? 64 : scalar->width;
}

static int64_t extended(uint64_t bits, const Type *type) {
  uint32_t width = width_of(type);
  if (width >= 64) return (int64_t)bits;
  uint64_t mask = (UINT64_C(1) << width) - 1;
  bool is_signed = width && type->signedness != UNSIGNED && !type_is_signless(type, 1);
  return (int64_t)(is_signed && (bits >> (width - 1) & 1) ? bits | ~mask : bits & mask);
}

// Reading

FloatBits dense_bits(const DenseNumbers *numbers, uint64_t index) {
  const uint8_t *bytes = dense_bytes(numbers, index);
  FloatBits bits = 0;
  for (uint32_t i = numbers->size < 16 ? numbers->size : 16; i-- > 0;) bits = bits << 8 | bytes[i];
  uint32_t width = width_of(numbers->scalar);
  return width < 128 ? bits & (((FloatBits)1 << width) - 1) : bits;
}

int64_t dense_integer(const DenseNumbers *numbers, uint64_t index) {
  return extended((uint64_t)dense_bits(numbers, index), numbers->scalar);
}

double dense_real(const DenseNumbers *numbers, uint64_t index) {
  return real_from_bits(dense_bits(numbers, index), numbers->scalar);
}

// Storing

typedef struct {
  DenseNumbers *numbers;
  uint8_t *next, *end;
} Writer;

static void end_scalar(Writer *w) {
  uint32_t spare = w->numbers->size * 8 - width_of(w->numbers->scalar);
  w->next += w->numbers->size;
  if (spare) w->next[-1] &= (uint8_t)(0xFF >> spare);
}

static void write_bits(Writer *w, FloatBits bits, bool is_negative) {
  for (uint32_t i = 0; i < w->numbers->size; i++, bits >>= 8) {
    w->next[i] = i < sizeof bits ? (uint8_t)bits : is_negative ? 0xFF : 0;
  }
  end_scalar(w);
}

static void write_integer(Writer *w, int64_t value) {
  bool is_negative =
      value < 0 && (w->numbers->scalar->signedness != UNSIGNED || w->numbers->size > 8);
  write_bits(w, is_negative ? (FloatBits)value : (uint64_t)value, is_negative);
}

// A literal that the parser has accepted for this type.
static void write_literal(Writer *w, Str literal) {
  const Type *type = w->numbers->scalar;
  bool is_negative = literal.text[0] == '-';
  Str digits = str_slice(literal, is_negative, literal.length);
  if (is_letter(digits.text[0])) {
    write_integer(w, digits.text[0] == 't');
  } else if (type->kind == TYPE_FLOAT && !str_starts_with(digits, "0x")) {
    double value = real_from_text(digits);
    write_bits(w, real_to_bits(is_negative ? -value : value, type), false);
  } else {
    Big big;
    if (!big_from_text(&big, digits)) w->numbers->is_too_wide = true;
    big_to_bytes(&big, w->next, w->numbers->size, is_negative);
    end_scalar(w);
  }
}

static void write_item(Writer *w, const Attr *item) {
  if (item->text) {
    write_literal(w, item->text->str);
  } else if (item->kind == ATTR_FLOAT) {
    write_bits(w, real_to_bits(item->real, item->type), false);
  } else {
    write_integer(w, item->integer);
  }
}

static bool continues_literal(Str text, uint32_t at) {
  char c = text.text[at];
  return is_identifier_part(c) || ((c == '+' || c == '-') && (text.text[at - 1] | 0x20) == 'e');
}

static void write_literals(Writer *w, Arena *arena, Str text) {
  Text literal = {.arena = arena}; // A `-` may stand apart from its number.
  for (uint32_t at = 0; at < text.length && w->next < w->end;) {
    char c = text.text[at];
    uint32_t from = at++;
    if (c == '/') {
      while (at < text.length && text.text[at] != '\n' && text.text[at] != '\r') at++;
    } else if (c == '-') {
      text_add_char(&literal, c);
    } else if (is_identifier_part(c)) {
      while (at < text.length && continues_literal(text, at)) at++;
      text_add_str(&literal, str_slice(text, from, at));
      write_literal(w, text_str(&literal));
      literal.count = 0;
    }
  }
}

static uint8_t hex_byte(Str hex, uint64_t index) {
  return (uint8_t)(hex_digit_value(hex.text[2 * index]) << 4 |
                   hex_digit_value(hex.text[2 * index + 1]));
}

// MLIR packs booleans, eight to a byte.
static bool is_packed(const DenseNumbers *numbers) {
  return numbers->parts == 1 && width_of(numbers->scalar) == 1;
}

static void write_hex(Writer *w, Str hex) {
  bool has_bits = is_packed(w->numbers);
  for (uint64_t i = 0; w->next < w->end; i++) {
    *w->next++ = (uint8_t)(has_bits ? hex_byte(hex, i / 8) >> i % 8 & 1 : hex_byte(hex, i));
  }
}

static bool is_hex_splat(const DenseNumbers *numbers, Str hex) {
  if (is_packed(numbers)) return hex.length == 2 && hex_byte(hex, 0) % 0xFF == 0;
  return hex.length / 2 == numbers->parts * numbers->size;
}

static uint64_t stored_size(const DenseNumbers *numbers) {
  return (numbers->is_splat ? numbers->parts : numbers->count) * numbers->size;
}

DenseNumbers dense_numbers(Arena *arena, const Attr *dense) {
  if (!attr_is(dense, ATTR_DENSE) || !type_is_shaped(dense->type)) return (DenseNumbers){0};
  const Type *scalar = dense->type->element;
  uint32_t parts = scalar->kind == TYPE_COMPLEX ? 2 : 1;
  if (parts == 2) scalar = scalar->element;
  if (scalar->kind != TYPE_INTEGER && scalar->kind != TYPE_INDEX && scalar->kind != TYPE_FLOAT) {
    return (DenseNumbers){0};
  }
  DenseNumbers numbers = {scalar, element_count(dense->type) * parts, parts,
                          .size = (width_of(scalar) + 7) / 8};
  Str text = dense->text ? dense->text->str : (Str){0};
  bool is_hex = str_starts_with(text, "\"");
  if (is_hex) text = str_slice(text, 3, text.length - 1);
  numbers.is_splat = is_hex        ? is_hex_splat(&numbers, text)
                     : dense->text ? text.length && text.text[0] != '['
                                   : dense->count == 1;
  uint64_t size = stored_size(&numbers);
  if (size > INT32_MAX) arena_give_up(arena);
  numbers.is_large = size > SMALL_DATA;
  numbers.bytes = (numbers.is_large ? arena_alloc_large : arena_alloc)(arena, (size_t)size);

  Writer writer = {&numbers, numbers.bytes, numbers.bytes + size};
  if (is_hex) {
    write_hex(&writer, text);
  } else if (dense->text) {
    write_literals(&writer, arena, text);
  }
  for (uint32_t i = 0; i < dense->count && writer.next < writer.end; i++) {
    write_item(&writer, dense->items[i]);
  }
  size_t element_size = (size_t)parts * numbers.size;
  if (numbers.count && !numbers.is_splat) {
    numbers.is_splat =
        !memcmp(numbers.bytes, numbers.bytes + element_size, (size_t)size - element_size);
  }
  numbers.is_splat &= numbers.size > 0; // MLIR sees a splat only where there are bytes.
  return numbers;
}

void release_numbers(Arena *arena, DenseNumbers *numbers) {
  if (numbers->is_large) arena_release_large(arena, numbers->bytes);
  *numbers = (DenseNumbers){0};
}

bool dense_is_splat(Arena *arena, const Attr *dense) {
  if (!attr_is(dense, ATTR_DENSE)) return false;
  if (!dense->text) return dense->count == 1;
  DenseNumbers numbers = dense_numbers(arena, dense);
  bool is_splat = numbers.is_splat;
  release_numbers(arena, &numbers);
  return is_splat;
}

// Building

const Attr *attr_dense(Document *doc, const Type *type, const Attr *const *items, uint32_t count) {
  uint32_t same = 1;
  while (same < count && items[same] == items[0]) same++;
  if (count && (same == count || count != element_count(type))) count = 1;
  // The same numbers may be another attribute's text.
  bool is_many = element_count(type) > FEW_ELEMENTS && count > 1 && items[0]->kind != ATTR_STRING;
  return attr_intern(doc, &(Attr){.kind = ATTR_DENSE,
                                  .holds = is_many ? HOLDS_INEXACT : 0,
                                  .type = type,
                                  .items = count ? items : NULL,
                                  .count = count});
}

const Attr *attr_dense_integers(Document *doc, TypeKind kind, const Type *element,
                                const int64_t *values, uint32_t count) {
  const Attr **items = NEW_ARRAY(&doc->arena, const Attr *, count);
  for (uint32_t i = 0; i < count; i++) {
    items[i] = attr_integer(doc, element, extended((uint64_t)values[i], element));
  }
  Type shaped = {.kind = (uint8_t)kind, .rank = 1, .shape = &(int64_t){count}, .element = element};
  return attr_dense(doc, type_intern(doc, &shaped), items, count);
}

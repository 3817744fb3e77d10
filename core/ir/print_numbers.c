#include "ir/print_numbers.h"

#include "ir/dense.h"
#include "support/big.h"

// More elements than this are printed as their bytes.
enum { MOST_LISTED = 100 };
// An op that is quoted has this in place of more elements than that.
static const char elided[] = "dense_resource<__elided__>";
enum { MOST_QUOTED = 16 };
// A message shows a longer literal as it was written, so that it need not be read.
enum { LONGEST_READ_FOR_MESSAGE = 1 << 16, LONGEST_SHOWN = 4000 };

static void put_as_written(Printer *printer, Str text) {
  put_str(printer, printer->is_whole || text.length < LONGEST_SHOWN
                       ? text
                       : str_slice(text, 0, LONGEST_SHOWN));
}

static void refuse_width(Printer *printer) {
  refuse_value(printer,
               "it has an integer of over 10,000 digits or 40,000 bits, which is the limit");
}

static void put_integer(Printer *printer, int64_t value, const Type *type) {
  if (type_is_signless(type, 1)) {
    put(printer, value ? "true" : "false");
  } else if (type->signedness == UNSIGNED) {
    text_add_unsigned(printer->out, (uint64_t)value);
  } else {
    text_add_signed(printer->out, value);
  }
}

void put_number(Printer *printer, const Attr *number) {
  const Type *type = number->type;
  if (number->text && type->kind == TYPE_FLOAT) {
    FloatBits bits = 0;
    for (uint32_t i = 2; i < number->text->str.length; i++) {
      bits = bits << 4 | hex_digit_value(number->text->str.text[i]);
    }
    print_float(printer->out, bits, type);
  } else if (number->text) {
    if (number->holds & HOLDS_INEXACT) refuse_width(printer);
    put_as_written(printer, number->text->str);
  } else if (type->kind == TYPE_FLOAT) {
    print_real(printer->out, number->real, type);
  } else {
    put_integer(printer, number->integer, type);
  }
}

// Among elements, any integer type of one bit has the values true and false.
static void put_element(Printer *printer, int64_t value, const Type *type) {
  if (type->kind == TYPE_INTEGER && type->width == 1) {
    put(printer, value ? "true" : "false");
  } else {
    put_integer(printer, value, type);
  }
}

void put_dense_array(Printer *printer, const Attr *array) {
  const Type *type = array->type;
  put_format(printer, array->count ? "array<%t: " : "array<%t", type);
  for (uint32_t i = 0; i < array->count && put_comma(printer, i); i++) {
    if (array->items) {
      put_number(printer, array->items[i]);
    } else if (type->kind == TYPE_FLOAT) {
      put_number(printer, &(Attr){.type = type, .integer = array->integers[i]});
    } else {
      put_element(printer, array->integers[i], type);
    }
  }
  put(printer, ">");
}

// Dense and sparse elements

static void put_wide_integer(Printer *printer, const DenseNumbers *numbers, uint64_t index) {
  Arena *arena = printer->out->arena;
  uint8_t *bytes =
      memcpy(arena_alloc_large(arena, numbers->size), dense_bytes(numbers, index), numbers->size);
  uint8_t *last = &bytes[numbers->size - 1];
  uint32_t sign_at = (numbers->scalar->width - 1) % 8;
  bool is_negative = numbers->scalar->signedness != UNSIGNED && (*last >> sign_at & 1);
  uint8_t mask = (uint8_t)(0xFF >> (7 - sign_at));
  *last = is_negative ? *last | (uint8_t)~mask : *last & mask;
  Big big;
  if (!big_from_bytes(&big, bytes, numbers->size, is_negative)) refuse_width(printer);
  arena_release_large(arena, bytes);
  if (is_negative) put(printer, "-");
  big_print(printer->out, &big);
}

static void put_scalar(Printer *printer, const DenseNumbers *numbers, uint64_t index) {
  if (numbers->scalar->kind == TYPE_FLOAT) {
    print_float(printer->out, dense_bits(numbers, index), numbers->scalar);
  } else if (numbers->size > sizeof(int64_t)) {
    put_wide_integer(printer, numbers, index);
  } else {
    put_element(printer, dense_integer(numbers, index), numbers->scalar);
  }
}

static void put_bytes(Printer *printer, const DenseNumbers *numbers) {
  bool is_packed = numbers->parts == 1 && numbers->scalar->width == 1;
  uint64_t size = is_packed ? (numbers->count + 7) / 8 : numbers->count * numbers->size;
  put(printer, "\"0x");
  for (uint64_t i = 0; i < size && !printer_is_full(printer); i++) {
    uint32_t byte = is_packed ? 0 : numbers->bytes[i];
    for (uint32_t at = 0; is_packed && at < 8 && i * 8 + at < numbers->count; at++) {
      byte |= (uint32_t)numbers->bytes[i * 8 + at] << at;
    }
    text_add_char(printer->out, "0123456789ABCDEF"[byte >> 4]);
    text_add_char(printer->out, "0123456789ABCDEF"[byte & 15]);
  }
  put(printer, "\"");
}

// Puts a bracket for each dimension that starts or ends before element `index`.
static void put_brackets(Printer *printer, const Type *type, uint64_t index, const char *bracket) {
  uint64_t stride = 1;
  for (uint32_t i = type->rank; i-- > 0 && !printer_is_full(printer);) {
    stride *= (uint64_t)type->shape[i];
    if (index % stride) break;
    put(printer, bracket);
  }
}

static void put_list(Printer *printer, const Attr *dense, const DenseNumbers *numbers) {
  bool is_splat = numbers->scalar ? numbers->is_splat : dense->count == 1;
  uint64_t count = is_splat ? 1 : numbers->scalar ? numbers->count / numbers->parts : dense->count;
  for (uint64_t i = 0; i < count && put_comma(printer, i > 0); i++) {
    if (!is_splat) put_brackets(printer, dense->type, i, "[");
    if (!numbers->scalar) {
      put_attribute_itself(printer, dense->items[i]);
    } else if (numbers->parts == 1) {
      put_scalar(printer, numbers, i);
    } else {
      put(printer, "(");
      put_scalar(printer, numbers, 2 * i);
      put(printer, ",");
      put_scalar(printer, numbers, 2 * i + 1);
      put(printer, ")");
    }
    if (!is_splat) put_brackets(printer, dense->type, i + 1, "]");
  }
}

static void put_elements(Printer *printer, const Attr *dense, bool allows_bytes) {
  Arena *arena = printer->out->arena;
  bool is_skipped =
      !printer->is_whole && dense->text && dense->text->str.length > LONGEST_READ_FOR_MESSAGE;
  DenseNumbers numbers = dense_numbers(arena, is_skipped ? NULL : dense);
  if (numbers.is_too_wide) refuse_width(printer);
  if (!numbers.scalar && dense->text) {
    put_as_written(printer, dense->text->str);
  } else if (allows_bytes && numbers.scalar && !numbers.is_splat &&
             numbers.count / numbers.parts > MOST_LISTED) {
    put_bytes(printer, &numbers);
  } else {
    put_list(printer, dense, &numbers);
  }
  release_numbers(arena, &numbers);
}

static bool is_elided(const Printer *printer, const Attr *dense) {
  return printer->elides_elements && element_count(dense->type) > MOST_QUOTED &&
         !dense_is_splat(printer->out->arena, dense);
}

void put_dense(Printer *printer, const Attr *dense) {
  if (is_elided(printer, dense)) {
    put(printer, elided);
    return;
  }
  put(printer, "dense<");
  put_elements(printer, dense, true);
  put(printer, ">");
}

void put_sparse(Printer *printer, const Attr *sparse) {
  if (sparse->count &&
      (is_elided(printer, sparse->items[0]) || is_elided(printer, sparse->items[1]))) {
    put(printer, elided);
    return;
  }
  put(printer, "sparse<");
  if (sparse->text) {
    put_as_written(printer, sparse->text->str);
  } else if (sparse->count && element_count(sparse->items[0]->type)) {
    put_elements(printer, sparse->items[0], false);
    put(printer, ", ");
    put_elements(printer, sparse->items[1], true);
  }
  put(printer, ">");
}

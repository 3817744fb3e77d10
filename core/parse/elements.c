// `dense`, `sparse`, `dense_resource` and `array`.
//
// A literal stands ahead of its type and may be huge, so its elements are not stored. The first
// pass checks its syntax and sums it up. Only if that leaves a doubt is its text read again.
#include "ir/dense.h"
#include "ir/parameters.h"
#include "parse/value_parts.h"

enum { SAW_FLOAT = 1, SAW_INTEGER = 2, SAW_NEGATIVE = 4, SAW_STRING = 8, SAW_OTHER = 16 };

typedef struct {
  Range range;
  Slice shape; // On `p->integers`; empty for a splat.
  uint32_t count;
  uint64_t bits[2]; // Those set in any integer of each sign, once the sign bits are left out.
  uint8_t saw;      // SAW_*
  bool is_string;   // It is one string, which holds the data in hexadecimal.
} Elements;

// The first pass

static bool scan_element(Parser *p, Elements *elements);

static bool scan_complex(Parser *p, Elements *elements) {
  if (!parser_enter(p)) return false;
  advance(p);
  bool ok = scan_element(p, elements) && expect_as(p, ',', " between complex elements") &&
            scan_element(p, elements) && expect_as(p, ')', " after complex elements");
  parser_leave(p);
  return ok;
}

static bool at_boolean(const Parser *p) { return at_keyword(p, "true") || at_keyword(p, "false"); }

static void note_integer(Elements *elements, uint64_t magnitude, bool is_negative) {
  elements->saw |= !is_negative ? SAW_INTEGER : magnitude ? SAW_NEGATIVE : SAW_OTHER;
  elements->bits[is_negative] |= magnitude - is_negative;
}

// The fast way through a long list: takes each decimal number that a comma follows, straight from
// the text, and returns how many there were.
static uint32_t scan_plain_numbers(Parser *p, Elements *elements) {
  const char *start = p->text + here(p);
  uint32_t count = 0;
  for (;; count++) {
    bool is_negative = *start == '-';
    const char *digits = start + is_negative;
    const char *next = digits;
    uint64_t magnitude = 0;
    for (; is_digit(*next); next++) magnitude = magnitude * 10 + (uint64_t)(*next - '0');
    if (next == digits || next - digits > 18) break;
    if (*next == ',') {
      note_integer(elements, magnitude, is_negative);
    } else {
      if (*next++ != '.') break;
      while (is_digit(*next)) next++;
      if ((*next | 0x20) == 'e' && (next[1] == '+' || next[1] == '-') && is_digit(next[2]))
        next += 2;
      while (is_digit(*next)) next++;
      if (*next != ',') break;
      elements->saw |= SAW_FLOAT;
    }
    for (start = next + 1; is_space(*start);) start++;
  }
  if (count) resume_at(p, (uint32_t)(start - p->text));
  elements->count += count;
  return count;
}

static bool scan_element(Parser *p, Elements *elements) {
  bool is_negative = accept(p, '-');
  if (at_token(p, TOKEN_FLOAT)) {
    elements->saw |= SAW_FLOAT;
  } else if (at_token(p, TOKEN_INTEGER)) {
    Magnitude magnitude = magnitude_of(token_text(p));
    note_integer(elements, magnitude.low, is_negative);
    if (magnitude.bits > 64) elements->saw |= SAW_OTHER;
  } else if (is_negative) {
    return syntax_error(p, error_place(p), "expected integer or floating point literal");
  } else if (at_token(p, '(')) {
    return scan_complex(p, elements);
  } else if (at_token(p, TOKEN_STRING) || at_boolean(p)) {
    elements->saw |= at_token(p, TOKEN_STRING) ? SAW_STRING : SAW_OTHER;
  } else {
    return syntax_error(p, error_place(p), "expected element literal of primitive type");
  }
  elements->count++;
  advance(p);
  return true;
}

// Pushes the list's shape on `p->integers`.
static bool scan_list(Parser *p, Elements *elements) {
  if (!parser_enter(p)) return false;
  uint32_t slot = p->integers.count;
  VEC_PUSH(p->arena, p->integers, 0);
  advance(p);
  uint32_t size = 0;
  bool ok = true;
  for (bool more = !at_token(p, ']'); more; more = ok && accept(p, ',')) {
    uint32_t top = p->integers.count;
    if (top == slot + 1) size += scan_plain_numbers(p, elements);
    ok = at_token(p, '[') ? scan_list(p, elements) : scan_element(p, elements);
    if (!ok || size++ == 0) continue;
    uint32_t rank = top - slot - 1;
    const int64_t *shape = p->integers.items + slot + 1;
    if (p->integers.count - top != rank ||
        (rank && memcmp(shape, shape + rank, rank * sizeof *shape) != 0)) {
      ok =
          invalid_attribute(p, error_place(p),
                            "tensor literal is invalid; ranks are not consistent between elements");
    }
    p->integers.count = top;
  }
  p->integers.items[slot] = size;
  parser_leave(p);
  return ok && expect(p, ']');
}

static bool scan_literal(Parser *p, Elements *elements, bool allow_hex) {
  uint32_t first = p->integers.count;
  elements->range.from = here(p);
  elements->is_string = allow_hex && at_token(p, TOKEN_STRING);
  if (!(at_token(p, '[') ? scan_list(p, elements) : scan_element(p, elements))) return false;
  elements->range.to = p->previous_end;
  elements->shape = (Slice){first, p->integers.count - first};
  return true;
}

// The second pass

// Moves `literal` on to the next element. Start it with an empty token where the elements start.
static void next_literal(const Parser *p, Literal *literal) {
  literal->is_negative = false;
  do {
    lex(p->text, literal->token.range.to, p->end, &literal->token);
    literal->is_negative |= literal->token.kind == '-';
  } while (literal->token.kind < TOKEN_END);
}

static Literal before_first(const Elements *elements) {
  return (Literal){.token.range.to = elements->range.from};
}

static bool is_integral(const Type *type) {
  return type->kind == TYPE_INTEGER || type->kind == TYPE_INDEX;
}

static bool read_boolean(Parser *p, Token token, const Type *type, Attr *number) {
  *number = (Attr){.kind = ATTR_INTEGER, .type = type, .integer = p->text[token.range.from] == 't'};
  return type->width == 1 ||
         invalid_attribute(p, token.range.from, "expected i1 type for 'true' or 'false' values");
}

static bool read_element(Parser *p, Literal literal, const Type *type, Attr *number) {
  if (type->kind == TYPE_FLOAT) return read_float(p, literal, type, number);
  const char *problem = "integer constant out of range for type";
  if (literal.is_negative && type->signedness == UNSIGNED) {
    problem = "expected unsigned integer elements, but parsed negative value";
  } else if (literal.token.kind == TOKEN_FLOAT) {
    problem = "expected integer elements, but parsed floating-point";
  } else if (literal.token.kind == TOKEN_IDENTIFIER) {
    return read_boolean(p, literal.token, type, number);
  } else if (literal.token.kind == TOKEN_INTEGER && read_integer(p, literal, type, number)) {
    return true;
  }
  return invalid_attribute(p, literal.token.range.from, problem);
}

static bool is_surely_valid(const Elements *elements, const Type *type) {
  if (type->kind == TYPE_FLOAT) return elements->saw == SAW_FLOAT;
  uint8_t allowed = type->signedness == UNSIGNED ? SAW_INTEGER : SAW_INTEGER | SAW_NEGATIVE;
  Magnitude positive = {.bits = bit_length(elements->bits[false])};
  return !(elements->saw & ~allowed) && magnitude_fits(positive, false, type) &&
         bit_length(elements->bits[true]) < (type->kind == TYPE_INDEX ? 64 : type->width);
}

static void push_string(Parser *p, Token token) {
  Token current = p->token;
  p->token = token;
  const Attr *string = attr_string(p->doc, token_name(p));
  p->token = current;
  VEC_PUSH(p->arena, p->attributes, string);
}

// Pushes the numbers on `p->attributes` if they are few, and strings in any case.
static bool check_values(Parser *p, const Elements *elements, const Type *type, uint32_t at) {
  bool is_number = is_integral(type) || type->kind == TYPE_FLOAT;
  bool is_few = elements->count <= FEW_ELEMENTS;
  if (is_number && !is_few && is_surely_valid(elements, type)) return true;
  Literal literal = before_first(elements);
  for (uint32_t i = 0; i < elements->count; i++) {
    next_literal(p, &literal);
    Attr number;
    if (!is_number) {
      if (literal.token.kind != TOKEN_STRING) {
        return invalid_attribute(p, at, "expected string token, got %S",
                                 source_text(p->doc, literal.token.range));
      }
      push_string(p, literal.token);
      continue;
    }
    if (!read_element(p, literal, type, &number)) return false;
    if (is_few) VEC_PUSH(p->arena, p->attributes, attr_intern(p->doc, &number));
  }
  return true;
}

static uint64_t storage_bits(const Type *type) {
  if (type->kind == TYPE_COMPLEX) return (uint64_t)(type->element->width + 7) / 8 * 16;
  if (type->kind == TYPE_INDEX) return 64;
  return type->width == 1 ? 1 : (type->width + 7) / 8 * 8;
}

static bool check_hex_data(Parser *p, const Elements *elements, const Type *type, uint32_t at) {
  Str text = source_text(p->doc, elements->range);
  uint64_t size = hex_string_size(text);
  if (size == NOT_FOUND) {
    return invalid_attribute(p, elements->range.from,
                             "expected string containing hex digits starting with `0x`");
  }
  uint64_t bits = storage_bits(type->element);
  bool is_splat = bits == 1 ? size == 1 && text.text[3] == text.text[4] &&
                                  hex_digit_value(text.text[3]) % 15 == 0
                            : size * 8 == bits;
  return is_splat || size == (bits * element_count(type) + 7) / 8 ||
         invalid_attribute(p, at, "elements hex data size is invalid for provided type: %T", type);
}

static const int64_t *shape_of(const Parser *p, const Elements *elements) {
  return elements->shape.count ? p->integers.items + elements->shape.first : NULL;
}

static bool check_complex_count(Parser *p, const Elements *elements, const Type *type,
                                uint32_t at) {
  uint64_t wanted = element_count(type) * 2;
  if (elements->shape.count == 0 && wanted) {
    wanted = 2;
    type = type->element;
  } else if (elements->shape.count == 0) {
    return true;
  }
  return elements->count == wanted ||
         invalid_attribute(p, at, "parsed %u elements, but type (%T) expected %d elements",
                           elements->count, type, (int64_t)wanted);
}

static bool check_elements(Parser *p, const Elements *elements, const Type *type, uint32_t at) {
  const Type *element = type->element;
  bool is_complex = element->kind == TYPE_COMPLEX;
  // A dialect's type may be a float or an integer to MLIR, as far as is known here.
  bool is_known = element->kind != TYPE_DIALECT || element->is_opaque ||
                  p->doc->options.unknown_ops != SYMSCOPE_UNKNOWN_OPS_READ;
  if (elements->is_string && (is_complex || is_integral(element) || element->kind == TYPE_FLOAT)) {
    return check_hex_data(p, elements, type, at);
  }
  uint32_t rank = elements->shape.count;
  const int64_t *shape = shape_of(p, elements);
  if (rank && (rank != type->rank || memcmp(shape, type->shape, rank * sizeof *shape) != 0)) {
    return invalid_attribute(
        p, at, "inferred shape of elements literal ([%S]) does not match type ([%S])",
        integers_text(p, shape, rank), integers_text(p, type->shape, type->rank));
  }
  if (elements->count == 0 && element_count(type)) {
    return invalid_attribute(p, at, "parsed zero elements, but type (%T) expected at least 1",
                             type);
  }
  if (is_complex && !check_complex_count(p, elements, type, at)) return false;
  if (!is_known && elements->saw != SAW_STRING) return true;
  return check_values(p, elements, is_complex ? element->element : element, at);
}

static const Type *parse_literal_type(Parser *p, const Type *type, uint32_t at) {
  if (!type) type = expect(p, ':') ? parse_type(p) : NULL;
  if (!type || type->kind == TYPE_UNKNOWN) return type;
  // A dialect's type may be shaped too.
  if (type_implements(type, str_of("ShapedType"))) return type;
  if (!type_is_shaped(type)) {
    return invalid_attribute(p, at, "elements literal must be a shaped type");
  }
  if (type_has_static_shape(type)) return type;
  return invalid_attribute(p, at, "elements literal type must have static shape");
}

static const Attr *elements_as_text(Parser *p, AttrKind kind, const Type *type, Range range) {
  return attr_intern(p->doc, &(Attr){.kind = (uint8_t)kind,
                                     .holds = HOLDS_INEXACT,
                                     .type = type,
                                     .text = intern_source(p->doc, range)});
}

// The attribute of a literal, once it has been checked against a shaped type.
static const Attr *dense_of(Parser *p, const Elements *elements, const Type *type, uint32_t at) {
  uint32_t first = p->attributes.count;
  bool ok = check_elements(p, elements, type, at);
  uint32_t count = p->attributes.count - first;
  p->attributes.count = first;
  if (!ok) return NULL;
  if (elements->count && (count == 0 || type->element->kind == TYPE_COMPLEX)) {
    return elements_as_text(p, ATTR_DENSE, type, elements->range);
  }
  return attr_dense(p->doc, type, count ? p->attributes.items + first : NULL, count);
}

const Attr *parse_dense(Parser *p, const Type *type) {
  uint32_t at = here(p);
  Elements elements = {.shape.first = p->integers.count};
  advance(p);
  if (!expect_as(p, '<', " after 'dense'") ||
      (!at_token(p, '>') && !scan_literal(p, &elements, true)) || !expect(p, '>')) {
    return NULL;
  }
  type = parse_literal_type(p, type, at);
  if (!type) return NULL;
  const Attr *dense = type_is_shaped(type) ? dense_of(p, &elements, type, at)
                                           : elements_as_text(p, ATTR_DENSE, type, elements.range);
  p->integers.count = elements.shape.first;
  return dense;
}

// Sparse

// A sparse literal's indices or values. `splat` is their shape if they show none.
static const Attr *sparse_part(Parser *p, const Elements *elements, const Type *element,
                               const int64_t *splat, uint32_t splat_rank) {
  bool is_splat = elements->shape.count == 0;
  const Type *type =
      type_intern(p->doc, &(Type){.kind = TYPE_TENSOR,
                                  .element = element,
                                  .shape = is_splat ? splat : shape_of(p, elements),
                                  .rank = is_splat ? splat_rank : elements->shape.count});
  return dense_of(p, elements, type, elements->range.from);
}

static bool check_sparse_bounds(Parser *p, const Elements *indices, uint32_t count,
                                const Type *type, uint32_t at) {
  VEC_RESERVE(p->arena, p->integers, p->integers.count + type->rank + 1);
  int64_t *index = p->integers.items + p->integers.count;
  Literal literal = before_first(indices);
  for (uint32_t i = 0; i < count; i++) {
    bool is_inside = true;
    for (uint32_t axis = 0; axis < type->rank; axis++) {
      if (indices->shape.count || axis == 0) next_literal(p, &literal);
      uint64_t value = magnitude_of(source_text(p->doc, literal.token.range)).low;
      index[axis] = (int64_t)(literal.is_negative ? 0 - value : value);
      is_inside &= (uint64_t)index[axis] < (uint64_t)type->shape[axis];
    }
    if (is_inside) continue;
    Text text = {.arena = p->arena};
    for (uint32_t axis = 0; axis < type->rank; axis++) {
      if (axis) text_add(&text, ", ");
      text_add_unsigned(&text, (uint64_t)index[axis]);
    }
    return invalid_attribute(
        p, at,
        "sparse index #%u is not contained within the value shape, with index=[%S], and type=%T", i,
        text_str(&text), type);
  }
  return true;
}

static bool check_sparse(Parser *p, const Elements parts[2], const Type *type, uint32_t at,
                         const Attr *items[2]) {
  items[0] = sparse_part(p, &parts[0], type_integer(p->doc, 64), (int64_t[]){1, type->rank}, 2);
  items[1] = items[0] ? sparse_part(p, &parts[1], type->element, items[0]->type->shape, 1) : NULL;
  if (!items[1]) return false;
  const Type *indices = items[0]->type;
  const Type *values = items[1]->type;
  if (values->rank != 1) {
    return invalid_attribute(p, at, "expected 1-d tensor for sparse element values");
  }
  bool ranks_agree =
      indices->rank == 2 ? indices->shape[1] == type->rank : indices->rank == 1 && type->rank == 1;
  if (!ranks_agree || indices->shape[0] != values->shape[0]) {
    return invalid_attribute(p, at,
                             "expected shape ([%S]); inferred shape of indices literal ([%S]); "
                             "inferred shape of values literal ([%d])",
                             integers_text(p, type->shape, type->rank),
                             integers_text(p, indices->shape, indices->rank), values->shape[0]);
  }
  return check_sparse_bounds(p, &parts[0], (uint32_t)indices->shape[0], type, at);
}

const Attr *parse_sparse(Parser *p, const Type *type) {
  uint32_t at = here(p);
  uint32_t first = p->integers.count;
  Elements parts[2] = {0};
  advance(p);
  if (!accept(p, '<') && !wrong_token(p, "Expected '<' after 'sparse'")) return NULL;
  bool is_empty = accept(p, '>');
  if (!is_empty && !(scan_literal(p, &parts[0], false) && expect(p, ',') &&
                     scan_literal(p, &parts[1], true) && expect(p, '>'))) {
    return NULL;
  }
  type = parse_literal_type(p, type, at);
  const Attr *items[2];
  if (!type || (!is_empty && type_is_shaped(type) && !check_sparse(p, parts, type, at, items))) {
    return NULL;
  }
  p->integers.count = first;
  if (!type_is_shaped(type)) {
    return elements_as_text(p, ATTR_SPARSE, type, (Range){parts[0].range.from, parts[1].range.to});
  }
  return attr_intern(p->doc, &(Attr){.kind = ATTR_SPARSE,
                                     .type = type,
                                     .items = is_empty ? NULL : items,
                                     .count = is_empty ? 0 : 2});
}

const Attr *parse_dense_resource(Parser *p, const Type *type) {
  uint32_t type_at = here(p);
  advance(p);
  Name *key =
      expect_as(p, '<', " after 'dense_resource'") ? parse_resource_key(p, "resource") : NULL;
  if (!key || !expect(p, '>')) return NULL;
  if (!type) {
    type_at = here(p);
    type = expect(p, ':') ? parse_type(p) : NULL;
    if (!type) return NULL;
  }
  if (!type_is_shaped(type) && !type_implements(type, str_of("ShapedType"))) {
    return invalid_attribute(p, type_at, "`dense_resource` expected a shaped type");
  }
  return attr_intern(p->doc, &(Attr){.kind = ATTR_RESOURCE, .type = type, .text = key});
}

// Dense arrays

static bool parse_array_element(Parser *p, const Type *type) {
  Literal literal = {.is_negative = accept(p, '-')};
  literal.token = p->token;
  Attr number = {0};
  const char *problem = NULL;
  if (type->kind == TYPE_FLOAT) {
    if (!read_float(p, literal, type, &number)) return false;
  } else if (at_token(p, TOKEN_INTEGER)) {
    if (!read_integer(p, literal, type, &number)) problem = "integer constant out of range";
    if (type->width == 1) problem = "expected 'true' or 'false' values for i1 type";
  } else if (!at_boolean(p)) {
    return syntax_error(p, error_place(p), "expected integer literal");
  } else if (!read_boolean(p, literal.token, type, &number)) {
    return false;
  }
  advance(p);
  VEC_PUSH(p->arena, p->integers, number.integer);
  if (type->width > 64 && !problem) VEC_PUSH(p->arena, p->attributes, attr_intern(p->doc, &number));
  return !problem || invalid_attribute(p, error_place(p), problem);
}

const Attr *parse_dense_array(Parser *p) {
  advance(p);
  if (!expect_as(p, '<', " after 'array'")) return NULL;
  uint32_t at = here(p);
  const Type *type = parse_type(p);
  if (!type) return follow_up_error(p, at, "expected an integer or floating point type");
  if (!is_integral(type) && type->kind != TYPE_FLOAT) {
    return invalid_attribute(p, at, "expected integer or float type, got: %T", type);
  }
  if (type->width != 1 && type->width % 8) {
    return invalid_attribute(p, at, "element type bitwidth must be a multiple of 8");
  }
  Attr array = {.kind = ATTR_DENSE_ARRAY, .type = type};
  if (accept(p, '>')) return attr_intern(p->doc, &array);
  if (!expect_as(p, ':', " after dense array type")) return NULL;
  uint32_t first = p->integers.count;
  do {
    if (!parse_array_element(p, type)) return NULL;
  } while (accept(p, ','));
  if (!expect_as(p, '>', " to close an array attribute")) return NULL;
  array.integers = p->integers.items + first;
  array.count = p->integers.count - first;
  p->integers.count = first;
  if (type->width > 64) {
    p->attributes.count -= array.count;
    array.items = p->attributes.items + p->attributes.count;
  }
  return attr_intern(p->doc, &array);
}

#include "ir/affine.h"
#include "ir/interner.h"
#include "ir/parameters.h"
#include "parse/value_parts.h"

enum { WIDEST_INTEGER = (1 << 24) - 1 };

// A word of up to seven bytes as one number, so that it is compared at once; else 0.
// Eight bytes must be readable: the source is padded.
static inline __attribute__((always_inline)) uint64_t packed(Str word) {
  uint64_t bytes;
  memcpy(&bytes, word.text, sizeof bytes);
  return word.length < sizeof bytes ? bytes & ((UINT64_C(1) << 8 * word.length) - 1) : 0;
}
#define PACKED(literal) packed((Str){literal "\0\0\0\0\0\0\0", sizeof(literal) - 1})

// For `i32`, `si8` or `ui1`, the offset of the width; else 0.
static inline uint32_t width_offset(Str word) {
  uint32_t start = word.text[0] == 's' || word.text[0] == 'u' ? 2 : 1;
  if (word.length <= start || word.text[start - 1] != 'i') return 0;
  for (uint32_t i = start; i < word.length; i++) {
    if (!is_digit(word.text[i])) return 0;
  }
  return start;
}

// TYPE_UNKNOWN if no type starts with this word.
static inline TypeKind keyword_kind(Str word) {
  uint64_t bytes = packed(word);
  if (bytes == PACKED("f32") || bytes == PACKED("f64")) return TYPE_FLOAT;
  if (bytes == PACKED("index")) return TYPE_INDEX;
  if (bytes == PACKED("memref")) return TYPE_MEMREF;
  if (bytes == PACKED("tensor")) return TYPE_TENSOR;
  if (bytes == PACKED("vector")) return TYPE_VECTOR;
  if (bytes == PACKED("complex")) return TYPE_COMPLEX;
  if (bytes == PACKED("tuple")) return TYPE_TUPLE;
  if (bytes == PACKED("none")) return TYPE_NONE;
  if (width_offset(word)) return TYPE_INTEGER;
  bool has_f = word.text[0] == 'f' || word.text[1] == 'f';
  return has_f && float_width(word) ? TYPE_FLOAT : TYPE_UNKNOWN;
}

bool at_type(const Parser *p) {
  if (at_token(p, TOKEN_IDENTIFIER)) return keyword_kind(token_text(p)) != TYPE_UNKNOWN;
  return at_token(p, '(') || at_token(p, TOKEN_BANG);
}

bool at_integer_type(const Parser *p) { return width_offset(token_text(p)); }

static const Type *read_integer_type(Parser *p, Str word) {
  uint64_t width = 0;
  for (uint32_t i = width_offset(word); i < word.length; i++) {
    width = width * 10 + (uint64_t)(word.text[i] - '0');
    if (width > UINT32_MAX) return invalid_type(p, here(p), "invalid integer width");
  }
  if (width > WIDEST_INTEGER) {
    return invalid_type(p, here(p), "integer bitwidth is limited to %u bits", WIDEST_INTEGER);
  }
  if (word.text[0] == 'i') return type_integer(p->doc, (uint32_t)width);
  return type_intern(p->doc, &(Type){.kind = TYPE_INTEGER,
                                     .width = (uint32_t)width,
                                     .signedness = word.text[0] == 's' ? SIGNED : UNSIGNED});
}

// Dimensions

// Takes all of `4x?x8x` from the text at once: as tokens, each `x` would swallow the rest.
static void take_plain_dimensions(Parser *p, uint32_t at, bool allow_dynamic) {
  for (;;) {
    const char *next = p->text + at;
    int64_t size = 0;
    if (allow_dynamic && *next == '?') {
      size = DYNAMIC_SIZE;
      next++;
    } else {
      for (; is_digit(*next) && size <= (INT64_MAX - (*next - '0')) / 10; next++) {
        size = size * 10 + (*next - '0');
      }
    }
    if (next == p->text + at || *next != 'x') break;
    VEC_PUSH(p->arena, p->integers, size);
    at = (uint32_t)(next + 1 - p->text);
  }
  resume_at(p, at);
}

static bool parse_x(Parser *p, bool allow_dynamic) {
  if (!at_token(p, TOKEN_IDENTIFIER) || p->text[here(p)] != 'x') {
    return wrong_token(p, "expected 'x' in dimension list");
  }
  take_plain_dimensions(p, here(p) + 1, allow_dynamic);
  return true;
}

static bool parse_size(Parser *p) {
  uint64_t size = 0;
  if (at_token(p, TOKEN_INTEGER) && str_starts_with(token_text(p), "0x")) {
    resume_at(p, here(p) + 1); // `0x4xf32` is no hexadecimal number.
  } else if (at_token(p, TOKEN_INTEGER) && token_unsigned(p, &size) && size <= INT64_MAX) {
    advance(p);
  } else {
    return invalid_type(p, error_place(p), "invalid dimension");
  }
  VEC_PUSH(p->arena, p->integers, (int64_t)size);
  return true;
}

bool parse_dimensions(Parser *p, bool allow_dynamic) {
  while (at_token(p, TOKEN_INTEGER) || at_token(p, '?')) {
    if (!allow_dynamic && at_token(p, '?'))
      return invalid_type(p, here(p), "expected static shape");
    if (accept(p, '?')) {
      VEC_PUSH(p->arena, p->integers, DYNAMIC_SIZE);
    } else if (!parse_size(p)) {
      return false;
    }
    if (!parse_x(p, allow_dynamic)) return false;
  }
  return true;
}

bool parse_joined_dimensions(Parser *p) {
  for (;;) {
    if (accept(p, '?')) {
      VEC_PUSH(p->arena, p->integers, DYNAMIC_SIZE);
    } else if (!parse_size(p)) {
      return false;
    }
    if (!at_token(p, TOKEN_IDENTIFIER) || p->text[here(p)] != 'x') return true;
    resume_at(p, here(p) + 1);
  }
}

// Until the shape is complete, a scalable size is held as its complement.
static bool parse_vector_dimensions(Parser *p) {
  while (at_token(p, TOKEN_INTEGER) || at_token(p, '[')) {
    bool is_scalable = accept(p, '[');
    if (!parse_size(p)) return false;
    if (is_scalable) {
      VEC_LAST(p->integers) = ~VEC_LAST(p->integers);
      if (!accept(p, ']')) return wrong_token(p, "missing ']' closing scalable dimension");
    }
    if (!parse_x(p, false)) return false;
  }
  return true;
}

// Shaped types

typedef struct {
  Type type;
  uint32_t at, element_at;
} Shaped;

static bool is_scalar(const Type *type) {
  return type->kind == TYPE_INTEGER || type->kind == TYPE_INDEX || type->kind == TYPE_FLOAT;
}

static bool is_dialect_element(const Type *element, TypeKind container) {
  const char *own =
      container == TYPE_VECTOR ? "VectorElementTypeInterface" : "MemRefElementTypeInterface";
  return type_implements(element, str_of(own)) || type_implements(element, str_of("FloatType"));
}

static bool is_valid_element(const Type *element, TypeKind container) {
  if (element->kind == TYPE_DIALECT) {
    return container == TYPE_TENSOR || is_dialect_element(element, container);
  }
  if (element->kind == TYPE_MEMREF) return container == TYPE_MEMREF;
  if (element->kind == TYPE_COMPLEX || element->kind == TYPE_VECTOR)
    return container != TYPE_VECTOR;
  return is_scalar(element);
}

// If it is not known whether a dialect's attribute is a layout, the last one is the memory space.
static bool is_layout(const Parser *p, const Attr *attr) {
  if (attr->kind != ATTR_DIALECT)
    return attr->kind == ATTR_AFFINE_MAP || attr->kind == ATTR_STRIDED;
  Verdict verdict = attr_implements(attr, str_of("MemRefLayoutAttrInterface"));
  return verdict == MAYBE ? at_token(p, ',') : verdict == YES;
}

// `offset: 0, strides: [4, 1]`
static const Attr *parse_legacy_layout(Parser *p) {
  uint32_t first = p->integers.count;
  int64_t offset = 0;
  bool ok = expect(p, ':') && parse_stride(p, &offset) && expect(p, ',') &&
            (accept_keyword(p, "strides") || wrong_token(p, "expected 'strides'")) &&
            expect(p, ':') && parse_strides(p);
  return ok ? strided_layout(p, first, offset) : NULL;
}

static bool parse_memref_attributes(Parser *p, Type *type) {
  if (!accept(p, ',')) return wrong_token(p, "expected ',' or '>' in memref type");
  if (at_token(p, '>')) return wrong_token(p, "expected list element");
  do {
    bool is_legacy = p->doc->is_legacy && accept_keyword(p, "offset");
    const Attr *attr = is_legacy ? parse_legacy_layout(p) : parse_attribute(p, NULL);
    if (!attr) return false;
    const char *problem = NULL;
    if (is_layout(p, attr)) {
      if (type->memory_space) problem = "expected memory space to be last in memref type";
      if (type->unranked) problem = "cannot have affine map for unranked memref type";
      type->layout = attr;
    } else {
      if (type->memory_space) problem = "multiple memory spaces specified in memref type";
      type->memory_space = attr;
    }
    if (problem) return invalid_type(p, error_place(p), problem);
  } while (accept(p, ','));
  return expect_list_end(p, '>');
}

static bool check_layout(Parser *p, Shaped *shaped) {
  const Attr *layout = shaped->type.layout;
  uint32_t rank = shaped->type.rank;
  if (attr_is(layout, ATTR_STRIDED) && layout->count != rank) {
    return invalid_type(p, shaped->at, "expected the number of strides to match the rank");
  }
  if (!attr_is(layout, ATTR_AFFINE_MAP)) return true;
  if (layout->dimension_count != rank) {
    return invalid_type(p, shaped->at,
                        "memref layout mismatch between rank and affine map: %u != %u", rank,
                        layout->dimension_count);
  }
  if (map_is_identity(layout) && layout->symbol_count == 0) shaped->type.layout = NULL;
  return true;
}

static bool finish_memref(Parser *p, Shaped *shaped) {
  Type *type = &shaped->type;
  if (!is_valid_element(type->element, TYPE_MEMREF)) {
    return invalid_type(p, shaped->element_at, "invalid memref element type");
  }
  if (accept(p, '>')) return true;
  if (!parse_memref_attributes(p, type) || !check_layout(p, shaped)) return false;
  const Attr *space = type->memory_space;
  if (!space || space->kind == ATTR_STRING || space->kind == ATTR_DICTIONARY) return true;
  if (space->kind == ATTR_DIALECT && space->variant != DIALECT_OPAQUE) return true;
  if (space->kind != ATTR_INTEGER) {
    return invalid_type(p, shaped->at, "unsupported memory space Attribute");
  }
  if (space->integer == 0 && !space->text) type->memory_space = NULL;
  return true;
}

static bool finish_tensor(Parser *p, Shaped *shaped) {
  Type *type = &shaped->type;
  if (accept(p, ',') && at_attribute(p)) {
    type->layout = parse_attribute(p, NULL);
    if (!type->layout) return false;
    const ValueDef *def = type->layout->def;
    if (def && def->verify_encoding && !def->verify_encoding(p, type, error_place(p))) return false;
  }
  if (!expect_as(p, '>', " in tensor type")) return false;
  if (!is_valid_element(type->element, TYPE_TENSOR)) {
    return invalid_type(p, shaped->element_at, "invalid tensor element type");
  }
  return !type->unranked || !type->layout ||
         invalid_type(p, error_place(p), "cannot apply encoding to unranked tensor");
}

static bool finish_vector(Parser *p, Shaped *shaped) {
  Type *type = &shaped->type;
  if (!expect_as(p, '>', " in vector type")) return false;
  if (!is_valid_element(type->element, TYPE_VECTOR)) {
    return invalid_type(p, shaped->at,
                        "failed to verify 'elementType': VectorElementTypeInterface instance");
  }
  if (type->rank == 0) return true;
  int64_t *shape = p->integers.items + p->integers.count - type->rank;
  Text *flags = &p->values->scratch;
  flags->count = 0;
  bool is_empty = false;
  for (uint32_t i = 0; i < type->rank; i++) {
    text_add_char(flags, (char)(shape[i] < 0));
    if (shape[i] < 0) shape[i] = ~shape[i];
    is_empty |= shape[i] == 0;
  }
  if (memchr(flags->items, true, type->rank)) type->scalable = (const bool *)flags->items;
  return !is_empty ||
         invalid_type(p, shaped->at, "vector types must have positive constant sizes but got %S",
                      integers_text(p, shape, type->rank));
}

static bool parse_shape(Parser *p, Type *type) {
  if (type->kind == TYPE_VECTOR) {
    return expect_as(p, '<', " in vector type") && parse_vector_dimensions(p);
  }
  if (!expect_as(p, '<', type->kind == TYPE_TENSOR ? " in tensor type" : " in memref type")) {
    return false;
  }
  type->unranked = accept(p, '*');
  if (!type->unranked) return parse_dimensions(p, true);
  if (!at_token(p, TOKEN_IDENTIFIER) || p->text[here(p)] != 'x') return parse_x(p, false);
  resume_at(p, here(p) + 1);
  return true;
}

static const Type *parse_shaped(Parser *p, TypeKind kind) {
  Shaped shaped = {.type.kind = (uint8_t)kind, .at = here(p)};
  Type *type = &shaped.type;
  uint32_t first = p->integers.count;
  advance(p);
  if (!parse_shape(p, type)) return NULL;
  type->rank = p->integers.count - first;
  shaped.element_at = here(p);
  type->element = parse_type(p);
  if (!type->element) return NULL;
  bool ok = kind == TYPE_MEMREF   ? finish_memref(p, &shaped)
            : kind == TYPE_TENSOR ? finish_tensor(p, &shaped)
                                  : finish_vector(p, &shaped);
  if (!ok) return NULL;
  if (type->rank) type->shape = p->integers.items + first;
  p->integers.count = first;
  return type_intern(p->doc, type);
}

// Other types

bool parse_types(Parser *p, Slice *types) {
  uint32_t first = p->types.count;
  do {
    const Type *type = parse_type(p);
    if (!type) return false;
    VEC_PUSH(p->arena, p->types, type);
  } while (accept(p, ','));
  *types = (Slice){first, p->types.count - first};
  return true;
}

bool parse_parenthesized_types(Parser *p, Slice *types) {
  *types = (Slice){p->types.count, 0};
  return expect(p, '(') && (accept(p, ')') || (parse_types(p, types) && expect(p, ')')));
}

bool parse_result_types(Parser *p, Slice *types) {
  if (at_token(p, '(')) return parse_parenthesized_types(p, types);
  const Type *type = parse_type(p);
  if (!type) return false;
  *types = (Slice){p->types.count, 1};
  VEC_PUSH(p->arena, p->types, type);
  return true;
}

static const Type *parse_function_type(Parser *p) {
  Slice inputs;
  Slice results;
  if (!parse_parenthesized_types(p, &inputs) || !expect_as(p, TOKEN_ARROW, " in function type") ||
      !parse_result_types(p, &results)) {
    return NULL;
  }
  p->types.count = inputs.first;
  return type_function(p->doc, parser_types(p, inputs), parser_types(p, results));
}

static const Type *parse_tuple(Parser *p) {
  Slice members = {p->types.count, 0};
  advance(p);
  if (!expect_as(p, '<', " in tuple type") || (!at_token(p, '>') && !parse_types(p, &members)) ||
      !expect_as(p, '>', " in tuple type")) {
    return NULL;
  }
  p->types.count = members.first;
  return type_intern(p->doc, &(Type){.kind = TYPE_TUPLE, .members = parser_types(p, members)});
}

static const Type *parse_complex(Parser *p) {
  advance(p);
  if (!expect_as(p, '<', " in complex type")) return NULL;
  uint32_t at = here(p);
  const Type *element = parse_type(p);
  if (!element || !expect_as(p, '>', " in complex type")) return NULL;
  if (element->kind != TYPE_INTEGER && element->kind != TYPE_FLOAT) {
    return invalid_type(p, at, "invalid element type for complex");
  }
  return type_intern(p->doc, &(Type){.kind = TYPE_COMPLEX, .element = element});
}

static __attribute__((noinline)) const Type *parse_compound(Parser *p, TypeKind kind) {
  if (!parser_enter(p)) return NULL;
  Tracking outer = parser_hide(p, UNTRACKED_IN_TYPE);
  const Type *type = kind == TYPE_FUNCTION  ? parse_function_type(p)
                     : kind == TYPE_DIALECT ? parse_bang_type(p)
                     : kind == TYPE_TUPLE   ? parse_tuple(p)
                     : kind == TYPE_COMPLEX ? parse_complex(p)
                                            : parse_shaped(p, kind);
  p->tracking = outer;
  parser_leave(p);
  return type;
}

static const Type *parse_compound_once(Parser *p, TypeKind kind) {
  NewSpelling fresh;
  const Type *type = recall_spelling(p, SPELLS_TYPE, &fresh);
  if (LIKELY(type)) return type;
  type = parse_compound(p, kind);
  remember_spelling(p, &fresh, type);
  return type;
}

static __attribute__((noinline)) const Type *parse_other_type(Parser *p) {
  if (at_token(p, '(')) return parse_compound_once(p, TYPE_FUNCTION);
  if (at_token(p, TOKEN_BANG)) return parse_compound_once(p, TYPE_DIALECT);
  Str word = token_text(p);
  TypeKind kind = at_token(p, TOKEN_IDENTIFIER) ? keyword_kind(word) : TYPE_UNKNOWN;
  const Type *type = NULL;
  switch (kind) {
  case TYPE_UNKNOWN: wrong_token(p, "expected non-function type"); break;
  case TYPE_INTEGER: type = read_integer_type(p, word); break;
  case TYPE_INDEX: type = type_index(p->doc); break;
  case TYPE_NONE: type = type_intern(p->doc, &(Type){.kind = TYPE_NONE}); break;
  case TYPE_FLOAT: type = type_float(p->doc, word); break;
  default: return parse_compound_once(p, kind);
  }
  if (type) advance(p);
  return type;
}

const Type *parse_type(Parser *p) {
  const Interner *common = p->doc->interner;
  uint64_t bytes = packed(token_text(p));
  const Type *type = bytes == PACKED("i32")     ? common->signless[32]
                     : bytes == PACKED("f32")   ? common->f32
                     : bytes == PACKED("i64")   ? common->signless[64]
                     : bytes == PACKED("index") ? common->index
                     : bytes == PACKED("f64")   ? common->f64
                                                : NULL;
  if (!type) return parse_other_type(p);
  advance(p);
  return type;
}

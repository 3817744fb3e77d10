// The syntax of `#sparse_tensor.encoding<{ map = (i, j) -> (i : dense, j : compressed) }>`.
#include "dialects/sparse_tensor/encoding.h"

#include "ir/affine_print.h"
#include "ir/print_value.h"
#include "ods/values.h"

// Slices

static bool parse_slice(Parser *p, ValueDraft *draft) {
  draft->at = draft->name_at;
  for (uint32_t i = 0; i < 3; i++) {
    int64_t value = DYNAMIC_SLICE;
    if (!expect(p, i ? ',' : '(')) return false;
    bool is_static = at_integer(p);
    if (is_static ? !parse_sized_integer(p, 64, false, &value) : !expect(p, '?')) return false;
    if (is_static && value < 0) {
      return value_error_at(p, here(p), "expect positive value or ? for slice offset/size/stride");
    }
    draft->parameters[i] = integer_parameter(p->doc, value);
  }
  return expect(p, ')');
}

static void print_slice(Printer *printer, const Attr *const *parameters, const Type *type) {
  (void)type;
  put(printer, "(");
  for (uint32_t i = 0; i < 3 && put_comma(printer, i); i++) {
    int64_t value = parameters[i]->integer;
    put_format(printer, value == DYNAMIC_SLICE ? "?" : "%d", value);
  }
  put(printer, ")");
}

// Maps

typedef struct {
  Parser *p;
  NameTable names; // All that are declared so far.
  VEC(AffineInput) symbols, levels, dimensions;
  VEC(const AffineExpr *) level_exprs, dimension_exprs;
  VEC(int64_t) level_types;
  VEC(const Attr *) slices;
  bool has_slice;
  int64_t level, sizes[2]; // Of the level being read.
  uint32_t size_count;
} MapReader;

typedef bool ItemReader(MapReader *reader);

static bool read_list(MapReader *reader, const char *brackets, ItemReader *read_item,
                      const char *context) {
  Parser *p = reader->p;
  if (!expect_in(p, brackets[0], context)) return false;
  for (bool more = !at_token(p, brackets[1]); more; more = accept(p, ',')) {
    if (!read_item(reader)) return false;
  }
  return expect_in(p, brackets[1], context);
}

static bool read_optional_list(MapReader *reader, const char *brackets, ItemReader *read_item,
                               const char *context) {
  return !at_token(reader->p, brackets[0]) || read_list(reader, brackets, read_item, context);
}

static bool read_variable(MapReader *reader, AffineInput *input) {
  Parser *p = reader->p;
  if (!at_token(p, TOKEN_IDENTIFIER)) return value_error_at(p, here(p), "expected bare identifier");
  uint32_t count = reader->names.count;
  input->name = token_text(p);
  names_intern(p->arena, &reader->names, input->name);
  if (reader->names.count == count) {
    return value_error_at(p, here(p), "redefinition of identifier '%S'", input->name);
  }
  advance(p);
  return true;
}

static bool read_symbol(MapReader *reader) {
  AffineInput input = {.expr = affine_symbol(reader->p->doc, reader->symbols.count)};
  if (!read_variable(reader, &input)) return false;
  VEC_PUSH(reader->p->arena, reader->symbols, input);
  return true;
}

static bool read_level_name(MapReader *reader) {
  AffineInput input = {.expr = affine_dimension(reader->p->doc, reader->levels.count)};
  if (!read_variable(reader, &input)) return false;
  VEC_PUSH(reader->p->arena, reader->levels, input);
  return true;
}

// `i`, `i = level expression` or `i : slice`
static bool read_dimension(MapReader *reader) {
  Parser *p = reader->p;
  AffineInput input = {.expr = affine_dimension(p->doc, reader->dimensions.count)};
  if (!read_variable(reader, &input)) return false;
  VEC_PUSH(p->arena, reader->dimensions, input);
  if (accept(p, '=')) {
    const AffineExpr *expr = parse_affine_expr(p);
    if (!expr) return false;
    VEC_PUSH(p->arena, reader->dimension_exprs, expr);
  }
  const Attr *slice = NULL;
  if (accept(p, ':')) {
    uint32_t at = here(p);
    if (!(slice = parse_attribute(p, NULL))) return false;
    if (!attr_is_dialect(slice, "sparse_tensor.slice")) {
      return value_error_at(p, at, "expected SparseTensorDimSliceAttr");
    }
    reader->has_slice = true;
  }
  VEC_PUSH(p->arena, reader->slices, slice);
  return true;
}

static bool read_size(MapReader *reader) {
  Parser *p = reader->p;
  uint32_t at = here(p);
  int64_t size;
  if (!at_integer(p)) return value_error_at(p, at, "expected valid integer for structured size");
  if (!parse_sized_integer(p, 32, false, &size)) {
    return value_follow_up(p, at, "failed to parse structured size");
  }
  reader->sizes[reader->size_count++ > 0] = size;
  return size >= 0 || value_error_at(p, at, "expected structured size to be >= 0");
}

static bool read_property(MapReader *reader) {
  Parser *p = reader->p;
  if (!at_token(p, TOKEN_IDENTIFIER)) {
    return value_error_at(p, here(p),
                          "expected valid level property (e.g. nonordered, nonunique or high)");
  }
  uint32_t index = accept_one_of(p, LEVEL_PROPERTIES);
  if (index == NOT_FOUND) {
    return value_error_at(p, here(p), "unknown level property: %S", token_text(p));
  }
  reader->level |= (int64_t)FIRST_PROPERTY << index;
  return true;
}

// `[2, 4]`
static bool read_structure(MapReader *reader, uint32_t at) {
  Parser *p = reader->p;
  reader->size_count = 0;
  if (!read_optional_list(reader, "[]", read_size, " in structured n out of m")) return false;
  if (reader->size_count != 2) return value_error_at(p, at, "expected exactly 2 structured sizes");
  reader->level |= (reader->sizes[0] & 0xFF) << N_SHIFT | (reader->sizes[1] & 0xFF) << M_SHIFT;
  return reader->sizes[0] <= reader->sizes[1] ||
         value_error_at(p, at, "expected n <= m in n_out_of_m");
}

static bool read_level_type(MapReader *reader) {
  Parser *p = reader->p;
  uint32_t at = here(p);
  Str name = token_text(p);
  if (!accept(p, TOKEN_IDENTIFIER)) {
    return value_error_at(p, at,
                          "expected valid level format (e.g. dense, compressed or singleton)");
  }
  uint32_t format = str_word_index(LEVEL_FORMATS, name);
  reader->level = 0;
  if ((format == STRUCTURED && !read_structure(reader, at)) ||
      !read_optional_list(reader, "()", read_property, " in level property list")) {
    return false;
  }
  if (format == NOT_FOUND) return value_error_at(p, at, "unknown level format: %S", name);
  if ((format <= BATCH || format == STRUCTURED) && reader->level & ALL_PROPERTIES) {
    return value_error_at(p, at, "invalid level type: level format doesn't support the properties");
  }
  VEC_PUSH(p->arena, reader->level_types, reader->level | format);
  return true;
}

// `name =`, where the levels' names were declared ahead.
static bool read_level_binding(MapReader *reader) {
  Parser *p = reader->p;
  if (!at_token(p, TOKEN_IDENTIFIER)) return value_error_at(p, here(p), "expected bare identifier");
  if (!names_find(&reader->names, token_text(p).text, token_text(p).length)) {
    return value_error_at(p, here(p), "use of undeclared identifier '%S'", token_text(p));
  }
  advance(p);
  return expect(p, '=');
}

static bool read_level(MapReader *reader) {
  Parser *p = reader->p;
  if (reader->levels.count && !read_level_binding(reader)) return false;
  const AffineExpr *expr = parse_affine_expr(p);
  if (!expr) return false;
  VEC_PUSH(p->arena, reader->level_exprs, expr);
  return expect(p, ':') && read_level_type(reader);
}

static bool read_map(MapReader *reader) {
  Parser *p = reader->p;
  if (!read_optional_list(reader, "[]", read_symbol, " in symbol binding list") ||
      !read_optional_list(reader, "{}", read_level_name, " in level declaration list")) {
    return false;
  }
  begin_affine_inputs(p);
  add_affine_inputs(p, reader->symbols.items, reader->symbols.count);
  add_affine_inputs(p, reader->levels.items, reader->levels.count);
  if (!read_list(reader, "()", read_dimension, " in dimension-specifier list") ||
      !expect(p, TOKEN_ARROW)) {
    return false;
  }
  begin_affine_inputs(p);
  add_affine_inputs(p, reader->symbols.items, reader->symbols.count);
  add_affine_inputs(p, reader->dimensions.items, reader->dimensions.count);
  if (!read_list(reader, "()", read_level, " in level-specifier list")) return false;
  return !reader->levels.count || reader->levels.count == reader->level_types.count ||
         value_error_at(p, here(p),
                        "Level-rank mismatch between forward-declarations and specifiers. Declared "
                        "%u level-variables; but got %u level-specifiers.",
                        reader->levels.count, reader->level_types.count);
}

// Once one dimension has a slice, each of the others has the whole.
static const Attr *all_slices(MapReader *reader) {
  Document *doc = reader->p->doc;
  const Attr *whole =
      make_attribute(doc, "sparse_tensor.slice",
                     PARAMETERS(integer_parameter(doc, 0), integer_parameter(doc, DYNAMIC_SLICE),
                                integer_parameter(doc, 1)));
  for (uint32_t i = 0; i < reader->slices.count; i++) {
    if (!reader->slices.items[i]) reader->slices.items[i] = whole;
  }
  return attr_array(doc, reader->slices.items, reader->slices.count);
}

static bool parse_map(Parser *p, const Attr **parameters) {
  MapReader reader = {p};
  bool ok = read_map(&reader);
  if (reader.names.slots) arena_release_large(p->arena, reader.names.slots);
  if (!ok) return false;
  parameters[LEVEL_TYPES] =
      integers_parameter(p->doc, reader.level_types.items, reader.level_types.count);
  parameters[DIMENSION_TO_LEVEL] = affine_map(p->doc, reader.dimensions.count, reader.symbols.count,
                                              reader.level_exprs.items, reader.level_exprs.count);
  const Attr *back = affine_map(p->doc, reader.level_exprs.count, reader.symbols.count,
                                reader.dimension_exprs.items, reader.dimension_exprs.count);
  parameters[LEVEL_TO_DIMENSION] = back->count && !map_is_identity(back) ? back : NULL;
  parameters[SLICES] = reader.has_slice ? all_slices(&reader) : NULL;
  return true;
}

// Encodings

static bool parse_setting(Parser *p, ValueDraft *draft, uint32_t index, Str key) {
  const Attr *value = parse_attribute(p, NULL);
  if (!value) return false;
  if (index >= EXPLICIT_VALUE) {
    draft->parameters[index] = value;
    return value->kind == ATTR_INTEGER || value->kind == ATTR_FLOAT ||
           attr_is_dialect(value, "complex.number") ||
           value_error(p, draft, "expected a numeric value for %S", key);
  }
  if (value->kind != ATTR_INTEGER) {
    return value_error(p, draft, "expected an integral %s bitwidth",
                       index == POSITION_WIDTH ? "position" : "index");
  }
  uint32_t width = (uint32_t)value->integer;
  draft->parameters[index] = width ? integer_parameter(p->doc, width) : NULL;
  return true;
}

static bool parse_encoding(Parser *p, ValueDraft *draft) {
  draft->at = draft->name_at;
  if (!expect(p, '<') || !expect(p, '{')) return false;
  while (at_token(p, TOKEN_IDENTIFIER)) {
    Str key = token_text(p);
    advance(p);
    uint32_t index = str_word_index("map posWidth crdWidth explicitVal implicitVal", key);
    if (index == NOT_FOUND) return value_error(p, draft, "unexpected key: %S", key);
    if (!expect(p, '=') || !(index ? parse_setting(p, draft, POSITION_WIDTH + index - 1, key)
                                   : parse_map(p, draft->parameters))) {
      return false;
    }
    if (!accept(p, ',')) break;
  }
  return expect(p, '}') && expect(p, '>');
}

static void put_level_type(Printer *printer, int64_t level) {
  put_str(printer, str_word_at(LEVEL_FORMATS, level_format(level)));
  if (level_format(level) == STRUCTURED)
    put_format(printer, "[%d, %d]", level_n(level), level_m(level));
  uint32_t count = 0;
  for (uint32_t i = 0; FIRST_PROPERTY << i <= PROPERTY_SOA; i++) {
    if (level & FIRST_PROPERTY << i)
      put_format(printer, count++ ? ", %S" : "(%S", str_word_at(LEVEL_PROPERTIES, i));
  }
  if (count) put(printer, ")");
}

static void put_map(Printer *printer, const Attr *const *parameters) {
  const Attr *map = parameters[DIMENSION_TO_LEVEL];
  if (map->symbol_count) put(printer, "[");
  for (uint32_t i = 0; i < map->symbol_count && put_comma(printer, i); i++)
    put_format(printer, "s%u", i);
  put(printer, map->symbol_count ? "](" : "(");
  for (uint32_t i = 0; i < map->dimension_count && put_comma(printer, i); i++) {
    put_format(printer, "d%u", i);
    if (parameters[SLICES]) put_format(printer, " : %A", parameters[SLICES]->items[i]);
  }
  put(printer, ") -> (");
  for (uint32_t i = 0; i < map->count && put_comma(printer, i); i++) {
    print_affine_expr(printer->out, map->exprs[i], NULL);
    put(printer, " : ");
    put_level_type(printer, parameters[LEVEL_TYPES]->integers[i]);
  }
  put(printer, ")");
}

static void print_encoding(Printer *printer, const Attr *const *parameters, const Type *type) {
  (void)type;
  put(printer, "<{ map = ");
  put_map(printer, parameters);
  if (parameters[POSITION_WIDTH])
    put_format(printer, ", posWidth = %d", parameters[POSITION_WIDTH]->integer);
  if (parameters[COORDINATE_WIDTH])
    put_format(printer, ", crdWidth = %d", parameters[COORDINATE_WIDTH]->integer);
  if (parameters[EXPLICIT_VALUE])
    put_format(printer, ", explicitVal = %A", parameters[EXPLICIT_VALUE]);
  if (parameters[IMPLICIT_VALUE])
    put_format(printer, ", implicitVal = %A", parameters[IMPLICIT_VALUE]);
  put(printer, " }>");
}

static Str alias_attribute(const Attr *attr) {
  return str_of(name_is(attr->name, "sparse_tensor.encoding") ? "sparse" : "");
}

// Iterators

// `1`, or `1 to 3`
static bool parse_level_range(Parser *p, ValueDraft *draft) {
  int64_t low;
  if (!parse_sized_integer(p, 64, true, &low)) return false;
  int64_t high = wrapping_add(low, 1);
  if (accept_keyword(p, "to") && !parse_sized_integer(p, 64, true, &high)) return false;
  draft->parameters[0] = integer_parameter(p->doc, low);
  draft->parameters[1] = integer_parameter(p->doc, high);
  return (uint64_t)high > (uint64_t)low ||
         value_error_at(p, draft->name_at, "expect larger level upper bound than lower bound");
}

static void print_level_range(Printer *printer, const Attr *const *parameters, const Type *type) {
  (void)type;
  int64_t low = parameters[0]->integer;
  int64_t high = parameters[1]->integer;
  put_format(printer, wrapping_add(low, 1) == high ? "%d" : "%d to %d", low, high);
}

const Hook sparse_tensor_value_hooks[] = {
    {"sparse_tensor", .alias_attribute = alias_attribute},
    {"#sparse_tensor.slice", .parse_value = parse_slice, .print_value = print_slice},
    {"#sparse_tensor.encoding", .parse_value = parse_encoding, .print_value = print_encoding},
    {"custom<LevelRange>", .parse_value = parse_level_range, .print_value = print_level_range},
    {0},
};

// The quant dialect's types, such as `!quant.uniform<i8<-127:127>:f32, 0.5:3>`.
#include "ir/real.h"
#include "parse/value_syntax.h"

// As in extra.td.
enum { STORAGE, IS_SIGNED, STORAGE_MIN, STORAGE_MAX, EXPRESSED, OWN };
enum { SCALES = OWN, ZERO_POINTS, DIMENSIONS, BLOCK_SIZES, SCALE_SHAPE };
enum { CALIBRATED_MIN = OWN, CALIBRATED_MAX };

enum { WIDEST_STORAGE = 32 };

static bool refuse_type(Parser *p) { return refuse_mnemonic(p, "unknown quantized type %S"); }

// C's `%e`, as MLIR's errors print a double.
COLD static Str scientific(Parser *p, double value) {
  const char *sign = __builtin_signbit(value) ? "-" : "";
  if (!__builtin_isfinite(value))
    return message(p->arena, __builtin_isnan(value) ? "nan" : "%sINF", sign);
  int32_t exponent = 0;
  for (value = __builtin_fabs(value); value >= 9.9999995; exponent++) value /= 10;
  for (; value != 0 && value < 0.99999995; exponent--) value *= 10;
  Str digits = message(p->arena, "%u", 10000000 + (uint32_t)__builtin_rint(value * 1e6));
  uint32_t size = (uint32_t)(exponent < 0 ? -exponent : exponent);
  return message(p->arena, "%s%c.%Se%c%s%u", sign, digits.text[1], str_slice(digits, 2, 8),
                 exponent < 0 ? '-' : '+', size < 10 ? "0" : "", size);
}

// Storage

typedef struct {
  int64_t min, max;
} Limits;

static Limits full_limits(uint32_t width, bool is_signed) {
  int64_t count = INT64_C(1) << width;
  return is_signed ? (Limits){-count / 2, count / 2 - 1} : (Limits){0, count - 1};
}

// `u8`
static const Type *parse_unsigned_keyword(Parser *p) {
  uint32_t at = here(p);
  const Name *keyword = parse_any_keyword(p);
  if (!keyword) return NULL;
  Str text = keyword->str;
  uint64_t width = 0;
  uint32_t end = 1;
  for (; end < text.length && is_digit(text.text[end]) && width <= UINT32_MAX; end++) {
    width = width * 10 + (uint64_t)(text.text[end] - '0');
  }
  if (text.text[0] != 'u') {
    value_error_at(p, at, "illegal storage type prefix");
  } else if (end == 1 || end < text.length || width > UINT32_MAX) {
    value_error_at(p, at, "expected storage type width");
  } else {
    return type_integer(p->doc, (uint32_t)width);
  }
  return NULL;
}

// `<-127:127>`
static bool parse_limits(Parser *p, Limits *limits) {
  Limits full = *limits;
  uint32_t min_at = here(p);
  if (!parse_sized_integer(p, 64, false, &limits->min) || !expect(p, ':')) return false;
  uint32_t max_at = here(p);
  if (!parse_sized_integer(p, 64, false, &limits->max) || !expect(p, '>')) return false;
  if (limits->min < full.min) {
    return value_error_at(p, min_at, "illegal storage type minimum: %d", limits->min);
  }
  return limits->max <= full.max ||
         value_error_at(p, max_at, "illegal storage type maximum: %d", limits->max);
}

static bool parse_storage(Parser *p, ValueDraft *draft) {
  draft->at = draft->name_at;
  if (!expect(p, '<')) return false;
  uint32_t at = here(p);
  bool is_type = at_type(p);
  const Type *type = is_type ? parse_type(p) : parse_unsigned_keyword(p);
  if (!type) return false;
  // MLIR takes any type for an integer here, and goes wrong.
  if (type->kind != TYPE_INTEGER) return value_error_at(p, at, "storage type must be integral");
  if (!type->width || type->width > WIDEST_STORAGE) {
    return value_error_at(p, at, "illegal storage type size: %u", type->width);
  }
  bool is_signed = is_type && type->signedness != UNSIGNED;
  Limits limits = full_limits(type->width, is_signed);
  if (accept(p, '<') && !parse_limits(p, &limits)) return false;
  draft->parameters[STORAGE] = attr_type(p->doc, type);
  draft->parameters[IS_SIGNED] = integer_parameter(p->doc, is_signed);
  draft->parameters[STORAGE_MIN] = integer_parameter(p->doc, limits.min);
  draft->parameters[STORAGE_MAX] = integer_parameter(p->doc, limits.max);
  return true;
}

static void put_storage(Printer *printer, const Attr *const *parameters) {
  uint32_t width = parameters[STORAGE]->type->width;
  bool is_signed = parameters[IS_SIGNED]->integer;
  put_format(printer, is_signed ? "<i%u" : "<u%u", width);
  Limits full = full_limits(width, is_signed);
  Limits own = {parameters[STORAGE_MIN]->integer, parameters[STORAGE_MAX]->integer};
  if (own.min != full.min || own.max != full.max) put_format(printer, "<%d:%d>", own.min, own.max);
  if (parameters[EXPRESSED]) put_format(printer, ":%A", parameters[EXPRESSED]);
}

static bool verify_storage(Parser *p, ValueDraft *draft) {
  int64_t min = draft->parameters[STORAGE_MIN]->integer;
  int64_t max = draft->parameters[STORAGE_MAX]->integer;
  return min < max ||
         value_error(p, draft, "illegal storage min and storage max: (%d:%d)", min, max);
}

static bool parse_expressed(Parser *p, ValueDraft *draft) {
  uint32_t at = here(p);
  const Attr *expressed = draft->parameters[EXPRESSED] = parse_type_parameter(p);
  if (!expressed) return false;
  return expressed->type->kind == TYPE_FLOAT ||
         type_implements(expressed->type, str_of("FloatType")) ||
         wrong_kind_of_type(p, at, str_of(""), expressed->type);
}

// !quant.any

static bool parse_any(Parser *p, ValueDraft *draft) {
  return parse_storage(p, draft) && (!accept(p, ':') || parse_expressed(p, draft)) &&
         expect(p, '>');
}

static void print_any(Printer *printer, const Attr *const *parameters, const Type *type) {
  (void)type;
  put_storage(printer, parameters);
  put(printer, ">");
}

// !quant.uniform

// Reads scales on to `p->attributes`, and zero points on to `p->integers`.
typedef struct {
  Parser *p;
  const Type *rounded_to; // The type in which scales are kept, or NULL for a double.
  double smallest, largest;
} ScaleReader;

static ScaleReader start_scales(Parser *p, const Type *expressed) {
  if (expressed->kind != TYPE_FLOAT || expressed->width > 64) {
    return (ScaleReader){p, .smallest = __DBL_DENORM_MIN__, .largest = __builtin_inf()};
  }
  // Positive values rise with their bits, up to those that are not finite.
  uint64_t bits = 0;
  for (uint32_t bit = expressed->width; bit-- > 0;) {
    double value = real_from_bits(bits | UINT64_C(1) << bit, expressed);
    if (__builtin_isfinite(value) && value > 0) bits |= UINT64_C(1) << bit;
  }
  double least = real_from_bits(0, expressed);
  return (ScaleReader){p, .smallest = least > 0 ? least : real_from_bits(1, expressed),
                       .largest = real_from_bits(bits, expressed)};
}

// `0.5` or `0.5:3`
static bool push_scale(const ScaleReader *reader) {
  Parser *p = reader->p;
  const Attr *scale = parse_real_parameter(p);
  if (!scale) return false;
  if (scale->real < reader->smallest || scale->real > reader->largest) {
    return value_error_at(p, here(p), "scale %S out of expressed type range [%S, %S]",
                          scientific(p, scale->real), scientific(p, reader->smallest),
                          scientific(p, reader->largest));
  }
  if (reader->rounded_to) {
    double real = real_rounded(scale->real, reader->rounded_to);
    scale =
        attr_intern(p->doc, &(Attr){.kind = ATTR_FLOAT, .type = reader->rounded_to, .real = real});
  }
  int64_t zero_point = 0;
  if (accept(p, ':') && !parse_sized_integer(p, 64, false, &zero_point)) return false;
  VEC_PUSH(p->arena, p->attributes, scale);
  VEC_PUSH(p->arena, p->integers, zero_point);
  return true;
}

static const Attr *push_scale_list(const ScaleReader *reader);

// A scale or a list of them. Returns its shape.
static const Attr *push_scale_item(const ScaleReader *reader) {
  Parser *p = reader->p;
  if (!at_token(p, '{')) return push_scale(reader) ? integers_parameter(p->doc, NULL, 0) : NULL;
  if (!parser_enter(p)) return NULL;
  const Attr *shape = push_scale_list(reader);
  parser_leave(p);
  return shape;
}

// `{0.5, 0.25:3}`, in which lists may nest. Returns its shape.
static const Attr *push_scale_list(const ScaleReader *reader) {
  Parser *p = reader->p;
  const Attr *inner = NULL;
  int64_t count = 0;
  if (!expect(p, '{')) return NULL;
  do {
    const Attr *shape = push_scale_item(reader);
    if (!shape) return NULL;
    if (count++ && shape != inner) {
      value_error_at(p, here(p),
                     "tensor literal is invalid; ranks are not consistent between elements");
      return NULL;
    }
    inner = shape;
  } while (accept(p, ','));
  if (!expect(p, '}')) return NULL;
  uint32_t first = p->integers.count;
  VEC_PUSH(p->arena, p->integers, count);
  for (uint32_t i = 0; i < inner->count; i++) VEC_PUSH(p->arena, p->integers, inner->integers[i]);
  return pop_integers(p, first);
}

// `{0:1, 1:2}` after its `{`: dimensions, and the size of a block along each.
static bool parse_blocks(Parser *p, ValueDraft *draft) {
  VEC(int64_t) sizes = {0};
  uint32_t first = p->integers.count;
  for (bool more = !at_token(p, '}'); more; more = accept(p, ',')) {
    int64_t dimension;
    int64_t size;
    if (!parse_sized_integer(p, 32, false, &dimension) || !expect(p, ':') ||
        !parse_sized_integer(p, 64, false, &size)) {
      return false;
    }
    VEC_PUSH(p->arena, p->integers, dimension);
    VEC_PUSH(p->arena, sizes, size);
  }
  draft->parameters[DIMENSIONS] = pop_integers(p, first);
  draft->parameters[BLOCK_SIZES] = integers_parameter(p->doc, sizes.items, sizes.count);
  return expect(p, '}');
}

static bool parse_granularity(Parser *p, ValueDraft *draft) {
  if (accept(p, '{')) return parse_blocks(p, draft);
  int64_t axis;
  return parse_sized_integer(p, 32, false, &axis) &&
         (draft->parameters[DIMENSIONS] = integers_parameter(p->doc, &axis, 1));
}

static bool parse_uniform(Parser *p, ValueDraft *draft) {
  const Attr **parameters = draft->parameters;
  if (!parse_storage(p, draft) || !expect(p, ':') || !parse_expressed(p, draft) ||
      (accept(p, ':') && !parse_granularity(p, draft)) || !expect(p, ',')) {
    return false;
  }
  const Type *expressed = parameters[EXPRESSED]->type;
  ScaleReader reader = start_scales(p, expressed);
  if (parameters[BLOCK_SIZES] && expressed->kind == TYPE_FLOAT) reader.rounded_to = expressed;
  uint32_t scales = p->attributes.count;
  uint32_t zero_points = p->integers.count;
  const Attr *shape = NULL;
  if (parameters[DIMENSIONS] ? !(shape = push_scale_list(&reader)) : !push_scale(&reader))
    return false;
  if (parameters[BLOCK_SIZES]) parameters[SCALE_SHAPE] = shape;
  parameters[SCALES] = pop_array(p, scales);
  parameters[ZERO_POINTS] = pop_integers(p, zero_points);
  return expect(p, '>');
}

static bool verify_uniform(Parser *p, ValueDraft *draft) {
  if (!verify_storage(p, draft)) return false;
  const Attr *dimensions = draft->parameters[DIMENSIONS];
  const Attr *sizes = draft->parameters[BLOCK_SIZES];
  for (uint32_t i = 0; dimensions && i < dimensions->count; i++) {
    if (dimensions->integers[i] >= 0) continue;
    return value_error(p, draft, "illegal quantized dimension: %d", dimensions->integers[i]);
  }
  for (uint32_t i = 0; sizes && i < sizes->count; i++) {
    if (sizes->integers[i] > 0) continue;
    return value_error(p, draft, "illegal block size: %d", sizes->integers[i]);
  }
  return true;
}

// Puts a brace for each list of `shape` that starts or ends before scale `index`.
static void put_braces(Printer *printer, const Attr *shape, uint32_t index, const char *brace) {
  int64_t stride = 1;
  for (uint32_t i = shape->count; i-- > 0 && index % (stride *= shape->integers[i]) == 0;) {
    put(printer, brace);
  }
}

static void put_scales(Printer *printer, const Attr *const *parameters) {
  const Attr *shape = parameters[SCALE_SHAPE];
  for (uint32_t i = 0; i < parameters[SCALES]->count && printer->out->count <= printer->end; i++) {
    if (i) put(printer, shape ? ", " : ",");
    if (shape) put_braces(printer, shape, i, "{");
    print_real(printer->out, parameters[SCALES]->items[i]->real,
               parameters[SCALES]->items[i]->type);
    int64_t zero_point = parameters[ZERO_POINTS]->integers[i];
    if (zero_point) put_format(printer, ":%d", zero_point);
    if (shape) put_braces(printer, shape, i + 1, "}");
  }
}

static void print_uniform(Printer *printer, const Attr *const *parameters, const Type *type) {
  (void)type;
  const Attr *dimensions = parameters[DIMENSIONS];
  bool is_per_axis = dimensions && !parameters[SCALE_SHAPE];
  put_storage(printer, parameters);
  if (is_per_axis) put_format(printer, ":%d", dimensions->integers[0]);
  if (parameters[SCALE_SHAPE]) {
    put(printer, ":{");
    for (uint32_t i = 0; dimensions && i < dimensions->count && put_comma(printer, i); i++) {
      put_format(printer, "%d:%d", dimensions->integers[i], parameters[BLOCK_SIZES]->integers[i]);
    }
    put(printer, "}");
  }
  put(printer, is_per_axis ? ", {" : ", ");
  put_scales(printer, parameters);
  put(printer, is_per_axis ? "}>" : ">");
}

// !quant.calibrated

static bool parse_calibrated(Parser *p, ValueDraft *draft) {
  const Attr **parameters = draft->parameters;
  draft->at = draft->name_at;
  if (!expect(p, '<')) return false;
  uint32_t at = here(p);
  if (!parse_expressed(p, draft)) return value_follow_up(p, at, "expecting float expressed type");
  bool has_range = expect(p, '<') && (parameters[CALIBRATED_MIN] = parse_real_parameter(p)) &&
                   expect(p, ':') && (parameters[CALIBRATED_MAX] = parse_real_parameter(p)) &&
                   expect(p, '>');
  return has_range ? expect(p, '>') : value_follow_up(p, at, "calibrated values must be present");
}

static bool verify_calibrated(Parser *p, ValueDraft *draft) {
  double min = draft->parameters[CALIBRATED_MIN]->real;
  double max = draft->parameters[CALIBRATED_MAX]->real;
  return !(max <= min) || value_error(p, draft, "illegal min and max: (%S:%S)", scientific(p, min),
                                      scientific(p, max));
}

static void print_calibrated(Printer *printer, const Attr *const *parameters, const Type *type) {
  (void)type;
  put_format(printer, "<%A<", parameters[EXPRESSED]);
  put_attribute_without_type(printer, parameters[CALIBRATED_MIN]);
  put(printer, ":");
  put_attribute_without_type(printer, parameters[CALIBRATED_MAX]);
  put(printer, ">>");
}

static bool is_quantized(const Type *type) {
  return type->kind == TYPE_DIALECT && str_starts_with(type->name->str, "quant.");
}

const Hook quant_value_hooks[] = {
    {"quant.QuantizedType", .accepts_type = is_quantized},
    {"quant", .refuse_type = refuse_type},
    {"!quant.any", .parse_value = parse_any, .print_value = print_any,
     .verify_value = verify_storage},
    {"!quant.uniform", .parse_value = parse_uniform, .print_value = print_uniform,
     .verify_value = verify_uniform},
    {"!quant.calibrated", .parse_value = parse_calibrated, .print_value = print_calibrated,
     .verify_value = verify_calibrated},
    {0},
};

// The spirv dialect's types, which have no records in MLIR. extra.td declares their parameters.
#include <stdlib.h>

#include "dialects/spirv/spirv.h"
#include "ir/print_value.h"

static bool refuse_type(Parser *p) { return refuse_mnemonic(p, "unknown SPIR-V type: %S"); }

bool spirv_is_scalar(const Type *type) {
  if (type->kind == TYPE_INTEGER) return is_machine_width(type->width);
  return type->kind == TYPE_FLOAT &&
         str_word_index("f32 f64 f16 bf16", type->name->str) != NOT_FOUND;
}

// Parts

static bool check_element(Parser *p, uint32_t at, const Type *type) {
  if (type->kind == TYPE_FLOAT ||
      (type->kind == TYPE_DIALECT && str_starts_with(type->name->str, "spirv"))) {
    return true;
  }
  if (type->kind == TYPE_INTEGER) {
    return spirv_is_scalar(type) ||
           value_error_at(p, at, "only 1/8/16/32/64-bit integer type allowed but found %T", type);
  }
  if (type->kind != TYPE_VECTOR) {
    return value_error_at(p, at, "cannot use %T to compose SPIR-V types", type);
  }
  if (type->rank != 1) return value_error_at(p, at, "only 1-D vector allowed but found %T", type);
  return type->shape[0] <= 4 ||
         value_error_at(p, at, "vector length has to be less than or equal to 4 but found %d",
                        type->shape[0]);
}

static const Attr *parse_element(Parser *p) {
  uint32_t at = here(p);
  const Attr *element = parse_type_parameter(p);
  return element && check_element(p, at, element->type) ? element : NULL;
}

const Attr *spirv_parse_case(Parser *p, const char *attribute, uint32_t at, const char *problem) {
  const Name *keyword = parse_any_keyword(p);
  const Attr *value = keyword ? make_enum_attribute(p->doc, attribute, keyword->str) : NULL;
  if (keyword && !value) value_error_at(p, at, problem, keyword);
  return value;
}

// `, keyword`, for the parameter at `index`, which is an enum attribute.
static bool parse_next_case(Parser *p, ValueDraft *draft, uint32_t index, const char *attribute,
                            const char *problem) {
  return expect(p, ',') &&
         (draft->parameters[index] = spirv_parse_case(p, attribute, here(p), problem));
}

static void put_cases(Printer *printer, const Attr *const *cases, uint32_t count) {
  for (uint32_t i = 0; i < count; i++) put_format(printer, ", %S", attr_case(cases[i]));
  put(printer, ">");
}

// `4 x`, as an integer.
static const Attr *parse_count(Parser *p, const char *problem) {
  uint32_t at = here(p);
  const Attr *sizes = parse_shape_parameter(p, false);
  if (sizes && sizes->count == 1) return integer_parameter(p->doc, sizes->integers[0]);
  if (sizes) value_error_at(p, at, problem);
  return NULL;
}

// Pointers and arrays

static bool parse_pointer(Parser *p, ValueDraft *draft) {
  if (!expect(p, '<') || !(draft->parameters[0] = parse_element(p))) return false;
  uint32_t at = here(p);
  return expect(p, ',') &&
         (draft->parameters[1] =
              spirv_parse_case(p, "spirv.storage_class", at, "unknown storage class: %N")) &&
         expect(p, '>');
}

static void print_pointer(Printer *printer, const Attr *const *parameters, const Type *type) {
  (void)type;
  put_format(printer, "<%A", parameters[0]);
  put_cases(printer, parameters + 1, 1);
}

enum { ARRAY_ELEMENT, ARRAY_STRIDE, ARRAY_COUNT };

// `f32, stride=4>`
static bool parse_array_end(Parser *p, ValueDraft *draft) {
  if (!(draft->parameters[ARRAY_ELEMENT] = parse_element(p))) return false;
  if (accept(p, ',')) {
    if (!expect_keyword(p, "stride") || !expect(p, '=')) return false;
    uint32_t at = here(p);
    int64_t stride;
    if (!parse_sized_integer(p, 32, true, &stride)) return false;
    if (!stride) return value_error_at(p, at, "ArrayStride must be greater than zero");
    draft->parameters[ARRAY_STRIDE] = integer_parameter(p->doc, stride);
  }
  return expect(p, '>');
}

static void put_array_end(Printer *printer, const Attr *const *parameters) {
  put_attribute(printer, parameters[ARRAY_ELEMENT]);
  if (parameters[ARRAY_STRIDE])
    put_format(printer, ", stride=%d", parameters[ARRAY_STRIDE]->integer);
  put(printer, ">");
}

static bool parse_array(Parser *p, ValueDraft *draft) {
  if (!expect(p, '<')) return false;
  uint32_t at = here(p);
  const Attr *count = parse_count(p, "expected single integer for array element count");
  if (!(draft->parameters[ARRAY_COUNT] = count)) return false;
  if (!count->integer) return value_error_at(p, at, "expected array length greater than 0");
  return parse_array_end(p, draft);
}

static void print_array(Printer *printer, const Attr *const *parameters, const Type *type) {
  (void)type;
  put_format(printer, "<%d x ", parameters[ARRAY_COUNT]->integer);
  put_array_end(printer, parameters);
}

static bool parse_runtime_array(Parser *p, ValueDraft *draft) {
  return expect(p, '<') && parse_array_end(p, draft);
}

static void print_runtime_array(Printer *printer, const Attr *const *parameters, const Type *type) {
  (void)type;
  put(printer, "<");
  put_array_end(printer, parameters);
}

// Matrices and tensors

static bool check_column(Parser *p, uint32_t at, const Type *type) {
  if (type->kind != TYPE_VECTOR) {
    return value_error_at(p, at, "matrix must be composed using vector type, got %T", type);
  }
  if (type->rank != 1) return value_error_at(p, at, "only 1-D vector allowed but found %T", type);
  if (type->shape[0] < 2 || type->shape[0] > 4) {
    return value_error_at(p, at,
                          "matrix columns size has to be less than or equal to 4 and greater than "
                          "or equal 2, but found %d",
                          type->shape[0]);
  }
  return type->element->kind == TYPE_FLOAT ||
         value_error_at(p, at, "matrix columns' elements must be of Float type, got %T",
                        type->element);
}

static bool parse_matrix(Parser *p, ValueDraft *draft) {
  if (!expect(p, '<')) return false;
  uint32_t at = here(p);
  const Attr *count = parse_count(p, "expected single unsigned integer for number of columns");
  if (!(draft->parameters[1] = count)) return false;
  if (count->integer < 2 || count->integer > 4) {
    return value_error_at(p, at, "matrix is expected to have 2, 3, or 4 columns");
  }
  at = here(p);
  const Attr *column = draft->parameters[0] = parse_type_parameter(p);
  return column && check_column(p, at, column->type) && expect(p, '>');
}

static void print_matrix(Printer *printer, const Attr *const *parameters, const Type *type) {
  (void)type;
  put_format(printer, "<%d x %A>", parameters[1]->integer, parameters[0]);
}

static bool parse_cooperative_matrix(Parser *p, ValueDraft *draft) {
  if (!expect(p, '<')) return false;
  uint32_t at = here(p);
  const Attr *shape = draft->parameters[0] = parse_shape_parameter(p, false);
  if (!shape) return false;
  if (shape->count != 2) return value_error_at(p, at, "expected row and column count");
  return (draft->parameters[1] = parse_element(p)) &&
         parse_next_case(p, draft, 2, "spirv.scope",
                         "invalid scope <id> attribute specification: %N") &&
         parse_next_case(p, draft, 3, "spirv.coop_matrix_use_khr",
                         "invalid use <id> attribute specification: %N") &&
         expect(p, '>');
}

static void print_cooperative_matrix(Printer *printer, const Attr *const *parameters,
                                     const Type *type) {
  (void)type;
  put(printer, "<");
  put_shape(printer, parameters[0]);
  put_attribute(printer, parameters[1]);
  put_cases(printer, parameters + 2, 2);
}

static const char *find_shape_problem(const Attr *shape) {
  uint32_t dynamic = 0;
  for (uint32_t i = 0; i < shape->count; i++) {
    if (!shape->integers[i]) return "arm.tensors do not support zero dimensions";
    dynamic += shape->integers[i] == DYNAMIC_SIZE;
  }
  if (!shape->count) return "arm.tensors do not support rank zero";
  if (!dynamic || dynamic == shape->count) return NULL;
  return "arm.tensor shape dimensions must be either fully dynamic or completed shaped";
}

static bool parse_tensor(Parser *p, ValueDraft *draft) {
  if (!expect(p, '<')) return false;
  uint32_t at = here(p);
  if (accept(p, '*')) {
    if (p->text[here(p)] != 'x') return wrong_token(p, "expected 'x' in dimension list");
    resume_at(p, here(p) + 1);
  } else {
    if (!(draft->parameters[0] = parse_shape_parameter(p, true))) return false;
    const char *problem = find_shape_problem(draft->parameters[0]);
    if (problem) return value_error_at(p, at, problem);
  }
  return (draft->parameters[1] = parse_element(p)) && expect(p, '>');
}

static void print_tensor(Printer *printer, const Attr *const *parameters, const Type *type) {
  (void)type;
  put(printer, parameters[0] ? "<" : "<*x");
  if (parameters[0]) put_shape(printer, parameters[0]);
  put_format(printer, "%A>", parameters[1]);
}

static void complete_tensor(Document *doc, Type *type) {
  (void)doc;
  type->unranked = !type->rank;
}

// Images

static const char *const image_enums[] = {
    "spirv.dim",
    "spirv.image_depth_info",
    "spirv.image_arrayed_info",
    "spirv.image_sampling_info",
    "spirv.image_sampler_use_info",
    "spirv.image_format",
};
static const char unknown_case[] = "unknown attribute: '%N'";

static bool parse_image(Parser *p, ValueDraft *draft) {
  if (!expect(p, '<') || !(draft->parameters[0] = parse_element(p))) return false;
  for (uint32_t i = 0; i < COUNT_OF(image_enums); i++) {
    if (!parse_next_case(p, draft, i + 1, image_enums[i], unknown_case)) return false;
  }
  return expect(p, '>');
}

static void print_image(Printer *printer, const Attr *const *parameters, const Type *type) {
  (void)type;
  put_format(printer, "<%A", parameters[0]);
  put_cases(printer, parameters + 1, COUNT_OF(image_enums));
}

static bool parse_sampled_image(Parser *p, ValueDraft *draft) {
  if (!expect(p, '<')) return false;
  uint32_t at = here(p);
  if (!(draft->parameters[0] = parse_type_parameter(p))) return false;
  const Type *image = draft->parameters[0]->type;
  if (!type_is_dialect(image, "spirv.image")) {
    return value_error_at(p, at, "sampled image must be composed using image type, got %T", image);
  }
  if (type_parameter_is(image, "dim", "SubpassData Buffer")) {
    return value_error_at(p, at, "sampled image Dim must not be SubpassData or Buffer, got %S",
                          type_parameter_string(image, "dim"));
  }
  return expect(p, '>');
}

// Structs

enum { STRUCT_NAME, STRUCT_MEMBERS, STRUCT_OFFSETS, STRUCT_MEMBER_DECORATIONS, STRUCT_DECORATIONS };

static int compare_decorations(const void *a, const void *b) {
  int64_t left = (*(const Attr *const *)a)->items[0]->integer;
  int64_t right = (*(const Attr *const *)b)->items[0]->integer;
  return (left > right) - (left < right);
}

// `Name` or `Name = value`, with commas between them. Each becomes an array of one or two, and MLIR
// keeps them in the order of their numbers.
static const Attr *parse_decorations(Parser *p) {
  uint32_t first = p->attributes.count;
  do {
    const Attr *parts[] = {spirv_parse_case(p, "spirv.decoration", here(p), unknown_case), NULL};
    if (!parts[0] || (accept(p, '=') && !(parts[1] = parse_attribute(p, NULL)))) return NULL;
    VEC_PUSH(p->arena, p->attributes, attr_array(p->doc, parts, parts[1] ? 2 : 1));
  } while (accept(p, ','));
  qsort(p->attributes.items + first, p->attributes.count - first, sizeof(Attr *),
        compare_decorations);
  return pop_array(p, first);
}

static const char missing_offset[] = "offset specification must be given for all members";

// What follows a member's type, as in `[4, NonWritable]`. Its offset goes on `p->integers`.
static const Attr *parse_member_notes(Parser *p, bool may_have_offset) {
  const Attr *none = attr_array(p->doc, NULL, 0);
  if (!accept(p, '[')) return none;
  bool has_offset = at_integer(p);
  if (has_offset) {
    uint32_t at = here(p);
    int64_t offset;
    if (!parse_sized_integer(p, 32, true, &offset)) return NULL;
    if (!may_have_offset && !value_error_at(p, at, missing_offset)) return NULL;
    VEC_PUSH(p->arena, p->integers, offset);
  }
  if (accept(p, ']')) return none;
  const Attr *decorations = !has_offset || expect(p, ',') ? parse_decorations(p) : NULL;
  return decorations && expect(p, ']') ? decorations : NULL;
}

static bool parse_members(Parser *p, ValueDraft *draft) {
  Slice members = {p->types.count, 0};
  uint32_t offsets = p->integers.count;
  uint32_t decorations = p->attributes.count;
  for (bool more = !at_token(p, ')'); more; more = accept(p, ',')) {
    const Type *type = parse_type(p);
    const Attr *notes =
        type ? parse_member_notes(p, p->integers.count - offsets == members.count) : NULL;
    if (!notes) return false;
    VEC_PUSH(p->arena, p->types, type);
    VEC_PUSH(p->arena, p->attributes, notes);
    members.count++;
  }
  draft->parameters[STRUCT_MEMBERS] = types_parameter(p->doc, parser_types(p, members));
  p->types.count = members.first;
  draft->parameters[STRUCT_MEMBER_DECORATIONS] = pop_array(p, decorations);
  uint32_t count = (draft->parameters[STRUCT_OFFSETS] = pop_integers(p, offsets))->count;
  return !count || count == members.count || value_error_at(p, draft->name_at, missing_offset);
}

static bool parse_struct(Parser *p, ValueDraft *draft) {
  if (!expect(p, '<')) return false;
  if (at_token(p, TOKEN_IDENTIFIER)) {
    draft->parameters[STRUCT_NAME] = attr_string(p->doc, parse_any_keyword(p));
    if (accept(p, '>')) {
      return draft_is_inside_namesake(draft) ||
             value_error_at(p, draft->name_at,
                            "recursive struct reference not nested in struct definition");
    }
    if (!expect(p, ',')) return false;
    if (draft_is_inside_namesake(draft)) {
      return value_error_at(p, draft->name_at, "identifier already used for an enclosing struct");
    }
  }
  if (!expect(p, '(') || !parse_members(p, draft) || !expect(p, ')')) return false;
  if (accept(p, ',') && !(draft->parameters[STRUCT_DECORATIONS] = parse_decorations(p)))
    return false;
  return expect(p, '>');
}

static void put_decorations(Printer *printer, const Attr *decorations, bool follows) {
  for (uint32_t i = 0; i < decorations->count && put_comma(printer, i || follows); i++) {
    const Attr *each = decorations->items[i];
    put_str(printer, attr_case(each->items[0]));
    if (each->count == 1) continue;
    put(printer, "=");
    put_attribute_without_type(printer, each->items[1]);
  }
}

static void put_members(Printer *printer, const Attr *const *parameters) {
  const Attr *members = parameters[STRUCT_MEMBERS];
  const Attr *offsets = parameters[STRUCT_OFFSETS];
  put(printer, "(");
  for (uint32_t i = 0; i < members->count && put_comma(printer, i); i++) {
    put_attribute(printer, members->items[i]);
    const Attr *decorations = parameters[STRUCT_MEMBER_DECORATIONS]->items[i];
    if (!offsets && !decorations->count) continue;
    put(printer, " [");
    if (offsets) put_format(printer, "%d", offsets->integers[i]);
    put_decorations(printer, decorations, offsets);
    put(printer, "]");
  }
  put(printer, ")");
}

static void print_struct(Printer *printer, const Attr *const *parameters, const Type *type) {
  (void)type;
  put(printer, "<");
  if (parameters[STRUCT_NAME]) {
    put_format(printer, parameters[STRUCT_MEMBERS] ? "%N, " : "%N", parameters[STRUCT_NAME]->text);
  }
  if (parameters[STRUCT_MEMBERS]) put_members(printer, parameters);
  if (parameters[STRUCT_DECORATIONS])
    put_decorations(printer, parameters[STRUCT_DECORATIONS], true);
  put(printer, ">");
}

// One that only names a struct around it has another spelling from each starting point.
static void complete_struct(Document *doc, Type *type) {
  (void)doc;
  if (!type->parameters->items[STRUCT_MEMBERS]) type->holds |= HOLDS_INEXACT;
}

const Hook spirv_type_hooks[] = {
    {"spirv.ArrayType", .value_name = "spirv.array"},
    {"spirv.CooperativeMatrixType", .value_name = "spirv.coopmatrix"},
    {"spirv.ImageType", .value_name = "spirv.image"},
    {"spirv.MatrixType", .value_name = "spirv.matrix"},
    {"spirv.PointerType", .value_name = "spirv.ptr"},
    {"spirv.RuntimeArrayType", .value_name = "spirv.rtarray"},
    {"spirv.SampledImageType", .value_name = "spirv.sampled_image"},
    {"spirv.StructType", .value_name = "spirv.struct"},
    {"spirv.TensorArmType", .value_name = "spirv.arm.tensor"},
    {"spirv", .refuse_type = refuse_type},
    {"!spirv.ptr", .parse_value = parse_pointer, .print_value = print_pointer},
    {"!spirv.array", .parse_value = parse_array, .print_value = print_array},
    {"!spirv.rtarray", .parse_value = parse_runtime_array, .print_value = print_runtime_array},
    {"!spirv.matrix", .parse_value = parse_matrix, .print_value = print_matrix},
    {"!spirv.coopmatrix", .parse_value = parse_cooperative_matrix,
     .print_value = print_cooperative_matrix},
    {"!spirv.arm.tensor", .parse_value = parse_tensor, .print_value = print_tensor,
     .complete_type = complete_tensor},
    {"!spirv.image", .parse_value = parse_image, .print_value = print_image},
    {"!spirv.sampled_image", .parse_value = parse_sampled_image,
     .print_value = print_bracketed_parameter},
    {"!spirv.struct", .parse_value = parse_struct, .print_value = print_struct,
     .complete_type = complete_struct},
    {0},
};

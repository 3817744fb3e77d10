// The loops and the indexing maps of structured ops.
#include "dialects/linalg/linalg.h"
#include "ir/affine_simplify.h"
#include "ir/dense.h"
#include "ods/registry.h"

// The maps of the two inputs and the output, with a digit for each loop. The k-th `a+b` is a
// sliding window: `da * strides[k] + db * dilations[k]`. A loop that the output lacks is a
// reduction.
typedef struct {
  const char *name, *maps;
} Layout;

static const Layout layouts[] = {
    {"matmul", "0 2,2 1,0 1"},
    {"batch_matmul", "0 1 3,0 3 2,0 1 2"},
    {"batch_reduce_matmul", "0 1 3,0 3 2,1 2"},
    {"mmt4d", "0 2 3 5,1 2 4 5,0 1 3 4"},
    {"batch_mmt4d", "0 1 3 4 6,0 2 3 5 6,0 1 2 4 5"},
    {"matvec", "0 1,1,0"},
    {"vecmat", "1,1 0,0"},
    {"batch_matvec", "0 1 2,0 2,0 1"},
    {"batch_vecmat", "0 2,0 2 1,0 1"},
    {"dot", "0,0,"},
    {"conv_1d", "0+1,1,0"},
    {"conv_2d", "0+2 1+3,2 3,0 1"},
    {"conv_3d", "0+3 1+4 2+5,3 4 5,0 1 2"},
    {"conv_1d_nwc_wcf", "0 1+3 4,3 4 2,0 1 2"},
    {"conv_1d_ncw_fcw", "0 3 2+4,1 3 4,0 1 2"},
    {"conv_2d_nhwc_hwcf", "0 1+4 2+5 6,4 5 6 3,0 1 2 3"},
    {"conv_2d_nhwc_fhwc", "0 1+4 2+5 6,3 4 5 6,0 1 2 3"},
    {"conv_2d_nchw_fchw", "0 4 2+5 3+6,1 4 5 6,0 1 2 3"},
    {"conv_2d_ngchw_fgchw", "0 1 5 3+6 4+7,2 1 5 6 7,0 1 2 3 4"},
    {"conv_2d_ngchw_gfchw", "0 1 5 3+6 4+7,1 2 5 6 7,0 1 2 3 4"},
    {"conv_2d_nhwgc_gfhwc", "0 1+5 2+6 3 7,3 4 5 6 7,0 1 2 3 4"},
    {"conv_3d_ndhwc_dhwcf", "0 1+5 2+6 3+7 8,5 6 7 8 4,0 1 2 3 4"},
    {"conv_3d_ncdhw_fcdhw", "0 5 2+6 3+7 4+8,1 5 6 7 8,0 1 2 3 4"},
    {"depthwise_conv_1d_nwc_wc", "0 1+3 2,3 2,0 1 2"},
    {"depthwise_conv_1d_ncw_cw", "0 2 1+3,2 3,0 2 1"},
    {"depthwise_conv_1d_nwc_wcm", "0 1+4 2,4 2 3,0 1 2 3"},
    {"depthwise_conv_2d_nhwc_hwc", "0 1+4 2+5 3,4 5 3,0 1 2 3"},
    {"depthwise_conv_2d_nchw_chw", "0 3 1+4 2+5,3 4 5,0 3 1 2"},
    {"depthwise_conv_2d_nhwc_hwcm", "0 1+5 2+6 3,5 6 3 4,0 1 2 3 4"},
    {"depthwise_conv_3d_ndhwc_dhwc", "0 1+4 2+5 3+6 7,4 5 6 7,0 1 2 3 7"},
    {"depthwise_conv_3d_ncdhw_cdhw", "0 7 1+4 2+5 3+6,7 4 5 6,0 7 1 2 3"},
    {"depthwise_conv_3d_ndhwc_dhwcm", "0 1+5 2+6 3+7 8,5 6 7 8 4,0 1 2 3 8 4"},
    {"pooling_nhwc", "0 1+4 2+5 3,4 5,0 1 2 3"},
    {"pooling_nchw", "0 1 2+4 3+5,4 5,0 1 2 3"},
    {"pooling_nwc", "0 1+3 2,3,0 1 2"},
    {"pooling_ncw", "0 1 2+3,3,0 1 2"},
    {"pooling_ndhwc", "0 1+5 2+6 3+7 4,5 6 7,0 1 2 3 4"},
};

enum { MOST_FIXED_LOOPS = 9, MOST_FIXED_OPERANDS = 5 };

// From FORM_GENERIC on.
static const char form_names[] = "generic contract elementwise map reduce transpose broadcast";
// By ScalarFunction.
static const char function_names[] =
    "exp log abs ceil floor negf reciprocal round sqrt rsqrt square tanh erf add sub mul div "
    "div_unsigned max min max_unsigned min_unsigned powf select";

static const char *maps_named(Str name) {
  for (uint32_t i = 0; i < COUNT_OF(layouts); i++)
    if (str_is(name, layouts[i].name)) return layouts[i].maps;
  return NULL;
}

// `pooling_LAYOUT_FUNCTION`
static Structure pooling_structure(Str name) {
  uint32_t end = str_find(name, sizeof "pooling", "_");
  uint32_t function = str_word_index(function_names, str_slice(name, end + 1, name.length));
  return (Structure){FORM_FIXED, maps_named(str_slice(name, 0, end)),
                     str_ends_with(name, "unsigned") ? "20uf" : "20sf",
                     function == NOT_FOUND ? FUNCTION_ADD : function, 3};
}

// A quantized op has the layout of the plain one, and a zero point for each input.
static Structure product_structure(Str name) {
  Str plain = name;
  if (str_starts_with(name, "quantized_")) plain = str_slice(name, sizeof "quantized", name.length);
  if (str_ends_with(name, "_q")) plain.length -= 2;
  const char *maps = maps_named(plain);
  if (plain.length < name.length) return (Structure){FORM_FIXED, maps, "40s2s-1s3s-*+", 0, 5};
  bool is_matmul = str_ends_with(name, "matmul");
  bool reads_cast = is_matmul && !str_is(name, "batch_reduce_matmul");
  return (Structure){is_matmul ? FORM_MATMUL : FORM_FIXED, maps, reads_cast ? "20c1c*+" : "20s1s*+",
                     0, 3};
}

static COLD Structure structure_named(Str name) {
  uint32_t form = str_word_index(form_names, name), function = str_word_index(function_names, name);
  if (str_is(name, "contract")) return (Structure){FORM_CONTRACT, NULL, "20c1c*+", 0, 3};
  if (form != NOT_FOUND) return (Structure){FORM_GENERIC + form};
  if (function != NOT_FOUND) {
    Structure structure = {FORM_POINTWISE, .function = function};
    structure.body = body_of_function(function, &structure.operand_count);
    return structure;
  }
  if (str_is(name, "copy")) return (Structure){FORM_POINTWISE, NULL, "0c", 0, 2};
  if (str_is(name, "fill")) return (Structure){FORM_POINTWISE, NULL, "0", 0, 2};
  if (str_is(name, "fill_rng_2d"))
    return (Structure){FORM_FIXED, ",,,0 1", "MdJiIi2+Ai*Bi++Ai*Bi+d+10-S**0+s", 0, 4};
  return str_starts_with(name, "pooling_") ? pooling_structure(name) : product_structure(name);
}

Structure *structure_of(Document *doc, const Op *op) {
  Structure *structure = (Structure *)*registry_derived(doc, op->info);
  if (LIKELY(structure)) return structure;
  if (!name_is(op->info->dialect->name, "linalg") || !op_has_trait_named(op, "LinalgOp"))
    return NULL;
  Str name = op->info->name->str;
  structure = NEW(&doc->arena, Structure);
  *structure = structure_named(str_slice(name, sizeof "linalg", name.length));
  for (const char *at = structure->maps; at && *at; at++) {
    if (*at >= (int)('0' + structure->loop_count))
      structure->loop_count = (uint32_t)(*at - '0' + 1);
  }
  *registry_derived(doc, op->info) = structure;
  return structure;
}

static const AffineExpr *scaled_loop(Document *doc, char digit, const Attr *factors,
                                     uint32_t window) {
  DenseNumbers numbers = dense_numbers(&doc->arena, factors);
  return affine_scale(doc, affine_dimension(doc, (uint32_t)(digit - '0')),
                      window < numbers.count ? dense_integer(&numbers, window) : 1);
}

static const Attr *fixed_maps(Document *doc, Structure *structure, const Attr *strides,
                              const Attr *dilations) {
  if (structure->last_maps && structure->last_strides == strides &&
      structure->last_dilations == dilations)
    return structure->last_maps;
  const Attr *maps[MOST_FIXED_OPERANDS];
  const AffineExpr *results[MOST_FIXED_LOOPS];
  uint32_t count = 0, rank = 0, window = 0, loops = structure->loop_count;
  for (const char *at = structure->maps; count < structure->operand_count; at++) {
    if (!is_digit(*at)) {
      if (*at == ' ') continue;
      maps[count++] = affine_map(doc, loops, 0, results, rank);
      rank = 0;
      // The zero points.
      while (structure->operand_count == 5 && (count == 2 || count == 3))
        maps[count++] = affine_map(doc, loops, 0, results, 0);
    } else if (at[1] == '+') {
      const AffineExpr *start = scaled_loop(doc, at[0], strides, window);
      at += 2;
      results[rank++] =
          affine_simplify(doc, affine_add(doc, start, scaled_loop(doc, *at, dilations, window++)));
    } else {
      results[rank++] = affine_dimension(doc, (uint32_t)(*at - '0'));
    }
  }
  structure->last_strides = strides;
  structure->last_dilations = dilations;
  return structure->last_maps = attr_array(doc, maps, count);
}

const Attr *default_maps(Document *doc, Structure *structure) {
  return fixed_maps(doc, structure, NULL, NULL);
}

static const Attr *inherent_attribute(const Op *op, const char *name) {
  const OpAttr *attribute = op_find_attribute(op, name);
  return attribute && attribute->is_inherent ? attribute->value : NULL;
}

// An array of `count` maps, of which the first `split` are `first` and the others `second`.
static const Attr *two_maps(Document *doc, uint32_t count, uint32_t split, const Attr *first,
                            const Attr *second) {
  const Attr **maps = NEW_ARRAY(&doc->arena, const Attr *, count);
  for (uint32_t i = 0; i < count; i++) maps[i] = i < split ? first : second;
  return attr_array(doc, maps, count);
}

const Attr *identity_maps(Document *doc, uint32_t count, uint32_t rank) {
  return two_maps(doc, count, count, affine_identity_map(doc, rank), NULL);
}

static uint32_t indexed_rank(const Value *value) {
  return value->type->kind == TYPE_VECTOR ? 0 : value->type->rank;
}

static const Attr *pointwise_maps(Document *doc, const Op *op, uint32_t loops) {
  const Attr **maps = NEW_ARRAY(&doc->arena, const Attr *, op->operands.count);
  const Attr *identity = affine_identity_map(doc, loops);
  for (uint32_t i = 0; i < op->operands.count; i++)
    maps[i] = indexed_rank(op_operand(op, i)) ? identity : affine_map(doc, loops, 0, NULL, 0);
  return attr_array(doc, maps, op->operands.count);
}

// The identity without the op's `dimensions`.
static const Attr *dropping_map(Document *doc, const Op *op, uint32_t loops) {
  const Attr *dimensions = op_attribute(op, "dimensions");
  int64_t *positions = NEW_ARRAY(&doc->arena, int64_t, loops);
  for (uint32_t i = 0; i < dimensions->count; i++) positions[dimensions->integers[i]] = true;
  uint32_t count = 0;
  for (uint32_t i = 0; i < loops; i++)
    if (!positions[i]) positions[count++] = i;
  return affine_projection_map(doc, loops, positions, count);
}

const Attr *indexing_maps(Document *doc, const Op *op) {
  Structure *structure = structure_of(doc, op);
  uint32_t count = op->operands.count;
  if (structure->form == FORM_FIXED) {
    const Attr *memoized = op_attribute(op, MEMOIZED_MAPS);
    if (attr_is(memoized, ATTR_ARRAY)) return memoized;
    return fixed_maps(doc, structure, inherent_attribute(op, "strides"),
                      inherent_attribute(op, "dilations"));
  }
  const Attr *written = inherent_attribute(op, "indexing_maps");
  if (written) return written;
  uint32_t loops = loop_count(doc, op);
  const Attr *identity = affine_identity_map(doc, loops);
  switch (structure->form) {
  case FORM_MATMUL: return default_maps(doc, structure);
  case FORM_POINTWISE: return pointwise_maps(doc, op, loops);
  case FORM_MAP: return identity_maps(doc, count, loops);
  case FORM_REDUCE:
    return two_maps(doc, count, count - inits_of(op).count, identity, dropping_map(doc, op, loops));
  case FORM_BROADCAST: return two_maps(doc, count, 1, dropping_map(doc, op, loops), identity);
  case FORM_TRANSPOSE: {
    const Attr *order =
        affine_projection_map(doc, loops, op_attribute(op, "permutation")->integers, loops);
    return two_maps(doc, count, 1, map_inverse_permutation(doc, order), identity);
  }
  default: return attr_array(doc, NULL, 0);
  }
}

uint32_t loop_count(Document *doc, const Op *op) {
  const Structure *structure = structure_of(doc, op);
  if (structure->maps) return structure->loop_count;
  if (structure->form == FORM_GENERIC) return op_attribute(op, "iterator_types")->count;
  if (structure->form == FORM_CONTRACT) {
    const Attr *maps = op_attribute(op, "indexing_maps");
    return maps->count ? maps->items[maps->count - 1]->dimension_count : 0;
  }
  ValueList sizing = structure->form == FORM_REDUCE ? op->operands : inits_of(op);
  return sizing.count ? indexed_rank(sizing.items[0]) : 0;
}

static OpAttr memoize_maps(Document *doc, const Op *op) {
  bool is_memoized = structure_of(doc, op)->form == FORM_FIXED && !op_attribute(op, MEMOIZED_MAPS);
  return (OpAttr){intern_text(doc, MEMOIZED_MAPS), is_memoized ? indexing_maps(doc, op) : NULL};
}

const Hook linalg_map_hooks[] = {
    {"LinalgStructuredBase_Op", .memoize = memoize_maps},
    {0},
};

// The ops that take parts out of a vector, or put them in.
#include "dialects/vector/vector.h"
#include "ods/inferred.h"
#include "verify/slices.h"

enum { POISON_INDEX = -1, MOST_LISTED_ELEMENTS = 1 << 22 };

// vector.extract and vector.insert

static bool verify_position(Verifier *v, const Attr *position, const Type *vector,
                            const char *dimension) {
  for (uint32_t i = 0; i < position->count; i++) {
    int64_t index = position->integers[i];
    if (index == DYNAMIC_SIZE || (index >= POISON_INDEX && index < vector->shape[i])) continue;
    return op_error(v,
                    "expected position attribute #%u to be a non-negative integer smaller than the "
                    "corresponding %s",
                    i + 1, dimension);
  }
  return true;
}

static bool verify_extract(Verifier *v, Op *op) {
  const Type *source = op_type(op, "source"), *result = op_result_type(op, 0);
  const Attr *position = op_attribute(op, "static_position");
  if (type_is_text(source)) return skip_unmodelled(v);
  if (is_vector(result) && !result->rank)
    return bare_error(v, op, "expected a scalar instead of a 0-d vector as the result type");
  if (count_dynamic(shape_of_array(position)) != op->operands.count - 1)
    return op_error(
        v, "mismatch between dynamic and static positions (kDynamic marker but no corresponding "
           "dynamic position) -- this can only happen due to an incorrect fold/rewrite");
  if (position->count > source->rank)
    return op_error(v, "expected position attribute of rank no greater than vector rank");
  return verify_position(v, position, source, "vector dimension or poison (-1)");
}

static bool infer_extract(Inferred *inferred, const Op *op) {
  const Type *source = op_type(op, "source");
  uint32_t dropped = op_attribute(op, "static_position")->count;
  if (!is_vector(source)) return infer_type(inferred, type_unknown(inferred->doc));
  if (dropped >= source->rank) return infer_type(inferred, source->element);
  Dimensions rest = new_dimensions(inferred->doc, source->rank - dropped);
  for (uint32_t i = dropped; i < source->rank; i++) copy_dimension(&rest, source, i);
  return infer_type(inferred, vector_of(inferred->doc, &rest, source->element));
}

static bool wraps_just(const Type *vector, const Type *element) {
  return is_vector(vector) && vector->rank == 1 && vector->shape[0] == 1 &&
         types_match(vector->element, element);
}

static bool is_compatible_extract(Document *doc, const Type *inferred, const Type *written) {
  (void)doc;
  return wraps_just(inferred, written) || wraps_just(written, inferred);
}

static bool verify_insert(Verifier *v, Op *op) {
  const Type *value = op_type(op, "valueToStore"), *dest = op_type(op, "dest");
  const Attr *position = op_attribute(op, "static_position");
  if (type_is_text(dest)) return skip_unmodelled(v);
  if (is_vector(value) && !value->rank)
    return bare_error(v, op, "expected a scalar instead of a 0-d vector as the source operand");
  if (position->count > dest->rank)
    return op_error(v, "expected position attribute of rank no greater than dest vector rank");
  if (is_vector(value) && value->rank + position->count != dest->rank)
    return op_error(v, "expected position attribute rank + source rank to match dest vector rank");
  if (!is_vector(value) && position->count != dest->rank)
    return op_error(v, "expected position attribute rank to match the dest vector rank");
  return verify_position(v, position, dest, "dest vector dimension");
}

// Strided slices

static int64_t item(const Attr *array, uint32_t index) { return array->items[index]->integer; }

// Each is at least `least`, and less than `least` more than that size of `vector`.
static bool verify_confined(Verifier *v, const Attr *array, const char *name, const Type *vector,
                            int64_t least) {
  for (uint32_t i = 0; i < array->count; i++) {
    if (item(array, i) >= least && item(array, i) - least < vector->shape[i]) continue;
    return op_error(v, "expected %s dimension %u to be confined to [%d, %d)", name, i, least,
                    wrapping_add(vector->shape[i], least));
  }
  return true;
}

static bool verify_unit_strides(Verifier *v, const Attr *strides) {
  for (uint32_t i = 0; i < strides->count; i++)
    if (item(strides, i) != 1) return op_error(v, "expected strides to be confined to [1, 2)");
  return true;
}

static bool verify_end(Verifier *v, const char *sizes, const Type *vector, uint32_t index,
                       int64_t offset, int64_t size) {
  return size <= vector->shape[index] - offset ||
         op_error(v, "expected sum(offsets, %s) dimension %u to be confined to [1, %d)", sizes,
                  index, wrapping_add(vector->shape[index], 1));
}

static bool refuse_scalable_part(Verifier *v, uint32_t index, int64_t part, int64_t whole) {
  return op_error(v,
                  "expected size at idx=%u to match the corresponding base size from the input "
                  "vector (%d vs %d)",
                  index, part, whole);
}

static bool verify_insert_slice(Verifier *v, Op *op) {
  const Type *part = op_type(op, "valueToStore"), *dest = op_type(op, "dest");
  const Attr *offsets = op_attribute(op, "offsets"), *strides = op_attribute(op, "strides");
  if (!has_known_types(op)) return skip_unmodelled(v);
  if (offsets->count != dest->rank)
    return op_error(v, "expected offsets of same size as destination vector rank");
  if (strides->count != part->rank)
    return op_error(v, "expected strides of same size as source vector rank");
  if (part->rank > dest->rank)
    return op_error(v, "expected source rank to be no greater than destination rank");
  if (!verify_confined(v, offsets, "offsets", dest, 0) || !verify_unit_strides(v, strides))
    return false;
  uint32_t outer = dest->rank - part->rank;
  for (uint32_t i = outer; i < dest->rank; i++)
    if (!verify_end(v, "source vector shape", dest, i, item(offsets, i), part->shape[i - outer]))
      return false;
  for (uint32_t i = 0; i < part->rank; i++) {
    if (is_scalable(part, i) != is_scalable(dest, outer + i))
      return op_error(v, "mismatching scalable flags (at source vector idx=%u)", i);
    if (is_scalable(part, i) && part->shape[i] != dest->shape[outer + i])
      return refuse_scalable_part(v, i, part->shape[i], dest->shape[outer + i]);
  }
  return true;
}

static bool verify_extract_slice(Verifier *v, Op *op) {
  const Type *source = op_type(op, "source");
  const Attr *offsets = op_attribute(op, "offsets"), *sizes = op_attribute(op, "sizes"),
             *strides = op_attribute(op, "strides");
  if (!has_known_types(op)) return skip_unmodelled(v);
  if (offsets->count != sizes->count || offsets->count != strides->count)
    return op_error(v, "expected offsets, sizes and strides attributes of same size");
  if (offsets->count > source->rank)
    return op_error(v, "expected offsets attribute of rank no greater than vector rank");
  if (!verify_confined(v, offsets, "offsets", source, 0) ||
      !verify_confined(v, sizes, "sizes", source, 1) || !verify_unit_strides(v, strides))
    return false;
  Dimensions dimensions = new_dimensions(v->doc, source->rank);
  for (uint32_t i = 0; i < source->rank; i++) {
    if (i < sizes->count && !verify_end(v, "sizes", source, i, item(offsets, i), item(sizes, i)))
      return false;
    add_dimension(&dimensions, i < sizes->count ? item(sizes, i) : source->shape[i],
                  is_scalable(source, i));
  }
  const Type *wanted = vector_of(v->doc, &dimensions, source->element);
  if (!types_match(op_result_type(op, 0), wanted))
    return op_error(v, "expected result type to be %T", wanted);
  for (uint32_t i = 0; i < sizes->count; i++) {
    if (is_scalable(source, i) && item(sizes, i) != source->shape[i])
      return refuse_scalable_part(v, i, item(sizes, i), source->shape[i]);
  }
  return true;
}

// vector.scalable.insert and vector.scalable.extract

static bool starts_at_multiple(const Op *op, const Type *part) {
  return !part->rank || (uint64_t)op_attribute(op, "pos")->integer % (uint64_t)part->shape[0] == 0;
}

static bool inserts_at_multiple(Document *doc, const Op *op) {
  (void)doc;
  return starts_at_multiple(op, op_operand_type(op, 0));
}

static bool extracts_at_multiple(Document *doc, const Op *op) {
  (void)doc;
  return starts_at_multiple(op, op_result_type(op, 0));
}

// vector.from_elements and vector.to_elements

static bool derive_elements(Document *doc, const Type *vector, TypeList *derived) {
  int64_t count = is_vector(vector) ? type_element_count(vector) : DYNAMIC_SIZE;
  if (count == DYNAMIC_SIZE || count > MOST_LISTED_ELEMENTS) return false;
  const Type **items = NEW_ARRAY(&doc->arena, const Type *, count);
  for (int64_t i = 0; i < count; i++) items[i] = vector->element;
  *derived = (TypeList){items, (uint32_t)count};
  return true;
}

// A constraint has compared them with the vector.
static bool infer_elements(Inferred *inferred, const Op *op) {
  for (uint32_t i = 0; i < op->results.count; i++) infer_type(inferred, op_result_type(op, i));
  return true;
}

const Hook vector_part_hooks[] = {
    {"vector.extract", .verify = verify_extract, .infer_types = infer_extract,
     .is_compatible_result = is_compatible_extract},
    {"vector.insert", .verify = verify_insert},
    {"vector.insert_strided_slice", .verify = verify_insert_slice},
    {"vector.extract_strided_slice", .verify = verify_extract_slice},
    {"position is a multiple of the source length.", .holds = inserts_at_multiple},
    {"position is a multiple of the result length.", .holds = extracts_at_multiple},
    {"each_element", .derive_types = derive_elements},
    {"vector.to_elements", .infer_types = infer_elements},
    {0},
};

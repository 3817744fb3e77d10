// The affine ops that reach into a memref: loads, stores, prefetches and DMA.
#include "dialects/affine/affine.h"

// `%memref[%i + 1, symbol(%n)]`
typedef struct {
  Operand memref;
  Slice indices;
} Access;

static bool parse_access(Parser *p, const char *map_name, Access *access) {
  if (!parse_operand(p, &access->memref)) return false;
  const Attr *map = parse_affine_map_of_operands(p, '[', &access->indices);
  if (map) add_attribute(p, map_name, map);
  return map != NULL;
}

static bool resolve_access(Parser *p, const Access *access, const Type *type) {
  return resolve_operand(p, access->memref, type) &&
         resolve_operands_as(p, access->indices, type_index(p->doc));
}

// `operands` start with the memref. Returns those after its indices.
static ValueList put_access(Printer *p, const Attr *map, ValueList operands) {
  put_format(p, " %v[", operands.items[0]);
  put_affine_results(p, map, values_after(operands, 1));
  put(p, "]");
  return values_after(operands, 1 + affine_input_count(map));
}

static bool is_ranked_memref(const Type *type) {
  return type->kind == TYPE_MEMREF && !type->unranked;
}

// `{...} : memref<4xf32>`
static const Type *parse_memref_type(Parser *p) {
  if (!parse_attribute_dictionary(p)) return NULL;
  uint32_t at = here(p);
  const Type *type = expect(p, ':') ? parse_type(p) : NULL;
  if (!type || is_ranked_memref(type)) return type;
  custom_error(p, at, "invalid kind of type specified: expected builtin.memref, but found %T",
               type);
  return NULL;
}

// Loads and stores

static bool moves_vector(const Op *op) {
  return str_starts_with(op->info->name->str, "affine.vector_");
}

// The type of what is loaded or stored.
static const Type *parse_moved_type(Parser *p, const Type *memref) {
  if (!memref || !moves_vector(current_op(p))) return memref ? memref->element : NULL;
  if (!expect(p, ',')) return NULL;
  uint32_t at = here(p);
  const Type *type = parse_type(p);
  if (!type || type->kind == TYPE_VECTOR) return type;
  custom_error(p, at, "invalid kind of type specified: expected builtin.vector, but found %T",
               type);
  return NULL;
}

static bool parse_load(Parser *p) {
  Access access;
  const Type *memref = parse_access(p, "map", &access) ? parse_memref_type(p) : NULL;
  const Type *type = parse_moved_type(p, memref);
  if (type) add_result(p, type);
  return type && resolve_access(p, &access, memref);
}

static bool parse_store(Parser *p) {
  Operand value;
  Access access;
  if (!parse_operand(p, &value) || !expect(p, ',') || !parse_access(p, "map", &access))
    return false;
  const Type *memref = parse_memref_type(p);
  const Type *type = parse_moved_type(p, memref);
  return type && resolve_operand(p, value, type) && resolve_access(p, &access, memref);
}

static void print_move(Printer *p, const Op *op) {
  bool stores = !op->results.count;
  if (stores) put_format(p, " %v,", op_operand(op, 0));
  put_access(p, op_attribute(op, "map"), values_after(op->operands, stores));
  put_attribute_dictionary(p, op, "map");
  put_format(p, " : %t", op_operand_type(op, stores));
  if (moves_vector(op))
    put_format(p, ", %t", stores ? op_operand_type(op, 0) : op_result_type(op, 0));
}

static bool verify_indexing(Verifier *v, const Op *op, const Type *memref) {
  const Attr *map = op_attribute(op, "map");
  ValueList indices = op_values(op, "indices");
  if (map->count != memref->rank)
    return op_error(v, "affine map num results must equal memref rank");
  if (affine_input_count(map) != indices.count)
    return op_error(v, "expects as many subscripts as affine map inputs");
  return verify_affine_inputs(v, indices, map->dimension_count);
}

// A type of an unknown dialect passes for a memref, and says nothing more.
static bool verify_move(Verifier *v, const Op *op, const Type *moved, const char *mismatch) {
  const Type *memref = op_type(op, "memref");
  if (memref->kind != TYPE_MEMREF) return skip_unmodelled(v);
  if (!moves_vector(op))
    return (types_match(moved, memref->element) || op_error(v, mismatch)) &&
           verify_indexing(v, op, memref);
  return verify_indexing(v, op, memref) &&
         (moved->kind != TYPE_VECTOR || types_match(moved->element, memref->element) ||
          op_error(v, "requires memref and vector types of the same elemental type"));
}

static bool verify_load(Verifier *v, Op *op) {
  return verify_move(v, op, op_result_type(op, 0), "result type must match element type of memref");
}

static bool verify_store(Verifier *v, Op *op) {
  return verify_move(v, op, op_type(op, "value"),
                     "value to store must have the same type as memref element type");
}

// affine.prefetch

// Any keyword. `*index` is its place among `keywords`, or NOT_FOUND.
static bool parse_specifier(Parser *p, const char *keywords, uint32_t *index) {
  if (!expect(p, ',')) return false;
  if (!at_token(p, TOKEN_IDENTIFIER)) return custom_error(p, here(p), "expected valid keyword");
  *index = str_word_index(keywords, token_text(p));
  advance(p);
  return true;
}

static bool parse_prefetch(Parser *p) {
  Access access;
  uint32_t is_write = 0, is_data = 0;
  if (!parse_access(p, "map", &access) || !parse_specifier(p, "read write", &is_write) ||
      !expect(p, ',') || !expect_keyword(p, "locality") || !expect(p, '<') ||
      !parse_attribute_of_kind(p, "localityHint", ATTR_INTEGER, type_integer(p->doc, 32)) ||
      !expect(p, '>') || !parse_specifier(p, "instr data", &is_data))
    return false;
  const Type *memref = parse_memref_type(p);
  if (!memref || !resolve_access(p, &access, memref)) return false;
  if (is_write == NOT_FOUND)
    return custom_error(p, op_name_at(p), "rw specifier has to be 'read' or 'write'");
  if (is_data == NOT_FOUND)
    return custom_error(p, op_name_at(p), "cache type has to be 'data' or 'instr'");
  add_attribute(p, "isWrite", attr_integer(p->doc, type_integer(p->doc, 1), is_write));
  add_attribute(p, "isDataCache", attr_integer(p->doc, type_integer(p->doc, 1), is_data));
  return true;
}

static void print_prefetch(Printer *p, const Op *op) {
  put_access(p, op_attribute(op, "map"), op->operands);
  put_format(p, ", %s, locality<%d>, %s", op_attribute(op, "isWrite")->integer ? "write" : "read",
             op_attribute(op, "localityHint")->integer,
             op_attribute(op, "isDataCache")->integer ? "data" : "instr");
  put_attribute_dictionary(p, op, "map localityHint isDataCache isWrite");
  put_format(p, " : %t", op_operand_type(op, 0));
}

static bool verify_prefetch(Verifier *v, Op *op) {
  const Attr *map = op_attribute(op, "map");
  const Type *memref = op_type(op, "memref");
  if (memref->kind == TYPE_MEMREF && map->count != memref->rank)
    return op_error(v, "affine.prefetch affine map num results must equal memref rank");
  if (affine_input_count(map) + 1 != op->operands.count) return op_error(v, "too few operands");
  return verify_affine_indices(v, op_values(op, "indices"), "");
}

// DMA. affine.dma_start has all three of these accesses, and affine.dma_wait only the last.

enum { SOURCE, DESTINATION, TAG, ACCESS_COUNT };
static const struct {
  const char *map, *role, *noun;
} dma_accesses[] = {
    {"src_map", "src ", "source"}, {"dst_map", "dst ", "destination"}, {"tag_map", "tag ", "tag"}};

static bool parse_dma_start(Parser *p) {
  Access accesses[ACCESS_COUNT];
  for (uint32_t i = 0; i < ACCESS_COUNT; i++)
    if (!parse_access(p, dma_accesses[i].map, &accesses[i]) || !expect(p, ',')) return false;
  Operand size;
  Slice stride = {0}, types;
  if (!parse_operand(p, &size) || (accept(p, ',') && !parse_operands(p, 0, &stride))) return false;
  if (stride.count && stride.count != 2)
    return custom_error(p, op_name_at(p), "expected two stride related operands");
  if (!expect(p, ':') || !parse_types(p, &types)) return false;
  if (types.count != ACCESS_COUNT) return custom_error(p, op_name_at(p), "expected three types");
  for (uint32_t i = 0; i < ACCESS_COUNT; i++)
    resolve_access(p, &accesses[i], p->types.items[types.first + i]);
  return resolve_operand(p, size, type_index(p->doc)) &&
         resolve_operands_as(p, stride, type_index(p->doc));
}

static bool parse_dma_wait(Parser *p) {
  Access tag;
  Operand size;
  if (!parse_access(p, "tag_map", &tag) || !expect(p, ',') || !parse_operand(p, &size) ||
      !expect(p, ':'))
    return false;
  const Type *type = parse_type(p);
  return type && resolve_access(p, &tag, type) && resolve_operand(p, size, type_index(p->doc)) &&
         (is_ranked_memref(type) ||
          custom_error(p, op_name_at(p), "expected tag to be of memref type"));
}

static uint32_t first_access(const Op *op) { return op_is(op, "affine.dma_wait") ? TAG : SOURCE; }

static void print_dma(Printer *p, const Op *op) {
  const Type *types[ACCESS_COUNT];
  uint32_t count = 0;
  ValueList rest = op->operands;
  for (uint32_t i = first_access(op); i < ACCESS_COUNT; i++) {
    types[count++] = rest.items[0]->type;
    rest = put_access(p, op_attribute(op, dma_accesses[i].map), rest);
    put(p, ",");
  }
  put_format(p, " %V : ", count == 1 ? first_values(rest, 1) : rest);
  put_type_list(p, (TypeList){types, count});
}

static bool verify_dma_indices(Verifier *v, ValueList indices, const char *role) {
  for (uint32_t i = 0; i < indices.count; i++) {
    ValueList index = {indices.items + i, 1};
    if (!types_match(index.items[0]->type, type_index(v->doc)))
      return op_error(v, "%sindex to dma_%s must have 'index' type", role,
                      *role ? "start" : "wait");
    if (!verify_affine_indices(v, index, role)) return false;
  }
  return true;
}

static bool verify_dma(Verifier *v, Op *op) {
  bool waits = first_access(op) == TAG;
  ValueList indices[ACCESS_COUNT], rest = op->operands;
  for (uint32_t i = first_access(op); i < ACCESS_COUNT; i++) {
    const Attr *map = op_attribute(op, dma_accesses[i].map);
    if (!rest.count)
      return would_crash(v, message(&v->doc->arena, "it has a %s", dma_accesses[i].noun), (Str){0});
    if (!is_ranked_memref(rest.items[0]->type))
      return op_error(v, "expected DMA %s to be of memref type", dma_accesses[i].noun);
    if (!attr_is(map, ATTR_AFFINE_MAP))
      return would_crash(v, message(&v->doc->arena, "'%s' is an affine map", dma_accesses[i].map),
                         (Str){0});
    indices[i] = first_values(values_after(rest, 1), affine_input_count(map));
    rest = values_after(rest, 1 + affine_input_count(map));
  }
  if (waits)
    return verify_dma_indices(v, indices[TAG], "") &&
           (rest.count || would_crash(v, str_of("it has a number of elements"), (Str){0}));
  if (rest.count != 1 && rest.count != 3) return op_error(v, "incorrect number of operands");
  for (uint32_t i = 0; i < ACCESS_COUNT; i++)
    if (!verify_dma_indices(v, indices[i], dma_accesses[i].role)) return false;
  return true;
}

const Hook affine_memory_hooks[] = {
    {"affine.load|affine.vector_load", .parse = parse_load, .print = print_move,
     .verify = verify_load},
    {"affine.store|affine.vector_store", .parse = parse_store, .print = print_move,
     .verify = verify_store},
    {"affine.prefetch", .parse = parse_prefetch, .print = print_prefetch,
     .verify = verify_prefetch},
    {"affine.dma_start", .parse = parse_dma_start, .print = print_dma, .verify = verify_dma},
    {"affine.dma_wait", .parse = parse_dma_wait, .print = print_dma, .verify = verify_dma},
    {0},
};

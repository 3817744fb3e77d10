// omp's declarations, and the clauses that refer to them.
#include "dialects/omp/omp.h"
#include "ir/parameters.h"
#include "verify/control_flow.h"
#include "verify/functions.h"

uint32_t omp_first_repeat(Verifier *v, ValueList values, const char *list) {
  for (uint32_t i = 0; i < values.count; i++) {
    const Value *value = values.items[i];
    if (!value->block) continue;
    const uintptr_t key[] = {(uintptr_t)list, (uintptr_t)value->op, (uintptr_t)value->block,
                             value->index};
    Str bytes = {(const char *)key, sizeof key};
    if (first_claim(v->doc, v->op->index, bytes, &values.items[i]) != &values.items[i]) return i;
  }
  return NOT_FOUND;
}

// The type of the first argument of a region; NULL if there is none to rely on.
static const Type *first_argument_type(const Op *op, uint32_t region) {
  const Block *entry =
      op_is_sound(op) && region < op->rare->region_count ? op->rare->regions[region]->first : NULL;
  return block_is_certain(entry) && entry->arguments.count ? entry->arguments.items[0]->type : NULL;
}

// Reductions

enum { ALLOC, INITIALIZER, COMBINER, ATOMIC, CLEANUP };

static bool verify_yields(Verifier *v, const Op *op, uint32_t region, const char *noun) {
  if (region_yields(op_region(op, region), "omp.yield", op_attribute(op, "type")->type))
    return true;
  return op_error(v, "expects %s region to yield a value of the reduction type", noun);
}

static bool verify_initializer(Verifier *v, const Op *op, const Type *type) {
  const Block *entry = op_entry_block(op, INITIALIZER);
  if (!entry) return op_error(v, "expects non-empty initializer region");
  bool allocates = op_entry_block(op, ALLOC);
  uint32_t count = entry->arguments.count;
  if (count != 1 && count != 2)
    return op_error(v, "expects one or two arguments to the initializer region");
  if (count != 1u + allocates)
    return op_error(v, "expects %s to the initializer region when %s allocation region is used",
                    allocates ? "two arguments" : "one argument", allocates ? "an" : "no");
  if (!arguments_start_with(entry, count, type))
    return op_error(v, "expects initializer region argument to match the reduction type");
  return verify_yields(v, op, INITIALIZER, "initializer");
}

static bool verify_atomic_combiner(Verifier *v, const Block *entry, const Type *type) {
  const Type *pointer = entry->arguments.count == 2 ? entry->arguments.items[0]->type : NULL;
  if (!pointer || !arguments_start_with(entry, 2, pointer))
    return op_error(v, "expects atomic reduction region with two arguments of the same type");
  bool fits = pointer->kind == TYPE_MEMREF
                  ? !pointer->unranked && types_match(pointer->element, type)
                  : type_is_text(pointer) || type_may_be(pointer, "llvm.ptr");
  return fits || op_error(v, "expects atomic reduction region arguments to be accumulators "
                             "containing the reduction type");
}

static bool verify_reduction_regions(Verifier *v, Op *op) {
  const Type *type = op_attribute(op, "type")->type;
  if (!verify_yields(v, op, ALLOC, "alloc") || !verify_initializer(v, op, type)) return false;
  const Block *combiner = op_entry_block(op, COMBINER), *atomic = op_entry_block(op, ATOMIC),
              *cleanup = op_entry_block(op, CLEANUP);
  if (!combiner) return op_error(v, "expects non-empty reduction region");
  if (combiner->arguments.count != 2 || !arguments_start_with(combiner, 2, type))
    return op_error(v, "expects reduction region with two arguments of the reduction type");
  if (!verify_yields(v, op, COMBINER, "reduction") ||
      (atomic && !verify_atomic_combiner(v, atomic, type)))
    return false;
  return !cleanup || (cleanup->arguments.count == 1 && arguments_start_with(cleanup, 1, type)) ||
         op_error(v, "expects cleanup region with one argument of the reduction type");
}

bool omp_verify_reductions(Verifier *v, const Op *op, uint32_t clause) {
  const RegionClause *fields = &omp_region_clauses[clause];
  ValueList variables = omp_clause_operands(op, clause);
  const Attr *symbols = op_attribute(op, fields->symbols);
  const Attr *flags = op_attribute(op, fields->by_reference);
  if (!variables.count) return !symbols || op_error(v, "unexpected reduction symbol references");
  if (!symbols || symbols->count != variables.count)
    return op_error(v, "expected as many reduction symbol references as reduction variables");
  if (flags && flags->count != variables.count)
    return bare_error(v, op,
                      "expected as many reduction variable by reference attributes as reduction "
                      "variables");
  uint32_t repeat = omp_first_repeat(v, variables, fields->keyword);
  for (uint32_t i = 0; i < variables.count; i++) {
    if (i == repeat) return op_error(v, "accumulator variable used more than once");
    const Op *found = verify_lookup(v, symbols->items[i], SCOPE_NEAREST, "omp.declare_reduction");
    if (!found)
      return op_error(v, "expected symbol reference %A to point to a reduction declaration",
                      symbols->items[i]);
    const Type *given = variables.items[i]->type, *wanted = first_argument_type(found, ATOMIC);
    if (wanted && !types_match(given, wanted))
      return op_error(v,
                      "expected accumulator (%T) to be the same type as reduction declaration (%T)",
                      given, wanted);
  }
  return true;
}

// Privatizers

enum { INIT, COPY, DEALLOC, PRIVATIZER_REGIONS };

static const Type *privatized_type(const Op *privatizer) {
  const Type *type = NULL;
  for (uint32_t i = 0; i < PRIVATIZER_REGIONS && !type; i++)
    type = first_argument_type(privatizer, i);
  return type;
}

static bool is_firstprivate(const Op *privatizer) {
  return attr_is_case(op_attribute(privatizer, "data_sharing_type"), "firstprivate");
}

// `type` is what must be yielded, or NULL if nothing may be.
static bool verify_exit(Verifier *v, const Op *last, const Type *type) {
  if (!op_is(last, "omp.yield"))
    return bare_error(v, last, "expected exit block terminator to be an `omp.yield` op.");
  ValueList values = last->operands;
  if (!type)
    return !values.count || bare_error(v, last, "Did not expect any values to be yielded.");
  if (values.count == 1 && types_match(values.items[0]->type, type)) return true;
  Text given = {.arena = &v->doc->arena};
  for (uint32_t i = 0; i < values.count; i++)
    message_add(&given, i ? ", %T" : "%T", values.items[i]->type);
  return bare_error(v, last, "Invalid yielded value. Expected type: %T, got: %S", type,
                    values.count ? text_str(&given) : str_of("None"));
}

static bool verify_privatizer_region(Verifier *v, const Op *op, uint32_t index) {
  static const char *const names[] = {"init", "copy", "dealloc"};
  const Region *region = op_region(op, index);
  if (!region->first) return true;
  uint32_t wanted = index == DEALLOC ? 1 : 2;
  if (region->first->arguments.count != wanted)
    return bare_error(v, op, "`%s`: expected %u region arguments, got: %u", names[index], wanted,
                      region->first->arguments.count);
  const Type *type = index == DEALLOC ? NULL : region->first->arguments.items[0]->type;
  EACH_BLOCK (block, region) {
    const Op *last = last_op_of(block);
    if (last && !last->rare->successor_count && !verify_exit(v, last, type)) return false;
  }
  return true;
}

static bool verify_privatizer(Verifier *v, Op *op) {
  const Type *type = privatized_type(op);
  for (uint32_t i = 0; i < PRIVATIZER_REGIONS; i++) {
    const Block *entry = op_entry_block(op, i);
    for (uint32_t k = 0; type && entry && k < entry->arguments.count; k++)
      if (!types_match(entry->arguments.items[k]->type, type))
        return bare_error(v, op, "Region argument type mismatch: got %T expected %T.",
                          entry->arguments.items[k]->type, type);
  }
  if (!verify_privatizer_region(v, op, INIT)) return false;
  if (is_firstprivate(op) != (op_entry_block(op, COPY) != NULL))
    return bare_error(v, op,
                      is_firstprivate(op)
                          ? "`firstprivate` clauses require at least a `copy` region."
                          : "`private` clauses do not require a `copy` region.");
  return verify_privatizer_region(v, op, COPY) && verify_privatizer_region(v, op, DEALLOC);
}

bool omp_verify_privatizers(Verifier *v, const Op *op) {
  ValueList variables = omp_clause_operands(op, CLAUSE_PRIVATE);
  const Attr *symbols = op_attribute(op, "private_syms");
  uint32_t count = symbols ? symbols->count : 0;
  if (count != variables.count)
    return bare_error(v, op,
                      "inconsistent number of private variables and privatizer op symbols, private "
                      "vars: %u vs. privatizer op symbols: %u",
                      variables.count, count);
  for (uint32_t i = 0; i < count; i++) {
    const Op *found = verify_lookup(v, symbols->items[i], SCOPE_NEAREST, "omp.private");
    if (!found)
      return bare_error(v, op, "failed to lookup privatizer op with symbol: '%A'",
                        symbols->items[i]);
    const Type *given = variables.items[i]->type, *wanted = privatized_type(found);
    if (wanted && !types_match(given, wanted))
      return bare_error(v, op,
                        "type mismatch between a %sprivate variable and its privatizer op, var "
                        "type: %T vs. privatizer op type: %T",
                        is_firstprivate(found) ? "first" : "", given, wanted);
  }
  return true;
}

bool omp_verify_simd_privatizers(Verifier *v, const Op *op) {
  const Attr *symbols = op_attribute(op, "private_syms");
  for (uint32_t i = 0; symbols && i < symbols->count; i++) {
    const Op *found = verify_lookup(v, symbols->items[i], SCOPE_NEAREST, "omp.private");
    if (!found) return bare_error(v, op, "Cannot find privatizer '%A'", symbols->items[i]);
    if (is_firstprivate(found)) return bare_error(v, op, "FIRSTPRIVATE cannot be used with SIMD");
  }
  return true;
}

// Copy functions, critical sections and mappers

static bool verify_copy_function(Verifier *v, const Attr *symbol, const Type *variable) {
  const Op *function = verify_lookup(v, symbol, SCOPE_NEAREST, "func.func llvm.func");
  if (!function)
    return op_error(v, "expected symbol reference %A to point to a copy function", symbol);
  const Type *type = function_signature(function);
  if (!type || type_is_text(type)) return true;
  if (type->members.count != 2)
    return op_error(v, "expected copy function %A to have 2 operands", symbol);
  const Type *argument = type->members.items[0];
  if (!types_match(argument, type->members.items[1]))
    return op_error(v, "expected copy function %A arguments to have the same type", symbol);
  return types_match(argument, variable) ||
         op_error(v,
                  "expected copy function arguments' type (%T) to be the same as copyprivate "
                  "variable's type (%T)",
                  argument, variable);
}

bool omp_verify_copy_functions(Verifier *v, const Op *op) {
  ValueList variables = op_values(op, "copyprivate_vars");
  const Attr *symbols = op_attribute(op, "copyprivate_syms");
  uint32_t count = symbols ? symbols->count : 0;
  if (count != variables.count)
    return op_error(v,
                    "inconsistent number of copyprivate vars (= %u) and functions (= %u), both "
                    "must be equal",
                    variables.count, count);
  for (uint32_t i = 0; i < count; i++)
    if (!verify_copy_function(v, symbols->items[i], variables.items[i]->type)) return false;
  return true;
}

static bool verify_hint(Verifier *v, Op *op) {
  int64_t hint = op_integer(op, "hint");
  if ((hint & 3) == 3)
    return op_error(v, "the hints omp_sync_hint_uncontended and omp_sync_hint_contended cannot be "
                       "combined");
  return (hint & 12) != 12 ||
         op_error(v, "the hints omp_sync_hint_nonspeculative and omp_sync_hint_speculative cannot "
                     "be combined.");
}

static bool verify_critical_uses(Verifier *v, Op *op) {
  const Attr *name = op_attribute(op, "name");
  return !name || verify_lookup(v, name, SCOPE_NEAREST, "omp.critical.declare") ||
         op_error(v, "expected symbol reference %A to point to a critical declaration", name);
}

static bool verify_mapper(Verifier *v, Op *op) {
  const Block *body = op_entry_block(op, 0);
  if (!body) return would_crash(v, str_of("its region has a block"), (Str){0});
  const Op *last = last_op_of(body);
  return !last || op_is(last, "omp.declare_mapper.info") ||
         op_error(v, "expected terminator to be a DeclareMapperInfoOp");
}

static bool verify_map_info(Verifier *v, Op *op) {
  const Attr *mapper = op_attribute(op, "mapper_id");
  if (mapper && !verify_lookup(v, mapper, SCOPE_NEAREST, "omp.declare_mapper"))
    return bare_error(v, op, "invalid mapper id");
  ValueList members = op_values(op, "members");
  for (uint32_t i = 0; i < members.count; i++)
    if (members.items[i]->block && !op_is(members.items[i]->op, "omp.map.info"))
      return op_error(v, "'members' arguments must be defined by 'omp.map.info' ops");
  return true;
}

const Hook omp_symbol_hooks[] = {
    {"omp.declare_reduction", .verify_regions = verify_reduction_regions},
    {"omp.private", .verify_regions = verify_privatizer},
    {"omp.critical.declare", .verify = verify_hint},
    {"omp.critical", .verify_symbol_uses = verify_critical_uses},
    {"omp.declare_mapper", .verify_regions = verify_mapper},
    {"omp.map.info", .verify = verify_map_info},
    {0},
};

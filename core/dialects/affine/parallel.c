// affine.parallel. Each side has one map for all its bounds, and a list that divides the map's
// results into a group for each loop.
#include "dialects/affine/affine.h"
#include "ir/dense.h"

typedef struct {
  const char *map, *groups, *prefix, *noun;
} Side;
static const Side lower = {"lowerBoundsMap", "lowerBoundsGroups", "max", "lower"};
static const Side upper = {"upperBoundsMap", "upperBoundsGroups", "min", "upper"};

// In the order of arith's AtomicRMWKind.
static const char reduction_names[] = "addf addi andi assign maximumf maxnumf maxs maxu minimumf "
                                      "minnumf mins minu mulf muli ori xori";

static Str reduction_name(const Attr *kind) {
  Str rest = str_of(reduction_names), name = str_next_word(&rest);
  for (int64_t i = 0; i < kind->integer && rest.length; i++) name = str_next_word(&rest);
  return name;
}

// Syntax

// The distinct operands that a side has so far, as dimensions or as symbols.
typedef struct {
  VEC(Operand) operands;
  NameTable seen; // Binds an operand's spelling to its AffineExpr.
} Inputs;

typedef struct {
  Inputs dimensions, symbols;
  VEC(const AffineExpr *) results;
  VEC(int64_t) groups;
} Bounds;

static const AffineExpr *input_for(Parser *p, Inputs *inputs, Operand operand, bool is_symbol) {
  Name *name = names_intern(p->arena, &inputs->seen,
                            message(p->arena, "%N#%u", operand.name, operand.number));
  if (!name->binding) {
    const AffineExpr **input = name->binding = NEW(p->arena, const AffineExpr *);
    *input = (is_symbol ? affine_symbol : affine_dimension)(p->doc, inputs->operands.count);
    VEC_PUSH(p->arena, inputs->operands, operand);
  }
  return *(const AffineExpr **)name->binding;
}

static bool parse_group(Parser *p, const Side *side, Bounds *bounds) {
  Slice operands;
  const Attr *map = accept_keyword(p, side->prefix)
                        ? parse_affine_map_of_operands(p, '(', &operands)
                        : parse_affine_expr_of_operands(p, &operands);
  if (!map) return false;
  const AffineExpr **inputs = NEW_ARRAY(p->arena, const AffineExpr *, operands.count + 1);
  for (uint32_t i = 0; i < operands.count; i++) {
    bool is_symbol = i >= map->dimension_count;
    inputs[i] = input_for(p, is_symbol ? &bounds->symbols : &bounds->dimensions,
                          p->operands.items[operands.first + i], is_symbol);
  }
  AffineSubstitution substitution = {inputs, inputs + map->dimension_count, map->dimension_count,
                                     map->symbol_count};
  for (uint32_t i = 0; i < map->count; i++)
    VEC_PUSH(p->arena, bounds->results, affine_substitute(p->doc, map->exprs[i], &substitution));
  VEC_PUSH(p->arena, bounds->groups, map->count);
  return true;
}

static void resolve_inputs(Parser *p, const Inputs *inputs) {
  for (uint32_t i = 0; i < inputs->operands.count; i++)
    resolve_operand(p, inputs->operands.items[i], type_index(p->doc));
}

// `(0, max(%i, symbol(%n)))`
static bool parse_bounds(Parser *p, const Side *side) {
  Bounds bounds = {0};
  if (!expect(p, '(')) return false;
  for (bool more = !at_token(p, ')'); more; more = accept(p, ','))
    if (!parse_group(p, side, &bounds)) return false;
  if (!expect(p, ')')) return false;
  resolve_inputs(p, &bounds.dimensions);
  resolve_inputs(p, &bounds.symbols);
  add_attribute(p, side->map,
                affine_map(p->doc, bounds.dimensions.operands.count, bounds.symbols.operands.count,
                           bounds.results.items, bounds.results.count));
  add_attribute(p, side->groups,
                attr_dense_integers(p->doc, TYPE_TENSOR, type_integer(p->doc, 32),
                                    bounds.groups.items, bounds.groups.count));
  return true;
}

static void push_i64(Parser *p, int64_t value) {
  VEC_PUSH(p->arena, p->attributes, attr_integer(p->doc, type_integer(p->doc, 64), value));
}

// Takes what has been pushed on `p->attributes` from `first` on.
static void add_array(Parser *p, const char *name, uint32_t first) {
  uint32_t count = p->attributes.count - first;
  add_attribute(p, name, attr_array(p->doc, count ? p->attributes.items + first : NULL, count));
  p->attributes.count = first;
}

static bool parse_steps(Parser *p, uint32_t loop_count) {
  uint32_t first = p->attributes.count;
  if (accept_keyword(p, "step")) {
    const Attr *steps = parse_affine_map_of_operands(p, '(', &(Slice){0});
    if (!steps) return false;
    if (steps->count && !map_is_constant(steps))
      return custom_error(p, op_name_at(p), "steps must be constant integers");
    for (uint32_t i = 0; i < steps->count; i++) push_i64(p, steps->exprs[i]->value);
  } else {
    for (uint32_t i = 0; i < loop_count; i++) push_i64(p, 1);
  }
  add_array(p, "steps", first);
  return true;
}

static bool parse_reductions(Parser *p) {
  uint32_t first = p->attributes.count;
  if (accept_keyword(p, "reduce")) {
    if (!expect(p, '(')) return false;
    do {
      uint32_t at = here(p);
      const Attr *name =
          parse_attribute_of_kind(p, NULL, ATTR_STRING, type_intern(p->doc, &(Type){TYPE_NONE}));
      if (!name) return false;
      uint32_t kind = str_word_index(reduction_names, name->text->str);
      if (kind == NOT_FOUND) return custom_error(p, at, "invalid reduction value: %A", name);
      push_i64(p, kind);
    } while (accept(p, ','));
    if (!expect(p, ')')) return false;
  }
  add_array(p, "reductions", first);
  return true;
}

static bool parse_parallel(Parser *p) {
  Slice variables;
  if (!parse_induction_variables(p, &variables) || !expect(p, '=') || !parse_bounds(p, &lower) ||
      !expect_keyword(p, "to") || !parse_bounds(p, &upper) || !parse_steps(p, variables.count) ||
      !parse_reductions(p) || !parse_optional_results(p, &(Slice){0}))
    return false;
  Region *body = parse_region(p, variables, false);
  if (body) ensure_terminator(p, body, "affine.yield");
  return body && parse_attribute_dictionary(p);
}

static DenseNumbers groups_of(Document *doc, const Op *op, const Side *side) {
  return dense_numbers(&doc->arena, op_attribute(op, side->groups));
}

static ValueList operands_of(const Op *op, const Side *side) {
  uint32_t count = affine_input_count(op_attribute(op, lower.map));
  return side == &lower ? first_values(op->operands, count) : values_after(op->operands, count);
}

static void put_bounds(Printer *p, const Op *op, const Side *side) {
  const Attr *map = op_attribute(op, side->map);
  DenseNumbers groups = groups_of(printer_document(p), op, side);
  ValueList operands = operands_of(op, side);
  for (uint32_t i = 0, next = 0; i < groups.count && put_comma(p, i); i++) {
    uint32_t size = (uint32_t)dense_integer(&groups, i);
    if (size != 1) put_format(p, "%s(", side->prefix);
    for (uint32_t k = 0; k < size && next < map->count && put_comma(p, k); k++)
      put_affine_expr(p, map->exprs[next++], first_values(operands, map->dimension_count),
                      values_after(operands, map->dimension_count));
    if (size != 1) put(p, ")");
  }
}

static void put_steps(Printer *p, const Attr *steps) {
  bool are_ones = true;
  for (uint32_t i = 0; i < steps->count; i++) are_ones &= steps->items[i]->integer == 1;
  if (are_ones) return;
  put(p, " step (");
  for (uint32_t i = 0; i < steps->count && put_comma(p, i); i++)
    put_format(p, "%d", steps->items[i]->integer);
  put(p, ")");
}

static void print_parallel(Printer *p, const Op *op) {
  put_format(p, " (%V) = (", op_entry_block(op, 0)->arguments);
  put_bounds(p, op, &lower);
  put(p, ") to (");
  put_bounds(p, op, &upper);
  put(p, ")");
  put_steps(p, op_attribute(op, "steps"));
  const Attr *reductions = op_attribute(op, "reductions");
  if (reductions->count) {
    put(p, " reduce (");
    for (uint32_t i = 0; i < reductions->count && put_comma(p, i); i++)
      put_quoted(p, reduction_name(reductions->items[i]));
    put_format(p, ") -> (%Y)", op->results);
  }
  put(p, " ");
  put_region(p, op->rare->regions[0], op->results.count ? REGION_TERMINATOR : 0);
  put_attribute_dictionary(
      p, op, "reductions lowerBoundsMap lowerBoundsGroups upperBoundsMap upperBoundsGroups steps");
}

// Verifier

static bool verify_groups(Verifier *v, const Op *op, const Side *side, const DenseNumbers *groups) {
  uint32_t total = 0;
  for (uint64_t i = 0; i < groups->count; i++) {
    uint32_t size = (uint32_t)dense_integer(groups, i);
    if (!size) return op_error(v, "expected %s bound map to have at least one result", side->noun);
    total += size;
  }
  return total == op_attribute(op, side->map)->count ||
         op_error(v, "expected %s bounds map to have %u results", side->noun, total);
}

static bool can_reduce(Str kind, const Type *type) {
  if (str_is(kind, "assign") || type_is_text(type)) return true;
  if (str_word_index("addf mulf maximumf minimumf", kind) != NOT_FOUND)
    return type->kind == TYPE_FLOAT || type_implements(type, str_of("FloatType")) != NO;
  if (type->kind != TYPE_INTEGER) return false;
  if (str_word_index("maxs mins", kind) != NOT_FOUND) return type->signedness == SIGNED;
  if (str_word_index("maxu minu", kind) != NOT_FOUND) return type->signedness == UNSIGNED;
  return str_word_index("addi muli ori andi", kind) != NOT_FOUND;
}

static bool verify_side(Verifier *v, const Op *op, const Side *side) {
  return verify_affine_inputs(v, operands_of(op, side),
                              op_attribute(op, side->map)->dimension_count);
}

static bool verify_parallel(Verifier *v, Op *op) {
  const Block *body = op_entry_block(op, 0);
  if (!block_is_certain(body)) return true;
  DenseNumbers lowers = groups_of(v->doc, op, &lower), uppers = groups_of(v->doc, op, &upper);
  uint32_t count = op_attribute(op, "steps")->count;
  if (lowers.count != count || uppers.count != count || body->arguments.count != count)
    return op_error(v,
                    "the number of region arguments (%u) and the number of map groups for lower "
                    "(%d) and upper bound (%d), and the number of steps (%u) must all match",
                    body->arguments.count, (int64_t)lowers.count, (int64_t)uppers.count, count);
  if (!verify_groups(v, op, &lower, &lowers) || !verify_groups(v, op, &upper, &uppers))
    return false;
  const Attr *reductions = op_attribute(op, "reductions");
  if (reductions->count != op->results.count)
    return op_error(v, "a reduction must be specified for each output");
  for (uint32_t i = 0; i < reductions->count; i++)
    if (!can_reduce(reduction_name(reductions->items[i]), op_result_type(op, i)))
      return op_error(v, "result type cannot match reduction attribute");
  return verify_side(v, op, &lower) && verify_side(v, op, &upper);
}

const Hook affine_parallel_hooks[] = {
    {"affine.parallel", .parse = parse_parallel, .print = print_parallel,
     .verify = verify_parallel},
    {0},
};

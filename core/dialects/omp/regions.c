// The syntax of the clauses that bind a region's arguments, and of omp.loop_nest.
#include "dialects/omp/omp.h"
#include "ods/values.h"
#include "parse/directive.h"
#include "parse/value_syntax.h"
#include "print/directive.h"
#include "verify/control_flow.h"

const RegionClause omp_region_clauses[] = {
    {"has_device_addr", "has_device_addr_vars"},
    {"host_eval", "host_eval_vars"},
    {"in_reduction", "in_reduction_vars", "in_reduction_syms", "in_reduction_byref"},
    {"map_entries", "map_vars"},
    {"private", "private_vars", "private_syms"},
    {"reduction", "reduction_vars", "reduction_syms", "reduction_byref"},
    {"task_reduction", "task_reduction_vars", "task_reduction_syms", "task_reduction_byref"},
    {"use_device_addr", "use_device_addr_vars"},
    {"use_device_ptr", "use_device_ptr_vars"},
};

ValueList omp_clause_operands(const Op *op, uint32_t clause) {
  const Field *field = def_field(op->info->def, str_of(omp_region_clauses[clause].operands));
  if (!field || (clause == CLAUSE_MAP && !op_is(op, "omp.target"))) return (ValueList){0};
  return op_field_values(op, field);
}

// The argument that takes a clause's operands; their types come next. NOT_FOUND if there is none.
static uint32_t argument_for(const Directive *directive, const char *field) {
  for (uint32_t i = 0; i < directive->count; i++) {
    const DirectiveArgument *argument = &directive->arguments[i];
    if (argument->field && str_is(argument->field->name->str, field)) return i;
  }
  return NOT_FOUND;
}

// `mod: inscan,`
static bool parse_reduction_modifier(Parser *p) {
  if (!accept_keyword(p, "mod")) return true;
  const Name *keyword = expect(p, ':') ? parse_any_keyword(p) : NULL;
  if (!keyword || !expect(p, ',')) return false;
  const Attr *modifier = make_enum_attribute(p->doc, "omp.reduction_modifier", keyword->str);
  if (modifier) add_attribute(p, "reduction_mod", modifier);
  return modifier != NULL;
}

// `[map_idx=0]`, or -1.
static bool parse_map_index(Parser *p, int64_t *index) {
  *index = -1;
  return !accept(p, '[') || (expect_keyword(p, "map_idx") && expect(p, '=') &&
                             parse_integer(p, index) && expect(p, ']'));
}

// `(byref @symbol %x -> %argument, ... : types)`. May fail without an error.
static bool parse_bindings(Parser *p, Directive *directive, uint32_t which) {
  const RegionClause *clause = &omp_region_clauses[which];
  uint32_t argument = argument_for(directive, clause->operands);
  if (argument == NOT_FOUND || !expect(p, '(') ||
      (which == CLAUSE_REDUCTION && !parse_reduction_modifier(p)))
    return false;
  bool has_maps = which == CLAUSE_PRIVATE && argument_for(directive, "private_maps") != NOT_FOUND;
  uint32_t first = p->arguments.count, first_symbol = p->attributes.count;
  VEC(int64_t) numbers = {0}; // Whether each is by reference, or else its map index.
  do {
    Operand operand;
    int64_t number = clause->by_reference && accept_keyword(p, "byref");
    if (clause->symbols) {
      const Attr *symbol = parse_attribute_of_kind(p, NULL, ATTR_REFERENCE, NULL);
      if (!symbol) return false;
      VEC_PUSH(p->arena, p->attributes, symbol);
    }
    if (!parse_operand(p, &operand) || !expect(p, TOKEN_ARROW) || !parse_argument(p, 0) ||
        (has_maps && !parse_map_index(p, &number)))
      return false;
    give_operand(p, directive, argument, operand);
    VEC_PUSH(p->arena, numbers, number);
  } while (accept(p, ','));
  Slice types;
  if (!expect(p, ':') || !parse_types(p, &types) || types.count != numbers.count || !expect(p, ')'))
    return false;
  type_arguments(p, first, parser_types(p, types));
  give_types(p, directive, argument + 1, types);
  if (which == CLAUSE_PRIVATE) accept_unit_keyword(p, "private_barrier", "private_needs_barrier");
  if (clause->symbols) add_attribute(p, clause->symbols, pop_array(p, first_symbol));
  if (clause->by_reference || has_maps)
    add_attribute(p, has_maps ? "private_maps" : clause->by_reference,
                  attr_integer_array(p->doc, has_maps ? 64 : 1, numbers.items, numbers.count));
  return true;
}

static bool parse_clauses_and_region(Parser *p, Directive *directive) {
  uint32_t first = p->arguments.count;
  for (uint32_t i = 0; i < REGION_CLAUSE_COUNT; i++) {
    if (!accept_keyword(p, omp_region_clauses[i].keyword) || parse_bindings(p, directive, i))
      continue;
    // MLIR gives the last clause the name of the one before it.
    const char *keyword = omp_region_clauses[i - (i == CLAUSE_USE_DEVICE_PTR)].keyword;
    return (p->op_has_failed ? value_follow_up : custom_error)(p, here(p), "invalid `%s` format",
                                                               keyword);
  }
  return parse_region(p, (Slice){first, p->arguments.count - first}, false) != NULL;
}

static void put_bindings(Printer *p, const Op *op, uint32_t which, ValueList operands,
                         ValueList arguments) {
  const RegionClause *clause = &omp_region_clauses[which];
  const Attr *symbols = clause->symbols ? op_attribute(op, clause->symbols) : NULL;
  const Attr *flags = clause->by_reference ? op_attribute(op, clause->by_reference) : NULL;
  const Attr *maps = which == CLAUSE_PRIVATE ? op_attribute(op, "private_maps") : NULL;
  const Attr *modifier = which == CLAUSE_REDUCTION ? op_attribute(op, "reduction_mod") : NULL;
  put_format(p, "%s(", clause->keyword);
  if (modifier) put_format(p, "mod: %S, ", attr_case(modifier));
  for (uint32_t i = 0; i < operands.count && i < arguments.count && put_comma(p, i); i++) {
    if (attr_is(flags, ATTR_DENSE_ARRAY) && i < flags->count && flags->integers[i])
      put(p, "byref ");
    if (attr_is(symbols, ATTR_ARRAY) && i < symbols->count) put_format(p, "%A ", symbols->items[i]);
    put_format(p, "%v -> %v", operands.items[i], arguments.items[i]);
    if (attr_is(maps, ATTR_DENSE_ARRAY) && i < maps->count && maps->integers[i] != -1)
      put_format(p, " [map_idx=%d]", maps->integers[i]);
  }
  put_format(p, " : %Y) ", operands);
  if (which == CLAUSE_PRIVATE && op_attribute(op, "private_needs_barrier"))
    put(p, "private_barrier ");
}

static void print_clauses_and_region(Printer *p, const PrintedDirective *directive) {
  const Op *op = directive->op;
  const Block *entry = op_entry_block(op, 0);
  ValueList arguments = entry ? entry->arguments : (ValueList){0};
  for (uint32_t i = 0; i < REGION_CLAUSE_COUNT; i++) {
    ValueList operands = omp_clause_operands(op, i);
    if (operands.count) put_bindings(p, op, i, operands, arguments);
    arguments = values_after(arguments, operands.count);
  }
  put_region(p, op->rare->regions[0], REGION_TERMINATOR);
}

// omp.loop_nest

// `collapse(2) tiles(4, 8)`
static bool parse_nest_shape(Parser *p) {
  int64_t value = 1;
  if (accept_keyword(p, "collapse") &&
      !(expect(p, '(') && parse_integer(p, &value) && expect(p, ')')))
    return false;
  if (value > 1)
    add_attribute(p, "collapse_num_loops", attr_integer(p->doc, type_integer(p->doc, 64), value));
  if (!accept_keyword(p, "tiles")) return true;
  VEC(int64_t) sizes = {0};
  if (!expect(p, '(')) return false;
  do {
    if (!parse_integer(p, &value)) return false;
    VEC_PUSH(p->arena, sizes, value);
  } while (accept(p, ','));
  add_attribute(p, "tile_sizes", attr_integer_array(p->doc, 64, sizes.items, sizes.count));
  return expect(p, ')');
}

static bool parse_loop_nest(Parser *p) {
  Slice variables, lower, upper, steps;
  const Type *type =
      parse_arguments(p, '(', 0, &variables) && expect(p, ':') ? parse_type(p) : NULL;
  if (!type || !expect(p, '=') || !parse_counted_operands(p, variables.count, &lower) ||
      !expect_keyword(p, "to") || !parse_counted_operands(p, variables.count, &upper))
    return false;
  for (uint32_t i = 0; i < variables.count; i++)
    p->arguments.items[variables.first + i].type = type;
  accept_unit_keyword(p, "inclusive", "loop_inclusive");
  return expect_keyword(p, "step") && parse_counted_operands(p, variables.count, &steps) &&
         parse_nest_shape(p) && parse_region(p, variables, false) &&
         resolve_operands_as(p, lower, type) && resolve_operands_as(p, upper, type) &&
         resolve_operands_as(p, steps, type) && parse_attribute_dictionary(p);
}

static void print_loop_nest(Printer *p, const Op *op) {
  ValueList variables = op_entry_block(op, 0)->arguments;
  put_format(p, " (%V) : %t = (%V) to (%V) %sstep (%V) ", variables, variables.items[0]->type,
             op_values(op, "loop_lower_bounds"), op_values(op, "loop_upper_bounds"),
             op_attribute(op, "loop_inclusive") ? "inclusive " : "", op_values(op, "loop_steps"));
  int64_t collapsed = op_integer(op, "collapse_num_loops");
  if (collapsed > 1) put_format(p, "collapse(%d) ", collapsed);
  const Attr *tiles = op_attribute(op, "tile_sizes");
  if (tiles) {
    put(p, "tiles(");
    for (uint32_t i = 0; i < tiles->count && put_comma(p, i); i++)
      put_format(p, "%d", tiles->integers[i]);
    put(p, ") ");
  }
  put_region(p, op->rare->regions[0], REGION_TERMINATOR);
}

const Hook omp_region_hooks[] = {
    {"omp.PrivateRegion|omp.PrivateReductionRegion|omp.InReductionPrivateRegion|"
     "omp.InReductionPrivateReductionRegion|omp.TaskReductionRegion|omp.TargetOpRegion|"
     "omp.UseDeviceAddrUseDevicePtrRegion",
     .parse_directive = parse_clauses_and_region, .print_directive = print_clauses_and_region},
    {"omp.loop_nest", .parse = parse_loop_nest, .print = print_loop_nest},
    {0},
};

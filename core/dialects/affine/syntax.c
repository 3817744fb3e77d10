// The syntax of the affine ops that apply a map or a set to a list of operands.
#include "dialects/affine/affine.h"

// `(%i, %j)[%n]`
typedef struct {
  Slice dimensions, symbols;
} Inputs;

static bool read_inputs(Parser *p, Inputs *inputs) {
  inputs->symbols = (Slice){0};
  return parse_operands(p, '(', &inputs->dimensions) &&
         (!at_token(p, '[') || parse_operands(p, '[', &inputs->symbols));
}

static bool resolve_inputs(Parser *p, const Inputs *inputs) {
  return resolve_operands_as(p, inputs->dimensions, type_index(p->doc)) &&
         resolve_operands_as(p, inputs->symbols, type_index(p->doc));
}

// `noun` is "affine map" or "integer set".
static bool parse_inputs_of(Parser *p, const Attr *map, const char *noun) {
  Inputs inputs;
  if (!read_inputs(p, &inputs) || !resolve_inputs(p, &inputs)) return false;
  const char *part = inputs.dimensions.count != map->dimension_count ? "dim"
                     : inputs.symbols.count != map->symbol_count     ? "symbol"
                                                                     : NULL;
  return !part || custom_error(p, op_name_at(p), "%s operand count and %s %s count must match",
                               part, noun, part);
}

static void put_applied(Printer *p, const Attr *map, ValueList operands) {
  put_format(p, "%A(%V)", map, first_values(operands, map->dimension_count));
  ValueList symbols = values_after(operands, map->dimension_count);
  if (symbols.count) put_format(p, "[%V]", symbols);
}

// affine.apply, affine.min and affine.max

static bool parse_apply(Parser *p) {
  Inputs inputs;
  const Attr *map = parse_attribute_of_kind(p, "map", ATTR_AFFINE_MAP, NULL);
  if (!map || !read_inputs(p, &inputs) || !resolve_inputs(p, &inputs) ||
      !parse_attribute_dictionary(p))
    return false;
  if (inputs.dimensions.count != map->dimension_count || inputs.symbols.count != map->symbol_count)
    return custom_error(p, op_name_at(p), "dimension or symbol index mismatch");
  for (uint32_t i = 0; i < map->count; i++) add_result(p, type_index(p->doc));
  return true;
}

static bool parse_extremum(Parser *p) {
  Inputs inputs;
  add_result(p, type_index(p->doc));
  return parse_attribute_of_kind(p, "map", ATTR_AFFINE_MAP, NULL) && read_inputs(p, &inputs) &&
         parse_attribute_dictionary(p) && resolve_inputs(p, &inputs);
}

static void print_apply(Printer *p, const Op *op) {
  put(p, " ");
  put_applied(p, op_attribute(op, "map"), op->operands);
  put_attribute_dictionary(p, op, "map");
}

// affine.for and affine.if

// `%n`, `4` or `max #map(%i)[%n]`. NULL after an error.
static const Attr *parse_bound(Parser *p, bool is_lower) {
  const char *prefix = is_lower ? "max" : "min";
  bool has_prefix = accept_keyword(p, prefix);
  Slice operands;
  if (!parse_operands(p, 0, &operands)) return NULL;
  if (operands.count == 1) {
    const AffineExpr *symbol = affine_symbol(p->doc, 0);
    resolve_operands_as(p, operands, type_index(p->doc));
    return affine_map(p->doc, 0, 1, &symbol, 1);
  }
  if (operands.count) {
    custom_error(p, op_name_at(p), "expected only one loop bound operand");
    return NULL;
  }
  uint32_t at = here(p);
  const Attr *bound = parse_attribute(p, type_index(p->doc));
  if (!bound) return NULL;
  if (bound->kind == ATTR_INTEGER) return affine_constant_map(p->doc, bound->integer);
  if (bound->kind != ATTR_AFFINE_MAP) {
    custom_error(p, op_name_at(p), "expected valid affine map representation for loop bounds");
    return NULL;
  }
  if (!parse_inputs_of(p, bound, "affine map")) return NULL;
  if (bound->count <= 1 || has_prefix) return bound;
  custom_error(p, at, "%s loop bound affine map with multiple results requires '%s' prefix",
               is_lower ? "lower" : "upper", prefix);
  return NULL;
}

static void put_bound(Printer *p, const Attr *map, ValueList operands, const char *prefix) {
  if (map->count != 1) {
    put(p, prefix);
  } else if (!affine_input_count(map) && map->exprs[0]->kind == AFFINE_CONSTANT) {
    put_format(p, "%d", map->exprs[0]->value);
    return;
  } else if (affine_input_count(map) == 1 && map->exprs[0]->kind == AFFINE_SYMBOL) {
    put_operands(p, first_values(operands, 1));
    return;
  }
  put_applied(p, map, operands);
}

static bool parse_step(Parser *p) {
  const Type *index = type_index(p->doc);
  if (!accept_keyword(p, "step")) {
    add_attribute(p, "step", attr_integer(p->doc, index, 1));
    return true;
  }
  uint32_t at = here(p);
  const Attr *step = parse_attribute_of_kind(p, "step", ATTR_INTEGER, index);
  return step &&
         ((step->integer >= 0 && !(step->integer && step->type->width == 1)) ||
          custom_error(p, at, "expected step to be representable as a positive signed integer"));
}

static bool parse_for(Parser *p) {
  uint32_t first = p->arguments.count;
  if (!parse_argument(p, 0) || !expect(p, '=')) return false;
  p->arguments.items[first].type = type_index(p->doc);
  const Attr *lower = parse_bound(p, true);
  if (!lower) return false;
  if (!accept_keyword(p, "to")) return custom_error(p, here(p), "expected 'to' between bounds");
  const Attr *upper = parse_bound(p, false);
  if (!upper || !parse_step(p)) return false;
  add_attribute(p, "lowerBoundMap", lower);
  add_attribute(p, "upperBoundMap", upper);

  Slice carried, inits = {0}, results = {0};
  if (accept_keyword(p, "iter_args") &&
      (!parse_assignments(p, &carried, &inits) || !expect(p, TOKEN_ARROW) ||
       !parse_result_types(p, &results)))
    return false;
  TypeList types = parser_types(p, results);
  for (uint32_t i = 0; i < inits.count && i < types.count; i++)
    resolve_operand(p, p->operands.items[inits.first + i], types.items[i]);
  if (inits.count != types.count)
    return custom_error(p, op_name_at(p),
                        "mismatch between the number of loop-carried values and results");
  add_results(p, types);
  type_arguments(p, first + 1, types);
  add_operand_segments(
      p, (int64_t[]){affine_input_count(lower), affine_input_count(upper), inits.count}, 3);
  return parse_yielding_region(p, (Slice){first, inits.count + 1}, "affine.yield") &&
         parse_attribute_dictionary(p);
}

static void print_for(Printer *p, const Op *op) {
  ValueList arguments = op_entry_block(op, 0)->arguments, inits = op_values(op, "inits");
  put_format(p, " %v = ", arguments.items[0]);
  put_bound(p, op_attribute(op, "lowerBoundMap"), op_values(op, "lowerBoundOperands"), "max ");
  put(p, " to ");
  put_bound(p, op_attribute(op, "upperBoundMap"), op_values(op, "upperBoundOperands"), "min ");
  int64_t step = op_attribute(op, "step")->integer;
  if (step != 1) put_format(p, " step %d", step);
  if (inits.count) {
    put(p, " iter_args(");
    put_assignments(p, values_after(arguments, 1), inits);
    put_format(p, ") -> (%Y)", op->results);
  }
  put_yielding_region(p, op, 0);
  put_attribute_dictionary(p, op, "lowerBoundMap upperBoundMap step operandSegmentSizes");
}

static bool parse_if(Parser *p) {
  const Attr *set = parse_attribute_of_kind(p, "condition", ATTR_INTEGER_SET, NULL);
  if (!set || !parse_inputs_of(p, set, "integer set") || !parse_optional_results(p, &(Slice){0}) ||
      !parse_yielding_region(p, (Slice){0}, "affine.yield"))
    return false;
  if (!accept_keyword(p, "else"))
    add_empty_region(p);
  else if (!parse_yielding_region(p, (Slice){0}, "affine.yield"))
    return false;
  return parse_attribute_dictionary(p);
}

static void print_if(Printer *p, const Op *op) {
  put(p, " ");
  put_applied(p, op_attribute(op, "condition"), op->operands);
  put_optional_arrow_types(p, types_of(p, op->results));
  put_yielding_region(p, op, 0);
  if (op->rare->regions[1]->first) {
    put(p, " else");
    put_yielding_region(p, op, 1);
  }
  put_attribute_dictionary(p, op, "condition");
}

const Hook affine_syntax_hooks[] = {
    {"affine.apply", .parse = parse_apply, .print = print_apply},
    {"affine.min|affine.max", .parse = parse_extremum, .print = print_apply},
    {"affine.for", .parse = parse_for, .print = print_for},
    {"affine.if", .parse = parse_if, .print = print_if},
    {0},
};

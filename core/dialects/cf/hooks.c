// cf.switch, which cf.td cannot say in full.
#include "parse/op_syntax.h"
#include "verify/verifier.h"

// `^block` or `^block(%a, %b : t, u)`. Leaves the operands and their types on the stacks.
static bool parse_destination(Parser *p, bool is_default) {
  Slice operands, types;
  if (!parse_successor(p)) return false;
  if (!accept(p, '(')) return true;
  if (!parse_operands(p, 0, &operands)) return false;
  for (uint32_t i = 0; is_default && i < operands.count; i++) {
    Operand operand = p->operands.items[operands.first + i];
    uint32_t after = operand.at + operand.name->str.length;
    if (p->text[after] == '#')
      return syntax_error(p, after, "result number not allowed in argument list");
  }
  return expect(p, ':') && parse_types(p, &types) && expect(p, ')');
}

// The operands and the types that have been pushed since `*operands` and `*types` ended.
static void take_next(const Parser *p, Slice *operands, Slice *types) {
  operands->first += operands->count;
  operands->count = p->operands.count - operands->first;
  types->first += types->count;
  types->count = p->types.count - types->first;
}

// `, 1: ^a, 2: ^b(...)`
static bool parse_cases(Parser *p, const Type *flag_type) {
  uint32_t first = p->integers.count;
  while (accept(p, ',')) {
    int64_t value;
    uint32_t before = p->operands.count;
    if (!parse_integer(p, &value) || !expect(p, ':') || !parse_destination(p, false)) return false;
    VEC_PUSH(p->arena, p->integers, p->operands.count - before);
  }
  uint32_t count = p->integers.count - first;
  add_attribute(p, "case_operand_segments",
                attr_i32_array(p->doc, count ? p->integers.items + first : NULL, count));
  if (!count) return true;
  // No check reads the values themselves.
  Type vector = {.kind = TYPE_VECTOR, .rank = 1, .shape = &(int64_t){count}, .element = flag_type};
  Attr values = {.kind = ATTR_DENSE, .type = type_intern(p->doc, &vector)};
  add_attribute(p, "case_values", attr_intern(p->doc, &values));
  return true;
}

static bool parse_switch(Parser *p) {
  Operand flag;
  if (!parse_operand(p, &flag) || !expect(p, ':')) return false;
  uint32_t at = here(p);
  const Type *type = parse_type(p);
  if (!type) return false;
  if (type->kind != TYPE_INTEGER)
    return custom_error(
        p, at, "invalid kind of type specified: expected builtin.integer, but found %T", type);
  if (!expect(p, ',') || !expect(p, '[')) return false;

  at = here(p);
  Slice operands = {p->operands.count, 0}, types = {p->types.count, 0};
  if (!expect_keyword(p, "default") || !expect(p, ':') || !parse_destination(p, true)) return false;
  take_next(p, &operands, &types);
  Slice default_operands = operands, default_types = types;
  if (!parse_cases(p, type) || !expect(p, ']')) return false;
  take_next(p, &operands, &types);
  add_operand_segments(p, (int64_t[]){1, default_operands.count, operands.count}, 3);

  return parse_attr_dict(p) && resolve_operand(p, flag, type) &&
         resolve_operands(p, default_operands, parser_types(p, default_types), at) &&
         resolve_operands(p, operands, parser_types(p, types), at);
}

static bool verify_switch(Verifier *v, Op *op) {
  const Attr *values = op_attribute(op, "case_values");
  op_successor(op, 0);
  uint32_t destinations = op->successor_count - 1;
  uint64_t count = 0;
  if (values) {
    if (!types_match(op_operand_type(op, 0), values->type->element))
      return op_error(v, "'flag' type (%T) should match case value type (%T)",
                      op_operand_type(op, 0), values->type->element);
    count = 1;
    for (uint32_t i = 0; i < values->type->rank; i++) count *= (uint64_t)values->type->shape[i];
  }
  return count == destinations ||
         op_error(v, "number of case values (%d) should match number of case destinations (%u)",
                  (int64_t)count, destinations);
}

const Hook cf_hooks[] = {
    {"cf.switch", .parse = parse_switch, .verify = verify_switch},
    {0},
};

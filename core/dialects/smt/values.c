// The smt dialect's types, and its bit-vector attribute.
#include "parse/value_syntax.h"

static bool is_smt(const Type *type) {
  return type->kind == TYPE_DIALECT && str_starts_with(type->name->str, "smt.");
}

static bool is_plain(const Type *type) { return is_smt(type) && !name_is(type->name, "smt.func"); }

static bool are_plain(const Attr *list) {
  for (uint32_t i = 0; list && i < list->count; i++) {
    if (!is_plain(list->items[i]->type)) return false;
  }
  return true;
}

static bool verify_bit_vector(Parser *p, ValueDraft *draft) {
  return draft->parameters[0]->integer > 0 ||
         value_error(p, draft, "bit-vector must have at least a width of one");
}

static bool verify_array(Parser *p, ValueDraft *draft) {
  if (!is_smt(draft->parameters[0]->type))
    return value_error(p, draft, "domain must be any SMT value type");
  return is_smt(draft->parameters[1]->type) ||
         value_error(p, draft, "range must be any SMT value type");
}

static bool verify_function(Parser *p, ValueDraft *draft) {
  if (!are_plain(draft->parameters[0])) {
    return value_error(p, draft, "domain types must be any non-function SMT type");
  }
  return is_plain(draft->parameters[1]->type) ||
         value_error(p, draft, "range type must be any non-function SMT type");
}

static bool verify_sort(Parser *p, ValueDraft *draft) {
  return are_plain(draft->parameters[1]) ||
         value_error(p, draft, "sort parameter types must be any non-function SMT type");
}

// `#smt.bv<5> : !smt.bv<8>`

static bool parse_constant(Parser *p, ValueDraft *draft) {
  const Parameter *value = draft->def->parameters;
  if (!expect(p, '<') || !parse_parameter(p, value, &draft->parameters[0]) || !expect(p, '>'))
    return false;
  draft->type = draft->given_type;
  return (draft->type && type_is_dialect(draft->type, "smt.bv")) ||
         value_error(p, draft, "explicit bit-vector type required");
}

// The value may be written with or without a sign, and is kept with one.
static bool verify_constant(Parser *p, ValueDraft *draft) {
  int64_t width = type_parameter_integer(draft->type, "width");
  int64_t value = draft->parameters[0]->integer;
  if (width < 1 || width >= 64 || draft->parameters[0]->text) return true;
  int64_t kept = (int64_t)((uint64_t)value << (64 - width)) >> (64 - width);
  draft->parameters[0] = integer_parameter(p->doc, kept);
  return kept == value || value >> width == 0 ||
         value_error(p, draft, "integer value out of range for given bit-vector type %T",
                     draft->type);
}

static void print_constant(Printer *printer, const Attr *const *parameters, const Type *type) {
  (void)type;
  put(printer, "<");
  put_attribute_without_type(printer, parameters[0]);
  put(printer, ">");
}

const Hook smt_value_hooks[] = {
    {"smt.isAnySMTValueType", .accepts_type = is_smt},
    {"smt.isAnyNonFuncSMTValueType", .accepts_type = is_plain},
    {"!smt.bv", .verify_value = verify_bit_vector},
    {"!smt.array", .verify_value = verify_array},
    {"!smt.func", .verify_value = verify_function},
    {"!smt.sort", .verify_value = verify_sort},
    {"#smt.bv", .parse_value = parse_constant, .print_value = print_constant,
     .verify_value = verify_constant},
    {0},
};

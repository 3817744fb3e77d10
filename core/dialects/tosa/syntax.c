// The tosa ops whose syntax is not declared.
#include <stdlib.h>

#include "dialects/tosa/tosa.h"
#include "ir/dense.h"
#include "ods/values.h"
#include "parse/directive.h"
#include "print/directive.h"

// `%a, %b {mode = KEYWORD, other = 1} : (...) -> ...`, where one enum is a bare keyword.

typedef struct {
  const char *attribute, *kind, *noun;
} BareEnum;
static const BareEnum bare_enums[] = {
    {"rounding_mode", "tosa.rounding_mode", "rounding_mode"},
    {"mode", "tosa.resize_mode", "resize mode"},
    {"nan_mode", "tosa.nan_mode", "nan_mode"},
    {"block_size", "tosa.block_size", "block_size"},
};

// The op's own enum of that name, or NULL.
static const BareEnum *bare_enum_named(const Op *op, const Name *name) {
  for (uint32_t i = 0; i < COUNT_OF(bare_enums); i++) {
    if (name_is(name, bare_enums[i].attribute))
      return def_attribute(op->info->def, name) ? &bare_enums[i] : NULL;
  }
  return NULL;
}

static bool parse_entry(Parser *p) {
  // MLIR fails without a message.
  if (!at_token(p, TOKEN_IDENTIFIER)) return custom_error(p, here(p), "expected attribute name");
  uint32_t key_from = here(p);
  Name *name = token_name(p);
  advance(p);
  if (!expect(p, '=')) return false;
  uint32_t from = here(p);
  const BareEnum *bare = bare_enum_named(current_op(p), name);
  const Attr *value;
  if (bare && at_token(p, TOKEN_IDENTIFIER)) {
    Str keyword = token_text(p);
    advance(p);
    value = make_enum_attribute(p->doc, bare->kind, keyword);
    if (!value) return custom_error(p, here(p), "invalid %s value: %S", bare->noun, keyword);
  } else if (!(value = parse_attribute(p, NULL))) {
    return false;
  }
  VEC_PUSH(p->arena, p->entries, (OpAttr){name, value, {from, p->previous_end}, key_from});
  return true;
}

static int compare_entries(const void *a, const void *b) {
  return str_compare(((const OpAttr *)a)->name->str, ((const OpAttr *)b)->name->str);
}

// Sorts them. NULL if no name is there twice.
static const Name *repeated_name(OpAttr *entries, uint32_t count) {
  qsort(entries, count, sizeof *entries, compare_entries);
  for (uint32_t i = 1; i < count; i++)
    if (entries[i].name == entries[i - 1].name) return entries[i].name;
  return NULL;
}

static const Type *parse_colon_function_type(Parser *p) {
  uint32_t at = here(p);
  const Type *type = expect(p, ':') ? parse_type(p) : NULL;
  if (!type || type->kind == TYPE_FUNCTION) return type;
  custom_error(p, at, "invalid kind of type specified: expected builtin.function, but found %T",
               type);
  return NULL;
}

static bool parse_with_bare_enum(Parser *p) {
  Slice operands;
  const Name *repeated = NULL;
  if (!at_token(p, TOKEN_VALUE)) return parse_operand(p, &(Operand){0});
  if (!parse_operands(p, 0, &operands)) return false;
  uint32_t open_at = here(p), first = p->entries.count;
  if (accept(p, '{') && !accept(p, '}')) {
    do {
      if (!parse_entry(p)) return false;
    } while (accept(p, ','));
    if (!expect(p, '}')) return false;
    Slice entries = {first, p->entries.count - first};
    repeated = repeated_name(p->entries.items + first, entries.count);
    add_dictionary(p, open_at, entries);
  }
  const Type *type = parse_colon_function_type(p);
  if (!type) return false;
  add_results(p, type->results);
  if (!resolve_operands(p, operands, type->members, here(p))) return false;
  return !repeated ||
         custom_error(p, op_name_at(p),
                      "attribute '%N' occurs more than once in the attribute list", repeated);
}

static bool is_bare(const Attr *value) {
  for (uint32_t i = 0; i < COUNT_OF(bare_enums); i++)
    if (attr_is_dialect(value, bare_enums[i].kind)) return true;
  return false;
}

static void print_with_bare_enum(Printer *p, const Op *op) {
  put_format(p, " %V", op->operands);
  uint32_t count = 0;
  // MLIR lists the discardable attributes among the others, by name.
  for (uint32_t i = 0; i < op->attribute_count; i++) {
    const OpAttr *entry = &op->attributes[i];
    if (entry->is_inherent && attr_is_case(entry->value, "PROPAGATE")) continue;
    put_format(p, count++ ? ", %N = " : " {%N = ", entry->name);
    if (is_bare(entry->value)) {
      put_str(p, attr_case(entry->value));
    } else {
      put_attribute(p, entry->value);
    }
  }
  put(p, count ? "} : " : " : ");
  put_op_type(p, op);
}

// Regions

static bool resolve_inputs(Parser *p, Slice inputs, const Type *type, uint32_t at) {
  add_results(p, type->results);
  if (type->members.count != inputs.count) {
    return custom_error(p, at, "expected as many input types as operands (expected %u got %u)",
                        inputs.count, type->members.count);
  }
  return resolve_operands(p, inputs, type->members, here(p));
}

static void put_inputs(Printer *p, const Op *op) {
  ValueList inputs = op_values(op, "input_list");
  if (!inputs.count) return;
  put(p, " (");
  put_assignments(p, op_entry_block(op, 0)->arguments, inputs);
  put(p, ")");
}

static bool parse_if_types(Parser *p, bool has_inputs, Slice inputs) {
  if (!has_inputs) return parse_optional_results(p, &(Slice){0});
  uint32_t at = here(p);
  const Type *type = parse_type(p);
  if (!type) return false;
  if (type->kind == TYPE_FUNCTION) return resolve_inputs(p, inputs, type, here(p));
  return custom_error(
      p, at, "invalid kind of type specified: expected builtin.function, but found %T", type);
}

// The names on the left of the assignments mean nothing: each region declares its own arguments.
static bool parse_if(Parser *p) {
  Operand condition;
  Slice names, inputs;
  if (!parse_operand(p, &condition)) return false;
  bool has_inputs = at_token(p, '(');
  if (!parse_optional_assignments(p, &names, &inputs)) return false;
  const Type *type = expect(p, ':') ? parse_type(p) : NULL;
  if (!type || !resolve_operand(p, condition, type) || !parse_if_types(p, has_inputs, inputs) ||
      !parse_region(p, (Slice){0}, false))
    return false;
  return (accept_keyword(p, "else") ? parse_region(p, (Slice){0}, false) : add_empty_region(p)) &&
         parse_attribute_dictionary(p);
}

static void print_if(Printer *p, const Op *op) {
  put_format(p, " %v", op_operand(op, 0));
  put_inputs(p, op);
  put_format(p, " : %t", op_operand_type(op, 0));
  if (op->operands.count > 1) put_format(p, " (%Y)", op_values(op, "input_list"));
  put_arrow_types(p, types_of(p, op->results));
  for (uint32_t i = 0; i < 2; i++) {
    put(p, i ? " else " : " ");
    put_region(p, op->rare->regions[i], REGION_ARGUMENTS | REGION_TERMINATOR);
  }
  put_attribute_dictionary(p, op, "");
}

static bool parse_while(Parser *p) {
  Slice arguments, inputs;
  if (!parse_optional_assignments(p, &arguments, &inputs)) return false;
  uint32_t at = here(p);
  const Type *type = parse_colon_function_type(p);
  if (!type || !resolve_inputs(p, inputs, type, at)) return false;
  type_arguments(p, arguments.first, type->members);
  return parse_region(p, arguments, false) && expect_keyword(p, "do") &&
         parse_region(p, (Slice){0}, false) && parse_attributes_clause(p);
}

static void print_while(Printer *p, const Op *op) {
  put_inputs(p, op);
  put(p, " : ");
  put_op_type(p, op);
  put(p, " ");
  put_region(p, op->rare->regions[0], REGION_TERMINATOR);
  put(p, " do ");
  put_region(p, op->rare->regions[1], REGION_ARGUMENTS | REGION_TERMINATOR);
  put_attributes_clause(p, op, "");
}

// Variables: `: tensor<2xf32>`, or `= dense<0.0> : tensor<2xf32>`.

enum { VARIABLE_SHAPE, VARIABLE_ELEMENT, VARIABLE_VALUE };

static bool give_variable_type(Parser *p, Directive *directive, const Type *type) {
  if (!type_is_shaped(type) && type_implements(type, str_of("ShapedType")) == NO)
    return custom_error(p, here(p), "expected shaped type");
  if (type->unranked) return custom_error(p, here(p), "expected ranked type");
  int64_t *sizes = NEW_ARRAY(p->arena, int64_t, type->rank);
  for (uint32_t i = 0; i < type->rank; i++)
    sizes[i] = is_static(type->shape[i]) ? type->shape[i] : -1;
  give_attribute(p, directive, VARIABLE_SHAPE,
                 attr_dense_integers(p->doc, TYPE_TENSOR, type_index(p->doc), sizes, type->rank),
                 0);
  give_attribute(p, directive, VARIABLE_ELEMENT,
                 attr_type(p->doc, type->element ? type->element : type_unknown(p->doc)), 0);
  return true;
}

static bool parse_variable_type(Parser *p, Directive *directive) {
  if (!accept(p, '=')) {
    const Type *type = expect(p, ':') ? parse_type(p) : NULL;
    return type && give_variable_type(p, directive, type);
  }
  uint32_t from = here(p);
  const Attr *value = parse_attribute(p, NULL);
  if (!value) return false;
  give_attribute(p, directive, VARIABLE_VALUE, value, from);
  const Type *type = attr_value_type(p->doc, value);
  return type ? give_variable_type(p, directive, type)
              : custom_error(p, here(p), "expected Typed attr");
}

static void print_variable_type(Printer *p, const PrintedDirective *directive) {
  const Attr *value = held_attribute(p, directive, VARIABLE_VALUE);
  if (!value || !attr_value_type(printer_document(p), value)) {
    const Type *type = tosa_variable_type(printer_document(p), directive->op);
    if (!type) {
      refuse_printing(p, directive->op, "its shape is not known");
      return;
    }
    put_format(p, value ? ": %t " : ": %t", type);
  }
  if (value) put_format(p, "= %A", value);
}

const Hook tosa_syntax_hooks[] = {
    {"tosa.apply_scale|tosa.argmax|tosa.cast_from_block_scaled|tosa.cast_to_block_scaled|"
     "tosa.clamp|tosa.matmul_t_block_scaled|tosa.max_pool2d|tosa.maximum|tosa.minimum|"
     "tosa.reduce_max|tosa.reduce_min|tosa.rescale|tosa.resize",
     .parse = parse_with_bare_enum, .print = print_with_bare_enum},
    {"tosa.cond_if", .parse = parse_if, .print = print_if},
    {"tosa.while_loop", .parse = parse_while, .print = print_while},
    {"tosa.VariableOpTypeOrInitialValue", .parse_directive = parse_variable_type,
     .print_directive = print_variable_type},
    {0},
};

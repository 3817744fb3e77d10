// The hand-written syntax of the spirv dialect's ops.
#include "dialects/spirv/spirv.h"
#include "print/op_printer.h"

// Each enum is stored as an attribute, `kind`, that is named as the field that holds it.
static bool add_enum(Parser *p, const char *kind, Str keyword) {
  const Attr *value = make_enum_attribute(p->doc, kind, keyword);
  if (value) add_attribute(p, kind + strlen("spirv."), value);
  return value;
}

static bool parse_keyword_enum(Parser *p, const char *kind) {
  uint32_t at = here(p);
  const Name *keyword = parse_any_keyword(p);
  return keyword && (add_enum(p, kind, keyword->str) ||
                     custom_error(p, at, "invalid %s attribute specification: %N",
                                  kind + strlen("spirv."), keyword));
}

static bool parse_string_enum(Parser *p, const char *kind) {
  const char *name = kind + strlen("spirv.");
  uint32_t at = here(p);
  const Attr *value = parse_attribute(p, type_intern(p->doc, &(Type){.kind = TYPE_NONE}));
  if (!value) return false;
  if (value->kind != ATTR_STRING) {
    return custom_error(p, at, "expected %s attribute specified as string", name);
  }
  return add_enum(p, kind, value->text->str) ||
         custom_error(p, at, "invalid %s attribute specification: %A", name, value);
}

static bool parse_module(Parser *p) {
  if (at_token(p, TOKEN_SYMBOL)) parse_symbol_name(p, "sym_name");
  if (!parse_keyword_enum(p, "spirv.addressing_model") ||
      !parse_keyword_enum(p, "spirv.memory_model")) {
    return false;
  }
  if (accept_keyword(p, "requires")) {
    uint32_t at = here(p);
    const Attr *triple = parse_attribute_of_kind(p, "vce_triple", ATTR_DIALECT, NULL);
    if (!triple) return false;
    if (!attr_is_dialect(triple, "spirv.vce")) return refuse_attribute_kind(p, at);
  }
  Region *body = parse_attributes_clause(p) ? parse_region(p, (Slice){0}, false) : NULL;
  if (body) ensure_terminator(p, body, NULL);
  return body != NULL;
}

static void print_module(Printer *p, const Op *op) {
  if (op->rare->symbol) put_format(p, " %@", op->rare->symbol->name);
  put_format(p, " %S %S", attr_case(op_attribute(op, "addressing_model")),
             attr_case(op_attribute(op, "memory_model")));
  const Attr *triple = op_attribute(op, "vce_triple");
  if (triple) put_format(p, " requires %A", triple);
  put_attributes_clause(p, op, "addressing_model memory_model sym_name vce_triple");
  put(p, " ");
  put_region(p, op->rare->regions[0], REGION_ARGUMENTS | REGION_TERMINATOR);
}

// `@a, @b`, or nothing if `has_any` is false.
static bool parse_references(Parser *p, const char *name, bool has_any) {
  uint32_t first = p->attributes.count;
  for (bool more = has_any; more; more = accept(p, ',')) {
    const Attr *reference = parse_attribute_of_kind(p, NULL, ATTR_FLAT_REFERENCE, NULL);
    if (!reference) return false;
    VEC_PUSH(p->arena, p->attributes, reference);
  }
  add_attribute(p, name, pop_array(p, first));
  return true;
}

static void put_items(Printer *p, const Attr *array, bool is_first) {
  for (uint32_t i = 0; i < array->count && put_comma(p, i + !is_first); i++)
    put_attribute(p, array->items[i]);
}

static bool parse_graph_entry_point(Parser *p) {
  return parse_attribute_of_kind(p, "fn", ATTR_FLAT_REFERENCE, NULL) &&
         parse_references(p, "interface", accept(p, ','));
}

static bool parse_entry_point(Parser *p) {
  return parse_string_enum(p, "spirv.execution_model") && parse_graph_entry_point(p);
}

static void print_entry_point(Printer *p, const Op *op) {
  if (op_is(op, "spirv.EntryPoint"))
    put_format(p, " \"%S\"", attr_case(op_attribute(op, "execution_model")));
  put_format(p, " %A", op_attribute(op, "fn"));
  put_items(p, op_attribute(op, "interface"), false);
}

static bool parse_execution_mode(Parser *p) {
  if (!parse_attribute_of_kind(p, "fn", ATTR_ANY, NULL) ||
      !parse_string_enum(p, "spirv.execution_mode"))
    return false;
  const Type *i32 = type_integer(p->doc, 32);
  uint32_t first = p->attributes.count;
  while (accept(p, ',')) {
    const Attr *value = parse_attribute_of_kind(p, NULL, ATTR_INTEGER, i32);
    if (!value) return false;
    VEC_PUSH(p->arena, p->attributes, attr_integer(p->doc, i32, (int32_t)value->integer));
  }
  add_attribute(p, "values", pop_array(p, first));
  return true;
}

static void print_execution_mode(Printer *p, const Op *op) {
  put_format(p, " %A \"%S\"", op_attribute(op, "fn"),
             attr_case(op_attribute(op, "execution_mode")));
  const Attr *values = op_attribute(op, "values");
  for (uint32_t i = 0; i < values->count; i++) put_format(p, ", %d", values->items[i]->integer);
}

static bool parse_func(Parser *p) {
  Signature signature;
  uint32_t at;
  return parse_named_signature(p, &signature, &at) &&
         (!op_is(current_op(p), "spirv.func") || parse_string_enum(p, "spirv.function_control")) &&
         parse_attributes_clause(p) && parse_optional_body(p, signature.arguments);
}

static void print_func(Printer *p, const Op *op) {
  bool has_control = op_is(op, "spirv.func");
  put_format(p, " %@", op->rare->symbol->name);
  put_signature(p, op, op->rare->function_type->members, false, op->rare->function_type->results);
  if (has_control) {
    const Attr *control = op_attribute(op, "function_control");
    put(p, " \"");
    print_enum(p->out, def_enum(control->def), control->integer);
    put(p, "\"");
  }
  put_function_attributes(p, op, has_control ? "function_control" : "");
  put_function_body(p, op);
}

static bool parse_decoration(Parser *p) {
  if (!accept_keyword(p, "bind"))
    return parse_attribute_clause(p, "built_in", "built_in", ATTR_STRING);
  const Type *i32 = type_integer(p->doc, 32);
  return expect(p, '(') && parse_attribute_of_kind(p, "descriptor_set", ATTR_ANY, i32) &&
         expect(p, ',') && parse_attribute_of_kind(p, "binding", ATTR_ANY, i32) && expect(p, ')');
}

static bool parse_global_variable(Parser *p) {
  if (!parse_symbol_name(p, "sym_name") ||
      !parse_attribute_clause(p, "initializer", "initializer", ATTR_FLAT_REFERENCE) ||
      !parse_decoration(p) || !parse_attribute_dictionary(p)) {
    return false;
  }
  uint32_t at = here(p);
  const Type *type = expect(p, ':') ? parse_type(p) : NULL;
  if (!type) return false;
  add_attribute(p, "type", attr_type(p->doc, type));
  return type_may_be(type, "spirv.ptr") || custom_error(p, at, "expected spirv.ptr type");
}

static void print_global_variable(Printer *p, const Op *op) {
  const Attr *initializer = op_attribute(op, "initializer"),
             *built_in = op_attribute(op, "built_in");
  bool is_bound = attr_is(op_attribute(op, "descriptor_set"), ATTR_INTEGER) &&
                  attr_is(op_attribute(op, "binding"), ATTR_INTEGER);
  bool is_built_in = attr_is(built_in, ATTR_STRING);
  put_format(p, " %@", op->rare->symbol->name);
  if (initializer) put_format(p, " initializer(%A)", initializer);
  if (is_bound)
    put_format(p, " bind(%d, %d)", op_integer(op, "descriptor_set"), op_integer(op, "binding"));
  if (is_built_in) put_format(p, " built_in(\"%N\")", built_in->text);
  Str elided =
      message(&printer_document(p)->arena, "storage_class sym_name initializer type%s%s%c",
              is_bound ? " descriptor_set binding" : "", is_built_in ? " built_in" : "", 0);
  put_attribute_dictionary(p, op, elided.text);
  put_format(p, " : %t", op_attribute(op, "type")->type);
}

static void name_address(Namer *namer, const Op *op) {
  name_value(namer, op_result(op, 0), "%N_addr", op_attribute(op, "variable")->names[0]);
}

static bool parse_spec_constant(Parser *p) {
  if (!parse_symbol_name(p, "sym_name") ||
      !parse_attribute_clause(p, "spec_id", "spec_id", ATTR_INTEGER) || !expect(p, '='))
    return false;
  uint32_t from = here(p);
  const Attr *value = parse_attribute(p, NULL);
  // MLIR drops a value that has no type, and then misses it.
  if (attr_value_type(p->doc, value))
    add_written_attribute(p, intern_text(p->doc, "default_value"), value, from);
  return value != NULL;
}

static void print_spec_constant(Printer *p, const Op *op) {
  put_format(p, " %@", op->rare->symbol->name);
  if (attr_is(op_attribute(op, "spec_id"), ATTR_INTEGER))
    put_format(p, " spec_id(%d)", op_integer(op, "spec_id"));
  put_format(p, " = %A", op_attribute(op, "default_value"));
}

// `@name (@a, @b) : type`, or with just one in brackets, which is replicated.
static bool parse_composite(Parser *p) {
  if (!parse_symbol_name(p, "sym_name") || !expect(p, '(')) return false;
  bool ok = op_is(current_op(p), "spirv.SpecConstantComposite")
                ? parse_references(p, "constituents", true)
                : parse_attribute_of_kind(p, "constituent", ATTR_FLAT_REFERENCE, NULL) != NULL;
  return ok && expect(p, ')') && expect(p, ':') && parse_type_attribute(p, "type");
}

static void print_composite(Printer *p, const Op *op) {
  put_format(p, " %@ (", op->rare->symbol->name);
  if (op_is(op, "spirv.SpecConstantComposite"))
    put_items(p, op_attribute(op, "constituents"), true);
  else
    put_attribute(p, op_attribute(op, "constituent"));
  put_format(p, ") : %t", op_attribute(op, "type")->type);
}

const Hook spirv_syntax_hooks[] = {
    {"spirv.module", .parse = parse_module, .print = print_module},
    {"spirv.EntryPoint", .parse = parse_entry_point, .print = print_entry_point},
    {"spirv.ARM.GraphEntryPoint", .parse = parse_graph_entry_point, .print = print_entry_point},
    {"spirv.ExecutionMode", .parse = parse_execution_mode, .print = print_execution_mode},
    {"spirv.func|spirv.ARM.Graph", .parse = parse_func, .print = print_func},
    {"spirv.GlobalVariable", .parse = parse_global_variable, .print = print_global_variable},
    {"spirv.mlir.addressof", .name_results = name_address},
    {"spirv.SpecConstant", .parse = parse_spec_constant, .print = print_spec_constant},
    {"spirv.SpecConstantComposite|spirv.EXT.SpecConstantCompositeReplicate",
     .parse = parse_composite, .print = print_composite},
    {0},
};

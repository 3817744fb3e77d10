// ml_program's directives, and the names of what it loads.
#include "parse/directive.h"
#include "print/directive.h"

static bool parse_visibility(Parser *p, Directive *directive) {
  (void)directive;
  return accept_visibility_keyword(p) ||
         custom_error(p, here(p), "expected 'public', 'private', or 'nested'");
}

static void print_visibility(Printer *p, const PrintedDirective *directive) {
  const Attr *visibility = held_attribute(p, directive, 0);
  put_str(p, visibility ? visibility->text->str : str_of("public"));
}

// `(value) : type`, or only `: type`.
static bool parse_initial_value(Parser *p, Directive *directive) {
  if (accept(p, '(')) {
    uint32_t at = here(p);
    const Attr *value = parse_attribute(p, NULL);
    give_attribute(p, directive, 1, value, at);
    if (!value || !expect(p, ')')) return false;
  }
  return expect(p, ':') && parse_type_attribute(p, "type");
}

static void print_initial_value(Printer *p, const PrintedDirective *directive) {
  const Attr *value = held_attribute(p, directive, 1);
  if (value) put_format(p, "(%A)", value);
  put_format(p, " : %A", held_attribute(p, directive, 0));
}

// `ordering(%a, %b -> type)` or `ordering(() -> type)`. mlir-opt goes on to the `:` without the
// clause, and then crashes.
static bool parse_ordering(Parser *p, Directive *directive) {
  Slice tokens = {0};
  if (!at_keyword(p, "ordering") && !at_token(p, ':') && !expect(p, ':')) return false;
  if (!expect_keyword(p, "ordering") || !expect(p, '(')) return false;
  if (!(accept(p, '(') ? expect(p, ')') : parse_operands(p, 0, &tokens))) return false;
  const Type *type = expect(p, TOKEN_ARROW) ? parse_type(p) : NULL;
  if (!type) return false;
  give_operands(p, directive, 0, tokens);
  give_type(p, directive, 1, type);
  return expect(p, ')');
}

static void print_ordering(Printer *p, const PrintedDirective *directive) {
  ValueList tokens = held_values(directive, 0);
  put_format(p, " ordering(%V%s -> %t)", tokens, tokens.count ? "" : "()", held_type(directive, 1));
}

static void name_after_global(Namer *namer, const Op *op) {
  const Attr *global = op_attribute(op, "global");
  name_value(namer, op_result(op, 0), "%N", global->names[global->count - 1]);
}

const Hook ml_program_syntax[] = {
    {"ml_program.func|ml_program.subgraph", .parse = parse_function, .print = print_function},
    {"ml_program.SymbolVisibility", .parse_directive = parse_visibility,
     .print_directive = print_visibility},
    {"ml_program.TypedInitialValue", .parse_directive = parse_initial_value,
     .print_directive = print_initial_value},
    {"ml_program.TokenOrdering", .parse_directive = parse_ordering,
     .print_directive = print_ordering},
    {"ml_program.global_load|ml_program.global_load_const", .name_results = name_after_global},
    {0},
};

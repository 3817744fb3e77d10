// What ml_program.td cannot say.
#include "ods/values.h"
#include "parse/op_syntax.h"
#include "print/op_printer.h"
#include "verify/functions.h"

// Syntax

// `private mutable @name(value) : type`
static bool parse_global(Parser *p) {
  if (!accept_visibility_keyword(p))
    return custom_error(p, here(p), "expected 'public', 'private', or 'nested'");
  accept_unit_keyword(p, "mutable", "is_mutable");
  if (!parse_symbol_name(p, "sym_name")) return false;
  if (accept(p, '(')) {
    uint32_t at = here(p);
    const Attr *value = parse_attribute(p, NULL);
    if (!value) return false;
    add_written_attribute(p, intern_text(p->doc, "value"), value, at);
    if (!expect(p, ')')) return false;
  }
  return expect(p, ':') && parse_type_attribute(p, "type") && parse_attr_dict(p);
}

// `ordering(%a, %b -> type)` or `ordering(() -> type)`. Returns the type. mlir-opt goes on to
// the `:` without the clause, and then crashes.
static const Type *parse_ordering(Parser *p, Slice *tokens) {
  *tokens = (Slice){0};
  if (!at_keyword(p, "ordering") && !at_token(p, ':') && !expect(p, ':')) return NULL;
  if (!expect_keyword(p, "ordering") || !expect(p, '(')) return NULL;
  if (!(accept(p, '(') ? expect(p, ')') : parse_operands(p, 0, tokens))) return NULL;
  const Type *type = expect(p, TOKEN_ARROW) ? parse_type(p) : NULL;
  return type && expect(p, ')') ? type : NULL;
}

// `@global ordering(...) : type`, with `= %value` after the global for a store.
static bool parse_graph_access(Parser *p) {
  bool stores = op_is(current_op(p), "ml_program.global_store_graph");
  uint32_t at = here(p);
  const Attr *global = parse_attribute(p, type_intern(p->doc, &(Type){.kind = TYPE_NONE}));
  if (!global) return false;
  if (global->kind != ATTR_REFERENCE)
    return custom_error(p, at, "invalid kind of attribute specified");
  add_written_attribute(p, intern_text(p->doc, "global"), global, at);

  Operand value = {0};
  Slice tokens;
  if (stores && !(expect(p, '=') && parse_operand(p, &value))) return false;
  const Type *produced = parse_ordering(p, &tokens);
  const Type *type = produced && expect(p, ':') ? parse_type(p) : NULL;
  if (!type || !parse_attr_dict(p)) return false;
  if (!stores) add_result(p, type);
  add_result(p, produced);
  return (!stores || resolve_operand(p, value, type)) &&
         resolve_operands_as(p, tokens, make_type(p->doc, "ml_program.token", NULL, 0));
}

// Verifiers

static bool verify_return(Verifier *v, Op *op) {
  return verify_return_signature(v, op, "returns", "return");
}

static bool verify_output(Verifier *v, Op *op) {
  return verify_return_signature(v, op, "outputs", "output");
}

static bool verify_global(Verifier *v, Op *op) {
  return op_attribute(op, "is_mutable") || op_attribute(op, "value") ||
         op_error(v, "immutable global must have an initial value");
}

static bool verify_access(Verifier *v, Op *op) {
  Str name = op->info->name->str;
  bool stores = str_starts_with(name, "ml_program.global_store");
  bool is_const = str_ends_with(name, "_const");
  LookupScope scope = is_const || str_ends_with(name, "_graph") ? SCOPE_NEAREST : SCOPE_OUTWARD;
  const Attr *reference = op_attribute(op, "global");
  const Op *global = verify_lookup(v, reference, scope, "ml_program.global");
  if (!global) return op_error(v, "undefined global: %A", reference);
  const Type *held = attr_held_type(op_attribute(global, "type"));
  if (!held || !op_is_sound(global)) return true;

  bool is_mutable = op_attribute(global, "is_mutable") != NULL;
  if (is_const && is_mutable)
    return op_error(v, "cannot load as const from mutable global %A", reference);
  if (stores && !is_mutable)
    return op_error(v, "cannot store to an immutable global %A", reference);
  const Type *used = stores ? op_operand_type(op, 0) : op_result_type(op, 0);
  return types_match(held, used) || op_error(v,
                                             stores ? "cannot store to a global typed %T from %T"
                                                    : "cannot load from global typed %T as %T",
                                             held, used);
}

const Hook ml_program_hooks[] = {
    {"ml_program.func|ml_program.subgraph", .parse = parse_function, .print = print_function},
    {"ml_program.return", .verify = verify_return},
    {"ml_program.output", .verify = verify_output},
    {"ml_program.global", .parse = parse_global, .verify = verify_global},
    {"ml_program.global_load|ml_program.global_load_const|ml_program.global_store",
     .verify_symbol_uses = verify_access},
    {"ml_program.global_load_graph|ml_program.global_store_graph", .parse = parse_graph_access,
     .verify_symbol_uses = verify_access},
    {0},
};

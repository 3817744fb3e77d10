// The wasmssa ops that define a symbol or refer to one.
#include "ir/symbol.h"
#include "parse/op_syntax.h"
#include "parse/value_syntax.h"
#include "print/op_printer.h"
#include "print/print.h"
#include "symbols/path.h"
#include "verify/functions.h"

// MLIR takes each of this dialect's keywords in quotes too. NULL if neither is next.
static const Name *accept_word(Parser *p) {
  if (!at_token(p, TOKEN_IDENTIFIER) && !at_token(p, TOKEN_STRING)) return NULL;
  const Name *word = token_name(p);
  advance(p);
  return word;
}

static bool parse_exported(Parser *p) {
  const Name *word = accept_word(p);
  if (!word) return true;
  add_attribute(p, "exported", attr_unit(p->doc));
  return name_is(word, "exported") ||
         custom_error(p, op_name_at(p), "expecting either `exported` or symbol name. got %N", word);
}

// Any other word in its place is ignored.
static void accept_mutable(Parser *p) {
  const Name *word = accept_word(p);
  if (word && name_is(word, "mutable")) add_attribute(p, "isMutable", attr_unit(p->doc));
}

static void put_flag(Printer *p, const Op *op, const char *attribute, const char *text) {
  if (op_attribute(op, attribute)) put(p, text);
}

// Whatever its sym_visibility says.
static uint8_t visibility_by_export(const Op *op) {
  const OpAttr *exported = op_find_attribute(op, "exported");
  return exported && exported->is_inherent ? VISIBILITY_PUBLIC : VISIBILITY_NESTED;
}

// Functions. Their arguments are references to locals, and their type has what those refer to.

static bool parse_func(Parser *p) {
  Signature signature;
  if (!parse_exported(p)) return false;
  accept_visibility_keyword(p);
  if (!parse_symbol_name(p, "sym_name") || !parse_signature(p, false, &signature)) return false;
  for (uint32_t i = 0; i < signature.inputs.count; i++) {
    const Type **input = &p->types.items[signature.inputs.first + i];
    if (!type_wraps(*input, "wasmssa.local"))
      return syntax_error(p, here(p),
                          "invalid type for wasm.func argument. Expecting !wasm<local T>, got %T",
                          *input);
    *input = (*input)->element;
  }
  return finish_function(p, &signature, "functionType");
}

static void print_func(Printer *p, const Op *op) {
  put_flag(p, op, "exported", " exported");
  put_visibility(p, op);
  put_format(p, " %@", op->rare->symbol->name);
  put_signature(p, op, op->rare->function_type->members, false, op->rare->function_type->results);
  put_function_attributes(p, op, "sym_visibility functionType exported");
  put_function_body(p, op);
}

static bool verify_func_body(Verifier *v, Op *op) {
  const Type *type = function_signature(op);
  const Block *entry = op_entry_block(op, 0);
  if (!type || !block_is_certain(entry)) return true;
  if (entry->arguments.count != type->members.count)
    return bare_error(v, op,
                      "entry block should have same number of arguments as function type. Function "
                      "type has %u, entry block has %u",
                      type->members.count, entry->arguments.count);
  for (uint32_t i = 0; i < type->members.count; i++) {
    const Type *local = entry->arguments.items[i]->type;
    if (!type_wraps(local, "wasmssa.local"))
      return bare_error(
          v, op, "entry block argument type should be LocalRefType, got %T for block argument %u",
          local, i);
    if (!types_match(local->element, type->members.items[i]))
      return bare_error(v, op,
                        "func argument type #%u(%T) doesn't match entry block referenced type (%T)",
                        i, type->members.items[i], local->element);
  }
  return true;
}

// Globals

// `exported @name type mutable : {...}`
static bool parse_global(Parser *p) {
  if (!parse_exported(p) || !parse_symbol_name(p, "sym_name") || !parse_type_attribute(p, "type"))
    return false;
  accept_mutable(p);
  return expect(p, ':') && parse_region(p, (Slice){0}, false);
}

// As in MLIR, the name is never quoted.
static void print_global(Printer *p, const Op *op) {
  put_flag(p, op, "exported", " exported");
  put_format(p, " @%N %A", op->rare->symbol->name, op_attribute(op, "type"));
  put_flag(p, op, "isMutable", " mutable");
  put(p, " :");
  put_function_body(p, op);
}

static bool parse_string_before(Parser *p, const char *attribute, const char *keyword) {
  uint32_t from = here(p);
  const Attr *string = parse_string_parameter(p);
  if (!string) return false;
  add_written_attribute(p, intern_text(p->doc, attribute), string, from);
  uint32_t at = here(p);
  const Name *word = accept_word(p);
  if (!word) return custom_error(p, at, "expected valid keyword or string");
  // mlir-opt fails without a message.
  return str_is(word->str, keyword) || custom_error(p, at, "expected '%s'", keyword);
}

// `"name" from "module" as @name mutable : type`
static bool parse_import_global(Parser *p) {
  if (!parse_string_before(p, "importName", "from") ||
      !parse_string_before(p, "moduleName", "as") || !parse_symbol_name(p, "sym_name"))
    return false;
  accept_mutable(p);
  return expect(p, ':') && parse_type_attribute(p, "type");
}

static void print_import_global(Printer *p, const Op *op) {
  put_format(p, " \"%N\" from \"%N\" as @%N", op_attribute(op, "importName")->text,
             op_attribute(op, "moduleName")->text, op->rare->symbol->name);
  put_flag(p, op, "isMutable", " mutable");
  put_format(p, " : %A", op_attribute(op, "type"));
}

// Inner ops come first. The parser's limit on nesting bounds the recursion.
static const Op *first_non_constant(const Op *owner) {
  for (uint32_t i = 0; i < owner->rare->region_count; i++) {
    EACH_BLOCK (block, owner->rare->regions[i]) {
      EACH_OP (op, block) {
        const Op *inner = first_non_constant(op);
        if (inner) return inner;
        bool is_constant = op_is(op, "wasmssa.return") || op_is(op, "wasmssa.const") ||
                           op_is(op, "wasmssa.global_get");
        if (!is_constant && op_is_certain(op) && parent_is_certain(op)) return op;
      }
    }
  }
  return NULL;
}

static bool verify_initializer(Verifier *v, Op *op) {
  const Op *other = first_non_constant(op);
  return !other || bare_error(v, op, "expected a constant initializer for this operator, got %S",
                              quote_op(v->doc, other));
}

// Only in an initializer is the reference checked.
static bool verify_global_get(Verifier *v, Op *op) {
  if (!op_ancestor_named(op, "wasmssa.global")) return true;
  const Attr *name = op_attribute(op, "global");
  const Op *import = verify_lookup(v, name, SCOPE_NEAREST, "wasmssa.import_global");
  if (import && !op_attribute(import, "isMutable")) return true;
  if (!path_of(v->doc, op, name, SCOPE_NEAREST).found)
    return bare_error(v, op, "symbol @%N is undefined", name->names[0]);
  return bare_error(v, op,
                    "global.get op is considered constant if it's referring to a import.global "
                    "symbol marked non-mutable");
}

const Hook wasmssa_symbol_hooks[] = {
    {"wasmssa.func|wasmssa.global|wasmssa.memory|wasmssa.table|wasmssa.import_func|"
     "wasmssa.import_global|wasmssa.import_mem|wasmssa.import_table",
     .visibility = visibility_by_export},
    {"wasmssa.func", .parse = parse_func, .print = print_func,
     .verify_function_body = verify_func_body},
    {"wasmssa.global", .parse = parse_global, .print = print_global},
    {"ConstantExpressionInitializerOpTrait", .verify = verify_initializer},
    {"wasmssa.import_global", .parse = parse_import_global, .print = print_import_global},
    {"wasmssa.global_get", .verify_symbol_uses = verify_global_get},
    {0},
};

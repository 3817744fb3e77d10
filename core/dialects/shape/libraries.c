// Shape functions, their libraries, and the `shape.lib` attribute that names those.
#include "parse/op_syntax.h"
#include "print/op_printer.h"
#include "symbols/path.h"
#include "verify/verifier.h"

// `@name attributes {...} {...} mapping {op = @function}`
static bool parse_library(Parser *p) {
  return parse_symbol_name(p, "sym_name") && parse_attributes_clause(p) &&
         parse_region(p, (Slice){0}, false) && expect_keyword(p, "mapping") &&
         parse_attribute_of_kind(p, "mapping", ATTR_DICTIONARY, NULL);
}

static void print_library(Printer *p, const Op *op) {
  put(p, " ");
  put_symbol_name(p, op, "sym_name");
  put_attributes_clause(p, op, "sym_name mapping");
  put(p, " ");
  put_region(p, op->rare->regions[0], 0);
  put_format(p, " mapping %A", op_attribute(op, "mapping"));
}

static const Op *find_library(Verifier *v, const Attr *reference) {
  return verify_lookup(v, reference, SCOPE_NEAREST, "shape.function_library");
}

// No op may have a shape function in two of them.
static bool verify_libraries(Verifier *v, Op *op, const Attr *references) {
  for (uint32_t i = 0; i < references->count; i++) {
    const Attr *const *reference = &references->items[i];
    if (!attr_is(*reference, ATTR_REFERENCE))
      return bare_error(v, op, "only SymbolRefAttr allowed in shape.lib attribute array");
    const Op *library = find_library(v, *reference);
    if (!library) return bare_error(v, op, "%A does not refer to FunctionLibraryOp", *reference);
    const Attr *mapping = op_attribute(library, "mapping");
    for (uint32_t k = 0; attr_is(mapping, ATTR_DICTIONARY) && k < mapping->count; k++) {
      if (first_claim(v->doc, op->index, mapping->names[k]->str, reference) == reference) continue;
      return bare_error(v, op, "only one op to shape mapping allowed, found multiple for `%A`",
                        attr_string(v->doc, mapping->names[k]));
    }
  }
  return true;
}

static bool verify_attribute(Verifier *v, Op *op, const OpAttr *attribute) {
  const Attr *value = attribute->value;
  if (!name_is(attribute->name, "shape.lib")) return true;
  if (!op_has(op, TRAIT_SYMBOL_TABLE))
    return op_traits_are_unknown(op) || (op->flags & OP_DOWNSTREAM) ||
           bare_error(v, op, "shape.lib attribute may only be on op implementing SymbolTable");
  if (value->kind == ATTR_ARRAY) return verify_libraries(v, op, value);
  if (value->kind != ATTR_REFERENCE)
    return bare_error(
        v, op, "only SymbolRefAttr or array of SymbolRefAttrs allowed as shape.lib attribute");
  return find_library(v, value) ||
         bare_error(v, op,
                    path_from(v->doc, op, value).found ? "%A required to be shape function library"
                                                       : "shape function library %A not found",
                    value);
}

const Hook shape_library_hooks[] = {
    {"shape", .verify_attribute = verify_attribute},
    {"shape.func", .parse = parse_function, .print = print_function},
    {"shape.function_library", .parse = parse_library, .print = print_library},
    {0},
};

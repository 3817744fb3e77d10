// The memref ops whose syntax is C++, apart from globals and DMA.
#include "ir/affine_print.h"
#include "parse/affine.h"
#include "parse/op_syntax.h"
#include "parse/value_syntax.h"
#include "print/op_printer.h"

// `: memref<...>`
static const Type *parse_memref_type(Parser *p) {
  uint32_t at = here(p);
  const Type *type = expect(p, ':') ? parse_type(p) : NULL;
  if (!type || (type->kind == TYPE_MEMREF && !type->unranked)) return type;
  wrong_kind_of_type(p, at, str_of("builtin.memref"), type);
  return NULL;
}

// `-> (types) {...}`
static bool parse_alloca_scope(Parser *p) {
  Slice results = {0};
  if (accept(p, TOKEN_ARROW) && !parse_result_types(p, &results)) return false;
  add_results(p, parser_types(p, results));
  Region *body = parse_region(p, (Slice){0}, false);
  if (!body) return false;
  ensure_terminator(p, body, "memref.alloca_scope.return");
  return parse_attribute_dictionary(p);
}

static void print_alloca_scope(Printer *p, const Op *op) {
  put(p, " ");
  if (op->results.count) put_format(p, " -> (%Y)", op->results);
  put(p, " ");
  put_region(p, op->rare->regions[0], op->results.count ? REGION_TERMINATOR : 0);
  put_attribute_dictionary(p, op, "");
}

// `%memref[%i] : type {...}`
static bool parse_generic_atomic_rmw(Parser *p) {
  Operand memref;
  Slice indices;
  if (!parse_operand(p, &memref) || !parse_operands(p, '[', &indices) || !expect(p, ':'))
    return false;
  const Type *type = parse_type(p);
  if (!type) return false;
  resolve_operand(p, memref, type);
  resolve_operands_as(p, indices, type_index(p->doc));
  add_result(p, type_element_or_self(type));
  return parse_region(p, (Slice){0}, false) && parse_attribute_dictionary(p);
}

static void print_generic_atomic_rmw(Printer *p, const Op *op) {
  put_format(p, " %v[%V] : %t ", op_operand(op, 0), op_values(op, "indices"),
             op_operand_type(op, 0));
  put_region(p, op->rare->regions[0], REGION_ARGUMENTS | REGION_TERMINATOR);
  put_attribute_dictionary(p, op, "");
}

static bool add_choice(Parser *p, const char *attribute, const Name *word, const char *choices) {
  uint32_t choice = str_word_index(choices, word->str);
  if (choice == NOT_FOUND) return false;
  add_attribute(p, attribute, attr_integer(p->doc, type_integer(p->doc, 1), choice));
  return true;
}

// `%memref[%i], read, locality<3>, data : type`
static bool parse_prefetch(Parser *p) {
  Operand memref;
  Slice indices;
  const Name *access, *cache;
  if (!parse_operand(p, &memref) || !parse_operands(p, '[', &indices) || !expect(p, ',') ||
      !(access = parse_any_keyword(p)) || !expect(p, ',') || !expect_keyword(p, "locality") ||
      !expect(p, '<') ||
      !parse_attribute_of_kind(p, "localityHint", ATTR_INTEGER, type_integer(p->doc, 32)) ||
      !expect(p, '>') || !expect(p, ',') || !(cache = parse_any_keyword(p)))
    return false;
  const Type *type = parse_memref_type(p);
  if (!type) return false;
  resolve_operand(p, memref, type);
  resolve_operands_as(p, indices, type_index(p->doc));
  if (!add_choice(p, "isWrite", access, "read write"))
    return custom_error(p, op_name_at(p), "rw specifier has to be 'read' or 'write'");
  return add_choice(p, "isDataCache", cache, "instr data") ||
         custom_error(p, op_name_at(p), "cache type has to be 'data' or 'instr'");
}

static void print_prefetch(Printer *p, const Op *op) {
  put_format(p, " %v[%V], %s, locality<%d>, %s", op_operand(op, 0), op_values(op, "indices"),
             op_integer(op, "isWrite") ? "write" : "read", op_integer(op, "localityHint"),
             op_integer(op, "isDataCache") ? "data" : "instr");
  put_attribute_dictionary(p, op, "localityHint isWrite isDataCache");
  put_format(p, " : %t", op_operand_type(op, 0));
}

// `%memref (i, j) -> (j, i) : type to type`
static bool parse_transpose(Parser *p) {
  Operand memref;
  const Attr *permutation;
  const Type *source, *result;
  if (!parse_operand(p, &memref) || !(permutation = parse_bare_affine(p, ATTR_AFFINE_MAP)) ||
      !parse_attribute_dictionary(p) || !(source = parse_memref_type(p)))
    return false;
  resolve_operand(p, memref, source);
  if (!expect_keyword(p, "to") || !(result = parse_type(p))) return false;
  add_result(p, result);
  add_attribute(p, "permutation", permutation);
  return true;
}

static void print_transpose(Printer *p, const Op *op) {
  put_format(p, " %v ", op_operand(op, 0));
  print_affine(p->out, op_attribute(op, "permutation"), p->end);
  put_attribute_dictionary(p, op, "permutation");
  put_format(p, " : %t to %t", op_operand_type(op, 0), op_result_type(op, 0));
}

const Hook memref_syntax_hooks[] = {
    {"memref.alloca_scope", .parse = parse_alloca_scope, .print = print_alloca_scope},
    {"memref.generic_atomic_rmw", .parse = parse_generic_atomic_rmw,
     .print = print_generic_atomic_rmw},
    {"memref.prefetch", .parse = parse_prefetch, .print = print_prefetch},
    {"memref.transpose", .parse = parse_transpose, .print = print_transpose},
    {0},
};

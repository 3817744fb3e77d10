// What memref.td cannot say.
#include "dialects/elements.h"
#include "parse/op_syntax.h"
#include "verify/layout.h"
#include "verify/shapes.h"
#include "verify/verifier.h"

// Globals

static const char not_static[] = "type should be static shaped memref, but got %T";

static bool parse_initial_value(Parser *p, const Type *memref) {
  uint32_t at = here(p);
  Type tensor = {.kind = TYPE_TENSOR,
                 .rank = memref->rank,
                 .shape = memref->shape,
                 .element = memref->element};
  const Attr *value;
  if (accept_keyword(p, "uninitialized")) {
    value = attr_unit(p->doc);
  } else {
    if (!(value = parse_attribute(p, type_intern(p->doc, &tensor)))) return false;
    if (!may_be_elements(value))
      return custom_error(p, op_name_at(p), "initial value should be a unit or elements attribute");
  }
  add_written_attribute(p, intern_text(p->doc, "initial_value"), value, at);
  return true;
}

// `"private" constant @name : memref<...> = value`
static bool parse_global(Parser *p) {
  uint32_t at = here(p);
  if (at_token(p, TOKEN_STRING)) {
    const Attr *visibility = attr_string(p->doc, token_name(p));
    advance(p);
    add_written_attribute(p, intern_text(p->doc, "sym_visibility"), visibility, at);
  }
  accept_unit_keyword(p, "constant", "constant");
  if (!parse_symbol_name(p, "sym_name") || !expect(p, ':')) return false;
  const Type *type = parse_type_attribute(p, "type");
  if (!type) return false;
  if (type->kind != TYPE_MEMREF || !type_has_static_shape(type))
    return custom_error(p, op_name_at(p), not_static, type);
  return (!accept(p, '=') || parse_initial_value(p, type)) && parse_attr_dict(p);
}

static Str list_sizes(Verifier *v, const Type *type) {
  Text text = {.arena = &v->doc->arena};
  for (uint32_t i = 0; i < type->rank; i++) message_add(&text, i ? ", %d" : "%d", type->shape[i]);
  return text_str(&text);
}

static bool verify_global(Verifier *v, Op *op) {
  const Type *type = op_attribute(op, "type")->type;
  if (!type_has_static_shape(type)) return op_error(v, not_static, type);
  const Attr *value = op_attribute(op, "initial_value");
  if (!value || value->kind == ATTR_UNIT) return true;
  if (!may_be_elements(value))
    return op_error(v, "initial value should be a unit or elements attribute, but got %A", value);
  if (!attr_is_builtin_elements(value)) return true;
  // mlir-opt crashes on this one.
  if (value->type->kind != TYPE_TENSOR)
    return op_error(v, "initial value expected to be a tensor, but was of type %T", value->type);
  if (!types_match(type->element, value->type->element))
    return op_error(v, "initial value element expected to be of type %T, but was of type %T",
                    type->element, value->type->element);
  return dimensions_are_equal(type, value->type) ||
         op_error(v, "initial value shape expected to be %S but was %S", list_sizes(v, type),
                  list_sizes(v, value->type));
}

static bool verify_get_global(Verifier *v, Op *op) {
  const Attr *name = op_attribute(op, "name");
  const Op *global = verify_lookup(v, name, SCOPE_NEAREST, "memref.global");
  if (!global) return op_error(v, "'%N' does not reference a valid global memref", name->names[0]);
  const Type *type = op_is_sound(global) ? attr_held_type(op_attribute(global, "type")) : NULL;
  return !type || types_match(type, op_result_type(op, 0)) ||
         op_error(v, "result type %T does not match type %T of the global memref @%N",
                  op_result_type(op, 0), type, name->names[0]);
}

// Allocation

static bool verify_allocation(Verifier *v, Op *op) {
  const Type *type = op_result_type(op, 0);
  uint32_t given = op_values(op, "dynamicSizes").count, wanted = 0;
  for (uint32_t i = 0; i < type->rank; i++) wanted += type->shape[i] == DYNAMIC_SIZE;
  if (given != wanted)
    return op_error(v, "incorrect number of dynamic sizes, has %u, expected %u", given, wanted);
  given = op_values(op, "symbolOperands").count;
  wanted = layout_symbol_count(type);
  return given == wanted || wanted == NOT_FOUND ||
         op_error(v, "symbol operand count does not equal memref symbol count: expected %u, got %u",
                  wanted, given);
}

static bool may_be_allocation_scope(const Document *doc, const Op *op) {
  const Dialect *dialect = op->info->dialect;
  if (dialect->origin == DIALECT_USER || name_is(dialect->name, "test")) return true;
  if (!info_is_registered(op->info) && !(op->flags & OP_GENERIC)) return true;
  if (dialect->origin == DIALECT_PROFILED)
    return doc->options.unknown_ops == SYMSCOPE_UNKNOWN_OPS_READ;
  return op_has(op, TRAIT_ALLOCATION_SCOPE);
}

static bool verify_alloca(Verifier *v, Op *op) {
  for (const Op *outer = op_parent(op); outer; outer = op_parent(outer))
    if (may_be_allocation_scope(v->doc, outer)) return verify_allocation(v, op);
  return op_error(v, "requires an ancestor op with AutomaticAllocationScope trait");
}

// Access

static bool verify_load(Verifier *v, Op *op) {
  uint32_t rank = op_operand_type(op, 0)->rank, given = op->operands.count - 1;
  return given == rank ||
         op_error(v, "incorrect number of indices for load, expected %u but got %u", rank, given);
}

static bool verify_store(Verifier *v, Op *op) {
  return op->operands.count - 2 == op_operand_type(op, 1)->rank ||
         op_error(v, "store index operand count not equal to memref rank");
}

const Hook memref_hooks[] = {
    {"memref.global", .parse = parse_global, .verify = verify_global},
    {"memref.get_global", .verify_symbol_uses = verify_get_global},
    {"memref.alloc", .verify = verify_allocation},
    {"memref.alloca", .verify = verify_alloca},
    {"memref.load", .verify = verify_load},
    {"memref.store", .verify = verify_store},
    {0},
};

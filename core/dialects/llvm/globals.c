// The llvm dialect's globals, aliases, ifuncs and comdats, and the ops that refer to them.
#include "dialects/llvm/llvm.h"
#include "ods/registry.h"
#include "symbols/lookup.h"

// Syntax

static void parse_global_keywords(Parser *p) {
  llvm_parse_linkage(p);
  accept_unit_keyword(p, "thread_local", "thread_local_");
  llvm_parse_unnamed_addr(p);
}

// `{...} : type`, both optional. Leaves `*type` alone if there is none.
static bool parse_global_type(Parser *p, const Type **type) {
  Slice types;
  if (!parse_attribute_dictionary(p)) return false;
  if (!accept(p, ':')) return true;
  if (!parse_types(p, &types)) return false;
  *type = p->types.items[types.first];
  return types.count == 1 || custom_error(p, op_name_at(p), "expected zero or one type");
}

static bool parse_global(Parser *p) {
  parse_global_keywords(p);
  accept_unit_keyword(p, "constant", "constant");
  if (!parse_symbol_name(p, "sym_name") || !expect(p, '(')) return false;
  const Attr *value = NULL;
  if (!at_token(p, ')') && !(value = parse_attribute_of_kind(p, "value", ATTR_ANY, NULL)))
    return false;
  const Type *type = NULL;
  if (!expect(p, ')') || !parse_attribute_clause(p, "comdat", "comdat", ATTR_REFERENCE) ||
      !parse_global_type(p, &type)) {
    return false;
  }
  if (!type && !attr_is(value, ATTR_STRING)) {
    return custom_error(p, op_name_at(p), "type can only be omitted for string globals");
  }
  const Type *global_type =
      type ? type : llvm_array_type(p->doc, type_integer(p->doc, 8), value->text->str.length);
  add_attribute(p, "global_type", attr_type(p->doc, global_type));
  return type ? parse_optional_body(p, (Slice){0}) : add_empty_region(p) != NULL;
}

static bool parse_alias(Parser *p) {
  parse_global_keywords(p);
  const Type *type = NULL;
  if (!parse_symbol_name(p, "sym_name") || !parse_global_type(p, &type)) return false;
  if (type) add_attribute(p, "alias_type", attr_type(p->doc, type));
  return parse_region(p, (Slice){0}, false) != NULL;
}

static bool parse_ifunc(Parser *p) {
  llvm_parse_linkage(p);
  llvm_parse_unnamed_addr(p);
  return parse_symbol_name(p, "sym_name") && expect(p, ':') &&
         parse_attribute_of_kind(p, "i_func_type", ATTR_TYPE, NULL) && expect(p, ',') &&
         parse_attribute_of_kind(p, "resolver_type", ATTR_TYPE, NULL) &&
         parse_attribute_of_kind(p, "resolver", ATTR_FLAT_REFERENCE, NULL) && parse_attr_dict(p);
}

// Globals and aliases

static bool verify_global_type(Verifier *v, const Type *type, const char *suffix) {
  return (llvm_accepts_outer_type(type)
              ? !llvm_is_unsized(type)
              : type_implements(type, str_of("PointerElementTypeInterface"))) ||
         op_error(v, "expects type to be a valid element type for an LLVM global%s", suffix);
}

// A large constant keeps no elements, so it may be zero.
static bool may_be_zero(const Attr *value, uint32_t *parts_seen) {
  if (++*parts_seen > TYPE_PART_LIMIT) return true;
  switch (value->kind) {
  case ATTR_INTEGER: return !value->text && value->integer == 0;
  case ATTR_FLOAT: return value->real == 0;
  case ATTR_DENSE:
  case ATTR_ARRAY:
    for (uint32_t i = 0; i < value->count && *parts_seen <= TYPE_PART_LIMIT; i++) {
      if (!may_be_zero(value->items[i], parts_seen)) return false;
    }
    return true;
  default: return value->kind >= ATTR_DENSE_ARRAY && value->kind <= ATTR_RESOURCE;
  }
}

static bool holds_string(const Type *type, const Attr *string) {
  if (!type_wraps(type, "llvm.array")) return type_may_be(type, "llvm.array");
  return type->element->kind == TYPE_INTEGER && type->element->width == 8 &&
         type_parameter_integer(type, "numElements") == string->text->str.length;
}

static bool verify_global_value(Verifier *v, Op *op, const Type *type) {
  const Attr *value = op_attribute(op, "value");
  if (attr_is(value, ATTR_STRING) && !holds_string(type, value)) {
    return op_error(
        v, "requires an i8 array type of the length equal to that of the string attribute");
  }
  if (type_wraps(type, "llvm.target")) {
    if (!str_starts_with(type_parameter_string(type, "extTypeName"), "spirv.")) {
      return op_error(v, "this target extension type cannot be used in a global");
    }
    if (value) {
      return op_error(v, "global with target extension type can only be initialized with "
                         "zero-initializer");
    }
  }
  uint32_t parts_seen = 0;
  return !value || !llvm_has_linkage(op, "common") || may_be_zero(value, &parts_seen) ||
         op_error(v, "expected zero value for 'common' linkage");
}

static bool may_be_module(const Op *op) {
  return (op_has(op, TRAIT_SYMBOL_TABLE) && op_has(op, TRAIT_ISOLATED)) ||
         op_traits_are_unknown(op);
}

static bool verify_global(Verifier *v, Op *op) {
  const Type *type = op_attribute(op, "global_type")->type;
  if (!verify_global_type(v, type, "")) return false;
  const Op *parent = op_parent(op);
  if (parent && !may_be_module(parent)) return op_error(v, "must appear at the module level");
  if (!verify_global_value(v, op, type)) return false;
  if (llvm_has_linkage(op, "appending") && !type_may_be(type, "llvm.array")) {
    return op_error(v, "expected array type for 'appending' linkage");
  }
  if (!llvm_verify_comdat(v, op)) return false;
  uint64_t alignment = (uint64_t)op_integer(op, "alignment");
  return !op_attribute(op, "alignment") || (alignment && !(alignment & (alignment - 1))) ||
         bare_error(v, op, "alignment attribute is not a power of 2");
}

static bool verify_linkage(Verifier *v, Op *op, const char *refused, const char *options) {
  return !llvm_has_linkage(op, refused) ||
         op_error(v,
                  "'%S' linkage not supported in %s, available options: private, internal, "
                  "linkonce, weak, linkonce_odr, weak_odr, %s",
                  attr_case(op_attribute(op, "linkage")),
                  op_is(op, "llvm.mlir.alias") ? "aliases" : "ifuncs", options);
}

static bool verify_alias(Verifier *v, Op *op) {
  return verify_global_type(v, op_attribute(op, "alias_type")->type, " alias") &&
         verify_linkage(v, op, "appending extern_weak common", "external or available_externally");
}

// The llvm.return that ends the initializer of a global or an alias, if there is a sound one.
static const Op *initializer_return(const Op *op) {
  const Block *block = op_entry_block(op, 0);
  if (!block || block->is_damaged || !op_is(block->last, "llvm.return")) return NULL;
  return op_is_sound(block->last) ? block->last : NULL;
}

// Effects are not among the facts kept on ops, so this knows only the common cases.
static bool surely_has_effects(const Op *op) {
  if (op->info->dialect->origin == DIALECT_FOREIGN) return op->flags & OP_GENERIC;
  return str_word_index("llvm.call func.call llvm.load llvm.store llvm.alloca",
                        op->info->name->str) != NOT_FOUND;
}

static bool verify_no_effects(Verifier *v, const Op *op, const char *rule) {
  EACH_OP (inner, op_entry_block(op, 0)) {
    if (surely_has_effects(inner)) return bare_error(v, inner, "ops with side effects %s", rule);
  }
  return true;
}

static bool verify_global_regions(Verifier *v, Op *op) {
  const Op *end = initializer_return(op);
  const Type *type = op_type_attribute(op, "global_type");
  if (!end || !type) return true;
  if (!end->operands.count) return op_error(v, "initializer region cannot return void");
  if (!types_match(op_operand_type(end, 0), type)) {
    return op_error(v, "initializer region type %T does not match global type %T",
                    op_operand_type(end, 0), type);
  }
  return verify_no_effects(v, op, "not allowed in global initializers") &&
         (!op_attribute(op, "value") ||
          op_error(v, "cannot have both initializer value and region"));
}

static bool verify_alias_regions(Verifier *v, Op *op) {
  const Op *end = initializer_return(op);
  if (!end) return true;
  if (!end->operands.count || !type_may_be(op_operand_type(end, 0), "llvm.ptr")) {
    return op_error(v, "initializer region must always return a pointer");
  }
  return verify_no_effects(v, op, "are not allowed in alias initializers");
}

// The value that an alias stands for, or NULL if that is not known.
static const Value *aliased_value(const Op *alias) {
  const Op *end = initializer_return(alias);
  return end && end->operands.count ? end->operands.items[0] : NULL;
}

// The symbol whose address `op` takes; NULL if it is no sound llvm.mlir.addressof, or finds none.
static Op *addressed_symbol(Document *doc, Op *op) {
  if (!op_is(op, "llvm.mlir.addressof") || !op_is_sound(op)) return NULL;
  const Attr *name = op_attribute(op, "global_name");
  return attr_is_flat_reference(name) ? lookup_for_verifier(doc, op, name, SCOPE_MODULE, NULL)
                                      : NULL;
}

// Users of globals

static bool verify_address_of(Verifier *v, Op *op) {
  const Op *target = verify_lookup(v, op_attribute(op, "global_name"), SCOPE_MODULE,
                                   "llvm.mlir.global llvm.func llvm.mlir.alias llvm.mlir.ifunc");
  if (!target) {
    return op_error(v, "must reference a global defined by 'llvm.mlir.global', 'llvm.mlir.alias' "
                       "or 'llvm.func' or 'llvm.mlir.ifunc'");
  }
  const Type *pointer = op_result_type(op, 0);
  if (!op_is_sound(target) || (pointer->holds & HOLDS_INEXACT)) return true;
  int64_t space = llvm_address_space(pointer);
  if (op_is(target, "llvm.mlir.global")) space = op_integer(target, "addr_space");
  const Value *aliased = op_is(target, "llvm.mlir.alias") ? aliased_value(target) : NULL;
  if (aliased && type_is_dialect(aliased->type, "llvm.ptr"))
    space = llvm_address_space(aliased->type);
  return space == llvm_address_space(pointer) ||
         op_error(
             v, "pointer address space must match address space of the referenced global or alias");
}

// The answer is kept, since many ops may name one alias.
static bool takes_address_of_global(Document *doc, Op *alias) {
  if (!first_claim(doc, alias->index, str_of("scanned"), NULL)) {
    first_claim(doc, alias->index, str_of("scanned"), alias);
    for (uint32_t i = alias->index + 1; i <= alias->last_inside; i++) {
      Op *target = addressed_symbol(doc, doc->ops.items[i]);
      if (op_is(target, "llvm.mlir.global"))
        first_claim(doc, alias->index, str_of("global"), target);
    }
  }
  return first_claim(doc, alias->index, str_of("global"), NULL) != NULL;
}

static bool verify_local_equivalent(Verifier *v, Op *op) {
  Op *target = verify_lookup(v, op_attribute(op, "function_name"), SCOPE_MODULE,
                             "llvm.func llvm.mlir.alias");
  if (!target) {
    return op_error(v, "must reference a global defined by 'llvm.func' or 'llvm.mlir.alias'");
  }
  if (op_is(target, "llvm.mlir.alias") && takes_address_of_global(v->doc, target)) {
    return op_error(v, "must reference an alias to a function");
  }
  return !llvm_has_linkage(target, "extern_weak") ||
         op_error(v, "target function with 'extern_weak' linkage not allowed");
}

static bool verify_ifunc(Verifier *v, Op *op) {
  return verify_linkage(v, op, "available_externally appending extern_weak common",
                        "or external linkage");
}

// MLIR crashes on a missing resolver, and never ends on a cycle of aliases.
static bool verify_ifunc_uses(Verifier *v, Op *op) {
  enum { ALIAS_LIMIT = 64 };
  const Op *resolver =
      verify_lookup(v, op_attribute(op, "resolver"), SCOPE_MODULE, "llvm.func llvm.mlir.alias");
  for (uint32_t steps = 0; op_is(resolver, "llvm.mlir.alias"); steps++) {
    const Value *aliased = aliased_value(resolver);
    resolver = aliased && steps < ALIAS_LIMIT ? addressed_symbol(v->doc, aliased->op) : NULL;
    if (!resolver) return true;
  }
  if (!op_is(resolver, "llvm.func")) return op_error(v, "must have a function resolver");
  if (op_is_external(resolver) || llvm_has_linkage(resolver, "available_externally")) {
    return op_error(v, "resolver must be a definition");
  }
  const Type *type = op_type_attribute(resolver, "function_type");
  if (type_wraps(type, "llvm.func") && !type_may_be(type->element, "llvm.ptr")) {
    return op_error(v, "resolver must return a pointer");
  }
  const Type *pointer = op_attribute(op, "resolver_type")->type;
  return type_is_vague(pointer) ||
         (type_is_dialect(pointer, "llvm.ptr") &&
          llvm_address_space(pointer) == op_integer(op, "address_space")) ||
         op_error(v, "resolver has incorrect type");
}

// Constructors and destructors

static bool is_constructors(const Op *op) { return op_is(op, "llvm.mlir.global_ctors"); }
static const char *list_name(const Op *op) { return is_constructors(op) ? "ctors" : "dtors"; }

static bool verify_function_list(Verifier *v, Op *op) {
  const Attr *data = op_attribute(op, "data");
  for (uint32_t i = 0; i < data->count; i++) {
    const Attr *item = data->items[i];
    if (attr_is_flat_reference(item) || attr_is_dialect(item, "llvm.zero")) continue;
    return bare_error(v, op, "data element must be symbol or #llvm.zero");
  }
  uint32_t count = op_attribute(op, list_name(op))->count;
  return (count == data->count && count == op_attribute(op, "priorities")->count) ||
         bare_error(v, op, "%s, priorities, and data must have the same number of elements",
                    list_name(op));
}

static bool verify_function_list_uses(Verifier *v, Op *op) {
  const Attr *list = op_attribute(op, list_name(op));
  for (uint32_t i = 0; i < list->count; i++) {
    const Op *function = verify_lookup(v, list->items[i], SCOPE_NEAREST, "llvm.func");
    if (function && !op_is_external(function)) continue;
    return op_error(v, "'%N' does not %s", list->items[i]->names[0],
                    function ? "have a definition" : "reference a valid LLVM function");
  }
  return true;
}

static bool verify_comdat_regions(Verifier *v, Op *op) {
  const Block *body = op_entry_block(op, 0);
  for (const Op *inner = body ? body->first : NULL; inner; inner = inner->next) {
    if (op_is(inner, "llvm.comdat_selector") || (inner->flags & OP_DAMAGED)) continue;
    return bare_error(v, inner, "only comdat selector symbols can appear in a comdat region");
  }
  return true;
}

const Hook llvm_global_hooks[] = {
    {"llvm.mlir.global", parse_global, verify_global, .verify_regions = verify_global_regions},
    {"llvm.mlir.alias", parse_alias, verify_alias, .verify_regions = verify_alias_regions},
    {"llvm.mlir.ifunc", parse_ifunc, verify_ifunc, .verify_symbol_uses = verify_ifunc_uses},
    {"llvm.mlir.addressof", .verify_symbol_uses = verify_address_of},
    {"llvm.dso_local_equivalent", .verify_symbol_uses = verify_local_equivalent},
    {"llvm.mlir.global_ctors|llvm.mlir.global_dtors", .verify = verify_function_list,
     .verify_symbol_uses = verify_function_list_uses},
    {"llvm.comdat", .verify_regions = verify_comdat_regions},
    {0},
};

// The llvm dialect's globals, aliases, ifuncs and comdats, and the ops that refer to them.
#include "dialects/llvm/llvm.h"
#include "ods/registry.h"
#include "symbols/lookup.h"

bool llvm_has_linkage(const Op *op, const char *linkages) {
  return attr_is_case(op_attribute(op, "linkage"), linkages);
}

bool llvm_verify_comdat(Verifier *v, Op *op) {
  const Attr *comdat = op_attribute(op, "comdat");
  return !attr_is(comdat, ATTR_REFERENCE) ||
         verify_lookup(v, comdat, SCOPE_NEAREST, "llvm.comdat_selector") ||
         bare_error(v, op, "expected comdat symbol");
}

bool llvm_verify_module_level(Verifier *v, Op *op) {
  const Op *parent = op_parent(op);
  return !parent || !parent_is_certain(op) || op_traits_are_unknown(parent) ||
         (op_has(parent, TRAIT_SYMBOL_TABLE) && op_has(parent, TRAIT_ISOLATED)) ||
         op_error(v, "must appear at the module level");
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

static bool verify_global_value(Verifier *v, Op *op, const Type *type) {
  const Attr *value = op_attribute(op, "value");
  if (attr_is(value, ATTR_STRING) && !llvm_holds_string(type, value)) {
    return op_error(
        v, "requires an i8 array type of the length equal to that of the string attribute");
  }
  if (type_wraps(type, "llvm.target")) {
    if (!llvm_allows_use(type, USE_IN_GLOBAL)) {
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

static bool verify_global(Verifier *v, Op *op) {
  const Type *type = op_attribute(op, "global_type")->type;
  if (!verify_global_type(v, type, "")) return false;
  if (!llvm_verify_module_level(v, op) || !verify_global_value(v, op, type)) return false;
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
  if (!block_is_certain(block) || !op_is(block->last, "llvm.return")) return NULL;
  return op_is_sound(block->last) ? block->last : NULL;
}

// An op that lacks NoMemoryEffect may still find in C++ that it has none. Of llvm's ops, only
// inline assembly does.
static Verdict has_effects(const Op *op, const Dialect *llvm) {
  if (op_has(op, TRAIT_NO_MEMORY_EFFECT)) return NO;
  if (!op_is_sound(op) || (op->flags & OP_DOWNSTREAM)) return MAYBE;
  if (op_is(op, "llvm.inline_asm")) return op_attribute(op, "has_side_effects") ? YES : NO;
  bool is_certain = op->info->dialect == llvm || op_has(op, TRAIT_CALL) ||
                    op->info->dialect->origin == DIALECT_FOREIGN;
  return is_certain ? YES : MAYBE;
}

static bool verify_no_effects(Verifier *v, const Op *op, const char *rule) {
  EACH_OP (inner, op_entry_block(op, 0)) {
    Verdict verdict = has_effects(inner, op->info->dialect);
    if (verdict == YES) return bare_error(v, inner, "ops with side effects %s", rule);
    if (verdict == MAYBE) skip_unmodelled(v);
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
    if (op_is(inner, "llvm.comdat_selector") || !op_is_certain(inner)) continue;
    return bare_error(v, inner, "only comdat selector symbols can appear in a comdat region");
  }
  return true;
}

static bool verify_module_flags(Verifier *v, Op *op) {
  if (!llvm_verify_module_level(v, op)) return false;
  const Attr *flags = op_attribute(op, "flags");
  for (uint32_t i = 0; i < flags->count; i++) {
    if (attr_is_dialect(flags->items[i], "llvm.mlir.module_flag")) continue;
    return op_error(v, "expected a module flag attribute");
  }
  return true;
}

const Hook llvm_global_hooks[] = {
    {"llvm.mlir.global", .verify = verify_global, .verify_regions = verify_global_regions},
    {"llvm.mlir.alias", .verify = verify_alias, .verify_regions = verify_alias_regions},
    {"llvm.mlir.ifunc", .verify = verify_ifunc, .verify_symbol_uses = verify_ifunc_uses},
    {"llvm.mlir.addressof", .verify_symbol_uses = verify_address_of},
    {"llvm.dso_local_equivalent", .verify_symbol_uses = verify_local_equivalent},
    {"llvm.mlir.global_ctors|llvm.mlir.global_dtors", .verify = verify_function_list,
     .verify_symbol_uses = verify_function_list_uses},
    {"llvm.comdat", .verify_regions = verify_comdat_regions},
    {"llvm.linker_options", .verify = llvm_verify_module_level},
    {"llvm.module_flags", .verify = verify_module_flags},
    {0},
};

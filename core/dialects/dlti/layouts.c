// The `dlti.*` attributes, and the data layout that one of them gives a module.
#include "ir/dense.h"
#include "ir/parameters.h"
#include "ods/registry.h"
#include "verify/verifier.h"

// A module takes its layout from an attribute of any name.
static const Attr *layout_of(const Op *op) {
  bool is_module = op_is(op, "builtin.module");
  for (uint32_t i = 0; i < op->attribute_count; i++) {
    const OpAttr *attribute = &op->attributes[i];
    if (attr_is_dialect(attribute->value, "dlti.dl_spec") &&
        (is_module || name_is(attribute->name, "dlti.dl_spec")))
      return attr_parameter(attribute->value, "entries");
  }
  return NULL;
}

// Entries for types

static bool is_number(const Type *type) {
  return type->kind == TYPE_INTEGER || type->kind == TYPE_FLOAT ||
         type_is_dialect(type, "llvm.ppc_fp128");
}

// 0 unless they are dense integers.
static uint64_t integer_count(const Attr *value) {
  bool is_integers = value->kind == ATTR_DENSE && (value->type->element->kind == TYPE_INTEGER ||
                                                   value->type->element->kind == TYPE_INDEX);
  return is_integers ? element_count(value->type) : 0;
}

// Whether the ABI alignment at `first` is at most the preferred one after it, if there is one.
static bool has_ordered_alignments(Verifier *v, const Attr *value, uint32_t first) {
  DenseNumbers numbers = dense_numbers(&v->doc->arena, value);
  return numbers.count <= first + 1 ||
         (uint64_t)dense_integer(&numbers, first) <= (uint64_t)dense_integer(&numbers, first + 1);
}

static bool verify_number_entry(Verifier *v, const Op *op, const Attr *entry) {
  const Attr *value = entry->items[1];
  const char *problem = NULL;
  if (value->kind != ATTR_DENSE || !type_is_signless(value->type->element, 64)) {
    problem = "expected a dense i64 elements attribute in the";
  } else if (!integer_count(value) || integer_count(value) > 2) {
    problem = "expected 1 or 2 elements in the";
  } else if (!has_ordered_alignments(v, value, 0)) {
    problem = "preferred alignment is expected to be greater than or equal to the abi alignment in";
  }
  return !problem || bare_error(v, op, "%s data layout entry %A", problem, entry);
}

// A pointer has its size first, and may have that of an index last.
static bool verify_llvm_entry(Verifier *v, const Op *op, const Type *type, const Attr *value) {
  bool is_pointer = type_is_dialect(type, "llvm.ptr");
  uint64_t least = is_pointer ? 3 : 1;
  if (integer_count(value) != least && integer_count(value) != least + 1) {
    return bare_error(
        v, op,
        "expected layout attribute for %T to be a dense integer elements attribute %s elements",
        type, is_pointer ? "with 3 or 4" : "of 1 or 2");
  }
  if (value->type->element->width != 64)
    return bare_error(v, op, "expected i64 %s for %T", is_pointer ? "parameters" : "entries", type);
  if (!is_pointer && (type->members.count || type_parameter(type, "name")))
    return bare_error(v, op, "unexpected layout attribute for struct %T", type);
  return has_ordered_alignments(v, value, is_pointer) ||
         bare_error(v, op,
                    "preferred alignment is expected to be at least as large as ABI alignment");
}

static bool verify_type_entry(Verifier *v, const Op *op, const Attr *entry) {
  const Type *type = entry->items[0]->type;
  const Attr *value = entry->items[1];
  if (type->kind == TYPE_INDEX) {
    return value->kind == ATTR_INTEGER ||
           bare_error(v, op, "expected integer attribute in the data layout entry for %T", type);
  }
  if (is_number(type)) return verify_number_entry(v, op, entry);
  if (type->kind != TYPE_DIALECT || type->is_opaque)
    return bare_error(v, op, "unexpected data layout for a built-in type");
  if (type_is_text(type)) return skip_unmodelled(v);
  if (type_may_be(type, "llvm.ptr llvm.struct")) return verify_llvm_entry(v, op, type, value);
  if (type_is_dialect(type, "ptr.ptr") && !attr_is_dialect(value, "ptr.spec"))
    return bare_error(v, op, "expected layout attribute for %T to be a #ptr.spec attribute", type);
  return type_implements(type, str_of("DataLayoutTypeInterface")) ||
         bare_error(v, op, "data layout specified for a type that does not support it");
}

// Entries with names

static bool verify_named_entry(Verifier *v, const Op *op, const Attr *entry) {
  const Name *key = entry->items[0]->text;
  const Attr *value = entry->items[1];
  if (str_starts_with(key->str, "builtin."))
    return bare_error(v, op,
                      "the 'builtin' dialect does not support identifier data layout entries");
  if (!str_starts_with(key->str, "dlti.")) {
    // Another of MLIR's dialects refuses it, but only if something has made MLIR load that dialect.
    return dialect_part(key->str).length == key->str.length ||
           !dialect_is_registered(registry_dialect_of(v->doc, key->str)) || skip_unmodelled(v);
  }
  if (name_is(key, "dlti.endianness")) {
    return (value->kind == ATTR_STRING &&
            str_word_index("big little", value->text->str) != NOT_FOUND) ||
           bare_error(v, op, "'%N' data layout entry is expected to be either 'big' or 'little'",
                      key);
  }
  return str_word_index(
             "default_memory_space alloca_memory_space program_memory_space global_memory_space "
             "mangling_mode stack_alignment function_pointer_alignment legal_int_widths",
             type_keyword(key)) != NOT_FOUND ||
         bare_error(v, op, "unknown data layout entry name: %N", key);
}

static bool has_key(const Attr *entry, AttrKind kind) {
  return attr_is_dialect(entry, "dlti.dl_entry") && entry->items[0]->kind == kind;
}

// Nested layouts

// Whether two entries may stand in nested layouts. MLIR crashes on two for one builtin type.
static Verdict entries_combine(const Attr *outer, const Attr *inner) {
  if (has_key(outer, ATTR_STRING) && has_key(inner, ATTR_STRING))
    return outer->items[0] != inner->items[0] || attrs_match(outer, inner) ? YES : NO;
  if (!has_key(outer, ATTR_TYPE) || !has_key(inner, ATTR_TYPE)) return YES;
  const Type *a = outer->items[0]->type;
  const Type *b = inner->items[0]->type;
  if (a->kind != b->kind || a->name != b->name) return YES;
  return a->kind == TYPE_DIALECT ? MAYBE : NO;
}

static bool has_layout_scope(const Op *op) {
  if (op_is(op, "builtin.module")) return op->block || layout_of(op);
  return op_has_trait_named(op, "DataLayoutOpInterface");
}

static bool verify_nesting(Verifier *v, const Op *op, const Attr *entries) {
  enum { PAIR_LIMIT = 1 << 16 };
  bool combines = true;
  for (const Op *outer = op_parent(op); outer && combines; outer = op_parent(outer)) {
    const Attr *others = has_layout_scope(outer) ? layout_of(outer) : NULL;
    uint64_t pairs = others ? (uint64_t)others->count * entries->count : 0;
    if (pairs > PAIR_LIMIT) return skip_unmodelled(v);
    for (uint32_t i = 0; i < pairs; i++) {
      Verdict verdict =
          entries_combine(others->items[i / entries->count], entries->items[i % entries->count]);
      if (verdict == MAYBE) skip_unmodelled(v);
      if (verdict == NO) combines = false;
    }
  }
  if (combines) return true;
  bare_error(v, op, "data layout does not combine with layouts of enclosing ops");
  for (const Op *outer = op_parent(op); outer; outer = op_parent(outer))
    if (has_layout_scope(outer)) add_note(v, outer, "enclosing op with data layout");
  return false;
}

static bool verify_layout(Verifier *v, Op *op) {
  const Attr *entries = layout_of(op);
  if (!entries) return true;
  for (uint32_t i = 0; i < entries->count; i++)
    if (has_key(entries->items[i], ATTR_TYPE) && !verify_type_entry(v, op, entries->items[i]))
      return false;
  for (uint32_t i = 0; i < entries->count; i++)
    if (has_key(entries->items[i], ATTR_STRING) && !verify_named_entry(v, op, entries->items[i]))
      return false;
  return verify_nesting(v, op, entries);
}

static bool verify_attribute(Verifier *v, Op *op, const OpAttr *attribute) {
  const Name *name = attribute->name;
  const Attr *value = attribute->value;
  if (str_word_index("dl_spec target_system_spec map", type_keyword(name)) == NOT_FOUND)
    return bare_error(v, op, "attribute '%N' not supported by dialect", name);
  if (value->kind != ATTR_DIALECT || !names_equal(value->name, name))
    return bare_error(v, op, "'%N' is expected to be a #%N attribute", name, name);
  return !name_is(name, "dlti.dl_spec") || !op_is(op, "builtin.module") || verify_layout(v, op);
}

const Hook dlti_layout_hooks[] = {
    {"dlti", .verify_attribute = verify_attribute},
    {"DataLayoutOpInterface", .verify = verify_layout, .guards_nothing = true},
    {0},
};

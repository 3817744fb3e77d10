// The checks of the irdl dialect's definitions, and of the references between them.
#include "symbols/path.h"
#include "verify/verifier.h"

// Names

// What is wrong with a name, to follow "name of type"; NULL if nothing is.
static const char *problem_of_name(Str name) {
  if (!name.length) return "is empty";
  for (uint32_t i = 0; i < name.length; i++) {
    char c = name.text[i];
    if (c == '_') {
      if (!i || name.text[i - 1] == '_') return "should not contain leading or double underscores";
    } else if (!is_letter(c) && !is_digit(c)) {
      return "must contain only lowercase letters, digits and underscores";
    } else if (c >= 'A' && c <= 'Z') {
      return "should not contain uppercase letters";
    }
  }
  return NULL;
}

static bool is_namespace(Str name) {
  for (uint32_t i = 0; i < name.length; i++) {
    char c = name.text[i];
    if (i ? c == '.' || !is_identifier_part(c) : !is_identifier_start(c)) return false;
  }
  return name.length;
}

static bool verify_definition(Verifier *v, Op *op) {
  Str name = op_attribute(op, "sym_name")->text->str;
  if (op_is(op, "irdl.dialect") && !is_namespace(name)) return op_error(v, "invalid dialect name");
  if ((op_is(op, "irdl.type") && str_starts_with(name, "!")) ||
      (op_is(op, "irdl.attribute") && str_starts_with(name, "#")))
    name = str_slice(name, 1, name.length);
  const char *problem = problem_of_name(name);
  return !problem || bare_error(v, op, "name of %S %s", type_keyword(op->info->name), problem);
}

// The position of the first of an op's `names` that is `name`, as far as they have been noted.
static const Attr *const *first_named(Verifier *v, const Op *op, const Attr *name,
                                      const Attr *const *claimant) {
  return first_claim(v->doc, op->index, name->text->str, claimant);
}

// Of parameters, operands, results or regions.
static bool verify_named_values(Verifier *v, Op *op) {
  static const char differ[] =
      "the number of %Ss and their %s must be the same, but got %u and %u respectively";
  Str noun = type_keyword(op->info->name);
  noun.length--;
  const Attr *names = op_attribute(op, "names"), *variadicity = op_attribute(op, "variadicity");
  uint32_t count = op->operands.count;
  if (op_is(op, "irdl.operands") || op_is(op, "irdl.results")) {
    const Attr *list = attr_parameter(variadicity, "value");
    if (count != (list ? list->count : 0))
      return op_error(v, differ, noun, "variadicities", count, list ? list->count : 0);
  }
  if (count != names->count) return op_error(v, differ, noun, "names", count, names->count);
  for (uint32_t i = 0; i < count; i++) {
    const char *problem = problem_of_name(names->items[i]->text->str);
    if (problem) return bare_error(v, op, "name of %S #%u %s", noun, i, problem);
    uint32_t first =
        (uint32_t)(first_named(v, op, names->items[i], names->items + i) - names->items);
    if (first != i)
      return op_error(v, "name of %S #%u is a duplicate of the name of %S #%u", noun, i, noun,
                      first);
  }
  return true;
}

static bool verify_distinct_lists(Verifier *v, const Op *earlier, const Op *later) {
  const Attr *names = op_attribute(earlier, "names");
  for (uint32_t i = 0; i < names->count; i++) {
    if (!first_named(v, later, names->items[i], NULL)) continue;
    return op_error(v, "contains a value named '%N' for both its %S and %S", names->items[i]->text,
                    type_keyword(earlier->info->name), type_keyword(later->info->name));
  }
  return true;
}

static bool verify_operation_body(Verifier *v, Op *op) {
  const Op *lists[3];
  uint32_t count = 0;
  EACH_OP (child, op_entry_block(op, 0)) {
    bool is_list = op_is(child, "irdl.operands") || op_is(child, "irdl.results") ||
                   op_is(child, "irdl.regions");
    if (is_list && count < COUNT_OF(lists) && op_is_well_formed(v, child)) lists[count++] = child;
  }
  for (uint32_t i = 0; i < count; i++) {
    for (uint32_t k = i + 1; k < count; k++)
      if (!verify_distinct_lists(v, lists[i], lists[k])) return false;
  }
  return true;
}

static bool verify_single_children(Verifier *v, Op *op) {
  const char *kinds = message(&v->doc->arena, "%S%c", v->step->arguments, 0).text;
  uint32_t seen = 0;
  EACH_BLOCK (block, op_region(op, 0)) {
    EACH_OP (child, block) {
      uint32_t kind = str_word_index(kinds, child->info->name->str);
      if (kind == NOT_FOUND || !parent_is_certain(child)) continue;
      if (seen >> kind & 1)
        return bare_error(v, op,
                          "failed to verify AtMostOneChildOf trait: the operation contains at "
                          "least two operations of type %O",
                          child);
      seen |= 1U << kind;
    }
  }
  return true;
}

static bool verify_attributes(Verifier *v, Op *op) {
  uint32_t count = op_attribute(op, "attributeValueNames")->count;
  return count == op->operands.count ||
         op_error(v,
                  "the number of attribute names and their constraints must be the same but got "
                  "%u and %u respectively",
                  count, op->operands.count);
}

// Constraints

static bool verify_region(Verifier *v, Op *op) {
  const Attr *count = op_attribute(op, "numberOfBlocks");
  return !count || count->integer > 0 ||
         op_error(v, "the number of blocks is expected to be >= 1 but got %d", count->integer);
}

static bool verify_base(Verifier *v, Op *op) {
  const Attr *name = op_attribute(op, "base_name");
  if (!name == !op_attribute(op, "base_ref"))
    return op_error(
        v, "the base type or attribute should be specified by either a name or a reference");
  return !name || str_starts_with(name->text->str, "!") || str_starts_with(name->text->str, "#") ||
         op_error(v, "the base type or attribute name should start with '!' or '#'");
}

// The search starts outside the dialect, so even a sibling is `@dialect::@name`.
static bool verify_reference(Verifier *v, Op *op) {
  const Attr *reference = op_attribute(op, op_is(op, "irdl.base") ? "base_ref" : "base_type");
  if (!reference || verify_lookup(v, reference, SCOPE_ABOVE_TABLE, "irdl.type irdl.attribute"))
    return true;
  const Op *found = path_of(v->doc, op, reference, SCOPE_ABOVE_TABLE).found;
  if (!found) return op_error(v, "symbol '%A' not found", reference);
  return op_error(v,
                  "symbol '%A' does not refer to a type or attribute definition (refers to '%O')",
                  reference, found);
}

const Hook irdl_hooks[] = {
    {"irdl.dialect|irdl.operation|irdl.type|irdl.attribute", .verify = verify_definition},
    {"irdl.operation", .verify_regions = verify_operation_body},
    {"AtMostOneChildOf", .verify = verify_single_children, .guards_nothing = true},
    {"irdl.parameters|irdl.operands|irdl.results|irdl.regions", .verify = verify_named_values},
    {"irdl.attributes", .verify = verify_attributes},
    {"irdl.region", .verify = verify_region},
    {"irdl.base", .verify = verify_base},
    {"irdl.base|irdl.parametric", .verify_symbol_uses = verify_reference},
    {0},
};

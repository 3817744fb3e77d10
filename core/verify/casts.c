// CastOpInterface. The op's hook says which casts are allowed, or else the trait's argument.
#include "ods/builder.h"
#include "verify/layout.h"
#include "verify/shapes.h"
#include "verify/verifier.h"

typedef enum { WIDER, NARROWER, SAME_WIDTH, ANY_WIDTH, INDEX, MEMREF } CastRule;
static const char rule_names[] = "wider narrower same_width any_width index memref";

static bool prepare_cast(Builder *b, Step *step) {
  static const CastRule rules[] = {WIDER, NARROWER, SAME_WIDTH, ANY_WIDTH, INDEX, MEMREF};
  if (!step->arguments.length) return b->def->hook->can_cast;
  uint32_t rule = str_word_index(rule_names, step->arguments);
  if (rule == NOT_FOUND)
    return ods_error(b->ods, step->arguments, "expected one of these rules: %s", rule_names);
  step->data = &rules[rule];
  return true;
}

static bool layouts_are_compatible(Document *doc, const Type *from, const Type *to) {
  if (attrs_match(from->layout, to->layout)) return true;
  const int64_t *a = memref_strides(doc, from), *b = memref_strides(doc, to);
  if (!a || !b) return false;
  for (uint32_t i = 0; i <= from->rank; i++)
    if (!sizes_are_compatible(a[i], b[i])) return false;
  return true;
}

static bool memrefs_can_cast(Document *doc, const Type *from, const Type *to) {
  if (from->kind != TYPE_MEMREF || to->kind != TYPE_MEMREF) return false;
  if (!types_match(from->element, to->element)) return false;
  if (!attrs_match(from->memory_space, to->memory_space)) return false;
  if (from->unranked || to->unranked) return from->unranked != to->unranked;
  return layouts_are_compatible(doc, from, to);
}

static bool can_cast(Document *doc, CastRule rule, const Type *from, const Type *to) {
  if (!shapes_are_compatible(from, to)) return false;
  if (rule == MEMREF) return memrefs_can_cast(doc, from, to);
  if (from->kind == TYPE_TENSOR && to->kind == TYPE_TENSOR && !from->unranked && !to->unranked &&
      !attrs_match(from->layout, to->layout))
    return false;
  from = type_element_or_self(from);
  to = type_element_or_self(to);
  switch (rule) {
  case WIDER: return scalar_width(to) > scalar_width(from);
  case NARROWER: return scalar_width(to) < scalar_width(from);
  case SAME_WIDTH: return scalar_width(to) == scalar_width(from);
  case INDEX: return (to->kind == TYPE_INDEX) != (from->kind == TYPE_INDEX);
  default: return true;
  }
}

static Str describe_types(Verifier *v, ValueList values) {
  Text text = {.arena = &v->doc->arena};
  text_add(&text, values.count == 1 ? "type " : "types ");
  for (uint32_t i = 0; i < values.count; i++)
    message_add(&text, i ? ", %T" : "%T", values.items[i]->type);
  if (!values.count) text_add(&text, "[]");
  return text_str(&text);
}

static bool verify_cast(Verifier *v, Op *op) {
  if (!op->results.count) return op_error(v, "expected at least one result for cast operation");
  const CastRule *rule = v->step->data;
  if (op->operands.count) {
    const Type *from = op_operand_type(op, 0), *to = op_result_type(op, 0);
    if (rule ? can_cast(v->doc, *rule, from, to) : op->info->def->hook->can_cast(v->doc, from, to))
      return true;
  }
  return op_error(v, "operand %S and result %S are cast incompatible",
                  describe_types(v, op->operands), describe_types(v, op->results));
}

const Hook cast_hooks[] = {
    {"CastOpInterface", .verify = verify_cast, .prepare = prepare_cast, .reads_only_types = true,
     .guards_nothing = true},
    {0},
};

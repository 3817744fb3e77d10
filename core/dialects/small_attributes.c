// The few attributes of arith, index, ub and ml_program, when they are written in full.
#include "ods/registry.h"
#include "parse/declared.h"

// An enum is read by the constraint of an op that takes it.
static const struct {
  const char *name, *op, *field;
} attributes[] = {
    {"arith.fastmath", "arith.addf", "fastmath"},
    {"arith.overflow", "arith.addi", "overflowFlags"},
    {"index.cmp_predicate", "index.cmp", "pred"},
    {"ub.poison", NULL, NULL},
    {"ml_program.extern", NULL, NULL},
};

static bool check_enum(Parser *p, const char *op, const char *field_name) {
  const OpDef *def = registry_op(p->doc, intern_text(p->doc, op))->def;
  // The user may have defined that op anew.
  const Field *field = def ? def_field(def, str_of(field_name)) : NULL;
  return !field || !field->constraint->enumeration || !field->constraint->dialect_name ||
         parse_dialect_enum(p, field->constraint, false);
}

static bool check_attribute(Parser *p, const Name *name, uint32_t at) {
  for (uint32_t i = 0; i < COUNT_OF(attributes); i++) {
    if (name_is(name, attributes[i].name))
      return !attributes[i].op || check_enum(p, attributes[i].op, attributes[i].field);
  }
  // It may be from another version of MLIR.
  if (p->doc->options.unknown_ops == SYMSCOPE_UNKNOWN_OPS_READ) return true;
  uint32_t dot = str_find(name->str, 0, ".");
  if (dot == NOT_FOUND) return syntax_error(p, at, "expected valid keyword");
  return parse_error(p, CODE_INVALID_ATTRIBUTE, at, "unknown attribute `%S` in dialect `%S`",
                     str_slice(name->str, dot + 1, name->str.length), str_slice(name->str, 0, dot));
}

const Hook small_attribute_hooks[] = {
    {"arith", .check_attribute = check_attribute},
    {"index", .check_attribute = check_attribute},
    {"ub", .check_attribute = check_attribute},
    {"ml_program", .check_attribute = check_attribute},
    {0},
};

// The steps that a definition generates.
#include "ods/constraint.h"
#include "verify/trace.h"
#include "verify/walk.h"

static inline uint32_t count_of(const Op *op, FieldKind kind) {
  switch (kind) {
  case FIELD_OPERAND: return op->operands.count;
  case FIELD_RESULT: return op->results.count;
  case FIELD_REGION: return op->rare->region_count;
  default: return op->rare->successor_count;
  }
}

static COLD bool report_count(Verifier *v, const Step *step, uint32_t found) {
  const char *noun = field_kind_name(step->counted);
  uint32_t wanted = step->count;
  bool is_operand = step->counted == FIELD_OPERAND;
  if (step->counted == FIELD_SUCCESSOR) {
    return op_error(v, "requires %s%u successor%s but found %u", step->at_least ? "at least " : "",
                    wanted, wanted == 1 && !step->at_least ? "" : "s", found);
  }
  if (!step->at_least && wanted == 0) return op_error(v, "requires zero %ss", noun);
  if (!step->at_least && wanted == 1) {
    return op_error(v, "requires %s %s", is_operand ? "a single" : "one", noun);
  }
  return op_error(v, is_operand ? "expected %u%s %ss, but found %u" : "expected %u%s %ss", wanted,
                  step->at_least ? " or more" : "", noun, found);
}

// In the old spelling's time, only the Symbol trait looked at a symbol's name and visibility.
static bool is_left_to_symbol_trait(const Verifier *v, const Field *field) {
  return v->doc->is_legacy && op_has(v->op, TRAIT_SYMBOL) &&
         str_starts_with(field->name->str, "sym_");
}

bool skip_unmodelled(Verifier *v) {
  v->has_skipped = true;
  if (!v->is_silent) note_unchecked(v->doc, v->op);
  return true;
}

static bool passes(Verifier *v, Verdict verdict) {
  return LIKELY(verdict == YES) || (verdict == MAYBE && skip_unmodelled(v));
}

static bool check_attribute(Verifier *v, const Op *op, const Field *field) {
  const Attr *value = op_field_attribute(op, field);
  return !value || passes(v, judge_attribute(v->doc, field->constraint, value)) ||
         is_left_to_symbol_trait(v, field) ||
         op_error(v, "%s '%N' failed to satisfy constraint: %S",
                  field->constraint->is_property ? "property" : "attribute", field->name,
                  constraint_summary(field->constraint));
}

static bool check_values(Verifier *v, const Op *op, const Field *field) {
  ValueList values = op_field_values(op, field);
  if (UNLIKELY(field->group_sizes) &&
      !verify_sizes(v, field->group_sizes->name->str, op_field_attribute(op, field->group_sizes),
                    field->name->str, values.count))
    return false;
  if (values.count == 0) return true;
  const ValueList *all = field->kind == FIELD_OPERAND ? &op->operands : &op->results;
  uint32_t first = (uint32_t)(values.items - all->items);
  if (UNLIKELY(field->arity == ARITY_OPTIONAL && values.count > 1)) {
    return op_error(v, "%s group starting at #%u requires 0 or 1 element, but found %u",
                    field_kind_name(field->kind), first, values.count);
  }
  for (uint32_t i = 0; i < values.count; i++) {
    const Type *type = values.items[i]->type;
    if (passes(v, judge_type(v->doc, field->constraint, type))) continue;
    return op_error(v, "%s #%u must be %S, but got %T", field_kind_name(field->kind), first + i,
                    constraint_summary(field->constraint), type);
  }
  return true;
}

static bool check_regions(Verifier *v, const Op *op, const Field *field) {
  uint32_t end = field->arity == ARITY_VARIADIC ? op->rare->region_count : field->index + 1;
  for (uint32_t i = field->index; i < end && i < op->rare->region_count; i++) {
    if (passes(v, judge_region(field->constraint, op->rare->regions[i]))) continue;
    Str name =
        field->name->str.length ? message(&v->doc->arena, "('%N') ", field->name) : str_of("");
    return op_error(v, "region #%u %Sfailed to verify constraint: %S", i, name,
                    constraint_summary(field->constraint));
  }
  return true;
}

static bool check_field(Verifier *v, const Op *op, const Field *field) {
  switch (field->kind) {
  case FIELD_ATTRIBUTE: return check_attribute(v, op, field);
  case FIELD_REGION: return check_regions(v, op, field);
  case FIELD_SUCCESSOR: return true;
  default: return check_values(v, op, field);
  }
}

static COLD bool report_relation(Verifier *v, const Op *op, const Relation *relation) {
  static const char failed[] = "failed to verify that %S";
  if (!relation->hook || !relation->hook->why_not) return op_error(v, failed, relation->summary);
  bool is_hidden = v->stopper;
  bare_error(v, op, "%s", relation->hook->why_not(op));
  if (is_hidden || (op->flags & OP_TOLERATED)) return false;
  // The first error does not hide the second.
  v->stopper = NULL;
  op_error(v, failed, relation->summary);
  v->stopper = v->failure;
  return false;
}

bool step_passes(Verifier *v, Op *op, const Step *step) {
  v->step = step;
  switch (step->kind) {
  case STEP_COUNT: {
    uint32_t found = count_of(op, step->counted);
    return LIKELY(found == step->count) || (step->at_least && found > step->count) ||
           report_count(v, step, found);
  }
  case STEP_PRESENT:
    return op_field_attribute(op, step->field) || is_left_to_symbol_trait(v, step->field) ||
           op_error(v, "requires attribute '%N'", step->field->name);
  case STEP_FIELD: return check_field(v, op, step->field);
  case STEP_PREDICATE:
    return passes(v, judge_relation(v->doc, step->relation, op)) ||
           report_relation(v, op, step->relation);
  case STEP_HOOK: return LIKELY(v->is_guarded) ? step->hook(v, op) : run_unguarded(v, op, step);
  case STEP_UNMODELLED: return skip_unmodelled(v);
  default: return run_program(v, op, step->program);
  }
}

bool run_step(Verifier *v, Op *owner, Op *op, const Step *step) {
  v->owner = owner;
  v->op = op;
  v->failure = NULL;
  v->failed_use = NULL;
  v->is_excused = v->has_skipped = false;
  uint32_t entry = UNLIKELY(v->trace) ? trace_begin(v, owner, op, step) : NOT_FOUND;
  step_passes(v, op, step);
  if (UNLIKELY(v->trace)) trace_end(v, entry, v->failure);
  // An excused error is no failure.
  return !v->failure;
}

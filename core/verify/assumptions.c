// Tests what a step that runs early takes for granted, by running its guards without a word.
#include "verify/walk.h"

static bool guards_field(const Step *step, const Field *field) {
  if (step->kind == STEP_COUNT) return step->counted == field->kind;
  if (step->kind == STEP_PRESENT || step->kind == STEP_FIELD) return step->field == field;
  return (field->kind == FIELD_OPERAND && str_is(step->name, trait_name(TRAIT_OPERAND_SEGMENTS))) ||
         (field->kind == FIELD_RESULT && str_is(step->name, trait_name(TRAIT_RESULT_SEGMENTS)));
}

static bool guards(const OpDef *def, const Step *step, Str assumption) {
  if (assumption.text[0] == '$') {
    const Field *field = def_field(def, str_slice(assumption, 1, assumption.length));
    return field && guards_field(step, field);
  }
  if (step->kind == STEP_COUNT) return str_starts_with(assumption, field_kind_name(step->counted));
  return str_equal(step->name, assumption);
}

// Completes "it assumes that".
static Str describe(Arena *arena, const Step *guard) {
  switch (guard->kind) {
  case STEP_COUNT:
    return message(arena, "the op has %s%u %s%s", guard->at_least ? "at least " : "", guard->count,
                   field_kind_name(guard->counted), guard->count == 1 ? "" : "s");
  case STEP_PRESENT: return message(arena, "the attribute '%N' is there", guard->field->name);
  case STEP_FIELD:
    return message(arena, "the %s '%N' is %S", field_kind_name(guard->field->kind),
                   guard->field->name, constraint_summary(guard->field->constraint));
  case STEP_PREDICATE: return relation_summary(guard->relation);
  default:
    if (str_is(guard->name, "HasParent")) {
      return message(arena, "the parent is '%S'", guard->arguments);
    }
    return message(arena, "the op meets %S", guard->name);
  }
}

static bool passes_silently(Verifier *v, const Step *guard) {
  Verifier silent = *v;
  silent.is_silent = silent.is_guarded = true;
  silent.trace = NULL;
  return step_passes(&silent, v->op, guard) || silent.is_excused;
}

static bool report_crash(Verifier *v, const Step *guard) {
  Arena *arena = &v->doc->arena;
  Str guard_error = arena_copy_str(arena, text_str(&v->walk->message));
  would_crash(v, describe(arena, guard), message(arena, "the step '%S'", guard->name));
  diagnostic_explain(v->doc, v->last_error, "In MLIR's order that step runs first, and reports: %S",
                     guard_error);
  return false;
}

bool assume_unguarded(Verifier *v, const char *assumptions) {
  const OpDef *def = v->op->info->def;
  if (!def) return true;
  for (const Step *guard = def->steps; guard < def->steps + def->step_count; guard++) {
    if (guard == v->step) break;
    Str rest = str_of(assumptions);
    for (Str word; (word = str_next_word(&rest)).length;) {
      if (guards(def, guard, word) && !passes_silently(v, guard)) return report_crash(v, guard);
    }
  }
  return true;
}

// When verify() runs ahead of the checks that guard it, what it assumes is what it reads. Those
// checks run first, without a word. If one fails, the verifier is watched, and is stopped as soon
// as it reads a part of the op that the failed check guards.
#include "ods/constraint.h"
#include "support/escape.h"
#include "verify/walk.h"

typedef struct {
  Verifier *v;
  Op *op;
  const Step *step;
  VEC(const Step *) failed;
  // A step in C was not run, since it trusts the ones that failed. It may have failed too.
  bool has_skipped;
  uint64_t read[FIELD_KIND_COUNT]; // A bit for each field.
  uint32_t read_count;
  const Step *broken; // The guard that the verifier has run into.
  Escape escape;
} Watch;

static bool is_trait(const Step *step, Trait trait) {
  return str_is(step->name, trait_name(trait));
}

static bool is_about_place(const Step *step) {
  return str_is(step->name, "HasParent") || is_trait(step, TRAIT_TERMINATOR);
}

// With a wrong count, a field is still where it should be if it exists and none varies in length.
static bool is_in_place(const Op *op, const Field *field) {
  const uint32_t counts[] = {op->operands.count, op->results.count, 0, op->rare->region_count,
                             op->rare->successor_count};
  return !op->info->def->fields[field->kind].variable_count && field->index < counts[field->kind];
}

static bool guards_field(const Op *op, const Step *step, const Field *field) {
  switch (step->kind) {
  case STEP_COUNT: return step->counted == field->kind && !is_in_place(op, field);
  case STEP_PRESENT:
  case STEP_FIELD: return step->field == field;
  default: break;
  }
  switch (field->kind) {
  case FIELD_OPERAND: return is_trait(step, TRAIT_OPERAND_SEGMENTS);
  case FIELD_RESULT: return is_trait(step, TRAIT_RESULT_SEGMENTS);
  case FIELD_REGION:
    return !is_about_place(step) &&
           (step->phase == PHASE_STRUCTURAL_TRAIT || step->phase == PHASE_REGION_TRAIT) &&
           !step->reads_only_types;
  default: return false;
  }
}

// A check that relates fields guards a verifier that has read several.
static bool guards_several(const Watch *watch, const Step *step) {
  if (watch->read_count < 2) return false;
  if (step->kind == STEP_HOOK) return !is_about_place(step) && !is_trait(step, TRAIT_SYMBOL);
  if (step->kind != STEP_PREDICATE) return watch->has_skipped;
  for (uint32_t i = 0; i < step->relation->count; i++) {
    const Field *field = step->relation->fields[i];
    if (!(watch->read[field->kind] >> field->index & 1)) return watch->has_skipped;
  }
  return true;
}

static bool passes_silently(Verifier *v, Op *op, const Step *step) {
  Verifier silent = *v;
  silent.is_silent = silent.is_guarded = true;
  silent.op = silent.owner = op;
  silent.trace = NULL;
  return step_passes(&silent, op, step) || silent.is_excused;
}

static bool is_safe_on_any_op(const Step *step) {
  if (step->kind == STEP_PREDICATE) return !step->relation->hook;
  return step->kind != STEP_HOOK || step->phase == PHASE_STRUCTURAL_TRAIT || is_about_place(step);
}

// The steps that MLIR runs ahead of `v->step` in its half, before or after the nested ops.
static void run_guards(Watch *watch) {
  const OpDef *def = watch->op->info->def;
  const Step *guard = def->steps;
  if (watch->step >= def->steps + def->entry_step_count) guard += def->entry_step_count;
  for (; guard < watch->step; guard++) {
    if (guard->kind == STEP_PROGRAM || guard->guards_nothing || step_is_independent(guard))
      continue;
    if (watch->failed.count && !is_safe_on_any_op(guard)) {
      watch->has_skipped |= guard->kind != STEP_HOOK || !is_trait(guard, TRAIT_SYMBOL);
    } else if (!passes_silently(watch->v, watch->op, guard)) {
      VEC_PUSH(&watch->v->doc->arena, watch->failed, guard);
    }
  }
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

static bool report_crash(Verifier *v, const Step *guard) {
  Arena *arena = &v->doc->arena;
  passes_silently(v, v->op, guard);
  Str guard_error = arena_copy_str(arena, text_str(&v->walk->message));
  would_crash(v, describe(arena, guard), message(arena, "the step '%S'", guard->name));
  diagnostic_explain(v->doc, v->last_error, "In MLIR's order that step runs first, and reports: %S",
                     guard_error);
  return false;
}

static _Noreturn void stop_at(Watch *watch, const Step *guard) {
  watch->broken = guard;
  escape_now(&watch->escape);
}

static void read_field(Watch *watch, const Field *field) {
  uint64_t bit = (uint64_t)1 << field->index;
  watch->read_count += !(watch->read[field->kind] & bit) && !field->is_segment_sizes;
  watch->read[field->kind] |= bit;
  for (uint32_t i = 0; i < watch->failed.count; i++) {
    if (guards_field(watch->op, watch->failed.items[i], field))
      stop_at(watch, watch->failed.items[i]);
  }
  for (uint32_t i = 0; i < watch->failed.count; i++) {
    if (guards_several(watch, watch->failed.items[i])) stop_at(watch, watch->failed.items[i]);
  }
}

// The field that an operand, a result, a region or a successor belongs to, or would.
static const Field *field_at(Op *op, FieldKind kind, uint32_t index) {
  const FieldList *fields = &op->info->def->fields[kind];
  if (fields->count == 0) return NULL;
  op->flags &= (uint16_t)~OP_WATCHED;
  uint32_t found = 0;
  for (uint32_t end = 0; found < fields->count - 1; found++) {
    const Field *field = &fields->items[found];
    end += kind <= FIELD_RESULT && field->arity ? op_field_values(op, field).count : 1;
    if (index < end) break;
  }
  op->flags |= OP_WATCHED;
  return &fields->items[found];
}

static void on_read(void *watcher, OpPart part, uint32_t index) {
  Watch *watch = watcher;
  const FieldList *fields = watch->op->info->def->fields;
  const Field *field = NULL;
  switch (part) {
  case PART_OF_ATTRIBUTES: field = &fields[FIELD_ATTRIBUTE].items[index]; break;
  case PART_OPERAND_FIELD: field = &fields[FIELD_OPERAND].items[index]; break;
  case PART_RESULT_FIELD: field = &fields[FIELD_RESULT].items[index]; break;
  case PART_PARENT:
    for (uint32_t i = 0; i < watch->failed.count; i++) {
      if (str_is(watch->failed.items[i]->name, "HasParent")) stop_at(watch, watch->failed.items[i]);
    }
    break;
  default: field = field_at(watch->op, (FieldKind)part, index);
  }
  if (field) read_field(watch, field);
}

static void on_read_attribute(void *watcher, const char *name) {
  Watch *watch = watcher;
  const Field *field = def_field(watch->op->info->def, str_of(name));
  if (field) read_field(watch, field);
}

static void run_watched(void *watcher) {
  const Watch *watch = watcher;
  watch->step->hook(watch->v, watch->op);
}

bool run_unguarded(Verifier *v, Op *op, const Step *step) {
  Watch watch = {v, op, step};
  run_guards(&watch);
  if (watch.failed.count == 0) return step->hook(v, op);
  OpInfo *info = op->info->name->op;
  info->on_read = on_read;
  info->on_read_attribute = on_read_attribute;
  info->watcher = &watch;
  op->flags |= OP_WATCHED;
  bool has_returned = escape_try(&watch.escape, run_watched, &watch);
  op->flags &= (uint16_t)~OP_WATCHED;
  info->watcher = NULL;
  if (v->failure) return false;
  return has_returned || report_crash(v, watch.broken);
}

bool field_is_guarded(Verifier *v, const Field *field) {
  Watch watch = {v, v->op, v->step};
  run_guards(&watch);
  for (uint32_t i = 0; i < watch.failed.count; i++) {
    const Step *guard = watch.failed.items[i];
    if (guards_field(v->op, guard, field)) return report_crash(v, guard);
  }
  return true;
}

bool op_is_well_formed(Verifier *v, Op *op) {
  const OpDef *def = op->info->def;
  if (!def || !op_is_sound(op)) return false;
  for (uint32_t i = 0; i < def->entry_step_count && def->steps[i].phase != PHASE_TRAIT; i++) {
    const Step *step = &def->steps[i];
    if (step->phase != PHASE_VERIFY && !passes_silently(v, op, step)) return false;
  }
  return true;
}

// How a step reports, and how it looks symbols up.
#include "ir/location.h"
#include "symbols/lookup.h"
#include "verify/walk.h"

static Code code_of_step(const Verifier *v) {
  const Step *step = v->step;
  if (v->failed_use) return CODE_UNRESOLVED_REFERENCE;
  if (v->op != v->owner) return CODE_SYMBOL_MISMATCH;
  switch (step->phase) {
  case PHASE_COUNT: return CODE_WRONG_COUNT;
  case PHASE_CONSTRAINT:
    return step->kind == STEP_PRESENT ? CODE_MISSING_ATTRIBUTE : CODE_CONSTRAINT_FAILED;
  case PHASE_STRUCTURAL_TRAIT:
  case PHASE_TRAIT:
  case PHASE_REGION_TRAIT: return CODE_TRAIT_FAILED;
  case PHASE_NESTED: return CODE_INVALID_BLOCK;
  case PHASE_DOMINANCE: return CODE_NOT_DOMINATED;
  default: return CODE_INVALID_OP;
  }
}

static Diagnostic *add_formatted(Document *doc, const Diagnostic *head, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  Diagnostic *diagnostic = diagnostic_add(doc, head, format, arguments);
  va_end(arguments);
  return diagnostic;
}

// As opposed to the rules of symbols, blocks and dominance, which hold in every version.
static bool is_own_check(const Verifier *v) {
  const Step *step = v->step;
  return v->op == v->owner && !v->failed_use && v->is_guarded && !step_is_independent(step) &&
         step->hook != verify_symbol && step->phase != PHASE_NESTED &&
         step->phase != PHASE_DOMINANCE;
}

static bool report(Verifier *v, const Op *op, bool is_bare, const char *format, va_list arguments) {
  Document *doc = v->doc;
  v->last_error = diagnostic_dropped(doc);
  if (v->is_excused) return false;
  Text *text = &v->walk->message;
  text->count = 0;
  if (!is_bare) message_add(text, "'%O' op ", op);
  message_add_list(text, format, arguments);
  if (v->is_silent) return false;
  Diagnostic head = {.code = code_of_step(v),
                     .site = site_of(op),
                     .hidden_by = v->stopper,
                     .op = op,
                     .use = v->failed_use};
  bool is_tolerated = is_own_check(v) && tolerate(doc, &head, v->op);
  v->last_error = add_formatted(doc, &head, "%S", text_str(text));
  if ((op->flags & OP_IMPLICIT) && location_is_unknown(op->location)) {
    diagnostic_explain(doc, v->last_error,
                       "'%O' is not written here: it is part of the body that '%O' builds from the "
                       "types of its operands.",
                       op, op->block->region->op);
  }
  v->failed_use = NULL;
  if (!v->failure) v->failure = v->last_error;
  if (!v->stopper && !is_tolerated) v->stopper = v->last_error;
  return false;
}

COLD bool op_error(Verifier *v, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  report(v, v->op, false, format, arguments);
  va_end(arguments);
  return false;
}

COLD bool op_error_on(Verifier *v, const Op *op, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  report(v, op, false, format, arguments);
  va_end(arguments);
  return false;
}

COLD bool bare_error(Verifier *v, const Op *op, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  report(v, op, true, format, arguments);
  va_end(arguments);
  return false;
}

COLD bool add_note(Verifier *v, const Op *op, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  diagnostic_note_list(v->doc, v->last_error, site_of(op), format, arguments);
  va_end(arguments);
  return false;
}

COLD bool set_code(Verifier *v, Code code) {
  v->last_error->code = code;
  return false;
}

COLD bool would_crash(Verifier *v, Str assumption, Str guard) {
  v->is_excused = false;
  if (guard.length) {
    op_error(v, "would crash in %S: it assumes that %S, which %S has not checked yet",
             v->step->name, assumption, guard);
  } else {
    op_error(v, "would crash in %S: it assumes that %S, which no step checks", v->step->name,
             assumption);
  }
  v->last_error->is_own = true;
  v->last_error->use = NULL;
  return set_code(v, CODE_WOULD_CRASH);
}

// A step goes through an op's references in order, so the search goes on from the last.
static Use *find_use(Verifier *v, const Attr *reference) {
  Use *start = v->last_use && v->last_use->op == v->op ? v->last_use->next : NULL;
  for (Use *use = start; use; use = use->next) {
    if (use->reference == reference) return use;
  }
  Use *checked = NULL;
  for (Use *use = v->op->rare->uses; use != start; use = use->next) {
    if (use->reference != reference) continue;
    if (!use->is_checked) return use;
    checked = use;
  }
  return checked;
}

Op *verify_lookup(Verifier *v, const Attr *reference, LookupScope scope, const char *kinds) {
  if (!attr_is(reference, ATTR_REFERENCE)) return NULL;
  Op *found = lookup_for_verifier(v->doc, v->op, reference, scope, kinds);
  bool is_right = found && op_is_of_kind(found, kinds);
  Use *use = v->last_use = find_use(v, reference);
  v->failed_use = is_right ? NULL : use;
  v->is_excused = !is_right && (found ? found->rare->symbol->is_guessed
                                      : lookup_is_uncertain(v->doc, v->op, reference, scope));
  v->is_excused |= found && v->stopper && (found->flags & OP_AMBIGUOUS);
  if (use && !v->is_silent) {
    use->is_checked = true;
    use->is_simple =
        scope == SCOPE_NEAREST && reference->count == 1 && v->op->rare->region_count == 0;
    use->is_met = is_right && op_is_sound(found);
    use->scope = (uint8_t)scope;
    use->kinds = kinds;
    use->step = v->step;
    use->checker = v->owner;
    use->found = found;
  }
  return is_right ? found : NULL;
}

COLD Str numbers_text(Verifier *v, const int64_t *values, uint32_t count) {
  Text text = {.arena = &v->doc->arena};
  for (uint32_t i = 0; i < count; i++) message_add(&text, i ? ", %d" : "%d", values[i]);
  return text_str(&text);
}

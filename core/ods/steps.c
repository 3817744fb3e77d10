// Lists an op's verification steps in the order in which mlir-tblgen's code runs them.
#include "ods/library.h"
#include "ods/program.h"

static Step *add_step(Builder *b, StepKind kind, Phase phase, Str name) {
  VEC_PUSH(b->ods->arena, b->steps, (Step){.kind = kind, .phase = phase, .name = name});
  return &VEC_LAST(b->steps);
}

static void add_unmodelled(Builder *b, Phase phase, Str name) {
  add_step(b, STEP_UNMODELLED, phase, name);
  b->def->has_unmodelled_step = true;
}

static void add_count(Builder *b, FieldKind kind) {
  const FieldList *list = &b->def->fields[kind];
  if (list->variable_count && list->variable_count == list->count) return;
  Step *step = add_step(b, STEP_COUNT, PHASE_COUNT,
                        message(b->ods->arena, "%s count", field_kind_name(kind)));
  step->counted = kind;
  step->count = list->count - list->variable_count;
  step->at_least = list->variable_count != 0;
}

static void add_presence_checks(Builder *b) {
  const FieldList *list = &b->def->fields[FIELD_ATTRIBUTE];
  uint32_t first = b->steps.count;
  for (const Field *field = list->items; field != list->items + list->count; field++) {
    if (field->arity != ARITY_ONE) continue;
    Step *step = add_step(b, STEP_PRESENT, PHASE_CONSTRAINT,
                          message(b->ods->arena, "presence of $%N", field->name));
    step->field = field;
    // They run in alphabetical order.
    for (; step > b->steps.items + first; step--) {
      if (str_compare(step[-1].field->name->str, field->name->str) < 0) break;
      Step later = step[-1];
      step[-1] = *step;
      *step = later;
    }
  }
}

static void add_field_checks(Builder *b, FieldKind kind, bool of_properties) {
  const FieldList *list = &b->def->fields[kind];
  for (const Field *field = list->items; field != list->items + list->count; field++) {
    bool can_fail = !constraint_is_trivial(field->constraint) || field->group_sizes ||
                    (kind <= FIELD_RESULT && field->arity == ARITY_OPTIONAL);
    if (!can_fail || field->is_segment_sizes || field->constraint->is_property != of_properties)
      continue;
    Str name = field->name->str.length
                   ? message(b->ods->arena, "%s $%N", field_kind_name(kind), field->name)
                   : message(b->ods->arena, "%s #%u", field_kind_name(kind), field->index);
    add_step(b, STEP_FIELD, PHASE_CONSTRAINT, name)->field = field;
  }
}

static void add_constraints(Builder *b, FieldKind kind) { add_field_checks(b, kind, false); }

static void add_predicate_trait(Builder *b, const Item *trait) {
  Ods *ods = b->ods;
  if (!item_is(trait, "Relation") && !item_is(trait, "PredOpTrait")) return;
  Str summary = get_string(ods, trait, "summary");
  const Relation *relation = compile_relation(ods, b->def, trait);
  if (relation) VEC_PUSH(ods->arena, b->relations, relation);
  if (!summary.length) return;
  if (relation) {
    Step *step = add_step(b, STEP_PREDICATE, PHASE_CONSTRAINT, summary);
    step->relation = relation;
    step->guards_nothing = relation->hook && relation->hook->guards_nothing;
  } else {
    add_unmodelled(b, PHASE_CONSTRAINT, summary);
  }
}

// The hooks of the prelude's traits take any op. Others trust the built-in ops that they are for.
static const Hook *trait_hook(Ods *ods, const Item *trait, Str name) {
  const Hook *hook = builtin_hook(ods, name);
  if (hook || !text_holds(ods->prelude, trait->text.text)) return hook;
  return library_hook(ods, ods->arena, name);
}

// Whether MLIR has a check for a trait that has no hook here.
static bool is_checked_in_cpp(Ods *ods, const Item *trait, Str name) {
  if (item_is(trait, "CheckedTrait")) return true;
  bool is_marker = item_is(trait, "OpTrait") || item_is(trait, "OpInterface") || trait_bit(name);
  return is_users(ods, name) && !is_marker;
}

static void add_trait_step(Builder *b, const Item *trait, Phase phase) {
  Ods *ods = b->ods;
  Str name = get_string(ods, trait, "trait");
  bool is_late = phase == PHASE_REGION_TRAIT;
  if (!name.length) return;
  bool is_its_turn = get_flag(ods, trait, "verifyWithRegions") == is_late;

  Str code = get_string(ods, trait, "verify");
  const Hook *hook = code.length ? NULL : trait_hook(ods, trait, name);
  if (code.length && is_its_turn) {
    add_step(b, STEP_PROGRAM, phase, name)->program =
        want_program(ods, new_program(ods, name, code));
  } else if (!hook && is_its_turn && is_checked_in_cpp(ods, trait, name)) {
    ods_warn(ods, name, "the trait '%S' is C++, so it goes unchecked", name);
    add_unmodelled(b, phase, name);
  }
  VerifyHook *check = !hook ? NULL : is_late ? hook->verify_regions : hook->verify;
  if (!check) return;
  Step step = {STEP_HOOK,
               phase,
               name,
               .hook = check,
               .reads_only_types = hook->reads_only_types,
               .is_local = hook->is_local,
               .guards_nothing = hook->guards_nothing,
               .arguments = get_string(ods, trait, "arguments")};
  uint32_t reports = ods->warning_count + ods->error_count;
  if (!hook->prepare || hook->prepare(b, &step)) {
    VEC_PUSH(ods->arena, b->steps, step);
    return;
  }
  if (reports == ods->warning_count + ods->error_count) {
    ods_warn(ods, ods->subject, "'%N' answers %S in C++, so that goes unchecked", b->def->name,
             name);
  }
  add_unmodelled(b, phase, name);
}

static void add_trait_steps(Builder *b, bool structural, Phase phase) {
  for (uint32_t i = 0; i < b->traits.count; i++)
    if (item_is(b->traits.items[i], "StructuralOpTrait") == structural)
      add_trait_step(b, b->traits.items[i], phase);
}

// One of the op's own verifiers: a hook, or a method in the verifier language.
static void add_own_step(Builder *b, const char *method, VerifyHook *hook, Phase phase) {
  Ods *ods = b->ods;
  Str name = message(ods->arena, "%s()", method);
  Program *program = find_method(b->def, str_of(method));
  if (program) {
    add_step(b, STEP_PROGRAM, phase, name)->program = want_program(ods, program);
  } else if (hook) {
    Step *step = add_step(b, STEP_HOOK, phase, name);
    step->hook = hook;
    step->is_local = b->def->hook->is_local && phase == PHASE_VERIFY;
  } else {
    ods_warn(ods, ods->subject,
             "%S of '%N' has no body in extraClassDefinition, so it goes unchecked", name,
             b->def->name);
    add_unmodelled(b, phase, name);
  }
}

// `flag` is what makes mlir-tblgen declare the method.
static bool is_declared(Builder *b, const char *method, bool flag, const char *remedy) {
  const Program *program = find_method(b->def, str_of(method));
  if (program && !flag)
    ods_warn(b->ods, program->name, "%s() never runs: the op lacks %s", method, remedy);
  return flag;
}

static void warn_of_old_verifier(Builder *b) {
  const Item *verifier = get(b->ods, b->record, "verifier");
  if (verifier->kind != ITEM_STRING) return;
  ods_report(b->ods, SEVERITY_WARNING, CODE_DEPRECATED_DEFINITION, verifier->text,
             "'verifier' is deprecated and its code is not run: write 'let hasVerifier = 1;' and "
             "define verify() in extraClassDefinition");
  add_unmodelled(b, PHASE_TRAIT, str_of("verifier"));
}

static void add_entry_steps(Builder *b) {
  add_count(b, FIELD_REGION);
  add_count(b, FIELD_RESULT);
  add_count(b, FIELD_SUCCESSOR);
  add_count(b, FIELD_OPERAND);
  add_trait_steps(b, true, PHASE_STRUCTURAL_TRAIT);
  add_field_checks(b, FIELD_ATTRIBUTE, true);
  add_presence_checks(b);
  add_constraints(b, FIELD_ATTRIBUTE);
  add_constraints(b, FIELD_OPERAND);
  add_constraints(b, FIELD_RESULT);
  for (uint32_t i = 0; i < b->traits.count; i++) add_predicate_trait(b, b->traits.items[i]);
  add_constraints(b, FIELD_REGION);
  add_trait_steps(b, false, PHASE_TRAIT);
  for (uint32_t i = 0; i < b->unknown_traits.count; i++)
    add_unmodelled(b, PHASE_TRAIT, b->unknown_traits.items[i]);
  warn_of_old_verifier(b);
  if (is_declared(b, "verify", get_flag(b->ods, b->record, "hasVerifier"),
                  "'let hasVerifier = 1;'"))
    add_own_step(b, "verify", b->def->hook->verify, PHASE_VERIFY);
}

static bool is_settled_by_precedent(const Step *step) {
  switch (step->kind) {
  case STEP_COUNT:
  case STEP_PRESENT:
  case STEP_UNMODELLED: return true;
  case STEP_FIELD: return step->field->kind != FIELD_REGION && !step->field->group_sizes;
  case STEP_PREDICATE: return step->relation->reads_only_types;
  default: return step->reads_only_types;
  }
}

void build_steps(Builder *b) {
  OpDef *def = b->def;
  add_entry_steps(b);
  def->entry_step_count = b->steps.count;
  add_trait_steps(b, true, PHASE_REGION_TRAIT);
  add_trait_steps(b, false, PHASE_REGION_TRAIT);
  if (is_declared(b, "verifyRegions", get_flag(b->ods, b->record, "hasRegionVerifier"),
                  "'let hasRegionVerifier = 1;'"))
    add_own_step(b, "verifyRegions", def->hook->verify_regions, PHASE_VERIFY_REGIONS);
  def->step_count = b->steps.count;
  for (uint32_t i = 0; i < def->step_count && i < 63; i++) {
    def->settled_steps |= (uint64_t)is_settled_by_precedent(&b->steps.items[i]) << i;
    def->local_steps |= (uint64_t)b->steps.items[i].is_local << i;
  }
  def->local_steps |= def->settled_steps;
  bool has_more = def->step_count >= 63 || def->fields[FIELD_REGION].count;
  def->all_steps = has_more ? UINT64_MAX : ((uint64_t)1 << def->step_count) - 1;

  bool checks_uses = is_declared(b, "verifySymbolUses", def_has(def, TRAIT_SYMBOL_USER),
                                 "the trait SymbolUserOpInterface");
  if (checks_uses)
    add_own_step(b, "verifySymbolUses", def->hook->verify_symbol_uses, PHASE_REGION_TRAIT);
  def->steps = b->steps.items;
  if (checks_uses) def->symbol_uses = &VEC_LAST(b->steps);
}

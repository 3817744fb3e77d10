// Lists an op's verification steps in the order in which mlir-tblgen's code runs them.
#include "ods/program.h"

static Step *add_step(Builder *b, StepKind kind, Phase phase, Str name) {
  VEC_PUSH(b->ods->arena, b->steps, (Step){.kind = kind, .phase = phase, .name = name});
  return &VEC_LAST(b->steps);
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

static void add_constraints(Builder *b, FieldKind kind) {
  const FieldList *list = &b->def->fields[kind];
  for (const Field *field = list->items; field != list->items + list->count; field++) {
    bool can_fail = !constraint_is_trivial(field->constraint) ||
                    (kind <= FIELD_RESULT && field->arity == ARITY_OPTIONAL);
    if (!can_fail || field->is_segment_sizes) continue;
    Str name = field->name->str.length
                   ? message(b->ods->arena, "%s $%N", field_kind_name(kind), field->name)
                   : message(b->ods->arena, "%s #%u", field_kind_name(kind), field->index);
    add_step(b, STEP_FIELD, PHASE_CONSTRAINT, name)->field = field;
  }
}

static void add_predicate_trait(Builder *b, const Item *trait) {
  Ods *ods = b->ods;
  if (item_is(trait, "Relation")) {
    const Relation *relation = compile_relation(ods, b->def, trait);
    if (relation) VEC_PUSH(ods->arena, b->relations, relation);
    if (relation && relation->summary.length)
      add_step(b, STEP_PREDICATE, PHASE_CONSTRAINT, relation->summary)->relation = relation;
  } else if (item_is(trait, "PredOpTrait")) {
    Str summary = get_string(ods, trait, "summary");
    const Hook *hook = builtin_hook(ods, get_string(ods, get(ods, trait, "predicate"), "text"));
    if (hook && hook->verify)
      add_step(b, STEP_HOOK, PHASE_CONSTRAINT, summary)->hook = hook->verify;
    else
      ods_warn(ods, trait->text, "C++ is not run, so it goes unchecked that %S", summary);
  }
}

// A trait's arguments, with each C++ class replaced by its op's name. False if one is not known.
static bool resolve_arguments(Builder *b, const Item *trait, Str name, Str *arguments) {
  Ods *ods = b->ods;
  Str words = *arguments = get_string(ods, trait, "arguments");
  bool is_terminator = str_is(name, "SingleBlockImplicitTerminator");
  if (!is_terminator && !str_is(name, "HasParent")) return true;
  Text names = {.arena = ods->arena};
  for (Str word = str_next_word(&words); word.length; word = str_next_word(&words)) {
    const Name *op = op_of_class(ods, word);
    if (!op) {
      ods_warn(ods, word, "the op '%S' is not known, so %S goes unchecked", word, name);
      return false;
    }
    message_add(&names, names.count ? " %N" : "%N", op);
  }
  *arguments = text_str(&names);
  if (is_terminator && names.count) b->terminator = terminated(ods, *arguments);
  return names.count != 0;
}

static void add_trait_step(Builder *b, const Item *trait, Phase phase) {
  Ods *ods = b->ods;
  Str name = get_string(ods, trait, "trait");
  bool is_late = phase == PHASE_REGION_TRAIT;
  if (!name.length) return;

  Str code = get_string(ods, trait, "verify");
  if (code.length) {
    if (get_flag(ods, trait, "verifyWithRegions") == is_late)
      add_step(b, STEP_PROGRAM, phase, name)->program =
          want_program(ods, new_program(ods, name, code));
    return;
  }
  const Hook *hook = builtin_hook(ods, name);
  if (!hook && is_users(ods, name) && !trait_bit(name) && !item_is(trait, "OpInterface"))
    ods_warn(ods, name, "the trait '%S' is C++, so it goes unchecked", name);
  VerifyHook *check = !hook ? NULL : is_late ? hook->verify_regions : hook->verify;
  Str arguments;
  if (!check || !resolve_arguments(b, trait, name, &arguments)) return;
  Step *step = add_step(b, STEP_HOOK, phase, name);
  step->hook = check;
  step->reads_only_types = hook->reads_only_types;
  step->arguments = arguments;
}

static void add_trait_steps(Builder *b, bool structural, Phase phase) {
  for (uint32_t i = 0; i < b->traits.count; i++)
    if (item_is(b->traits.items[i], "StructuralOpTrait") == structural)
      add_trait_step(b, b->traits.items[i], phase);
}

// One of the op's own verifiers: a hook, or a method in the verifier language.
static bool add_own_step(Builder *b, const char *method, size_t offset, Phase phase) {
  Ods *ods = b->ods;
  Str name = message(ods->arena, "%s()", method);
  const Hook *hook = find_op_hook(b, offset);
  Program *program = find_method(b->def, str_of(method));
  if (program) {
    add_step(b, STEP_PROGRAM, phase, name)->program = want_program(ods, program);
  } else if (hook) {
    memcpy(&add_step(b, STEP_HOOK, phase, name)->hook, (const char *)hook + offset,
           sizeof(VerifyHook *));
  } else {
    ods_warn(ods, ods->subject,
             "%S of '%N' has no body in extraClassDefinition, so it goes unchecked", name,
             b->def->name);
  }
  return program || hook;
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
}

static void add_entry_steps(Builder *b) {
  add_count(b, FIELD_REGION);
  add_count(b, FIELD_RESULT);
  add_count(b, FIELD_SUCCESSOR);
  add_count(b, FIELD_OPERAND);
  add_trait_steps(b, true, PHASE_STRUCTURAL_TRAIT);
  add_presence_checks(b);
  add_constraints(b, FIELD_ATTRIBUTE);
  add_constraints(b, FIELD_OPERAND);
  add_constraints(b, FIELD_RESULT);
  for (uint32_t i = 0; i < b->traits.count; i++) add_predicate_trait(b, b->traits.items[i]);
  add_constraints(b, FIELD_REGION);
  add_trait_steps(b, false, PHASE_TRAIT);
  warn_of_old_verifier(b);
  if (is_declared(b, "verify", get_flag(b->ods, b->record, "hasVerifier"),
                  "'let hasVerifier = 1;'"))
    add_own_step(b, "verify", offsetof(Hook, verify), PHASE_VERIFY);
}

static bool is_settled_by_precedent(const Step *step) {
  if (step->kind == STEP_FIELD) return step->field->kind != FIELD_REGION;
  if (step->kind != STEP_PREDICATE) return step->kind <= STEP_PRESENT || step->reads_only_types;
  for (uint32_t i = 0; i < step->relation->count; i++) {
    if (step->relation->fields[i]->kind > FIELD_RESULT) return false;
  }
  return true;
}

void build_steps(Builder *b) {
  OpDef *def = b->def;
  add_entry_steps(b);
  def->entry_step_count = b->steps.count;
  add_trait_steps(b, true, PHASE_REGION_TRAIT);
  add_trait_steps(b, false, PHASE_REGION_TRAIT);
  if (is_declared(b, "verifyRegions", get_flag(b->ods, b->record, "hasRegionVerifier"),
                  "'let hasRegionVerifier = 1;'"))
    add_own_step(b, "verifyRegions", offsetof(Hook, verify_regions), PHASE_VERIFY_REGIONS);
  def->step_count = b->steps.count;
  for (uint32_t i = 0; i < def->step_count && i < 63; i++) {
    def->settled_steps |= (uint64_t)is_settled_by_precedent(&b->steps.items[i]) << i;
  }

  bool checks_uses =
      is_declared(b, "verifySymbolUses", def_has(b->def, TRAIT_SYMBOL_USER),
                  "the trait SymbolUserOpInterface") &&
      add_own_step(b, "verifySymbolUses", offsetof(Hook, verify_symbol_uses), PHASE_REGION_TRAIT);
  def->is_all_settled = (uint32_t)__builtin_popcountll(def->settled_steps) == def->step_count &&
                        def->fields[FIELD_REGION].count == 0;
  def->steps = b->steps.items;
  if (checks_uses) def->symbol_uses = &VEC_LAST(b->steps);
}

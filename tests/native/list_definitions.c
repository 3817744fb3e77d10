// Compiles every built-in definition, and prints a line for each op, type and attribute: its name,
// its level, and what it lacks. Fails on a definition with an error, and on a hook that nothing
// would call. With arguments, it lists only those dialects.
#include <stdio.h>

#include "dialects/catalog.h"
#include "ods/context.h"
#include "ods/format.h"
#include "ods/library.h"

typedef struct {
  Arena arena;
  Ods *ods;
  char **wanted;
  uint32_t failures;
} Survey;

static void put_line(Str line) { printf("%.*s\n", (int)line.length, line.text); }

static void fail(Survey *s, const char *format, Str subject) {
  Str line = message(&s->arena, format, subject);
  (void)fprintf(stderr, "%.*s\n", (int)line.length, line.text);
  s->failures++;
}

static void add_gap(Text *gaps, const Step *step) {
  Str unknown = step->kind == STEP_FIELD ? step->field->constraint->predicate->unknown : (Str){0};
  if (step->kind == STEP_UNMODELLED) message_add(gaps, "\t%S", step->name);
  if (unknown.length) message_add(gaps, "\t%S: %S", step->name, unknown);
}

static bool has_step(const OpDef *def, VerifyHook *hook) {
  for (uint32_t i = 0; i < def->step_count; i++) {
    if (def->steps[i].hook == hook) return true;
  }
  return def->symbol_uses && def->symbol_uses->hook == hook;
}

static Str describe_op(Survey *s, Str name, const OpDef *def) {
  Text gaps = {.arena = &s->arena};
  if (def->is_skimmed) message_add(&gaps, "\tsyntax: %S", def->why_skimmed);
  for (uint32_t i = 0; i < def->step_count; i++) add_gap(&gaps, &def->steps[i]);
  if (def->symbol_uses) add_gap(&gaps, def->symbol_uses);
  const char *level = def->is_skimmed ? "known" : gaps.count ? "declared" : "full";

  const Hook *own = library_hook(s->ods, &s->arena, name);
  VerifyHook *checks[] = {own ? own->verify : NULL, own ? own->verify_regions : NULL,
                          own ? own->verify_symbol_uses : NULL};
  for (uint32_t i = 0; i < COUNT_OF(checks); i++) {
    if (checks[i] && !has_step(def, checks[i]))
      fail(s, "%S has no step for a check of its hook", name);
  }
  return message(&s->arena, "%S\t%s%S", name, level, text_str(&gaps));
}

static Str describe_value(Survey *s, const ValueDef *def) {
  const char *level = !def->is_readable              ? "known"
                      : def->holds & HOLDS_UNCHECKED ? "declared"
                                                     : "full";
  return message(&s->arena, "%s%S\t%s", def->is_type ? "!" : "#", def->name, level);
}

static bool is_wanted(const Survey *s, Str dialect) {
  char **each = s->wanted;
  while (*each && !str_is(dialect, *each)) each++;
  return *each || !*s->wanted;
}

static void survey_declaration(Survey *s, Declaration *declaration) {
  EntryKind kind;
  Str name;
  s->ods->budget = BASE_BUDGET;
  s->ods->subject = declaration->name;
  const Item *record = declared_value(s->ods, declaration);
  if (item_is(record, "Extends")) {
    name = message(&s->arena, "%S.%S", declaration->dialect, get_string(s->ods, record, "opName"));
    if (!library_entry(s->ods, &s->arena, ENTRY_OP, name)) fail(s, "no op %S to extend", name);
  }
  if (!name_record(s->ods, record, &kind, &name)) return;
  const Entry *entry = library_entry(s->ods, &s->arena, kind, name);
  if (!entry || !entry->op) {
    fail(s, "%S does not compile", name);
  } else if (entry->declaration == declaration && is_wanted(s, declaration->dialect)) {
    put_line(kind == ENTRY_OP ? describe_op(s, name, entry->op) : describe_value(s, entry->value));
  }
}

static bool is_in_a_file(Survey *s, Str word) {
  const char *text = terminated(s->ods, word);
  for (const DataFile *file = data_files; file->name; file++) {
    if (strstr(file->text.text, text)) return true;
  }
  return false;
}

static bool is_hook_named(Survey *s, Str name) {
  Str rest = str_slice(name, 1, name.length);
  if (name.text[0] == '!') return library_entry(s->ods, &s->arena, ENTRY_TYPE, rest);
  if (name.text[0] == '#') return library_entry(s->ods, &s->arena, ENTRY_ATTRIBUTE, rest);
  Str own = str_slice(name, dialect_part(name).length + (dialect_part(name).length < name.length),
                      name.length);
  return library_entry(s->ods, &s->arena, ENTRY_OP, name) ||
         library_entry(s->ods, &s->arena, ENTRY_ATTRIBUTE, name) || is_in_a_file(s, name) ||
         is_in_a_file(s, message(&s->arena, "custom<%S>", own));
}

static void survey(void *argument) {
  Survey *s = argument;
  Context *context = context_new(&builtin_catalog);
  Ods *ods = s->ods = context_builtin(context, &s->arena);
  for (const DataFile *file = data_files; file->name; file++) {
    Str path = str_of(file->name);
    uint32_t slash = str_find(path, 0, "/");
    // Asking for any op reads its dialect's files.
    if (slash != NOT_FOUND) library_entry(ods, &s->arena, ENTRY_OP, str_slice(path, 0, slash));
  }
  for (uint32_t i = 0; i <= ods->mnemonics.mask; i++) {
    const Name *mnemonic = ods->mnemonics.slots[i].name;
    for (Declaration *def = mnemonic ? mnemonic->binding : NULL; def; def = def->same_mnemonic) {
      if (def->dialect.length) survey_declaration(s, def);
    }
  }
  for (uint32_t i = 0; i <= ods->hooks.mask; i++) {
    const Name *name = ods->hooks.slots[i].name;
    if (name && !is_hook_named(s, name->str)) fail(s, "nothing names the hook '%S'", name->str);
  }
  for (uint32_t i = 0; i < ods->reports.count; i++) fail(s, "%S", ods->reports.items[i].message);
  context_free(context);
}

int main(int count, char **arguments) {
  (void)count;
  Survey s = {.wanted = arguments + 1};
  bool has_ended = arena_guard(&s.arena, survey, &s);
  arena_free(&s.arena);
  return !has_ended || s.failures > 0;
}

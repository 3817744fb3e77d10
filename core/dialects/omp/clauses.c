// The syntax of omp's other clauses.
#include "ods/values.h"
#include "parse/directive.h"
#include "parse/value_syntax.h"
#include "print/directive.h"

// Enums

// The enum attribute that each field holds.
static const char *enum_of_field(const Directive *directive, uint32_t argument) {
  static const char fields[] = "memory_order cancel_directive bind_kind proc_bind_kind order "
                               "order_mod schedule_kind schedule_mod grainsize_mod num_tasks_mod "
                               "map_capture_type depend_kinds";
  static const char *const enums[] = {"omp.memoryorderkind",
                                      "omp.cancellationconstructtype",
                                      "omp.bindkind",
                                      "omp.procbindkind",
                                      "omp.orderkind",
                                      "omp.order_mod",
                                      "omp.schedulekind",
                                      "omp.sched_mod",
                                      "omp.grainsizetype",
                                      "omp.numtaskstype",
                                      "omp.variable_capture_kind",
                                      "omp.clause_task_depend"};
  return enums[str_word_index(fields, directive->arguments[argument].field->name->str)];
}

static const Attr *case_for(Parser *p, const Directive *directive, uint32_t argument, Str keyword) {
  return make_enum_attribute(p->doc, enum_of_field(directive, argument), keyword);
}

// False, with no error, if `keyword` is not one of that argument's cases.
static bool give_case(Parser *p, Directive *directive, uint32_t argument, Str keyword) {
  const Attr *value = case_for(p, directive, argument, keyword);
  give_attribute(p, directive, argument, value, 0);
  return value != NULL;
}

static bool parse_case(Parser *p, Directive *directive) {
  uint32_t at = here(p);
  const Name *keyword = parse_any_keyword(p);
  return keyword && (give_case(p, directive, 0, keyword->str) ||
                     custom_error(p, at, "invalid clause value: '%N'", keyword));
}

// A word that is none of the cases leaves the attribute out.
static bool parse_capture(Parser *p, Directive *directive) {
  const Name *keyword = parse_any_keyword(p);
  if (keyword) give_case(p, directive, 0, keyword->str);
  return keyword != NULL;
}

static void print_case(Printer *p, const PrintedDirective *directive) {
  put_str(p, attr_case(held_attribute(p, directive, 0)));
}

// `reproducible:concurrent`
static bool parse_order(Parser *p, Directive *directive) {
  if (at_token(p, TOKEN_IDENTIFIER) && give_case(p, directive, 1, token_text(p))) {
    advance(p);
    if (!expect(p, ':')) return false;
  }
  return parse_case(p, directive);
}

static void print_order(Printer *p, const PrintedDirective *directive) {
  const Attr *modifier = held_attribute(p, directive, 1);
  if (modifier) put_format(p, "%S:", attr_case(modifier));
  print_case(p, directive);
}

// Operands

static void put_typed(Printer *p, const Value *value) {
  put_format(p, "%v : %t", value, value->type);
}

// `strict, %n : i64`
static bool parse_granularity(Parser *p, Directive *directive) {
  if (at_token(p, TOKEN_IDENTIFIER)) {
    const Name *keyword = parse_any_keyword(p);
    if (!give_case(p, directive, 0, keyword->str))
      return custom_error(p, here(p), "invalid %N modifier : '%N'",
                          directive->arguments[1].field->name, keyword);
    if (!expect(p, ',')) return false;
  }
  return parse_typed_operand_for(p, directive, 1);
}

static void print_granularity(Printer *p, const PrintedDirective *directive) {
  const Attr *modifier = held_attribute(p, directive, 0);
  const Value *value = held_value(directive, 1);
  if (modifier) put_format(p, "%S, ", attr_case(modifier));
  if (value) put_format(p, "%v: %t", value, value->type);
}

static bool parse_schedule_modifiers(Parser *p, Directive *directive) {
  const Name *words[2] = {0};
  uint32_t count = 0;
  for (; accept(p, ','); count++)
    if (!(words[count > 0] = parse_any_keyword(p))) return false;
  if (count > 2) return custom_error(p, op_name_at(p), " unexpected modifier(s)");
  for (uint32_t i = 0; i < count; i++)
    if (!case_for(p, directive, 1, words[i]->str))
      return custom_error(p, op_name_at(p), " unknown modifier type: %N", words[i]);
  if (!count) return true;
  bool starts_with_simd = name_is(words[0], "simd");
  if (count == 2 && (starts_with_simd || !name_is(words[1], "simd")))
    return custom_error(p, op_name_at(p), " incorrect modifier order");
  if (count == 2 || starts_with_simd) give_attribute(p, directive, 2, attr_unit(p->doc), 0);
  return give_case(p, directive, 1, starts_with_simd ? str_of("none") : words[0]->str);
}

// `dynamic = %chunk : i32, monotonic, simd`
static bool parse_schedule(Parser *p, Directive *directive) {
  const Name *kind = parse_any_keyword(p);
  if (!kind) return false;
  if (!give_case(p, directive, 0, kind->str))
    return custom_error(p, op_name_at(p), " expected schedule kind");
  bool takes_chunk = str_word_index("static dynamic guided", kind->str) != NOT_FOUND;
  return (!takes_chunk || !accept(p, '=') || parse_typed_operand_for(p, directive, 3)) &&
         parse_schedule_modifiers(p, directive);
}

static void print_schedule(Printer *p, const PrintedDirective *directive) {
  const Attr *modifier = held_attribute(p, directive, 1);
  const Value *chunk = held_value(directive, 3);
  print_case(p, directive);
  if (chunk) put_format(p, " = %v : %t", chunk, chunk->type);
  if (modifier) put_format(p, ", %S", attr_case(modifier));
  if (held_attribute(p, directive, 2)) put(p, ", simd");
}

// Lists

// `%allocator : i64 -> %x : memref<i32>, ...`
static bool parse_allocations(Parser *p, Directive *directive) {
  do {
    if (!parse_typed_operand_for(p, directive, 2) || !expect(p, TOKEN_ARROW) ||
        !parse_typed_operand_for(p, directive, 0))
      return false;
  } while (accept(p, ','));
  return true;
}

static void print_allocations(Printer *p, const PrintedDirective *directive) {
  ValueList variables = held_values(directive, 0), allocators = held_values(directive, 2);
  for (uint32_t i = 0; i < variables.count && i < allocators.count && put_comma(p, i); i++) {
    put_typed(p, allocators.items[i]);
    put(p, " -> ");
    put_typed(p, variables.items[i]);
  }
}

// `%x = %step : memref<i32>, ...`
static bool parse_linear(Parser *p, Directive *directive) {
  do {
    if (!parse_operand_for(p, directive, 0) || !expect(p, '=') ||
        !parse_operand_for(p, directive, 2) || !expect(p, ':') || !parse_type_for(p, directive, 1))
      return false;
  } while (accept(p, ','));
  return true;
}

static void print_linear(Printer *p, const PrintedDirective *directive) {
  ValueList variables = held_values(directive, 0), steps = held_values(directive, 2);
  for (uint32_t i = 0; i < variables.count && put_comma(p, i); i++) {
    put_operand(p, variables.items[i]);
    if (i < steps.count) put_format(p, " = %v", steps.items[i]);
    put_format(p, " : %t", variables.items[i]->type);
  }
}

// Three lists have the arguments (operands, their types, an array with an attribute for each).
typedef const Attr *EntryParser(Parser *p, Directive *directive);

static bool parse_entries_with(Parser *p, Directive *directive, EntryParser *parse_entry) {
  uint32_t first = p->attributes.count;
  do {
    const Attr *attribute = parse_entry(p, directive);
    if (!attribute) return false;
    VEC_PUSH(p->arena, p->attributes, attribute);
  } while (accept(p, ','));
  give_attribute(p, directive, 2, pop_array(p, first), 0);
  return true;
}

// `%x : memref<i32> -> 32 : i64`
static const Attr *parse_alignment(Parser *p, Directive *directive) {
  return parse_typed_operand_for(p, directive, 0) && expect(p, TOKEN_ARROW)
             ? parse_attribute(p, NULL)
             : NULL;
}

// `%x -> @copy : memref<i32>`
static const Attr *parse_copy(Parser *p, Directive *directive) {
  if (!parse_operand_for(p, directive, 0) || !expect(p, TOKEN_ARROW)) return NULL;
  const Attr *function = parse_attribute_of_kind(p, NULL, ATTR_REFERENCE, NULL);
  return function && expect(p, ':') && parse_type_for(p, directive, 1) ? function : NULL;
}

// `taskdependin -> %x : memref<i32>`
static const Attr *parse_dependence(Parser *p, Directive *directive) {
  uint32_t at = here(p);
  const Name *keyword = parse_any_keyword(p);
  if (!keyword || !expect(p, TOKEN_ARROW) || !parse_typed_operand_for(p, directive, 0)) return NULL;
  const Attr *kind = case_for(p, directive, 2, keyword->str);
  if (!kind) custom_error(p, at, "invalid clause value: '%N'", keyword); // MLIR fails silently.
  return kind;
}

static bool parse_entry_list(Parser *p, Directive *directive) {
  const Name *field = directive->arguments[2].field->name;
  return parse_entries_with(p, directive,
                            str_is(field->str, "alignments")     ? parse_alignment
                            : str_is(field->str, "depend_kinds") ? parse_dependence
                                                                 : parse_copy);
}

static void print_entry_list(Printer *p, const PrintedDirective *directive) {
  ValueList values = held_values(directive, 0);
  const Attr *list = held_attribute(p, directive, 2);
  for (uint32_t i = 0; list && i < values.count && i < list->count && put_comma(p, i); i++) {
    const Value *value = values.items[i];
    const Attr *item = list->items[i];
    if (item->kind == ATTR_REFERENCE)
      put_format(p, "%v -> %A : %t", value, item, value->type);
    else if (item->kind == ATTR_DIALECT)
      put_format(p, "%S -> %v : %t", attr_case(item), value, value->type);
    else
      put_format(p, "%v : %t -> %A", value, value->type, item);
  }
}

// `[0, 1], [2]`
static bool parse_member_paths(Parser *p, Directive *directive) {
  uint32_t first = p->attributes.count;
  do {
    uint32_t first_index = p->attributes.count;
    if (!expect(p, '[')) return false;
    do {
      int64_t index;
      if (!parse_integer(p, &index)) return false;
      VEC_PUSH(p->arena, p->attributes, attr_integer(p->doc, type_integer(p->doc, 64), index));
    } while (accept(p, ','));
    if (!expect(p, ']')) return false;
    const Attr *path = pop_array(p, first_index);
    VEC_PUSH(p->arena, p->attributes, path);
  } while (accept(p, ','));
  give_attribute(p, directive, 0, pop_array(p, first), 0);
  return true;
}

static void print_member_paths(Printer *p, const PrintedDirective *directive) {
  const Attr *paths = held_attribute(p, directive, 0);
  for (uint32_t i = 0; paths && i < paths->count && put_comma(p, i); i++) {
    put(p, "[");
    for (uint32_t k = 0; k < paths->items[i]->count && put_comma(p, k); k++)
      put_format(p, "%d", paths->items[i]->items[k]->integer);
    put(p, "]");
  }
}

// Flags

static const char hints[] = "uncontended contended nonspeculative speculative";

static bool parse_hint(Parser *p, Directive *directive) {
  int64_t bits = 0;
  for (bool more = !accept_keyword(p, "none"); more; more = accept(p, ',')) {
    const Name *keyword = parse_any_keyword(p);
    if (!keyword) return false;
    uint32_t bit = str_word_index(hints, keyword->str);
    if (bit == NOT_FOUND) return custom_error(p, here(p), "%N is not a valid hint", keyword);
    bits |= 1 << bit;
  }
  give_attribute(p, directive, 0, attr_integer(p->doc, type_integer(p->doc, 64), bits), 0);
  return true;
}

static void print_hint(Printer *p, const PrintedDirective *directive) {
  const Attr *hint = held_attribute(p, directive, 0);
  uint64_t bits = hint ? (uint64_t)hint->integer : 0;
  if (!bits) put(p, "none");
  uint32_t count = 0;
  for (Str rest = str_of(hints), word; (word = str_next_word(&rest)).length; bits >>= 1)
    if ((bits & 1) && put_comma(p, count++)) put_str(p, word);
}

// In the order in which they are printed, each word and the flags that it stands for.
static const char map_words[] = "always implicit ompx_hold close present tofrom from to delete "
                                "return_param storage private literal attach attach_always "
                                "attach_none attach_auto ref_ptr ref_ptee ref_ptr_ptee "
                                "is_device_ptr";

static Str flags_of_word(Str word) {
  return str_is(word, "tofrom")    ? str_of("to|from")
         : str_is(word, "delete")  ? str_of("del")
         : str_is(word, "private") ? str_of("priv")
                                   : word;
}

static const Attr *map_flags(Document *doc, Str flags) {
  return make_enum_attribute(doc, "omp.clause_map_flags", flags);
}

// MLIR passes over a word that it does not know.
static bool parse_map_type(Parser *p, Directive *directive) {
  Text flags = {.arena = p->arena};
  do {
    const Name *word = parse_any_keyword(p);
    if (!word) return false;
    if (str_word_index(map_words, word->str) != NOT_FOUND)
      message_add(&flags, flags.count ? "|%S" : "%S", flags_of_word(word->str));
  } while (accept(p, ','));
  give_attribute(p, directive, 0,
                 map_flags(p->doc, flags.count ? text_str(&flags) : str_of("none")), 0);
  return true;
}

static void print_map_type(Printer *p, const PrintedDirective *directive) {
  int64_t bits = held_attribute(p, directive, 0)->integer;
  if (!bits) put(p, "none");
  uint32_t count = 0;
  for (Str rest = str_of(map_words), word; bits && (word = str_next_word(&rest)).length;) {
    int64_t own = map_flags(printer_document(p), flags_of_word(word))->integer;
    if ((bits & own) != own) continue;
    put_format(p, count++ ? ", %S" : "%S", word);
    bits &= ~own;
  }
}

const Hook omp_clause_hooks[] = {
    DIRECTIVE_HOOK("omp.ClauseAttr", parse_case, print_case),
    DIRECTIVE_HOOK("omp.CaptureType", parse_capture, print_case),
    DIRECTIVE_HOOK("omp.OrderClause", parse_order, print_order),
    DIRECTIVE_HOOK("omp.GrainsizeClause|omp.NumTasksClause", parse_granularity, print_granularity),
    DIRECTIVE_HOOK("omp.ScheduleClause", parse_schedule, print_schedule),
    DIRECTIVE_HOOK("omp.AllocateAndAllocator", parse_allocations, print_allocations),
    DIRECTIVE_HOOK("omp.LinearClause", parse_linear, print_linear),
    DIRECTIVE_HOOK("omp.AlignedClause|omp.Copyprivate|omp.DependVarList", parse_entry_list,
                   print_entry_list),
    DIRECTIVE_HOOK("omp.MembersIndex", parse_member_paths, print_member_paths),
    DIRECTIVE_HOOK("omp.SynchronizationHint", parse_hint, print_hint),
    DIRECTIVE_HOOK("omp.MapClause", parse_map_type, print_map_type),
    {0},
};

// The syntax of the clauses whose entries each hold for one type of device:
//
//   async([#acc.device_type<host>], %queue : i32 [#acc.device_type<nvidia>])
//
// The first list has the devices for which the clause is a keyword alone. An entry that names no
// device is for all of them, which is the device type `none`.
#include "ods/values.h"
#include "parse/directive.h"
#include "parse/value_syntax.h"
#include "print/directive.h"

typedef VEC(const Attr *) Attrs;

typedef enum {
  ENTRY_OPERAND,    // `%x : i32`
  ENTRY_GROUP,      // `{%x : i32, %y : i32}`
  ENTRY_WAIT_GROUP, // `{devnum: %x : i32, %y : i32}`
  ENTRY_GANG_GROUP, // `{num=%x : i32, static=%y : i32}`
  ENTRY_DIMENSION,  // `dim: 1 : i64`
} EntryKind;

// Which arguments of the directive get what. Operands and their types are the first two.
enum { NO_ARGUMENT = 9 };
typedef struct {
  EntryKind kind;
  uint8_t devices, sizes, details, bare_devices;
} Clause;

// What has been read. `details` has each group's devnum flag, each value's kind or each dimension.
typedef struct {
  Attrs bare_devices, devices, details;
  VEC(int64_t) sizes;
} Entries;

static const char gang_words[] = "num dim static";

static const Attr *any_device(Parser *p) {
  return make_enum_attribute(p->doc, "acc.device_type", str_of("none"));
}

static bool is_any_device(const Attr *device) { return attr_is_case(device, "none"); }

static bool push(Parser *p, Attrs *list, const Attr *item) {
  if (item) VEC_PUSH(p->arena, *list, item);
  return item != NULL;
}

static void give_list(Parser *p, Directive *directive, uint32_t argument, Attrs list) {
  give_attribute(p, directive, argument, attr_array(p->doc, list.items, list.count), 0);
}

static bool parse_device(Parser *p, Attrs *devices) {
  if (!accept(p, '[')) return push(p, devices, any_device(p));
  return push(p, devices, parse_attribute(p, NULL)) && expect(p, ']');
}

// After its `[`.
static bool parse_device_list(Parser *p, Attrs *devices) {
  do {
    if (!push(p, devices, parse_attribute(p, NULL))) return false;
  } while (accept(p, ','));
  return expect(p, ']');
}

static bool parse_gang_values(Parser *p, Directive *directive, Entries *entries) {
  static const char *const kinds[] = {"Num", "Dim", "Static"};
  // In each group but the first, MLIR wants a comma ahead of the first value too.
  for (bool is_first = !entries->details.count; is_first || accept(p, ','); is_first = false) {
    uint32_t which = accept_one_of(p, gang_words);
    if (which == NOT_FOUND)
      return custom_error(p, here(p),
                          is_first ? "expect at least one of num, dim or static values"
                                   : "new value expected after comma");
    do {
      if (!expect(p, '=') || !parse_typed_operand_for(p, directive, 0)) return false;
      push(p, &entries->details,
           make_enum_attribute(p->doc, "acc.gang_arg_type", str_of(kinds[which])));
      // MLIR asks for no comma between values that are in this order.
    } while (str_word_index(gang_words, token_text(p)) > which &&
             (which = accept_one_of(p, gang_words)) != NOT_FOUND);
  }
  return true;
}

static bool parse_group(Parser *p, Directive *directive, EntryKind kind, Entries *entries) {
  uint32_t before = given_operand_count(directive, 0);
  if (!expect(p, '{')) return false;
  if (kind == ENTRY_WAIT_GROUP) {
    bool has_number = accept_keyword(p, "devnum");
    if (has_number && !expect(p, ':')) return false;
    push(p, &entries->details, attr_integer(p->doc, type_integer(p->doc, 1), has_number));
  }
  if (kind == ENTRY_GANG_GROUP && !parse_gang_values(p, directive, entries)) return false;
  for (bool more = kind != ENTRY_GANG_GROUP; more; more = accept(p, ','))
    if (!parse_typed_operand_for(p, directive, 0)) return false;
  VEC_PUSH(p->arena, entries->sizes, given_operand_count(directive, 0) - before);
  return expect(p, '}');
}

static bool parse_entry(Parser *p, Directive *directive, EntryKind kind, Entries *entries) {
  if (kind == ENTRY_OPERAND) return parse_typed_operand_for(p, directive, 0);
  if (kind != ENTRY_DIMENSION) return parse_group(p, directive, kind, entries);
  return expect_keyword(p, "dim") && expect(p, ':') &&
         push(p, &entries->details, parse_attribute(p, NULL));
}

static bool parse_clause(Parser *p, Directive *directive, const Clause *clause) {
  Entries entries = {0};
  bool may_be_bare = clause->bare_devices != NO_ARGUMENT, more = true;
  if (may_be_bare && !accept(p, '(')) {
    push(p, &entries.bare_devices, any_device(p));
    give_list(p, directive, clause->bare_devices, entries.bare_devices);
    return true;
  }
  if (may_be_bare && accept(p, '[')) {
    if (!parse_device_list(p, &entries.bare_devices)) return false;
    more = clause->kind != ENTRY_GANG_GROUP || at_token(p, ',');
    if (more && !expect(p, ',')) return false;
  }
  for (; more; more = accept(p, ','))
    if (!parse_entry(p, directive, clause->kind, &entries) || !parse_device(p, &entries.devices))
      return false;
  // MLIR forgets the first list of such a clause.
  if (clause->kind != ENTRY_OPERAND)
    give_list(p, directive, clause->bare_devices, entries.bare_devices);
  give_list(p, directive, clause->devices, entries.devices);
  give_list(p, directive, clause->details, entries.details);
  give_attribute(p, directive, clause->sizes,
                 attr_i32_array(p->doc, entries.sizes.items, entries.sizes.count), 0);
  return !may_be_bare || expect(p, ')');
}

// The op's verify() is not modelled, so the lists may be of any length.
static uint32_t length_of(const Attr *list) { return list ? list->count : 0; }
static const Attr *item_of(const Attr *list, uint32_t index) {
  return index < length_of(list) ? list->items[index] : NULL;
}

static void put_device(Printer *p, const Attr *device) {
  if (device && !is_any_device(device)) put_format(p, " [%A]", device);
}

static bool is_only_any_device(const Attr *devices) {
  return length_of(devices) == 1 && is_any_device(devices->items[0]);
}

// `*next` is the number of the group's first operand.
static void put_entry(Printer *p, const PrintedDirective *directive, const Clause *clause,
                      uint32_t index, uint32_t *next) {
  static const char *const gang_leads[] = {"num=", "dim=", "static="};
  const Attr *details = held_attribute(p, directive, clause->details);
  const Attr *sizes = held_attribute(p, directive, clause->sizes), *own = item_of(details, index);
  if (clause->kind == ENTRY_DIMENSION) {
    if (own) put_format(p, "dim: %A", own);
    return;
  }
  ValueList values = held_values(directive, 0);
  bool is_group = clause->kind != ENTRY_OPERAND;
  int64_t size = index < length_of(sizes) ? sizes->integers[index] : 1;
  if (is_group) put(p, clause->kind == ENTRY_WAIT_GROUP && own && own->integer ? "{devnum: " : "{");
  for (uint32_t i = 0; i < size && *next < values.count && put_comma(p, i); i++, ++*next) {
    const Attr *kind = clause->kind == ENTRY_GANG_GROUP ? item_of(details, *next) : NULL;
    if (kind) put(p, gang_leads[(uint64_t)kind->integer % COUNT_OF(gang_leads)]);
    put_format(p, "%v : %t", values.items[*next], values.items[*next]->type);
  }
  if (is_group) put(p, "}");
}

static void put_clause(Printer *p, const PrintedDirective *directive, const Clause *clause) {
  const Attr *bare = held_attribute(p, directive, clause->bare_devices);
  const Attr *devices = held_attribute(p, directive, clause->devices);
  bool may_be_bare = clause->bare_devices != NO_ARGUMENT;
  if (!length_of(devices) && is_only_any_device(bare)) return;
  if (may_be_bare) put(p, "(");
  if (length_of(bare)) put_format(p, length_of(devices) ? "%A, " : "%A", bare);
  for (uint32_t i = 0, next = 0; i < length_of(devices) && put_comma(p, i); i++) {
    put_entry(p, directive, clause, i, &next);
    put_device(p, devices->items[i]);
  }
  if (may_be_bare) put(p, ")");
}

#define CLAUSE(name, ...) \
  static const Clause name = {__VA_ARGS__}; \
  static bool parse_##name(Parser *p, Directive *directive) { \
    return parse_clause(p, directive, &(name)); \
  } \
  static void print_##name(Printer *p, const PrintedDirective *directive) { \
    put_clause(p, directive, &(name)); \
  }

CLAUSE(each_operand, ENTRY_OPERAND, 2, NO_ARGUMENT, NO_ARGUMENT, NO_ARGUMENT)
CLAUSE(operand_or_bare, ENTRY_OPERAND, 2, NO_ARGUMENT, NO_ARGUMENT, 3)
CLAUSE(each_group, ENTRY_GROUP, 2, 3, NO_ARGUMENT, NO_ARGUMENT)
CLAUSE(wait_clause, ENTRY_WAIT_GROUP, 2, 3, 4, 5)
CLAUSE(loop_gang, ENTRY_GANG_GROUP, 3, 4, 2, 5)
CLAUSE(routine_gang, ENTRY_DIMENSION, 2, NO_ARGUMENT, 1, 0)

// acc.routine

// Nothing, or `([#acc.device_type<host>])`
static bool parse_devices(Parser *p, Directive *directive) {
  Attrs devices = {0};
  if (!accept(p, '('))
    push(p, &devices, any_device(p));
  else if (accept(p, '[') && !(parse_device_list(p, &devices) && expect(p, ')')))
    return false;
  give_list(p, directive, 0, devices);
  return true;
}

static void print_devices(Printer *p, const PrintedDirective *directive) {
  const Attr *devices = held_attribute(p, directive, 0);
  if (length_of(devices) && !is_only_any_device(devices)) put_format(p, "(%A)", devices);
}

// `@symbol, "string" [#acc.device_type<host>]`. Symbols and strings are kept apart.
static bool parse_bindings(Parser *p, Directive *directive) {
  Attrs names[2] = {0}, devices[2] = {0};
  do {
    uint32_t at = here(p);
    const Attr *name = parse_attribute(p, NULL);
    if (!name) return false;
    bool is_string = name->kind == ATTR_STRING;
    if (!is_string && name->kind != ATTR_REFERENCE) return refuse_attribute_kind(p, at);
    if (!push(p, &names[is_string], name) || !parse_device(p, &devices[is_string])) return false;
  } while (accept(p, ','));
  for (uint32_t i = 0; i < 2; i++) {
    give_list(p, directive, i, names[i]);
    give_list(p, directive, 2 + i, devices[i]);
  }
  return true;
}

static void print_bindings(Printer *p, const PrintedDirective *directive) {
  for (uint32_t i = 0, count = 0; i < 2; i++) {
    const Attr *names = held_attribute(p, directive, i);
    const Attr *devices = held_attribute(p, directive, 2 + i);
    for (uint32_t k = 0; k < length_of(names) && k < length_of(devices); k++) {
      put_format(p, count++ ? ", %A" : "%A", names->items[k]);
      put_device(p, devices->items[k]);
    }
  }
}

const Hook acc_device_hooks[] = {
    DIRECTIVE_HOOK("acc.DeviceTypeOperands", parse_each_operand, print_each_operand),
    DIRECTIVE_HOOK("acc.DeviceTypeOperandsWithKeywordOnly", parse_operand_or_bare,
                   print_operand_or_bare),
    DIRECTIVE_HOOK("acc.NumGangs|acc.DeviceTypeOperandsWithSegment", parse_each_group,
                   print_each_group),
    DIRECTIVE_HOOK("acc.WaitClause", parse_wait_clause, print_wait_clause),
    DIRECTIVE_HOOK("acc.GangClause", parse_loop_gang, print_loop_gang),
    DIRECTIVE_HOOK("acc.RoutineGangClause", parse_routine_gang, print_routine_gang),
    DIRECTIVE_HOOK("acc.DeviceTypeArrayAttr", parse_devices, print_devices),
    DIRECTIVE_HOOK("acc.BindName", parse_bindings, print_bindings),
    {0},
};

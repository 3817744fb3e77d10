// Compiles a constraint's record. Each is compiled once.
#include "ods/constraint.h"

#include "ods/format.h"
#include "ods/library.h"
#include "ods/values.h"

// A test of each item counts as LOOP_COST tests, so that such loops nest only twice.
enum { COST_LIMIT = 4000, LOOP_COST = 16, BASE_LIMIT = 16 };

static const char test_names[] =
    "and or not element type nth members items numbers native class implements kind name width "
    "signedness rank static scalable fixed last_scalable leading_scalable elements value count "
    "bits";
// In the order of TypeKind and of AttrKind.
static const char type_kinds[] =
    "unknown integer index float none function tuple complex vector tensor memref dialect";
static const char attribute_kinds[] =
    "unit integer float string type array dictionary reference dense_array dense sparse resource "
    "affine_map integer_set strided distinct location dialect";

const Hook *builtin_hook(Ods *ods, Str name) {
  bool is_trusted = !is_users(ods, ods->subject) || text_holds(ods->prelude, name.text);
  return is_trusted ? library_hook(ods, ods->arena, name) : NULL;
}

static uint32_t kind_bits(const char *kinds, Str words) {
  uint32_t bits = 0;
  for (Str word = str_next_word(&words); word.length; word = str_next_word(&words)) {
    uint32_t kind = str_word_index(kinds, word);
    if (kind != NOT_FOUND) bits |= 1U << kind;
  }
  return bits;
}

static void compile_children(Ods *ods, Predicate *predicate, const Item *children) {
  if (children->kind != ITEM_LIST || (predicate->test > TEST_OR && children->count != 1)) {
    predicate->test = TEST_UNKNOWN;
    return;
  }
  Test test = predicate->test;
  bool is_loop = test == TEST_MEMBERS || test == TEST_ITEMS || test == TEST_NUMBERS;
  predicate->children = NEW_ARRAY(ods->arena, const Predicate *, children->count);
  while (predicate->count < children->count && predicate->cost <= COST_LIMIT) {
    const Predicate *child = compile_predicate(ods, children->items[predicate->count]);
    predicate->children[predicate->count++] = child;
    predicate->cost += child->cost * (is_loop ? LOOP_COST : 1);
    if (!predicate->unknown.length) predicate->unknown = child->unknown;
    predicate->tells_names_apart |= child->tells_names_apart;
  }
  if (predicate->cost > COST_LIMIT) predicate->test = TEST_UNKNOWN;
}

static void compile_range(Ods *ods, Predicate *predicate, const Item *item) {
  const Item *min = get(ods, item, "min");
  const Item *max = get(ods, item, "max");
  if (min->kind != ITEM_NUMBER || max->kind != ITEM_NUMBER) predicate->test = TEST_UNKNOWN;
  predicate->min = min->number;
  predicate->max = max->number;
}

// A builtin class is a constraint of the prelude. Any other is known by hooks and definitions.
static void compile_class(Ods *ods, Predicate *predicate, Str name) {
  bool is_builtin_name = str_find(name, 0, ".") == NOT_FOUND;
  const Constraint *builtin =
      is_builtin_name && predicate->test == TEST_CLASS ? class_constraint(ods, name) : NULL;
  if (builtin) {
    *predicate = *builtin->predicate;
    return;
  }
  predicate->hook = library_hook(ods, ods->arena, name);
  predicate->is_open = is_users(ods, name) && !predicate->hook &&
                       (is_builtin_name || predicate->test == TEST_INTERFACE);
  predicate->name = ods_name(ods, str_slice(name, str_find(name, 0, ".") + 1, name.length));
}

static void compile_test(Ods *ods, Predicate *predicate, const Item *item) {
  Str test = get_string(ods, item, "test");
  Str text = get_string(ods, item, "text");
  uint32_t known = str_word_index(test_names, test);
  predicate->test = known != NOT_FOUND           ? known
                    : str_starts_with(test, "$") ? TEST_FIELD
                    : test.length                ? TEST_PARAMETER
                                                 : TEST_UNKNOWN;
  predicate->name = ods_name(ods, known != NOT_FOUND ? text : test);
  const Item *children = get(ods, item, "children");
  switch (predicate->test) {
  case TEST_UNKNOWN:
  case TEST_NAME: break;
  case TEST_CLASS:
  case TEST_INTERFACE: compile_class(ods, predicate, text); break;
  case TEST_NATIVE:
    predicate->hook = library_hook(ods, ods->arena, text);
    if (!predicate->hook) predicate->test = TEST_UNKNOWN;
    break;
  case TEST_KIND:
    predicate->type_kinds = kind_bits(type_kinds, text);
    predicate->attribute_kinds = kind_bits(attribute_kinds, text);
    break;
  default:
    if (predicate->test == TEST_NTH) predicate->min = get(ods, item, "index")->number;
    if (known <= TEST_NUMBERS || predicate->test == TEST_FIELD ||
        (predicate->test == TEST_PARAMETER && children->kind == ITEM_LIST)) {
      compile_children(ods, predicate, children);
    } else {
      compile_range(ods, predicate, item);
    }
  }
}

const Predicate *compile_predicate(Ods *ods, const Item *item) {
  Record *record = item->kind == ITEM_RECORD ? item->record : NULL;
  if (record && record->predicate) return record->predicate;
  Predicate *predicate = NEW(ods->arena, Predicate);
  predicate->test = TEST_UNKNOWN;
  predicate->cost = 1;
  if (record && ods_enter(ods, item->text)) {
    compile_test(ods, predicate, item);
    ods_leave(ods);
    record->predicate = predicate;
  }
  predicate->tells_names_apart |= predicate->test == TEST_NAME || predicate->hook;
  if (predicate->test == TEST_UNKNOWN) {
    predicate->cost = 1;
    Str hook = str_is(item->text, "Native") ? get_string(ods, item, "text") : unset_item.text;
    predicate->unknown = hook.length ? hook : item->text.length ? item->text : str_of("?");
  }
  return predicate;
}

const Item *get_inherited(Ods *ods, const Item *item, const char *field) {
  for (uint32_t i = 0; i < BASE_LIMIT && item->kind == ITEM_RECORD; i++) {
    const Item *value = get(ods, item, field);
    if (value->kind != ITEM_UNSET) return value;
    item = get(ods, item, "baseAttr");
  }
  return item->kind == ITEM_UNKNOWN ? item : &unset_item;
}

// `?Class` stands for the type that the hook of that class names.
static const char *spelled_type(Ods *ods, Str text) {
  if (str_starts_with(text, "?")) {
    const Hook *hook = library_hook(ods, ods->arena, str_slice(text, 1, text.length));
    text = hook && hook->value_name ? message(ods->arena, "!%s", hook->value_name) : (Str){0};
  }
  return text.length ? terminated(ods, text) : NULL;
}

static void summarize_enum(Ods *ods, Constraint *constraint) {
  const Enum *enumeration = constraint->enumeration;
  Text text = {.arena = ods->arena};
  message_add(&text, "allowed %s-bit signless integer cases: ", constraint->type + 1);
  for (uint32_t i = 0; i < enumeration->count; i++)
    message_add(&text, i ? ", %d" : "%d", enumeration->cases[i].value);
  constraint->summary = text_str(&text);
}

// Without its definition, a stripped attribute can be told only by its `<` and `>`.
static AttributeSyntax dialect_syntax(Ods *ods, const Name *name) {
  const Entry *entry =
      ods->builtin ? names_binding(&ods->entries[ENTRY_ATTRIBUTE], name->str) : NULL;
  if (!entry) return SYNTAX_STRIPPED;
  const Item *record = declared_value(ods, entry->declaration);
  Str format = get(ods, record, "assemblyFormat")->text;
  bool is_bracketed =
      !format.length || str_is(next_format_word(format, str_slice(format, 0, 0)), "`<`");
  return is_bracketed || compile_value_def(ods, record)->is_readable ? SYNTAX_STRIPPED
                                                                     : SYNTAX_UNKNOWN;
}

// What `storedAs` names is a class that mlir-tblgen knew; of any other, only builtin ones are
// known.
static Constraint *storage_of(Ods *ods, const Item *item, const char *field) {
  Str name = get_inherited(ods, item, "storedAs")->text;
  if (!name.length) return class_constraint(ods, get_inherited(ods, item, field)->text);
  Constraint *storage = str_find(name, 0, ".") == NOT_FOUND ? class_constraint(ods, name) : NULL;
  if (storage) return storage;
  Predicate *predicate = NEW(ods->arena, Predicate);
  predicate->test = TEST_INTERFACE;
  compile_class(ods, predicate, name);
  storage = NEW(ods->arena, Constraint);
  *storage = (Constraint){.predicate = predicate, .name = name};
  return storage;
}

static void compile_attribute(Ods *ods, Constraint *constraint, const Item *item) {
  const Item *element = get_inherited(ods, item, "elementType");
  const Item *type = element->kind == ITEM_RECORD ? element : get_inherited(ods, item, "valueType");
  const Item *storage = get_inherited(ods, item, "storageType");
  constraint->type = spelled_type(ods, get_string(ods, type, "builderCall"));
  constraint->storage = storage_of(ods, item, "storageType");
  constraint->is_property = get_inherited(ods, item, "isProperty")->number;
  constraint->attribute_form = get_inherited(ods, item, "attributeForm")->text;
  constraint->enumeration = compile_enum(ods, item);
  // NOLINTNEXTLINE(bugprone-branch-clone): the order of the cases matters
  if (get_inherited(ods, item, "hasUnknownSyntax")->number) {
    constraint->syntax = SYNTAX_UNKNOWN;
  } else if (constraint->dialect_name) {
    constraint->syntax = dialect_syntax(ods, constraint->dialect_name);
  } else if (constraint->enumeration && constraint->type) {
    constraint->syntax = SYNTAX_INTEGER_ENUM;
    if (!constraint->summary.length) summarize_enum(ods, constraint);
  } else if (element->kind == ITEM_RECORD && constraint->type) {
    constraint->syntax = SYNTAX_DENSE_ARRAY;
  } else if (get_inherited(ods, item, "isSymbolName")->number) {
    constraint->syntax = SYNTAX_SYMBOL_NAME;
  } else if (storage->kind != ITEM_UNSET && !constraint->storage && is_users(ods, ods->subject)) {
    constraint->syntax = SYNTAX_UNKNOWN;
  }
}

static void compile_details(Ods *ods, Constraint *constraint, const Item *item) {
  Str dialect_name = get_inherited(ods, item, "dialectName")->text;
  if (dialect_name.length) constraint->dialect_name = ods_name(ods, dialect_name);
  const Item *base = item;
  for (uint32_t i = 0; i < BASE_LIMIT && base->kind == ITEM_RECORD; i++) {
    constraint->name = base->text;
    base = get(ods, base, "baseAttr");
  }
  if (item_is(item, "Attr")) {
    compile_attribute(ods, constraint, item);
  } else if (item_is(item, "TypeConstraint")) {
    constraint->type = spelled_type(ods, get_string(ods, item, "builderCall"));
    constraint->storage = storage_of(ods, item, "cppType");
  } else {
    constraint->syntax = SYNTAX_UNKNOWN;
  }
}

Constraint *compile_constraint(Ods *ods, const Item *item) {
  Record *record = item->kind == ITEM_RECORD ? item->record : NULL;
  if (record && record->constraint) return record->constraint;
  Constraint *constraint = NEW(ods->arena, Constraint);
  if (record) record->constraint = constraint;
  constraint->predicate = compile_predicate(ods, get(ods, item, "predicate"));
  constraint->summary = get(ods, item, "summary")->text;
  compile_details(ods, constraint, item);
  return constraint;
}

Constraint *class_constraint(Ods *ods, Str name) {
  if (!name.length) return NULL;
  const Item *item = prelude_value(ods, message(ods->arena, "Cpp_%S", unqualified(name)));
  return item->kind == ITEM_RECORD ? compile_constraint(ods, item) : NULL;
}

bool constraint_is_stored_as(const Constraint *constraint, const char *name) {
  if (!constraint->storage) return false;
  Str cpp = constraint->storage->name;
  return str_starts_with(cpp, "Cpp_") &&
         str_is(str_slice(cpp, sizeof "Cpp_" - 1, cpp.length), name);
}

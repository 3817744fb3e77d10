// Builds an op's definition from its record: the fields and the syntax.
#include "ods/builder.h"

#include "ods/library.h"
#include "ods/program.h"

static const char *const list_names[] = {"arguments", "results", "", "regions", "successors"};

// For a constraint that is not defined, its name is all there is to go by.
static bool is_attribute(const Item *item) {
  if (item_is(item, "AttrConstraint")) return true;
  Str unknown = unknown_part(item);
  return !item_is(item, "TypeConstraint") &&
         (str_contains(unknown, "Attr") || str_contains(unknown, "Prop") ||
          (unknown.length && str_contains(item->text, "Attr")));
}

static Arity arity_of(Ods *ods, const Item *item, FieldKind kind) {
  if (kind == FIELD_ATTRIBUTE) {
    const Item *optional = get_inherited(ods, item, "isOptional");
    return optional->number || optional->kind == ITEM_UNKNOWN ? ARITY_OPTIONAL : ARITY_ONE;
  }
  if (item_is(item, "Optional")) return ARITY_OPTIONAL;
  bool is_variadic = item_is(item, "Variadic") || item_is(item, "VariadicRegion") ||
                     item_is(item, "VariadicSuccessor") ||
                     str_contains(unknown_part(item), "Variadic");
  return is_variadic ? ARITY_VARIADIC : ARITY_ONE;
}

static void check_constraint(Ods *ods, const Field *field, const Item *item, Str label) {
  static const char *const classes[] = {"TypeConstraint", "TypeConstraint", "AttrConstraint",
                                        "Region", "Successor"};
  static const char *const wanted[] = {"a type or attribute", "a type", "an attribute", "a region",
                                       "a successor"};
  Str unknown = field->constraint->predicate->unknown;
  if (!item_is(item, classes[field->kind]) && !unknown_part(item).length)
    ods_error(ods, label, "expected %s constraint for '$%S'", wanted[field->kind], label);
  else if (str_is(unknown, "CPred") || str_is(unknown, "Native"))
    ods_warn(ods, unknown, "C++ is not run, so this predicate goes unchecked");
  else if (unknown.length)
    ods_warn(ods, unknown, "the constraint '%S' is not known, so it goes unchecked", unknown);
}

static void add_field(Builder *b, FieldKind kind, const Item *item, Str label) {
  Ods *ods = b->ods;
  FieldList *list = &b->def->fields[kind];
  if (list->count == FIELD_LIMIT) {
    ods_error(ods, ods->subject, "an op may have at most %u fields of a kind",
              (uint32_t)FIELD_LIMIT);
    return;
  }
  if (def_field(b->def, label)) ods_error(ods, label, "the op already has a '$%S'", label);
  if (kind == FIELD_ATTRIBUTE && !label.length)
    ods_error(ods, label, "an attribute needs a name, as in 'StrAttr:$name'");
  Field *field = (Field *)&list->items[list->count];
  *field = (Field){ods_name(ods, label),          kind,
                   arity_of(ods, item, kind),     list->count++,
                   compile_constraint(ods, item), unset_item.text};
  if (kind == FIELD_ATTRIBUTE) {
    const Item *value = get_inherited(ods, item, "defaultValue");
    if (value->kind == ITEM_STRING && value->text.length) {
      field->default_value = (Str){terminated(ods, value->text), value->text.length};
      field->is_populated = get_inherited(ods, item, "isPopulated")->number;
    }
    b->def->has_properties |= field->constraint->is_property;
    field->is_segment_sizes = str_is(field->constraint->name, "SegmentSizesAttr");
  }
  list->variable_count += field->arity != ARITY_ONE;
  check_constraint(ods, field, item, label);
}

// False if the list rests on something that is not defined, so that its shape is unknown.
static bool add_fields(Builder *b, FieldKind kind) {
  Ods *ods = b->ods;
  const Item *list = get(ods, b->record, list_names[kind]);
  uint32_t capacity = list->count < FIELD_LIMIT ? list->count + 2 : FIELD_LIMIT;
  b->def->fields[kind].items = NEW_ARRAY(ods->arena, Field, capacity);
  if (kind == FIELD_OPERAND)
    b->def->fields[FIELD_ATTRIBUTE].items = NEW_ARRAY(ods->arena, Field, capacity);

  const Item *unknown = list->kind == ITEM_UNKNOWN && !unknown_part(b->record).length ? list : NULL;
  if (list->kind != ITEM_LIST && list->kind > ITEM_UNKNOWN)
    ods_error(ods, list->text, "expected '%s' to be a list in parentheses", list_names[kind]);
  for (uint32_t i = 0; i < list->count && !unknown; i++) {
    const Item *item = list->items[i];
    if (item_is(item, "Arg")) item = get(ods, item, "constraint");
    if (!list->labels[i].text)
      unknown = item;
    else
      add_field(b, !kind && is_attribute(item) ? FIELD_ATTRIBUTE : kind, item, list->labels[i]);
  }
  if (unknown)
    ods_warn(ods, ods->subject, "its %s rest on '%S', which is not known, so '%N' goes unchecked",
             list_names[kind], unknown->text, b->def->name);
  return !unknown;
}

static void add_segment_sizes(Builder *b, FieldKind kind, Trait trait, const char *name) {
  Ods *ods = b->ods;
  if (def_has(b->def, trait)) {
    add_field(b, FIELD_ATTRIBUTE, prelude_value(ods, str_of("SegmentSizesAttr")), str_of(name));
  } else if (b->def->fields[kind].variable_count > 1 &&
             !has_trait(b, kind ? "SameVariadicResultSize" : "SameVariadicOperandSize")) {
    ods_error(ods, ods->subject, "with several variadic or optional %s, the op needs the trait %s",
              kind ? "results" : "operands", trait_name(trait));
  }
}

// The user's C++ parser for a function is most likely MLIR's own.
static ParseHook *guess_function_syntax(const Builder *b) {
  bool is_function = b->ods->builtin && def_has(b->def, TRAIT_FUNCTION) &&
                     def_field(b->def, str_of("function_type")) &&
                     b->def->fields[FIELD_REGION].count == 1;
  return is_function ? library_hook(b->ods, b->ods->arena, str_of("FunctionOpInterface"))->parse
                     : NULL;
}

static void build_syntax(Builder *b, bool is_certain) {
  Ods *ods = b->ods;
  OpDef *def = b->def;
  const Item *format = get(ods, b->record, "assemblyFormat");
  bool is_custom = get_flag(ods, b->record, "hasCustomAssemblyFormat") ||
                   get_string(ods, b->record, "parser").length;
  const Hook *hook = def->hook;
  def->has_unknown_names = get_flag(ods, b->record, "hasCustomNames") && !hook->result_name &&
                           !hook->name_results && !hook->name_arguments;
  if (def->hook->parse) {
    def->parse = def->hook->parse;
  } else if (format->kind == ITEM_STRING && format->text.length) {
    compile_format(b, format->text, is_certain);
  } else if (is_custom && (def->parse = guess_function_syntax(b))) {
    def->has_guessed_syntax = true;
    def->traits |= TRAIT_BIT(TRAIT_VISIBILITY_KEYWORD);
  } else if (is_custom || format->kind == ITEM_UNKNOWN) {
    def->is_skimmed = true;
    def->why_skimmed = str_of("its parser is C++");
    ods_warn(ods, ods->subject, "the parser of '%N' is C++, so its custom form is read loosely",
             def->name);
  }
}

static void link_group_sizes(Builder *b) {
  const Item *list = get(b->ods, b->record, "arguments");
  for (uint32_t i = 0; i < list->count; i++) {
    if (!item_is(list->items[i], "VariadicOfVariadic")) continue;
    Str name = get_string(b->ods, list->items[i], "segmentAttrName");
    Field *field = (Field *)def_field(b->def, list->labels[i]);
    const Field *sizes = def_field(b->def, name);
    if (field && sizes && sizes->kind == FIELD_ATTRIBUTE) {
      field->group_sizes = sizes;
    } else {
      ods_error(b->ods, name, "the op has no attribute named '%S'", name);
    }
  }
}

static bool is_declared_field(const Binding *fields, const Name *name) {
  while (fields && (fields->name != name || fields->let_name.length)) fields = fields->next;
  return fields != NULL;
}

// Real ODS has fields that are not read here, so only one that is nearly a known one is a mistake.
static void report_misspelt_fields(Builder *b) {
  static const char known[] = "arguments results regions successors assemblyFormat hasVerifier "
                              "hasCustomAssemblyFormat hasRegionVerifier extraClassDefinition "
                              "extraClassDeclaration defaultDialect summary description";
  const Record *record = b->record->record;
  for (const Binding *field = record->fields; field; field = field->next) {
    Str name = field->let_name;
    if (!is_users(b->ods, name) || str_word_index(known, name) != NOT_FOUND) continue;
    for (Str rest = str_of(known), word; (word = str_next_word(&rest)).length;) {
      uint32_t limit = word.length > 9 ? 2 : 1;
      if (str_distance(name, word, limit) > limit || !ods_spend(b->ods, sizeof(Item))) continue;
      if (is_declared_field(record->fields, field->name)) break;
      ods_report(b->ods, record->unknown_base.length ? SEVERITY_WARNING : SEVERITY_ERROR,
                 CODE_INVALID_DEFINITION, name, "an op has no field '%S'; did you mean '%S'?", name,
                 word);
    }
  }
}

static void set_implied_traits(Builder *b) {
  const Field *name = def_field(b->def, str_of("sym_name"));
  if (name && name->kind == FIELD_ATTRIBUTE) b->def->traits |= TRAIT_BIT(TRAIT_NAMED);
  if (!b->def->fields[FIELD_REGION].count) b->def->traits |= TRAIT_BIT(TRAIT_ZERO_REGIONS);
  Str dialect = get_string(b->ods, b->record, "defaultDialect");
  if (!dialect.length) dialect = get_string(b->ods, b->extension, "defaultDialect");
  const Program *method = find_method(b->def, str_of("getDefaultDialect"));
  uint32_t quote = method ? str_find(method->code, 0, "\"") : NOT_FOUND;
  uint32_t end = quote == NOT_FOUND ? quote : str_find(method->code, quote + 1, "\"");
  if (end != NOT_FOUND) dialect = str_slice(method->code, quote + 1, end);
  if (dialect.length) b->def->default_dialect = ods_name(b->ods, dialect);
}

// What a pasted op says about its symbol in C++, going by which methods it overrides.
static void guess_symbol_traits(OpDef *def) {
  if (find_method(def, str_of("isOptionalSymbol")))
    def->guessed_traits |= TRAIT_BIT(TRAIT_OPTIONAL_NAME);
  if (find_method(def, str_of("canDiscardOnUseEmpty")))
    def->guessed_traits |= TRAIT_BIT(TRAIT_NEVER_DISCARDED);
  if (def_has(def, TRAIT_FUNCTION) && !find_method(def, str_of("isDeclaration")))
    def->guessed_traits |= TRAIT_BIT(TRAIT_DECLARABLE);
}

const OpDef *build_op(Ods *ods, Declaration *declaration, Str name) {
  uint32_t errors = ods->error_count;
  uint32_t warnings = ods->warning_count;
  ods->subject = declaration->name;
  Builder b = {ods, declared_value(ods, declaration), .def = NEW(ods->arena, OpDef)};
  b.def->name = ods_name(ods, name);
  b.def->text = declaration->text;
  b.def->hook = hook_of_op(ods, name, b.record->record->ancestors);
  b.extension = find_extension(ods, name);
  b.is_imported = get_flag(ods, get(ods, b.record, "opDialect"), "isImported");
  report_misspelt_fields(&b);
  for (FieldKind kind = 0; kind < FIELD_KIND_COUNT; kind++)
    if (kind != FIELD_ATTRIBUTE && !add_fields(&b, kind)) return NULL;
  link_group_sizes(&b);
  gather_traits(&b);
  add_segment_sizes(&b, FIELD_OPERAND, TRAIT_OPERAND_SEGMENTS, "operandSegmentSizes");
  add_segment_sizes(&b, FIELD_RESULT, TRAIT_RESULT_SEGMENTS, "resultSegmentSizes");
  if (ods->error_count != errors) return NULL;

  gather_methods(&b);
  set_implied_traits(&b);
  if (ods->builtin && !b.is_imported) guess_symbol_traits(b.def);
  build_steps(&b);
  build_syntax(&b, ods->warning_count == warnings && !ods->has_includes && !b.is_imported);
  return ods->error_count == errors ? b.def : NULL;
}

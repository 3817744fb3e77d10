#include "ods/values.h"

#include "ods/constraint.h"
#include "ods/registry.h"

// Compiling

static bool compile_parameters(Ods *ods, ValueDef *def, const Item *list) {
  if (list->kind != ITEM_LIST || !list->labels || list->count > PARAMETER_LIMIT)
    return list->kind == ITEM_LIST && !list->count;
  Parameter *parameters = NEW_ARRAY(ods->arena, Parameter, list->count);
  def->parameters = parameters;
  for (uint32_t i = 0; i < list->count; i++) {
    if (!list->labels[i].text) return false;
    bool is_self = item_is(list->items[i], "AttributeSelfTypeParameter");
    Parameter *each = is_self ? NEW(ods->arena, Parameter) : &parameters[def->parameter_count++];
    each->name = list->labels[i];
    compile_parameter(ods, each, list->items[i]);
    if (is_self) def->self_type = each;
    // Hooks that both read and verify a value answer for its parameters.
    if (each->is_unchecked && !(def->parse && def->verify)) def->holds |= HOLDS_UNCHECKED;
    if (each->has_unknown_default) def->holds |= HOLDS_INEXACT;
  }
  return true;
}

static void take_hook(Ods *ods, ValueDef *def) {
  const Hook *hook =
      builtin_hook(ods, message(ods->arena, def->is_type ? "!%S" : "#%S", def->name));
  if (!hook) return;
  def->parse = hook->parse_value;
  def->verify = hook->verify_value;
  def->print = hook->print_value;
  def->verify_encoding = hook->verify_encoding;
  def->complete_type = hook->complete_type;
  if (hook->interfaces)
    def->interfaces = message(ods->arena, "%S %s", def->interfaces, hook->interfaces);
}

static bool compile_syntax(Ods *ods, ValueDef *def, const Item *record) {
  if (def->parse) return true;
  if (get_flag(ods, record, "hasCustomAssemblyFormat")) return false;
  const Item *format = get(ods, record, "assemblyFormat");
  if (!format->text.length) return def->parameter_count == 0;
  if (format->kind == ITEM_STRING) def->format = compile_value_format(ods, def, format->text);
  return def->format != NULL;
}

const ValueDef *compile_value_def(Ods *ods, const Item *record) {
  uint32_t report_count = ods->reports.count;
  uint32_t error_count = ods->error_count;
  ValueDef *def = NEW(ods->arena, ValueDef);
  def->name = get_string(ods, record, "dialectName");
  def->record_name = record->text;
  def->is_type = item_is(record, "TypeDef");
  def->is_open =
      is_users(ods, record->text) && !get_flag(ods, get(ods, record, "dialect"), "isImported");
  def->interfaces = get_string(ods, record, "interfaces");
  def->has_alias = get_flag(ods, record, "genMnemonicAlias");
  take_hook(ods, def);
  def->is_readable = compile_parameters(ods, def, get(ods, record, "parameters")) &&
                     !unknown_part(record).length && compile_syntax(ods, def, record);
  if (get_flag(ods, record, "genVerifyDecl") && !def->verify) def->holds |= HOLDS_UNCHECKED;
  // A user's is compiled on first use, and what one document uses must not show in the next.
  if (ods->builtin) {
    def->is_readable &= ods->error_count == error_count;
    ods->reports.count = report_count;
    ods->error_count = error_count;
  }
  return def;
}

// Making

typedef struct {
  const ValueDef *def;
  const Attr *parameters[PARAMETER_LIMIT];
} Made;

static Made gather(Document *doc, const char *name, bool is_type, const Attr *const *parameters,
                   uint32_t count) {
  Made made = {registry_value(doc, intern_text(doc, name), is_type)};
  for (uint32_t i = 0; i < count; i++) made.parameters[i] = parameters[i];
  return made;
}

const Type *make_type(Document *doc, const char *name, const Attr *const *parameters,
                      uint32_t count) {
  Made made = gather(doc, name, true, parameters, count);
  return made.def ? type_of_def(doc, made.def, made.parameters) : type_unknown(doc);
}

const Attr *make_attribute(Document *doc, const char *name, const Attr *const *parameters,
                           uint32_t count) {
  Made made = gather(doc, name, false, parameters, count);
  return made.def ? attr_of_def(doc, made.def, made.parameters, NULL) : NULL;
}

// The enum of the enum attribute `name`, or NULL.
static const Enum *enum_of_attribute(Document *doc, const char *name) {
  return def_enum(registry_value(doc, intern_text(doc, name), false));
}

const Attr *make_enum_attribute(Document *doc, const char *name, Str keyword) {
  const Enum *enumeration = enum_of_attribute(doc, name);
  int64_t value;
  if (!enumeration || !enum_value_of(enumeration, keyword, &value)) return NULL;
  return make_attribute(doc, name, PARAMETERS(integer_parameter(doc, value)));
}

bool op_has_case(const Op *op, const char *attribute, const char *keywords) {
  const Attr *value = op_attribute(op, attribute);
  if (!attr_is(value, ATTR_INTEGER)) return attr_is_case(value, keywords);
  const Field *field = op->info->def ? def_field(op->info->def, str_of(attribute)) : NULL;
  const Enum *enumeration = field ? field->constraint->enumeration : NULL;
  return enumeration && enum_value_is(enumeration, value->integer, keywords);
}

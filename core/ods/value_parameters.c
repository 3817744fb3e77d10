// Compiles a parameter of a TypeDef or an AttrDef: a C++ type, or a record that wraps one.
#include "ods/constraint.h"
#include "ods/values.h"

enum { WRAPPER_LIMIT = 8 };

// C++ types

// Takes `Name<` and `>` off `*type`, whatever namespace the template is in.
static bool unwrap(Str *type, const char *templates) {
  uint32_t open = str_find(*type, 0, "<");
  if (open == NOT_FOUND || !str_ends_with(*type, ">")) return false;
  if (str_word_index(templates, unqualified(str_slice(*type, 0, open))) == NOT_FOUND) return false;
  *type = str_slice(*type, open + 1, type->length - 1);
  return true;
}

static bool take_integer_type(Parameter *parameter, Str type) {
  static const char names[] = "bool unsigned uint8_t uint16_t uint32_t uint64_t size_t "
                              "int int8_t int16_t int32_t int64_t APInt";
  static const uint8_t widths[] = {1, 32, 8, 16, 32, 64, 64, 32, 8, 16, 32, 64, 0};
  enum { FIRST_SIGNED = 7 };
  uint32_t index = str_word_index(names, str_is(type, "unsigned int") ? str_of("unsigned") : type);
  if (index == NOT_FOUND) return false;
  parameter->kind = PARAMETER_INTEGER;
  parameter->width = widths[index];
  parameter->is_unsigned = index < FIRST_SIGNED;
  return true;
}

static void take_class(Ods *ods, Parameter *parameter, Str name) {
  const Item *class = dialect_value(ods, message(ods->arena, "Cpp_%S", name));
  if (class->kind != ITEM_RECORD) return;
  parameter->storage = compile_constraint(ods, class);
  parameter->kind = item_is(class, "CppAttr") ? PARAMETER_ATTRIBUTE : PARAMETER_TYPE;
  Str element = get_string(ods, get(ods, class, "elementType"), "builderCall");
  if (!element.length) return;
  parameter->kind = element.text[0] == 'i' ? PARAMETER_ARRAY : PARAMETER_UNKNOWN;
  parameter->width = (uint8_t)decode_number(str_slice(element, 1, element.length));
}

static void take_cpp_type(Ods *ods, Parameter *parameter) {
  static const ParameterKind kinds[] = {PARAMETER_STRING, PARAMETER_STRING, PARAMETER_TYPE,
                                        PARAMETER_ATTRIBUTE, PARAMETER_AFFINE_MAP};
  Str type = parameter->cpp_type;
  parameter->is_list = unwrap(&type, "ArrayRef SmallVector vector");
  parameter->is_nullable = !parameter->is_list && unwrap(&type, "optional");
  type = unqualified(type);
  if (take_integer_type(parameter, type)) return;
  uint32_t index = str_word_index("StringRef string Type Attribute AffineMap", type);
  if (index == NOT_FOUND) {
    take_class(ods, parameter, type);
  } else {
    parameter->kind = kinds[index];
  }
}

// What a record says of the C++ type

static void take_value_name(Parameter *parameter, bool is_type, Str name) {
  parameter->kind = is_type ? PARAMETER_TYPE : PARAMETER_ATTRIBUTE;
  parameter->value_name = name;
  parameter->storage = NULL;
}

static void take_meaning(Ods *ods, Parameter *parameter, const Item *meaning) {
  Str text = meaning->text;
  if (meaning->kind == ITEM_STRING && text.length) {
    take_value_name(parameter, text.text[0] == '!', str_slice(text, 1, text.length));
  } else if (item_is(meaning, "Pred")) {
    const Hook *hook =
        item_is(meaning, "Native") ? builtin_hook(ods, get_string(ods, meaning, "text")) : NULL;
    parameter->parse = hook ? hook->parse_value : NULL;
    parameter->print = hook ? hook->print_value : NULL;
    if (!parameter->parse) parameter->kind = PARAMETER_UNKNOWN;
  } else if (item_is(meaning, "IntEnumAttr")) {
    parameter->enumeration = compile_enum(ods, meaning);
    parameter->kind = parameter->enumeration ? PARAMETER_ENUM : PARAMETER_UNKNOWN;
  } else if (!parameter->kind && item_is(meaning, "Constraint")) {
    // An interface, which C++ may also attach to a value from outside.
    parameter->kind = item_is(meaning, "TypeConstraint") ? PARAMETER_TYPE : PARAMETER_ATTRIBUTE;
    parameter->is_unchecked = true;
  }
}

static void take_check(Ods *ods, Parameter *parameter, const Item *item) {
  bool is_testable = !parameter->is_list &&
                     (parameter->kind == PARAMETER_TYPE || parameter->kind >= PARAMETER_ATTRIBUTE);
  Constraint *check = compile_constraint(ods, item);
  if (is_testable) parameter->check = check;
  parameter->is_unchecked |= !is_testable || check->predicate->unknown.length;
}

// A type or attribute constraint that stands as a parameter.
static void take_constraint(Ods *ods, Parameter *parameter, const Item *item) {
  bool is_type = item_is(item, "TypeConstraint");
  Str name = get_string(ods, item, "dialectName");
  parameter->cpp_type = get_inherited(ods, item, is_type ? "cppType" : "storageType")->text;
  if (name.length) {
    take_value_name(parameter, is_type, name);
    return;
  }
  if (!parameter->cpp_type.length)
    parameter->cpp_type = str_of(is_type ? "::mlir::Type" : "::mlir::Attribute");
  take_cpp_type(ods, parameter);
  take_check(ods, parameter, item);
}

// Defaults

static bool is_empty_value(Str text) {
  return !text.length || str_ends_with(text, "()") ||
         str_word_index("{} nullptr nullopt \"\"", unqualified(text)) != NOT_FOUND;
}

static bool take_default_number(Parameter *parameter, Str text) {
  if (parameter->enumeration &&
      enum_value_of(parameter->enumeration, unqualified(text), &parameter->default_number)) {
    return true;
  }
  uint32_t truth = str_word_index("false true", text);
  uint32_t first = text.text[0] == '-';
  for (uint32_t i = first; truth == NOT_FOUND && i < text.length; i++) {
    if (!is_digit(text.text[i])) return false;
  }
  parameter->default_number = truth == NOT_FOUND ? decode_number(text) : truth;
  return true;
}

static void take_default(Parameter *parameter, Str text) {
  parameter->is_optional = true;
  if (is_empty_value(text)) return;
  bool is_known;
  parameter->has_unknown_default = true;
  if (parameter->is_list || parameter->is_nullable) return;
  if (parameter->kind == PARAMETER_INTEGER || parameter->kind == PARAMETER_ENUM) {
    is_known = take_default_number(parameter, text);
  } else if (parameter->kind == PARAMETER_STRING) {
    is_known = text.length > 1 && text.text[0] == '"' && str_ends_with(text, "\"");
    if (is_known) parameter->default_text = str_slice(text, 1, text.length - 1);
  } else {
    // Anything else may be C++, which never equals what is printed.
    parameter->default_text = text;
    is_known = is_digit(text.text[0]) || strchr("#![", text.text[0]) ||
               str_word_index("true false", text) != NOT_FOUND;
  }
  parameter->has_unknown_default = !is_known;
}

static void compile_wrapped(Ods *ods, Parameter *parameter, const Item *item, uint32_t depth) {
  if (item->kind == ITEM_STRING) {
    parameter->cpp_type = item->text;
    take_cpp_type(ods, parameter);
  } else if (item_is(item, "Constraint")) {
    take_constraint(ods, parameter, item);
  }
  if (!item_is(item, "AttrOrTypeParameter") || depth == WRAPPER_LIMIT) return;
  compile_wrapped(ods, parameter, get(ods, item, "cppType"), depth + 1);
  take_meaning(ods, parameter, get(ods, item, "meaning"));
  if (item_is(item, "EnumParameter") && parameter->enumeration) {
    parameter->cpp_type = parameter->enumeration->cpp_name;
    parameter->names_cases = parameter->enumeration->is_attribute;
  }
  const Item *check = get(ods, item, "check");
  if (check->kind != ITEM_UNSET) take_check(ods, parameter, check);
  if (get(ods, item, "parser")->text.length) parameter->kind = PARAMETER_UNKNOWN;
  const Item *value = get(ods, item, "defaultValue");
  if (value->kind == ITEM_STRING && (value->text.length || item_is(item, "OptionalParameter")))
    take_default(parameter, value->text);
}

void compile_parameter(Ods *ods, Parameter *parameter, const Item *item) {
  parameter->cpp_type = parameter->default_text = parameter->value_name = str_of("");
  compile_wrapped(ods, parameter, item, 0);
}

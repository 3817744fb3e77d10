// Compiles an enum's record.
#include "ods/constraint.h"
#include "ods/values.h"

typedef VEC(EnumCase) Cases;

// `a b=4 c`: a case without a number follows the one before it, or has the next bit.
static void read_keywords(Ods *ods, Cases *cases, Str keywords, bool has_bits) {
  int64_t next = has_bits && !str_starts_with(keywords, "none ");
  for (Str word; (word = str_next_word(&keywords)).length && ods_spend(ods, sizeof(Item));) {
    uint32_t equals = str_find(word, 0, "=");
    EnumCase each = {word, next};
    if (equals != NOT_FOUND) {
      each = (EnumCase){str_slice(word, 0, equals),
                        decode_number(str_slice(word, equals + 1, word.length))};
    }
    VEC_PUSH(ods->arena, *cases, each);
    uint64_t value = (uint64_t)each.value;
    next = (int64_t)(has_bits && value ? value << 1 : value + 1);
  }
}

static int64_t value_of_case(Ods *ods, const Item *item) {
  const Item *group = get(ods, item, "cases");
  int64_t value = get(ods, item, "value")->number;
  for (uint32_t i = 0; i < group->count && ods_enter(ods, item->text); i++) {
    value |= value_of_case(ods, group->items[i]);
    ods_leave(ods);
  }
  return value;
}

static bool read_cases(Ods *ods, Cases *cases, const Item *list) {
  for (uint32_t i = 0; i < list->count && ods_spend(ods, sizeof(Item)); i++) {
    const Item *keyword = get(ods, list->items[i], "str");
    if (keyword->kind != ITEM_STRING) return false;
    EnumCase each = {keyword->text, value_of_case(ods, list->items[i])};
    VEC_PUSH(ods->arena, *cases, each);
  }
  return list->kind == ITEM_LIST;
}

const Enum *compile_enum(Ods *ods, const Item *item) {
  const Item *list = get_inherited(ods, item, "enumerants");
  if (list->kind != ITEM_LIST && list->kind != ITEM_STRING) return NULL;
  Str separator = get_inherited(ods, item, "separator")->text;
  Cases cases = {0};
  if (list->kind == ITEM_STRING) {
    read_keywords(ods, &cases, list->text, separator.length);
  } else if (!read_cases(ods, &cases, list)) {
    return NULL;
  }
  Str name = get_inherited(ods, item, "className")->text;
  if (str_find(name, 0, "::") == NOT_FOUND)
    name = message(ods->arena, "%S::%S", get_inherited(ods, item, "cppNamespace")->text, name);
  Enum *enumeration = NEW(ods->arena, Enum);
  *enumeration = (Enum){
      .cases = cases.items,
      .count = cases.count,
      .joiner = separator,
      .prefers_groups = get_inherited(ods, item, "printBitEnumPrimaryGroups")->number,
      .is_attribute = !get_inherited(ods, item, "isPlain")->number,
      .cpp_name = name,
      .summary = get(ods, item, "summary")->text,
  };
  separator = str_next_word(&separator);
  if (separator.length) enumeration->separator = separator.text[0];
  return enumeration;
}

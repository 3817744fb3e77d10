#include "ir/enum.h"

const EnumCase *enum_case_named(const Enum *enumeration, Str keyword) {
  for (uint32_t i = 0; i < enumeration->count; i++) {
    if (str_equal(enumeration->cases[i].keyword, keyword)) return &enumeration->cases[i];
  }
  return NULL;
}

const EnumCase *enum_case_of(const Enum *enumeration, int64_t value) {
  for (uint32_t i = 0; i < enumeration->count; i++) {
    if (enumeration->cases[i].value == value) return &enumeration->cases[i];
  }
  return NULL;
}

static Str trimmed(Str text) {
  while (text.length && is_space(text.text[0])) text = str_slice(text, 1, text.length);
  while (text.length && is_space(text.text[text.length - 1])) text.length--;
  return text;
}

bool enum_value_of(const Enum *enumeration, Str text, int64_t *value) {
  const EnumCase *found = enum_case_named(enumeration, text);
  *value = found ? found->value : 0;
  if (found || !enumeration->separator) return found;
  for (uint32_t from = 0, to = 0; to <= text.length; to++) {
    if (to < text.length && text.text[to] != enumeration->separator) continue;
    found = enum_case_named(enumeration, trimmed(str_slice(text, from, to)));
    // The case for no bits can only stand alone.
    if (!found || !found->value) return false;
    *value |= found->value;
    from = to + 1;
  }
  return true;
}

bool enum_has_value(const Enum *enumeration, int64_t value) {
  if (!enumeration->separator) return enum_case_of(enumeration, value);
  for (uint32_t i = 0; i < enumeration->count; i++) value &= ~enumeration->cases[i].value;
  return value == 0;
}

bool enum_value_is(const Enum *enumeration, int64_t value, const char *keywords) {
  Str rest = str_of(keywords);
  for (Str word = str_next_word(&rest); word.length; word = str_next_word(&rest)) {
    const EnumCase *each = enum_case_named(enumeration, word);
    if (!each) continue;
    bool is_flag = enumeration->separator && each->value;
    if ((is_flag ? value & each->value : value) == each->value) return true;
  }
  return false;
}

// A group of one bit is a second name for it.
static bool is_group(const Enum *enumeration, const EnumCase *each) {
  return __builtin_popcountll((uint64_t)each->value) > 1 ||
         (each->value && enum_case_of(enumeration, each->value) != each);
}

static void print_flag(Text *out, uint32_t start, const Enum *enumeration, const EnumCase *flag) {
  if (out->count > start) text_add_str(out, enumeration->joiner);
  text_add_str(out, flag->keyword);
}

void print_enum(Text *out, const Enum *enumeration, int64_t value) {
  if (!enumeration->separator || !value) {
    const EnumCase *found = enum_case_of(enumeration, value);
    if (found) text_add_str(out, found->keyword);
    return;
  }
  uint32_t start = out->count;
  for (uint32_t i = enumeration->prefers_groups ? enumeration->count : 0; i-- > 0;) {
    const EnumCase *group = &enumeration->cases[i];
    if (!is_group(enumeration, group) || (value & group->value) != group->value) continue;
    print_flag(out, start, enumeration, group);
    value &= ~group->value;
  }
  for (uint32_t i = 0; i < enumeration->count; i++) {
    const EnumCase *flag = &enumeration->cases[i];
    if (flag->value && (value & flag->value) == flag->value)
      print_flag(out, start, enumeration, flag);
  }
}

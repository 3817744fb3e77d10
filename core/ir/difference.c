#include "ir/difference.h"

#include "ir/attribute.h"
#include "ir/message.h"

static Str size_of(Arena *arena, const Type *type, uint32_t dimension) {
  if (type->shape[dimension] == DYNAMIC_SIZE) return str_of("?");
  bool is_scalable = type->scalable && type->scalable[dimension];
  return message(arena, is_scalable ? "[%d]" : "%d", type->shape[dimension]);
}

static Str rank_of(Arena *arena, const Type *type) {
  return type->unranked ? str_of("unranked") : message(arena, "%u", type->rank);
}

static Str attribute_or_none(Arena *arena, const Attr *attr) {
  return attr ? message(arena, "%A", attr) : str_of("none");
}

static bool add_contrast(Text *out, const char *part, Str a, Str b) {
  message_add(out, "%s: %S against %S", part, a, b);
  return true;
}

static bool add_shape_difference(Text *out, const Type *a, const Type *b) {
  Arena *arena = out->arena;
  if (a->unranked != b->unranked || a->rank != b->rank)
    return add_contrast(out, "the rank", rank_of(arena, a), rank_of(arena, b));
  for (uint32_t i = 0; i < a->rank; i++) {
    bool is_scalable = a->scalable && a->scalable[i];
    if (a->shape[i] == b->shape[i] && is_scalable == (b->scalable && b->scalable[i])) continue;
    message_add(out, "dimension %u", i);
    return add_contrast(out, "", size_of(arena, a, i), size_of(arena, b, i));
  }
  return false;
}

static bool add_attribute_difference(Text *out, const char *part, const Attr *a, const Attr *b) {
  return !attrs_match(a, b) && add_contrast(out, part, attribute_or_none(out->arena, a),
                                            attribute_or_none(out->arena, b));
}

static bool add_list_difference(Text *out, const char *noun, TypeList a, TypeList b) {
  if (a.count != b.count) {
    message_add(out, "the number of %ss: %u against %u", noun, a.count, b.count);
    return true;
  }
  for (uint32_t i = 0; i < a.count; i++) {
    if (types_match(a.items[i], b.items[i])) continue;
    message_add(out, "%s %u: %t against %t", noun, i, a.items[i], b.items[i]);
    return true;
  }
  return false;
}

static bool add_element_difference(Text *out, const Type *a, const Type *b) {
  if (!a || !b || types_match(a, b)) return false;
  message_add(out, "the element type: %t against %t", a, b);
  return true;
}

COLD Str describe_difference(Arena *arena, const Type *a, const Type *b) {
  Text out = {.arena = arena};
  if (a->kind != b->kind || a->name != b->name) return text_str(&out);
  bool is_function = a->kind == TYPE_FUNCTION;
  (void)(add_shape_difference(&out, a, b) ||
         add_list_difference(&out, is_function ? "input" : "member", a->members, b->members) ||
         add_list_difference(&out, "result", a->results, b->results) ||
         add_element_difference(&out, a->element, b->element) ||
         add_attribute_difference(&out, a->kind == TYPE_TENSOR ? "the encoding" : "the layout",
                                  a->layout, b->layout) ||
         add_attribute_difference(&out, "the memory space", a->memory_space, b->memory_space));
  return text_str(&out);
}

// Gathers an op's traits, and the ops that their arguments name.
#include "ods/builder.h"
#include "ods/library.h"

static bool is_same_trait(Ods *ods, const Item *a, const Item *b) {
  Str name = get_string(ods, a, "trait");
  return a == b || (name.length && str_equal(name, get_string(ods, b, "trait")) &&
                    str_equal(get_string(ods, a, "arguments"), get_string(ods, b, "arguments")));
}

// An interface with arguments, such as RegionEdges, takes the place of the same one without.
static bool answers(Ods *ods, const Item *trait, const Item *bare) {
  return get_string(ods, trait, "arguments").length && !get_string(ods, bare, "arguments").length &&
         str_equal(get_string(ods, trait, "trait"), get_string(ods, bare, "trait"));
}

bool has_trait(const Builder *b, const char *name) {
  for (uint32_t i = 0; i < b->traits.count; i++)
    if (str_is(get_string(b->ods, b->traits.items[i], "trait"), name)) return true;
  return false;
}

static void add_traits(Builder *b, const Item *list);

static void add_trait(Builder *b, const Item *trait) {
  Ods *ods = b->ods;
  if (!item_is(trait, "Trait")) {
    Str unknown = unknown_part(trait);
    if (!unknown.length) {
      ods_error(ods, trait->text, "expected a trait, but found '%S'", item_text(ods, trait));
    } else if (!ods->builtin) {
      ods_error(ods, unknown, "the trait is not defined");
    } else {
      ods_warn(ods, unknown, "the trait '%S' is not known, so it goes unchecked", unknown);
      VEC_PUSH(ods->arena, b->unknown_traits, unknown);
    }
    return;
  }
  if (item_is(trait, "TraitList")) add_traits(b, get(ods, trait, "traits"));
  Str name = get_string(ods, trait, "trait");
  if (!name.length && !item_is(trait, "Relation") && !item_is(trait, "PredOpTrait")) return;
  for (uint32_t i = 0; i < b->traits.count; i++) {
    const Item **earlier = &b->traits.items[i];
    if (is_same_trait(ods, trait, *earlier) || answers(ods, *earlier, trait)) return;
    if (!answers(ods, trait, *earlier)) continue;
    *earlier = trait;
    return;
  }
  if (b->traits.count == TRAIT_LIMIT) {
    ods_error(ods, ods->subject, "an op may have at most %u traits", (uint32_t)TRAIT_LIMIT);
    return;
  }
  VEC_PUSH(ods->arena, b->traits, trait);
  b->def->traits |= trait_bit(name);
}

static void add_traits(Builder *b, const Item *list) {
  if (!ods_enter(b->ods, list->text)) return;
  if (list->kind != ITEM_LIST && list->kind != ITEM_UNSET) add_trait(b, list);
  for (uint32_t i = 0; i < list->count && ods_spend(b->ods, sizeof(Item)); i++)
    add_trait(b, list->items[i]);
  ods_leave(b->ods);
}

void gather_traits(Builder *b) {
  add_traits(b, get(b->ods, b->record, "traits"));
  Ods *ods = b->ods;
  add_traits(b, get(ods, b->extension, "traits"));
  Str base = unknown_part(b->record);
  if (base.length) {
    ods_warn(ods, base, "the class '%S' is not known, so it goes unchecked", base);
    VEC_PUSH(ods->arena, b->unknown_traits, base);
  }
  Text names = {.arena = ods->arena};
  for (uint32_t i = 0; i < b->traits.count; i++) {
    Str name = get_string(ods, b->traits.items[i], "trait");
    if (name.length) message_add(&names, "%S ", name);
  }
  b->def->trait_names = terminated(ods, text_str(&names));
}

// `func::CallIndirectOp` is `func.call_indirect`.
static Name *builtin_op_of_class(Ods *ods, Str qualifier, Str class_name) {
  Text name = {.arena = ods->arena};
  bool is_builtin = !qualifier.length || str_is(qualifier, "mlir");
  text_add_str(&name, is_builtin ? str_of("builtin") : qualifier);
  for (uint32_t i = 0; i + 2 < class_name.length; i++) {
    char c = class_name.text[i];
    if (c >= 'A' && c <= 'Z') text_add_char(&name, i ? '_' : '.');
    text_add_char(&name, with_case(c, false));
  }
  return ods_name(ods, text_str(&name));
}

const Name *op_of_class(Ods *ods, Str name) {
  if (str_find(name, 0, ".") != NOT_FOUND) return ods_name(ods, name);
  Str class_name = unqualified(name);
  const Name *own = names_intern(ods->arena, &ods->op_classes, class_name)->binding;
  uint32_t qualifier_length = name.length - class_name.length;
  if (own && qualifier_length < 2) return own;

  Str qualifier = unqualified(str_slice(name, 0, qualifier_length < 2 ? 0 : qualifier_length - 2));
  Name *guess = builtin_op_of_class(ods, qualifier, class_name);
  bool is_builtin = ods->builtin && library_entry(ods->builtin, ods->arena, ENTRY_OP, guess->str);
  return is_builtin ? guess : own;
}

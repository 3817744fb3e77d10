#include "ir/op_info.h"

_Static_assert(TRAIT_COUNT <= 64, "OpInfo.traits has a bit for each trait");

const char *trait_name(Trait trait) {
  static const char *const names[] = {
#define X(constant, name) name,
      OP_TRAITS(X)
#undef X
  };
  return names[trait];
}

Traits trait_bit(Str name) {
  for (uint32_t trait = 0; trait < TRAIT_COUNT; trait++) {
    if (str_is(name, trait_name((Trait)trait))) return TRAIT_BIT(trait);
  }
  return 0;
}

Str dialect_part(Str name) {
  uint32_t dot = str_find(name, 0, ".");
  return dot == NOT_FOUND ? name : str_slice(name, 0, dot);
}

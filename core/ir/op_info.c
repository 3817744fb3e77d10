#include "ir/op_info.h"

_Static_assert(TRAIT_COUNT <= 32, "OpInfo.traits has a bit for each trait");

const char *trait_name(Trait trait) {
  static const char *const names[] = {
#define X(constant, name) name,
      OP_TRAITS(X)
#undef X
  };
  return names[trait];
}

uint32_t trait_bit(Str name) {
  for (uint32_t trait = 0; trait < TRAIT_COUNT; trait++) {
    if (str_is(name, trait_name((Trait)trait))) return 1U << trait;
  }
  return 0;
}

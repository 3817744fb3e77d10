// Finds a hook by its name. Several files may each give a part of one.
#include "ods/context.h"
#include "ods/library.h"

// A member that a part does not give is all zero bytes.
static Hook *merged(Ods *ods, const Hook *earlier, const Hook *part) {
  unsigned char *sum = arena_copy(ods->arena, earlier, sizeof(Hook));
  const unsigned char *bytes = (const unsigned char *)part;
  for (size_t at = sizeof part->name; at < sizeof(Hook); at += sizeof(void *)) {
    const unsigned char none[sizeof(void *)] = {0};
    if (memcmp(bytes + at, none, sizeof none) == 0) continue;
    if (memcmp(sum + at, none, sizeof none) != 0) {
      ods_error(ods, str_of(part->name), "two hooks of this name give the same member");
    }
    memcpy(sum + at, bytes + at, sizeof none);
  }
  return (Hook *)(void *)sum;
}

static void index_hooks(Ods *ods) {
  for (const Hook *const *table = ods->catalog->hook_tables; *table; table++) {
    for (const Hook *hook = *table; hook->name; hook++) {
      Name *key = names_intern(ods->arena, &ods->hooks, str_of(hook->name));
      key->binding = key->binding ? merged(ods, key->binding, hook) : (void *)hook;
    }
  }
}

const Hook *library_hook(Ods *ods, Arena *caller, Str name) {
  if (ods->builtin) ods = ods->builtin;
  if (!ods->hooks.count) {
    ods->arena->escape = caller->escape;
    index_hooks(ods);
  }
  return names_binding(&ods->hooks, name);
}

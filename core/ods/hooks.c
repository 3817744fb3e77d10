// Finds a hook by its name. Several files may each give a part of one.
#include "ods/context.h"
#include "ods/library.h"

// Gives `sum` each member that only `part` has, and tells whether there is one that both have.
// A member that is not given is all zero bytes.
static bool fill_in(Hook *sum, const Hook *part) {
  static const char none[sizeof(void *)];
  bool overlaps = false;
  for (size_t at = sizeof part->name; at < sizeof(Hook); at += sizeof none) {
    const char *member = (const char *)part + at;
    if (memcmp((char *)sum + at, none, sizeof none) == 0) {
      memcpy((char *)sum + at, member, sizeof none);
    } else {
      overlaps |= memcmp(member, none, sizeof none) != 0;
    }
  }
  return overlaps;
}

static Hook *merged(Ods *ods, const Hook *earlier, const Hook *part) {
  Hook *sum = arena_copy(ods->arena, earlier, sizeof(Hook));
  if (fill_in(sum, part)) ods_error(ods, str_of(part->name), "two hooks give the same member");
  return sum;
}

static void index_hooks(Ods *ods) {
  for (const Hook *const *table = ods->catalog->hook_tables; *table; table++) {
    for (const Hook *hook = *table; hook->name; hook++) {
      for (const char *name = hook->name, *end = name; *end; name = end + 1) {
        end = name + strcspn(name, "|");
        Name *key = names_intern(ods->arena, &ods->hooks, (Str){name, (uint32_t)(end - name)});
        key->binding = key->binding ? merged(ods, key->binding, hook) : (void *)hook;
      }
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

const Hook *hook_of_op(Ods *ods, Str name, const Ancestor *classes) {
  static const Hook none;
  const Hook *own = ods->builtin ? NULL : library_hook(ods, ods->arena, name);
  for (; classes && !ods->builtin; classes = classes->next) {
    const Hook *inherited = library_hook(ods, ods->arena, classes->name);
    if (!inherited) continue;
    Hook *sum = arena_copy(ods->arena, own ? own : &none, sizeof(Hook));
    fill_in(sum, inherited);
    own = sum;
  }
  return own ? own : &none;
}

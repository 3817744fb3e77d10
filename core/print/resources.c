// The `{-# ... #-}` section: the blobs that the printed IR refers to, and all external resources.
#include "print/state.h"
#include "symbols/table.h"

// The section, a group and an entry are opened only once something goes into them.
typedef struct {
  Printer *p;
  const char *section; // The open one, or NULL.
  const Name *group;   // Likewise.
} Writer;

static void put_blob(Printer *p, Str quoted) {
  put_str(p, str_slice(quoted, 0, 3));
  for (uint32_t i = 3; i < quoted.length; i++) {
    char c = quoted.text[i];
    text_add_char(p->out, is_letter(c) ? (char)(c & ~0x20) : c);
  }
}

static void put_resource(Writer *w, const char *section, const Resource *resource) {
  Printer *p = w->p;
  if (w->section != section) {
    put_format(p, w->section ? "\n    }\n  },\n  %s: {\n" : "\n{-#\n  %s: {\n", section);
    put_format(p, "    %N: {\n", resource->group);
  } else if (w->group != resource->group) {
    put_format(p, "\n    },\n    %N: {\n", resource->group);
  } else {
    put(p, ",\n");
  }
  *w = (Writer){p, section, resource->group};
  put(p, "      ");
  put_keyword_or_string(p, resource->key->str);
  put(p, ": ");
  if (resource->string) {
    put_quoted(p, resource->string->str);
  } else {
    (resource->written.text[0] == '"' ? put_blob : put_str)(p, resource->written);
  }
}

static void put_blobs(Writer *w, const Chunk *chunk) {
  static const char section[] = "dialect_resources";
  const OpPrinter *ops = op_printer(w->p);
  NameMap blobs = {0}; // An entry's number is the position among the resources, from 1.
  for (uint32_t i = 0; i < chunk->resources.count; i++) {
    const Resource *resource = &chunk->resources.items[i];
    if (resource->is_external || !name_is(resource->group, "builtin")) continue;
    map_add(&ops->doc->arena, &blobs, resource->key)->number = i + 1;
  }
  for (uint32_t i = 0; i < ops->resource_keys.count; i++) {
    Entry *entry = map_find(&blobs, ops->resource_keys.items[i]);
    if (!entry || !entry->number) continue;
    put_resource(w, section, &chunk->resources.items[entry->number - 1]);
    entry->number = 0;
  }
}

// A group that is written twice is printed once, where it first stood.
static void put_external_resources(Writer *w, const Chunk *chunk) {
  static const char section[] = "external_resources";
  Arena *arena = &printer_document(w->p)->arena;
  const Resource *resources = chunk->resources.items;
  uint32_t *next = NEW_ARRAY(arena, uint32_t, chunk->resources.count); // In its group, from 1.
  NameMap firsts = {0};
  for (uint32_t i = chunk->resources.count; i-- > 0;) {
    if (!resources[i].is_external) continue;
    Entry *first = map_add(arena, &firsts, resources[i].group);
    next[i] = first->number;
    first->number = i + 1;
  }
  for (uint32_t i = 0; i < chunk->resources.count; i++) {
    if (!resources[i].is_external || map_find(&firsts, resources[i].group)->number != i + 1)
      continue;
    for (uint32_t at = i + 1; at; at = next[at - 1]) put_resource(w, section, &resources[at - 1]);
  }
}

void put_resources(Printer *p, const Chunk *chunk) {
  Writer writer = {.p = p};
  put_blobs(&writer, chunk);
  put_external_resources(&writer, chunk);
  if (writer.section) put(p, "\n    }\n  }\n#-}\n");
}

#include "ods/context.h"

#include <stdlib.h>

#include "ods/library.h"

Context *context_new(const Catalog *catalog) {
  Context *context = calloc(1, sizeof(Context));
  if (context) context->catalog = catalog;
  return context;
}

void context_give_back(Ods *layer) {
  if (!layer || --layer->holders > 0) return;
  arena_free(layer->arena);
  free(layer);
}

void context_free(Context *context) {
  if (!context) return;
  for (uint32_t i = 0; i < KEPT_LAYERS; i++) context_give_back(context->layers[i]);
  context_give_back(context->builtin);
  free(context);
}

void ods_begin(Ods *ods, Arena *caller) {
  if (ods->is_changing) arena_give_up(caller);
  ods->is_changing = true;
  ods->arena->escape = caller->escape;
}

void ods_end(Ods *ods) { ods->is_changing = false; }

static Ods *new_ods(const Context *context, Arena *caller) {
  Ods *ods = calloc(1, sizeof(Ods));
  if (!ods) arena_give_up(caller);
  *ods = (Ods){.catalog = context->catalog, .builtin = context->builtin, .holders = 1};
  ods->arena = &ods->memory;
  return ods;
}

Ods *context_builtin(Context *context, Arena *caller) {
  if (context->builtin) return context->builtin;
  Ods *ods = context->builtin = new_ods(context, caller);
  ods_begin(ods, caller);
  library_start_builtin(ods);
  ods_end(ods);
  return ods;
}

static bool is_compiled_from(const Ods *layer, Str text) {
  return layer && !layer->is_changing && str_equal(layer->user, text);
}

Ods *context_borrow(Context *context, Arena *caller, Str text) {
  context_builtin(context, caller);
  Ods **layers = context->layers;
  uint32_t at = 0;
  while (at < KEPT_LAYERS - 1 && !is_compiled_from(layers[at], text)) at++;
  bool is_kept = is_compiled_from(layers[at], text);
  Ods *layer = is_kept ? layers[at] : new_ods(context, caller);
  if (!is_kept) context_give_back(layers[at]);
  for (; at > 0; at--) layers[at] = layers[at - 1];
  layers[0] = layer;
  if (!is_kept) {
    ods_begin(layer, caller);
    load_user_definitions(layer, text);
    ods_end(layer);
  }
  layer->holders++;
  return layer;
}

#include "report/timeline.h"

#include "report/json.h"
#include "symbols/describe.h"

typedef struct {
  Json json;
  Timeline *timeline;
  VEC(const Name *) path;
  Text words;
} Writer;

static void find_path(Writer *writer, const Slot *slot, const Name *root_name) {
  writer->path.count = 0;
  for (; slot; slot = slot->parent) {
    const Name *name = slot->parent ? slot->name : root_name;
    if (name) VEC_PUSH(&writer->timeline->arena, writer->path, name);
  }
}

static void spell_path(Writer *writer, const Slot *slot, const Name *root_name) {
  find_path(writer, slot, root_name);
  for (uint32_t i = writer->path.count; i-- > 0;) {
    spell_name(&writer->words, writer->path.items[i]->str);
    if (i > 0) text_add(&writer->words, "::");
  }
}

static void write_words(Writer *writer, const char *key) {
  json_str_or_null(&writer->json, key, text_str(&writer->words));
  writer->words.count = 0;
}

static void write_names(Writer *writer, const char *key, const Slot *slot, const Name *root_name) {
  find_path(writer, slot, root_name);
  json_open(&writer->json, key, '[');
  while (writer->path.count) json_str(&writer->json, NULL, VEC_POP(writer->path)->str);
  json_close(&writer->json, ']');
}

static void write_path(Writer *writer, const Slot *slot, const Name *root_name) {
  write_names(writer, "path", slot, root_name);
  spell_path(writer, slot, root_name);
  write_words(writer, "spelling");
}

static const char *const kinships[] = {"", "renamed", "moved", "cloned"};

static void summarize_removal(Writer *writer, const Change *change, const PassStep *step) {
  Text *words = &writer->words;
  if (change->life != LIFE_UNKNOWN)
    text_add(words, change->life == LIFE_DEAD ? "it was dead" : "it was live");
  if (change->last_use == NOT_FOUND) return;
  const PassStep *taker = &writer->timeline->steps.items[change->last_use];
  // There is no pass between two files.
  if (taker->dump->kind == CHUNK_PLAIN) return;
  if (words->count) text_add(words, "; ");
  if (taker == step) {
    text_add(words, "this pass took its last use");
  } else {
    message_add(words, "%S (line %u) took its last use", taker->dump->header.flag, taker->line);
  }
}

static void summarize(Writer *writer, const Change *change, const PassStep *step) {
  Text *words = &writer->words;
  if (change->kinship) {
    message_add(words, "%s %s ", kinships[change->kinship],
                change->kind == CHANGE_ADDED ? "from" : "to");
    spell_path(writer, change->kin, change->root_name);
    return;
  }
  switch (change->kind) {
  case CHANGE_ADDED: message_add(words, "a new %N", change->op); break;
  case CHANGE_REMOVED: summarize_removal(writer, change, step); break;
  case CHANGE_VISIBILITY:
  case CHANGE_OP:
  case CHANGE_SIGNATURE: message_add(words, "%S became %S", change->before, change->after); break;
  case CHANGE_DEFINED: text_add(words, "it got a body"); break;
  case CHANGE_DECLARED: text_add(words, "it lost its body"); break;
  case CHANGE_DEAD: text_add(words, "its last live use went"); break;
  case CHANGE_BROKEN:
    text_add(words, "a reference");
    find_path(writer, change->user, change->root_name);
    if (writer->path.count) text_add(words, " in ");
    spell_path(writer, change->user, change->root_name);
    text_add(words, change->op ? " finds the wrong kind of op" : " does not resolve");
    break;
  }
}

static void write_change(Writer *writer, const Change *change, const PassStep *step) {
  static const char *const kinds[] = {"added",   "removed",  "visibility", "op",    "signature",
                                      "defined", "declared", "dead",       "broken"};
  Json *json = &writer->json;
  json_open(json, NULL, '{');
  json_text(json, "change", kinds[change->kind]);
  write_path(writer, change->slot, change->root_name);
  json_str_or_null(json, "op", change->op ? change->op->str : (Str){0});
  json_number(json, "line", change->line);
  json_bool(json, "certain", change->is_certain);
  summarize(writer, change, step);
  json_str(json, "summary", text_str(&writer->words));
  writer->words.count = 0;
  if (change->before.length) {
    json_str(json, "before", change->before);
    json_str(json, "after", change->after);
  }
  if (change->kinship) {
    json_text(json, "how", kinships[change->kinship]);
    json_open(json, change->kind == CHANGE_ADDED ? "from" : "to", '{');
    write_path(writer, change->kin, change->root_name);
    json_close(json, '}');
  }
  if (change->kind == CHANGE_REMOVED) {
    if (change->life == LIFE_UNKNOWN) {
      json_null(json, "wasDead");
    } else {
      json_bool(json, "wasDead", change->life == LIFE_DEAD);
    }
    if (change->last_use == NOT_FOUND) {
      json_null(json, "lastUse");
    } else {
      json_open(json, "lastUse", '{');
      json_number(json, "step", change->last_use);
      json_str(json, "pass", writer->timeline->steps.items[change->last_use].dump->header.flag);
      json_close(json, '}');
    }
  }
  json_close(json, '}');
}

static void write_step(Writer *writer, const PassStep *step) {
  static const char *const extents[] = {"module", "fragment", "unplaced", "unread"};
  Json *json = &writer->json;
  const DumpHeader *header = &step->dump->header;
  json_open(json, NULL, '{');
  json_str(json, "pass", header->flag);
  json_number(json, "line", step->line);
  json_text(json, "when", header->is_before ? "before" : "after");
  json_bool(json, "failed", header->has_failed);
  json_text(json, "dump", extents[step->extent]);
  if (step->op) message_add(&writer->words, step->symbol ? "%N " : "%N", step->op);
  if (step->symbol) spell_name(&writer->words, step->symbol->str);
  write_words(writer, "on");
  write_names(writer, "within", step->within, step->root_name);
  json_open(json, "changes", '[');
  for (uint32_t i = 0; i < step->changes.count; i++)
    write_change(writer, step->changes.items[i], step);
  json_close(json, ']');
  json_close(json, '}');
}

static void write_steps(void *argument) {
  Writer *writer = argument;
  json_open(&writer->json, NULL, '[');
  for (uint32_t i = 0; i < writer->timeline->steps.count; i++)
    write_step(writer, &writer->timeline->steps.items[i]);
  json_close(&writer->json, ']');
}

static void write_module(void *argument) {
  Writer *writer = argument;
  splice_module(writer->timeline, &writer->words);
  json_str(&writer->json, NULL, text_str(&writer->words));
}

static Str report(Timeline *timeline, void (*write)(void *)) {
  Arena *arena = &timeline->arena;
  Writer writer = {.json.out.arena = arena, .timeline = timeline, .words.arena = arena};
  return arena_guard(arena, write, &writer) ? text_str(&writer.json.out) : (Str){0};
}

Str report_steps(Timeline *timeline) { return report(timeline, write_steps); }

Str report_module(Timeline *timeline) { return report(timeline, write_module); }

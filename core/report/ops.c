// What the engine knows of an op: its definition, and the steps that verify it.
#include "report/queries.h"
#include "verify/trace.h"

typedef struct {
  uint32_t *numbers; // By Op.index: its place in `ops`, from 1.
  VEC(const Op *) ops;
} TracedOps;

static uint32_t number_of(Arena *arena, TracedOps *traced, const Op *op) {
  if (!traced->numbers[op->index]) {
    VEC_PUSH(arena, traced->ops, op);
    traced->numbers[op->index] = traced->ops.count;
  }
  return traced->numbers[op->index] - 1;
}

static void write_step(Json *json, TracedOps *traced, const TracedStep *step) {
  static const char *const phases[] = {"dialect-attribute",
                                       "count",
                                       "structural-trait",
                                       "constraint",
                                       "trait",
                                       "verify",
                                       "nested",
                                       "region-trait",
                                       "verify-regions",
                                       "dominance"};
  static const char *const statuses[] = {"passed", "failed", "would-crash", "not-reached",
                                         "not-modelled"};
  Arena *arena = &json->doc->arena;
  json_open(json, NULL, '{');
  json_number(json, "op", number_of(arena, traced, step->owner));
  json_text(json, "phase", phases[step->phase]);
  json_str(json, "name", step->name);
  json_text(json, "status", statuses[step->status]);
  json_number(json, "subject", number_of(arena, traced, step->subject));
  json_str_or_null(json, "message", step->error ? step->error->message : (Str){0});
  json_close(json, '}');
}

static void write_traced_op(Json *json, const Op *op) {
  Document *doc = json->doc;
  const char *format = op->rare->symbol          ? "%O %@"
                       : op->flags & OP_IMPLICIT ? "%O (implicit)"
                                                 : "%O";
  json_open(json, NULL, '{');
  json_str(json, "name", op->info->name->str);
  json_str(json, "label",
           message(&doc->arena, format, op, op->rare->symbol ? op->rare->symbol->name : NULL));
  json_number(json, "line", lines_position(&doc->lines, op->name_range.from).line);
  json_range(json, "range", op->name_range);
  json_close(json, '}');
}

void write_trace(Json *json, const Query *query) {
  Document *doc = json->doc;
  const Trace *trace = doc->trace;
  TracedOps traced = {.numbers = NEW_ARRAY(&doc->arena, uint32_t, doc->ops.count)};
  (void)query;
  // The op that was asked for comes first, even if it has no steps.
  if (trace->only) number_of(&doc->arena, &traced, trace->only);
  json_open(json, NULL, '{');
  json_open(json, "steps", '[');
  for (uint32_t i = 0; i < trace->steps.count; i++)
    write_step(json, &traced, &trace->steps.items[i]);
  json_close(json, ']');
  json_open(json, "ops", '[');
  for (uint32_t i = 0; i < traced.ops.count; i++) write_traced_op(json, traced.ops.items[i]);
  json_close(json, ']');
  json_bool(json, "truncated", trace->is_truncated);
  json_close(json, '}');
}

typedef enum { LEVEL_UNKNOWN, LEVEL_KNOWN, LEVEL_DECLARED, LEVEL_FULL } Level;

static Level level_of(const Op *op) {
  const OpInfo *info = op->info;
  if (!info->def || (op->flags & OP_LOOSE))
    return info_is_registered(info) ? LEVEL_KNOWN : LEVEL_UNKNOWN;
  return op->flags & OP_UNCHECKED ? LEVEL_DECLARED : LEVEL_FULL;
}

void write_op_description(Json *json, const Query *query) {
  const Op *op = document_op_at(json->doc, query->at);
  if (!op) {
    json_null(json, NULL);
    return;
  }
  json_open(json, NULL, '{');
  json_str(json, "name", op->info->name->str);
  json_range(json, "range", op->name_range);
  static const char *const levels[] = {"unknown", "known", "declared", "full"};
  static const char *const knowledge[] = {"unknown", "known", "known", "defined"};
  json_text(json, "knowledge", knowledge[level_of(op)]);
  json_text(json, "level", levels[level_of(op)]);
  json_open(json, "traits", '[');
  for (uint32_t trait = 0; trait < TRAIT_COUNT; trait++) {
    if (op_has(op, (Trait)trait)) json_text(json, NULL, trait_name((Trait)trait));
  }
  json_close(json, ']');
  json_str_or_null(json, "definition", op->info->def ? op->info->def->text : (Str){0});
  json_close(json, '}');
}

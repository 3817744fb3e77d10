// Explanations of symbols and uses, the call graph and completions.
#include "report/queries.h"
#include "rewrite/fix_proof.h"
#include "symbols/calls.h"
#include "symbols/completion.h"
#include "symbols/describe.h"
#include "symbols/diagnosis.h"
#include "symbols/keys.h"
#include "symbols/lookup.h"
#include "symbols/reasons.h"
#include "symbols/visibility.h"

static void json_reference(Json *json, const char *key, const Attr *reference) {
  json_str_or_null(json, key, reference ? say(json->doc, "%A", reference) : str_of(""));
}

static void write_reach(Json *json, Op *op) {
  Document *doc = json->doc;
  const uint32_t *table_numbers = number_tables(doc);
  json_open(json, "reach", '[');
  for (Op *table = op_parent(op); table; table = op_parent(table)) {
    const Attr *reference = reference_from(doc, table, op);
    if (!reference) break;
    json_open(json, NULL, '{');
    json_index(json, "table", table_numbers[table->index]);
    json_reference(json, "spelling", reference);
    json_bool(json, "allowed", !path_from(doc, table, reference).private_step);
    json_close(json, '}');
  }
  json_close(json, ']');
}

static void write_liveness(Json *json, Op *anchor, Op *op) {
  Liveness liveness = liveness_of(json->doc, anchor);
  Reasons reasons = explain_life(&liveness, op);
  json_open(json, "liveness", '{');
  if (reasons.life == LIFE_UNKNOWN) {
    json_null(json, "live");
  } else {
    json_bool(json, "live", reasons.life == LIFE_LIVE);
  }
  json_str(json, "summary", reasons.summary);
  json_open(json, "chain", '[');
  for (uint32_t i = 0; i < reasons.chain.count; i++) {
    const Link *link = &reasons.chain.items[i];
    json_open(json, NULL, '{');
    json_index(json, "symbol", symbol_number(link->op));
    json_index(json, "use", link->use ? link->use->index : NOT_FOUND);
    json_range(json, "range", range_of_name(link->op));
    json_str(json, "summary", link->summary);
    json_close(json, '}');
  }
  json_close(json, ']');
  json_close(json, '}');
}

void write_symbol_explanation(Json *json, const Query *query) {
  Document *doc = json->doc;
  Op *op = key_symbol(doc, query->key);
  Op *anchor = query->anchor.length ? key_table(doc, query->anchor) : op ? root_of(op) : NULL;
  if (!op || !anchor) {
    json_null(json, NULL);
    return;
  }
  Op *anchor_here = query->anchor.length ? key_table_in(doc, query->anchor, root_of(op)) : NULL;
  if (anchor_here) anchor = anchor_here;
  resolve_all_uses(doc);
  json_open(json, NULL, '{');
  json_index(json, "symbol", symbol_number(op));
  json_reference(json, "reference", reference_from(doc, root_of(op), op));
  json_open(json, "uses", '[');
  for (uint32_t i = 0; i < doc->uses.count; i++) {
    const Use *use = doc->uses.items[i];
    if (use->target == op || use_component(doc, use, op) != NOT_FOUND) json_index(json, NULL, i);
  }
  json_close(json, ']');
  write_reach(json, op);
  json_str(json, "visibility", explain_visibility(doc, op));
  write_liveness(json, anchor, op);
  json_close(json, '}');
}

// Returns what the step finds.
static Op *write_step(Json *json, const uint32_t *table_numbers, Op *table, const Name *name) {
  Document *doc = json->doc;
  Op *found = table_find(doc, table, name);
  // An op that is only taken for a table has no number.
  const Op *numbered = op_is_table(table) ? table : table_around(table);
  json_open(json, NULL, '{');
  json_index(json, "table", table_numbers[numbered->index]);
  json_str(json, "name", name->str);
  json_index(json, "found", symbol_number(found));
  json_str(json, "summary",
           found ? say(doc, "%@ is a %S %O in %S.", name,
                       visibility_word((Visibility)found->rare->symbol->visibility), found,
                       label_of(doc, table))
                 : say(doc, "%@ is not in %S.", name, label_of(doc, table)));
  json_close(json, '}');
  return found;
}

static void write_steps(Json *json, const Use *use, Path path) {
  const uint32_t *table_numbers = number_tables(json->doc);
  Name *const *names = use->reference->names;
  json_open(json, "steps", '[');
  if (use->is_checked && use->scope == SCOPE_OUTWARD) {
    for (Op *table = table_around(use->op); table && table != path.origin;
         table = table_around(table)) {
      write_step(json, table_numbers, table, names[0]);
    }
  }
  Op *table = path.origin;
  for (uint32_t i = 0; table && i < use->reference->count; i++) {
    table = write_step(json, table_numbers, table, names[i]);
    if (table && !op_is_table(table) && i + 1 == path.depth) break;
  }
  json_close(json, ']');
}

// A written use, or else the reference as if it stood in the root.
static const Use *use_of_key(Document *doc, Str key) {
  resolve_all_uses(doc);
  uint32_t index = key_index(key, doc->uses.count);
  if (index != NOT_FOUND) return doc->uses.items[index];
  const Attr *reference = key_reference(doc, key);
  if (!reference || doc->chunks.count == 0) return NULL;
  Op *symbol = key_symbol(doc, key);
  Use *use = NEW(&doc->arena, Use);
  *use = (Use){.op = symbol ? root_of(symbol) : doc->chunks.items[0].root,
               .reference = reference,
               .is_imagined = true};
  resolve_use(doc, use);
  use->target = use->referent;
  return use;
}

void write_use_explanation(Json *json, const Query *query) {
  static const char *const statuses[] = {"", "resolved", "broken", "unknown"};
  static const char *const causes[] = {"",           "missing",     "outer-table",   "inner-table",
                                       "wrong-kind", "not-a-table", "flat-required", "private",
                                       "unknown-op"};
  Document *doc = json->doc;
  const Use *use = use_of_key(doc, query->key);
  if (!use) {
    json_null(json, NULL);
    return;
  }
  // This one question deserves suggestions, however many the diagnostics have used up.
  doc->index->near_name_work = 0;
  Diagnosis diagnosis = diagnose(doc, use);
  json_open(json, NULL, '{');
  json_reference(json, "reference", use->reference);
  json_text(json, "status", statuses[use->status]);
  json_str(json, "start", explain_start(doc, use, diagnosis.path));
  write_steps(json, use, diagnosis.path);
  json_str_or_null(json, "checkedBy", explain_checker(doc, use));
  json_str_or_null(json, "cause", str_of(causes[diagnosis.cause]));
  json_str(json, "summary", diagnosis.summary);
  json_open(json, "candidates", '[');
  for (uint32_t i = 0; i < diagnosis.candidate_count; i++) {
    json_index(json, NULL, symbol_number(diagnosis.candidates[i]));
  }
  json_close(json, ']');
  // A verifier reports on the op, and a warning on the reference.
  uint32_t at =
      use->is_checked && use->status == USE_BROKEN ? use->op->name_range.from : use->range.from;
  json_fixes(json, "fixes", proven_fixes(doc, fixes_for(doc, use, &diagnosis), at));
  json_close(json, '}');
}

static void write_groups(Json *json, const CallGraph *graph) {
  json_open(json, "recursive", '[');
  for (uint32_t i = 0; i < graph->groups.count; i++) {
    json_open(json, NULL, '[');
    for (; graph->groups.items[i] != NOT_FOUND; i++) json_index(json, NULL, graph->groups.items[i]);
    json_close(json, ']');
  }
  json_close(json, ']');
}

void write_call_graph(Json *json, const Query *query) {
  (void)query;
  Document *doc = json->doc;
  CallGraph graph = call_graph(doc);
  json_open(json, NULL, '{');
  json_open(json, "nodes", '[');
  for (uint32_t i = 0; i < doc->symbols.count; i++) {
    if (op_is_callable(doc->symbols.items[i]->op)) json_index(json, NULL, i);
  }
  json_close(json, ']');
  json_open(json, "calls", '[');
  for (uint32_t i = 0; i < graph.calls.count; i++) {
    const Call *call = &graph.calls.items[i];
    json_open(json, NULL, '{');
    json_index(json, "caller", call->caller);
    json_index(json, "callee", call->callee);
    json_index(json, "use", call->use->index);
    json_close(json, '}');
  }
  json_close(json, ']');
  write_groups(json, &graph);
  json_close(json, '}');
}

void write_completions(Json *json, const Query *query) {
  Completions completions = complete_at(json->doc, query->at);
  json_open(json, NULL, '[');
  for (uint32_t i = 0; i < completions.count; i++) {
    const Op *op = completions.items[i].op;
    json_open(json, NULL, '{');
    json_reference(json, "spelling", completions.items[i].reference);
    json_str(json, "op", op->info->name->str);
    json_str(json, "visibility", visibility_word((Visibility)op->rare->symbol->visibility));
    json_close(json, '}');
  }
  json_close(json, ']');
}

// What mlir-opt would make of the document: its passes, its check of the markers, and its output.
#include "lit/lit.h"
#include "print/print.h"
#include "report/queries.h"
#include "rewrite/pipeline.h"

static void print_chunks(const Pipeline *pipeline, PrintOptions options, Text *out) {
  Document *doc = pipeline->last->doc;
  for (uint32_t i = 0; i < pipeline->doc->chunks.count; i++) {
    if (i) text_add(out, "// -----\n");
    if (pipeline->has_failed[i]) continue;
    Refusal refusal = print_chunk(doc, &doc->chunks.items[i], options, out);
    if (!refusal.op) continue;
    Site site = original_site(pipeline, site_at(refusal.op->name_range));
    diagnostic_own(pipeline->doc, SEVERITY_ERROR, refusal.code, site, "cannot print '%O': %s",
                   refusal.op, refusal.reason);
  }
}

// Whether an error stands for the whole text, and not for one chunk.
static bool is_unusable(const Diagnostics *diagnostics) {
  for (uint32_t i = 0; i < diagnostics->kept.count; i++) {
    const Diagnostic *error = diagnostics->kept.items[i];
    if (error->severity != SEVERITY_ERROR) continue;
    if (error->in_definitions || (error->code == CODE_LIMIT_EXCEEDED && !error->site.range.to)) {
      return true;
    }
  }
  return false;
}

static Diagnostics copy_of(Document *doc, Diagnostics diagnostics) {
  Diagnostic **items = diagnostics.kept.items;
  uint32_t count = diagnostics.kept.count;
  memset(&diagnostics.kept, 0, sizeof diagnostics.kept);
  for (uint32_t i = 0; i < count; i++) {
    // diagnostics_finish adds this one again.
    if (items[i]->code != CODE_TOO_MANY_DIAGNOSTICS)
      VEC_PUSH(&doc->arena, diagnostics.kept, items[i]);
  }
  return diagnostics;
}

static void write_spans(Json *json, const Pipeline *pipeline, const Spans *spans, Str text) {
  Lines lines = {.arena = &json->doc->arena, .text = text};
  json_open(json, "spans", '[');
  for (uint32_t i = 0; i < spans->count; i++) {
    json_open(json, NULL, '{');
    json_range(json, "source", original_site(pipeline, site_at(spans->items[i].op->range)).range);
    json_range_in(json, "printed", &lines, spans->items[i].printed);
    json_close(json, '}');
  }
  json_close(json, ']');
}

void write_printed(Json *json, const Query *query) {
  Document *doc = json->doc;
  Spans spans = {0};
  PrintOptions options = {.generic = str_find(query->key, 0, "generic") != NOT_FOUND,
                          .local_scope = str_find(query->key, 0, "localScope") != NOT_FOUND,
                          .spans = str_find(query->key, 0, "spans") != NOT_FOUND ? &spans : NULL};
  Diagnostics checked = doc->diagnostics;
  Diagnostics produced = doc->produced;
  doc->diagnostics = copy_of(doc, doc->options.verify_diagnostics ? produced : checked);
  bool can_run = !doc->is_legacy && !is_unusable(&doc->diagnostics);
  Pipeline pipeline = run_pipeline(doc, can_run ? query->text : (Str){0});
  if (doc->options.verify_diagnostics) match_markers(doc);

  Text text = {.arena = &doc->arena};
  if (can_run) print_chunks(&pipeline, options, &text);
  if (doc->is_legacy) {
    diagnostic_own(doc, SEVERITY_ERROR, CODE_NOT_PRINTABLE, site_at(doc->legacy_spelling),
                   "cannot print IR in the spelling of 2019-2021, which MLIR 22 does not read");
  }
  diagnostics_finish(doc);
  json_open(json, NULL, '{');
  json_bool(json, "ok", doc->diagnostics.counts[SEVERITY_ERROR] == 0);
  json_str(json, "text", text_str(&text));
  if (options.spans) write_spans(json, &pipeline, &spans, text_str(&text));
  json_diagnostics(json, "diagnostics", &doc->diagnostics);
  json_close(json, '}');
  close_pipeline(&pipeline);
  doc->diagnostics = checked;
  doc->produced = produced;
}

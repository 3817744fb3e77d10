#include "report/queries.h"
#include "rewrite/rewrite.h"
#include "verify/strict.h"

void json_rewrite(Json *json, const Edit *edits, uint32_t count) {
  Document *doc = json->doc;
  diagnostics_finish(doc);
  bool ok = doc->diagnostics.counts[SEVERITY_ERROR] == 0;
  if (!ok) count = 0;
  json_open(json, NULL, '{');
  json_bool(json, "ok", ok);
  json_edits(json, "edits", edits, count);
  json_open(json, "byteRanges", '[');
  for (uint32_t i = 0; i < count; i++) {
    json_number(json, NULL, edits[i].range.from);
    json_number(json, NULL, edits[i].range.to);
  }
  json_close(json, ']');
  json_diagnostics(json, "diagnostics", &doc->diagnostics);
  json_close(json, '}');
}

static void write_rewrite(Json *json, const Query *query, Rewriter *rewriter) {
  Document *doc = json->doc;
  Rewrite rewrite = {.doc = doc, .key = query->key, .anchor = query->anchor, .text = query->text};
  Diagnostics checked = rewrite.checked = doc->diagnostics;
  doc->diagnostics = (Diagnostics){0};
  if (doc->options.strict && doc->unchecked.count) {
    refuse_unchecked(doc);
  } else if (rewriter == rewrite_reduce) {
    // It checks each of its steps, and is meant to change what the IR says.
    rewriter(&rewrite);
  } else if (doc->are_uses_cut) {
    refuse(&rewrite, (Range){0},
           str_of("the aliases give more uses than the limit, so not all are known"));
  } else {
    rewriter(&rewrite);
    prove_rewrite(&rewrite);
  }
  sort_edits(rewrite.edits.items, rewrite.edits.count);
  json_rewrite(json, rewrite.edits.items, rewrite.edits.count);
  doc->diagnostics = checked;
}

void write_dce(Json *json, const Query *query) { write_rewrite(json, query, rewrite_dce); }
void write_privatize(Json *json, const Query *query) {
  write_rewrite(json, query, rewrite_privatize);
}
void write_rename(Json *json, const Query *query) { write_rewrite(json, query, rewrite_rename); }
void write_set_visibility(Json *json, const Query *query) {
  write_rewrite(json, query, rewrite_visibility);
}
void write_reduce(Json *json, const Query *query) { write_rewrite(json, query, rewrite_reduce); }

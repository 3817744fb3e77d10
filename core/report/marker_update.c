#include "lit/lit.h"
#include "report/queries.h"

// The document was opened with verify_diagnostics.
void write_marker_update(Json *json, const Query *query) {
  (void)query;
  Document *doc = json->doc;
  Diagnostics differences = doc->diagnostics;
  const Edit *edits;
  uint32_t count = update_markers(doc, &edits);
  diagnostics_finish(doc);
  json_open(json, NULL, '{');
  json_bool(json, "ok", doc->diagnostics.counts[SEVERITY_ERROR] == 0);
  json_edits(json, "edits", edits, count);
  json_diagnostics(json, "diagnostics", &doc->diagnostics);
  json_close(json, '}');
  doc->diagnostics = differences;
}

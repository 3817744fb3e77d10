#include "lit/lit.h"
#include "report/queries.h"

// The document was opened with verify_diagnostics.
void write_marker_update(Json *json, const Query *query) {
  (void)query;
  Document *doc = json->doc;
  Diagnostics differences = doc->diagnostics;
  const Edit *edits;
  uint32_t count = update_markers(doc, &edits);
  json_rewrite(json, edits, count);
  doc->diagnostics = differences;
}

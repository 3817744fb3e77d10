// The questions about a text that need no document.
#include "lit/lit.h"
#include "report/queries.h"
#include "symbols/describe.h"

void write_wants_split(Json *json, const Query *query) {
  json_bool(json, NULL, query->text.length <= SOURCE_LIMIT && wants_split(query->text));
}

void write_spelled_name(Json *json, const Query *query) {
  Text spelling = {.arena = &json->doc->arena};
  if (query->text.length <= SOURCE_LIMIT) spell_name(&spelling, query->text);
  json_str(json, NULL, text_str(&spelling));
}

// Writes JSON in the shapes of wasm/src/api/types.ts. Commas are put in as needed.
// `key` is NULL for an item of an array, or for the outermost value.
#ifndef SYMSCOPE_REPORT_JSON_H
#define SYMSCOPE_REPORT_JSON_H

#include "ir/document.h"

typedef struct {
  Document *doc;
  Text out;
  Lines definitions; // Set up on first use.
} Json;

void json_open(Json *json, const char *key, char bracket);
void json_close(Json *json, char bracket);
void json_null(Json *json, const char *key);
void json_bool(Json *json, const char *key, bool value);
void json_number(Json *json, const char *key, uint64_t value);
// NOT_FOUND is written as null.
void json_index(Json *json, const char *key, uint32_t index);
// Bytes that are not UTF-8 become U+FFFD.
void json_str(Json *json, const char *key, Str value);
void json_text(Json *json, const char *key, const char *value);
// An empty string is written as null.
void json_str_or_null(Json *json, const char *key, Str value);
// A range of the source, in the units that the options ask for.
void json_range(Json *json, const char *key, Range range);
void json_range_in(Json *json, const char *key, Lines *lines, Range range);
void json_edits(Json *json, const char *key, const Edit *edits, uint32_t count);
// The result of a rewrite, with the document's diagnostics. An error among them drops the edits.
void json_rewrite(Json *json, const Edit *edits, uint32_t count);
void json_fixes(Json *json, const char *key, const Fix *fixes);
void json_diagnostics(Json *json, const char *key, const Diagnostics *diagnostics);

#endif

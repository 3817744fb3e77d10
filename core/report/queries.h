// Each writes the JSON of the JavaScript method of the same name.
#ifndef SYMSCOPE_REPORT_QUERIES_H
#define SYMSCOPE_REPORT_QUERIES_H

#include "report/json.h"

// The arguments of any query. Each reads only those that its method has.
typedef struct {
  Str key;     // A symbol or a use: a decimal index, or a reference such as `@a::@b`.
  Str anchor;  // Likewise; empty for the root.
  Str text;    // The new name, the visibility, or the excluded names, each ended by a zero byte.
  uint32_t at; // A byte offset, or NOT_FOUND.
} Query;

typedef void QueryWriter(Json *json, const Query *query);

// The JSON, ended by a zero byte that is not counted. Its text is NULL if memory runs out.
Str run_query(Document *doc, QueryWriter *writer, const Query *query);

QueryWriter write_report, write_trace, write_op_description;
QueryWriter write_symbol_explanation, write_use_explanation, write_call_graph, write_completions;
// A Rewrite without its `text`, but with `byteRanges`: where each edit starts and ends in bytes.
QueryWriter write_dce, write_privatize, write_rename, write_set_visibility, write_reduce;
QueryWriter write_marker_update;
// `key` lists the switches that are on, and `text` is a pipeline as rewrite/pipeline.h has it.
QueryWriter write_printed;
// These ask about the query's `text`, and not about the document.
QueryWriter write_wants_split, write_spelled_name;

// What `Analysis` adds to `Report`, as 32-bit words, since JSON would cost more than the check.
// wasm/src/api/analysis.ts reads it. NULL if the anchor names no table.
const uint32_t *pack_analysis(Document *doc, const Query *query);

#endif

// The functions that wasm/src/api/runtime.ts calls: one to open a document and one per question.
#include <stdlib.h>

#include "driver/driver.h"
#include "report/queries.h"
#include "report/timeline.h"
#include "support/escape.h"

#define EXPORT(name) __attribute__((export_name(#name), used, visibility("default")))
#define IMPORT(name) __attribute__((import_module("host"), import_name(#name)))

// Filled in by runtime.ts, word by word.
typedef struct {
  char *source;
  uint32_t source_length;
  Str definitions, key, anchor, text;
  uint32_t is_ascii; // Then bytes and UTF-16 units are the same.
  uint32_t order, visibility, syntax, unknown_ops, split_input_file, verify_diagnostics, strict;
  uint32_t method;
  int32_t at;         // In UTF-16 units, or -1.
  Document *document; // One that is open on the same source and options, or NULL.
  Str answer;
} Request;

EXPORT(allocate) void *allocate(uint32_t size);
EXPORT(release) void release(void *memory);
// Checks the source and sets `request->answer`, which lasts until the document is closed.
EXPORT(answer) Document *answer(Request *request);
EXPORT(analysis) const uint32_t *analysis(Document *doc, const Request *request);
EXPORT(close) void close_document(Document *doc);
// A pass log is read dump by dump, so that the host can show progress. `text` is its folders, or
// with `is_pair` the second of two files.
EXPORT(openTimeline) Timeline *open_timeline(const Request *request, bool is_pair);
// Reads up to the end of the next step. Returns how many bytes are behind it, or 0 if it has none.
EXPORT(readStep) uint32_t read_step(Timeline *timeline);
// Sets `request->answer` to the steps, or to the last one's module.
EXPORT(reportTimeline) void report_timeline(Timeline *timeline, Request *request, bool as_module);
EXPORT(closeTimeline) void close_timeline(Timeline *timeline);
// After a trap: whether that was its cause.
EXPORT(ranOutOfMemory) bool ran_out_of_memory(void);

// See support/escape.h. The host calls `resume` back, and catches what `throw` throws.
IMPORT(try) bool import_try(void (*body)(void *), void *argument);
IMPORT(throw) _Noreturn void import_throw(void);
EXPORT(resume) void resume(void (*body)(void *), void *argument);

bool host_try(void (*body)(void *), void *argument) { return import_try(body, argument); }
void host_throw(void) { import_throw(); }
void resume(void (*body)(void *), void *argument) { body(argument); }

static bool is_out_of_memory;
static symscope_context *context; // It lasts as long as the instance.

void host_out_of_memory(void) {
  is_out_of_memory = true;
  __builtin_trap();
}

bool ran_out_of_memory(void) { return is_out_of_memory; }

// Emscripten calls this each time that memory has grown, which is slow. A little to spare makes the
// number of times logarithmic.
void emscripten_notify_memory_growth(size_t memory);
void emscripten_notify_memory_growth(size_t memory) {
  (void)memory;
#ifdef __wasm__ // clang-tidy reads this file as native code.
  __builtin_wasm_memory_grow(0, __builtin_wasm_memory_size(0) / 16);
#endif
}

// In the order of METHODS in runtime.ts.
static QueryWriter *const writers[] = {
    write_report,          write_trace,      write_op_description, write_symbol_explanation,
    write_use_explanation, write_call_graph, write_completions,    write_dce,
    write_privatize,       write_rename,     write_set_visibility, write_reduce,
    write_marker_update,   write_printed,    write_wants_split,    write_spelled_name,
};

static Query query_of(Document *doc, const Request *request) {
  uint32_t at = request->at < 0 ? NOT_FOUND : offset_in(doc, (uint32_t)request->at);
  return (Query){request->key, request->anchor, request->text, at};
}

void *allocate(uint32_t size) {
  void *memory = malloc(size);
  if (!memory) host_out_of_memory();
  return memory;
}

void release(void *memory) { free(memory); }

static symscope_options options_of(const Request *request) {
  QueryWriter *writer = writers[request->method];
  if (!context) context = symscope_context_new();
  return (symscope_options){
      .context = context,
      .order = request->order,
      .visibility = request->visibility,
      .syntax = request->syntax,
      .unknown_ops = request->unknown_ops,
      .split_input_file = request->split_input_file,
      // Every other question is about the IR's own diagnostics, not about its markers.
      .verify_diagnostics =
          writer == write_marker_update ||
          (request->verify_diagnostics && (writer == write_report || writer == write_printed)),
      .strict = request->strict,
      .utf16_offsets = !request->is_ascii,
      .definitions = request->definitions.text,
      .definitions_length = request->definitions.length,
      .ignore_dumps = writer == write_printed,
  };
}

Document *answer(Request *request) {
  QueryWriter *writer = writers[request->method];
  symscope_options options = options_of(request);
  Document *doc = request->document;
  if (!doc) {
    doc = document_open_in_place(request->source, request->source_length, &options,
                                 writer == write_trace ? request->at : NO_TRACE);
  }
  if (!doc) host_out_of_memory();
  Query query = query_of(doc, request);
  request->answer = run_query(doc, writer, &query);
  return doc;
}

const uint32_t *analysis(Document *doc, const Request *request) {
  Query query = query_of(doc, request);
  return pack_analysis(doc, &query);
}

void close_document(Document *doc) { document_close(doc); }

Timeline *open_timeline(const Request *request, bool is_pair) {
  symscope_options options = options_of(request);
  Str source = {request->source, request->source_length};
  Timeline *timeline = (is_pair ? timeline_of_two : timeline_open)(source, request->text, &options);
  if (!timeline) host_out_of_memory();
  return timeline;
}

uint32_t read_step(Timeline *timeline) {
  uint32_t count = timeline->steps.count;
  while (timeline->steps.count == count && !timeline_is_done(timeline)) timeline_advance(timeline);
  return timeline->steps.count > count ? VEC_LAST(timeline->steps).dump->range.to : 0;
}

void report_timeline(Timeline *timeline, Request *request, bool as_module) {
  request->answer = as_module ? report_module(timeline) : report_steps(timeline);
}

void close_timeline(Timeline *timeline) { timeline_close(timeline); }

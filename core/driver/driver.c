#include "driver/driver.h"

#include <stdlib.h>

#include "dialects/catalog.h"
#include "dialects/versions.h"
#include "lit/lit.h"
#include "ods/registry.h"
#include "parse/parse.h"
#include "symbols/lookup.h"
#include "verify/strict.h"
#include "verify/trace.h"
#include "verify/walk.h"

typedef struct {
  Document *doc;
  char *source; // NULL until it has been copied.
  Str given;
  bool is_too_long;
  ChunkKind kind; // Unless it is CHUNK_PLAIN, the source is one chunk of that kind.
  int64_t trace_at;
  Range legacy_evidence; // What made "auto" choose the old spelling.
  bool has_pasted_text;
  bool starts_over; // One of those two has just been found.
  char *terminator; // The byte of the source that is zero for now, if any.
  char replaced;
} Run;

static char *padded_copy(Arena *arena, Str text) {
  char *copy = arena_alloc(arena, text.length + TEXT_PADDING);
  return text.length ? memcpy(copy, text.text, text.length) : copy;
}

static void restore_source(Run *run) {
  if (run->terminator) *run->terminator = run->replaced;
  run->terminator = NULL;
}

static void refuse_length(Document *doc) {
  diagnostic_own(doc, SEVERITY_ERROR, CODE_LIMIT_EXCEEDED, site_at((Range){0}),
                 "the source is longer than the limit of %u MiB", (uint32_t)SOURCE_LIMIT >> 20);
}

static bool parse(Run *run, Parser *parser, Chunk *chunk) {
  run->terminator = run->source + chunk->range.to;
  run->replaced = *run->terminator;
  *run->terminator = 0;
  bool is_whole = parse_chunk(parser, chunk);
  restore_source(run);
  return is_whole;
}

static bool should_switch_to_legacy(Document *doc) {
  if (doc->is_legacy || doc->options.syntax == SYMSCOPE_SYNTAX_CURRENT) return false;
  if (!doc->legacy_spelling.to || doc->is_modern) return false;
  doc->is_modern = str_contains(doc->source, old_names.modern_name);
  return !doc->is_modern;
}

// With one op asked for, the other chunks are not traced.
static Trace *trace_for(const Run *run, const Chunk *chunk) {
  Document *doc = run->doc;
  if (run->trace_at < 0) return doc->trace;
  uint32_t at = offset_in(doc, (uint32_t)run->trace_at);
  if (at < chunk->range.from || at > chunk->range.to) return NULL;
  doc->trace->only = document_op_at(doc, at);
  if (!doc->trace->only) doc->trace->only = chunk->root;
  return doc->trace;
}

static void check_chunks(Run *run) {
  Document *doc = run->doc;
  Parser *parser = parser_start(doc);
  Verifier *verifier = verifier_start(doc);
  for (uint32_t i = 0; i < doc->chunks.count; i++) {
    Chunk *chunk = doc->current_chunk = &doc->chunks.items[i];
    uint32_t first_diagnostic = doc->diagnostics.kept.count;
    uint32_t earlier_errors = doc->diagnostics.counts[SEVERITY_ERROR];
    bool is_whole = parse(run, parser, chunk);
    run->starts_over = doc->has_pasted_text != run->has_pasted_text || should_switch_to_legacy(doc);
    if (run->starts_over) return;
    if (is_whole) verify_chunk(verifier, chunk, trace_for(run, chunk));
    chunk->is_invalid = doc->diagnostics.counts[SEVERITY_ERROR] > earlier_errors;
    if (doc->diagnostics.kept.count > first_diagnostic)
      explain_other_versions(doc, first_diagnostic);
    symbols_review(doc, first_diagnostic);
  }
}

static void check(void *argument) {
  Run *run = argument;
  Document *doc = run->doc;
  if (!run->source) run->source = padded_copy(&doc->arena, run->given);
  doc->source = (Str){run->source, run->given.length};
  doc->lines = (Lines){.arena = &doc->arena, .text = doc->source};
  doc->diagnostics.is_unlimited = doc->options.verify_diagnostics;
  if (run->trace_at != NO_TRACE) doc->trace = NEW(&doc->arena, Trace);
  if (run->is_too_long) refuse_length(doc);
  interner_start(doc);
  registry_start(doc);
  if (run->legacy_evidence.to) {
    diagnostic_own(doc, SEVERITY_REMARK, CODE_LEGACY_SYNTAX, site_at(run->legacy_evidence),
                   "read in the spelling and by the rules of 2019-2021, since MLIR 22 has no '%S'",
                   source_text(doc, run->legacy_evidence));
  }
  if (run->kind == CHUNK_PLAIN) {
    split_chunks(doc);
  } else {
    VEC_PUSH(&doc->arena, doc->chunks, (Chunk){{0, doc->source.length}, run->kind});
  }
  check_chunks(run);
  if (run->starts_over) return;
  if (!doc->options.split_input_file) explain_ignored_splits(doc);
  if (doc->options.verify_diagnostics && !run->is_too_long) match_markers(doc);
  if (doc->options.strict) refuse_unchecked(doc);
  diagnostics_finish(doc);
}

static Document *run_once(Run *next, const symscope_options *options) {
  Run run = *next;
  next->starts_over = run.starts_over = false;
  Document *doc = run.doc = calloc(1, sizeof(Document));
  if (!doc) return NULL;
  if (options) doc->options = *options;
  doc->has_pasted_text = run.has_pasted_text;
  doc->is_legacy = doc->options.syntax == SYMSCOPE_SYNTAX_LEGACY || run.legacy_evidence.to;
  doc->owns_context = !doc->options.context;
  if (doc->owns_context) doc->options.context = context_new(&builtin_catalog);
  bool ok = doc->options.context && arena_guard(&doc->arena, check, &run);
  restore_source(&run);
  if (ok && !run.starts_over) return doc;
  next->starts_over = ok;
  if (doc->has_pasted_text == run.has_pasted_text) next->legacy_evidence = doc->legacy_spelling;
  next->has_pasted_text = doc->has_pasted_text;
  document_close(doc);
  return NULL;
}

static Document *open_run(Run run, size_t length, const symscope_options *options) {
  run.is_too_long = length > SOURCE_LIMIT;
  run.given.length = run.is_too_long ? 0 : (uint32_t)length;
  if (run.is_too_long) run.source = NULL;
  Document *doc;
  do {
    doc = run_once(&run, options);
  } while (run.starts_over);
  return doc;
}

Document *document_open(Str source, const symscope_options *options) {
  return open_run((Run){.given = source, .trace_at = NO_TRACE}, source.length, options);
}

Document *document_open_chunk(Str source, ChunkKind kind, const symscope_options *options) {
  Run run = {.given = source, .kind = kind, .trace_at = NO_TRACE};
  return open_run(run, source.length, options);
}

Document *document_open_in_place(char *source, size_t length, const symscope_options *options,
                                 int64_t trace_at) {
  return open_run((Run){.source = source, .trace_at = trace_at}, length, options);
}

void document_close(Document *doc) {
  if (!doc) return;
  registry_finish(doc);
  if (doc->owns_context) context_free(doc->options.context);
  arena_free(&doc->arena);
  free(doc);
}

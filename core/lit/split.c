// Splits a file at `// -----`, as mlir-opt --split-input-file does.
#include "lit/dumps.h"
#include "lit/lit.h"

// MLIR looks for the separator less its last two dashes, so that it can warn of near misses.
static const char separator[] = "// -----";
static const char stem[] = "// ---";
enum { SEPARATOR_LENGTH = sizeof separator - 1, STEM_LENGTH = sizeof stem - 1 };

static void warn(Document *doc, Range range, const char *format, ...) {
  Diagnostic head = {
      .severity = SEVERITY_WARNING, .code = CODE_SPLIT_NEAR_MISS, .site = site_at(range)};
  va_list arguments;
  va_start(arguments, format);
  Diagnostic *warning = diagnostic_add(doc, &head, format, arguments);
  va_end(arguments);
  diagnostic_explain(doc, warning, "A separator is `%s`, with five dashes.", separator);
}

static bool split_log(Document *doc) {
  // Markers expect what mlir-opt would say, and to mlir-opt a header is a comment.
  if (doc->options.verify_diagnostics || doc->options.ignore_dumps || !is_pass_log(doc->source))
    return false;
  Dumps dumps = find_dumps(&doc->arena, doc->source);
  for (uint32_t i = 0; i < dumps.count; i++) {
    VEC_PUSH(&doc->arena, doc->chunks,
             (Chunk){.range = dumps.items[i].range, .kind = dumps.items[i].kind});
  }
  return true;
}

void split_chunks(Document *doc) {
  if (split_log(doc)) return;
  Str source = doc->source;
  uint32_t from = 0;
  for (uint32_t at = 0; doc->options.split_input_file; at += STEM_LENGTH) {
    at = str_find(source, at, stem);
    if (at == NOT_FOUND) break;
    // One at the very end of the file is a near miss too.
    if (str_starts_with(str_slice(source, at, source.length - 1), separator)) {
      VEC_PUSH(&doc->arena, doc->chunks, (Chunk){.range = {from, at}});
      from = at + SEPARATOR_LENGTH;
    } else {
      uint32_t end = at + STEM_LENGTH;
      warn(doc, (Range){end, end + (source.text[end] == '-')}, "near miss with file split marker");
    }
  }
  VEC_PUSH(&doc->arena, doc->chunks, (Chunk){.range = {from, source.length}});
}

// Of the first separator at or after `from` that is surely meant as one; else NOT_FOUND.
static uint32_t find_separator(Str text, uint32_t from) {
  for (uint32_t at = from; (at = str_find(text, at, separator)) != NOT_FOUND; at++) {
    uint32_t start = at;
    uint32_t end = at + SEPARATOR_LENGTH;
    while (start > 0 && is_space_in_line(text.text[start - 1])) start--;
    if (start > 0 && text.text[start - 1] != '\n' &&
        !str_is(str_slice(text, 0, start), "\xEF\xBB\xBF"))
      continue;
    if (str_starts_with(str_slice(text, end, text.length), "// IR Dump ")) return at;
    while (end < text.length && is_space_in_line(text.text[end])) end++;
    if (end == text.length || text.text[end] == '\n') return at;
  }
  return NOT_FOUND;
}

bool wants_split(Str text) { return find_separator(text, 0) != NOT_FOUND; }

// Where the name was first defined, or NOT_FOUND if this is no redefinition.
static uint32_t first_definition(Document *doc, const Diagnostic *error) {
  if (error->code == CODE_ALIAS_REDEFINED) {
    // A name points at the place where it was first read.
    const Name *name = intern_source(doc, error->site.range);
    return (uint32_t)((uintptr_t)name->str.text - (uintptr_t)doc->source.text);
  }
  bool is_redefinition =
      error->code == CODE_SYMBOL_REDEFINED || error->code == CODE_VALUE_REDEFINED;
  return is_redefinition && error->notes ? error->notes->site.range.from : NOT_FOUND;
}

void explain_ignored_splits(Document *doc) {
  if (doc->options.split_input_file || doc->diagnostics.counts[SEVERITY_ERROR] == 0) return;
  VEC(uint32_t) separators = {0};
  for (uint32_t at = 0; (at = find_separator(doc->source, at)) != NOT_FOUND; at++) {
    VEC_PUSH(&doc->arena, separators, at);
  }
  for (uint32_t i = 0; separators.count && i < doc->diagnostics.kept.count; i++) {
    Diagnostic *error = doc->diagnostics.kept.items[i];
    uint32_t before = count_below(separators.items, separators.count, error->site.range.from);
    if (before == 0) continue;
    uint32_t at = separators.items[before - 1];
    if (first_definition(doc, error) >= at) continue;
    diagnostic_explain(doc, error,
                       "The two definitions are on either side of the `%s` on line %u, which is "
                       "only a comment unless the file is split (--split-input-file).",
                       separator, lines_position(&doc->lines, at).line);
  }
}

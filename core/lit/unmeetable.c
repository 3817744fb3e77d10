// The markers that an update must leave alone.
#include "lit/markers.h"
#include "ods/registry.h"
#include "parse/lexer.h"

static size_t chunk_at(const Document *doc, uint32_t offset) {
  return (size_t)(document_chunk_at(doc, offset) - doc->chunks.items);
}

// The first op in generic form, type or attribute on the line whose dialect MLIR 22 lacks.
static Str foreign_name_on(Document *doc, Range line) {
  const char *text = doc->source.text;
  Token token = {.range.to = line.from};
  while (lex(text, token.range.to, doc->source.length, &token),
         token.range.to <= line.to && token.kind != TOKEN_END) {
    bool is_op = token.kind == TOKEN_STRING && text[token.range.to] == '(';
    if (!is_op && token.kind != TOKEN_HASH && token.kind != TOKEN_BANG) continue;
    Str name = source_text(doc, (Range){token.range.from + 1, token.range.to - is_op});
    bool is_alias = text[token.range.to] != '<' && str_find(name, 0, ".") == NOT_FOUND;
    if (!is_alias && !dialect_is_registered(registry_dialect_of(doc, name))) return name;
  }
  return (Str){0};
}

typedef struct {
  Str name;
  bool is_known;
} ForeignName;

// What is not checked, and may be what the marker is about; else empty.
static Str unchecked_for(Document *doc, const Marker *marker, ForeignName *by_line) {
  const OpInfo *unchecked = doc->chunks.items[chunk_at(doc, marker->range.from)].unchecked;
  if (marker->is_own) return (Str){0};
  if (unchecked) return unchecked->name->str;
  // With other options the file is meant for mlir-opt, which does not know such a dialect either.
  if (doc->options.unknown_ops != SYMSCOPE_UNKNOWN_OPS_READ || marker->target < 1 ||
      marker->target > lines_count(&doc->lines)) {
    return (Str){0};
  }
  ForeignName *foreign = &by_line[marker->target];
  if (!foreign->is_known) {
    *foreign = (ForeignName){
        foreign_name_on(doc, lines_range(&doc->lines, (uint32_t)marker->target)), true};
  }
  return foreign->name;
}

// mlir-opt takes any text for a marker that looks like one, even the end of a string.
static bool is_in_comment(Document *doc, const Marker *marker) {
  Token token = {.range.to = lines_range(&doc->lines, marker->line).from};
  for (uint32_t at = token.range.to; at <= marker->range.from; at = token.range.to) {
    while (is_space(doc->source.text[at])) at++;
    if (str_starts_with(str_slice(doc->source, at, doc->source.length), "//")) return true;
    lex(doc->source.text, at, doc->source.length, &token);
  }
  return false;
}

void keep_unmeetable_markers(Document *doc, Pairing *pairing) {
  bool *is_in_doubt = NEW_ARRAY(&doc->arena, bool, doc->chunks.count);
  ForeignName *by_line = NEW_ARRAY(&doc->arena, ForeignName, lines_count(&doc->lines) + 1);
  for (uint32_t i = 0; i < pairing->markers.count; i++) {
    Marker *marker = &pairing->markers.items[i];
    if (marker->is_matched) continue;
    Str unchecked = unchecked_for(doc, marker, by_line);
    if (!is_in_comment(doc, marker)) {
      diagnostic_own(doc, SEVERITY_ERROR, CODE_REWRITE_REFUSED, site_at(marker->range),
                     "this reads as a marker, but is part of the IR, so it cannot be removed");
    } else if (unchecked.length) {
      diagnostic_own(doc, SEVERITY_WARNING, CODE_NOT_CHECKED, site_at(marker->range),
                     "this marker is kept: it may be about %S, which Symscope does not check",
                     unchecked);
      marker->is_matched = is_in_doubt[chunk_at(doc, marker->range.from)] = true;
    }
  }
  // The error that such a marker expects would hide those that were found.
  uint32_t count = 0;
  for (uint32_t i = 0; i < pairing->surprises.count; i++) {
    Surprise surprise = pairing->surprises.items[i];
    if (!is_in_doubt[chunk_at(doc, surprise.site.range.from)])
      pairing->surprises.items[count++] = surprise;
  }
  pairing->surprises.count = count;
}

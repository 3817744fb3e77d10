// Diagnostics, and the report that holds them.
#include "driver/driver.h"
#include "ir/location.h"
#include "report/queries.h"
#include "rewrite/fix_proof.h"

void json_edits(Json *json, const char *key, const Edit *edits, uint32_t count) {
  json_open(json, key, '[');
  for (uint32_t i = 0; i < count; i++) {
    json_open(json, NULL, '{');
    json_range(json, "range", edits[i].range);
    json_str(json, "insert", edits[i].insert);
    json_close(json, '}');
  }
  json_close(json, ']');
}

void json_fixes(Json *json, const char *key, const Fix *fixes) {
  json_open(json, key, '[');
  for (const Fix *fix = fixes; fix; fix = fix->next) {
    json_open(json, NULL, '{');
    json_str(json, "title", fix->title);
    json_edits(json, "edits", fix->edits, fix->edit_count);
    json_close(json, '}');
  }
  json_close(json, ']');
}

static Lines *lines_of(Json *json, const Diagnostic *diagnostic) {
  Document *doc = json->doc;
  if (!diagnostic->in_definitions) return &doc->lines;
  if (!json->definitions.arena) {
    Str text = {doc->options.definitions, (uint32_t)doc->options.definitions_length};
    json->definitions = (Lines){.arena = &doc->arena, .text = text};
  }
  return &json->definitions;
}

static void write_place(Json *json, Lines *lines, Site site) {
  Position position = {0};
  if (site.location) {
    FilePosition place = location_position(site.location);
    json_str(json, "file", place.file ? place.file->str : str_of("<unknown>"));
    if (place.file) position = (Position){place.line, place.column};
  } else {
    json_null(json, "file");
    if (!site.at_line_zero) position = lines_position(lines, site.range.from);
  }
  json_number(json, "line", position.line);
  json_number(json, "column", position.column);
  json_range_in(json, "range", lines, site.range);
}

// MLIR prints a location that has no file position, such as a bare name, ahead of the message.
static void write_message(Json *json, Site site, Str text) {
  const Attr *location = site.location;
  if (location && !location_position(location).file && !location_is_unknown(location)) {
    text = message(&json->doc->arena, "%A: %S", location, text);
  }
  json_str(json, "message", text);
}

static void write_note(Json *json, Lines *lines, Site site, Str text) {
  json_open(json, NULL, '{');
  write_place(json, lines, site);
  write_message(json, site, text);
  json_close(json, '}');
}

static void write_notes(Json *json, Lines *lines, const Diagnostic *diagnostic) {
  enum { MOST_CALLERS = 10 }; // As in MLIR.
  json_open(json, "notes", '[');
  Site site = diagnostic->site;
  for (uint32_t i = 0; i < MOST_CALLERS && site.location; i++) {
    site.location = location_caller(site.location);
    if (site.location && location_position(site.location).file) {
      write_note(json, lines, site, str_of("called from"));
    }
  }
  for (const Note *note = diagnostic->notes; note; note = note->next) {
    write_note(json, lines, note->site, note->message);
  }
  json_close(json, ']');
}

static uint32_t hider_index(const Diagnostics *list, const Diagnostic *hider) {
  bool is_listed =
      hider && hider->index < list->kept.count && list->kept.items[hider->index] == hider;
  return is_listed ? hider->index : NOT_FOUND;
}

void json_diagnostics(Json *json, const char *key, const Diagnostics *diagnostics) {
  json_open(json, key, '[');
  for (uint32_t i = 0; i < diagnostics->kept.count; i++) {
    const Diagnostic *diagnostic = diagnostics->kept.items[i];
    Lines *lines = lines_of(json, diagnostic);
    json_open(json, NULL, '{');
    json_text(json, "severity", severity_spelling(diagnostic->severity));
    json_text(json, "code", code_spelling(diagnostic->code));
    write_message(json, diagnostic->site, diagnostic->message);
    write_place(json, lines, diagnostic->site);
    write_notes(json, lines, diagnostic);
    json_text(json, "origin", diagnostic->is_own ? "symscope" : "mlir");
    json_bool(json, "hidden", diagnostic->hidden_by != NULL);
    json_index(json, "hiddenBy", hider_index(diagnostics, diagnostic->hidden_by));
    json_text(json, "input", diagnostic->in_definitions ? "definitions" : "source");
    json_str_or_null(json, "explanation", diagnostic->explanation);
    json_fixes(json, "fixes", diagnostic->fixes);
    if (diagnostic->is_tolerable && diagnostic->severity == SEVERITY_ERROR)
      json_bool(json, "tolerable", true);
    json_close(json, '}');
  }
  json_close(json, ']');
}

static void write_chunks(Json *json) {
  Document *doc = json->doc;
  json_open(json, "chunks", '[');
  for (uint32_t i = 0; i < doc->chunks.count; i++) {
    const Chunk *chunk = &doc->chunks.items[i];
    json_open(json, NULL, '{');
    json_range(json, "range", chunk->range);
    // A valid file of one chunk never pays for a line table.
    uint32_t from = chunk->range.from;
    json_number(json, "line", from ? lines_position(&doc->lines, from).line : 1);
    json_str_or_null(json, "unchecked", chunk->unchecked ? chunk->unchecked->name->str : (Str){0});
    if (chunk->kind != CHUNK_PLAIN)
      json_text(json, "dump", op_is_surroundings(chunk->root) ? "fragment" : "module");
    json_close(json, '}');
  }
  json_close(json, ']');
}

void write_report(Json *json, const Query *query) {
  Document *doc = json->doc;
  (void)query;
  prove_fixes(doc);
  json_open(json, NULL, '{');
  json_bool(json, "ok", document_ok(doc));
  json_diagnostics(json, "diagnostics", &doc->diagnostics);
  json_open(json, "coverage", '{');
  json_number(json, "ops", doc->op_count);
  json_number(json, "loose", doc->loose_count);
  json_close(json, '}');
  json_open(json, "unchecked", '[');
  for (uint32_t i = 0; i < doc->unchecked.count; i++) {
    json_open(json, NULL, '{');
    json_str(json, "op", doc->unchecked.items[i]->name->str);
    json_number(json, "count", doc->unchecked.items[i]->unchecked_count);
    json_close(json, '}');
  }
  json_close(json, ']');
  if (doc->options.syntax == SYMSCOPE_SYNTAX_TOLERANT) {
    json_text(json, "syntax", "tolerant");
  } else {
    json_text(json, "syntax", doc->is_legacy ? "legacy" : "current");
  }
  write_chunks(json);
  json_close(json, '}');
}

#include "rewrite/rewrite.h"

#include "symbols/describe.h"
#include "symbols/keys.h"

Intent *intend(Rewrite *rewrite, const Op *op) {
  Document *doc = rewrite->doc;
  if (!rewrite->intents) rewrite->intents = NEW_ARRAY(&doc->arena, Intent, doc->ops.count);
  return &rewrite->intents[op->index];
}

void add_edit(Rewrite *rewrite, Range range, Str insert) {
  VEC_PUSH(&rewrite->doc->arena, rewrite->edits, (Edit){range, insert});
}

Range range_to_delete(const Document *doc, Range range) {
  const char *text = doc->source.text;
  Range wide = range;
  while (wide.from > 0 && is_space_in_line(text[wide.from - 1])) wide.from--;
  while (is_space_in_line(text[wide.to])) wide.to++;
  bool ends_line = wide.to == doc->source.length || text[wide.to] == '\n';
  if (!ends_line) return (Range){range.from, wide.to};
  if (wide.from > 0 && text[wide.from - 1] != '\n') return range;
  return (Range){wide.from, wide.to + (wide.to < doc->source.length)};
}

Diagnostic *refuse(Rewrite *rewrite, Range range, Str reason) {
  return diagnostic_own(rewrite->doc, SEVERITY_ERROR, CODE_REWRITE_REFUSED, site_at(range), "%S",
                        reason);
}

Op *symbol_to_rewrite(Rewrite *rewrite) {
  Op *op = key_symbol(rewrite->doc, rewrite->key);
  if (!op) refuse(rewrite, (Range){0}, say(rewrite->doc, "there is no symbol %S", rewrite->key));
  return op;
}

static bool has_anchor(Rewrite *rewrite) {
  Document *doc = rewrite->doc;
  if (key_table(doc, rewrite->anchor)) return true;
  const Op *op = key_symbol(doc, rewrite->anchor);
  refuse(rewrite, op ? range_of_name(op) : (Range){0},
         say(doc, "the anchor %S is not a symbol table", rewrite->anchor));
  return false;
}

static Op *anchor_in(Rewrite *rewrite, const Chunk *chunk) {
  return rewrite->anchor.length ? key_table_in(rewrite->doc, rewrite->anchor, chunk->root)
                                : chunk->root;
}

static void report_invalid(Rewrite *rewrite, const Diagnostic *error, Severity severity) {
  diagnostic_own(rewrite->doc, severity, CODE_REWRITE_REFUSED,
                 site_at(error->in_definitions ? (Range){0} : error->site.range),
                 "a pass runs only on valid IR, and this has an error: %S", error->message);
}

void run_pass(Rewrite *rewrite, void (*pass)(Rewrite *rewrite, Op *anchor)) {
  Document *doc = rewrite->doc;
  if (rewrite->anchor.length && !has_anchor(rewrite)) return;
  const Diagnostics *checked = &rewrite->checked;
  bool has_run = false;
  for (uint32_t i = 0; i < doc->chunks.count; i++) {
    const Chunk *chunk = &doc->chunks.items[i];
    Op *anchor = chunk->is_invalid ? NULL : anchor_in(rewrite, chunk);
    if (anchor) pass(rewrite, anchor);
    has_run |= anchor != NULL;
  }
  for (uint32_t i = 0; i < checked->kept.count; i++) {
    const Diagnostic *error = checked->kept.items[i];
    if (error->severity != SEVERITY_ERROR || error->hidden_by) continue;
    const Chunk *chunk = document_chunk_at(doc, error->site.range.from);
    if (!error->in_definitions && !anchor_in(rewrite, chunk)) continue;
    report_invalid(rewrite, error,
                   has_run && !error->in_definitions ? SEVERITY_WARNING : SEVERITY_ERROR);
  }
  if (!has_run && !doc->diagnostics.counts[SEVERITY_ERROR]) {
    refuse(rewrite, (Range){0}, str_of("a pass runs only on valid IR"));
  }
}

// Reads a type or an attribute that a definition spells, such as a default value.
#include "parse/spelled.h"

#include "ods/registry.h"
#include "parse/op_state.h"

// A parser of its own, which reports nothing, for as long as `text` stands in for the source.
static Parser *begin(Document *doc, const char *text) {
  doc->source = str_of(text);
  // One value's default may need another's, so a parser that is in use is not the spare one.
  Parser *p = doc->registry->spare_parser;
  doc->registry->spare_parser = NULL;
  if (!p) {
    p = parser_start(doc);
    p->ops->chunk = NEW(p->arena, Chunk);
    p->is_abandoned = true;
  }
  p->text = text;
  p->end = doc->source.length;
  start_values(p);
  resume_at(p, 0);
  return p;
}

static const void *finish(Parser *p, Str source, const void *value) {
  p->doc->source = source;
  if (!value || !at_token(p, TOKEN_END)) return NULL;
  p->doc->registry->spare_parser = p;
  return value;
}

const Type *read_spelled_type(Document *doc, const char *text) {
  Str source = doc->source;
  Parser *p = begin(doc, text);
  return finish(p, source, parse_type(p));
}

const Attr *read_spelled_attribute(Document *doc, const char *text) {
  Str source = doc->source;
  Parser *p = begin(doc, text);
  return finish(p, source, parse_attribute(p, NULL));
}

// Reads a type or an attribute that a definition spells, such as a default value.
#include "parse/spelled.h"

#include "parse/op_state.h"

// A parser of its own, which reports nothing, for as long as `text` stands in for the source.
static Parser *begin(Document *doc, const char *text) {
  doc->source = str_of(text);
  Parser *p = parser_start(doc);
  p->ops->chunk = NEW(p->arena, Chunk);
  p->end = doc->source.length;
  p->is_abandoned = true;
  start_values(p);
  resume_at(p, 0);
  return p;
}

const Type *read_spelled_type(Document *doc, const char *text) {
  Str source = doc->source;
  Parser *p = begin(doc, text);
  const Type *type = parse_type(p);
  doc->source = source;
  return at_token(p, TOKEN_END) ? type : NULL;
}

const Attr *read_spelled_attribute(Document *doc, const char *text) {
  Str source = doc->source;
  Parser *p = begin(doc, text);
  const Attr *attr = parse_attribute(p, NULL);
  doc->source = source;
  return at_token(p, TOKEN_END) ? attr : NULL;
}

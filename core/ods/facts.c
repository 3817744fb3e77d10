#include "ods/facts.h"

bool next_section(Str *rest, Str *name, Str *body) {
  uint32_t open = str_find(*rest, 0, "[");
  if (open == NOT_FOUND) return false;
  uint32_t close = str_find(*rest, open, "]");
  uint32_t end = str_find(*rest, close, "[");
  if (end == NOT_FOUND) end = rest->length;
  *name = str_slice(*rest, open + 1, close);
  *body = str_slice(*rest, close + 1, end);
  *rest = str_slice(*rest, end, rest->length);
  return true;
}

bool next_fact(FactReader *reader) {
  const Str rest = reader->rest;
  if (rest.length > 1 && rest.text[0] == '\n' && !is_space(rest.text[1])) {
    uint32_t colon = str_find(rest, 0, ":");
    reader->traits = str_slice(rest, 0, colon);
    reader->rest = str_slice(rest, colon + 1, rest.length);
  }
  reader->op = str_next_word(&reader->rest);
  return reader->op.length > 0;
}

Str mnemonic_of(const OpInfo *info) {
  Str name = info->name->str;
  uint32_t from = info->dialect->name->str.length + 1;
  return str_slice(name, from < name.length ? from : name.length, name.length);
}

void read_facts(Document *doc, OpInfo *info) {
  Str mnemonic = mnemonic_of(info);
  FactReader reader = {.rest = info->dialect->facts};
  do {
    if (!next_fact(&reader)) return;
  } while (!str_equal(reader.op, mnemonic));
  info->knowledge = KNOWLEDGE_KNOWN;
  for (Str word; (word = str_next_word(&reader.traits)).length;) {
    info->traits |= trait_bit(word);
    if (str_starts_with(word, "default=")) {
      info->default_dialect = intern(doc, str_slice(word, str_of("default=").length, word.length));
    }
  }
}

#include "symbols/keys.h"

#include "parse/parser.h"
#include "symbols/describe.h"
#include "symbols/lookup.h"
#include "symbols/table.h"

uint32_t key_index(Str key, uint32_t count) {
  uint64_t index = 0;
  for (uint32_t i = 0; i < key.length; i++) {
    if (!is_digit(key.text[i])) return NOT_FOUND;
    index = index * 10 + (uint64_t)(key.text[i] - '0');
    if (index >= count) return NOT_FOUND;
  }
  return key.length ? (uint32_t)index : NOT_FOUND;
}

const Attr *key_reference(Document *doc, Str key) {
  if (key.length == 0) return NULL;
  char *text = memcpy(arena_alloc(&doc->arena, key.length + TEXT_PADDING), key.text, key.length);
  VEC(Name *) names = {0};
  Token token = {0};
  // A name, then two colons, and so on.
  for (uint32_t turn = 0;; turn = (turn + 1) % 3) {
    lex(text, token.range.to, key.length, &token);
    if (turn == 1 && token.kind == TOKEN_END) return attr_reference(doc, names.items, names.count);
    if (token.kind != (turn ? ':' : TOKEN_SYMBOL)) return NULL;
    if (turn) continue;
    Name *name =
        decode_text(doc, (Str){text + token.range.from, token.range.to - token.range.from});
    VEC_PUSH(&doc->arena, names, name);
  }
}

static Op *descend(Document *doc, Op *op, const Attr *reference, uint32_t first) {
  for (uint32_t i = first; op && i < reference->count; i++) {
    op = table_find(doc, op, reference->names[i]);
  }
  return op;
}

// A symbol's `path` starts with the name of its root, so that spelling is taken too.
static Op *find_in(Document *doc, Op *root, const Attr *reference) {
  Op *op = descend(doc, root, reference, 0);
  bool names_root = root && root->rare->symbol && root->rare->symbol->name == reference->names[0];
  return !op && names_root ? descend(doc, root, reference, 1) : op;
}

Op *key_symbol(Document *doc, Str key) {
  uint32_t index = key_index(key, doc->symbols.count);
  if (index != NOT_FOUND) return doc->symbols.items[index]->op;
  const Attr *reference = key_reference(doc, key);
  for (uint32_t i = 0; reference && i < doc->chunks.count; i++) {
    Op *op = find_in(doc, doc->chunks.items[i].root, reference);
    if (op) return op;
  }
  return NULL;
}

static Op *numbered_table_in(Document *doc, Str digits, const Op *root) {
  uint32_t number = key_index(digits, doc->ops.count);
  if (!root || number == NOT_FOUND) return NULL;
  const uint32_t *numbers = number_tables(doc);
  for (uint32_t i = root->index; i <= root->last_inside; i++) {
    if (numbers[i] == number) return doc->ops.items[i];
  }
  return NULL;
}

Op *key_table_in(Document *doc, Str key, Op *root) {
  if (key.length && key.text[0] == '#') {
    return numbered_table_in(doc, (Str){key.text + 1, key.length - 1}, root);
  }
  uint32_t index = key_index(key, doc->symbols.count);
  Op *op = index == NOT_FOUND ? NULL : doc->symbols.items[index]->op;
  if (!op || !op_contains(root, op)) {
    const Attr *reference = !op         ? key_reference(doc, key)
                            : op->block ? reference_from(doc, root_of(op), op)
                                        : attr_reference(doc, &op->rare->symbol->name, 1);
    op = reference ? find_in(doc, root, reference) : NULL;
  }
  return op && op_is_table(op) ? op : NULL;
}

Op *key_table(Document *doc, Str key) {
  Op *table = NULL;
  for (uint32_t i = 0; !table && i < doc->chunks.count; i++) {
    table = key_table_in(doc, key, doc->chunks.items[i].root);
  }
  return table;
}

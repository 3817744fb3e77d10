#include "symbols/mentions.h"

#include "ods/definition.h"

#include "parse/parser.h"
#include "symbols/lookup.h"
#include "symbols/uses.h"

typedef struct {
  Document *doc;
  Op *root;
  bool is_downstream;
  Token previous, token;
  Op *op;                  // The innermost around the token.
  uint32_t next_op;        // The first that starts after it.
  uint32_t next_use;       // The first that ends after it.
  uint32_t component;      // Its place in that use's path.
  uint32_t location_depth; // The parentheses that are open in a `loc(...)`.
  LooseMentions found;
} Finder;

static void add(Finder *f, Op *op, Op *likely, bool may_be_use) {
  Range range = f->token.range;
  VEC_PUSH(&f->doc->arena, f->found,
           (LooseMention){range, decode_name(f->doc, range), op, likely, may_be_use});
}

static bool follows(const Finder *f, const char *word) {
  return str_is(source_text(f->doc, f->previous.range), word);
}

static void follow_ops(Finder *f) {
  uint32_t at = f->token.range.from;
  for (; f->next_op <= f->root->last_inside; f->next_op++) {
    Op *op = f->doc->ops.items[f->next_op];
    if (op->range.from > at) break;
    f->op = op;
  }
  while (f->op && (f->op->range.to <= at || (f->op->flags & OP_IMPLICIT))) f->op = op_parent(f->op);
}

static Op *find_component(Document *doc, const Use *use, uint32_t component) {
  Op *op = use_origin(use);
  for (uint32_t i = 0; op && i <= component && i < use->reference->count; i++) {
    op = table_find(doc, op, use->reference->names[i]);
  }
  return op;
}

// False if the token is in no use. The uses of an alias share their text.
static bool look_at_uses(Finder *f) {
  Document *doc = f->doc;
  uint32_t at = f->token.range.from;
  while (f->next_use < doc->uses.count && doc->uses.items[f->next_use]->range.to <= at)
    f->next_use++;
  uint32_t i = f->next_use;
  for (; i < doc->uses.count && doc->uses.items[i]->range.from <= at; i++) {
    const Use *use = doc->uses.items[i];
    if (i == f->next_use) f->component = use->range.from == at ? 0 : f->component + 1;
    if (use->status == USE_RESOLVED) continue;
    add(f, use->op, find_component(doc, use, f->component), use->status == USE_UNKNOWN);
  }
  return i > f->next_use;
}

// Other projects name symbols in strings too, as VHLO does its callees.
static void look_at_string(Finder *f) {
  const Op *op = f->op;
  if (f->location_depth || (op && op->name_range.from == f->token.range.from)) return;
  // An instance is often named after its module, which it refers to as well.
  if (op && op->rare->uses && op->rare->uses->status == USE_RESOLVED &&
      op->rare->uses->reference->names[0] == decode_name(f->doc, f->token.range))
    return;
  if (f->is_downstream || (op && (!info_has_all_checks(op->info) || (op->flags & OP_LOOSE))))
    add(f, f->op, NULL, f->is_downstream);
}

static void look_at_name(Finder *f) {
  follow_ops(f);
  const Symbol *own = f->op ? f->op->rare->symbol : NULL;
  if (own && own->range.from == f->token.range.from) {
    if (own->is_guessed) add(f, f->op, NULL, true);
  } else if (f->token.kind == TOKEN_STRING) {
    look_at_string(f);
  } else if (follows(f, "sym")) {
    return; // It defines one of CIRCT's inner symbols.
  } else if (!look_at_uses(f)) {
    // Outside every op, it is in an alias that nothing uses.
    add(f, f->op, NULL, f->op != NULL);
  }
}

LooseMentions find_mentions(Document *doc, Op *inside) {
  resolve_all_uses(doc);
  Op *root = root_of(inside);
  Range range = document_chunk_at(doc, root->range.from)->range;
  Finder f = {doc, root, chunk_is_downstream(doc, root), .next_op = root->index,
              .token.range = {range.from, range.from}};
  for (uint32_t high = doc->uses.count; f.next_use < high;) {
    uint32_t middle = f.next_use + (high - f.next_use) / 2;
    if (doc->uses.items[middle]->range.from < range.from) {
      f.next_use = middle + 1;
    } else {
      high = middle;
    }
  }
  for (;; f.previous = f.token) {
    lex(doc->source.text, f.token.range.to, doc->source.length, &f.token);
    if (f.token.range.from >= range.to) return f.found;
    int kind = f.token.kind;
    if (kind == '(' && (f.location_depth || follows(&f, "loc"))) f.location_depth++;
    if (kind == ')' && f.location_depth) f.location_depth--;
    if (kind == TOKEN_SYMBOL || kind == TOKEN_STRING) look_at_name(&f);
  }
}

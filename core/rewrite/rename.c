// Renames a symbol and every reference that its author means for it.
#include "ir/print.h"
#include "parse/lexer.h"
#include "rewrite/rewrite.h"
#include "symbols/describe.h"
#include "symbols/lookup.h"
#include "symbols/uses.h"

// Where one name of `@a::@b` is written.
static Range component_range(const Document *doc, const Use *use, uint32_t component) {
  Token token = {.range.to = use->range.from};
  for (uint32_t seen = 0; seen <= component && token.range.to < use->range.to;) {
    lex(doc->source.text, token.range.to, doc->source.length, &token);
    seen += token.kind == TOKEN_SYMBOL;
  }
  return token.range;
}

static void rename_definition(Rewrite *rewrite, const Symbol *symbol, const Name *name) {
  Document *doc = rewrite->doc;
  Text text = {.arena = &doc->arena};
  if (doc->source.text[symbol->range.from] == '@') {
    print_symbol_name(&text, name->str);
  } else {
    print_quoted(&text, name->str);
  }
  add_edit(rewrite, symbol->range, text_str(&text));
}

// The table that would answer a use's lookup of `name` before the one that answers it now.
static const Op *interceptor(Document *doc, const Use *use, const Op *renamed, const Name *name) {
  bool is_renamed = use_component(doc, use, renamed) == 0;
  if (!use->referent || (!is_renamed && use->reference->names[0] != name)) return NULL;
  if (use_origin(use) == use->op || (use->is_checked && use->scope == SCOPE_MODULE)) return NULL;
  for (Op *op = op_parent(use->op); op != use_origin(use); op = op_parent(op)) {
    if (is_renamed ? op_is_table(op) && table_find(doc, op, name) : op == op_parent(renamed))
      return op;
  }
  return NULL;
}

// The uses from `first` to `end` share their text, through an alias.
static void rename_written(Rewrite *rewrite, Use *const *first, Use *const *end, const Op *op,
                           const Name *name) {
  Document *doc = rewrite->doc;
  uint32_t component = NOT_FOUND;
  for (Use *const *use = first; use < end; use++) {
    if (component == NOT_FOUND) component = use_component(doc, *use, op);
    const Op *table = interceptor(doc, *use, op, name);
    if (!table) continue;
    refuse(rewrite, (*use)->range,
           say(doc, "this reference would then find another symbol, in %S", label_of(doc, table)));
  }
  if (component == NOT_FOUND) return;
  for (Use *const *use = first; use < end; use++) {
    if (!(*use)->referent || use_component(doc, *use, op) == component) continue;
    refuse(rewrite, (*use)->range,
           say(doc, "this alias also refers to another symbol, in %S: write it out there first",
               label_of(doc, use_origin(*use))));
    return;
  }
  add_edit(rewrite, component_range(doc, *first, component), say(doc, "%@", name));
}

static void rename_to(Rewrite *rewrite, const Op *op, const Name *name) {
  Document *doc = rewrite->doc;
  rename_definition(rewrite, op->symbol, name);
  resolve_all_uses(doc);
  Use *const *uses = doc->uses.items;
  for (uint32_t first = 0, end = 0; first < doc->uses.count; first = end) {
    while (end < doc->uses.count && uses[end]->range.from == uses[first]->range.from) end++;
    rename_written(rewrite, uses + first, uses + end, op, name);
  }
}

// SymbolTable::insert tries `name_0`, `name_1` and so on.
static const Name *next_free_name(Document *doc, Op *table, const Name *name) {
  for (uint32_t suffix = 0;; suffix++) {
    const Name *candidate = intern(doc, say(doc, "%N_%u", name, suffix));
    if (!table_find(doc, table, candidate)) return candidate;
  }
}

static void refuse_taken(Rewrite *rewrite, const Op *op, const Op *holder) {
  Document *doc = rewrite->doc;
  Op *table = op_parent(op);
  const Name *free_name = next_free_name(doc, table, holder->symbol->name);
  rename_to(rewrite, op, free_name);
  bool is_possible = doc->diagnostics.counts[SEVERITY_ERROR] == 0;
  doc->diagnostics = (Diagnostics){0};
  Diagnostic *error =
      diagnostic_own(doc, SEVERITY_ERROR, CODE_NAME_TAKEN, site_at(op->symbol->range),
                     "%@ is taken in %S; the next free name is %@", holder->symbol->name,
                     label_of(doc, table), free_name);
  diagnostic_note(doc, error, site_at(holder->symbol->range), "it is defined here");
  if (!is_possible) return;
  sort_edits(rewrite->edits.items, rewrite->edits.count);
  diagnostic_fix(doc, error, say(doc, "Rename to %@", free_name), rewrite->edits.items,
                 rewrite->edits.count);
}

static const Diagnostic *parse_error_around(const Document *doc, const Op *op) {
  const Chunk *chunk = doc->chunks.items;
  while (!op_contains(chunk->root, op)) chunk++;
  return chunk->parse_error;
}

void rewrite_rename(Rewrite *rewrite) {
  Document *doc = rewrite->doc;
  const Op *op = symbol_to_rewrite(rewrite);
  if (!op) return;
  const Name *name = intern(doc, rewrite->text);
  const Diagnostic *parse_error = parse_error_around(doc, op);
  const Op *holder = op->block ? table_find(doc, op_parent(op), name) : NULL;
  if (name == op->symbol->name) return;
  if (name->str.length == 0) {
    refuse(rewrite, op->symbol->range, str_of("the new name is empty"));
  } else if (parse_error) {
    refuse(rewrite, parse_error->site.range,
           str_of("a reference may be hidden by this parse error"));
  } else if (holder) {
    refuse_taken(rewrite, op, holder);
  } else {
    rename_to(rewrite, op, name);
  }
}

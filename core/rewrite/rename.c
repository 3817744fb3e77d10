// Renames a symbol and every reference that its author means for it.
#include "ir/print.h"
#include "parse/lexer.h"
#include "rewrite/rewrite.h"
#include "symbols/describe.h"
#include "symbols/lookup.h"
#include "symbols/mentions.h"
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

// In IREE's `export @f`, one token is both the op's name and a reference. With `as("g")` they part.
static bool is_name_and_use(const Op *op) {
  return op->rare->symbol && op->rare->uses &&
         op->rare->uses->range.from == op->rare->symbol->range.from;
}

static void add_alias(Rewrite *rewrite, const Symbol *symbol, const Name *name) {
  Text text = {.arena = &rewrite->doc->arena};
  text_add(&text, " as(");
  print_quoted(&text, name->str);
  text_add_char(&text, ')');
  add_edit(rewrite, (Range){symbol->range.to, symbol->range.to}, text_str(&text));
}

// As `@name` or as a string, like the name that it replaces.
static void replace_name(Rewrite *rewrite, Range written, const Name *name) {
  Text text = {.arena = &rewrite->doc->arena};
  if (rewrite->doc->source.text[written.from] == '@') {
    print_symbol_name(&text, name->str);
  } else {
    print_quoted(&text, name->str);
  }
  add_edit(rewrite, written, text_str(&text));
}

static void rename_definition(Rewrite *rewrite, const Symbol *symbol, const Name *name) {
  intend(rewrite, symbol->op)->name = name;
  if (is_name_and_use(symbol->op)) {
    add_alias(rewrite, symbol, name);
    return;
  }
  replace_name(rewrite, symbol->range, name);
}

// The table that would answer a use's lookup of `name` before the one that answers it now.
static const Op *interceptor(Document *doc, const Use *use, const Op *renamed, const Name *name) {
  bool is_renamed = use_component(doc, use, renamed) == 0;
  if (!use->referent || (!is_renamed && use->reference->names[0] != name)) return NULL;
  if (use_origin(use) == use->op || (use->is_checked && use->scope == SCOPE_MODULE)) return NULL;
  if (use->is_checked && use->scope == SCOPE_ABOVE_TABLE) return NULL;
  if (!op_contains(use_origin(use), use->op)) return NULL;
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
  replace_name(rewrite, component_range(doc, *first, component), name);
  const Op *user = (*first)->op;
  if (*first == user->rare->uses && is_name_and_use(user))
    add_alias(rewrite, user->rare->symbol, user->rare->symbol->name);
}

static void rename_one(Rewrite *rewrite, const Op *op, const Name *name) {
  Document *doc = rewrite->doc;
  rename_definition(rewrite, op->rare->symbol, name);
  resolve_all_uses(doc);
  Use *const *uses = doc->uses.items;
  for (uint32_t first = 0, end = 0; first < doc->uses.count; first = end) {
    while (end < doc->uses.count && uses[end]->range.from == uses[first]->range.from) end++;
    rename_written(rewrite, uses + first, uses + end, op, name);
  }
}

// The other of an export and a function that belong together because they have one name.
static const Op *partner_of(Document *doc, const Op *op) {
  const Op *partner = paired_function(doc, op);
  for (Op *around = op_parent(op); around && !partner; around = op_parent(around)) {
    const Op *export = table_find(doc, around, op->rare->symbol->name);
    if (export && paired_function(doc, export) == op) partner = export;
  }
  return partner;
}

// Where the old name still stands, and may mean the symbol.
static void report_mentions(Rewrite *rewrite, Op *op) {
  Document *doc = rewrite->doc;
  LooseMentions mentions = find_mentions(doc, op);
  sort_edits(rewrite->edits.items, rewrite->edits.count);
  const Edit *edit = rewrite->edits.items;
  uint32_t reported = NOT_FOUND;
  for (uint32_t i = 0; i < mentions.count; i++) {
    const LooseMention *mention = &mentions.items[i];
    uint32_t at = mention->range.from;
    if (mention->name != op->rare->symbol->name || mention->likely || at == reported) continue;
    while (edit < &VEC_LAST(rewrite->edits) && edit->range.to <= at) edit++;
    if (range_contains(edit->range, at)) continue;
    reported = at;
    if (op_has(op, TRAIT_NAMED_BY_STRING) && doc->source.text[at] == '"') {
      refuse(rewrite, mention->range,
             say(doc,
                 "%O is no Symbol: strings such as this one name it, and they cannot be renamed "
                 "safely",
                 op));
    } else {
      diagnostic_own(doc, SEVERITY_WARNING, CODE_POSSIBLE_REFERENCE, site_at(mention->range),
                     "this still spells the old name %@, and may refer to it", mention->name);
    }
  }
}

static void rename_to(Rewrite *rewrite, Op *op, const Name *name) {
  const Op *partner = partner_of(rewrite->doc, op);
  rename_one(rewrite, op, name);
  if (partner) rename_one(rewrite, partner, name);
  report_mentions(rewrite, op);
}

// SymbolTable::insert tries `name_0`, `name_1` and so on.
static const Name *next_free_name(Document *doc, Op *table, const Name *name) {
  for (uint32_t suffix = 0;; suffix++) {
    const Name *candidate = intern(doc, say(doc, "%N_%u", name, suffix));
    if (!table_find(doc, table, candidate)) return candidate;
  }
}

static void refuse_taken(Rewrite *rewrite, Op *op, const Op *holder) {
  Document *doc = rewrite->doc;
  Op *table = op_parent(op);
  const Name *free_name = next_free_name(doc, table, holder->rare->symbol->name);
  rename_to(rewrite, op, free_name);
  prove_rewrite(rewrite);
  // A fix has no room for warnings.
  bool is_possible = doc->diagnostics.kept.count == 0;
  doc->diagnostics = (Diagnostics){0};
  Diagnostic *error =
      diagnostic_own(doc, SEVERITY_ERROR, CODE_NAME_TAKEN, site_at(op->rare->symbol->range),
                     "%@ is taken in %S; the next free name is %@", holder->rare->symbol->name,
                     label_of(doc, table), free_name);
  diagnostic_note(doc, error, site_at(holder->rare->symbol->range), "it is defined here");
  if (!is_possible) return;
  diagnostic_fix(doc, error, say(doc, "Rename to %@", free_name), rewrite->edits.items,
                 rewrite->edits.count);
}

void rewrite_rename(Rewrite *rewrite) {
  Document *doc = rewrite->doc;
  Op *op = symbol_to_rewrite(rewrite);
  if (!op) return;
  const Name *name = intern(doc, rewrite->text);
  const Diagnostic *parse_error = document_chunk_at(doc, op->range.from)->parse_error;
  const Op *holder = op->block ? table_find(doc, op_parent(op), name) : NULL;
  if (name == op->rare->symbol->name) return;
  if (name->str.length == 0) {
    refuse(rewrite, op->rare->symbol->range, str_of("the new name is empty"));
  } else if (parse_error) {
    refuse(rewrite, parse_error->site.range,
           str_of("a reference may be hidden by this parse error"));
  } else if (holder) {
    refuse_taken(rewrite, op, holder);
  } else {
    rename_to(rewrite, op, name);
  }
}

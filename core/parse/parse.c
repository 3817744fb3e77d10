#include "parse/parse.h"

#include "ods/registry.h"
#include "parse/braces.h"
#include "parse/loose.h"
#include "parse/op_state.h"
#include "parse/pasted.h"
#include "parse/repeats.h"
#include "parse/scopes.h"
#include "parse/spelled.h"
#include "parse/strays.h"

Parser *parser_start(Document *doc) {
  Parser *p = NEW(&doc->arena, Parser);
  p->doc = doc;
  p->arena = &doc->arena;
  p->text = doc->source.text;
  p->ops = NEW(p->arena, OpParser);
  p->ops->unknown_type = type_unknown(doc);
  p->ops->function_type = intern_text(doc, "function_type");
  p->ops->sym_name = intern_text(doc, "sym_name");
  p->ops->sym_visibility = intern_text(doc, "sym_visibility");
  p->ops->names.default_dialect = intern_text(doc, "builtin");
  start_uses(p);
  doc->registry->read_type = read_spelled_type;
  doc->registry->read_attribute = read_spelled_attribute;
  return p;
}

static Op *create_wrapper(Parser *p, const Chunk *chunk) {
  Op *module = op_create(p->doc, registry_op(p->doc, intern_text(p->doc, "builtin.module")), NULL);
  Region *region = NEW(p->arena, Region);
  region->op = module;
  block_append(p->doc, region);
  op_own_rare(p->doc, module)->regions = arena_copy(p->arena, &region, sizeof(Region *));
  op_own_rare(p->doc, module)->region_count = 1;
  module->flags = OP_IMPLICIT;
  module->range = chunk->range;
  module->name_range = (Range){chunk->range.from, chunk->range.from};
  return module;
}

static void refuse_other_format(Parser *p) {
  const char *format = other_format(p);
  if (!format) return;
  p->failure = diagnostic_own(p->doc, SEVERITY_ERROR, CODE_WRONG_FORMAT, site_at(p->token.range),
                              "this is %s", format);
  p->is_abandoned = true;
}

static void parse_top_level(Parser *p, Block *block) {
  while (!at_token(p, TOKEN_END) && !p->is_abandoned) {
    uint32_t from = here(p);
    bool ok = true;
    p->op_has_failed = false;
    if (at_token(p, TOKEN_HASH) || at_token(p, TOKEN_BANG)) {
      ok = parse_alias_definition(p);
    } else if (at_token(p, TOKEN_METADATA_BEGIN)) {
      ok = parse_file_metadata(p);
    } else {
      parse_operation(p, block);
    }
    if (ok) continue;
    end_alias_uses(p);
    p->tracking = TRACKED;
    p->depth = 0;
    skip_to_next_op(p, from);
  }
}

// A file that is exactly one module is its own root. Around a fragment, the wrapper is marked as
// damaged, so that no check rests on what it is or holds.
static Op *choose_root(Op *wrapper, ChunkKind kind) {
  Block *block = op_entry_block(wrapper, 0);
  Op *root = block->first;
  if (!root || root->next) return wrapper;
  if (root->info != wrapper->info || kind == CHUNK_INNER_DUMP) {
    if (kind != CHUNK_PLAIN) wrapper->flags |= OP_DAMAGED;
    block->is_damaged |= kind != CHUNK_PLAIN;
    return wrapper;
  }
  root->block = NULL;
  for (Use *use = root->rare->uses; use; use = use->next) {
    if (use->tracking == TRACKED) use->tracking = UNTRACKED_ON_ROOT;
  }
  return root;
}

bool parse_chunk(Parser *p, Chunk *chunk) {
  Document *doc = p->doc;
  uint32_t first_symbol = doc->symbols.count;
  p->chunk++;
  p->end = chunk->range.to;
  p->failure = NULL;
  p->is_abandoned = p->ops->looks_pasted = false;
  p->depth = p->ops->reported_strays = p->ops->open_regions = p->ops->stray_brace = 0;
  p->ops->chunk = chunk;
  p->ops->suspect = (Range){chunk->range.to, chunk->range.from};
  chunk->is_complete = true;
  start_values(p);
  start_scopes(p);
  start_repeats(p);
  Diagnostics before = doc->diagnostics;
  if (doc->has_pasted_text) skip_pasted_text(p);

  // An editor's byte order mark is no part of the IR.
  bool has_mark = chunk->range.from == 0 && str_starts_with(doc->source, "\xEF\xBB\xBF");
  resume_at(p, has_mark ? 3 : chunk->range.from);
  Op *wrapper = create_wrapper(p, chunk);
  Scope scope = open_scope(p, SCOPE_PLAIN);
  refuse_other_format(p);
  parse_top_level(p, op_entry_block(wrapper, 0));
  finish_scopes(p);
  p->op_has_failed = false;
  finish_values(p);
  close_scope(p, scope, false);

  wrapper->last_inside = doc->ops.count - 1;
  mark_downstream_ops(p, wrapper);
  // Markers expect MLIR's own errors.
  bool is_suspect =
      (p->failure || p->ops->looks_pasted) && !p->is_abandoned && !doc->options.verify_diagnostics;
  if (is_suspect && !doc->has_pasted_text) doc->has_pasted_text = has_pasted_text(p);
  chunk->is_unbalanced = !p->is_abandoned && (p->ops->open_regions || p->ops->stray_brace);
  if (chunk->is_unbalanced) blame_brace(p, wrapper, &before);
  chunk->root = choose_root(wrapper, chunk->kind);
  chunk->parse_error = p->failure;
  for (uint32_t i = first_symbol; i < doc->symbols.count; i++) doc->symbols.items[i]->index = i;
  bool is_whole = !p->is_abandoned && !chunk->is_unbalanced;
  chunk->is_complete &= is_whole;
  return is_whole;
}

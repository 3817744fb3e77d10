#include "rewrite/cuts.h"

#include <stdlib.h>

#include "dialects/catalog.h"
#include "parse/lexer.h"
#include "rewrite/rewrite.h"
#include "symbols/describe.h"

typedef struct {
  Document *doc;
  uint32_t error_at;
  bool *is_used; // By Op.index: whether an op takes one of its results.
  Cuts cuts;
} Finder;

static void add_part(Finder *finder, Range range, Str insert) {
  VEC_PUSH(&finder->doc->arena, finder->cuts.edits, (Cut){{range, insert}, finder->cuts.count});
}

static void replace(Finder *finder, Range range, Str insert) {
  if (range.from >= range.to || range_contains(range, finder->error_at)) return;
  add_part(finder, range, insert);
  finder->cuts.count++;
}

static void cut(Finder *finder, Range range) { replace(finder, range, str_of("")); }

static void cut_op(Finder *finder, const Op *op) {
  cut(finder, range_to_delete(finder->doc, op->range));
}

// A value that is still needed comes from a cast of nothing, which frees the op's own operands.
static void stub_op(Finder *finder, const Op *op) {
  if (!op->operands.count && !op->rare->region_count && !op->rare->uses) return;
  Text text = {.arena = &finder->doc->arena};
  for (uint32_t i = 0; i < op->results.count; i++) {
    if (op_result_type(op, i)->kind == TYPE_UNKNOWN) return;
    message_add(&text, i ? ", %t" : "builtin.unrealized_conversion_cast to %t",
                op_result_type(op, i));
  }
  replace(finder, (Range){op->name_range.from, op->range.to}, text_str(&text));
}

static void cut_blocks(Finder *finder, const Region *region) {
  EACH_BLOCK (block, region) {
    if (!block->last || !block->next || !block->next->last) continue;
    cut(finder, (Range){block->last->range.to, block->next->last->range.to});
  }
}

// Leaves what is in the region, less its terminator, in the op's place.
static void unwrap(Finder *finder, const Op *op, const Region *region) {
  const Op *first = region->first ? region->first->first : NULL;
  const Op *last = NULL;
  for (const Op *child = first; child && !op_has(child, TRAIT_TERMINATOR); child = child->next)
    last = child;
  if (!last || finder->error_at < first->range.from || finder->error_at >= last->range.to) return;
  add_part(finder, (Range){op->range.from, first->range.from}, str_of(""));
  cut(finder, (Range){last->range.to, op->range.to});
}

static void cut_attributes(Finder *finder, const Op *op) {
  const Str source = finder->doc->source;
  for (uint32_t i = 0; i < op->attribute_count; i++) {
    const OpAttr *attribute = &op->attributes[i];
    if (!attribute->key_from) continue;
    uint32_t end = skip_trivia(source.text, attribute->written.to, source.length);
    Range range = {attribute->key_from, attribute->written.to};
    if (source.text[end] == ',') {
      range.to = skip_trivia(source.text, end + 1, source.length);
    } else if (str_ends_with(str_slice(source, 0, range.from), ", ")) {
      range.from -= 2;
    }
    cut(finder, range);
  }
}

static void find_in_op(Finder *finder, CutKind kind, const Op *op) {
  // An unregistered op may be the terminator of its block.
  bool is_terminator =
      op_has(op, TRAIT_TERMINATOR) || (!op->next && op->block && !info_is_registered(op->info) &&
                                       !op_has(op_parent(op), TRAIT_NO_TERMINATOR));
  CutKind role = is_terminator ? CUT_TERMINATORS : op->rare->symbol ? CUT_SYMBOLS : CUT_OPS;
  if (op->rare->successor_count) role = CUT_BRANCHES;
  if (kind == role && role == CUT_BRANCHES) {
    replace(finder, op->range, str_of(builtin_catalog.dead_end));
  } else if (kind == role) {
    (finder->is_used[op->index] ? stub_op : cut_op)(finder, op);
  }
  if (kind == CUT_ATTRIBUTES) cut_attributes(finder, op);
  for (uint32_t i = 0; i < op->rare->region_count; i++) {
    const Region *region = op->rare->regions[i];
    if (kind == CUT_BLOCKS) cut_blocks(finder, region);
    if (kind == CUT_WRAPPERS) unwrap(finder, op, region);
    if (kind == CUT_BODIES && op->rare->symbol && region->range.from) {
      uint32_t from = region->range.from;
      cut(finder, (Range){from - (finder->doc->source.text[from - 1] == ' '), region->range.to});
    }
  }
}

static void find_in_ops(Finder *finder, CutKind kind) {
  Document *doc = finder->doc;
  finder->is_used = NEW_ARRAY(&doc->arena, bool, doc->ops.count);
  for (uint32_t i = 0; i < doc->ops.count; i++) {
    ValueList operands = doc->ops.items[i]->operands;
    for (uint32_t j = 0; j < operands.count; j++) {
      if (operands.items[j]->op) finder->is_used[operands.items[j]->op->index] = true;
    }
  }
  for (uint32_t i = 0; i < doc->ops.count; i++) {
    if (!(doc->ops.items[i]->flags & OP_IMPLICIT)) find_in_op(finder, kind, doc->ops.items[i]);
  }
}

// For what is no op: comments, aliases, metadata, and text that does not parse.
static void find_lines(Finder *finder) {
  Document *doc = finder->doc;
  for (uint32_t line = 1; line <= lines_count(&doc->lines); line++) {
    Range range = lines_range(&doc->lines, line);
    range.to += range.to < doc->source.length;
    cut(finder, range);
  }
}

static void find_other_chunks(Finder *finder) {
  const Document *doc = finder->doc;
  const Chunk *chunk = doc->chunks.items;
  while (chunk < &VEC_LAST(doc->chunks) && chunk->range.to < finder->error_at) chunk++;
  cut(finder, (Range){0, chunk->range.from});
  cut(finder, (Range){chunk->range.to, doc->source.length});
}

Cuts find_cuts(Document *doc, CutKind kind, uint32_t error_at) {
  Finder finder = {.doc = doc, .error_at = error_at};
  if (kind == CUT_CHUNKS) {
    if (doc->chunks.count > 1) find_other_chunks(&finder);
  } else if (kind == CUT_LINES) {
    find_lines(&finder);
  } else {
    find_in_ops(&finder, kind);
  }
  if (finder.cuts.count)
    qsort(finder.cuts.edits.items, finder.cuts.edits.count, sizeof(Cut), compare_edits);
  return finder.cuts;
}

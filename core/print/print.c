// Takes a chunk, or one op for a message, through the printer's passes.
#include "print/state.h"

// Naming looks at a whole function, so a very large one has its op quoted as written.
enum { MOST_NAMED_OPS = 5000, LONGEST_QUOTE = 4000 };

static uint32_t number_distinct(Printer *p, const Attr *attr) {
  OpPrinter *ops = op_printer(p);
  if (ops->is_finding_aliases) return 0;
  VEC_COVER(&ops->doc->arena, ops->distinct_ids, attr->id);
  uint32_t *id = &ops->distinct_ids.items[attr->id];
  if (!*id) *id = ++ops->distinct_count;
  return *id - 1;
}

static void note_resource(Printer *p, const Name *key) {
  OpPrinter *ops = op_printer(p);
  if (!ops->is_finding_aliases) VEC_PUSH(&ops->doc->arena, ops->resource_keys, key);
}

static void refuse_current(Printer *p, const char *reason) {
  refuse_printing(p, op_printer(p)->current, reason);
}

static const Surroundings surroundings = {
    .put_type_alias = substitute_type,
    .put_attribute_alias = substitute_attribute,
    .put_value = put_operand,
    .number_distinct = number_distinct,
    .note_resource = note_resource,
    .refuse = refuse_current,
};

static OpPrinter start_printer(Document *doc, const Op *root, PrintOptions options, Text *out) {
  return (OpPrinter){.printer = {.out = out, .surroundings = &surroundings},
                     .doc = doc,
                     .options = options,
                     .naming = name_all(doc, root, options.generic),
                     .default_dialect = intern_text(doc, "builtin"),
                     .current = root};
}

static void put_with_aliases(Printer *p, const Chunk *chunk) {
  find_aliases(p, chunk->root);
  if (op_printer(p)->refusal.op) return;
  put_alias_definitions(p);
  put_op(p, chunk->root);
  put(p, "\n");
  put_resources(p, chunk);
}

Refusal print_chunk(Document *doc, const Chunk *chunk, PrintOptions options, Text *out) {
  OpPrinter ops = start_printer(doc, chunk->root, options, out);
  Printer *p = &ops.printer;
  uint32_t start = out->count;
  p->end = OUTPUT_LIMIT;
  p->is_whole = true;
  if (options.local_scope) {
    put_op(p, chunk->root);
  } else {
    put_with_aliases(p, chunk);
  }
  put(p, "\n");
  release_naming(doc, &ops.naming);
  if (!ops.refusal.op && printer_is_full(p)) {
    ops.refusal =
        (Refusal){chunk->root, CODE_LIMIT_EXCEEDED,
                  p->is_too_deep ? "its types and attributes nest deeper than the limit of 1024"
                                 : "the output is longer than the limit of 256 MiB"};
  }
  if (ops.refusal.op) out->count = start;
  return ops.refusal;
}

// Empty if it cannot be printed.
static Str quote_generic(Document *doc, const Op *op) {
  const Op *unit = op;
  while (!op_has(unit, TRAIT_ISOLATED) && op_parent(unit)) unit = op_parent(unit);
  if (unit->last_inside - unit->index >= MOST_NAMED_OPS) return (Str){0};
  Text out = {.arena = &doc->arena};
  OpPrinter ops = start_printer(doc, unit, (PrintOptions){.generic = true}, &out);
  ops.printer.end = LONGEST_QUOTE;
  put_op(&ops.printer, op);
  mark_cut(&ops.printer);
  release_naming(doc, &ops.naming);
  return ops.refusal.op ? (Str){0} : text_str(&out);
}

COLD Str quote_op(Document *doc, const Op *op) {
  Str text = quote_generic(doc, op);
  if (text.length == 0) {
    text = source_text(doc, op->range);
    if (text.length > LONGEST_QUOTE) text.length = LONGEST_QUOTE;
  }
  return str_find(text, 0, "\n") == NOT_FOUND ? text : message(&doc->arena, "\n%S", text);
}

// Takes a chunk, or one op for a message, through the printer's passes.
#include "ir/parameters.h"
#include "ods/registry.h"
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

// MLIR would print such a value in a way of its dialect's own.
static void check_text(Printer *p, char sigil, const Name *name, const Name *body) {
  Document *doc = op_printer(p)->doc;
  if (!body || op_printer(p)->refusal.op ||
      !dialect_is_registered(registry_dialect_of(doc, name->str)))
    return;
  refuse_value(
      p,
      message(&doc->arena, "Symscope does not know the syntax of '%c%N'%c", sigil, name, 0).text);
}

static bool stand_in_for_type(Printer *p, const Type *type) {
  if (type->kind == TYPE_UNKNOWN) refuse_value(p, "one of its types is not known");
  if (type->kind == TYPE_DIALECT && type_is_text(type)) check_text(p, '!', type->name, type->body);
  return substitute_type(p, type);
}

static bool stand_in_for_attribute(Printer *p, const Attr *attr) {
  if (attr_is_text(attr)) check_text(p, '#', attr->name, attr->text);
  return substitute_attribute(p, attr);
}

static const Surroundings surroundings = {
    .put_type_alias = stand_in_for_type,
    .put_attribute_alias = stand_in_for_attribute,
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
  // What stops both forms is named ahead of what stops only one.
  for (uint32_t i = chunk->root->index; i <= chunk->root->last_inside; i++) {
    const char *obstacle = obstacle_in(doc->ops.items[i]);
    if (obstacle) return (Refusal){doc->ops.items[i], CODE_NOT_PRINTABLE, obstacle};
  }
  OpPrinter ops = start_printer(doc, chunk->root, options, out);
  Printer *p = &ops.printer;
  uint32_t start = out->count;
  uint32_t first_span = options.spans ? options.spans->count : 0;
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
  if (ops.refusal.op && options.spans) options.spans->count = first_span;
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
  ops.printer.elides_elements = true;
  put_op(&ops.printer, op);
  mark_cut(&ops.printer);
  release_naming(doc, &ops.naming);
  return ops.refusal.op ? (Str){0} : text_str(&out);
}

static Str text_of_op(Document *doc, const Op *op) {
  Str text = quote_generic(doc, op);
  if (text.length == 0) {
    text = source_text(doc, op->range);
    if (text.length > LONGEST_QUOTE) text.length = LONGEST_QUOTE;
  }
  return text;
}

COLD Str quote_op(Document *doc, const Op *op) {
  Str text = text_of_op(doc, op);
  return str_find(text, 0, "\n") == NOT_FOUND ? text : message(&doc->arena, "\n%S", text);
}

COLD Str quote_value(Document *doc, const Value *value) {
  if (value->op) return text_of_op(doc, value->op);
  return message(&doc->arena, "<block argument> of type %T at index: %u", value->type,
                 value->index);
}

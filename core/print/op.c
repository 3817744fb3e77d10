// Ops, regions and blocks, and the generic form.
#include "print/state.h"

enum { INDENT_STEP = 2 };

static void put_indentation(Printer *p) {
  const OpPrinter *ops = op_printer(p);
  if (ops->is_finding_aliases) return;
  for (uint32_t i = 0; i < ops->indent; i++) text_add_char(p->out, ' ');
}

void put_newline(Printer *p) {
  put(p, "\n");
  put_indentation(p);
}

void indent_more(Printer *p) { op_printer(p)->indent += INDENT_STEP; }
void indent_less(Printer *p) { op_printer(p)->indent -= INDENT_STEP; }

void refuse_printing(Printer *p, const Op *op, const char *reason) {
  Refusal *refusal = &op_printer(p)->refusal;
  if (!refusal->op) *refusal = (Refusal){op, CODE_NOT_PRINTABLE, reason};
}

// Regions

static void put_label(Printer *p, const Block *block) {
  put_newline(p);
  put_successor(p, block);
  if (block->arguments.count) {
    put(p, "(");
    put_arguments(p, block->arguments);
    put(p, ")");
  }
  put(p, ":");
  put_predecessors(p, block);
}

static void put_block(Printer *p, const Block *block, bool with_terminator) {
  const OpPrinter *ops = op_printer(p);
  uint32_t length = p->out->count;
  indent_more(p);
  EACH_OP (op, block) {
    if (ops->refusal.op || printer_is_full(p)) break;
    if (!op->next && !with_terminator && op_has(op, TRAIT_TERMINATOR)) break;
    put_newline(p);
    put_op(p, op);
    if (ops->is_finding_aliases) p->out->count = length;
  }
  indent_less(p);
}

void put_region(Printer *p, const Region *region, unsigned parts) {
  OpPrinter *ops = op_printer(p);
  const Name *outer_dialect = ops->default_dialect;
  ops->default_dialect = region->op->info->default_dialect;
  put(p, "{");
  EACH_BLOCK (block, region) {
    bool is_entry = block == region->first;
    if (!is_entry || ((parts & REGION_ARGUMENTS) && block->arguments.count) ||
        ((parts & REGION_EMPTY_BLOCK) && !block->first)) {
      put_label(p, block);
    }
    put_block(p, block, !is_entry || (parts & REGION_TERMINATOR));
  }
  put_newline(p);
  put(p, "}");
  ops->default_dialect = outer_dialect;
}

// The generic form

static bool is_inherent(const void *context, const OpAttr *attribute) {
  (void)context;
  return attribute->is_inherent;
}

static void put_generic_regions(Printer *p, const Op *op) {
  if (op->rare->region_count == 0) return;
  put(p, " (");
  for (uint32_t i = 0; i < op->rare->region_count && put_comma(p, i); i++) {
    put_region(p, op->rare->regions[i], REGION_ARGUMENTS | REGION_TERMINATOR | REGION_EMPTY_BLOCK);
  }
  put(p, ")");
}

// MLIR looks for aliases in an order of its own, and not in the properties of an unregistered op.
static void meet_generic_parts(Printer *p, const Op *op) {
  put_generic_regions(p, op);
  put_types_of(p, op->operands);
  put_types_of(p, op->results);
  AttributeList attributes = stored_attributes(p, op);
  for (uint32_t i = 0; i < attributes.count; i++) {
    const OpAttr *attribute = &attributes.items[i];
    if (op->info->def || !attribute->is_inherent) put_attribute(p, attribute->value);
  }
}

static void put_generic_op(Printer *p, const Op *op) {
  if (op_printer(p)->is_finding_aliases) {
    meet_generic_parts(p, op);
    return;
  }
  put_quoted(p, op->info->name->str);
  put_format(p, "(%V)", op->operands);
  for (uint32_t i = 0; i < op->rare->successor_count; i++) {
    put(p, i ? ", " : "[");
    put_successor(p, op->rare->successors[i]);
  }
  if (op->rare->successor_count) put(p, "]");
  if (op->attribute_count && op->attributes[0].name->str.length == 0) {
    put_format(p, " <%A>", op->attributes[0].value);
  } else {
    put_attributes_where(p, op, " <{", "}>", is_inherent, NULL);
  }
  put_generic_regions(p, op);
  put_discardable_attributes(p, op, "");
  put(p, " : ");
  put_op_type(p, op);
}

// The custom form

// In a region of the dialect `func`, `func.call` is `call`; but `func.a.b` keeps its prefix.
static void put_op_name(Printer *p, const OpInfo *info) {
  Str name = info->name->str;
  uint32_t start = str_find(name, 0, ".") + 1;
  bool is_short = info->dialect->name == op_printer(p)->default_dialect &&
                  str_find(name, start, ".") == NOT_FOUND;
  put_str(p, str_slice(name, is_short ? start : 0, name.length));
}

static void put_custom_op(Printer *p, const Op *op, const OpDef *def) {
  if (def->has_unknown_names) {
    refuse_printing(p, op, "Symscope does not know how it names its values");
  } else if (def->parse && def->hook->print) {
    put_op_name(p, op->info);
    def->hook->print(p, op);
  } else if (def->format) {
    put_op_name(p, op->info);
    put_declared_format(p, op);
  } else if (def->parse || def->is_skimmed) {
    refuse_printing(p, op, "Symscope has no printer for its custom form");
  } else {
    put_generic_op(p, op);
  }
}

const char *obstacle_in(const Op *op) {
  if (op->flags & OP_TOLERATED) return "MLIR 22 does not accept it";
  if (op->flags & (OP_LOOSE | OP_DAMAGED)) return "its custom form was read loosely";
  bool is_undefined = !op->info->def && (info_is_verified(op->info) || info_is_missing(op->info));
  return is_undefined ? "Symscope has no definition of it" : NULL;
}

static void put_op_parts(Printer *p, const Op *op, bool has_result_names) {
  OpPrinter *ops = op_printer(p);
  const char *obstacle = obstacle_in(op);
  if (obstacle) {
    refuse_printing(p, op, obstacle);
    return;
  }
  const Op *outer = ops->current;
  ops->current = op;
  Spans *spans = ops->is_finding_aliases ? NULL : ops->options.spans;
  uint32_t span = spans ? spans->count : 0;
  if (spans) VEC_PUSH(&ops->doc->arena, *spans, (Span){op, {p->out->count}});
  if (has_result_names) put_result_names(p, op);
  if (op->info->def && !ops->options.generic) {
    put_custom_op(p, op, op->info->def);
  } else {
    put_generic_op(p, op);
  }
  if (spans) spans->items[span].printed.to = p->out->count;
  ops->current = outer;
}

void put_op(Printer *p, const Op *op) { put_op_parts(p, op, true); }

void put_op_without_results(Printer *p, const Op *op) { put_op_parts(p, op, false); }

#include "verify/print_op.h"

#include "ir/print.h"
#include "ods/definition.h"

// Numbering looks at a whole function, so a very large one has its op quoted as written.
enum { MOST_NUMBERED_OPS = 5000, LONGEST_QUOTE = 2000 };

typedef struct {
  uint32_t values, arguments;
} Numbers;

// Counts the values of `region` that come before `value`, or all if it is not there.
static bool count_values(const Region *region, const Value *value, Numbers *numbers) {
  EACH_BLOCK (block, region) {
    uint32_t *counter = block == region->first ? &numbers->arguments : &numbers->values;
    if (value && !value->op && value->block == block) {
      *counter += value->index;
      return true;
    }
    *counter += block->arguments.count;
    EACH_OP (op, block) {
      if (value && value->op == op) return true;
      numbers->values += op->results.count > 0;
    }
  }
  return false;
}

// Numbers start again in each isolated op, and go on from the end of the enclosing region.
static void print_value(Text *out, const Value *value) {
  if (!value->block) {
    text_add(out, "<<UNKNOWN SSA VALUE>>");
    return;
  }
  Numbers numbers = {0};
  const Region *region = value->block->region;
  count_values(region, value, &numbers);
  while (!op_has(region->op, TRAIT_ISOLATED) && region->op->block) {
    region = region->op->block->region;
    count_values(region, NULL, &numbers);
  }
  if (!value->op && value->block->index == 0) {
    message_add(out, "%%arg%u", numbers.arguments);
  } else {
    message_add(out, "%%%u", numbers.values);
  }
}

static void print_types(Text *out, ValueList values) {
  for (uint32_t i = 0; i < values.count; i++) {
    message_add(out, i ? ", %t" : "%t", values.items[i]->type);
  }
}

static const Field *next_default(const Op *op, const Name *after, const Name *before) {
  const Field *next = NULL;
  const FieldList *fields = op->info->def ? &op->info->def->fields[FIELD_ATTRIBUTE] : NULL;
  for (uint32_t i = 0; fields && i < fields->count; i++) {
    const Field *field = &fields->items[i];
    if (!field->default_value.length || (after && str_compare(field->name->str, after->str) <= 0) ||
        (before && str_compare(field->name->str, before->str) >= 0)) {
      continue;
    }
    next = field;
    before = field->name;
  }
  return next;
}

static void print_attributes(Text *out, const Op *op, bool inherent) {
  const char *separator = inherent ? " <{" : " {";
  const Name *previous = NULL;
  for (uint32_t i = 0; i <= op->attribute_count; i++) {
    const OpAttr *attribute = i < op->attribute_count ? &op->attributes[i] : NULL;
    const Name *name = attribute ? attribute->name : NULL;
    for (const Field *field; inherent && (field = next_default(op, previous, name));) {
      message_add(out, "%s%N = %S", separator, field->name, field->default_value);
      previous = field->name;
      separator = ", ";
    }
    previous = name;
    if (!attribute || attribute->is_inherent != inherent) continue;
    bool is_unit = attribute->value->kind == ATTR_UNIT;
    message_add(out, is_unit ? "%s%N" : "%s%N = %A", separator, name, attribute->value);
    separator = ", ";
  }
  if (separator[0] == ',') text_add(out, inherent ? "}>" : "}");
}

static bool is_printable(const Op *op) {
  const Op *unit = op_ancestor_with(op, TRAIT_ISOLATED);
  return op_is_sound(op) && op->region_count == 0 && op->operands.count < LONGEST_QUOTE && unit &&
         unit->last_inside - unit->index < MOST_NUMBERED_OPS;
}

COLD Str print_op(Document *doc, const Op *op) {
  if (!is_printable(op)) {
    Str written = source_text(doc, op->range);
    if (written.length > LONGEST_QUOTE) written.length = LONGEST_QUOTE;
    return op->region_count ? message(&doc->arena, "\n%S", written) : written;
  }
  Text out = {.arena = &doc->arena};
  if (op->results.count) {
    print_value(&out, op->results.items[0]);
    message_add(&out, op->results.count > 1 ? ":%u = " : " = ", op->results.count);
  }
  message_add(&out, "\"%O\"(", op);
  for (uint32_t i = 0; i < op->operands.count; i++) {
    const Value *value = op->operands.items[i];
    if (i) text_add(&out, ", ");
    print_value(&out, value);
    if (value->op && value->op->results.count > 1) message_add(&out, "#%u", value->index);
  }
  text_add(&out, ")");
  print_attributes(&out, op, true);
  print_attributes(&out, op, false);
  text_add(&out, " : (");
  print_types(&out, op->operands);
  bool is_bare = op->results.count == 1 && op_result_type(op, 0)->kind != TYPE_FUNCTION;
  text_add(&out, is_bare ? ") -> " : ") -> (");
  print_types(&out, op->results);
  if (!is_bare) text_add(&out, ")");
  return text_str(&out);
}

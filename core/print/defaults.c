// MLIR stores an attribute's default value in an op that was written without it.
#include "ods/constraint.h"
#include "ods/registry.h"
#include "print/state.h"

const Attr *default_of(Document *doc, const Field *field) {
  Str text = field->default_value;
  if (text.length == 0) return NULL;
  const char *padded = *registry_derived(doc, &field->default_value);
  if (!padded) {
    padded = memcpy(arena_alloc(&doc->arena, text.length + TEXT_PADDING), text.text, text.length);
    *registry_derived(doc, &field->default_value) = padded;
  }
  // ODS that was pasted has it in C++, where `4` is of the attribute's own type.
  const Attr *value = registry_attribute(doc, padded);
  const Type *type = registry_type(doc, field->constraint->type);
  if (attr_is(value, ATTR_INTEGER) && type &&
      (type->kind == TYPE_INTEGER || type->kind == TYPE_INDEX))
    value = attr_integer(doc, type, value->integer);
  return value && constraint_accepts_attribute(doc, field->constraint, value) ? value : NULL;
}

void refuse_default(Printer *p, const Op *op) {
  refuse_printing(p, op, "the default value of one of its attributes is C++");
}

const Attr *stored_attribute(Printer *p, const Op *op, const Field *field) {
  const Attr *value = op_field_attribute(op, field);
  if (value || !field->is_populated) return value;
  value = default_of(printer_document(p), field);
  if (!value) refuse_default(p, op);
  return value;
}

// `room` is how many more may follow.
static void insert_attribute(Printer *p, const Op *op, AttributeList *list, OpAttr added,
                             uint32_t room) {
  OpAttr *all = (OpAttr *)list->items;
  if (all == op->attributes) {
    list->items = all = NEW_ARRAY(&printer_document(p)->arena, OpAttr, list->count + 1 + room);
    if (list->count) memcpy(all, op->attributes, list->count * sizeof(OpAttr));
  }
  uint32_t at = list->count++;
  for (; at > 0 && names_compare(all[at - 1].name, added.name) > 0; at--) all[at] = all[at - 1];
  all[at] = added;
}

AttributeList stored_attributes(Printer *p, const Op *op) {
  Document *doc = printer_document(p);
  AttributeList list = {op->attributes, op->attribute_count};
  const OpDef *def = op->info->def;
  if (!def) return list;
  const FieldList *fields = &def->fields[FIELD_ATTRIBUTE];
  for (uint32_t i = 0; i < fields->count; i++) {
    const Field *field = &fields->items[i];
    if (!field->is_populated || op_field_attribute(op, field)) continue;
    OpAttr added = {intern_kept(doc, field->name), stored_attribute(p, op, field),
                    .is_inherent = true};
    if (added.value) insert_attribute(p, op, &list, added, fields->count);
  }
  OpAttr memoized = def->hook->memoize ? def->hook->memoize(doc, op) : (OpAttr){0};
  if (memoized.value) insert_attribute(p, op, &list, memoized, 0);
  return list;
}

// The values of the verifier language: conversions, lists, equality and printing.
#include "verify/program.h"

bool is_true(Datum datum) {
  if (datum.kind == DATUM_NUMBER || datum.kind == DATUM_RESULT) return datum.number != 0;
  return datum.kind > DATUM_ERROR;
}

Datum unwrap(Datum datum) {
  if (datum.kind != DATUM_ATTRIBUTE) return datum;
  const Attr *attr = datum.attr;
  if (attr->kind == ATTR_INTEGER && !attr->text)
    return number_datum(type_is_signless(attr->type, 1) ? attr->integer != 0 : attr->integer);
  if (attr->kind == ATTR_STRING) return string_datum(attr->text->str);
  if (attr_is_flat_reference(attr)) return string_datum(attr->names[0]->str);
  return attr->kind == ATTR_TYPE ? pointer_datum(DATUM_TYPE, attr->type) : datum;
}

// The blocks of a region, or the ops of a block.
static Datum list_children(Run *run, Datum parent) {
  VEC(const void *) children = {0};
  Arena *arena = &run->v->doc->arena;
  bool is_region = parent.kind == DATUM_REGION;
  if (is_region) {
    EACH_BLOCK (block, parent.region) VEC_PUSH(arena, children, block);
  } else {
    if (!block_is_certain(parent.block)) return run_stop(run, FLOW_UNSURE);
    EACH_OP (op, parent.block) VEC_PUSH(arena, children, op);
  }
  run_spend(run, children.count);
  return list_datum(is_region ? DATUM_BLOCK : DATUM_OP, children.items, children.count);
}

Datum list_of(Run *run, const Node *node, Datum datum) {
  if (datum.kind == DATUM_LIST) return datum;
  if (datum.kind == DATUM_REGION || datum.kind == DATUM_BLOCK) return list_children(run, datum);
  const Attr *attr = datum.kind == DATUM_ATTRIBUTE ? datum.attr : NULL;
  if (attr_is(attr, ATTR_ARRAY)) return list_datum(DATUM_ATTRIBUTE, attr->items, attr->count);
  if (attr_is(attr, ATTR_DENSE_ARRAY) && attr->type->kind == TYPE_INTEGER)
    return list_datum(DATUM_NUMBER, attr->integers, attr->count);
  if (attr_is(attr, ATTR_DENSE_ARRAY) || attr_is(attr, ATTR_DENSE)) run_stop(run, FLOW_UNSURE);
  return run_crash(run, node, "is a list");
}

Datum known_type(Run *run, const Type *type) {
  return type && type->kind == TYPE_UNKNOWN ? run_stop(run, FLOW_UNSURE)
                                            : pointer_datum(DATUM_TYPE, type);
}

Datum list_item(Run *run, const Node *node, Datum list, int64_t index) {
  if (index < 0 || index >= list.count) return run_crash(run, node, "exists");
  if (list.item_kind == DATUM_NUMBER) return number_datum(((const int64_t *)list.pointer)[index]);
  Datum item = pointer_datum(list.item_kind, ((const void *const *)list.pointer)[index]);
  return list.takes_types ? known_type(run, item.value->type) : item;
}

bool data_are_equal(Run *run, Datum a, Datum b) {
  if (a.kind != b.kind) {
    a = unwrap(a);
    b = unwrap(b);
  }
  if (a.kind != b.kind || a.count != b.count || !run_spend(run, a.count / 8)) return false;
  switch (a.kind) {
  case DATUM_NUMBER:
  case DATUM_RESULT: return a.number == b.number;
  case DATUM_STRING: return str_equal(datum_text(a), datum_text(b));
  case DATUM_TYPE:
    if (a.type != b.type && types_match(a.type, b.type)) run_stop(run, FLOW_UNSURE);
    break;
  case DATUM_VALUE:
    return a.value->op == b.value->op && a.value->block == b.value->block &&
           a.value->index == b.value->index;
  case DATUM_LIST:
    for (uint32_t i = 0; i < a.count; i++)
      if (!data_are_equal(run, list_item(run, NULL, a, i), list_item(run, NULL, b, i)))
        return false;
    return true;
  default: break;
  }
  return a.pointer == b.pointer;
}

void append_to_error(Run *run, Datum datum) {
  Text *error = &run->error;
  uint32_t before = error->count;
  switch (datum.kind) {
  case DATUM_NUMBER: message_add(error, "%d", datum.number); break;
  case DATUM_STRING: text_add_str(error, datum_text(datum)); break;
  case DATUM_ATTRIBUTE: message_add(error, "%A", datum.attr); break;
  case DATUM_TYPE: message_add(error, "%T", datum.type); break;
  case DATUM_VALUE: message_add(error, "a value of type %T", datum.value->type); break;
  case DATUM_OP: message_add(error, "'%O'", datum.op); break;
  case DATUM_LIST:
    for (uint32_t i = 0; i < datum.count && !run->flow; i++) {
      if (i) text_add(error, ", ");
      append_to_error(run, list_item(run, NULL, datum, i));
    }
    return;
  default: text_add(error, "<<NULL>>"); break;
  }
  run_spend(run, error->count - before);
}

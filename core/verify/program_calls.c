// The functions and methods that the verifier language has built in.
#include "symbols/lookup.h"
#include "verify/program.h"
#include "verify/walk.h"

static const Datum null_datum;

// The op being checked may be wrong; what is wrong with any other is that op's own error.
static bool can_read(Run *run, const Op *op) {
  if (op == run->v->op || op_is_sound(op)) return true;
  run_stop(run, FLOW_UNSURE);
  return false;
}

// A default is C++, so only a plain number, truth value or string is understood.
static Datum read_default(Run *run, Str text) {
  uint32_t truth = str_word_index("false true", text);
  if (truth != NOT_FOUND) return number_datum(truth);
  if (text.length > 1 && *text.text == '"')
    return string_datum(str_slice(text, 1, text.length - 1));
  for (uint32_t i = *text.text == '-'; i < text.length; i++)
    if (!is_digit(text.text[i])) return run_stop(run, FLOW_UNSURE);
  return number_datum(decode_number(text));
}

static Datum read_attribute_field(Run *run, const Op *op, const Field *field, bool is_raw) {
  const Attr *attr = op_field_attribute(op, field);
  Constraint *constraint = field->constraint;
  if (attr ? !constraint_accepts_attribute(run->v->doc, constraint, attr) : !field->arity)
    return run_stop(run, FLOW_UNSURE);
  if (!attr && !is_raw && field->default_value.length)
    return read_default(run, field->default_value);
  Datum datum = pointer_datum(DATUM_ATTRIBUTE, attr);
  // An optional one stays wrapped, as in a std::optional, so that 0 is not taken for absent.
  bool stays_wrapped = is_raw || !constraint->storage ||
                       constraint_is_stored_as(constraint, "SymbolRefAttr") ||
                       (field->arity && !field->default_value.length);
  return stays_wrapped ? datum : unwrap(datum);
}

Datum read_field(Run *run, const Op *op, const Field *field, bool is_raw) {
  Verifier *v = run->v;
  if (!can_read(run, op)) return null_datum;
  if (op == v->op && !v->is_guarded && !field_is_guarded(v, field))
    return run_stop(run, FLOW_REPORTED);
  if (field->kind == FIELD_ATTRIBUTE) return read_attribute_field(run, op, field, is_raw);

  Datum all;
  if (field->kind == FIELD_REGION) {
    uint32_t count =
        field->index < op->rare->region_count ? op->rare->region_count - field->index : 0;
    all = list_datum(DATUM_REGION, count ? op->rare->regions + field->index : NULL, count);
  } else {
    ValueList values = op_field_values(op, field);
    all = list_datum(DATUM_VALUE, values.items, values.count);
  }
  if (field->arity == ARITY_VARIADIC) return all;
  if (all.count) return list_item(run, NULL, all, 0);
  return field->arity ? null_datum : run_stop(run, FLOW_UNSURE);
}

static bool is_of_class(Run *run, const ClassTest *test, Datum datum) {
  Document *doc = run->v->doc;
  if (test->constraint) {
    if (test->constraint->predicate->unknown.length) run_stop(run, FLOW_UNSURE);
    if (test->is_attribute)
      return datum.kind == DATUM_ATTRIBUTE &&
             constraint_accepts_attribute(doc, test->constraint, datum.attr);
    return datum.kind == DATUM_TYPE && constraint_accepts_type(doc, test->constraint, datum.type);
  }
  if (datum.kind != DATUM_OP) return false;
  if (!test->is_interface) return op_is_of_kind(datum.op, test->op_kind);
  const OpDef *def = datum.op->info->def;
  return def && str_word_index(def->trait_names, str_of(test->op_kind)) != NOT_FOUND;
}

static Datum if_of_class(Run *run, const ClassTest *test, Datum datum) {
  return !test || is_of_class(run, test, datum) ? datum : null_datum;
}

static Datum look_up(Run *run, const Node *call, Datum from, Datum name) {
  Verifier *v = run->v;
  if (from.kind != DATUM_OP || from.op != v->op) return run_stop(run, FLOW_UNSURE);
  const Attr *reference = name.kind == DATUM_ATTRIBUTE ? name.attr : NULL;
  name = unwrap(name);
  if (name.kind == DATUM_STRING) {
    Name *flat = intern(v->doc, datum_text(name));
    reference = attr_reference(v->doc, &flat, 1);
  }
  if (!attr_is(reference, ATTR_REFERENCE)) return run_crash(run, call, "is given a symbol's name");
  const ClassTest *test = call->test;
  const Op *found = verify_lookup(v, reference, SCOPE_NEAREST,
                                  test && !test->is_interface ? test->op_kind : NULL);
  if (v->is_excused) return run_stop(run, FLOW_UNSURE);
  return if_of_class(run, test, pointer_datum(DATUM_OP, found));
}

static Datum cast(Run *run, const Node *call, Datum datum) {
  if (is_of_class(run, call->test, datum)) return datum;
  Str name = call->test->name;
  const char *article = str_word_index("A E I O", str_slice(name, 0, 1)) == NOT_FOUND ? "a" : "an";
  return run_crash(run, call->a, message(&run->v->doc->arena, "is %s %S%c", article, name, 0).text);
}

static Datum call_function(Run *run, const Node *call, const Datum *arguments) {
  Datum first = arguments[0];
  bool holds = !call->a || is_true(first);
  switch (call->builtin) {
  case BUILTIN_SUCCESS: return (Datum){DATUM_RESULT, .number = holds};
  case BUILTIN_FAILURE: return (Datum){DATUM_RESULT, .number = !holds};
  case BUILTIN_SUCCEEDED: return number_datum(holds);
  case BUILTIN_FAILED: return number_datum(!holds);
  case BUILTIN_LOOKUP: return look_up(run, call, first, arguments[1]);
  case BUILTIN_ELEMENT_OR_SELF:
    if (first.kind == DATUM_VALUE) first = known_type(run, first.value->type);
    if (first.kind != DATUM_TYPE) return run_crash(run, call->a, "is a type");
    return known_type(run, type_element_or_self(first.type));
  case BUILTIN_CAST: return cast(run, call, first);
  default: break;
  }
  if (!first.kind && call->builtin <= BUILTIN_DYN_CAST)
    return run_crash(run, call->a, "is not null");
  Datum result = if_of_class(run, call->test, first);
  bool is_test = call->builtin == BUILTIN_ISA || call->builtin == BUILTIN_ISA_IF_PRESENT;
  return is_test ? number_datum(result.kind != DATUM_NULL) : result;
}

static Datum no_such_method(Run *run, const Node *call) {
  return run_crash(run, call->a, message(&run->v->doc->arena, "has %S()%c", call->name, 0).text);
}

static Datum begin_error(Run *run, const Node *call, const Datum *arguments) {
  run->error_op = arguments[0].op;
  run->error_is_bare = call->builtin == BUILTIN_ERROR;
  run->error.count = 0;
  if (call->a->next) append_to_error(run, arguments[1]);
  return (Datum){.kind = DATUM_ERROR};
}

static Datum attribute_named(Run *run, const Op *op, Datum name) {
  for (uint32_t i = 0; i < op->attribute_count && run_spend(run, 1); i++)
    if (name.kind == DATUM_STRING && str_equal(op->attributes[i].name->str, datum_text(name)))
      return pointer_datum(DATUM_ATTRIBUTE, op->attributes[i].value);
  return null_datum;
}

static Datum call_on_op(Run *run, const Node *call, const Datum *arguments) {
  const Op *op = arguments[0].op;
  Builtin builtin = call->builtin;
  switch (builtin) {
  case BUILTIN_OP_ERROR:
  case BUILTIN_ERROR: return begin_error(run, call, arguments);
  case BUILTIN_OPERATION: return arguments[0];
  case BUILTIN_PARENT: return pointer_datum(DATUM_OP, op_parent(op));
  case BUILTIN_PARENT_OF_TYPE:
    do op = op_parent(op);
    while (op && !is_of_class(run, call->test, pointer_datum(DATUM_OP, op)));
    return pointer_datum(DATUM_OP, op);
  case BUILTIN_HAS_TRAIT: return number_datum(is_of_class(run, call->test, arguments[0]));
  case BUILTIN_NAME:
    return string_datum((op->rare->symbol ? op->rare->symbol->name : op->info->name)->str);
  default: break;
  }
  if (!can_read(run, op)) return null_datum;
  if (builtin == BUILTIN_ATTR || builtin == BUILTIN_ATTR_OF_TYPE)
    return if_of_class(run, call->test, attribute_named(run, op, arguments[1]));
  if (builtin == BUILTIN_HAS_ATTR)
    return number_datum(is_true(attribute_named(run, op, arguments[1])));
  if (builtin == BUILTIN_FUNCTION_TYPE && op->rare->function_type)
    return known_type(run, op->rare->function_type);
  if (builtin == BUILTIN_TYPE && op->results.count) return known_type(run, op_result_type(op, 0));
  if (builtin == BUILTIN_IS_DECLARATION)
    return number_datum(op_has(op, TRAIT_DECLARABLE) && !op_entry_block(op, 0));
  if (builtin >= BUILTIN_IS_PUBLIC && builtin <= BUILTIN_IS_NESTED && op->rare->symbol)
    return number_datum(op->rare->symbol->visibility == builtin - BUILTIN_IS_PUBLIC);
  // An interface's method that the op leaves to C++, or a field of an op that is not verified yet.
  if (builtin == BUILTIN_NONE || op != run->v->op) return run_stop(run, FLOW_UNSURE);
  return no_such_method(run, call);
}

static Datum call_on_type(Run *run, const Node *call, const Datum *arguments) {
  const Type *type = arguments[0].type;
  bool is_ranked = type_is_shaped(type) && !type->unranked;
  switch (call->builtin) {
  case BUILTIN_ELEMENT_TYPE:
    if (type->element) return known_type(run, type->element);
    break;
  case BUILTIN_WIDTH:
    if (type->width) return number_datum(type->width);
    break;
  case BUILTIN_RANK:
  case BUILTIN_SHAPE:
    if (!is_ranked) return run_crash(run, call->a, "has a rank");
    return call->builtin == BUILTIN_RANK ? number_datum(type->rank)
                                         : list_datum(DATUM_NUMBER, type->shape, type->rank);
  case BUILTIN_HAS_RANK: return number_datum(is_ranked);
  case BUILTIN_HAS_STATIC_SHAPE: return number_datum(is_ranked && type_has_static_shape(type));
  case BUILTIN_IS_INTEGER:
    return number_datum(type->kind == TYPE_INTEGER &&
                        (!call->a->next || arguments[1].number == type->width));
  default: break;
  }
  // The parameters of a dialect's type are not read.
  return type->kind == TYPE_DIALECT ? run_stop(run, FLOW_UNSURE) : no_such_method(run, call);
}

static Datum values_datum(ValueList values) {
  return list_datum(DATUM_VALUE, values.items, values.count);
}

// The operands, results, regions, arguments or inputs of `owner`; null if it has no such part.
static Datum part_of(Run *run, const Node *call, Datum owner) {
  Part part = call->part;
  if (owner.kind == DATUM_OP) {
    const Op *op = owner.op;
    if (!can_read(run, op)) return null_datum;
    if (part == PART_OPERAND) return values_datum(op->operands);
    if (part == PART_REGION)
      return list_datum(DATUM_REGION, op->rare->regions, op->rare->region_count);
    if (!op_has(op, TRAIT_FUNCTION))
      return part == PART_RESULT ? values_datum(op->results) : null_datum;
    if (!op->rare->function_type) return run_stop(run, FLOW_UNSURE);
    owner = pointer_datum(DATUM_TYPE, op->rare->function_type);
  }
  if (owner.kind == DATUM_TYPE && owner.type->kind == TYPE_FUNCTION) {
    TypeList types = part == PART_RESULT ? owner.type->results : owner.type->members;
    return list_datum(DATUM_TYPE, types.items, types.count);
  }
  if (owner.kind == DATUM_REGION && !owner.region->first) return values_datum((ValueList){0});
  if (owner.kind == DATUM_REGION) owner = pointer_datum(DATUM_BLOCK, owner.region->first);
  return owner.kind == DATUM_BLOCK && part == PART_ARGUMENT ? values_datum(owner.block->arguments)
                                                            : null_datum;
}

static Datum call_on_list(Run *run, const Node *call, const Datum *arguments) {
  Datum list = unwrap(arguments[0]);
  Builtin builtin = call->builtin;
  if (builtin >= BUILTIN_LIST)
    list = part_of(run, call, list);
  else if (list.kind != DATUM_STRING || builtin > BUILTIN_EMPTY)
    list = list_of(run, call->a, list);
  if (!list.kind) return no_such_method(run, call);
  switch (builtin) {
  case BUILTIN_SIZE:
  case BUILTIN_COUNT: return number_datum(list.count);
  case BUILTIN_EMPTY: return number_datum(list.count == 0);
  case BUILTIN_FRONT: return list_item(run, call, list, 0);
  case BUILTIN_BACK: return list_item(run, call, list, (int64_t)list.count - 1);
  case BUILTIN_ITEM: return list_item(run, call, list, unwrap(arguments[1]).number);
  default:
    list.takes_types = builtin == BUILTIN_TYPES && list.item_kind == DATUM_VALUE;
    return list;
  }
}

static Datum call_on_other(Run *run, const Node *call, Datum receiver) {
  Builtin builtin = call->builtin;
  if (receiver.kind == DATUM_VALUE) {
    if (builtin == BUILTIN_TYPE) return known_type(run, receiver.value->type);
    if (builtin == BUILTIN_DEFINING_OP && !receiver.value->block) return run_stop(run, FLOW_UNSURE);
    if (builtin == BUILTIN_DEFINING_OP)
      return if_of_class(run, call->test, pointer_datum(DATUM_OP, receiver.value->op));
  } else if (receiver.kind == DATUM_ATTRIBUTE) {
    const Attr *attr = receiver.attr;
    if (attr->kind == ATTR_DIALECT) return run_stop(run, FLOW_UNSURE);
    if (builtin == BUILTIN_VALUE || (builtin == BUILTIN_INT && attr->kind == ATTR_INTEGER))
      return unwrap(receiver);
    const Type *type = builtin == BUILTIN_TYPE ? attr_value_type(run->v->doc, attr) : NULL;
    if (type) return known_type(run, type);
  } else if (receiver.kind == DATUM_LIST && builtin == BUILTIN_TYPE) {
    receiver.takes_types = receiver.item_kind == DATUM_VALUE;
    return receiver;
  }
  return no_such_method(run, call);
}

Datum call_builtin(Run *run, const Node *call, const Datum *arguments) {
  Builtin builtin = call->builtin;
  if (builtin < BUILTIN_PARENT_OF_TYPE) return call_function(run, call, arguments);
  if (!arguments[0].kind) return run_crash(run, call->a, "is not null");
  if (builtin >= BUILTIN_SIZE && builtin != BUILTIN_NONE) return call_on_list(run, call, arguments);
  if (arguments[0].kind == DATUM_OP) return call_on_op(run, call, arguments);
  if (arguments[0].kind == DATUM_TYPE) return call_on_type(run, call, arguments);
  return call_on_other(run, call, arguments[0]);
}

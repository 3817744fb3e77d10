// Checks a type, an attribute, a region or an op against a predicate.
#include "ods/constraint.h"
#include "ods/registry.h"

// One of these, or else a number: a size, an item of a dense array, or a region's count of blocks.
typedef struct {
  Document *doc;
  const Type *type;
  const Attr *attr;
  const Op *op;
  int64_t number;
} Subject;

static Verdict verdict_of(bool holds) { return holds ? YES : NO; }
static Verdict both(Verdict a, Verdict b) { return a < b ? a : b; }
static Verdict opposite(Verdict verdict) { return YES - verdict; }

static Verdict judge(const Predicate *predicate, const Subject *subject);

static Verdict judge_part(const Predicate *parent, Document *doc, const Type *type) {
  return type ? judge(parent->children[0], &(Subject){doc, .type = type}) : NO;
}

static Verdict in_range(const Predicate *predicate, int64_t number) {
  return verdict_of(predicate->min <= number && number <= predicate->max);
}

static Verdict is_named(const Predicate *predicate, const Name *name) {
  return verdict_of(name && names_equal(name, predicate->name));
}

// The place that a TEST_NTH means among `count`, where -1 is the last; or NOT_FOUND.
static uint32_t place_among(const Predicate *predicate, uint32_t count) {
  int64_t place = predicate->min < 0 ? predicate->min + count : predicate->min;
  return place >= 0 && place < count ? (uint32_t)place : NOT_FOUND;
}

static Verdict test_numbers(const Predicate *predicate, const int64_t *numbers, uint32_t count) {
  uint32_t first = 0;
  if (predicate->test == TEST_NTH) {
    first = place_among(predicate, count);
    if (first == NOT_FOUND) return NO;
    count = first + 1;
  }
  Verdict verdict = YES;
  for (uint32_t i = first; i < count && verdict; i++)
    verdict = both(verdict, judge(predicate->children[0], &(Subject){.number = numbers[i]}));
  return verdict;
}

static uint32_t count_scalable(const Type *type, uint32_t from, uint32_t to) {
  uint32_t count = 0;
  for (uint32_t i = from; type->scalable && i < to; i++) count += type->scalable[i];
  return count;
}

// What is known of a builtin value is in the prelude and the hook.
static Verdict test_class(const Predicate *predicate, const Name *dialect_name, Verdict listed) {
  const Hook *hook = predicate->hook;
  if (!dialect_name) return predicate->is_open ? MAYBE : NO;
  return hook && hook->value_name ? verdict_of(name_is(dialect_name, hook->value_name)) : listed;
}

static Verdict test_parameter(const Predicate *predicate, Document *doc, const ValueDef *def,
                              const Attr *parameters) {
  uint32_t index = def_parameter_index(def, predicate->name->str);
  if (index == NOT_FOUND) return MAYBE;
  const Attr *value = parameters ? parameters->items[index] : NULL;
  if (!predicate->count)
    return in_range(predicate, value ? value->integer : def->parameters[index].default_number);
  if (attr_is(value, ATTR_TYPE)) return judge_part(predicate, doc, value->type);
  return value ? judge(predicate->children[0], &(Subject){doc, .attr = value}) : NO;
}

static Verdict test_type(const Predicate *predicate, Document *doc, const Type *type) {
  if (type->kind == TYPE_UNKNOWN) return MAYBE;
  const Hook *hook = predicate->hook;
  // Of a type that is kept as text, only the name is known.
  if (type_is_text(type) && predicate->test >= TEST_WIDTH) return MAYBE;
  Verdict verdict = YES;
  switch (predicate->test) {
  case TEST_ELEMENT: return judge_part(predicate, doc, type->element);
  case TEST_MEMBERS:
    for (uint32_t i = 0; i < type->members.count && verdict; i++)
      verdict = both(verdict, judge_part(predicate, doc, type->members.items[i]));
    return verdict;
  case TEST_NTH:
  case TEST_NUMBERS: return test_numbers(predicate, type->shape, type->rank);
  case TEST_NATIVE:
    if (hook->accepts_type_in) return verdict_of(hook->accepts_type_in(doc, type));
    return verdict_of(hook->accepts_type && hook->accepts_type(type));
  case TEST_CLASS:
  case TEST_INTERFACE:
    if (hook && hook->accepts_type && hook->accepts_type(type)) return YES;
    return test_class(predicate, type->kind == TYPE_DIALECT ? type->name : NULL,
                      type_implements(type, predicate->name->str));
  case TEST_PARAMETER:
    return type->def ? test_parameter(predicate, doc, type->def, type->parameters) : NO;
  case TEST_KIND: return verdict_of(predicate->type_kinds >> type->kind & 1);
  case TEST_NAME: return is_named(predicate, type->name);
  case TEST_WIDTH: return in_range(predicate, type->width);
  case TEST_SIGNEDNESS: return in_range(predicate, type->signedness);
  case TEST_RANK:
    if (type->def && type_parameter(type, "rank"))
      return in_range(predicate, type_parameter_integer(type, "rank"));
    return in_range(predicate, type->unranked ? -1 : (int64_t)type->rank);
  case TEST_STATIC: return in_range(predicate, type_has_static_shape(type));
  case TEST_SCALABLE: return in_range(predicate, type->scalable != NULL);
  case TEST_FIXED: return in_range(predicate, type->rank - count_scalable(type, 0, type->rank));
  case TEST_LAST_SCALABLE:
    return in_range(predicate, count_scalable(type, type->rank - 1, type->rank));
  case TEST_LEADING_SCALABLE: return in_range(predicate, count_scalable(type, 0, type->rank - 1));
  case TEST_ELEMENTS: return in_range(predicate, type_element_count(type));
  default: return NO;
  }
}

// An item of a list of types is tested as a type.
static Verdict judge_item(const Predicate *parent, Document *doc, const Attr *item) {
  if (parent->test == TEST_NTH && item->kind == ATTR_TYPE)
    return judge_part(parent, doc, item->type);
  return judge(parent->children[0], &(Subject){doc, .attr = item});
}

static Verdict test_items(const Predicate *predicate, Document *doc, const Attr *array) {
  uint32_t first = predicate->test == TEST_NTH ? place_among(predicate, array->count) : 0;
  if (first == NOT_FOUND) return NO;
  uint32_t end = predicate->test == TEST_NTH ? first + 1 : array->count;
  Verdict verdict = YES;
  for (uint32_t i = first; i < end && verdict; i++)
    verdict = both(verdict, judge_item(predicate, doc, array->items[i]));
  return verdict;
}

static Verdict test_attribute(const Predicate *predicate, Document *doc, const Attr *attr) {
  const Hook *hook = predicate->hook;
  switch (predicate->test) {
  case TEST_TYPE:
    return judge_part(predicate, doc, attr->type ? attr->type : attr_value_type(doc, attr));
  case TEST_ELEMENT:
  case TEST_ELEMENTS: return attr->type ? test_type(predicate, doc, attr->type) : NO;
  case TEST_ITEMS: return attr->kind == ATTR_ARRAY ? test_items(predicate, doc, attr) : YES;
  case TEST_NTH:
  case TEST_NUMBERS:
    if (attr->kind == ATTR_ARRAY) return test_items(predicate, doc, attr);
    return attr->kind == ATTR_DENSE_ARRAY ? test_numbers(predicate, attr->integers, attr->count)
                                          : NO;
  case TEST_NATIVE: return verdict_of(hook->accepts_attribute && hook->accepts_attribute(attr));
  case TEST_CLASS:
  case TEST_INTERFACE:
    if (hook && hook->accepts_attribute && hook->accepts_attribute(attr)) return YES;
    return test_class(predicate, attr->kind == ATTR_DIALECT ? attr->name : NULL,
                      attr_implements(attr, predicate->name->str));
  case TEST_PARAMETER:
    return attr->def            ? test_parameter(predicate, doc, attr->def, attr)
           : attr_is_text(attr) ? MAYBE
                                : NO;
  case TEST_KIND: return verdict_of(predicate->attribute_kinds >> attr->kind & 1);
  case TEST_NAME: return is_named(predicate, attr->kind == ATTR_STRING ? attr->text : attr->name);
  case TEST_COUNT:
    if (attr->kind == ATTR_DENSE) return in_range(predicate, type_element_count(attr->type));
    return in_range(predicate, attr->count);
  case TEST_VALUE: return attr->text ? MAYBE : in_range(predicate, attr->integer);
  case TEST_BITS: return in_range(predicate, __builtin_popcountll((uint64_t)attr->integer));
  default: return NO;
  }
}

static Verdict test_op(const Predicate *predicate, Document *doc, const Op *op) {
  Str name = predicate->name->str;
  const Field *field = predicate->test == TEST_FIELD
                           ? def_field(op->info->def, str_slice(name, 1, name.length))
                           : NULL;
  ValueList values = field ? op_field_values(op, field) : (ValueList){0};
  return values.count ? judge_part(predicate, doc, values.items[0]->type) : MAYBE;
}

static Verdict judge(const Predicate *predicate, const Subject *subject) {
  switch (predicate->test) {
  case TEST_UNKNOWN: return MAYBE;
  case TEST_NOT: return opposite(judge(predicate->children[0], subject));
  case TEST_AND:
  case TEST_OR: {
    // "Some holds" is "not all fail".
    bool is_or = predicate->test == TEST_OR;
    Verdict all = YES;
    for (uint32_t i = 0; i < predicate->count && all; i++) {
      Verdict one = judge(predicate->children[i], subject);
      all = both(all, is_or ? opposite(one) : one);
    }
    return is_or ? opposite(all) : all;
  }
  default: break;
  }
  if (subject->type) return test_type(predicate, subject->doc, subject->type);
  if (subject->attr) return test_attribute(predicate, subject->doc, subject->attr);
  if (subject->op) return test_op(predicate, subject->doc, subject->op);
  return in_range(predicate, subject->number);
}

static inline Pair *accepted_slot(Document *doc, const Constraint *constraint, uint32_t id) {
  return &doc->registry->accepted[((uintptr_t)constraint / 8 + id) % ACCEPTED_CACHE_SIZE];
}

Verdict judge_type(Document *doc, const Constraint *constraint, const Type *type) {
  Pair *cached = accepted_slot(doc, constraint, type->id);
  if (LIKELY(cached->key == constraint && cached->value == type)) return YES;
  Verdict verdict = judge(constraint->predicate, &(Subject){doc, .type = type});
  if (verdict == YES) *cached = (Pair){constraint, type};
  return verdict;
}

Verdict judge_attribute(Document *doc, const Constraint *constraint, const Attr *attr) {
  // Each symbol has a name of its own, but to most constraints all names are alike.
  static const char any_name[2];
  bool is_reference = attr_is_flat_reference(attr);
  bool is_any_name = (is_reference || (attr->kind == ATTR_STRING && !attr->type)) &&
                     !constraint->predicate->tells_names_apart;
  const void *value = is_any_name ? (const void *)&any_name[is_reference] : attr;
  Pair *cached = accepted_slot(doc, constraint, is_any_name ? is_reference : attr->id);
  if (cached->key == constraint && cached->value == value) return YES;
  if (constraint->syntax == SYNTAX_INTEGER_ENUM &&
      !enum_has_value(constraint->enumeration, attr->integer))
    return NO;
  Verdict verdict = judge(constraint->predicate, &(Subject){doc, .attr = attr});
  if (verdict == YES) *cached = (Pair){constraint, value};
  return verdict;
}

Verdict judge_region(const Constraint *constraint, const Region *region) {
  return judge(constraint->predicate, &(Subject){.number = region->block_count});
}

Verdict judge_op(Document *doc, const Predicate *predicate, const Op *op) {
  return judge(predicate, &(Subject){doc, .op = op});
}

bool constraint_can_store(Document *doc, const Constraint *constraint, const Attr *attr) {
  if (constraint->dialect_name)
    return attr->kind == ATTR_DIALECT && names_equal(attr->name, constraint->dialect_name);
  // An enum's class holds only its cases.
  if (constraint->syntax == SYNTAX_INTEGER_ENUM)
    return attr->kind == ATTR_INTEGER && attr->type == registry_type(doc, constraint->type) &&
           enum_has_value(constraint->enumeration, attr->integer);
  return !constraint->storage || constraint_accepts_attribute(doc, constraint->storage, attr);
}

bool constraint_wants_flat_reference(const Constraint *constraint) {
  return constraint_is_stored_as(constraint, "FlatSymbolRefAttr");
}

Str constraint_summary(const Constraint *constraint) { return constraint->summary; }

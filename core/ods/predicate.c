// Checks a type, an attribute or a region against a constraint.
#include "ir/parameters.h"
#include "ods/constraint.h"
#include "ods/registry.h"

// A type, an attribute, or else a region, of which only the size can be tested.
typedef struct {
  Document *doc;
  const Type *type;
  const Attr *attr;
  uint32_t block_count;
} Subject;

static Verdict verdict_of(bool holds) { return holds ? YES : NO; }
static Verdict both(Verdict a, Verdict b) { return a < b ? a : b; }

static Verdict judge(const Predicate *predicate, const Subject *subject);

static Verdict judge_type(const Predicate *predicate, Document *doc, const Type *type) {
  return type ? judge(predicate, &(Subject){doc, .type = type}) : NO;
}

static Verdict in_range(const Predicate *predicate, int64_t number) {
  return verdict_of(predicate->min <= number && number <= predicate->max);
}

static Verdict is_named(const Predicate *predicate, const Name *name) {
  return verdict_of(name && names_equal(name, predicate->name));
}

static Verdict test_type(const Predicate *predicate, Document *doc, const Type *type) {
  if (type->kind == TYPE_UNKNOWN) return MAYBE;
  // Of a type that is kept as text, the shape and the width are not known.
  if (type_is_text(type) && predicate->test >= TEST_WIDTH) return MAYBE;
  Verdict verdict = YES;
  switch (predicate->test) {
  case TEST_ELEMENT: return judge_type(predicate->children[0], doc, type->element);
  case TEST_MEMBERS:
    for (uint32_t i = 0; i < type->members.count && verdict; i++)
      verdict = both(verdict, judge_type(predicate->children[0], doc, type->members.items[i]));
    return verdict;
  case TEST_NATIVE:
    return verdict_of(predicate->hook->accepts_type && predicate->hook->accepts_type(type));
  case TEST_KIND: return verdict_of(predicate->type_kinds >> type->kind & 1);
  case TEST_IMPLEMENTS: return type_implements(type, predicate->name->str);
  case TEST_NAME: return is_named(predicate, type->name);
  case TEST_WIDTH: return in_range(predicate, type->width);
  case TEST_SIGNEDNESS: return in_range(predicate, type->signedness);
  case TEST_RANK: return in_range(predicate, type->unranked ? -1 : (int64_t)type->rank);
  case TEST_STATIC: return in_range(predicate, type_is_shaped(type) && type_has_static_shape(type));
  case TEST_SCALABLE: return in_range(predicate, type->scalable != NULL);
  default: return NO;
  }
}

static Verdict test_attribute(const Predicate *predicate, Document *doc, const Attr *attr) {
  Verdict verdict = YES;
  switch (predicate->test) {
  case TEST_TYPE:
    return judge_type(predicate->children[0], doc,
                      attr->type ? attr->type : attr_value_type(doc, attr));
  case TEST_ITEMS:
    for (uint32_t i = 0; attr->kind == ATTR_ARRAY && i < attr->count && verdict; i++)
      verdict =
          both(verdict, judge(predicate->children[0], &(Subject){doc, .attr = attr->items[i]}));
    return verdict;
  case TEST_NATIVE:
    return verdict_of(predicate->hook->accepts_attribute &&
                      predicate->hook->accepts_attribute(attr));
  case TEST_KIND: return verdict_of(predicate->attribute_kinds >> attr->kind & 1);
  case TEST_IMPLEMENTS: return attr_implements(attr, predicate->name->str);
  case TEST_NAME: return is_named(predicate, attr->kind == ATTR_STRING ? attr->text : attr->name);
  case TEST_COUNT: return in_range(predicate, attr->count);
  case TEST_VALUE: return attr->text ? MAYBE : in_range(predicate, attr->integer);
  case TEST_BITS: return in_range(predicate, __builtin_popcountll((uint64_t)attr->integer));
  default: return NO;
  }
}

static Verdict judge(const Predicate *predicate, const Subject *subject) {
  if (predicate->test == TEST_UNKNOWN) return MAYBE;
  if (predicate->test == TEST_NOT) return YES - judge(predicate->children[0], subject);
  if (predicate->test <= TEST_OR) {
    // "Some holds" is "not all fail".
    bool is_or = predicate->test == TEST_OR;
    Verdict all = YES;
    for (uint32_t i = 0; i < predicate->count && all; i++) {
      Verdict one = judge(predicate->children[i], subject);
      all = both(all, is_or ? YES - one : one);
    }
    return is_or ? YES - all : all;
  }
  if (subject->type) return test_type(predicate, subject->doc, subject->type);
  if (subject->attr) return test_attribute(predicate, subject->doc, subject->attr);
  return in_range(predicate, subject->block_count);
}

static inline Pair *accepted_slot(Document *doc, const Constraint *constraint, uint32_t id) {
  return &doc->registry->accepted[((uintptr_t)constraint / 8 + id) % ACCEPTED_CACHE_SIZE];
}

bool constraint_accepts_type(Document *doc, Constraint *constraint, const Type *type) {
  Pair *cached = accepted_slot(doc, constraint, type->id);
  if (LIKELY(cached->key == constraint && cached->value == type)) return true;
  if (!judge_type(constraint->predicate, doc, type)) return false;
  *cached = (Pair){constraint, type};
  return true;
}

bool constraint_accepts_attribute(Document *doc, Constraint *constraint, const Attr *attr) {
  Pair *cached = accepted_slot(doc, constraint, attr->id);
  if (cached->key == constraint && cached->value == attr) return true;
  if (!judge(constraint->predicate, &(Subject){doc, .attr = attr})) return false;
  if (constraint->syntax == SYNTAX_INTEGER_ENUM &&
      !enum_has_value(constraint->enumeration, attr->integer))
    return false;
  *cached = (Pair){constraint, attr};
  return true;
}

bool constraint_accepts_region(const Constraint *constraint, const Region *region) {
  return judge(constraint->predicate, &(Subject){.block_count = region->block_count}) != NO;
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

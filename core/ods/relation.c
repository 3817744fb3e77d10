// Relations between the types of an op's fields: AllTypesMatch, TypesMatchWith and their like.
#include "ir/parameters.h"
#include "ods/constraint.h"

static const char relation_names[] = "type element shape rank elements derived";
static const char transform_names[] =
    "$_self element_type i1_same_shape inputs results element_type_or_self";

// The C++ that real definitions give for the same transforms.
static const char *const transform_endings[] = {
    [TRANSFORM_ELEMENT] = "($_self).getElementType()",
    [TRANSFORM_I1] = "getI1SameShape($_self)",
    [TRANSFORM_INPUTS] = "($_self).getInputs()",
    [TRANSFORM_RESULTS] = "($_self).getResults()",
};

// Whether `code` is one call: a name, perhaps with template arguments, and then `ending`.
static bool is_single_call(Str code, const char *ending) {
  return str_ends_with(code, ending) &&
         str_find(code, 0, "(") >= code.length - (uint32_t)strlen(ending);
}

static bool compile_transform(Ods *ods, Relation *relation, Str code) {
  if (str_starts_with(code, ".")) {
    relation->parameter = terminated(ods, str_slice(code, 1, code.length));
    relation->transform = TRANSFORM_PARAMETER;
    return true;
  }
  uint32_t transform = str_word_index(transform_names, code);
  for (uint32_t i = TRANSFORM_ELEMENT; i <= TRANSFORM_RESULTS; i++)
    if (is_single_call(code, transform_endings[i])) transform = i;
  if (is_single_call(code, "getElementTypeOrSelf($_self)")) transform = TRANSFORM_ELEMENT_OR_SELF;
  relation->transform = transform == NOT_FOUND ? TRANSFORM_HOOK : transform;
  if (transform != NOT_FOUND) return true;
  relation->hook = builtin_hook(ods, code.length ? code : relation->summary);
  return relation->hook && (relation->hook->derive_type || relation->hook->derive_types);
}

static const Relation *compile_op_predicate(Ods *ods, Relation *relation, const Item *trait) {
  const Predicate *predicate = compile_predicate(ods, get(ods, trait, "predicate"));
  relation->kind = OP_PREDICATE;
  relation->hook = builtin_hook(ods, relation->summary);
  if (relation->hook && relation->hook->holds) {
    relation->reads_only_types = relation->hook->reads_only_types;
    return relation;
  }
  *relation = (Relation){OP_PREDICATE, .predicate = predicate, .reads_only_types = true,
                         .summary = relation->summary};
  if (!predicate->unknown.length) return relation;
  ods_warn(ods, trait->text, "C++ is not run, so it goes unchecked that %S", relation->summary);
  return NULL;
}

const Relation *compile_relation(Ods *ods, const OpDef *def, const Item *trait) {
  const Item *names = get(ods, trait, "fields");
  Relation *relation = NEW(ods->arena, Relation);
  uint32_t kind = str_word_index(relation_names, get_string(ods, trait, "relation"));
  relation->kind = kind == NOT_FOUND ? SAME_TYPE : kind;
  relation->summary = get_string(ods, trait, "summary");
  if (item_is(trait, "PredOpTrait")) return compile_op_predicate(ods, relation, trait);
  relation->reads_only_types = true;
  relation->fields = NEW_ARRAY(ods->arena, const Field *, names->count);
  for (; relation->count < names->count; relation->count++) {
    Str name = names->items[relation->count]->text;
    const FieldList *results = &def->fields[FIELD_RESULT];
    const Field *field =
        str_is(name, "#result") && results->count ? results->items : def_field(def, name);
    if (!field || field->kind > FIELD_ATTRIBUTE) {
      ods_error(ods, name, "the op has no operand, result or attribute named '%S'", name);
      return NULL;
    }
    relation->fields[relation->count] = field;
    relation->reads_only_types &= field->kind != FIELD_ATTRIBUTE;
  }
  if (kind != DERIVED_TYPE) return relation;
  Str code = get_string(ods, trait, "transformer");
  Str comparator = get_string(ods, trait, "comparator");
  if (relation->count == 2 && !comparator.length && compile_transform(ods, relation, code))
    return relation;
  ods_warn(ods, code, "C++ is not run, so it goes unchecked that %S", relation->summary);
  return NULL;
}

Verdict relation_derive(Document *doc, const Relation *relation, const Type **type,
                        TypeList *derived) {
  const Type *from = *type;
  *derived = (TypeList){type, 1};
  switch (relation->transform) {
  case TRANSFORM_NONE: break;
  case TRANSFORM_ELEMENT: *type = from->element ? from->element : from; break;
  case TRANSFORM_ELEMENT_OR_SELF:
    if (type_is_shaped(from) || type_implements(from, str_of("ShapedType")))
      *type = from->element ? from->element : type_unknown(doc);
    break;
  case TRANSFORM_PARAMETER:
    *type = type_parameter_type(from, relation->parameter);
    // The method may be one that reads no parameter.
    if (!*type && (from->def || type_is_text(from))) *type = type_unknown(doc);
    break;
  case TRANSFORM_I1: *type = type_with_element(doc, from, type_integer(doc, 1)); break;
  case TRANSFORM_INPUTS:
  case TRANSFORM_RESULTS:
    *derived = relation->transform == TRANSFORM_INPUTS ? from->members : from->results;
    return from->kind == TYPE_FUNCTION ? YES : NO;
  case TRANSFORM_HOOK:
    if (relation->hook->derive_types)
      return relation->hook->derive_types(doc, from, derived) ? YES : NO;
    *type = relation->hook->derive_type(doc, from);
    break;
  }
  return !*type ? NO : (*type)->kind == TYPE_UNKNOWN ? MAYBE : YES;
}

// The type of an attribute, or of the first value; NULL if there is none or it is not known.
static const Type *field_type(Document *doc, const Op *op, const Field *field) {
  const Type *type = NULL;
  if (field->kind == FIELD_ATTRIBUTE) {
    const Attr *attr = op_field_attribute(op, field);
    if (attr) type = attr_value_type(doc, attr);
  } else {
    ValueList values = op_field_values(op, field);
    if (values.count) type = values.items[0]->type;
  }
  return type && type->kind != TYPE_UNKNOWN ? type : NULL;
}

static bool has_derived_types(Document *doc, const Relation *relation, const Op *op,
                              TypeList derived) {
  if (!relation_derives_list(relation)) {
    const Type *to = field_type(doc, op, relation->fields[1]);
    return !to || types_match(derived.items[0], to);
  }
  ValueList values = op_field_values(op, relation->fields[1]);
  if (values.count != derived.count) return false;
  for (uint32_t i = 0; i < values.count; i++)
    if (!types_match(values.items[i]->type, derived.items[i])) return false;
  return true;
}

static Verdict judge_derivation(Document *doc, const Relation *relation, const Op *op) {
  const Type *from = field_type(doc, op, relation->fields[0]);
  bool is_needed = relation_derives_list(relation) || field_type(doc, op, relation->fields[1]);
  if (!from || !is_needed) return YES;
  TypeList derived;
  Verdict verdict = relation_derive(doc, relation, &from, &derived);
  return verdict && has_derived_types(doc, relation, op, derived) ? verdict : NO;
}

// A dialect's type may be shaped too.
static const Type *element_or_self(const Type *type) {
  bool is_shaped = type->kind != TYPE_DIALECT || type_implements(type, str_of("ShapedType"));
  return type->element && type->kind != TYPE_COMPLEX && is_shaped ? type->element : type;
}

static bool types_agree(RelationKind kind, const Type *a, const Type *b) {
  if (kind == SAME_TYPE) return types_match(a, b);
  if (kind == SAME_ELEMENT) return types_match(element_or_self(a), element_or_self(b));
  if (kind == SAME_ELEMENT_COUNT) return type_element_count(a) == type_element_count(b);
  if (a->unranked || b->unranked) return true;
  return a->rank == b->rank &&
         (kind == SAME_RANK || !a->rank || !memcmp(a->shape, b->shape, a->rank * sizeof *a->shape));
}

static bool lists_agree(const Relation *relation, const Op *op) {
  ValueList first = op_field_values(op, relation->fields[0]);
  for (uint32_t i = 1; i < relation->count; i++) {
    ValueList other = op_field_values(op, relation->fields[i]);
    if (other.count != first.count) return false;
    for (uint32_t k = 0; k < first.count; k++)
      if (!types_match(first.items[k]->type, other.items[k]->type)) return false;
  }
  return true;
}

static bool compares_lists(const Relation *relation) {
  for (uint32_t i = 0; i < relation->count; i++)
    if (relation->fields[i]->arity != ARITY_VARIADIC) return false;
  return relation->kind == SAME_TYPE && relation->count;
}

Verdict judge_relation(Document *doc, const Relation *relation, const Op *op) {
  if (relation->kind == DERIVED_TYPE) return judge_derivation(doc, relation, op);
  if (relation->predicate) return judge_op(doc, relation->predicate, op);
  if (relation->hook) return relation->hook->holds(doc, op) ? YES : NO;
  if (compares_lists(relation)) return lists_agree(relation, op) ? YES : NO;
  const Type *first = NULL;
  for (uint32_t i = 0; i < relation->count; i++) {
    const Type *type = field_type(doc, op, relation->fields[i]);
    if (!first)
      first = type;
    else if (type && !types_agree(relation->kind, first, type))
      return NO;
  }
  return YES;
}

Str relation_summary(const Relation *relation) { return relation->summary; }

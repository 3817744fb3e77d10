// The generic form: `"name"(operands) [successors] <properties> (regions) {attributes} : type`.
#include "parse/op_state.h"
#include "parse/properties.h"

typedef struct {
  bool is_written;
  const Attr *value; // NULL for a dictionary that is written out, whose entries are enough.
  Slice entries;     // On `p->entries`.
} Properties;

static bool parse_successors(Parser *p) {
  const OpInfo *info = current_op(p)->info;
  if (info_is_verified(info) && !info_has(info, TRAIT_TERMINATOR)) {
    return syntax_error(p, here(p), "successors in non-terminator");
  }
  advance(p);
  if (at_token(p, ']')) return wrong_token(p, "expected list element");
  do {
    if (!parse_successor(p)) return false;
  } while (accept(p, ','));
  return accept(p, ']') || wrong_token(p, "expected ',' or ']'");
}

static bool parse_properties(Parser *p, Properties *properties, const char *context) {
  Tracking tracking = p->tracking;
  const OpInfo *info = current_op(p)->info;
  if (!info_is_registered(info)) parser_hide(p, UNTRACKED_IN_PROPERTIES);
  *properties = (Properties){.is_written = true, .entries.first = p->entries.count};
  uint32_t from = here(p);
  bool ok = at_token(p, '{') ? parse_entries(p, &properties->entries)
                             : (properties->value = parse_attribute(p, NULL)) != NULL;
  p->tracking = tracking;
  const Attr *aliased = properties->value;
  if (attr_is(aliased, ATTR_DICTIONARY)) {
    for (uint32_t i = 0; i < aliased->count; i++) {
      OpAttr entry = {aliased->names[i], aliased->items[i], {from, p->previous_end}, 0, false};
      VEC_PUSH(p->arena, p->entries, entry);
    }
    properties->entries.count = aliased->count;
  }
  return ok && expect_in(p, '>', context);
}

static bool parse_regions(Parser *p) {
  do {
    if (!parse_region(p, (Slice){0}, false)) return false;
  } while (accept(p, ','));
  return expect_in(p, ')', " to end region list");
}

static bool parse_op_type(Parser *p, Slice operands) {
  if (!expect_in(p, ':', " followed by operation type")) return false;
  uint32_t at = here(p);
  const Type *type = parse_type(p);
  if (!type) return false;
  if (type->kind != TYPE_FUNCTION) return syntax_error(p, at, "expected function type");
  add_results(p, type->results);
  if (type->members.count != operands.count) {
    // MLIR writes a zero byte where the singular has no "s".
    return syntax_error(p, at, "expected %u operand type%c but had %u", operands.count,
                        operands.count == 1 ? 0 : 's', type->members.count);
  }
  return resolve_operands(p, operands, type->members, at);
}

static uint32_t segment_count(const OpDef *def, const Field *field) {
  return def->fields[field->name->str.text[0] == 'o' ? FIELD_OPERAND : FIELD_RESULT].count;
}

static bool is_i32_array(const Attr *value) {
  return attr_is(value, ATTR_DENSE_ARRAY) && type_is_signless(value->type, 32);
}

static bool can_store(Parser *p, const OpDef *def, const Field *field, const Attr *value) {
  if (!field->is_segment_sizes) return constraint_can_store(p->doc, field->constraint, value);
  return is_i32_array(value) && value->count == segment_count(def, field);
}

// MLIR goes through inherent attributes by name, and the segment sizes last.
static bool comes_before(const Field *a, const Field *b) {
  if (!b || a->is_segment_sizes != b->is_segment_sizes) return !b || b->is_segment_sizes;
  return str_compare(a->name->str, b->name->str) < 0;
}

static Str find_bad_attribute(Parser *p, bool only_in_dictionary) {
  const Op *op = current_op(p);
  const OpDef *def = op->info->def;
  const Field *bad = NULL;
  // The rules of the old spelling check attributes only when verifying.
  if (!def || p->doc->is_legacy) return (Str){0};
  for (uint32_t i = p->op->base.attributes; i < p->ops->attributes.count; i++) {
    const OpAttr *attribute = &p->ops->attributes.items[i];
    if (only_in_dictionary && !attribute->key_from) continue;
    const Field *field = def_attribute(def, attribute->name);
    if (field && !field->is_segment_sizes && !field->constraint->is_property &&
        comes_before(field, bad) &&
        !constraint_accepts_attribute(p->doc, field->constraint, attribute->value)) {
      bad = field;
    }
  }
  if (!bad) return (Str){0};
  return message(p->arena, "'%O' op attribute '%N' failed to satisfy constraint: %S", op, bad->name,
                 constraint_summary(bad->constraint));
}

Str find_bad_inherent_attribute(Parser *p) { return find_bad_attribute(p, true); }

// A dictionary's entry that its property cannot hold is dropped without a word.
static void drop_unstorable_attributes(Parser *p, const OpDef *def) {
  OpParser *ops = p->ops;
  uint32_t kept = p->op->base.attributes;
  for (uint32_t i = kept; i < ops->attributes.count; i++) {
    OpAttr attribute = ops->attributes.items[i];
    const Field *field = def_attribute(def, attribute.name);
    if (field && !field->constraint->is_property && !can_store(p, def, field, attribute.value)) {
      hide_uses(p, attribute.written, UNTRACKED_IN_PROPERTIES);
    } else {
      ops->attributes.items[kept++] = attribute;
    }
  }
  ops->attributes.count = kept;
}

void settle_custom_attributes(Parser *p, const OpDef *def) {
  if (p->op->is_format_like || p->doc->is_legacy) return;
  const Name *name = find_repeated_attribute(p);
  if (name)
    custom_error(p, op_name_at(p), "attribute '%N' occurs more than once in the attribute list",
                 name);
  drop_unstorable_attributes(p, def);
}

static COLD bool refuse_properties(Parser *p, Properties properties, Str reason) {
  const Attr *value = properties.value ? properties.value : dictionary_of(p, properties.entries);
  return parse_error(p, CODE_INVALID_ATTRIBUTE, op_name_at(p),
                     "invalid properties %A for op %O: %S", value, current_op(p), reason);
}

static COLD Str conversion_failure(Parser *p, const Field *field, const Attr *value) {
  if (!field->is_segment_sizes) {
    return message(p->arena, "Invalid attribute `%N` in property conversion: %A", field->name,
                   value);
  }
  if (!is_i32_array(value)) return str_of("expected DenseI32ArrayAttr for key `value`");
  return message(p->arena, "size mismatch in attribute conversion: %u vs %u", value->count,
                 segment_count(current_op(p)->info->def, field));
}

static const Field *property_field(Parser *p, const OpDef *def, const Name *name) {
  const Field *field = def_attribute(def, name);
  if (LIKELY(field) || !name_is(name, "operand_segment_sizes")) return field;
  return def_attribute(def, intern_text(p->doc, "operandSegmentSizes"));
}

static void store_properties(Parser *p, const OpDef *def, Properties properties) {
  const Field *bad = NULL;
  const Attr *bad_value = NULL;
  Str unconverted = {0};
  for (uint32_t i = 0; i < properties.entries.count; i++) {
    OpAttr entry = p->entries.items[properties.entries.first + i];
    if (def) {
      const Field *field = property_field(p, def, entry.name);
      if (!field) {
        if (entry.value->holds & HOLDS_REFERENCE)
          hide_uses(p, entry.written, UNTRACKED_IN_PROPERTIES);
        continue;
      }
      entry.name = intern_kept(p->doc, field->name);
      if (field->constraint->is_property) {
        entry.value = convert_property(p, field, entry.value, &unconverted);
        if (!entry.value) continue;
      } else if (!can_store(p, def, field, entry.value) && comes_before(field, bad)) {
        bad = field;
        bad_value = entry.value;
      }
    }
    entry.is_inherent = true;
    push_attribute(p, entry);
  }
  if (bad || unconverted.length)
    refuse_properties(p, properties, bad ? conversion_failure(p, bad, bad_value) : unconverted);
  if (def || !properties.is_written || properties.entries.count) return;
  const Attr *whole = properties.value ? properties.value : dictionary_of(p, properties.entries);
  push_attribute(p, (OpAttr){.name = intern_text(p->doc, ""), .value = whole, .is_inherent = true});
}

static void take_properties(Parser *p, const OpDef *def, Properties properties) {
  if (def && def->fields[FIELD_ATTRIBUTE].count == 0) {
    refuse_properties(p, properties, str_of("this operation does not support properties"));
  } else if (def && properties.value && !attr_is(properties.value, ATTR_DICTIONARY)) {
    refuse_properties(p, properties, str_of("expected DictionaryAttr to set properties"));
  } else {
    store_properties(p, def, properties);
  }
}

// The whole op has been read by now, so these errors need no recovery.
static void settle_attributes(Parser *p, Properties properties) {
  const OpDef *def = current_op(p)->info->def;
  if (!properties.is_written) {
    Str problem = find_bad_inherent_attribute(p);
    if (problem.length) parse_error(p, CODE_CONSTRAINT_FAILED, op_name_at(p), "%S", problem);
  }
  if (def && !p->op_has_failed && !p->doc->is_legacy) drop_unstorable_attributes(p, def);
  if (properties.is_written) take_properties(p, def, properties);
}

bool parse_properties_and_dictionary(Parser *p) {
  Properties properties = {0};
  if (accept(p, '<') && !parse_properties(p, &properties, "")) return false;
  if (properties.is_written) take_properties(p, current_op(p)->info->def, properties);
  return parse_attribute_dictionary(p);
}

bool check_added_attributes(Parser *p, uint32_t at) {
  Str problem = find_bad_attribute(p, false);
  return !problem.length || custom_error(p, at, "%S", problem);
}

bool parse_generic_op(Parser *p) {
  Slice operands;
  Properties properties = {0};
  advance(p);
  if (!expect_in(p, '(', " to start operand list") || !parse_operands(p, 0, &operands) ||
      !expect_in(p, ')', " to end operand list") || (at_token(p, '[') && !parse_successors(p)) ||
      (accept(p, '<') && !parse_properties(p, &properties, " to close properties"))) {
    return false;
  }
  if ((accept(p, '(') && !parse_regions(p)) || !parse_attribute_dictionary(p) ||
      !parse_op_type(p, operands)) {
    // Its name still counts, so that references to it do not fail as well.
    store_properties(p, NULL, properties);
    return false;
  }
  if (UNLIKELY(p->doc->is_legacy)) old_names_of(p)->rename_attributes(p);
  settle_attributes(p, properties);
  return true;
}

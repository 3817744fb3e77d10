// The hand-written syntax of the xegpu dialect's types and attributes, and some of their verifiers.
#include "ir/print_value.h"
#include "parse/value_syntax.h"

// Descriptors: a shape, an element, and attributes

enum { SHAPE, ELEMENT, ENCODING, LAYOUT };

static bool parse_shaped(Parser *p, ValueDraft *draft, bool allow_dynamic) {
  if (!expect(p, '<')) return false;
  uint32_t at = here(p);
  if (!(draft->parameters[SHAPE] = parse_shape_parameter(p, allow_dynamic))) {
    return value_follow_up(p, at, "failed to parse parameter 'shape'");
  }
  at = here(p);
  return (draft->parameters[ELEMENT] = parse_type_parameter(p)) ||
         value_follow_up(p, at, "failed to parse parameter 'elementType'");
}

static bool has_only_defaults(const Attr *attr) {
  for (uint32_t i = 0; i < attr->count; i++) {
    if (attr->items[i]) return false;
  }
  return true;
}

static bool parse_tensor_descriptor(Parser *p, ValueDraft *draft) {
  if (!parse_shaped(p, draft, true)) return false;
  while (accept(p, ',')) {
    uint32_t at = here(p);
    const Attr *attr = parse_attribute(p, NULL);
    if (!attr) return false;
    if (attr_is_dialect(attr, "xegpu.block_tdesc_attr")) {
      draft->parameters[ENCODING] = has_only_defaults(attr) ? NULL : attr;
    } else if (attr_is_dialect(attr, "xegpu.scatter_tdesc_attr")) {
      draft->parameters[ENCODING] = attr;
    } else if (attr_implements(attr, str_of("DistributeLayoutAttr"))) {
      draft->parameters[LAYOUT] = attr;
    } else {
      // MLIR fails here without a message.
      return value_error_at(p, at, "invalid kind of attribute specified");
    }
  }
  return expect(p, '>');
}

static bool parse_memory_descriptor(Parser *p, ValueDraft *draft) {
  if (!parse_shaped(p, draft, false)) return false;
  if (accept(p, ',')) {
    uint32_t at = here(p);
    if (!(draft->parameters[ENCODING] = parse_attribute(p, NULL))) return false;
    if (!attr_is_dialect(draft->parameters[ENCODING], "xegpu.mem_layout")) {
      return value_error_at(p, at, "invalid kind of attribute specified");
    }
  }
  return expect(p, '>');
}

static void put_descriptor(Printer *printer, const Attr *const *parameters, uint32_t last) {
  put(printer, "<");
  put_shape(printer, parameters[SHAPE]);
  put_attribute(printer, parameters[ELEMENT]);
  for (uint32_t i = ENCODING; i <= last; i++) {
    if (parameters[i]) put_format(printer, ", %A", parameters[i]);
  }
  put(printer, ">");
}

static void print_tensor_descriptor(Printer *printer, const Attr *const *parameters,
                                    const Type *type) {
  (void)type;
  put_descriptor(printer, parameters, LAYOUT);
}

static void print_memory_descriptor(Printer *printer, const Attr *const *parameters,
                                    const Type *type) {
  (void)type;
  put_descriptor(printer, parameters, ENCODING);
}

// Attributes

// `<stride = [1, 16]>`, kept as a dictionary.
static bool parse_memory_layout(Parser *p, ValueDraft *draft) {
  Slice entries = {p->entries.count, 0};
  if (!expect(p, '<')) return false;
  do {
    if (!at_token(p, TOKEN_IDENTIFIER))
      return value_error_at(p, here(p), "expected valid attribute name");
    OpAttr entry = {.name = parse_any_keyword(p)};
    // It has two keys of its own, so few enough to compare with each other.
    for (uint32_t i = 0; i < entries.count && i < PARAMETER_LIMIT; i++) {
      if (p->entries.items[entries.first + i].name != entry.name) continue;
      return value_error_at(p, here(p), "duplicate key '%N in mem layout attribute", entry.name);
    }
    if (!expect(p, '=') || !(entry.value = parse_attribute(p, NULL))) return false;
    VEC_PUSH(p->arena, p->entries, entry);
    entries.count++;
  } while (accept(p, ','));
  draft->parameters[0] = dictionary_of(p, entries);
  p->entries.count = entries.first;
  return expect(p, '>');
}

static void print_memory_layout(Printer *printer, const Attr *const *parameters, const Type *type) {
  (void)type;
  const Attr *entries = parameters[0];
  put(printer, "<");
  for (uint32_t i = 0; i < entries->count && put_comma(printer, i); i++) {
    put_format(printer, "%N = %A", entries->names[i], entries->items[i]);
  }
  put(printer, ">");
}

static bool verify_scatter(Parser *p, ValueDraft *draft) {
  const Attr *size = draft_parameter(draft, "chunk_size");
  return !size || size->integer > 0 || value_error(p, draft, "invalid chunk size");
}

static bool verify_range(Parser *p, ValueDraft *draft) {
  int64_t start = draft->parameters[0]->integer;
  int64_t end = draft->parameters[1]->integer;
  return start < end ||
         value_error(p, draft, "'end' : %d must be greater than 'start' : %d", end, start);
}

static bool verify_same_rank(Parser *p, const ValueDraft *draft, const char *a, const char *b) {
  const Attr *first = draft_parameter(draft, a);
  const Attr *second = draft_parameter(draft, b);
  if (!first || !second || first->count == second->count) return true;
  if (strcmp(a, "inst_data") != 0) {
    return value_error(p, draft, "expected %s and %s to have the same rank", a, b);
  }
  return value_error(p, draft, "expected %s and %s to have the same rank, got %s %u, %s %u", a, b,
                     a, first->count, b, second->count);
}

static bool verify_data(Parser *p, const ValueDraft *draft, const char *data, const char *layout) {
  if (draft_parameter(draft, data) && !draft_parameter(draft, layout)) {
    return value_error(p, draft, "expected %s being used with %s", layout, data);
  }
  return verify_same_rank(p, draft, data, layout);
}

static bool verify_layout(Parser *p, ValueDraft *draft) {
  bool has_layout = draft_parameter(draft, "sg_layout") || draft_parameter(draft, "lane_layout");
  if (!has_layout && !draft_parameter(draft, "inst_data")) {
    return value_error(p, draft, "expected at least one of sg_layout, inst_data or lane_layout");
  }
  return verify_same_rank(p, draft, "sg_layout", "inst_data") &&
         verify_same_rank(p, draft, "sg_layout", "lane_layout") &&
         verify_same_rank(p, draft, "inst_data", "lane_layout") &&
         verify_data(p, draft, "sg_data", "sg_layout") &&
         verify_data(p, draft, "lane_data", "lane_layout") &&
         (has_layout || !draft_parameter(draft, "order") ||
          value_error(p, draft, "expected sg_layout/lane_layout being used with order")) &&
         verify_same_rank(p, draft, "order", "sg_layout") &&
         verify_same_rank(p, draft, "order", "lane_layout");
}

const Hook xegpu_value_hooks[] = {
    {"!xegpu.tensor_desc", .parse_value = parse_tensor_descriptor,
     .print_value = print_tensor_descriptor},
    {"!xegpu.mem_desc", .parse_value = parse_memory_descriptor,
     .print_value = print_memory_descriptor},
    {"#xegpu.scatter_tdesc_attr", .verify_value = verify_scatter},
    {"#xegpu.mem_layout", .parse_value = parse_memory_layout, .print_value = print_memory_layout},
    {"#xegpu.range", .verify_value = verify_range},
    {"#xegpu.layout", .verify_value = verify_layout},
    {0},
};

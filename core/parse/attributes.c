#include <stdlib.h>

#include "parse/value_parts.h"

// Up to this many keys are compared with each other; more are hashed.
enum { FEW_KEYS = 32 };

// Those before KEYWORD_ARRAY can begin an optional attribute.
static const char keywords[] = "true false unit dense affine_map loc dense_resource sparse "
                               "affine_set array strided distinct";
enum {
  KEYWORD_TRUE,
  KEYWORD_FALSE,
  KEYWORD_UNIT,
  KEYWORD_DENSE,
  KEYWORD_AFFINE_MAP,
  KEYWORD_LOC,
  KEYWORD_DENSE_RESOURCE,
  KEYWORD_SPARSE,
  KEYWORD_AFFINE_SET,
  KEYWORD_ARRAY,
  KEYWORD_STRIDED,
  KEYWORD_DISTINCT,
};

bool at_attribute(const Parser *p) {
  switch (p->token.kind) {
  case TOKEN_SYMBOL:
  case TOKEN_FLOAT:
  case TOKEN_INTEGER:
  case TOKEN_HASH:
  case TOKEN_STRING:
  case '{':
  case '[':
  case '-': return true;
  default:
    return at_type(p) || (at_token(p, TOKEN_IDENTIFIER) &&
                          str_word_index(keywords, token_text(p)) < KEYWORD_ARRAY);
  }
}

// A single `:` is left for the caller, except that MLIR drops one that no token follows.
static bool accept_double_colon(Parser *p) {
  if (!at_token(p, ':')) return false;
  Token next;
  lex(p->text, p->token.range.to, p->end, &next);
  if (next.kind != ':' && next.kind != TOKEN_END && next.kind != TOKEN_ERROR) return false;
  advance(p);
  return accept(p, ':');
}

const Attr *parse_reference(Parser *p) {
  uint32_t first = p->names.count;
  Range range = p->token.range;
  for (;;) {
    Name *name = token_name(p);
    VEC_PUSH(p->arena, p->names, name);
    range.to = p->token.range.to;
    advance(p);
    if (!accept_double_colon(p)) break;
    if (!at_token(p, TOKEN_SYMBOL)) {
      syntax_error(p, here(p), "expected nested symbol reference identifier");
      return NULL;
    }
  }
  const Attr *reference = attr_reference(p->doc, p->names.items + first, p->names.count - first);
  p->names.count = first;
  record_reference(p, reference, range, false);
  return reference;
}

// Dictionaries

// `seen` takes over from the entries on the stack once those are many.
static bool is_new_key(Parser *p, uint32_t first, NameTable *seen, const Name *key) {
  uint32_t count = p->entries.count - first;
  if (LIKELY(count < FEW_KEYS)) {
    for (uint32_t i = 0; i < count; i++) {
      if (p->entries.items[first + i].name == key) return false;
    }
    return true;
  }
  while (seen->count < count) {
    names_intern(p->arena, seen, p->entries.items[first + seen->count].name->str);
  }
  names_intern(p->arena, seen, key->str);
  return seen->count > count;
}

static bool parse_entry(Parser *p, uint32_t first, NameTable *seen) {
  if (!at_token(p, TOKEN_IDENTIFIER) && !at_token(p, TOKEN_STRING)) {
    return wrong_token(p, "expected attribute name");
  }
  OpAttr entry = {.name = token_name(p), .key_from = here(p)};
  if (entry.name->str.length == 0) return syntax_error(p, here(p), "expected valid attribute name");
  if (!is_new_key(p, first, seen, entry.name)) {
    return invalid_attribute(p, here(p), "duplicate key '%N' in dictionary attribute", entry.name);
  }
  advance(p);
  if (accept(p, '=')) {
    entry.written.from = here(p);
    entry.value = parse_attribute(p, NULL);
    if (!entry.value) return false;
  } else {
    entry.written.from = p->previous_end;
    entry.value = attr_unit(p->doc);
  }
  entry.written.to = p->previous_end;
  VEC_PUSH(p->arena, p->entries, entry);
  return true;
}

static bool parse_new_entries(Parser *p, Slice *entries) {
  uint32_t first = p->entries.count;
  bool ok = expect_as(p, '{', " in attribute dictionary");
  if (ok && !at_token(p, '}')) {
    NameTable seen = {0};
    do ok = parse_entry(p, first, &seen);
    while (ok && accept(p, ','));
    if (seen.slots) arena_release_large(p->arena, seen.slots);
  }
  *entries = (Slice){first, p->entries.count - first};
  return ok && expect_as(p, '}', " in attribute dictionary");
}

// A dictionary's entries as they were first written, from `at` on.
typedef struct {
  uint32_t at, count;
  OpAttr items[];
} KnownEntries;

static void push_again(Parser *p, const KnownEntries *known, uint32_t at) {
  VEC_RESERVE(p->arena, p->entries, p->entries.count + known->count);
  uint32_t shift = at - known->at;
  for (uint32_t i = 0; i < known->count; i++) {
    OpAttr *entry = &p->entries.items[p->entries.count++];
    *entry = known->items[i];
    entry->key_from += shift;
    entry->written.from += shift;
    entry->written.to += shift;
  }
}

bool parse_entries(Parser *p, Slice *entries) {
  NewSpelling fresh;
  const KnownEntries *known = recall_spelling(p, SPELLS_ENTRIES, &fresh);
  if (LIKELY(known)) {
    *entries = (Slice){p->entries.count, known->count};
    push_again(p, known, fresh.at);
    return true;
  }
  if (!parse_new_entries(p, entries)) return false;
  if (!entries->count || !can_remember(p, &fresh)) return true;
  KnownEntries *kept = arena_alloc(p->arena, sizeof *kept + entries->count * sizeof(OpAttr));
  *kept = (KnownEntries){fresh.at, entries->count};
  memcpy(kept->items, p->entries.items + entries->first, entries->count * sizeof(OpAttr));
  remember_spelling(p, &fresh, kept);
  return true;
}

static int compare_entries(const void *a, const void *b) {
  return str_compare(((const OpAttr *)a)->name->str, ((const OpAttr *)b)->name->str);
}

const Attr *dictionary_of(Parser *p, Slice entries) {
  Attr dictionary = {.kind = ATTR_DICTIONARY, .count = entries.count};
  if (entries.count == 0) return attr_intern(p->doc, &dictionary);
  // The caller's entries keep their order, so a copy is sorted, in the room above the stacks.
  VEC_RESERVE(p->arena, p->entries, p->entries.count + entries.count);
  VEC_RESERVE(p->arena, p->names, p->names.count + entries.count);
  VEC_RESERVE(p->arena, p->attributes, p->attributes.count + entries.count);
  OpAttr *sorted = p->entries.items + p->entries.count;
  memmove(sorted, p->entries.items + entries.first, entries.count * sizeof(OpAttr));
  uint32_t in_order = 1;
  while (in_order < entries.count &&
         compare_entries(sorted + in_order - 1, sorted + in_order) < 0) {
    in_order++;
  }
  if (in_order < entries.count) qsort(sorted, entries.count, sizeof(OpAttr), compare_entries);
  Name **names = p->names.items + p->names.count;
  const Attr **values = p->attributes.items + p->attributes.count;
  for (uint32_t i = 0; i < entries.count; i++) {
    names[i] = sorted[i].name;
    values[i] = sorted[i].value;
  }
  dictionary.names = names;
  dictionary.items = values;
  return attr_intern(p->doc, &dictionary);
}

static const Attr *parse_dictionary(Parser *p) {
  Slice entries;
  const Attr *dictionary = parse_entries(p, &entries) ? dictionary_of(p, entries) : NULL;
  p->entries.count = entries.first;
  return dictionary;
}

// Other attributes

static const Attr *parse_array(Parser *p) {
  uint32_t first = p->attributes.count;
  advance(p);
  if (accept(p, ']')) return attr_array(p->doc, NULL, 0);
  do {
    const Attr *item = parse_attribute(p, NULL);
    if (!item) return NULL;
    VEC_PUSH(p->arena, p->attributes, item);
  } while (accept(p, ','));
  if (!expect_list_end(p, ']')) return NULL;
  uint32_t count = p->attributes.count - first;
  p->attributes.count = first;
  return attr_array(p->doc, p->attributes.items + first, count);
}

static const Attr *parse_string(Parser *p, const Type *type) {
  Name *text = token_name(p);
  advance(p);
  if (!type && accept(p, ':')) {
    type = parse_type(p);
    if (!type) return NULL;
  }
  if (!type || type->kind == TYPE_NONE) return attr_string(p->doc, text);
  return attr_intern(p->doc, &(Attr){.kind = ATTR_STRING, .text = text, .type = type});
}

bool parse_stride(Parser *p, int64_t *stride) {
  *stride = DYNAMIC_SIZE;
  if (accept(p, '?')) return true;
  uint32_t at = here(p);
  bool is_negative = accept(p, '-');
  uint64_t value;
  if (!at_token(p, TOKEN_INTEGER) || !token_unsigned(p, &value) || value > INT64_MAX) {
    return syntax_error(p, at, "expected a 64-bit signed integer or '?'");
  }
  advance(p);
  *stride = is_negative ? -(int64_t)value : (int64_t)value;
  return true;
}

bool parse_strides(Parser *p) {
  if (!expect(p, '[')) return false;
  if (accept(p, ']')) return true;
  do {
    int64_t stride;
    if (!parse_stride(p, &stride)) return false;
    VEC_PUSH(p->arena, p->integers, stride);
  } while (accept(p, ','));
  return expect(p, ']');
}

const Attr *strided_layout(Parser *p, uint32_t first, int64_t offset) {
  Attr layout = {.kind = ATTR_STRIDED, .count = p->integers.count - first, .integer = offset};
  if (layout.count) layout.integers = p->integers.items + first;
  p->integers.count = first;
  return attr_intern(p->doc, &layout);
}

static const Attr *parse_strided(Parser *p) {
  uint32_t first = p->integers.count;
  int64_t offset = 0;
  advance(p);
  if (!expect_as(p, '<', " after 'strided'") || !parse_strides(p)) return NULL;
  bool ok = accept(p, '>') ||
            (expect(p, ',') &&
             (accept_keyword(p, "offset") || wrong_token(p, "expected 'offset' after comma")) &&
             expect_as(p, ':', " after 'offset'") && parse_stride(p, &offset) && expect(p, '>'));
  return ok ? strided_layout(p, first, offset) : NULL;
}

static bool parse_distinct_id(Parser *p, uint64_t *id) {
  advance(p);
  if (!expect_as(p, '[', " after 'distinct'")) return false;
  if (!at_token(p, TOKEN_INTEGER)) return wrong_token(p, "expected distinct ID");
  bool fits = token_unsigned(p, id);
  advance(p);
  if (!fits) return syntax_error(p, error_place(p), "expected an unsigned 64-bit integer");
  return expect_as(p, ']', " to close distinct ID") && expect_as(p, '<', " after distinct ID");
}

static const Attr *parse_distinct(Parser *p, const Type *type) {
  uint32_t at = here(p);
  uint64_t id = 0;
  if (!parse_distinct_id(p, &id)) return NULL;
  const Attr *value = at_token(p, '>') ? attr_unit(p->doc) : parse_attribute(p, type);
  if (!value) return follow_up_error(p, error_place(p), "expected attribute");
  if (!expect_as(p, '>', " to close distinct attribute")) return NULL;

  // An id is bound like an alias, under a name that no alias can have.
  Text *key = &p->values->scratch;
  key->count = 0;
  message_add(key, "[%d]", (int64_t)id);
  Name *name = intern(p->doc, text_str(key));
  Alias *earlier = find_alias(p, name);
  if (!earlier) {
    Attr distinct = {.kind = ATTR_DISTINCT, .integer = (int64_t)id, .items = &value, .count = 1};
    name->binding = earlier = NEW(p->arena, Alias);
    *earlier = (Alias){.attribute = attr_intern(p->doc, &distinct), .chunk = p->chunk};
  }
  if (attrs_match(earlier->attribute->items[0], value)) return earlier->attribute;
  return invalid_attribute(p, at, "referenced attribute does not match previous definition: %A",
                           earlier->attribute->items[0]);
}

static const Attr *parse_keyword_attribute(Parser *p, const Type *type) {
  uint32_t keyword =
      at_token(p, TOKEN_IDENTIFIER) ? str_word_index(keywords, token_text(p)) : NOT_FOUND;
  switch (keyword) {
  case KEYWORD_TRUE:
  case KEYWORD_FALSE:
    advance(p);
    return attr_integer(p->doc, type_integer(p->doc, 1), keyword == KEYWORD_TRUE);
  case KEYWORD_UNIT: advance(p); return attr_unit(p->doc);
  case KEYWORD_DENSE: return parse_dense(p, type);
  case KEYWORD_AFFINE_MAP: return parse_affine(p, ATTR_AFFINE_MAP);
  case KEYWORD_DENSE_RESOURCE: return parse_dense_resource(p, type);
  case KEYWORD_SPARSE: return parse_sparse(p, type);
  case KEYWORD_AFFINE_SET: return parse_affine(p, ATTR_INTEGER_SET);
  case KEYWORD_ARRAY: return parse_dense_array(p);
  case KEYWORD_STRIDED: return parse_strided(p);
  case KEYWORD_DISTINCT: return parse_distinct(p, type);
  default: wrong_token(p, "expected attribute value"); return NULL;
  }
}

const Attr *parse_attribute(Parser *p, const Type *type) {
  switch (p->token.kind) {
  case TOKEN_INTEGER:
  case TOKEN_FLOAT:
  case '-': return parse_number(p, type);
  case TOKEN_STRING: return parse_string(p, type);
  case TOKEN_SYMBOL: return parse_reference(p);
  case TOKEN_IDENTIFIER:
    // Locations are many, and seldom repeat.
    if (str_is(token_text(p), "loc")) return parse_inline_location(p);
    break;
  default: break;
  }
  if (at_type(p)) {
    const Type *held = parse_type(p);
    return held ? attr_type(p->doc, held) : NULL;
  }
  // An implied type may change what the same text means, and a dictionary's entries are kept.
  NewSpelling fresh = {0};
  if (at_token(p, '[') || (!type && !at_token(p, '{'))) {
    const Attr *known = recall_spelling(p, SPELLS_ATTRIBUTE, &fresh);
    if (known) return known;
  }
  if (!parser_enter(p)) return NULL;
  const Attr *attr = at_token(p, '[')          ? parse_array(p)
                     : at_token(p, '{')        ? parse_dictionary(p)
                     : at_token(p, TOKEN_HASH) ? parse_hash_attribute(p, type)
                                               : parse_keyword_attribute(p, type);
  parser_leave(p);
  // The alias of a location seldom repeats.
  if (!attr_is(attr, ATTR_LOCATION)) remember_spelling(p, &fresh, attr);
  return attr;
}

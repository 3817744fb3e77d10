#include "ir/location.h"
#include "ir/parameters.h"
#include "parse/value_parts.h"
#include "support/bytes.h"

static const Attr *parse_location(Parser *p);

static const Attr *make_location(Parser *p, LocationKind kind, Attr *location) {
  location->kind = ATTR_LOCATION;
  location->variant = (uint8_t)kind;
  if (kind == LOCATION_FILE) location->holds = HOLDS_POSITION;
  if (kind == LOCATION_CALL_SITE) location->holds = HOLDS_CALL_SITE;
  return attr_intern(p->doc, location);
}

static const Attr *unknown_location(Parser *p) {
  return make_location(p, LOCATION_UNKNOWN, &(Attr){0});
}

// A dialect may have locations of its own.
static bool may_be_location(const Attr *attr) {
  return attr->kind == ATTR_LOCATION || attr_implements(attr, str_of("IsLocation"));
}

static bool parse_coordinate(Parser *p, const char *what, int64_t *coordinate) {
  uint64_t value;
  if (!at_token(p, TOKEN_INTEGER) || !token_unsigned(p, &value) || value > UINT32_MAX) {
    return wrong_token(p, "expected integer %s number in FileLineColRange", what);
  }
  *coordinate = (int64_t)value;
  advance(p);
  return true;
}

// What follows `"file":`, which is `1`, `1:2`, `1:2 to :5` or `1:2 to 3:4`.
static const Attr *parse_file_position(Parser *p, Name *file) {
  int64_t line = 0;
  int64_t column = 0;
  if (!parse_coordinate(p, "line", &line)) return NULL;
  bool has_column = accept(p, ':');
  if (has_column && !parse_coordinate(p, "column", &column)) return NULL;
  Attr location = {.text = file, .integer = (int64_t)((uint64_t)line << 32 | (uint64_t)column)};
  int64_t end[2] = {line, column};
  if (has_column && !at_token(p, ')') && accept_keyword(p, "to")) {
    bool ok = (!at_token(p, TOKEN_INTEGER) || parse_coordinate(p, "line", &end[0])) &&
              (accept(p, ':') ||
               wrong_token(p, "expected either integer or `:` post `to` in FileLineColRange")) &&
              parse_coordinate(p, "column", &end[1]);
    if (!ok) return NULL;
    location.integers = end;
    location.count = end[0] == line && end[1] == column ? 0 : 2;
  }
  return make_location(p, LOCATION_FILE, &location);
}

static const Attr *parse_named_location(Parser *p) {
  Name *name = token_name(p);
  advance(p);
  if (accept(p, ':')) return parse_file_position(p, name);
  bool has_child = accept(p, '(');
  const Attr *child = has_child ? parse_location(p) : unknown_location(p);
  if (!child || (has_child && !expect_as(p, ')', " after child location of NameLoc"))) return NULL;
  return make_location(p, LOCATION_NAME, &(Attr){.text = name, .items = &child, .count = 1});
}

static const Attr *parse_call_site(Parser *p) {
  const Attr *parts[2] = {0};
  if (expect_as(p, '(', " in callsite location")) parts[0] = parse_location(p);
  if (!parts[0]) return NULL;
  if (accept_keyword(p, "at") || wrong_token(p, "expected 'at' in callsite location")) {
    parts[1] = parse_location(p);
  }
  if (!parts[1] || !expect_as(p, ')', " in callsite location")) return NULL;
  return make_location(p, LOCATION_CALL_SITE, &(Attr){.items = parts, .count = 2});
}

static void see(Parser *p, NameTable *seen, const Attr *part) {
  names_intern(p->arena, seen, (Str){(const char *)&part->id, sizeof part->id});
}

// `seen` takes over from the parts on the stack once those are many.
static bool is_new_part(Parser *p, uint32_t first, NameTable *seen, const Attr *part) {
  enum { FEW_PARTS = 32 };
  const Attr *const *parts = p->attributes.items;
  uint32_t count = p->attributes.count - first;
  if (count < FEW_PARTS) {
    while (count && parts[first + count - 1] != part) count--;
    return count == 0;
  }
  while (seen->count < count) see(p, seen, parts[first + seen->count]);
  see(p, seen, part);
  return seen->count > count;
}

// Pushes what `child` adds to a fused location: nothing twice, and the parts of one that has the
// same metadata.
static void fuse(Parser *p, uint32_t first, NameTable *seen, const Attr *metadata,
                 const Attr *child) {
  bool is_fused = child->kind == ATTR_LOCATION && child->variant == LOCATION_FUSED;
  bool is_alike = is_fused && (child->integer ? child->items[0] : NULL) == metadata;
  if (location_is_unknown(child)) return;
  for (uint32_t i = is_alike ? location_first_child(child) : 0; i < (is_alike ? child->count : 1);
       i++) {
    const Attr *part = is_alike ? child->items[i] : child;
    if (is_new_part(p, first, seen, part)) VEC_PUSH(p->arena, p->attributes, part);
  }
}

static const Attr *parse_fused(Parser *p) {
  uint32_t first = p->attributes.count;
  bool has_metadata = accept(p, '<');
  if (has_metadata) {
    const Attr *metadata = parse_attribute(p, NULL);
    if (!metadata || !expect_as(p, '>', " after fused location metadata")) return NULL;
    VEC_PUSH(p->arena, p->attributes, metadata);
  }
  if (!expect_as(p, '[', " in fused location")) return NULL;
  NameTable seen = {0};
  for (bool more = !at_token(p, ']'); more; more = accept(p, ',')) {
    const Attr *child = parse_location(p);
    if (!child) return NULL;
    fuse(p, first + has_metadata, &seen, has_metadata ? p->attributes.items[first] : NULL, child);
  }
  arena_release_large(p->arena, seen.slots);
  if (!expect_as(p, ']', " in fused location")) return NULL;
  if (p->attributes.count == first + has_metadata) {
    VEC_PUSH(p->arena, p->attributes, unknown_location(p));
  }
  Attr fused = {.items = p->attributes.items + first,
                .count = p->attributes.count - first,
                .integer = has_metadata};
  p->attributes.count = first;
  return fused.count == 1 ? fused.items[0] : make_location(p, LOCATION_FUSED, &fused);
}

static const Attr *parse_location_instance(Parser *p) {
  if (at_token(p, TOKEN_STRING)) return parse_named_location(p);
  if (at_token(p, TOKEN_HASH)) {
    const Attr *attr = parse_hash_attribute(p, NULL);
    if (!attr || may_be_location(attr)) return attr;
    return invalid_attribute(p, error_place(p), "expected location attribute, but got%A", attr);
  }
  if (accept_keyword(p, "unknown")) return unknown_location(p);
  if (accept_keyword(p, "callsite")) return parse_call_site(p);
  if (accept_keyword(p, "fused")) return parse_fused(p);
  wrong_token(p, "expected location instance");
  return NULL;
}

static const Attr *parse_location(Parser *p) {
  if (!parser_enter(p)) return NULL;
  const Attr *location = parse_location_instance(p);
  parser_leave(p);
  return location;
}

// Moves `*at` past a `:` and a plain number. NOT_FOUND if they are not there.
static INLINE uint32_t scan_coordinate(const char *text, uint32_t *at) {
  enum { LONGEST = 9 };
  uint32_t from = *at + 1, end = from, number = 0;
  if (text[*at] != ':') return NOT_FOUND;
  for (; is_digit(text[end]) && end < from + LONGEST; end++)
    number = number * 10 + (uint32_t)(text[end] - '0');
  *at = end;
  return end > from ? number : NOT_FOUND;
}

// A file with debug information has `loc("file":1:2)` for each op, so exactly that spelling is read
// without tokens. NULL, with nothing consumed, for any other.
static const Attr *accept_plain_position(Parser *p) {
  const char *text = p->text;
  uint32_t open = p->token.range.to;
  if (text[open] != '(' || text[open + 1] != '"' || p->depth == NESTING_LIMIT) return NULL;
  Token file;
  lex(text, open + 1, p->end, &file);
  if (file.kind != TOKEN_STRING) return NULL;
  uint32_t at = file.range.to, line = scan_coordinate(text, &at);
  uint32_t column = line == NOT_FOUND ? NOT_FOUND : scan_coordinate(text, &at);
  if (column == NOT_FOUND || text[at] != ')') return NULL;
  Attr location = {.text = decode_name(p->doc, file.range),
                   .integer = (int64_t)line << 32 | column};
  skip_to(p, at + 1);
  return make_location(p, LOCATION_FILE, &location);
}

const Attr *parse_inline_location(Parser *p) {
  const Attr *plain = accept_plain_position(p);
  if (plain) return plain;
  advance(p);
  const Attr *location = expect_as(p, '(', " in inline location") ? parse_location(p) : NULL;
  return location && expect_as(p, ')', " in inline location") ? location : NULL;
}

static bool take_location(Parser *p, const Alias *alias, DeferredLocation use) {
  if (!alias->attribute) return true; // Its definition has the error.
  if (!may_be_location(alias->attribute)) {
    return invalid_attribute(p, use.at, "expected location, but found '%A'", alias->attribute);
  }
  *use.location = alias->attribute;
  return true;
}

// Only here may an alias be used above its definition.
static bool parse_location_alias(Parser *p, const Attr **location) {
  DeferredLocation use = {location, intern_source(p->doc, p->token.range), here(p)};
  const Alias *alias = find_alias(p, use.name);
  advance(p);
  if (!alias) {
    VEC_PUSH(p->arena, p->values->deferred, use);
    return true;
  }
  record_alias_use(p, alias);
  return take_location(p, alias, use);
}

bool parse_trailing_location(Parser *p, const Attr **location) {
  if (!at_token(p, TOKEN_IDENTIFIER) || !str_is(token_text(p), "loc")) return true;
  const Attr *plain = accept_plain_position(p);
  if (plain) {
    *location = plain;
    return true;
  }
  advance(p);
  if (!expect_as(p, '(', " in location")) return false;
  Tracking outer = parser_hide(p, UNTRACKED_IN_LOCATION);
  Str text = token_text(p);
  bool ok;
  if (at_token(p, TOKEN_HASH) && !has_byte(text, '.')) {
    ok = parse_location_alias(p, location);
  } else {
    *location = parse_location(p);
    ok = *location;
  }
  p->tracking = outer;
  return ok && expect_as(p, ')', " in location");
}

bool finish_values(Parser *p) {
  for (uint32_t i = 0; i < p->values->deferred.count; i++) {
    DeferredLocation use = p->values->deferred.items[i];
    const Alias *alias = find_alias(p, use.name);
    if (!alias) {
      return parse_error(p, CODE_UNDEFINED_ALIAS, use.at,
                         "operation location alias was never defined");
    }
    if (!take_location(p, alias, use)) return false;
  }
  return true;
}

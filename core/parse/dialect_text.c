// The text of `#dialect.name<...>` and `!dialect.name<...>`: where it ends, and what stands for a
// value whose syntax is not known.
#include "parse/dialect_text.h"

#include <stdlib.h>

#include "ods/registry.h"

// Where a longer body ends is noted, so that nested values do not scan it again at each level.
enum { LONG_BODY = 200 };

// Whether the last scan that failed had the bracket at `at` open. After an error the parser goes on
// inside that text, and scanning it again from each such bracket would take quadratic time.
static bool is_unclosed(const BodyScan *failed, uint32_t at) {
  uint32_t index = count_below(failed->open.items, failed->open.count, at);
  return index < failed->open.count && failed->open.items[index] == at;
}

// False if it stops at a bracket that does not match, a broken string or the end.
static bool scan_brackets(Parser *p, BodyScan *scan) {
  uint32_t at = scan->at;
  do {
    char opener = 0;
    switch (p->text[at++]) {
    case '<':
    case '[':
    case '(':
    case '{': VEC_PUSH(p->arena, scan->open, at - 1); continue;
    case '-': at += p->text[at] == '>'; continue;
    case '"': {
      Token string;
      lex(p->text, at - 1, p->end, &string);
      if (string.kind != TOKEN_STRING) break;
      scan->last_string = at - 1;
      at = string.range.to;
      continue;
    }
    case '>': opener = '<'; break;
    case ']': opener = '['; break;
    case ')': opener = '('; break;
    case '}': opener = '{'; break;
    case '\0': break;
    default: continue;
    }
    if (p->text[VEC_LAST(scan->open)] != opener) {
      scan->at = at - 1;
      return false;
    }
    Range span = {VEC_POP(scan->open), at};
    if (opener == '<' && at - span.from > LONG_BODY)
      VEC_PUSH(p->arena, p->values->long_bodies, span);
  } while (scan->open.count);
  scan->at = at;
  return true;
}

static int compare_starts(const void *a, const void *b) {
  uint32_t left = ((const Range *)a)->from;
  uint32_t right = ((const Range *)b)->from;
  return (left > right) - (left < right);
}

// The end of a long body that the scan of one around it has passed, or 0.
static uint32_t known_body_end(const Parser *p) {
  const ValueParser *values = p->values;
  if (!values->long_bodies.count) return 0;
  const Range *found = bsearch(&p->token.range, values->long_bodies.items,
                               values->long_bodies.count, sizeof(Range), compare_starts);
  return found ? found->to : 0;
}

static bool scan_body(Parser *p, BodyScan *scan) {
  ValueParser *values = p->values;
  bool is_inner =
      values->long_bodies.count && range_contains(values->long_bodies.items[0], here(p));
  uint32_t kept = values->long_bodies.count = is_inner ? values->long_bodies.count : 0;
  scan->open.count = scan->last_string = 0;
  scan->at = here(p);
  bool ok = scan_brackets(p, scan);
  if (!ok || is_inner) values->long_bodies.count = kept;
  if (values->long_bodies.count > kept)
    qsort(values->long_bodies.items, values->long_bodies.count, sizeof(Range), compare_starts);
  return ok;
}

bool find_body_end(Parser *p, uint32_t *end) {
  BodyScan *scan = &p->values->scan;
  BodyScan *failed = &p->values->failed_scan;
  if ((*end = known_body_end(p))) return true;
  if (!is_unclosed(failed, here(p))) {
    if (scan_body(p, scan)) {
      *end = scan->at;
      return true;
    }
    BodyScan spare = *failed;
    *failed = *scan;
    *scan = spare;
  }
  if (p->text[failed->at] == '"') {
    resume_at(p, failed->at); // The lexer's error is the one reported.
  }
  return syntax_error(p, failed->last_string > here(p) ? failed->last_string : here(p),
                      "unbalanced '%c' character in pretty dialect name",
                      p->text[VEC_LAST(failed->open)]);
}

// References in a body

// CIRCT's names inside a module: `#hw<innerSym@x>` defines one, `#hw.innerNameRef<@A::@x>` uses it.
static bool is_inner_name(Str text) {
  return str_find(text, 0, "innerSym") != NOT_FOUND ||
         str_find(text, 0, "innerNameRef") != NOT_FOUND;
}

static void note_alias(Parser *p, bool is_tracked) {
  const Alias *alias = find_alias(p, intern_source(p->doc, p->token.range));
  if (!alias) return;
  record_alias_use(p, alias);
  const Attr *value = alias->type ? attr_type(p->doc, alias->type) : alias->attribute;
  if (is_tracked && value && (value->holds & HOLDS_REFERENCE)) {
    VEC_PUSH(p->arena, p->attributes, value);
  }
}

// A body need not be made of MLIR's tokens, so this moves the parser only onto those that are.
static bool go_to_token(Parser *p, uint32_t at, int kind) {
  Token token;
  lex(p->text, at, p->end, &token);
  if (token.kind == kind) p->token = token;
  return token.kind == kind;
}

// At the first `@name` of a reference. Returns its end.
static uint32_t note_reference(Parser *p, bool is_tracked, bool own_rules) {
  uint32_t first = p->names.count;
  Range range = p->token.range;
  do {
    Name *name = token_name(p);
    VEC_PUSH(p->arena, p->names, name);
    range.to = p->token.range.to;
  } while (go_to_token(p, range.to, ':') && go_to_token(p, p->token.range.to, ':') &&
           go_to_token(p, p->token.range.to, TOKEN_SYMBOL));
  const Attr *reference = attr_reference(p->doc, p->names.items + first, p->names.count - first);
  p->names.count = first;
  record_reference(p, reference, range, own_rules);
  if (is_tracked) VEC_PUSH(p->arena, p->attributes, reference);
  return range.to;
}

// Records the references and aliases in the body, and moves past it. Sets `holder`'s items to what
// holds tracked references; they are valid until the next push on `p->attributes`.
static void read_body(Parser *p, const Spelling *spelling, Attr *holder) {
  bool is_tracked = dialect_is_registered(spelling->dialect);
  bool own_rules = !is_tracked && is_inner_name(spelling->name->str);
  uint32_t first = p->attributes.count;
  Tracking outer = is_tracked ? p->tracking : parser_hide(p, UNTRACKED_IN_FOREIGN);
  for (uint32_t at = spelling->body.from; at < spelling->body.to;) {
    char c = p->text[at];
    if (c == '@' && go_to_token(p, at, TOKEN_SYMBOL)) {
      at = note_reference(p, is_tracked, own_rules);
    } else if ((c == '#' || c == '!') && go_to_token(p, at, c == '#' ? TOKEN_HASH : TOKEN_BANG)) {
      if (at_alias(p)) note_alias(p, is_tracked);
      own_rules |= !is_tracked && (is_inner_name(token_text(p)) || str_is(token_text(p), "#hw"));
      at = p->token.range.to;
    } else if (c == '"' && go_to_token(p, at, TOKEN_STRING)) {
      at = p->token.range.to;
    } else if (c == '/' && p->text[at + 1] == '/') {
      while (at < spelling->body.to && p->text[at] != '\n') at++;
    } else {
      at++;
    }
  }
  p->tracking = outer;
  holder->count = p->attributes.count - first;
  if (holder->count) holder->items = p->attributes.items + first;
  p->attributes.count = first;
  if (spelling->body.to > spelling->body.from) holder->text = intern_source(p->doc, spelling->body);
  skip_to(p, spelling->end);
}

// Values

// With "read", a foreign dialect is taken to be registered in the tool that the text is meant for.
static bool is_opaque(const Parser *p, const Spelling *spelling) {
  return !dialect_is_registered(spelling->dialect) &&
         p->doc->options.unknown_ops != SYMSCOPE_UNKNOWN_OPS_READ;
}

static uint8_t text_holds(const Spelling *spelling) {
  return HOLDS_INEXACT | (dialect_is_registered(spelling->dialect) ? HOLDS_UNCHECKED : 0);
}

const Type *read_type_text(Parser *p, const Spelling *spelling) {
  Attr holder = {0};
  read_body(p, spelling, &holder);
  Type type = {.kind = TYPE_DIALECT, .name = spelling->name, .body = holder.text};
  type.is_opaque = is_opaque(p, spelling);
  if (!type.is_opaque) {
    type.holds = text_holds(spelling);
    type.element = type_unknown(p->doc);
  }
  if (holder.count) type.parameters = attr_array(p->doc, holder.items, holder.count);
  return type_intern(p->doc, &type);
}

const Attr *read_attribute_text(Parser *p, const Spelling *spelling, const Type *written,
                                const Type *implied) {
  Attr attr = {.kind = ATTR_DIALECT, .name = spelling->name, .type = written};
  read_body(p, spelling, &attr);
  if (is_opaque(p, spelling)) {
    attr.variant = DIALECT_OPAQUE;
    if (!written) attr.type = implied;
  } else {
    attr.holds = text_holds(spelling);
  }
  if (attr.type && attr.type->kind == TYPE_NONE) attr.type = NULL;
  return attr_intern(p->doc, &attr);
}

static bool read_bare_spelling(Parser *p, Name *name, Spelling *spelling) {
  *spelling = (Spelling){.dialect = registry_dialect_of(p->doc, name->str), .name = name};
  if ((!at_token(p, '<') && !expect(p, '<')) || !find_body_end(p, &spelling->end)) return false;
  spelling->body = (Range){here(p), spelling->end};
  return true;
}

const Type *parse_type_text(Parser *p, Name *name) {
  Spelling spelling;
  return read_bare_spelling(p, name, &spelling) ? read_type_text(p, &spelling) : NULL;
}

const Attr *parse_attribute_text(Parser *p, Name *name) {
  Spelling spelling;
  return read_bare_spelling(p, name, &spelling) ? read_attribute_text(p, &spelling, NULL, NULL)
                                                : NULL;
}

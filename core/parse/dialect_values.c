// `#dialect.name<...>` and `!dialect.name<...>`: finds the definition, and reads the value by it.
#include "ods/registry.h"
#include "parse/dialect_text.h"
#include "parse/value_syntax.h"

// Spellings

// Consumes the first token, and finds the end of the value.
static bool read_extent(Parser *p, Range *first, uint32_t *end) {
  *first = p->token.range;
  *end = first->to;
  advance(p);
  return p->text[first->to] != '<' || find_body_end(p, end);
}

static void split_opaque_form(Parser *p, Str dialect, Spelling *spelling) {
  Range brackets = spelling->body;
  Range word = spelling->data = (Range){brackets.from + 1, brackets.to - 1};
  if (dialect_is_registered(spelling->dialect)) {
    while (is_space(p->text[word.from])) word.from++;
  }
  word.to = word.from;
  if (is_letter(p->text[word.from])) {
    while (is_identifier_part(p->text[word.to])) word.to++;
  }
  Text *name = &p->values->scratch;
  name->count = 0;
  message_add(name, word.to > word.from ? "%S.%S" : "%S", dialect, source_text(p->doc, word));
  spelling->name = intern(p->doc, text_str(name));
  if (word.to > word.from) spelling->body = (Range){word.to, spelling->data.to};
}

static Spelling spelling_of(Parser *p, Range first, uint32_t end) {
  Range name = {first.from + 1, first.to};
  uint32_t dot = name.from;
  while (dot < name.to && p->text[dot] != '.') dot++;
  Str dialect = source_text(p->doc, (Range){name.from, dot});
  Spelling spelling = {.dialect = registry_dialect(p->doc, dialect),
                       .body = {name.to, end},
                       .end = end,
                       .at = first.from};
  if (dot == name.to) {
    split_opaque_form(p, dialect, &spelling);
  } else {
    // The dialect's own lexer ends the mnemonic at a `-`.
    const char *dash = memchr(p->text + dot, '-', name.to - dot);
    if (dash) spelling.body.from = name.to = (uint32_t)(dash - p->text);
    spelling.name = intern_source(p->doc, name);
    spelling.data = (Range){dot + 1, end};
    spelling.at = dot + 1;
  }
  return spelling;
}

// Values without a definition

static uint32_t mnemonic_at(const Parser *p, const Spelling *spelling) {
  return skip_trivia(p->text, spelling->data.from, p->end);
}

// Where the parser stood past a value, while it goes back to read the body.
typedef struct {
  Token token;
  uint32_t previous_end, body_name_at;
} Bookmark;

static Bookmark enter_body(Parser *p, const Spelling *spelling) {
  Bookmark after = {p->token, p->previous_end, p->body_name_at};
  p->body_name_at = mnemonic_at(p, spelling);
  resume_at(p, spelling->body.from);
  return after;
}

// As in MLIR, whatever the dialect left of the body is ignored.
static void leave_body(Parser *p, const Bookmark *after) {
  p->token = after->token;
  p->previous_end = after->previous_end;
  p->body_name_at = after->body_name_at;
}

// `type` is NULL for a type, and an attribute's type otherwise.
static bool check_foreign(Parser *p, const Spelling *spelling, const Type *type) {
  const Name *dialect = spelling->dialect->name;
  Code code = type ? CODE_INVALID_ATTRIBUTE : CODE_INVALID_TYPE;
  if (dialect->str.length == 0 || !is_identifier_start(dialect->str.text[0]) ||
      memchr(dialect->str.text, '-', dialect->str.length)) {
    return parse_error(p, code, spelling->at, "invalid dialect namespace '\"%N\"'", dialect);
  }
  if (p->doc->options.unknown_ops != SYMSCOPE_UNKNOWN_OPS_REJECT) return true;
  Str subject =
      message(p->arena, type ? "#\"%N\"<\"%S\"> : %T attribute" : "`!\"%N\"<\"%S\">` type", dialect,
              source_text(p->doc, spelling->data), type);
  return parse_error(p, code, spelling->at,
                     "%S created with unregistered dialect. If this is intended, please call "
                     "allowUnregisteredDialects() on the MLIRContext, or use "
                     "-allow-unregistered-dialect with the MLIR opt tool used",
                     subject);
}

bool refuse_mnemonic(Parser *p, const char *format) {
  uint32_t at = here(p);
  const Name *mnemonic = parse_any_keyword(p);
  return mnemonic && syntax_error(p, at, format, mnemonic->str);
}

static bool check_undefined(Parser *p, const Spelling *spelling, const Type *type) {
  const Dialect *dialect = spelling->dialect;
  if (!dialect_is_registered(dialect)) return check_foreign(p, spelling, type);
  DialectParser parser = registry_parser(p->doc, dialect, !type);
  if (parser == PARSER_UNKNOWN || p->doc->is_legacy) return true;
  const Hook *hook = dialect->hook;
  ParseHook *refuse = !hook ? NULL : type ? hook->refuse_attribute : hook->refuse_type;
  Bookmark after = enter_body(p, spelling);
  resume_at(p, p->body_name_at);
  if (refuse) {
    refuse(p);
  } else if (parser == PARSER_NONE) {
    syntax_error(p, spelling->at, "dialect '%N' provides no %s parsing hook", dialect->name,
                 type ? "attribute" : "type");
  } else {
    Str format = message(p->arena, "unknown %s `%%S` in dialect `%N`%c",
                         type ? "attribute" : " type", dialect->name, 0);
    refuse_mnemonic(p, format.text);
  }
  leave_body(p, &after);
  last_parse_error(p)->code = type ? CODE_INVALID_ATTRIBUTE : CODE_INVALID_TYPE;
  return false;
}

// Values with one

static bool is_read_by(const Parser *p, const Spelling *spelling, const ValueDef *def) {
  if (!def || !def->is_readable) return false;
  if (spelling->body.from == spelling->body.to) return true;
  // The old spelling had other parameters, such as a pointer's type.
  if (p->doc->is_legacy && def->is_type) return false;
  return !def->is_open || def_can_be_stripped(def);
}

static const Attr *read_attribute(Parser *p, const Spelling *spelling, const Type *written,
                                  const Type *implied) {
  const ValueDef *def = registry_value(p->doc, spelling->name, false);
  bool is_read = is_read_by(p, spelling, def) && (!written || def->self_type || !def->is_open);
  Bookmark after = enter_body(p, spelling);
  const Attr *attr =
      is_read ? parse_attribute_body(p, def, written ? written : implied, p->body_name_at)
              : read_attribute_text(p, spelling, written, implied);
  leave_body(p, &after);
  return def || check_undefined(p, spelling, attr_value_type(p->doc, attr)) ? attr : NULL;
}

static const Attr *parse_dialect_attribute(Parser *p, const Type *implied) {
  Range first;
  uint32_t end;
  if (!read_extent(p, &first, &end)) return NULL;
  if (end != first.to) skip_to(p, end);
  const Type *written = NULL;
  if (accept(p, ':') && !(written = parse_type(p))) return NULL;
  Spelling spelling = spelling_of(p, first, end);
  return read_attribute(p, &spelling, written, implied);
}

const Attr *parse_hash_attribute(Parser *p, const Type *type) {
  const Attr *attr = NULL;
  if (at_alias(p)) {
    const Alias *alias = parse_alias_use(p);
    if (alias) attr = alias->attribute;
  } else {
    attr = parse_dialect_attribute(p, type);
  }
  const Type *actual = type ? attr_value_type(p->doc, attr) : NULL;
  if (!actual || types_match(actual, type)) return attr;
  return invalid_attribute(p, error_place(p),
                           "attribute type different than expected: expected %T, but got %T", type,
                           actual);
}

static const Type *read_type(Parser *p, const Spelling *spelling) {
  const ValueDef *def = registry_value(p->doc, spelling->name, true);
  Bookmark after = enter_body(p, spelling);
  const Type *type = is_read_by(p, spelling, def) ? parse_type_body(p, def, p->body_name_at)
                                                  : read_type_text(p, spelling);
  leave_body(p, &after);
  return def || check_undefined(p, spelling, NULL) ? type : NULL;
}

const Type *parse_bang_type(Parser *p) {
  if (at_alias(p)) {
    const Alias *alias = parse_alias_use(p);
    return alias ? alias->type : NULL;
  }
  Range first;
  uint32_t end;
  if (!read_extent(p, &first, &end)) return NULL;
  if (end != first.to) skip_to(p, end);
  Spelling spelling = spelling_of(p, first, end);
  return read_type(p, &spelling);
}

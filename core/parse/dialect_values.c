// `#dialect.name<...>` and `!dialect.name<...>`, which are kept as text unless a hook parses them.
#include "ods/registry.h"
#include "parse/value_parts.h"

// Both `#gpu.dim<x>` and `#gpu<dim x>` are a name, "gpu.dim", and a body.
typedef struct {
  Dialect *dialect;
  Name *name;
  Range data; // All that the dialect gets to see: `dim x`.
  Range body; // The data past its first word, or with its brackets if it starts with no word.
  uint32_t end;
  uint32_t at; // Where MLIR reports on it.
} Spelling;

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
    scan->open.count--;
  } while (scan->open.count);
  scan->at = at;
  return true;
}

// Finds the end of the brackets that open at the current token, which stays current.
static bool find_body_end(Parser *p, uint32_t *end) {
  BodyScan *scan = &p->values->scan;
  BodyScan *failed = &p->values->failed_scan;
  if (!is_unclosed(failed, here(p))) {
    scan->open.count = scan->last_string = 0;
    scan->at = here(p);
    if (scan_brackets(p, scan)) {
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

static bool at_alias(const Parser *p) {
  Str text = token_text(p);
  return p->text[p->token.range.to] != '<' && !memchr(text.text, '.', text.length);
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

// Consumes the first token, and finds the rest.
static bool read_spelling(Parser *p, Spelling *spelling) {
  Range name = {here(p) + 1, p->token.range.to};
  uint32_t dot = name.from;
  while (dot < name.to && p->text[dot] != '.') dot++;
  Str dialect = source_text(p->doc, (Range){name.from, dot});
  *spelling =
      (Spelling){.dialect = registry_dialect(p->doc, dialect), .end = name.to, .at = name.from - 1};
  advance(p);
  if (p->text[name.to] == '<' && !find_body_end(p, &spelling->end)) return false;
  spelling->body = (Range){name.to, spelling->end};
  if (dot == name.to) {
    split_opaque_form(p, dialect, spelling);
  } else {
    spelling->name = intern_source(p->doc, name);
    spelling->data = (Range){dot + 1, spelling->end};
    spelling->at = dot + 1;
  }
  return true;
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

// Dialects that have no such value

// With "read", a foreign dialect is taken to be registered in the tool that the text is meant for.
static bool is_opaque(const Parser *p, const Spelling *spelling) {
  return !dialect_is_registered(spelling->dialect) &&
         p->doc->options.unknown_ops != SYMSCOPE_UNKNOWN_OPS_READ;
}

static bool has_values(const Name *dialect, bool types) {
  static const char neither[] = "affine arm_neon arm_sve bufferization builtin cf func math memref "
                                "pdl_interp scf tensor x86vector";
  static const char no_types[] =
      "arith arm_sme complex dlti index linalg nvvm rocdl ub vector xevm";
  static const char no_attributes[] = "amx async pdl quant shape wasmssa";
  return str_word_index(neither, dialect->str) == NOT_FOUND &&
         str_word_index(types ? no_types : no_attributes, dialect->str) == NOT_FOUND;
}

// `type` is NULL for a type, and an attribute's type otherwise.
static bool check_dialect(Parser *p, const Spelling *spelling, const Type *type) {
  const Name *dialect = spelling->dialect->name;
  Code code = type ? CODE_INVALID_ATTRIBUTE : CODE_INVALID_TYPE;
  if (dialect_is_registered(spelling->dialect)) {
    return spelling->dialect->origin != DIALECT_MLIR || p->doc->is_legacy ||
           has_values(dialect, !type) ||
           parse_error(p, code, spelling->at, "dialect '%N' provides no %s parsing hook", dialect,
                       type ? "attribute" : "type");
  }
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

// Attributes and types

const Attr *parse_dialect_attribute_body(Parser *p, Name *name) {
  Spelling spelling = {.dialect = registry_dialect_of(p->doc, name->str), .name = name};
  if ((!at_token(p, '<') && !expect(p, '<')) || !find_body_end(p, &spelling.end)) return NULL;
  spelling.body = (Range){here(p), spelling.end};
  Attr attr = {.kind = ATTR_DIALECT, .holds = HOLDS_INEXACT, .name = name};
  read_body(p, &spelling, &attr);
  return attr_intern(p->doc, &attr);
}

static const Attr *parse_dialect_attribute(Parser *p, const Type *type) {
  Spelling spelling;
  if (!read_spelling(p, &spelling)) return NULL;
  const Hook *hook = spelling.dialect->hook;
  if (hook && hook->check_attribute) {
    skip_to(p, spelling.body.from);
    if (!hook->check_attribute(p, spelling.name, spelling.data.from)) return NULL;
  }
  Attr attr = {.kind = ATTR_DIALECT, .holds = HOLDS_INEXACT, .name = spelling.name};
  read_body(p, &spelling, &attr);
  if (is_opaque(p, &spelling)) {
    attr.variant = DIALECT_OPAQUE;
    attr.holds = 0;
    attr.type = type;
  }
  if (accept(p, ':')) {
    if (attr.count) attr.items = arena_copy(p->arena, attr.items, attr.count * sizeof(Attr *));
    attr.type = parse_type(p);
    if (!attr.type) return NULL;
  }
  if (attr.type && attr.type->kind == TYPE_NONE) attr.type = NULL;
  const Attr *result = attr_intern(p->doc, &attr);
  return check_dialect(p, &spelling, attr_value_type(p->doc, result)) ? result : NULL;
}

static const Attr *parse_dialect_attribute_once(Parser *p) {
  Name *spelling = plain_spelling(p);
  uint32_t end = spelling ? here(p) + spelling->str.length : 0;
  if (!spelling || p->text[skip_trivia(p->text, end, p->end)] == ':') {
    return parse_dialect_attribute(p, NULL);
  }
  if (spelling->binding) {
    skip_to(p, end);
    return spelling->binding;
  }
  const Attr *attr = parse_dialect_attribute(p, NULL);
  if (p->previous_end == end) spelling->binding = (void *)attr;
  return attr;
}

const Attr *parse_hash_attribute(Parser *p, const Type *type) {
  const Attr *attr = NULL;
  if (at_alias(p)) {
    const Alias *alias = parse_alias_use(p);
    if (alias) attr = alias->attribute;
  } else {
    attr = type ? parse_dialect_attribute(p, type) : parse_dialect_attribute_once(p);
  }
  const Type *actual = type ? attr_value_type(p->doc, attr) : NULL;
  if (!actual || types_match(actual, type)) return attr;
  return invalid_attribute(p, error_place(p),
                           "attribute type different than expected: expected %T, but got %T", type,
                           actual);
}

const Type *parse_bang_type(Parser *p) {
  if (at_alias(p)) {
    const Alias *alias = parse_alias_use(p);
    return alias ? alias->type : NULL;
  }
  Spelling spelling;
  if (!read_spelling(p, &spelling)) return NULL;
  const Hook *hook = spelling.dialect->hook;
  if (hook && hook->parse_type) {
    const Type *parsed = NULL;
    if (spelling.body.to != spelling.end) skip_to(p, spelling.body.from);
    if (!hook->parse_type(p, spelling.name, &parsed)) return NULL;
    // As in MLIR, whatever the dialect left of the body is ignored.
    if (parsed && p->previous_end != spelling.end) skip_to(p, spelling.end);
    if (parsed) return parsed;
  }
  Attr holder = {0};
  read_body(p, &spelling, &holder);
  if (!check_dialect(p, &spelling, NULL)) return NULL;
  Type type = {.kind = TYPE_DIALECT, .name = spelling.name, .body = holder.text};
  type.is_opaque = is_opaque(p, &spelling);
  if (type.body && !type.is_opaque) type.holds = HOLDS_INEXACT;
  if (holder.count) type.references = attr_array(p->doc, holder.items, holder.count);
  return type_intern(p->doc, &type);
}

// The parser's state, and the grammar that all its parts share.
//
// Unless it says otherwise, a function that returns bool or a pointer returns false or NULL once
// it has reported an error. An `accept_` function reports nothing: it consumes what it names, if
// that is next, and tells whether it was.
#ifndef SYMSCOPE_PARSE_PARSER_H
#define SYMSCOPE_PARSE_PARSER_H

#include "ir/document.h"
#include "ods/hook.h"
#include "parse/lexer.h"

// A value's name as written, not yet looked up: `%x`, or `%x#1`.
typedef struct {
  Name *name;
  uint32_t number;
  uint32_t at;
} Operand;

// A region's argument, written ahead of the region. A function declaration's has no name.
typedef struct {
  Operand operand;
  const Type *type;
  const Attr *attributes; // A dictionary, or NULL.
} Argument;

// What `#name` or `!name` stands for. It is the binding of its Name, sigil included.
typedef struct Alias {
  const Attr *attribute;
  const Type *type;
  uint32_t chunk;               // It is defined only in this chunk.
  struct AliasUses *references; // What core/parse/uses.c keeps of the references in it.
} Alias;

struct Parser {
  Document *doc;
  Arena *arena;
  const char *text; // The whole source; a zero byte stands at `end`.
  uint32_t end;     // Of this chunk.
  uint32_t chunk;   // From 1.
  Token token;      // The next one.
  uint32_t previous_end;
  uint32_t depth;           // Of nested types, attributes and locations.
  uint32_t body_name_at;    // Inside `!a.b<...>` or `#a.b<...>`, where its mnemonic is; else 0.
  uint32_t reference_count; // Grows with each reference, or alias that holds one, that is read.
  Tracking tracking;        // What hides a reference that is read now; see parser_hide.
  Diagnostic *failure;      // The first error in this chunk.
  bool is_abandoned;        // A limit was reached, so nothing more is read.
  bool op_has_failed;       // Further errors are dropped until the next op.
  struct OpState *op;       // The op being read; see op_syntax.h.
  struct OpParser *ops;
  struct Scopes *scopes;
  struct UseLog *use_log;
  struct ValueParser *values; // State of the type, attribute and location parsers.

  // Scratch stacks for lists. Note the count, push, use the items, then restore the count.
  // When an op ends, they go back to where they stood as it began.
  VEC(const Type *) types;
  VEC(const Attr *) attributes;
  VEC(Name *) names;
  VEC(int64_t) integers;
  VEC(Operand) operands;
  VEC(Argument) arguments;
  VEC(OpAttr) entries;
};

// Items on a scratch stack. Offsets stay valid as the stack grows; pointers do not.
typedef struct {
  uint32_t first, count;
} Slice;

static inline TypeList parser_types(const Parser *p, Slice slice) {
  return (TypeList){slice.count ? p->types.items + slice.first : NULL, slice.count};
}

// Errors. Each returns false. As in MLIR, they are dropped after an error of the lexer.

bool syntax_error(Parser *p, uint32_t at, const char *format, ...);
bool parse_error(Parser *p, Code code, uint32_t at, const char *format, ...);
// MLIR's "wrong token" error, which points just past the previous token.
bool wrong_token(Parser *p, const char *format, ...);
uint32_t wrong_token_place(const Parser *p);
// An error from custom syntax. If that is an op's, MLIR puts `custom op 'name' ` before it.
bool custom_error(Parser *p, uint32_t at, const char *format, ...);
void add_custom_prefix(const Parser *p, Text *text);
// The error that was reported last, to add notes to. Never NULL.
Diagnostic *last_parse_error(Parser *p);

// Tokens

void advance(Parser *p);
// Lexes again from `at`, which may lie inside the current token.
void resume_at(Parser *p, uint32_t at);
static inline uint32_t here(const Parser *p) { return p->token.range.from; }
static inline bool at_token(const Parser *p, int kind) { return p->token.kind == kind; }
static inline Str token_text(const Parser *p) {
  return (Str){p->text + p->token.range.from, p->token.range.to - p->token.range.from};
}
static inline bool accept(Parser *p, int kind) {
  if (p->token.kind != kind) return false;
  advance(p);
  return true;
}
// The error is `expected '<token>'`, followed by `context`, such as " in location" or "".
bool expect_in(Parser *p, int kind, const char *context);
static inline bool expect(Parser *p, int kind) { return accept(p, kind) || expect_in(p, kind, ""); }

bool at_keyword(const Parser *p, const char *keyword);
bool accept_keyword(Parser *p, const char *keyword);
// One of the space-separated `keywords`: its position, or NOT_FOUND.
uint32_t accept_one_of(Parser *p, const char *keywords);
// For custom syntax: the error is `custom op 'name' expected 'keyword'`.
bool expect_keyword(Parser *p, const char *keyword);

// The decoded text of the current string, `@name` or identifier.
Name *token_name(Parser *p);
// Likewise for such a token anywhere in the source.
Name *decode_name(Document *doc, Range written);
// The same for a token of another text, which is padded and lasts as long as the document.
Name *decode_text(Document *doc, Str text);
// The value of the current integer token. False, with no error, if it needs over 64 bits.
bool token_unsigned(const Parser *p, uint64_t *value);

// Bracket each nested type, attribute or location. False at the nesting limit, with no leave owed.
bool refuse_nesting(Parser *p, const char *what);
static inline bool parser_enter(Parser *p) {
  if (UNLIKELY(p->depth == NESTING_LIMIT)) {
    return refuse_nesting(p, "types, attributes or locations");
  }
  p->depth++;
  return true;
}
static inline void parser_leave(Parser *p) { p->depth--; }

// References

// Says that what follows is hidden from MLIR's use lists. Restore `p->tracking` from the result.
static inline Tracking parser_hide(Parser *p, Tracking reason) {
  Tracking outer = p->tracking;
  if (outer <= UNTRACKED_IN_TYPE) p->tracking = reason;
  return outer;
}
// Notes a written reference for the current op or alias definition.
void record_reference(Parser *p, const Attr *reference, Range range, bool own_rules);
void record_alias_use(Parser *p, const Alias *alias);

#endif

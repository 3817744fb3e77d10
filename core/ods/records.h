// The TableGen subset. Reading a file only notes where each class and def stands. A def becomes a
// record when it is first named, and a field is evaluated when it is first read, so the C++ and
// prose that fill real files cost nothing and cannot fail.
#ifndef SYMSCOPE_ODS_RECORDS_H
#define SYMSCOPE_ODS_RECORDS_H

#include "ir/diagnostic.h"
#include "ods/context.h"
#include "ods/definition.h"

typedef struct Record Record;

typedef enum {
  ITEM_UNSET,
  ITEM_UNKNOWN, // It rests on a name that is not defined, which is its `text`.
  ITEM_NUMBER,
  ITEM_STRING,
  ITEM_LIST, // Or a dag, which has `labels`.
  ITEM_RECORD,
} ItemKind;

// A TableGen value.
typedef struct Item {
  ItemKind kind;
  uint32_t count;
  int64_t number;
  Str text; // Points into its file where it can, which locates errors.
  Record *record;
  const struct Item **items;
  Str *labels;
} Item;

typedef struct Scope {
  struct Binding *variables;
  Record *self;
} Scope;

// A name for a value that is evaluated on first use.
typedef struct Binding {
  struct Binding *next;
  const Name *name;
  Str let_name; // As written, if a `let` in a record gave it its value.
  const char *text;
  const Scope *scope;
  const Item *value;
  bool is_evaluating;
} Binding;

typedef enum { DECLARED_CLASS, DECLARED_DEF, DECLARED_VARIABLE } DeclarationKind;

typedef struct Declaration {
  struct Declaration *namesake;
  struct Declaration *same_mnemonic;
  DeclarationKind kind;
  Str name, text;
  Str dialect;         // The built-in dialect whose files hold it; else empty.
  const char *header;  // What follows the name.
  const Binding *lets; // Of the `let ... in` around it.
  Binding value;       // A def's or a variable's.
} Declaration;

typedef struct Ancestor {
  struct Ancestor *next;
  Str name;
} Ancestor;

struct Record {
  Str name;            // For an anonymous one, its class as written.
  Binding *fields;     // Later ones come first.
  Ancestor *ancestors; // The most derived come first.
  Str unknown_base;    // A class that it derives from and that is not defined.
  Str full_name;       // An op's, once it has been put together.
  Constraint *constraint;
  const struct Predicate *predicate;
};

// An error or a warning about a definition.
typedef struct {
  Severity severity;
  Code code;
  Range range;
  bool is_in_user_text;
  Str message;
} Report;

typedef struct {
  Str text, dialect;
} BuiltinFile;

// Roughly in bytes allocated. MLIR's largest dialects need under a tenth of this.
enum { BASE_BUDGET = 16 << 20 };

// One set of definitions: the built-in ones, or one text of the user's.
struct Ods {
  Arena memory;
  Arena *arena; // Its `memory`.
  const Catalog *catalog;
  Ods *builtin;     // What the user's are a layer over; NULL in the built-in ones themselves.
  uint32_t holders; // Its context, and each document that borrows it.
  bool is_changing; // See ods_begin.

  NameTable dialects;   // Each binding is a DialectEntry.
  NameTable entries[3]; // By EntryKind. Each binding is an Entry.
  NameTable hooks;
  NameTable names;      // Each binding is the latest Declaration of that name.
  NameTable mnemonics;  // Each binding is the latest built-in def whose first string it is.
  NameTable op_classes; // Each binding is the Name of the user's op of that C++ class.
  NameTable members;    // Bound if some op has a method or an accessor of that name.
  NameTable reported;   // Bound once that message has been given.
  VEC(Report) reports;
  VEC(BuiltinFile) files;
  VEC(Declaration *) user_defs;
  VEC(Program *) uncompiled;
  Str prelude, user;
  VEC(uint32_t) parts; // Where each version statement stands in `user`; see find_declaration.
  bool has_includes;   // The user's text was written for mlir-tblgen.

  Str subject;    // The name of the def being built, where errors without a place go.
  int64_t budget; // Of work and memory, so that no definition runs for ever.
  uint32_t depth;
  uint32_t error_count, warning_count;
};

// Reporting. `at` is a part of the user's text, or anything else to mean the subject.

bool ods_error_at(Ods *ods, const Str *at, const char *format, ...);
#define ods_error(ods, at, ...) ods_error_at(ods, BY_ADDRESS(Str, at), __VA_ARGS__)
void ods_warn_at(Ods *ods, const Str *at, const char *format, ...);
#define ods_warn(ods, at, ...) ods_warn_at(ods, BY_ADDRESS(Str, at), __VA_ARGS__)
void ods_report_at(Ods *ods, Severity severity, Code code, const Str *at, const char *format, ...);
#define ods_report(ods, severity, code, at, ...) \
  ods_report_at(ods, severity, code, BY_ADDRESS(Str, at), __VA_ARGS__)
static inline bool text_holds(Str text, const char *at) {
  return (uintptr_t)at - (uintptr_t)text.text <= text.length && text.text;
}
static inline bool is_users(const Ods *ods, Str text) { return text_holds(ods->user, text.text); }
// False, with an error, once the budget is spent.
bool ods_spend(Ods *ods, size_t cost);
// Bracket each recursion. False, with an error and no leave owed, if it is too deep.
bool ods_enter(Ods *ods, Str at);
static inline void ods_leave(Ods *ods) { ods->depth--; }

// Scanning. A token of one character is that character.

enum {
  WORD_END = 0,
  WORD_NAME = 256,
  WORD_NUMBER,
  WORD_STRING,   // With its quotes.
  WORD_CODE,     // With its `[{` and `}]`.
  WORD_VARIABLE, // $name
};

typedef struct {
  Ods *ods;
  const Scope *scope;
  int kind;
  Str word;
  const char *previous_end;
  bool has_failed; // Then it stays at WORD_END.
} Scanner;

// Passes over white space and comments. Stops at a comment that has no end.
const char *skip_blank(const char *at);
// The end of the string whose opening quote is at `at`, or NULL if it has none.
const char *skip_string(const char *at);
// The content of a quoted string.
Str decode_string(Ods *ods, Str quoted);
int64_t decode_number(Str digits);

void scan_start(Scanner *s, Ods *ods, const char *text, const Scope *scope);
void scan(Scanner *s);
bool scan_accept(Scanner *s, int kind);
bool scan_keyword(Scanner *s, const char *keyword);
bool scan_expect(Scanner *s, char kind);
// Reports "expected <what>", and gives up on the rest. Returns false.
bool scan_fail(Scanner *s, const char *what);
Str scan_name(Scanner *s);
// Passes over the brackets that open at the current token.
void skip_group(Scanner *s);
void skip_value(Scanner *s);

// Files and records

void read_statements(Ods *ods, Str text);
void read_prelude(Ods *ods);
// Each declaration in `text` starts a line, and no other line starts with a letter.
void read_builtin(Ods *ods, Str dialect, Str text);
Name *ods_name(Ods *ods, Str text);
// As seen from where `name` is written: the user's text and each built-in dialect see their own
// declarations, and then the prelude's. Each version statement starts a part of the user's text, as
// when files are joined, and a part's own declarations come before those of the others.
Declaration *find_declaration(Ods *ods, Str name, bool is_class);
// Binds `name` to the value at the scanner, which it passes over.
Binding *bind_value(Scanner *s, Str name, Binding *next);
// Reads what follows the name of a class or def into `s->scope->self`; only checks it without one.
void read_record(Scanner *s, const Binding *lets);
// Reads `<...>` after the name of a class, and binds the arguments at `given` to it.
Binding *read_parameters(Scanner *s, Scanner *given);
// The record `Class<...>`, with the scanner after the name.
const Item *instantiate(Scanner *s, Str name);
const Item *declared_value(Ods *ods, Declaration *declaration);
const Item *prelude_value(Ods *ods, Str name);
// Likewise, but a def in the built-in dialect that is being compiled comes first.
const Item *dialect_value(Ods *ods, Str name);

// Values. None of these returns NULL.

extern const Item unset_item;
Item *new_item(Ods *ods, ItemKind kind, Str text);
const Item *number_item(Ods *ods, int64_t number);
const Item *string_item(Ods *ods, Text *text);
Item *new_list(Ods *ods, uint32_t capacity);
const Item *evaluate(Scanner *s);
const Item *evaluate_text(Ods *ods, const char *text, const Scope *scope);
// With the scanner after the `!`.
const Item *evaluate_operator(Scanner *s);
const Item *binding_value(Ods *ods, Binding *binding);
// Lists and dags join as such; all else joins as text.
const Item *join_items(Ods *ods, const Item *left, const Item *right);
Str item_text(Ods *ods, const Item *item);
// A copy, followed by TEXT_PADDING zero bytes.
const char *terminated(Ods *ods, Str text);

const Item *get(Ods *ods, const Item *item, const char *field);
// Empty, or 0, unless the field is a string, or a number.
Str get_string(Ods *ods, const Item *item, const char *field);
bool get_flag(Ods *ods, const Item *item, const char *field);
bool item_is(const Item *item, const char *class_name);
// The name that is not defined and that `item` rests on; empty if there is none.
Str unknown_part(const Item *item);
static inline char with_case(char c, bool is_upper) {
  if (!is_letter(c)) return c;
  return (char)(is_upper ? c & ~0x20 : c | 0x20);
}
// `a::b::C` without `a::b::`.
Str unqualified(Str name);

#endif

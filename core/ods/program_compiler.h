// What the parts of the verifier language's compiler share.
#ifndef SYMSCOPE_ODS_PROGRAM_COMPILER_H
#define SYMSCOPE_ODS_PROGRAM_COMPILER_H

#include "ods/program.h"

// Goes through C++ tokens. At the end, or after a failure, `word` is empty.
typedef struct {
  Str text, word;
  const char *previous_end;
} Cursor;

Cursor cursor_start(Str text);
void cursor_next(Cursor *cursor);
bool cursor_accept(Cursor *cursor, const char *word);
static inline bool cursor_at_name(const Cursor *cursor) {
  return cursor->word.length &&
         (is_identifier_start(*cursor->word.text) || *cursor->word.text == '$');
}
// Passes over `open`, which is next, and all up to its `close`. Returns what is between them.
Str cursor_skip_group(Cursor *cursor, char open, char close);

typedef struct {
  Ods *ods;
  Program *program;
  Cursor cursor;
  Str variables[VARIABLE_LIMIT];
  uint32_t variable_count;
  bool has_failed;
} Compiler;

// `problem` has one %S, for `at`. Returns a node, so that the caller can carry on to the end.
Node *compile_fail(Compiler *c, Str at, const char *problem);
void compile_expect(Compiler *c, const char *word);
Node *new_node(Compiler *c, NodeKind kind, Node *a, Node *b);
// Bracket each recursion; see ods_enter.
bool compile_enter(Compiler *c);
Node *compile_expression(Compiler *c);
// `receiver` is NULL for a plain `name(...)`. The cursor is after the name.
Node *compile_call(Compiler *c, Node *receiver, Str name);
// `a::b::c`, as written.
Str compile_qualified_name(Compiler *c);

#endif

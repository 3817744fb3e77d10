// The loose reader's guesses at what comes next. None of them consumes or reports anything.
#ifndef SYMSCOPE_PARSE_LOOKAHEAD_H
#define SYMSCOPE_PARSE_LOOKAHEAD_H

#include "parse/op_state.h"

Token token_after(const Parser *p, Token token);
bool token_is(const Parser *p, Token token, const char *words);
bool starts_line(const Parser *p, uint32_t previous_end, Token token);
// The column, from 0, of what stands first on its line; NOT_FOUND if `at` is not that.
uint32_t indentation(const Parser *p, uint32_t at);

// `%a, %b:2 = name`, which nothing but an op begins with.
bool starts_op_with_results(Parser *p, NameContext context, Token token);
// Whether `token`, the first of its line, begins an op, a label or an alias.
// `is_outdented`: it stands no further right than the op before it.
bool starts_statement(Parser *p, NameContext context, Token token, bool is_outdented);
bool names_terminator(Parser *p, NameContext context, Token token);
// Whether the `{` opens a region, and not a dictionary or a list.
bool opens_region(Parser *p, Token brace);

#endif

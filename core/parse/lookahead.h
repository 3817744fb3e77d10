// The loose reader's guesses at what comes next. None of them consumes or reports anything.
#ifndef SYMSCOPE_PARSE_LOOKAHEAD_H
#define SYMSCOPE_PARSE_LOOKAHEAD_H

#include "parse/op_state.h"

Token token_after(const Parser *p, Token token);
bool token_is(const Parser *p, Token token, const char *words);
// What closes the `(` or `{`, or else where the search gave up.
Token closing_token(const Parser *p, Token open);
// It starts a builtin type or attribute: `i32`, `tensor<`, `affine_map<`.
bool is_builtin_word(const Parser *p, Token token);
bool is_dotted(const Parser *p, Token token);
// Whether a part of the op's name, between dots and underscores, is one of `words`.
bool name_has_word(const Op *op, const char *words);
bool starts_line(const Parser *p, uint32_t previous_end, Token token);
// The column, from 0, of what stands first on its line; NOT_FOUND if `at` is not that.
uint32_t indentation(const Parser *p, uint32_t at);

const OpInfo *op_named(Parser *p, NameContext context, Token token);
// `"dialect.op"(`
bool starts_generic_op(const Parser *p, Token token);
// It is quoted as a generic op's, has a dialect, or is the short name of a known op.
bool is_surely_op_name(Parser *p, NameContext context, Token token);
// The token after `%a, %b:2 =`, or an error token if that is not what stands here.
Token after_results(const Parser *p, Token token);
// `%a, %b:2 = name`, which nothing but an op begins with.
bool starts_op_with_results(Parser *p, NameContext context, Token token);
// For recovery: whether `token`, the first of its line, begins an op, a label or an alias.
// `is_outdented`: it stands no further right than the op before it.
bool starts_statement(Parser *p, NameContext context, Token token, bool is_outdented);
bool names_terminator(Parser *p, NameContext context, Token token);
// Whether the `{` opens a region, and not a dictionary or a list.
bool opens_region(Parser *p, Token brace);

#endif

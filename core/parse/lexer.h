// MLIR's tokens, read one at a time.
#ifndef SYMSCOPE_PARSE_LEXER_H
#define SYMSCOPE_PARSE_LEXER_H

#include "support/str.h"

// A token of one character is that character: '(', ':', '='. Keywords are TOKEN_IDENTIFIER.
enum {
  TOKEN_END = 128,
  TOKEN_ERROR, // Its message is Token.error.
  TOKEN_IDENTIFIER,
  TOKEN_INTEGER, // Decimal or hexadecimal, without a sign.
  TOKEN_FLOAT,
  TOKEN_STRING,
  TOKEN_VALUE,          // %name
  TOKEN_BLOCK,          // ^name
  TOKEN_SYMBOL,         // @name or @"name"
  TOKEN_HASH,           // #name
  TOKEN_BANG,           // !name
  TOKEN_ARROW,          // ->
  TOKEN_ELLIPSIS,       // ...
  TOKEN_METADATA_BEGIN, // {-#
  TOKEN_METADATA_END,   // #-}
};

typedef struct {
  int kind;
  Range range;
  const char *error;
} Token;

// The token at or after `at`, past white space and comments. `text` has a zero byte at `end`.
void lex(const char *text, uint32_t at, uint32_t end, Token *token);
// The end of the `%name`, `^name` or `@name` whose sigil is at `at`; `at + 1` if no name follows.
uint32_t name_end(const char *text, uint32_t at);
// Past the white space and comments at `at`.
uint32_t skip_trivia(const char *text, uint32_t at, uint32_t end);

#endif

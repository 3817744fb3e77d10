// What comes along when IR is copied from a terminal, a log or a chat. Finding it costs a pass over
// the text, so that is done only for a chunk that looks wrong. The document is then read again with
// blanks in its place, which uncovers the real errors.
#ifndef SYMSCOPE_PARSE_PASTED_H
#define SYMSCOPE_PARSE_PASTED_H

#include "parse/parser.h"

typedef enum {
  PASTED_MESSAGE,
  PASTED_CARET,
  PASTED_OP_DUMP,
  PASTED_PROMPT,
  PASTED_ELLIPSIS,
  PASTED_LOCATION,
  PASTED_COLOUR,
  PASTED_KIND_COUNT,
} PastedKind;

typedef struct {
  Edit edit; // Its removal.
  PastedKind kind;
} Pasted;

// Before the current chunk is parsed: reports all of it, and has the parser read past it.
void skip_pasted_text(Parser *p);
bool has_pasted_text(Parser *p);

// For the parts of this search.

typedef struct {
  Arena *arena;
  char *text; // A copy of the source, in which what has been found is blank.
  Range chunk;
  VEC(Pasted) found;
} PasteSearch;

// Notes it, and makes it blank.
void add_pasted(PasteSearch *search, Range range, PastedKind kind);
// The line that starts at `at`, without its line end.
Range pasted_line(const PasteSearch *search, uint32_t at);
// Where the next one starts.
uint32_t pasted_line_after(const PasteSearch *search, uint32_t at);

// Colour codes, messages and prompts.
void find_terminal_text(PasteSearch *search);
// What --mlir-pretty-debuginfo prints.
void find_pretty_locations(PasteSearch *search);

#endif

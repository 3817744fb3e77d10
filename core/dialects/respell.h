// Finds a spelling of another version in an op's text, and turns it into MLIR 22's.
#ifndef SYMSCOPE_DIALECTS_RESPELL_H
#define SYMSCOPE_DIALECTS_RESPELL_H

#include "ir/document.h"

// A pattern is tokens separated by spaces. `$` is any one token, and `*` is all up to the next
// token of the pattern, over whole brackets.
enum { CAPTURE_LIMIT = 6 };
typedef struct {
  Range range;
  Range captures[CAPTURE_LIMIT];
} Match;

// The first match that starts in `text`.
bool find_pattern(const Document *doc, Range text, const char *pattern, Match *match);
// The op's text from its name to its first region, or else to its end.
Range op_head(const Op *op);

typedef struct {
  Document *doc;
  const Op *op;
  Match match; // Of the spelling's pattern.
  VEC(Edit) edits;
} Respelling;

// Each adds the edits for one op, if it can. In `replacement`, `$1` to `$6` are the captures.
typedef void Respell(Respelling *r, const char *replacement);
// Replaces the match.
Respell respell_match;
// Moves each `name = array<i64: ...>` that `replacement` names into a tosa.const_shape operand.
Respell respell_shape_operands;
// Writes the static sizes of the result as `output_shape`.
Respell respell_output_shape;
// Takes the pointee out of each pointer type, and gives it to a load, store or getelementptr.
Respell respell_pointers;

#endif

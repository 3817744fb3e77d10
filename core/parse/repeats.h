// IR repeats itself: most ops are spelled like an earlier one but for their `%` names and one `@`
// name. Such an op is built from the earlier one, and only those names are read.
#ifndef SYMSCOPE_PARSE_REPEATS_H
#define SYMSCOPE_PARSE_REPEATS_H

#include "parse/parser.h"

enum { MOST_HOLES = 12 };

// The rest of an op's line, with a hole for each name.
typedef struct {
  const Op *op; // The op that it was taken for; NULL if there is nothing to learn from it.
  Name *key;    // The text between the holes, and the kind of token that follows the line.
  uint32_t end;
  Token holes[MOST_HOLES];
  uint32_t hole_count;
  Operand operands[MOST_HOLES]; // In the order in which the op's own syntax has resolved them.
  uint32_t operand_count;
} Outline;

// At the current op's name. Reads the whole op if it repeats an earlier one, else nothing.
bool repeat_earlier_op(Parser *p);
// For an op that has been read in full and finished.
void remember_op(Parser *p, const Op *op);

#endif

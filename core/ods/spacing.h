// Where the printers that mlir-tblgen generates put a blank. It decides this once, going through
// the format from left to right, whichever groups turn out to be printed.
#ifndef SYMSCOPE_ODS_SPACING_H
#define SYMSCOPE_ODS_SPACING_H

#include "support/text.h"

typedef struct {
  bool wants_blank, follows_punctuation;
} Spacing;

// Each moves past one part of a format, and tells whether a blank comes before it.

static inline bool space_literal(Spacing *spacing, Str text) {
  bool is_sign = text.length == 1;
  bool clings =
      is_sign && strchr(spacing->follows_punctuation ? ">)}]," : "<>(){}[],", text.text[0]);
  bool has_blank = spacing->wants_blank && !clings;
  *spacing =
      (Spacing){!is_sign || !strchr("<({[", text.text[0]), !is_identifier_start(text.text[0])};
  return has_blank;
}

static inline bool space_variable(Spacing *spacing) {
  bool has_blank = spacing->wants_blank || !spacing->follows_punctuation;
  *spacing = (Spacing){true, false};
  return has_blank;
}

#endif

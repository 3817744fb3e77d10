// What a symbol's visibility means, and how its op spells it.
#ifndef SYMSCOPE_SYMBOLS_VISIBILITY_H
#define SYMSCOPE_SYMBOLS_VISIBILITY_H

#include "ir/document.h"

Str visibility_word(Visibility visibility);
Str explain_visibility(Document *doc, const Op *op);
// The edit that gives a named op another visibility. False if it is not known where that goes.
bool visibility_edit(Document *doc, const Op *op, Visibility visibility, Edit *edit);

bool op_ignores_visibility_attribute(const Op *op);

#endif

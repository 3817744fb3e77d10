// Spellings that earlier or later versions of MLIR read, and MLIR 22 does not.
#ifndef SYMSCOPE_DIALECTS_VERSIONS_H
#define SYMSCOPE_DIALECTS_VERSIONS_H

#include "ir/document.h"
#include "ods/hook.h"

extern const OldNames old_names;

// Explains those of the current chunk's diagnostics, from `first_diagnostic` on, that such a
// spelling has caused. The first of each kind gets the fix for the whole chunk, if there is one.
void explain_other_versions(Document *doc, uint32_t first_diagnostic);

#endif

// What the transform dialect's files share.
#ifndef SYMSCOPE_DIALECTS_TRANSFORM_TRANSFORM_H
#define SYMSCOPE_DIALECTS_TRANSFORM_TRANSFORM_H

#include "verify/verifier.h"

// What a call of any dialect names, or NULL. Unlike verify_lookup, this leaves no trace.
Op *transform_callee(Document *doc, const Op *call);

#endif

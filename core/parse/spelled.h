// Types and attributes that are spelled in a definition, and not in the source.
#ifndef SYMSCOPE_PARSE_SPELLED_H
#define SYMSCOPE_PARSE_SPELLED_H

#include "parse/parse.h"

// `text` is padded and outlives the document. NULL, with no error, if it cannot be read.
const Type *read_spelled_type(Document *doc, const char *text);
const Attr *read_spelled_attribute(Document *doc, const char *text);

#endif

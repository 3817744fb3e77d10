// The dictionary that heads an op over a nest of loops, with its iterator types as strings:
// `{indexing_maps = [...], iterator_types = ["parallel"]}`. `kind` names the enum attribute that
// the op stores in place of each string.
#ifndef SYMSCOPE_DIALECTS_ITERATORS_H
#define SYMSCOPE_DIALECTS_ITERATORS_H

#include "parse/op_syntax.h"

// The dictionary or its alias. Its entries become the op's attributes.
bool parse_leading_dictionary(Parser *p);
// `missing_at` and `unknown_at` are where a missing list and an unknown string are reported.
bool convert_iterator_types(Parser *p, const char *kind, uint32_t missing_at, uint32_t unknown_at);
// With those of the op's attributes that have these `names`, which end with NULL.
void put_leading_dictionary(Printer *p, const Op *op, const char *const *names);

#endif

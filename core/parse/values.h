// The grammar of types, attributes and locations. See parser.h for how errors are returned.
#ifndef SYMSCOPE_PARSE_VALUES_H
#define SYMSCOPE_PARSE_VALUES_H

#include "parse/parser.h"

// Whether the next token can begin one: MLIR's test for an optional type or attribute.
bool at_type(const Parser *p);
bool at_attribute(const Parser *p);
// At an identifier: whether it is such as `i32`.
bool at_integer_type(const Parser *p);

const Type *parse_type(Parser *p);
// Each of these pushes on `p->types`.
bool parse_types(Parser *p, Slice *types);               // a, b
bool parse_parenthesized_types(Parser *p, Slice *types); // (a, b) or ()
bool parse_result_types(Parser *p, Slice *types);        // What follows `->`.
// `4x?x`, which may be empty. Pushes on `p->integers`.
bool parse_dimensions(Parser *p, bool allow_dynamic);
// `4x?`, at a size: without the last `x`.
bool parse_joined_dimensions(Parser *p);

// `type` is the type that the context implies, or NULL.
const Attr *parse_attribute(Parser *p, const Type *type);
// `@a::@b`, at a TOKEN_SYMBOL. Records the use.
const Attr *parse_reference(Parser *p);
// `{a = 1, b}`: pushes each entry on `p->entries`, in the order written.
bool parse_entries(Parser *p, Slice *entries);
// The dictionary of entries on `p->entries`.
const Attr *dictionary_of(Parser *p, Slice entries);
// An integer with an optional `-`, as custom syntax reads one.
bool parse_integer(Parser *p, int64_t *value);
// At a `<`: a dialect's value named `name`, with the balanced text kept as its body.
const Type *parse_type_text(Parser *p, Name *name);
const Attr *parse_attribute_text(Parser *p, Name *name);

// If `loc(...)` is next, reads it into `*location`, which must stay where it is: an alias that is
// defined further down is filled in by finish_values.
bool parse_trailing_location(Parser *p, const Attr **location);

// At the top level: `#a = ...`, `!t = ...` and `{-# ... #-}`.
bool parse_alias_definition(Parser *p);
bool parse_file_metadata(Parser *p);
// The alias that `#name` or `!name` stands for in this chunk, or NULL.
static inline Alias *find_alias(const Parser *p, const Name *name) {
  Alias *alias = name->binding;
  return alias && alias->chunk == p->chunk ? alias : NULL;
}
// Brackets the value of an alias definition, so that the references in it go to the alias.
void begin_alias_uses(Parser *p, Alias *alias);
void end_alias_uses(Parser *p);

// Bracket each chunk. finish_values resolves the locations that were deferred.
void start_values(Parser *p);
bool finish_values(Parser *p);

#endif

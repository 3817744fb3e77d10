// What the parsers of types, attributes and locations share among themselves.
#ifndef SYMSCOPE_PARSE_VALUE_PARTS_H
#define SYMSCOPE_PARSE_VALUE_PARTS_H

#include "parse/spellings.h"
#include "parse/values.h"

// A trailing `loc(#name)` that stands above the definition of `#name`.
typedef struct {
  const Attr **location;
  Name *name;
  uint32_t at;
} DeferredLocation;

// A search for the end of a dialect's `<...>`.
typedef struct {
  VEC(uint32_t) open; // Where the brackets are that it has yet to see closed.
  uint32_t at, last_string;
} BodyScan;

typedef struct ValueParser {
  BodyScan scan, failed_scan;
  VEC(Range) long_bodies;         // Within the last body that was scanned, by where they start.
  const struct ValueDraft *draft; // The innermost dialect's value being read, or NULL.
  VEC(DeferredLocation) deferred;
  Text scratch; // For text that is complete before any other value is parsed.
  Spellings spellings;
  NameTable identifiers;         // Of affine maps.
  uint32_t map_count;            // Affine maps and sets begun so far.
  VEC(const AffineExpr *) exprs; // The results of the map being read.
  VEC(Operand) symbol_operands;  // What it has as `symbol(%n)`.
} ValueParser;

// These report an error. Their NULL serves as false too.
void *invalid_type(Parser *p, uint32_t at, const char *format, ...);
void *invalid_attribute(Parser *p, uint32_t at, const char *format, ...);
// A second error that MLIR adds to the one just reported, as it unwinds.
void *follow_up_error(Parser *p, uint32_t at, const char *text);
// `2, 3`, for a message.
Str integers_text(Parser *p, const int64_t *values, uint32_t count);
// Where MLIR puts an error that names no place: at the next token, or just before the end.
static inline uint32_t error_place(const Parser *p) {
  return here(p) - (at_token(p, TOKEN_END) && here(p) > 0);
}

static inline bool expect_as(Parser *p, int kind, const char *context) {
  return accept(p, kind) || expect_in(p, kind, context);
}
// Goes on as if a token ended at `end`.
static inline void skip_to(Parser *p, uint32_t end) {
  p->token.range.to = end;
  advance(p);
}
// Ends a list that has no opening bracket of its own: `expected ',' or ']'`.
bool expect_list_end(Parser *p, int kind);

// Numbers

// An integer literal of any length, without its sign.
typedef struct {
  uint64_t low;  // The lowest 64 bits.
  uint32_t bits; // How many it needs.
  bool is_power_of_two;
} Magnitude;

// A literal, with the `-` before it if there is one.
typedef struct {
  Token token;
  bool is_negative;
} Literal;

static inline uint32_t bit_length(uint64_t value) {
  return value ? 64 - (uint32_t)__builtin_clzll(value) : 0;
}
Magnitude magnitude_of(Str digits);
bool magnitude_fits(Magnitude magnitude, bool is_negative, const Type *type);
// Each sets `*number` to the prototype of an attribute. read_integer reports no error: it is false
// if the value is out of range.
bool read_integer(Parser *p, Literal literal, const Type *type, Attr *number);
bool read_float(Parser *p, Literal literal, const Type *type, Attr *number);
// The number of bytes in a string token such as "0xAB", or NOT_FOUND.
uint32_t hex_string_size(Str token);

// Each starts at its first token. `type` is as for parse_attribute.

const Attr *parse_number(Parser *p, const Type *type);
const Attr *parse_dense(Parser *p, const Type *type);
const Attr *parse_sparse(Parser *p, const Type *type);
const Attr *parse_dense_resource(Parser *p, const Type *type);
const Attr *parse_dense_array(Parser *p);
const Attr *parse_affine(Parser *p, AttrKind kind);
const Attr *parse_inline_location(Parser *p);
// A name or a string. `section` is for the error.
Name *parse_resource_key(Parser *p, const char *section);
// An alias, or a dialect's own.
const Attr *parse_hash_attribute(Parser *p, const Type *type);
const Type *parse_bang_type(Parser *p);
// Consumes the name of an alias. NULL, with no further error, if its definition had one.
const Alias *parse_alias_use(Parser *p);
// `[4, ?]`, pushed on `p->integers`, and one such item.
bool parse_strides(Parser *p);
bool parse_stride(Parser *p, int64_t *stride);
// The attribute of the strides from `first` on, which it pops.
const Attr *strided_layout(Parser *p, uint32_t first, int64_t offset);

// A case of the parameter's enum, or several flags, as MLIR's FieldParser reads them.
bool parse_enum(Parser *p, const Parameter *parameter, int64_t *value);

#endif

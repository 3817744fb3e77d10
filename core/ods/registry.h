// A document's view of its context: what is known about each op, dialect, type and attribute that
// it names. All that depends on the document is kept here, and not in the definitions.
#ifndef SYMSCOPE_ODS_REGISTRY_H
#define SYMSCOPE_ODS_REGISTRY_H

#include "ir/document.h"
#include "ods/context.h"

enum { DEFINITIONS_LIMIT = 4 << 20, ACCEPTED_CACHE_SIZE = 256 };

typedef struct {
  const void *key, *value;
} Pair;

typedef struct Registry {
  Ods *builtin;
  Ods *user;          // NULL without definitions.
  NameTable dialects; // Each name's binding is its Dialect.
  Pair *derived;      // See registry_derived.
  uint32_t derived_mask, derived_count;
  Pair accepted[ACCEPTED_CACHE_SIZE]; // Constraints, each with a type or attribute that it passed.
  // The parser's, for a type or attribute that a definition spells. NULL if it cannot be read.
  const Type *(*read_type)(Document *doc, const char *text);
  const Attr *(*read_attribute)(Document *doc, const char *text);
  Parser *spare_parser; // For those two.
} Registry;

// Uses the context and the definitions in the document's options, and reports on the latter.
void registry_start(Document *doc);
void registry_finish(Document *doc);

// Never NULL: an unknown name gets an entry that says so.
Dialect *registry_dialect(Document *doc, Str name);
// The dialect of an op, type or attribute name.
Dialect *registry_dialect_of(Document *doc, Str name);
// Never NULL, likewise.
OpInfo *registry_op(Document *doc, Name *name);
// The definition of `!name` or `#name`, or NULL.
const struct ValueDef *registry_value(Document *doc, const Name *name, bool is_type);
// What a dialect makes of a type or an attribute that registry_value has not found.
typedef enum {
  PARSER_UNKNOWN,   // It may well have it.
  PARSER_NONE,      // It has no parser, unless its Hook says otherwise.
  PARSER_GENERATED, // It knows only those that have a definition.
} DialectParser;
DialectParser registry_parser(Document *doc, const Dialect *dialect, bool is_type);
// The known op of that dialect whose name is nearly `info`'s, or NULL.
const Name *registry_near_op(Document *doc, const OpInfo *info);
// MLIR 22's dialects, separated by commas.
Str registry_dialect_list(Document *doc);
const Hook *registry_hook(Document *doc, Str name);

// Where the document keeps what it has made of `key`, a part of a definition; NULL until it is set.
// Valid until the next call.
const void **registry_derived(Document *doc, const void *key);
// The type or attribute that a definition spells as `text`, which is padded. NULL for no text.
const Type *registry_type(Document *doc, const char *text);
const Attr *registry_attribute(Document *doc, const char *text);

#endif

// What the hooks of the gpu, llvm, spirv and emitc dialects share.
#ifndef SYMSCOPE_DIALECTS_TARGETS_H
#define SYMSCOPE_DIALECTS_TARGETS_H

#include "ods/values.h"
#include "parse/op_syntax.h"
#include "parse/value_syntax.h"
#include "verify/functions.h"

// Aliases can make a type exponentially large, so a check looks at this many parts at most.
enum { TYPE_PART_LIMIT = 256 };

// Whether it could be any type: it is unknown, or is spelled as in `!llvm<"ptr">`.
bool type_is_vague(const Type *type);
// Whether it is vague, or is one of the dialect types with these space-separated names.
bool type_may_be(const Type *type, const char *names);
// Whether it has been read as `name`, and is not text, so that it has that type's parameters.
static inline bool type_wraps(const Type *type, const char *name) {
  return type && type_is_dialect(type, name) && type->def;
}
static inline bool is_machine_width(uint32_t width) {
  return width == 1 || width == 8 || width == 16 || width == 32 || width == 64;
}
// A type's or an attribute's name without its dialect.
Str type_keyword(const Name *name);

// The value of an integer attribute of `op`; 0 if there is none.
int64_t op_integer(const Op *op, const char *attribute);
// The type in a type attribute of `op`. NULL if there is none, or `op` was not read exactly.
const Type *op_type_attribute(const Op *op, const char *attribute);
// Whether `op` surely lacks a body.
bool op_is_external(const Op *op);
// Whether it is of a dialect that MLIR would have to be given, and may have any trait there.
static inline bool op_traits_are_unknown(const Op *op) {
  return (op->flags & OP_LOOSE) &&
         (op->info->dialect->origin != DIALECT_MLIR || !info_is_registered(op->info));
}
// The nearest op of that name around it, or NULL.
Op *op_ancestor_named(const Op *op, const char *name);

// What first claimed `key` within `owner`, an op's index or a chunk's number. If nothing has,
// `claimant` does; it may be NULL.
const void *first_claim(Document *doc, uint32_t owner, Str key, const void *claimant);

bool refuse_attribute_kind(Parser *p, uint32_t at);
// An attribute that must be of `kind`: an AttrKind or one of these. Adds it as `name`, if given.
enum { ATTR_FLAT_REFERENCE = ATTR_DIALECT + 1, ATTR_ANY };
const Attr *parse_attribute_of_kind(Parser *p, const char *name, unsigned kind, const Type *type);
// The same as `keyword(attribute)`, if that keyword is next.
bool parse_attribute_clause(Parser *p, const char *keyword, const char *name, unsigned kind);
// Adds the enum attribute `kind`, which must have the case `keyword`, as `name`.
void add_keyword_attribute(Parser *p, const char *name, const char *kind, Str keyword);
// `@name(...) -> ...`, as sym_name and a builtin function_type. `*at` is set to the `(`.
bool parse_named_signature(Parser *p, Signature *signature, uint32_t *at);
bool parse_optional_body(Parser *p, Slice arguments);

#endif

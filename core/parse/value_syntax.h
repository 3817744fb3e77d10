// For the hand-written syntax and verifiers of a dialect's types and attributes.
//
// The Hook is named with the sigil: "!llvm.struct", "#complex.number". Its parse_value starts after
// the mnemonic and fills in the draft's parameters; verify_value then checks them, and print_value
// puts what follows the mnemonic. The Hook of a directive, "custom<Name>", has the directive's
// arguments as its parameters, and the Hook of a parameter's record has that one parameter.
#ifndef SYMSCOPE_PARSE_VALUE_SYNTAX_H
#define SYMSCOPE_PARSE_VALUE_SYNTAX_H

#include "ir/parameters.h"
#include "parse/values.h"

struct ValueDraft {
  const ValueDef *def;
  const Attr *parameters[PARAMETER_LIMIT];
  const Type *given_type; // Written after an attribute, or implied by where it stands; or NULL.
  const Type *type;       // The one that it gets: `given_type` if its definition has a self type.
  uint32_t name_at;       // Its mnemonic, or the name of the op whose format left that out.
  uint32_t at; // Where the verifier reports: after the mnemonic, unless the parser moves it.
  const ValueDraft *outer; // The value that it is written in, or NULL.
};

// NULL if the definition has no such parameter, or it has not been read.
const Attr *draft_parameter(const ValueDraft *draft, const char *name);
// For a type that may refer to itself by an identifier, which is its first parameter: whether it is
// written inside one of the same kind and identifier.
bool draft_is_inside_namesake(const ValueDraft *draft);

// Each reports an error, after `custom op 'name' ` if the value is stripped in an op's format, and
// returns false.
bool value_error(Parser *p, const ValueDraft *draft, const char *format, ...);
bool value_error_at(Parser *p, uint32_t at, const char *format, ...);
// One that MLIR adds to the error just reported, as it unwinds.
bool value_follow_up(Parser *p, uint32_t at, const char *format, ...);

// For Hook.refuse_type and refuse_attribute. `format` has one %S, for the mnemonic.
bool refuse_mnemonic(Parser *p, const char *format);

// Each reads a parameter as it is declared. The second adds MLIR's "failed to parse" to an error.
bool parse_parameter(Parser *p, const Parameter *parameter, const Attr **value);
bool parse_declared_parameter(Parser *p, const ValueDef *def, const Parameter *parameter,
                              const Attr **value);
// An integer that must fit a C++ integer type of that width.
bool parse_sized_integer(Parser *p, uint32_t width, bool is_unsigned, int64_t *value);
bool at_integer(const Parser *p);
// These give NULL once they have reported an error.
const Attr *parse_real_parameter(Parser *p);   // An f64.
const Attr *parse_string_parameter(Parser *p); // "expected string"
const Attr *parse_type_parameter(Parser *p);
const Attr *parse_shape_parameter(Parser *p, bool allow_dynamic); // `4x?x`, which may be empty
Name *parse_any_keyword(Parser *p);                               // "expected valid keyword"
// `[1, 2]`, as an ATTR_DENSE_ARRAY of `element`.
const Attr *parse_bracketed_array(Parser *p, const Type *element);
// The list of what is on `p->attributes` or `p->integers` from `first` on, which they pop.
const Attr *pop_array(Parser *p, uint32_t first);
const Attr *pop_integers(Parser *p, uint32_t first);

// The definition of a type that is written as a bare `keyword`, or NULL. `prefix` is "llvm.".
const ValueDef *find_inner_type(Parser *p, const char *prefix, const Name *keyword);
// What follows the name of a type of `def`, inside another value or an op.
const Type *parse_inner_type(Parser *p, const ValueDef *def, uint32_t name_at);
// What follows the name of a value of `def`, whose syntax must be known. `type` is as for
// parse_attribute.
const Type *parse_type_body(Parser *p, const ValueDef *def, uint32_t name_at);
const Attr *parse_attribute_body(Parser *p, const ValueDef *def, const Type *type,
                                 uint32_t name_at);
// `!name...` or `#name...` where no other would do: in full, as an alias, or without its name.
const Type *parse_stripped_type(Parser *p, Name *name);
const Attr *parse_stripped_attribute(Parser *p, Name *name, const Type *type);
// Reports "invalid kind of type specified". `expected` may be empty.
bool wrong_kind_of_type(Parser *p, uint32_t at, Str expected, const Type *found);

#endif

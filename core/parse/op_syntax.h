// What an op's custom syntax is made of. A parse hook starts after the op's name, and adds to the
// op being read. Messages and their places are those of MLIR's OpAsmParser.
#ifndef SYMSCOPE_PARSE_OP_SYNTAX_H
#define SYMSCOPE_PARSE_OP_SYNTAX_H

#include "ods/definition.h"
#include "parse/values.h"

// The op being read. Its lists are filled in only when it ends.
Op *current_op(const Parser *p);
uint32_t op_name_at(const Parser *p);

// Operands are read first and looked up later, once their types are known.

bool parse_operand(Parser *p, Operand *operand);
// Pushes on `p->operands`. `open` is '(' or '[' for a list in brackets, else 0. It may be empty.
bool parse_operands(Parser *p, int open, Slice *operands);
// The same where `%x#1` is an error.
bool parse_unnumbered_operand(Parser *p, Operand *operand);
bool parse_unnumbered_operands(Parser *p, int open, Slice *operands);
// `(%a, %b)`, which must be that many.
bool parse_counted_operands(Parser *p, uint32_t count, Slice *operands);
// These add operands to the op, in the order of the calls.
bool resolve_operand(Parser *p, Operand operand, const Type *type);
bool resolve_operands_as(Parser *p, Slice operands, const Type *type);
// `at` is where a difference in number is reported.
bool resolve_operands(Parser *p, Slice operands, TypeList types, uint32_t at);

void add_result(Parser *p, const Type *type);
void add_results(Parser *p, TypeList types);
// `-> (i32, f32)`, if that is next. They stay on `p->types` too.
bool parse_optional_results(Parser *p, Slice *types);
// Those that the op's `infer_types` gives for its operands, attributes and regions so far.
bool add_inferred_results(Parser *p);

// Attributes

void add_named_attribute(Parser *p, Name *name, const Attr *value);
static INLINE void add_attribute(Parser *p, const char *name, const Attr *value) {
  add_named_attribute(p, intern_text(p->doc, name), value);
}
// For one that was written from `from` up to the token just consumed.
void add_written_attribute(Parser *p, Name *name, const Attr *value, uint32_t from);
// The same, in place of one of that name that the op has so far.
void set_written_attribute(Parser *p, Name *name, const Attr *value, uint32_t from);
// One that the op has so far, or NULL.
const Attr *added_attribute(const Parser *p, const char *name);
void remove_attribute(Parser *p, const char *name);
void add_operand_segments(Parser *p, const int64_t *sizes, uint32_t count);
// The attribute that divides a VariadicOfVariadic. `sizes` is on `p->integers`.
void add_group_sizes(Parser *p, const Field *field, Slice sizes);
// `{...}` and `attributes {...}`, both optional.
bool parse_attribute_dictionary(Parser *p);
bool parse_attributes_clause(Parser *p);
// For a dictionary with a grammar of its own, whose entries are the last on `p->entries`.
void add_dictionary(Parser *p, uint32_t open_at, Slice entries);
// Checks the inherent attributes that came in a dictionary, as generated parsers do.
bool check_inherent_attributes(Parser *p, uint32_t at);
// `<{...}>` and `{...}`, both optional.
bool parse_properties_and_dictionary(Parser *p);
// Checks all inherent attributes so far, however they were written, for a hand-written parser.
bool check_added_attributes(Parser *p, uint32_t at);
// An optional keyword that stands for a unit attribute.
void accept_unit_keyword(Parser *p, const char *keyword, const char *attribute);
// An attribute that must be of `kind`: an AttrKind or one of these. Adds it as `name`, if given.
enum { ATTR_FLAT_REFERENCE = ATTR_DIALECT + 1, ATTR_ANY };
const Attr *parse_attribute_of_kind(Parser *p, const char *name, unsigned kind, const Type *type);
// The same as `keyword(attribute)`, if that keyword is next.
bool parse_attribute_clause(Parser *p, const char *keyword, const char *name, unsigned kind);
// Their error for another kind.
bool refuse_attribute_kind(Parser *p, uint32_t at);
// A type, as the type attribute `attribute`.
const Type *parse_type_attribute(Parser *p, const char *attribute);
// `@name`, as the string attribute `attribute`: nearly always "sym_name".
bool parse_symbol_name(Parser *p, const char *attribute);
// `public`, `private` or `nested`, as sym_visibility.
bool accept_visibility_keyword(Parser *p);

// Regions and successors

// Runs `parse`, which reads from the op's name up to its first region, unless that text is like an
// earlier op's; see parse/repeats.h. It may add to the op and to `p->arguments`, and do no more.
// The op gets no operand or attribute after it.
bool parse_head(Parser *p, ParseHook *parse);

enum { ARGUMENT_TYPE = 1 << 0, ARGUMENT_ATTRIBUTES = 1 << 1 };
// `%name`, then `: type` and `{...}` as `parts` says, and a location. Pushes on `p->arguments`.
bool parse_argument(Parser *p, unsigned parts);
// `(%a: t, ...)`, or without the brackets if `open` is 0.
bool parse_arguments(Parser *p, int open, unsigned parts, Slice *arguments);
// `(%a = %x, %b = %y)`: the left sides go on `p->arguments`, without types, and the right sides on
// `p->operands`. Both lists are empty if the optional one is not there.
bool parse_assignments(Parser *p, Slice *arguments, Slice *operands);
bool parse_optional_assignments(Parser *p, Slice *arguments, Slice *operands);
// `(%i, %j)`, which get the type index.
bool parse_induction_variables(Parser *p, Slice *arguments);
// Gives the arguments from `first` on these types.
void type_arguments(Parser *p, uint32_t first, TypeList types);
// Reads `{...}` as the op's next region. `arguments` are on `p->arguments`, with their types.
// `shadows` is MLIR's enableNameShadowing, which few ops set: functions do not.
Region *parse_region(Parser *p, Slice arguments, bool shadows);
Region *add_empty_region(Parser *p);
// Gives an empty region a block, and its last block the terminator `name` if it lacks one.
// With a NULL `name`, only the block.
void ensure_terminator(Parser *p, Region *region, const char *name);
// A region that may leave out its `terminator`.
bool parse_yielding_region(Parser *p, Slice arguments, const char *terminator);
bool parse_successor(Parser *p);

// Function-like ops

// `(%a: i32 {attrs}, ...) -> (i32 {attrs})`. Adds arg_attrs and res_attrs where there are any.
typedef struct {
  Slice arguments; // On `p->arguments`.
  Slice inputs;    // On `p->types`.
  Slice results;   // On `p->types`.
  bool is_variadic, has_arrow;
} Signature;
bool parse_signature(Parser *p, bool allow_variadic, Signature *signature);
// Pushes the arguments' types, and adds their dictionaries as `attribute` if any has one.
Slice take_arguments(Parser *p, Slice arguments, const char *attribute);
// `@name(...) -> ...`, as sym_name and a builtin function_type. `*at` is set to the `(`.
bool parse_named_signature(Parser *p, Signature *signature, uint32_t *at);
// The op's next region, which is empty if no `{` is next.
bool parse_optional_body(Parser *p, Slice arguments);
// All of `private @name(...) -> ... attributes {...} {...}`, as func.func has it.
bool parse_function(Parser *p);
// What follows the signature there, which becomes the attribute of that name.
bool finish_function(Parser *p, const Signature *signature, const char *type_attribute);

// The syntax that an `assemblyFormat` declares.
bool parse_declared_format(Parser *p, const Format *format);

#endif

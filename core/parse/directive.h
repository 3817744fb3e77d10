// What the hook of a `custom<Name>(a, b, ...)` directive has to work with. It reads its syntax, and
// hands each part to the argument of that number, counted from 0. Giving a part to an argument of
// another kind, or to one that is not there, does nothing.
//
// Regions and successors are read with parse_region and parse_successor, and go to the arguments of
// that kind in order. For `attr-dict`, call parse_attribute_dictionary.
// A hook may push on `p->operands` and `p->types`, but must not take their counts back.
#ifndef SYMSCOPE_PARSE_DIRECTIVE_H
#define SYMSCOPE_PARSE_DIRECTIVE_H

#include "ods/format.h"
#include "parse/op_syntax.h"

// The operands and types that have been read for one field.
typedef struct {
  Slice operands, types;
  uint32_t operand_room, type_room; // How many fit where they stand.
  uint32_t at;                      // Where its operands start.
  bool is_repeated;                 // Its one type is that of all its operands, however many.
} Slot;

struct Directive {
  const DirectiveArgument *arguments;
  uint32_t count;
  Slot *slots;
  bool is_absent; // A directive that starts an optional group sets this if its syntax is not next.
};

void give_operand(Parser *p, Directive *directive, uint32_t argument, Operand operand);
// From `p->operands`.
void give_operands(Parser *p, Directive *directive, uint32_t argument, Slice operands);
void give_type(Parser *p, Directive *directive, uint32_t argument, const Type *type);
// From `p->types`.
void give_types(Parser *p, Directive *directive, uint32_t argument, Slice types);
// `value` was written from `from` up to the token just consumed; 0 if it is implied. Takes NULL.
void give_attribute(Parser *p, Directive *directive, uint32_t argument, const Attr *value,
                    uint32_t from);
// For a VariadicOfVariadic: how many of its operands each group has. `sizes` is on `p->integers`.
void give_group_sizes(Parser *p, Directive *directive, uint32_t argument, Slice sizes);

// These read an operand or a type, and give it.
bool parse_operand_for(Parser *p, Directive *directive, uint32_t argument);
bool parse_type_for(Parser *p, Directive *directive, uint32_t argument);
// `%x : i32`, for that argument and the next.
bool parse_typed_operand_for(Parser *p, Directive *directive, uint32_t argument);

// What an argument has so far, such as one in `ref(...)`. The type is the first, or NULL.
uint32_t given_operand_count(const Directive *directive, uint32_t argument);
const Type *given_type(const Parser *p, const Directive *directive, uint32_t argument);
const Attr *given_attribute(const Parser *p, const Directive *directive, uint32_t argument);

#endif

// What the `print_directive` hook of a `custom<Name>(a, b, ...)` directive has to work with: the
// parts of the op that its arguments stand for, counted from 0 as in parse/directive.h.
//
// The format has put the blank before the directive, if there is to be one, so the hook puts just
// what MLIR's printName() does. For an `attr-dict` argument, call put_attribute_dictionary.
// Asking an argument for a part of another kind gives nothing.
#ifndef SYMSCOPE_PRINT_DIRECTIVE_H
#define SYMSCOPE_PRINT_DIRECTIVE_H

#include "ods/format.h"
#include "print/op_printer.h"

struct PrintedDirective {
  const Op *op;
  const DirectiveArgument *arguments;
  uint32_t count;
};

typedef struct {
  Region *const *items;
  uint32_t count;
} RegionList;

typedef struct {
  Block *const *items;
  uint32_t count;
} SuccessorList;

// Of `$operands`, and also of `type($field)`: the values whose types those are.
ValueList held_values(const PrintedDirective *directive, uint32_t argument);
// The first of them, and its type; NULL if there is none.
const Value *held_value(const PrintedDirective *directive, uint32_t argument);
const Type *held_type(const PrintedDirective *directive, uint32_t argument);
// For a VariadicOfVariadic: how many groups it has, and one of them.
uint32_t held_group_count(const PrintedDirective *directive, uint32_t argument);
// `previous` is the group before it, or anything for the first.
ValueList held_group(const PrintedDirective *directive, uint32_t argument, uint32_t group,
                     ValueList previous);
// Its default, if MLIR stores that in an op that is written without it; else NULL if it is absent.
const Attr *held_attribute(Printer *p, const PrintedDirective *directive, uint32_t argument);
RegionList held_regions(const PrintedDirective *directive, uint32_t argument);
SuccessorList held_successors(const PrintedDirective *directive, uint32_t argument);

#endif

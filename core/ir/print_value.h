// Prints a dialect's types and attributes by their definitions.
#ifndef SYMSCOPE_IR_PRINT_VALUE_H
#define SYMSCOPE_IR_PRINT_VALUE_H

#include "ir/value_def.h"

// In full, as `!llvm.ptr<1>` or `#gpu<dim x>`, without an attribute's trailing type.
void put_dialect_type(Printer *printer, const Type *type);
void put_dialect_attribute(Printer *printer, const Attr *attr);
// Only what follows the name, as `<1>` or ` x`. The value must have a definition.
void put_type_body(Printer *printer, const Type *type);
// As a format prints a value whose kind it knows: its alias, else its body, else all of it.
// A dense array is `[1, 2]`, and any other builtin value is printed in full.
void put_stripped_type(Printer *printer, const Type *type);
void put_stripped_attribute(Printer *printer, const Attr *attr);

// For hand-written printers. `4x?x`, from a list of integers:
void put_shape(Printer *printer, const Attr *shape);
// PrintValueHooks for `<4x8xf32>`, and for a value with one parameter: `<f32>`.
void print_shape_and_element(Printer *printer, const Attr *const *parameters, const Type *type);
void print_bracketed_parameter(Printer *printer, const Attr *const *parameters, const Type *type);

#endif

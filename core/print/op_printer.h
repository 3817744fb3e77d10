// What an op's custom form is printed with, beside the functions of ir/print.h.
//
// A print hook starts right after the op's name, so it begins with a space of its own:
//
//   static void print_while(Printer *p, const Op *op) {
//     put_format(p, " (%V) : %Y ", op->operands, op->operands);
//     put_region(p, op->regions[0], REGION_ARGUMENTS | REGION_TERMINATOR);
//     put_attributes_clause(p, op, "");
//   }
//
// Here put_format takes `%v` for a `const Value *`, `%V` for a ValueList (`%a, %b`) and `%Y` for
// the types of a ValueList (`i32, f32`).
//
// Only an op that has passed verification reaches its hook. A hook runs twice, first to find the
// aliases, so it must change nothing. The types and attributes that it puts must be interned.
#ifndef SYMSCOPE_PRINT_OP_PRINTER_H
#define SYMSCOPE_PRINT_OP_PRINTER_H

#include "ir/document.h"
#include "ir/print.h"
#include "ods/definition.h"

Document *printer_document(const Printer *p);

// Values and types

// `%a`, or `%0#1`
void put_operand(Printer *p, const Value *value);
// `%a, %b`
void put_operands(Printer *p, ValueList values);
// `i32, f32`
void put_types_of(Printer *p, ValueList values);
// `%a, %b : i32, f32`; nothing if there are none.
void put_typed_operands(Printer *p, ValueList values);
// `%arg0 = %a, %arg1 = %b`
void put_assignments(Printer *p, ValueList arguments, ValueList values);
// The list is good until the hook returns.
TypeList types_of(Printer *p, ValueList values);
// ` -> i32` or ` -> (i32, f32)`. If there are none, the first puts ` -> ()` and the second nothing.
void put_arrow_types(Printer *p, TypeList types);
void put_optional_arrow_types(Printer *p, TypeList types);
// Likewise, of values, and of the op's operands and results.
void put_values_type(Printer *p, ValueList inputs, ValueList results);
void put_op_type(Printer *p, const Op *op);

// `%i + 1, symbol(%n)`: the results of `map`, with `operands` for its dimensions and symbols.
void put_affine_results(Printer *p, const Attr *map, ValueList operands);
void put_affine_expr(Printer *p, const AffineExpr *expr, ValueList dimensions, ValueList symbols);

// Attributes. `elided` lists the names to leave out, separated by spaces.

// ` {a = 1, b}`; nothing if no attribute is left. It has inherent and discardable ones alike.
void put_attribute_dictionary(Printer *p, const Op *op, const char *elided);
// ` attributes {a = 1, b}`, likewise.
void put_attributes_clause(Printer *p, const Op *op, const char *elided);
// Like put_attribute_dictionary, without the inherent attributes.
void put_discardable_attributes(Printer *p, const Op *op, const char *elided);
// The general form of those three: `open`, the attributes that `keeps` accepts, and `close`; or
// nothing if it accepts none.
typedef bool AttributeFilter(const void *context, const OpAttr *attribute);
void put_attributes_where(Printer *p, const Op *op, const char *open, const char *close,
                          AttributeFilter *keeps, const void *context);
// ` {a = 1, b}` of an ATTR_DICTIONARY; nothing if it is empty or NULL.
void put_optional_dictionary(Printer *p, const Attr *dictionary);
// `@name`, of the op's string attribute `attribute`: nearly always "sym_name".
void put_symbol_name(Printer *p, const Op *op, const char *attribute);
// ` private`, if the op has a sym_visibility.
void put_visibility(Printer *p, const Op *op);

// Regions and successors

enum {
  REGION_ARGUMENTS = 1 << 0,   // The entry block's label, if that block has arguments.
  REGION_TERMINATOR = 1 << 1,  // The entry block's terminator. Other blocks always show theirs.
  REGION_EMPTY_BLOCK = 1 << 2, // The entry block's label, if that block is empty.
};
// `{...}`, with the `parts` asked for.
void put_region(Printer *p, const Region *region, unsigned parts);
// ` {...}`, with its terminator only if the op has results.
void put_yielding_region(Printer *p, const Op *op, uint32_t region);
// An op inside this one, without its `%0 = `.
void put_op_without_results(Printer *p, const Op *op);
// `%arg0: i32 {attributes}`. `attributes` is a dictionary or NULL.
void put_argument(Printer *p, const Value *argument, const Attr *attributes);
// `%arg0: i32, %arg1: f32`
void put_arguments(Printer *p, ValueList arguments);
// From here on, each of the arguments goes by the name of the value in its place.
void shadow_arguments(Printer *p, ValueList arguments, ValueList values);
// `^bb1`
void put_successor(Printer *p, const Block *block);
// `^bb1(%a, %b : i32, f32)`, or `^bb1` if there are no operands.
void put_successor_with(Printer *p, const Block *block, ValueList operands);

// Lines

// A line end, and the indentation.
void put_newline(Printer *p);
// Each step is two spaces. A hook undoes what it does.
void indent_more(Printer *p);
void indent_less(Printer *p);

// Function-like ops

// `(%arg0: i32 {a}, ...) -> (f32 {b})`, with the op's arg_attrs and res_attrs. The arguments have
// names if the op's first region has a block. Without results, there is no arrow.
void put_signature(Printer *p, const Op *op, TypeList inputs, bool is_variadic, TypeList results);
// `(i32 {a}) -> (f32 {b})`, as a call has it: never with names, and always with the arrow.
void put_call_signature(Printer *p, const Op *op, TypeList inputs, TypeList results);
// ` attributes {...}`, without sym_name, function_type, arg_attrs, res_attrs and `elided`.
void put_function_attributes(Printer *p, const Op *op, const char *elided);
// ` {...}` of the op's first region, unless it has no block.
void put_function_body(Printer *p, const Op *op);
// All of ` private @name(...) -> ... attributes {...} {...}`, as func.func has it.
PrintHook print_function;

// Gives up, so that the result is an error that names the op: for a case that a hook cannot print
// exactly as MLIR does. `reason` completes "cannot print 'op': ".
void refuse_printing(Printer *p, const Op *op, const char *reason);

// Names, for a hook's name_results and name_arguments. `format` has the directives of
// ir/message.h, and no `%` in front. The name is made legal and unique afterwards. A result
// without a name belongs to the group of the one before it, as in `%a:2`; the empty name starts a
// group that gets a number.
void name_value(Namer *namer, const Value *value, const char *format, ...);

#endif

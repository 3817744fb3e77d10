// bufferization.alloc_tensor: `(%size) copy(%tensor) size_hint=%count : type`
#include "parse/op_syntax.h"
#include "print/op_printer.h"

static bool parse_alloc_tensor(Parser *p) {
  Slice sizes;
  Operand copied, hint;
  if (!expect(p, '(') || !parse_operands(p, 0, &sizes) || !expect(p, ')')) return false;
  bool copies = accept_keyword(p, "copy");
  if (copies && !(expect(p, '(') && parse_operand(p, &copied) && expect(p, ')'))) return false;
  bool has_hint = accept_keyword(p, "size_hint");
  if (has_hint && !(expect(p, '=') && parse_operand(p, &hint))) return false;
  if (!parse_attribute_dictionary(p) || !expect(p, ':')) return false;
  uint32_t at = here(p);
  const Type *type = parse_type(p);
  if (!type) return false;
  if (type->kind != TYPE_TENSOR) return custom_error(p, at, "invalid kind of type specified");
  add_result(p, type);
  resolve_operands_as(p, sizes, type_index(p->doc));
  if (copies) resolve_operand(p, copied, type);
  if (has_hint) resolve_operand(p, hint, type_index(p->doc));
  add_operand_segments(p, (int64_t[]){sizes.count, copies, has_hint}, 3);
  return true;
}

static void print_alloc_tensor(Printer *p, const Op *op) {
  const Value *copied = op_value(op, "copy"), *hint = op_value(op, "size_hint");
  put_format(p, "(%V)", op_values(op, "dynamic_sizes"));
  if (copied) put_format(p, " copy(%v)", copied);
  if (hint) put_format(p, " size_hint=%v", hint);
  put_attribute_dictionary(p, op, "operandSegmentSizes");
  put_format(p, " : %t", op_result_type(op, 0));
}

const Hook bufferization_syntax_hooks[] = {
    {"bufferization.alloc_tensor", .parse = parse_alloc_tensor, .print = print_alloc_tensor},
    {0},
};

// The syntax of the llvm dialect's globals, aliases and ifuncs.
#include "dialects/llvm/llvm.h"

#define IN_KEYWORDS "sym_name linkage visibility_ thread_local_ unnamed_addr "

static void parse_global_keywords(Parser *p) {
  llvm_parse_linkage(p);
  accept_unit_keyword(p, "thread_local", "thread_local_");
  llvm_parse_unnamed_addr(p);
}

static void put_global_keywords(Printer *p, const Op *op) {
  put(p, " ");
  llvm_put_case(p, op, "linkage", "");
  llvm_put_keyword(p, op, "visibility_");
  if (op_attribute(op, "thread_local_")) put(p, "thread_local ");
  llvm_put_keyword(p, op, "unnamed_addr");
}

// `{...} : type`, both optional. Leaves `*type` alone if there is none.
static bool parse_global_type(Parser *p, const Type **type) {
  Slice types;
  if (!parse_attribute_dictionary(p)) return false;
  if (!accept(p, ':')) return true;
  if (!parse_types(p, &types)) return false;
  *type = p->types.items[types.first];
  return types.count == 1 || custom_error(p, op_name_at(p), "expected zero or one type");
}

static bool parse_global(Parser *p) {
  parse_global_keywords(p);
  accept_unit_keyword(p, "constant", "constant");
  if (!parse_symbol_name(p, "sym_name") || !expect(p, '(')) return false;
  const Attr *value = NULL;
  if (!at_token(p, ')') && !(value = parse_attribute_of_kind(p, "value", ATTR_ANY, NULL)))
    return false;
  const Type *type = NULL;
  if (!expect(p, ')') || !parse_attribute_clause(p, "comdat", "comdat", ATTR_REFERENCE) ||
      !parse_global_type(p, &type)) {
    return false;
  }
  if (!type && !attr_is(value, ATTR_STRING)) {
    return custom_error(p, op_name_at(p), "type can only be omitted for string globals");
  }
  const Type *global_type =
      type ? type : llvm_array_type(p->doc, type_integer(p->doc, 8), value->text->str.length);
  add_attribute(p, "global_type", attr_type(p->doc, global_type));
  return type ? parse_optional_body(p, (Slice){0}) : add_empty_region(p) != NULL;
}

static void print_global(Printer *p, const Op *op) {
  const Attr *value = op_attribute(op, "value");
  put_global_keywords(p, op);
  if (op_attribute(op, "constant")) put(p, "constant ");
  put_symbol_name(p, op, "sym_name");
  put_format(p, value ? "(%A)" : "()", value);
  llvm_put_clause(p, op, "comdat", "comdat");
  put_attribute_dictionary(p, op, IN_KEYWORDS "global_type constant value comdat");
  if (attr_is(value, ATTR_STRING)) return;
  put_format(p, " : %A", op_attribute(op, "global_type"));
  put_function_body(p, op);
}

static bool parse_alias(Parser *p) {
  parse_global_keywords(p);
  const Type *type = NULL;
  if (!parse_symbol_name(p, "sym_name") || !parse_global_type(p, &type)) return false;
  if (type) add_attribute(p, "alias_type", attr_type(p->doc, type));
  return parse_region(p, (Slice){0}, false) != NULL;
}

static void print_alias(Printer *p, const Op *op) {
  put_global_keywords(p, op);
  put_symbol_name(p, op, "sym_name");
  put_attribute_dictionary(p, op, IN_KEYWORDS "alias_type");
  put_format(p, " : %A", op_attribute(op, "alias_type"));
  put_function_body(p, op);
}

static bool parse_linkage(Parser *p, Directive *directive) {
  (void)directive;
  llvm_parse_case(p, "linkage", "llvm.linkage", "external");
  return true;
}

static void print_linkage(Printer *p, const PrintedDirective *directive) {
  put_str(p, attr_case(held_attribute(p, directive, 0)));
}

const Hook llvm_global_syntax_hooks[] = {
    {"llvm.mlir.global", parse_global, .print = print_global},
    {"llvm.mlir.alias", parse_alias, .print = print_alias},
    {"llvm.LLVMLinkage", .parse_directive = parse_linkage, .print_directive = print_linkage},
    {0},
};

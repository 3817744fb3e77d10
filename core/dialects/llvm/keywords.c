// The keywords and clauses that several of the llvm dialect's ops have in their syntax.
#include "dialects/llvm/llvm.h"

void llvm_parse_case(Parser *p, const char *name, const char *kind, const char *fallback) {
  const Attr *written =
      at_token(p, TOKEN_IDENTIFIER) ? make_enum_attribute(p->doc, kind, token_text(p)) : NULL;
  if (written) advance(p);
  add_attribute(p, name, written ? written : make_enum_attribute(p->doc, kind, str_of(fallback)));
}

void llvm_put_case(Printer *p, const Op *op, const char *name, const char *fallback) {
  const Attr *value = op_attribute(op, name);
  if (value && !attr_is_case(value, fallback)) put_format(p, "%S ", attr_case(value));
}

static const Enum *enum_of_field(const Op *op, const char *name) {
  return def_field(op->info->def, str_of(name))->constraint->enumeration;
}

// Of an integer enum whose case 0 is written as nothing.
static void parse_keyword(Parser *p, const char *name) {
  const EnumCase *found = at_token(p, TOKEN_IDENTIFIER)
                              ? enum_case_named(enum_of_field(current_op(p), name), token_text(p))
                              : NULL;
  if (found) advance(p);
  add_attribute(p, name, attr_integer(p->doc, type_integer(p->doc, 64), found ? found->value : 0));
}

void llvm_put_keyword(Printer *p, const Op *op, const char *name) {
  int64_t value = op_integer(op, name);
  if (value) put_format(p, "%S ", enum_case_of(enum_of_field(op, name), value)->keyword);
}

void llvm_parse_linkage(Parser *p) {
  llvm_parse_case(p, "linkage", "llvm.linkage", "external");
  parse_keyword(p, "visibility_");
}

void llvm_parse_unnamed_addr(Parser *p) { parse_keyword(p, "unnamed_addr"); }

void llvm_put_clause(Printer *p, const Op *op, const char *keyword, const char *name) {
  const Attr *value = op_attribute(op, name);
  if (value) put_format(p, " %s(%A)", keyword, value);
}

static bool is_worth_printing(const void *elided, const OpAttr *attribute) {
  if (attribute->is_inherent && name_is(attribute->name, "fastmathFlags"))
    return attribute->value->integer != 0;
  return str_word_index(elided, attribute->name->str) == NOT_FOUND;
}

void llvm_put_attributes(Printer *p, const Op *op, const char *elided) {
  put_attributes_where(p, op, " {", "}", is_worth_printing, elided);
}

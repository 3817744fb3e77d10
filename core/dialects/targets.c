#include "dialects/targets.h"

bool type_is_vague(const Type *type) {
  return type->kind == TYPE_UNKNOWN ||
         (type->kind == TYPE_DIALECT &&
          str_word_index("gpu llvm spirv emitc", type->name->str) != NOT_FOUND);
}

bool type_may_be(const Type *type, const char *names) {
  return (type->kind == TYPE_DIALECT && str_word_index(names, type->name->str) != NOT_FOUND) ||
         type_is_vague(type);
}

Str type_keyword(const Name *name) {
  uint32_t dot = str_find(name->str, 0, ".");
  return str_slice(name->str, dot == NOT_FOUND ? name->str.length : dot + 1, name->str.length);
}

int64_t op_integer(const Op *op, const char *attribute) {
  const Attr *value = op_attribute(op, attribute);
  return attr_is(value, ATTR_INTEGER) ? value->integer : 0;
}

const Type *op_type_attribute(const Op *op, const char *attribute) {
  return op_is_sound(op) ? attr_held_type(op_attribute(op, attribute)) : NULL;
}

bool op_is_external(const Op *op) { return op_is_sound(op) && !op_entry_block(op, 0); }

Op *op_ancestor_named(const Op *op, const char *name) {
  Op *ancestor = op_parent(op);
  while (ancestor && !op_is(ancestor, name)) ancestor = op_parent(ancestor);
  return ancestor;
}

const void *first_claim(Document *doc, uint32_t owner, Str key, const void *claimant) {
  Name *claim = names_intern(&doc->arena, &doc->claims, message(&doc->arena, "%u %S", owner, key));
  if (!claim->binding) claim->binding = (void *)claimant;
  return claim->binding;
}

bool refuse_attribute_kind(Parser *p, uint32_t at) {
  return custom_error(p, at, "invalid kind of attribute specified");
}

const Attr *parse_attribute_of_kind(Parser *p, const char *name, unsigned kind, const Type *type) {
  uint32_t from = here(p);
  const Attr *value = parse_attribute(p, type);
  if (!value) return NULL;
  if (kind == ATTR_FLAT_REFERENCE ? !attr_is_flat_reference(value)
                                  : kind != ATTR_ANY && value->kind != kind) {
    refuse_attribute_kind(p, from);
    return NULL;
  }
  if (name) add_written_attribute(p, intern_text(p->doc, name), value, from);
  return value;
}

bool parse_attribute_clause(Parser *p, const char *keyword, const char *name, unsigned kind) {
  return !accept_keyword(p, keyword) ||
         (expect(p, '(') && parse_attribute_of_kind(p, name, kind, NULL) && expect(p, ')'));
}

void add_keyword_attribute(Parser *p, const char *name, const char *kind, Str keyword) {
  add_attribute(p, name, make_enum_attribute(p->doc, kind, keyword));
}

bool parse_named_signature(Parser *p, Signature *signature, uint32_t *at) {
  if (!parse_symbol_name(p, "sym_name")) return false;
  *at = here(p);
  if (!parse_signature(p, false, signature)) return false;
  const Type *type = type_function(p->doc, parser_types(p, signature->inputs),
                                   parser_types(p, signature->results));
  add_attribute(p, "function_type", attr_type(p->doc, type));
  return true;
}

bool parse_optional_body(Parser *p, Slice arguments) {
  return (at_token(p, '{') ? parse_region(p, arguments, false) : add_empty_region(p)) != NULL;
}

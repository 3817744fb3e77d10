// The syntax that function-like ops share.
#include "parse/op_state.h"

static bool parse_input(Parser *p, const Signature *signature) {
  const Argument *previous = signature->arguments.count ? &VEC_LAST(p->arguments) : NULL;
  if (at_token(p, TOKEN_VALUE)) {
    bool follows_type = previous && !previous->operand.name;
    if (!parse_argument(p, ARGUMENT_TYPE | ARGUMENT_ATTRIBUTES)) return false;
    return !follows_type || custom_error(p, VEC_LAST(p->arguments).operand.at,
                                         "expected type instead of SSA identifier");
  }
  if (previous && previous->operand.name)
    return custom_error(p, here(p), "expected SSA identifier");
  Argument argument = {.operand.at = here(p)};
  return (argument.type = parse_type(p)) && finish_argument(p, argument, ARGUMENT_ATTRIBUTES);
}

static bool parse_inputs(Parser *p, bool allow_variadic, Signature *signature) {
  if (!expect(p, '(')) return false;
  if (accept(p, ')')) return true;
  do {
    if (signature->is_variadic) {
      return custom_error(p, here(p), "variadic arguments must be in the end of the argument list");
    }
    signature->is_variadic = allow_variadic && accept(p, TOKEN_ELLIPSIS);
    if (signature->is_variadic) continue;
    if (!parse_input(p, signature)) return false;
    signature->arguments.count++;
  } while (accept(p, ','));
  return expect(p, ')');
}

// Results are gathered as arguments without names.
static bool parse_outputs(Parser *p) {
  if (!accept(p, TOKEN_ARROW)) return true;
  bool is_list = accept(p, '(');
  if (is_list && accept(p, ')')) return true;
  do {
    Argument result = {.type = parse_type(p)};
    if (!result.type) return false;
    if (is_list && at_token(p, '{')) {
      Slice entries;
      if (!parse_entries(p, &entries)) return false;
      if (entries.count) result.attributes = dictionary_of(p, entries);
    }
    VEC_PUSH(p->arena, p->arguments, result);
  } while (is_list && accept(p, ','));
  return !is_list || expect(p, ')');
}

Slice take_arguments(Parser *p, Slice arguments, const char *attribute) {
  Slice types = {p->types.count, arguments.count};
  bool has_attributes = false;
  for (uint32_t i = 0; i < arguments.count; i++) {
    const Argument *argument = &p->arguments.items[arguments.first + i];
    VEC_PUSH(p->arena, p->types, argument->type);
    has_attributes |= argument->attributes != NULL;
  }
  if (!has_attributes) return types;
  const Attr *empty = dictionary_of(p, (Slice){p->entries.count, 0});
  uint32_t first = p->attributes.count;
  for (uint32_t i = 0; i < arguments.count; i++) {
    const Attr *dictionary = p->arguments.items[arguments.first + i].attributes;
    VEC_PUSH(p->arena, p->attributes, dictionary ? dictionary : empty);
  }
  add_attribute(p, attribute, attr_array(p->doc, p->attributes.items + first, arguments.count));
  p->attributes.count = first;
  return types;
}

bool parse_signature(Parser *p, bool allow_variadic, Signature *signature) {
  *signature = (Signature){.arguments.first = p->arguments.count};
  if (!parse_inputs(p, allow_variadic, signature)) return false;
  uint32_t first_result = p->arguments.count;
  signature->has_arrow = at_token(p, TOKEN_ARROW);
  if (!parse_outputs(p)) return false;
  Slice results = {first_result, p->arguments.count - first_result};
  signature->inputs = take_arguments(p, signature->arguments, "arg_attrs");
  signature->results = take_arguments(p, results, "res_attrs");
  p->arguments.count = first_result;
  return true;
}

// What the syntax itself says may not be said again in the dictionary.
static bool refuse_inferred(Parser *p, uint32_t at, const char *type_attribute) {
  const char *const inferred[] = {"sym_visibility", "sym_name", type_attribute};
  for (uint32_t i = p->doc->is_legacy; i < COUNT_OF(inferred); i++) {
    const OpAttr *attribute = find_added_attribute(p, intern_text(p->doc, inferred[i]));
    if (!attribute || !attribute->key_from) continue;
    return custom_error(p, at,
                        "'%s' is an inferred attribute and should not be specified in the explicit "
                        "attribute dictionary",
                        inferred[i]);
  }
  return true;
}

static bool finish_head(Parser *p, const Signature *signature, const char *type_attribute) {
  const Type *type = type_function(p->doc, parser_types(p, signature->inputs),
                                   parser_types(p, signature->results));
  add_attribute(p, type_attribute, attr_type(p->doc, type));

  uint32_t dictionary_at = here(p);
  if (!parse_attributes_clause(p)) return false;
  // The body can still be read after this mistake.
  if (p->op->dictionary == DICTIONARY_PRESENT) refuse_inferred(p, dictionary_at, type_attribute);
  return true;
}

static bool parse_function_head(Parser *p) {
  Signature signature;
  accept_visibility_keyword(p);
  return parse_symbol_name(p, "sym_name") && parse_signature(p, false, &signature) &&
         finish_head(p, &signature, "function_type");
}

static bool parse_function_body(Parser *p, Slice arguments) {
  if (!at_token(p, '{')) return add_empty_region(p) != NULL;
  uint32_t body_at = here(p);
  const Region *body = parse_region(p, arguments, false);
  if (!body) return false;
  return body->first || p->doc->is_legacy ||
         custom_error(p, body_at, "expected non-empty function body");
}

bool parse_function(Parser *p) {
  uint32_t first = p->arguments.count;
  return parse_head(p, parse_function_head) &&
         parse_function_body(p, (Slice){first, p->arguments.count - first});
}

bool finish_function(Parser *p, const Signature *signature, const char *type_attribute) {
  return finish_head(p, signature, type_attribute) && parse_function_body(p, signature->arguments);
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

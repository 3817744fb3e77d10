// llvm.func, and the ops that call one, return from one or point into one.
#include "dialects/llvm/llvm.h"

// A case of the enum attribute `kind`, or else `fallback`.
static void parse_keyword_attribute(Parser *p, const char *name, const char *kind,
                                    const char *fallback) {
  const Attr *written =
      at_token(p, TOKEN_IDENTIFIER) ? make_enum_attribute(p->doc, kind, token_text(p)) : NULL;
  if (written) advance(p);
  add_attribute(p, name, written ? written : make_enum_attribute(p->doc, kind, str_of(fallback)));
}

// llvm.func

static bool add_function_type(Parser *p, const Signature *signature, uint32_t at) {
  static const char failure[] = "failed to construct function type: expected %s%S";
  TypeList inputs = parser_types(p, signature->inputs);
  TypeList results = parser_types(p, signature->results);
  Str none = str_of("");
  if (results.count > 1) return custom_error(p, at, failure, "zero or one function result", none);
  for (uint32_t i = 0; i < inputs.count; i++) {
    if (llvm_accepts_type(inputs.items[i])) continue;
    return custom_error(p, at, failure, "LLVM type for function arguments", none);
  }
  const Type *result = results.count ? results.items[0] : llvm_void_type(p->doc);
  if (!llvm_accepts_type(result)) {
    return custom_error(p, at, failure, "LLVM type for function results",
                        message(p->arena, "%T", result));
  }
  const Type *type = llvm_function_type(p->doc, result, inputs, signature->is_variadic);
  add_attribute(p, "function_type", attr_type(p->doc, type));
  return true;
}

static bool parse_vscale_range(Parser *p) {
  if (!accept_keyword(p, "vscale_range")) return true;
  int64_t low;
  int64_t high;
  if (!expect(p, '(') || !parse_integer(p, &low) || !expect(p, ',') || !parse_integer(p, &high)) {
    return false;
  }
  const Type *i32 = type_integer(p->doc, 32);
  add_attribute(p, "vscale_range",
                make_attribute(p->doc, "llvm.vscale_range",
                               PARAMETERS(attr_integer(p->doc, i32, (int32_t)low),
                                          attr_integer(p->doc, i32, (int32_t)high))));
  return expect(p, ')');
}

static bool parse_func(Parser *p) {
  llvm_parse_linkage(p);
  llvm_parse_unnamed_addr(p);
  parse_keyword_attribute(p, "CConv", "llvm.cconv", "ccc");
  uint32_t at = here(p);
  Signature signature;
  return parse_symbol_name(p, "sym_name") && parse_signature(p, true, &signature) &&
         add_function_type(p, &signature, at) && parse_vscale_range(p) &&
         parse_attribute_clause(p, "comdat", "comdat", ATTR_REFERENCE) &&
         parse_attributes_clause(p) && parse_optional_body(p, signature.arguments);
}

// The id in a block tag or a block address; empty if it is neither.
static Str tag_of(Document *doc, const Attr *attr) {
  if (attr_is_dialect(attr, "llvm.blockaddress")) attr = attr_parameter(attr, "tag");
  const Attr *id = attr_parameter(attr, "id");
  return attr_is(id, ATTR_INTEGER) ? message(&doc->arena, "%d", id->integer) : str_of("");
}

// Has each block tag in `function` claim its id, and returns the first that finds its id taken.
// A tag whose id cannot be read claims "?".
static Op *claim_block_tags(Document *doc, const Op *function) {
  const Name *block_tag = intern_text(doc, "llvm.blocktag");
  Op *duplicate = NULL;
  for (uint32_t i = function->index + 1; i <= function->last_inside; i++) {
    Op *op = doc->ops.items[i];
    if (op->info->name != block_tag) continue;
    Str id = tag_of(doc, op_attribute(op, "tag"));
    const Op *first = first_claim(doc, function->index, id.length ? id : str_of("?"), op);
    if (first != op && id.length && !duplicate) duplicate = op;
  }
  return duplicate;
}

static bool verify_func(Verifier *v, Op *op) {
  if (llvm_has_linkage(op, "common")) return op_error(v, "functions cannot have 'common' linkage");
  if (!llvm_verify_comdat(v, op)) return false;
  if (!op_entry_block(op, 0)) {
    return !op_attribute(op, "linkage") || llvm_has_linkage(op, "external extern_weak") ||
           op_error(v, "external functions must have 'external' or 'extern_weak' linkage");
  }
  bool no_inline = op_attribute(op, "no_inline");
  if (no_inline && op_attribute(op, "always_inline")) {
    return bare_error(v, op, "no_inline and always_inline attributes are incompatible");
  }
  if (!no_inline && op_attribute(op, "optimize_none")) {
    return op_error(v, "with optimize_none must also be no_inline");
  }
  const Op *duplicate = claim_block_tags(v->doc, op);
  return !duplicate || bare_error(v, duplicate, "duplicate block tag '%S' in the same function: ",
                                  tag_of(v->doc, op_attribute(duplicate, "tag")));
}

static bool verify_func_regions(Verifier *v, Op *op) {
  const Block *entry = op_entry_block(op, 0);
  for (uint32_t i = 0; entry && i < entry->arguments.count; i++) {
    if (llvm_accepts_type(entry->arguments.items[i]->type)) continue;
    return op_error(v, "entry block argument #%u is not of LLVM type", i);
  }
  return true;
}

static bool verify_return(Verifier *v, Op *op) {
  const Op *function = op_ancestor_named(op, "llvm.func");
  const Type *type = function ? op_type_attribute(function, "function_type") : NULL;
  if (!type_wraps(type, "llvm.func") || type_is_vague(type->element)) return true;
  const char *problem = NULL;
  if (llvm_is_void(type->element)) {
    if (op->operands.count) problem = "expected no operands";
  } else if (!op->operands.count) {
    problem = "expected 1 operand";
  } else if (!types_match(op_operand_type(op, 0), type->element)) {
    problem = "mismatching result types";
  }
  if (!problem) return true;
  op_error(v, problem);
  return add_note(v, function, "when returning from function");
}

// llvm.blockaddress

static Op *find_addressed_function(Verifier *v, const Attr *address) {
  return verify_lookup(v, address->items[0], SCOPE_MODULE, "llvm.func");
}

static bool verify_block_address(Verifier *v, Op *op) {
  Document *doc = v->doc;
  const Attr *address = op_attribute(op, "block_addr");
  if (!attr_is_flat_reference(attr_parameter(address, "function"))) return true;
  const Op *function = find_addressed_function(v, address);
  if (function) {
    Str id = tag_of(v->doc, address);
    if (!id.length || !op_is_sound(function)) return true;
    if (first_claim(doc, function->index, str_of("scanned"), op) == op)
      claim_block_tags(doc, function);
    if (first_claim(doc, function->index, id, NULL) ||
        first_claim(doc, function->index, str_of("?"), NULL)) {
      return true;
    }
  }
  return op_error(v, "expects an existing block label target in the referenced function");
}

// llvm.call

// `"tag"(%a, %b : i32, i32)`. Leaves the numbers of operands and of types on `p->integers`.
static bool parse_bundle(Parser *p) {
  if (!at_token(p, TOKEN_STRING)) return custom_error(p, here(p), "expected string");
  const Attr *tag = attr_string(p->doc, token_name(p));
  advance(p);
  Slice operands = {0};
  Slice types = {0};
  if (!expect(p, '(')) return false;
  if (!at_token(p, ')') &&
      !(parse_operands(p, 0, &operands) && expect(p, ':') && parse_types(p, &types))) {
    return false;
  }
  VEC_PUSH(p->arena, p->attributes, tag);
  VEC_PUSH(p->arena, p->integers, operands.count);
  VEC_PUSH(p->arena, p->integers, types.count);
  return expect(p, ')');
}

// Where the parts of a call's operand bundles start on the parser's stacks.
typedef struct {
  uint32_t at, count;
  uint32_t operands, types, sizes;
} Bundles;

static bool parse_bundles(Parser *p, Bundles *bundles) {
  *bundles = (Bundles){here(p), 0, p->operands.count, p->types.count, p->integers.count};
  if (!accept(p, '[') || accept(p, ']')) return true;
  uint32_t tags = p->attributes.count;
  do {
    if (!parse_bundle(p)) return false;
    bundles->count++;
  } while (accept(p, ','));
  add_attribute(p, "op_bundle_tags",
                attr_array(p->doc, p->attributes.items + tags, bundles->count));
  return expect(p, ']');
}

static bool resolve_bundles(Parser *p, Bundles bundles, uint32_t call_operands) {
  int64_t *sizes = NEW_ARRAY(p->arena, int64_t, bundles.count);
  uint32_t total = 0;
  for (uint32_t i = 0; i < bundles.count; i++) {
    const int64_t *counts = &p->integers.items[bundles.sizes + 2 * i];
    if (counts[0] != counts[1]) {
      return custom_error(p, bundles.at,
                          "expected %d types for operand bundle operands for operand bundle #%u, "
                          "but actually got %d",
                          counts[0], i, counts[1]);
    }
    sizes[i] = counts[0];
    total += (uint32_t)counts[0];
  }
  add_attribute(p, "op_bundle_sizes", attr_i32_array(p->doc, sizes, bundles.count));
  add_operand_segments(p, (int64_t[]){call_operands, total}, 2);
  return resolve_operands(p, (Slice){bundles.operands, total},
                          parser_types(p, (Slice){bundles.types, total}), bundles.at);
}

// `: (i32) -> i32`, or for an indirect call `: !llvm.ptr, (i32) -> i32`.
static bool parse_call_types(Parser *p, Slice operands, bool is_indirect) {
  uint32_t at = here(p);
  if (!expect(p, ':')) return false;
  if (is_indirect) {
    const Type *pointer = parse_type(p);
    if (!pointer) return false;
    if (!accept(p, ','))
      return custom_error(p, at, "expected indirect call to have 2 trailing types");
    VEC_PUSH(p->arena, p->types, pointer);
  }
  uint32_t first = p->types.count - is_indirect;
  Signature signature;
  if (!parse_signature(p, false, &signature)) return false;
  if (!signature.has_arrow) {
    return custom_error(p, at,
                        is_indirect ? "expected trailing function type"
                                    : "expected direct call to have 1 trailing types");
  }
  TypeList results = parser_types(p, signature.results);
  if (results.count > 1) return custom_error(p, at, "expected function with 0 or 1 result");
  if (results.count && llvm_is_void(results.items[0])) {
    return custom_error(p, at, "expected a non-void result type");
  }
  add_results(p, results);
  // The pointer's type must stand just before the inputs.
  if (is_indirect) p->types.items[signature.inputs.first - 1] = p->types.items[first];
  Slice types = {signature.inputs.first - is_indirect, signature.inputs.count + is_indirect};
  return resolve_operands(p, operands, parser_types(p, types), op_name_at(p));
}

static bool parse_call(Parser *p) {
  parse_keyword_attribute(p, "CConv", "llvm.cconv", "ccc");
  parse_keyword_attribute(p, "TailCallKind", "llvm.tailcallkind", "none");
  bool is_indirect = at_token(p, TOKEN_VALUE);
  if (is_indirect) {
    Operand pointer;
    if (!parse_operand(p, &pointer)) return false;
    VEC_PUSH(p->arena, p->operands, pointer);
  } else if (!parse_attribute_of_kind(p, "callee", ATTR_FLAT_REFERENCE, NULL)) {
    return false;
  }
  Slice operands;
  if (!parse_operands(p, '(', &operands)) return false;
  operands = (Slice){operands.first - is_indirect, operands.count + is_indirect};
  Bundles bundles;
  return parse_attribute_clause(p, "vararg", "var_callee_type", ATTR_TYPE) &&
         parse_bundles(p, &bundles) && parse_attribute_dictionary(p) &&
         parse_call_types(p, operands, is_indirect) && resolve_bundles(p, bundles, operands.count);
}

static bool verify_call(Verifier *v, Op *op) {
  const Attr *tags = op_attribute(op, "op_bundle_tags");
  uint32_t tag_count = attr_is(tags, ATTR_ARRAY) ? tags->count : 0;
  for (uint32_t i = 0; i < tag_count; i++) {
    if (attr_is(tags->items[i], ATTR_STRING)) continue;
    return bare_error(v, op, "operand bundle tag must be a StringAttr");
  }
  uint32_t count = op_attribute(op, "op_bundle_sizes")->count;
  return count == tag_count ||
         bare_error(v, op, "expected %u operand bundle tags, but actually got %u", count,
                    tag_count);
}

static bool verify_variadic_type(Verifier *v, Op *op, const Type *type, ValueList arguments) {
  if (!llvm_is_variadic(type))
    return op_error(v, "expected var_callee_type to be a variadic function type");
  if (type->members.count > arguments.count) {
    return op_error(v, "expected var_callee_type to have at most %u parameters", arguments.count);
  }
  for (uint32_t i = 0; i < type->members.count; i++) {
    if (types_match(type->members.items[i], arguments.items[i]->type)) continue;
    return op_error(v, "var_callee_type parameter type mismatch: %T != %T", type->members.items[i],
                    arguments.items[i]->type);
  }
  if (!op->results.count) {
    return type_may_be(type->element, "llvm.void") ||
           op_error(v, "expected var_callee_type to return void");
  }
  return types_match(type->element, op_result_type(op, 0)) ||
         op_error(v, "var_callee_type return type mismatch: %T != %T", type->element,
                  op_result_type(op, 0));
}

static bool verify_call_against(Verifier *v, Op *op, const Type *type, ValueList arguments) {
  TypeList inputs = type->members;
  bool is_variadic = llvm_is_variadic(type);
  if (is_variadic && !op_attribute(op, "var_callee_type")) {
    return op_error(v, "missing var_callee_type attribute for vararg call");
  }
  if (is_variadic ? arguments.count < inputs.count : arguments.count != inputs.count) {
    return op_error(v, "incorrect number of operands (%u) for %s: %u)", arguments.count,
                    is_variadic ? "varargs callee (expecting at least" : "callee (expecting",
                    inputs.count);
  }
  for (uint32_t i = 0; i < inputs.count; i++) {
    if (types_match(arguments.items[i]->type, inputs.items[i])) continue;
    return op_error(v, "operand type mismatch for operand %u: %T != %T", i,
                    arguments.items[i]->type, inputs.items[i]);
  }
  if (!op->results.count) {
    return type_may_be(type->element, "llvm.void") ||
           op_error(v, "expected function call to produce a value");
  }
  if (llvm_is_void(type->element)) {
    return op_error(v, "calling function with void result must not produce values");
  }
  return types_match(op_result_type(op, 0), type->element) ||
         op_error(v, "result type mismatch: %T != %T", op_result_type(op, 0), type->element);
}

static bool verify_indirect_call(Verifier *v, Op *op) {
  if (!op->operands.count) {
    return op_error(v, "must have either a `callee` attribute or at least an operand");
  }
  return type_may_be(op_operand_type(op, 0), "llvm.ptr") ||
         op_error(v, "indirect call expects a pointer as callee: %T", op_operand_type(op, 0));
}

static bool verify_call_uses(Verifier *v, Op *op) {
  const Attr *name = op_attribute(op, "callee");
  ValueList arguments = op_values(op, "callee_operands");
  if (!name && arguments.count) arguments = (ValueList){arguments.items + 1, arguments.count - 1};
  const Type *variadic = op_type_attribute(op, "var_callee_type");
  if (type_wraps(variadic, "llvm.func") && !verify_variadic_type(v, op, variadic, arguments)) {
    return false;
  }
  if (!name) return verify_indirect_call(v, op);

  const Op *callee = verify_lookup(v, name, SCOPE_NEAREST, "llvm.func llvm.mlir.ifunc");
  if (!callee) {
    bool is_other_kind = v->failed_use && v->failed_use->found;
    return op_error(v, "'%N' does not reference a %s", name->names[0],
                    is_other_kind ? "valid LLVM function or IFunc" : "symbol in the current scope");
  }
  const Type *type =
      op_type_attribute(callee, op_has(callee, TRAIT_FUNCTION) ? "function_type" : "i_func_type");
  if (type_wraps(type, "llvm.func")) return verify_call_against(v, op, type, arguments);
  return !type || op_has(callee, TRAIT_FUNCTION) || type_may_be(type, "llvm.func") ||
         op_error(v, "callee does not have a functional type: %T", type);
}

const Hook llvm_function_hooks[] = {
    {"llvm.func", parse_func, .verify = verify_func, .verify_regions = verify_func_regions},
    {"llvm.return", .verify = verify_return},
    {"llvm.blockaddress", .verify = verify_block_address},
    {"llvm.call", parse_call, .verify = verify_call, .verify_symbol_uses = verify_call_uses},
    {0},
};

// llvm.func, and the ops that return from one, catch in one or point into one.
#include "dialects/llvm/llvm.h"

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
  llvm_parse_case(p, "CConv", "llvm.cconv", "ccc");
  uint32_t at = here(p);
  Signature signature;
  return parse_symbol_name(p, "sym_name") && parse_signature(p, true, &signature) &&
         add_function_type(p, &signature, at) && parse_vscale_range(p) &&
         parse_attribute_clause(p, "comdat", "comdat", ATTR_REFERENCE) &&
         parse_attributes_clause(p) && parse_optional_body(p, signature.arguments);
}

static void print_func(Printer *p, const Op *op) {
  const Type *type = op->rare->function_type;
  const Attr *range = op_attribute(op, "vscale_range");
  put(p, " ");
  llvm_put_case(p, op, "linkage", "external");
  llvm_put_keyword(p, op, "visibility_");
  llvm_put_keyword(p, op, "unnamed_addr");
  llvm_put_case(p, op, "CConv", "ccc");
  put_symbol_name(p, op, "sym_name");
  put_signature(p, op, type->members, llvm_is_variadic(type), type->results);
  if (range) {
    put_format(p, " vscale_range(%d, %d)", attr_parameter_integer(range, "minRange"),
               attr_parameter_integer(range, "maxRange"));
  }
  llvm_put_clause(p, op, "comdat", "comdat");
  put_function_attributes(p, op, "linkage visibility_ unnamed_addr CConv vscale_range comdat");
  put_function_body(p, op);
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
  if (!name_has_op(block_tag)) return NULL;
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

// All its landing pads and resumes have one type of exception.
static bool verify_exception_types(Verifier *v, const Op *function) {
  const Name *landing_pad = intern_text(v->doc, "llvm.landingpad");
  const Name *resume = intern_text(v->doc, "llvm.resume");
  if (!name_has_op(landing_pad) && !name_has_op(resume)) return true;
  const Type *first = NULL;
  for (uint32_t i = function->index + 1; i <= function->last_inside; i++) {
    const Op *op = v->doc->ops.items[i];
    bool is_pad = op->info->name == landing_pad;
    if (!is_pad && op->info->name != resume) continue;
    ValueList values = is_pad ? op->results : op->operands;
    if (!op_is_sound(op) || !values.count) continue;
    if (!first) first = values.items[0]->type;
    if (types_match(first, values.items[0]->type)) continue;
    return bare_error(v, function, "'%O' should have a consistent %s type inside a function", op,
                      is_pad ? "result" : "input");
  }
  return true;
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
  if (!verify_exception_types(v, op)) return false;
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

// llvm.landingpad

static bool parse_landing_pad(Parser *p) {
  accept_unit_keyword(p, "cleanup", "cleanup");
  while (accept(p, '(') && accept_one_of(p, "filter catch") != NOT_FOUND) {
    Operand operand;
    const Type *type = parse_operand(p, &operand) && expect(p, ':') ? parse_type(p) : NULL;
    if (!type || !resolve_operand(p, operand, type) || !expect(p, ')')) return false;
  }
  const Type *type = expect(p, ':') ? parse_type(p) : NULL;
  if (type) add_result(p, type);
  return type;
}

static void print_landing_pad(Printer *p, const Op *op) {
  put(p, op_attribute(op, "cleanup") ? " cleanup " : " ");
  for (uint32_t i = 0; i < op->operands.count; i++) {
    const Value *clause = op->operands.items[i];
    put_format(p, "(%s %v : %t) ", type_is_dialect(clause->type, "llvm.array") ? "filter" : "catch",
               clause, clause->type);
  }
  put_attribute_dictionary(p, op, "cleanup");
  put_format(p, ": %Y", op->results);
}

static bool may_come_from(const Value *value, const char *name) {
  return !value->block || op_is(value->op, name);
}

static bool verify_landing_pad(Verifier *v, Op *op) {
  const Op *function = op_ancestor_named(op, "llvm.func");
  if (function && op_is_certain(function) && !op_attribute(function, "personality"))
    return bare_error(v, op, "llvm.landingpad needs to be in a function with a personality");
  if (!op_attribute(op, "cleanup") && !op->operands.count)
    return bare_error(v, op,
                      "landingpad instruction expects at least one clause or cleanup attribute");
  for (uint32_t i = 0; i < op->operands.count; i++) {
    const Value *clause = op_operand(op, i);
    if (type_may_be(clause->type, "llvm.array") || may_come_from(clause, "llvm.mlir.zero") ||
        may_come_from(clause, "llvm.mlir.addressof"))
      continue;
    const Op *cast = clause->op;
    if (!op_is(cast, "llvm.bitcast"))
      return bare_error(v, op, "clause #%u is not a known constant - null, addressof, bitcast", i);
    if (!op_is_sound(cast) || !cast->operands.count ||
        may_come_from(cast->operands.items[0], "llvm.mlir.addressof"))
      continue;
    bare_error(v, op, "constant clauses expected");
    return add_note(
        v, cast, "global addresses expected as operand to bitcast used in clauses for landingpad");
  }
  return true;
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

static bool verify_block_address_uses(Verifier *v, Op *op) {
  const Attr *address = op_attribute(op, "block_addr");
  return !attr_is_flat_reference(attr_parameter(address, "function")) ||
         find_addressed_function(v, address) ||
         op_error(v, "must reference a function defined by 'llvm.func'");
}

const Hook llvm_function_hooks[] = {
    {"llvm.func", parse_func, .verify = verify_func, .verify_regions = verify_func_regions,
     .print = print_func},
    {"llvm.return", .verify = verify_return},
    {"llvm.landingpad", parse_landing_pad, verify_landing_pad, .print = print_landing_pad},
    {"llvm.blockaddress", .verify = verify_block_address,
     .verify_symbol_uses = verify_block_address_uses},
    {0},
};

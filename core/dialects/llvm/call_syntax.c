// The syntax of llvm.call, llvm.invoke and llvm.call_intrinsic, and of operand bundles.
#include "dialects/llvm/llvm.h"
#include "verify/control_flow.h"

// Operand bundles: `["tag"(%a, %b : i32, i32), "other"()]`

typedef struct {
  uint32_t at;
  Slice operands, types;
  Slice sizes;      // On `p->integers`: how many operands each bundle has.
  const Attr *tags; // NULL if there is no bundle.
  // The first bundle with another number of types than of operands, if `is_uneven`.
  bool is_uneven;
  uint32_t uneven, uneven_types;
} Bundles;

static bool parse_bundle(Parser *p, Bundles *bundles) {
  const Attr *tag = parse_string_parameter(p);
  if (!tag) return value_follow_up(p, here(p), "expect operand bundle tag");
  Slice operands = {0};
  Slice types = {0};
  if (!expect(p, '(')) return false;
  if (!at_token(p, ')') &&
      !(parse_operands(p, 0, &operands) && expect(p, ':') && parse_types(p, &types))) {
    return false;
  }
  if (operands.count != types.count && !bundles->is_uneven) {
    bundles->is_uneven = true;
    bundles->uneven = bundles->sizes.count;
    bundles->uneven_types = types.count;
  }
  VEC_PUSH(p->arena, p->attributes, tag);
  VEC_PUSH(p->arena, p->integers, operands.count);
  bundles->sizes.count++;
  bundles->operands.count += operands.count;
  bundles->types.count += types.count;
  return expect(p, ')');
}

static bool parse_bundles(Parser *p, Bundles *bundles) {
  *bundles =
      (Bundles){here(p), {p->operands.count, 0}, {p->types.count, 0}, {p->integers.count, 0}};
  if (!accept(p, '[') || accept(p, ']')) return true;
  uint32_t first_tag = p->attributes.count;
  do {
    if (!parse_bundle(p, bundles)) return false;
  } while (accept(p, ','));
  bundles->tags = pop_array(p, first_tag);
  add_attribute(p, "op_bundle_tags", bundles->tags);
  return expect(p, ']');
}

static bool resolve_bundles(Parser *p, const Bundles *bundles) {
  const int64_t *sizes = bundles->tags ? p->integers.items + bundles->sizes.first : NULL;
  if (sizes && bundles->is_uneven) {
    return custom_error(p, bundles->at,
                        "expected %d types for operand bundle operands for operand bundle #%u, "
                        "but actually got %u",
                        sizes[bundles->uneven], bundles->uneven, bundles->uneven_types);
  }
  add_attribute(p, "op_bundle_sizes", attr_i32_array(p->doc, sizes, bundles->sizes.count));
  return resolve_operands(p, bundles->operands, parser_types(p, bundles->types), bundles->at);
}

static void put_bundles(Printer *p, const Op *op, const char *before) {
  const Attr *sizes = op_attribute(op, "op_bundle_sizes");
  ValueList rest = op_values(op, "op_bundle_operands");
  if (!sizes->count) return;
  put_format(p, "%s[", before);
  for (uint32_t i = 0; i < sizes->count && put_comma(p, i); i++) {
    ValueList own = {rest.items, (uint32_t)sizes->integers[i]};
    put_quoted(p, op_attribute(op, "op_bundle_tags")->items[i]->text->str);
    put(p, "(");
    put_typed_operands(p, own);
    put(p, ")");
    rest = values_after(rest, own.count);
  }
  put(p, "]");
}

static bool parse_bundle_directive(Parser *p, Directive *directive) {
  Bundles bundles;
  directive->is_absent = !at_token(p, '[');
  if (!parse_bundles(p, &bundles)) return false;
  give_operands(p, directive, 0, bundles.operands);
  give_group_sizes(p, directive, 0, bundles.sizes);
  give_types(p, directive, 1, bundles.types);
  return true;
}

static void print_bundle_directive(Printer *p, const PrintedDirective *directive) {
  put_bundles(p, directive->op, "");
}

// What all calls have

typedef struct {
  bool is_indirect;
  Slice operands; // With the pointer of an indirect call.
  Bundles bundles;
} Call;

// `@f(%a)` or `%pointer(%a)`
static bool parse_callee(Parser *p, Call *call) {
  call->is_indirect = at_token(p, TOKEN_VALUE);
  if (call->is_indirect) {
    Operand pointer;
    if (!parse_operand(p, &pointer)) return false;
    VEC_PUSH(p->arena, p->operands, pointer);
  } else if (!parse_attribute_of_kind(p, "callee", ATTR_FLAT_REFERENCE, NULL)) {
    return false;
  }
  if (!parse_operands(p, '(', &call->operands)) return false;
  call->operands.first -= call->is_indirect;
  call->operands.count += call->is_indirect;
  return true;
}

static void put_callee(Printer *p, const Op *op) {
  const Attr *callee = op_attribute(op, "callee");
  ValueList operands = op_values(op, "callee_operands");
  if (callee) {
    put_attribute(p, callee);
  } else if (operands.count) {
    put_operand(p, operands.items[0]);
  } else {
    refuse_printing(p, op, "it has no callee");
  }
  put_format(p, "(%V)", values_after(operands, !callee));
}

// `: (i32) -> i32`, or for an indirect call `: !llvm.ptr, (i32) -> i32`.
static bool parse_call_types(Parser *p, const Call *call) {
  uint32_t at = here(p);
  const Type *pointer = NULL;
  if (!expect(p, ':')) return false;
  if (call->is_indirect) {
    if (!(pointer = parse_type(p))) return false;
    if (!accept(p, ','))
      return custom_error(p, at, "expected indirect call to have 2 trailing types");
  }
  const char *mistake =
      pointer ? "expected trailing function type" : "expected direct call to have 1 trailing types";
  Signature signature;
  if (!parse_signature(p, false, &signature)) return value_follow_up(p, at, mistake);
  if (!signature.has_arrow) return custom_error(p, at, mistake);
  TypeList results = parser_types(p, signature.results);
  if (results.count > 1) return custom_error(p, at, "expected function with 0 or 1 result");
  if (results.count && llvm_is_void(results.items[0]))
    return custom_error(p, at, "expected a non-void result type");
  add_results(p, results);
  Slice types = {p->types.count, signature.inputs.count + call->is_indirect};
  if (pointer) VEC_PUSH(p->arena, p->types, pointer);
  for (uint32_t i = 0; i < signature.inputs.count; i++) {
    const Type *input = p->types.items[signature.inputs.first + i];
    VEC_PUSH(p->arena, p->types, input);
  }
  return resolve_operands(p, call->operands, parser_types(p, types), op_name_at(p));
}

// From the operand bundles on.
static bool parse_call_end(Parser *p, Call *call) {
  return parse_bundles(p, &call->bundles) && parse_attribute_dictionary(p) &&
         parse_call_types(p, call) && resolve_bundles(p, &call->bundles);
}

#define IN_CALL_END "operandSegmentSizes op_bundle_sizes op_bundle_tags arg_attrs res_attrs "

static void put_call_end(Printer *p, const Op *op, ValueList operands, bool is_indirect,
                         const char *elided) {
  put_bundles(p, op, " ");
  llvm_put_attributes(p, op, elided);
  put(p, " : ");
  if (is_indirect && operands.count) put_format(p, "%t, ", operands.items[0]->type);
  put_call_signature(p, op, types_of(p, values_after(operands, is_indirect)),
                     types_of(p, op->results));
}

static bool parse_variadic_type(Parser *p) {
  return parse_attribute_clause(p, "vararg", "var_callee_type", ATTR_TYPE);
}

// From `vararg(...)` on.
static void put_function_call_end(Printer *p, const Op *op) {
  llvm_put_clause(p, op, "vararg", "var_callee_type");
  put_call_end(p, op, op_values(op, "callee_operands"), !op_attribute(op, "callee"),
               IN_CALL_END "callee var_callee_type CConv TailCallKind");
}

// llvm.call

static bool parse_call(Parser *p) {
  Call call;
  llvm_parse_case(p, "CConv", "llvm.cconv", "ccc");
  llvm_parse_case(p, "TailCallKind", "llvm.tailcallkind", "none");
  if (!parse_callee(p, &call) || !parse_variadic_type(p) || !parse_call_end(p, &call)) return false;
  add_operand_segments(p, (int64_t[]){call.operands.count, call.bundles.operands.count}, 2);
  return true;
}

static void print_call(Printer *p, const Op *op) {
  put(p, " ");
  llvm_put_case(p, op, "CConv", "ccc");
  llvm_put_case(p, op, "TailCallKind", "none");
  put_callee(p, op);
  put_function_call_end(p, op);
}

// llvm.invoke

typedef struct {
  Slice operands, types;
} Destination;

// `to ^block`, and perhaps `(%a : i32)`.
static bool parse_destination(Parser *p, const char *keyword, Destination *to) {
  *to = (Destination){0};
  if (!expect_keyword(p, keyword) || !parse_successor(p)) return false;
  if (!accept(p, '(')) return true;
  if (!parse_operands(p, 0, &to->operands)) return false;
  if (to->operands.count && !(expect_in(p, ':', " in operand list") && parse_types(p, &to->types)))
    return false;
  if (to->operands.count != to->types.count)
    return syntax_error(p, here(p), "expected %u types to match operand list", to->operands.count);
  return expect(p, ')');
}

static bool resolve_destination(Parser *p, Destination to) {
  return resolve_operands(p, to.operands, parser_types(p, to.types), op_name_at(p));
}

// MLIR adds the bundles' operands ahead of the destinations', though it counts them last.
static bool parse_invoke(Parser *p) {
  Call call;
  Destination normal;
  Destination unwind;
  llvm_parse_case(p, "CConv", "llvm.cconv", "ccc");
  if (!parse_callee(p, &call) || !parse_destination(p, "to", &normal) ||
      !parse_destination(p, "unwind", &unwind) || !parse_variadic_type(p) ||
      !parse_call_end(p, &call)) {
    return false;
  }
  add_operand_segments(p,
                       (int64_t[]){call.operands.count, normal.operands.count,
                                   unwind.operands.count, call.bundles.operands.count},
                       4);
  return resolve_destination(p, normal) && resolve_destination(p, unwind);
}

static void print_invoke(Printer *p, const Op *op) {
  put(p, " ");
  llvm_put_case(p, op, "CConv", "ccc");
  put_callee(p, op);
  put(p, " to ");
  put_successor_with(p, op->rare->successors[0], op_values(op, "normalDestOperands"));
  put(p, " unwind ");
  put_successor_with(p, op->rare->successors[1], op_values(op, "unwindDestOperands"));
  put_function_call_end(p, op);
}

// llvm.call_intrinsic

static bool parse_call_intrinsic(Parser *p) {
  Call call = {0};
  if (!parse_attribute_of_kind(p, "intrin", ATTR_STRING, type_intern(p->doc, &(Type){TYPE_NONE})) ||
      !expect(p, '(') || !parse_operands(p, 0, &call.operands) || !expect(p, ')') ||
      !parse_call_end(p, &call)) {
    return false;
  }
  add_operand_segments(p, (int64_t[]){call.operands.count, call.bundles.operands.count}, 2);
  return true;
}

static void print_call_intrinsic(Printer *p, const Op *op) {
  ValueList arguments = op_values(op, "args");
  put_format(p, " %A(%V)", op_attribute(op, "intrin"), arguments);
  put_call_end(p, op, arguments, false, IN_CALL_END "intrin");
}

const Hook llvm_call_syntax_hooks[] = {
    {"llvm.call", parse_call, .print = print_call},
    {"llvm.invoke", parse_invoke, .print = print_invoke},
    {"llvm.call_intrinsic", parse_call_intrinsic, .print = print_call_intrinsic},
    {"llvm.OpBundles", .parse_directive = parse_bundle_directive,
     .print_directive = print_bundle_directive},
    {0},
};

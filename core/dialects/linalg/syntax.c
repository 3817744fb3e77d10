// The syntax of structured ops.
#include "dialects/iterators.h"
#include "dialects/linalg/linalg.h"
#include "ods/values.h"
#include "parse/implied.h"
#include "parse/value_parts.h"
#include "parse/value_syntax.h"
#include "print/op_printer.h"

// ins(...) outs(...)

typedef struct {
  Slice operands, types;
  uint32_t at;
} Group;

static bool parse_group(Parser *p, const char *keyword, Group *group) {
  *group = (Group){0};
  if (!accept_keyword(p, keyword)) return true;
  uint32_t open = here(p);
  if (!expect(p, '(')) return false;
  group->at = *keyword == 'i' ? here(p) : open;
  return parse_operands(p, 0, &group->operands) && expect(p, ':') &&
         parse_types(p, &group->types) && expect(p, ')');
}

// `<{...}> {...} ins(...) outs(...)`, each optional. `*output_types` is on `p->types`.
static bool parse_ins_outs(Parser *p, Slice *output_types) {
  Group inputs, outputs;
  uint32_t at = here(p);
  bool has_properties = at_token(p, '<');
  if (!parse_properties_and_dictionary(p) || !parse_group(p, "ins", &inputs) ||
      !parse_group(p, "outs", &outputs) ||
      !resolve_operands(p, inputs.operands, parser_types(p, inputs.types), inputs.at) ||
      !resolve_operands(p, outputs.operands, parser_types(p, outputs.types), outputs.at) ||
      !(has_properties || check_added_attributes(p, at)))
    return false;
  *output_types = outputs.types;
  if (op_has(current_op(p), TRAIT_OPERAND_SEGMENTS))
    add_operand_segments(p, (int64_t[]){inputs.operands.count, outputs.operands.count}, 2);
  return true;
}

static void put_ins_outs(Printer *p, const Op *op) {
  ValueList inputs = inputs_of(op), inits = inits_of(op);
  if (inputs.count) put_format(p, " ins(%V : %Y)", inputs, inputs);
  if (inits.count) put_format(p, " outs(%V : %Y)", inits, inits);
}

static bool parse_results(Parser *p) {
  Slice types;
  if (!accept(p, TOKEN_ARROW)) return true;
  if (!parse_result_types(p, &types)) return false;
  add_results(p, parser_types(p, types));
  return true;
}

// linalg.generic

static bool parse_generic_head(Parser *p) {
  uint32_t at = here(p);
  Slice outputs;
  if (!parse_leading_dictionary(p) ||
      !convert_iterator_types(p, "linalg.iterator_type", at, here(p)) ||
      !parse_ins_outs(p, &outputs))
    return false;
  return !accept_keyword(p, "attrs") || (expect(p, '=') && parse_attribute_dictionary(p));
}

static bool parse_generic(Parser *p) {
  return parse_head(p, parse_generic_head) && parse_region(p, (Slice){0}, false) &&
         parse_results(p);
}

static bool is_discardable(const void *context, const OpAttr *attribute) {
  (void)context;
  return !attribute->is_inherent;
}

static void print_generic(Printer *p, const Op *op) {
  static const char *const names[] = {"doc", "indexing_maps", "iterator_types", "library_call",
                                      NULL};
  put_leading_dictionary(p, op, names);
  put_ins_outs(p, op);
  put_attributes_where(p, op, " attrs =  {", "}", is_discardable, NULL);
  put(p, " ");
  put_region(p, op->rare->regions[0], REGION_ARGUMENTS | REGION_TERMINATOR);
  put_optional_arrow_types(p, types_of(p, op->results));
}

static void name_arguments(Namer *namer, const Op *op, const Region *region) {
  ValueList arguments = region->first->arguments;
  uint32_t inputs = op->operands.count - inits_of(op).count;
  const char *output = op_is(op, "linalg.generic") ? "out" : "init";
  for (uint32_t i = 0; i < arguments.count; i++)
    name_value(namer, arguments.items[i], i < inputs ? "in" : output);
}

// Named ops

static bool parse_named_head(Parser *p) {
  Slice outputs;
  return parse_ins_outs(p, &outputs) && parse_attribute_dictionary(p) && parse_results(p);
}

static bool parse_named_parts(Parser *p, const char *body, ScalarFunction function,
                              uint32_t wanted) {
  uint32_t at = here(p);
  if (!parse_head(p, parse_named_head)) return false;
  uint32_t count = added_operands(p).count;
  if (count == wanted) return build_body(p, body, function, at);
  return custom_error(
      p, here(p), "[parseNamedStructuredOpRegion] ods-gen generated region expects %u args, got %u",
      wanted, count);
}

static bool parse_named(Parser *p) {
  const Structure *structure = structure_of(p->doc, current_op(p));
  return parse_named_parts(p, structure->body, structure->function, structure->operand_count);
}

static void put_named_parts(Printer *p, const Op *op, const char *elided) {
  put_attribute_dictionary(p, op, elided);
  put_ins_outs(p, op);
  put_optional_arrow_types(p, types_of(p, op->results));
}

static void print_named(Printer *p, const Op *op) {
  put_named_parts(p, op, "operandSegmentSizes " MEMOIZED_MAPS);
}

// `= [...]` after `indexing_maps`, as any array attribute.
static bool parse_map_array(Parser *p) {
  const Attr *maps =
      expect(p, '=') ? parse_attribute_of_kind(p, "indexing_maps", ATTR_ARRAY, NULL) : NULL;
  if (!maps) return false;
  for (uint32_t i = 0; i < maps->count; i++) {
    if (maps->items[i]->kind != ATTR_AFFINE_MAP)
      return custom_error(p, here(p), "element of indexing_maps array is not an affine_map");
  }
  return true;
}

// The same for the ops that read the brackets themselves.
static bool parse_map_list(Parser *p) {
  if (!expect(p, '=')) return false;
  uint32_t from = here(p), first = p->attributes.count;
  if (!expect(p, '[')) return false;
  do {
    const Attr *map = parse_attribute(p, NULL);
    if (!map) return false;
    if (map->kind != ATTR_AFFINE_MAP)
      return custom_error(p, here(p), "expected affine map attribute");
    VEC_PUSH(p->arena, p->attributes, map);
  } while (accept(p, ','));
  if (!expect(p, ']')) return false;
  add_written_attribute(
      p, intern_text(p->doc, "indexing_maps"),
      attr_array(p->doc, p->attributes.items + first, p->attributes.count - first), from);
  return true;
}

static bool parse_matmul(Parser *p) {
  if (!accept_keyword(p, "indexing_maps"))
    add_attribute(p, "indexing_maps", default_maps(p->doc, structure_of(p->doc, current_op(p))));
  else if (!(op_is(current_op(p), "linalg.matmul") ? parse_map_array(p) : parse_map_list(p)))
    return false;
  return parse_named(p);
}

static void print_matmul(Printer *p, const Op *op) {
  Document *doc = printer_document(p);
  const Attr *maps = indexing_maps(doc, op);
  if (maps != default_maps(doc, structure_of(doc, op))) put_format(p, " indexing_maps = %A", maps);
  put_named_parts(p, op, "indexing_maps operandSegmentSizes " MEMOIZED_MAPS);
}

static bool parse_contract(Parser *p) {
  if (!accept_keyword(p, "indexing_maps"))
    return custom_error(p, here(p), "expected 'indexing_maps' attribute");
  if (parse_map_array(p)) return parse_named(p);
  return follow_up_error(p, here(p),
                         "custom op 'linalg.contract' expected 'indexing_maps' attribute");
}

static void print_contract(Printer *p, const Op *op) {
  put_format(p, " indexing_maps = %A", op_attribute(op, "indexing_maps"));
  put_named_parts(p, op, "indexing_maps operandSegmentSizes");
}

static bool parse_elementwise(Parser *p) {
  if (!expect_keyword(p, "kind") || !expect(p, '=')) return false;
  const Attr *kind = parse_attribute_of_kind(p, "kind", ATTR_ANY, NULL);
  if (!kind)
    return follow_up_error(p, here(p),
                           "custom op 'linalg.elementwise' expected operation 'kind' attribute");
  if (!attr_is_dialect(kind, "linalg.elementwise_kind") || !kind->def)
    return custom_error(p, here(p), "expected ElementwiseKind attribute");
  bool has_maps = accept_keyword(p, "indexing_maps");
  if (has_maps && !parse_map_list(p)) return false;

  uint32_t count;
  const char *body = body_of_function((ScalarFunction)kind->integer, &count);
  if (!parse_named_parts(p, body, (ScalarFunction)kind->integer, count))
    return follow_up_error(p, here(p),
                           "custom op 'linalg.elementwise' unable to parse elemwise op");
  if (has_maps) return true;
  const Type *output = added_operands(p).items[count - 1]->type;
  if (!type_is_shaped(output) && !type_implements(output, str_of("ShapedType")))
    return custom_error(p, here(p), "return type needs to be shaped type");
  add_attribute(p, "indexing_maps", identity_maps(p->doc, count, output->rank));
  return true;
}

static void print_elementwise(Printer *p, const Op *op) {
  Document *doc = printer_document(p);
  const Attr *kind = op_attribute(op, "kind"), *maps = indexing_maps(doc, op);
  uint32_t count;
  body_of_function((ScalarFunction)kind->integer, &count);
  put_format(p, " kind=%A", kind);
  if (maps != identity_maps(doc, count, loop_count(doc, op)))
    put_format(p, " indexing_maps = %A", maps);
  put_named_parts(p, op, "indexing_maps operandSegmentSizes kind");
}

// map, reduce, transpose and broadcast

// The name of the op's list of dimensions; NULL if it has none.
static const char *list_name(Form form) {
  return form == FORM_MAP ? NULL : form == FORM_TRANSPOSE ? "permutation" : "dimensions";
}

// Each tensor among the outputs gives a result.
static bool parse_destination_parts(Parser *p, Form form) {
  Slice outputs;
  if (!parse_ins_outs(p, &outputs)) return false;
  for (uint32_t i = 0; i < outputs.count; i++) {
    const Type *type = p->types.items[outputs.first + i];
    if (type->kind == TYPE_TENSOR && !type->unranked) add_result(p, type);
  }
  const char *name = list_name(form);
  if (name) {
    if (!expect_keyword(p, name) || !expect(p, '=')) return false;
    uint32_t from = here(p);
    const Attr *list = parse_bracketed_array(p, type_integer(p->doc, 64));
    if (!list) return false;
    set_written_attribute(p, intern_text(p->doc, name), list, from);
  }
  return parse_attribute_dictionary(p);
}

static void print_destination_parts(Printer *p, const Op *op) {
  const char *name = list_name(structure_of(printer_document(p), op)->form);
  put_ins_outs(p, op);
  if (name) {
    const Attr *list = op_attribute(op, name);
    put_format(p, " %s = [", name);
    for (uint32_t i = 0; i < list->count && put_comma(p, i); i++)
      put_format(p, "%d", list->integers[i]);
    put(p, "] ");
  }
  put_attribute_dictionary(p, op, name ? name : "");
}

static ValueList add_element_arguments(Parser *p, Block *block) {
  ValueList operands = added_operands(p);
  add_implied_arguments(p, block, operands.count);
  for (uint32_t i = 0; i < operands.count; i++)
    block->arguments.items[i]->type = scalar_of(operands.items[i]->type);
  return block->arguments;
}

static bool parse_copying(Parser *p) {
  if (!parse_destination_parts(p, structure_of(p->doc, current_op(p))->form)) return false;
  Block *block = add_implied_block(p);
  ValueList arguments = add_element_arguments(p, block);
  if (arguments.count)
    add_implied_op(p, block, "linalg.yield", (ValueList){arguments.items, 1}, NULL);
  return true;
}

// In the short form, one op is the body. A map gives it the inputs, and a reduction the output
// first.
static void complete_payload(Parser *p, Op *payload, bool is_reduction) {
  ValueList arguments = add_element_arguments(p, payload->block);
  if (!arguments.count) return;
  Value *output = arguments.items[arguments.count - 1];
  complete_op(p, payload, (ValueList){arguments.items, arguments.count - !is_reduction},
              output->type);
  for (uint32_t i = 0; is_reduction && i < arguments.count; i++)
    payload->operands.items[i] = i ? arguments.items[i - 1] : output;
  add_implied_op(p, payload->block, "linalg.yield", payload->results, NULL);
}

static bool parse_mapping(Parser *p) {
  Form form = structure_of(p->doc, current_op(p))->form;
  Op *payload = NULL;
  if (accept(p, '{')) {
    payload = parse_op_outline(p, add_implied_block(p));
    if (!payload || !expect(p, '}')) return false;
  }
  if (!parse_destination_parts(p, form)) return false;
  if (payload) {
    complete_payload(p, payload, form == FORM_REDUCE);
    return true;
  }
  Slice arguments;
  return parse_arguments(p, '(', ARGUMENT_TYPE | ARGUMENT_ATTRIBUTES, &arguments) &&
         parse_region(p, arguments, false);
}

static bool has_short_form(const Block *body, bool is_reduction) {
  const Op *payload = body->first, *yield = body->last;
  uint32_t count = payload->operands.count;
  if (payload->next != yield || !count || count != body->arguments.count - !is_reduction)
    return false;
  for (uint32_t i = 0; i < count; i++) {
    if (!is_same_value(payload->operands.items[i],
                       body->arguments.items[(i + is_reduction) % count]))
      return false;
  }
  return yield->operands.count == 1 && yield->operands.items[0]->op == payload;
}

static bool is_shown_in_short_form(const void *context, const OpAttr *attribute) {
  (void)context;
  return !attr_is_dialect(attribute->value, "arith.fastmath") || attribute->value->integer;
}

static void print_mapping(Printer *p, const Op *op) {
  const Block *body = op->rare->regions[0]->first;
  bool is_short = has_short_form(body, op_is(op, "linalg.reduce"));
  if (is_short) {
    put_format(p, " { %O", body->first);
    put_attributes_where(p, body->first, " {", "}", is_shown_in_short_form, NULL);
    put(p, " }");
  }
  print_destination_parts(p, op);
  if (is_short) return;
  indent_more(p);
  put_newline(p);
  put(p, "(");
  put_arguments(p, body->arguments);
  put(p, ") ");
  put_region(p, op->rare->regions[0], REGION_TERMINATOR);
  indent_less(p);
}

// linalg.yield

static bool parse_yield(Parser *p) {
  uint32_t at = here(p);
  Slice operands, types = {0};
  return parse_operands(p, 0, &operands) && parse_attribute_dictionary(p) &&
         (!operands.count || (expect(p, ':') && parse_types(p, &types))) &&
         resolve_operands(p, operands, parser_types(p, types), at);
}

static void print_yield(Printer *p, const Op *op) {
  if (op->operands.count) put_format(p, " %V", op->operands);
  put_attribute_dictionary(p, op, "");
  if (op->operands.count) put_format(p, " : %Y", op->operands);
}

const Hook linalg_syntax_hooks[] = {
    {"LinalgStructuredBase_Op", .parse = parse_named, .print = print_named},
    {"linalg.generic", .parse = parse_generic, .print = print_generic},
    {"linalg.generic|linalg.map|linalg.reduce", .name_arguments = name_arguments},
    {"linalg.matmul|linalg.batch_matmul|linalg.batch_reduce_matmul", .parse = parse_matmul,
     .print = print_matmul},
    {"linalg.contract", .parse = parse_contract, .print = print_contract},
    {"linalg.elementwise", .parse = parse_elementwise, .print = print_elementwise},
    {"linalg.map|linalg.reduce", .parse = parse_mapping, .print = print_mapping},
    {"linalg.transpose|linalg.broadcast", .parse = parse_copying, .print = print_destination_parts},
    {"linalg.yield", .parse = parse_yield, .print = print_yield},
    {"linalg.map", .result_name = "mapped"},
    {"linalg.reduce", .result_name = "reduced"},
    {"linalg.transpose", .result_name = "transposed"},
    {"linalg.broadcast", .result_name = "broadcasted"},
    {"linalg.pack", .result_name = "pack"},
    {"linalg.unpack", .result_name = "unpack"},
    {0},
};

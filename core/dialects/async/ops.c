// The syntax and the verifiers of async's ops.
#include "ods/inferred.h"
#include "ods/values.h"
#include "parse/directive.h"
#include "print/directive.h"
#include "verify/control_flow.h"
#include "verify/functions.h"

static bool is_token(const Type *type) { return type_is_dialect(type, "async.token"); }
static bool is_value(const Type *type) { return type_is_dialect(type, "async.value"); }
static const Type *unwrapped(const Type *type) { return is_value(type) ? type->element : type; }

// async.execute

// `%value as %x: !async.value<f32>`
static bool parse_unwrapping(Parser *p) {
  Operand operand;
  if (!parse_operand(p, &operand) || !expect_keyword(p, "as") || !parse_argument(p, 0) ||
      !expect(p, ':'))
    return false;
  uint32_t at = here(p);
  const Type *type = parse_type(p);
  if (!type) return false;
  // MLIR goes on with an argument that has no type, and crashes.
  if (!is_value(type))
    return custom_error(p, at, "expected an async value type, but found %T", type);
  VEC_LAST(p->arguments).type = type->element;
  VEC_PUSH(p->arena, p->operands, operand);
  VEC_PUSH(p->arena, p->types, type);
  return true;
}

static bool parse_execute(Parser *p) {
  const Type *token = make_type(p->doc, "async.token", NULL, 0);
  Slice tokens = {0};
  add_result(p, token);
  if (accept(p, '[') &&
      (!parse_operands(p, 0, &tokens) || !resolve_operands_as(p, tokens, token) || !expect(p, ']')))
    return false;
  Slice values = {p->operands.count, 0}, types = {p->types.count, 0};
  uint32_t first = p->arguments.count;
  if (accept(p, '(') && !accept(p, ')')) {
    do {
      if (!parse_unwrapping(p)) return false;
      types.count = ++values.count;
    } while (accept(p, ','));
    if (!expect(p, ')')) return false;
  }
  add_operand_segments(p, (int64_t[]){tokens.count, values.count}, 2);
  return resolve_operands(p, values, parser_types(p, types), here(p)) &&
         parse_optional_results(p, &(Slice){0}) && parse_attributes_clause(p) &&
         parse_region(p, (Slice){first, values.count}, false);
}

static void print_execute(Printer *p, const Op *op) {
  ValueList tokens = op_values(op, "dependencies"), values = op_values(op, "bodyOperands");
  if (tokens.count) put_format(p, " [%V]", tokens);
  for (uint32_t i = 0; i < values.count; i++)
    put_format(p, "%s%v as %v: %t", i ? ", " : " (", values.items[i],
               op_entry_block(op, 0)->arguments.items[i], values.items[i]->type);
  if (values.count) put(p, ")");
  put_optional_arrow_types(p, types_of(p, values_after(op->results, 1)));
  put_attributes_clause(p, op, "operandSegmentSizes");
  put(p, " ");
  put_region(p, op->rare->regions[0], REGION_TERMINATOR);
}

static bool passes_unwrapped(const Op *op, const Type *from, const Type *to) {
  (void)op;
  return types_match(unwrapped(from), unwrapped(to));
}

static bool verify_execute_body(Verifier *v, Op *op) {
  const Block *body = op_entry_block(op, 0);
  if (!block_is_certain(body)) return true;
  ValueList values = op_values(op, "bodyOperands");
  bool match = values.count == body->arguments.count;
  for (uint32_t i = 0; match && i < values.count; i++) {
    const Type *type = values.items[i]->type;
    if (is_token(type))
      return would_crash(v, str_of("no operand of the body is a token"), (Str){0});
    match = !is_value(type) || types_match(type->element, body->arguments.items[i]->type);
  }
  return match || op_error(v, "async body region argument types do not match the execute "
                              "operation arguments types");
}

// async.await

static bool parse_awaited_type(Parser *p, Directive *directive) {
  const Type *type = parse_type(p);
  if (!type) return false;
  give_type(p, directive, 0, type);
  if (is_value(type)) give_type(p, directive, 1, type->element);
  return true;
}

static void print_awaited_type(Printer *p, const PrintedDirective *directive) {
  put_type(p, held_type(directive, 0));
}

static bool verify_await(Verifier *v, Op *op) {
  const Type *type = op_type(op, "operand"), *result = op_type(op, "result");
  if (is_token(type) && result) return op_error(v, "awaiting on a token must have empty result");
  if (!is_value(type)) return true;
  if (!result) return would_crash(v, str_of("awaiting a value has a result"), (Str){0});
  return types_match(result, type->element) ||
         op_error(v, "result type %T does not match async value type %T", result, type->element);
}

// Functions

static bool verify_function(Verifier *v, Op *op) {
  TypeList results = op_attribute(op, "function_type")->type->results;
  if (!results.count) return op_error(v, "result is expected to be at least of size 1, but got 0");
  for (uint32_t i = 0; i < results.count; i++) {
    const Type *type = results.items[i];
    if (!is_token(type) && !is_value(type))
      return op_error(v, "result type must be async value type or async token type, but got %T",
                      type);
    if (i && is_token(type))
      return op_error(v,
                      " results' (optional) async token type is expected to appear as the 1st "
                      "return value, but got %u",
                      i + 1);
  }
  return true;
}

static bool verify_call_uses(Verifier *v, Op *op) {
  const Attr *name = op_attribute(op, "callee");
  const Op *callee = verify_lookup(v, name, SCOPE_NEAREST, "async.func");
  if (!callee) return op_error(v, "'%N' does not reference a valid async function", name->names[0]);
  return verify_call_signature(v, op, callee);
}

static bool verify_return(Verifier *v, Op *op) {
  const Op *function = op_parent(op);
  const Type *type = function && op_is_sound(function) ? function_signature(function) : NULL;
  if (!type || !type->results.count) return true;
  uint32_t first = is_token(type->results.items[0]);
  bool match = op->operands.count == type->results.count - first;
  for (uint32_t i = 0; match && i < op->operands.count; i++)
    match = types_match(op_operand_type(op, i), unwrapped(type->results.items[first + i]));
  return match ||
         op_error(v, "operand types do not match the types returned from the parent FuncOp");
}

static bool infer_index(Inferred *inferred, const Op *op) {
  (void)op;
  return infer_type(inferred, type_index(inferred->doc));
}

const Hook async_op_hooks[] = {
    {"async.execute", .parse = parse_execute, .print = print_execute, .can_pass = passes_unwrapped,
     .verify_regions = verify_execute_body},
    {"async.AwaitResultType", .parse_directive = parse_awaited_type,
     .print_directive = print_awaited_type},
    {"async.await", .verify = verify_await},
    {"async.func", .parse = parse_function, .print = print_function, .verify = verify_function},
    {"async.call", .verify_symbol_uses = verify_call_uses},
    {"async.return", .verify = verify_return},
    {"async.runtime.num_worker_threads", .infer_types = infer_index},
    {0},
};

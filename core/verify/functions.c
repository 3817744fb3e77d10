#include "verify/functions.h"

#include "ods/registry.h"
#include "parse/op_syntax.h"

static const Type *signature_of(const Op *function) {
  const Type *type = function->rare->function_type;
  return type && (type->kind == TYPE_FUNCTION || type->kind == TYPE_DIALECT) ? type : NULL;
}

const Type *function_signature(const Op *function) {
  if (!function || (function->flags & (OP_LOOSE | OP_DAMAGED))) return NULL;
  return signature_of(function);
}

static Str quoted_types(Arena *arena, const Type *const *types, uint32_t count) {
  Text list = {.arena = arena};
  for (uint32_t i = 0; i < count; i++) message_add(&list, i ? ", %T" : "%T", types[i]);
  return text_str(&list);
}

static COLD bool report_result_mismatch(Verifier *v, const Op *call, TypeList wanted, uint32_t at) {
  Arena *arena = &v->doc->arena;
  const Type **given = NEW_ARRAY(arena, const Type *, wanted.count);
  for (uint32_t i = 0; i < wanted.count; i++) given[i] = op_result_type(call, i);
  op_error(v, "result type mismatch at index %u", at);
  add_note(v, call, "      op result types: %S", quoted_types(arena, given, wanted.count));
  return add_note(v, call, "function result types: %S",
                  quoted_types(arena, wanted.items, wanted.count));
}

static bool check_call(Verifier *v, const Op *call, const Type *type) {
  if (type->members.count != call->operands.count) {
    return op_error(v, "incorrect number of operands for callee");
  }
  for (uint32_t i = 0; i < call->operands.count; i++) {
    if (types_match(op_operand_type(call, i), type->members.items[i])) continue;
    return op_error(
        v, "operand type mismatch: expected operand type %T, but provided %T for operand number %u",
        type->members.items[i], op_operand_type(call, i), i);
  }
  if (type->results.count != call->results.count) {
    return op_error(v, "incorrect number of results for callee");
  }
  for (uint32_t i = 0; i < call->results.count; i++) {
    if (types_match(op_result_type(call, i), type->results.items[i])) continue;
    return report_result_mismatch(v, call, type->results, i);
  }
  return true;
}

bool verify_call_signature(Verifier *v, Op *call, const Op *callee) {
  const Type *type = function_signature(callee);
  if (!type || check_call(v, call, type)) return true;
  diagnostic_explain(v->doc, v->last_error,
                     "%@ has the type %T. The table around a call checks it, not its function.",
                     callee->rare->symbol->name, type);
  return false;
}

bool verify_return_signature(Verifier *v, Op *op, const char *verb, const char *noun) {
  const Op *function = op_parent(op);
  const Type *type = function && op_is_sound(function) ? signature_of(function) : NULL;
  if (!type || !function->rare->symbol) return true;
  if (op->operands.count != type->results.count) {
    return op_error(v, "has %u operands, but enclosing function (@%N) %s %u", op->operands.count,
                    function->rare->symbol->name, verb, type->results.count);
  }
  for (uint32_t i = 0; i < op->operands.count; i++) {
    if (types_match(op_operand_type(op, i), type->results.items[i])) continue;
    return bare_error(
        v, op, "type of %s operand %u (%T) doesn't match function result type (%T) in function @%N",
        noun, i, op_operand_type(op, i), type->results.items[i], function->rare->symbol->name);
  }
  return true;
}

static bool check_dictionary(Verifier *v, Op *op, const Attr *dictionary, const Type *type,
                             const char *noun) {
  for (uint32_t i = 0; attr_is(dictionary, ATTR_DICTIONARY) && i < dictionary->count; i++) {
    OpAttr attribute = {.name = dictionary->names[i], .value = dictionary->items[i]};
    if (str_find(attribute.name->str, 0, ".") == NOT_FOUND) {
      return op_error(v, "%ss may only have dialect attributes", noun);
    }
    const Hook *hook = registry_dialect_of(v->doc, attribute.name->str)->hook;
    if (hook && hook->verify_argument_attribute &&
        !hook->verify_argument_attribute(v, op, &attribute, type, noun[0] == 'r')) {
      return false;
    }
  }
  return true;
}

static bool check_dictionaries(Verifier *v, Op *op, const char *name, TypeList types,
                               const char *noun) {
  const Attr *all = op_attribute(op, name);
  if (!attr_is(all, ATTR_ARRAY)) return true;
  if (all->count != types.count) {
    return op_error(v,
                    "expects %s attribute array to have the same number of elements as the number "
                    "of function %ss, got %u, but expected %u",
                    noun, noun, all->count, types.count);
  }
  for (uint32_t i = 0; i < all->count; i++) {
    if (!check_dictionary(v, op, all->items[i], types.items[i], noun)) return false;
  }
  return true;
}

static bool verify_function_attributes(Verifier *v, Op *op) {
  const Type *type = signature_of(op);
  return !type || (check_dictionaries(v, op, "arg_attrs", type->members, "argument") &&
                   check_dictionaries(v, op, "res_attrs", type->results, "result"));
}

bool verify_function_body(Verifier *v, Op *op) {
  const Type *type = signature_of(op);
  const Block *entry = op_entry_block(op, 0);
  if (!type || !block_is_certain(entry)) return true;
  if (entry->arguments.count != type->members.count) {
    return op_error(v, "entry block must have %u arguments to match function signature",
                    type->members.count);
  }
  for (uint32_t i = 0; i < type->members.count; i++) {
    const Type *argument = entry->arguments.items[i]->type;
    if (types_match(argument, type->members.items[i])) continue;
    return op_error(v,
                    "type of entry block argument #%u(%T) must match the type of the corresponding "
                    "argument in function signature(%T)",
                    i, argument, type->members.items[i]);
  }
  return true;
}

static bool verify_function(Verifier *v, Op *op) {
  const Hook *own = op->info->def->hook;
  if (own->verify_function_type && !own->verify_function_type(v, op)) return false;
  if (!verify_function_attributes(v, op)) return false;
  if (op->rare->region_count != 1) return op_error(v, "expects one region");
  return (own->verify_function_body ? own->verify_function_body : verify_function_body)(v, op);
}

const Hook function_hooks[] = {
    {"FunctionOpInterface", .parse = parse_function, .verify = verify_function},
    {0},
};

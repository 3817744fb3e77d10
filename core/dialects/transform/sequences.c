// Named sequences, the ops that call them, and the ops that may stand at the top of a script.
#include "dialects/transform/transform.h"
#include "ir/parameters.h"
#include "verify/control_flow.h"
#include "verify/functions.h"

// Handles

static const char *const handle_interfaces[] = {"TransformHandleTypeInterface",
                                                "TransformValueHandleTypeInterface",
                                                "TransformParamTypeInterface"};

static bool may_implement(const Type *type, uint32_t interface) {
  return type_is_text(type) || type_implements(type, str_of(handle_interfaces[interface])) != NO;
}

static bool is_op_handle(const Type *type) { return may_implement(type, 0); }

// Whether both are handles to ops, both handles to values, or both parameters.
static bool are_alike(const Type *a, const Type *b) {
  for (uint32_t i = 0; i < COUNT_OF(handle_interfaces); i++)
    if (may_implement(a, i) && may_implement(b, i)) return true;
  return false;
}

// The first position at which `values` and `types` are not alike, or NOT_FOUND.
static uint32_t first_unlike(ValueList values, TypeList types) {
  for (uint32_t i = 0; i < values.count && i < types.count; i++)
    if (!are_alike(values.items[i]->type, types.items[i])) return i;
  return NOT_FOUND;
}

static bool is_marked(const Op *sequence, uint32_t argument, const char *mark) {
  const Attr *all = op_attribute(sequence, "arg_attrs");
  return attr_is(all, ATTR_ARRAY) && argument < all->count &&
         attr_entry(all->items[argument], mark);
}

static bool is_consumed(const Op *op, uint32_t i) { return is_marked(op, i, "transform.consumed"); }
static bool is_readonly(const Op *op, uint32_t i) { return is_marked(op, i, "transform.readonly"); }

// Named sequences

static bool only_reads(const Op *op) {
  static const char *const readers[] = {"NavigationTransformOpTrait",
                                        "ParamProducerTransformOpTrait", "Terminator"};
  if (op_is(op, "transform.split_handle")) return true;
  for (uint32_t i = 0; i < COUNT_OF(readers); i++)
    if (op_has_trait_named(op, readers[i])) return true;
  return false;
}

// Whether the ops of `body` consume each of its arguments. Most ops say that in C++.
static const Verdict *consumed_arguments(Document *doc, const Block *body) {
  Verdict *verdicts = NEW_ARRAY(&doc->arena, Verdict, body->arguments.count);
  bool has_hidden_uses = false;
  EACH_OP (op, body) {
    has_hidden_uses |= op->rare->region_count || !op_is_sound(op);
    for (uint32_t i = 0; i < op->operands.count; i++) {
      const Value *value = op->operands.items[i];
      if (value->op || value->block != body || only_reads(op)) continue;
      bool is_sure =
          op->operands.count == 1 && op_has_trait_named(op, "FunctionalStyleTransformOpTrait");
      if (verdicts[value->index] != YES) verdicts[value->index] = is_sure ? YES : MAYBE;
    }
  }
  for (uint32_t i = 0; has_hidden_uses && i < body->arguments.count; i++)
    if (verdicts[i] == NO) verdicts[i] = MAYBE;
  return verdicts;
}

static bool verify_has_mark(Verifier *v, const Op *sequence, uint32_t argument) {
  return is_consumed(sequence, argument) || is_readonly(sequence, argument) ||
         bare_error(
             v, sequence,
             "must provide consumed/readonly status for arguments of external or called ops");
}

static bool verify_marks(Verifier *v, const Op *op, const Block *body) {
  const Verdict *consumed = body ? consumed_arguments(v->doc, body) : NULL;
  for (uint32_t i = 0; i < op->rare->function_type->members.count; i++) {
    if (is_consumed(op, i) && is_readonly(op, i))
      return bare_error(v, op, "argument #%u cannot be both readonly and consumed", i);
    if (!body && !verify_has_mark(v, op, i)) return false;
    if (!body || i >= body->arguments.count) continue;
    if (is_readonly(op, i) && consumed[i] == YES)
      return bare_error(v, op, "argument #%u is consumed in the body but is not marked as such", i);
    // MLIR warns of an argument that is marked as consumed and is not.
    if (is_readonly(op, i) ? consumed[i] == MAYBE : is_consumed(op, i) && consumed[i] != YES)
      skip_unmodelled(v);
  }
  return true;
}

static const Op *ancestor_with_trait(const Op *op, const char *trait) {
  do op = op_parent(op);
  while (op && !op_has_trait_named(op, trait));
  return op;
}

static bool verify_place(Verifier *v, const Op *op) {
  const Op *table = op_ancestor_with(op, TRAIT_SYMBOL_TABLE);
  if (!parent_is_certain(op) || (op_parent(op) && op_traits_are_unknown(op_parent(op))))
    return true;
  if (table && op_is_sound(table) && !op_attribute(table, "transform.with_named_sequence")) {
    bare_error(v, op,
               "expects the parent symbol table to have the 'transform.with_named_sequence' "
               "attribute");
    return add_note(v, table, "symbol table operation");
  }
  const Op *around = ancestor_with_trait(op, "TransformOpInterface");
  if (!around) return true;
  bare_error(v, op, "cannot be defined inside another transform op");
  return add_note(v, around, "ancestor transform op");
}

static bool verify_yield(Verifier *v, const Op *op, const Op *last) {
  if (!op_is(last, "transform.yield")) {
    bare_error(v, op, "expected 'transform.yield' as terminator");
    return add_note(v, last, "terminator");
  }
  TypeList results = op->rare->function_type->results;
  if (last->operands.count != results.count)
    return bare_error(v, last,
                      "expected terminator to have as many operands as the parent op has results");
  for (uint32_t i = 0; i < results.count; i++)
    if (!types_match(op_operand_type(last, i), results.items[i]))
      return bare_error(v, last,
                        "the type of the terminator operand #%u must match the type of the "
                        "corresponding parent op result (%T vs %T)",
                        i, op_operand_type(last, i), results.items[i]);
  return true;
}

static bool verify_named_sequence(Verifier *v, Op *op) {
  op_attribute(op, "function_type");
  const Block *body = op_entry_block(op, 0);
  if (!verify_place(v, op)) return false;
  if (body && !block_is_certain(body)) return true;
  if (body && !body->first) return bare_error(v, op, "expected a non-empty body block");
  const Op *last = last_op_of(body);
  return (!last || verify_yield(v, op, last)) && verify_marks(v, op, body);
}

// Their callers

static const Op *find_sequence(Verifier *v, const Attr *name) {
  return verify_lookup(v, name, SCOPE_NEAREST, "transform.named_sequence");
}

static bool verify_callee_marks(Verifier *v, const Op *callee, const Type *type) {
  for (uint32_t i = 0; i < type->members.count; i++)
    if (!verify_has_mark(v, callee, i)) return false;
  return true;
}

// Each operand must be consumed or only read. Every op but transform.include says which in C++.
static bool verify_effects(Verifier *v, Op *op) {
  const Op *callee = op_is(op, "transform.include") ? transform_callee(v->doc, op) : NULL;
  if (!op_is(callee, "transform.named_sequence") || !function_signature(callee)) return true;
  for (uint32_t i = 0; i < op->operands.count; i++) {
    if (is_consumed(callee, i) || is_readonly(callee, i)) continue;
    bare_error(v, op, "TransformOpInterface requires memory effects on operands to be specified");
    diagnostic_explain(v->doc, v->last_error,
                       "%@ has no argument #%u that is marked {transform.readonly} or "
                       "{transform.consumed}.",
                       callee->rare->symbol->name, i);
    return add_note(v, op, "no effects specified for operand #%u", i);
  }
  return true;
}

static bool verify_include_uses(Verifier *v, Op *op) {
  const Op *callee = find_sequence(v, op_attribute(op, "target"));
  if (!callee) return op_error(v, "does not reference a named transform sequence");
  const Type *type = function_signature(callee);
  if (!type) return true;
  if (type->members.count != op->operands.count)
    return bare_error(v, op, "incorrect number of operands for callee");
  for (uint32_t i = 0; i < op->operands.count; i++)
    if (!types_match(op_operand_type(op, i), type->members.items[i]))
      return op_error(
          v,
          "operand type mismatch: expected operand type %T, but provided %T for operand number %u",
          type->members.items[i], op_operand_type(op, i), i);
  if (type->results.count != op->results.count)
    return bare_error(v, op, "incorrect number of results for callee");
  uint32_t at = first_unlike(op->results, type->results);
  if (at == NOT_FOUND) return verify_callee_marks(v, callee, type);
  return op_error(v,
                  "type of result #%u must implement the same transform dialect interface as the "
                  "corresponding callee result",
                  at);
}

static bool verify_collect_uses(Verifier *v, Op *op) {
  const Attr *name = op_attribute(op, "matcher");
  const Op *matcher = find_sequence(v, name);
  if (!matcher) return bare_error(v, op, "unresolved matcher symbol %A", name);
  const Type *type = function_signature(matcher);
  if (!type) return true;
  if (type->members.count != 1 || !is_op_handle(type->members.items[0]))
    return bare_error(v, op, "expected the matcher to take one operation handle argument");
  if (!is_readonly(matcher, 0))
    return bare_error(v, op, "expected the matcher argument to be marked readonly");
  if (type->results.count != op->results.count)
    return bare_error(v, op,
                      "expected the matcher to yield as many values as op has results (%u), got %u",
                      op->results.count, type->results.count);
  uint32_t at = first_unlike(op->results, type->results);
  return at == NOT_FOUND ||
         bare_error(v, op, "mismatching type interfaces for matcher result and op result #%u", at);
}

static bool verify_foreach_match(Verifier *v, Op *op) {
  const Attr *matchers = op_attribute(op, "matchers");
  if (matchers->count != op_attribute(op, "actions")->count)
    return op_error(v, "expected the same number of matchers and actions");
  // MLIR warns of a matcher that is repeated.
  for (uint32_t i = 0; i < matchers->count; i++) {
    const Attr *const *place = &matchers->items[i];
    if (first_claim(v->doc, op->index, (*place)->names[0]->str, place) != place) skip_unmodelled(v);
  }
  return matchers->count || op_error(v, "expected at least one match/action pair");
}

typedef struct {
  const Attr *name;
  const Op *op;
  const Type *type;
} Callee;

static bool point_at(Verifier *v, const Callee *callee) {
  return add_note(v, callee->op, "symbol declaration");
}

static bool verify_matcher(Verifier *v, const Op *op, const Callee *matcher) {
  TypeList inputs = matcher->type->members;
  if (op->operands.count != inputs.count)
    return bare_error(v, op,
                      "the number of operands (%u) doesn't match the number of matcher arguments "
                      "(%u) for %A",
                      op->operands.count, inputs.count, matcher->name);
  for (uint32_t i = 0; i < inputs.count; i++) {
    if (is_consumed(matcher->op, i))
      return op_error(v, "does not expect matcher symbol to consume its operand #%u", i);
    if (!are_alike(op_operand_type(op, i), inputs.items[i]))
      return bare_error(
          v, op, "mismatching type interfaces for operand and matcher argument #%u of matcher %A",
          i, matcher->name);
  }
  return true;
}

static bool verify_handover(Verifier *v, const Op *op, const Callee *matcher,
                            const Callee *action) {
  TypeList given = matcher->type->results, wanted = action->type->members;
  if (given.count != wanted.count)
    return bare_error(v, op,
                      "mismatching number of matcher results and action arguments between %A (%u) "
                      "and %A (%u)",
                      matcher->name, given.count, action->name, wanted.count);
  for (uint32_t i = 0; i < given.count; i++)
    if (!are_alike(given.items[i], wanted.items[i]))
      return bare_error(v, op,
                        "mismatching type interfaces for matcher result and action argument #%uof "
                        "matcher %A and action %A",
                        i, matcher->name, action->name);
  return true;
}

static bool verify_action(Verifier *v, const Op *op, const Callee *action) {
  ValueList extras = values_after(op->results, 1);
  TypeList results = action->type->results;
  if (results.count != extras.count)
    return bare_error(v, op,
                      "the number of action results (%u) for %A doesn't match the number of extra "
                      "op results (%u)",
                      results.count, action->name, extras.count);
  uint32_t at = first_unlike(extras, results);
  return at == NOT_FOUND ||
         bare_error(v, op,
                    "mismatching type interfaces for action result #%u of action %A and op result",
                    at, action->name);
}

static bool find_callee(Verifier *v, const Attr *name, const char *role, Callee *callee) {
  const Op *op = find_sequence(v, name);
  *callee = (Callee){name, op, function_signature(op)};
  return op || bare_error(v, v->op, "unresolved %s symbol %A", role, name);
}

static bool verify_foreach_match_uses(Verifier *v, Op *op) {
  const Attr *matchers = op_attribute(op, "matchers"), *actions = op_attribute(op, "actions");
  for (uint32_t i = 0; i < matchers->count && i < actions->count; i++) {
    Callee matcher, action;
    if (!find_callee(v, matchers->items[i], "matcher", &matcher) ||
        !find_callee(v, actions->items[i], "action", &action))
      return false;
    if (!matcher.type || !action.type) continue;
    if (!verify_callee_marks(v, matcher.op, matcher.type) ||
        !verify_callee_marks(v, action.op, action.type))
      return false;
    if (!verify_matcher(v, op, &matcher)) return point_at(v, &matcher);
    if (!verify_handover(v, op, &matcher, &action)) return false;
    if (!verify_action(v, op, &action)) return point_at(v, &action);
  }
  return true;
}

// Top-level ops

static const char top_level[] = "PossibleTopLevelTransformOpTrait";

static bool verify_top_level(Verifier *v, Op *op) {
  if (!op->rare->region_count) return op_error(v, "expects at least one region");
  if (op_region(op, 0)->block_count != 1) return op_error(v, "expects a single-block region");
  if (!block_is_certain(op_entry_block(op, 0))) return true;
  ValueList arguments = op_entry_block(op, 0)->arguments;
  if (!arguments.count) return op_error(v, "expects the entry block to have at least one argument");
  if (!is_op_handle(arguments.items[0]->type))
    return op_error(v, "expects the first entry block argument to be of type implementing "
                       "TransformHandleTypeInterface");
  if (op->operands.count && !types_match(arguments.items[0]->type, op_operand_type(op, 0)))
    return op_error(v, "expects the type of the block argument to match the type of the operand");
  for (uint32_t i = 1; i < arguments.count; i++) {
    if (are_alike(arguments.items[i]->type, arguments.items[i]->type)) continue;
    op_error(v, "expects trailing entry block arguments to be of type implementing %s, %s or %s",
             handle_interfaces[0], handle_interfaces[1], handle_interfaces[2]);
    return add_note(v, op, "argument #%u does not", i);
  }
  const Op *around = ancestor_with_trait(op, top_level);
  if (!around || op->operands.count == arguments.count) return true;
  op_error(v, "expects operands to be provided for a nested op");
  return add_note(v, around, "nested in another possible top-level op");
}

static bool verify_with_patterns(Verifier *v, Op *op) {
  const Op *script = NULL;
  if (!block_is_certain(op_entry_block(op, 0))) return true;
  EACH_OP (child, op_entry_block(op, 0)) {
    if (op_is(child, "pdl.pattern")) continue;
    if (op_traits_are_unknown(child)) return skip_unmodelled(v);
    if (!op_has_trait_named(child, top_level)) {
      op_error(v, "expects only pattern and top-level transform ops in its body");
      return add_note(v, child, "offending op");
    }
    if (script) {
      op_error(v, "expects only one non-pattern op in its body");
      add_note(v, script, "first non-pattern op");
      return add_note(v, child, "second non-pattern op");
    }
    script = child;
  }
  const Op *around = op_ancestor_named(op, "transform.with_pdl_patterns");
  if (!around) return script || op_error(v, "expects at least one non-pattern op");
  op_error(v, "cannot be nested");
  return add_note(v, around, "parent operation");
}

const Hook transform_sequence_hooks[] = {
    {"transform.named_sequence", .verify = verify_named_sequence},
    {"TransformOpInterface", .verify = verify_effects, .guards_nothing = true},
    {"transform.include", .verify_symbol_uses = verify_include_uses},
    {"transform.collect_matching", .verify_symbol_uses = verify_collect_uses},
    {"transform.foreach_match", .verify = verify_foreach_match,
     .verify_symbol_uses = verify_foreach_match_uses},
    {"PossibleTopLevelTransformOpTrait", .verify = verify_top_level},
    {"transform.with_pdl_patterns", .verify = verify_with_patterns},
    {0},
};

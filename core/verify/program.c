// Runs a body in the verifier language.
#include "verify/program.h"

#include "ods/registry.h"
#include "verify/walk.h"

enum { STEP_BUDGET = 2000000, RUN_DEPTH_LIMIT = 256 };

Datum run_stop(Run *run, Flow flow) {
  if (run->flow < FLOW_UNSURE) run->flow = flow;
  return (Datum){0};
}

Datum run_crash(Run *run, const Node *node, const char *claim) {
  if (run->flow < FLOW_UNSURE)
    run->assumption = message(&run->v->doc->arena, "`%S` %s",
                              node->text.length ? node->text : str_of("this"), claim);
  return run_stop(run, FLOW_CRASH);
}

bool run_spend(Run *run, uint32_t cost) {
  if (run->flow >= FLOW_UNSURE) return false;
  if (cost <= run->budget && run->depth < RUN_DEPTH_LIMIT) {
    run->budget -= cost;
    return true;
  }
  Verifier *v = run->v;
  op_error(v, "%S was stopped at the limit of %u steps or %u nested calls and expressions",
           v->step->name, (uint32_t)STEP_BUDGET, (uint32_t)RUN_DEPTH_LIMIT);
  run->is_exhausted = true;
  v->last_error->is_own = true;
  set_code(v, CODE_LIMIT_EXCEEDED);
  run_stop(run, FLOW_REPORTED);
  return false;
}

static Datum run_node(Run *run, const Node *node);

static Datum call_program(Run *run, const Program *program, const Op *self, const Datum *arguments,
                          uint32_t count) {
  if (!program->body) return run_stop(run, FLOW_UNSURE);
  Datum variables[program->variable_count + 1];
  for (uint32_t i = 0; i < program->variable_count; i++)
    variables[i] = i < count ? arguments[i] : (Datum){0};
  const Op *outer_self = run->self;
  Datum *outer_variables = run->variables;
  run->self = self;
  run->variables = variables;
  run_node(run, program->body);
  run->self = outer_self;
  run->variables = outer_variables;
  run_stop(run, FLOW_ON);
  return run->returned;
}

static Datum run_call(Run *run, const Node *call) {
  Datum arguments[ARGUMENT_LIMIT + 1] = {0};
  uint32_t count = 0;
  for (const Node *each = call->a; each; each = each->next)
    arguments[count++] = run_node(run, each);
  if (run->flow) return (Datum){0};

  const Op *op = arguments[0].kind == DATUM_OP ? arguments[0].op : NULL;
  if (op && op->info->def && call->builtin >= BUILTIN_PARENT_OF_TYPE) {
    bool is_raw;
    const Field *field = count == 1 ? find_accessor(op->info->def, call->name, &is_raw) : NULL;
    if (field) return read_field(run, op, field, is_raw);
    const Program *method = find_method(op->info->def, call->name);
    if (method) return call_program(run, method, op, arguments + 1, count - 1);
  }
  return call_builtin(run, call, arguments);
}

static int64_t number_of(Run *run, const Node *node, Datum datum) {
  datum = unwrap(datum);
  if (datum.kind == DATUM_NUMBER) return datum.number;
  bool is_beyond_us = datum.kind == DATUM_ATTRIBUTE &&
                      (datum.attr->kind == ATTR_FLOAT || datum.attr->kind == ATTR_INTEGER);
  if (is_beyond_us) run_stop(run, FLOW_UNSURE);
  run_crash(run, node, "is a number");
  return 0;
}

static Datum run_arithmetic(Run *run, const Node *node, int64_t a, int64_t b) {
  switch (node->kind) {
  case NODE_LESS: return number_datum(a < b);
  case NODE_GREATER: return number_datum(a > b);
  case NODE_AT_MOST: return number_datum(a <= b);
  case NODE_AT_LEAST: return number_datum(a >= b);
  case NODE_APPEND: return number_datum((int64_t)((uint64_t)a << (b & 63)));
  case NODE_ADD: return number_datum((int64_t)((uint64_t)a + (uint64_t)b));
  case NODE_SUBTRACT: return number_datum((int64_t)((uint64_t)a - (uint64_t)b));
  case NODE_MULTIPLY: return number_datum((int64_t)((uint64_t)a * (uint64_t)b));
  default:
    if (b == 0 || (b == -1 && a == INT64_MIN)) return run_crash(run, node->b, "can be divided by");
    return number_datum(node->kind == NODE_DIVIDE ? a / b : a % b);
  }
}

static Datum run_binary(Run *run, const Node *node) {
  Datum a = run_node(run, node->a);
  if (node->kind <= NODE_AND && is_true(a) == (node->kind == NODE_OR))
    return number_datum(is_true(a));
  Datum b = run_node(run, node->b);
  if (run->flow) return (Datum){0};
  if (node->kind <= NODE_AND) return number_datum(is_true(b));
  if (node->kind <= NODE_UNEQUAL)
    return number_datum(data_are_equal(run, a, b) == (node->kind == NODE_EQUAL));
  if (node->kind == NODE_APPEND && a.kind == DATUM_ERROR) {
    append_to_error(run, b);
    return a;
  }
  int64_t right = number_of(run, node->b, b);
  if (node->kind == NODE_INDEX) return list_item(run, node, list_of(run, node->a, a), right);
  return run_arithmetic(run, node, number_of(run, node->a, a), right);
}

// Runs one turn of a loop, and tells whether the loop goes on.
static bool run_turn(Run *run, const Node *body) {
  run_node(run, body);
  Flow flow = run->flow;
  if (flow == FLOW_BREAK || flow == FLOW_CONTINUE) run->flow = FLOW_ON;
  return flow == FLOW_ON || flow == FLOW_CONTINUE;
}

static void run_each(Run *run, const Node *loop) {
  Datum list = list_of(run, loop->a, run_node(run, loop->a));
  for (uint32_t i = 0; i < list.count; i++) {
    run->variables[loop->number] = list_item(run, loop->a, list, i);
    if (!run_turn(run, loop->b)) break;
  }
}

static Datum run_by_kind(Run *run, const Node *node) {
  switch (node->kind) {
  case NODE_NOT: return number_datum(!is_true(run_node(run, node->a)));
  case NODE_UNWRAP: {
    Datum datum = run_node(run, node->a);
    return datum.kind ? unwrap(datum) : run_crash(run, node->a, "is not null");
  }
  case NODE_NULL: break;
  case NODE_NUMBER: return number_datum(node->number);
  case NODE_STRING: return string_datum(node->name);
  case NODE_SELF: return pointer_datum(DATUM_OP, run->self);
  case NODE_VARIABLE: return run->variables[node->number];
  case NODE_ASSIGN: {
    Datum value = run_node(run, node->a);
    return run->variables[node->number] = value;
  }
  case NODE_CALL: return run_call(run, node);
  case NODE_IF: return run_node(run, is_true(run_node(run, node->a)) ? node->b : node->c);
  case NODE_BLOCK:
    for (const Node *each = node->a; each && !run->flow; each = each->next) run_node(run, each);
    break;
  case NODE_EACH: run_each(run, node); break;
  case NODE_LOOP:
    while (is_true(run_node(run, node->a)) && run_turn(run, node->b)) run_node(run, node->c);
    break;
  case NODE_RETURN: run->returned = run_node(run, node->a); return run_stop(run, FLOW_RETURN);
  case NODE_BREAK: return run_stop(run, FLOW_BREAK);
  case NODE_CONTINUE: return run_stop(run, FLOW_CONTINUE);
  default: return run_binary(run, node);
  }
  return (Datum){0};
}

static Datum run_node(Run *run, const Node *node) {
  if (!node || run->flow || !run_spend(run, 1)) return (Datum){0};
  run->depth++;
  Datum result = run_by_kind(run, node);
  run->depth--;
  return result;
}

static Run execute(Verifier *v, const Op *op, const Program *program) {
  Run run = {.v = v, .budget = STEP_BUDGET, .error = {.arena = &v->doc->arena}};
  call_program(&run, program, op, NULL, 0);
  return run;
}

static bool has_refused(const Run *run) { return run->flow == FLOW_ON && !is_true(run->returned); }

// The step that would have refused the op first, had it run ahead of this one; or NULL.
static const Step *find_guard(Verifier *v, const Op *op) {
  const OpDef *def = op->info->def;
  bool runs_early = !v->is_guarded;
  for (const Step *step = def->steps; step != def->steps + def->step_count; step++) {
    Verifier silent = *v;
    silent.is_silent = silent.is_guarded = true;
    silent.trace = NULL;
    silent.step = step;
    if (step == v->step)
      runs_early = false;
    else if (step->kind == STEP_PROGRAM && (runs_early || step->phase == v->step->phase + 1)) {
      Run run = execute(&silent, op, step->program);
      if (has_refused(&run)) return step;
    } else if (runs_early && !step_passes(&silent, v->op, step) && !silent.is_excused) {
      return step;
    }
  }
  return NULL;
}

bool run_program(Verifier *v, Op *op, const Program *program) {
  // One that has been stopped at the limit would most likely spend as much on each op.
  if (*registry_derived(v->doc, program)) return skip_unmodelled(v);
  Run run = execute(v, op, program);
  if (run.is_exhausted && !v->is_silent) *registry_derived(v->doc, program) = program;
  if (run.flow == FLOW_CRASH) {
    if (v->is_excused) return true;
    const Step *guard = v->is_silent ? NULL : find_guard(v, op);
    return would_crash(v, run.assumption,
                       guard ? message(&v->doc->arena, "the step '%S'", guard->name) : str_of(""));
  }
  if (run.flow == FLOW_UNSURE) return skip_unmodelled(v);
  if (!has_refused(&run)) return run.flow != FLOW_REPORTED;
  if (!run.error_op) return op_error(v, "failed %S, which gave no message", v->step->name);
  return (run.error_is_bare ? bare_error : op_error_on)(v, run.error_op, "%S",
                                                        text_str(&run.error));
}

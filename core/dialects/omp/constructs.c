// The verifiers of omp's parallel, worksharing and task constructs.
#include "dialects/omp/omp.h"
#include "verify/control_flow.h"

// Clauses

static bool verify_allocators(Verifier *v, const Op *op) {
  return op_values(op, "allocate_vars").count == op_values(op, "allocator_vars").count ||
         bare_error(v, op, "expected equal sizes for allocate and allocator variables");
}

static bool verify_linear(Verifier *v, const Op *op) {
  uint32_t count = op_values(op, "linear_vars").count;
  const Attr *types = op_attribute(op, "linear_var_types");
  if (count && !types) return would_crash(v, str_of("it has 'linear_var_types'"), (Str){0});
  return !count || types->count == count ||
         bare_error(v, op, "Ill-formed type attributes for linear variables");
}

static bool verify_aligned(Verifier *v, const Op *op) {
  ValueList variables = op_values(op, "aligned_vars");
  const Attr *alignments = op_attribute(op, "alignments");
  if (!variables.count) return !alignments || op_error(v, "unexpected alignment values attribute");
  if (!alignments || alignments->count != variables.count)
    return op_error(v, "expected as many alignment values as aligned variables");
  if (omp_first_repeat(v, variables, "aligned") != NOT_FOUND)
    return op_error(v, "aligned variable used more than once");
  for (uint32_t i = 0; i < alignments->count; i++)
    if (alignments->items[i]->integer <= 0)
      return op_error(v, "alignment should be greater than 0");
  return true;
}

static bool verify_block_arguments(Verifier *v, Op *op) {
  // A section has the arguments that the op around it asks for.
  const Op *owner = op_is(op, "omp.section") ? op_parent(op) : op;
  if (owner != op && !(op_is(owner, "omp.sections") && op_is_sound(owner))) return true;
  uint32_t wanted = 0;
  for (uint32_t i = 0; i < REGION_CLAUSE_COUNT; i++) wanted += omp_clause_operands(owner, i).count;
  const Block *entry = op_entry_block(op, 0);
  return (entry && !block_is_certain(entry)) || (entry ? entry->arguments.count : 0) >= wanted ||
         op_error(v, "expected at least %u entry block argument(s)", wanted);
}

// Loop wrappers: a stack of them around one omp.loop_nest is a composite construct.

static bool is_wrapper(const Op *op) {
  return op && op_has_trait_named(op, "LoopWrapperInterface");
}
static bool is_composite(const Op *op) { return op_attribute(op, "omp.composite") != NULL; }

static const Op *nested_wrapper(const Op *op) {
  const Block *body = op_entry_block(op, 0);
  return body && is_wrapper(body->first) ? body->first : NULL;
}

// `noun` is "wrapper" or "operation".
static bool verify_composite(Verifier *v, const Op *op, bool is_wanted, const char *noun) {
  return is_composite(op) == is_wanted ||
         bare_error(v, op, "'omp.composite' attribute %scomposite %s",
                    is_wanted ? "missing from " : "present in non-", noun);
}

static bool verify_wrapper(Verifier *v, Op *op) {
  const Block *body = op_entry_block(op, 0);
  if (!body || !body->first || body->first->next)
    return op_error(v, "loop wrapper does not contain exactly one nested op");
  return op_is(body->first, "omp.loop_nest") || is_wrapper(body->first) ||
         op_error(v, "nested in loop wrapper is not another loop wrapper or `omp.loop_nest`");
}

static bool verify_standalone(Verifier *v, Op *op) {
  return (!is_wrapper(op_parent(op)) && !nested_wrapper(op)) ||
         op_error(v, "expected to be a standalone loop wrapper");
}

// Of omp.wsloop and omp.taskloop.
static bool verify_simd_is_next(Verifier *v, Op *op) {
  const Op *nested = nested_wrapper(op);
  bool is_leaf = op_is(op, "omp.wsloop") && is_wrapper(op_parent(op));
  return verify_composite(v, op, nested || is_leaf, "wrapper") &&
         (!nested || op_is(nested, "omp.simd") ||
          bare_error(v, op, "only supported nested wrapper is 'omp.simd'"));
}

static bool verify_loop_nest(Verifier *v, Op *op) {
  ValueList bounds = op_values(op, "loop_lower_bounds");
  if (!bounds.count) return op_error(v, "must represent at least one loop");
  const Block *body = op_entry_block(op, 0);
  if (body && !block_is_certain(body)) return true;
  if (!body || body->arguments.count != bounds.count)
    return op_error(v, "number of range arguments and IVs do not match");
  if (first_type_difference(bounds, body->arguments) != NOT_FOUND)
    return op_error(v, "range argument type does not match corresponding IV type");
  if (op_integer(op, "collapse_num_loops") > bounds.count)
    return op_error(v, "collapse value is larger than the number of loops");
  const Attr *tiles = op_attribute(op, "tile_sizes");
  if (tiles && tiles->count > bounds.count)
    return op_error(v, "too few canonical loops for tile dimensions");
  return is_wrapper(op_parent(op)) || !parent_is_certain(op) ||
         op_error(v, "expects parent op to be a loop wrapper");
}

static bool verify_loop(Verifier *v, Op *op) {
  return omp_verify_reductions(v, op, CLAUSE_REDUCTION);
}

static bool verify_wsloop(Verifier *v, Op *op) {
  return verify_linear(v, op) && verify_loop(v, op);
}

static bool verify_simd(Verifier *v, Op *op) {
  if (op_attribute(op, "safelen") && op_integer(op, "simdlen") > op_integer(op, "safelen"))
    return op_error(v, "simdlen clause and safelen clause are both present, but the simdlen value "
                       "is not less than or equal to safelen value");
  if (!verify_aligned(v, op)) return false;
  if (omp_first_repeat(v, op_values(op, "nontemporal_vars"), "nontemporal") != NOT_FOUND)
    return op_error(v, "nontemporal variable used more than once");
  return verify_composite(v, op, is_wrapper(op_parent(op)), "wrapper") &&
         omp_verify_simd_privatizers(v, op) && verify_linear(v, op);
}

static bool verify_simd_body(Verifier *v, Op *op) {
  return !nested_wrapper(op) || op_error(v, "must wrap an 'omp.loop_nest' directly");
}

static bool verify_distribute(Verifier *v, Op *op) {
  if (op_value(op, "dist_schedule_chunk_size") && !op_attribute(op, "dist_schedule_static"))
    return op_error(v, "chunk size set without dist_schedule_static being present");
  return verify_allocators(v, op);
}

static bool verify_distribute_body(Verifier *v, Op *op) {
  const Op *nested = nested_wrapper(op), *parent = op_parent(op);
  if (!verify_composite(v, op, nested != NULL, "wrapper")) return false;
  if (!op_is(nested, "omp.wsloop"))
    return !nested || op_is(nested, "omp.simd") ||
           bare_error(v, op, "only supported nested wrappers are 'omp.simd' and 'omp.wsloop'");
  return (op_is(parent, "omp.parallel") && is_composite(parent)) ||
         bare_error(v, op,
                    "an 'omp.wsloop' nested wrapper is only allowed when a composite "
                    "'omp.parallel' is the direct parent");
}

static bool verify_taskloop(Verifier *v, Op *op) {
  if (!verify_allocators(v, op) || !omp_verify_reductions(v, op, CLAUSE_REDUCTION) ||
      !omp_verify_reductions(v, op, CLAUSE_IN_REDUCTION))
    return false;
  ValueList reduced = omp_clause_operands(op, CLAUSE_REDUCTION);
  if (reduced.count && op_attribute(op, "nogroup"))
    return bare_error(v, op,
                      "if a reduction clause is present on the taskloop directive, the nogroup "
                      "clause must not be specified");
  static const char both[] = "both";
  omp_first_repeat(v, reduced, both);
  if (omp_first_repeat(v, omp_clause_operands(op, CLAUSE_IN_REDUCTION), both) != NOT_FOUND)
    return bare_error(
        v, op, "the same list item cannot appear in both a reduction and an in_reduction clause");
  return !op_value(op, "grainsize") || !op_value(op, "num_tasks") ||
         bare_error(v, op,
                    "the grainsize clause and num_tasks clause are mutually exclusive and may not "
                    "appear on the same taskloop directive");
}

// Other constructs

static bool verify_parallel(Verifier *v, Op *op) {
  return verify_allocators(v, op) && omp_verify_privatizers(v, op) && verify_loop(v, op);
}

static bool verify_parallel_body(Verifier *v, Op *op) {
  uint32_t distributes = 0;
  const Op *stranger = NULL;
  EACH_BLOCK (block, op_region(op, 0)) {
    EACH_OP (child, block) {
      if (child->info->dialect != op->info->dialect || op_has(child, TRAIT_TERMINATOR)) continue;
      if (op_is(child, "omp.distribute"))
        distributes++;
      else if (!stranger)
        stranger = child;
    }
  }
  if (distributes > 1)
    return bare_error(v, op, "multiple 'omp.distribute' nested inside of 'omp.parallel'");
  return verify_composite(v, op, distributes, "operation") &&
         (!distributes || !stranger ||
          bare_error(v, op, "unexpected OpenMP operation inside of composite 'omp.parallel': %O",
                     stranger));
}

static bool verify_teams(Verifier *v, Op *op) {
  const Op *around = op_is(op_parent(op), "omp.target") ? NULL : op_parent(op);
  while (around && around->info->dialect != op->info->dialect) around = op_parent(around);
  if (around)
    return bare_error(v, op,
                      "expected to be nested inside of omp.target or not nested in any OpenMP "
                      "dialect operations");
  const Type *lower = op_type(op, "num_teams_lower"), *upper = op_type(op, "num_teams_upper");
  if (lower && !upper)
    return bare_error(v, op,
                      "expected num_teams upper bound to be defined if the lower bound is defined");
  if (lower && !types_match(lower, upper))
    return bare_error(v, op, "expected num_teams upper bound and lower bound to be the same type");
  return verify_allocators(v, op) && verify_loop(v, op);
}

static bool verify_sections(Verifier *v, Op *op) {
  return verify_allocators(v, op) && verify_loop(v, op);
}

static bool verify_sections_body(Verifier *v, Op *op) {
  EACH_OP (child, op_entry_block(op, 0)) {
    if (!op_is(child, "omp.section") && !op_is(child, "omp.terminator"))
      return op_error(v, "expected omp.section op or terminator op inside region");
  }
  return true;
}

static bool verify_single(Verifier *v, Op *op) {
  return verify_allocators(v, op) && omp_verify_copy_functions(v, op);
}

static bool verify_task(Verifier *v, Op *op) {
  uint32_t count = op_values(op, "depend_vars").count;
  const Attr *kinds = op_attribute(op, "depend_kinds");
  if (count != (kinds ? kinds->count : 0))
    return op_error(v, count ? "expected as many depend values as depend variables"
                             : "unexpected depend values");
  return omp_verify_reductions(v, op, CLAUSE_IN_REDUCTION);
}

static bool verify_taskgroup(Verifier *v, Op *op) {
  return omp_verify_reductions(v, op, CLAUSE_TASK_REDUCTION);
}

const Hook omp_construct_hooks[] = {
    {"BlockArgOpenMPOpInterface", .verify = verify_block_arguments, .guards_nothing = true},
    {"LoopWrapperInterface", .verify_regions = verify_wrapper, .guards_nothing = true},
    {"omp.loop_nest", .verify = verify_loop_nest},
    {"omp.loop", .verify = verify_loop, .verify_regions = verify_standalone},
    {"omp.wsloop", .verify = verify_wsloop, .verify_regions = verify_simd_is_next},
    {"omp.simd", .verify = verify_simd, .verify_regions = verify_simd_body},
    {"omp.distribute", .verify = verify_distribute, .verify_regions = verify_distribute_body},
    {"omp.taskloop", .verify = verify_taskloop, .verify_regions = verify_simd_is_next},
    {"omp.parallel", .verify = verify_parallel, .verify_regions = verify_parallel_body},
    {"omp.teams", .verify = verify_teams},
    {"omp.sections", .verify = verify_sections, .verify_regions = verify_sections_body},
    {"omp.single", .verify = verify_single},
    {"omp.task", .verify = verify_task},
    {"omp.taskgroup", .verify = verify_taskgroup},
    {0},
};

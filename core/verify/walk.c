// MLIR's walk. Where MLIR would stop, this goes on, and what it finds from then on is hidden.
#include "verify/walk.h"

#include "ods/registry.h"
#include "print/print.h"
#include "verify/precedent.h"
#include "verify/trace.h"

static VerifyHook verify_dialect_attributes, verify_registered;

static const Step dialect_step =
    HOOK_STEP(PHASE_DIALECT_ATTRIBUTE, "dialect attributes", verify_dialect_attributes);
static const Step nested_step = HOOK_STEP(PHASE_NESTED, "nested ops", NULL);
static const Step dominance_step = HOOK_STEP(PHASE_DOMINANCE, "dominance", verify_dominance);
// What the traits of an op without a definition imply.
static const Step terminator_step = HOOK_STEP(PHASE_TRAIT, "Terminator", verify_terminator);
static const Step symbol_step = HOOK_STEP(PHASE_TRAIT, "Symbol", verify_symbol);
static const Step isolation_step =
    HOOK_STEP(PHASE_REGION_TRAIT, "IsolatedFromAbove", verify_isolation);
static const Step table_step = HOOK_STEP(PHASE_REGION_TRAIT, "SymbolTable", verify_symbol_table);
static const Step registered_step =
    HOOK_STEP(PHASE_VERIFY_REGIONS, "known to its dialect", verify_registered);

static const Hook *dialect_hook_of(Document *doc, const OpAttr *attribute) {
  if (attribute->is_inherent || str_find(attribute->name->str, 0, ".") == NOT_FOUND) return NULL;
  const Hook *hook = registry_dialect_of(doc, attribute->name->str)->hook;
  return hook && hook->verify_attribute ? hook : NULL;
}

static bool verify_dialect_attributes(Verifier *v, Op *op) {
  for (uint32_t i = 0; i < op->attribute_count; i++) {
    const Hook *hook = dialect_hook_of(v->doc, &op->attributes[i]);
    if (hook && !hook->verify_attribute(v, op, &op->attributes[i])) return false;
  }
  return true;
}

static bool has_dialect_attribute(Document *doc, const Op *op) {
  for (uint32_t i = 0; i < op->attribute_count; i++) {
    if (dialect_hook_of(doc, &op->attributes[i])) return true;
  }
  return false;
}

static bool verify_registered(Verifier *v, Op *op) {
  bare_error(v, op,
             "unregistered operation '%O' found in dialect ('%N') that does not allow unknown "
             "operations",
             op, op->info->dialect->name);
  const Name *meant = v->last_error->is_dropped ? NULL : registry_near_op(v->doc, op->info);
  if (meant) diagnostic_explain(v->doc, v->last_error, "Did you mean '%N'?", meant);
  return set_code(v, CODE_UNKNOWN_OP);
}

static bool must_be_registered(const Op *op) {
  const OpInfo *info = op->info;
  return op_is_sound(op) && info_is_missing(info) && !info->is_from_other_version;
}

static bool run_own_step(Verifier *v, Op *op, const Step *step, bool may_run) {
  if (UNLIKELY(step_is_independent(step))) {
    run_step(v, op, op, step);
    if (step->hook == verify_symbol_table) verify_symbol_uses(v, op);
    return may_run;
  }
  if (LIKELY(may_run)) return run_step(v, op, op, step);
  if (v->trace) trace_skip(v, op, step);
  return false;
}

static bool goes_first(const Verifier *v, const Op *op, const Step *last) {
  symscope_order order = v->doc->options.order;
  return (order == SYMSCOPE_ORDER_OP_FIRST ||
          (order == SYMSCOPE_ORDER_DECLARED && op_has(op, TRAIT_VERIFY_OP_FIRST))) &&
         (last->phase == PHASE_VERIFY || last->phase == PHASE_VERIFY_REGIONS);
}

// Runs the steps from `first` up to `end`, except those with a bit in `settled`.
// This is the only place where the three orders differ.
static bool run_steps(Verifier *v, Op *op, uint32_t first, uint32_t end, uint64_t settled,
                      bool ok) {
  const Step *steps = op->info->def->steps;
  if (end > first && UNLIKELY(goes_first(v, op, &steps[end - 1]))) {
    v->is_guarded = false;
    ok = run_own_step(v, op, &steps[--end], ok);
    v->is_guarded = true;
  }
  for (uint32_t i = first; i < end; i++) {
    if (i < 63) i += (uint32_t)__builtin_ctzll(~(settled >> i));
    if (i < end) ok = run_own_step(v, op, &steps[i], ok);
  }
  return ok;
}

static const OpDef *usable_def(const Op *op) { return op->flags & OP_LOOSE ? NULL : op->info->def; }

static void enter(Verifier *v, Op *op, uint64_t settled) {
  const OpDef *def = usable_def(op);
  bool ok = !(op->flags & OP_DAMAGED);
  if (ok && has_dialect_attribute(v->doc, op)) run_step(v, op, op, &dialect_step);
  if (LIKELY(def)) {
    ok = run_steps(v, op, 0, def->entry_step_count, settled, ok);
  } else if (info_is_verified(op->info)) {
    if (op_has(op, TRAIT_TERMINATOR)) ok = run_own_step(v, op, &terminator_step, ok);
    if (op_has(op, TRAIT_SYMBOL)) ok = run_own_step(v, op, &symbol_step, ok);
  }
  if (UNLIKELY(!ok)) op->flags |= OP_INVALID;
}

// Whether the op has a definition, and has now passed all its steps.
static bool leave(Verifier *v, Op *op, uint64_t settled, bool ok) {
  const OpDef *def = usable_def(op);
  if (LIKELY(def)) return run_steps(v, op, def->entry_step_count, def->step_count, settled, ok);
  if (op_has(op, TRAIT_ISOLATED)) run_own_step(v, op, &isolation_step, ok);
  if (op_has(op, TRAIT_SYMBOL_TABLE)) run_own_step(v, op, &table_step, ok);
  if (must_be_registered(op)) run_step(v, op, op, &registered_step);
  return false;
}

// The checks on regions and blocks belong to the step that visits them.
static Verifier *in_nested_step(Verifier *v, Op *op) {
  v->op = v->owner = op;
  v->step = &nested_step;
  v->failed_use = NULL;
  v->is_excused = false;
  return v;
}

static bool check_region(Verifier *v, Op *op, uint32_t index) {
  const Region *region = op->rare->regions[index];
  if (region->block_count > 1 && op_has(op, TRAIT_GRAPH_REGIONS) && op_is_sound(op)) {
    return op_error(in_nested_step(v, op), "expects graph region #%u to have 0 or 1 blocks", index);
  }
  return !region->first || !region->first->has_predecessor ||
         bare_error(in_nested_step(v, op), op, "entry block of region may not have predecessors");
}

// A loosely read op may add its terminators itself.
static bool needs_terminator(const Block *block) {
  const Op *owner = block->region->op;
  if (block->is_damaged || !op_is_sound(owner)) return false;
  return block->region->block_count > 1 ||
         (info_is_verified(owner->info) && !op_has(owner, TRAIT_NO_TERMINATOR));
}

// After a `}` too many, the rest of a region stands outside it, where it cannot be read.
static bool may_be_cut_short(const Op *owner) {
  for (const Op *op = owner; op->block; op = op_parent(op)) {
    if (op->block->is_damaged || (op->next && (op->next->flags & OP_DAMAGED))) return true;
  }
  return false;
}

static bool check_terminator(Verifier *v, Op *owner, const Block *block) {
  const Op *last = block->last;
  if (last && (op_has(last, TRAIT_TERMINATOR) || !info_is_verified(last->info))) return true;
  if (!needs_terminator(block) || (v->stopper && may_be_cut_short(owner))) return true;
  in_nested_step(v, owner);
  if (!last) return bare_error(v, owner, "empty block: expect at least a terminator");
  return bare_error(v, last, "block with no terminator, has %S", quote_op(v->doc, last));
}

static void check_successors(Verifier *v, Op *owner, Op *op) {
  // The parser has reported a block that was never defined.
  for (uint32_t i = 0; i < op->rare->successor_count; i++) {
    if (!op->rare->successors[i]->region) op->flags |= OP_DAMAGED;
  }
  if (!op->next || !op_is_sound(op) || op->block->is_damaged) return;
  bare_error(in_nested_step(v, owner), op,
             "operation with block successors must terminate its parent block");
  op->flags |= OP_DAMAGED;
}

typedef struct {
  bool is_intact; // No child and no block has had an error of its own.
  bool has_units;
} Contents;

static void visit(Verifier *v, Op *op);

static void visit_block(Verifier *v, Op *owner, Block *block, Contents *contents) {
  uint32_t flags = 0;
  bool has_stray_terminator = false;
  EACH_OP (op, block) {
    if (UNLIKELY(op->rare->successor_count)) check_successors(v, owner, op);
    if (UNLIKELY(is_unit(op))) {
      contents->has_units = true;
      continue;
    }
    visit(v, op);
    flags |= op->flags;
    if (UNLIKELY(op->flags & OP_INVALID)) {
      has_stray_terminator |= op_has(op, TRAIT_TERMINATOR) || (op->flags & OP_DAMAGED);
    }
  }
  owner->flags |= flags & OP_HOLDS_USER;
  block->holds_user = flags & OP_HOLDS_USER;
  bool ends_well = has_stray_terminator || check_terminator(v, owner, block);
  if (!ends_well || (flags & OP_INVALID) || block->is_damaged) contents->is_intact = false;
}

static void verify_unit(Verifier *v, Op *op) {
  visit(v, op);
  run_step(v, op, op, &dominance_step);
}

// Each isolated child is verified whether or not the one before it failed.
static void verify_units(Verifier *v, Op *owner, Contents *contents) {
  const Diagnostic *before = v->stopper;
  const Diagnostic *first = before;
  for (uint32_t i = 0; i < owner->rare->region_count; i++) {
    EACH_BLOCK (block, owner->rare->regions[i]) {
      EACH_OP (op, block) {
        if (!is_unit(op)) continue;
        v->stopper = before;
        verify_unit(v, op);
        owner->flags |= op->flags & OP_HOLDS_USER;
        if (op->flags & OP_HOLDS_USER) block->holds_user = true;
        if (op->flags & OP_INVALID) contents->is_intact = false;
        if (!first) first = v->stopper;
      }
    }
  }
  v->stopper = first;
}

static bool visit_regions(Verifier *v, Op *op) {
  uint32_t entry = v->trace ? trace_begin(v, op, op, &nested_step) : NOT_FOUND;
  const Diagnostic *before = v->stopper;
  Contents contents = {.is_intact = true};
  for (uint32_t i = 0; i < op->rare->region_count; i++)
    contents.is_intact &= check_region(v, op, i);
  for (uint32_t i = 0; i < op->rare->region_count; i++) {
    EACH_BLOCK (block, op->rare->regions[i]) visit_block(v, op, block, &contents);
  }
  if (contents.has_units) verify_units(v, op, &contents);
  if (v->trace) trace_end(v, entry, before ? NULL : v->stopper);
  return contents.is_intact;
}

// Recursion is as deep as regions are nested, which the parser limits.
static __attribute__((noinline)) bool visit_steps(Verifier *v, Op *op, uint64_t settled) {
  enter(v, op, settled);
  bool is_intact = LIKELY(op->rare->region_count == 0) || visit_regions(v, op);
  bool ok = leave(v, op, settled, is_intact && !(op->flags & OP_INVALID));
  if (op_has(op, TRAIT_SYMBOL_TABLE)) op->flags &= (uint16_t)~OP_HOLDS_USER;
  return ok;
}

static void visit(Verifier *v, Op *op) {
  const Op *precedent = *precedent_slot(v, op);
  if (precedent && op_is_sound(op) && !v->trace && follows_precedent(v->doc, op, precedent)) {
    const OpDef *def = op->info->def;
    uint64_t settled = def->settled_steps;
    if (op->likeness) op->flags |= OP_PRECEDED;
    if (op->likeness && def->local_steps != settled && has_same_constants(op, precedent))
      settled = def->local_steps;
    if (settled != def->all_steps || has_dialect_attribute(v->doc, op)) visit_steps(v, op, settled);
  } else if (visit_steps(v, op, 0) &&
             (op->info->def->has_unmodelled_step || !(op->flags & OP_UNCHECKED))) {
    *precedent_slot(v, op) = op;
  }
  if (op->rare->uses || op_has(op, TRAIT_SYMBOL_USER)) op->flags |= OP_HOLDS_USER;
}

static COLD bool recheck(Document *doc, const Use *use) {
  // A verifyRegions() that looks at the ops inside cannot be run on one of them.
  if (use->step->phase == PHASE_VERIFY_REGIONS && use->checker != use->op) return false;
  Walk walk = {.message.arena = &doc->arena};
  Verifier v = {doc,          use->op, .is_guarded = true, .owner = use->op, .is_silent = true,
                .walk = &walk};
  return step_passes(&v, use->op, use->step);
}

Verifier *verifier_start(Document *doc) {
  doc->recheck = recheck;
  Verifier *v = NEW(&doc->arena, Verifier);
  v->doc = doc;
  v->is_guarded = true;
  v->walk = NEW(&doc->arena, Walk);
  v->walk->message.arena = &doc->arena;
  return v;
}

void verify_chunk(Verifier *v, const Chunk *chunk, Trace *trace) {
  v->trace = trace;
  v->stopper = chunk->parse_error;
  verify_unit(v, chunk->root);
}

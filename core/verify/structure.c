// The traits that say where an op may stand and what shape its regions have.
#include "ods/builder.h"
#include "verify/walk.h"

// The ops that a trait's arguments name.
typedef VEC(const Name *) OpNames;

static bool prepare_op_names(Builder *b, Step *step) {
  Ods *ods = b->ods;
  OpNames *names = NEW(ods->arena, OpNames);
  Text text = {.arena = ods->arena};
  for (Str rest = step->arguments, word; (word = str_next_word(&rest)).length;) {
    const Name *op = op_of_class(ods, word);
    if (!op) {
      ods_warn(ods, word, "the op '%S' is not known, so %S goes unchecked", word, step->name);
      return false;
    }
    message_add(&text, names->count ? ", %N" : "%N", op);
    VEC_PUSH(ods->arena, *names, op);
  }
  step->arguments = text_str(&text);
  step->data = names;
  return names->count > 0;
}

static bool prepare_terminator(Builder *b, Step *step) {
  if (!prepare_op_names(b, step)) return false;
  b->terminator = terminated(b->ods, step->arguments);
  return true;
}

static bool is_among(const OpNames *names, const Op *op) {
  for (uint32_t i = 0; i < names->count; i++) {
    if (names_equal(names->items[i], op->info->name)) return true;
  }
  return false;
}

static bool verify_parent(Verifier *v, Op *op) {
  const Op *parent = op_parent(op);
  const OpNames *names = v->step->data;
  if ((parent && is_among(names, parent)) || !parent_is_certain(op)) return true;
  return op_error(v, "expects parent op %s'%S'", names->count > 1 ? "to be one of " : "",
                  v->step->arguments);
}

static bool verify_single_block(Verifier *v, Op *op) {
  for (uint32_t i = 0; i < op->rare->region_count; i++) {
    const Block *block = op->rare->regions[i]->first;
    if (!block) continue;
    if (block->next) return op_error(v, "expects region #%u to have 0 or 1 blocks", i);
    if (!block->first && block_is_certain(block) && !op_has(op, TRAIT_NO_TERMINATOR)) {
      return op_error(v, "expects a non-empty block");
    }
  }
  return true;
}

static bool verify_implicit_terminator(Verifier *v, Op *op) {
  Str wanted = v->step->arguments;
  for (uint32_t i = 0; i < op->rare->region_count; i++) {
    const Block *block = op->rare->regions[i]->first;
    const Op *last = block ? block->last : NULL;
    if (!last || is_among(v->step->data, last)) continue;
    // In custom form an unknown op would have had the terminator added after it.
    if ((last->flags & OP_LOOSE) && !info_is_registered(last->info)) continue;
    op_error(v, "expects regions to end with '%S', found '%O'", wanted, last);
    return add_note(v, op, "in custom textual format, the absence of terminator implies '%S'",
                    wanted);
  }
  return true;
}

static bool verify_no_region_arguments(Verifier *v, Op *op) {
  for (uint32_t i = 0; i < op->rare->region_count; i++) {
    const Block *block = op->rare->regions[i]->first;
    if (!block || block->arguments.count == 0) continue;
    return op_error(v,
                    op->rare->region_count > 1 ? "region #%u should have no arguments"
                                               : "region should have no arguments",
                    i);
  }
  return true;
}

// Sizes that were never given are all zero.
bool verify_sizes(Verifier *v, Str name, const Attr *sizes, Str noun, uint32_t count) {
  if (sizes && !attr_is(sizes, ATTR_DENSE_ARRAY)) {
    return op_error(v, "requires dense i32 array attribute '%S'", name);
  }
  int64_t total = 0;
  for (uint32_t i = 0; sizes && i < sizes->count; i++) {
    if (sizes->integers[i] < 0 || sizes->integers[i] > INT32_MAX) {
      return op_error(v, "'%S' attribute cannot have negative elements", name);
    }
    total += sizes->integers[i];
  }
  return total == count ||
         op_error(
             v, "%S count (%u) does not match with the total size (%d) specified in attribute '%S'",
             noun, count, total, name);
}

static bool verify_segments(Verifier *v, const char *name, const char *noun, uint32_t count) {
  return verify_sizes(v, str_of(name), op_attribute(v->op, name), str_of(noun), count);
}

static bool verify_operand_segments(Verifier *v, Op *op) {
  return verify_segments(v, "operandSegmentSizes", "operand", op->operands.count);
}

static bool verify_result_segments(Verifier *v, Op *op) {
  return verify_segments(v, "resultSegmentSizes", "result", op->results.count);
}

bool verify_terminator(Verifier *v, Op *op) {
  // What follows it may be the remains of a mistake, such as the next function after a lost `}`.
  bool is_excused = op->next && (op->block->is_damaged || (op->next->flags & OP_DAMAGED));
  return (op->block && !op->next) || is_excused ||
         op_error(v, "must be the last operation in the parent block");
}

static bool uses_outer_value(const Op *op, const Region *region) {
  for (uint32_t i = 0; i < op->operands.count; i++) {
    const Block *block = op->operands.items[i]->block;
    if (block && block != op->block && !range_contains(region->range, block->region->range.from)) {
      return true;
    }
  }
  return false;
}

// An op that looks an operand up ahead of a region that defines it is left with a dead value.
static bool uses_own_value(const Op *op) {
  for (uint32_t i = 0; i < op->operands.count; i++) {
    const Block *block = op->operands.items[i]->block;
    if (block && op_contains(op, block->region->op)) return true;
  }
  return false;
}

static COLD void report_own_value(Verifier *v, Op *op) {
  bare_error(v, op, "operation's operand is unlinked");
  diagnostic_explain(v->doc, v->last_error,
                     "One of its operands is defined inside its own region. Move that definition "
                     "above the op.");
  set_code(v, CODE_NOT_DOMINATED);
  if (!v->is_silent) op->flags |= OP_MISPLACED;
}

static void check_isolation(Verifier *v, const Op *isolated, Region *limit) {
  Walk *walk = v->walk;
  uint32_t base = walk->pending.count;
  VEC_PUSH(&v->doc->arena, walk->pending, limit);
  while (walk->pending.count > base) {
    const Region *region = VEC_POP(walk->pending);
    EACH_BLOCK (block, region) {
      EACH_OP (op, block) {
        if (UNLIKELY(uses_outer_value(op, limit)) && !(op->flags & OP_DAMAGED)) {
          op_error_on(v, op, "using value defined outside the region");
          add_note(v, isolated, "required by region isolation constraints");
          set_code(v, CODE_NOT_ISOLATED);
          if (!v->is_silent) op->flags |= OP_MISPLACED;
        }
        if (op->rare->region_count && uses_own_value(op) && !(op->flags & OP_DAMAGED))
          report_own_value(v, op);
        for (uint32_t i = 0; i < op->rare->region_count && !op_has(op, TRAIT_ISOLATED); i++) {
          VEC_PUSH(&v->doc->arena, walk->pending, op->rare->regions[i]);
        }
      }
    }
  }
}

static bool may_break_isolation(const Document *doc, const Op *isolated) {
  Range part = doubtful_in(doc, isolated);
  for (uint32_t i = part.from; i < part.to; i++) {
    const Op *op = doc->doubtful.items[i];
    if (!op || op == isolated) continue;
    if (isolated->rare->region_count != 1 || uses_outer_value(op, isolated->rare->regions[0]) ||
        (op->rare->region_count && uses_own_value(op)))
      return true;
  }
  return false;
}

bool verify_isolation(Verifier *v, Op *op) {
  // Nothing is outside a root.
  if (!op->block || !may_break_isolation(v->doc, op)) return true;
  for (uint32_t i = 0; i < op->rare->region_count; i++)
    check_isolation(v, op, op->rare->regions[i]);
  return !v->failure;
}

const Hook structure_hooks[] = {
    {"HasParent", .verify = verify_parent, .prepare = prepare_op_names},
    {"SingleBlock", .verify = verify_single_block},
    {"SingleBlockImplicitTerminator", .verify_regions = verify_implicit_terminator,
     .prepare = prepare_terminator},
    {"NoRegionArguments", .verify = verify_no_region_arguments},
    {"AttrSizedOperandSegments", .verify = verify_operand_segments, .reads_only_types = true},
    {"AttrSizedResultSegments", .verify = verify_result_segments, .reads_only_types = true},
    {"Terminator", .verify = verify_terminator},
    {"IsolatedFromAbove", .verify_regions = verify_isolation},
    {0},
};

// What a verification step has to work with. A step returns false once it has reported an error.
#ifndef SYMSCOPE_VERIFY_VERIFIER_H
#define SYMSCOPE_VERIFY_VERIFIER_H

#include "ir/document.h"
#include "ods/definition.h"

struct Verifier {
  Document *doc;
  Op *op;           // The op being checked; for verifySymbolUses, the user.
  const Step *step; // The step that is running.
  bool is_guarded;  // All that MLIR checks ahead of this step has passed.

  // The rest is the walk's own.
  Op *owner;                 // The op that the step belongs to; for verifySymbolUses, the table.
  const Diagnostic *stopper; // The error at which mlir-opt has stopped, if it has.
  Diagnostic *failure;       // The first error of this step.
  Diagnostic *last_error;
  Use *failed_use;     // The last lookup of this step, if it failed.
  Use *last_use;       // Where the search for the next lookup's Use starts.
  bool is_silent;      // Errors are not reported: an assumption is being tested.
  bool has_skipped;    // See skip_unmodelled.
  bool is_excused;     // The step's error would rest on an op that was not read exactly.
  struct Trace *trace; // NULL unless one was asked for.
  struct Walk *walk;
};

#define HOOK_STEP(step_phase, text, function) \
  { .kind = STEP_HOOK, .phase = (step_phase), .name = {text, sizeof(text) - 1}, .hook = (function) }

// Errors. Each returns false, and takes its code from the kind of step.

// `'name' op <message>`, on `v->op`.
bool op_error(Verifier *v, const char *format, ...);
bool op_error_on(Verifier *v, const Op *op, const char *format, ...);
// Without the `'name' op ` prefix.
bool bare_error(Verifier *v, const Op *op, const char *format, ...);
// These amend the error just reported.
bool add_note(Verifier *v, const Op *op, const char *format, ...);
bool set_code(Verifier *v, Code code);
// `1, 2`, for a message. A dynamic size is shown as its number, as MLIR does in such a list.
Str numbers_text(Verifier *v, const int64_t *values, uint32_t count);

// Says that the step skips something that MLIR checks, so that the op counts as not checked in
// full. Returns true.
bool skip_unmodelled(Verifier *v);
// Whether another op, which may not have been verified yet, has the counts, attributes and types
// that its definition asks for. If not, its own error will say so, and a check on it passes.
bool op_is_well_formed(Verifier *v, Op *op);

// A mistake in the text may have put an op into the wrong block, or cost a block some of its ops
// or arguments. A rule about either asks these first, and passes if it is not certain.
static inline bool block_is_certain(const Block *block) { return block && !block->is_damaged; }
// Whether the op was read without a mistake, so that it is what its name says.
// NOLINTNEXTLINE(*.NullDereference): each region has its op
static inline bool op_is_certain(const Op *op) { return !(op->flags & OP_DAMAGED); }
static inline bool parent_is_certain(const Op *op) {
  // After a lost `}`, the ops that follow seem to be inside the one before them.
  return !op->block || (block_is_certain(op->block) && block_is_certain(op->block->region->last) &&
                        op_is_certain(op->block->region->op));
}

// For a step that trusts what nothing before it has checked. `assumption` completes "it assumes
// that"; `guard` names the step that checks it, or is empty if none does.
bool would_crash(Verifier *v, Str assumption, Str guard);

// Looks up a reference that `v->op` holds, and notes for explanations that this step checks it.
// `kinds` are the space-separated op and trait names that may be meant; NULL takes any op.
// Returns NULL if there is none of those kinds; the error that follows is then given the cause.
// What it returns may be unsound, or not verified yet: read its attributes with care.
Op *verify_lookup(Verifier *v, const Attr *reference, LookupScope scope, const char *kinds);

// Runs a body in the verifier language.
bool run_program(Verifier *v, Op *op, const Program *program);

#endif

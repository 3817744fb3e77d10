// The wasmssa ops that stand in a function.
#include "ods/inferred.h"
#include "ods/values.h"
#include "parse/directive.h"
#include "print/directive.h"
#include "verify/verifier.h"

// Control flow

static bool parse_else(Parser *p, Directive *directive) {
  (void)directive;
  bool is_word = at_token(p, TOKEN_IDENTIFIER) || at_token(p, TOKEN_STRING);
  bool has_else = is_word && name_is(token_name(p), "else");
  if (is_word) advance(p);
  return has_else ? parse_region(p, (Slice){0}, false) : add_empty_region(p);
}

// The quotes are MLIR's.
static void print_else(Printer *p, const PrintedDirective *directive) {
  const Region *region = held_regions(directive, 0).items[0];
  if (!region->first) return;
  put(p, "\"else \"");
  put_region(p, region, REGION_ARGUMENTS | REGION_TERMINATOR);
}

// mlir-opt fails without a message.
static bool verify_exit_level(Verifier *v, Op *op) {
  int64_t level = op_is(op, "wasmssa.branch_if") ? op_integer(op, "exitLevel") : 0;
  const Op *label = op;
  for (int64_t i = 0; i <= level; i++) {
    if (!parent_is_certain(label)) return true;
    label = op_parent(label);
    if (!op_is(label, "wasmssa.block") && !op_is(label, "wasmssa.loop") &&
        !op_is(label, "wasmssa.if"))
      return op_error(v, "has no block, loop or if to leave at level %d", i);
  }
  return true;
}

// Locals

static bool infer_local(Inferred *inferred, const Op *op) {
  const Attr *type = op_attribute(op, "type");
  return infer_type(inferred, make_type(inferred->doc, "wasmssa.local", &type, 1));
}

static const Type *referred_type(Document *doc, const Op *op) {
  const Type *element = op_operand_type(op, 0)->element;
  return element ? element : type_unknown(doc);
}

static bool infer_referred(Inferred *inferred, const Op *op) {
  return infer_type(inferred, referred_type(inferred->doc, op));
}

static bool verify_local_set(Verifier *v, Op *op) {
  return types_match(referred_type(v->doc, op), op_operand_type(op, 1)) ||
         bare_error(v, op, "input type and result type of local.set do not match");
}

static bool verify_local_tee(Verifier *v, Op *op) {
  const Type *type = op_operand_type(op, 1);
  return (types_match(referred_type(v->doc, op), type) &&
          types_match(type, op_result_type(op, 0))) ||
         bare_error(v, op, "input type and output type of local.tee do not match");
}

// A loop's label is its first block. That of the other ops is their successor.
static bool verify_label(Verifier *v, Op *op) {
  return !op_is(op, "wasmssa.loop") || op_region(op, 0)->first ||
         bare_error(
             v, op,
             "target should be a block defined in same level than operation or in its region.");
}

const Hook wasmssa_instruction_hooks[] = {
    {"wasmssa.ElseRegion", .parse_directive = parse_else, .print_directive = print_else},
    {"LabelBranchingOpInterface", .verify = verify_exit_level},
    {"LabelLevelOpInterface", .verify = verify_label, .guards_nothing = true},
    {"wasmssa.local", .infer_types = infer_local},
    {"wasmssa.local_get|wasmssa.local_tee", .infer_types = infer_referred},
    {"wasmssa.local_set", .verify = verify_local_set},
    {"wasmssa.local_tee", .verify = verify_local_tee},
    {0},
};

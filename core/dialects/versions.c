#include "dialects/versions.h"

#include "dialects/respell.h"

typedef struct {
  const char *ops;     // Space-separated; NULL for any op.
  const char *pattern; // In the op's text; see respell.h.
  const char *error;   // A part of the message that it causes in MLIR 22; NULL for any.
  const char *when;    // Completes "This is the spelling of ".
  const char *today;   // Completes "In MLIR 22, ".
  Respell *respell;    // NULL if the fix is not mechanical.
  const char *replacement;
} Spelling;

static const char up_to_17[] = "MLIR 17 and earlier", up_to_18[] = "MLIR 18 and earlier",
                  of_19[] = "earlier versions, such as MLIR 19", later[] = "a later version";
static const char is_opaque[] =
    "a pointer is just !llvm.ptr, and the op that reads through it names the type",
                  is_shape_operand[] = "those sizes are an operand, made by tosa.const_shape",
                  in_dictionary[] = "that attribute stands in the dictionary";

static const Spelling spellings[] = {
    {NULL, "!llvm.ptr < * >", "expected integer value", up_to_17, is_opaque, respell_pointers},
    {NULL, "ptr < * >", "expected integer value", up_to_17, is_opaque, respell_pointers},
    {"tensor.expand_shape memref.expand_shape", "[ * ]", "'output_shape'", up_to_18,
     "the sizes of the result follow, as output_shape [...]", respell_output_shape, "output_shape"},
    {"tosa.const", "value =", "'values'", of_19, "the attribute is named values", respell_match,
     "values ="},
    {"tosa.const_shape", "value =", "'values'", "an earlier version",
     "the attribute is named values", respell_match, "values ="},
    {"tosa.reshape", "new_shape =", NULL, of_19, is_shape_operand, respell_shape_operands,
     "new_shape"},
    {"tosa.slice", "start =", NULL, of_19, is_shape_operand, respell_shape_operands, "start size"},
    {"tosa.tile", "multiples =", NULL, of_19, is_shape_operand, respell_shape_operands,
     "multiples"},
    {"tosa.resize", "scale =", NULL, of_19, is_shape_operand},
    {"tosa.transpose", ", $", "requires a single operand", of_19,
     "the permutation is the attribute perms"},
    {"tosa.mul", "shift =", NULL, of_19, "the shift is a third operand, a tensor<1xi8>"},
    {"tosa.clamp", "min_fp =", NULL, of_19,
     "the bounds are min_val and max_val, of the element type"},
    {"tosa.conv2d tosa.conv3d tosa.depthwise_conv2d tosa.transpose_conv2d", ") ->",
     "expected 5 operands, but found 3", of_19,
     "a convolution has an acc_type, and two zero points as its last operands"},
    {"tosa.matmul", ") ->", "expected 4 operands, but found 2", of_19,
     "two zero points follow the matrices as operands"},

    {"memref.alloc memref.alloca", "alignment = $", "expected ':'", later, in_dictionary,
     respell_match, "{alignment = $1}"},
    {"gpu.subgroup_mma_load_matrix gpu.subgroup_mma_store_matrix", "leadDimension $",
     "expected ':'", later, in_dictionary, respell_match, "{leadDimension = $1 : index}"},
    {"vector.scan", "reduction_dim = $ , inclusive = $", "expected ':'", later,
     "those attributes stand in the dictionary", respell_match,
     "{reduction_dim = $1 : i64, inclusive = $2}"},
    {NULL, "memfence [", "'memfence'", later, "gpu.barrier takes no list of address spaces"},
    {NULL, "#gpu.address_space < constant >", "AddressSpace", later,
     "the GPU's address spaces are global, workgroup and private"},
};

static bool is_spelled(const Document *doc, const Spelling *spelling, const Op *op, Range text,
                       Match *match) {
  return (!spelling->ops || str_word_index(spelling->ops, op->info->name->str) != NOT_FOUND) &&
         find_pattern(doc, text, spelling->pattern, match);
}

static bool has_failed(const Op *op) {
  return op->flags & (OP_DAMAGED | OP_INVALID | OP_TOLERATED);
}

static void offer_fix(Document *doc, Diagnostic *diagnostic, const Spelling *spelling) {
  Respelling r = {doc};
  const Op *root = doc->current_chunk->root;
  for (uint32_t i = root->index; i <= root->last_inside; i++) {
    r.op = doc->ops.items[i];
    if (r.op->flags & OP_IMPLICIT) continue;
    // A type may stand anywhere, also on an op that was only skimmed.
    if (!spelling->ops ||
        (has_failed(r.op) && is_spelled(doc, spelling, r.op, op_head(r.op), &r.match)))
      spelling->respell(&r, spelling->replacement);
  }
  if (!r.edits.count) return;
  sort_edits(r.edits.items, r.edits.count);
  diagnostic_fix(doc, diagnostic, str_of("Use MLIR 22's spelling throughout"), r.edits.items,
                 r.edits.count);
}

// Where the spelling that caused an error is looked for.
static Range text_around(Document *doc, const Diagnostic *diagnostic) {
  uint32_t at = diagnostic->site.range.from;
  Range head = diagnostic->op ? op_head(diagnostic->op) : (Range){0};
  if (head.from <= at && at <= head.to) return head;
  return lines_range(&doc->lines, lines_position(&doc->lines, at).line);
}

// Enough for any op's syntax, so that many errors on one long line cost little.
enum { SEARCH_LIMIT = 4096 };

COLD void explain_other_versions(Document *doc, uint32_t first_diagnostic) {
  bool is_offered[COUNT_OF(spellings)] = {0};
  for (uint32_t i = first_diagnostic; i < doc->diagnostics.kept.count; i++) {
    Diagnostic *diagnostic = doc->diagnostics.kept.items[i];
    if (diagnostic->severity != SEVERITY_ERROR && diagnostic->code != CODE_TOLERATED_OP) continue;
    Range text = text_around(doc, diagnostic);
    if (text.to - text.from > SEARCH_LIMIT) text.to = text.from + SEARCH_LIMIT;
    for (uint32_t row = 0; row < COUNT_OF(spellings); row++) {
      const Spelling *spelling = &spellings[row];
      if (spelling->error && str_find(diagnostic->message, 0, spelling->error) == NOT_FOUND)
        continue;
      if ((spelling->ops && !diagnostic->is_tolerable) ||
          !is_spelled(doc, spelling, diagnostic->op, text, &(Match){0}))
        continue;
      diagnostic_explain(doc, diagnostic, "This is the spelling of %s. In MLIR 22, %s.",
                         spelling->when, spelling->today);
      if (spelling->respell && !is_offered[row]) offer_fix(doc, diagnostic, spelling);
      is_offered[row] = true;
      break;
    }
  }
}

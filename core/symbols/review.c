// Warns of what MLIR passes over in silence, and gives its failed lookups their causes.
#include "ods/definition.h"
#include "symbols/arity.h"
#include "symbols/describe.h"
#include "symbols/diagnosis.h"
#include "symbols/lookup.h"

static void attach_diagnosis(Document *doc, Diagnostic *diagnostic, const Use *use,
                             const char *afterword) {
  if (diagnostic->is_dropped) return;
  Diagnosis diagnosis = diagnose(doc, use);
  if (diagnosis.cause == CAUSE_NONE) return;
  diagnostic->cause = diagnosis.cause;
  diagnostic->explanation = say(doc, "%S%s%s", diagnosis.summary, *afterword ? " " : "", afterword);
  diagnostic->fixes = fixes_for(doc, use, &diagnosis);
}

static Diagnostic *warn(Document *doc, const Use *use, Code code, const char *format) {
  Diagnostic *warning =
      diagnostic_own(doc, SEVERITY_WARNING, code, site_at(use->range), format, use->reference);
  warning->op = use->op;
  return warning;
}

// Whether the op has no other way to name its symbol: by a string, or by an attribute of a table
// that its definition or a verifier gives that meaning.
static bool is_prescribed(const Use *use) {
  const Op *op = use->op;
  if (use->tracking == UNTRACKED_AS_STRING) return true;
  if (!op_is_table(op) || !op->info->def) return false;
  for (uint32_t i = 0; i < op->attribute_count; i++) {
    const OpAttr *attribute = &op->attributes[i];
    if (attribute->written.from <= use->range.from && use->range.to <= attribute->written.to)
      return use->is_checked || def_attribute(op->info->def, attribute->name);
  }
  return false;
}

// Once for each symbol and reason, since a type repeats at each use of its value.
static void warn_untracked(Document *doc, const Use *use) {
  Symbol *symbol = use->referent->rare->symbol;
  uint8_t bit = (uint8_t)(1 << use->tracking);
  Str reason = symbol->warned & bit ? str_of("") : explain_untracked(doc, use);
  if (reason.length == 0) return;
  bool is_removable = op_is_symbol(symbol->op) && symbol->visibility != VISIBILITY_PUBLIC;
  if (!is_removable && is_prescribed(use)) return;
  symbol->warned |= bit;
  Diagnostic *warning =
      warn(doc, use, CODE_UNTRACKED_REFERENCE, "MLIR does not count this reference as a use of %A");
  diagnostic_explain(
      doc, warning, "%S So %sMLIR's renaming leaves this reference behind.", reason,
      is_removable ? "symbol-dce deletes the symbol unless something else keeps it, and " : "");
}

static void warn_dangling(Document *doc, const Use *use) {
  const Op *op = use->op;
  bool is_user = op_has(op, TRAIT_SYMBOL_USER);
  // An op with an error of its own has not had its references checked yet.
  bool is_tolerated = op->flags & OP_TOLERATED;
  if ((op->flags & (OP_DAMAGED | OP_INVALID)) && !is_tolerated) return;
  if (is_user && !is_tolerated && info_has_all_checks(op->info) &&
      doc->diagnostics.counts[SEVERITY_ERROR])
    return;
  const OpDef *def = op->info->def;
  const char *afterword = def && def->hook->excuse_reference
                              ? def->hook->excuse_reference(doc, use)
                              : "No verifier checks this reference, so mlir-opt accepts it.";
  if (!afterword) return;
  if (is_tolerated || (!info_has_all_checks(op->info) &&
                       (info_is_registered(op->info) || (op->flags & OP_LOOSE)))) {
    afterword = "Symscope does not verify this op, which may well reject that.";
  } else if (doc->source.text[use->range.from - 1] == '<') {
    afterword = "No verifier checks this reference: even an attribute that checks its own does so "
                "only directly on an op, not inside an array or a dictionary.";
  }
  attach_diagnosis(doc, warn(doc, use, CODE_DANGLING_REFERENCE, "%A does not resolve to a symbol"),
                   use, afterword);
}

static COLD void review_use(Document *doc, Use *use) {
  resolve_use(doc, use);
  if (use->status == USE_BROKEN && !use->is_checked) warn_dangling(doc, use);
  if (use->status != USE_RESOLVED) return;
  if (op_has(use->op, TRAIT_PLAIN_CALL)) review_arity(doc, use);
  if (use->reference->count > 1 && !use_has_own_rules(doc, use) &&
      use_path(doc, use).private_step) {
    attach_diagnosis(doc,
                     warn(doc, use, CODE_PRIVATE_SYMBOL_REACHED,
                          "%A reaches a private symbol from outside its table"),
                     use, "");
  }
  // With that scope, no reference can be spelled so that MLIR counts it.
  if (use->is_checked && use->scope == SCOPE_ABOVE_TABLE &&
      use->referent->rare->symbol->visibility == VISIBILITY_PUBLIC)
    return;
  if (use->tracking != TRACKED || use->target != use->referent) warn_untracked(doc, use);
}

// A path where a flat name belongs is refused before any lookup.
static const Use *refused_path(Document *doc, const Diagnostic *error) {
  const Op *op = error->op ? error->op : document_op_at(doc, error->site.range.from);
  if (!op || op_is_sound(op) || !op->info->def) return NULL;
  const Use *use = op->rare->uses;
  while (use && !(use->reference->count > 1 && use_wants_flat(use))) use = use->next;
  return use;
}

static void explain_error(Document *doc, Diagnostic *error) {
  if (error->severity != SEVERITY_ERROR || error->explanation.length) return;
  const Use *use = error->use ? error->use : refused_path(doc, error);
  if (!use) return;
  resolve_use(doc, (Use *)use);
  attach_diagnosis(doc, error, use, "");
}

void symbols_review(Document *doc, uint32_t first_diagnostic) {
  for (uint32_t i = first_diagnostic; i < doc->diagnostics.kept.count; i++) {
    explain_error(doc, doc->diagnostics.kept.items[i]);
  }
  SymbolIndex *index = symbol_index(doc);
  for (; index->reviewed_uses < doc->uses.count; index->reviewed_uses++) {
    Use *use = doc->uses.items[index->reviewed_uses];
    if (!use_is_plain(use)) review_use(doc, use);
  }
}

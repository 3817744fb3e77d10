// A fix is offered only if the verifier of the use is then content.
#include "ods/definition.h"
#include "symbols/describe.h"
#include "symbols/diagnosis.h"
#include "symbols/lookup.h"
#include "symbols/visibility.h"

// Longer types may be cut short when they are printed.
enum { SIGNATURE_LIMIT = 400 };

static Fix *new_fix(Document *doc, Str title, const Edit *edits, uint32_t count) {
  Fix fix = {NULL, title, arena_copy(&doc->arena, edits, count * sizeof *edits), count};
  return arena_copy(&doc->arena, &fix, sizeof fix);
}

// `value` with `to` in the place of `from`, which is all of it or one of its items; else NULL.
static const Attr *with_reference(Document *doc, const Attr *value, const Attr *from,
                                  const Attr *to) {
  if (value == from) return to;
  for (uint32_t i = 0; value->kind == ATTR_ARRAY && i < value->count; i++) {
    if (value->items[i] != from) continue;
    const Attr **items = arena_copy(&doc->arena, value->items, value->count * sizeof(Attr *));
    items[i] = to;
    return attr_array(doc, items, value->count);
  }
  return NULL;
}

// Runs the check again with another reference in its place.
static bool would_pass(Document *doc, const Use *use, const Attr *reference) {
  if (!use->is_checked) return true;
  for (uint32_t i = 0; i < use->op->attribute_count; i++) {
    OpAttr *attribute = &use->op->attributes[i];
    const Attr *written = attribute->value;
    const Attr *changed = with_reference(doc, written, use->reference, reference);
    if (!changed) continue;
    attribute->value = changed;
    doc->index->is_rechecking = true;
    bool passes = doc->recheck(doc, use);
    doc->index->is_rechecking = false;
    attribute->value = written;
    return passes;
  }
  // Deeper in an attribute it cannot be tried, so only a check that takes any symbol is sure.
  return !use->kinds || str_is(str_of(use->kinds), trait_name(TRAIT_SYMBOL));
}

// What to write for a candidate. A near name takes the place of the name that was not found.
static const Attr *corrected(Document *doc, const Use *use, const Diagnosis *diagnosis, Op *meant) {
  if (diagnosis->cause == CAUSE_INNER_TABLE) {
    return use_wants_flat(use) ? NULL : reference_from(doc, diagnosis->path.origin, meant);
  }
  if (diagnosis->cause != CAUSE_MISSING && diagnosis->cause != CAUSE_WRONG_KIND) return NULL;
  uint32_t count = use->reference->count;
  Name **names = arena_copy(&doc->arena, use->reference->names, count * sizeof(Name *));
  names[diagnosis->path.depth - (diagnosis->cause == CAUSE_WRONG_KIND)] = meant->rare->symbol->name;
  return attr_reference(doc, names, count);
}

static Fix *respell(Document *doc, const Use *use, const Diagnosis *diagnosis, Op *meant) {
  const Attr *reference =
      use->in_alias || use->is_imagined ? NULL : corrected(doc, use, diagnosis, meant);
  if (!reference) return NULL;
  Path path = path_from(doc, diagnosis->path.origin, reference);
  if (!path.found || path.private_step || !op_is_of_kind(path.found, use->kinds) ||
      !would_pass(doc, use, reference))
    return NULL;
  Edit edit = {use->range, say(doc, "%A", reference)};
  return new_fix(doc, say(doc, "Change to %S", edit.insert), &edit, 1);
}

static TypeList types_of(Document *doc, ValueList values) {
  const Type **types = NEW_ARRAY(&doc->arena, const Type *, values.count);
  for (uint32_t i = 0; i < values.count; i++) types[i] = values.items[i]->type;
  return (TypeList){types, values.count};
}

Str function_declaration(Document *doc, const char *start, const Use *use, const Type *type) {
  const Op *op = use->op;
  if (!type) type = type_function(doc, types_of(doc, op->operands), types_of(doc, op->results));
  Str signature = say(doc, "%t", type);
  if (type->kind != TYPE_FUNCTION || signature.length > SIGNATURE_LIMIT) return str_of("");
  if (type->results.count == 0) signature.length -= str_of(" -> ()").length;
  return say(doc, "%s %A%S", start, use->reference, signature);
}

static Fix *declare(Document *doc, const Use *use, const Op *table) {
  const OpDef *def = use->op->info->def;
  if (!use->is_checked || !table || !def || !def->hook->declare) return NULL;
  Str declaration = def->hook->declare(doc, use);
  if (declaration.length == 0) return NULL;
  const Op *child = use->op;
  while (op_parent(child) != table) child = op_parent(child);
  uint32_t at = child->range.from;
  Range line = lines_range(&doc->lines, lines_position(&doc->lines, at).line);
  uint32_t indented = line.from;
  while (indented < at && is_space(doc->source.text[indented])) indented++;
  Str gap = indented < at
                ? str_of(" ")
                : say(doc, "%s%S", line_end_at(doc, at), source_text(doc, (Range){line.from, at}));
  Edit edit = {{at, at}, say(doc, "%S%S", declaration, gap)};
  return new_fix(doc, say(doc, "Declare %A here", use->reference), &edit, 1);
}

static Fix *open_path(Document *doc, const Use *use, Path path) {
  Edit *edits = NEW_ARRAY(&doc->arena, Edit, path.depth);
  uint32_t count = 0;
  for (Op *op = path.last; op_parent(op) != path.origin; op = op_parent(op)) {
    if (!op_is_private(op)) continue;
    // An op that is private with no attribute may refuse to change.
    if (op_has(op, TRAIT_PRIVATE_BY_DEFAULT) ||
        !visibility_edit(doc, op, VISIBILITY_NESTED, &edits[count++]))
      return NULL;
  }
  sort_edits(edits, count);
  Str title = count == 1 ? say(doc, "Make %@ nested", path.private_step->rare->symbol->name)
                         : say(doc, "Make the private steps of %A nested", use->reference);
  return new_fix(doc, title, edits, count);
}

Fix *fixes_for(Document *doc, const Use *use, const Diagnosis *diagnosis) {
  LookupCause cause = diagnosis->cause;
  if (cause == CAUSE_PRIVATE) return open_path(doc, use, diagnosis->path);
  bool is_name_free =
      cause == CAUSE_MISSING || cause == CAUSE_OUTER_TABLE || cause == CAUSE_INNER_TABLE;
  Fix *fixes = is_name_free ? declare(doc, use, diagnosis->path.origin) : NULL;
  for (uint32_t i = diagnosis->candidate_count; i-- > 0;) {
    Fix *fix = respell(doc, use, diagnosis, diagnosis->candidates[i]);
    if (!fix) continue;
    fix->next = fixes;
    fixes = fix;
  }
  return fixes;
}

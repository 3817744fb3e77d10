#include "symbols/diagnosis.h"

#include "ods/definition.h"
#include "symbols/describe.h"
#include "symbols/lookup.h"

// These keep a file with many broken references linear. Past them, suggestions are left out.
enum { NAMESAKE_LIMIT = 256, NEAR_NAME_BUDGET = 400000 };

static void add_candidate(Diagnosis *diagnosis, Op *op) {
  if (diagnosis->candidate_count == CANDIDATE_LIMIT) return;
  diagnosis->candidates[diagnosis->candidate_count++] = op;
}

static void find_near_names(Document *doc, const Use *use, Diagnosis *diagnosis, const Op *table,
                            const Name *name) {
  SymbolIndex *index = symbol_index(doc);
  if (index->near_name_work > NEAR_NAME_BUDGET) return;
  bool is_leaf = name == use->reference->names[use->reference->count - 1];
  uint32_t best = name->str.length > 4 ? 2 : name->str.length > 1;
  EACH_CHILD (child, doc, table) {
    index->near_name_work++;
    if (!child->rare->symbol || child->rare->symbol->name == name) continue;
    uint32_t distance = str_distance(name->str, child->rare->symbol->name->str, best);
    if (distance > best || !(is_leaf ? op_is_of_kind(child, use->kinds) : op_is_table(child))) {
      continue;
    }
    if (distance < best) diagnosis->candidate_count = 0;
    best = distance;
    add_candidate(diagnosis, child);
  }
}

// An op that the whole reference would find from a table around `path.origin`.
static Op *find_outward(Document *doc, const Use *use, Path path) {
  for (Op *table = table_around(path.origin); table; table = table_around(table)) {
    Path outer = path_from(doc, table, use->reference);
    if (outer.depth == use->reference->count && op_is_of_kind(outer.last, use->kinds)) {
      return outer.last;
    }
  }
  return NULL;
}

// Ops of the right name and kind in the tables inside `table`.
static void find_inward(Document *doc, const Use *use, Diagnosis *diagnosis, const Op *table) {
  const Attr *reference = use->reference;
  Symbol *symbol = first_namesake(doc, use->op, reference->names[reference->count - 1]);
  for (uint32_t i = 0; symbol && i < NAMESAKE_LIMIT; symbol = symbol->namesake, i++) {
    Op *op = symbol->op;
    if (op == table || !op_contains(table, op) || symbol->is_typed) continue;
    if (reference->count == 1 && op_parent(op) == table) continue;
    if (op_is_of_kind(op, use->kinds)) add_candidate(diagnosis, op);
  }
}

static void add_suggestions(Text *out, const Diagnosis *diagnosis) {
  for (uint32_t i = 0; i < diagnosis->candidate_count; i++) {
    message_add(out, i ? " or %@" : " Did you mean %@",
                diagnosis->candidates[i]->rare->symbol->name);
  }
  if (diagnosis->candidate_count) text_add_char(out, '?');
}

static void add_flat_advice(Text *out, const Use *use) {
  message_add(out,
              "%O takes only a flat name, so it reaches only the symbols of its own table: "
              "declare or move the symbol there.",
              use->op);
}

static LookupCause blame_inner_table(Document *doc, const Use *use, Diagnosis *diagnosis,
                                     Text *out) {
  Op *meant = diagnosis->candidates[0];
  const Attr *reference = reference_from(doc, diagnosis->path.origin, meant);
  message_add(out, " %S is in %S, and a lookup enters only the tables that its path names. ",
              label_of(doc, meant), label_of(doc, op_parent(meant)));
  if (use_wants_flat(use)) {
    add_flat_advice(out, use);
  } else if (reference) {
    message_add(out, "From here it is %A.", reference);
  } else {
    text_add(out, "No path leads there: each step must be a named table directly in a table.");
  }
  return CAUSE_INNER_TABLE;
}

static LookupCause blame_absence(Document *doc, const Use *use, Diagnosis *diagnosis, Text *out) {
  Path path = diagnosis->path;
  const Op *table = path.last ? path.last : path.origin;
  const Name *name = use->reference->names[path.depth];
  message_add(out, "There is no %@ directly in %S.", name, label_of(doc, table));
  Op *outer = find_outward(doc, use, path);
  if (outer) {
    add_candidate(diagnosis, outer);
    message_add(out, " %S is further out, in %S, but ", label_of(doc, outer),
                label_of(doc, op_parent(outer)));
    text_add(out, path.origin == use->op
                      ? "a verifier looks up an attribute of a table op inside that table."
                      : "a lookup never leaves the nearest table, and no reference can name an "
                        "enclosing one.");
    return CAUSE_OUTER_TABLE;
  }
  find_inward(doc, use, diagnosis, path.origin);
  if (diagnosis->candidate_count) return blame_inner_table(doc, use, diagnosis, out);
  find_near_names(doc, use, diagnosis, table, name);
  add_suggestions(out, diagnosis);
  const Symbol *namesake = first_namesake(doc, use->op, name);
  if (namesake && namesake->is_typed) {
    message_add(out, " The name of %S has a type, so no reference finds it.",
                label_of(doc, namesake->op));
  } else if (namesake && namesake->op->block && !diagnosis->candidate_count) {
    message_add(out, " %S, in %S, is out of reach.", label_of(doc, namesake->op),
                label_of(doc, op_parent(namesake->op)));
  }
  return CAUSE_MISSING;
}

static LookupCause blame_kind(Document *doc, const Use *use, Diagnosis *diagnosis, Text *out) {
  const Op *found = diagnosis->path.last;
  message_add(out, "%A is defined by %O, but %O needs", use->reference, found, use->op);
  Str rest = str_of(use->kinds);
  const char *joint = "";
  for (Str kind; (kind = str_next_word(&rest)).length > 0; joint = " or") {
    message_add(out, "%s %S", joint, kind);
  }
  text_add(out, ". All kinds of symbol in a table share one set of names.");
  find_near_names(doc, use, diagnosis, op_parent(found), found->rare->symbol->name);
  add_suggestions(out, diagnosis);
  return CAUSE_WRONG_KIND;
}

static LookupCause blame_private_step(Document *doc, Diagnosis *diagnosis, Text *out) {
  Op *step = diagnosis->path.private_step;
  message_add(out, "%S is private, so only references inside %S may name it. %s",
              label_of(doc, step), label_of(doc, op_parent(step)),
              diagnosis->path.found
                  ? "MLIR 22 resolves this path all the same; later versions do not."
                  : "With visibility enforced, the lookup fails there.");
  return CAUSE_PRIVATE;
}

static void describe_success(Document *doc, const Use *use, Path path, Text *out) {
  message_add(out, "It resolves to %S in %S.", label_of(doc, path.found),
              label_of(doc, op_parent(path.found)));
  Str untracked = explain_untracked(doc, use);
  if (untracked.length) message_add(out, " %S", untracked);
}

static LookupCause find_cause(Document *doc, const Use *use, Diagnosis *diagnosis, Text *out) {
  Path path = diagnosis->path;
  bool is_whole = path.depth == use->reference->count;
  if (use->reference->count > 1 && use_wants_flat(use)) {
    message_add(out, "%A is a path%s, but ", use->reference,
                is_whole ? " to a symbol that exists" : "");
    add_flat_advice(out, use);
    if (is_whole) add_candidate(diagnosis, path.last);
    return CAUSE_FLAT_REQUIRED;
  }
  if (path.blocker) {
    message_add(out,
                "The lookup gives up at %S: an unregistered op with one region might be a "
                "symbol table, so MLIR looks neither in it nor past it.",
                label_of(doc, path.blocker));
    if (use->referent) add_candidate(diagnosis, use->referent);
    return CAUSE_UNKNOWN_OP;
  }
  if (use->status == USE_UNKNOWN) {
    message_add(out,
                path.is_uncertain
                    ? "No definition was found, but an op that was not read exactly may hold one."
                    : "The standard lookup does not find it, but %O or this attribute may follow "
                      "rules of its own, which Symscope does not model.",
                use->op);
    return CAUSE_NONE;
  }
  if (is_whole && !op_is_of_kind(path.last, use->kinds) && !path.last->rare->symbol->is_guessed) {
    return blame_kind(doc, use, diagnosis, out);
  }
  if (is_whole && path.private_step) return blame_private_step(doc, diagnosis, out);
  if (is_whole) {
    describe_success(doc, use, path, out);
    return CAUSE_NONE;
  }
  if (path.last && !op_is_table(path.last)) {
    message_add(out, "%S is not a symbol table, so a path cannot go on from it to %@.",
                label_of(doc, path.last), use->reference->names[path.depth]);
    return CAUSE_NOT_A_TABLE;
  }
  if (path.origin) return blame_absence(doc, use, diagnosis, out);
  text_add(out, "There is no table to search.");
  return CAUSE_MISSING;
}

Diagnosis diagnose(Document *doc, const Use *use) {
  Diagnosis diagnosis = {.path = use_path(doc, use)};
  Text out = {.arena = &doc->arena};
  diagnosis.cause = find_cause(doc, use, &diagnosis, &out);
  diagnosis.summary = text_str(&out);
  return diagnosis;
}

Str explain_start(Document *doc, const Use *use, Path path) {
  if (!path.origin) return str_of("The search ends before it reaches a symbol table.");
  const char *reason = "it is the nearest symbol table around the %O";
  if (use->is_imagined) {
    reason = "the reference is read as if it were written there";
  } else if (path.origin == use->op) {
    reason = use->is_checked
                 ? "the reference is on this table, and a verifier starts at the op itself"
                 : "the reference is written on this table";
  } else if (op_has(use->op, TRAIT_LOOKS_BESIDE) && path.last) {
    reason = "%O names a symbol of the table beside it";
  } else if (op_has(use->op, TRAIT_LOOKS_OUTWARD)) {
    reason = "%O, unlike most ops, looks past the nearest table";
  } else if (!op_is_table(path.origin)) {
    reason = "it may be a symbol table, and it holds that name";
  } else if (use->is_checked && use->scope == SCOPE_OUTWARD) {
    reason = "%O, unlike most ops, tries each enclosing table in turn";
  } else if (use->is_checked && use->scope == SCOPE_MODULE) {
    reason = "%O looks in the nearest table that is also isolated from above";
  } else if (use->is_checked && use->scope == SCOPE_ABOVE_TABLE) {
    reason = "%O, unlike most ops, starts outside the table that it is in";
  } else if (path.origin != table_around(use->op)) {
    reason = "%O may follow rules of its own, and this is the nearest table with that name";
  }
  return say(doc, "The search starts in %S: %S.", label_of(doc, path.origin),
             say(doc, reason, use->op));
}

Str explain_checker(Document *doc, const Use *use) {
  const Op *op = use->op;
  const OpDef *def = op->info->def;
  if (use->is_checked && (!def || use->step != def->symbol_uses)) {
    if (use->step->phase == PHASE_REGION_TRAIT) return use->step->name;
    return say(doc, "%S of %O", use->step->name, use->checker);
  }
  // An op with an error is checked once that is mended.
  bool is_checked =
      use->is_checked || (op_has(op, TRAIT_SYMBOL_USER) && (!def || !op_is_sound(op)));
  if (!is_checked) return str_of("");
  return say(doc, "verifySymbolUses of %O%s", op, def ? "" : ", which Symscope does not run");
}

Str explain_untracked(Document *doc, const Use *use) {
  static const char *const places[] = {
      [UNTRACKED_IN_TYPE] = "in the type of a value",
      [UNTRACKED_IN_FOREIGN] = "in an attribute or type of an unregistered dialect",
      [UNTRACKED_IN_PROPERTIES] = "in properties that MLIR keeps opaque or drops",
      [UNTRACKED_IN_LOCATION] = "in an op's location",
      [UNTRACKED_AS_STRING] = "that its op stores as a string",
      [UNTRACKED_ON_ROOT] = "on the root op, which is in no table",
  };
  if (!use->referent || use->status != USE_RESOLVED || use_has_own_rules(doc, use) ||
      op_has(use->op, TRAIT_OWN_LOOKUP)) {
    return str_of("");
  }
  if (use->tracking != TRACKED) {
    return say(doc, "MLIR's use lists miss a reference %s.", places[use->tracking]);
  }
  if (use->target == use->referent) return str_of("");
  return say(doc, "MLIR's use lists look it up in %S instead, and find %S there.",
             label_of(doc, table_around(use->op)),
             use->target ? label_of(doc, use->target) : str_of("nothing"));
}

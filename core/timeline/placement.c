// Which op a dump is of. Without --mlir-print-ir-module-scope, its header does not say.
#include "timeline/update.h"

typedef struct {
  Slot *items[MOST_CANDIDATES];
  uint32_t count;
  bool is_cut; // There may be more.
} Candidates;

typedef bool Test(const Update *update, const Slot *slot);

static bool has_same_op(const Update *update, const Slot *slot) {
  return names_equal(slot->facts.op, update->top->info->name);
}

static bool shares_a_name(const Update *update, const Slot *slot) {
  return slot_shares_a_name(update->slots, slot, update->doc, update->top);
}

// --mlir-print-ir-tree-dir has a folder such as `func_func_main` for each op around the dump.
static bool is_in_folder(const Update *update, const Slot *slot) {
  const Timeline *timeline = update->timeline;
  if (timeline->steps.count > timeline->folders.count) return false;
  Str folder = timeline->folders.items[timeline->steps.count - 1];
  for (; slot->parent; slot = slot->parent) {
    Text part = {.arena = &update->doc->arena};
    message_add(&part, "/%N_", slot->facts.op);
    for (uint32_t i = 0; i < part.count; i++) {
      if (part.items[i] == '.') part.items[i] = '_';
    }
    text_add_str(&part, slot->name ? slot->name->str : str_of("no-symbol-name"));
    if (folder.length < part.count) return false;
    folder.length -= part.count;
    if (!str_equal((Str){folder.text + folder.length, part.count}, text_str(&part))) return false;
  }
  return str_find(folder, 1, "/") == NOT_FOUND;
}

// Keeps those that pass, unless none does. Returns whether any did.
static bool narrow(const Update *update, Candidates *candidates, Test *test) {
  uint32_t kept = 0;
  for (uint32_t i = 0; i < candidates->count; i++) {
    if (test(update, candidates->items[i])) candidates->items[kept++] = candidates->items[i];
  }
  if (kept) candidates->count = kept;
  return kept > 0;
}

static void gather(const Update *update, const Name *name, Candidates *candidates) {
  const SlotList *unnamed = &update->slots->unnamed;
  Slot *slot = name ? namesakes_of(name)->first : unnamed->count ? VEC_LAST(*unnamed) : NULL;
  for (uint32_t tried = 1; slot && tried <= MOST_CANDIDATES; tried++) {
    // A dump brings its own depth of nesting, so places are limited to keep the sum in bounds.
    if (slot->is_filled && slot->depth < NESTING_LIMIT && (name || has_same_op(update, slot)))
      candidates->items[candidates->count++] = slot;
    slot = name                     ? slot->namesake
           : tried < unnamed->count ? unnamed->items[unnamed->count - 1 - tried]
                                    : NULL;
  }
  candidates->is_cut = slot != NULL;
}

static bool is_whole(const Update *update, const Name *name, Candidates *inner) {
  const Dump *dump = update->dump;
  const Slot *root = &update->slots->root;
  if (dump->kind == CHUNK_PLAIN || (update->top->flags & OP_IMPLICIT)) return true;
  if (update->top->info != update->doc->chunks.items[0].root->info) return false;
  if (dump->header.op.length) return true;
  bool is_inner = dump->kind == CHUNK_INNER_DUMP;
  if (!root->is_filled)
    return name ? dump->is_top_level && !inner->count
                : dump->is_top_level || !(is_inner || inner->count);
  if (name != root->name) {
    return dump->is_top_level ? !name || !inner->count
                              : !is_inner && !inner->count && shares_a_name(update, root);
  }
  if (is_inner) return !inner->count && shares_a_name(update, root);
  if (dump->is_top_level || !inner->count) return true;
  return shares_a_name(update, root) || !narrow(update, inner, shares_a_name);
}

static bool has_named_child(Document *doc, const Op *table) {
  EACH_CHILD (child, doc, table) {
    if (child->rare->symbol) return true;
  }
  return false;
}

// Where only dumps of it vouch for an op, the same pass once more may be the pipeline starting on
// another of the same name.
static void doubt_identity(Update *update) {
  Slot *place = update->place;
  const Name *pass = slots_name(update->slots, update->dump->header.flag);
  bool is_vouched = place->parent ? !place->is_provisional : !update->dump->may_be_inner;
  bool has_begun = place->running && !update->dump->header.is_before;
  if (!place->is_filled) {
    place->first_pass = pass;
  } else if (!is_vouched && !has_begun && place->first_pass == pass) {
    update->is_quiet = !place->is_table;
    if (place->is_table && has_named_child(update->doc, update->top) &&
        !shares_a_name(update, place)) {
      forget_slot(update, place);
    }
  }
}

static Slot *place_provisionally(Update *update, const Name *name) {
  Slots *slots = update->slots;
  Slot *slot = name ? slot_at(slots, &slots->root, name) : slot_new(slots, &slots->root, NULL);
  if (slot->is_filled) return NULL;
  slot->is_provisional = true;
  VEC_PUSH(slots->arena, slots->root.children, slot);
  return slot;
}

static Slot *place_fragment(Update *update, const Name *name, Candidates *candidates) {
  if (candidates->count > 1) narrow(update, candidates, has_same_op);
  bool is_exact = narrow(update, candidates, is_in_folder);
  if (op_is_table(update->top) && (candidates->count > 1 || !name)) {
    bool is_new = !narrow(update, candidates, shares_a_name) && !update->slots->root.is_filled &&
                  !name && has_named_child(update->doc, update->top);
    if (is_new) return place_provisionally(update, NULL);
  }
  if (candidates->count == 1 && (is_exact || !candidates->is_cut)) return candidates->items[0];
  if (candidates->count == 0 && !candidates->is_cut) {
    return name || op_is_table(update->top) ? place_provisionally(update, name) : NULL;
  }
  if (name) namesakes_of(name)->doubted_at = update->slots->clock;
  for (uint32_t i = 0; i < candidates->count; i++)
    candidates->items[i]->doubted_at = update->slots->clock;
  return NULL;
}

void find_place(Update *update) {
  const Symbol *symbol = update->top->rare->symbol;
  const Name *name = symbol ? slots_name(update->slots, symbol->name->str) : NULL;
  Candidates candidates = {0};
  gather(update, name, &candidates);
  update->place = is_whole(update, name, &candidates) ? &update->slots->root
                                                      : place_fragment(update, name, &candidates);
  if (update->place && update->dump->kind != CHUNK_PLAIN) doubt_identity(update);
}

// A log does not say that a symbol was renamed, moved or cloned. That is taken as evident where
// exactly one earlier symbol fits, by its name or by its text.
#include <stdlib.h>

#include "timeline/update.h"

// A signature, one op and a closing brace are alike by chance.
enum { FEWEST_TELLING_LINES = 4 };

typedef struct {
  Likeness likeness;
  Slot *slot;
  Change *removal; // NULL if it is still there.
} Earlier;

typedef struct {
  Update *update;
  VEC(Earlier) earlier; // By shape.
} Search;

typedef struct {
  Change *addition;
  Likeness likeness;
} Added;

static int by_shape(const void *left, const void *right) {
  uint64_t a = ((const Earlier *)left)->likeness.shape;
  uint64_t b = ((const Earlier *)right)->likeness.shape;
  return (a > b) - (a < b);
}

static Namesakes *kind_of(const Slot *slot) {
  return namesakes_of(slot->facts.signature ? slot->facts.signature : slot->facts.op);
}

static void add_earlier(Search *search, Slot *slot, Str text, Change *removal) {
  Arena *arena = &search->update->doc->arena;
  if (!slot->name || !slot->parent || !text.length) return;
  // Most symbols are ruled out without a look at their text.
  if (kind_of(slot)->added_at != search->update->slots->clock) return;
  VEC_PUSH(arena, search->earlier, (Earlier){likeness_of(arena, text), slot, removal});
}

static uint32_t first_of_shape(const Search *search, uint64_t shape) {
  uint32_t low = 0;
  for (uint32_t high = search->earlier.count; low < high;) {
    uint32_t middle = low + (high - low) / 2;
    if (search->earlier.items[middle].likeness.shape < shape) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

static bool extends(Str name, Str stem) {
  return name.length > stem.length && str_equal(str_slice(name, 0, stem.length), stem);
}

// How well an earlier symbol of the same shape explains the new one; 0 for not at all.
static uint32_t fit(const Earlier *earlier, const Added *added) {
  const Slot *slot = added->addition->slot;
  bool is_exact = earlier->likeness.exact == added->likeness.exact;
  bool is_telling = added->likeness.lines >= FEWEST_TELLING_LINES;
  bool is_derived = extends(slot->name->str, earlier->slot->name->str);
  if (earlier->slot->name == slot->name) return earlier->removal ? 8 : 7;
  if (!earlier->removal) return is_derived ? 2 : is_exact && is_telling;
  if (earlier->removal->kinship) return 0;
  // Its users have gone over to the new name.
  bool is_succeeded = slot->user_count && earlier->removal->last_use != NOT_FOUND &&
                      earlier->removal->life != LIFE_DEAD;
  if (!is_derived && !is_telling && !is_succeeded) return 0;
  return 3U + is_exact + 2U * is_derived;
}

static const Earlier *best_by_text(const Search *search, const Added *added) {
  const Earlier *best = NULL;
  uint32_t best_fit = 0;
  uint32_t first = first_of_shape(search, added->likeness.shape);
  for (uint32_t i = first; i < search->earlier.count; i++) {
    const Earlier *earlier = &search->earlier.items[i];
    if (earlier->likeness.shape != added->likeness.shape) break;
    if (i - first == MOST_CANDIDATES) return NULL;
    uint32_t score = fit(earlier, added);
    if (score >= best_fit) best = score > best_fit ? earlier : NULL;
    if (score > best_fit) best_fit = score;
  }
  return best;
}

static void relate(Change *addition, Slot *from, Change *removal) {
  bool is_successor = removal && !removal->kinship;
  addition->kin = from;
  addition->kinship = !is_successor                        ? KIN_CLONED
                      : from->name == addition->slot->name ? KIN_MOVED
                                                           : KIN_RENAMED;
  if (!is_successor) return;
  removal->kin = addition->slot;
  removal->kinship = addition->kinship;
}

// Its text may have changed on the way. Or it comes from outside the fragment, or has a body so
// common that the search by text gave up.
static void relate_by_name(Update *update, const Added *added) {
  const Slot *slot = added->addition->slot;
  Slot *found = NULL;
  uint32_t tried = 0;
  for (Slot *other = namesakes_of(slot->name)->first; other; other = other->namesake) {
    if (++tried > MOST_CANDIDATES) return;
    bool has_gone = !other->is_filled && other->removed_at == update->slots->clock;
    bool is_older = other->is_filled && other->earlier_at != update->slots->clock;
    if (other->parent == slot->parent || !(has_gone || is_older)) continue;
    if (other->facts.op != slot->facts.op || other->facts.signature != slot->facts.signature)
      continue;
    if (is_older && likeness_of(&update->doc->arena, other->text).exact != added->likeness.exact)
      continue;
    if (found) return;
    found = other;
  }
  if (found) relate(added->addition, found, found->is_filled ? NULL : found->removal);
}

void find_kinships(Update *update) {
  if (update->added.count == 0) return;
  Search search = {update};
  for (uint32_t i = 0; i < update->added.count; i++)
    kind_of(update->added.items[i]->slot)->added_at = update->slots->clock;
  for (uint32_t i = 0; i < update->removed.count; i++) {
    Change *removal = update->removed.items[i];
    add_earlier(&search, removal->slot, removal->slot->text, removal);
  }
  for (uint32_t i = 0; i < update->ops.count; i++) {
    Slot *slot = update->owners[update->ops.items[i]->index];
    add_earlier(&search, slot, slot->earlier_text, NULL);
  }
  if (search.earlier.count > 1)
    qsort(search.earlier.items, search.earlier.count, sizeof(Earlier), by_shape);
  for (uint32_t i = 0; i < update->added.count; i++) {
    Change *addition = update->added.items[i];
    Added added = {addition, likeness_of(&update->doc->arena, addition->slot->text)};
    const Earlier *best = best_by_text(&search, &added);
    if (best) {
      relate(addition, best->slot, best->removal);
    } else {
      relate_by_name(update, &added);
    }
  }
}

#include "symbols/lookup.h"

#include "symbols/path.h"

static void count_step(SymbolIndex *index, Table *table, const Entry *entry) {
  index->linear_cost += entry && entry->op ? entry->number : table->named_count;
  index->cached_cost += 1 + (table->was_searched ? 0 : table->named_count);
  table->was_searched = true;
}

static Path follow(Document *doc, Op *origin, const Attr *reference, bool is_counted) {
  Path path = {.origin = origin};
  for (Op *holder = origin;; holder = path.last) {
    Table *table = table_of(doc, holder);
    const Entry *entry = map_find(&table->names, reference->names[path.depth]);
    if (is_counted) count_step(doc->index, table, entry);
    if (!entry || !entry->op) {
      path.is_uncertain = entry || table->is_incomplete;
      return path;
    }
    path.last = entry->op;
    if (path.depth > 0 && !path.private_step && op_is_private(path.last)) {
      path.private_step = path.last;
    }
    if (++path.depth == reference->count) break;
    if (!op_is_table(path.last) && !op_may_be_table(path.last)) return path;
  }
  bool is_barred = path.private_step && doc->options.visibility == SYMSCOPE_VISIBILITY_ENFORCE;
  if (!is_barred) path.found = path.last;
  return path;
}

Path path_from(Document *doc, Op *origin, const Attr *reference) {
  return follow(doc, origin, reference, false);
}

static Path search(Document *doc, Op *user, const Attr *reference, LookupScope scope,
                   const char *kinds, bool is_counted) {
  Path nearest = {0};
  bool is_uncertain = false;
  if (scope == SCOPE_ABOVE_TABLE) {
    Op *table = table_around(user);
    return table ? search(doc, table, reference, SCOPE_FROM_PARENT, kinds, is_counted) : nearest;
  }
  for (Op *op = scope == SCOPE_NEAREST ? user : op_parent(user); op; op = op_parent(op)) {
    if (op_is_table(op)) {
      if (scope == SCOPE_MODULE && !op_has(op, TRAIT_ISOLATED)) continue;
      Path path = follow(doc, op, reference, is_counted);
      if (scope != SCOPE_OUTWARD || (path.found && op_is_of_kind(path.found, kinds))) {
        path.is_uncertain |= is_uncertain;
        return path;
      }
      if (!nearest.origin || (path.last && !nearest.last)) nearest = path;
      is_uncertain |= path.is_uncertain;
    } else if (op_is_opaque(op)) {
      if (scope == SCOPE_NEAREST || scope == SCOPE_FROM_PARENT) return (Path){.blocker = op};
    } else if (op != user && op_may_be_table(op)) {
      // It is taken for a table only where it holds the name.
      Path path = follow(doc, op, reference, false);
      if (path.last) return path;
      is_uncertain |= path.is_uncertain;
    }
  }
  nearest.is_uncertain = is_uncertain;
  return nearest;
}

Path path_of(Document *doc, Op *user, const Attr *reference, LookupScope scope) {
  return search(doc, user, reference, scope, NULL, false);
}

Op *lookup_for_verifier(Document *doc, Op *user, const Attr *reference, LookupScope scope,
                        const char *kinds) {
  SymbolIndex *index = symbol_index(doc);
  index->lookup_count += !index->is_rechecking;
  return search(doc, user, reference, scope, kinds, !index->is_rechecking).found;
}

bool lookup_is_uncertain(Document *doc, Op *user, const Attr *reference, LookupScope scope) {
  return path_of(doc, user, reference, scope).is_uncertain;
}

bool op_is_of_kind(const Op *op, const char *kinds) {
  if (!kinds || name_is(op->info->name, kinds)) return true;
  bool is_misspelled = (op->flags & OP_DAMAGED) && !info_is_registered(op->info);
  Str rest = str_of(kinds);
  for (Str kind; (kind = str_next_word(&rest)).length > 0;) {
    if (str_equal(kind, op->info->name->str)) return true;
    if (str_find(kind, 0, ".") != NOT_FOUND) continue;
    // Not all traits of a downstream op are known.
    if ((op->info->traits & trait_bit(kind)) || op_is_downstream(op)) return true;
  }
  return is_misspelled;
}

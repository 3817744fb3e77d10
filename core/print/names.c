// Gives each value and block the name that MLIR's printer would.
#include "print/state.h"
#include "symbols/table.h"

typedef struct {
  uint32_t values, arguments, conflicts;
} Counters;

// A region that waits for its turn, with the state that the region around it ended in.
typedef struct {
  const Region *region;
  Counters counters;
  uint32_t taken_count;
} Pending;

struct Namer {
  Document *doc;
  Naming naming;
  bool generic;
  Counters next;
  NameMap is_taken; // An entry's number is 1 while its name is in scope.
  VEC(const Name *) taken;
  VEC(Pending) pending;
  Text wanted, legal;
};

static const Op *owner_of(const Value *value) {
  return value->op ? value->op : value->block ? value->block->region->op : NULL;
}

// NULL if the value is not defined inside the root.
static ValueName *find_name(const Naming *naming, const Value *value) {
  const Op *owner = owner_of(value);
  if (!owner || !op_contains(naming->root, owner)) return NULL;
  ValueName *names = value->op ? naming->results[owner->index - naming->root->index]
                               : naming->blocks[value->block->number].arguments;
  uint32_t count = value->op ? owner->results.count : value->block->arguments.count;
  return names && value->index < count ? names + value->index : NULL;
}

// Names

static bool is_name_part(char c) { return is_identifier_part(c) || c == '-'; }

void add_legal_name(Text *out, Str name, bool allows_dot) {
  char first = name.text[0];
  if (is_digit(first) || (first != ' ' && !is_name_part(first))) text_add_char(out, '_');
  for (uint32_t i = 0; i < name.length; i++) {
    uint8_t c = (uint8_t)name.text[i];
    if (c == ' ' || (is_name_part((char)c) && (allows_dot || c != '.'))) {
      text_add_char(out, c == ' ' ? '_' : (char)c);
      continue;
    }
    if (c >= 16) text_add_char(out, "0123456789ABCDEF"[c >> 4]);
    text_add_char(out, "0123456789ABCDEF"[c & 15]);
  }
}

static const Name *take_name(Namer *n, Str wanted) {
  Text *legal = &n->legal;
  legal->count = 0;
  add_legal_name(legal, wanted, true);
  for (uint32_t stem = legal->count;;) {
    const Name *name = intern(n->doc, text_str(legal));
    Entry *entry = map_add(&n->doc->arena, &n->is_taken, name);
    if (!entry->number) {
      entry->number = 1;
      VEC_PUSH(&n->doc->arena, n->taken, name);
      return name;
    }
    legal->count = stem;
    message_add(legal, "_%u", n->next.conflicts++);
  }
}

static Str wanted_name(Namer *n, const char *format, va_list arguments) {
  n->wanted.count = 0;
  message_add_list(&n->wanted, format, arguments);
  return text_str(&n->wanted);
}

void name_value(Namer *namer, const Value *value, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  Str wanted = wanted_name(namer, format, arguments);
  va_end(arguments);
  ValueName *name = find_name(&namer->naming, value);
  if (!name || name->is_set) return;
  *name = (ValueName){.is_set = true, .leader = value->index};
  if (wanted.length) {
    name->name = take_name(namer, wanted);
  } else {
    name->number = namer->next.values++;
  }
}

// The walk

// An op that declares several results, and has no names of its own, is given theirs.
static void name_by_fields(Namer *n, const Op *op) {
  const FieldList *fields = &op->info->def->fields[FIELD_RESULT];
  for (uint32_t i = 0; fields->count > 1 && i < fields->count; i++) {
    ValueList values = op_field_values(op, &fields->items[i]);
    if (values.count) name_value(n, values.items[0], "%N", fields->items[i].name);
  }
}

static void name_op(Namer *n, const Op *op) {
  const OpDef *def = n->generic || !op_is_sound(op) ? NULL : op->info->def;
  if (op->results.count == 0) return;
  if (def && def->hook->name_results) {
    def->hook->name_results(n, op);
  } else if (def && def->hook->result_name) {
    name_value(n, op->results.items[0], "%s", def->hook->result_name);
  } else if (def) {
    name_by_fields(n, op);
  }
  ValueName *names = n->naming.results[op->index - n->naming.root->index];
  if (!names[0].is_set) names[0].number = n->next.values++;
  for (uint32_t i = 1; i < op->results.count; i++) {
    if (!names[i].is_set) names[i].leader = names[i - 1].leader;
  }
}

static void name_region(Namer *n, const Region *region) {
  const OpDef *def = n->generic || !op_is_sound(region->op) ? NULL : region->op->info->def;
  if (def && def->hook->name_arguments && region->first)
    def->hook->name_arguments(n, region->op, region);
  EACH_BLOCK (block, region) {
    const ValueName *names = n->naming.blocks[block->number].arguments;
    for (uint32_t i = 0; i < block->arguments.count; i++) {
      if (names[i].is_set) continue;
      bool is_entry = block == region->first;
      name_value(n, block->arguments.items[i], is_entry ? "arg%u" : "", n->next.arguments);
      n->next.arguments += is_entry;
    }
    EACH_OP (op, block) name_op(n, op);
  }
}

static void queue_regions(Namer *n, const Op *op) {
  for (uint32_t i = 0; i < op->rare->region_count; i++) {
    VEC_PUSH(&n->doc->arena, n->pending, (Pending){op->rare->regions[i], n->next, n->taken.count});
  }
}

// A region is named whole before those inside it, and the last of those goes first.
static void name_regions(Namer *n) {
  while (n->pending.count) {
    Pending next = VEC_POP(n->pending);
    if (!n->generic) n->next = next.counters;
    while (n->taken.count > next.taken_count) map_find(&n->is_taken, VEC_POP(n->taken))->number = 0;
    name_region(n, next.region);
    EACH_BLOCK (block, next.region) {
      EACH_OP (op, block) queue_regions(n, op);
    }
  }
}

// Storage

typedef struct {
  size_t values, blocks, edges;
} Sizes;

static const Block *target_of(const Op *op, uint32_t index) {
  const Block *target = op->rare->successors[index];
  return op->block && target->region == op->block->region ? target : NULL;
}

static void link_predecessors(Naming *naming, const Region *region, Sizes *used) {
  EACH_BLOCK (block, region) {
    EACH_OP (op, block) {
      for (uint32_t i = 0; i < op->rare->successor_count; i++) {
        if (target_of(op, i)) naming->blocks[target_of(op, i)->number].predecessor_count++;
      }
    }
  }
  EACH_BLOCK (block, region) {
    BlockName *name = &naming->blocks[block->number];
    name->predecessors = naming->edges + used->edges;
    used->edges += name->predecessor_count;
    name->predecessor_count = 0;
  }
  EACH_BLOCK (block, region) {
    EACH_OP (op, block) {
      for (uint32_t i = 0; i < op->rare->successor_count; i++) {
        BlockName *name = target_of(op, i) ? &naming->blocks[target_of(op, i)->number] : NULL;
        if (name) name->predecessors[name->predecessor_count++] = block;
      }
    }
  }
}

// Measures the tables, or shares them out once `naming` has them.
static Sizes lay_out(Document *doc, Naming *naming) {
  Sizes used = {0};
  const Op *root = naming->root;
  bool has_tables = naming->values != NULL;
  for (uint32_t index = root->index; index <= root->last_inside; index++) {
    const Op *op = doc->ops.items[index];
    if (has_tables) naming->results[index - root->index] = naming->values + used.values;
    used.values += op->results.count;
    if (!has_tables) used.edges += op->rare->successor_count;
    for (uint32_t i = 0; i < op->rare->region_count; i++) {
      EACH_BLOCK (block, op->rare->regions[i]) {
        block->number = (uint32_t)used.blocks++;
        if (has_tables) naming->blocks[block->number].arguments = naming->values + used.values;
        used.values += block->arguments.count;
      }
      if (has_tables && op->rare->regions[i]->block_count > 1) {
        link_predecessors(naming, op->rare->regions[i], &used);
      }
    }
  }
  return used;
}

Naming name_all(Document *doc, const Op *root, bool generic) {
  Arena *arena = &doc->arena;
  Namer n = {doc, {.root = root}, generic, .wanted.arena = arena, .legal.arena = arena};
  Naming *naming = &n.naming;
  Sizes sizes = lay_out(doc, naming);
  naming->results =
      arena_alloc_large(arena, (root->last_inside - root->index + 1) * sizeof(ValueName *));
  naming->blocks = arena_alloc_large(arena, sizes.blocks * sizeof(BlockName));
  naming->values = arena_alloc_large(arena, sizes.values * sizeof(ValueName));
  naming->edges = arena_alloc_large(arena, sizes.edges * sizeof(Block *));
  lay_out(doc, naming);

  queue_regions(&n, root);
  name_op(&n, root);
  for (uint32_t i = 0; i < n.pending.count; i++) n.pending.items[i].taken_count = n.taken.count;
  name_regions(&n);
  return n.naming;
}

void release_naming(Document *doc, Naming *naming) {
  arena_release_large(&doc->arena, naming->results);
  arena_release_large(&doc->arena, naming->blocks);
  arena_release_large(&doc->arena, naming->values);
  arena_release_large(&doc->arena, naming->edges);
  *naming = (Naming){0};
}

// Printing

static void put_name(Printer *p, const ValueName *name) {
  text_add_char(p->out, '%');
  if (name->name) {
    put_str(p, name->name->str);
  } else {
    text_add_unsigned(p->out, name->number);
  }
}

void put_operand(Printer *p, const Value *value) {
  if (op_printer(p)->is_finding_aliases) return;
  const ValueName *name = find_name(&op_printer(p)->naming, value);
  if (!name) {
    put(p, "<<UNKNOWN SSA VALUE>>");
    return;
  }
  uint32_t place = value->index - name->leader;
  put_name(p, name - place);
  bool has_follower = value->op && value->index + 1 < value->op->results.count && !name[1].is_set;
  if (place || has_follower) put_format(p, "#%u", place);
}

void shadow_arguments(Printer *p, ValueList arguments, ValueList values) {
  if (op_printer(p)->is_finding_aliases) return;
  for (uint32_t i = 0; i < arguments.count && i < values.count; i++) {
    uint32_t start = p->out->count;
    put_operand(p, values.items[i]);
    Str written = str_slice(text_str(p->out), start + 1, p->out->count);
    find_name(&op_printer(p)->naming, arguments.items[i])->name =
        intern(printer_document(p), written);
    p->out->count = start;
  }
}

void put_result_names(Printer *p, const Op *op) {
  if (op->results.count == 0 || op_printer(p)->is_finding_aliases) return;
  const ValueName *names = find_name(&op_printer(p)->naming, op->results.items[0]);
  for (uint32_t first = 0, end = 1; first < op->results.count; first = end++) {
    while (end < op->results.count && !names[end].is_set) end++;
    put_comma(p, first);
    put_name(p, &names[first]);
    if (end - first > 1) put_format(p, ":%u", end - first);
  }
  put(p, " = ");
}

void put_successor(Printer *p, const Block *block) {
  const Naming *naming = &op_printer(p)->naming;
  if (!block->region || !op_contains(naming->root, block->region->op)) {
    put(p, "INVALIDBLOCK");
  } else {
    put_format(p, "^bb%u", block->index);
  }
}

void put_predecessors(Printer *p, const Block *block) {
  const BlockName *name = &op_printer(p)->naming.blocks[block->number];
  if (name->predecessor_count == 0) {
    if (block->index) put(p, "  // no predecessors");
    return;
  }
  put_format(
      p, name->predecessor_count == 1 ? "  // pred: " : "  // %u preds: ", name->predecessor_count);
  for (uint32_t i = 0; i < name->predecessor_count && put_comma(p, i); i++) {
    put_successor(p, name->predecessors[i]);
  }
}

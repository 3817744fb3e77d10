// `#map = ...` and its like: which values get an alias, under which name, and in which order.
//
// A first pass prints the ops and notes each type and attribute that it meets, and those that they
// hold. A value that the pass does not meet has no alias, whatever its kind.
#include <stdlib.h>

#include "ods/registry.h"
#include "print/state.h"
#include "symbols/table.h"

enum { LONGEST_PLAIN_TUPLE = 16 };

typedef struct {
  const Type *type; // One of these two is set.
  const Attr *attr;
  const Name *name; // NULL if it has no alias.
  uint32_t depth;   // More than that of each value in it that has or holds an alias; else 0.
  uint32_t order;   // In which it was met.
  bool is_defined;  // A type's alias is not used above or in its own definition.
} Met;

typedef struct AliasTable {
  VEC(Met *) types, attributes; // By id.
  VEC(Met *) named;
  uint32_t deepest; // Among the parts of the value that is being looked into.
} AliasTable;

static const Hook *dialect_hook(Document *doc, const Name *name) {
  return registry_dialect_of(doc, name->str)->hook;
}

static Str mnemonic_of(const ValueDef *def) {
  return str_slice(def->name, str_find(def->name, 0, ".") + 1, def->name.length);
}

static Str alias_of_type(Document *doc, const Type *type) {
  if (type->def && type->def->has_alias) return mnemonic_of(type->def);
  if (type->kind == TYPE_TUPLE && type->members.count > LONGEST_PLAIN_TUPLE) return str_of("tuple");
  const Hook *hook = type->kind == TYPE_DIALECT ? dialect_hook(doc, type->name) : NULL;
  return hook && hook->alias_type ? hook->alias_type(type) : (Str){0};
}

static Str alias_of_attribute(Document *doc, const Attr *attr) {
  switch (attr->kind) {
  case ATTR_AFFINE_MAP: return str_of("map");
  case ATTR_INTEGER_SET: return str_of("set");
  case ATTR_LOCATION: return str_of("loc");
  case ATTR_DISTINCT: return str_of(attr->items[0]->kind == ATTR_UNIT ? "" : "distinct");
  default: break;
  }
  if (attr->def && attr->def->has_alias) return mnemonic_of(attr->def);
  const Hook *hook = attr->kind == ATTR_DIALECT ? dialect_hook(doc, attr->name) : NULL;
  return hook && hook->alias_attribute ? hook->alias_attribute(attr) : (Str){0};
}

// The first pass

static void put_spelled_out(Printer *p, const Met *met) {
  if (met->type) {
    put_type_itself(p, met->type);
  } else {
    put_attribute_itself(p, met->attr);
  }
}

static void meet_parts(Printer *p, const Met *met) {
  // Elements hold nothing but their type, and may be many.
  if (attr_is(met->attr, ATTR_DENSE) || attr_is(met->attr, ATTR_SPARSE)) {
    put_type(p, met->attr->type);
    return;
  }
  uint32_t length = p->out->count;
  put_spelled_out(p, met);
  p->out->count = length;
}

static void look_into(Printer *p, Met *met) {
  Document *doc = op_printer(p)->doc;
  AliasTable *table = op_printer(p)->aliases;
  Str alias = met->type ? alias_of_type(doc, met->type) : alias_of_attribute(doc, met->attr);
  if (alias.length) {
    Text legal = {.arena = &doc->arena};
    add_legal_name(&legal, alias, false);
    met->name = intern(doc, text_str(&legal));
    met->depth = 1;
    met->order = table->named.count;
    VEC_PUSH(&doc->arena, table->named, met);
  }
  uint32_t outer = table->deepest;
  table->deepest = 0;
  meet_parts(p, met);
  if (table->deepest) met->depth = table->deepest + 1;
  table->deepest = outer;
}

// Puts a stand-in, since a dialect's printer may ask whether anything was put.
static bool meet(Printer *p, Met **slot, Met value) {
  AliasTable *table = op_printer(p)->aliases;
  Met *met = *slot;
  if (!met) {
    *slot = met = arena_copy(&op_printer(p)->doc->arena, &value, sizeof value);
    look_into(p, met);
  }
  if (met->depth > table->deepest) table->deepest = met->depth;
  put(p, "_");
  return true;
}

static int compare_aliases(const void *left, const void *right) {
  const Met *a = *(const Met *const *)left;
  const Met *b = *(const Met *const *)right;
  if (a->depth != b->depth) return a->depth < b->depth ? -1 : 1;
  if (!a->type != !b->type) return a->type ? -1 : 1;
  if (a->name != b->name) return names_compare(a->name, b->name);
  return a->order < b->order ? -1 : 1;
}

// `map`, `map1`, `map2`; but `v1`, `v1_1`, `v1_2`.
static void number_aliases(Document *doc, AliasTable *table) {
  NameMap counts = {0};
  NameMap taken = {0};
  Text text = {.arena = &doc->arena};
  for (uint32_t i = 0; i < table->named.count; i++) {
    Met *met = table->named.items[i];
    const Name *stem = met->name;
    bool ends_in_digit = is_digit(stem->str.text[stem->str.length - 1]);
    do {
      uint32_t number = map_add(&doc->arena, &counts, stem)->number++;
      text.count = 0;
      message_add(&text, !number ? "%N" : ends_in_digit ? "%N_%u" : "%N%u", stem, number);
      met->name = intern(doc, text_str(&text));
    } while (map_add(&doc->arena, &taken, met->name)->number++);
  }
}

void find_aliases(Printer *p, const Op *root) {
  OpPrinter *ops = op_printer(p);
  AliasTable *table = ops->aliases = NEW(&ops->doc->arena, AliasTable);
  uint32_t length = p->out->count;
  ops->is_finding_aliases = true;
  put_op(p, root);
  ops->is_finding_aliases = false;
  p->out->count = length;
  if (table->named.count == 0) return;
  qsort(table->named.items, table->named.count, sizeof(Met *), compare_aliases);
  number_aliases(ops->doc, table);
}

// The second pass

static bool put_alias(Printer *p, const Met *met) {
  if (!met || !met->name || (met->type && !met->is_defined)) return false;
  put_format(p, met->type ? "!%N" : "#%N", met->name);
  return true;
}

bool substitute_type(Printer *p, const Type *type) {
  OpPrinter *ops = op_printer(p);
  AliasTable *table = ops->aliases;
  if (!table) return false;
  VEC_COVER(&ops->doc->arena, table->types, type->id);
  Met **slot = &table->types.items[type->id];
  return ops->is_finding_aliases ? meet(p, slot, (Met){.type = type}) : put_alias(p, *slot);
}

bool substitute_attribute(Printer *p, const Attr *attr) {
  OpPrinter *ops = op_printer(p);
  AliasTable *table = ops->aliases;
  if (!table) return false;
  VEC_COVER(&ops->doc->arena, table->attributes, attr->id);
  Met **slot = &table->attributes.items[attr->id];
  return ops->is_finding_aliases ? meet(p, slot, (Met){.attr = attr}) : put_alias(p, *slot);
}

void put_alias_definitions(Printer *p) {
  const AliasTable *table = op_printer(p)->aliases;
  for (uint32_t i = 0; i < table->named.count; i++) {
    Met *met = table->named.items[i];
    put_format(p, met->type ? "!%N = " : "#%N = ", met->name);
    put_spelled_out(p, met);
    put(p, "\n");
    met->is_defined = true;
  }
}

#include "ir/document.h"

static INLINE const OpAttr *find_attribute(const Op *op, const char *name, uint32_t length) {
  if (UNLIKELY(op->flags & OP_WATCHED)) op->info->on_read_attribute(op->info->watcher, name);
  for (uint32_t i = 0; i < op->attribute_count; i++) {
    if (name_spells(op->attributes[i].name, name, length)) return &op->attributes[i];
  }
  return NULL;
}

const OpAttr *op_find_attribute(const Op *op, const char *name) {
  return find_attribute(op, name, (uint32_t)strlen(name));
}

const Attr *op_attribute_spelled(const Op *op, const char *name, uint32_t length) {
  const OpAttr *attribute = find_attribute(op, name, length);
  return attribute ? attribute->value : NULL;
}

Block *op_entry_block(const Op *op, uint32_t region) {
  op_reads(op, PART_OF_REGIONS, region);
  return region < op->rare->region_count ? op->rare->regions[region]->first : NULL;
}

Op *op_ancestor_with(const Op *op, Trait trait) {
  Op *ancestor = op_parent(op);
  while (ancestor && !op_has(ancestor, trait)) ancestor = op_parent(ancestor);
  return ancestor;
}

Op *op_ancestor_named(const Op *op, const char *name) {
  Op *ancestor = op_parent(op);
  while (ancestor && !op_is(ancestor, name)) ancestor = op_parent(ancestor);
  return ancestor;
}

int64_t op_integer(const Op *op, const char *attribute) {
  const Attr *value = op_attribute(op, attribute);
  return attr_is(value, ATTR_INTEGER) ? value->integer : 0;
}

const Type *op_type_attribute(const Op *op, const char *attribute) {
  return op_is_sound(op) ? attr_held_type(op_attribute(op, attribute)) : NULL;
}

bool op_is_external(const Op *op) { return op_is_sound(op) && !op_entry_block(op, 0); }

static const OpRare nothing_rare = {0};

OpRare *op_own_rare(Document *doc, Op *op) {
  if (op->rare == &nothing_rare) op->rare = NEW(&doc->arena, OpRare);
  return (OpRare *)op->rare;
}

Op *op_create(Document *doc, const OpInfo *info, Block *block) {
  Op *op = arena_alloc_raw(&doc->arena, sizeof(Op));
  *op = (Op){info, .rare = &nothing_rare, .block = block, .index = doc->ops.count,
             .last_inside = doc->ops.count};
  VEC_PUSH(&doc->arena, doc->ops, op);
  if (block) {
    *(block->last ? &block->last->next : &block->first) = op;
    block->last = op;
  }
  return op;
}

void block_attach(Region *region, Block *block) {
  block->region = region;
  block->index = region->block_count++;
  *(region->last ? &region->last->next : &region->first) = block;
  region->last = block;
}

Block *block_append(Document *doc, Region *region) {
  Block *block = NEW(&doc->arena, Block);
  block_attach(region, block);
  return block;
}

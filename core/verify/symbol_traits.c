// Symbol and SymbolTable, and the symbol users that a table verifies.
#include "ods/registry.h"
#include "symbols/lookup.h"
#include "symbols/visibility.h"
#include "verify/walk.h"

static bool check_visibility(Verifier *v, const Op *op) {
  const Attr *visibility = op_attribute(op, "sym_visibility");
  if (!visibility) return true;
  if (!attr_is(visibility, ATTR_STRING)) {
    return op_error(
        v, "requires visibility attribute 'sym_visibility' to be a string attribute, but got %A",
        visibility);
  }
  return visibility_named(visibility->text) != NOT_FOUND ||
         op_error(
             v,
             "visibility expected to be one of [\"public\", \"private\", \"nested\"], but got %A",
             visibility);
}

static COLD bool refuse_public_declaration(Verifier *v, const Op *op) {
  Document *doc = v->doc;
  op_error(v, "symbol declaration cannot have public visibility");
  diagnostic_explain(doc, v->last_error,
                     "%@ has no body, so it is a declaration, and it is public unless it says "
                     "otherwise. Public means that this IR defines it for others to use.",
                     op->rare->symbol->name);
  Edit edit;
  if (!v->last_error->is_dropped && visibility_edit(doc, op, VISIBILITY_PRIVATE, &edit)) {
    diagnostic_fix(doc, v->last_error, str_of("Make it private"), &edit, 1);
  }
  return set_code(v, CODE_PUBLIC_DECLARATION);
}

static bool check_symbol(Verifier *v, const Op *op) {
  if (!op->rare->symbol) {
    bool is_unnamed = op_has(op, TRAIT_OPTIONAL_NAME) && !op_attribute(op, "sym_name");
    return is_unnamed || (op->flags & OP_LOOSE) ||
           op_error(v, "requires string attribute 'sym_name'");
  }
  if (!check_visibility(v, op)) return false;
  // The remaining rules are younger than the old spelling.
  if (v->doc->is_legacy) return true;
  // After a lost `{`, a function's body follows it, up to a `}` that closes nothing.
  bool may_have_body = op->next && !op->next->rare->symbol && !block_is_certain(op->block);
  if (op_has(op, TRAIT_DECLARABLE) && !op_entry_block(op, 0) && !may_have_body &&
      op->rare->symbol->visibility == VISIBILITY_PUBLIC) {
    return refuse_public_declaration(v, op);
  }
  if (op->results.count) {
    op_error(v, "symbols must not have results");
    diagnostic_explain(
        v->doc, v->last_error,
        "A symbol is used by its name, so symbol-dce would delete it while its value is in use. "
        "Let another op refer to it and give the value, as memref.get_global does.");
    return false;
  }
  const Op *parent = op_parent(op);
  if (!parent || op_has(parent, TRAIT_SYMBOL_TABLE) || !info_is_verified(parent->info)) return true;
  return !parent_is_certain(op) || op_error(v, "symbol's parent must have the SymbolTable trait");
}

bool verify_symbol(Verifier *v, Op *op) {
  if (check_symbol(v, op)) return true;
  return v->last_error->code == CODE_TRAIT_FAILED && set_code(v, CODE_INVALID_SYMBOL);
}

bool verify_symbol_table(Verifier *v, Op *table) {
  if (op_is_sound(table) && info_is_verified(table->info)) {
    const char *lacking = table->rare->region_count != 1              ? "region"
                          : table->rare->regions[0]->block_count != 1 ? "block"
                                                                      : NULL;
    if (lacking) {
      return op_error(v, "Operations with a 'SymbolTable' must have exactly one %s", lacking);
    }
  }
  bool ok = true;
  Op *earlier;
  for (const Op *op = NULL; (op = table_next_duplicate(v->doc, table, op, &earlier));) {
    if (op->rare->symbol->is_guessed || earlier->rare->symbol->is_guessed) continue;
    bare_error(v, op, "redefinition of symbol named '%N'", op->rare->symbol->name);
    add_note(v, earlier, "see existing symbol definition here");
    earlier->flags |= OP_AMBIGUOUS;
    ok = set_code(v, CODE_SYMBOL_REDEFINED);
  }
  return ok;
}

static const Hook *attribute_user_hook(Document *doc, const OpAttr *attribute) {
  const Attr *value = attribute->value;
  if (attribute->is_inherent || value->kind != ATTR_DIALECT || !(value->holds & HOLDS_REFERENCE)) {
    return NULL;
  }
  const Hook *hook = registry_hook(doc, value->name->str);
  return hook && hook->verify_attribute ? hook : NULL;
}

static bool verify_attribute_uses(Verifier *v, Op *op) {
  for (uint32_t i = 0; i < op->attribute_count; i++) {
    const Hook *hook = attribute_user_hook(v->doc, &op->attributes[i]);
    if (hook && !hook->verify_attribute(v, op, &op->attributes[i])) return false;
  }
  return true;
}

static void verify_user(Verifier *v, Op *table, Op *op) {
  static const Step attribute_step =
      HOOK_STEP(PHASE_REGION_TRAIT, "verifySymbolUses() of an attribute", verify_attribute_uses);
  const OpDef *def = op->info->def;
  if (!op_is_sound(op)) return;
  if (def && def->symbol_uses && !run_step(v, table, op, def->symbol_uses)) return;
  for (uint32_t i = 0; i < op->attribute_count; i++) {
    if (!attribute_user_hook(v->doc, &op->attributes[i])) continue;
    run_step(v, table, op, &attribute_step);
    return;
  }
}

// In scope order: a region's own ops first, then the regions of those ops, last first.
void verify_symbol_uses(Verifier *v, Op *table) {
  Walk *walk = v->walk;
  uint32_t base = walk->pending.count;
  for (uint32_t i = 0; i < table->rare->region_count; i++) {
    VEC_PUSH(&v->doc->arena, walk->pending, table->rare->regions[i]);
  }
  while (walk->pending.count > base) {
    const Region *region = VEC_POP(walk->pending);
    EACH_BLOCK (block, region) {
      if (!block->holds_user) continue;
      EACH_OP (op, block) {
        if (!(op->flags & OP_HOLDS_USER)) continue;
        verify_user(v, table, op);
        for (uint32_t i = 0; i < op->rare->region_count && !op_has(op, TRAIT_SYMBOL_TABLE); i++) {
          VEC_PUSH(&v->doc->arena, walk->pending, op->rare->regions[i]);
        }
      }
    }
  }
}

const Hook symbol_hooks[] = {
    {"Symbol", .verify = verify_symbol},
    {"SymbolTable", .verify_regions = verify_symbol_table},
    {0},
};

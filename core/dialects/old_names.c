// The spelling of 2019 to 2021. Old names stand for today's ops where the syntax is the same, and
// the rest are read loosely.
#include "dialects/versions.h"
#include "ods/registry.h"
#include "parse/op_state.h"

static bool is_legacy_spelling(const Name *written) {
  return name_is(written, "func") || str_starts_with(written->str, "std.") ||
         str_starts_with(written->str, "spv.");
}

static const OpInfo *op_in(Parser *p, const char *dialect, Str name) {
  return registry_op(p->doc, intern(p->doc, message(p->arena, "%s.%S", dialect, name)));
}

// `constant` made both numbers and references to functions.
static bool makes_reference(const Parser *p) {
  Token next;
  lex(p->text, p->token.range.to, p->end, &next);
  if (!at_token(p, TOKEN_STRING)) return next.kind == TOKEN_SYMBOL;
  while (next.kind != '=' && next.kind != ':' && next.kind != TOKEN_END &&
         next.kind != TOKEN_ERROR) {
    lex(p->text, next.range.to, p->end, &next);
  }
  lex(p->text, next.range.to, p->end, &next);
  return next.kind == TOKEN_SYMBOL;
}

static const OpInfo *legacy_op(Parser *p, const Name *written) {
  Str name = written->str;
  if (str_is(name, "builtin.func")) return op_in(p, "func", str_of("func"));
  if (str_starts_with(name, "std.")) {
    name = str_slice(name, 4, name.length);
  } else if (str_find(name, 0, ".") != NOT_FOUND) {
    return NULL;
  }
  if (str_is(name, "module")) return op_in(p, "builtin", name);
  if (str_is(name, "constant")) return op_in(p, makes_reference(p) ? "func" : "arith", name);
  static const char *const heirs[] = {"func", "arith", "cf"};
  for (uint32_t i = 0; i < COUNT_OF(heirs); i++) {
    const OpInfo *info = op_in(p, heirs[i], name);
    // Generic branches named their segment sizes differently.
    if (info->def && !(at_token(p, TOKEN_STRING) && info_has(info, TRAIT_OPERAND_SEGMENTS))) {
      return info;
    }
  }
  return registry_op(p->doc, intern(p->doc, written->str));
}

static void rename_legacy_attributes(Parser *p) {
  OpAttr *type = find_added_attribute(p, intern_text(p->doc, "type"));
  if (type && op_is(current_op(p), "func.func")) type->name = intern_text(p->doc, "function_type");
}

const OldNames old_names = {is_legacy_spelling, legacy_op, rename_legacy_attributes,
                            "func builtin arith cf memref", "func.func"};

// Finds the op that a name stands for, and decides what to do about one that is not known.
#include "ods/context.h"
#include "ods/registry.h"
#include "parse/op_state.h"

const OldNames *old_names_of(const Parser *p) {
  return p->doc->options.context->catalog->old_names;
}

static bool has_dialect(const Name *name) {
  uint32_t dot = str_find(name->str, 0, ".");
  return dot != NOT_FOUND && dot + 1 < name->str.length;
}

// The last answer is kept as the short name's binding.
static const OpInfo *op_in_dialect(Parser *p, const Name *dialect, Name *written) {
  OpInfo *info = written->binding;
  if (info && info->dialect->name == dialect) return info;
  Str name = message(p->arena, "%S.%N", dialect ? dialect->str : str_of(""), written);
  return written->binding = registry_op(p->doc, intern(p->doc, name));
}

const OpInfo *lookup_custom_name(Parser *p, NameContext context, Name *written) {
  if (UNLIKELY(p->doc->is_legacy)) {
    const OpInfo *info = old_names_of(p)->find_op(p, written);
    if (info) return info;
  }
  const OpInfo *parent = context.foreign_parent;
  if (!written->binding && has_dialect(written)) return registry_op(p->doc, written);
  if (!parent) return op_in_dialect(p, context.default_dialect, written);
  const OpInfo *own = op_in_dialect(p, parent->dialect->name, written);
  if (info_is_registered(own) || !name_is(written, "module")) return own;
  return op_in_dialect(p, intern_text(p->doc, "builtin"), written);
}

static void suggest(Parser *p, Diagnostic *error, const Name *written, const Name *meant) {
  diagnostic_explain(p->doc, error, "Did you mean '%N'?", meant);
  if (!at_token(p, TOKEN_IDENTIFIER) || written == meant) return;
  Edit edit = {p->token.range, meant->str};
  diagnostic_fix(p->doc, error, message(p->arena, "Change to '%N'", meant), &edit, 1);
}

// What a short name would mean in the dialect of the op around it, or in those that have taken over
// the old `std`.
static const Name *spelled_in_full(Parser *p, Name *written) {
  const OpInfo *own = op_in_dialect(p, op_parent(current_op(p))->info->dialect->name, written);
  if (info_is_registered(own)) return own->name;
  Str heirs = str_of(old_names_of(p)->heirs);
  for (Str heir = str_next_word(&heirs); heir.length; heir = str_next_word(&heirs)) {
    const OpInfo *info = op_in_dialect(p, intern(p->doc, heir), written);
    if (info_is_registered(info)) return info->name;
  }
  return NULL;
}

static COLD Reading refuse_custom_name(Parser *p, Name *written, const OpInfo *info) {
  Str tried =
      written == info->name ? str_of("") : message(p->arena, " (tried '%N' as well)", info->name);
  if (dialect_is_registered(info->dialect)) {
    parse_error(p, CODE_UNKNOWN_OP, here(p), "custom op '%N' is unknown%S", written, tried);
  } else {
    parse_error(p, CODE_UNKNOWN_OP, here(p), "Dialect `%N' not found for custom op '%N' %S",
                info->dialect->name, written, tried);
    if (!last_parse_error(p)->is_dropped) {
      diagnostic_note(p->doc, last_parse_error(p), site_at(p->token.range),
                      "Available dialects: %S ; for more info on dialect registration see "
                      "https://mlir.llvm.org/getting_started/Faq/"
                      "#registered-loaded-dependent-whats-up-with-dialects-management",
                      registry_dialect_list(p->doc));
    }
  }
  Diagnostic *error = last_parse_error(p);
  if (error->is_dropped) return READ_FAILED;
  const Name *meant = written == info->name ? NULL : spelled_in_full(p, written);
  if (!meant) meant = registry_near_op(p->doc, info);
  if (meant) suggest(p, error, written, meant);
  return READ_FAILED;
}

// Whether a name that one of MLIR's own dialects lacks is taken for an op of another version.
static bool is_from_other_version(Parser *p, const OpInfo *info) {
  bool takes_any = p->doc->is_legacy || p->doc->options.syntax == SYMSCOPE_SYNTAX_TOLERANT;
  if (p->doc->options.unknown_ops != SYMSCOPE_UNKNOWN_OPS_READ && !takes_any) return false;
  if (info->is_from_other_version) return true;
  if (!takes_any && registry_near_op(p->doc, info)) return false;
  registry_op(p->doc, info->name)->is_from_other_version = true;
  diagnostic_own(p->doc, SEVERITY_WARNING, CODE_OP_FROM_OTHER_VERSION, site_at(p->token.range),
                 "%s has no op '%N', so it is not checked; it may come from another version",
                 info->dialect->origin == DIALECT_MLIR ? "MLIR 22" : "its dialect", info->name);
  return true;
}

static Reading read_unknown_op(Parser *p, Name *written, const OpInfo *info) {
  Document *doc = p->doc;
  bool is_short = written != info->name;
  if (is_short && p->ops->names.foreign_parent) return READ_LOOSELY;
  if (old_names_of(p)->is_old(written)) {
    if (doc->is_legacy) return READ_LOOSELY;
    if (!doc->legacy_spelling.to) doc->legacy_spelling = p->token.range;
  }
  if (doc->is_legacy && !has_dialect(written)) return READ_LOOSELY;
  bool is_read = !is_short && (dialect_is_registered(info->dialect)
                                   ? is_from_other_version(p, info)
                                   : doc->options.unknown_ops == SYMSCOPE_UNKNOWN_OPS_READ);
  return is_read ? READ_LOOSELY : refuse_custom_name(p, written, info);
}

Reading resolve_custom_name(Parser *p, Name *written, const OpInfo **found) {
  const OpInfo *info = written->op;
  if (!info || !info->def) info = lookup_custom_name(p, p->ops->names, written);
  *found = info;
  if (LIKELY(info->def)) return info->def->is_skimmed ? READ_LOOSELY : READ_EXACTLY;
  if (info_is_verified(info)) return READ_LOOSELY;
  return read_unknown_op(p, written, info);
}

const OpInfo *resolve_generic_name(Parser *p, Name *written) {
  const OpInfo *info = UNLIKELY(p->doc->is_legacy) ? old_names_of(p)->find_op(p, written) : NULL;
  if (!info) info = registry_op(p->doc, written);
  if (LIKELY(info->def)) return info;
  if (written->str.length == 0) {
    syntax_error(p, here(p), "empty operation name is invalid");
  } else if (memchr(written->str.text, 0, written->str.length)) {
    syntax_error(p, here(p), "null character not allowed in operation name");
  } else if (dialect_is_registered(info->dialect)) {
    if (info_is_missing(info)) {
      is_from_other_version(p, info);
    }
  } else if (p->doc->options.unknown_ops == SYMSCOPE_UNKNOWN_OPS_REJECT) {
    parse_error(p, CODE_UNKNOWN_OP, skip_trivia(p->text, p->token.range.to, p->end),
                "operation being parsed with an unregistered dialect. If this is intended, please "
                "use -allow-unregistered-dialect with the MLIR tool used");
  }
  return info;
}

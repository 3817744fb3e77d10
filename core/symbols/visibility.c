#include "symbols/visibility.h"

#include "ods/definition.h"
#include "parse/lexer.h"
#include "symbols/describe.h"

Str visibility_word(Visibility visibility) { return str_word_at(visibility_words, visibility); }

bool op_ignores_visibility_attribute(const Op *op) {
  return op->info->def && op->info->def->hook->visibility;
}

Str explain_visibility(Document *doc, const Op *op) {
  static const char *const meanings[] = {
      "It is public: code outside this IR may use it, so symbol-dce keeps it as long as its table.",
      "It is private: only its own table is meant to name it, and symbol-dce removes it unless "
      "live "
      "code uses it. MLIR 22 still resolves a path to it from outside; later versions do not.",
      "It is nested: the tables around its own may name it by a path, but nothing outside this IR. "
      "symbol-dce on the root treats it as private; anchored on an inner table that is not "
      "private, "
      "it keeps it.",
  };
  Text text = {.arena = &doc->arena};
  if (op_is_symbol(op)) {
    text_add(&text, meanings[op->rare->symbol->visibility]);
    if (op_ignores_visibility_attribute(op))
      message_add(&text, " %O has its own rule for this, and ignores sym_visibility.", op);
  } else if (info_is_registered(op->info) || (op->flags & OP_GENERIC)) {
    message_add(&text,
                "To MLIR, %O has a name but not the Symbol interface: lookups find it, and the "
                "passes ignore its visibility. That holds for MLIR 22: in later versions a lookup "
                "skips such an op.",
                op);
  } else {
    message_add(&text, "Nothing is known of %O, so its visibility may mean nothing.", op);
  }
  const Hook *dialect = op->info->dialect->hook;
  if (dialect && dialect->visibility_note && !op_has(op, TRAIT_SYMBOL_TABLE))
    message_add(&text, " %s", dialect->visibility_note);
  return text_str(&text);
}

static Edit insertion(uint32_t at, Str text) { return (Edit){{at, at}, text}; }

static Edit replace_written(Document *doc, const Op *op, const OpAttr *written, Str word) {
  Range range = written->written;
  bool is_keyword = !written->key_from && is_letter(doc->source.text[range.from]);
  bool is_optional = !written->key_from && !op_has(op, TRAIT_PRIVATE_BY_DEFAULT) &&
                     (op_has(op, TRAIT_FUNCTION) || op_has(op, TRAIT_VISIBILITY_STRING));
  if (is_optional && str_is(word, "public")) {
    return (Edit){{range.from, range.to + (doc->source.text[range.to] == ' ')}, str_of("")};
  }
  return (Edit){range, is_keyword ? word : say(doc, "\"%S\"", word)};
}

static bool add_to_dictionary(Document *doc, const Op *op, Str word, Edit *edit) {
  const Symbol *symbol = op->rare->symbol;
  const OpAttr *name = op_find_attribute(op, "sym_name");
  const OpDef *def = op->info->def;
  Str entry = say(doc, "sym_visibility = \"%S\"", word);
  // Properties drop a key that their op does not declare.
  if (name->key_from && (def ? def_field(def, str_of("sym_visibility")) != NULL
                             : !name->is_inherent || !info_is_registered(op->info))) {
    *edit = insertion(name->key_from, say(doc, "%S, ", entry));
    if (doc->source.text[name->written.from] == '"' && !symbol->is_typed) {
      *edit = insertion(name->written.to, say(doc, ", %S", entry));
    }
    return true;
  }
  static const char *const forms[] = {"", "%S, ", " {%S}", " attributes {%S}"};
  uint32_t at = symbol->dictionary_at;
  bool is_empty = symbol->dictionary == DICTIONARY_PRESENT &&
                  doc->source.text[skip_trivia(doc->source.text, at, doc->source.length)] == '}';
  *edit = insertion(at, is_empty ? entry : say(doc, forms[symbol->dictionary], entry));
  return symbol->dictionary != DICTIONARY_NOWHERE;
}

bool visibility_edit(Document *doc, const Op *op, Visibility visibility, Edit *edit) {
  Str word = visibility_word(visibility);
  const OpAttr *written = op_find_attribute(op, "sym_visibility");
  if (written && written->written.to > written->written.from) {
    *edit = replace_written(doc, op, written, word);
    return true;
  }
  bool is_string = op_has(op, TRAIT_VISIBILITY_STRING);
  if (!(op->flags & OP_GENERIC) && (is_string || op_has(op, TRAIT_VISIBILITY_KEYWORD))) {
    *edit = insertion(op->name_range.to, say(doc, is_string ? " \"%S\"" : " %S", word));
    return true;
  }
  return !written && add_to_dictionary(doc, op, word, edit);
}

#include "dialects/respell.h"

#include "parse/lexer.h"
#include "support/text.h"

// Patterns

// TOKEN_END past the end of `text`, and at what cannot be lexed.
static Token token_in(const Document *doc, Range text, uint32_t from) {
  Token token;
  lex(doc->source.text, from, doc->source.length, &token);
  if (token.kind == TOKEN_ERROR || token.range.from >= text.to) token.kind = TOKEN_END;
  return token;
}

static bool token_spells(const Document *doc, Token token, Str word) {
  return str_equal(source_text(doc, token.range), word);
}

// Leaves `token` at the first `stop` outside brackets, and gives what came before it.
static bool skip_to(const Document *doc, Range text, Str stop, Token *token, Range *skipped) {
  *skipped = (Range){token->range.from, token->range.from};
  for (uint32_t depth = 0; token->kind != TOKEN_END; *token = token_in(doc, text, skipped->to)) {
    if (!depth && token_spells(doc, *token, stop)) return true;
    int kind = token->kind;
    if (kind == '<' || kind == '(' || kind == '[' || kind == '{') depth++;
    if ((kind == '>' || kind == ')' || kind == ']' || kind == '}') && !depth--) return false;
    skipped->to = token->range.to;
  }
  return false;
}

static bool matches_at(const Document *doc, Range text, Token token, Str pattern, Match *match) {
  *match = (Match){token.range};
  Range *capture = match->captures;
  for (Str word = str_next_word(&pattern); word.length; word = str_next_word(&pattern)) {
    if (str_is(word, "*")) {
      word = str_next_word(&pattern);
      if (!skip_to(doc, text, word, &token, capture++)) return false;
    }
    if (token.kind == TOKEN_END) return false;
    if (str_is(word, "$")) {
      *capture++ = token.range;
    } else if (!token_spells(doc, token, word)) {
      return false;
    }
    match->range.to = token.range.to;
    token = token_in(doc, text, token.range.to);
  }
  return true;
}

// An op's head is short, but for the elements of a constant. This keeps a search from being
// quadratic in a longer one.
enum { ATTEMPT_LIMIT = 256 };

bool find_pattern(const Document *doc, Range text, const char *pattern, Match *match) {
  Str rest = str_of(pattern), first = str_next_word(&rest);
  uint32_t attempts = 0;
  for (Token token = token_in(doc, text, text.from);
       token.kind != TOKEN_END && attempts < ATTEMPT_LIMIT;
       token = token_in(doc, text, token.range.to)) {
    if (!token_spells(doc, token, first)) continue;
    if (matches_at(doc, text, token, str_of(pattern), match)) return true;
    attempts++;
  }
  return false;
}

Range op_head(const Op *op) {
  Range region = op->rare->region_count ? op->rare->regions[0]->range : (Range){0};
  return (Range){op->name_range.from, region.to ? region.from : op->range.to};
}

// Edits

static void edit(Respelling *r, Range range, Str text) {
  VEC_PUSH(&r->doc->arena, r->edits, (Edit){range, text});
}

static void insert(Respelling *r, uint32_t at, Str text) { edit(r, (Range){at, at}, text); }

void respell_match(Respelling *r, const char *replacement) {
  Text text = {.arena = &r->doc->arena};
  for (const char *c = replacement; *c; c++) {
    if (*c == '$') {
      text_add_str(&text, source_text(r->doc, r->match.captures[*++c - '1']));
    } else {
      text_add_char(&text, *c);
    }
  }
  edit(r, r->match.range, text_str(&text));
}

void respell_shape_operands(Respelling *r, const char *replacement) {
  Document *doc = r->doc;
  Arena *arena = &doc->arena;
  Range head = op_head(r->op);
  Match dictionary, inputs, array;
  if ((r->op->flags & OP_GENERIC) || !find_pattern(doc, head, "{ * } :", &dictionary) ||
      !find_pattern(doc, (Range){dictionary.range.to, head.to}, "( * ) ->", &inputs))
    return;
  uint32_t start = r->op->range.from, line = start;
  while (line && (doc->source.text[line - 1] == ' ' || doc->source.text[line - 1] == '\t')) line--;
  Text constants = {.arena = arena}, operands = constants, types = constants;
  Str names = str_of(replacement);
  uint32_t count = 0;
  for (Str name = str_next_word(&names); name.length; name = str_next_word(&names), count++) {
    Str pattern = message(arena, "%S = array < i64 : * >%c", name, 0);
    if (!find_pattern(doc, dictionary.captures[0], pattern.text, &array)) return;
    Str sizes = source_text(doc, array.captures[0]);
    uint32_t rank = str_count(sizes, ',') + 1, number = lines_position(&doc->lines, start).line;
    message_add(&constants,
                "%%%S%u = tosa.const_shape {values = dense<[%S]> : tensor<%uxindex>} : () -> "
                "!tosa.shape<%u>\n%S",
                name, number, sizes, rank, rank, source_text(doc, (Range){line, start}));
    message_add(&operands, ", %%%S%u", name, number);
    message_add(&types, ", !tosa.shape<%u>", rank);
  }
  // Any other attribute would be lost.
  Str entries = source_text(doc, dictionary.captures[0]);
  uint32_t commas = str_count(text_str(&constants), ',') + count - 1;
  if (str_count(entries, ',') != commas) return;
  uint32_t operand_end = dictionary.range.from;
  while (doc->source.text[operand_end - 1] == ' ') operand_end--;
  text_add(&operands, " :");
  insert(r, start, text_str(&constants));
  edit(r, (Range){operand_end, dictionary.range.to}, text_str(&operands));
  insert(r, inputs.captures[0].to, text_str(&types));
}

void respell_output_shape(Respelling *r, const char *replacement) {
  Document *doc = r->doc;
  Match result;
  if (find_pattern(doc, op_head(r->op), replacement, &result) ||
      !find_pattern(doc, op_head(r->op), "into $ < * >", &result))
    return;
  Str type = source_text(doc, result.captures[1]);
  Text sizes = {.arena = &doc->arena};
  for (uint32_t at = 0, end; at < type.length && !is_letter(type.text[at]) && type.text[at] != '!';
       at = end + 1) {
    end = str_find(type, at, "x");
    if (end == NOT_FOUND || !is_digit(type.text[at])) return;
    message_add(&sizes, at ? ", %S" : "%S", str_slice(type, at, end));
  }
  insert(r, r->match.captures[0].to + 1,
         message(&doc->arena, " %s [%S]", replacement, text_str(&sizes)));
}

// Pointers

// What is between the brackets of a typed pointer.
typedef struct {
  Range pointee;
  Str space; // `<3>`, or empty.
} Pointer;

// False if it is opaque already.
static bool read_pointer(Document *doc, Range body, Pointer *pointer) {
  Token token = token_in(doc, body, body.from);
  if (token.kind == TOKEN_INTEGER) return false;
  *pointer = (Pointer){.space = str_of("")};
  if (skip_to(doc, body, str_of(","), &token, &pointer->pointee)) {
    Range number = token_in(doc, body, token.range.to).range;
    pointer->space = message(&doc->arena, "<%S>", source_text(doc, number));
  }
  return true;
}

// The next typed pointer: `!llvm.ptr<...>`, or `ptr<...>` inside another of LLVM's types.
static bool find_pointer(Document *doc, Range text, Range *brackets, Pointer *pointer) {
  for (Token token = token_in(doc, text, text.from); token.kind != TOKEN_END;
       token = token_in(doc, text, token.range.to)) {
    Match match;
    Str name = source_text(doc, token.range);
    if (!str_is(name, "ptr") && !str_is(name, "!llvm.ptr")) continue;
    if (token_in(doc, text, token.range.to).kind != '<') continue;
    if (!matches_at(doc, text, token, str_of("$ < * >"), &match)) return false;
    *brackets = (Range){token.range.to, match.range.to};
    if (read_pointer(doc, match.captures[1], pointer)) return true;
  }
  return false;
}

// The pointee as a type by itself, with opaque pointers in it.
static Str pointee_of(Document *doc, Pointer pointer) {
  Text text = {.arena = &doc->arena};
  Range rest = pointer.pointee, brackets;
  Str first = source_text(doc, token_in(doc, rest, rest.from).range);
  if (str_word_index("ptr struct array func vec", first) != NOT_FOUND) text_add(&text, "!llvm.");
  for (Pointer inner; find_pointer(doc, rest, &brackets, &inner); rest.from = brackets.to)
    message_add(&text, "%S%S", source_text(doc, (Range){rest.from, brackets.from}), inner.space);
  text_add_str(&text, source_text(doc, rest));
  return text_str(&text);
}

// Of its own text, without that of the ops inside it.
static void make_opaque(Respelling *r, Range text) {
  Range brackets;
  for (Pointer pointer; find_pointer(r->doc, text, &brackets, &pointer); text.from = brackets.to)
    edit(r, brackets, pointer.space);
}

void respell_pointers(Respelling *r, const char *replacement) {
  (void)replacement;
  Document *doc = r->doc;
  const Op *op = r->op;
  Range rest = op->range, brackets;
  for (uint32_t i = op->index + 1; i <= op->last_inside; i = doc->ops.items[i]->last_inside + 1) {
    Range inner = doc->ops.items[i]->range;
    if ((doc->ops.items[i]->flags & OP_IMPLICIT) || inner.from < rest.from) continue;
    make_opaque(r, (Range){rest.from, inner.from});
    rest.from = inner.to;
  }
  make_opaque(r, rest);

  Pointer first;
  if ((op->flags & OP_GENERIC) || op->rare->region_count ||
      !find_pointer(doc, rest, &brackets, &first))
    return;
  if (op_is(op, "llvm.load")) {
    insert(r, brackets.to, message(&doc->arena, " -> %S", pointee_of(doc, first)));
  } else if (op_is(op, "llvm.store")) {
    insert(r, brackets.from - str_of("!llvm.ptr").length,
           message(&doc->arena, "%S, ", pointee_of(doc, first)));
  } else if (op_is(op, "llvm.getelementptr")) {
    insert(r, VEC_LAST(r->edits).range.to, message(&doc->arena, ", %S", pointee_of(doc, first)));
  }
}

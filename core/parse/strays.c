#include "parse/strays.h"

#include "parse/lookahead.h"

enum { SPACE = 1 << 0, QUOTE = 1 << 1, FENCE = 1 << 2 };

static const Stray strays[] = {
    {"\xC2\xA0", "a no-break space (U+00A0)", SPACE},
    {"\xE2\x80\xAF", "a narrow no-break space (U+202F)", SPACE},
    {"\xE2\x80\x8B", "a zero-width space (U+200B)", SPACE, .is_invisible = true},
    {"\xE2\x80\x9C", "a curly quote (U+201C)", QUOTE},
    {"\xE2\x80\x9D", "a curly quote (U+201D)", QUOTE},
    {"\xE2\x80\x98", "a curly quote (U+2018)", QUOTE},
    {"\xE2\x80\x99", "a curly quote (U+2019)", QUOTE},
    {"```", "a Markdown code fence", FENCE},
    {"~~~", "a Markdown code fence", FENCE},
};

static Str text_from(const Parser *p, uint32_t at) { return (Str){p->text + at, p->end - at}; }

const Stray *stray_at(const Parser *p, uint32_t at) {
  for (uint32_t i = 0; i < COUNT_OF(strays); i++) {
    if (str_starts_with(text_from(p, at), strays[i].text)) return &strays[i];
  }
  return NULL;
}

static uint32_t next_line(const Parser *p, uint32_t at) {
  uint32_t end = str_find(text_from(p, 0), at, "\n");
  return end == NOT_FOUND ? p->end : end + 1;
}

typedef VEC(Edit) Edits;

// A fence takes the name of its language with it, and its line if nothing else is on that.
static uint32_t remove_fence(Parser *p, Edits *edits, uint32_t from) {
  const char *text = p->text;
  uint32_t to = from;
  while (text[to] == text[from]) to++;
  uint32_t end = to;
  while (is_letter(text[end]) || text[end] == '+') end++;
  bool is_named = str_is(source_text(p->doc, (Range){to, end}), "mlir") && is_space(text[end]);
  while (text[end] == ' ' || text[end] == '\t' || text[end] == '\r') end++;
  bool is_alone = (end == p->end || text[end] == '\n') && indentation(p, from) != NOT_FOUND;
  if (is_alone || is_named) to = is_alone ? next_line(p, from) : end;
  VEC_PUSH(p->arena, *edits, (Edit){{from, to}, str_of("")});
  return to;
}

static bool is_single_quote(const Stray *stray) {
  return stray->text[2] == '\x98' || stray->text[2] == '\x99';
}

// Replaces the quote at `from` and the one that closes it. An apostrophe between them is text.
static uint32_t straighten_quotes(Parser *p, Edits *edits, uint32_t from, const Stray *open) {
  enum { LENGTH = 3 };
  VEC_PUSH(p->arena, *edits, (Edit){{from, from + LENGTH}, str_of("\"")});
  uint32_t at = from + LENGTH;
  for (; at < p->end && p->text[at] != '\n'; at++) {
    if (p->text[at] == '"') return at + 1;
    const Stray *close = stray_at(p, at);
    if (!close || close->kind != QUOTE || is_single_quote(close) != is_single_quote(open)) continue;
    if (is_single_quote(close) && is_letter(p->text[at + LENGTH])) continue;
    VEC_PUSH(p->arena, *edits, (Edit){{at, at + LENGTH}, str_of("\"")});
    return at + LENGTH;
  }
  return at;
}

// Returns where the text goes on.
static uint32_t mend_stray(Parser *p, Edits *edits, uint32_t from, const Stray *stray) {
  if (stray->kind == FENCE) return remove_fence(p, edits, from);
  if (stray->kind == QUOTE) return straighten_quotes(p, edits, from, stray);
  uint32_t to = from + str_of(stray->text).length;
  VEC_PUSH(p->arena, *edits, (Edit){{from, to}, str_of(stray->is_invisible ? "" : " ")});
  return to;
}

void offer_stray_fix(Parser *p, Diagnostic *error, const Stray *stray) {
  Edits edits = {0};
  for (Token token = p->token; token.kind != TOKEN_END;) {
    const Stray *found = token.kind == TOKEN_ERROR ? stray_at(p, token.range.from) : NULL;
    if (found && found->kind == stray->kind)
      token.range.to = mend_stray(p, &edits, token.range.from, found);
    lex(p->text, token.range.to, p->end, &token);
  }
  const char *title = stray->kind == SPACE   ? "Use plain spaces"
                      : stray->kind == QUOTE ? "Use straight quotes"
                                             : "Remove the fences";
  diagnostic_fix(p->doc, error, str_of(title), edits.items, edits.count);
}

static bool is_llvm_ir(const Parser *p) {
  static const char *const openings[] = {
      "; ModuleID",        "; Function Attrs", "source_filename =", "target triple",
      "target datalayout", "define ",          "declare "};
  // Comments, globals and named types may stand ahead of the first function.
  for (uint32_t at = here(p); at < p->end; at = skip_trivia(p->text, next_line(p, at), p->end)) {
    for (uint32_t i = 0; i < COUNT_OF(openings); i++) {
      if (str_starts_with(text_from(p, at), openings[i])) return true;
    }
    if (p->text[at] != ';' && p->text[at] != '@' && !str_starts_with(text_from(p, at), "%struct."))
      break;
  }
  return false;
}

// Every other byte is zero, since IR starts in ASCII.
static bool is_utf16(const Parser *p) {
  enum { SAMPLE = 8 };
  if (p->chunk > 1 || p->end < SAMPLE || at_token(p, TOKEN_END)) return false;
  for (uint32_t at = 1; at < SAMPLE; at++) {
    if (!p->text[at] == !p->text[at - 1]) return false;
  }
  return true;
}

const char *other_format(const Parser *p) {
  if (is_utf16(p)) return "UTF-16 without a byte order mark: save it as UTF-8";
  // The third byte of the magic number is not UTF-8, so decoding may have changed it.
  Str text = text_from(p, here(p));
  if (str_starts_with(text, "ML\xEFR") || str_starts_with(text, "ML\xEF\xBF\xBDR") ||
      str_starts_with(text, "ML\xC3\xAFR")) {
    return "MLIR bytecode, not text: `mlir-opt FILE` prints it as text";
  }
  return is_llvm_ir(p) ? "LLVM IR, not MLIR: `mlir-translate --import-llvm FILE` converts it"
                       : NULL;
}

#include "parse/strays.h"

enum { SPACE = 1 << 0, QUOTE = 1 << 1, FENCE = 1 << 2 };

static const Stray strays[] = {
    {"\xC2\xA0", "a no-break space (U+00A0)", " ", SPACE},
    {"\xE2\x80\xAF", "a narrow no-break space (U+202F)", " ", SPACE},
    {"\xE2\x80\x8B", "a zero-width space (U+200B)", "", SPACE},
    {"\xE2\x80\x9C", "a curly quote (U+201C)", "\"", QUOTE},
    {"\xE2\x80\x9D", "a curly quote (U+201D)", "\"", QUOTE},
    {"\xE2\x80\x98", "a curly quote (U+2018)", "\"", QUOTE},
    {"\xE2\x80\x99", "a curly quote (U+2019)", "\"", QUOTE},
    {"```", "a Markdown code fence", NULL, FENCE},
    {"~~~", "a Markdown code fence", NULL, FENCE},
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

void offer_stray_fix(Parser *p, Diagnostic *error, const Stray *stray) {
  VEC(Edit) edits = {0};
  for (Token token = p->token; token.kind != TOKEN_END;) {
    uint32_t from = token.range.from;
    const Stray *found = token.kind == TOKEN_ERROR ? stray_at(p, from) : NULL;
    if (found && found->kind == stray->kind) {
      token.range.to = found->replacement ? from + str_of(found->text).length : next_line(p, from);
      VEC_PUSH(p->arena, edits,
               (Edit){token.range, str_of(found->replacement ? found->replacement : "")});
    }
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

const char *other_format(const Parser *p) {
  // The third byte of the magic number is not UTF-8, so decoding may have changed it.
  Str text = text_from(p, here(p));
  if (str_starts_with(text, "ML\xEFR") || str_starts_with(text, "ML\xEF\xBF\xBDR") ||
      str_starts_with(text, "ML\xC3\xAFR")) {
    return "MLIR bytecode, not text: `mlir-opt FILE` prints it as text";
  }
  return is_llvm_ir(p) ? "LLVM IR, not MLIR: `mlir-translate --import-llvm FILE` converts it"
                       : NULL;
}

// What a terminal shows beside the IR: colour codes, a compiler's messages, and the shell's prompt.
#include "parse/pasted.h"

// A message has at most this many lines between its first and its caret.
enum { MOST_MESSAGE_LINES = 8 };

// Without the blanks at either end.
static Str line_text(const PasteSearch *search, uint32_t at) {
  Range range = pasted_line(search, at);
  while (range.from < range.to && is_space(search->text[range.from])) range.from++;
  while (range.from < range.to && is_space(search->text[range.to - 1])) range.to--;
  return (Str){search->text + range.from, range.to - range.from};
}

// Colour codes

// `ESC[1;31m`. Copying may have spelled the ESC out, or dropped it. 0 if none starts `text`.
static uint32_t colour_length(Str text) {
  static const char *const escapes[] = {"\x1B[",         "^[[",      "\\033[", "\\x1b[",
                                        "\\x1B[",        "\\u001b[", "\\e[",   "\xE2\x90\x9B[",
                                        "\xEF\xBF\xBD[", "["};
  for (uint32_t i = 0; i < COUNT_OF(escapes); i++) {
    if (text.text[0] != escapes[i][0] || !str_starts_with(text, escapes[i])) continue;
    uint32_t start = str_of(escapes[i]).length;
    uint32_t end = start;
    while (is_digit(text.text[end]) || text.text[end] == ';') end++;
    bool is_code =
        i == 0 ? is_letter(text.text[end]) : text.text[end] == 'm' && (start > 1 || end > start);
    return is_code && text.text[end + 1] != ']' ? end + 1 : 0;
  }
  return 0;
}

static void find_colours(PasteSearch *search, Range line) {
  const char *text = search->text;
  bool is_quoted = false;
  for (uint32_t at = line.from; at < line.to; at++) {
    if (!is_quoted && text[at] == '/' && text[at + 1] == '/') return;
    if (is_quoted && text[at] == '\\') {
      at++;
    } else if (text[at] == '"') {
      is_quoted = !is_quoted;
    } else if (!is_quoted && !is_identifier_part(text[at]) && text[at] != ' ') {
      uint32_t length = colour_length((Str){text + at, line.to - at});
      if (length) add_pasted(search, (Range){at, at + length}, PASTED_COLOUR);
    }
  }
}

// Messages

// `a.mlir:3:8:`, `<unknown>:0:`, `loc("a":3:8):` or `mlir-opt:`.
static bool is_place(Str text) {
  while (text.length && is_space(text.text[text.length - 1])) text.length--;
  if (text.length < 2 || !str_ends_with(text, ":")) return false;
  if (str_starts_with(text, "loc(")) return true;
  if (str_contains(text, "\"") || str_contains(text, "//") || str_contains(text, "%")) return false;
  return is_digit(text.text[text.length - 2]) ? str_find(text, 0, ":") < text.length - 1
                                              : !str_contains(text, " ");
}

static bool starts_message(Str line) {
  for (uint32_t colon = 0; (colon = str_find(line, colon, ": ")) != NOT_FOUND; colon++) {
    uint32_t at = colon;
    while (at > 0 && is_letter(line.text[at - 1])) at--;
    if (str_word_index("error warning note remark", str_slice(line, at, colon)) == NOT_FOUND)
      continue;
    if (at) return is_place(str_slice(line, 0, at));
    // A port may be called `error`, and then a value or a type follows.
    Str rest = str_slice(line, colon + 2, line.length);
    return str_contains(rest, " ") && rest.text[0] != '%' && rest.text[0] != '!';
  }
  return str_starts_with(line, "= symscope: ") || str_starts_with(line, "symscope: ");
}

// `^`, `^~~~`, or either after the `|` of a margin with line numbers.
static bool is_caret(Str line) {
  uint32_t carets = 0;
  for (uint32_t i = line.length && line.text[0] == '|'; i < line.length; i++) {
    if (line.text[i] != '^' && line.text[i] != '~' && line.text[i] != ' ') return false;
    carets += line.text[i] == '^';
  }
  return carets == 1;
}

// Past the quote and the caret of the message that starts at `at`, if it has them.
static uint32_t end_of_message(const PasteSearch *search, uint32_t at) {
  uint32_t after_first = at = pasted_line_after(search, at);
  for (uint32_t i = 0; i < MOST_MESSAGE_LINES && at < search->chunk.to; i++) {
    Str line = line_text(search, at);
    at = pasted_line_after(search, at);
    if (is_caret(line)) return at;
    if (starts_message(line) || (i > 0 && line.length == 0)) break;
  }
  return after_first;
}

// The op follows the note's words, or starts on the next line if it has regions.
static uint32_t end_of_op_dump(const PasteSearch *search, uint32_t at, uint32_t message_end) {
  bool is_below = str_ends_with(line_text(search, at), "operation:");
  if (!is_below && !str_ends_with(line_text(search, at), "{")) return message_end;
  at = pasted_line_after(search, at);
  if (is_below && !str_contains(line_text(search, at), "\"")) return message_end;
  for (int depth = !is_below; at < search->chunk.to && !starts_message(line_text(search, at));) {
    Str line = line_text(search, at);
    depth += str_ends_with(line, "{") - str_starts_with(line, "}");
    at = pasted_line_after(search, at);
    if (depth <= 0) break;
  }
  return at > message_end ? at : message_end;
}

// Prompts

static bool is_prompt(Str line) {
  Str rest = line;
  Str word = str_next_word(&rest);
  bool is_arrow = str_is(word, "\xE2\x9D\xAF") || str_is(word, "\xE2\x9E\x9C");
  if (is_arrow || str_word_index("$ % > >>>", word) != NOT_FOUND) {
    // A type that is wrapped may leave its `>` at the start of a line.
    Str command = str_next_word(&rest);
    return word.text[0] != '>' || str_contains(command, "-opt") || str_is(command, "cat");
  }
  if (str_is(word, "PS")) return str_contains(rest, "> ");
  if (str_contains(word, "\"") || str_contains(word, "//")) return false;
  if (str_ends_with(word, "-opt") || str_contains(word, "mlir-opt") ||
      str_ends_with(word, "-translate"))
    return !str_contains(word, "%");
  // `(venv) user@host:~/build$ `, `[user@host build]$ ` or `user@host build % `.
  if (str_starts_with(word, "(") && str_ends_with(word, ")")) word = str_next_word(&rest);
  uint32_t sign = str_find(word, 0, "@");
  if (sign == NOT_FOUND || sign == 0 || !is_identifier_part(word.text[sign - 1])) return false;
  Str after = str_slice(line, (uint32_t)(word.text - line.text), line.length);
  return str_contains(after, "$ ") || str_contains(after, "# ") || str_contains(after, " % ") ||
         str_ends_with(after, "$");
}

static uint32_t end_of_command(const PasteSearch *search, uint32_t at) {
  while (at < search->chunk.to && str_ends_with(line_text(search, at), "\\"))
    at = pasted_line_after(search, at);
  return pasted_line_after(search, at);
}

void find_terminal_text(PasteSearch *search) {
  for (uint32_t at = search->chunk.from; at < search->chunk.to;
       at = pasted_line_after(search, at)) {
    find_colours(search, pasted_line(search, at));
  }
  for (uint32_t at = search->chunk.from, end; at < search->chunk.to; at = end) {
    Str line = line_text(search, at);
    end = pasted_line_after(search, at);
    if (starts_message(line)) {
      bool is_dump = str_contains(line, "see current operation:");
      end = end_of_message(search, at);
      if (is_dump) end = end_of_op_dump(search, at, end);
      add_pasted(search, (Range){at, end}, is_dump ? PASTED_OP_DUMP : PASTED_MESSAGE);
    } else if (is_caret(line)) {
      add_pasted(search, (Range){at, end}, PASTED_CARET);
    } else if (is_prompt(line)) {
      end = end_of_command(search, at);
      add_pasted(search, (Range){at, end}, PASTED_PROMPT);
    }
  }
}

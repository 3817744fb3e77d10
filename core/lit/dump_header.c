// The headers of dumps, as MLIR's versions have spelled them:
//   // *** IR Dump After CSE ***
//   // -----// IR Dump After CSE (cse) //----- //
//   // -----// IR Dump After CSEPass: cse{options} //----- //
#include "lit/dumps.h"

static const char words[] = "IR Dump ";

static bool take_prefix(Str *text, const char *prefix) {
  if (!str_starts_with(*text, prefix)) return false;
  *text = str_slice(*text, str_of(prefix).length, text->length);
  return true;
}

static bool take_suffix(Str *text, const char *suffix) {
  if (!str_ends_with(*text, suffix)) return false;
  text->length -= str_of(suffix).length;
  return true;
}

static void trim_end(Str *text) {
  while (text->length && is_space(text->text[text->length - 1])) text->length--;
}

// Where the line starts, if only a header's opening stands before `at`; else NOT_FOUND.
static uint32_t start_of_header(Str text, uint32_t at) {
  Str before = str_slice(text, 0, at);
  if (!take_suffix(&before, "// -----// ") && !take_suffix(&before, "// *** ") &&
      !take_suffix(&before, "*** ")) {
    return NOT_FOUND;
  }
  while (take_suffix(&before, " ") || take_suffix(&before, "\t")) continue;
  // A coloured message resets its colour after its last line end.
  while (take_suffix(&before, "\x1B[0m")) continue;
  bool is_first = before.length == 0 || str_is(before, "\xEF\xBB\xBF");
  return is_first || str_ends_with(before, "\n") ? before.length : NOT_FOUND;
}

// ` ('func.func' operation: @f)`
static void take_op(Str *rest, DumpHeader *header) {
  uint32_t open = str_find(*rest, 0, " ('");
  uint32_t close = open == NOT_FOUND ? NOT_FOUND : str_find(*rest, open + 3, "' operation");
  if (close == NOT_FOUND) return;
  header->op = str_slice(*rest, open + 3, close);
  Str symbol = str_slice(*rest, close, rest->length);
  if (take_prefix(&symbol, "' operation: @") && take_suffix(&symbol, ")")) header->symbol = symbol;
  rest->length = open;
}

static void take_flag(Str *rest, DumpHeader *header) {
  uint32_t colon = str_find(*rest, 0, ": ");
  if (colon != NOT_FOUND) {
    uint32_t end = colon + 2;
    while (end < rest->length && !strchr("{ ", rest->text[end])) end++;
    header->flag = str_slice(*rest, colon + 2, end);
    header->has_failed = str_ends_with(*rest, " Failed");
    rest->length = colon;
  } else if (str_ends_with(*rest, ")")) {
    uint32_t open = rest->length;
    while (open > 0 && rest->text[open - 1] != '(') open--;
    if (open < 2) return;
    header->flag = str_slice(*rest, open, rest->length - 1);
    rest->length = open - 1;
    trim_end(rest);
  }
}

static bool read_header(Str rest, DumpHeader *header) {
  header->is_before = take_prefix(&rest, "Before ");
  if (!header->is_before && !take_prefix(&rest, "After ")) return false;
  trim_end(&rest);
  if (!take_suffix(&rest, " //----- //")) take_suffix(&rest, " ***");
  take_op(&rest, header);
  take_flag(&rest, header);
  header->has_failed |= take_suffix(&rest, " Failed");
  header->name = rest;
  if (header->flag.length == 0) header->flag = rest;
  return true;
}

bool find_dump_header(Str text, uint32_t from, DumpHeader *header) {
  for (uint32_t at = from; (at = str_find(text, at, words)) != NOT_FOUND; at++) {
    uint32_t start = start_of_header(text, at);
    if (start == NOT_FOUND) continue;
    uint32_t end = str_find(text, at, "\n");
    if (end == NOT_FOUND) end = text.length;
    *header = (DumpHeader){.line = {start, end}};
    if (read_header(str_slice(text, at + (uint32_t)sizeof words - 1, end), header)) return true;
  }
  return false;
}

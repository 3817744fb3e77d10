// With --mlir-pretty-debuginfo a location loses its `loc(...)` and the quotes of its file:
//   return a.mlir:3:5      %arg0: i32 "x"(#loc1)      #loc2 = [unknown]
#include "parse/pasted.h"

// A location that is longer is not found, which keeps the search linear.
enum { LONGEST_LOCATION = 2000 };

static uint32_t skip_digits(Str text, uint32_t at) {
  while (at < text.length && is_digit(text.text[at])) at++;
  return at;
}

static bool has_at(Str text, uint32_t at, const char *part) {
  return str_starts_with(str_slice(text, at, text.length), part);
}

// These measure what starts `text`, and give 0 if that is something else.

// `dir/a.mlir:3:5`, and then ` to 4:1` for a range.
static uint32_t position_length(Str text) {
  uint32_t at = has_at(text, 0, "<stdin>") ? 7 : 0;
  bool is_file = at > 0 || has_at(text, 0, "-:");
  for (; at < text.length && (text.text[at] != ':' || has_at(text, at, ":\\")); at++) {
    if (strchr(" \"()[]{}<>,", text.text[at])) return 0;
    is_file |= is_letter(text.text[at]);
  }
  for (int part = 0; part < 2; part++) {
    if (!is_file || !has_at(text, at, ":") || skip_digits(text, at + 1) == at + 1) return 0;
    at = skip_digits(text, at + 1);
  }
  if (!has_at(text, at, " to ")) return at;
  uint32_t colon = skip_digits(text, at + 4);
  return has_at(text, colon, ":") ? skip_digits(text, colon + 1) : at;
}

static uint32_t string_length(Str text) {
  for (uint32_t at = 1; has_at(text, 0, "\"") && at < text.length; at++) {
    if (text.text[at] == '"') return at + 1;
    at += text.text[at] == '\\';
  }
  return 0;
}

static uint32_t group_length(Str text, char open, char close) {
  for (uint32_t at = 0, depth = 0; at < text.length && text.text[0] == open; at++) {
    depth += (uint32_t)(text.text[at] == open) - (uint32_t)(text.text[at] == close);
    if (depth == 0) return at + 1;
  }
  return 0;
}

static uint32_t alias_length(Str text) {
  return has_at(text, 0, "#loc") ? skip_digits(text, 4) : 0;
}

// What only a pretty location can be.
static uint32_t plain_length(Str text) {
  return has_at(text, 0, "[unknown]") ? 9 : position_length(text);
}

static uint32_t location_length(Str text) {
  if (text.length > LONGEST_LOCATION) text.length = LONGEST_LOCATION;
  uint32_t length = plain_length(text);
  if (length || (length = alias_length(text)) != 0) return length;
  if ((length = string_length(text)) != 0)
    return length + group_length(str_slice(text, length, text.length), '(', ')');
  uint32_t metadata = group_length(text, '<', '>');
  Str list = str_slice(text, metadata, text.length);
  length = group_length(list, '[', ']');
  if (length == 0) return 0;
  Str first = str_slice(list, 1, length);
  return plain_length(first) || alias_length(first) || string_length(first) ? metadata + length : 0;
}

// The line up to its comment, and without the blanks at its end.
static Str code_of(const PasteSearch *search, Range line) {
  Str text = {search->text + line.from, line.to - line.from};
  for (uint32_t at = 0; at < text.length; at++) {
    if (text.text[at] != '"' && text.text[at] != '/') continue;
    uint32_t quoted = string_length(str_slice(text, at, text.length));
    if (quoted) at += quoted - 1;
    if (has_at(text, at, "//")) text.length = at;
  }
  while (text.length && is_space(text.text[text.length - 1])) text.length--;
  return text;
}

// An alias of a location, or a further line of a call site.
static bool is_location_line(Str line) {
  uint32_t alias = alias_length(line);
  if (alias) return has_at(line, alias, " = ") && !has_at(line, alias, " = loc(");
  return has_at(line, 0, " at ") && location_length(str_slice(line, 4, line.length));
}

static bool shows_pretty_location(Str line) {
  uint32_t start = line.length;
  while (start > 0 && line.text[start - 1] != ' ' && line.text[start - 1] != '(') start--;
  Str last =
      str_slice(line, start, line.length - (str_ends_with(line, ")") && start < line.length));
  return (alias_length(line) && is_location_line(line)) ||
         (start && last.length && plain_length(last) == last.length);
}

// An op's location ends its line, and an argument's follows its type.
static void find_in_line(PasteSearch *search, uint32_t from, Str line) {
  bool is_in_argument = false;
  for (uint32_t at = 1; at < line.length; at++) {
    if (line.text[at] == ':' && line.text[at - 1] != ' ') is_in_argument = true;
    // Some ops' printers end in a space of their own.
    char previous = line.text[at > 1 && line.text[at - 1] == ' ' ? at - 2 : at - 1];
    uint32_t quoted = string_length(str_slice(line, at, line.length));
    if (quoted) at += quoted - 1;
    if (line.text[at] != ' ' || strchr(" ,=:(", previous)) continue;
    uint32_t end = at + 1 + location_length(str_slice(line, at + 1, line.length));
    if (end == at + 1) continue;
    if (end == line.length || (is_in_argument && strchr(",)", line.text[end]))) {
      add_pasted(search, (Range){from + at, from + end}, PASTED_LOCATION);
      at = end;
    }
  }
}

void find_pretty_locations(PasteSearch *search) {
  bool is_pretty = false;
  for (uint32_t at = search->chunk.from; !is_pretty && at < search->chunk.to;
       at = pasted_line_after(search, at)) {
    is_pretty = shows_pretty_location(code_of(search, pasted_line(search, at)));
  }
  for (uint32_t at = search->chunk.from; is_pretty && at < search->chunk.to;
       at = pasted_line_after(search, at)) {
    Range line = pasted_line(search, at);
    Str code = code_of(search, line);
    if (is_location_line(code)) {
      add_pasted(search, (Range){at, pasted_line_after(search, at)}, PASTED_LOCATION);
    } else {
      find_in_line(search, line.from, code);
    }
  }
}

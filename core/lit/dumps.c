#include "lit/dumps.h"

// Every check asks whether its text is a log, so only this much is searched for the first header.
enum { LONGEST_PREAMBLE = 256 << 10 };

// In all of these, `text` ends where the next header starts, and `at` is the start of a line.

static uint32_t next_line(Str text, uint32_t at) {
  uint32_t end = str_find(text, at, "\n");
  return end == NOT_FOUND ? text.length : end + 1;
}

static uint32_t indent_of(Str text, uint32_t at) {
  uint32_t end = at;
  while (end < text.length && (text.text[end] == ' ' || text.text[end] == '\t')) end++;
  return end - at;
}

// Without the blanks at either end.
static Str line_at(Str text, uint32_t at) {
  Str line = str_slice(text, at + indent_of(text, at), next_line(text, at));
  while (line.length && is_space(line.text[line.length - 1])) line.length--;
  return line;
}

static uint32_t skip_comments(Str text, uint32_t at) {
  for (; at < text.length; at = next_line(text, at)) {
    Str line = line_at(text, at);
    if (line.length && !str_starts_with(line, "//")) break;
  }
  return at;
}

static bool is_alias(Str line) {
  Str name = str_next_word(&line);
  return name.length > 1 && strchr("#!", name.text[0]) && str_starts_with(line, " = ");
}

static bool is_module(Str line) {
  return str_starts_with(line, "\"builtin.module\"(") ||
         ((str_starts_with(line, "module ") || str_starts_with(line, "builtin.module ")) &&
          str_find(line, 0, "{") != NOT_FOUND);
}

// Of an op that may stand in a module, as opposed to a line of prose.
static bool is_op(Str line) {
  if (is_module(line)) return true;
  bool is_generic = str_starts_with(line, "\"");
  uint32_t end = is_generic;
  while (end < line.length && is_identifier_part(line.text[end])) end++;
  if (str_find(str_slice(line, 0, end), 1, ".") == NOT_FOUND) return false;
  Str rest = str_slice(line, end, line.length);
  if (is_generic) return str_starts_with(rest, "\"(");
  return str_starts_with(rest, " ") && (str_find(rest, 0, "@") != NOT_FOUND ||
                                        str_starts_with(rest, " %") || str_ends_with(rest, "{"));
}

// The offset of the closing quote, or of the last character of the line.
static uint32_t end_of_string(Str text, uint32_t at) {
  while (++at < text.length && text.text[at] != '"') {
    if (text.text[at] == '\n') return at - 1;
    at += text.text[at] == '\\';
  }
  return at;
}

// Past the line on which its brackets close, and past the lines that it is wrapped onto.
static uint32_t end_of_statement(Str text, uint32_t at) {
  uint32_t indent = indent_of(text, at);
  for (int64_t depth = 0; at < text.length; at++) {
    switch (text.text[at]) {
    case '{':
    case '(': depth++; break;
    case '}':
    case ')': depth--; break;
    case '"': at = end_of_string(text, at); break;
    case '/':
      if (at + 2 < text.length && text.text[at + 1] == '/') at = next_line(text, at) - 2;
      break;
    case '\n': {
      if (depth > 0) break;
      Str next = line_at(text, at + 1);
      bool goes_on = indent_of(text, at + 1) > indent || str_is(next, "{");
      if (next.length == 0 || !goes_on) return at + 1;
      break;
    }
    default: break;
    }
  }
  return text.length;
}

typedef struct {
  uint32_t end;
  bool is_module, has_aliases;
} Extent;

// Aliases, an op, more aliases and the resources. MLIR ends a dump with a blank line, so a further
// op belongs to it only if it follows at once, or if `is_handwritten`.
static Extent extent_of(Str text, uint32_t at, bool is_handwritten) {
  Extent extent = {.end = at};
  bool has_op = false;
  while ((at = skip_comments(text, extent.end)) < text.length) {
    Str line = line_at(text, at);
    bool is_near = at == extent.end || (is_handwritten && !extent.is_module);
    if (is_alias(line) || str_starts_with(line, "{-#")) {
      if (has_op && !is_near && is_alias(line)) break;
      extent.has_aliases = true;
    } else if (!has_op) {
      has_op = true;
      extent.is_module = is_module(line);
    } else if (!is_near || !is_op(line) || is_module(line)) {
      break;
    }
    extent.end = end_of_statement(text, at);
  }
  return extent;
}

// MLIR leaves one blank line after an op that is in another, and two after one that is not.
static Dump read_dump(Str text, const DumpHeader *header, bool is_alone) {
  Extent extent = extent_of(text, next_line(text, header->line.to), is_alone);
  uint32_t blanks = 0;
  for (uint32_t at = extent.end; at < text.length && line_at(text, at).length == 0; blanks++) {
    at = next_line(text, at);
  }
  bool is_top_level = extent.is_module && (header->op.length || extent.has_aliases || blanks > 1);
  return (Dump){.header = *header,
                .has_header = true,
                .range = {header->line.to, extent.end},
                .kind = CHUNK_DUMP,
                .is_top_level = is_top_level,
                .may_be_inner = !is_top_level && blanks == 1};
}

// The IR that stands without a header. What a message quotes is left out.
static void add_bare_ir(Arena *arena, Dumps *dumps, Str text, uint32_t at) {
  for (Str previous = {0}; at < text.length;) {
    Str line = line_at(text, at);
    uint32_t next = next_line(text, at);
    Str below = line_at(text, next);
    bool is_quote = str_is(below, "^") || str_starts_with(below, "^~");
    if (indent_of(text, at) == 0 && !is_quote && (is_alias(line) || is_op(line))) {
      Extent extent = extent_of(text, at, true);
      // The aliases below the rest of a dump whose start was cut off belong to that.
      bool is_rest = is_alias(line) && str_starts_with(previous, "}");
      if (!str_ends_with(previous, "operation:") && !is_rest) {
        VEC_PUSH(arena, *dumps,
                 (Dump){.range = {at, extent.end},
                        .kind = CHUNK_DUMP,
                        .is_top_level = extent.is_module});
      }
      next = extent.end;
    }
    previous = line;
    at = next;
  }
}

Dumps find_dumps(Arena *arena, Str text) {
  Dumps dumps = {0};
  DumpHeader next;
  if (!find_dump_header(text, 0, &next)) return dumps;
  add_bare_ir(arena, &dumps, str_slice(text, 0, next.line.from), 0);
  bool has_top_level = false;
  for (bool is_first = true, has_next = true; has_next; is_first = false) {
    DumpHeader header = next;
    has_next = find_dump_header(text, header.line.to, &next);
    Str upto = has_next ? str_slice(text, 0, next.line.from) : text;
    VEC_PUSH(arena, dumps, read_dump(upto, &header, is_first && !has_next));
    has_top_level |= VEC_LAST(dumps).is_top_level;
  }
  add_bare_ir(arena, &dumps, text, VEC_LAST(dumps).range.to);
  // One blank line means something only in a log that has the other layout too.
  for (uint32_t i = 0; has_top_level && i < dumps.count; i++) {
    if (dumps.items[i].may_be_inner) dumps.items[i].kind = CHUNK_INNER_DUMP;
  }
  return dumps;
}

bool is_pass_log(Str text) {
  DumpHeader first;
  Str start = text.length > LONGEST_PREAMBLE ? str_slice(text, 0, LONGEST_PREAMBLE) : text;
  if (LIKELY(!find_dump_header(start, 0, &first))) return false;
  Str preamble = str_slice(text, 0, first.line.from);
  if (str_find(preamble, 0, "// RUN:") != NOT_FOUND) return false;
  Str line = line_at(preamble, skip_comments(preamble, 0));
  DumpHeader second;
  return !(is_alias(line) || is_op(line)) || find_dump_header(text, first.line.to, &second);
}

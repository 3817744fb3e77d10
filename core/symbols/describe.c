#include "symbols/describe.h"

#include "ir/print.h"
#include "support/utf8.h"
#include "symbols/lookup.h"

Str say(Document *doc, const char *format, ...) {
  Text text = {.arena = &doc->arena};
  va_list arguments;
  va_start(arguments, format);
  message_add_list(&text, format, arguments);
  va_end(arguments);
  return text_str(&text);
}

Str label_of(Document *doc, const Op *op) {
  if (op->rare->symbol) return say(doc, "%O %@", op, op->rare->symbol->name);
  if (!op->block) return str_of("the top-level module");
  return say(doc, "the %O on line %u", op, lines_position(&doc->lines, op->name_range.from).line);
}

const Attr *reference_from(Document *doc, const Op *table, Op *op) {
  uint32_t count = 0;
  for (Op *step = op; step != table; step = op_parent(step), count++) {
    Op *parent = op_parent(step);
    if (!step->rare->symbol || !parent || !op_is_table(parent)) return NULL;
    if (table_find(doc, parent, step->rare->symbol->name) != step) return NULL;
  }
  Name **names = NEW_ARRAY(&doc->arena, Name *, count);
  for (uint32_t i = count; i-- > 0; op = op_parent(op)) names[i] = op->rare->symbol->name;
  return count ? attr_reference(doc, names, count) : NULL;
}

// Past the control characters, and not one of the two that XML forbids.
static bool is_readable(uint32_t code) {
  return code >= 0xA0 && code != NOT_FOUND && code >> 1 != 0xFFFE >> 1;
}

void spell_name(Text *out, Str name) {
  if (name_is_bare(name)) {
    message_add(out, "@%S", name);
    return;
  }
  text_add(out, "@\"");
  for (uint32_t at = 0; at < name.length;) {
    Character character = utf8_at(name, at);
    Str bytes = str_slice(name, at, at + character.length);
    (is_readable(character.code) ? text_add_str : print_escaped)(out, bytes);
    at += character.length;
  }
  text_add_char(out, '"');
}

Range range_of_name(const Op *op) {
  return op->rare->symbol ? op->rare->symbol->range : op->name_range;
}

const char *line_end_at(Document *doc, uint32_t at) {
  Range line = lines_range(&doc->lines, lines_position(&doc->lines, at).line);
  uint32_t end = line.to < doc->source.length || line.from == 0 ? line.to : line.from - 1;
  return end > 0 && doc->source.text[end - 1] == '\r' ? "\r\n" : "\n";
}

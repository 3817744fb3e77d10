// Puts a step's module together from the texts of its dumps.
#include "timeline/timeline.h"

typedef struct {
  Text *out;
  const char *at, *end; // What is left of the text that is being copied.
  uint32_t indent;      // What its lines are moved in by.
} Copy;

static void copy_to(Copy *copy, const char *end) {
  for (; copy->at < end; copy->at++) {
    text_add_char(copy->out, *copy->at);
    for (uint32_t i = 0; *copy->at == '\n' && i < copy->indent; i++) text_add_char(copy->out, ' ');
  }
}

static uint32_t column_of(const Text *out) {
  uint32_t column = 0;
  while (column < out->count && out->items[out->count - 1 - column] == ' ') column++;
  return column;
}

// Recursion is as deep as slots are nested, which find_place limits.
static void fill_holes(Copy *copy, const Slot *slot) {
  for (uint32_t i = 0; i < slot->children.count; i++) {
    const Slot *child = slot->children.items[i];
    Str hole = child->hole;
    if (child->is_provisional || hole.text < copy->at || hole.text >= copy->end) continue;
    if (!child->patch.length) {
      fill_holes(copy, child);
      continue;
    }
    copy_to(copy, hole.text);
    Str patch = child->patch;
    Copy inner = {copy->out, patch.text, patch.text + patch.length, column_of(copy->out)};
    fill_holes(&inner, child);
    copy_to(&inner, inner.end);
    copy->at = hole.text + hole.length;
  }
}

void splice_module(const Timeline *timeline, Text *out) {
  const PassStep *step = &VEC_LAST(timeline->steps);
  Range range = step->dump->range;
  if (step->extent == EXTENT_UNPLACED || step->extent == EXTENT_UNREAD) {
    text_add_str(out, str_slice(timeline->log, step->dump->header.line.from, range.to));
    return;
  }
  Str text = step->extent == EXTENT_MODULE ? str_slice(timeline->log, range.from, range.to)
                                           : timeline->whole;
  Copy copy = {out, text.text, text.text + text.length};
  while (copy.at < copy.end && is_space(*copy.at)) copy.at++;
  if (step->extent == EXTENT_FRAGMENT) fill_holes(&copy, &timeline->slots.root);
  copy_to(&copy, copy.end);
}

#include "rewrite/trial.h"

#include <stdlib.h>

#include "driver/driver.h"

static Range part_of(const Trial *trial) {
  return trial->only ? trial->only->range : (Range){0, trial->before->source.length};
}

// How many edits start at or before `offset`.
static uint32_t edits_up_to(const Trial *trial, uint32_t offset) {
  uint32_t low = 0;
  for (uint32_t high = trial->edit_count; low < high;) {
    uint32_t middle = low + (high - low) / 2;
    if (trial->edits[middle].range.from <= offset) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

const Edit *trial_edit_at(const Trial *trial, uint32_t offset) {
  uint32_t count = edits_up_to(trial, offset);
  return count && offset < trial->edits[count - 1].range.to ? &trial->edits[count - 1] : NULL;
}

uint32_t trial_moved(const Trial *trial, uint32_t offset) {
  uint32_t count = edits_up_to(trial, offset);
  if (count == 0) return offset - part_of(trial).from;
  const Edit *edit = &trial->edits[count - 1];
  uint32_t start = trial->starts[count - 1];
  return offset < edit->range.to ? start : start + edit->insert.length + (offset - edit->range.to);
}

uint32_t trial_origin(const Trial *trial, uint32_t offset) {
  uint32_t count = count_below(trial->starts, trial->edit_count, offset + 1);
  if (count == 0) return offset + part_of(trial).from;
  const Edit *edit = &trial->edits[count - 1];
  uint32_t end = trial->starts[count - 1] + edit->insert.length;
  return offset < end ? edit->range.from : edit->range.to + (offset - end);
}

Op *trial_counterpart(const Trial *trial, const Op *op) {
  return op ? trial->counterparts[op->index - trial->first_op] : NULL;
}

static void pair_ops(Trial *trial) {
  const Document *before = trial->before;
  Document *after = trial->after;
  trial->first_op = trial->only ? trial->only->root->index : 0;
  trial->last_op = trial->only ? trial->only->root->last_inside : before->ops.count - 1;
  trial->counterparts = NEW_ARRAY(&after->arena, Op *, trial->last_op - trial->first_op + 1);
  uint32_t next = 0;
  for (uint32_t i = trial->first_op; i <= trial->last_op; i++) {
    const Op *op = before->ops.items[i];
    const Edit *edit = trial_edit_at(trial, op->name_range.from);
    if ((op->flags & OP_IMPLICIT) || (edit && edit->range.to > op->name_range.to)) continue;
    uint32_t at = trial_moved(trial, op->name_range.from);
    for (; next < after->ops.count; next++) {
      Op *other = after->ops.items[next];
      if ((other->flags & OP_IMPLICIT) || other->name_range.from < at) continue;
      if (other->name_range.from == at) trial->counterparts[i - trial->first_op] = other;
      break;
    }
  }
}

static int compare_offsets(const void *left, const void *right) {
  uint32_t a = *(const uint32_t *)left;
  uint32_t b = *(const uint32_t *)right;
  return (a > b) - (a < b);
}

static bool is_error_in_source(const Diagnostic *diagnostic) {
  return diagnostic->severity == SEVERITY_ERROR && !diagnostic->in_definitions;
}

const Diagnostic *trial_new_error(const Trial *trial, const Diagnostics *earlier, uint32_t mended,
                                  bool (*counts)(const Trial *trial, const Diagnostic *error)) {
  Document *after = trial->after;
  Range part = part_of(trial);
  uint32_t *known = NEW_ARRAY(&after->arena, uint32_t, earlier->kept.count + 1);
  uint32_t count = 0;
  for (uint32_t i = 0; i < earlier->kept.count; i++) {
    uint32_t at = earlier->kept.items[i]->site.range.from;
    if (!is_error_in_source(earlier->kept.items[i]) || at == mended) continue;
    if (at >= part.from && at <= part.to) known[count++] = trial_moved(trial, at);
  }
  qsort(known, count, sizeof *known, compare_offsets);
  // Past the limit, an error that was only counted may come into view.
  bool are_all_known = earlier->counts[SEVERITY_ERROR] <= DIAGNOSTIC_LIMIT ||
                       after->diagnostics.counts[SEVERITY_ERROR] > earlier->counts[SEVERITY_ERROR];
  for (uint32_t i = 0; i < after->diagnostics.kept.count; i++) {
    const Diagnostic *error = after->diagnostics.kept.items[i];
    uint32_t at = error->site.range.from;
    if (!is_error_in_source(error) || bsearch(&at, known, count, sizeof at, compare_offsets))
      continue;
    if (!are_all_known && trial_origin(trial, at) != mended) continue;
    if (!counts || counts(trial, error)) return error;
  }
  return NULL;
}

// Sets `starts`. False if the edits overlap or leave the part.
static bool lay_out(Trial *trial, uint64_t *length) {
  Range part = part_of(trial);
  trial->starts = NEW_ARRAY(&trial->before->arena, uint32_t, trial->edit_count);
  uint32_t at = part.from;
  for (uint32_t i = 0; i < trial->edit_count; i++) {
    const Edit *edit = &trial->edits[i];
    if (edit->range.from < at || edit->range.to > part.to) return false;
    trial->starts[i] = (uint32_t)(*length += edit->range.from - at);
    *length += edit->insert.length;
    at = edit->range.to;
  }
  *length += part.to - at;
  return true;
}

static Document *open_edited(const Trial *trial, uint32_t length) {
  Document *doc = trial->before;
  Text text = {&doc->arena, arena_alloc_large(&doc->arena, length + 1), 0, length + 1};
  uint32_t at = part_of(trial).from;
  for (uint32_t i = 0; i < trial->edit_count; i++) {
    text_add_str(&text, source_text(doc, (Range){at, trial->edits[i].range.from}));
    text_add_str(&text, trial->edits[i].insert);
    at = trial->edits[i].range.to;
  }
  text_add_str(&text, source_text(doc, (Range){at, part_of(trial).to}));
  symscope_options options = doc->options;
  options.verify_diagnostics = options.strict = false;
  if (trial->only) {
    options.split_input_file = false;
    if (options.syntax == SYMSCOPE_SYNTAX_AUTO)
      options.syntax = doc->is_legacy ? SYMSCOPE_SYNTAX_LEGACY : SYMSCOPE_SYNTAX_CURRENT;
  }
  Document *edited = document_open(text_str(&text), &options);
  arena_release_large(&doc->arena, text.items);
  return edited;
}

typedef struct {
  Trial *trial;
  Judge *judge;
  const void *context;
  Objection objection;
} Hearing;

static void hear(void *argument) {
  Hearing *hearing = argument;
  Trial *trial = hearing->trial;
  // If memory runs out in its arena, control leaves as it would from the original's.
  trial->after->arena.escape = trial->before->arena.escape;
  pair_ops(trial);
  hearing->objection = hearing->judge(trial, hearing->context);
}

Objection run_trial(Trial *trial, Judge *judge, const void *context) {
  Arena *arena = &trial->before->arena;
  uint64_t length = 0;
  if (!lay_out(trial, &length)) return (Objection){str_of("two of its edits would overlap")};
  if (length > SOURCE_LIMIT)
    return (Objection){str_of("the text would grow past the limit of 128 MiB")};
  Hearing hearing = {trial, judge, context};
  trial->after = open_edited(trial, (uint32_t)length);
  bool fits = trial->after && arena_guard(arena, hear, &hearing);
  document_close(trial->after);
  if (!fits) arena_give_up(arena);
  return hearing.objection;
}

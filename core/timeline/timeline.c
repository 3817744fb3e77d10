#include "timeline/timeline.h"

#include <stdlib.h>

#include "driver/driver.h"
#include "timeline/update.h"

static uint32_t line_at(Timeline *timeline, uint32_t offset) {
  Str text = str_slice(timeline->log, 0, offset);
  for (uint32_t at = timeline->line_counted_to; (at = str_find(text, at, "\n")) != NOT_FOUND; at++)
    timeline->line++;
  timeline->line_counted_to = offset;
  return timeline->line;
}

// The inliner canonicalizes each function, inlines into it and canonicalizes it again, and each of
// those has a dump. They show its work half-done under another name, so they are passed over: all
// that follow a dump from before it, or else those from the second of one function on.
static bool is_inside_inliner(Timeline *timeline, const Dump *dump, const PassStep *step) {
  const Dumps *dumps = &timeline->dumps;
  uint32_t index = (uint32_t)(dump - dumps->items);
  if (!step->op || !str_is(dump->header.flag, "canonicalize")) return false;
  if (index >= timeline->inliner.until) {
    uint32_t end = index;
    while (end < dumps->count && str_is(dumps->items[end].header.flag, "canonicalize")) end++;
    const DumpHeader *next = end < dumps->count ? &dumps->items[end].header : NULL;
    timeline->inliner.until = end;
    timeline->inliner.has_begun =
        index > 0 && dump[-1].header.is_before && str_is(dump[-1].header.flag, "inline");
    timeline->inliner.is_next = next && !next->is_before && str_is(next->flag, "inline");
  }
  if (timeline->inliner.is_next && !dump->header.is_before && step->symbol) {
    uint32_t *run = &namesakes_of(step->symbol)->canonicalized_until;
    timeline->inliner.has_begun |= *run == timeline->inliner.until;
    *run = timeline->inliner.until;
  }
  return timeline->inliner.has_begun;
}

// NULL if there is no telling which symbols the dump has.
static Op *dumped_op(const Document *doc, const Dump *dump, uint32_t length) {
  const Chunk *chunk = &doc->chunks.items[0];
  Op *root = chunk->root;
  if (!chunk->is_complete || doc->source.length != length) return NULL;
  if (dump->kind == CHUNK_PLAIN) return root;
  if (op_is_surroundings(root)) root = op_entry_block(root, 0)->first;
  bool is_empty = (root->flags & OP_IMPLICIT) && root->last_inside == root->index;
  bool is_prose = (root->flags & OP_DAMAGED) && !root->rare->symbol && !root->rare->region_count;
  return is_empty || is_prose ? NULL : root;
}

static void describe(Update *update, PassStep *step) {
  Slots *slots = update->slots;
  const DumpHeader *header = &update->dump->header;
  const Slot *place = update->place;
  if (place == &slots->root) {
    step->extent = EXTENT_MODULE;
    const Symbol *name = update->top->rare->symbol;
    bool is_on_root = str_equal(header->op, update->top->info->name->str) &&
                      str_equal(header->symbol, name ? name->name->str : str_of(""));
    if (header->op.length && !is_on_root) step->op = slots_name(slots, header->op);
    if (step->op && header->symbol.length) step->symbol = slots_name(slots, header->symbol);
    return;
  }
  step->extent = place && !slot_is_adrift(place) ? EXTENT_FRAGMENT : EXTENT_UNPLACED;
  step->within = place ? place->parent : NULL;
  step->op = slots_name(slots, update->top->info->name->str);
  if (update->top->rare->symbol)
    step->symbol = slots_name(slots, update->top->rare->symbol->name->str);
}

static void apply(Update *update) {
  Timeline *timeline = update->timeline;
  Slot *place = update->place;
  compare_symbols(update);
  compare_references(update);
  find_kinships(update);
  if (place->parent) return;
  adopt_liveness(update);
  timeline->whole = update->text;
  timeline->last_whole = timeline->slots.clock;
}

static void start_pass(Timeline *timeline, const Dump *dump, Slot *place) {
  place->running = dump->header.is_before ? timeline->steps.count : 0;
}

static void read_ir(Timeline *timeline, const Dump *dump, Str text, uint32_t line) {
  Slots *slots = &timeline->slots;
  slots->clock++;
  Document *doc = timeline->doc = document_open_chunk(text, dump->kind, &timeline->options);
  if (!doc) arena_give_up(&timeline->arena);
  doc->arena.escape = timeline->arena.escape;
  Update update = {timeline, slots, doc, dump, text, line, dumped_op(doc, dump, text.length)};
  PassStep output = {0};
  PassStep *step = dump->has_header ? &VEC_LAST(timeline->steps) : &output;
  if (update.top) {
    find_place(&update);
    describe(&update, step);
  } else {
    step->extent = EXTENT_UNREAD;
    slots->root.doubted_at = slots->clock;
  }
  bool is_passed_over = update.top && is_inside_inliner(timeline, dump, step);
  if (update.place && !(is_passed_over && update.place->is_filled)) {
    // What a removed symbol was at the step before must be settled before this one changes it.
    if (!update.place->parent || update.place->children.count) settle_liveness(timeline);
    apply(&update);
    if (!is_passed_over) start_pass(timeline, dump, update.place);
  }
  if (update.place && update.place->parent) {
    update.place->patch = str_slice(text, update.top->range.from, update.top->range.to);
  }
  step->root_name = slots->root.name;
  document_close(doc);
  timeline->doc = NULL;
}

static void read_dump(Timeline *timeline, const Dump *dump) {
  Str text = str_slice(timeline->log, dump->range.from, dump->range.to);
  uint32_t line = line_at(timeline, dump->range.from);
  if (!dump->has_header) {
    // A tool's output shows the work of a last pass that was only dumped beforehand.
    bool is_awaited = timeline->steps.count && VEC_LAST(timeline->steps).dump->header.is_before;
    if (is_awaited && dump->is_top_level) read_ir(timeline, dump, text, line);
    return;
  }
  VEC_PUSH(&timeline->arena, timeline->steps, (PassStep){dump, line});
  read_ir(timeline, dump, text, line);
}

static void advance(void *argument) {
  Timeline *timeline = argument;
  read_dump(timeline, &timeline->dumps.items[timeline->next_dump++]);
  if (timeline_is_done(timeline)) settle_liveness(timeline);
}

bool timeline_advance(Timeline *timeline) {
  return arena_guard(&timeline->arena, advance, timeline);
}

typedef struct {
  Timeline *timeline;
  Str first, second;
} Start;

static Timeline *start(Start given, const symscope_options *options, void (*body)(void *)) {
  Timeline *timeline = given.timeline = calloc(1, sizeof(Timeline));
  if (!timeline) return NULL;
  timeline->options = *options;
  timeline->options.split_input_file = timeline->options.verify_diagnostics = false;
  timeline->options.strict = false;
  timeline->options.ignore_dumps = true;
  timeline->slots.arena = &timeline->arena;
  timeline->line = 1;
  if (arena_guard(&timeline->arena, body, &given)) return timeline;
  timeline_close(timeline);
  return NULL;
}

static void start_log(void *argument) {
  const Start *given = argument;
  Timeline *timeline = given->timeline;
  timeline->log = given->first;
  timeline->dumps = find_dumps(&timeline->arena, timeline->log);
  for (Str rest = given->second; rest.length;) {
    const char *end = memchr(rest.text, 0, rest.length);
    if (!end) break;
    uint32_t length = (uint32_t)(end - rest.text);
    VEC_PUSH(&timeline->arena, timeline->folders, str_slice(rest, 0, length));
    rest = str_slice(rest, length + 1, rest.length);
  }
}

Timeline *timeline_open(Str log, Str folders, const symscope_options *options) {
  return start((Start){.first = log, .second = folders}, options, start_log);
}

static void read_two(void *argument) {
  static const Dump file = {.has_header = true, .kind = CHUNK_PLAIN};
  const Start *given = argument;
  Timeline *timeline = given->timeline;
  for (uint32_t i = 0; i < 2; i++) {
    VEC_PUSH(&timeline->arena, timeline->steps, (PassStep){&file, 1});
    read_ir(timeline, &file, i ? given->second : given->first, 1);
  }
}

Timeline *timeline_of_two(Str before, Str after, const symscope_options *options) {
  return start((Start){.first = before, .second = after}, options, read_two);
}

void timeline_close(Timeline *timeline) {
  if (!timeline) return;
  document_close(timeline->doc);
  arena_free(&timeline->arena);
  free(timeline);
}

#include "rewrite/pipeline.h"

#include "driver/driver.h"
#include "rewrite/rewrite.h"
#include "symbols/table.h"

typedef struct {
  bool is_dce;
  VEC(Str) path;
  Text excluded; // As Rewrite.text has them.
} Pass;

// Places

// An offset inside inserted text goes to where that was inserted.
static uint32_t offset_before(const Stage *stage, uint32_t at) {
  uint32_t count = count_below(stage->starts, stage->edit_count, at + 1);
  if (count == 0) return at;
  Edit edit = stage->edits[count - 1];
  uint32_t end = stage->starts[count - 1] + edit.insert.length;
  return at < end ? edit.range.from : edit.range.to + (at - end);
}

Site original_site(const Pipeline *pipeline, Site site) {
  for (const Stage *stage = pipeline->last; stage->previous; stage = stage->previous) {
    Range range = site.range;
    site.range.from = offset_before(stage, range.from);
    site.range.to =
        range.to > range.from ? offset_before(stage, range.to - 1) + 1 : site.range.from;
  }
  return site;
}

// Takes an error about the last stage over to the user's document, and fails its chunk.
static void adopt_error(Pipeline *pipeline, const Diagnostic *error) {
  Document *doc = pipeline->doc;
  Diagnostic *copy = diagnostic_own(doc, SEVERITY_ERROR, error->code,
                                    original_site(pipeline, error->site), "%S", error->message);
  if (copy->is_dropped) return;
  copy->is_own = error->is_own;
  copy->explanation = error->explanation;
  for (const Note *note = error->notes; note; note = note->next) {
    diagnostic_note(doc, copy, original_site(pipeline, note->site), "%S", note->message);
  }
}

// One pass

static void fail_on(Rewrite *rewrite, const Op *op, const char *reason) {
  diagnostic_own(rewrite->doc, SEVERITY_ERROR, CODE_PASS_FAILED, site_of(op), "'%O' op %s", op,
                 reason)
      ->is_own = false;
}

static void run_on(Rewrite *rewrite, const Pass *pass, Op *op) {
  if (!info_is_registered(op->info)) {
    fail_on(rewrite, op, "trying to schedule a pass on an unregistered operation");
  } else if (!pass->is_dce) {
    privatize_pass(rewrite, op);
  } else if (op_has(op, TRAIT_SYMBOL_TABLE)) {
    dce_pass(rewrite, op);
  } else {
    fail_on(rewrite, op,
            " was scheduled to run under SymbolDCE, but does not define a symbol table");
  }
}

static void run_under(Rewrite *rewrite, const Pass *pass, Op *op, uint32_t level) {
  if (level == pass->path.count) {
    run_on(rewrite, pass, op);
    return;
  }
  Str wanted = pass->path.items[level];
  EACH_CHILD (child, rewrite->doc, op) {
    bool is_isolated = info_is_registered(child->info) && op_has(child, TRAIT_ISOLATED);
    if (str_is(wanted, "any") ? !is_isolated : !str_equal(wanted, child->info->name->str)) continue;
    if (is_isolated || !info_is_registered(child->info)) {
      run_under(rewrite, pass, child, is_isolated ? level + 1 : pass->path.count);
    } else {
      fail_on(rewrite, child,
              "trying to schedule a pass on an operation not marked as 'IsolatedFromAbove'");
    }
  }
}

static void run_on_chunk(Pipeline *pipeline, Rewrite *rewrite, const Pass *pass, uint32_t index) {
  Document *doc = rewrite->doc;
  uint32_t earlier_edits = rewrite->edits.count;
  Diagnostics checked = doc->diagnostics;
  doc->diagnostics = (Diagnostics){0};
  run_under(rewrite, pass, doc->chunks.items[index].root, 0);
  Diagnostics found = doc->diagnostics;
  doc->diagnostics = checked;
  for (uint32_t i = 0; i < found.kept.count; i++) {
    if (found.kept.items[i]->severity != SEVERITY_ERROR) continue;
    adopt_error(pipeline, found.kept.items[i]);
    pipeline->has_failed[index] = true;
    rewrite->edits.count = earlier_edits;
  }
}

// The next stage

static Document *open_edited(Document *doc, Stage *stage) {
  Str source = stage->previous->doc->source;
  Text text = {.arena = &doc->arena};
  stage->starts = NEW_ARRAY(&doc->arena, uint32_t, stage->edit_count);
  uint32_t from = 0;
  for (uint32_t i = 0; i < stage->edit_count; i++) {
    text_add_str(&text, str_slice(source, from, stage->edits[i].range.from));
    stage->starts[i] = text.count;
    text_add_str(&text, stage->edits[i].insert);
    from = stage->edits[i].range.to;
  }
  text_add_str(&text, str_slice(source, from, source.length));
  symscope_options options = doc->options;
  options.verify_diagnostics = false;
  options.syntax = SYMSCOPE_SYNTAX_CURRENT;
  Document *edited = document_open(text_str(&text), &options);
  if (!edited) arena_give_up(&doc->arena);
  return edited;
}

// Errors of chunks that had failed before have been reported.
static void adopt_new_errors(Pipeline *pipeline) {
  const Document *doc = pipeline->last->doc;
  uint32_t chunk = 0;
  for (uint32_t i = 0; i < doc->diagnostics.kept.count; i++) {
    const Diagnostic *error = doc->diagnostics.kept.items[i];
    if (error->severity != SEVERITY_ERROR || error->hidden_by || error->in_definitions) continue;
    while (chunk + 1 < doc->chunks.count &&
           error->site.range.from > doc->chunks.items[chunk].range.to) {
      chunk++;
    }
    if (!pipeline->has_failed[chunk]) adopt_error(pipeline, error);
  }
  for (uint32_t i = 0; i < pipeline->doc->chunks.count; i++) {
    pipeline->has_failed[i] |= i >= doc->chunks.count || doc->chunks.items[i].is_invalid;
  }
}

static void run_one_pass(Pipeline *pipeline, const Pass *pass) {
  Rewrite rewrite = {.doc = pipeline->last->doc, .text = text_str(&pass->excluded)};
  for (uint32_t i = 0; i < pipeline->doc->chunks.count; i++) {
    if (!pipeline->has_failed[i]) run_on_chunk(pipeline, &rewrite, pass, i);
  }
  if (rewrite.edits.count == 0) return;
  sort_edits(rewrite.edits.items, rewrite.edits.count);
  Stage *stage = NEW(&pipeline->doc->arena, Stage);
  *stage = (Stage){NULL, pipeline->last, rewrite.edits.items, rewrite.edits.count};
  stage->doc = open_edited(pipeline->doc, stage);
  pipeline->last = stage;
  adopt_new_errors(pipeline);
}

Pipeline run_pipeline(Document *doc, Str passes) {
  Arena *arena = &doc->arena;
  Pipeline pipeline = {doc, arena_copy(arena, &(Stage){.doc = doc}, sizeof(Stage)),
                       NEW_ARRAY(arena, bool, doc->chunks.count)};
  for (uint32_t i = 0; i < doc->chunks.count; i++) {
    pipeline.has_failed[i] = doc->chunks.items[i].is_invalid;
  }
  Pass pass = {.excluded.arena = arena};
  for (uint32_t from = 0, to = 0; to < passes.length; to++) {
    if (passes.text[to] || to == from) continue;
    Str word = str_slice(passes, from + 1, to);
    if (passes.text[from] == '/') {
      VEC_PUSH(arena, pass.path, word);
    } else if (passes.text[from] == '-') {
      text_add_str(&pass.excluded, (Str){word.text, word.length + 1});
    } else {
      pass.is_dce = str_is(word, "symbol-dce");
      run_one_pass(&pipeline, &pass);
      pass.path.count = pass.excluded.count = 0;
    }
    from = to + 1;
  }
  return pipeline;
}

void close_pipeline(const Pipeline *pipeline) {
  for (const Stage *stage = pipeline->last; stage->previous; stage = stage->previous) {
    document_close(stage->doc);
  }
}

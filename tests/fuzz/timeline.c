// Pass logs: their dumps, their timeline, and each step as a module.
#include "report/timeline.h"
#include "fuzz.h"

static void require_sound_steps(const Timeline *timeline) {
  for (uint32_t i = 0; i < timeline->steps.count; i++) {
    const PassStep *step = &timeline->steps.items[i];
    require(i == 0 || step[-1].line < step->line, "steps are in the order of their lines");
    for (uint32_t k = 0; k < step->changes.count; k++) {
      const Change *change = step->changes.items[k];
      require(change->kind != CHANGE_REMOVED || change->last_use + 1 <= timeline->steps.count,
              "a last use is taken by a step");
    }
  }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  static symscope_options options;
  if (!options.context) options.context = symscope_context_new();
  Str input = input_of(data, size);
  document_close(open_checked(input, &options));

  Timeline *timeline = timeline_open(input, (Str){0}, &options);
  require(timeline != NULL, "a small input fits in memory");
  while (!timeline_is_done(timeline)) {
    require(timeline_advance(timeline), "a small input fits in memory");
    if (timeline->steps.count) report_module(timeline);
  }
  require_sound_steps(timeline);
  report_steps(timeline);
  timeline_close(timeline);

  timeline = timeline_of_two(input, input, &options);
  require(timeline && timeline->steps.items[1].changes.count == 0, "a file is the same as itself");
  timeline_close(timeline);
  return 0;
}

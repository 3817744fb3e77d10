// The JSON of `timeline`, `diff` and `moduleAt`.
#ifndef SYMSCOPE_REPORT_TIMELINE_H
#define SYMSCOPE_REPORT_TIMELINE_H

#include "timeline/timeline.h"

// These belong to the timeline. Their text is NULL if memory runs out.
Str report_steps(Timeline *timeline);
// What splice_module gives, as a string.
Str report_module(Timeline *timeline);

#endif

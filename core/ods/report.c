// Errors and warnings about definitions, and the limits on evaluating them.
#include "ods/records.h"

enum { DEPTH_LIMIT = 200 };

static void report(Ods *ods, Severity severity, Code code, Str at, const char *format,
                   va_list arguments) {
  if (severity == SEVERITY_ERROR)
    ods->error_count++;
  else
    ods->warning_count++;
  // What goes unchecked in a built-in op shows in its level.
  if (ods->budget < 0 || (severity != SEVERITY_ERROR && !ods->builtin)) return;

  Report entry = {severity, code};
  Text text = {.arena = ods->arena};
  if (!is_users(ods, at) && ods->builtin) at = ods->subject;
  entry.is_in_user_text = is_users(ods, at);
  if (entry.is_in_user_text) {
    uint32_t from = (uint32_t)(at.text - ods->user.text);
    entry.range = (Range){from, from + at.length};
  } else {
    message_add(&text, "in the built-in definition '%S', at '%S': ", ods->subject, at);
  }
  message_add_list(&text, format, arguments);

  // A mistake in a class is met once for each def that derives from it.
  uint32_t length = text.count;
  text_add_unsigned(&text, entry.range.from);
  Name *key = names_intern(ods->arena, &ods->reported, text_str(&text));
  entry.message = str_slice(key->str, 0, length);
  if (!key->binding) VEC_PUSH(ods->arena, ods->reports, entry);
  key->binding = key;
}

void ods_report_at(Ods *ods, Severity severity, Code code, const Str *at, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  report(ods, severity, code, *at, format, arguments);
  va_end(arguments);
}

bool ods_error_at(Ods *ods, const Str *at, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  report(ods, SEVERITY_ERROR, CODE_INVALID_DEFINITION, *at, format, arguments);
  va_end(arguments);
  return false;
}

void ods_warn_at(Ods *ods, const Str *at, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  report(ods, SEVERITY_WARNING, CODE_UNCHECKED_DEFINITION, *at, format, arguments);
  va_end(arguments);
}

bool ods_spend(Ods *ods, size_t cost) {
  if (ods->budget >= (int64_t)cost) {
    ods->budget -= (int64_t)cost;
    return true;
  }
  ods_report(ods, SEVERITY_ERROR, CODE_LIMIT_EXCEEDED, ods->subject,
             "the definitions take too much work to evaluate; the rest are passed over");
  ods->budget = -1;
  return false;
}

bool ods_enter(Ods *ods, Str at) {
  if (!ods_spend(ods, sizeof(Item))) return false;
  if (ods->depth == DEPTH_LIMIT)
    return ods_error(ods, at, "this is nested over %u levels deep, or depends on itself",
                     (uint32_t)DEPTH_LIMIT);
  ods->depth++;
  return true;
}
